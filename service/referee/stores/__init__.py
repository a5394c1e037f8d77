"""Where matches are kept: one interface, with Redis and SQLite behind it. Private."""
