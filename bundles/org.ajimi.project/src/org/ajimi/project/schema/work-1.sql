-- H2 and PostgreSQL both run this file. Times are milliseconds since the epoch. Backups carry
-- columns of VARCHAR, INTEGER, BIGINT, DOUBLE PRECISION, BOOLEAN and BYTEA.

-- What an annotator may read ----------------------------------------------------------------------

CREATE TABLE campaign (
  id VARCHAR PRIMARY KEY,
  name VARCHAR NOT NULL UNIQUE,
  form VARCHAR NOT NULL,
  -- The current version. Answers under a version below requeued_before are asked again.
  guideline INTEGER NOT NULL,
  requeued_before INTEGER NOT NULL,
  -- The one annotator whose package this is; empty in the lead's project.
  holder VARCHAR NOT NULL,
  -- When the campaign was created or, in an annotator's project, packed.
  issued BIGINT NOT NULL,
  -- Whether a study has ended, so that its systems may be named.
  closed BOOLEAN DEFAULT FALSE NOT NULL
);

CREATE TABLE guideline (
  campaign VARCHAR NOT NULL REFERENCES campaign (id),
  version INTEGER NOT NULL,
  english VARCHAR NOT NULL,
  japanese VARCHAR NOT NULL,
  PRIMARY KEY (campaign, version)
);

CREATE TABLE annotator (
  campaign VARCHAR NOT NULL REFERENCES campaign (id),
  name VARCHAR NOT NULL,
  place INTEGER NOT NULL,
  retired BOOLEAN NOT NULL,
  -- Travels in this annotator's packages, and shows whose they are.
  token VARCHAR NOT NULL,
  PRIMARY KEY (campaign, name)
);

-- An item's id is random, so that it tells nothing of rank, system or gold.
CREATE TABLE item (
  id VARCHAR PRIMARY KEY,
  campaign VARCHAR NOT NULL REFERENCES campaign (id),
  recipe VARCHAR NOT NULL,
  original VARCHAR NOT NULL,
  order_known BOOLEAN NOT NULL,
  text VARCHAR NOT NULL,
  -- The title that the text is compared with; empty unless the form asks for a preference.
  rival VARCHAR NOT NULL,
  -- For a practice item, JSON of the right label by question, and its explanation.
  solution VARCHAR NOT NULL,
  feedback VARCHAR NOT NULL
);

-- A recipe as it was when the campaign began, as JSON, without its author and date.
CREATE TABLE snapshot (
  campaign VARCHAR NOT NULL REFERENCES campaign (id),
  recipe VARCHAR NOT NULL,
  content VARCHAR NOT NULL,
  photo BYTEA,
  PRIMARY KEY (campaign, recipe)
);

CREATE TABLE assignment (
  campaign VARCHAR NOT NULL,
  annotator VARCHAR NOT NULL,
  item VARCHAR NOT NULL REFERENCES item (id),
  place INTEGER NOT NULL,
  PRIMARY KEY (campaign, annotator, item)
);

-- Append-only. Each row is the whole response at one moment, and names the rows that it replaces.
CREATE TABLE answer (
  id VARCHAR PRIMARY KEY,
  campaign VARCHAR NOT NULL,
  item VARCHAR NOT NULL,
  annotator VARCHAR NOT NULL,
  question VARCHAR NOT NULL,
  label VARCHAR NOT NULL,
  reason VARCHAR NOT NULL,
  note VARCHAR NOT NULL,
  skipped BOOLEAN NOT NULL,
  flagged BOOLEAN NOT NULL,
  guideline INTEGER NOT NULL,
  given BIGINT NOT NULL,
  duration BIGINT NOT NULL,
  replaces VARCHAR NOT NULL
);
CREATE INDEX answer_by_annotator ON answer (campaign, annotator, item);

-- What only the lead may read ---------------------------------------------------------------------

CREATE TABLE design (
  campaign VARCHAR PRIMARY KEY REFERENCES campaign (id),
  seed BIGINT NOT NULL,
  -- JSON: where the items came from, the overlap and the corpus version.
  provenance VARCHAR NOT NULL
);

CREATE TABLE item_fact (
  item VARCHAR PRIMARY KEY REFERENCES item (id),
  campaign VARCHAR NOT NULL,
  name VARCHAR NOT NULL,
  place INTEGER NOT NULL,
  -- shared, single, gold or practice.
  role VARCHAR NOT NULL,
  -- JSON of the right label by question.
  gold VARCHAR NOT NULL,
  -- JSON of the item's other columns, such as system, group and text_similarity.
  attributes VARCHAR NOT NULL,
  UNIQUE (campaign, name)
);

-- Append-only. The highest revision counts; one with no label that excludes nothing withdraws.
CREATE TABLE decision (
  campaign VARCHAR NOT NULL,
  item VARCHAR NOT NULL REFERENCES item (id),
  question VARCHAR NOT NULL,
  revision INTEGER NOT NULL,
  label VARCHAR NOT NULL,
  excluded BOOLEAN NOT NULL,
  note VARCHAR NOT NULL,
  adjudicator VARCHAR NOT NULL,
  given BIGINT NOT NULL,
  -- The ids of the answers that stood at that moment.
  saw VARCHAR NOT NULL,
  PRIMARY KEY (campaign, item, question, revision)
);
