"""The routes that the table needs of the service, without a browser."""

import io

import jsonschema
import msgspec
import pytest
import resvg_py
import zxingcpp
from PIL import Image

from referee.api.options_schema import inlined_schema
from referee.games import GAMES
from tests.support.inprocess import ok, running


@pytest.fixture
def api(tmp_path):
    with running(f"sqlite:///{tmp_path}/referee.db", api_keys="", costly_rate="3/minute") as api:
        yield api


@pytest.mark.parametrize("game", GAMES)
def test_the_options_schema_takes_each_default_and_choice_and_nothing_unknown(api, game):
    schema = jsonschema.Draft202012Validator(ok(api.get(f"/v1/games/{game}/options")))
    for option in ok(api.get(f"/v1/games/{game}"))["options"]:
        for value in [option["default"], *option["choices"]]:
            assert schema.is_valid({option["name"]: value}) == (value is not None)
    assert not schema.is_valid({"unknown": 1})


class Tree(msgspec.Struct):
    branches: list["Tree"] = []


def test_only_options_that_contain_themselves_keep_a_reference(api):
    assert not any("$ref" in api.get(f"/v1/games/{game}/options").text for game in GAMES)
    schema = jsonschema.Draft202012Validator(inlined_schema(Tree))
    assert schema.is_valid({"branches": [{"branches": [{}]}]})
    assert not schema.is_valid({"branches": [{"branches": [1]}]})


def test_a_past_picture_is_the_one_that_was_current_then(api):
    table = api.create("snow-tails")
    pictures = [table.get("/picture.svg?lang=fr").text]
    ok(table.move(0))
    pictures.append(table.get("/picture.svg?lang=fr").text)

    assert pictures[0] != pictures[1]
    assert [table.get(f"/positions/{v}/picture.svg?lang=fr").text for v in (0, 1)] == pictures
    assert table.get("/positions/2/picture.svg").status_code == 404


def test_only_past_pictures_count_toward_the_costly_rate(api):
    table = api.create("seven-dwarfs")
    ok(table.move(0))
    assert {table.get("/positions/1/picture.svg").status_code for _ in range(8)} == {200}
    assert table.get("/positions/0/picture.svg").status_code == 200
    assert 429 in {table.get("/positions/0/picture.svg").status_code for _ in range(8)}


@pytest.mark.parametrize("text", ["https://example.com/#/a/b?invite=c&<d>", "🎲" * 500])
def test_a_qr_code_reads_back_as_its_text(api, text):
    drawn = api.create("seven-dwarfs").post("/qr-code", {"text": text}, seat=0)
    png = bytes(resvg_py.svg_to_bytes(svg_string=drawn.text, width=900))
    assert zxingcpp.read_barcode(Image.open(io.BytesIO(png))).text == text


def test_a_qr_code_needs_a_token_and_a_text_that_fits(api):
    table = api.create("seven-dwarfs")
    assert table.post("/qr-code", {"text": "a"}).status_code == 401
    assert api.post(f"{table.path}/qr-code", {"text": "a"}, table.host).status_code == 200
    assert table.post("/qr-code", {"text": "a" * 501}, seat=0).status_code == 422
