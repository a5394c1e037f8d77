# The two forms of a verdict. Only `x-strict` refers to them, and Redocly doesn't look there.
referee.json:
  no-unused-components:
    - "#/components/schemas/Illegal"
    - "#/components/schemas/CoolRunningsLegal"
    - "#/components/schemas/SevenDwarfsLegal"
    - "#/components/schemas/SnowTailsLegal"
