"""The tables. The first three must keep their columns, since 1.0.0 inserts by position.

`expires` is in seconds, and other times are in milliseconds.
"""

SCHEMA = """
CREATE TABLE IF NOT EXISTS matches (
    id TEXT PRIMARY KEY, head TEXT NOT NULL, expires REAL NOT NULL, data BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS matches_by_expiry ON matches (expires);
-- `receipt` is the idempotency key of the commit that wrote the entry.
CREATE TABLE IF NOT EXISTS entries (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    version INTEGER NOT NULL, receipt TEXT, data BLOB NOT NULL,
    PRIMARY KEY (match_id, version)
);
CREATE INDEX IF NOT EXISTS receipts ON entries (match_id, receipt) WHERE receipt IS NOT NULL;
-- Rate counters.
CREATE TABLE IF NOT EXISTS tallies (
    name TEXT PRIMARY KEY, count INTEGER NOT NULL, expires REAL NOT NULL
);

-- The idempotency records of commits that wrote no entry.
CREATE TABLE IF NOT EXISTS idempotency_records (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    key TEXT NOT NULL, version INTEGER NOT NULL,
    PRIMARY KEY (match_id, key)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS heartbeat (
    id INTEGER PRIMARY KEY CHECK (id = 1), data TEXT NOT NULL, expires REAL NOT NULL
);

CREATE TABLE IF NOT EXISTS listings (
    match_id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    app TEXT NOT NULL, expires REAL NOT NULL, summary BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS listings_by_expiry ON listings (app, expires);
CREATE TABLE IF NOT EXISTS listing_terms (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    term TEXT NOT NULL, created_at INTEGER NOT NULL,
    PRIMARY KEY (match_id, term)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS listing_order ON listing_terms (term, created_at, match_id);
CREATE TABLE IF NOT EXISTS timers (
    match_id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE, due_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS timers_by_time ON timers (due_at);
CREATE TABLE IF NOT EXISTS creation_records (
    app TEXT NOT NULL, key TEXT NOT NULL, value BLOB NOT NULL, expires REAL NOT NULL,
    PRIMARY KEY (app, key)
);
CREATE INDEX IF NOT EXISTS creation_records_by_expiry ON creation_records (expires);
CREATE TABLE IF NOT EXISTS events (
    app TEXT NOT NULL, position INTEGER NOT NULL, data BLOB NOT NULL,
    PRIMARY KEY (app, position)
);
CREATE TABLE IF NOT EXISTS feed_histories (
    app TEXT PRIMARY KEY, since INTEGER NOT NULL, last_expired INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS deliveries (
    app TEXT NOT NULL, position INTEGER NOT NULL,
    due_at INTEGER NOT NULL, attempts INTEGER NOT NULL,
    PRIMARY KEY (app, position), FOREIGN KEY (app, position) REFERENCES events ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS deliveries_by_time ON deliveries (app, due_at);
"""
