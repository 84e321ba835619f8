-- Texts and their events. A change to any schema file raises FORMAT_VERSION in database.py.

CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);

-- The version of each text that counts. `kept` is the analyst's word that it is relevant.
CREATE TABLE IF NOT EXISTS texts (
    id INTEGER PRIMARY KEY,
    document_id TEXT NOT NULL,
    digest TEXT NOT NULL,
    received TEXT NOT NULL,
    filtered INTEGER NOT NULL,
    relevance REAL NOT NULL,
    kept INTEGER NOT NULL DEFAULT 0,
    record TEXT NOT NULL,
    withdrawn INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX IF NOT EXISTS texts_by_document ON texts (document_id);
CREATE INDEX IF NOT EXISTS texts_by_digest ON texts (digest);
CREATE INDEX IF NOT EXISTS texts_filtered ON texts (id) WHERE filtered;
CREATE INDEX IF NOT EXISTS texts_near_misses ON texts (id) WHERE filtered AND relevance > 0;
CREATE INDEX IF NOT EXISTS texts_kept ON texts (id) WHERE kept;
CREATE VIRTUAL TABLE IF NOT EXISTS text_words USING fts5 (words, content = '');

-- Its other versions.
CREATE TABLE IF NOT EXISTS versions (
    text_id INTEGER NOT NULL,
    digest TEXT NOT NULL,
    received TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (text_id, digest)
);

-- The digests that are not to be taken in again.
CREATE TABLE IF NOT EXISTS seen (digest TEXT PRIMARY KEY) WITHOUT ROWID;

-- The sketch of each dispatch, which is named after the first of its copies to be stored.
CREATE TABLE IF NOT EXISTS shingles (
    hash INTEGER NOT NULL,
    dispatch INTEGER NOT NULL,
    sketch_size INTEGER NOT NULL,
    PRIMARY KEY (hash, dispatch)
) WITHOUT ROWID;

-- What one text says of one event. The harm belongs to `toll_event`, which is often a main shock.
-- `pin` is the event that the analyst put it in or, if `inherited`, that an earlier release did.
CREATE TABLE IF NOT EXISTS reports (
    id INTEGER PRIMARY KEY,
    text_id INTEGER NOT NULL,
    position INTEGER NOT NULL,
    opens INTEGER NOT NULL,
    sighting INTEGER NOT NULL,
    event TEXT,
    toll_event TEXT,
    pin TEXT,
    inherited INTEGER NOT NULL DEFAULT 0,
    dispatch INTEGER NOT NULL,
    instant REAL,
    voice TEXT NOT NULL,
    lang TEXT,
    report TEXT NOT NULL,
    UNIQUE (text_id, position)
);
CREATE INDEX IF NOT EXISTS reports_by_sighting ON reports (sighting, event, toll_event);
CREATE INDEX IF NOT EXISTS reports_by_event ON reports (event, instant, opens);
CREATE INDEX IF NOT EXISTS reports_by_voice ON reports (event, voice, dispatch, instant);
CREATE INDEX IF NOT EXISTS reports_by_dispatch ON reports (event, dispatch, instant, voice);
CREATE INDEX IF NOT EXISTS reports_by_language ON reports (event, lang);
CREATE INDEX IF NOT EXISTS reports_repeating ON reports (toll_event) WHERE toll_event != event;
CREATE INDEX IF NOT EXISTS reports_unplaced ON reports (text_id) WHERE event IS NULL AND opens;
CREATE INDEX IF NOT EXISTS reports_further ON reports (event) WHERE position > 0;
CREATE VIRTUAL TABLE IF NOT EXISTS report_words USING fts5 (words);

-- Which reports fill which slot, so that a row is derived from a sample of each.
-- `rank` is the size of a count, and for other slots a draw that favours announcements.
CREATE TABLE IF NOT EXISTS claims (
    report INTEGER NOT NULL,
    slot TEXT NOT NULL,
    is_harm INTEGER NOT NULL,
    event TEXT,
    instant REAL,
    rank REAL NOT NULL,
    revised INTEGER NOT NULL,
    PRIMARY KEY (report, slot)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS claims_by_rank ON claims (event, slot, rank);
CREATE INDEX IF NOT EXISTS claims_by_instant ON claims (event, slot, instant, rank);
CREATE INDEX IF NOT EXISTS claims_revised ON claims (event, instant) WHERE revised;

-- Each distinct sighting, how many reports have it, and the shocks that it was settled in.
-- A `step` is a day or, for undated texts, a country's code.
CREATE TABLE IF NOT EXISTS sightings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    sighting TEXT NOT NULL UNIQUE,
    step NOT NULL,
    reports INTEGER NOT NULL DEFAULT 0,
    shock TEXT,
    toll_shock TEXT
);
CREATE INDEX IF NOT EXISTS sightings_by_step ON sightings (step);
CREATE INDEX IF NOT EXISTS sightings_by_shock ON sightings (shock);
CREATE INDEX IF NOT EXISTS sightings_by_toll_shock ON sightings (toll_shock);

-- Each shock as it stood after each step that changed it.
CREATE TABLE IF NOT EXISTS shocks (
    step NOT NULL,
    key TEXT NOT NULL,
    founded INTEGER NOT NULL,
    first_day INTEGER,
    last_day INTEGER,
    country TEXT,
    entry TEXT,
    shock TEXT NOT NULL,
    PRIMARY KEY (step, key)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS shocks_by_key ON shocks (key, step);
CREATE INDEX IF NOT EXISTS shocks_by_last_day ON shocks (last_day);
CREATE INDEX IF NOT EXISTS shocks_by_country ON shocks (country);
CREATE INDEX IF NOT EXISTS shocks_by_entry ON shocks (entry);
CREATE INDEX IF NOT EXISTS shocks_reported_late ON shocks (step) WHERE founded AND first_day < step;

CREATE TABLE IF NOT EXISTS shock_events (key TEXT PRIMARY KEY, event TEXT NOT NULL) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS shocks_by_event ON shock_events (event);

-- The columns from `dismissed` to `link` are the analyst's. The rest follow from the reports.
-- `dismissed_toll` is the toll when it was dismissed, and `link` an entry's id, or '' for none.
CREATE TABLE IF NOT EXISTS events (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    dismissed INTEGER NOT NULL DEFAULT 0,
    dismissed_toll REAL,
    revived INTEGER NOT NULL DEFAULT 0,
    corrections TEXT NOT NULL DEFAULT '{}',
    link TEXT,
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
    summary TEXT
);
CREATE INDEX IF NOT EXISTS events_by_day ON events (dismissed, day, moment, id, magnitude, deaths);
CREATE INDEX IF NOT EXISTS events_by_moment ON events (moment);
CREATE INDEX IF NOT EXISTS events_by_band ON events (round(lat / 4), moment, lon, magnitude);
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

-- What undoing a merge needs: the event that went, and what it brought to the other.
CREATE TABLE IF NOT EXISTS merges (id TEXT PRIMARY KEY, state TEXT NOT NULL);

-- The mentions that the analyst took out of an event.
CREATE TABLE IF NOT EXISTS detached (
    text_id INTEGER NOT NULL,
    position INTEGER NOT NULL,
    PRIMARY KEY (text_id, position)
) WITHOUT ROWID;
