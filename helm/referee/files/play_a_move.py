"""The chart's test: plays one stored move through the Service, and leaves nothing behind.

It runs in the service's image, and needs only the standard library.
"""

import json
import os
import sys
import time
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

URL = os.environ["REFEREE_URL"]
API_KEYS = os.environ.get("REFEREE_API_KEYS", "").replace(",", " ").split()
WAIT_SECONDS = float(os.environ["WAIT_SECONDS"])

# Some clusters give every pod a proxy for the internet, which can't reach a Service.
_opener = build_opener(ProxyHandler({}))


class Failure(Exception):
    pass


def call(method: str, path: str, body: object = None, token: str = "", status: int = 200) -> Any:
    headers = {"Content-Type": "application/json"}
    if API_KEYS:
        headers["X-API-Key"] = API_KEYS[0]
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    try:
        answer = _opener.open(Request(URL + path, data, headers, method=method), timeout=10)
    except HTTPError as refusal:
        answer = refusal
    except (OSError, HTTPException) as fault:
        raise Failure(f"{method} {URL}{path} got no answer: {fault}") from None
    with answer:
        text = answer.read().decode(errors="replace")
    if answer.status != status:
        raise Failure(f"{method} {path} answered {answer.status}, not {status}: {text[:500]}")
    return json.loads(text or "null")


def wait_for_store() -> None:
    """Just after an install, Redis may still be waiting for its volume."""
    give_up = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            call("GET", "/readyz/store")
            return
        except Failure:
            if time.monotonic() > give_up:
                raise
            time.sleep(0.5)


def play(path: str, created: Any) -> None:
    token = created["seat_tokens"][created["match"]["to_act"][0]]
    before = call("GET", path, token=token)
    move = {"action": before["legal_actions"][0]["action"], "version": before["version"]}
    played = call("POST", f"{path}/moves", move, token)["match"]
    stored = call("GET", path, token=token)
    if stored["version"] <= before["version"] or stored["view"] != played["view"]:
        raise Failure(f"The move was accepted, but {path} doesn't show it.")
    print(f"Played {json.dumps(move['action'])}, and read it back.")


def main() -> None:
    wait_for_store()
    game = call("GET", "/v1/games")["games"][0]
    if "ONLY_APPS_HAVE_KEYS" in os.environ:
        # A match made with an app's key would be sent to that app's webhook.
        print("The store answers. No move was played: that needs a plain key, in apiKeysSecret.")
        return
    matches = f"/v1/games/{game['id']}/matches"
    created = call("POST", matches, {"seats": [{}] * max(game["player_counts"])}, status=201)
    path = f"{matches}/{created['match']['id']}"
    print(f"Created {path}.")
    try:
        play(path, created)
    finally:
        call("DELETE", path, token=created["host_token"], status=204)
    call("GET", path, status=404)
    print("Deleted the match.")


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        sys.exit(str(failure))
