"""Runs the service under gunicorn. Private."""

import os

# Referee has its own settings for these. gunicorn reads them as it is imported, and fails on a
# value that it doesn't like, such as the blank one that some platforms set.
for _variable in ("WEB_CONCURRENCY", "FORWARDED_ALLOW_IPS"):
    os.environ.pop(_variable, None)
