"""Bodies as people really save or type them."""

import json

import pytest

from tests.support.inprocess import faults, refused

CREATE, NEW = "/v1/games/seven-dwarfs/matches", "/v1/games/cool-runnings/new"
TEXT = json.dumps({"seats": [{"name": "Zoë"}, {"name": "雪 ☃️"}]}, indent=2, ensure_ascii=False)


def send(api, path, data, content_type="application/json", **headers):
    return api.send("POST", path, data=data, content_type=content_type, headers=headers)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_accents_survive_any_unicode_file(api, encoding, newline):
    answer = send(api, CREATE, (TEXT + "\n").replace("\n", newline).encode(encoding))
    assert [seat["name"] for seat in answer.json["match"]["seats"]] == ["Zoë", "雪 ☃️"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{\r\n "player_count": 2,\r\n}', "line 3, column 1: trailing comma"),
        (b"{'player_count': 2}", "double quotes"),
        ("{“player_count”: 2}".encode(), "straight double quotes"),
        (b'{"player_count": 2 // two\n}', "no comments"),
        ('{"seed": "Zoë"}'.encode("cp1252"), "not UTF-8"),
        (b'{"seed": "\\ud800 "}', "Not valid JSON"),
        (b'{"player_count": NaN}', "line 1, column 18"),
        (b'{"player_count": Infinity}', "no NaN or Infinity"),
        (b'{"with_legal_actions": True}', "true, false and null"),
        (b"{player_count: 2}", "a shell may have removed"),
        (b'{"seed": husky}', "text takes double quotes"),
        (b'{"seed": frosty}', "column 10: invalid character (text takes double quotes"),
        (b'{"seed": "two\nlines"}', "write a line break as \\n"),
        (b'```json\n{"player_count": 2}\n```', "code fence"),
        (b'{"player_count": 2.\n}', "invalid number."),
        (b'{"player_count": 2', "truncated"),
        (b'{"player_count": 2} {}', "trailing characters"),
        (b'{"player_count": ' + b"9" * 5000 + b"}", "out of range"),
        (b" \n", "empty"),
    ],
)
def test_malformed_json_names_its_cause(api, data, cause):
    assert cause in refused(send(api, NEW, data), 400, "malformed_json")["detail"]


@pytest.mark.parametrize(
    ("fields", "path", "message"),
    [
        ({"player_count": 2.0}, "player_count", "Expected a whole number, got 2.0."),
        ({"player_count": "2"}, "player_count", "Expected a whole number, got the text '2'."),
        ({"player_count": True}, "player_count", "Expected a whole number, got true."),
        ({"player_count": None}, "player_count", "This field can't be null."),
        ({"player_count": 10**40}, "player_count", "Must be from 0 to 99."),
        ({"player_count": 5}, "player_count", "Cool Runnings is for 2 to 4 players."),
        ({"seed": 42}, "seed", "Expected text, in quotes."),
        ({"with_legal_actions": "yes"}, "with_legal_actions", "Expected true or false"),
        ({"with_legal_actions": 1}, "with_legal_actions", "Expected true or false, got 1."),
        ({"Seed": "x"}, "Seed", "player_count, options, seed,"),
        ({"_schema": 1}, "_schema", "Unknown field."),
        ({"options": {"sections": 3.0}}, "options.sections", "Expected a whole number, got 3.0."),
        ({"options": {"melting": "Reported"}}, "options.melting", "not one of: "),
        ({"options": {"Sections": 3}}, "options.Sections", "sections"),
    ],
)
def test_a_near_miss_says_what_would_be_right(api, fields, path, message):
    assert message in faults(api.post(NEW, {"player_count": 2} | fields))[path]


@pytest.mark.parametrize("data", [b"[]", b"2", b"null", b'"{}"'])
def test_a_body_must_be_an_object(api, data):
    assert faults(send(api, NEW, data)) == {"": "Expected a JSON object."}


def test_no_body_at_all_names_what_is_missing(api):
    assert list(faults(api.post(NEW))) == ["player_count"]


def test_the_media_type_must_be_json(api):
    body = b'{"player_count": 2}'
    assert send(api, NEW, body, "Application/JSON; charset=UTF-8").status_code == 200
    as_curl_sends_it = send(api, NEW, body, "application/x-www-form-urlencoded")
    problem = refused(as_curl_sends_it, 415, "unsupported_media_type")
    assert "Content-Type: application/json" in problem["detail"]
    refused(send(api, NEW, body, **{"Content-Encoding": "gzip"}), 415, "unsupported_media_type")


@pytest.mark.parametrize(
    ("rest", "said"),
    [
        (r'\ud83d"}', r"column 14: \ud83d is half of a character"),
        (r'\uD83D and more text"}', r"column 14: \uD83D is half of a character"),
        (r'\ude00"}', r"column 14: \ude00 is half of a character"),
        (r'\ud83d\ude00\ud83d\ud83d"}', r"column 26: \ud83d is half of a character"),
        (r"\ud83d", "truncated"),
        (r'\\ud83d"', "truncated"),
    ],
)
def test_half_an_emoji_is_named_as_the_cause(api, rest, said):
    data = '{"seed": "Red' + rest
    answer = api.post("/v1/games/snow-tails/new", data=data, content_type="application/json")
    assert said in refused(answer, 400, "malformed_json")["detail"]
