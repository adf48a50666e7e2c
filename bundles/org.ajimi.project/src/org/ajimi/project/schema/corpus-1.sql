-- Recipes are numbered from 0 without gaps, in the order of import.
CREATE TABLE recipe (
  number INTEGER PRIMARY KEY,
  id VARCHAR NOT NULL UNIQUE,
  author VARCHAR NOT NULL,
  posted_millis BIGINT,
  timed BOOLEAN NOT NULL,
  -- Apart from the other fields, so that a scan parses nothing else.
  steps VARCHAR ARRAY NOT NULL,
  -- The recipe as JSON in UTF-8, its list of steps left empty.
  fields VARBINARY NOT NULL,
  -- The folder that the photo's path starts from.
  photo_folder VARCHAR NOT NULL
);

-- A run of recipe numbers. Its stamp is drawn anew whenever one of them changes, which dates caches.
CREATE TABLE block (
  number INTEGER PRIMARY KEY,
  size INTEGER NOT NULL,
  stamp BIGINT NOT NULL
);
