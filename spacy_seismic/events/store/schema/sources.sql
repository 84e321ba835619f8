CREATE TABLE IF NOT EXISTS sources (address TEXT PRIMARY KEY, health TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS files (path TEXT PRIMARY KEY, stamp TEXT NOT NULL) WITHOUT ROWID;

-- The sources that an earlier run watched, and this one does not.
CREATE TABLE IF NOT EXISTS past_sources (address TEXT PRIMARY KEY, health TEXT NOT NULL);

-- What each item of a feed last said, its link aside.
CREATE TABLE IF NOT EXISTS feed_items (
    feed TEXT NOT NULL,
    id TEXT NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (feed, id)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS feed_items_by_digest ON feed_items (digest);
