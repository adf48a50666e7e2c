-- Recipes that were added one after another from one source: the numbers from start up to stop.
CREATE TABLE source_run (
  start INTEGER PRIMARY KEY,
  stop INTEGER NOT NULL,
  -- The absolute path of the file or folder that was named to the import.
  source VARCHAR NOT NULL
);
