-- Who may see and change what on a server. It runs after the tables are created, and again after
-- each migration. Row security does not bind the owner of the tables and its members: the leads.
-- Every other role gets only the rows that a policy below grants, so a new table starts closed.

-- The last write that each running Ajimi has committed.
CREATE TABLE IF NOT EXISTS receipt (
  client UUID PRIMARY KEY,
  member VARCHAR NOT NULL,
  serial BIGINT NOT NULL,
  written TIMESTAMPTZ NOT NULL
);

CREATE INDEX IF NOT EXISTS item_by_recipe ON item (campaign, recipe);
CREATE INDEX IF NOT EXISTS item_by_original ON item (campaign, original);

-- A role's name has a collation of its own, which no index has.
CREATE OR REPLACE FUNCTION me() RETURNS TEXT LANGUAGE sql STABLE
AS $$ SELECT current_user::TEXT COLLATE "default" $$;

CREATE OR REPLACE FUNCTION is_lead() RETURNS BOOLEAN LANGUAGE sql STABLE
AS $$ SELECT NOT row_security_active('ajimi.answer') $$;

-- Begins a write, and returns whether an earlier attempt has committed it already.
-- A lead writes alone. Annotators share no rows that they can write, so each waits only for leads
-- and for themselves. That includes an earlier attempt that is still under way.
CREATE OR REPLACE FUNCTION begin_write(writer UUID, number BIGINT) RETURNS BOOLEAN
LANGUAGE plpgsql AS $$
BEGIN
  IF is_lead() THEN
    PERFORM pg_advisory_xact_lock(1634363757, 0);
    DELETE FROM receipt WHERE written < now() - INTERVAL '1 day' AND client <> writer;
  ELSE
    PERFORM pg_advisory_xact_lock_shared(1634363757, 0),
      pg_advisory_xact_lock(1634363758, hashtext(me()));
  END IF;
  INSERT INTO receipt VALUES (writer, me(), number, now())
    ON CONFLICT (client) DO UPDATE SET serial = number, written = now()
    WHERE receipt.serial < number;
  RETURN NOT FOUND;
END $$;

CREATE OR REPLACE PROCEDURE drop_policies() LANGUAGE plpgsql AS $$
DECLARE
  found_policy RECORD;
BEGIN
  FOR found_policy IN SELECT * FROM pg_policies WHERE schemaname = 'ajimi' LOOP
    EXECUTE format('DROP POLICY %I ON %I', found_policy.policyname, found_policy.tablename);
  END LOOP;
END $$;

DO $$
DECLARE
  table_name TEXT;
BEGIN
  FOR table_name IN SELECT tablename FROM pg_tables WHERE schemaname = 'ajimi' LOOP
    EXECUTE format('ALTER TABLE %I ENABLE ROW LEVEL SECURITY', table_name);
  END LOOP;
END $$;

GRANT USAGE ON SCHEMA ajimi TO PUBLIC;
GRANT SELECT ON ALL TABLES IN SCHEMA ajimi TO PUBLIC;
GRANT INSERT ON answer TO PUBLIC;
GRANT INSERT, UPDATE ON receipt TO PUBLIC;

CREATE POLICY anyone ON schema_version FOR SELECT USING (TRUE);
CREATE POLICY own ON receipt USING (member = me());
CREATE POLICY own ON annotator FOR SELECT USING (name = me());
CREATE POLICY own ON assignment FOR SELECT USING (annotator = me());
CREATE POLICY own ON answer FOR SELECT USING (annotator = me());

-- Each subquery passes through the policy of its own table, so it too finds only one's own rows.
CREATE POLICY own ON campaign FOR SELECT
  USING (EXISTS (SELECT FROM annotator p WHERE p.campaign = campaign.id));

CREATE POLICY own ON guideline FOR SELECT
  USING (EXISTS (SELECT FROM annotator p WHERE p.campaign = guideline.campaign));

CREATE POLICY own ON item FOR SELECT
  USING (EXISTS (SELECT FROM assignment a WHERE a.campaign = item.campaign AND a.item = item.id));

CREATE POLICY own ON snapshot FOR SELECT
  USING (EXISTS (
    SELECT FROM item i
    WHERE i.campaign = snapshot.campaign
      AND (i.recipe = snapshot.recipe OR i.original = snapshot.recipe)));

CREATE POLICY give ON answer FOR INSERT
  WITH CHECK (
    annotator = me()
    AND EXISTS (
      SELECT FROM campaign c WHERE c.id = answer.campaign AND NOT (c.closed OR c.purged))
    AND EXISTS (SELECT FROM assignment a WHERE a.campaign = answer.campaign AND a.item = answer.item)
    AND EXISTS (SELECT FROM annotator p WHERE p.campaign = answer.campaign AND NOT p.retired));
