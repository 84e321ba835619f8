CREATE TABLE IF NOT EXISTS users (
    name TEXT PRIMARY KEY COLLATE NOCASE,
    password_hash TEXT NOT NULL,
    read_only INTEGER NOT NULL,
    feed_token TEXT NOT NULL UNIQUE
);

-- The browsers that are logged in, each by the digest of its token.
CREATE TABLE IF NOT EXISTS logins (
    digest TEXT PRIMARY KEY,
    user TEXT NOT NULL COLLATE NOCASE,
    expires REAL NOT NULL
) WITHOUT ROWID;

-- Who decided what, and when. `user` is null where nobody had to log in.
CREATE TABLE IF NOT EXISTS history (
    number INTEGER PRIMARY KEY,
    event TEXT NOT NULL,
    at TEXT NOT NULL,
    user TEXT,
    action TEXT NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS history_by_event ON history (event);
