CREATE TABLE IF NOT EXISTS catalogs (name TEXT NOT NULL UNIQUE);
CREATE TABLE IF NOT EXISTS quakes (
    id TEXT NOT NULL,
    time REAL NOT NULL,
    lat REAL NOT NULL,
    lon REAL NOT NULL,
    depth_km REAL,
    magnitude REAL,
    scale TEXT,
    place TEXT,
    catalog TEXT NOT NULL,
    PRIMARY KEY (time, id)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS quakes_by_id ON quakes (id);
CREATE INDEX IF NOT EXISTS quakes_by_place ON quakes (lat, lon, magnitude);

-- Where, when and from what magnitude each catalogue should list every quake.
CREATE TABLE IF NOT EXISTS coverage (
    catalog TEXT NOT NULL,
    start REAL NOT NULL,
    end REAL NOT NULL,
    cut REAL NOT NULL,
    south REAL NOT NULL,
    north REAL NOT NULL,
    west REAL NOT NULL,
    width REAL NOT NULL,
    PRIMARY KEY (catalog, start)
);

-- The ids that a quake has had before the one that it has now.
CREATE TABLE IF NOT EXISTS former_ids (
    former TEXT NOT NULL,
    id TEXT NOT NULL,
    PRIMARY KEY (former, id)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS former_ids_by_id ON former_ids (id);
