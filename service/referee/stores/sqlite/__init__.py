"""Matches in one SQLite file, shared by the workers of one machine."""

from .database import prepare
from .store import SqliteStore

__all__ = ["SqliteStore", "prepare"]
