"""docs/operations.md keeps in step with the code."""

import os
import re
import subprocess
import sys

from referee.jobs.metrics import JobMetrics
from referee.settings import SettingsSchema, variable_for
from referee.telemetry.metrics import Metrics
from tests.support.programs import ROOT

DOC = (ROOT / "docs" / "operations.md").read_text()


def rows(heading):
    section = DOC.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    lines = [line for line in section.splitlines() if line.startswith("| `")]
    cells = ([cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines)
    return {name: rest for name, *rest in cells}


def test_every_setting_is_listed_with_its_default_and_range():
    settings = {variable_for(name): field for name, field in SettingsSchema().fields.items()}
    table = rows("Settings")
    assert list(table) == list(settings)
    for variable, field in settings.items():
        default, values, _ = table[variable]
        if variable != "REFEREE_WORKERS":  # Its default depends on the machine.
            assert default == str(field.metadata["default"])
        if field.validate:
            assert values == f"{field.validate.min}–{field.validate.max}"


def test_every_metric_is_listed():
    metrics = Metrics()
    JobMetrics(metrics.registry)
    served = re.findall(r"^# TYPE (\w+) ", metrics.render().decode(), re.MULTILINE)
    assert list(rows("Metrics")) == [name for name in served if not name.endswith("_created")]


TRY_THE_SAMPLES = """
import mounted, sentry_sdk, traced
from referee.games import GAMES

game = next(iter(GAMES.values()))
new, body = f"/v1/games/{game.id}/new", {"player_count": 2, "seed": "hunter2"}
site = mounted.app.test_client()
assert site.post(f"/referee{new}", json=body).json["detail"] == "Only members may play."
assert site.post(f"/referee{new}", json=body, headers={"X-Member": "1"}).status_code == 200

reports = []
sentry_sdk.get_client().options["before_send"] = lambda event, hint: reports.append(event)
type(game).standings = lambda *_: 1 / 0
assert traced.app.test_client().post(new, json={}).status_code == 422
keys = {"Authorization": "Bearer hunter2", "X-API-Key": "hunter2"}
assert traced.app.test_client().post(new, json=body, headers=keys).status_code == 500
[report] = reports
assert "ZeroDivisionError" in str(report) and "hunter2" not in str(report)
"""


def test_the_samples_run(tmp_path):
    mounted, traced = re.findall(r"```python\n(.*?)```", DOC, re.DOTALL)
    (tmp_path / "mounted.py").write_text(mounted)
    (tmp_path / "traced.py").write_text(traced)
    command = [sys.executable, "-c", TRY_THE_SAMPLES]
    own = {
        name: v for name, v in os.environ.items() if not name.startswith(("REFEREE_", "SENTRY_"))
    }
    ran = subprocess.run(command, cwd=tmp_path, env=own, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert ran.stdout.count('"name": "POST /v1/games/<game:game>/new"') == 2
