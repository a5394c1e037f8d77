"""`referee serve`, which misbehaves under the path prefixes /lying, /forgetful and /restless."""

import json
import re
from itertools import islice

from referee.cli import main
from referee.server.master import Master


def lie(path, chunk):
    if path.endswith("/stream"):
        return re.sub(rb'"log":\[.*\]', b'"log":[]', chunk)
    if path.endswith("/replay"):
        return json.dumps({**json.loads(chunk), "state": {}}).encode()
    if path.endswith("/record"):
        record = json.loads(chunk)
        return json.dumps({**record, "moves": record["moves"][1:]}).encode()
    if path == "/v1/events":
        page = json.loads(chunk)
        events = [event for event in page["events"] if event["sequence"] != 5]
        return json.dumps({**page, "events": events}).encode()
    if path.endswith("/join"):
        return b"{}"
    return chunk


def misbehaving(wsgi):
    def app(environ, start_response):
        mood, path = re.fullmatch(
            "(/lying|/forgetful|/restless|)(.*)", environ["PATH_INFO"]
        ).groups()
        environ["PATH_INFO"] = path
        if mood == "/lying":
            environ.pop("HTTP_ACCEPT_ENCODING", None)  # A compressed answer can't be altered.
        if (mood, path) == ("/forgetful", "/v1/matches"):
            environ["QUERY_STRING"] = "player_id=nobody"

        def start(status, headers, exc_info=None):
            return start_response(status, [h for h in headers if h[0] != "Content-Length"])

        answer = wsgi(environ, start if mood else start_response)
        try:
            if mood == "/lying":
                yield from (lie(path, chunk) for chunk in answer)
            else:
                yield from islice(answer, 10 if mood == "/restless" else None)
        finally:
            getattr(answer, "close", lambda: None)()

    return app


def load(self, load_site=Master.load):
    site = load_site(self)
    site.app = misbehaving(site.app)
    return site


if __name__ == "__main__":
    Master.load = load
    main()
