-- What was announced. `subject` is an event's id or a source's address, and `figure` a toll.
CREATE TABLE IF NOT EXISTS alerts (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    raised TEXT NOT NULL,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    figure REAL,
    message TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS alerts_by_subject ON alerts (subject, number);

-- What is no longer news of each event. The next rise is measured from `toll`.
CREATE TABLE IF NOT EXISTS alert_marks (
    event TEXT PRIMARY KEY,
    announced INTEGER NOT NULL,
    toll REAL NOT NULL,
    warned INTEGER NOT NULL
) WITHOUT ROWID;

-- Where alerts are sent. A key is a slow hash of the URL, which is never stored.
CREATE TABLE IF NOT EXISTS destinations (key TEXT PRIMARY KEY) WITHOUT ROWID;

-- The alerts that a destination has yet to accept. One is `held` while the filters refuse it.
CREATE TABLE IF NOT EXISTS outbox (
    destination TEXT NOT NULL,
    alert INTEGER NOT NULL,
    failures INTEGER NOT NULL DEFAULT 0,
    held INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (destination, alert)
) WITHOUT ROWID;
