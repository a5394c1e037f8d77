"""The OpenAPI document breaks no client of an earlier release, and the check of that works."""

import json

import pytest

from referee.openapi.loosening import strict
from tests.compatibility.breaks import find_breaks
from tests.compatibility.releases import RELEASES, read
from tests.openapi.contract import DOCUMENT, PUBLISHED

FIRST = (RELEASES["1.0.0"] / "openapi.json").read_bytes()
GONE = object()
TEXT, WHOLE = {"type": "string"}, {"type": "integer"}

MATCHES = "paths > /v1/games/snow-tails/matches"
CREATE, READ = f"{MATCHES} > post", f"{MATCHES}/{{id}} > get"
JOIN = f"{MATCHES}/{{id}}/join > post"
SCHEMAS, PARAMETERS = "components > schemas", "components > parameters"
NEW = f"{SCHEMAS} > SnowTailsNewRequest"
MATCH = f"{SCHEMAS} > SnowTailsMatch"
SLED = f"{SCHEMAS} > SnowTailsSledInput > properties"
NEW_TYPE = {"type": "object", "properties": {"type": {"type": "string", "enum": ["howl"]}}}

# Where to change the first release's document, the new value, and what the check must say.
BREAKS = [
    (READ, GONE, "getSnowTailsMatch: the operation is gone"),
    (f"{READ} > operationId", "read", "its operationId has changed"),
    (f"{READ} > tags", ["Other"], "its tags has changed"),
    (f"{READ} > security > 1", GONE, "needs other credentials"),
    (f"{JOIN} > security", [{"apiKey": []}], "needs other credentials"),
    ("components > securitySchemes > apiKey > name", "Key", "the security scheme has changed"),
    (f"{READ} > parameters > 1", GONE, "query.preview: it is gone"),
    (f"{PARAMETERS} > preview > required", True, "query.preview: it is now required"),
    (f"{PARAMETERS} > log-limit > schema > maximum", 10, "limit: its maximum is tighter"),
    (f"{CREATE} > requestBody", GONE, "body: application/json is gone"),
    (f"{JOIN} > requestBody > required", True, "body: it is now required"),
    (f"{CREATE} > responses > 201", GONE, "201: the status is gone"),
    (f"{CREATE} > responses > 202", {"description": "Later."}, "a new success, 202"),
    (f"{CREATE} > responses > 201 > headers", GONE, "Location: it is gone"),
    (f"{CREATE} > responses > 201 > content", {}, "201: application/json is gone"),
    ("components > headers > ETag > required", False, "ETag: it may now be missing"),
    ("components > responses > NotFound > x-codes", ["missing"], "the code not_found is gone"),
    (f"{NEW} > properties > seed", GONE, "NewRequest.seed: it is gone"),
    (f"{NEW} > required > +", "seed", "seed: it is now required"),
    (f"{NEW} > properties > player_count", TEXT, "integer is no longer accepted"),
    (f"{NEW} > properties > seed > type", "string", "null is no longer accepted"),
    (f"{NEW} > properties > seed > minLength", 8, "its minLength is tighter"),
    (f"{NEW} > properties > seed > pattern", "^a$", "its pattern is tighter"),
    (f"{NEW} > properties > seed > enum", ["a"], "only some values are now accepted"),
    (f"{NEW} > properties > player_count > multipleOf", 2, "its multipleOf is tighter"),
    (f"{SLED} > hand > maxItems", 1, "hand: its maxItems is tighter"),
    (f"{SLED} > hand > items > minimum", 2, "hand[]: its minimum is tighter"),
    (f"{SLED} > cards_on > items > enum", ["left"], "the values ['right'] are gone"),
    (f"{SCHEMAS} > SnowTailsActionInput > oneOf > 0", GONE, "type=play is no longer accepted"),
    (f"{MATCH} > properties > you", GONE, "SnowTailsMatch.you: it is gone"),
    (f"{MATCH} > required > 0", GONE, "id: it may now be missing"),
    (f"{MATCH} > properties > version", TEXT, "version: it may now be string"),
    (f"{MATCH} > properties > version > type", "number", "version: it may now be number"),
    (f"{MATCH} > properties > id > type", ["string", "null"], "id: it may now be null"),
    (f"{MATCH} > properties > id", {}, "id: it may now be anything"),
    (f"{MATCH} > properties > to_act > items", TEXT, "to_act[]: it may now be string"),
    (f"{MATCH} > properties > status > enum > +", "paused", "status: it may have new values"),
    (f"{MATCH} > properties > status > enum", GONE, "status: it may have new values"),
    (f"{MATCH} > properties > status > enum", ["playing"], "'waiting'] are gone"),
    (f"{MATCH} > properties > expires_at > format", GONE, "its format is looser"),
    (f"{SCHEMAS} > SnowTailsAction > oneOf > +", NEW_TYPE, "it may now be type=howl"),
    (f"{SCHEMAS} > SnowTailsLogEvent > oneOf > 0", GONE, "SnowTailsLogEvent: type="),
    (f"{SCHEMAS} > SeatLeft > properties > seat", GONE, "SeatLeft.seat: it is gone"),
    (f"{SCHEMAS} > Illegal > properties > code", WHOLE, "Illegal.code: it may now be integer"),
    (f"{SCHEMAS} > Cell > properties > polygon > items > prefixItems > +", WHOLE, "another length"),
    (
        f"{MATCHES}/{{id}}/stream > get > responses > 200 > content > text/event-stream"
        " > schema > properties > data > contentSchema",
        TEXT,
        "data[]: it may now be string",
    ),
]

ADDITIONS = [
    ("paths > /v1/news", {"get": {}}),
    (f"{READ} > description", "Other words."),
    (f"{READ} > security > +", {"apiKey": []}),
    (f"{READ} > parameters > +", {"name": "lang", "in": "query", "schema": TEXT}),
    (f"{READ} > responses > 429", {"description": "Too often."}),
    (f"{READ} > responses > 200 > headers > Age", {"schema": WHOLE}),
    (f"{CREATE} > requestBody > required", False),
    ("components > responses > NotFound > x-codes > +", "archived"),
    (f"{SCHEMAS} > Novelty", TEXT),
    (f"{NEW} > properties > colour", TEXT),
    (f"{NEW} > required", GONE),
    (f"{NEW} > properties > seed > maxLength", 256),
    (f"{NEW} > properties > seed > minLength", GONE),
    (f"{NEW} > properties > player_count > type", "number"),
    (f"{NEW} > properties > player_count > type", ["integer", "null"]),
    (f"{SLED} > cards_on > items > enum > +", "brake"),
    (f"{SCHEMAS} > SnowTailsActionInput > oneOf > +", NEW_TYPE),
    (f"{MATCH} > properties > watchers", WHOLE),
    (f"{MATCH} > properties > you", WHOLE),
    (f"{SCHEMAS} > SnowTailsLegalMove > required > +", "preview"),
    (f"{SCHEMAS} > SnowTailsEvent > oneOf > +", NEW_TYPE),
    (f"{SCHEMAS} > SnowTailsState > properties > rules > enum > +", 2),
]


def breaks_after(where, value):
    document = part = json.loads(FIRST)
    *steps, last = where.split(" > ")
    for step in steps:
        part = part[step]
    if last == "+":
        part.append(value)
    elif value is GONE:
        del part[int(last) if isinstance(part, list) else last]
    else:
        part[last] = value
    return find_breaks(json.loads(FIRST), document)


@pytest.mark.parametrize("release", RELEASES.values(), ids=RELEASES)
def test_todays_document_breaks_no_client_of_a_release(release):
    released = read(release / "openapi.json")
    assert find_breaks(strict(released), DOCUMENT) == []
    if released != strict(released):  # From 1.1.0, clients are generated from looser schemas.
        assert find_breaks(released, PUBLISHED) == []


@pytest.mark.parametrize(("where", "value", "said"), BREAKS, ids=[said for *_, said in BREAKS])
def test_a_break_is_caught(where, value, said):
    assert said in "\n".join(breaks_after(where, value))


def test_a_renamed_schema_is_caught():
    renamed = FIRST.replace(b'"Standing":', b'"Row":').replace(b'/Standing"', b'/Row"')
    (said,) = find_breaks(json.loads(FIRST), json.loads(renamed))
    assert said.startswith("Standing: the schema is gone")


@pytest.mark.parametrize(("where", "value"), ADDITIONS, ids=[where for where, _ in ADDITIONS])
def test_an_addition_passes(where, value):
    assert breaks_after(where, value) == []
