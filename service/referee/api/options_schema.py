"""The JSON Schema of a game's options, from which a frontend builds its form."""

from functools import cache
from typing import Any

import msgspec


@cache
def inlined_schema(options: type) -> dict[str, Any]:
    """With references written out, since tools take a `$ref` in an example for the document's."""
    schema = msgspec.json.schema(options)
    definitions = schema.pop("$defs", {})
    recursive: set[str] = set()

    def expand(part: Any, inside: tuple[str, ...] = ()) -> Any:
        if isinstance(part, list):
            return [expand(item, inside) for item in part]
        if not isinstance(part, dict):
            return part
        name = part.get("$ref", "").rpartition("/")[2]
        if name in inside:
            recursive.add(name)
        elif name:
            own = {key: value for key, value in part.items() if key != "$ref"}
            return expand(definitions[name] | own, (*inside, name))
        return {key: expand(value, inside) for key, value in part.items() if key != "discriminator"}

    expanded: dict[str, Any] = expand(schema)
    return expanded | {"$defs": definitions} if recursive else expanded
