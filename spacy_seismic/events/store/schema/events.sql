-- The event store. A change here raises FORMAT_VERSION in database.py.

CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);

-- The latest version of each text. `kept` is the analyst's word that it is relevant.
CREATE TABLE IF NOT EXISTS texts (
    id INTEGER PRIMARY KEY,
    document_id TEXT NOT NULL,
    digest TEXT NOT NULL,
    received TEXT NOT NULL,
    filtered INTEGER NOT NULL,
    relevance REAL NOT NULL,
    kept INTEGER NOT NULL DEFAULT 0,
    record TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS texts_by_document ON texts (document_id);
CREATE INDEX IF NOT EXISTS texts_filtered ON texts (id) WHERE filtered;
CREATE INDEX IF NOT EXISTS texts_near_misses ON texts (id) WHERE filtered AND relevance > 0;
CREATE INDEX IF NOT EXISTS texts_kept ON texts (id) WHERE kept;
CREATE VIRTUAL TABLE IF NOT EXISTS text_words USING fts5 (words, content = '');

-- The digest of every version taken in, so that none is taken in twice.
CREATE TABLE IF NOT EXISTS seen (digest TEXT PRIMARY KEY) WITHOUT ROWID;

-- What one text says of one event. `pin` is the event that the analyst put it in.
CREATE TABLE IF NOT EXISTS reports (
    id INTEGER PRIMARY KEY,
    text_id INTEGER NOT NULL,
    position INTEGER NOT NULL,
    opens INTEGER NOT NULL,
    node INTEGER NOT NULL,
    event TEXT,
    pin TEXT,
    report TEXT NOT NULL,
    UNIQUE (text_id, position)
);
CREATE INDEX IF NOT EXISTS reports_by_node ON reports (node);
CREATE INDEX IF NOT EXISTS reports_by_event ON reports (event);

-- The forest of sightings, and the box in time and space where each looks for neighbours.
CREATE TABLE IF NOT EXISTS nodes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    sighting TEXT NOT NULL UNIQUE,
    crowd TEXT,
    parent INTEGER,
    points REAL
);
CREATE INDEX IF NOT EXISTS nodes_by_crowd ON nodes (crowd);
CREATE INDEX IF NOT EXISTS nodes_by_parent ON nodes (parent);
CREATE VIRTUAL TABLE IF NOT EXISTS reaches USING rtree_i32 (id, t0, t1, x0, x1, y0, y1, z0, z1);

-- All but `dismissed` and `corrections` is derived from the reports and the catalogue.
CREATE TABLE IF NOT EXISTS events (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    dismissed INTEGER NOT NULL DEFAULT 0,
    created TEXT NOT NULL,
    changed TEXT,
    alerted TEXT,
    day TEXT,
    moment REAL,
    country TEXT,
    magnitude REAL,
    deaths REAL,
    lat REAL,
    lon REAL,
    texts INTEGER,
    catalog_id TEXT,
    catalog_status TEXT,
    corrections TEXT NOT NULL DEFAULT '{}',
    sighting TEXT,
    summary TEXT
);
CREATE INDEX IF NOT EXISTS events_by_day ON events (dismissed, day, moment, id, magnitude, deaths);
CREATE INDEX IF NOT EXISTS events_by_moment ON events (moment);
CREATE INDEX IF NOT EXISTS events_by_band ON events (round(lat / 4), moment, lon);
CREATE INDEX IF NOT EXISTS events_by_change ON events (dismissed, changed);
CREATE INDEX IF NOT EXISTS events_by_alert ON events (dismissed, alerted);
CREATE INDEX IF NOT EXISTS events_by_country ON events (dismissed, country, day);
CREATE INDEX IF NOT EXISTS events_by_magnitude ON events (dismissed, magnitude);
CREATE INDEX IF NOT EXISTS events_by_deaths ON events (dismissed, deaths);
CREATE INDEX IF NOT EXISTS events_by_texts ON events (dismissed, texts);
CREATE INDEX IF NOT EXISTS events_by_quake ON events (catalog_id);
CREATE VIRTUAL TABLE IF NOT EXISTS event_words USING fts5 (words);

-- Where the id of an event that was merged away now leads.
CREATE TABLE IF NOT EXISTS aliases (id TEXT PRIMARY KEY, event TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS aliases_by_event ON aliases (event);
