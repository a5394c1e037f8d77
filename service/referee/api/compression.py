"""Compresses the answers that are large, and that hold no token.

The size of a compressed answer can give away a secret in it, so compression is asked for answer by
answer, and not by a hook that would see them all.
"""

import flask
from flask_compress import Compress

_CACHED_FILES = 1024


class _Cache(dict[str, bytes]):
    def set(self, key: str, value: bytes) -> None:
        if len(self) >= _CACHED_FILES:
            self.clear()
        self[key] = value


def allow_compression(app: flask.Flask) -> None:
    app.config.update(COMPRESS_REGISTER=False, COMPRESS_STREAMS=False)
    answers, files = Compress(app), Compress(app)
    files.cache, files.cache_key = _Cache(), lambda request: flask.g.file_etag
    app.extensions["referee.compress"] = answers, files


def compress(response: flask.Response) -> flask.Response:
    answers: Compress = flask.current_app.extensions["referee.compress"][0]
    return answers.after_request(response)


def compress_file(response: flask.Response) -> flask.Response:
    """For content with an `ETag` that is the same for everyone. It is compressed only once."""
    files: Compress = flask.current_app.extensions["referee.compress"][1]
    if response.status_code != 200:  # A range counts in the bytes of the plain file.
        response.vary.add("Accept-Encoding")
        return response
    response.make_sequence()
    flask.g.file_etag = response.headers["ETag"]
    return files.after_request(response)
