"""Large answers are compressed, but never a stream or an answer that holds a token."""

import gzip

import pytest

from tests.support.inprocess import ok

GZIP = {"Accept-Encoding": "gzip"}
FILES = ["/openapi.json", "/docs/swagger-ui.css", "/main.js"]


@pytest.fixture(scope="module")
def table(api):
    table = api.create("snow-tails")
    for _ in range(4):
        ok(table.move(table.read()["to_act"][0]))
    return table


def assert_compressed(plain, packed):
    assert "Content-Encoding" not in plain.headers
    assert packed.headers["Content-Encoding"] == "gzip"
    assert gzip.decompress(packed.data) == plain.data
    assert int(packed.headers["Content-Length"]) == len(packed.data) < len(plain.data) * 0.6
    assert "Accept-Encoding" in plain.vary and "Accept-Encoding" in packed.vary


@pytest.mark.parametrize("tail", ["/layout", "/picture.svg", "/log"])
def test_a_matchs_large_answers_are_compressed_and_stay_private(table, tail):
    packed = table.get(tail, 0, headers=GZIP)
    assert_compressed(table.get(tail, 0), packed)
    assert "Authorization" in packed.vary


@pytest.mark.parametrize("route", ["layout", "picture"])
def test_stateless_layouts_and_pictures_are_compressed(api, route):
    game = "/v1/games/snow-tails"
    body = {"state": ok(api.post(f"{game}/new", {"player_count": 2}))["state"]}
    path = f"{game}/{route}"
    assert_compressed(api.post(path, body), api.post(path, body, headers=GZIP))


@pytest.mark.parametrize("path", FILES)
def test_a_file_is_compressed_and_still_gives_304(api, path):
    assert_compressed(api.get(path), api.get(path, headers=GZIP))
    for accepted in ({}, GZIP):
        known = {"If-None-Match": api.get(path, headers=accepted).headers["ETag"]}
        again = api.get(path, headers=accepted | known)
        assert (again.status_code, again.data) == (304, b"")


def test_a_range_counts_in_the_plain_file(api):
    part = api.get(FILES[1], headers=GZIP | {"Range": "bytes=0-999"})
    assert (part.status_code, part.data) == (206, api.get(FILES[1]).data[:1000])


def test_tokens_streams_and_a_matchs_etag_are_left_alone(api, table):
    seats = {"seats": [{}, {"kind": "open"}]}
    created = api.post("/v1/games/snow-tails/matches", seats, headers=GZIP)
    joined = api.post(f"{created.headers['Location']}/join", headers=GZIP)
    read = table.get(headers=GZIP)
    with table.get("/stream", headers=GZIP) as stream:
        for answer in (created, joined, read, stream):
            assert answer.status_code < 300
            assert "Content-Encoding" not in answer.headers
    assert read.headers["ETag"] == table.get().headers["ETag"]
