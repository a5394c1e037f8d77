"""The ceiling: Referee's own master and worker, with an empty Flask route for an app."""

import os
from typing import Any

from referee.server.master import Master
from referee.settings import SettingsSchema, read_settings, variable_for


class EmptyMaster(Master):
    def load(self) -> Any:
        import flask  # Only now has gevent patched the worker.

        app = flask.Flask("ceiling", static_folder=None)
        app.add_url_rule("/empty", "empty", lambda: "", methods=["POST"])
        site = super().load()
        site.app = app
        return site


if __name__ == "__main__":
    given = {name: os.environ.get(variable_for(name)) for name in SettingsSchema().fields}
    EmptyMaster(read_settings(given), print).run()
