"""The temporary files of gunicorn and of the metrics, which a cleaner may remove at any time."""

import os
import shutil
import tempfile
from pathlib import Path

METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
"""Workers add up their metrics through files in the folder that this variable names."""


def find_temporary_folder() -> str:
    """Looks afresh, since Python remembers a folder that may be gone. Raises `OSError`."""
    tempfile.tempdir = None
    return tempfile.gettempdir()


def create_metrics_folder() -> None:
    os.environ[METRICS_FOLDER] = tempfile.mkdtemp(prefix="referee-metrics-")


def restore_folders() -> None:
    """A worker that failed to start for lack of them would take the whole server with it."""
    find_temporary_folder()
    if folder := os.environ.get(METRICS_FOLDER):
        try:
            Path(folder).mkdir(0o700, parents=True, exist_ok=True)
        except OSError:
            create_metrics_folder()


def forget_gauges(pid: int) -> None:
    """As prometheus_client's `mark_process_dead` does. The master must not import that package."""
    for gauges in Path(os.environ[METRICS_FOLDER]).glob(f"gauge_live*_{pid}.db"):
        gauges.unlink(missing_ok=True)


def remove_metrics_folder() -> None:
    shutil.rmtree(os.environ[METRICS_FOLDER], ignore_errors=True)
