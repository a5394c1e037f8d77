"""The app for any WSGI server: `gunicorn referee.wsgi:app`. Settings come from the environment."""

from . import create_app

app = create_app()
