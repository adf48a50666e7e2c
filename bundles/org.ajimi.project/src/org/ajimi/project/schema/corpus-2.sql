-- Recipes that were added one after another from one source: the numbers from start up to stop.
CREATE TABLE source_run (
  start INTEGER PRIMARY KEY,
  stop INTEGER NOT NULL,
  -- The absolute path of the file or folder that was named to the import.
  source VARCHAR NOT NULL
);

-- Format 1 did not record where its recipes came from, so they form one source.
INSERT INTO source_run SELECT 0, SUM(size), 'earlier-imports' FROM block HAVING SUM(size) > 0;
