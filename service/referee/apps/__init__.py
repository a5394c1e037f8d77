"""Apps: the back ends that own their matches. Private.

The settings import this package before gevent has patched anything, so it exports only what needs
nothing but the standard library.
"""

from .config import App, Apps, read_apps

__all__ = ["App", "Apps", "read_apps"]
