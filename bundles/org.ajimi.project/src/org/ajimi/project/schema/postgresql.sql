-- Who may see and change what on a server. It runs after the tables are created, and again after
-- each migration. Row security does not bind the owner of the tables and its members: the leads.
-- A member gets only what admit() grants and a policy allows, so a new table starts closed. Any
-- other role gets nothing.

-- The last write that each running Ajimi has committed.
CREATE TABLE IF NOT EXISTS receipt (
  client UUID PRIMARY KEY,
  member VARCHAR NOT NULL,
  serial BIGINT NOT NULL,
  written TIMESTAMPTZ NOT NULL
);

-- Roles belong to the whole server, which other teams may use, so a role's name proves nothing.
-- This says which annotator a role is in this project, and whether the project created the role.
CREATE TABLE IF NOT EXISTS member (
  name VARCHAR PRIMARY KEY,
  role REGROLE NOT NULL UNIQUE,
  created BOOLEAN NOT NULL
);

-- The name of this project's group role, which no other project has or will have.
CREATE TABLE IF NOT EXISTS member_group AS
  SELECT 'ajimi_' || left(md5(random()::TEXT || clock_timestamp()), 16) AS name;

-- The annotator who is logged in; NULL for anyone else. The policies call it about ten times for
-- one saved answer. PL/pgSQL keeps the plan, which an SQL function would make anew each time, and
-- the inner SELECT looks the role up once rather than for each row.
CREATE OR REPLACE FUNCTION me() RETURNS TEXT LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (SELECT name FROM ajimi.member WHERE role = (SELECT to_regrole(quote_ident(current_user))));
END $$;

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
      pg_advisory_xact_lock(1634363758, hashtext(current_user));
  END IF;
  INSERT INTO receipt VALUES (writer, current_user, number, now())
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

CREATE POLICY anyone ON schema_version FOR SELECT USING (TRUE);
CREATE POLICY own ON member FOR SELECT USING (role = (SELECT to_regrole(quote_ident(current_user))));
CREATE POLICY own ON receipt USING (member = current_user);
CREATE POLICY own ON annotator FOR SELECT USING (name = (SELECT me()));
CREATE POLICY own ON assignment FOR SELECT USING (annotator = (SELECT me()));
CREATE POLICY own ON answer FOR SELECT USING (annotator = (SELECT me()));

-- Each subquery passes through the policy of its own table, so it too finds only one's own rows.
CREATE POLICY own ON campaign FOR SELECT
  USING (EXISTS (SELECT FROM annotator p WHERE p.campaign = campaign.id));

CREATE POLICY own ON guideline FOR SELECT
  USING (EXISTS (SELECT FROM annotator p WHERE p.campaign = guideline.campaign));

-- Whoever reads an answer checks its content. Only its size must be bounded before that.
CREATE POLICY give ON answer FOR INSERT
  WITH CHECK (
    annotator = (SELECT me())
    AND octet_length(concat(id, question, label, reason, note, replaces, checksum)) <= 100000
    AND EXISTS (
      SELECT FROM campaign c WHERE c.id = answer.campaign AND NOT (c.closed OR c.purged))
    AND EXISTS (SELECT FROM assignment a WHERE a.campaign = answer.campaign AND a.item = answer.item)
    AND EXISTS (SELECT FROM annotator p WHERE p.campaign = answer.campaign AND NOT p.retired));

-- An annotator reads items and recipes through these views, which come first on their search path.
-- A recipe's real id would let them look up its author or title, so it is named after its item.
CREATE SCHEMA IF NOT EXISTS ajimi_annotator;
CREATE INDEX IF NOT EXISTS item_by_recipe_alias ON item ((id || 'r'));
CREATE INDEX IF NOT EXISTS item_by_original_alias ON item ((id || 'o'));
DROP INDEX IF EXISTS item_by_recipe, item_by_original;

-- A view reads with its owner's rights, so it must choose the rows itself.
CREATE OR REPLACE VIEW assigned_item AS
  SELECT * FROM item i
  WHERE EXISTS (
    SELECT FROM assignment a
    WHERE a.campaign = i.campaign AND a.annotator = (SELECT me()) AND a.item = i.id);

CREATE OR REPLACE VIEW ajimi_annotator.item WITH (security_barrier) AS
  SELECT id, campaign, id || 'r' AS recipe,
    CASE original WHEN '' THEN '' ELSE id || 'o' END AS original,
    order_known, text, rival, solution, feedback
  FROM assigned_item;

-- The id is the first field of the content. JSONB would refuse a text that has an escaped NUL.
CREATE OR REPLACE VIEW ajimi_annotator.snapshot WITH (security_barrier) AS
  SELECT s.campaign, used.alias AS recipe,
    regexp_replace(s.content, '^\{"id":"(\\.|[^"\\])*"', '{"id":"' || used.alias || '"') AS content,
    s.photo
  FROM (
    SELECT campaign, recipe, id || 'r' AS alias FROM assigned_item
    UNION ALL SELECT campaign, original, id || 'o' FROM assigned_item) used
  JOIN snapshot s ON s.campaign = used.campaign AND s.recipe = used.recipe;

-- Makes a role a member. Its rights come through the project's group, or directly where the lead
-- may not create or grant roles.
CREATE OR REPLACE PROCEDURE admit(member_name TEXT, member_role REGROLE, is_created BOOLEAN)
LANGUAGE plpgsql AS $$
DECLARE
  grantee TEXT := (SELECT name FROM member_group);
BEGIN
  DELETE FROM member WHERE role NOT IN (SELECT oid FROM pg_roles);
  INSERT INTO member VALUES (member_name, member_role, is_created);
  BEGIN
    IF to_regrole(grantee) IS NULL THEN
      EXECUTE format('CREATE ROLE %s NOLOGIN', grantee);
      EXECUTE format('COMMENT ON ROLE %s IS %L', grantee, 'Annotators of ' || current_database());
    END IF;
    EXECUTE format('GRANT %s TO %s', grantee, member_role);
  EXCEPTION WHEN insufficient_privilege THEN
    grantee := member_role;
  END;
  EXECUTE format(
    'GRANT CONNECT ON DATABASE %2$I TO %1$s;
    GRANT USAGE ON SCHEMA ajimi, ajimi_annotator TO %1$s;
    GRANT SELECT ON schema_version, member, campaign, guideline, annotator, assignment, item_fact,
      ajimi_annotator.item, ajimi_annotator.snapshot TO %1$s;
    GRANT SELECT, INSERT ON answer TO %1$s;
    GRANT SELECT, INSERT, UPDATE ON receipt TO %1$s',
    grantee, current_database());
END $$;

-- Up to work format 2, every role had these rights. The roles that add-member made for this project
-- are taken to be those that have an annotator's name and a grant of CONNECT on this database.
DO $$
DECLARE
  found_role RECORD;
BEGIN
  IF has_schema_privilege('public', 'ajimi', 'USAGE') THEN
    REVOKE ALL ON ALL TABLES IN SCHEMA ajimi FROM PUBLIC;
    REVOKE ALL ON SCHEMA ajimi FROM PUBLIC;
    FOR found_role IN
      SELECT r.oid, r.rolname, bool_and(d.datname = current_database()) AS only_here
      FROM pg_database d, aclexplode(d.datacl) granted, pg_roles r
      WHERE granted.privilege_type = 'CONNECT' AND r.oid = granted.grantee AND r.rolcanlogin
        AND r.rolname::TEXT COLLATE "default" IN (SELECT name FROM annotator)
        AND NOT pg_has_role(r.oid, current_user, 'MEMBER')
      GROUP BY r.oid, r.rolname
      HAVING bool_or(d.datname = current_database())
    LOOP
      CALL admit(found_role.rolname, found_role.oid::REGROLE, found_role.only_here);
    END LOOP;
  END IF;
END $$;
