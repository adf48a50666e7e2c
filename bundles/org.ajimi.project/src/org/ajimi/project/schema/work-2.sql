-- Whether the campaign's recipes, texts and notes have been removed for good.
ALTER TABLE campaign ADD COLUMN purged BOOLEAN DEFAULT FALSE NOT NULL;

-- An answer's id is a digest that covers its note. Once the note has been purged, this digest of the
-- id and of all that remains vouches for the answer instead. It is empty until then.
ALTER TABLE answer ADD COLUMN checksum VARCHAR DEFAULT '' NOT NULL;
