"""What in a new OpenAPI document would break a client that was written for an old one.

A request's schema may only widen, and an answer's only narrow. No name may go from either.
"""

from typing import NamedTuple

_WORDS = {"description", "summary", "title", "example", "examples", "deprecated"}
_LOWER_BOUNDS = {"minimum", "exclusiveMinimum", "minLength", "minItems"}
_UPPER_BOUNDS = {"maximum", "exclusiveMaximum", "maxLength", "maxItems"}
_PARTS = {"type", "enum", "properties", "required", "items", "prefixItems", "contentSchema"}


def find_breaks(old, new):
    return list(_Comparison(old, new).breaks())


class _Place(NamedTuple):
    name: str
    is_request: bool

    def at(self, step):
        return _Place(f"{self.name}{step}", self.is_request)

    def writer_and_reader(self, old, new):
        """An old client writes what the new server reads, and reads what it writes."""
        return (old, new) if self.is_request else (new, old)


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new
        self.compared = set()

    def breaks(self):
        was, now = self.old["components"], self.new["components"]
        for name in was["schemas"].keys() - now["schemas"].keys():
            yield f"{name}: the schema is gone, and generated types are named after it"
        for name, scheme in was["securitySchemes"].items():
            if _without_words(now["securitySchemes"].get(name, {})) != _without_words(scheme):
                yield f"{name}: the security scheme has changed"
        for path, methods in self.old["paths"].items():
            for method, old in methods.items():
                if new := self.new["paths"].get(path, {}).get(method):
                    yield from self.operation(old["operationId"], old, new)
                else:
                    yield f"{old['operationId']}: the operation is gone"

    def operation(self, name, old, new):
        for key in ("operationId", "tags"):
            if old[key] != new[key]:
                yield f"{name}: its {key} has changed, and generated code is named after it"
        for way in old["security"] or [{}]:
            if not any(other.keys() <= way.keys() for other in new["security"] or [{}]):
                yield f"{name}: it needs other credentials"
        request = _Place(name, is_request=True)
        was, now = _parameters(self.old, old), _parameters(self.new, new)
        yield from self.named_values(request, was, now)
        yield from self.body(request.at(" body"), old.get("requestBody"), new.get("requestBody"))
        for status in new["responses"].keys() - old["responses"].keys():
            if status < "400":
                yield f"{name}: it has a new success, {status}"
        for status, response in old["responses"].items():
            place = _Place(f"{name} {status}", is_request=False)
            yield from self.response(place, response, new["responses"].get(status))

    def body(self, place, old, new):
        old, now = _resolve(self.old, old or {}), _resolve(self.new, new or {})
        if now.get("required") and not old.get("required"):
            yield f"{place.name}: it is now required"
        yield from self.content(place, old, now)

    def response(self, place, old, new):
        if new is None:
            yield f"{place.name}: the status is gone"
            return
        old, new = _resolve(self.old, old), _resolve(self.new, new)
        for code in set(old.get("x-codes", ())) - set(new.get("x-codes", ())):
            yield f"{place.name}: the code {code} is gone"
        yield from self.named_values(place, _headers(self.old, old), _headers(self.new, new))
        yield from self.content(place, old, new)

    def content(self, place, old, new):
        for media_type, was in old.get("content", {}).items():
            if now := new.get("content", {}).get(media_type):
                yield from self.schema(place, was["schema"], now["schema"])
            else:
                yield f"{place.name}: {media_type} is gone"

    def named_values(self, place, old, new):
        """Parameters and headers follow the rules of an object's fields."""
        old, new = (
            {
                "properties": {name: value["schema"] for name, value in values.items()},
                "required": [name for name, value in values.items() if value.get("required")],
            }
            for values in (old, new)
        )
        yield from self.fields(place, old, new)

    def schema(self, place, old, new):
        if "$ref" in old and "$ref" in new:
            if (pair := (old["$ref"], new["$ref"], place.is_request)) in self.compared:
                return
            self.compared.add(pair)
            place = _Place(old["$ref"].rpartition("/")[2], place.is_request)
        was, now = _forms(self.old, old), _forms(self.new, new)
        written, read = place.writer_and_reader(was, now)
        is_open = not place.is_request and _resolve(self.old, old).get("x-open-set")
        for form, schema in written.items():
            wider = [form, *["number"] * (form == "integer"), "anything"]
            if reader := next((name for name in wider if name in read), None):
                yield from self.form(place, *place.writer_and_reader(schema, read[reader]))
            elif place.is_request:
                yield f"{place.name}: {form} is no longer accepted"
            elif not is_open:
                yield f"{place.name}: it may now be {form}"
        if not place.is_request:
            for form in was.keys() - now.keys():
                if "=" in form:
                    yield f"{place.name}: {form} is gone"

    def form(self, place, old, new):
        if "$ref" in old and "$ref" in new:
            place = _Place(old["$ref"].rpartition("/")[2], place.is_request)
        old, new = _resolve(self.old, old), _resolve(self.new, new)
        yield from _values(place, old, new)
        yield from _limits(place, *place.writer_and_reader(old, new))
        yield from self.fields(place, old, new)
        for key in ("items", "contentSchema"):
            if key in old or key in new:
                yield from self.schema(place.at("[]"), old.get(key, {}), new.get(key, {}))
        was, now = old.get("prefixItems", []), new.get("prefixItems", [])
        if len(was) != len(now):
            yield f"{place.name}: the tuple has another length"
        for index, pair in enumerate(zip(was, now, strict=False)):
            yield from self.schema(place.at(f"[{index}]"), *pair)

    def fields(self, place, old, new):
        for name, schema in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.schema(place.at(f".{name}"), schema, new["properties"][name])
            else:
                yield f"{place.name}.{name}: it is gone"
        written, read = place.writer_and_reader(old, new)
        for name in set(read.get("required", ())) - set(written.get("required", ())):
            change = "is now required" if place.is_request else "may now be missing"
            yield f"{place.name}.{name}: it {change}"


def _values(place, old, new):
    was, now = old.get("enum"), new.get("enum")
    if was and now and (gone := [value for value in was if value not in now]):
        yield f"{place.name}: the values {gone} are gone"
    if place.is_request:
        if now and not was:
            yield f"{place.name}: only some values are now accepted"
    # New versions of the rules are how games are meant to change.
    elif was and not place.name.endswith(".rules") and (not now or set(now) - set(was)):
        yield f"{place.name}: it may have new values"


def _limits(place, written, read):
    """A keyword that isn't known here counts as a limit, so that it can't slip through."""
    if place.name.endswith("Request.player_count"):
        # 1.0.0's document said 0 to 99, but its server took only each game's own counts.
        read = {key: value for key, value in read.items() if key not in ("minimum", "maximum")}
    for key in _without_words(read).keys() - _PARTS:
        limit, given = read[key], written.get(key)
        if given is not None and key in _LOWER_BOUNDS | _UPPER_BOUNDS:
            holds = given >= limit if key in _LOWER_BOUNDS else given <= limit
        else:
            holds = given == limit
        if not holds:
            yield f"{place.name}: its {key} is {'tighter' if place.is_request else 'looser'}"


def _forms(document, schema):
    """The alternatives of a schema, by JSON type, and for objects by the value of their tag."""
    resolved = _resolve(document, schema)
    if members := resolved.get("oneOf") or resolved.get("anyOf"):
        return {name: form for member in members for name, form in _forms(document, member).items()}
    kinds = resolved.get("type", "anything")
    if isinstance(kinds, list):
        return {kind: {} if kind == "null" else _without_null(resolved) for kind in kinds}
    for tag in ("type", "legal"):
        if len(values := resolved.get("properties", {}).get(tag, {}).get("enum", ())) == 1:
            return {f"{tag}={values[0]}": schema}
    return {kinds: schema}


def _without_null(schema):
    values = [value for value in schema.get("enum", ()) if value is not None]
    return schema | {"enum": values} if values else schema


def _without_words(part):
    return {key: v for key, v in part.items() if key not in _WORDS and not key.startswith("x-")}


def _parameters(document, operation):
    parameters = [_resolve(document, part) for part in operation.get("parameters", ())]
    return {f"{part['in']}.{part['name']}": part for part in parameters}


def _headers(document, response):
    return {name: _resolve(document, part) for name, part in response.get("headers", {}).items()}


def _resolve(document, part):
    if "$ref" not in part:
        return part
    section, name = part["$ref"].split("/")[2:]
    return document["components"][section][name]
