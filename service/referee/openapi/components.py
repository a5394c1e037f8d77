"""The parts of the document that are written once, and referred to by name."""

from collections import defaultdict

from .schemas import Schema


class Components:
    def __init__(self) -> None:
        self.sections: dict[str, dict[str, Schema]] = defaultdict(dict)

    def add(self, section: str, name: str, part: Schema) -> Schema:
        """A reference to the part, under the name that it was first given."""
        parts = self.sections[section]
        name = next((known for known in parts if parts[known] == part), name)
        if parts.setdefault(name, part) != part:
            raise ValueError(f"Two different {section} are both named {name}.")
        return {"$ref": f"#/components/{section}/{name}"}
