"""Models that datamodel-code-generator makes from the document, used as their users would."""

import importlib.util
import json
import subprocess
import sys

import pytest
from pydantic import ValidationError

from referee.games import GAMES
from tests.openapi.contract import (
    COMMITTED,
    OPERATIONS,
    PUBLISHED,
    example_of,
    only,
    resolve,
    type_prefix,
)
from tests.support.inprocess import ok, running


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    file = tmp_path_factory.mktemp("generated") / "generated_models.py"
    command = [sys.executable, "-m", "datamodel_code_generator", "--input", COMMITTED]
    command += ["--input-file-type", "openapi", "--output-model-type", "pydantic_v2.BaseModel"]
    subprocess.run([*command, "--formatters", "builtin", "--output", file], check=True)
    spec = importlib.util.spec_from_file_location(file.stem, file)
    sys.modules[file.stem] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    yield module
    del sys.modules[file.stem]


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with running(f"sqlite:///{tmp_path_factory.mktemp('store')}/referee.db") as running_api:
        yield running_api


class Client:
    """Sends every field, and so null for those that weren't set."""

    def __init__(self, api, models, game_id):
        self.api, self.models, self.game_id = api, models, game_id

    def model(self, name):
        own = getattr(self.models, type_prefix(self.game_id) + name, None)
        return own or getattr(self.models, name)

    def post(self, route, request, answer, token=None, **fields):
        body = self.model(request)(**fields).model_dump(mode="json", by_alias=True)
        reply = self.api.post(f"/v1/games/{self.game_id}/{route}", body, token)
        assert reply.status_code < 300, reply.text
        return self.model(answer).model_validate(reply.json)

    def new(self):
        options = self.model("OptionsInput")()
        start = {"player_count": 2, "seed": "models", "options": options}
        return self.post("new", "NewRequest", "Position", **start, with_legal_actions=True)


@pytest.fixture(params=GAMES)
def client(request, api, models):
    return Client(api, models, request.param)


def test_returned_states_and_actions_are_passed_back_and_events_have_their_types(client):
    position, events = client.new(), []
    for _ in range(10):
        move = position.legal_actions[0]
        turn = {"state": position.state, "seat": move.seat, "action": move.action}
        position = client.post("apply", "ApplyRequest", "Step", **turn, with_legal_actions=True)
        events += [event.root for event in position.events]
    assert len(events) >= 10
    for event in events:
        assert isinstance(event.type, str)
        assert type(event).__name__.endswith(event.type.title().replace("_", ""))


def test_legal_is_a_real_boolean(client):
    position = client.new()
    move = position.legal_actions[0]
    for seat, is_legal in ((move.seat, True), (1 - move.seat, False)):
        turn = {"state": position.state, "seat": seat, "action": move.action}
        assert client.post("validate", "ValidateRequest", "Verdict", **turn).legal is is_legal


def test_a_match_is_played_and_its_record_replayed(client, api):
    seats = [client.model("SeatRequest")() for _ in range(2)]
    created = client.post("matches", "CreateRequest", "Created", seats=seats)
    path, token = f"matches/{created.match.id}", created.seat_tokens[created.match.to_act[0]]
    url = f"/v1/games/{client.game_id}/{path}"
    action = client.model("Match").model_validate(ok(api.get(url, token))).legal_actions[0].action
    update = client.post(f"{path}/moves", "MoveRequest", "Update", token, action=action)
    assert update.log[0].cause == "player"
    ok(api.post(f"{url}/abort", token=created.host_token))
    record = client.model("Record").model_validate(ok(api.get(f"{url}/record")))
    parts = {name: getattr(record, name) for name in ("player_count", "options", "seed", "moves")}
    assert client.post("replay", "ReplayRequest", "Position", **parts).standings


def test_what_a_later_version_adds_is_read_and_kept(client):
    state = client.new().state.model_dump(mode="json", by_alias=True)
    state |= {"rules": 2, "weather": {"wind": 3}, "rng": state["rng"] | {"stream": 1}}
    request = client.model("StateRequest")(state=client.model("State").model_validate(state))
    assert request.model_dump(mode="json", by_alias=True)["state"] == state

    example = example_of(
        OPERATIONS[f"get{type_prefix(client.game_id)}Log"].described["responses"]["200"]
    )
    entry = example["value"]["log"][0] | {"cause": "new", "events": [{"type": "howl", "pitch": 3}]}
    read = client.model("Entry").model_validate(entry)
    assert (read.cause, read.events[0].root.type, read.events[0].root.pitch) == ("new", "howl", 3)


def test_an_action_with_an_unset_field_is_taken(api, models):
    client = Client(api, models, "seven-dwarfs")
    roll = client.model("ActionInput")(client.model("RollInput")(type="roll"))
    assert roll.model_dump() == {"type": "roll", "face": None}
    turn = {"state": client.new().state, "seat": 0, "action": roll}
    assert client.post("apply", "ApplyRequest", "Step", **turn).events


def test_player_count_has_the_games_own_bounds(client):
    counts = GAMES[client.game_id].about.player_counts
    for count in (counts[0] - 1, counts[-1] + 1):
        with pytest.raises(ValidationError):
            client.model("NewRequest")(player_count=count)
    assert client.model("NewRequest")(player_count=counts[-1])


def test_a_streams_schema_is_that_of_each_events_data(client, api):
    described = PUBLISHED["paths"][f"/v1/games/{client.game_id}/matches/{{id}}/stream"]["get"]
    name = only(resolve(described["responses"]["200"])["content"])["schema"]["$ref"].split("/")[-1]
    with api.create(client.game_id).get("/stream") as stream:
        data = next(stream.iter_encoded()).partition(b"data: ")[2]
    assert getattr(client.models, name).model_validate(json.loads(data)).match.version == 0
