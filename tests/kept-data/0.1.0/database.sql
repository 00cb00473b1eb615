
-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA public;


CREATE FUNCTION public.awaited_process(awaits text) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN "substring"(awaits, '^cycle (\S+)'::text);


CREATE FUNCTION public.folded_name(name text) RETURNS text
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    RETURN regexp_replace(replace(replace(replace(translate(upper(NORMALIZE(name, NFKD)), 'ØŁĐ'::text, 'OLD'::text), 'Œ'::text, 'OE'::text), 'Æ'::text, 'AE'::text), 'ß'::text, 'SS'::text), '[^[:alnum:]]|[\u0300-\u036f]'::text, ''::text, 'g'::text);


CREATE FUNCTION public.queue_changed_document() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  PERFORM queue_document(NEW.id);
  RETURN NULL;
END $$;


CREATE FUNCTION public.queue_delivery() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
  holder text;
  kept text;
BEGIN
  DELETE FROM work_item WHERE id = NEW.id RETURNING assignee INTO holder;
  holder := coalesce(holder, NEW.assignee);
  kept := CASE WHEN NEW.status = 'pending' THEN holder END;
  IF kept IS DISTINCT FROM NEW.assignee THEN
    UPDATE delivery SET assignee = kept WHERE id = NEW.id;
  END IF;
  IF NEW.status IN ('failed', 'parked') THEN
    INSERT INTO work_item (id, since, related, retriable, subject, kind, process, currency, amount, assignee, name,
                           reasons, parties)
    SELECT NEW.id, NEW.created_at, cycle.id, NEW.status = 'failed', 'delivery',
           CASE WHEN NEW.status = 'failed' THEN 'delivery' ELSE 'approval' END, process, currency, amount, holder,
           concat_ws(' · ', coalesce(NEW.about, NEW.type), key), ARRAY[NEW.status],
           array_remove(NEW.partner || ARRAY(SELECT identifier FROM party WHERE id IN (buyer_id, supplier_id)), NULL)
    FROM (SELECT) AS one LEFT JOIN cycle ON cycle.id = NEW.cycle_id;
  END IF;
  RETURN NULL;
END $$;


CREATE FUNCTION public.queue_document(wanted uuid) RETURNS void
    LANGUAGE plpgsql
    AS $_$
DECLARE
  listed boolean;
  why text;
BEGIN
  -- The lock comes first: of two transactions that each end one of its holds, the later then sees both.
  PERFORM FROM work_item WHERE id = wanted FOR UPDATE;
  listed := FOUND;
  SELECT CASE WHEN status = 'rejected' THEN status
              WHEN status = 'held' AND original_id IS NOT NULL THEN 'conflicting'
              WHEN status = 'held' OR EXISTS (SELECT FROM hold WHERE document_id = wanted) THEN 'held'
              -- Where it has a cycle, the cycle tells of it.
              WHEN answer_verdict IN ('rejected', 'partly-rejected') AND status <> 'dismissed'
                   AND NOT EXISTS (SELECT FROM history WHERE document_id = wanted) THEN 'refused' END
  INTO why FROM document WHERE id = wanted AND NOT test;
  IF why IS NULL THEN
    DELETE FROM work_item WHERE id = wanted;
  ELSIF listed THEN
    UPDATE work_item SET reasons = ARRAY[why] WHERE id = wanted AND reasons[1] <> why;
  ELSE
    INSERT INTO work_item (id, since, subject, kind, process, currency, amount, name, reasons, parties)
    SELECT id, received_at, 'document', 'unmatched',
           (SELECT awaited_process(awaits) FROM hold WHERE document_id = wanted LIMIT 1), read.currency,
           substring(read.total FROM '^-?\d{1,30}(?:\.\d{1,30})?$')::numeric, concat_ws(' ', type, number), ARRAY[why],
           array_remove(ARRAY[sender, receiver], NULL)
    FROM document, json_to_record(readable_json(model)) AS read (total text, currency text) WHERE id = wanted
    ON CONFLICT DO NOTHING;
  END IF;
END $_$;


CREATE FUNCTION public.queue_file() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  IF NEW.dismissal IS NOT NULL THEN
    DELETE FROM work_item WHERE id = NEW.id;
  ELSE
    INSERT INTO work_item (id, since, subject, kind, name, reasons)
    VALUES (NEW.id, NEW.received_at, 'file', 'unmatched', coalesce(NEW.name, NEW.id::text), '{unreadable}')
    ON CONFLICT DO NOTHING;
  END IF;
  RETURN NULL;
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.hold (
    id uuid NOT NULL,
    since timestamp(3) with time zone NOT NULL,
    awaits text NOT NULL COLLATE pg_catalog."C",
    cites text NOT NULL,
    event text NOT NULL,
    idempotency_key uuid,
    document_id uuid,
    reason text NOT NULL,
    candidates uuid[] NOT NULL,
    request text NOT NULL
);


CREATE FUNCTION public.queue_held_event(held public.hold) RETURNS void
    LANGUAGE sql
    AS $$
  INSERT INTO work_item (id, since, subject, kind, process, name, reasons, parties)
  SELECT held.id, held.since, 'event', 'unmatched', awaited_process(held.awaits), held.event || ' · ' || held.cites, '{held}',
         array_remove(ARRAY[target #>> '{buyer,identifiers,0}', target #>> '{supplier,identifiers,0}'], NULL)
  FROM json_extract_path(readable_json(held.request), 'target') AS target WHERE target ->> 'test' IS DISTINCT FROM 'true'
  ON CONFLICT DO NOTHING
$$;


CREATE FUNCTION public.queue_history() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  INSERT INTO archive_queue (kind, subject) VALUES ('history', NEW.id);
  RETURN NULL;
END $$;


CREATE FUNCTION public.queue_hold() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  IF coalesce(NEW.document_id, OLD.document_id) IS NOT NULL THEN
    PERFORM queue_document(coalesce(NEW.document_id, OLD.document_id));
  END IF;
  IF TG_OP = 'DELETE' THEN
    DELETE FROM work_item WHERE id = OLD.id;
  ELSIF NEW.idempotency_key IS NOT NULL THEN
    PERFORM queue_held_event(NEW);
  END IF;
  RETURN NULL;
END $$;


CREATE FUNCTION public.queue_originals() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  INSERT INTO archive_queue (kind, subject)
  SELECT DISTINCT 'original', interchange_id FROM arrived WHERE kind = 'invoice' AND NOT test;
  RETURN NULL;
END $$;


CREATE FUNCTION public.readable_json(source text) RETURNS json
    LANGUAGE sql IMMUTABLE
    RETURN (regexp_replace(source, '\\u(0000|d[89a-f][0-9a-f]{2})'::text, '\\ufffd'::text, 'g'::text))::json;


CREATE FUNCTION public.report_keys(facts bigint[], number integer) RETURNS bigint[]
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (ARRAY(SELECT (fact.fact >> 16) FROM unnest(report_keys.facts) fact(fact) WHERE ((fact.fact >> 60) < 5)) || (('-1'::integer - (number >> 12)))::bigint);


CREATE TABLE public._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);


CREATE TABLE public.account (
    actor_id integer NOT NULL,
    role text NOT NULL,
    password_hash text,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    disabled_at timestamp(3) with time zone,
    issuer text,
    subject text
);


CREATE TABLE public.acknowledgment (
    interchange_id uuid NOT NULL,
    first_position integer NOT NULL,
    last_position integer NOT NULL,
    written_at timestamp(3) with time zone NOT NULL,
    cycle_id uuid,
    type text NOT NULL,
    content text NOT NULL
);


CREATE TABLE public.actor (
    id integer NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    CONSTRAINT actor_kind_check CHECK ((kind = ANY (ARRAY['system'::text, 'user'::text, 'token'::text])))
);


CREATE SEQUENCE public.actor_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.actor_id_seq OWNED BY public.actor.id;


CREATE TABLE public.archive_bucket (
    vault text NOT NULL,
    address text NOT NULL
);


CREATE TABLE public.archive_object (
    subject uuid NOT NULL,
    seq integer NOT NULL,
    key text NOT NULL,
    vault text NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    version text,
    sha256 text NOT NULL,
    archived_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    retain_until timestamp(3) with time zone NOT NULL,
    seal integer
)
WITH (autovacuum_vacuum_scale_factor='0.002', autovacuum_vacuum_threshold='10000', vacuum_index_cleanup='on');


CREATE TABLE public.archive_queue (
    id bigint NOT NULL,
    kind text NOT NULL,
    subject uuid NOT NULL,
    since timestamp(3) with time zone DEFAULT now() NOT NULL,
    error text,
    retry_at timestamp(3) with time zone,
    CONSTRAINT archive_queue_kind_check CHECK ((kind = ANY (ARRAY['original'::text, 'history'::text])))
);


CREATE SEQUENCE public.archive_queue_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.archive_queue_id_seq OWNED BY public.archive_queue.id;


CREATE TABLE public.archive_seal (
    number integer NOT NULL,
    sha256 text NOT NULL,
    sealed_at timestamp(3) with time zone NOT NULL,
    "position" bigint NOT NULL
);


CREATE TABLE public.audit (
    id bigint NOT NULL,
    at timestamp(3) with time zone DEFAULT now() NOT NULL,
    actor_id integer NOT NULL,
    action text NOT NULL,
    subject text NOT NULL,
    reason text,
    kind text,
    detail text,
    bulk_id uuid
);


CREATE SEQUENCE public.audit_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.audit_id_seq OWNED BY public.audit.id;


CREATE TABLE public.bulk (
    id uuid NOT NULL,
    actor_id integer NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    started_at timestamp(3) with time zone,
    finished_at timestamp(3) with time zone,
    action text,
    reason text,
    until timestamp(3) with time zone,
    assignee text,
    total integer DEFAULT 0 NOT NULL,
    done integer DEFAULT 0 NOT NULL,
    skipped integer DEFAULT 0 NOT NULL,
    token_id integer
);


CREATE TABLE public.bulk_item (
    bulk_id uuid NOT NULL,
    "position" integer NOT NULL,
    id uuid NOT NULL,
    seen integer NOT NULL,
    subject text NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    reasons text[] NOT NULL,
    actions text[] NOT NULL,
    amount numeric,
    currency text,
    status text DEFAULT 'pending'::text NOT NULL,
    result text,
    CONSTRAINT bulk_item_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'done'::text, 'skipped'::text])))
)
WITH (autovacuum_vacuum_scale_factor='0.002', autovacuum_vacuum_threshold='10000', vacuum_index_cleanup='on');


CREATE TABLE public.cart_mark (
    mark uuid NOT NULL,
    cycle_id uuid NOT NULL
);


CREATE TABLE public.control_number (
    route text NOT NULL,
    last integer NOT NULL
);


CREATE TABLE public.cycle (
    id uuid NOT NULL,
    since timestamp(3) with time zone NOT NULL,
    deadline timestamp(3) with time zone,
    due_at timestamp(3) with time zone,
    definition_id integer NOT NULL,
    buyer_id integer,
    supplier_id integer,
    generation integer DEFAULT 0 NOT NULL,
    seq integer NOT NULL,
    test boolean NOT NULL,
    escalated boolean NOT NULL,
    process text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    qualifier text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL COLLATE pg_catalog."C",
    head bytea NOT NULL,
    snapshot text NOT NULL,
    amount numeric,
    currency text COLLATE pg_catalog."C"
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='50000', vacuum_index_cleanup='on');
ALTER TABLE ONLY public.cycle ALTER COLUMN head SET STATISTICS 0;
ALTER TABLE ONLY public.cycle ALTER COLUMN snapshot SET STATISTICS 0;


CREATE TABLE public.cycle_migration (
    id integer NOT NULL,
    process text NOT NULL,
    from_versions integer[] NOT NULL,
    to_version integer NOT NULL,
    states text NOT NULL,
    actor_id integer NOT NULL,
    reason text NOT NULL,
    total integer NOT NULL,
    moved integer DEFAULT 0 NOT NULL,
    stayed integer DEFAULT 0 NOT NULL,
    started_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    leased_until timestamp(3) with time zone NOT NULL,
    finished_at timestamp(3) with time zone
);


CREATE SEQUENCE public.cycle_migration_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.cycle_migration_id_seq OWNED BY public.cycle_migration.id;


CREATE TABLE public.definition (
    id integer NOT NULL,
    process text NOT NULL,
    version integer NOT NULL,
    source text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    from_file boolean DEFAULT false NOT NULL,
    retired_at timestamp(3) with time zone
);


CREATE SEQUENCE public.definition_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.definition_id_seq OWNED BY public.definition.id;


CREATE TABLE public.delivery (
    id uuid NOT NULL,
    seq bigint NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    due_at timestamp(3) with time zone,
    settled_at timestamp(3) with time zone,
    cycle_id uuid,
    reminder_seq integer,
    failures integer DEFAULT 0 NOT NULL,
    destination text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    line text NOT NULL COLLATE pg_catalog."C",
    event_id text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL,
    partner text,
    about text,
    status text NOT NULL,
    note text,
    attempts jsonb DEFAULT '[]'::jsonb NOT NULL,
    event text,
    assignee text,
    CONSTRAINT delivery_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'parked'::text, 'failed'::text, 'delivered'::text, 'dropped'::text, 'withdrawn'::text])))
)
WITH (autovacuum_vacuum_scale_factor='0.002', autovacuum_vacuum_threshold='10000', vacuum_index_cleanup='on');


CREATE TABLE public.delivery_report (
    id bigint NOT NULL,
    destination text NOT NULL,
    outcomes text NOT NULL
);


CREATE SEQUENCE public.delivery_report_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.delivery_report_id_seq OWNED BY public.delivery_report.id;


CREATE SEQUENCE public.delivery_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.delivery_seq_seq OWNED BY public.delivery.seq;


CREATE TABLE public.document (
    id uuid NOT NULL,
    interchange_id uuid NOT NULL,
    "position" integer NOT NULL,
    received_at timestamp(3) with time zone NOT NULL,
    test boolean NOT NULL,
    inbound boolean DEFAULT false NOT NULL,
    voided boolean DEFAULT false NOT NULL,
    standard text NOT NULL,
    type text NOT NULL,
    kind text NOT NULL,
    number text COLLATE pg_catalog."C",
    sender text,
    receiver text,
    mailboxes text,
    group_code text,
    interchange_control text COLLATE pg_catalog."C",
    group_control text COLLATE pg_catalog."C",
    identity uuid NOT NULL,
    digest text NOT NULL COLLATE pg_catalog."C",
    revision boolean NOT NULL,
    status text NOT NULL,
    reason text,
    original_id uuid,
    answers text,
    answer_id uuid,
    answer_verdict text,
    answer_reason text,
    model text NOT NULL,
    attachments text,
    asked_at timestamp(3) with time zone,
    CONSTRAINT document_status_check CHECK ((status = ANY (ARRAY['applied'::text, 'held'::text, 'duplicate'::text, 'rejected'::text, 'ignored'::text, 'dismissed'::text])))
);


CREATE TABLE public.feed_cursor (
    name text NOT NULL,
    cursor text NOT NULL,
    "position" bigint NOT NULL,
    address text
);


CREATE TABLE public.file_term (
    interchange_id uuid NOT NULL,
    term text NOT NULL COLLATE pg_catalog."C"
);


CREATE TABLE public.heartbeat (
    name text NOT NULL,
    at timestamp(3) with time zone NOT NULL
);


CREATE TABLE public.history (
    cycle_id uuid NOT NULL,
    at timestamp(3) with time zone NOT NULL,
    received_at timestamp(3) with time zone NOT NULL,
    recorded_at timestamp(3) with time zone NOT NULL,
    outbox_id bigint NOT NULL,
    seq integer NOT NULL,
    actor_id integer NOT NULL,
    definition_id integer NOT NULL,
    idempotency_key uuid,
    document_id uuid,
    event text NOT NULL,
    effect text NOT NULL,
    payload text NOT NULL,
    salt bytea NOT NULL,
    hash bytea NOT NULL
);
ALTER TABLE ONLY public.history ALTER COLUMN effect SET STATISTICS 0;
ALTER TABLE ONLY public.history ALTER COLUMN payload SET STATISTICS 0;
ALTER TABLE ONLY public.history ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY public.history ALTER COLUMN hash SET STATISTICS 0;


CREATE TABLE public.inbox_escalation (
    subject uuid NOT NULL
);


CREATE TABLE public.interchange (
    id uuid NOT NULL,
    sha256 text NOT NULL,
    name text,
    size integer NOT NULL,
    standard text,
    received_at timestamp(3) with time zone NOT NULL,
    actor_id integer NOT NULL,
    backfill boolean NOT NULL,
    message_id text,
    transport_sender text,
    problems text NOT NULL,
    document_count integer,
    dismissal text,
    erased_sha256 text
)
WITH (autovacuum_vacuum_scale_factor='0.002', autovacuum_vacuum_threshold='1000', vacuum_index_cleanup='on');


CREATE TABLE public.interchange_content (
    interchange_id uuid NOT NULL,
    piece integer NOT NULL,
    bytes bytea NOT NULL
);


CREATE TABLE public.item_reference (
    item text NOT NULL,
    supplier text NOT NULL,
    code text NOT NULL,
    description text,
    pack text
);


CREATE TABLE public.outbox (
    id bigint NOT NULL,
    "position" bigint,
    recorded_at timestamp(3) with time zone NOT NULL,
    types text[] NOT NULL,
    cycle_ids uuid[] NOT NULL,
    seqs integer[] NOT NULL,
    notices text NOT NULL,
    counts jsonb NOT NULL,
    silent_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.002', autovacuum_vacuum_threshold='10000', vacuum_index_cleanup='on');


CREATE SEQUENCE public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.outbox_id_seq OWNED BY public.outbox.id;


CREATE TABLE public.party (
    id integer NOT NULL,
    identifier text NOT NULL,
    name text,
    trades text[] DEFAULT '{}'::text[] NOT NULL,
    profile text
);


CREATE TABLE public.party_alias (
    identifier text NOT NULL,
    party_id integer NOT NULL,
    certain boolean NOT NULL
);


CREATE SEQUENCE public.party_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.party_id_seq OWNED BY public.party.id;


CREATE TABLE public.peer (
    id uuid NOT NULL,
    seen_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    name text NOT NULL,
    duties text[] NOT NULL,
    folder text NOT NULL,
    settings text NOT NULL,
    session text,
    destinations text[] NOT NULL
);


CREATE TABLE public.reference (
    term text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL,
    cycle_id uuid,
    document_id uuid,
    hold_id uuid
);


CREATE TABLE public.refused_event (
    topic text NOT NULL,
    partition integer NOT NULL,
    message_offset bigint NOT NULL,
    index integer NOT NULL,
    sha256 text NOT NULL
);


CREATE TABLE public.release (
    version text NOT NULL
);


CREATE TABLE public.report_cursor (
    id boolean NOT NULL,
    "position" bigint NOT NULL,
    trails integer NOT NULL,
    CONSTRAINT report_cursor_id_check CHECK (id)
);


CREATE TABLE public.report_day (
    state_id integer NOT NULL,
    day integer NOT NULL,
    currency text NOT NULL,
    count integer NOT NULL,
    amount numeric NOT NULL,
    standing integer NOT NULL
);


CREATE TABLE public.report_due (
    quarter integer NOT NULL,
    state_id integer NOT NULL,
    count integer NOT NULL
);


CREATE TABLE public.report_pace (
    party_id integer NOT NULL,
    state_id integer NOT NULL,
    tenths integer NOT NULL,
    count integer NOT NULL
);


CREATE TABLE public.report_party (
    party_id integer NOT NULL,
    days integer[] NOT NULL
);


CREATE TABLE public.report_score (
    month integer NOT NULL,
    party_id integer NOT NULL,
    state_id integer NOT NULL,
    good integer NOT NULL,
    bad integer NOT NULL
);


CREATE TABLE public.report_state (
    id integer NOT NULL,
    process text NOT NULL,
    state text NOT NULL
);


CREATE TABLE public.report_stay (
    state_id integer NOT NULL,
    month integer NOT NULL,
    seconds integer NOT NULL,
    count integer NOT NULL
);


CREATE TABLE public.report_trail (
    id uuid NOT NULL,
    number integer NOT NULL,
    seq integer NOT NULL,
    buyer_id integer,
    supplier_id integer,
    currency text NOT NULL,
    amount numeric NOT NULL,
    facts bigint[] NOT NULL
);


CREATE TABLE public.saved_view (
    actor_id integer NOT NULL,
    name text NOT NULL,
    address text NOT NULL
);


CREATE TABLE public.session (
    id uuid NOT NULL,
    actor_id integer NOT NULL,
    ends_at timestamp(3) with time zone NOT NULL
);


CREATE TABLE public.settings_section (
    name text NOT NULL,
    digest text NOT NULL
);


CREATE TABLE public.share_link (
    id uuid NOT NULL,
    cycle_id uuid NOT NULL,
    hash text NOT NULL,
    actor_id integer NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL,
    revoked_at timestamp(3) with time zone
);


CREATE TABLE public.sign_in_count (
    key text NOT NULL,
    count integer NOT NULL,
    ends_at timestamp(3) with time zone NOT NULL
);


CREATE TABLE public.state_count (
    process text NOT NULL,
    state text NOT NULL,
    count bigint NOT NULL,
    currency text DEFAULT ''::text NOT NULL,
    amount numeric DEFAULT 0 NOT NULL
);


CREATE TABLE public.stock_code (
    code text NOT NULL,
    location text NOT NULL,
    position_id uuid NOT NULL
);


CREATE SEQUENCE public.stock_order_number
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


CREATE TABLE public.stock_position (
    id uuid NOT NULL,
    buyer_id integer,
    supplier_id integer,
    rank integer NOT NULL,
    test boolean NOT NULL,
    state text NOT NULL,
    location text NOT NULL,
    alarm text
);


CREATE TABLE public.supplier_reference (
    identifier text NOT NULL,
    code text NOT NULL,
    name text
);


CREATE TABLE public.threshold_reference (
    item text NOT NULL,
    location text NOT NULL,
    partner text NOT NULL,
    minimum text,
    maximum text,
    pack text,
    moq text,
    safety text,
    lead text,
    review text,
    price text,
    currency text
);


CREATE TABLE public.token (
    id integer NOT NULL,
    actor_id integer NOT NULL,
    role text NOT NULL,
    hash text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    revoked_at timestamp(3) with time zone,
    owner_id integer,
    partner text
);


CREATE SEQUENCE public.token_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.token_id_seq OWNED BY public.token.id;


CREATE TABLE public.work_item (
    id uuid NOT NULL,
    since timestamp(3) with time zone NOT NULL,
    related uuid,
    retriable boolean DEFAULT false NOT NULL,
    timed boolean DEFAULT false NOT NULL,
    subject text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    process text COLLATE pg_catalog."C",
    currency text COLLATE pg_catalog."C",
    amount numeric,
    assignee text,
    name text NOT NULL,
    reasons text[] NOT NULL COLLATE pg_catalog."C",
    parties text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_vacuum_scale_factor='0.05');


CREATE TABLE public.worker (
    id uuid NOT NULL,
    host text NOT NULL,
    pid integer NOT NULL,
    started_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    seen_at timestamp(3) with time zone DEFAULT now() NOT NULL
);


ALTER TABLE ONLY public.actor ALTER COLUMN id SET DEFAULT nextval('public.actor_id_seq'::regclass);


ALTER TABLE ONLY public.archive_queue ALTER COLUMN id SET DEFAULT nextval('public.archive_queue_id_seq'::regclass);


ALTER TABLE ONLY public.audit ALTER COLUMN id SET DEFAULT nextval('public.audit_id_seq'::regclass);


ALTER TABLE ONLY public.cycle_migration ALTER COLUMN id SET DEFAULT nextval('public.cycle_migration_id_seq'::regclass);


ALTER TABLE ONLY public.definition ALTER COLUMN id SET DEFAULT nextval('public.definition_id_seq'::regclass);


ALTER TABLE ONLY public.delivery ALTER COLUMN seq SET DEFAULT nextval('public.delivery_seq_seq'::regclass);


ALTER TABLE ONLY public.delivery_report ALTER COLUMN id SET DEFAULT nextval('public.delivery_report_id_seq'::regclass);


ALTER TABLE ONLY public.outbox ALTER COLUMN id SET DEFAULT nextval('public.outbox_id_seq'::regclass);


ALTER TABLE ONLY public.party ALTER COLUMN id SET DEFAULT nextval('public.party_id_seq'::regclass);


ALTER TABLE ONLY public.token ALTER COLUMN id SET DEFAULT nextval('public.token_id_seq'::regclass);


INSERT INTO public._prisma_migrations VALUES
	('9e2223f7-9b69-4df9-b5f9-325cd92afee4', '7b06d49d4f71046e7c86bf12baa6cf1b353a5b91087f0ac07c5b1c07596469c7', '2027-01-02 18:48:14.358539+00', '20270102000000_order_cycle', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('e1842439-730f-4ddc-ac9b-e0cccd22ee43', 'bad2a4fd69d4053e59a712676b0bcb5237c4e7973b4a94eb09dff5e64faefa62', '2027-01-02 18:48:14.364672+00', '20270102000900_reference_data', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('b51daef5-46a9-49a7-a224-9c1b167699dc', 'faee907f966d189fee9869964b7ace8baabc093f4f733f13355cb68908aa59c9', '2027-01-02 18:48:14.37895+00', '20270102003000_archive', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('a0f49446-c8c0-4ae1-9fb1-cbae7a059b81', '564c753ad20de797eacd0ba123be2a1d9ca387cb9affbb11123e3c91b0a6017e', '2027-01-02 18:48:14.393359+00', '20270102003000_deliveries', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('52f4fd18-8901-4040-9356-59f8ca9843e7', '1e4e826ae11c6c4ca3afda5e1f8e4a5b39d436847769debb99e054ff8767b349', '2027-01-02 18:48:14.396405+00', '20270102005000_inbox', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('4c2424c1-5464-442f-b9e4-9c32eec31d03', '818305a66d1f867400924ba6e1c93e5bcd06d853edf20d914927c971e09e5a1d', '2027-01-02 18:48:14.4032+00', '20270102140000_amounts', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('d60e0064-df62-4747-9116-557945fbfea4', '75994cc823446dac036c45126fb8b5ffb6d085b2a4e9992aff01c9ccd3e73902', '2027-01-02 18:48:14.406884+00', '20270102140100_saved_views', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('71a63921-e23a-497f-a391-59f86df30012', '684252c8ed3ad39f11f7149cbbceefd62779813ade616690cc4049d25dc2a6d4', '2027-01-02 18:48:14.420381+00', '20270102141000_support', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('b0137773-20b1-43d8-8c13-cbc1a7370e64', '3cffe8101b572b687191bfb06ebd68c2c24fa967fd6d3c5a09b36430f7c6ca42', '2027-01-02 18:48:14.423192+00', '20270102141200_acknowledgments', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('2f1182da-c1df-4903-a53c-e8bf6e5a3e6d', '9a17e9473134beb04ee2348290d3d3ab35c5809700e9aed20eaf82a66d0ec50a', '2027-01-02 18:48:14.464998+00', '20270102141400_reports', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('b99ef593-d43d-44e1-9bf9-55eb62f9227f', 'e26acef4017143acf4d30dcc871922f36bcbb7da8acc39f57e8dc33d7449d660', '2027-01-02 18:48:14.472369+00', '20270102141600_audit', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('aa6519d3-ac23-4588-b26f-a70592149259', '90ce63c4ebd632630436b1ff1fc160f5d8ce0d6dd78b60dcef77465838351ed7', '2027-01-02 18:48:14.489429+00', '20270102141601_work_queue', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('d5b29db4-f192-4679-b3ae-5265d714e6a8', '80bc4ce32cfb9e2821d8ea8ce5458151522cacd383dda1667daa6c4fb9a7fd1c', '2027-01-02 18:48:14.492626+00', '20270102141602_workers', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('25b6a866-5474-4531-85e1-0b2591a85a78', '0021dfc37bae95671d008b4fca11115175473ae235c24d2f582368f237b07bb3', '2027-01-02 18:48:14.49633+00', '20270102141800_punchout', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('df5a24d5-6500-41f3-a467-08c28821de31', 'b102a1c3d78df49600b26ff873a2a22c7d64431b149fb2926b7bf070e33074f3', '2027-01-02 18:48:14.509737+00', '20270102142000_stock', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('10534301-03ae-4f96-8eea-f44ff7f85d3a', 'd2119f2e36ec05d338b77a4649ba24627cd96718363a8c7f742d6d7b4e1d1fd4', '2027-01-02 18:48:14.515157+00', '20270102142400_definitions', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('89be3678-9c81-4fdf-aab8-8da124f4030e', '0fa0b78cc8ea83c4084e74739fff9be72f55b9c530f59ca21667f5faaa5960e1', '2027-01-02 18:48:14.51661+00', '20270102144000_number_endings', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('91ad6936-d5c6-442c-91bb-5547cd87e25c', 'fe05f584303eafe8487dbc01922cc3140c0efd79b41edf66398a9a325967eb05', '2027-01-02 18:48:14.523605+00', '20270102144200_sign_in', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('6849bc4e-7685-4853-a7c3-1db328faefeb', '302973b226356c9d0a43c95e973984c4c8924b5d35cf9df6f41a81f1f3300bf8', '2027-01-02 18:48:14.527064+00', '20270102144400_scale', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('f5995a34-9c11-4051-8024-72b4b72dd907', '5370ef110abeaeb3bccdb6b3a7597850206055a86d30ead9d86e6c7d70e77c6c', '2027-01-02 18:48:14.528041+00', '20270102144800_retired_processes', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('6045dedb-213c-4fdb-9c05-683f64dfc1f7', '6f648f25a537ba73bee002a7e093e434abbf5df877e676a1ad11066636364bc2', '2027-01-02 18:48:14.533153+00', '20270102145600_erasure', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('23f993cf-4901-4c6c-bc89-4be80f393797', 'f374816c9dcbdc2ebf563f1f0db5258d16d4d93d68c5bbb607a37664b44b3cea', '2027-01-02 18:48:14.535458+00', '20270102145800_party_names', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('d07e738a-9a1f-4792-8d3f-15bf98c52e03', '74987f93a8c90cbc84b6583053dcd560403a3644ca5e2d1a3f3412fcbc057898', '2027-01-02 18:48:14.536322+00', '20270102180000_statistics', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('556bff8a-58a8-41a1-9e17-0ae8ed36df67', 'dc9ee70cacb185d87b97e83fa5a07a849036a2bb2867c66677f311a0ffdb446a', '2027-01-02 18:48:14.537504+00', '20270102182000_kept_hands', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('37d7fda7-80f2-48b3-bdb7-40ddfcda9c57', '387394f155429739fdaa49c9919dbc1eea322456287ef844664d4c7fec9db1c0', '2027-01-02 18:48:14.543212+00', '20270102187000_lists', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('5d907866-4ebe-45d5-b2ad-f9bde4aa173f', '8743febbc9cead1608a8771189da448cfd8c6abe47640422bd0b4909355ad0ee', '2027-01-02 18:48:14.546101+00', '20270102188500_release', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('17cc540e-bed9-4be4-aac9-943ed99b8c74', '1b3ad0827aa7aee0d4e75289fe6d276cda507a9d4ba66f8a14236ccb1c216b0e', '2027-01-02 18:48:14.548669+00', '20270102189000_refused_events', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1),
	('2c9eb873-a5f6-44b8-8b1f-9f043e88ac2e', '110e6972116aea2cc76f386f86d75864720993186457d344b958e12b27db1449', '2027-01-02 18:48:14.550208+00', '20270102189001_escalated_lists', NULL, NULL, '2027-01-02 18:48:14.267288+00', 1);


INSERT INTO public.account VALUES
	(3, 'operator', 'scrypt$16384$8$5$uOkBt1Clhx9Q39SXqarFjg$RaiQqQro-zv0kv2tIEnX2sLqBpP72QZAoseqxvHXNKA', '2027-01-02 18:48:15.512+00', NULL, NULL, NULL);


INSERT INTO public.acknowledgment VALUES
	('01a2d7bb-20e2-7000-97d4-6830e599e9cc', 0, 0, '2027-01-02 18:48:14.826+00', '01a2d7bb-20a8-7000-a2c3-f469af06a63e', '997', '"ISA*00*          *00*          *ZZ*HARBORHOME     *ZZ*ALDERWORKS     *270102*1848*U*00401*000000001*0*P*>~GS*FA*HARBORHOME*ALDERWORKS*20270102*1848*1*X*004010~ST*997*0001~AK1*PR*7202~AK2*855*0001~AK5*A~AK9*A*1*1*1~SE*6*0001~GE*1*1~IEA*1*000000001~"'),
	('01a2d7bb-20f2-7000-a7e5-0c633156b8c5', 0, 0, '2027-01-02 18:48:14.841+00', '01a2d7bb-20a8-7000-a2c3-f469af06a63e', '997', '"ISA*00*          *00*          *ZZ*HARBORHOME     *ZZ*ALDERWORKS     *270102*1848*U*00401*000000002*0*P*>~GS*FA*HARBORHOME*ALDERWORKS*20270102*1848*2*X*004010~ST*997*0001~AK1*SH*7203~AK2*856*0001~AK5*A~AK9*A*1*1*1~SE*6*0001~GE*1*2~IEA*1*000000002~"'),
	('01a2d7bb-2101-7000-8d34-709857416a76', 0, 0, '2027-01-02 18:48:14.872+00', '01a2d7bb-210a-7000-9272-d621bf464339', '997', '"ISA*00*          *00*          *ZZ*HARBORHOME     *ZZ*ALDERWORKS     *270102*1848*U*00401*000000003*0*P*>~GS*FA*HARBORHOME*ALDERWORKS*20270102*1848*3*X*004010~ST*997*0001~AK1*IN*7204~AK2*810*0001~AK5*A~AK9*A*1*1*1~SE*6*0001~GE*1*3~IEA*1*000000003~"'),
	('01a2d7bb-214a-7000-8c42-528fe1c5c19a', 0, 0, '2027-01-02 18:48:14.929+00', '01a2d7bb-2137-7000-9572-f70d83dcf062', 'CONTRL', '"UNA:+.? ''UNB+UNOC:3+2001000000012:14+2002000000019:14+270102:1848+1''UNH+1+CONTRL:D:3:UN''UCI+LF880413+2002000000019:14+2001000000012:14+7''UCM+1+ORDRSP:D:96A:UN:EAN005+7''UNT+4+1''UNZ+1+1''"'),
	('01a2d7bb-2157-7000-9d52-51c3d0aa12db', 0, 0, '2027-01-02 18:48:14.942+00', '01a2d7bb-2137-7000-9572-f70d83dcf062', 'CONTRL', '"UNA:+.? ''UNB+UNOC:3+2001000000012:14+2002000000019:14+270102:1848+2''UNH+1+CONTRL:D:3:UN''UCI+LF880414+2002000000019:14+2001000000012:14+7''UCM+1+DESADV:D:96A:UN:EAN005+7''UNT+4+1''UNZ+1+2''"'),
	('01a2d7bb-2167-7000-8f1d-4eb46f1a9654', 0, 0, '2027-01-02 18:48:14.964+00', '01a2d7bb-216d-7000-8306-c1dae6807a5b', 'CONTRL', '"UNA:+.? ''UNB+UNOC:3+2001000000012:14+2002000000019:14+270102:1848+3''UNH+1+CONTRL:D:3:UN''UCI+LF880415+2002000000019:14+2001000000012:14+7''UCM+1+INVOIC:D:96A:UN:EAN008+7''UNT+4+1''UNZ+1+3''"'),
	('01a2d7bb-221d-7000-bb91-83b9e5de2022', 0, 0, '2027-01-02 18:48:15.142+00', '01a2d7bb-2214-7000-a8bf-aba29709402e', 'CONTRL', '"UNA:+.? ''UNB+UNOC:3+2001000000012:14+2002000000019:14+270102:1848+5''UNH+1+CONTRL:D:3:UN''UCI+9301+2002000000019:14+2001000000012:14+7''UCM+1+DESADV:D:96A:UN+7''UNT+4+1''UNZ+1+5''"');


INSERT INTO public.actor VALUES
	(1, 'system', 'edicycle'),
	(2, 'system', 'command line'),
	(3, 'user', 'clerk');


INSERT INTO public.archive_object VALUES
	('01a2d7bb-2101-7000-8d34-709857416a76', 0, 'INV-1234', 'folder', 'originals/2027-01-02/5b5a4d312cf0f94bfc609f9b06d558a6c0eadfe2b95622fd7fe091cf4422f4d6.edi', NULL, '5b5a4d312cf0f94bfc609f9b06d558a6c0eadfe2b95622fd7fe091cf4422f4d6', '2027-01-02 18:48:15.917+00', '2037-01-02 18:48:16+00', 1),
	('01a2d7bb-2167-7000-8f1d-4eb46f1a9654', 0, 'RE-26-7712', 'folder', 'originals/2027-01-02/091323adffc695755061fc3f026eec0f68679547bb358fa149499ca10c2c7cad.edi', NULL, '091323adffc695755061fc3f026eec0f68679547bb358fa149499ca10c2c7cad', '2027-01-02 18:48:15.917+00', '2037-01-02 18:48:16+00', 1),
	('01a2d7bb-21f2-7000-bc90-176d4578bd8c', 0, 'QI-3318', 'folder', 'originals/2027-01-02/8e7823010b3c45d3c386072b72fe1e89bd6ebe24c3e38c1bc8045acb5e65a35f.xml', NULL, '8e7823010b3c45d3c386072b72fe1e89bd6ebe24c3e38c1bc8045acb5e65a35f', '2027-01-02 18:48:15.917+00', '2037-01-02 18:48:16+00', 1),
	('01a2d7bb-2254-7000-a305-c2ea3cc821bd', 0, 'FA-2026-0412', 'folder', 'originals/2027-01-02/bc554230b521f6044323584dcec15a177eb91c69cbcb6b0ef152d21586650066.xml', NULL, 'bc554230b521f6044323584dcec15a177eb91c69cbcb6b0ef152d21586650066', '2027-01-02 18:48:15.917+00', '2037-01-02 18:48:16+00', 1),
	('01a2d7bb-2266-7000-b743-5c515af3b06f', 0, 'FA-2026-0413', 'folder', 'originals/2027-01-02/8e0c927a1a00a17d9b473c5ec6bd35421db3fc3a523a94e2d99d514eaca9fa61.xml', NULL, '8e0c927a1a00a17d9b473c5ec6bd35421db3fc3a523a94e2d99d514eaca9fa61', '2027-01-02 18:48:15.917+00', '2037-01-02 18:48:16+00', 1),
	('01a2d7bb-22a2-7000-ab0b-e6f58e0c9618', 0, 'FA-2026-0414', 'folder', 'originals/2027-01-02/15b2819e42360f86d4adc6fb501d446912ec98b6d8b374a88528b61449f46576.xml', NULL, '15b2819e42360f86d4adc6fb501d446912ec98b6d8b374a88528b61449f46576', '2027-01-02 18:48:15.917+00', '2037-01-02 18:48:16+00', 1),
	('01a2d7bb-210a-7000-9272-d621bf464339', 13, 'INV-1234', 'folder', 'histories/2027-01-02/01a2d7bb-210a-7000-9272-d621bf464339-13-8ba1b7ee.json', NULL, '8ba1b7eeb964c43d7ec383df9ab7ca2691166987c97374143f00686da50db130', '2027-01-02 18:48:15.926+00', '2037-01-02 18:48:16+00', 1);


INSERT INTO public.archive_seal VALUES
	(1, 'd41ea4ded23e86394b4cbb25f252db4bbd2f31213779c17cf9cbb7fe8e903a22', '2027-01-02 18:48:15.949+00', 41);


INSERT INTO public.audit VALUES
	(1, '2027-01-02 18:48:15.521+00', 3, 'assign cycle', '01a2d7bb-20a8-7000-a2c3-f469af06a63e', NULL, 'cycle', 'clerk', NULL),
	(3, '2027-01-02 18:48:15.797+00', 2, 'erase person', 'a contact', 'At their request', 'user', NULL, NULL),
	(2, '2027-01-02 18:48:15.689+00', 3, 'add note', '01a2d7bb-20a8-7000-a2c3-f469af06a63e', 'Asked [erased] for the delivery date.', 'cycle', NULL, NULL);


INSERT INTO public.cart_mark VALUES
	('4221ace1-c2d9-0e24-057c-81b00dbdcd13', '01a2d7bb-2197-7000-b7fb-2c8f690567cb'),
	('a4e7037d-99a4-7224-ec18-6a2ddc93a365', '01a2d7bb-2197-7000-b7fb-2c8f690567cb'),
	('39fbf188-f668-4f2d-a1f7-f86b2e92c2f3', '01a2d7bb-2197-7000-b7fb-2c8f690567cb'),
	('53379dc0-3d1f-db71-0277-6a5f597f9490', '01a2d7bb-2197-7000-b7fb-2c8f690567cb'),
	('51b2857e-e93b-18a3-30b4-92be4719ea87', '01a2d7bb-2197-7000-b7fb-2c8f690567cb'),
	('43532e1e-72ad-53ff-44fb-9ce8c04152d7', '01a2d7bb-2197-7000-b7fb-2c8f690567cb');


INSERT INTO public.control_number VALUES
	('HARBORHOME>ALDERWORKS', 3),
	('2001000000012>2002000000019', 5);


INSERT INTO public.cycle VALUES
	('01a2d7bb-2197-7000-b7fb-2c8f690567cb', '2027-01-02 18:48:15.051+00', NULL, NULL, 3, 5, 6, 0, 4, false, false, 'punchout', 'FH-7F3A91C2', '', 'CONVERTED', '\x50a3da9d62dccc97dfb1b8edbc34a0eb1c01166e8c379e7978e0f95cf18fc087', '{"state":"CONVERTED","since":1798915695051,"test":false,"fired":{},"escalations":[],"data":{"setups":[{"operation":"create","sentAt":1772439300000,"at":1798915694980,"document":"01a2d7bb-2194-7000-83bd-20635a7d0ba3","answer":{"verdict":"accepted"},"returned":true}],"carts":[{"sentAt":1772440300000,"lines":[{"item":"QO-2210","cartKey":"Q-58213","description":"Copy paper, 5 reams","quantity":"10","unit":"EA","price":"28.90"},{"item":"QO-2245","cartKey":"Q-58213","description":"Crème envelopes, pack of 50","quantity":"6","unit":"EA","price":"4.20"},{"item":"QO-2315","cartKey":"Q-58213","description":"Desk lamp","quantity":"1","unit":"EA","price":"32.99"}],"total":"347.19","currency":"EUR","at":1798915695014}],"orders":[{"number":"FH-20417","cycle":"01a2d7bb-21c6-7000-983e-afb42b958b0e","sentAt":1772448000000,"lines":[{"item":"QO-2210","cartKey":"Q-58213","description":"Copy paper, 5 reams","quantity":"10","unit":"EA","price":"28.90"},{"item":"QO-2245","cartKey":"Q-58213","description":"Crème envelopes, pack of 50","quantity":"8","unit":"EA","price":"4.20"}],"currency":"EUR"}]}}', 347.19, 'EUR'),
	('01a2d7bb-2214-7000-a8bf-aba29709402e', '2027-01-02 18:48:15.131+00', '2027-02-01 18:48:15.131+00', '2027-02-08 18:48:15.131+00', 2, 3, 4, 0, 6, false, true, 'purchase-order', 'VMI000001', '', 'SHIPPED', '\x474a7a0ee7d92db76e4c664fa8a60c4b0689f3a82b41123d48641a3567b747ea', '{"state":"SHIPPED","since":1798915695131,"test":false,"fired":{"escalate no-invoice 1":1801507695131},"escalations":[{"reason":"no-invoice","level":1,"audience":"partner","timer":"escalate no-invoice 1","detail":"The invoice is overdue","source":"timer","at":1798915695839,"open":true}],"data":{"entries":[{"kind":"order","at":1798915695121,"document":"01a2d7bb-2211-7000-96af-e82702f425e1","shipTo":"2001000000104","lines":[{"number":"1","items":["2002000011015"],"itemTypes":":EN","quantity":"144","pack":"12","description":"Lavender honey, 500 g"},{"number":"2","items":["2002000011022"],"itemTypes":":EN","quantity":"96","pack":"6","description":"Fig jam, 370 g"}],"standard":"edifact","type":"ORDERS","number":"VMI000001","digest":"5ec7804d5c953af8ffa288e1","stamp":"2027-01-02 2027-01-02T18:48"},{"kind":"shipment","at":1798915695131,"document":"01a2d7bb-221d-7001-8f24-a9205ee36ade","lines":[{"number":"1","items":["2002000011015"],"itemTypes":":EN","quantity":"144"},{"number":"2","items":["2002000011022"],"itemTypes":":EN","quantity":"96"}],"standard":"edifact","type":"DESADV","number":"BL-7730","digest":"1edddde49b7a6b1f16a795ce","stamp":"2026-12-09 2026-12-09T14:30"}],"origins":[{"cycle":"01a2d7bb-2205-7000-b3e2-d49d5fac5acf","process":"vmi","key":"2001000000104/2002000011015","note":""},{"cycle":"01a2d7bb-2208-7000-813c-0865810378c9","process":"vmi","key":"2001000000104/2002000011022","note":""}]}}', NULL, NULL),
	('01a2d7bb-21f7-7000-bd94-f80506202101', '2027-01-02 18:48:15.099+00', NULL, NULL, 1, 5, 6, 0, 7, false, false, 'inbound-invoice', 'QI-3318', '2026', 'Routed', '\x544c5d58c9fe67afd79976e2ce383ccdf1a1c844c7cb17357bc6a5078c81683d', '{"state":"Routed","since":1798915695099,"test":false,"fired":{},"escalations":[],"data":{"standard":"cxml","type":"InvoiceDetailRequest","digest":"c3ecf8890a2bb5fd060722f1","nature":"invoice","total":"387.12","currency":"EUR","dueDate":"2026-04-04","orders":["FH-20417"],"matchesAwaited":1,"syntax":[],"semantics":[],"stamp":"2026-03-05 2026-03-05T07:00:00","document":"01a2d7bb-21f5-7000-a521-5a18ba4a582f","matches":[{"document":"01a2d7bb-21f5-7000-a521-5a18ba4a582f","verdict":"matched","findings":[],"cycle":"01a2d7bb-21c6-7000-983e-afb42b958b0e","key":"FH-20417"}],"doubts":[],"publications":1,"cleared":true,"noErp":true}}', 387.12, 'EUR'),
	('01a2d7bb-210a-7000-9272-d621bf464339', '2027-01-02 18:48:15.929+00', NULL, NULL, 1, 1, 2, 0, 14, false, false, 'inbound-invoice', 'INV-1234', '2026', 'Archived', '\x0d69f0e66336af6de137e1a2f5bfcf304c63b24f338c29c893ef9b551324e459', '{"state":"Archived","since":1798915695929,"test":false,"fired":{},"escalations":[{"reason":"not-archived","level":1,"audience":"operator","timer":"escalate not-archived 1","source":"timer","at":1798915695839,"open":false}],"data":{"standard":"x12","type":"810","digest":"92eb731152e37667c3260b80","nature":"invoice","total":"1488.00","currency":"USD","dueDate":"2027-01-07","orders":["PO-1001"],"matchesAwaited":1,"syntax":[],"semantics":[],"stamp":"2026-12-08 2026-12-08T08:10","document":"01a2d7bb-2106-7000-a299-bc37afd3d13f","matches":[{"document":"01a2d7bb-2106-7000-a299-bc37afd3d13f","verdict":"matched","findings":[],"settled":true,"cycle":"01a2d7bb-20a8-7000-a2c3-f469af06a63e","key":"PO-1001"}],"doubts":[],"publications":1,"cleared":true,"noErp":true,"payments":[{"stamp":"2026-12-22 2026-12-22T14:00","number":"PAY-90311","part":0,"amount":"1488","document":"01a2d7bb-2121-7000-a40c-8cec333ec1e6"}],"booked":true}}', 1488.00, 'USD'),
	('01a2d7bb-2137-7000-9572-f70d83dcf062', '2027-01-02 18:48:14.968+00', NULL, NULL, 2, 3, 4, 0, 8, false, false, 'purchase-order', '4500078215', '', 'CLOSED', '\x11ba38a592e0f062ba896ef62700a1c94c39161570555e8b400f344d085b7d24', '{"state":"CLOSED","since":1798915694968,"test":false,"fired":{},"escalations":[],"data":{"entries":[{"kind":"order","at":1798915694894,"document":"01a2d7bb-2135-7000-a957-1fb4ea08541e","deliveryDate":"2026-12-11","shipTo":"2001000000425","lines":[{"number":"1","items":["2002000011015","LF-1101"],"itemTypes":":EN:SA","quantity":"60","unit":"EA","price":"4.20","amount":"252.00","description":"Wildflower honey 500 g"},{"number":"2","items":["2002000022400","LF-2240"],"itemTypes":":EN:SA","quantity":"144","unit":"EA","price":"2.35","amount":"338.40","description":"Coarse mustard 200 ml"},{"number":"3","items":["2002000030757","LF-3075"],"itemTypes":":EN:SA","quantity":"36","unit":"EA","price":"7.90","amount":"284.40","description":"Walnut oil 250 ml"}],"standard":"edifact","type":"ORDERS","number":"4500078215","digest":"30627f6456630311d20b6a55","stamp":"2026-12-03 2026-12-03T08:30","currency":"EUR"},{"kind":"response","at":1798915694920,"document":"01a2d7bb-214c-7000-b6a9-26566bf2f47a","lines":[{"number":"1","orderLine":"1","items":["2002000011015","LF-1101"],"itemTypes":":EN:SA","quantity":"60","unit":"EA","price":"4.20","amount":"252.00","action":"accept"},{"number":"2","orderLine":"2","items":["2002000022400","LF-2240"],"itemTypes":":EN:SA","quantity":"144","unit":"EA","price":"2.35","amount":"338.40","action":"accept"},{"number":"3","orderLine":"3","items":["2002000030757","LF-3075"],"itemTypes":":EN:SA","quantity":"36","unit":"EA","price":"7.90","amount":"284.40","action":"accept"}],"standard":"edifact","type":"ORDRSP","number":"AB-26-5531","digest":"d6f340ae3116bc8178c21173","stamp":"2026-12-04 2026-12-04T10:15","currency":"EUR","answer":"accepted"},{"kind":"shipment","at":1798915694933,"document":"01a2d7bb-2159-7000-a0da-badcf6196c81","lines":[{"number":"1","orderLine":"1","items":["2002000011015","LF-1101"],"itemTypes":":EN:SA","quantity":"60","unit":"EA"},{"number":"2","orderLine":"2","items":["2002000022400","LF-2240"],"itemTypes":":EN:SA","quantity":"144","unit":"EA"},{"number":"3","orderLine":"3","items":["2002000030757","LF-3075"],"itemTypes":":EN:SA","quantity":"36","unit":"EA"}],"standard":"edifact","type":"DESADV","number":"LS-26-9084","digest":"9cdfcc7fb7e7cdc1c6ccfbaf","stamp":"2026-12-10 2026-12-10T15:20"},{"kind":"invoice","at":1798915694945,"document":"01a2d7bb-216a-7000-a16d-160bcd8deccf","tracked":true,"lines":[{"number":"1","orderLine":"1","items":["2002000011015","LF-1101"],"itemTypes":":EN:SA","quantity":"60","unit":"EA","price":"4.20","amount":"252.00"},{"number":"2","orderLine":"2","items":["2002000022400","LF-2240"],"itemTypes":":EN:SA","quantity":"144","unit":"EA","price":"2.35","amount":"338.40"},{"number":"3","orderLine":"3","items":["2002000030757","LF-3075"],"itemTypes":":EN:SA","quantity":"36","unit":"EA","price":"7.90","amount":"284.40"}],"amount":"936.04","standard":"edifact","type":"INVOIC","number":"RE-26-7712","digest":"af9274b39fa6d461e05d56c0","stamp":"2026-12-11 2026-12-11T09:05","currency":"EUR","nature":"invoice","dueDate":"2027-01-10"},{"kind":"payment","at":1798915694968,"document":"01a2d7bb-217b-7000-9e0c-56d06dc43d4d","part":0,"invoice":"RE-26-7712","paid":"936.04","standard":"edifact","type":"REMADV","number":"VIR-26-3390","digest":"ef9b1873b46430aa25d954ff","stamp":"2026-12-28 2026-12-28T11:30","currency":"EUR"}],"verdicts":[{"level":"syntax","verdict":"accepted","of":"01a2d7bb-2135-7000-a957-1fb4ea08541e","name":"ORDERS 4500078215"}]}}', 936.04, 'EUR'),
	('01a2d7bb-216d-7000-8306-c1dae6807a5b', '2027-01-02 18:48:14.962+00', NULL, NULL, 1, 3, 4, 0, 10, false, false, 'inbound-invoice', 'RE-26-7712', '2026', 'Routed', '\x1e36e4184b7dfc7de2e0d4e2dddecc5923be0f0b76d18bb932877263922c0a69', '{"state":"Routed","since":1798915694962,"test":false,"fired":{},"escalations":[],"data":{"standard":"edifact","type":"INVOIC","digest":"af9274b39fa6d461e05d56c0","nature":"invoice","total":"936.04","currency":"EUR","dueDate":"2027-01-10","orders":["4500078215"],"matchesAwaited":1,"syntax":[],"semantics":[],"stamp":"2026-12-11 2026-12-11T09:05","document":"01a2d7bb-216a-7000-a16d-160bcd8deccf","matches":[{"document":"01a2d7bb-216a-7000-a16d-160bcd8deccf","verdict":"matched","findings":[],"settled":true,"cycle":"01a2d7bb-2137-7000-9572-f70d83dcf062","key":"4500078215"}],"doubts":[],"publications":1,"cleared":true,"noErp":true,"payments":[{"stamp":"2026-12-28 2026-12-28T11:30","number":"VIR-26-3390","part":0,"amount":"936.04","document":"01a2d7bb-217b-7000-9e0c-56d06dc43d4d"}]}}', 936.04, 'EUR'),
	('01a2d7bb-21c6-7000-983e-afb42b958b0e', '2027-01-02 18:48:15.086+00', '2026-04-04 23:59:59+00', NULL, 2, 5, 6, 0, 6, false, true, 'purchase-order', 'FH-20417', '', 'INVOICED', '\xc9e7a3d7c8449af3eda512516c1eaf42e23dd84efca7a929bd0801f5fd4c74be', '{"state":"INVOICED","since":1798915695086,"test":false,"fired":{"escalate unpaid 1":1775347199000,"escalate unpaid 2":1775951999000,"escalate unpaid 3":1777334399000},"escalations":[{"reason":"unpaid","level":3,"audience":"ticket","timer":"escalate unpaid 3","detail":"The payment is overdue","source":"timer","at":1798915695839,"open":true}],"data":{"entries":[{"kind":"order","at":1798915695037,"document":"01a2d7bb-21c4-7000-a400-e96f277aab47","lines":[{"number":"1","items":["QO-2210"],"itemTypes":":SA","cartKey":"Q-58213","quantity":"10","unit":"EA","price":"28.90","amount":"289.00","description":"Copy paper, 5 reams"},{"number":"2","items":["QO-2245"],"itemTypes":":SA","cartKey":"Q-58213","quantity":"8","unit":"EA","price":"4.20","amount":"33.60","description":"Crème envelopes, pack of 50"}],"standard":"cxml","type":"OrderRequest","number":"FH-20417","digest":"1538f9870015554b4a19ee58","stamp":"2026-03-02 2026-03-02T10:40:00","currency":"EUR"},{"kind":"response","at":1798915695060,"document":"01a2d7bb-21d8-7000-8daa-77eaf1db829d","standard":"cxml","type":"ConfirmationRequest","number":"QC-6120","digest":"d6ed2871f1429934eb2474eb","stamp":"2026-03-02 2026-03-02T12:05:00","answer":"accepted"},{"kind":"shipment","at":1798915695070,"document":"01a2d7bb-21e7-7000-a172-91428ea3f677","lines":[{"orderLine":"1","items":[],"quantity":"10","unit":"EA"},{"orderLine":"2","items":[],"quantity":"8","unit":"EA"}],"standard":"cxml","type":"ShipNoticeRequest","number":"QS-9044","digest":"29a68073cafa66f3ea5129cb","stamp":"2026-03-04 2026-03-04T15:20:00"},{"kind":"invoice","at":1798915695086,"document":"01a2d7bb-21f5-7000-a521-5a18ba4a582f","tracked":true,"lines":[{"number":"1","orderLine":"1","items":["QO-2210"],"itemTypes":":SA","quantity":"10","unit":"EA","price":"28.90","amount":"289.00"},{"number":"2","orderLine":"2","items":["QO-2245"],"itemTypes":":SA","quantity":"8","unit":"EA","price":"4.20","amount":"33.60"}],"amount":"387.12","standard":"cxml","type":"InvoiceDetailRequest","number":"QI-3318","digest":"c3ecf8890a2bb5fd060722f1","stamp":"2026-03-05 2026-03-05T07:00:00","currency":"EUR","nature":"invoice","dueDate":"2026-04-04"}],"origins":[{"cycle":"01a2d7bb-2197-7000-b7fb-2c8f690567cb","process":"punchout","key":"FH-7F3A91C2","note":"its cart"}]}}', 387.12, 'EUR'),
	('01a2d7bb-2259-7000-aefa-3ea932616593', '2027-01-02 18:48:15.254+00', NULL, NULL, 4, 7, 8, 0, 6, false, false, 'ctc-invoice', 'FA-2026-0412', '', 'PAID', '\x9973dd32a3964535ae8c52ca736d062e875ea775658dca917681505e03095e9c', '{"state":"PAID","since":1798915695254,"test":false,"fired":{},"escalations":[],"data":{"statuses":[{"code":"200","meaning":"deposited","stamp":"2026-12-01T10:00:00","reasons":[],"actions":[],"message":"CDV-200-20261201100000-1","at":1798915695214,"document":"01a2d7bb-2277-7000-8831-156aa7bd72f2"},{"code":"205","meaning":"approved","stamp":"2026-12-04T10:00:00","reasons":[],"actions":[],"message":"CDV-205-20261204100000-2","at":1798915695229,"document":"01a2d7bb-2281-7000-adbc-eaa42f67089b"},{"code":"211","meaning":"payment-sent","stamp":"2026-12-21T10:00:00","reasons":[],"actions":[],"amounts":{"paid":"1200.00"},"currency":"EUR","message":"CDV-211-20261221100000-3","at":1798915695248,"document":"01a2d7bb-2293-7000-bb05-774b049d1f75"},{"code":"212","meaning":"collected","stamp":"2026-12-23T10:00:00","reasons":[],"actions":[],"amounts":{"collected":"1200.00"},"currency":"EUR","message":"CDV-212-20261223100000-4","at":1798915695254,"document":"01a2d7bb-2299-7001-ae42-bc4464dbad16"}],"total":"1200.00","dueDate":"2026-12-31","standard":"cii","digest":"d41e6d526b2221381b288077","nature":"invoice","date":"2026-12-01","currency":"EUR","mandate":"cdar","findings":[],"stamp":"2026-12-01 ","sent":true,"document":"01a2d7bb-2255-7000-99bb-d79e0e91ab87","doubts":[],"terms":{"invoiceStatuses":"automatic","timeZone":"UTC","holidays":[],"paysUnseen":false}}}', 1200.00, 'EUR'),
	('01a2d7bb-22a5-7000-934a-dd43a5ee49ef', '2027-01-02 18:48:15.289+00', NULL, NULL, 4, 9, 8, 0, 5, false, false, 'ctc-invoice', 'FA-2026-0414', '', 'PAID', '\x9984572ca0ad807af279a8667f78a826ef17b975aa2acdfeb88aa6df701c1cf3', '{"state":"PAID","since":1798915695289,"test":false,"fired":{},"escalations":[{"reason":"disputed","level":1,"audience":"operator","detail":"Please give our order number (REF)","source":"action","at":1798915695278,"open":false}],"data":{"statuses":[{"code":"UQ","meaning":"disputed","stamp":"2026-12-03T14:20:00","reasons":[{"code":"REF","text":"Please give our order number"}],"actions":[],"message":"43","at":1798915695273,"document":"01a2d7bb-22ac-7000-8715-5059e1517713"},{"code":"AP","meaning":"approved","stamp":"2026-12-08T10:00:00","reasons":[],"actions":[],"message":"5","at":1798915695281,"document":"01a2d7bb-22b3-7000-8c53-0ff8511fbe15"},{"code":"PD","meaning":"paid","stamp":"2026-12-22T10:00:00","reasons":[],"actions":[],"message":"6","at":1798915695289,"document":"01a2d7bb-22bb-7000-8151-6d195e8601c4"}],"total":"300.00","dueDate":"2026-12-31","standard":"ubl","digest":"6177b2940a38842e9c112277","nature":"invoice","date":"2026-12-01","currency":"EUR","mandate":"peppol","findings":[],"stamp":"2026-12-01 ","sent":true,"document":"01a2d7bb-22a3-7000-a796-a9453099ae8c","doubts":[],"terms":{"invoiceStatuses":"automatic","timeZone":"UTC","holidays":[],"paysUnseen":false}}}', 300.00, 'EUR'),
	('01a2d7bb-20a8-7000-a2c3-f469af06a63e', '2027-01-02 18:48:14.877+00', NULL, NULL, 2, 1, 2, 0, 11, false, false, 'purchase-order', 'PO-1001', '', 'CLOSED', '\x7f66d6fa9bc4634fee4c5d1756b25cb617a58ce8ea797d4b0d5d6a9212181ac8', '{"state":"CLOSED","since":1798915694877,"test":false,"fired":{},"escalations":[],"data":{"entries":[{"kind":"order","at":1798915694680,"document":"01a2d7bb-209a-7000-b821-3bfb30e2476e","deliveryDate":"2026-12-09","shipTo":"DC04","lines":[{"number":"1","items":["AW-2210","012345022104"],"itemTypes":"*VN*UP","quantity":"48","unit":"EA","price":"12.50","amount":"600.00","description":"Enamel stock pot, 6 quart"},{"number":"2","items":["AW-0415","012345004155"],"itemTypes":"*VN*UP","quantity":"120","unit":"EA","price":"3.75","amount":"450.00","description":"Beech cooking spoon"},{"number":"3","items":["AW-3302","012345033025"],"itemTypes":"*VN*UP","quantity":"24","unit":"EA","price":"18.25","amount":"438.00","description":"Cast iron skillet, 10 inch"}],"standard":"x12","type":"850","number":"PO-1001","digest":"ec31a5f6d593a15da59b5c8e","stamp":"2026-12-01 2026-12-01T09:15","currency":"USD"},{"kind":"response","at":1798915694815,"document":"01a2d7bb-20e4-7000-bfa9-0940f0620a97","lines":[{"number":"1","orderLine":"1","items":["AW-2210","012345022104"],"itemTypes":"*VN*UP","quantity":"48","unit":"EA","price":"12.50","amount":"600.00","action":"accept","deliveryDate":"2026-12-09"},{"number":"2","orderLine":"2","items":["AW-0415","012345004155"],"itemTypes":"*VN*UP","quantity":"120","unit":"EA","price":"3.75","amount":"450.00","action":"accept","deliveryDate":"2026-12-09"},{"number":"3","orderLine":"3","items":["AW-3302","012345033025"],"itemTypes":"*VN*UP","quantity":"24","unit":"EA","price":"18.25","amount":"438.00","action":"accept","deliveryDate":"2026-12-09"}],"standard":"x12","type":"855","number":"PO-1001","digest":"344c1cb702577da05b886277","stamp":"2026-12-02 2026-12-02T11:05","currency":"USD","answer":"accepted"},{"kind":"shipment","at":1798915694831,"document":"01a2d7bb-20f4-7000-a327-ff1b468fa3ff","lines":[{"number":"1","items":["AW-2210","012345022104"],"itemTypes":"*VN*UP","quantity":"48","unit":"EA"},{"number":"2","items":["AW-0415","012345004155"],"itemTypes":"*VN*UP","quantity":"120","unit":"EA"},{"number":"3","items":["AW-3302","012345033025"],"itemTypes":"*VN*UP","quantity":"24","unit":"EA"}],"standard":"x12","type":"856","number":"SHP-30457","digest":"cb7b6876842bfc75751022e0","stamp":"2026-12-07 2026-12-07T16:40"},{"kind":"invoice","at":1798915694846,"document":"01a2d7bb-2106-7000-a299-bc37afd3d13f","tracked":true,"lines":[{"number":"1","items":["AW-2210","012345022104"],"itemTypes":"*VN*UP","quantity":"48","unit":"EA","price":"12.50","amount":"600.00"},{"number":"2","items":["AW-0415","012345004155"],"itemTypes":"*VN*UP","quantity":"120","unit":"EA","price":"3.75","amount":"450.00"},{"number":"3","items":["AW-3302","012345033025"],"itemTypes":"*VN*UP","quantity":"24","unit":"EA","price":"18.25","amount":"438.00"}],"amount":"1488.00","standard":"x12","type":"810","number":"INV-1234","digest":"92eb731152e37667c3260b80","stamp":"2026-12-08 2026-12-08T08:10","currency":"USD","nature":"invoice","dueDate":"2027-01-07"},{"kind":"payment","at":1798915694877,"document":"01a2d7bb-2121-7000-a40c-8cec333ec1e6","part":0,"invoice":"INV-1234","paid":"1488.00","standard":"x12","type":"820","number":"PAY-90311","digest":"71204e6b9c3be39cfc624c20","stamp":"2026-12-22 2026-12-22T14:00","currency":"USD"}],"verdicts":[{"level":"syntax","verdict":"accepted","of":"01a2d7bb-209a-7000-b821-3bfb30e2476e","name":"850 PO-1001"}]},"assignee":"clerk"}', 1488.00, 'USD'),
	('01a2d7bb-226a-7000-b530-9ff0985342f1', '2027-01-02 18:48:15.237+00', '2027-01-12 18:48:15.237+00', NULL, 4, 7, 8, 0, 5, false, true, 'ctc-invoice', 'FA-2026-0413', '', 'DISPUTED', '\x018843bc92a08b0a5b68ccc78f98567cff49195c943f48a66228472eb8d990c8', '{"state":"DISPUTED","since":1798915695237,"test":false,"fired":{"escalate unresolved 1":1799779695237},"escalations":[{"reason":"disputed","level":1,"audience":"operator","detail":"Le prix convenu est de 125,00 € l’unité (PU_ERR)","source":"action","at":1798915695243,"open":true},{"reason":"unresolved","level":1,"audience":"ticket","timer":"escalate unresolved 1","detail":"Le prix convenu est de 125,00 € l’unité (PU_ERR)","source":"timer","at":1798915695839,"open":true}],"data":{"statuses":[{"code":"200","meaning":"deposited","stamp":"2026-12-01T10:00:00","reasons":[],"actions":[],"message":"CDV-200-20261201100000-1","at":1798915695214,"document":"01a2d7bb-2277-7000-8831-156aa7bd72f2"},{"code":"207","meaning":"disputed","stamp":"2026-12-07T14:20:00","reasons":[{"code":"PU_ERR","text":"Le prix convenu est de 125,00 € l’unité"}],"actions":[],"message":"CDV-207-20261207142000-47","at":1798915695237,"document":"01a2d7bb-2288-7000-9e27-6416811e5e14"}],"total":"648.00","dueDate":"2026-12-31","standard":"cii","digest":"7da0ca8a4ba74257875cbe01","nature":"invoice","date":"2026-12-01","currency":"EUR","mandate":"cdar","findings":[],"stamp":"2026-12-01 ","sent":true,"document":"01a2d7bb-2269-7000-abdb-0d8d56c4f87f","doubts":[],"terms":{"invoiceStatuses":"automatic","timeZone":"UTC","holidays":[],"paysUnseen":false}}}', 648.00, 'EUR'),
	('01a2d7bb-2205-7000-b3e2-d49d5fac5acf', '2027-01-02 18:48:15.852+00', NULL, NULL, 5, 3, 4, 0, 7, false, false, 'vmi', '2001000000104/2002000011015', '', 'UNREPORTED', '\xba0f608d8d288a2a150436d1b4042171e3b219b64ffcb40a5215fa3c67babf9f', '{"state":"UNREPORTED","since":1798915695852,"test":false,"fired":{"emit edi.vmi.late.no-report 1":1799092095852,"emit edi.vmi.late.no-report 2":1800125295852},"escalations":[],"data":{"orders":[{"number":"VMI000001","cycle":"01a2d7bb-2214-7000-a8bf-aba29709402e","day":"2027-01-02","ordered":"144","open":"0","shipped":"144","shippedOn":"2026-12-09"}],"location":"2001000000104","items":["2002000011015"],"itemTypes":":EN","description":"Lavender honey, 500 g","standard":"edifact","heard":{"at":1798915695103,"day":"2026-12-07","stamp":"2026-12-07 2026-12-07T06:00","document":"01a2d7bb-2203-7000-8440-c080b977a737"},"stated":{"minimum":"60","maximum":"200","pack":"12"},"count":{"day":"2026-12-07","stamp":"2026-12-07 2026-12-07T06:00","quantities":{"onHand":"54"}},"sizes":["144"],"replenished":true,"late":{"reason":"no-report"}}}', NULL, NULL),
	('01a2d7bb-2208-7001-9a13-9a320c963496', '2027-01-02 18:48:15.852+00', NULL, NULL, 5, 3, 4, 0, 4, false, true, 'vmi', '2001000000104/2002000011039', '', 'UNREPORTED', '\xa7c51d7ac53b49f33486dce4153e9420883c5673166d018c1621a5e920e09558', '{"state":"UNREPORTED","since":1798915695852,"test":false,"fired":{"emit edi.vmi.late.no-report 1":1799092095852,"emit edi.vmi.late.no-report 2":1800125295852},"escalations":[{"reason":"no-report","detail":"No stock report has come since that of 2026-12-07. This stands for all the partner''s positions last reported on that day","level":1,"audience":"operator","source":"concern","at":1798915695853,"open":true}],"data":{"orders":[],"location":"2001000000104","items":["2002000011039"],"itemTypes":":EN","description":"Olive oil, 75 cl","standard":"edifact","heard":{"at":1798915695103,"day":"2026-12-07","stamp":"2026-12-07 2026-12-07T06:00","document":"01a2d7bb-2203-7000-8440-c080b977a737"},"stated":{"minimum":"24","maximum":"96","pack":"6"},"count":{"day":"2026-12-07","stamp":"2026-12-07 2026-12-07T06:00","quantities":{"onHand":"80"}},"late":{"reason":"no-report","speaks":true}}}', NULL, NULL),
	('01a2d7bb-2208-7000-813c-0865810378c9', '2027-01-02 18:48:15.852+00', NULL, NULL, 5, 3, 4, 0, 7, false, false, 'vmi', '2001000000104/2002000011022', '', 'UNREPORTED', '\x78f4509121a9aa8b874cc1fbea02a578f0594c5681ecad3020b0278fa7a07c3a', '{"state":"UNREPORTED","since":1798915695852,"test":false,"fired":{"emit edi.vmi.late.no-report 1":1799092095852,"emit edi.vmi.late.no-report 2":1800125295852},"escalations":[],"data":{"orders":[{"number":"VMI000001","cycle":"01a2d7bb-2214-7000-a8bf-aba29709402e","day":"2027-01-02","ordered":"96","open":"0","shipped":"96","shippedOn":"2026-12-09"}],"location":"2001000000104","items":["2002000011022"],"itemTypes":":EN","description":"Fig jam, 370 g","standard":"edifact","heard":{"at":1798915695103,"day":"2026-12-07","stamp":"2026-12-07 2026-12-07T06:00","document":"01a2d7bb-2203-7000-8440-c080b977a737"},"stated":{"minimum":"30","maximum":"120","pack":"6"},"count":{"day":"2026-12-07","stamp":"2026-12-07 2026-12-07T06:00","quantities":{"onHand":"22"}},"sizes":["96"],"replenished":true,"late":{"reason":"no-report"}}}', NULL, NULL),
	('01a2d7bb-2232-7000-9350-d2bc7084cc29', '2027-01-02 18:48:15.852+00', NULL, NULL, 5, 1, 2, 0, 4, false, true, 'vmi', 'DC04/AW-2210', '', 'UNREPORTED', '\x2a8a27dc3ec73ab29192dc49ed45c8220efe50f3b6b63afcb1a501a12b693431', '{"state":"UNREPORTED","since":1798915695852,"test":false,"fired":{"emit edi.vmi.late.no-report 1":1799092095852,"emit edi.vmi.late.no-report 2":1800125295852},"escalations":[{"reason":"no-report","detail":"No stock report has come since that of 2026-12-13. This stands for all the partner''s positions last reported on that day","level":1,"audience":"operator","source":"concern","at":1798915695853,"open":true}],"data":{"orders":[],"demand":{"used":"31","days":7,"to":"2026-12-13"},"location":"DC04","items":["AW-2210","012345022104"],"itemTypes":"*VN*UP","unit":"EA","standard":"x12","heard":{"at":1798915695147,"day":"2026-12-13","stamp":"2026-12-13 2026-12-14T06:00","document":"01a2d7bb-2230-7000-bced-5d17ace5db83"},"stated":{},"count":{"day":"2026-12-13","stamp":"2026-12-13 2026-12-14T06:00","quantities":{"available":"18","sold":"31"}},"late":{"reason":"no-report","speaks":true}}}', NULL, NULL),
	('01a2d7bb-2233-7000-91c8-47771cc777e8', '2027-01-02 18:48:15.852+00', NULL, NULL, 5, 1, 2, 0, 4, false, false, 'vmi', 'DC04/AW-0415', '', 'UNREPORTED', '\xede6b465e2ad8cf65cb9ff0a231552128ffffb1d3dd5fd75f4fd5914200ee4d5', '{"state":"UNREPORTED","since":1798915695852,"test":false,"fired":{"emit edi.vmi.late.no-report 1":1799092095852,"emit edi.vmi.late.no-report 2":1800125295852},"escalations":[],"data":{"orders":[],"demand":{"used":"44","days":7,"to":"2026-12-13"},"location":"DC04","items":["AW-0415","012345004155"],"itemTypes":"*VN*UP","unit":"EA","standard":"x12","heard":{"at":1798915695147,"day":"2026-12-13","stamp":"2026-12-13 2026-12-14T06:00","document":"01a2d7bb-2230-7000-bced-5d17ace5db83"},"stated":{},"count":{"day":"2026-12-13","stamp":"2026-12-13 2026-12-14T06:00","quantities":{"available":"260","sold":"44"}},"late":{"reason":"no-report"}}}', NULL, NULL);


INSERT INTO public.definition VALUES
	(1, 'inbound-invoice', 1, '# Steps are strict: one that skips ahead is rejected, and the attempt is recorded.
# The installation takes each step for an invoice that came as a document, unless the settings leave it to a service.
channel: invoice

states:
  - Received
  - SyntacticallyValid
  - SemanticallyValid
  - BusinessValid
  - Enriched
  - Routed
  - AckedByERP
  - Processed
  - Abandoned # rejected for good, cancelled or replaced
  - Archived

errors:
  - SyntacticallyInvalid: { awaits: resolution }
  - SemanticallyInvalid: { awaits: resolution }
  - BusinessRejected: { awaits: resolution }
  - EnrichmentFailed: { awaits: resolution }
  - RoutingFailed: { awaits: resolution }
  - ErpRejected: { awaits: resolution }

opens: [receive]

facts:
  [
    receive,
    match result,
    payment,
    withdrawn,
    answered,
    receive status,
    published,
    look up again,
    conflicting document,
    dismiss document,
  ]

internal:
  - match result
  - payment
  - withdrawn
  - answered
  - receive status
  - published
  - look up again
  - conflicting document
  - dismiss document
  - retry
  - accept
  - degrade
  - reject for good

aliases:
  syntactic failed: [syntactic error, syntactic reject]
  semantic failed: [semantic error, semantic reject]
  business failed: [business error, business reject]
  erp ack: [acked by ERP]

transitions:
  Received -> SyntacticallyValid: on syntactic ok
  SyntacticallyValid -> SemanticallyValid: on semantic ok
  SemanticallyValid -> BusinessValid: on business ok
  BusinessValid, EnrichmentFailed -> Enriched: on enriched
  Enriched, RoutingFailed -> Routed: on routed
  Routed -> AckedByERP: on erp ack
  AckedByERP -> Processed: [on processed, automatic if settled]
  Processed, Abandoned -> Archived: on archived

  Received -> SyntacticallyInvalid: on syntactic failed do escalate(syntax), emit(edi.dead-letter.technical)
  SyntacticallyValid -> SemanticallyInvalid: on semantic failed do escalate(semantics), emit(edi.dead-letter.semantic), answer()
  SemanticallyValid -> BusinessRejected: on business failed do escalate(business), answer()
  BusinessValid -> EnrichmentFailed: on enrichment failed do escalate(enrichment)
  Enriched -> RoutingFailed: on routing failed do escalate(routing)
  Routed, AckedByERP -> ErpRejected: on erp reject do escalate(erp)

  # An ERP may acknowledge an invoice before we have heard that it was delivered.
  Enriched, RoutingFailed -> AckedByERP: on erp ack if published

  # The ways out of the error states.
  SyntacticallyInvalid -> Received: on retry
  SemanticallyInvalid -> SyntacticallyValid: on retry
  BusinessRejected -> SemanticallyValid: [on retry, automatic if put-right]
  EnrichmentFailed -> BusinessValid: on retry
  RoutingFailed, ErpRejected -> Enriched: on retry
  SyntacticallyInvalid -> SyntacticallyValid: on accept
  SemanticallyInvalid -> SemanticallyValid: on accept
  SemanticallyValid, BusinessRejected -> BusinessValid: on accept
  EnrichmentFailed -> Enriched: on degrade
  (any) -> Received: on receive if corrected
  (any) -> Abandoned: [on reject for good unless booked, on withdrawn unless booked]

timers:
  - Received timeout 24h -> escalate(no-acknowledgment)
  - SyntacticallyValid timeout 4h -> escalate(not-validated)
  - SemanticallyValid timeout 14d -> escalate(no-match)
  - BusinessValid timeout 4h -> escalate(not-enriched)
  - Enriched timeout 1h -> escalate(not-routed)
  - Routed timeout 4h if erp-connected -> escalate(no-erp-ack)
  - AckedByERP timeout payment-due or 60d -> escalate(not-processed)
  - Processed timeout 24h if live -> escalate(not-archived)
  - Abandoned timeout 24h if live -> escalate(not-archived)

  - SyntacticallyInvalid timeout 2d -> ticket(unresolved)
  - SemanticallyInvalid timeout 2d -> ticket(unresolved)
  - BusinessRejected timeout 5d -> ticket(unresolved)
  - EnrichmentFailed timeout 2d -> ticket(unresolved)
  - EnrichmentFailed timeout 15m -> enrich()
  - EnrichmentFailed timeout 4h -> enrich()
  - EnrichmentFailed timeout 1d -> enrich()
  - RoutingFailed timeout 4h -> ticket(unresolved)
  - ErpRejected timeout 2d -> ticket(unresolved)
', '2027-01-02 18:48:14.592+00', false, NULL),
	(2, 'purchase-order', 1, '# Documents are facts: each enters the order''s ledger whenever it arrives, and the guards read the ledger.
# A state names the last stage that is complete, so its timer chases exactly what is missing.
channel: po

states:
  - INITIATED: { awaits: send 850 }
  - SENT: { awaits: receive 855 }
  - CONFIRMED: { awaits: receive 856 }
  - SHIPPED: { awaits: receive 810 }
  - INVOICED: { awaits: send 820 }
  - PAID
  - CLOSED: { final: true }
  - CANCELLING
  - CANCELLED

errors:
  - REJECTED: { final: true }

opens: [send 850]

facts:
  - create
  - send 850
  - send 860
  - receive 997
  - receive 824
  - receive 855
  - receive 865
  - receive 856
  - send 861
  - send 180
  - receive 810
  - receive 812
  - send 820
  - cancel command
  - conflicting document
  - dismiss document
  - set terms
  - void invoice
  - invoice collected
  - waive step
  - close short
  - document sent
  - forgo resend
  - link origin

internal:
  [
    conflicting document,
    dismiss document,
    set terms,
    void invoice,
    invoice collected,
    waive step,
    close short,
    document sent,
    forgo resend,
    link origin,
  ]

aliases:
  send 850: [send ORDERS, send OrderRequest, send_purchase_order]
  send 860: [send ORDCHG]
  receive 997: [receive CONTRL, receive 999]
  receive 824: [receive APERAK]
  receive 855: [receive ORDRSP, receive ConfirmationRequest]
  receive 856: [receive DESADV, receive ShipNoticeRequest]
  send 861: [send RECADV]
  send 180: [send RETANN]
  receive 810: [receive INVOIC, receive InvoiceDetailRequest]
  send 820: [send REMADV]

transitions:
  INITIATED -> SENT: automatic if sent
  SENT, CONFIRMED -> REJECTED: automatic if refused
  SENT, REJECTED -> CONFIRMED: automatic if confirmed
  CONFIRMED -> SHIPPED: automatic if shipped
  SHIPPED -> INVOICED: automatic if rightly-invoiced
  INVOICED -> CLOSED: automatic if written-off
  INVOICED -> PAID: automatic if paid
  PAID -> CLOSED: automatic
  (any) -> CANCELLED: on cancel command

  # A revised ledger reopens the first stage that is no longer complete.
  REJECTED -> SENT: automatic unless refused
  CONFIRMED, SHIPPED, INVOICED, CLOSED -> SENT: automatic unless confirmed
  SHIPPED, INVOICED, CLOSED -> CONFIRMED: automatic unless shipped
  INVOICED, CLOSED -> SHIPPED: automatic unless invoiced
  CLOSED -> INVOICED: automatic unless paid

compensation:
  during: CANCELLING

# A named date comes from the document, or else from the partner''s profile. Without one, the duration counts.
timers:
  - INITIATED timeout 7d -> escalate(not-sent)

  - SENT timeout resend-due or 1h if resending -> resend()
  - SENT timeout confirmation-due or 7d - 1d if supplying -> escalate(855-due)
  - SENT timeout confirmation-due or 7d -> remind(no-855)
  - SENT timeout confirmation-due or 7d + 7d -> escalate(no-855)
  - SENT timeout confirmation-due or 7d + 23d -> ticket(no-855)
  - SENT timeout confirmation-due or 7d + 23d if cancel-unconfirmed -> cancel()

  - CONFIRMED timeout shipment-due or 30d - 1d if supplying -> escalate(shipment-due)
  - CONFIRMED timeout shipment-due or 30d -> remind(no-shipment)
  - CONFIRMED timeout shipment-due or 30d + 7d -> escalate(no-shipment)
  - CONFIRMED timeout shipment-due or 30d + 23d -> ticket(no-shipment)
  - CONFIRMED timeout shipment-due or 30d + 23d if cancel-unshipped -> cancel()

  - SHIPPED timeout invoice-due or 30d - 1d if supplying -> escalate(invoice-due)
  - SHIPPED timeout invoice-due or 30d -> remind(no-invoice)
  - SHIPPED timeout invoice-due or 30d + 7d -> escalate(no-invoice)
  - SHIPPED timeout invoice-due or 30d + 23d -> ticket(no-invoice)

  - INVOICED timeout payment-due or 30d -> remind(unpaid)
  - INVOICED timeout payment-due or 30d + 7d -> escalate(unpaid)
  - INVOICED timeout payment-due or 30d + 23d -> ticket(unpaid)

  - (any) timeout acknowledgment-due or 24h if unacknowledged -> escalate(unacknowledged)
  - CANCELLING timeout 14d -> escalate(step-late)
  - CANCELLING timeout 14d + 16d -> ticket(step-late)

channels:
  no-855: edi.escalation.po.unconfirmed
  no-shipment: edi.escalation.po.unshipped
  no-invoice: edi.escalation.po.uninvoiced
  unpaid: edi.escalation.po.unpaid
', '2027-01-02 18:48:14.592+00', false, NULL),
	(3, 'punchout', 1, '# One visit to a supplier''s shop. Every message is a fact, since any of them may be missed or come late.
states:
  - REQUESTED: { awaits: setup response }
  - SHOPPING: { awaits: cart }
  - CART_RETURNED: { awaits: order }
  - EDITING: { awaits: cart }
  - TIMED_OUT
  - CONVERTED: { final: true }
  - ABANDONED: { final: true, cancelled: true }
  - EXPIRED: { final: true, cancelled: true }
  - CANCELLED

errors:
  - SETUP_FAILED: { awaits: setup request }

opens: [setup request, cart]

facts: [setup request, setup response, shopping, cart, order, order linked, document news]

internal: [order linked, document news]

aliases:
  setup request: [PunchOutSetupRequest, send PunchOutSetupRequest, receive PunchOutSetupRequest]
  setup response: [PunchOutSetupResponse, send PunchOutSetupResponse, receive PunchOutSetupResponse]
  cart: [PunchOutOrderMessage, send PunchOutOrderMessage, receive PunchOutOrderMessage]
  order: [OrderRequest, send OrderRequest, receive OrderRequest]

transitions:
  REQUESTED, SHOPPING, SETUP_FAILED, EDITING, CART_RETURNED, ABANDONED, EXPIRED -> CONVERTED: automatic if ordered
  REQUESTED, SHOPPING, SETUP_FAILED, ABANDONED -> CART_RETURNED: automatic if filled
  REQUESTED, SHOPPING, SETUP_FAILED, EDITING, CART_RETURNED -> ABANDONED: automatic if emptied do emit(edi.command.clean-up-visit)
  REQUESTED -> SETUP_FAILED: automatic if refused do escalate(setup-failed)
  REQUESTED, SETUP_FAILED -> SHOPPING: automatic if admitted
  SETUP_FAILED -> REQUESTED: automatic unless refused

  # A sign of life starts the visit''s time again.
  SHOPPING -> SHOPPING: [on shopping, on setup request]
  EDITING -> EDITING: on shopping

  CART_RETURNED, EXPIRED -> EDITING: on setup request if editing
  EDITING -> CART_RETURNED: automatic unless editing
  EXPIRED -> CART_RETURNED: on cart if filled

  # An edit that is abandoned leaves the cart as it was.
  TIMED_OUT -> CART_RETURNED: automatic if filled do emit(edi.command.clean-up-visit)
  TIMED_OUT -> ABANDONED: automatic do emit(edi.command.clean-up-visit)
  (any) -> CANCELLED: on cancel do emit(edi.command.clean-up-visit)

timers:
  - REQUESTED timeout 2h -> TIMED_OUT
  - SHOPPING timeout 2h -> TIMED_OUT
  - EDITING timeout 2h -> TIMED_OUT
  - SETUP_FAILED timeout 3d -> TIMED_OUT
  - CART_RETURNED timeout 14d -> escalate(no-order)
  - CART_RETURNED timeout 30d -> emit(edi.command.clean-up-visit)
  - CART_RETURNED timeout 30d -> EXPIRED
', '2027-01-02 18:48:14.593+00', false, NULL),
	(4, 'ctc-invoice', 1, '# Statuses are facts: each is kept whenever it arrives, and the guards read all of them together.
# Any of them may be skipped, so a state names the furthest stage reached, and only what must come is chased.
channel: ctc

states:
  - ISSUED: { awaits: send invoice }
  - SENT: { awaits: receive status }
  - ACKNOWLEDGED: { awaits: payment }
  - ACCEPTED: { awaits: payment }
  - PARTLY_PAID: { awaits: payment }
  - PAYMENT_SENT: { awaits: payment }
  - PAID: { final: true }
  - NOTHING_DUE: { final: true } # a credit note, or an invoice that was paid in advance
  - NO_MANDATE: { final: true } # no status is to come
  - WRITTEN_OFF: { final: true }
  - CREDITED: { final: true }
  - CANCELLED: { final: true } # or replaced by a corrected invoice

errors:
  - INVALID: { awaits: correction }
  - REJECTED: { awaits: correction } # by a platform
  - REFUSED: { awaits: correction } # by the buyer
  - DISPUTED: { awaits: answer }
  - SUSPENDED: { awaits: answer }
  - PARTLY_ACCEPTED: { awaits: answer }

opens: [send invoice]

facts:
  - create
  - send invoice
  - receive status
  - payment
  - credit
  - answer
  - write off
  - cancel
  - amend
  - remittance
  - answered
  - set terms
  - link order
  - conflicting document
  - dismiss document

internal: [amend, remittance, answered, set terms, link order, conflicting document, dismiss document]

transitions:
  ISSUED -> SENT: automatic if sent
  SENT -> ACKNOWLEDGED: automatic if acknowledged
  ACKNOWLEDGED -> ACCEPTED: automatic if accepted
  ACCEPTED -> PARTLY_PAID: automatic if partly-paid
  ACCEPTED, PARTLY_PAID -> PAYMENT_SENT: automatic if payment-sent
  ACCEPTED, PARTLY_PAID, PAYMENT_SENT -> PAID: automatic if paid
  ACKNOWLEDGED, ACCEPTED -> NOTHING_DUE: automatic if nothing-due
  SENT -> NO_MANDATE: automatic if no-mandate

  # At most one of these holds at a time.
  (any) -> INVALID: automatic if invalid do escalate(invalid)
  (any) -> REJECTED: automatic if rejected do escalate(rejected)
  (any) -> REFUSED: automatic if refused do escalate(refused)
  (any) -> DISPUTED: automatic if disputed do escalate(disputed)
  (any) -> SUSPENDED: automatic if suspended do escalate(suspended)
  (any) -> PARTLY_ACCEPTED: automatic if partly-accepted do escalate(partly-accepted)
  (any) -> WRITTEN_OFF: automatic if written-off
  (any) -> CREDITED: automatic if credited
  (any) -> CANCELLED: automatic if cancelled

  # Once none does, it goes on from where it stood.
  INVALID, REJECTED, REFUSED -> SENT: automatic if on-course
  DISPUTED, SUSPENDED, PARTLY_ACCEPTED -> ACKNOWLEDGED: automatic if on-course

  # A late fact reopens what it undoes.
  ACKNOWLEDGED -> SENT: automatic unless acknowledged
  ACCEPTED -> ACKNOWLEDGED: automatic unless accepted
  PARTLY_PAID -> ACCEPTED: automatic unless partly-paid
  PAYMENT_SENT -> ACCEPTED: automatic unless payment-sent
  PAID -> ACCEPTED: automatic unless paid
  WRITTEN_OFF -> ACCEPTED: automatic unless written-off
  NOTHING_DUE -> ACKNOWLEDGED: automatic unless nothing-due
  NO_MANDATE -> SENT: automatic unless no-mandate
  CREDITED -> SENT: automatic unless credited
  CANCELLED -> SENT: automatic unless cancelled

# The buyer''s approval is optional, and so has no timer.
timers:
  - ISSUED timeout 24h -> escalate(not-sent)

  - SENT timeout 24h if tax-platform -> escalate(no-acknowledgment)
  - SENT timeout 24h + 2d if tax-platform -> ticket(no-acknowledgment)
  - SENT timeout response-due or 3d if peppol -> escalate(no-response)

  - ACKNOWLEDGED timeout payment-due or 30d if payment-reported -> escalate(unpaid)
  - ACKNOWLEDGED timeout payment-due or 30d + 30d if payment-reported -> ticket(unpaid)
  - ACCEPTED timeout payment-due or 30d if payment-reported -> escalate(unpaid)
  - ACCEPTED timeout payment-due or 30d + 30d if payment-reported -> ticket(unpaid)
  - PARTLY_PAID timeout payment-due or 30d -> escalate(unpaid)
  - PARTLY_PAID timeout payment-due or 30d + 30d -> ticket(unpaid)
  - PAYMENT_SENT timeout 10d if payment-reported -> escalate(not-collected)

  - INVALID timeout 2d -> ticket(unresolved)
  - REJECTED timeout 2d -> ticket(unresolved)
  - REFUSED timeout 5d -> ticket(unresolved)
  - DISPUTED timeout 10d -> ticket(unresolved)
  - SUSPENDED timeout 5d -> ticket(unresolved)
  - PARTLY_ACCEPTED timeout 10d -> ticket(unresolved)
', '2027-01-02 18:48:14.593+00', false, NULL),
	(5, 'vmi', 1, '# One cycle for each location and item, for as long as it is reported. Reports and news of orders are facts, and the
# state says what the position needs now. The installation writes the order in the commit that finds the position LOW.
states:
  - WATCHED: { awaits: receive INVRPT } # no count or no reorder point is known yet
  - STOCKED: { awaits: receive INVRPT }
  - LOW: { awaits: order written }
  - AWAITING_APPROVAL: { awaits: approval }
  - ORDERED: { awaits: despatch advice }
  - SHIPPED: { awaits: receive INVRPT }
  - UNREPORTED: { awaits: receive INVRPT }
  - RETIRED: { final: true }

opens: [receive INVRPT]

facts: [receive INVRPT, set thresholds, order written, order progress, overdue]

internal: [set thresholds, order written, order progress, overdue]

aliases:
  receive INVRPT: [receive 852, receive 846, report]

transitions:
  WATCHED, STOCKED, LOW, ORDERED, SHIPPED -> UNREPORTED: automatic if unreported
  WATCHED, LOW, AWAITING_APPROVAL, ORDERED, SHIPPED, UNREPORTED -> STOCKED: automatic if stocked
  WATCHED, STOCKED -> LOW: automatic if low
  LOW -> AWAITING_APPROVAL: automatic if doubtful
  WATCHED, STOCKED, LOW, SHIPPED, UNREPORTED -> ORDERED: automatic if ordered
  WATCHED, STOCKED, LOW, ORDERED, UNREPORTED -> SHIPPED: automatic if shipped
  STOCKED, LOW, SHIPPED, UNREPORTED -> WATCHED: automatic if watched

  # Any other change goes by way of LOW.
  AWAITING_APPROVAL -> LOW: automatic unless doubtful
  ORDERED -> LOW: automatic unless ordered
  SHIPPED -> LOW: automatic unless shipped
  UNREPORTED -> LOW: automatic unless unreported

  (any) -> RETIRED: on cancel
  RETIRED -> WATCHED: on resume

# One late file concerns thousands of positions. So each only emits edi.vmi.late.REASON, and the installation opens the
# escalation REASON on one of those that are late for the same cause.
timers:
  - WATCHED timeout report-due or 8d -> emit(edi.vmi.late.no-report)
  - STOCKED timeout report-due or 8d -> emit(edi.vmi.late.no-report)
  - SHIPPED timeout report-due or 8d -> emit(edi.vmi.late.no-report)

  - LOW timeout 3d if live -> emit(edi.vmi.late.not-ordered)
  - LOW timeout report-due or 8d + 1h -> emit(edi.vmi.late.no-report)

  - ORDERED timeout delivery-due or 30d -> emit(edi.vmi.late.no-shipment)
  - ORDERED timeout report-due or 8d + 1h -> emit(edi.vmi.late.no-report)

  # The position that bore the escalation may have been reported meanwhile, and the others not.
  - UNREPORTED timeout 2d + 1h -> emit(edi.vmi.late.no-report)
  - UNREPORTED timeout 14d -> emit(edi.vmi.late.no-report)

  - AWAITING_APPROVAL timeout 2d -> ticket(unapproved)
', '2027-01-02 18:48:14.594+00', false, NULL);


INSERT INTO public.document VALUES
	('01a2d7bb-20ca-7000-87b1-ed6ffea9aecc', '01a2d7bb-20c8-7000-bbd9-65d9dd7ddbd2', 0, '2027-01-02 18:48:14.789+00', false, true, false, 'x12', '997', 'receipt', NULL, 'ALDERWORKS', 'HARBORHOME', 'ALDERWORKS>HARBORHOME', 'FA', '7201', '7201', '050cc114-1fe2-e3ca-0725-6d4266d4451b', '35b9db8a1760b5364d3f647cfc9229a72b4735c560828441d4d24c648a782b70', true, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"receipt","standard":"x12","type":"997","interchange":{"sender":{"id":"ALDERWORKS","qualifier":"ZZ"},"receiver":{"id":"HARBORHOME","qualifier":"ZZ"},"control":"000007201","preparedAt":"2026-12-01T09:32","version":"00401","delimiters":{"element":"*","component":">","segment":"~"}},"group":{"code":"FA","sender":"ALDERWORKS","receiver":"HARBORHOME","control":"7201","preparedAt":"2026-12-01T09:32","version":"004010"},"control":"0001","version":"004010","test":false,"purpose":"original","orders":[],"lines":[],"digest":"35b9db8a1760b5364d3f647cfc9229a72b4735c560828441d4d24c648a782b70","problems":[],"receipts":[{"groupCode":"PO","groupControl":"4101","verdict":"accepted","reasons":[],"messages":[{"type":"850","control":"0001","verdict":"accepted","reasons":[]}]}]}', NULL, NULL),
	('01a2d7bb-209a-7000-b821-3bfb30e2476e', '01a2d7bb-2091-7000-a3fc-e0456d2df0ed', 0, '2027-01-02 18:48:14.68+00', false, false, false, 'x12', '850', 'order', 'PO-1001', 'HARBORHOME', 'ALDERWORKS', 'HARBORHOME>ALDERWORKS', 'PO', '4101', '4101', '9c5d2cba-601a-cc1e-95c8-2915c7ad2ec1', 'ec31a5f6d593a15da59b5c8e0153b0dc01ed7d162e5aafe3cdfaa755bfd7f762', false, 'applied', NULL, NULL, '[{"level":"syntax","verdict":"accepted","document":"01a2d7bb-20ca-7000-87b1-ed6ffea9aecc"}]', '01a2d7bb-20ca-7000-87b1-ed6ffea9aecc', 'accepted', NULL, '{"kind":"order","standard":"x12","type":"850","interchange":{"sender":{"id":"HARBORHOME","qualifier":"ZZ"},"receiver":{"id":"ALDERWORKS","qualifier":"ZZ"},"control":"000004101","preparedAt":"2026-12-01T09:15","version":"00401","delimiters":{"element":"*","component":">","segment":"~"}},"group":{"code":"PO","sender":"HARBORHOME","receiver":"ALDERWORKS","control":"4101","preparedAt":"2026-12-01T09:15","version":"004010"},"control":"0001","version":"004010","test":false,"number":"PO-1001","date":"2026-12-01","purpose":"original","buyer":{"name":"Harbor Home Stores","identifiers":["HARBORHOME"]},"supplier":{"name":"Alder Works Kitchenware","identifiers":["ALDERWORKS"]},"currency":"USD","orders":[{"number":"PO-1001"}],"lines":[{"number":"1","items":["AW-2210","012345022104"],"itemTypes":"*VN*UP","description":"Enamel stock pot, 6 quart","quantity":"48","unit":"EA","price":"12.50","amount":"600.00"},{"number":"2","items":["AW-0415","012345004155"],"itemTypes":"*VN*UP","description":"Beech cooking spoon","quantity":"120","unit":"EA","price":"3.75","amount":"450.00"},{"number":"3","items":["AW-3302","012345033025"],"itemTypes":"*VN*UP","description":"Cast iron skillet, 10 inch","quantity":"24","unit":"EA","price":"18.25","amount":"438.00"}],"digest":"ec31a5f6d593a15da59b5c8e0153b0dc01ed7d162e5aafe3cdfaa755bfd7f762","problems":[],"deliveryDate":"2026-12-09","shipTo":"DC04"}', NULL, NULL),
	('01a2d7bb-20e4-7000-bfa9-0940f0620a97', '01a2d7bb-20e2-7000-97d4-6830e599e9cc', 0, '2027-01-02 18:48:14.815+00', false, true, false, 'x12', '855', 'order-response', 'PO-1001', 'ALDERWORKS', 'HARBORHOME', 'ALDERWORKS>HARBORHOME', 'PR', '7202', '7202', 'ed3d66a0-a7e1-b146-4c78-e6c51f27c174', '344c1cb702577da05b8862778a00be94ac0dbf5a9e49654d8d9858eec9c10a9f', true, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"order-response","standard":"x12","type":"855","interchange":{"sender":{"id":"ALDERWORKS","qualifier":"ZZ"},"receiver":{"id":"HARBORHOME","qualifier":"ZZ"},"control":"000007202","preparedAt":"2026-12-02T11:05","version":"00401","delimiters":{"element":"*","component":">","segment":"~"}},"group":{"code":"PR","sender":"ALDERWORKS","receiver":"HARBORHOME","control":"7202","preparedAt":"2026-12-02T11:05","version":"004010"},"control":"0001","version":"004010","test":false,"number":"PO-1001","date":"2026-12-02","purpose":"original","buyer":{"name":"Harbor Home Stores","identifiers":["HARBORHOME"]},"supplier":{"name":"Alder Works Kitchenware","identifiers":["ALDERWORKS"]},"currency":"USD","orders":[{"number":"PO-1001"}],"lines":[{"number":"1","orderLine":"1","items":["AW-2210","012345022104"],"itemTypes":"*VN*UP","quantity":"48","unit":"EA","price":"12.50","amount":"600.00","action":"accept","deliveryDate":"2026-12-09"},{"number":"2","orderLine":"2","items":["AW-0415","012345004155"],"itemTypes":"*VN*UP","quantity":"120","unit":"EA","price":"3.75","amount":"450.00","action":"accept","deliveryDate":"2026-12-09"},{"number":"3","orderLine":"3","items":["AW-3302","012345033025"],"itemTypes":"*VN*UP","quantity":"24","unit":"EA","price":"18.25","amount":"438.00","action":"accept","deliveryDate":"2026-12-09"}],"digest":"344c1cb702577da05b8862778a00be94ac0dbf5a9e49654d8d9858eec9c10a9f","problems":[],"answer":"accepted"}', NULL, NULL),
	('01a2d7bb-20f4-7000-a327-ff1b468fa3ff', '01a2d7bb-20f2-7000-a7e5-0c633156b8c5', 0, '2027-01-02 18:48:14.831+00', false, true, false, 'x12', '856', 'shipment', 'SHP-30457', 'ALDERWORKS', 'HARBORHOME', 'ALDERWORKS>HARBORHOME', 'SH', '7203', '7203', '1aa58e64-ca5a-9174-fe26-1c5fd8d0fa9a', 'cb7b6876842bfc75751022e0ca2c86456aa30013bd68b32a47496313fd01f564', false, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"shipment","standard":"x12","type":"856","interchange":{"sender":{"id":"ALDERWORKS","qualifier":"ZZ"},"receiver":{"id":"HARBORHOME","qualifier":"ZZ"},"control":"000007203","preparedAt":"2026-12-07T16:40","version":"00401","delimiters":{"element":"*","component":">","segment":"~"}},"group":{"code":"SH","sender":"ALDERWORKS","receiver":"HARBORHOME","control":"7203","preparedAt":"2026-12-07T16:40","version":"004010"},"control":"0001","version":"004010","test":false,"number":"SHP-30457","date":"2026-12-07","purpose":"original","buyer":{"name":"Harbor Home Stores","identifiers":["HARBORHOME"]},"supplier":{"name":"Alder Works Kitchenware","identifiers":["ALDERWORKS"]},"orders":[{"number":"PO-1001"}],"lines":[{"number":"1","order":{"number":"PO-1001"},"items":["AW-2210","012345022104"],"itemTypes":"*VN*UP","quantity":"48","unit":"EA"},{"number":"2","order":{"number":"PO-1001"},"items":["AW-0415","012345004155"],"itemTypes":"*VN*UP","quantity":"120","unit":"EA"},{"number":"3","order":{"number":"PO-1001"},"items":["AW-3302","012345033025"],"itemTypes":"*VN*UP","quantity":"24","unit":"EA"}],"digest":"cb7b6876842bfc75751022e0ca2c86456aa30013bd68b32a47496313fd01f564","problems":[]}', NULL, NULL),
	('01a2d7bb-2106-7000-a299-bc37afd3d13f', '01a2d7bb-2101-7000-8d34-709857416a76', 0, '2027-01-02 18:48:14.846+00', false, true, false, 'x12', '810', 'invoice', 'INV-1234', 'ALDERWORKS', 'HARBORHOME', 'ALDERWORKS>HARBORHOME', 'IN', '7204', '7204', '41b46f57-0282-400c-daa8-aafb5556638d', '92eb731152e37667c3260b80e029467c1c9d81cf6de94f12439cb356bd2d0190', false, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"invoice","standard":"x12","type":"810","interchange":{"sender":{"id":"ALDERWORKS","qualifier":"ZZ"},"receiver":{"id":"HARBORHOME","qualifier":"ZZ"},"control":"000007204","preparedAt":"2026-12-08T08:10","version":"00401","delimiters":{"element":"*","component":">","segment":"~"}},"group":{"code":"IN","sender":"ALDERWORKS","receiver":"HARBORHOME","control":"7204","preparedAt":"2026-12-08T08:10","version":"004010"},"control":"0001","version":"004010","test":false,"number":"INV-1234","date":"2026-12-08","purpose":"original","buyer":{"name":"Harbor Home Stores","identifiers":["HARBORHOME"]},"supplier":{"name":"Alder Works Kitchenware","identifiers":["ALDERWORKS"]},"currency":"USD","orders":[{"number":"PO-1001"}],"lines":[{"number":"1","items":["AW-2210","012345022104"],"itemTypes":"*VN*UP","description":"Enamel stock pot, 6 quart","quantity":"48","unit":"EA","price":"12.50","amount":"600.00"},{"number":"2","items":["AW-0415","012345004155"],"itemTypes":"*VN*UP","description":"Beech cooking spoon","quantity":"120","unit":"EA","price":"3.75","amount":"450.00"},{"number":"3","items":["AW-3302","012345033025"],"itemTypes":"*VN*UP","description":"Cast iron skillet, 10 inch","quantity":"24","unit":"EA","price":"18.25","amount":"438.00"}],"digest":"92eb731152e37667c3260b80e029467c1c9d81cf6de94f12439cb356bd2d0190","problems":[],"nature":"invoice","invoices":[],"shipments":["SHP-30457"],"dueDate":"2027-01-07","total":"1488.00","adjustments":[],"taxes":[],"amounts":{"gross":"1488.00"}}', NULL, NULL),
	('01a2d7bb-2121-7000-a40c-8cec333ec1e6', '01a2d7bb-2120-7000-9a5d-bf419c9822dd', 0, '2027-01-02 18:48:14.877+00', false, false, false, 'x12', '820', 'remittance', 'PAY-90311', 'HARBORHOME', 'ALDERWORKS', 'HARBORHOME>ALDERWORKS', 'RA', '4102', '4102', 'b86ffdaf-6f54-83ae-51e2-eedc9dfad47b', '71204e6b9c3be39cfc624c20b1ccedcb5a2999caa14afb66c029caaba35ca220', false, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"remittance","standard":"x12","type":"820","interchange":{"sender":{"id":"HARBORHOME","qualifier":"ZZ"},"receiver":{"id":"ALDERWORKS","qualifier":"ZZ"},"control":"000004102","preparedAt":"2026-12-22T14:00","version":"00401","delimiters":{"element":"*","component":">","segment":"~"}},"group":{"code":"RA","sender":"HARBORHOME","receiver":"ALDERWORKS","control":"4102","preparedAt":"2026-12-22T14:00","version":"004010"},"control":"0001","version":"004010","test":false,"number":"PAY-90311","date":"2026-12-22","purpose":"original","buyer":{"name":"Harbor Home Stores","identifiers":["HARBORHOME"]},"supplier":{"name":"Alder Works Kitchenware","identifiers":["ALDERWORKS"]},"currency":"USD","orders":[{"number":"PO-1001"}],"lines":[],"digest":"71204e6b9c3be39cfc624c20b1ccedcb5a2999caa14afb66c029caaba35ca220","problems":[],"total":"1488.00","settlements":[{"invoice":"INV-1234","order":{"number":"PO-1001"},"paid":"1488.00","deductions":[]}]}', NULL, NULL),
	('01a2d7bb-2140-7000-b40e-0849d7d1d5b1', '01a2d7bb-213f-7000-b616-e3a5069296cf', 0, '2027-01-02 18:48:14.909+00', false, true, false, 'edifact', 'CONTRL', 'receipt', NULL, '2002000000019', '2001000000012', '2002000000019>2001000000012', NULL, 'LF880412', NULL, 'f956b732-f450-7fbd-8e09-c3e6ffeedd1e', '1205467c3a58dd554ceae80846c7517e1ab7325012ea249ebc008b597824766b', true, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"receipt","standard":"edifact","type":"CONTRL","interchange":{"sender":{"id":"2002000000019","qualifier":"14"},"receiver":{"id":"2001000000012","qualifier":"14"},"control":"LF880412","preparedAt":"2026-12-03T08:41","version":"UNOC:3","delimiters":{"element":"+","component":":","segment":"''","release":"?","decimal":"."}},"control":"1","version":"D:3:UN","test":false,"purpose":"original","orders":[],"lines":[],"digest":"1205467c3a58dd554ceae80846c7517e1ab7325012ea249ebc008b597824766b","problems":[],"receipts":[{"interchangeControl":"BR26120301","verdict":"accepted","reasons":[],"messages":[{"type":"ORDERS","control":"1","verdict":"accepted","reasons":[]}]}]}', NULL, NULL),
	('01a2d7bb-2135-7000-a957-1fb4ea08541e', '01a2d7bb-2132-7000-a3fe-99e238474083', 0, '2027-01-02 18:48:14.894+00', false, false, false, 'edifact', 'ORDERS', 'order', '4500078215', '2001000000012', '2002000000019', '2001000000012>2002000000019', NULL, 'BR26120301', NULL, 'fa089ebf-3f83-f78b-844e-3dd69bcc0210', '30627f6456630311d20b6a55b6cb8917af914a6749350ba13f218e7c010ff489', false, 'applied', NULL, NULL, '[{"level":"syntax","verdict":"accepted","document":"01a2d7bb-2140-7000-b40e-0849d7d1d5b1"}]', '01a2d7bb-2140-7000-b40e-0849d7d1d5b1', 'accepted', NULL, '{"kind":"order","standard":"edifact","type":"ORDERS","interchange":{"sender":{"id":"2001000000012","qualifier":"14"},"receiver":{"id":"2002000000019","qualifier":"14"},"control":"BR26120301","preparedAt":"2026-12-03T08:30","version":"UNOC:3","delimiters":{"element":"+","component":":","segment":"''","release":"?","decimal":"."}},"control":"1","version":"D:96A:UN:EAN008","test":false,"number":"4500078215","date":"2026-12-03","purpose":"original","buyer":{"name":"Marches Bellerive","identifiers":["2001000000012"]},"supplier":{"name":"Lindenhof Feinkost GmbH","identifiers":["2002000000019"]},"currency":"EUR","orders":[{"number":"4500078215"}],"lines":[{"number":"1","items":["2002000011015","LF-1101"],"itemTypes":":EN:SA","description":"Wildflower honey 500 g","quantity":"60","unit":"EA","price":"4.20","amount":"252.00"},{"number":"2","items":["2002000022400","LF-2240"],"itemTypes":":EN:SA","description":"Coarse mustard 200 ml","quantity":"144","unit":"EA","price":"2.35","amount":"338.40"},{"number":"3","items":["2002000030757","LF-3075"],"itemTypes":":EN:SA","description":"Walnut oil 250 ml","quantity":"36","unit":"EA","price":"7.90","amount":"284.40"}],"digest":"30627f6456630311d20b6a55b6cb8917af914a6749350ba13f218e7c010ff489","problems":[],"deliveryDate":"2026-12-11","shipTo":"2001000000425"}', NULL, NULL),
	('01a2d7bb-22b3-7000-8c53-0ff8511fbe15', '01a2d7bb-22b2-7000-9aa4-9d8563548d7d', 0, '2027-01-02 18:48:15.281+00', false, true, false, 'ubl', 'ApplicationResponse', 'invoice-status', '5', '2003200000011', '300000007', NULL, NULL, NULL, NULL, '5f3b446f-839f-cf69-522b-a87c9b862629', '896cfb6ffe15bf8cac9bf95a6a659f760ea7c8c4106943646fe063ef505a9607', true, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"standard":"ubl","type":"ApplicationResponse","version":"urn:fdc:peppol.eu:poacc:trns:invoice_response:3","test":false,"number":"5","date":"2026-12-08","purpose":"original","buyer":{"name":"Huis Verlinde","identifiers":["2003200000011"]},"supplier":{"name":"Atelier Brume","identifiers":["300000007"]},"orders":[],"lines":[],"digest":"896cfb6ffe15bf8cac9bf95a6a659f760ea7c8c4106943646fe063ef505a9607","problems":[],"kind":"invoice-status","from":"buyer","statuses":[{"invoice":"FA-2026-0414","invoiceDate":"2026-12-01","code":"AP","meaning":"approved","stamp":"2026-12-08T10:00:00","reasons":[],"actions":[]}]}', NULL, NULL),
	('01a2d7bb-214c-7000-b6a9-26566bf2f47a', '01a2d7bb-214a-7000-8c42-528fe1c5c19a', 0, '2027-01-02 18:48:14.92+00', false, true, false, 'edifact', 'ORDRSP', 'order-response', 'AB-26-5531', '2002000000019', '2001000000012', '2002000000019>2001000000012', NULL, 'LF880413', NULL, '575a0140-e6f4-3981-23be-d4d2121b978c', 'd6f340ae3116bc8178c21173aa3b4686429371b55bd6b3db52c01c1493e91da0', true, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"order-response","standard":"edifact","type":"ORDRSP","interchange":{"sender":{"id":"2002000000019","qualifier":"14"},"receiver":{"id":"2001000000012","qualifier":"14"},"control":"LF880413","preparedAt":"2026-12-04T10:15","version":"UNOC:3","delimiters":{"element":"+","component":":","segment":"''","release":"?","decimal":"."}},"control":"1","version":"D:96A:UN:EAN005","test":false,"number":"AB-26-5531","date":"2026-12-04","purpose":"original","buyer":{"name":"Marches Bellerive","identifiers":["2001000000012"]},"supplier":{"name":"Lindenhof Feinkost GmbH","identifiers":["2002000000019"]},"currency":"EUR","orders":[{"number":"4500078215"}],"lines":[{"number":"1","order":{"number":"4500078215"},"orderLine":"1","items":["2002000011015","LF-1101"],"itemTypes":":EN:SA","quantity":"60","unit":"EA","price":"4.20","amount":"252.00","action":"accept"},{"number":"2","order":{"number":"4500078215"},"orderLine":"2","items":["2002000022400","LF-2240"],"itemTypes":":EN:SA","quantity":"144","unit":"EA","price":"2.35","amount":"338.40","action":"accept"},{"number":"3","order":{"number":"4500078215"},"orderLine":"3","items":["2002000030757","LF-3075"],"itemTypes":":EN:SA","quantity":"36","unit":"EA","price":"7.90","amount":"284.40","action":"accept"}],"digest":"d6f340ae3116bc8178c21173aa3b4686429371b55bd6b3db52c01c1493e91da0","problems":[],"answer":"accepted"}', NULL, NULL),
	('01a2d7bb-2159-7000-a0da-badcf6196c81', '01a2d7bb-2157-7000-9d52-51c3d0aa12db', 0, '2027-01-02 18:48:14.933+00', false, true, false, 'edifact', 'DESADV', 'shipment', 'LS-26-9084', '2002000000019', '2001000000012', '2002000000019>2001000000012', NULL, 'LF880414', NULL, 'bc81932a-0555-6468-e838-6e4f2afec699', '9cdfcc7fb7e7cdc1c6ccfbafbaf9c65cb05b4ea8f6c6d1052360a1919f85d92d', false, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"shipment","standard":"edifact","type":"DESADV","interchange":{"sender":{"id":"2002000000019","qualifier":"14"},"receiver":{"id":"2001000000012","qualifier":"14"},"control":"LF880414","preparedAt":"2026-12-10T15:20","version":"UNOC:3","delimiters":{"element":"+","component":":","segment":"''","release":"?","decimal":"."}},"control":"1","version":"D:96A:UN:EAN005","test":false,"number":"LS-26-9084","date":"2026-12-10","purpose":"original","buyer":{"name":"Marches Bellerive","identifiers":["2001000000012"]},"supplier":{"name":"Lindenhof Feinkost GmbH","identifiers":["2002000000019"]},"orders":[{"number":"4500078215"}],"lines":[{"number":"1","order":{"number":"4500078215"},"orderLine":"1","items":["2002000011015","LF-1101"],"itemTypes":":EN:SA","quantity":"60","unit":"EA"},{"number":"2","order":{"number":"4500078215"},"orderLine":"2","items":["2002000022400","LF-2240"],"itemTypes":":EN:SA","quantity":"144","unit":"EA"},{"number":"3","order":{"number":"4500078215"},"orderLine":"3","items":["2002000030757","LF-3075"],"itemTypes":":EN:SA","quantity":"36","unit":"EA"}],"digest":"9cdfcc7fb7e7cdc1c6ccfbafbaf9c65cb05b4ea8f6c6d1052360a1919f85d92d","problems":[]}', NULL, NULL),
	('01a2d7bb-216a-7000-a16d-160bcd8deccf', '01a2d7bb-2167-7000-8f1d-4eb46f1a9654', 0, '2027-01-02 18:48:14.945+00', false, true, false, 'edifact', 'INVOIC', 'invoice', 'RE-26-7712', '2002000000019', '2001000000012', '2002000000019>2001000000012', NULL, 'LF880415', NULL, '511e62f9-27e4-395f-724a-4c43203138a7', 'af9274b39fa6d461e05d56c02a800620cdf028d4b0ed393ff769a393e239e380', false, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"invoice","standard":"edifact","type":"INVOIC","interchange":{"sender":{"id":"2002000000019","qualifier":"14"},"receiver":{"id":"2001000000012","qualifier":"14"},"control":"LF880415","preparedAt":"2026-12-11T09:05","version":"UNOC:3","delimiters":{"element":"+","component":":","segment":"''","release":"?","decimal":"."}},"control":"1","version":"D:96A:UN:EAN008","test":false,"number":"RE-26-7712","date":"2026-12-11","purpose":"original","buyer":{"name":"Marches Bellerive","identifiers":["2001000000012"]},"supplier":{"name":"Lindenhof Feinkost GmbH","identifiers":["2002000000019"]},"currency":"EUR","orders":[{"number":"4500078215"}],"lines":[{"number":"1","order":{"number":"4500078215"},"orderLine":"1","items":["2002000011015","LF-1101"],"itemTypes":":EN:SA","description":"Wildflower honey 500 g","quantity":"60","unit":"EA","price":"4.20","amount":"252.00","tax":{"category":"S","rate":"7"}},{"number":"2","order":{"number":"4500078215"},"orderLine":"2","items":["2002000022400","LF-2240"],"itemTypes":":EN:SA","description":"Coarse mustard 200 ml","quantity":"144","unit":"EA","price":"2.35","amount":"338.40","tax":{"category":"S","rate":"7"}},{"number":"3","order":{"number":"4500078215"},"orderLine":"3","items":["2002000030757","LF-3075"],"itemTypes":":EN:SA","description":"Walnut oil 250 ml","quantity":"36","unit":"EA","price":"7.90","amount":"284.40","tax":{"category":"S","rate":"7"}}],"digest":"af9274b39fa6d461e05d56c02a800620cdf028d4b0ed393ff769a393e239e380","problems":[],"nature":"invoice","invoices":[],"shipments":["LS-26-9084"],"dueDate":"2027-01-10","total":"936.04","adjustments":[],"taxes":[{"category":"S","rate":"7","base":"874.80","amount":"61.24"}],"amounts":{"lines":"874.80","tax":"61.24","gross":"936.04","taxRate":"7"}}', NULL, NULL),
	('01a2d7bb-217b-7000-9e0c-56d06dc43d4d', '01a2d7bb-217a-7000-9fd9-1568536d824a', 0, '2027-01-02 18:48:14.968+00', false, false, false, 'edifact', 'REMADV', 'remittance', 'VIR-26-3390', '2001000000012', '2002000000019', '2001000000012>2002000000019', NULL, 'BR26122801', NULL, '1bc9d55e-a468-f05c-195a-3626dfc086a6', 'ef9b1873b46430aa25d954ff39e99b5bfe202538ceeff72d280aabe250657c24', false, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"remittance","standard":"edifact","type":"REMADV","interchange":{"sender":{"id":"2001000000012","qualifier":"14"},"receiver":{"id":"2002000000019","qualifier":"14"},"control":"BR26122801","preparedAt":"2026-12-28T11:30","version":"UNOC:3","delimiters":{"element":"+","component":":","segment":"''","release":"?","decimal":"."}},"control":"1","version":"D:96A:UN:EAN003","test":false,"number":"VIR-26-3390","date":"2026-12-28","purpose":"original","buyer":{"name":"Marches Bellerive","identifiers":["2001000000012"]},"supplier":{"name":"Lindenhof Feinkost GmbH","identifiers":["2002000000019"]},"currency":"EUR","orders":[{"number":"4500078215"}],"lines":[],"digest":"ef9b1873b46430aa25d954ff39e99b5bfe202538ceeff72d280aabe250657c24","problems":[],"total":"936.04","settlements":[{"invoice":"RE-26-7712","order":{"number":"4500078215"},"paid":"936.04","deductions":[]}]}', NULL, NULL),
	('01a2d7bb-219f-7000-8e1b-e7242d3829a6', '01a2d7bb-219e-7000-bf9f-a5e5cd3344f8', 0, '2027-01-02 18:48:15.004+00', false, true, false, 'cxml', 'PunchOutSetupResponse', 'receipt', NULL, NULL, NULL, NULL, NULL, '88120@quillon.example', NULL, '849bce81-441c-bb40-7a1f-45f0b2ed3da9', '14b40331ee5486524a896d1ced95cd8eca0014781c7f06d3d634fba876bdaf1f', true, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"standard":"cxml","type":"PunchOutSetupResponse","interchange":{"control":"88120@quillon.example","sentAt":"2026-03-02T08:15:01.000Z","preparedAt":"2026-03-02T08:15:01"},"test":false,"orders":[],"lines":[],"kind":"receipt","receipts":[{"verdict":"accepted","reasons":[],"messages":[],"replyTo":"setup"}],"purpose":"original","digest":"14b40331ee5486524a896d1ced95cd8eca0014781c7f06d3d634fba876bdaf1f","problems":[]}', NULL, NULL),
	('01a2d7bb-22bb-7000-8151-6d195e8601c4', '01a2d7bb-22ba-7000-840e-fb471438d8a3', 0, '2027-01-02 18:48:15.289+00', false, true, false, 'ubl', 'ApplicationResponse', 'invoice-status', '6', '2003200000011', '300000007', NULL, NULL, NULL, NULL, '14af9668-0f63-6759-4d67-66c40693e904', '106347736cec50a59ef38423d0bc84f6664032a4cec6dbf2ab262e9c7c32d3b9', true, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"standard":"ubl","type":"ApplicationResponse","version":"urn:fdc:peppol.eu:poacc:trns:invoice_response:3","test":false,"number":"6","date":"2026-12-22","purpose":"original","buyer":{"name":"Huis Verlinde","identifiers":["2003200000011"]},"supplier":{"name":"Atelier Brume","identifiers":["300000007"]},"orders":[],"lines":[],"digest":"106347736cec50a59ef38423d0bc84f6664032a4cec6dbf2ab262e9c7c32d3b9","problems":[],"kind":"invoice-status","from":"buyer","statuses":[{"invoice":"FA-2026-0414","invoiceDate":"2026-12-01","code":"PD","meaning":"paid","stamp":"2026-12-22T10:00:00","reasons":[],"actions":[]}]}', NULL, NULL),
	('01a2d7bb-2194-7000-83bd-20635a7d0ba3', '01a2d7bb-2193-7000-b49c-ad70ff1808d6', 0, '2027-01-02 18:48:14.98+00', false, false, false, 'cxml', 'PunchOutSetupRequest', 'shop-setup', NULL, 'AN01000000417', 'AN01000000952', 'AN01000000417>AN01000000952', NULL, '20260302.0915.7730@fernhill.example', NULL, 'e795c1ae-7f7d-c7f1-2f97-5555da86bbf4', '54d5c754604d579545f308612682812b11c0de326fa092f2e76f657e455eb794', true, 'applied', NULL, NULL, '[{"level":"syntax","verdict":"accepted","document":"01a2d7bb-219f-7000-8e1b-e7242d3829a6"}]', '01a2d7bb-219f-7000-8e1b-e7242d3829a6', 'accepted', NULL, '{"standard":"cxml","type":"PunchOutSetupRequest","interchange":{"sender":{"id":"AN01000000417","qualifier":"NetworkID"},"receiver":{"id":"AN01000000952","qualifier":"NetworkID"},"control":"20260302.0915.7730@fernhill.example","sentAt":"2026-03-02T08:15:00.000Z","preparedAt":"2026-03-02T08:15:00"},"test":false,"buyer":{"identifiers":["AN01000000417"]},"supplier":{"identifiers":["AN01000000952"]},"orders":[],"lines":[],"kind":"shop-setup","cookie":"FH-7F3A91C2","operation":"create","purpose":"original","digest":"54d5c754604d579545f308612682812b11c0de326fa092f2e76f657e455eb794","problems":[]}', NULL, '2026-03-02 08:15:00+00'),
	('01a2d7bb-21b3-7000-9a96-3be20eddca88', '01a2d7bb-21b1-7000-a3fb-8668764dab61', 0, '2027-01-02 18:48:15.014+00', false, true, false, 'cxml', 'PunchOutOrderMessage', 'cart', NULL, 'AN01000000952', 'AN01000000417', 'AN01000000952>AN01000000417', NULL, '88121@quillon.example', NULL, '6d8c8c0c-148e-314f-dbfa-efa345d56a6f', '5ba15ad74cb7de8828fc99c1c7f2f94c0036dadb1e1926ec5197f57a99b34f3b', true, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"standard":"cxml","type":"PunchOutOrderMessage","interchange":{"sender":{"id":"AN01000000952","qualifier":"NetworkID"},"receiver":{"id":"AN01000000417","qualifier":"NetworkID"},"control":"88121@quillon.example","sentAt":"2026-03-02T08:31:40.000Z","preparedAt":"2026-03-02T08:31:40"},"test":false,"buyer":{"identifiers":["AN01000000417"]},"supplier":{"identifiers":["AN01000000952"]},"orders":[],"lines":[{"number":"1","items":["QO-2210"],"itemTypes":":SA","cartKey":"Q-58213","description":"Copy paper, 5 reams","quantity":"10","unit":"EA","price":"28.90","amount":"289.00"},{"number":"2","items":["QO-2245"],"itemTypes":":SA","cartKey":"Q-58213","description":"Crème envelopes, pack of 50","quantity":"6","unit":"EA","price":"4.20","amount":"25.20"},{"number":"3","items":["QO-2315"],"itemTypes":":SA","cartKey":"Q-58213","description":"Desk lamp","quantity":"1","unit":"EA","price":"32.99","amount":"32.99"}],"kind":"cart","cookie":"FH-7F3A91C2","modeUnstated":true,"cartTotal":"347.19","currency":"EUR","purpose":"original","digest":"5ba15ad74cb7de8828fc99c1c7f2f94c0036dadb1e1926ec5197f57a99b34f3b","problems":[]}', NULL, NULL),
	('01a2d7bb-21c4-7000-a400-e96f277aab47', '01a2d7bb-21c2-7000-9331-d0b1b1c17b23', 0, '2027-01-02 18:48:15.037+00', false, false, false, 'cxml', 'OrderRequest', 'order', 'FH-20417', 'AN01000000417', 'AN01000000952', 'AN01000000417>AN01000000952', NULL, '20260302.1140.7731@fernhill.example', NULL, '06c7727e-011e-47b1-13c4-ecbd05fa95d3', '1538f9870015554b4a19ee580a6652aa1162e489bc687d5210b0e4331f227479', false, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"standard":"cxml","type":"OrderRequest","interchange":{"sender":{"id":"AN01000000417","qualifier":"NetworkID"},"receiver":{"id":"AN01000000952","qualifier":"NetworkID"},"control":"20260302.1140.7731@fernhill.example","sentAt":"2026-03-02T10:40:00.000Z","preparedAt":"2026-03-02T10:40:00"},"test":false,"buyer":{"name":"Fernhill Laboratories","identifiers":["AN01000000417"]},"supplier":{"identifiers":["AN01000000952"]},"orders":[{"number":"FH-20417"}],"lines":[{"number":"1","items":["QO-2210"],"itemTypes":":SA","cartKey":"Q-58213","description":"Copy paper, 5 reams","quantity":"10","unit":"EA","price":"28.90","amount":"289.00"},{"number":"2","items":["QO-2245"],"itemTypes":":SA","cartKey":"Q-58213","description":"Crème envelopes, pack of 50","quantity":"8","unit":"EA","price":"4.20","amount":"33.60"}],"kind":"order","number":"FH-20417","purpose":"original","date":"2026-03-02","currency":"EUR","digest":"1538f9870015554b4a19ee580a6652aa1162e489bc687d5210b0e4331f227479","problems":[]}', NULL, '2026-03-02 10:40:00+00'),
	('01a2d7bb-21d8-7000-8daa-77eaf1db829d', '01a2d7bb-21d6-7000-b069-27bd4f239b82', 0, '2027-01-02 18:48:15.06+00', false, true, false, 'cxml', 'ConfirmationRequest', 'order-response', 'QC-6120', 'AN01000000952', 'AN01000000417', 'AN01000000952>AN01000000417', NULL, '88140@quillon.example', NULL, 'def41d40-eac2-3d0d-0788-4bb946cfbe20', 'd6ed2871f1429934eb2474eb0cf0823b52dd639ff92804995d7837ecc3cb8d7b', true, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"standard":"cxml","type":"ConfirmationRequest","interchange":{"sender":{"id":"AN01000000952","qualifier":"NetworkID"},"receiver":{"id":"AN01000000417","qualifier":"NetworkID"},"control":"88140@quillon.example","sentAt":"2026-03-02T12:05:00.000Z","preparedAt":"2026-03-02T12:05:00"},"test":false,"buyer":{"identifiers":["AN01000000417"]},"supplier":{"identifiers":["AN01000000952"]},"orders":[{"number":"FH-20417"}],"lines":[],"kind":"order-response","answer":"accepted","number":"QC-6120","date":"2026-03-02","purpose":"original","digest":"d6ed2871f1429934eb2474eb0cf0823b52dd639ff92804995d7837ecc3cb8d7b","problems":[]}', NULL, '2026-03-02 12:05:00+00'),
	('01a2d7bb-21e7-7000-a172-91428ea3f677', '01a2d7bb-21e4-7000-8651-e0fad1a26318', 0, '2027-01-02 18:48:15.07+00', false, true, false, 'cxml', 'ShipNoticeRequest', 'shipment', 'QS-9044', 'AN01000000952', 'AN01000000417', 'AN01000000952>AN01000000417', NULL, '88203@quillon.example', NULL, 'b452395b-1032-93f5-2b03-0814bc76fbf3', '29a68073cafa66f3ea5129cbfaf1334e19e4de20899b3e89fed2c5bd0bf70182', false, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"standard":"cxml","type":"ShipNoticeRequest","interchange":{"sender":{"id":"AN01000000952","qualifier":"NetworkID"},"receiver":{"id":"AN01000000417","qualifier":"NetworkID"},"control":"88203@quillon.example","sentAt":"2026-03-04T15:20:00.000Z","preparedAt":"2026-03-04T15:20:00"},"test":false,"buyer":{"identifiers":["AN01000000417"]},"supplier":{"identifiers":["AN01000000952"]},"orders":[{"number":"FH-20417"}],"lines":[{"orderLine":"1","items":[],"quantity":"10","unit":"EA","order":{"number":"FH-20417"}},{"orderLine":"2","items":[],"quantity":"8","unit":"EA","order":{"number":"FH-20417"}}],"kind":"shipment","number":"QS-9044","date":"2026-03-04","purpose":"original","digest":"29a68073cafa66f3ea5129cbfaf1334e19e4de20899b3e89fed2c5bd0bf70182","problems":[]}', NULL, '2026-03-04 15:20:00+00'),
	('01a2d7bb-21f5-7000-a521-5a18ba4a582f', '01a2d7bb-21f2-7000-bc90-176d4578bd8c', 0, '2027-01-02 18:48:15.086+00', false, true, false, 'cxml', 'InvoiceDetailRequest', 'invoice', 'QI-3318', 'AN01000000952', 'AN01000000417', 'AN01000000952>AN01000000417', NULL, '88231@quillon.example', NULL, 'ffb23791-15ca-0940-73c3-116f56dd3559', 'c3ecf8890a2bb5fd060722f1ea75f78e458eb5a86f8745398a828ca357361733', false, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"standard":"cxml","type":"InvoiceDetailRequest","interchange":{"sender":{"id":"AN01000000952","qualifier":"NetworkID"},"receiver":{"id":"AN01000000417","qualifier":"NetworkID"},"control":"88231@quillon.example","sentAt":"2026-03-05T07:00:00.000Z","preparedAt":"2026-03-05T07:00:00"},"test":false,"buyer":{"identifiers":["AN01000000417"]},"supplier":{"name":"Quillon Office Supply","identifiers":["AN01000000952"]},"orders":[{"number":"FH-20417"}],"lines":[{"number":"1","orderLine":"1","items":["QO-2210"],"itemTypes":":SA","quantity":"10","unit":"EA","price":"28.90","amount":"289.00","order":{"number":"FH-20417"}},{"number":"2","orderLine":"2","items":["QO-2245"],"itemTypes":":SA","quantity":"8","unit":"EA","price":"4.20","amount":"33.60","order":{"number":"FH-20417"}}],"kind":"invoice","nature":"invoice","number":"QI-3318","date":"2026-03-05","purpose":"original","invoices":[],"shipments":[],"dueDate":"2026-04-04","currency":"EUR","total":"387.12","amounts":{"lines":"322.60","tax":"64.52","gross":"387.12"},"taxes":[{"rate":"20","base":"322.60","amount":"64.52"}],"digest":"c3ecf8890a2bb5fd060722f1ea75f78e458eb5a86f8745398a828ca357361733","problems":[]}', NULL, '2026-03-05 07:00:00+00'),
	('01a2d7bb-2203-7000-8440-c080b977a737', '01a2d7bb-2202-7000-9d79-5bc2c61d4e95', 0, '2027-01-02 18:48:15.103+00', false, false, false, 'edifact', 'INVRPT', 'inventory', 'INV-2649', '2001000000012', '2002000000019', '2001000000012>2002000000019', NULL, '7101', NULL, '1baa4096-a7ca-bf76-890c-05a77771ea35', 'dc52120a2f62f6d72a235fdd0a3908349c5d50379ee460fb6eacb49d7733162e', true, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"inventory","standard":"edifact","type":"INVRPT","interchange":{"sender":{"id":"2001000000012","qualifier":"14"},"receiver":{"id":"2002000000019","qualifier":"14"},"control":"7101","preparedAt":"2026-12-07T06:00","version":"UNOC:3","delimiters":{"element":"+","component":":","segment":"''","release":"?","decimal":"."}},"control":"1","version":"D:96A:UN","test":false,"number":"INV-2649","date":"2026-12-07","purpose":"original","buyer":{"identifiers":["2001000000012"]},"supplier":{"identifiers":["2002000000019"]},"orders":[],"lines":[],"digest":"dc52120a2f62f6d72a235fdd0a3908349c5d50379ee460fb6eacb49d7733162e","problems":[],"stock":[{"items":["2002000011015"],"itemTypes":":EN","description":"Lavender honey, 500 g","pack":"12","location":"2001000000104","quantities":{"onHand":"54","minimum":"60","maximum":"200"}},{"items":["2002000011022"],"itemTypes":":EN","description":"Fig jam, 370 g","pack":"6","location":"2001000000104","quantities":{"onHand":"22","minimum":"30","maximum":"120"}},{"items":["2002000011039"],"itemTypes":":EN","description":"Olive oil, 75 cl","pack":"6","location":"2001000000104","quantities":{"onHand":"80","minimum":"24","maximum":"96"}}]}', NULL, NULL),
	('01a2d7bb-2211-7000-96af-e82702f425e1', '01a2d7bb-2210-7000-bf8e-6002ce2129bb', 0, '2027-01-02 18:48:15.12+00', false, false, false, 'edifact', 'ORDERS', 'order', 'VMI000001', '2001000000012', '2002000000019', '2001000000012>2002000000019', NULL, '4', NULL, 'e12832d5-9416-d746-34a8-44901781bbe8', '5ec7804d5c953af8ffa288e10e29d918c0d1455471de25ce6ac5ad9300fff61a', false, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"order","standard":"edifact","type":"ORDERS","interchange":{"sender":{"id":"2001000000012","qualifier":"14"},"receiver":{"id":"2002000000019","qualifier":"14"},"control":"4","preparedAt":"2027-01-02T18:48","version":"UNOC:3","delimiters":{"element":"+","component":":","segment":"''","release":"?","decimal":"."}},"control":"1","version":"D:96A:UN","test":false,"number":"VMI000001","date":"2027-01-02","purpose":"original","buyer":{"identifiers":["2001000000012"]},"supplier":{"identifiers":["2002000000019"]},"orders":[{"number":"VMI000001"}],"lines":[{"number":"1","items":["2002000011015"],"itemTypes":":EN","description":"Lavender honey, 500 g","quantity":"144","pack":"12"},{"number":"2","items":["2002000011022"],"itemTypes":":EN","description":"Fig jam, 370 g","quantity":"96","pack":"6"}],"digest":"5ec7804d5c953af8ffa288e10e29d918c0d1455471de25ce6ac5ad9300fff61a","problems":[],"shipTo":"2001000000104"}', NULL, NULL),
	('01a2d7bb-221d-7001-8f24-a9205ee36ade', '01a2d7bb-221d-7000-bb91-83b9e5de2022', 0, '2027-01-02 18:48:15.131+00', false, true, false, 'edifact', 'DESADV', 'shipment', 'BL-7730', '2002000000019', '2001000000012', '2002000000019>2001000000012', NULL, '9301', NULL, '92cbc04b-27a2-8bb7-09a4-aae72577af43', '1edddde49b7a6b1f16a795ce878f1cc161dfab07dbffffaf9834392a72d11104', false, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"shipment","standard":"edifact","type":"DESADV","interchange":{"sender":{"id":"2002000000019","qualifier":"14"},"receiver":{"id":"2001000000012","qualifier":"14"},"control":"9301","preparedAt":"2026-12-09T14:30","version":"UNOC:3","delimiters":{"element":"+","component":":","segment":"''","release":"?","decimal":"."}},"control":"1","version":"D:96A:UN","test":false,"number":"BL-7730","date":"2026-12-09","purpose":"original","buyer":{"identifiers":["2001000000012"]},"supplier":{"identifiers":["2002000000019"]},"orders":[{"number":"VMI000001"}],"lines":[{"number":"1","items":["2002000011015"],"itemTypes":":EN","quantity":"144"},{"number":"2","items":["2002000011022"],"itemTypes":":EN","quantity":"96"}],"digest":"1edddde49b7a6b1f16a795ce878f1cc161dfab07dbffffaf9834392a72d11104","problems":[]}', NULL, NULL),
	('01a2d7bb-2230-7000-bced-5d17ace5db83', '01a2d7bb-222f-7000-8fcc-0952a8679ec8', 0, '2027-01-02 18:48:15.147+00', false, false, false, 'x12', '852', 'inventory', NULL, 'HARBORHOME', 'ALDERWORKS', 'HARBORHOME>ALDERWORKS', 'PD', '4120', '4120', '71c93416-77da-9a2f-37f6-63316c3f9aed', '7647303ea9626aa1bca7664cf202d6c2035ac4afa013f959ec8ef0cb3a76aed7', true, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"inventory","standard":"x12","type":"852","interchange":{"sender":{"id":"HARBORHOME","qualifier":"ZZ"},"receiver":{"id":"ALDERWORKS","qualifier":"ZZ"},"control":"000004120","preparedAt":"2026-12-14T06:00","version":"00401","delimiters":{"element":"*","component":">","segment":"~"}},"group":{"code":"PD","sender":"HARBORHOME","receiver":"ALDERWORKS","control":"4120","preparedAt":"2026-12-14T06:00","version":"004010"},"control":"0001","version":"004010","test":false,"date":"2026-12-13","purpose":"original","orders":[],"lines":[],"digest":"7647303ea9626aa1bca7664cf202d6c2035ac4afa013f959ec8ef0cb3a76aed7","problems":[],"since":"2026-12-07","stock":[{"items":["AW-2210","012345022104"],"itemTypes":"*VN*UP","location":"DC04","unit":"EA","quantities":{"available":"18","sold":"31"}},{"items":["AW-0415","012345004155"],"itemTypes":"*VN*UP","location":"DC04","unit":"EA","quantities":{"available":"260","sold":"44"}}]}', NULL, NULL),
	('01a2d7bb-2255-7000-99bb-d79e0e91ab87', '01a2d7bb-2254-7000-a305-c2ea3cc821bd', 0, '2027-01-02 18:48:15.175+00', false, false, false, 'cii', 'CrossIndustryInvoice', 'invoice', 'FA-2026-0412', '300000007', '400000006', NULL, NULL, NULL, NULL, '65ad0ed6-09f6-5b09-62ef-fd8665122e7c', 'd41e6d526b2221381b2880773d4bb0ac0297058cc7bc80485f9060fe4e40ca5e', false, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"invoice","nature":"invoice","version":"urn:cen.eu:en16931:2017","test":false,"number":"FA-2026-0412","date":"2026-12-01","purpose":"original","buyer":{"endpoint":{"id":"400000006","qualifier":"0225"},"name":"Librairie du Port","country":"FR","vatId":"FR45400000006","identifiers":["400000006","FR45400000006"]},"supplier":{"endpoint":{"id":"300000007","qualifier":"0225"},"name":"Atelier Brume","country":"FR","vatId":"FR12300000007","identifiers":["300000007","FR12300000007"]},"orders":[],"invoices":[],"shipments":[],"dueDate":"2026-12-31","currency":"EUR","total":"1200.00","amounts":{"lines":"1000.00","net":"1000.00","tax":"200.00","gross":"1200.00"},"adjustments":[],"taxes":[{"category":"S","rate":"20","base":"1000.00","amount":"200.00"}],"lines":[{"number":"1","items":["AB-210"],"itemTypes":":SA","description":"Étagère en chêne","quantity":"8","unit":"EA","price":"125.00","amount":"1000.00","tax":{"category":"S","rate":"20"}}],"standard":"cii","type":"CrossIndustryInvoice","digest":"d41e6d526b2221381b2880773d4bb0ac0297058cc7bc80485f9060fe4e40ca5e","problems":[]}', NULL, NULL),
	('01a2d7bb-2269-7000-abdb-0d8d56c4f87f', '01a2d7bb-2266-7000-b743-5c515af3b06f', 0, '2027-01-02 18:48:15.201+00', false, false, false, 'cii', 'CrossIndustryInvoice', 'invoice', 'FA-2026-0413', '300000007', '400000006', NULL, NULL, NULL, NULL, '2f503f81-f5bb-066e-e809-73c879eddf9b', '7da0ca8a4ba74257875cbe014c8e1dd8d88e9e236a296650e66a7a10c085034d', false, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"invoice","nature":"invoice","version":"urn:cen.eu:en16931:2017","test":false,"number":"FA-2026-0413","date":"2026-12-01","purpose":"original","buyer":{"endpoint":{"id":"400000006","qualifier":"0225"},"name":"Librairie du Port","country":"FR","vatId":"FR45400000006","identifiers":["400000006","FR45400000006"]},"supplier":{"endpoint":{"id":"300000007","qualifier":"0225"},"name":"Atelier Brume","country":"FR","vatId":"FR12300000007","identifiers":["300000007","FR12300000007"]},"orders":[],"invoices":[],"shipments":[],"dueDate":"2026-12-31","currency":"EUR","total":"648.00","amounts":{"lines":"540.00","net":"540.00","tax":"108.00","gross":"648.00"},"adjustments":[],"taxes":[{"category":"S","rate":"20","base":"540.00","amount":"108.00"}],"lines":[{"number":"1","items":["AB-210"],"itemTypes":":SA","description":"Étagère en chêne","quantity":"4","unit":"EA","price":"135.00","amount":"540.00","tax":{"category":"S","rate":"20"}}],"standard":"cii","type":"CrossIndustryInvoice","digest":"7da0ca8a4ba74257875cbe014c8e1dd8d88e9e236a296650e66a7a10c085034d","problems":[]}', NULL, NULL),
	('01a2d7bb-2277-7000-8831-156aa7bd72f2', '01a2d7bb-2275-7000-9b8b-714cee78cdba', 0, '2027-01-02 18:48:15.214+00', false, true, false, 'cii', 'CrossDomainAcknowledgementAndResponse', 'invoice-status', 'CDV-200-20261201100000-1', NULL, '300000007', NULL, NULL, NULL, NULL, 'b54ecc92-ac03-1baf-7b4b-08e674e14e35', 'f8a41c27ac20a4b9452450ce500e297f8ca10b9243e36eab88e940a18a1c565b', true, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"invoice-status","standard":"cii","type":"CrossDomainAcknowledgementAndResponse","version":"urn.cpro.gouv.fr:1p0:CDV:invoice","test":false,"number":"CDV-200-20261201100000-1","date":"2026-12-01","purpose":"original","from":"buyer","supplier":{"name":"Atelier Brume","identifiers":["300000007","FR83300000007"]},"orders":[],"lines":[],"statuses":[{"invoice":"FA-2026-0412","invoiceDate":"2026-12-01","supplier":{"name":"Atelier Brume","identifiers":["300000007","FR83300000007"]},"code":"200","meaning":"deposited","stamp":"2026-12-01T10:00:00","reasons":[],"actions":[]},{"invoice":"FA-2026-0413","invoiceDate":"2026-12-01","supplier":{"name":"Atelier Brume","identifiers":["300000007","FR83300000007"]},"code":"200","meaning":"deposited","stamp":"2026-12-01T10:00:00","reasons":[],"actions":[]}],"digest":"f8a41c27ac20a4b9452450ce500e297f8ca10b9243e36eab88e940a18a1c565b","problems":[]}', NULL, NULL),
	('01a2d7bb-2281-7000-adbc-eaa42f67089b', '01a2d7bb-2280-7000-8482-dd8ca08033b7', 0, '2027-01-02 18:48:15.229+00', false, true, false, 'cii', 'CrossDomainAcknowledgementAndResponse', 'invoice-status', 'CDV-205-20261204100000-2', '400000006', '300000007', NULL, NULL, NULL, NULL, 'b5865701-6cee-a011-f921-97a0dfce0cf9', '053227576918bebf326037341d1768acd683ee9a252ab2e81b401b9ce462c76d', true, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"invoice-status","standard":"cii","type":"CrossDomainAcknowledgementAndResponse","version":"urn.cpro.gouv.fr:1p0:CDV:invoice","test":false,"number":"CDV-205-20261204100000-2","date":"2026-12-04","purpose":"original","from":"buyer","buyer":{"name":"Librairie du Port","identifiers":["400000006","FR32400000006"]},"supplier":{"name":"Atelier Brume","identifiers":["300000007","FR83300000007"]},"orders":[],"lines":[],"statuses":[{"invoice":"FA-2026-0412","invoiceDate":"2026-12-01","supplier":{"name":"Atelier Brume","identifiers":["300000007","FR83300000007"]},"code":"205","meaning":"approved","stamp":"2026-12-04T10:00:00","reasons":[],"actions":[]}],"digest":"053227576918bebf326037341d1768acd683ee9a252ab2e81b401b9ce462c76d","problems":[]}', NULL, NULL),
	('01a2d7bb-2288-7000-9e27-6416811e5e14', '01a2d7bb-2287-7000-896f-932490173ce4', 0, '2027-01-02 18:48:15.237+00', false, true, false, 'cii', 'CrossDomainAcknowledgementAndResponse', 'invoice-status', 'CDV-207-20261207142000-47', '400000006', '300000007', NULL, NULL, NULL, NULL, '7faea171-999c-9e0a-505d-a5c3211b8d79', '8ceafdfb1d59c40b43b2385e2878a9e19fcdb4b4421a9b8ede706a3e5f57639a', true, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"invoice-status","standard":"cii","type":"CrossDomainAcknowledgementAndResponse","version":"urn.cpro.gouv.fr:1p0:CDV:invoice","test":false,"number":"CDV-207-20261207142000-47","date":"2026-12-07","purpose":"original","from":"buyer","buyer":{"name":"Librairie du Port","identifiers":["400000006","FR32400000006"]},"supplier":{"name":"Atelier Brume","identifiers":["300000007","FR83300000007"]},"orders":[],"lines":[],"statuses":[{"invoice":"FA-2026-0413","invoiceDate":"2026-12-01","supplier":{"name":"Atelier Brume","identifiers":["300000007","FR83300000007"]},"code":"207","meaning":"disputed","stamp":"2026-12-07T14:20:00","reasons":[{"code":"PU_ERR","text":"Le prix convenu est de 125,00 € l’unité"}],"actions":[]}],"digest":"8ceafdfb1d59c40b43b2385e2878a9e19fcdb4b4421a9b8ede706a3e5f57639a","problems":[]}', NULL, NULL),
	('01a2d7bb-2293-7000-bb05-774b049d1f75', '01a2d7bb-2292-7000-a93b-a805dfcc0d97', 0, '2027-01-02 18:48:15.248+00', false, true, false, 'cii', 'CrossDomainAcknowledgementAndResponse', 'invoice-status', 'CDV-211-20261221100000-3', '400000006', '300000007', NULL, NULL, NULL, NULL, 'f9060220-48d7-2a24-f999-54a7b638e6d7', '185245cf94def153136fd9913f8635bfc47221a35879a840ea1e169cebcce747', true, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"invoice-status","standard":"cii","type":"CrossDomainAcknowledgementAndResponse","version":"urn.cpro.gouv.fr:1p0:CDV:invoice","test":false,"number":"CDV-211-20261221100000-3","date":"2026-12-21","purpose":"original","from":"buyer","buyer":{"name":"Librairie du Port","identifiers":["400000006","FR32400000006"]},"supplier":{"name":"Atelier Brume","identifiers":["300000007","FR83300000007"]},"orders":[],"lines":[],"statuses":[{"invoice":"FA-2026-0412","invoiceDate":"2026-12-01","supplier":{"name":"Atelier Brume","identifiers":["300000007","FR83300000007"]},"code":"211","meaning":"payment-sent","stamp":"2026-12-21T10:00:00","reasons":[],"actions":[],"amounts":{"paid":"1200.00"},"currency":"EUR"}],"digest":"185245cf94def153136fd9913f8635bfc47221a35879a840ea1e169cebcce747","problems":[]}', NULL, NULL),
	('01a2d7bb-2299-7001-ae42-bc4464dbad16', '01a2d7bb-2299-7000-b125-7c050a2bdbda', 0, '2027-01-02 18:48:15.254+00', false, false, false, 'cii', 'CrossDomainAcknowledgementAndResponse', 'invoice-status', 'CDV-212-20261223100000-4', '300000007', '400000006', NULL, NULL, NULL, NULL, '866841f7-8685-70fe-6fc0-4115b39deae4', '6e4223ffcd1f231b410fa0a9703d6ce042f9a92b1dfb16e48a1fd859a77a285a', true, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"invoice-status","standard":"cii","type":"CrossDomainAcknowledgementAndResponse","version":"urn.cpro.gouv.fr:1p0:CDV:invoice","test":false,"number":"CDV-212-20261223100000-4","date":"2026-12-23","purpose":"original","from":"supplier","buyer":{"name":"Librairie du Port","identifiers":["400000006","FR32400000006"]},"supplier":{"name":"Atelier Brume","identifiers":["300000007","FR83300000007"]},"orders":[],"lines":[],"statuses":[{"invoice":"FA-2026-0412","invoiceDate":"2026-12-01","supplier":{"name":"Atelier Brume","identifiers":["300000007","FR83300000007"]},"code":"212","meaning":"collected","stamp":"2026-12-23T10:00:00","reasons":[],"actions":[],"amounts":{"collected":"1200.00"},"currency":"EUR"}],"digest":"6e4223ffcd1f231b410fa0a9703d6ce042f9a92b1dfb16e48a1fd859a77a285a","problems":[]}', NULL, NULL),
	('01a2d7bb-22a3-7000-a796-a9453099ae8c', '01a2d7bb-22a2-7000-ab0b-e6f58e0c9618', 0, '2027-01-02 18:48:15.261+00', false, false, false, 'ubl', 'Invoice', 'invoice', 'FA-2026-0414', '300000007', '2003200000011', NULL, NULL, NULL, NULL, 'de48fc12-13db-7982-2295-21fd7b66b8f1', '6177b2940a38842e9c112277013b6bf2e2c57a12394c1d71f5994d39753b24bf', false, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"invoice","nature":"invoice","version":"urn:cen.eu:en16931:2017#compliant#urn:fdc:peppol.eu:2017:poacc:billing:3.0","test":false,"number":"FA-2026-0414","date":"2026-12-01","purpose":"original","buyer":{"endpoint":{"id":"2003200000011","qualifier":"0088"},"name":"Huis Verlinde","country":"BE","vatId":"BE0123456749","identifiers":["2003200000011","BE0123456749"]},"supplier":{"endpoint":{"id":"300000007","qualifier":"0225"},"name":"Atelier Brume","country":"FR","vatId":"FR12300000007","identifiers":["300000007","FR12300000007"]},"orders":[],"invoices":[],"shipments":[],"dueDate":"2026-12-31","currency":"EUR","total":"300.00","amounts":{"lines":"250.00","net":"250.00","tax":"50.00","gross":"300.00"},"adjustments":[],"taxes":[{"category":"S","rate":"20","base":"250.00","amount":"50.00"}],"lines":[{"number":"1","items":["AB-210"],"itemTypes":":SA","description":"Étagère en chêne","quantity":"2","unit":"EA","price":"125.00","amount":"250.00","tax":{"category":"S","rate":"20"}}],"standard":"ubl","type":"Invoice","digest":"6177b2940a38842e9c112277013b6bf2e2c57a12394c1d71f5994d39753b24bf","problems":[]}', NULL, NULL),
	('01a2d7bb-22ac-7000-8715-5059e1517713', '01a2d7bb-22ab-7000-aabd-a0b191462d72', 0, '2027-01-02 18:48:15.273+00', false, true, false, 'ubl', 'ApplicationResponse', 'invoice-status', '43', '2003200000011', '300000007', NULL, NULL, NULL, NULL, '36362dab-8c44-98fd-f0a2-18c3bf51fa6f', '5d01f71c313a9bbdc7051a70a9574cef5012d00f5a7e03c77467624a1939b000', true, 'applied', NULL, NULL, NULL, NULL, NULL, NULL, '{"standard":"ubl","type":"ApplicationResponse","version":"urn:fdc:peppol.eu:poacc:trns:invoice_response:3","test":false,"number":"43","date":"2026-12-03","purpose":"original","buyer":{"name":"Huis Verlinde","identifiers":["2003200000011"]},"supplier":{"name":"Atelier Brume","identifiers":["300000007"]},"orders":[],"lines":[],"digest":"5d01f71c313a9bbdc7051a70a9574cef5012d00f5a7e03c77467624a1939b000","problems":[],"kind":"invoice-status","from":"buyer","statuses":[{"invoice":"FA-2026-0414","invoiceDate":"2026-12-01","code":"UQ","meaning":"disputed","stamp":"2026-12-03T14:20:00","reasons":[{"code":"REF","text":"Please give our order number"}],"actions":[]}]}', NULL, NULL);


INSERT INTO public.history VALUES
	('01a2d7bb-20a8-7000-a2c3-f469af06a63e', '2027-01-02 18:48:14.68+00', '2027-01-02 18:48:14.68+00', '2027-01-02 18:48:14.76+00', 1, 1, 2, 2, NULL, '01a2d7bb-209a-7000-b821-3bfb30e2476e', 'send 850', '{"status":"applied","entered":[{"state":"INITIATED"},{"state":"SENT"}]}', '{"data":{"deliveryDate":"2026-12-09","shipTo":"DC04","lines":[{"number":"1","items":["AW-2210","012345022104"],"itemTypes":"*VN*UP","quantity":"48","unit":"EA","price":"12.50","amount":"600.00","description":"Enamel stock pot, 6 quart"},{"number":"2","items":["AW-0415","012345004155"],"itemTypes":"*VN*UP","quantity":"120","unit":"EA","price":"3.75","amount":"450.00","description":"Beech cooking spoon"},{"number":"3","items":["AW-3302","012345033025"],"itemTypes":"*VN*UP","quantity":"24","unit":"EA","price":"18.25","amount":"438.00","description":"Cast iron skillet, 10 inch"}],"standard":"x12","type":"850","number":"PO-1001","digest":"ec31a5f6d593a15da59b5c8e","stamp":"2026-12-01 2026-12-01T09:15","currency":"USD"},"from":"buyer"}', '\x0f78163ba5911dc7f59973eb14e65ef5', '\x17b5831478597c5ffa875f5f550d1261d4c9bf5faf3890597bcecfc15ec9aae0'),
	('01a2d7bb-20a8-7000-a2c3-f469af06a63e', '2027-01-02 18:48:14.789+00', '2027-01-02 18:48:14.789+00', '2027-01-02 18:48:14.806+00', 2, 2, 2, 2, NULL, '01a2d7bb-20ca-7000-87b1-ed6ffea9aecc', 'receive 997', '{"status":"applied","from":"SENT","entered":[]}', '{"data":{"news":"verdict","level":"syntax","verdict":"accepted","of":"01a2d7bb-209a-7000-b821-3bfb30e2476e","name":"850 PO-1001"},"from":"buyer"}', '\x9a123ef6000101eefccef503d48c1108', '\x3539400f986a9ad53e02d6d7a9019084101f2fe00bf3efae5bf133874dffe5c4'),
	('01a2d7bb-20a8-7000-a2c3-f469af06a63e', '2027-01-02 18:48:14.815+00', '2027-01-02 18:48:14.815+00', '2027-01-02 18:48:14.821+00', 3, 3, 2, 2, NULL, '01a2d7bb-20e4-7000-bfa9-0940f0620a97', 'receive 855', '{"status":"applied","from":"SENT","entered":[{"state":"CONFIRMED"}]}', '{"data":{"lines":[{"number":"1","orderLine":"1","items":["AW-2210","012345022104"],"itemTypes":"*VN*UP","quantity":"48","unit":"EA","price":"12.50","amount":"600.00","action":"accept","deliveryDate":"2026-12-09"},{"number":"2","orderLine":"2","items":["AW-0415","012345004155"],"itemTypes":"*VN*UP","quantity":"120","unit":"EA","price":"3.75","amount":"450.00","action":"accept","deliveryDate":"2026-12-09"},{"number":"3","orderLine":"3","items":["AW-3302","012345033025"],"itemTypes":"*VN*UP","quantity":"24","unit":"EA","price":"18.25","amount":"438.00","action":"accept","deliveryDate":"2026-12-09"}],"standard":"x12","type":"855","number":"PO-1001","digest":"344c1cb702577da05b886277","stamp":"2026-12-02 2026-12-02T11:05","currency":"USD","answer":"accepted"},"from":"supplier"}', '\x0a6a6122a94e992cc7aa52500a9fc53d', '\xc8aa1eabcab46df38243882a68e5b177abbe4ea3ec5a1efbf9d6b4ce06c4365b'),
	('01a2d7bb-20a8-7000-a2c3-f469af06a63e', '2027-01-02 18:48:14.826+00', '2027-01-02 18:48:14.826+00', '2027-01-02 18:48:14.828+00', 3, 4, 1, 2, NULL, NULL, 'announce', '{"status":"applied","from":"CONFIRMED","entered":[],"messages":[{"type":"edi.outgoing.acknowledgment","data":{"interchange":"01a2d7bb-20e2-7000-97d4-6830e599e9cc","test":false,"partner":"ALDERWORKS","documentType":"997","content":"ISA*00*          *00*          *ZZ*HARBORHOME     *ZZ*ALDERWORKS     *270102*1848*U*00401*000000001*0*P*>~GS*FA*HARBORHOME*ALDERWORKS*20270102*1848*1*X*004010~ST*997*0001~AK1*PR*7202~AK2*855*0001~AK5*A~AK9*A*1*1*1~SE*6*0001~GE*1*1~IEA*1*000000001~","charset":"windows-1252"}}]}', '{"data":{"wrote":"997"}}', '\xcf0f87b5fecd24de0d28c7669d1ed893', '\x07c703d8902f4901bf7a8fcf64a16784a0b54ebaba78b3c6565fc541cc9b36bc'),
	('01a2d7bb-20a8-7000-a2c3-f469af06a63e', '2027-01-02 18:48:14.831+00', '2027-01-02 18:48:14.831+00', '2027-01-02 18:48:14.838+00', 4, 5, 2, 2, NULL, '01a2d7bb-20f4-7000-a327-ff1b468fa3ff', 'receive 856', '{"status":"applied","from":"CONFIRMED","entered":[{"state":"SHIPPED"}]}', '{"data":{"lines":[{"number":"1","items":["AW-2210","012345022104"],"itemTypes":"*VN*UP","quantity":"48","unit":"EA"},{"number":"2","items":["AW-0415","012345004155"],"itemTypes":"*VN*UP","quantity":"120","unit":"EA"},{"number":"3","items":["AW-3302","012345033025"],"itemTypes":"*VN*UP","quantity":"24","unit":"EA"}],"standard":"x12","type":"856","number":"SHP-30457","digest":"cb7b6876842bfc75751022e0","stamp":"2026-12-07 2026-12-07T16:40"},"from":"supplier"}', '\xe0636d75f09d3477538d2e6dd5afb0a2', '\x58957ad16c803e655b82ef056abc790f24af83bf6f05a0ba518afadeb7af60c1'),
	('01a2d7bb-20a8-7000-a2c3-f469af06a63e', '2027-01-02 18:48:14.841+00', '2027-01-02 18:48:14.841+00', '2027-01-02 18:48:14.842+00', 4, 6, 1, 2, NULL, NULL, 'announce', '{"status":"applied","from":"SHIPPED","entered":[],"messages":[{"type":"edi.outgoing.acknowledgment","data":{"interchange":"01a2d7bb-20f2-7000-a7e5-0c633156b8c5","test":false,"partner":"ALDERWORKS","documentType":"997","content":"ISA*00*          *00*          *ZZ*HARBORHOME     *ZZ*ALDERWORKS     *270102*1848*U*00401*000000002*0*P*>~GS*FA*HARBORHOME*ALDERWORKS*20270102*1848*2*X*004010~ST*997*0001~AK1*SH*7203~AK2*856*0001~AK5*A~AK9*A*1*1*1~SE*6*0001~GE*1*2~IEA*1*000000002~","charset":"windows-1252"}}]}', '{"data":{"wrote":"997"}}', '\x371b42e4964380f5f874e06e81743175', '\x7224f5a3c8f4b9b90b957c35e8867c2d2e37a630ffd0d9360b1a07d8b4429479'),
	('01a2d7bb-210a-7000-9272-d621bf464339', '2027-01-02 18:48:14.846+00', '2027-01-02 18:48:14.846+00', '2027-01-02 18:48:14.858+00', 5, 1, 2, 1, NULL, '01a2d7bb-2106-7000-a299-bc37afd3d13f', 'receive', '{"status":"applied","entered":[{"state":"Received"}]}', '{"data":{"standard":"x12","type":"810","digest":"92eb731152e37667c3260b80","nature":"invoice","total":"1488.00","currency":"USD","dueDate":"2027-01-07","orders":["PO-1001"],"matchesAwaited":1,"syntax":[],"semantics":[],"stamp":"2026-12-08 2026-12-08T08:10"},"from":"supplier"}', '\x4e2b8ea4c53811d70f924b721d055331', '\xf36e2cf6c3f92bb3b74a0289b96261465d97bd39cc964243963e4448d9b131e5'),
	('01a2d7bb-20a8-7000-a2c3-f469af06a63e', '2027-01-02 18:48:14.846+00', '2027-01-02 18:48:14.846+00', '2027-01-02 18:48:14.858+00', 5, 7, 2, 2, NULL, '01a2d7bb-2106-7000-a299-bc37afd3d13f', 'receive 810', '{"status":"applied","from":"SHIPPED","entered":[{"state":"INVOICED"}]}', '{"data":{"tracked":true,"lines":[{"number":"1","items":["AW-2210","012345022104"],"itemTypes":"*VN*UP","quantity":"48","unit":"EA","price":"12.50","amount":"600.00"},{"number":"2","items":["AW-0415","012345004155"],"itemTypes":"*VN*UP","quantity":"120","unit":"EA","price":"3.75","amount":"450.00"},{"number":"3","items":["AW-3302","012345033025"],"itemTypes":"*VN*UP","quantity":"24","unit":"EA","price":"18.25","amount":"438.00"}],"amount":"1488.00","standard":"x12","type":"810","number":"INV-1234","digest":"92eb731152e37667c3260b80","stamp":"2026-12-08 2026-12-08T08:10","currency":"USD","nature":"invoice","dueDate":"2027-01-07"},"from":"supplier"}', '\x7683870aa65a65b9bcf71fe1a02d7944', '\xb4f1df8be5d6db08cf8d2179ccad25caf448278db953a4f0852f35deee309885'),
	('01a2d7bb-210a-7000-9272-d621bf464339', '2027-01-02 18:48:14.864+00', '2027-01-02 18:48:14.864+00', '2027-01-02 18:48:14.866+00', 5, 2, 1, 1, NULL, NULL, 'match result', '{"status":"applied","from":"Received","entered":[]}', '{"data":{"document":"01a2d7bb-2106-7000-a299-bc37afd3d13f","verdict":"matched","findings":[],"cycle":"01a2d7bb-20a8-7000-a2c3-f469af06a63e","key":"PO-1001"}}', '\x932e9639a96eb7fbe6bbfdf4e7a1bf18', '\x77526f591a1d9baa7b48be0671ab5d5d97575fcbc6f4351dcdc74c5a3f70f2a1'),
	('01a2d7bb-210a-7000-9272-d621bf464339', '2027-01-02 18:48:14.866+00', '2027-01-02 18:48:14.866+00', '2027-01-02 18:48:14.866+00', 5, 3, 1, 1, NULL, NULL, 'syntactic ok', '{"status":"applied","from":"Received","entered":[{"state":"SyntacticallyValid"}]}', '{"data":{"builtIn":true}}', '\x47ef498591a6cea4da550d93621bef67', '\xb4e75629756502180b19934fd9c19f321aa7f9e7ea51e1617980bd4ab421c457'),
	('01a2d7bb-210a-7000-9272-d621bf464339', '2027-01-02 18:48:14.866+00', '2027-01-02 18:48:14.866+00', '2027-01-02 18:48:14.866+00', 5, 4, 1, 1, NULL, NULL, 'semantic ok', '{"status":"applied","from":"SyntacticallyValid","entered":[{"state":"SemanticallyValid"}]}', '{"data":{"builtIn":true}}', '\x1e2dfcbc625ee3eb9ed14b6b5506b09b', '\xfbee775192c688029e74012683bb383fb28a25e7409f6d073f7933b8ef8c0950'),
	('01a2d7bb-210a-7000-9272-d621bf464339', '2027-01-02 18:48:14.867+00', '2027-01-02 18:48:14.867+00', '2027-01-02 18:48:14.867+00', 5, 5, 1, 1, NULL, NULL, 'business ok', '{"status":"applied","from":"SemanticallyValid","entered":[{"state":"BusinessValid"}]}', '{"data":{"builtIn":true}}', '\xb34076cdaeea187f9726d0d054b885c0', '\xd4d2369a6a426932c688f555bb21926a5071df973f2830ba56838d671ea5c076'),
	('01a2d7bb-210a-7000-9272-d621bf464339', '2027-01-02 18:48:14.868+00', '2027-01-02 18:48:14.868+00', '2027-01-02 18:48:14.869+00', 5, 6, 1, 1, NULL, NULL, 'enriched', '{"status":"applied","from":"BusinessValid","entered":[{"state":"Enriched"}]}', '{"data":{"builtIn":true}}', '\x31bc5c91b9fc63ed84809d831da7661b', '\x363b6d1555ad8a4fdf06581ee96fbbd2b956d3be3dcac1d47bc09578dd3c22ca'),
	('01a2d7bb-216d-7000-8306-c1dae6807a5b', '2027-01-02 18:48:14.945+00', '2027-01-02 18:48:14.945+00', '2027-01-02 18:48:14.957+00', 11, 1, 2, 1, NULL, '01a2d7bb-216a-7000-a16d-160bcd8deccf', 'receive', '{"status":"applied","entered":[{"state":"Received"}]}', '{"data":{"standard":"edifact","type":"INVOIC","digest":"af9274b39fa6d461e05d56c0","nature":"invoice","total":"936.04","currency":"EUR","dueDate":"2027-01-10","orders":["4500078215"],"matchesAwaited":1,"syntax":[],"semantics":[],"stamp":"2026-12-11 2026-12-11T09:05"},"from":"supplier"}', '\x53c658b76db8114dca3aa5812b0a5de2', '\xb9bfc4ea7ecb0cce75841f646fc2e6a8dc37b074e73f0c989bde6e66a4e18f68'),
	('01a2d7bb-210a-7000-9272-d621bf464339', '2027-01-02 18:48:14.87+00', '2027-01-02 18:48:14.87+00', '2027-01-02 18:48:14.87+00', 5, 7, 1, 1, NULL, NULL, 'routed', '{"status":"applied","from":"Enriched","entered":[{"state":"Routed"}],"messages":[{"type":"edi.invoices","data":{"invoice":{"number":"INV-1234","date":"2026-12-08","nature":"invoice","currency":"USD","total":"1488.00","amounts":{"gross":"1488.00"},"adjustments":[],"taxes":[],"dueDate":"2027-01-07","orders":[{"number":"PO-1001"}],"shipments":["SHP-30457"],"invoices":[],"buyer":{"identifiers":["HARBORHOME"],"name":"Harbor Home Stores"},"supplier":{"identifiers":["ALDERWORKS"],"name":"Alder Works Kitchenware"},"lines":[{"number":"1","items":["AW-2210","012345022104"],"itemTypes":"*VN*UP","description":"Enamel stock pot, 6 quart","quantity":"48","unit":"EA","price":"12.50","amount":"600.00"},{"number":"2","items":["AW-0415","012345004155"],"itemTypes":"*VN*UP","description":"Beech cooking spoon","quantity":"120","unit":"EA","price":"3.75","amount":"450.00"},{"number":"3","items":["AW-3302","012345033025"],"itemTypes":"*VN*UP","description":"Cast iron skillet, 10 inch","quantity":"24","unit":"EA","price":"18.25","amount":"438.00"}],"source":{"standard":"x12","type":"810","document":"01a2d7bb-2106-7000-a299-bc37afd3d13f"}},"version":1,"matched":true,"overruled":[]}}]}', '{"data":{"noErp":true,"builtIn":true}}', '\x1f103bdf745b1ca72a14a1f6312fd3b4', '\x9b79dfa878f4de38b03ce6fcbb74b39801bf1c293da681f4ab36e0d560a14cd4'),
	('01a2d7bb-210a-7000-9272-d621bf464339', '2027-01-02 18:48:14.872+00', '2027-01-02 18:48:14.872+00', '2027-01-02 18:48:14.872+00', 5, 8, 1, 1, NULL, NULL, 'announce', '{"status":"applied","from":"Routed","entered":[],"messages":[{"type":"edi.outgoing.acknowledgment","data":{"interchange":"01a2d7bb-2101-7000-8d34-709857416a76","test":false,"partner":"ALDERWORKS","documentType":"997","content":"ISA*00*          *00*          *ZZ*HARBORHOME     *ZZ*ALDERWORKS     *270102*1848*U*00401*000000003*0*P*>~GS*FA*HARBORHOME*ALDERWORKS*20270102*1848*3*X*004010~ST*997*0001~AK1*IN*7204~AK2*810*0001~AK5*A~AK9*A*1*1*1~SE*6*0001~GE*1*3~IEA*1*000000003~","charset":"windows-1252"}}]}', '{"data":{"wrote":"997"}}', '\x1e90492bbd15bcbab78c46d63f9331b9', '\xb025345f8769ba62bdd9e69a1798978edebc67ab26d681a60cb46542fcaa7f38'),
	('01a2d7bb-20a8-7000-a2c3-f469af06a63e', '2027-01-02 18:48:14.877+00', '2027-01-02 18:48:14.877+00', '2027-01-02 18:48:14.886+00', 6, 8, 2, 2, NULL, '01a2d7bb-2121-7000-a40c-8cec333ec1e6', 'send 820', '{"status":"applied","from":"INVOICED","entered":[{"state":"PAID"},{"state":"CLOSED"}]}', '{"data":{"part":0,"invoice":"INV-1234","paid":"1488.00","standard":"x12","type":"820","number":"PAY-90311","digest":"71204e6b9c3be39cfc624c20","stamp":"2026-12-22 2026-12-22T14:00","currency":"USD"},"from":"buyer"}', '\xa9721b1352d9b423a272a2853602387a', '\x64adfa29713e6a2ff08c1bb95501fa73fd59af2bbce6035e23490acd3cf0c833'),
	('01a2d7bb-210a-7000-9272-d621bf464339', '2027-01-02 18:48:14.877+00', '2027-01-02 18:48:14.877+00', '2027-01-02 18:48:14.886+00', 6, 9, 2, 1, NULL, '01a2d7bb-2121-7000-a40c-8cec333ec1e6', 'payment', '{"status":"applied","from":"Routed","entered":[]}', '{"data":{"stamp":"2026-12-22 2026-12-22T14:00","number":"PAY-90311","part":0,"amount":"1488"},"from":"buyer"}', '\xc9628accdff608487b43ea0a0f7954f5', '\x6186ec90c3e833b88dc20d6458bbdbe565309afdeb1d07badd9b706cf74417d3'),
	('01a2d7bb-210a-7000-9272-d621bf464339', '2027-01-02 18:48:14.89+00', '2027-01-02 18:48:14.89+00', '2027-01-02 18:48:14.89+00', 6, 10, 1, 1, NULL, NULL, 'match result', '{"status":"applied","from":"Routed","entered":[]}', '{"data":{"document":"01a2d7bb-2106-7000-a299-bc37afd3d13f","verdict":"matched","findings":[],"settled":true,"cycle":"01a2d7bb-20a8-7000-a2c3-f469af06a63e","key":"PO-1001"}}', '\xc60fc552029ccaed00693db119146ff2', '\xd2cc3b633f13be98aec46366b9fa3807aa249eaaacff1244e1bbe3a3c251ed86'),
	('01a2d7bb-2137-7000-9572-f70d83dcf062', '2027-01-02 18:48:14.894+00', '2027-01-02 18:48:14.894+00', '2027-01-02 18:48:14.903+00', 7, 1, 2, 2, NULL, '01a2d7bb-2135-7000-a957-1fb4ea08541e', 'send 850', '{"status":"applied","entered":[{"state":"INITIATED"},{"state":"SENT"}]}', '{"data":{"deliveryDate":"2026-12-11","shipTo":"2001000000425","lines":[{"number":"1","items":["2002000011015","LF-1101"],"itemTypes":":EN:SA","quantity":"60","unit":"EA","price":"4.20","amount":"252.00","description":"Wildflower honey 500 g"},{"number":"2","items":["2002000022400","LF-2240"],"itemTypes":":EN:SA","quantity":"144","unit":"EA","price":"2.35","amount":"338.40","description":"Coarse mustard 200 ml"},{"number":"3","items":["2002000030757","LF-3075"],"itemTypes":":EN:SA","quantity":"36","unit":"EA","price":"7.90","amount":"284.40","description":"Walnut oil 250 ml"}],"standard":"edifact","type":"ORDERS","number":"4500078215","digest":"30627f6456630311d20b6a55","stamp":"2026-12-03 2026-12-03T08:30","currency":"EUR"},"from":"buyer"}', '\xc2b71ac885b3d87fde066de1f20af7c6', '\xfdad8b23480ff24a9960d0681034b5d9fd7cfa9218810e469c20ab18b0ad83a0'),
	('01a2d7bb-2137-7000-9572-f70d83dcf062', '2027-01-02 18:48:14.909+00', '2027-01-02 18:48:14.909+00', '2027-01-02 18:48:14.917+00', 8, 2, 2, 2, NULL, '01a2d7bb-2140-7000-b40e-0849d7d1d5b1', 'receive 997', '{"status":"applied","from":"SENT","entered":[]}', '{"data":{"news":"verdict","level":"syntax","verdict":"accepted","of":"01a2d7bb-2135-7000-a957-1fb4ea08541e","name":"ORDERS 4500078215"},"from":"buyer"}', '\x629a9d86edbe271bf7963364a80254ac', '\xf0b862138b2eeb0dc410a93a7a4a2f33354e0c3688cfff52141d6d49b48d4b77'),
	('01a2d7bb-2137-7000-9572-f70d83dcf062', '2027-01-02 18:48:14.92+00', '2027-01-02 18:48:14.92+00', '2027-01-02 18:48:14.926+00', 9, 3, 2, 2, NULL, '01a2d7bb-214c-7000-b6a9-26566bf2f47a', 'receive 855', '{"status":"applied","from":"SENT","entered":[{"state":"CONFIRMED"}]}', '{"data":{"lines":[{"number":"1","orderLine":"1","items":["2002000011015","LF-1101"],"itemTypes":":EN:SA","quantity":"60","unit":"EA","price":"4.20","amount":"252.00","action":"accept"},{"number":"2","orderLine":"2","items":["2002000022400","LF-2240"],"itemTypes":":EN:SA","quantity":"144","unit":"EA","price":"2.35","amount":"338.40","action":"accept"},{"number":"3","orderLine":"3","items":["2002000030757","LF-3075"],"itemTypes":":EN:SA","quantity":"36","unit":"EA","price":"7.90","amount":"284.40","action":"accept"}],"standard":"edifact","type":"ORDRSP","number":"AB-26-5531","digest":"d6f340ae3116bc8178c21173","stamp":"2026-12-04 2026-12-04T10:15","currency":"EUR","answer":"accepted"},"from":"supplier"}', '\xd70bc51280e519ca7e6710794ce551c3', '\x10c9088bbe27e5c462946599f4a1ff4d241efe8d2e262e432f33501838ec78da'),
	('01a2d7bb-2137-7000-9572-f70d83dcf062', '2027-01-02 18:48:14.929+00', '2027-01-02 18:48:14.929+00', '2027-01-02 18:48:14.93+00', 9, 4, 1, 2, NULL, NULL, 'announce', '{"status":"applied","from":"CONFIRMED","entered":[],"messages":[{"type":"edi.outgoing.acknowledgment","data":{"interchange":"01a2d7bb-214a-7000-8c42-528fe1c5c19a","test":false,"partner":"2002000000019","documentType":"CONTRL","content":"UNA:+.? ''UNB+UNOC:3+2001000000012:14+2002000000019:14+270102:1848+1''UNH+1+CONTRL:D:3:UN''UCI+LF880413+2002000000019:14+2001000000012:14+7''UCM+1+ORDRSP:D:96A:UN:EAN005+7''UNT+4+1''UNZ+1+1''","charset":"latin1"}}]}', '{"data":{"wrote":"CONTRL"}}', '\x34945b4825892ed90620d4b1c009256e', '\x30b0595d42d70bdf636b1f223b0132fc1bbdbe78e72bf1269359ea8026381400'),
	('01a2d7bb-2137-7000-9572-f70d83dcf062', '2027-01-02 18:48:14.933+00', '2027-01-02 18:48:14.933+00', '2027-01-02 18:48:14.939+00', 10, 5, 2, 2, NULL, '01a2d7bb-2159-7000-a0da-badcf6196c81', 'receive 856', '{"status":"applied","from":"CONFIRMED","entered":[{"state":"SHIPPED"}]}', '{"data":{"lines":[{"number":"1","orderLine":"1","items":["2002000011015","LF-1101"],"itemTypes":":EN:SA","quantity":"60","unit":"EA"},{"number":"2","orderLine":"2","items":["2002000022400","LF-2240"],"itemTypes":":EN:SA","quantity":"144","unit":"EA"},{"number":"3","orderLine":"3","items":["2002000030757","LF-3075"],"itemTypes":":EN:SA","quantity":"36","unit":"EA"}],"standard":"edifact","type":"DESADV","number":"LS-26-9084","digest":"9cdfcc7fb7e7cdc1c6ccfbaf","stamp":"2026-12-10 2026-12-10T15:20"},"from":"supplier"}', '\xca966b195c74ceaf33b07983fff90855', '\x178fd447489ed2945a9bf584b787555a5f3bd5d9c246772d0f61bd7af7bf19ca'),
	('01a2d7bb-2137-7000-9572-f70d83dcf062', '2027-01-02 18:48:14.942+00', '2027-01-02 18:48:14.942+00', '2027-01-02 18:48:14.943+00', 10, 6, 1, 2, NULL, NULL, 'announce', '{"status":"applied","from":"SHIPPED","entered":[],"messages":[{"type":"edi.outgoing.acknowledgment","data":{"interchange":"01a2d7bb-2157-7000-9d52-51c3d0aa12db","test":false,"partner":"2002000000019","documentType":"CONTRL","content":"UNA:+.? ''UNB+UNOC:3+2001000000012:14+2002000000019:14+270102:1848+2''UNH+1+CONTRL:D:3:UN''UCI+LF880414+2002000000019:14+2001000000012:14+7''UCM+1+DESADV:D:96A:UN:EAN005+7''UNT+4+1''UNZ+1+2''","charset":"latin1"}}]}', '{"data":{"wrote":"CONTRL"}}', '\x10a835258661bf005a0fd52ed515c733', '\x4f7c3f6c23bff08d58e593e8748df279f7c0551ab1c4c753c03b145dd474c7e5'),
	('01a2d7bb-2208-7000-813c-0865810378c9', '2027-01-02 18:48:15.121+00', '2027-01-02 18:48:15.121+00', '2027-01-02 18:48:15.122+00', 20, 2, 1, 5, NULL, NULL, 'order written', '{"status":"applied","from":"LOW","entered":[{"state":"ORDERED"}]}', '{"data":{"number":"VMI000001","day":"2027-01-02","ordered":"96","open":"96","shipped":"0"}}', '\xdfe4cb11efd3f6c12b65761881279af1', '\x71d3d479b11bd1ea8331b764a1c67081390eb02d796cdc79bed1f196e65099fb'),
	('01a2d7bb-2137-7000-9572-f70d83dcf062', '2027-01-02 18:48:14.945+00', '2027-01-02 18:48:14.945+00', '2027-01-02 18:48:14.957+00', 11, 7, 2, 2, NULL, '01a2d7bb-216a-7000-a16d-160bcd8deccf', 'receive 810', '{"status":"applied","from":"SHIPPED","entered":[{"state":"INVOICED"}]}', '{"data":{"tracked":true,"lines":[{"number":"1","orderLine":"1","items":["2002000011015","LF-1101"],"itemTypes":":EN:SA","quantity":"60","unit":"EA","price":"4.20","amount":"252.00"},{"number":"2","orderLine":"2","items":["2002000022400","LF-2240"],"itemTypes":":EN:SA","quantity":"144","unit":"EA","price":"2.35","amount":"338.40"},{"number":"3","orderLine":"3","items":["2002000030757","LF-3075"],"itemTypes":":EN:SA","quantity":"36","unit":"EA","price":"7.90","amount":"284.40"}],"amount":"936.04","standard":"edifact","type":"INVOIC","number":"RE-26-7712","digest":"af9274b39fa6d461e05d56c0","stamp":"2026-12-11 2026-12-11T09:05","currency":"EUR","nature":"invoice","dueDate":"2027-01-10"},"from":"supplier"}', '\x69654352ec1055f929aedc0dcca7d4f0', '\x65343e9e7e6e4545c012c2367641f86e696e8c64176f008bb643013515afa21c'),
	('01a2d7bb-216d-7000-8306-c1dae6807a5b', '2027-01-02 18:48:14.959+00', '2027-01-02 18:48:14.959+00', '2027-01-02 18:48:14.96+00', 11, 2, 1, 1, NULL, NULL, 'match result', '{"status":"applied","from":"Received","entered":[]}', '{"data":{"document":"01a2d7bb-216a-7000-a16d-160bcd8deccf","verdict":"matched","findings":[],"cycle":"01a2d7bb-2137-7000-9572-f70d83dcf062","key":"4500078215"}}', '\x9c1153f2e96782a5fe97de1447690eb8', '\xf7caf97a4db4943436df363b1f5f7e4ccd5c1ad18585cc0641daba964cfd371d'),
	('01a2d7bb-216d-7000-8306-c1dae6807a5b', '2027-01-02 18:48:14.96+00', '2027-01-02 18:48:14.96+00', '2027-01-02 18:48:14.96+00', 11, 3, 1, 1, NULL, NULL, 'syntactic ok', '{"status":"applied","from":"Received","entered":[{"state":"SyntacticallyValid"}]}', '{"data":{"builtIn":true}}', '\xd34a4e7e10fa2c0a9549b9bb207974bf', '\x4c51ac036b5ba788f38ddf7a2fab4f1be66a0184f99c76e50a6e1b82ae2dab13'),
	('01a2d7bb-216d-7000-8306-c1dae6807a5b', '2027-01-02 18:48:14.96+00', '2027-01-02 18:48:14.96+00', '2027-01-02 18:48:14.96+00', 11, 4, 1, 1, NULL, NULL, 'semantic ok', '{"status":"applied","from":"SyntacticallyValid","entered":[{"state":"SemanticallyValid"}]}', '{"data":{"builtIn":true}}', '\x1ee7f6b71ef02be01101350e4d9e7f8d', '\xfd258e5d6bbe66b82ca57b22c306e5b14c762102baba03ec186b76daa5d23e21'),
	('01a2d7bb-216d-7000-8306-c1dae6807a5b', '2027-01-02 18:48:14.96+00', '2027-01-02 18:48:14.96+00', '2027-01-02 18:48:14.961+00', 11, 5, 1, 1, NULL, NULL, 'business ok', '{"status":"applied","from":"SemanticallyValid","entered":[{"state":"BusinessValid"}]}', '{"data":{"builtIn":true}}', '\xab8cbc0429d254bdb7c7b846dd442797', '\x2c9616fc8849ea5a5a2388f8b839a8f250fd50714501c21dae4201ebf84d8d7f'),
	('01a2d7bb-216d-7000-8306-c1dae6807a5b', '2027-01-02 18:48:14.962+00', '2027-01-02 18:48:14.962+00', '2027-01-02 18:48:14.962+00', 11, 6, 1, 1, NULL, NULL, 'enriched', '{"status":"applied","from":"BusinessValid","entered":[{"state":"Enriched"}]}', '{"data":{"builtIn":true}}', '\x7636efec8aa303b57881fc010aeacb41', '\xa4697c48f911833f2f721635996bd09dcd61afa02a8bb1fe4f9ca506beadd1e6'),
	('01a2d7bb-216d-7000-8306-c1dae6807a5b', '2027-01-02 18:48:14.962+00', '2027-01-02 18:48:14.962+00', '2027-01-02 18:48:14.962+00', 11, 7, 1, 1, NULL, NULL, 'routed', '{"status":"applied","from":"Enriched","entered":[{"state":"Routed"}],"messages":[{"type":"edi.invoices","data":{"invoice":{"number":"RE-26-7712","date":"2026-12-11","nature":"invoice","currency":"EUR","total":"936.04","amounts":{"lines":"874.80","tax":"61.24","gross":"936.04","taxRate":"7"},"adjustments":[],"taxes":[{"category":"S","rate":"7","base":"874.80","amount":"61.24"}],"dueDate":"2027-01-10","orders":[{"number":"4500078215"}],"shipments":["LS-26-9084"],"invoices":[],"buyer":{"identifiers":["2001000000012"],"name":"Marches Bellerive"},"supplier":{"identifiers":["2002000000019"],"name":"Lindenhof Feinkost GmbH"},"lines":[{"number":"1","order":{"number":"4500078215"},"orderLine":"1","items":["2002000011015","LF-1101"],"itemTypes":":EN:SA","description":"Wildflower honey 500 g","quantity":"60","unit":"EA","price":"4.20","amount":"252.00","tax":{"category":"S","rate":"7"}},{"number":"2","order":{"number":"4500078215"},"orderLine":"2","items":["2002000022400","LF-2240"],"itemTypes":":EN:SA","description":"Coarse mustard 200 ml","quantity":"144","unit":"EA","price":"2.35","amount":"338.40","tax":{"category":"S","rate":"7"}},{"number":"3","order":{"number":"4500078215"},"orderLine":"3","items":["2002000030757","LF-3075"],"itemTypes":":EN:SA","description":"Walnut oil 250 ml","quantity":"36","unit":"EA","price":"7.90","amount":"284.40","tax":{"category":"S","rate":"7"}}],"source":{"standard":"edifact","type":"INVOIC","document":"01a2d7bb-216a-7000-a16d-160bcd8deccf"}},"version":1,"matched":true,"overruled":[]}}]}', '{"data":{"noErp":true,"builtIn":true}}', '\xbf351cb92a3fb5f365bf8a66bbf35955', '\x7fefdd650b39f2ef851e9738d494bf10f52d2c8b2c125177cfae08ab9f4e094f'),
	('01a2d7bb-216d-7000-8306-c1dae6807a5b', '2027-01-02 18:48:14.964+00', '2027-01-02 18:48:14.964+00', '2027-01-02 18:48:14.964+00', 11, 8, 1, 1, NULL, NULL, 'announce', '{"status":"applied","from":"Routed","entered":[],"messages":[{"type":"edi.outgoing.acknowledgment","data":{"interchange":"01a2d7bb-2167-7000-8f1d-4eb46f1a9654","test":false,"partner":"2002000000019","documentType":"CONTRL","content":"UNA:+.? ''UNB+UNOC:3+2001000000012:14+2002000000019:14+270102:1848+3''UNH+1+CONTRL:D:3:UN''UCI+LF880415+2002000000019:14+2001000000012:14+7''UCM+1+INVOIC:D:96A:UN:EAN008+7''UNT+4+1''UNZ+1+3''","charset":"latin1"}}]}', '{"data":{"wrote":"CONTRL"}}', '\x2b82350dea083d16a3f468228e839e3a', '\x1cba8069a377b0c4f11a7a65d6d4e632c42e3aedb66318172ad475085abde7a0'),
	('01a2d7bb-2137-7000-9572-f70d83dcf062', '2027-01-02 18:48:14.968+00', '2027-01-02 18:48:14.968+00', '2027-01-02 18:48:14.975+00', 12, 8, 2, 2, NULL, '01a2d7bb-217b-7000-9e0c-56d06dc43d4d', 'send 820', '{"status":"applied","from":"INVOICED","entered":[{"state":"PAID"},{"state":"CLOSED"}]}', '{"data":{"part":0,"invoice":"RE-26-7712","paid":"936.04","standard":"edifact","type":"REMADV","number":"VIR-26-3390","digest":"ef9b1873b46430aa25d954ff","stamp":"2026-12-28 2026-12-28T11:30","currency":"EUR"},"from":"buyer"}', '\xe77e10cc8d2b25082d65e43b660aadfc', '\x11ba38a592e0f062ba896ef62700a1c94c39161570555e8b400f344d085b7d24'),
	('01a2d7bb-216d-7000-8306-c1dae6807a5b', '2027-01-02 18:48:14.968+00', '2027-01-02 18:48:14.968+00', '2027-01-02 18:48:14.975+00', 12, 9, 2, 1, NULL, '01a2d7bb-217b-7000-9e0c-56d06dc43d4d', 'payment', '{"status":"applied","from":"Routed","entered":[]}', '{"data":{"stamp":"2026-12-28 2026-12-28T11:30","number":"VIR-26-3390","part":0,"amount":"936.04"},"from":"buyer"}', '\x9b724da85f169ad00aea97a6c29daf13', '\x43b2d202c5fe73bb817f4ab9274e54dee4db7b648546ff71d90647ef2d933d3c'),
	('01a2d7bb-216d-7000-8306-c1dae6807a5b', '2027-01-02 18:48:14.977+00', '2027-01-02 18:48:14.977+00', '2027-01-02 18:48:14.977+00', 12, 10, 1, 1, NULL, NULL, 'match result', '{"status":"applied","from":"Routed","entered":[]}', '{"data":{"document":"01a2d7bb-216a-7000-a16d-160bcd8deccf","verdict":"matched","findings":[],"settled":true,"cycle":"01a2d7bb-2137-7000-9572-f70d83dcf062","key":"4500078215"}}', '\x16f3e3b51406fa2283b9c9ad271e1f25', '\x1e36e4184b7dfc7de2e0d4e2dddecc5923be0f0b76d18bb932877263922c0a69'),
	('01a2d7bb-2197-7000-b7fb-2c8f690567cb', '2027-01-02 18:48:14.98+00', '2027-01-02 18:48:14.98+00', '2027-01-02 18:48:14.999+00', 13, 1, 2, 3, NULL, '01a2d7bb-2194-7000-83bd-20635a7d0ba3', 'setup request', '{"status":"applied","entered":[{"state":"REQUESTED"}]}', '{"data":{"operation":"create","sentAt":1772439300000},"from":"buyer"}', '\xeb16b9d9d53ff36c1e1f31c5dd8ca1db', '\x4ddd097ed144bcb9936a66bc7291435c4118aae99b3c7fef28bcc03be86abe00'),
	('01a2d7bb-2197-7000-b7fb-2c8f690567cb', '2027-01-02 18:48:15.004+00', '2027-01-02 18:48:15.004+00', '2027-01-02 18:48:15.012+00', 14, 2, 2, 3, NULL, '01a2d7bb-219f-7000-8e1b-e7242d3829a6', 'setup response', '{"status":"applied","from":"REQUESTED","entered":[{"state":"SHOPPING"}]}', '{"data":{"news":"verdict","level":"syntax","verdict":"accepted","of":"01a2d7bb-2194-7000-83bd-20635a7d0ba3","name":"PunchOutSetupRequest"},"from":"buyer"}', '\x6a74db6f1e531ae7d51ff6f16d25c196', '\xf39d12e583d6e4c5fe824c02488be1fe1350eb54e6e2e8249fb939b23734d92e'),
	('01a2d7bb-2197-7000-b7fb-2c8f690567cb', '2027-01-02 18:48:15.014+00', '2027-01-02 18:48:15.014+00', '2027-01-02 18:48:15.029+00', 15, 3, 2, 3, NULL, '01a2d7bb-21b3-7000-9a96-3be20eddca88', 'cart', '{"status":"applied","from":"SHOPPING","entered":[{"state":"CART_RETURNED"}]}', '{"data":{"sentAt":1772440300000,"lines":[{"item":"QO-2210","cartKey":"Q-58213","description":"Copy paper, 5 reams","quantity":"10","unit":"EA","price":"28.90"},{"item":"QO-2245","cartKey":"Q-58213","description":"Crème envelopes, pack of 50","quantity":"6","unit":"EA","price":"4.20"},{"item":"QO-2315","cartKey":"Q-58213","description":"Desk lamp","quantity":"1","unit":"EA","price":"32.99"}],"total":"347.19","currency":"EUR"},"from":"supplier"}', '\xaa6d132a8a1affdff2f1621a7e53fe20', '\xa5b6d2b908c4721858712bf8ec3c3e23d90ee0d1fd58ff0ac1bc1946b7aec4b2'),
	('01a2d7bb-2208-7001-9a13-9a320c963496', '2027-01-02 18:48:15.103+00', '2027-01-02 18:48:15.103+00', '2027-01-02 18:48:15.109+00', 20, 1, 2, 5, NULL, '01a2d7bb-2203-7000-8440-c080b977a737', 'receive INVRPT', '{"status":"applied","entered":[{"state":"WATCHED"},{"state":"STOCKED"}]}', '{"data":{"items":["2002000011039"],"itemTypes":":EN","description":"Olive oil, 75 cl","pack":"6","location":"2001000000104","quantities":{"onHand":"80","minimum":"24","maximum":"96"},"standard":"edifact","day":"2026-12-07","preparedAt":"2026-12-07T06:00"},"from":"buyer"}', '\xe088a6b1290009b4a70e94bfb74c123b', '\xb28c55098c13d2306bfe8a293418108ca258a553bd5c0d12acb3705fbcebfb21'),
	('01a2d7bb-21c6-7000-983e-afb42b958b0e', '2027-01-02 18:48:15.037+00', '2027-01-02 18:48:15.037+00', '2027-01-02 18:48:15.046+00', 16, 1, 2, 2, NULL, '01a2d7bb-21c4-7000-a400-e96f277aab47', 'send 850', '{"status":"applied","entered":[{"state":"INITIATED"},{"state":"SENT"}]}', '{"data":{"lines":[{"number":"1","items":["QO-2210"],"itemTypes":":SA","cartKey":"Q-58213","quantity":"10","unit":"EA","price":"28.90","amount":"289.00","description":"Copy paper, 5 reams"},{"number":"2","items":["QO-2245"],"itemTypes":":SA","cartKey":"Q-58213","quantity":"8","unit":"EA","price":"4.20","amount":"33.60","description":"Crème envelopes, pack of 50"}],"standard":"cxml","type":"OrderRequest","number":"FH-20417","digest":"1538f9870015554b4a19ee58","stamp":"2026-03-02 2026-03-02T10:40:00","currency":"EUR"},"from":"buyer"}', '\xfc9d6c6eff8ec4549bc5b43a8058df02', '\x0e1734b1c73ad68184598d666dde2e60de1240089f574e903246e090efdf71bc'),
	('01a2d7bb-2197-7000-b7fb-2c8f690567cb', '2027-01-02 18:48:15.051+00', '2027-01-02 18:48:15.051+00', '2027-01-02 18:48:15.052+00', 16, 4, 1, 3, NULL, '01a2d7bb-21c4-7000-a400-e96f277aab47', 'order linked', '{"status":"applied","from":"CART_RETURNED","entered":[{"state":"CONVERTED"}]}', '{"data":{"number":"FH-20417","cycle":"01a2d7bb-21c6-7000-983e-afb42b958b0e","sentAt":1772448000000,"lines":[{"item":"QO-2210","cartKey":"Q-58213","description":"Copy paper, 5 reams","quantity":"10","unit":"EA","price":"28.90"},{"item":"QO-2245","cartKey":"Q-58213","description":"Crème envelopes, pack of 50","quantity":"8","unit":"EA","price":"4.20"}],"currency":"EUR"}}', '\x29ba226a2123d82dacf2eba6325fb425', '\x50a3da9d62dccc97dfb1b8edbc34a0eb1c01166e8c379e7978e0f95cf18fc087'),
	('01a2d7bb-21c6-7000-983e-afb42b958b0e', '2027-01-02 18:48:15.051+00', '2027-01-02 18:48:15.051+00', '2027-01-02 18:48:15.052+00', 16, 2, 1, 2, NULL, NULL, 'link origin', '{"status":"applied","from":"SENT","entered":[]}', '{"data":{"cycle":"01a2d7bb-2197-7000-b7fb-2c8f690567cb","process":"punchout","key":"FH-7F3A91C2","note":"its cart"}}', '\x9cb62234060e3f7bf7dab33579f88d5a', '\xe9d1a9fe97b273875462a92e876f621c72e0d5aeab11b9d8d410aa3751bce895'),
	('01a2d7bb-21c6-7000-983e-afb42b958b0e', '2027-01-02 18:48:15.06+00', '2027-01-02 18:48:15.06+00', '2027-01-02 18:48:15.065+00', 17, 3, 2, 2, NULL, '01a2d7bb-21d8-7000-8daa-77eaf1db829d', 'receive 855', '{"status":"applied","from":"SENT","entered":[{"state":"CONFIRMED"}]}', '{"data":{"standard":"cxml","type":"ConfirmationRequest","number":"QC-6120","digest":"d6ed2871f1429934eb2474eb","stamp":"2026-03-02 2026-03-02T12:05:00","answer":"accepted"},"from":"supplier"}', '\x3b36fc9eb824d375df9869f5f37c3b6f', '\x893d077c7bb71f03908501cef4b24cfaf75d0d92ebbfde9cfcc7c06c7b53a36d'),
	('01a2d7bb-21c6-7000-983e-afb42b958b0e', '2027-01-02 18:48:15.07+00', '2027-01-02 18:48:15.07+00', '2027-01-02 18:48:15.08+00', 18, 4, 2, 2, NULL, '01a2d7bb-21e7-7000-a172-91428ea3f677', 'receive 856', '{"status":"applied","from":"CONFIRMED","entered":[{"state":"SHIPPED"}]}', '{"data":{"lines":[{"orderLine":"1","items":[],"quantity":"10","unit":"EA"},{"orderLine":"2","items":[],"quantity":"8","unit":"EA"}],"standard":"cxml","type":"ShipNoticeRequest","number":"QS-9044","digest":"29a68073cafa66f3ea5129cb","stamp":"2026-03-04 2026-03-04T15:20:00"},"from":"supplier"}', '\xa513e1d46274af82b62260cc507f25d4', '\xa5c279b70ebdce88192f979773e9ada07efe5819b8a6b38b5a2a3cff9419484f'),
	('01a2d7bb-21f7-7000-bd94-f80506202101', '2027-01-02 18:48:15.086+00', '2027-01-02 18:48:15.086+00', '2027-01-02 18:48:15.095+00', 19, 1, 2, 1, NULL, '01a2d7bb-21f5-7000-a521-5a18ba4a582f', 'receive', '{"status":"applied","entered":[{"state":"Received"}]}', '{"data":{"standard":"cxml","type":"InvoiceDetailRequest","digest":"c3ecf8890a2bb5fd060722f1","nature":"invoice","total":"387.12","currency":"EUR","dueDate":"2026-04-04","orders":["FH-20417"],"matchesAwaited":1,"syntax":[],"semantics":[],"stamp":"2026-03-05 2026-03-05T07:00:00"},"from":"supplier"}', '\xcb5aff0451c5288d32db3f30ae67d9cd', '\x55f639e2616a89f82e2838d10266eef213eecb919db0c2cffb2db8d84d1963db'),
	('01a2d7bb-21c6-7000-983e-afb42b958b0e', '2027-01-02 18:48:15.086+00', '2027-01-02 18:48:15.086+00', '2027-01-02 18:48:15.095+00', 19, 5, 2, 2, NULL, '01a2d7bb-21f5-7000-a521-5a18ba4a582f', 'receive 810', '{"status":"applied","from":"SHIPPED","entered":[{"state":"INVOICED"}]}', '{"data":{"tracked":true,"lines":[{"number":"1","orderLine":"1","items":["QO-2210"],"itemTypes":":SA","quantity":"10","unit":"EA","price":"28.90","amount":"289.00"},{"number":"2","orderLine":"2","items":["QO-2245"],"itemTypes":":SA","quantity":"8","unit":"EA","price":"4.20","amount":"33.60"}],"amount":"387.12","standard":"cxml","type":"InvoiceDetailRequest","number":"QI-3318","digest":"c3ecf8890a2bb5fd060722f1","stamp":"2026-03-05 2026-03-05T07:00:00","currency":"EUR","nature":"invoice","dueDate":"2026-04-04"},"from":"supplier"}', '\x4e4dc1c6e2cc2dd5a7d9dca7007d7684', '\x64ac04a34d4a0bf533f05a4b3f1f5e4b7012eecbd926a28141821b493a68d0c8'),
	('01a2d7bb-21f7-7000-bd94-f80506202101', '2027-01-02 18:48:15.097+00', '2027-01-02 18:48:15.097+00', '2027-01-02 18:48:15.097+00', 19, 2, 1, 1, NULL, NULL, 'match result', '{"status":"applied","from":"Received","entered":[]}', '{"data":{"document":"01a2d7bb-21f5-7000-a521-5a18ba4a582f","verdict":"matched","findings":[],"cycle":"01a2d7bb-21c6-7000-983e-afb42b958b0e","key":"FH-20417"}}', '\xc44ab3c53f8647a05e10cf3b4fc3bea0', '\x16d71c5cd36045eabae245162f7e0f4e0d3b052a78ff2bed07cdc57a5c527eb1'),
	('01a2d7bb-21f7-7000-bd94-f80506202101', '2027-01-02 18:48:15.097+00', '2027-01-02 18:48:15.097+00', '2027-01-02 18:48:15.097+00', 19, 3, 1, 1, NULL, NULL, 'syntactic ok', '{"status":"applied","from":"Received","entered":[{"state":"SyntacticallyValid"}]}', '{"data":{"builtIn":true}}', '\x968771a4835c94808b7fba0f8c815504', '\x56563d1c070914105579d78451f68a395cb7a3f428124e0a6e11b7c404d3eb55'),
	('01a2d7bb-21f7-7000-bd94-f80506202101', '2027-01-02 18:48:15.097+00', '2027-01-02 18:48:15.097+00', '2027-01-02 18:48:15.097+00', 19, 4, 1, 1, NULL, NULL, 'semantic ok', '{"status":"applied","from":"SyntacticallyValid","entered":[{"state":"SemanticallyValid"}]}', '{"data":{"builtIn":true}}', '\x34b11c44a269a26b6cafe05939604cd0', '\xa4a7b7a9f3793cb3273341b163dc256417de1442f387ce4802a8f2645f4e3660'),
	('01a2d7bb-21f7-7000-bd94-f80506202101', '2027-01-02 18:48:15.097+00', '2027-01-02 18:48:15.097+00', '2027-01-02 18:48:15.097+00', 19, 5, 1, 1, NULL, NULL, 'business ok', '{"status":"applied","from":"SemanticallyValid","entered":[{"state":"BusinessValid"}]}', '{"data":{"builtIn":true}}', '\x847ccf185ef500199872cc92af525ca9', '\x6ef18a850c4c371d6f416020f4e15aa53f56420d05b385d3d2aae720be2cbd31'),
	('01a2d7bb-21f7-7000-bd94-f80506202101', '2027-01-02 18:48:15.098+00', '2027-01-02 18:48:15.098+00', '2027-01-02 18:48:15.098+00', 19, 6, 1, 1, NULL, NULL, 'enriched', '{"status":"applied","from":"BusinessValid","entered":[{"state":"Enriched"}]}', '{"data":{"builtIn":true}}', '\xb2ce8878d12a3fbc32edca9734c7a95e', '\x4c6caa15880bffe8492979b09768e4d2d51d4d18b7fe5105577b5eefd58bcf33'),
	('01a2d7bb-21f7-7000-bd94-f80506202101', '2027-01-02 18:48:15.099+00', '2027-01-02 18:48:15.099+00', '2027-01-02 18:48:15.099+00', 19, 7, 1, 1, NULL, NULL, 'routed', '{"status":"applied","from":"Enriched","entered":[{"state":"Routed"}],"messages":[{"type":"edi.invoices","data":{"invoice":{"number":"QI-3318","date":"2026-03-05","nature":"invoice","currency":"EUR","total":"387.12","amounts":{"lines":"322.60","tax":"64.52","gross":"387.12"},"taxes":[{"rate":"20","base":"322.60","amount":"64.52"}],"dueDate":"2026-04-04","orders":[{"number":"FH-20417"}],"shipments":[],"invoices":[],"buyer":{"identifiers":["AN01000000417"]},"supplier":{"identifiers":["AN01000000952"],"name":"Quillon Office Supply"},"lines":[{"number":"1","orderLine":"1","items":["QO-2210"],"itemTypes":":SA","quantity":"10","unit":"EA","price":"28.90","amount":"289.00","order":{"number":"FH-20417"}},{"number":"2","orderLine":"2","items":["QO-2245"],"itemTypes":":SA","quantity":"8","unit":"EA","price":"4.20","amount":"33.60","order":{"number":"FH-20417"}}],"source":{"standard":"cxml","type":"InvoiceDetailRequest","document":"01a2d7bb-21f5-7000-a521-5a18ba4a582f"}},"version":1,"matched":true,"overruled":[]}}]}', '{"data":{"noErp":true,"builtIn":true}}', '\x329263977d6be3e883cb91657e33adb4', '\x544c5d58c9fe67afd79976e2ce383ccdf1a1c844c7cb17357bc6a5078c81683d'),
	('01a2d7bb-2205-7000-b3e2-d49d5fac5acf', '2027-01-02 18:48:15.103+00', '2027-01-02 18:48:15.103+00', '2027-01-02 18:48:15.109+00', 20, 1, 2, 5, NULL, '01a2d7bb-2203-7000-8440-c080b977a737', 'receive INVRPT', '{"status":"applied","entered":[{"state":"WATCHED"},{"state":"LOW"}]}', '{"data":{"items":["2002000011015"],"itemTypes":":EN","description":"Lavender honey, 500 g","pack":"12","location":"2001000000104","quantities":{"onHand":"54","minimum":"60","maximum":"200"},"standard":"edifact","day":"2026-12-07","preparedAt":"2026-12-07T06:00"},"from":"buyer"}', '\xbce5f8b89c7ed18ab1fbd77ec22aa44e', '\x76182f7f9497db2a9be570cfa734813532d9e260a7c9046b7e53c5d334643df8'),
	('01a2d7bb-2208-7000-813c-0865810378c9', '2027-01-02 18:48:15.103+00', '2027-01-02 18:48:15.103+00', '2027-01-02 18:48:15.109+00', 20, 1, 2, 5, NULL, '01a2d7bb-2203-7000-8440-c080b977a737', 'receive INVRPT', '{"status":"applied","entered":[{"state":"WATCHED"},{"state":"LOW"}]}', '{"data":{"items":["2002000011022"],"itemTypes":":EN","description":"Fig jam, 370 g","pack":"6","location":"2001000000104","quantities":{"onHand":"22","minimum":"30","maximum":"120"},"standard":"edifact","day":"2026-12-07","preparedAt":"2026-12-07T06:00"},"from":"buyer"}', '\xf6bb7bd141519cdaebd8c682d0d49fde', '\x477798675823fd49aa0683616d06f66f9370e7222037c2e17e25d4ac588ae437'),
	('01a2d7bb-2205-7000-b3e2-d49d5fac5acf', '2027-01-02 18:48:15.121+00', '2027-01-02 18:48:15.121+00', '2027-01-02 18:48:15.122+00', 20, 2, 1, 5, NULL, NULL, 'order written', '{"status":"applied","from":"LOW","entered":[{"state":"ORDERED"}]}', '{"data":{"number":"VMI000001","day":"2027-01-02","ordered":"144","open":"144","shipped":"0"}}', '\xe9f3ca01de80d877f875dc0c543b54e0', '\x40c2834b6612a2547cffca08f20dc07bd7efa1f428aa4ca77bed82c58d093eff'),
	('01a2d7bb-2214-7000-a8bf-aba29709402e', '2027-01-02 18:48:15.121+00', '2027-01-02 18:48:15.121+00', '2027-01-02 18:48:15.122+00', 20, 1, 1, 2, NULL, '01a2d7bb-2211-7000-96af-e82702f425e1', 'send 850', '{"status":"applied","entered":[{"state":"INITIATED"},{"state":"SENT"}],"messages":[{"type":"edi.outgoing.order","data":{"number":"VMI000001","test":false,"partner":"2002000000019","documentType":"ORDERS","content":"UNA:+.? ''UNB+UNOC:3+2001000000012:14+2002000000019:14+270102:1848+4''UNH+1+ORDERS:D:96A:UN''BGM+220+VMI000001+9''DTM+137:20270102:102''NAD+BY+2001000000012::9''NAD+SU+2002000000019::9''NAD+DP+2001000000104::9''LIN+1++2002000011015:EN''IMD+F++:::Lavender honey, 500 g''QTY+21:144''QTY+59:12''LIN+2++2002000011022:EN''IMD+F++:::Fig jam, 370 g''QTY+21:96''QTY+59:6''UNS+S''CNT+2:2''UNT+17+1''UNZ+1+4''","charset":"latin1"}}]}', '{"data":{"shipTo":"2001000000104","lines":[{"number":"1","items":["2002000011015"],"itemTypes":":EN","quantity":"144","pack":"12","description":"Lavender honey, 500 g"},{"number":"2","items":["2002000011022"],"itemTypes":":EN","quantity":"96","pack":"6","description":"Fig jam, 370 g"}],"standard":"edifact","type":"ORDERS","number":"VMI000001","digest":"5ec7804d5c953af8ffa288e1","stamp":"2027-01-02 2027-01-02T18:48"}}', '\xbd1500ad54332ab1aa36a0f2d54acc78', '\x21e40c402ef1668f4765d6b74c77ebcb1501d4824905320e30f012e66c3d9e4f'),
	('01a2d7bb-2205-7000-b3e2-d49d5fac5acf', '2027-01-02 18:48:15.125+00', '2027-01-02 18:48:15.125+00', '2027-01-02 18:48:15.126+00', 20, 3, 1, 5, NULL, NULL, 'order progress', '{"status":"applied","from":"ORDERED","entered":[]}', '{"data":{"number":"VMI000001","cycle":"01a2d7bb-2214-7000-a8bf-aba29709402e","day":"2027-01-02","ordered":"144","open":"144","shipped":"0","pack":"12"}}', '\xc607e5421d32c354d9e09f3d487fd7f9', '\xba7b1d56226f9f28dd1503087be90093dddffbae63011600f4512d1e8f6c28ac'),
	('01a2d7bb-2208-7000-813c-0865810378c9', '2027-01-02 18:48:15.125+00', '2027-01-02 18:48:15.125+00', '2027-01-02 18:48:15.126+00', 20, 3, 1, 5, NULL, NULL, 'order progress', '{"status":"applied","from":"ORDERED","entered":[]}', '{"data":{"number":"VMI000001","cycle":"01a2d7bb-2214-7000-a8bf-aba29709402e","day":"2027-01-02","ordered":"96","open":"96","shipped":"0","pack":"6"}}', '\xd62d2622732cb2a35bc376a676cf97ae', '\x1197fa95b24c321257aaa6f408f498eec701bbbc86cf4912197a75288ddc10d1'),
	('01a2d7bb-2214-7000-a8bf-aba29709402e', '2027-01-02 18:48:15.125+00', '2027-01-02 18:48:15.125+00', '2027-01-02 18:48:15.126+00', 20, 2, 1, 2, NULL, NULL, 'link origin', '{"status":"applied","from":"SENT","entered":[]}', '{"data":{"cycle":"01a2d7bb-2205-7000-b3e2-d49d5fac5acf","process":"vmi","key":"2001000000104/2002000011015","note":""}}', '\xc72958a90a13b3337c3e0b48c1b8db54', '\x017ae9da30c1b9ff104185e23613487e0b10ff55faac2cdac0b4320c7dce3d72'),
	('01a2d7bb-2214-7000-a8bf-aba29709402e', '2027-01-02 18:48:15.125+00', '2027-01-02 18:48:15.125+00', '2027-01-02 18:48:15.126+00', 20, 3, 1, 2, NULL, NULL, 'link origin', '{"status":"applied","from":"SENT","entered":[]}', '{"data":{"cycle":"01a2d7bb-2208-7000-813c-0865810378c9","process":"vmi","key":"2001000000104/2002000011022","note":""}}', '\xa96129733cbf1afbcadf10c755c7f9c6', '\x50b1f2ecbf495d6728cce2c9e253e2c33cca700a4c2cff6b2181f9ff457d897b'),
	('01a2d7bb-2214-7000-a8bf-aba29709402e', '2027-01-02 18:48:15.131+00', '2027-01-02 18:48:15.131+00', '2027-01-02 18:48:15.135+00', 21, 4, 2, 2, NULL, '01a2d7bb-221d-7001-8f24-a9205ee36ade', 'receive 856', '{"status":"applied","from":"SENT","entered":[{"state":"CONFIRMED","note":"Implied by DESADV BL-7730: no confirmation came"},{"state":"SHIPPED"}]}', '{"data":{"lines":[{"number":"1","items":["2002000011015"],"itemTypes":":EN","quantity":"144"},{"number":"2","items":["2002000011022"],"itemTypes":":EN","quantity":"96"}],"standard":"edifact","type":"DESADV","number":"BL-7730","digest":"1edddde49b7a6b1f16a795ce","stamp":"2026-12-09 2026-12-09T14:30"},"from":"supplier"}', '\x90acfa38dbafae4e8ed82a304037085f', '\x6d1a0a8e0614abb4537450208d01b2d909f920b97a789624c1203026c478c061'),
	('01a2d7bb-2205-7000-b3e2-d49d5fac5acf', '2027-01-02 18:48:15.136+00', '2027-01-02 18:48:15.136+00', '2027-01-02 18:48:15.137+00', 21, 4, 1, 5, NULL, NULL, 'order progress', '{"status":"applied","from":"ORDERED","entered":[{"state":"SHIPPED"}]}', '{"data":{"number":"VMI000001","cycle":"01a2d7bb-2214-7000-a8bf-aba29709402e","day":"2027-01-02","ordered":"144","open":"0","shipped":"144","shippedOn":"2026-12-09","pack":"12"}}', '\x07cd539deffa79e923aead2769ee974d', '\xa1b7714b2370754eb40f0e21037b8f3d8a4ddd9c12d0d6a83e77dcfc597d3893'),
	('01a2d7bb-2208-7000-813c-0865810378c9', '2027-01-02 18:48:15.136+00', '2027-01-02 18:48:15.136+00', '2027-01-02 18:48:15.137+00', 21, 4, 1, 5, NULL, NULL, 'order progress', '{"status":"applied","from":"ORDERED","entered":[{"state":"SHIPPED"}]}', '{"data":{"number":"VMI000001","cycle":"01a2d7bb-2214-7000-a8bf-aba29709402e","day":"2027-01-02","ordered":"96","open":"0","shipped":"96","shippedOn":"2026-12-09","pack":"6"}}', '\x6b41e0ee0a0f07762bc2d7b042e149d9', '\x0619c7182c418e51fa233d9ead05b4fc6d03f662564238043df846e6c8090ea7'),
	('01a2d7bb-2214-7000-a8bf-aba29709402e', '2027-01-02 18:48:15.142+00', '2027-01-02 18:48:15.142+00', '2027-01-02 18:48:15.142+00', 21, 5, 1, 2, NULL, NULL, 'announce', '{"status":"applied","from":"SHIPPED","entered":[],"messages":[{"type":"edi.outgoing.acknowledgment","data":{"interchange":"01a2d7bb-221d-7000-bb91-83b9e5de2022","test":false,"partner":"2002000000019","documentType":"CONTRL","content":"UNA:+.? ''UNB+UNOC:3+2001000000012:14+2002000000019:14+270102:1848+5''UNH+1+CONTRL:D:3:UN''UCI+9301+2002000000019:14+2001000000012:14+7''UCM+1+DESADV:D:96A:UN+7''UNT+4+1''UNZ+1+5''","charset":"latin1"}}]}', '{"data":{"wrote":"CONTRL"}}', '\xb65fab4523314f387f3562693707907b', '\x766ecf8d008d8565c3f2e5cdae97e2ec30e558cf12a7c6ecfc712225c6aae87e'),
	('01a2d7bb-2232-7000-9350-d2bc7084cc29', '2027-01-02 18:48:15.147+00', '2027-01-02 18:48:15.147+00', '2027-01-02 18:48:15.154+00', 22, 1, 2, 5, NULL, '01a2d7bb-2230-7000-bced-5d17ace5db83', 'receive INVRPT', '{"status":"applied","entered":[{"state":"WATCHED"}]}', '{"data":{"items":["AW-2210","012345022104"],"itemTypes":"*VN*UP","location":"DC04","unit":"EA","quantities":{"available":"18","sold":"31"},"standard":"x12","day":"2026-12-13","preparedAt":"2026-12-14T06:00","soldDays":7},"from":"buyer"}', '\x6fcf6d91fc47b4eb7cc68355e215f0cf', '\xe9f1c794fa6f19be9d631263dc0d876cf195a8bcff1811b853968c4420db34a3'),
	('01a2d7bb-2233-7000-91c8-47771cc777e8', '2027-01-02 18:48:15.147+00', '2027-01-02 18:48:15.147+00', '2027-01-02 18:48:15.154+00', 22, 1, 2, 5, NULL, '01a2d7bb-2230-7000-bced-5d17ace5db83', 'receive INVRPT', '{"status":"applied","entered":[{"state":"WATCHED"}]}', '{"data":{"items":["AW-0415","012345004155"],"itemTypes":"*VN*UP","location":"DC04","unit":"EA","quantities":{"available":"260","sold":"44"},"standard":"x12","day":"2026-12-13","preparedAt":"2026-12-14T06:00","soldDays":7},"from":"buyer"}', '\x528b737bad19ac9aceb4abb7e528b6ae', '\x173fdc04c81ef8bb37fde6d450c862a43191fade6ff892495ea4f321c521510d'),
	('01a2d7bb-2259-7000-aefa-3ea932616593', '2027-01-02 18:48:15.175+00', '2027-01-02 18:48:15.175+00', '2027-01-02 18:48:15.193+00', 23, 1, 2, 4, NULL, '01a2d7bb-2255-7000-99bb-d79e0e91ab87', 'send invoice', '{"status":"applied","entered":[{"state":"ISSUED"},{"state":"SENT"}]}', '{"data":{"standard":"cii","digest":"d41e6d526b2221381b288077","nature":"invoice","date":"2026-12-01","total":"1200.00","currency":"EUR","dueDate":"2026-12-31","mandate":"cdar","findings":[],"stamp":"2026-12-01 "},"from":"supplier"}', '\xdec8fcd5078ee43099207d71e84b4e4f', '\xdaf30137331cf403921875a3b6e014ac4e130e588580a855d7289d9d09e28760'),
	('01a2d7bb-2259-7000-aefa-3ea932616593', '2027-01-02 18:48:15.198+00', '2027-01-02 18:48:15.198+00', '2027-01-02 18:48:15.198+00', 23, 2, 1, 4, NULL, NULL, 'set terms', '{"status":"applied","from":"SENT","entered":[]}', '{"data":{"invoiceStatuses":"automatic","timeZone":"UTC","holidays":[],"paysUnseen":false}}', '\x155fc6293238be92c1af3b9c1c2567fd', '\xe80a9450330722e41e2df0e0fa598abe2b0af102c0a305d9e29fdd815d09d8e6'),
	('01a2d7bb-226a-7000-b530-9ff0985342f1', '2027-01-02 18:48:15.201+00', '2027-01-02 18:48:15.201+00', '2027-01-02 18:48:15.21+00', 24, 1, 2, 4, NULL, '01a2d7bb-2269-7000-abdb-0d8d56c4f87f', 'send invoice', '{"status":"applied","entered":[{"state":"ISSUED"},{"state":"SENT"}]}', '{"data":{"standard":"cii","digest":"7da0ca8a4ba74257875cbe01","nature":"invoice","date":"2026-12-01","total":"648.00","currency":"EUR","dueDate":"2026-12-31","mandate":"cdar","findings":[],"stamp":"2026-12-01 "},"from":"supplier"}', '\x6fbf8b255162ccb4c06f6113c0fe6a6b', '\x265f44196dd47a392cfc1c4e7fea48ebe781351cffb2ae9c0520d5d9ac00d35a'),
	('01a2d7bb-226a-7000-b530-9ff0985342f1', '2027-01-02 18:48:15.211+00', '2027-01-02 18:48:15.211+00', '2027-01-02 18:48:15.212+00', 24, 2, 1, 4, NULL, NULL, 'set terms', '{"status":"applied","from":"SENT","entered":[]}', '{"data":{"invoiceStatuses":"automatic","timeZone":"UTC","holidays":[],"paysUnseen":false}}', '\x563b6f73ec00b69b6252923ad7a75a87', '\x590890bd2f4ab25bba26b56b007196005302f9914ef76fcab4fe30fbae97a5b0'),
	('01a2d7bb-2259-7000-aefa-3ea932616593', '2027-01-02 18:48:15.214+00', '2027-01-02 18:48:15.214+00', '2027-01-02 18:48:15.225+00', 25, 3, 2, 4, NULL, '01a2d7bb-2277-7000-8831-156aa7bd72f2', 'receive status', '{"status":"applied","from":"SENT","entered":[{"state":"ACKNOWLEDGED"}]}', '{"data":{"invoiceDate":"2026-12-01","code":"200","meaning":"deposited","stamp":"2026-12-01T10:00:00","reasons":[],"actions":[],"message":"CDV-200-20261201100000-1"},"from":"buyer"}', '\x1bed27a783a5e142324e22a944c2f34a', '\x01d005f1d71be439215b447751f69a9635667dbbe370c31af4acd162fea0640b'),
	('01a2d7bb-226a-7000-b530-9ff0985342f1', '2027-01-02 18:48:15.214+00', '2027-01-02 18:48:15.214+00', '2027-01-02 18:48:15.225+00', 25, 3, 2, 4, NULL, '01a2d7bb-2277-7000-8831-156aa7bd72f2', 'receive status', '{"status":"applied","from":"SENT","entered":[{"state":"ACKNOWLEDGED"}]}', '{"data":{"invoiceDate":"2026-12-01","code":"200","meaning":"deposited","stamp":"2026-12-01T10:00:00","reasons":[],"actions":[],"message":"CDV-200-20261201100000-1"},"from":"buyer"}', '\x8cf98321e7f34cca1f4bc735d3b2128d', '\xf5d91f3b06ec35bc9f8c619c03d47f4cda050c82d8ca6be2895a87dcfddaf72d'),
	('01a2d7bb-2259-7000-aefa-3ea932616593', '2027-01-02 18:48:15.229+00', '2027-01-02 18:48:15.229+00', '2027-01-02 18:48:15.234+00', 26, 4, 2, 4, NULL, '01a2d7bb-2281-7000-adbc-eaa42f67089b', 'receive status', '{"status":"applied","from":"ACKNOWLEDGED","entered":[{"state":"ACCEPTED"}]}', '{"data":{"invoiceDate":"2026-12-01","code":"205","meaning":"approved","stamp":"2026-12-04T10:00:00","reasons":[],"actions":[],"message":"CDV-205-20261204100000-2"},"from":"buyer"}', '\xa963871b4786edafab998e28457fb106', '\x4e6d9513ceda2c4514468a41484bb749a852595826706232063525464c3cdbd2'),
	('01a2d7bb-226a-7000-b530-9ff0985342f1', '2027-01-02 18:48:15.237+00', '2027-01-02 18:48:15.237+00', '2027-01-02 18:48:15.243+00', 27, 4, 2, 4, NULL, '01a2d7bb-2288-7000-9e27-6416811e5e14', 'receive status', '{"status":"applied","from":"ACKNOWLEDGED","entered":[{"state":"DISPUTED"}],"messages":[{"type":"edi.escalation.ctc.disputed","data":{"reason":"disputed","level":1,"audience":"operator","state":"DISPUTED","detail":"Le prix convenu est de 125,00 € l’unité (PU_ERR)"}}]}', '{"data":{"invoiceDate":"2026-12-01","code":"207","meaning":"disputed","stamp":"2026-12-07T14:20:00","reasons":[{"code":"PU_ERR","text":"Le prix convenu est de 125,00 € l’unité"}],"actions":[],"message":"CDV-207-20261207142000-47"},"from":"buyer"}', '\x415db7e9576dd381e79d9a49c9f2a8a8', '\x14f6533239c1331e0e3a031ffb22938b19b8094543192e1d1fa56f3f92903fd7'),
	('01a2d7bb-2259-7000-aefa-3ea932616593', '2027-01-02 18:48:15.248+00', '2027-01-02 18:48:15.248+00', '2027-01-02 18:48:15.252+00', 28, 5, 2, 4, NULL, '01a2d7bb-2293-7000-bb05-774b049d1f75', 'receive status', '{"status":"applied","from":"ACCEPTED","entered":[{"state":"PAYMENT_SENT"}]}', '{"data":{"invoiceDate":"2026-12-01","code":"211","meaning":"payment-sent","stamp":"2026-12-21T10:00:00","reasons":[],"actions":[],"amounts":{"paid":"1200.00"},"currency":"EUR","message":"CDV-211-20261221100000-3"},"from":"buyer"}', '\xd4b7cde981e97c4cf997c84565a2d46d', '\x4de214f836766d3e9c22b01cea79b0bb2df020935563aa540f68b156c7fb2f08'),
	('01a2d7bb-2259-7000-aefa-3ea932616593', '2027-01-02 18:48:15.254+00', '2027-01-02 18:48:15.254+00', '2027-01-02 18:48:15.258+00', 29, 6, 2, 4, NULL, '01a2d7bb-2299-7001-ae42-bc4464dbad16', 'receive status', '{"status":"applied","from":"PAYMENT_SENT","entered":[{"state":"PAID"}]}', '{"data":{"invoiceDate":"2026-12-01","code":"212","meaning":"collected","stamp":"2026-12-23T10:00:00","reasons":[],"actions":[],"amounts":{"collected":"1200.00"},"currency":"EUR","message":"CDV-212-20261223100000-4"},"from":"supplier"}', '\x8fe5421ab1db649923d50cb2171b0289', '\x9973dd32a3964535ae8c52ca736d062e875ea775658dca917681505e03095e9c'),
	('01a2d7bb-22a5-7000-934a-dd43a5ee49ef', '2027-01-02 18:48:15.261+00', '2027-01-02 18:48:15.261+00', '2027-01-02 18:48:15.269+00', 30, 1, 2, 4, NULL, '01a2d7bb-22a3-7000-a796-a9453099ae8c', 'send invoice', '{"status":"applied","entered":[{"state":"ISSUED"},{"state":"SENT"}]}', '{"data":{"standard":"ubl","digest":"6177b2940a38842e9c112277","nature":"invoice","date":"2026-12-01","total":"300.00","currency":"EUR","dueDate":"2026-12-31","mandate":"peppol","findings":[],"stamp":"2026-12-01 "},"from":"supplier"}', '\x9f1d6b2ffe36cd8985a1703989443486', '\xe6135a29b41d4faf8437aa1061324b14e979e023d605cea60ba300235e3ccf0f'),
	('01a2d7bb-22a5-7000-934a-dd43a5ee49ef', '2027-01-02 18:48:15.271+00', '2027-01-02 18:48:15.271+00', '2027-01-02 18:48:15.271+00', 30, 2, 1, 4, NULL, NULL, 'set terms', '{"status":"applied","from":"SENT","entered":[{"state":"NO_MANDATE"}]}', '{"data":{"invoiceStatuses":"automatic","timeZone":"UTC","holidays":[],"paysUnseen":false}}', '\x83f02a529f0f6c3e4fcb6188f2541bd2', '\x32b5f4e090f20a3d7fdfba14d87170ff4b386e64ee0fe5bbf3b315fe440a79bc'),
	('01a2d7bb-22a5-7000-934a-dd43a5ee49ef', '2027-01-02 18:48:15.273+00', '2027-01-02 18:48:15.273+00', '2027-01-02 18:48:15.278+00', 31, 3, 2, 4, NULL, '01a2d7bb-22ac-7000-8715-5059e1517713', 'receive status', '{"status":"applied","from":"NO_MANDATE","entered":[{"state":"SENT","note":"No longer no-mandate"},{"state":"ACKNOWLEDGED","note":"Implied by a later step"},{"state":"DISPUTED"}],"messages":[{"type":"edi.escalation.ctc.disputed","data":{"reason":"disputed","level":1,"audience":"operator","state":"DISPUTED","detail":"Please give our order number (REF)"}}]}', '{"data":{"invoiceDate":"2026-12-01","code":"UQ","meaning":"disputed","stamp":"2026-12-03T14:20:00","reasons":[{"code":"REF","text":"Please give our order number"}],"actions":[],"message":"43"},"from":"buyer"}', '\xd9cefeb5069c781a17ae72f5b538aecc', '\x5abb92728c006007f97c17dc9657f3292f39e27684cb7f20b2facc7d8e9d4fe9'),
	('01a2d7bb-22a5-7000-934a-dd43a5ee49ef', '2027-01-02 18:48:15.281+00', '2027-01-02 18:48:15.281+00', '2027-01-02 18:48:15.285+00', 32, 4, 2, 4, NULL, '01a2d7bb-22b3-7000-8c53-0ff8511fbe15', 'receive status', '{"status":"applied","from":"DISPUTED","entered":[{"state":"ACKNOWLEDGED"},{"state":"ACCEPTED"}]}', '{"data":{"invoiceDate":"2026-12-01","code":"AP","meaning":"approved","stamp":"2026-12-08T10:00:00","reasons":[],"actions":[],"message":"5"},"from":"buyer"}', '\x8f69a2f84dc84424dbac830d4430d641', '\x8e1aa74f5182640c998707ca2f714f26fa53279b104cff1a7869c96d8cde2edf'),
	('01a2d7bb-22a5-7000-934a-dd43a5ee49ef', '2027-01-02 18:48:15.289+00', '2027-01-02 18:48:15.289+00', '2027-01-02 18:48:15.292+00', 33, 5, 2, 4, NULL, '01a2d7bb-22bb-7000-8151-6d195e8601c4', 'receive status', '{"status":"applied","from":"ACCEPTED","entered":[{"state":"PAID"}]}', '{"data":{"invoiceDate":"2026-12-01","code":"PD","meaning":"paid","stamp":"2026-12-22T10:00:00","reasons":[],"actions":[],"message":"6"},"from":"buyer"}', '\x37250b3ab7f50d9a13948a32bdc0bbcc', '\x9984572ca0ad807af279a8667f78a826ef17b975aa2acdfeb88aa6df701c1cf3'),
	('01a2d7bb-20a8-7000-a2c3-f469af06a63e', '2027-01-02 18:48:15.68+00', '2027-01-02 18:48:15.68+00', '2027-01-02 18:48:15.681+00', 34, 9, 3, 2, NULL, NULL, 'assign cycle', '{"status":"applied","from":"CLOSED","entered":[]}', '{"data":{"assignee":"clerk"}}', '\xdd05cb761f4ebe9142a9af28067be27a', '\xc82fee163b7cc882012b8304cca9140193a28a93a12e1212017496407b780d6c'),
	('01a2d7bb-20a8-7000-a2c3-f469af06a63e', '2027-01-02 18:48:15.688+00', '2027-01-02 18:48:15.688+00', '2027-01-02 18:48:15.689+00', 35, 10, 3, 2, NULL, NULL, 'add note', '{"status":"applied","from":"CLOSED","entered":[]}', '{"data":{"note":"Asked [erased] for the delivery date."}}', '\xf37967fd37c1587d19c2e91ca4216f39', '\x71a8db357e085695dcf905766bc89b814f8a9cfa91045b9d89f0ef595c239df8'),
	('01a2d7bb-20a8-7000-a2c3-f469af06a63e', '2027-01-02 18:48:15.806+00', '2027-01-02 18:48:15.806+00', '2027-01-02 18:48:15.811+00', 36, 11, 2, 2, NULL, NULL, 'add note', '{"status":"applied","from":"CLOSED","entered":[]}', '{"data":{"note":"Personal data was erased from this history.","erasures":[{"seq":10,"was":["f7311c435a70ea6e54cdf809be1733154c712873d5e9341fe9acf7cdcf65e460","4c8888faa44bc017c5dd1ff211c9ac3c52fe74ed86b71691838915ce488d85a9"],"now":["62253f9cfbd0887ef27e38e4aed555b22dc23d7234b24d2aa3111949ca15b10f","651cdfe1823bb8860cd7085bdc34d7cf02f4b77847ce9d94c7f51c2e336288c4"]}]}}', '\x6b2b6320d5ceb598e1ee31758e2f61ab', '\x7f66d6fa9bc4634fee4c5d1756b25cb617a58ce8ea797d4b0d5d6a9212181ac8'),
	('01a2d7bb-210a-7000-9272-d621bf464339', '2027-01-02 18:48:15.825+00', '2027-01-02 18:48:15.825+00', '2027-01-02 18:48:15.827+00', 37, 11, 3, 1, NULL, NULL, 'erp ack', '{"status":"applied","from":"Routed","entered":[{"state":"AckedByERP"},{"state":"Processed","note":"Settled by a remittance"}]}', '{}', '\x06b0beaab32a38de2b43eaf6a176c701', '\x45158d5f954c6c603904f096fe64ca231d65b0fc133823d64f98b3c55e498c11'),
	('01a2d7bb-210a-7000-9272-d621bf464339', '2027-01-02 18:48:15.833+00', '2027-01-02 18:48:15.833+00', '2027-01-02 18:48:15.834+00', 38, 12, 3, 1, NULL, NULL, 'processed', '{"status":"rejected","reason":"\"processed\" is not allowed in Processed, which takes \"archived\", \"receive\" if it brings a corrected invoice","from":"Processed","entered":[]}', '{}', '\xffe496920be304f86d0e31f33b139969', '\xa12dcbc1c248450895ba38d57dcf96daf8d1d3e75be478530a076a5c4e067515'),
	('01a2d7bb-21c6-7000-983e-afb42b958b0e', '2027-02-01 18:48:15.836+00', '2027-02-01 18:48:15.836+00', '2027-01-02 18:48:15.839+00', 39, 6, 1, 2, NULL, NULL, 'timeout', '{"status":"applied","from":"INVOICED","entered":[],"messages":[{"type":"edi.escalation.po.unpaid","data":{"reason":"unpaid","level":3,"audience":"ticket","state":"INVOICED","detail":"The payment is overdue"}}]}', '{}', '\x0162fa64b3f30866e3054ec1977b5988', '\xc9e7a3d7c8449af3eda512516c1eaf42e23dd84efca7a929bd0801f5fd4c74be'),
	('01a2d7bb-210a-7000-9272-d621bf464339', '2027-02-01 18:48:15.836+00', '2027-02-01 18:48:15.836+00', '2027-01-02 18:48:15.839+00', 39, 13, 1, 1, NULL, NULL, 'timeout', '{"status":"applied","from":"Processed","entered":[],"messages":[{"type":"edi.escalation.invoice.not-archived","data":{"reason":"not-archived","level":1,"audience":"operator","state":"Processed"}}]}', '{}', '\xb063255f882c770bd5ca6e2b293ed859', '\x44e6ae8451be97d25513158f995eff53cd891b198767dcaf9b0f24c7af4f6907'),
	('01a2d7bb-2208-7001-9a13-9a320c963496', '2027-02-01 18:48:15.836+00', '2027-02-01 18:48:15.836+00', '2027-01-02 18:48:15.839+00', 39, 2, 1, 5, NULL, NULL, 'timeout', '{"status":"applied","from":"STOCKED","entered":[],"messages":[{"type":"edi.vmi.late.no-report","data":{"state":"STOCKED"}}]}', '{}', '\x1f94cc585d4a36083c818ccf7456ba21', '\xed719611f73f8f262f1291ada30ac51961ebc6debe6041d5087b26420c5e2428'),
	('01a2d7bb-2205-7000-b3e2-d49d5fac5acf', '2027-02-01 18:48:15.836+00', '2027-02-01 18:48:15.836+00', '2027-01-02 18:48:15.839+00', 39, 5, 1, 5, NULL, NULL, 'timeout', '{"status":"applied","from":"SHIPPED","entered":[],"messages":[{"type":"edi.vmi.late.no-report","data":{"state":"SHIPPED"}}]}', '{}', '\x5cb6e6bb2d199753263f4b1f0a7f8115', '\x916d9960b56bf2577486d1d732dd466c18be893ae893846e1aaf8d77948ab0b0'),
	('01a2d7bb-2208-7000-813c-0865810378c9', '2027-02-01 18:48:15.836+00', '2027-02-01 18:48:15.836+00', '2027-01-02 18:48:15.839+00', 39, 5, 1, 5, NULL, NULL, 'timeout', '{"status":"applied","from":"SHIPPED","entered":[],"messages":[{"type":"edi.vmi.late.no-report","data":{"state":"SHIPPED"}}]}', '{}', '\x296df01661958b38929513730605b05f', '\x13431bdd21bca38f17cf88c1cae9df03fca907d8e83b351a059a12493cdb6060'),
	('01a2d7bb-2232-7000-9350-d2bc7084cc29', '2027-02-01 18:48:15.836+00', '2027-02-01 18:48:15.836+00', '2027-01-02 18:48:15.839+00', 39, 2, 1, 5, NULL, NULL, 'timeout', '{"status":"applied","from":"WATCHED","entered":[],"messages":[{"type":"edi.vmi.late.no-report","data":{"state":"WATCHED"}}]}', '{}', '\x6c1387e54ead6958ce314508a2787478', '\x6fa79469eeb027ad1aeda6d1c3d5c230a4773c77c805449db291f44aecd91aa7'),
	('01a2d7bb-2233-7000-91c8-47771cc777e8', '2027-02-01 18:48:15.836+00', '2027-02-01 18:48:15.836+00', '2027-01-02 18:48:15.839+00', 39, 2, 1, 5, NULL, NULL, 'timeout', '{"status":"applied","from":"WATCHED","entered":[],"messages":[{"type":"edi.vmi.late.no-report","data":{"state":"WATCHED"}}]}', '{}', '\x0d8c3cc9296d60d1d9d4b9e91fb3b44d', '\x99e54e614d49a04f8719ee7d736800ff3c1954939de5e629a50441af14ae665f'),
	('01a2d7bb-226a-7000-b530-9ff0985342f1', '2027-02-01 18:48:15.836+00', '2027-02-01 18:48:15.836+00', '2027-01-02 18:48:15.839+00', 39, 5, 1, 4, NULL, NULL, 'timeout', '{"status":"applied","from":"DISPUTED","entered":[],"messages":[{"type":"edi.escalation.ctc.unresolved","data":{"reason":"unresolved","level":1,"audience":"ticket","state":"DISPUTED","detail":"Le prix convenu est de 125,00 € l’unité (PU_ERR)"}}]}', '{}', '\x59763cad4a2682cbff04d9e9fb966762', '\x018843bc92a08b0a5b68ccc78f98567cff49195c943f48a66228472eb8d990c8'),
	('01a2d7bb-2214-7000-a8bf-aba29709402e', '2027-02-01 18:48:15.836+00', '2027-02-01 18:48:15.836+00', '2027-01-02 18:48:15.839+00', 39, 6, 1, 2, NULL, NULL, 'timeout', '{"status":"applied","from":"SHIPPED","entered":[],"messages":[{"type":"edi.escalation.po.uninvoiced","data":{"reason":"no-invoice","level":1,"audience":"partner","state":"SHIPPED","detail":"The invoice is overdue"}}]}', '{}', '\x9778805c6dcf44149d801449773acd90', '\x474a7a0ee7d92db76e4c664fa8a60c4b0689f3a82b41123d48641a3567b747ea'),
	('01a2d7bb-2208-7001-9a13-9a320c963496', '2027-01-02 18:48:15.852+00', '2027-01-02 18:48:15.852+00', '2027-01-02 18:48:15.853+00', 39, 3, 1, 5, NULL, NULL, 'overdue', '{"status":"applied","from":"STOCKED","entered":[{"state":"UNREPORTED"}],"messages":[{"type":"edi.escalation.vmi.no-report","data":{"reason":"no-report","level":1,"audience":"operator","state":"UNREPORTED","detail":"No stock report has come since that of 2026-12-07. This stands for all the partner''s positions last reported on that day"}}]}', '{"data":{"reason":"no-report","speaks":true}}', '\xd826c1811dbc4ea2529623eb134a1830', '\x931368a09c72963dd0852103a47ade2bdcd86c464c0a00368592f6d4468732c7'),
	('01a2d7bb-2205-7000-b3e2-d49d5fac5acf', '2027-01-02 18:48:15.852+00', '2027-01-02 18:48:15.852+00', '2027-01-02 18:48:15.853+00', 39, 6, 1, 5, NULL, NULL, 'overdue', '{"status":"applied","from":"SHIPPED","entered":[{"state":"UNREPORTED"}]}', '{"data":{"reason":"no-report"}}', '\xcb1eeb3df756034e1171f9dc6138ff6f', '\xe966ed526c48fc7e041445d8f22db05b8019d3659572c1c45eb9d48cd08da970'),
	('01a2d7bb-2208-7000-813c-0865810378c9', '2027-01-02 18:48:15.852+00', '2027-01-02 18:48:15.852+00', '2027-01-02 18:48:15.853+00', 39, 6, 1, 5, NULL, NULL, 'overdue', '{"status":"applied","from":"SHIPPED","entered":[{"state":"UNREPORTED"}]}', '{"data":{"reason":"no-report"}}', '\xd2a61e9de050d1660fd1d6882e418e34', '\x5af79953010634354f31d989b8f6e42cf0a0a62f9ef08c9712dc53181b51ae3c'),
	('01a2d7bb-2232-7000-9350-d2bc7084cc29', '2027-01-02 18:48:15.852+00', '2027-01-02 18:48:15.852+00', '2027-01-02 18:48:15.853+00', 39, 3, 1, 5, NULL, NULL, 'overdue', '{"status":"applied","from":"WATCHED","entered":[{"state":"UNREPORTED"}],"messages":[{"type":"edi.escalation.vmi.no-report","data":{"reason":"no-report","level":1,"audience":"operator","state":"UNREPORTED","detail":"No stock report has come since that of 2026-12-13. This stands for all the partner''s positions last reported on that day"}}]}', '{"data":{"reason":"no-report","speaks":true}}', '\x12b5cc8ac3e4ccf4aa4a0d0e00ef8eaf', '\x2446f2b046eba757ba68d9f428124cfb801ff8a7c9cdbdf1e94224f8e638f312'),
	('01a2d7bb-2233-7000-91c8-47771cc777e8', '2027-01-02 18:48:15.852+00', '2027-01-02 18:48:15.852+00', '2027-01-02 18:48:15.853+00', 39, 3, 1, 5, NULL, NULL, 'overdue', '{"status":"applied","from":"WATCHED","entered":[{"state":"UNREPORTED"}]}', '{"data":{"reason":"no-report"}}', '\x4155f57cb5df688054b0a1db172180c4', '\x9b4ce773b6ef5f0ca1471840a91549f17fbc29113b4aca496928648cc4bdfc17'),
	('01a2d7bb-2205-7000-b3e2-d49d5fac5acf', '2027-02-01 18:48:15.836+00', '2027-02-01 18:48:15.836+00', '2027-01-02 18:48:15.862+00', 40, 7, 1, 5, NULL, NULL, 'timeout', '{"status":"applied","from":"UNREPORTED","entered":[],"messages":[{"type":"edi.vmi.late.no-report","data":{"state":"UNREPORTED"}}]}', '{}', '\xb2ca59625884d8e215ba3d2d9bd9f5ba', '\xba0f608d8d288a2a150436d1b4042171e3b219b64ffcb40a5215fa3c67babf9f'),
	('01a2d7bb-2208-7001-9a13-9a320c963496', '2027-02-01 18:48:15.836+00', '2027-02-01 18:48:15.836+00', '2027-01-02 18:48:15.862+00', 40, 4, 1, 5, NULL, NULL, 'timeout', '{"status":"applied","from":"UNREPORTED","entered":[],"messages":[{"type":"edi.vmi.late.no-report","data":{"state":"UNREPORTED"}}]}', '{}', '\x81823adce6a660329b9414588a4c07ca', '\xa7c51d7ac53b49f33486dce4153e9420883c5673166d018c1621a5e920e09558'),
	('01a2d7bb-2208-7000-813c-0865810378c9', '2027-02-01 18:48:15.836+00', '2027-02-01 18:48:15.836+00', '2027-01-02 18:48:15.862+00', 40, 7, 1, 5, NULL, NULL, 'timeout', '{"status":"applied","from":"UNREPORTED","entered":[],"messages":[{"type":"edi.vmi.late.no-report","data":{"state":"UNREPORTED"}}]}', '{}', '\xf82af89644ae066cb21d457bbd4f2231', '\x78f4509121a9aa8b874cc1fbea02a578f0594c5681ecad3020b0278fa7a07c3a'),
	('01a2d7bb-2232-7000-9350-d2bc7084cc29', '2027-02-01 18:48:15.836+00', '2027-02-01 18:48:15.836+00', '2027-01-02 18:48:15.862+00', 40, 4, 1, 5, NULL, NULL, 'timeout', '{"status":"applied","from":"UNREPORTED","entered":[],"messages":[{"type":"edi.vmi.late.no-report","data":{"state":"UNREPORTED"}}]}', '{}', '\xcc60d99b82700abfb41fc7fa5b92293d', '\x2a8a27dc3ec73ab29192dc49ed45c8220efe50f3b6b63afcb1a501a12b693431'),
	('01a2d7bb-2233-7000-91c8-47771cc777e8', '2027-02-01 18:48:15.836+00', '2027-02-01 18:48:15.836+00', '2027-01-02 18:48:15.862+00', 40, 4, 1, 5, NULL, NULL, 'timeout', '{"status":"applied","from":"UNREPORTED","entered":[],"messages":[{"type":"edi.vmi.late.no-report","data":{"state":"UNREPORTED"}}]}', '{}', '\x5a06fd464e07749de8ba333941f74b57', '\xede6b465e2ad8cf65cb9ff0a231552128ffffb1d3dd5fd75f4fd5914200ee4d5'),
	('01a2d7bb-210a-7000-9272-d621bf464339', '2027-01-02 18:48:15.929+00', '2027-01-02 18:48:15.929+00', '2027-01-02 18:48:15.93+00', 41, 14, 1, 1, 'b17b2544-6331-32bd-60ef-777d6af3316f', NULL, 'archived', '{"status":"applied","from":"Processed","entered":[{"state":"Archived"}]}', '{"id":"archived 01a2d7bb-210a-7000-9272-d621bf464339 13","data":{"vault":"folder","object":"histories/2027-01-02/01a2d7bb-210a-7000-9272-d621bf464339-13-8ba1b7ee.json","version":null,"sha256":"8ba1b7eeb964c43d7ec383df9ab7ca2691166987c97374143f00686da50db130","retainUntil":"2037-01-02T18:48:16.000Z"}}', '\xfe97f053e7dd683895ecac055a3f5632', '\x0d69f0e66336af6de137e1a2f5bfcf304c63b24f338c29c893ef9b551324e459');


INSERT INTO public.interchange VALUES
	('01a2d7bb-2091-7000-a3fc-e0456d2df0ed', 'ed435f298f254f5438ab4a1f949c77d0cd7d3a6e9f00f7f0c00ddc0b2d422f63', '1-order-850.edi', 742, 'x12', '2027-01-02 18:48:14.68+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-20c8-7000-bbd9-65d9dd7ddbd2', '56a87d1a350a4cfbe72ae7c1b59a067c1fdb5ca0d1569c979512913b50e76389', '2-acknowledgment-997.edi', 263, 'x12', '2027-01-02 18:48:14.789+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-20e2-7000-97d4-6830e599e9cc', '619fa7cc34bb90c29b6aba3c3e59237d3d81b007cf829038df0a03d5f4d0c9e0', '3-response-855.edi', 599, 'x12', '2027-01-02 18:48:14.815+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-20f2-7000-a7e5-0c633156b8c5', '839ddd2971ba2efd289986bacecafafc74dbe847e607a52de5579b73750fa7ac', '4-shipment-856.edi', 700, 'x12', '2027-01-02 18:48:14.831+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-2101-7000-8d34-709857416a76', '5b5a4d312cf0f94bfc609f9b06d558a6c0eadfe2b95622fd7fe091cf4422f4d6', '5-invoice-810.edi', 666, 'x12', '2027-01-02 18:48:14.846+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-2120-7000-9a5d-bf419c9822dd', '81da9d3ffc812ce34df22cdd8c70f7b1766835278116dc976f9236b189137680', '6-remittance-820.edi', 496, 'x12', '2027-01-02 18:48:14.877+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-2132-7000-a3fe-99e238474083', 'fef308ea3cab8aeb9243762f5df1b1cc397ef0647222fba49703ebec7fe34c9c', '1-order-orders.edi', 662, 'edifact', '2027-01-02 18:48:14.894+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-213f-7000-b616-e3a5069296cf', '1c20512aae4bd0b9a095de985eabf28a53d747a9443a8020fcdd242d58592f26', '2-acknowledgment-contrl.edi', 207, 'edifact', '2027-01-02 18:48:14.909+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-214a-7000-8c42-528fe1c5c19a', 'd42f014c279f0452d1c411566365359dd3242c5f6a9b5771278a4f6e2916f88d', '3-response-ordrsp.edi', 603, 'edifact', '2027-01-02 18:48:14.92+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-2157-7000-9d52-51c3d0aa12db', '2c3f3f154aa7c3555458f6c5c73dda5588a4664d89fe0415d285a19d74dacf7e', '4-shipment-desadv.edi', 602, 'edifact', '2027-01-02 18:48:14.933+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-2167-7000-8f1d-4eb46f1a9654', '091323adffc695755061fc3f026eec0f68679547bb358fa149499ca10c2c7cad', '5-invoice-invoic.edi', 942, 'edifact', '2027-01-02 18:48:14.945+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-217a-7000-9fd9-1568536d824a', 'f8af3aaeb26d0f3185db9c3933abd736b6494cf2116b2f9cab70861c4ba2b63b', '6-remittance-remadv.edi', 433, 'edifact', '2027-01-02 18:48:14.968+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-2193-7000-b49c-ad70ff1808d6', '1f502af7b3c511088d9241517978715c0b8d48a54e8401253df6ce07e41ab281', '1-setup-request.xml', 929, 'cxml', '2027-01-02 18:48:14.98+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-219e-7000-bf9f-a5e5cd3344f8', '1e8fe4ec5a70fc20402fc805e084ca55f41d7675554eaa23777bd939e601c453', '2-setup-response.xml', 401, 'cxml', '2027-01-02 18:48:15.004+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-21b1-7000-a3fb-8668764dab61', '230fc59035d116cd72bd758a10567aaa17a23bc1c5d1039be39852dc8ab0b3a1', '3-cart-as-posted.txt', 3232, 'cxml', '2027-01-02 18:48:15.014+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-21c2-7000-9331-d0b1b1c17b23', '39a00bebf2a26e6df6f52f54055d6125397ad97a6b1e7c3d224564415b6811e8', '4-order.xml', 2070, 'cxml', '2027-01-02 18:48:15.037+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-21d6-7000-b069-27bd4f239b82', '629ab9cad5370f859b77ff3c905622c3541d15c76f78c8f32b44846bb492bd31', '5-confirmation.xml', 967, 'cxml', '2027-01-02 18:48:15.06+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-21e4-7000-8651-e0fad1a26318', '36e9ce9f03f913abf22e7a895bec57638fbe3f7c73e30ec05b0c6a1189da3335', '6-ship-notice.xml', 1210, 'cxml', '2027-01-02 18:48:15.07+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-21f2-7000-bc90-176d4578bd8c', '8e7823010b3c45d3c386072b72fe1e89bd6ebe24c3e38c1bc8045acb5e65a35f', '7-invoice.xml', 2949, 'cxml', '2027-01-02 18:48:15.086+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-2202-7000-9d79-5bc2c61d4e95', '2e7f9325f39f71ca6c2456e58deb69efc4ed193a292aa20875bc45faf8908f6f', '1-report-invrpt.edi', 531, 'edifact', '2027-01-02 18:48:15.103+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-2210-7000-bf8e-6002ce2129bb', 'f7131f417d2fab88e4e8ddbe2ae350d3c30f34006a5ffe865a56662dea098c8e', 'ORDERS written by edicycle', 379, 'edifact', '2027-01-02 18:48:15.12+00', 1, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-221d-7000-bb91-83b9e5de2022', 'e76a87f04f95aad82dcaa7b697c139d46e1145699a902b6c50a57bdde181abfa', '2-shipment-desadv.edi', 332, 'edifact', '2027-01-02 18:48:15.131+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-222f-7000-8fcc-0952a8679ec8', '25bdbc84a2dc4ec5ed36794d5e00e88c5eb70ab5d8fc95469693886dceff4966', '3-report-852.edi', 414, 'x12', '2027-01-02 18:48:15.147+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-2254-7000-a305-c2ea3cc821bd', 'bc554230b521f6044323584dcec15a177eb91c69cbcb6b0ef152d21586650066', '01-invoice-0412-cii.xml', 4612, 'cii', '2027-01-02 18:48:15.175+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-2266-7000-b743-5c515af3b06f', '8e0c927a1a00a17d9b473c5ec6bd35421db3fc3a523a94e2d99d514eaca9fa61', '02-invoice-0413-cii.xml', 4606, 'cii', '2027-01-02 18:48:15.201+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-2275-7000-9b8b-714cee78cdba', '96b63e9904157ecf51360d1962cd642fa370c3a098002e5d8d16d54ac0e2b8ed', '03-both-deposited-cdar-200.xml', 3146, 'cii', '2027-01-02 18:48:15.214+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-2280-7000-8482-dd8ca08033b7', 'd56f536292c5614f7f852be5e83ca17e04c87ae2d3622acc9ec0a8b8a2e03289', '04-0412-approved-cdar-205.xml', 2776, 'cii', '2027-01-02 18:48:15.229+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-2287-7000-896f-932490173ce4', '8587ce13d1d3e57ed83435d915e051da4478a9dd256183f7c23ffac8299f46a0', '05-0413-disputed-cdar-207.xml', 3088, 'cii', '2027-01-02 18:48:15.237+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-2292-7000-a93b-a805dfcc0d97', '31d96b4c3ae4f381c21d54d462172853a40693fab4ec0a0ef16388a5ef416dc4', '06-0412-payment-sent-cdar-211.xml', 3116, 'cii', '2027-01-02 18:48:15.248+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-2299-7000-b125-7c050a2bdbda', 'a4455fa7b2d61ed2acbf0ba8d252086b9b319ec974c8ff7be56c58383fb249ac', '07-0412-collected-cdar-212.xml', 3159, 'cii', '2027-01-02 18:48:15.254+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-22a2-7000-ab0b-e6f58e0c9618', '15b2819e42360f86d4adc6fb501d446912ec98b6d8b374a88528b61449f46576', '08-invoice-0414-ubl.xml', 3636, 'ubl', '2027-01-02 18:48:15.261+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-22ab-7000-aabd-a0b191462d72', '863442413a8bde0822baef4a63e2abfd830e65959cedd3a2e90365c5f75835f7', '09-0414-queried-peppol-uq.xml', 1589, 'ubl', '2027-01-02 18:48:15.273+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-22b2-7000-9aa4-9d8563548d7d', '576f46a1cd5bfd6ef97fb97850bade755f810e0f8e8027080ee605201757389c', '10-0414-accepted-peppol-ap.xml', 1394, 'ubl', '2027-01-02 18:48:15.281+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL),
	('01a2d7bb-22ba-7000-840e-fb471438d8a3', 'b66c193b68f5f5786ddcb989dd0f213ffb65262bf81407b57a7c754e17c78e5f', '11-0414-paid-peppol-pd.xml', 1394, 'ubl', '2027-01-02 18:48:15.289+00', 2, false, NULL, NULL, '[]', 1, NULL, NULL);


INSERT INTO public.interchange_content VALUES
	('01a2d7bb-2091-7000-a3fc-e0456d2df0ed', 0, '\x4953412a30302a202020202020202020202a30302a202020202020202020202a5a5a2a484152424f52484f4d4520202020202a5a5a2a414c444552574f524b5320202020202a3236313230312a303931352a552a30303430312a3030303030343130312a302a502a3e7e0a47532a504f2a484152424f52484f4d452a414c444552574f524b532a32303236313230312a303931352a343130312a582a3030343031307e0a53542a3835302a303030317e0a4245472a30302a53412a504f2d313030312a2a32303236313230317e0a4355522a42592a5553447e0a4954442a30312a332a2a2a2a2a33307e0a44544d2a3030322a32303236313230397e0a4e312a42592a486172626f7220486f6d652053746f7265732a39322a484152424f52484f4d457e0a4e312a53452a416c64657220576f726b73204b69746368656e776172652a39322a414c444552574f524b537e0a4e312a53542a486172626f7220486f6d6520446973747269627574696f6e2043656e7465722a39322a444330347e0a4e332a323430302051756172727920526f61647e0a4e342a446179746f6e2a4f482a34353431342a55537e0a504f312a312a34382a45412a31322e35302a50452a564e2a41572d323231302a55502a3031323334353032323130347e0a5049442a462a2a2a2a456e616d656c2073746f636b20706f742c20362071756172747e0a504f312a322a3132302a45412a332e37352a50452a564e2a41572d303431352a55502a3031323334353030343135357e0a5049442a462a2a2a2a426565636820636f6f6b696e672073706f6f6e7e0a504f312a332a32342a45412a31382e32352a50452a564e2a41572d333330322a55502a3031323334353033333032357e0a5049442a462a2a2a2a436173742069726f6e20736b696c6c65742c20313020696e63687e0a4354542a337e0a414d542a54542a313438382e30307e0a53452a31392a303030317e0a47452a312a343130317e0a4945412a312a3030303030343130317e0a'),
	('01a2d7bb-20c8-7000-bbd9-65d9dd7ddbd2', 0, '\x4953412a30302a202020202020202020202a30302a202020202020202020202a5a5a2a414c444552574f524b5320202020202a5a5a2a484152424f52484f4d4520202020202a3236313230312a303933322a552a30303430312a3030303030373230312a302a502a3e7e0a47532a46412a414c444552574f524b532a484152424f52484f4d452a32303236313230312a303933322a373230312a582a3030343031307e0a53542a3939372a303030317e0a414b312a504f2a343130317e0a414b322a3835302a303030317e0a414b352a417e0a414b392a412a312a312a317e0a53452a362a303030317e0a47452a312a373230317e0a4945412a312a3030303030373230317e0a'),
	('01a2d7bb-20e2-7000-97d4-6830e599e9cc', 0, '\x4953412a30302a202020202020202020202a30302a202020202020202020202a5a5a2a414c444552574f524b5320202020202a5a5a2a484152424f52484f4d4520202020202a3236313230322a313130352a552a30303430312a3030303030373230322a302a502a3e7e0a47532a50522a414c444552574f524b532a484152424f52484f4d452a32303236313230322a313130352a373230322a582a3030343031307e0a53542a3835352a303030317e0a42414b2a30302a41442a504f2d313030312a32303236313230312a2a2a2a534f2d35383831372a32303236313230327e0a4355522a53452a5553447e0a4e312a42592a486172626f7220486f6d652053746f7265732a39322a484152424f52484f4d457e0a4e312a53452a416c64657220576f726b73204b69746368656e776172652a39322a414c444552574f524b537e0a504f312a312a34382a45412a31322e35302a50452a564e2a41572d323231302a55502a3031323334353032323130347e0a41434b2a49412a34382a45412a3036372a32303236313230397e0a504f312a322a3132302a45412a332e37352a50452a564e2a41572d303431352a55502a3031323334353030343135357e0a41434b2a49412a3132302a45412a3036372a32303236313230397e0a504f312a332a32342a45412a31382e32352a50452a564e2a41572d333330322a55502a3031323334353033333032357e0a41434b2a49412a32342a45412a3036372a32303236313230397e0a4354542a337e0a53452a31332a303030317e0a47452a312a373230327e0a4945412a312a3030303030373230327e0a'),
	('01a2d7bb-20f2-7000-a7e5-0c633156b8c5', 0, '\x4953412a30302a202020202020202020202a30302a202020202020202020202a5a5a2a414c444552574f524b5320202020202a5a5a2a484152424f52484f4d4520202020202a3236313230372a313634302a552a30303430312a3030303030373230332a302a502a3e7e0a47532a53482a414c444552574f524b532a484152424f52484f4d452a32303236313230372a313634302a373230332a582a3030343031307e0a53542a3835362a303030317e0a42534e2a30302a5348502d33303435372a32303236313230372a313634302a303030347e0a484c2a312a2a537e0a5444312a43544e32352a31367e0a5245462a424d2a424f4c2d3737313230347e0a44544d2a3031312a32303236313230377e0a4e312a42592a486172626f7220486f6d652053746f7265732a39322a484152424f52484f4d457e0a4e312a53452a416c64657220576f726b73204b69746368656e776172652a39322a414c444552574f524b537e0a4e312a53542a486172626f7220486f6d6520446973747269627574696f6e2043656e7465722a39322a444330347e0a4e332a323430302051756172727920526f61647e0a4e342a446179746f6e2a4f482a34353431342a55537e0a484c2a322a312a4f7e0a5052462a504f2d313030312a2a2a32303236313230317e0a484c2a332a322a497e0a4c494e2a312a564e2a41572d323231302a55502a3031323334353032323130347e0a534e312a2a34382a45417e0a484c2a342a322a497e0a4c494e2a322a564e2a41572d303431352a55502a3031323334353030343135357e0a534e312a2a3132302a45417e0a484c2a352a322a497e0a4c494e2a332a564e2a41572d333330322a55502a3031323334353033333032357e0a534e312a2a32342a45417e0a4354542a357e0a53452a32342a303030317e0a47452a312a373230337e0a4945412a312a3030303030373230337e0a'),
	('01a2d7bb-2101-7000-8d34-709857416a76', 0, '\x4953412a30302a202020202020202020202a30302a202020202020202020202a5a5a2a414c444552574f524b5320202020202a5a5a2a484152424f52484f4d4520202020202a3236313230382a303831302a552a30303430312a3030303030373230342a302a502a3e7e0a47532a494e2a414c444552574f524b532a484152424f52484f4d452a32303236313230382a303831302a373230342a582a3030343031307e0a53542a3831302a303030317e0a4249472a32303236313230382a494e562d313233342a32303236313230312a504f2d313030312a2a2a44492a30307e0a4355522a53452a5553447e0a5245462a53492a5348502d33303435377e0a4e312a42592a486172626f7220486f6d652053746f7265732a39322a484152424f52484f4d457e0a4e312a53452a416c64657220576f726b73204b69746368656e776172652a39322a414c444552574f524b537e0a4954442a30312a332a2a2a2a2a33307e0a4954312a312a34382a45412a31322e35302a50452a564e2a41572d323231302a55502a3031323334353032323130347e0a5049442a462a2a2a2a456e616d656c2073746f636b20706f742c20362071756172747e0a4954312a322a3132302a45412a332e37352a50452a564e2a41572d303431352a55502a3031323334353030343135357e0a5049442a462a2a2a2a426565636820636f6f6b696e672073706f6f6e7e0a4954312a332a32342a45412a31382e32352a50452a564e2a41572d333330322a55502a3031323334353033333032357e0a5049442a462a2a2a2a436173742069726f6e20736b696c6c65742c20313020696e63687e0a5444532a3134383830307e0a4354542a337e0a53452a31362a303030317e0a47452a312a373230347e0a4945412a312a3030303030373230347e0a'),
	('01a2d7bb-2120-7000-9a5d-bf419c9822dd', 0, '\x4953412a30302a202020202020202020202a30302a202020202020202020202a5a5a2a484152424f52484f4d4520202020202a5a5a2a414c444552574f524b5320202020202a3236313232322a313430302a552a30303430312a3030303030343130322a302a502a3e7e0a47532a52412a484152424f52484f4d452a414c444552574f524b532a32303236313232322a313430302a343130322a582a3030343031307e0a53542a3832302a303030317e0a4250522a492a313438382e30302a432a4143482a4354582a30312a3939393930303030312a44412a353535303030313233342a2a2a30312a3939393930303031342a44412a353535303030393837362a32303236313232327e0a54524e2a312a5041592d39303331317e0a4355522a50522a5553447e0a4e312a50522a486172626f7220486f6d652053746f7265732a39322a484152424f52484f4d457e0a4e312a50452a416c64657220576f726b73204b69746368656e776172652a39322a414c444552574f524b537e0a454e542a317e0a524d522a49562a494e562d313233342a2a313438382e30302a313438382e30307e0a5245462a504f2a504f2d313030317e0a44544d2a3030332a32303236313230387e0a53452a31312a303030317e0a47452a312a343130327e0a4945412a312a3030303030343130327e0a'),
	('01a2d7bb-2132-7000-a3fe-99e238474083', 0, '\x554e413a2b2e3f20270a554e422b554e4f433a332b323030313030303030303031323a31342b323030323030303030303031393a31342b3236313230333a303833302b42523236313230333031270a554e482b312b4f52444552533a443a3936413a554e3a45414e303038270a42474d2b3232302b343530303037383231352b39270a44544d2b3133373a32303236313230333a313032270a44544d2b323a32303236313231313a313032270a4e41442b42592b323030313030303030303031323a3a392b2b4d6172636865732042656c6c6572697665270a4e41442b53552b323030323030303030303031393a3a392b2b4c696e64656e686f66204665696e6b6f737420476d6248270a4e41442b44502b323030313030303030303432353a3a39270a4355582b323a4555523a39270a4c494e2b312b2b323030323030303031313031353a454e270a5049412b312b4c462d313130313a5341270a494d442b462b2b3a3a3a57696c64666c6f77657220686f6e6579203530302067270a5154592b32313a36303a504345270a5052492b4141413a342e3230270a4c494e2b322b2b323030323030303032323430303a454e270a5049412b312b4c462d323234303a5341270a494d442b462b2b3a3a3a436f61727365206d75737461726420323030206d6c270a5154592b32313a3134343a504345270a5052492b4141413a322e3335270a4c494e2b332b2b323030323030303033303735373a454e270a5049412b312b4c462d333037353a5341270a494d442b462b2b3a3a3a57616c6e7574206f696c20323530206d6c270a5154592b32313a33363a504345270a5052492b4141413a372e3930270a554e532b53270a434e542b323a33270a554e542b32362b31270a554e5a2b312b42523236313230333031270a'),
	('01a2d7bb-213f-7000-b616-e3a5069296cf', 0, '\x554e413a2b2e3f20270a554e422b554e4f433a332b323030323030303030303031393a31342b323030313030303030303031323a31342b3236313230333a303834312b4c46383830343132270a554e482b312b434f4e54524c3a443a333a554e270a5543492b425232363132303330312b323030313030303030303031323a31342b323030323030303030303031393a31342b37270a55434d2b312b4f52444552533a443a3936413a554e3a45414e3030382b37270a554e542b342b31270a554e5a2b312b4c46383830343132270a'),
	('01a2d7bb-214a-7000-8c42-528fe1c5c19a', 0, '\x554e413a2b2e3f20270a554e422b554e4f433a332b323030323030303030303031393a31342b323030313030303030303031323a31342b3236313230343a313031352b4c46383830343133270a554e482b312b4f52445253503a443a3936413a554e3a45414e303035270a42474d2b3233312b41422d32362d353533312b3239270a44544d2b3133373a32303236313230343a313032270a5246462b4f4e3a34353030303738323135270a4e41442b42592b323030313030303030303031323a3a392b2b4d6172636865732042656c6c6572697665270a4e41442b53552b323030323030303030303031393a3a392b2b4c696e64656e686f66204665696e6b6f737420476d6248270a4355582b323a4555523a39270a4c494e2b312b352b323030323030303031313031353a454e270a5049412b312b4c462d313130313a5341270a5154592b32313a36303a504345270a5052492b4141413a342e3230270a5246462b4f4e3a343530303037383231353a31270a4c494e2b322b352b323030323030303032323430303a454e270a5049412b312b4c462d323234303a5341270a5154592b32313a3134343a504345270a5052492b4141413a322e3335270a5246462b4f4e3a343530303037383231353a32270a4c494e2b332b352b323030323030303033303735373a454e270a5049412b312b4c462d333037353a5341270a5154592b32313a33363a504345270a5052492b4141413a372e3930270a5246462b4f4e3a343530303037383231353a33270a554e532b53270a434e542b323a33270a554e542b32352b31270a554e5a2b312b4c46383830343133270a'),
	('01a2d7bb-2157-7000-9d52-51c3d0aa12db', 0, '\x554e413a2b2e3f20270a554e422b554e4f433a332b323030323030303030303031393a31342b323030313030303030303031323a31342b3236313231303a313532302b4c46383830343134270a554e482b312b4445534144563a443a3936413a554e3a45414e303035270a42474d2b3335312b4c532d32362d393038342b39270a44544d2b3133373a32303236313231303a313032270a44544d2b31313a32303236313231303a313032270a5246462b4f4e3a34353030303738323135270a4e41442b42592b323030313030303030303031323a3a392b2b4d6172636865732042656c6c6572697665270a4e41442b53552b323030323030303030303031393a3a392b2b4c696e64656e686f66204665696e6b6f737420476d6248270a4e41442b44502b323030313030303030303432353a3a39270a4350532b31270a5041432b312b2b323031270a4c494e2b312b2b323030323030303031313031353a454e270a5049412b312b4c462d313130313a5341270a5154592b31323a36303a504345270a5246462b4f4e3a343530303037383231353a31270a4c494e2b322b2b323030323030303032323430303a454e270a5049412b312b4c462d323234303a5341270a5154592b31323a3134343a504345270a5246462b4f4e3a343530303037383231353a32270a4c494e2b332b2b323030323030303033303735373a454e270a5049412b312b4c462d333037353a5341270a5154592b31323a33363a504345270a5246462b4f4e3a343530303037383231353a33270a434e542b323a33270a554e542b32342b31270a554e5a2b312b4c46383830343134270a'),
	('01a2d7bb-2167-7000-8f1d-4eb46f1a9654', 0, '\x554e413a2b2e3f20270a554e422b554e4f433a332b323030323030303030303031393a31342b323030313030303030303031323a31342b3236313231313a303930352b4c46383830343135270a554e482b312b494e564f49433a443a3936413a554e3a45414e303038270a42474d2b3338302b52452d32362d373731322b39270a44544d2b3133373a32303236313231313a313032270a5246462b4f4e3a34353030303738323135270a5246462b41414b3a4c532d32362d39303834270a4e41442b42592b323030313030303030303031323a3a392b2b4d6172636865732042656c6c6572697665270a4e41442b53552b323030323030303030303031393a3a392b2b4c696e64656e686f66204665696e6b6f737420476d6248270a4355582b323a4555523a34270a5041542b312b2b353a333a443a3330270a44544d2b31333a32303237303131303a313032270a4c494e2b312b2b323030323030303031313031353a454e270a5049412b312b4c462d313130313a5341270a494d442b462b2b3a3a3a57696c64666c6f77657220686f6e6579203530302067270a5154592b34373a36303a504345270a4d4f412b3230333a3235322e3030270a5052492b4141413a342e3230270a5246462b4f4e3a343530303037383231353a31270a5441582b372b5641542b2b2b3a3a3a372b53270a4c494e2b322b2b323030323030303032323430303a454e270a5049412b312b4c462d323234303a5341270a494d442b462b2b3a3a3a436f61727365206d75737461726420323030206d6c270a5154592b34373a3134343a504345270a4d4f412b3230333a3333382e3430270a5052492b4141413a322e3335270a5246462b4f4e3a343530303037383231353a32270a5441582b372b5641542b2b2b3a3a3a372b53270a4c494e2b332b2b323030323030303033303735373a454e270a5049412b312b4c462d333037353a5341270a494d442b462b2b3a3a3a57616c6e7574206f696c20323530206d6c270a5154592b34373a33363a504345270a4d4f412b3230333a3238342e3430270a5052492b4141413a372e3930270a5246462b4f4e3a343530303037383231353a33270a5441582b372b5641542b2b2b3a3a3a372b53270a554e532b53270a434e542b323a33270a4d4f412b37373a3933362e3034270a4d4f412b37393a3837342e3830270a5441582b372b5641542b2b2b3a3a3a372b53270a4d4f412b3132343a36312e3234270a4d4f412b3132353a3837342e3830270a554e542b34322b31270a554e5a2b312b4c46383830343135270a'),
	('01a2d7bb-217a-7000-9fd9-1568536d824a', 0, '\x554e413a2b2e3f20270a554e422b554e4f433a332b323030313030303030303031323a31342b323030323030303030303031393a31342b3236313232383a313133302b42523236313232383031270a554e482b312b52454d4144563a443a3936413a554e3a45414e303033270a42474d2b3438312b5649522d32362d333339302b39270a44544d2b3133373a32303236313232383a313032270a4649492b52422b44453030393939393030303030303132333435363738270a4e41442b50522b323030313030303030303031323a3a392b2b4d6172636865732042656c6c6572697665270a4e41442b50452b323030323030303030303031393a3a392b2b4c696e64656e686f66204665696e6b6f737420476d6248270a4355582b323a4555523a3131270a444f432b3338302b52452d32362d37373132270a4d4f412b393a3933362e3034270a4d4f412b31323a3933362e3034270a44544d2b3133373a32303236313231313a313032270a5246462b4f4e3a34353030303738323135270a554e532b53270a4d4f412b31323a3933362e3034270a554e542b31352b31270a554e5a2b312b42523236313232383031270a'),
	('01a2d7bb-2210-7000-bf8e-6002ce2129bb', 0, '\x554e413a2b2e3f2027554e422b554e4f433a332b323030313030303030303031323a31342b323030323030303030303031393a31342b3237303130323a313834382b3427554e482b312b4f52444552533a443a3936413a554e2742474d2b3232302b564d493030303030312b392744544d2b3133373a32303237303130323a313032274e41442b42592b323030313030303030303031323a3a39274e41442b53552b323030323030303030303031393a3a39274e41442b44502b323030313030303030303130343a3a39274c494e2b312b2b323030323030303031313031353a454e27494d442b462b2b3a3a3a4c6176656e64657220686f6e65792c203530302067275154592b32313a313434275154592b35393a3132274c494e2b322b2b323030323030303031313032323a454e27494d442b462b2b3a3a3a466967206a616d2c203337302067275154592b32313a3936275154592b35393a3627554e532b5327434e542b323a3227554e542b31372b3127554e5a2b312b3427'),
	('01a2d7bb-2193-7000-b49c-ad70ff1808d6', 0, '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c21444f43545950452063584d4c2053595354454d2022687474703a2f2f786d6c2e63786d6c2e6f72672f736368656d61732f63584d4c2f312e322e3036332f63584d4c2e647464223e0a3c63584d4c207061796c6f616449443d2232303236303330322e303931352e37373330406665726e68696c6c2e6578616d706c65222074696d657374616d703d22323032362d30332d30325430393a31353a30302b30313a30302220786d6c3a6c616e673d22656e2d4742223e0a20203c4865616465723e0a202020203c46726f6d3e3c43726564656e7469616c20646f6d61696e3d224e6574776f726b4944223e3c4964656e746974793e414e30313030303030303431373c2f4964656e746974793e3c2f43726564656e7469616c3e3c2f46726f6d3e0a202020203c546f3e3c43726564656e7469616c20646f6d61696e3d224e6574776f726b4944223e3c4964656e746974793e414e30313030303030303935323c2f4964656e746974793e3c2f43726564656e7469616c3e3c2f546f3e0a202020203c53656e6465723e0a2020202020203c43726564656e7469616c20646f6d61696e3d224e6574776f726b4944223e0a20202020202020203c4964656e746974793e414e30313030303030303431373c2f4964656e746974793e0a20202020202020203c5368617265645365637265743e6578616d706c652d6f6e6c793c2f5368617265645365637265743e0a2020202020203c2f43726564656e7469616c3e0a2020202020203c557365724167656e743e4665726e68696c6c2050726f637572656d656e743c2f557365724167656e743e0a202020203c2f53656e6465723e0a20203c2f4865616465723e0a20203c52657175657374206465706c6f796d656e744d6f64653d2270726f64756374696f6e223e0a202020203c50756e63684f7574536574757052657175657374206f7065726174696f6e3d22637265617465223e0a2020202020203c4275796572436f6f6b69653e46482d37463341393143323c2f4275796572436f6f6b69653e0a2020202020203c42726f77736572466f726d506f73743e3c55524c3e68747470733a2f2f6275792e6665726e68696c6c2e6578616d706c652f636172743c2f55524c3e3c2f42726f77736572466f726d506f73743e0a202020203c2f50756e63684f75745365747570526571756573743e0a20203c2f526571756573743e0a3c2f63584d4c3e0a'),
	('01a2d7bb-219e-7000-bf9f-a5e5cd3344f8', 0, '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c21444f43545950452063584d4c2053595354454d2022687474703a2f2f786d6c2e63786d6c2e6f72672f736368656d61732f63584d4c2f312e322e3036332f63584d4c2e647464223e0a3c63584d4c207061796c6f616449443d223838313230407175696c6c6f6e2e6578616d706c65222074696d657374616d703d22323032362d30332d30325430383a31353a30312b30303a3030223e0a20203c526573706f6e73653e0a202020203c53746174757320636f64653d223230302220746578743d224f4b222f3e0a202020203c50756e63684f75745365747570526573706f6e73653e0a2020202020203c5374617274506167653e3c55524c3e68747470733a2f2f73686f702e7175696c6c6f6e2e6578616d706c652f73746172742f35383231333c2f55524c3e3c2f5374617274506167653e0a202020203c2f50756e63684f75745365747570526573706f6e73653e0a20203c2f526573706f6e73653e0a3c2f63584d4c3e0a'),
	('01a2d7bb-21b1-7000-a3fb-8668764dab61', 0, '\x63786d6c2d75726c656e636f6465643d253343253346786d6c2b76657273696f6e253344253232312e302532322b656e636f64696e672533442532325554462d38253232253346253345253041253343253231444f43545950452b63584d4c2b53595354454d2b25323268747470253341253246253246786d6c2e63786d6c2e6f7267253246736368656d617325324663584d4c253246312e322e30363325324663584d4c2e64746425323225334525304125334363584d4c2b7061796c6f6164494425334425323238383132312534307175696c6c6f6e2e6578616d706c652532322b74696d657374616d70253344253232323032362d30332d303254303825334133312533413430253242303025334130302532322b786d6c2533416c616e67253344253232656e2d47422532322533452530412b2b2533434865616465722533452530412b2b2b2b25334346726f6d25334525334343726564656e7469616c2b646f6d61696e2533442532324e6574776f726b49442532322533452533434964656e74697479253345414e30313030303030303935322533432532464964656e7469747925334525334325324643726564656e7469616c25334525334325324646726f6d2533452530412b2b2b2b253343546f25334525334343726564656e7469616c2b646f6d61696e2533442532324e6574776f726b49442532322533452533434964656e74697479253345414e30313030303030303431372533432532464964656e7469747925334525334325324643726564656e7469616c253345253343253246546f2533452530412b2b2b2b25334353656e6465722533452530412b2b2b2b2b2b25334343726564656e7469616c2b646f6d61696e2533442532324e6574776f726b49442532322533452530412b2b2b2b2b2b2b2b2533434964656e74697479253345414e30313030303030303935322533432532464964656e746974792533452530412b2b2b2b2b2b25334325324643726564656e7469616c2533452530412b2b2b2b2b2b253343557365724167656e742533455175696c6c6f6e2b53686f70253343253246557365724167656e742533452530412b2b2b2b25334325324653656e6465722533452530412b2b2533432532464865616465722533452530412b2b2533434d6573736167652533452530412b2b2b2b25334350756e63684f75744f726465724d6573736167652533452530412b2b2b2b2b2b2533434275796572436f6f6b696525334546482d37463341393143322533432532464275796572436f6f6b69652533452530412b2b2b2b2b2b25334350756e63684f75744f726465724d6573736167654865616465722b6f7065726174696f6e416c6c6f776564253344253232656469742532322533452530412b2b2b2b2b2b2b2b253343546f74616c2533452533434d6f6e65792b63757272656e63792533442532324555522532322533453334372e31392533432532464d6f6e6579253345253343253246546f74616c2533452530412b2b2b2b2b2b25334325324650756e63684f75744f726465724d6573736167654865616465722533452530412b2b2b2b2b2b2533434974656d496e2b7175616e7469747925334425323231302532322b6c696e654e756d626572253344253232312532322533452530412b2b2b2b2b2b2b2b2533434974656d49442533452530412b2b2b2b2b2b2b2b2b2b253343537570706c696572506172744944253345514f2d32323130253343253246537570706c6965725061727449442533452530412b2b2b2b2b2b2b2b2b2b253343537570706c69657250617274417578696c696172794944253345512d3538323133253343253246537570706c69657250617274417578696c6961727949442533452530412b2b2b2b2b2b2b2b2533432532464974656d49442533452530412b2b2b2b2b2b2b2b2533434974656d44657461696c2533452530412b2b2b2b2b2b2b2b2b2b253343556e697450726963652533452533434d6f6e65792b63757272656e637925334425323245555225323225334532382e39302533432532464d6f6e6579253345253343253246556e697450726963652533452530412b2b2b2b2b2b2b2b2b2b2533434465736372697074696f6e2b786d6c2533416c616e67253344253232656e253232253345436f70792b70617065722532432b352b7265616d732533432532464465736372697074696f6e2533452530412b2b2b2b2b2b2b2b2b2b253343556e69744f664d6561737572652533454541253343253246556e69744f664d6561737572652533452530412b2b2b2b2b2b2b2b2b2b253343436c617373696669636174696f6e2b646f6d61696e253344253232554e535053432532322533453434313230303030253343253246436c617373696669636174696f6e2533452530412b2b2b2b2b2b2b2b2533432532464974656d44657461696c2533452530412b2b2b2b2b2b2533432532464974656d496e2533452530412b2b2b2b2b2b2533434974656d496e2b7175616e74697479253344253232362532322b6c696e654e756d626572253344253232322532322533452530412b2b2b2b2b2b2b2b2533434974656d49442533452530412b2b2b2b2b2b2b2b2b2b253343537570706c696572506172744944253345514f2d32323435253343253246537570706c6965725061727449442533452530412b2b2b2b2b2b2b2b2b2b253343537570706c69657250617274417578696c696172794944253345512d3538323133253343253246537570706c69657250617274417578696c6961727949442533452530412b2b2b2b2b2b2b2b2533432532464974656d49442533452530412b2b2b2b2b2b2b2b2533434974656d44657461696c2533452530412b2b2b2b2b2b2b2b2b2b253343556e697450726963652533452533434d6f6e65792b63757272656e6379253344253232455552253232253345342e32302533432532464d6f6e6579253345253343253246556e697450726963652533452530412b2b2b2b2b2b2b2b2b2b2533434465736372697074696f6e2b786d6c2533416c616e67253344253232656e25323225334543722532362532333233322533426d652b656e76656c6f7065732532432b7061636b2b6f662b35302533432532464465736372697074696f6e2533452530412b2b2b2b2b2b2b2b2b2b253343556e69744f664d6561737572652533454541253343253246556e69744f664d6561737572652533452530412b2b2b2b2b2b2b2b2b2b253343436c617373696669636174696f6e2b646f6d61696e253344253232554e535053432532322533453434313230303030253343253246436c617373696669636174696f6e2533452530412b2b2b2b2b2b2b2b2533432532464974656d44657461696c2533452530412b2b2b2b2b2b2533432532464974656d496e2533452530412b2b2b2b2b2b2533434974656d496e2b7175616e74697479253344253232312532322b6c696e654e756d626572253344253232332532322533452530412b2b2b2b2b2b2b2b2533434974656d49442533452530412b2b2b2b2b2b2b2b2b2b253343537570706c696572506172744944253345514f2d32333135253343253246537570706c6965725061727449442533452530412b2b2b2b2b2b2b2b2b2b253343537570706c69657250617274417578696c696172794944253345512d3538323133253343253246537570706c69657250617274417578696c6961727949442533452530412b2b2b2b2b2b2b2b2533432532464974656d49442533452530412b2b2b2b2b2b2b2b2533434974656d44657461696c2533452530412b2b2b2b2b2b2b2b2b2b253343556e697450726963652533452533434d6f6e65792b63757272656e637925334425323245555225323225334533322e39392533432532464d6f6e6579253345253343253246556e697450726963652533452530412b2b2b2b2b2b2b2b2b2b2533434465736372697074696f6e2b786d6c2533416c616e67253344253232656e2532322533454465736b2b6c616d702533432532464465736372697074696f6e2533452530412b2b2b2b2b2b2b2b2b2b253343556e69744f664d6561737572652533454541253343253246556e69744f664d6561737572652533452530412b2b2b2b2b2b2b2b2b2b253343436c617373696669636174696f6e2b646f6d61696e253344253232554e535053432532322533453434313230303030253343253246436c617373696669636174696f6e2533452530412b2b2b2b2b2b2b2b2533432532464974656d44657461696c2533452530412b2b2b2b2b2b2533432532464974656d496e2533452530412b2b2b2b25334325324650756e63684f75744f726465724d6573736167652533452530412b2b2533432532464d65737361676525334525304125334325324663584d4c2533452530410a'),
	('01a2d7bb-21c2-7000-9331-d0b1b1c17b23', 0, '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c21444f43545950452063584d4c2053595354454d2022687474703a2f2f786d6c2e63786d6c2e6f72672f736368656d61732f63584d4c2f312e322e3036332f63584d4c2e647464223e0a3c63584d4c207061796c6f616449443d2232303236303330322e313134302e37373331406665726e68696c6c2e6578616d706c65222074696d657374616d703d22323032362d30332d30325431313a34303a30302b30313a30302220786d6c3a6c616e673d22656e2d4742223e0a20203c4865616465723e0a202020203c46726f6d3e3c43726564656e7469616c20646f6d61696e3d224e6574776f726b4944223e3c4964656e746974793e414e30313030303030303431373c2f4964656e746974793e3c2f43726564656e7469616c3e3c2f46726f6d3e0a202020203c546f3e3c43726564656e7469616c20646f6d61696e3d224e6574776f726b4944223e3c4964656e746974793e414e30313030303030303935323c2f4964656e746974793e3c2f43726564656e7469616c3e3c2f546f3e0a202020203c53656e6465723e0a2020202020203c43726564656e7469616c20646f6d61696e3d224e6574776f726b4944223e0a20202020202020203c4964656e746974793e414e30313030303030303431373c2f4964656e746974793e0a20202020202020203c5368617265645365637265743e6578616d706c652d6f6e6c793c2f5368617265645365637265743e0a2020202020203c2f43726564656e7469616c3e0a2020202020203c557365724167656e743e4665726e68696c6c2050726f637572656d656e743c2f557365724167656e743e0a202020203c2f53656e6465723e0a20203c2f4865616465723e0a20203c52657175657374206465706c6f796d656e744d6f64653d2270726f64756374696f6e223e0a202020203c4f72646572526571756573743e0a2020202020203c4f7264657252657175657374486561646572206f7264657249443d2246482d323034313722206f72646572446174653d22323032362d30332d30325431313a34303a30302b30313a30302220747970653d226e6577223e0a20202020202020203c546f74616c3e3c4d6f6e65792063757272656e63793d22455552223e3332322e36303c2f4d6f6e65793e3c2f546f74616c3e0a20202020202020203c42696c6c546f3e3c416464726573733e3c4e616d6520786d6c3a6c616e673d22656e223e4665726e68696c6c204c61626f7261746f726965733c2f4e616d653e3c2f416464726573733e3c2f42696c6c546f3e0a2020202020203c2f4f72646572526571756573744865616465723e0a2020202020203c4974656d4f7574207175616e746974793d22313022206c696e654e756d6265723d2231223e0a20202020202020203c4974656d49443e0a202020202020202020203c537570706c6965725061727449443e514f2d323231303c2f537570706c6965725061727449443e0a202020202020202020203c537570706c69657250617274417578696c6961727949443e512d35383231333c2f537570706c69657250617274417578696c6961727949443e0a20202020202020203c2f4974656d49443e0a20202020202020203c4974656d44657461696c3e0a202020202020202020203c556e697450726963653e3c4d6f6e65792063757272656e63793d22455552223e32382e39303c2f4d6f6e65793e3c2f556e697450726963653e0a202020202020202020203c4465736372697074696f6e20786d6c3a6c616e673d22656e223e436f70792070617065722c2035207265616d733c2f4465736372697074696f6e3e0a202020202020202020203c556e69744f664d6561737572653e45413c2f556e69744f664d6561737572653e0a202020202020202020203c436c617373696669636174696f6e20646f6d61696e3d22554e53505343223e34343132303030303c2f436c617373696669636174696f6e3e0a20202020202020203c2f4974656d44657461696c3e0a2020202020203c2f4974656d4f75743e0a2020202020203c4974656d4f7574207175616e746974793d223822206c696e654e756d6265723d2232223e0a20202020202020203c4974656d49443e0a202020202020202020203c537570706c6965725061727449443e514f2d323234353c2f537570706c6965725061727449443e0a202020202020202020203c537570706c69657250617274417578696c6961727949443e512d35383231333c2f537570706c69657250617274417578696c6961727949443e0a20202020202020203c2f4974656d49443e0a20202020202020203c4974656d44657461696c3e0a202020202020202020203c556e697450726963653e3c4d6f6e65792063757272656e63793d22455552223e342e32303c2f4d6f6e65793e3c2f556e697450726963653e0a202020202020202020203c4465736372697074696f6e20786d6c3a6c616e673d22656e223e4372c3a86d6520656e76656c6f7065732c207061636b206f662035303c2f4465736372697074696f6e3e0a202020202020202020203c556e69744f664d6561737572653e45413c2f556e69744f664d6561737572653e0a202020202020202020203c436c617373696669636174696f6e20646f6d61696e3d22554e53505343223e34343132303030303c2f436c617373696669636174696f6e3e0a20202020202020203c2f4974656d44657461696c3e0a2020202020203c2f4974656d4f75743e0a202020203c2f4f72646572526571756573743e0a20203c2f526571756573743e0a3c2f63584d4c3e0a'),
	('01a2d7bb-21d6-7000-b069-27bd4f239b82', 0, '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c21444f43545950452063584d4c2053595354454d2022687474703a2f2f786d6c2e63786d6c2e6f72672f736368656d61732f63584d4c2f312e322e3036332f46756c66696c6c2e647464223e0a3c63584d4c207061796c6f616449443d223838313430407175696c6c6f6e2e6578616d706c65222074696d657374616d703d22323032362d30332d30325431323a30353a30302b30303a30302220786d6c3a6c616e673d22656e2d4742223e0a20203c4865616465723e0a202020203c46726f6d3e3c43726564656e7469616c20646f6d61696e3d224e6574776f726b4944223e3c4964656e746974793e414e30313030303030303935323c2f4964656e746974793e3c2f43726564656e7469616c3e3c2f46726f6d3e0a202020203c546f3e3c43726564656e7469616c20646f6d61696e3d224e6574776f726b4944223e3c4964656e746974793e414e30313030303030303431373c2f4964656e746974793e3c2f43726564656e7469616c3e3c2f546f3e0a202020203c53656e6465723e0a2020202020203c43726564656e7469616c20646f6d61696e3d224e6574776f726b4944223e0a20202020202020203c4964656e746974793e414e30313030303030303935323c2f4964656e746974793e0a20202020202020203c5368617265645365637265743e6578616d706c652d6f6e6c793c2f5368617265645365637265743e0a2020202020203c2f43726564656e7469616c3e0a2020202020203c557365724167656e743e5175696c6c6f6e2053686f703c2f557365724167656e743e0a202020203c2f53656e6465723e0a20203c2f4865616465723e0a20203c52657175657374206465706c6f796d656e744d6f64653d2270726f64756374696f6e223e0a202020203c436f6e6669726d6174696f6e526571756573743e0a2020202020203c436f6e6669726d6174696f6e48656164657220636f6e6669726d49443d2251432d363132302220747970653d2261636365707422206e6f74696365446174653d22323032362d30332d30325431323a30353a30302b30303a3030222f3e0a2020202020203c4f726465725265666572656e63653e3c446f63756d656e745265666572656e6365207061796c6f616449443d2232303236303330322e313134302e37373331406665726e68696c6c2e6578616d706c65222f3e3c2f4f726465725265666572656e63653e0a202020203c2f436f6e6669726d6174696f6e526571756573743e0a20203c2f526571756573743e0a3c2f63584d4c3e0a'),
	('01a2d7bb-21e4-7000-8651-e0fad1a26318', 0, '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c21444f43545950452063584d4c2053595354454d2022687474703a2f2f786d6c2e63786d6c2e6f72672f736368656d61732f63584d4c2f312e322e3036332f46756c66696c6c2e647464223e0a3c63584d4c207061796c6f616449443d223838323033407175696c6c6f6e2e6578616d706c65222074696d657374616d703d22323032362d30332d30345431353a32303a30302b30303a30302220786d6c3a6c616e673d22656e2d4742223e0a20203c4865616465723e0a202020203c46726f6d3e3c43726564656e7469616c20646f6d61696e3d224e6574776f726b4944223e3c4964656e746974793e414e30313030303030303935323c2f4964656e746974793e3c2f43726564656e7469616c3e3c2f46726f6d3e0a202020203c546f3e3c43726564656e7469616c20646f6d61696e3d224e6574776f726b4944223e3c4964656e746974793e414e30313030303030303431373c2f4964656e746974793e3c2f43726564656e7469616c3e3c2f546f3e0a202020203c53656e6465723e0a2020202020203c43726564656e7469616c20646f6d61696e3d224e6574776f726b4944223e0a20202020202020203c4964656e746974793e414e30313030303030303935323c2f4964656e746974793e0a20202020202020203c5368617265645365637265743e6578616d706c652d6f6e6c793c2f5368617265645365637265743e0a2020202020203c2f43726564656e7469616c3e0a2020202020203c557365724167656e743e5175696c6c6f6e2053686f703c2f557365724167656e743e0a202020203c2f53656e6465723e0a20203c2f4865616465723e0a20203c52657175657374206465706c6f796d656e744d6f64653d2270726f64756374696f6e223e0a202020203c536869704e6f74696365526571756573743e0a2020202020203c536869704e6f7469636548656164657220736869706d656e7449443d2251532d3930343422206e6f74696365446174653d22323032362d30332d30345431353a32303a30302b30303a3030222f3e0a2020202020203c536869704e6f74696365506f7274696f6e3e0a20202020202020203c4f726465725265666572656e63653e3c446f63756d656e745265666572656e6365207061796c6f616449443d2232303236303330322e313134302e37373331406665726e68696c6c2e6578616d706c65222f3e3c2f4f726465725265666572656e63653e0a20202020202020203c536869704e6f746963654974656d207175616e746974793d22313022206c696e654e756d6265723d2231223e3c556e69744f664d6561737572653e45413c2f556e69744f664d6561737572653e3c2f536869704e6f746963654974656d3e0a20202020202020203c536869704e6f746963654974656d207175616e746974793d223822206c696e654e756d6265723d2232223e3c556e69744f664d6561737572653e45413c2f556e69744f664d6561737572653e3c2f536869704e6f746963654974656d3e0a2020202020203c2f536869704e6f74696365506f7274696f6e3e0a202020203c2f536869704e6f74696365526571756573743e0a20203c2f526571756573743e0a3c2f63584d4c3e0a'),
	('01a2d7bb-21f2-7000-bc90-176d4578bd8c', 0, '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c21444f43545950452063584d4c2053595354454d2022687474703a2f2f786d6c2e63786d6c2e6f72672f736368656d61732f63584d4c2f312e322e3036332f496e766f69636544657461696c2e647464223e0a3c63584d4c207061796c6f616449443d223838323331407175696c6c6f6e2e6578616d706c65222074696d657374616d703d22323032362d30332d30355430373a30303a30302b30303a30302220786d6c3a6c616e673d22656e2d4742223e0a20203c4865616465723e0a202020203c46726f6d3e3c43726564656e7469616c20646f6d61696e3d224e6574776f726b4944223e3c4964656e746974793e414e30313030303030303935323c2f4964656e746974793e3c2f43726564656e7469616c3e3c2f46726f6d3e0a202020203c546f3e3c43726564656e7469616c20646f6d61696e3d224e6574776f726b4944223e3c4964656e746974793e414e30313030303030303431373c2f4964656e746974793e3c2f43726564656e7469616c3e3c2f546f3e0a202020203c53656e6465723e0a2020202020203c43726564656e7469616c20646f6d61696e3d224e6574776f726b4944223e0a20202020202020203c4964656e746974793e414e30313030303030303935323c2f4964656e746974793e0a20202020202020203c5368617265645365637265743e6578616d706c652d6f6e6c793c2f5368617265645365637265743e0a2020202020203c2f43726564656e7469616c3e0a2020202020203c557365724167656e743e5175696c6c6f6e2053686f703c2f557365724167656e743e0a202020203c2f53656e6465723e0a20203c2f4865616465723e0a20203c52657175657374206465706c6f796d656e744d6f64653d2270726f64756374696f6e223e0a202020203c496e766f69636544657461696c526571756573743e0a2020202020203c496e766f69636544657461696c5265717565737448656164657220696e766f69636549443d2251492d333331382220707572706f73653d227374616e646172642220696e766f696365446174653d22323032362d30332d30355430373a30303a30302b30303a3030223e0a20202020202020203c496e766f69636544657461696c486561646572496e64696361746f722f3e0a20202020202020203c496e766f69636544657461696c4c696e65496e64696361746f722f3e0a20202020202020203c496e766f696365506172746e65723e0a202020202020202020203c436f6e7461637420726f6c653d2272656d6974546f223e3c4e616d6520786d6c3a6c616e673d22656e223e5175696c6c6f6e204f666669636520537570706c793c2f4e616d653e3c2f436f6e746163743e0a20202020202020203c2f496e766f696365506172746e65723e0a20202020202020203c5061796d656e745465726d20706179496e4e756d6265724f66446179733d223330222f3e0a2020202020203c2f496e766f69636544657461696c526571756573744865616465723e0a2020202020203c496e766f69636544657461696c4f726465723e0a20202020202020203c496e766f69636544657461696c4f72646572496e666f3e0a202020202020202020203c4f726465725265666572656e63653e3c446f63756d656e745265666572656e6365207061796c6f616449443d2232303236303330322e313134302e37373331406665726e68696c6c2e6578616d706c65222f3e3c2f4f726465725265666572656e63653e0a20202020202020203c2f496e766f69636544657461696c4f72646572496e666f3e0a20202020202020203c496e766f69636544657461696c4974656d20696e766f6963654c696e654e756d6265723d223122207175616e746974793d223130223e0a202020202020202020203c556e69744f664d6561737572653e45413c2f556e69744f664d6561737572653e0a202020202020202020203c556e697450726963653e3c4d6f6e65792063757272656e63793d22455552223e32382e39303c2f4d6f6e65793e3c2f556e697450726963653e0a202020202020202020203c496e766f69636544657461696c4974656d5265666572656e6365206c696e654e756d6265723d2231223e0a2020202020202020202020203c4974656d49443e3c537570706c6965725061727449443e514f2d323231303c2f537570706c6965725061727449443e3c2f4974656d49443e0a202020202020202020203c2f496e766f69636544657461696c4974656d5265666572656e63653e0a202020202020202020203c537562746f74616c416d6f756e743e3c4d6f6e65792063757272656e63793d22455552223e3238392e30303c2f4d6f6e65793e3c2f537562746f74616c416d6f756e743e0a20202020202020203c2f496e766f69636544657461696c4974656d3e0a20202020202020203c496e766f69636544657461696c4974656d20696e766f6963654c696e654e756d6265723d223222207175616e746974793d2238223e0a202020202020202020203c556e69744f664d6561737572653e45413c2f556e69744f664d6561737572653e0a202020202020202020203c556e697450726963653e3c4d6f6e65792063757272656e63793d22455552223e342e32303c2f4d6f6e65793e3c2f556e697450726963653e0a202020202020202020203c496e766f69636544657461696c4974656d5265666572656e6365206c696e654e756d6265723d2232223e0a2020202020202020202020203c4974656d49443e3c537570706c6965725061727449443e514f2d323234353c2f537570706c6965725061727449443e3c2f4974656d49443e0a202020202020202020203c2f496e766f69636544657461696c4974656d5265666572656e63653e0a202020202020202020203c537562746f74616c416d6f756e743e3c4d6f6e65792063757272656e63793d22455552223e33332e36303c2f4d6f6e65793e3c2f537562746f74616c416d6f756e743e0a20202020202020203c2f496e766f69636544657461696c4974656d3e0a2020202020203c2f496e766f69636544657461696c4f726465723e0a2020202020203c496e766f69636544657461696c53756d6d6172793e0a20202020202020203c537562746f74616c416d6f756e743e3c4d6f6e65792063757272656e63793d22455552223e3332322e36303c2f4d6f6e65793e3c2f537562746f74616c416d6f756e743e0a20202020202020203c5461783e0a202020202020202020203c4d6f6e65792063757272656e63793d22455552223e36342e35323c2f4d6f6e65793e0a202020202020202020203c4465736372697074696f6e20786d6c3a6c616e673d22656e223e5641543c2f4465736372697074696f6e3e0a202020202020202020203c54617844657461696c2063617465676f72793d22766174222070657263656e74616765526174653d223230223e0a2020202020202020202020203c54617861626c65416d6f756e743e3c4d6f6e65792063757272656e63793d22455552223e3332322e36303c2f4d6f6e65793e3c2f54617861626c65416d6f756e743e0a2020202020202020202020203c546178416d6f756e743e3c4d6f6e65792063757272656e63793d22455552223e36342e35323c2f4d6f6e65793e3c2f546178416d6f756e743e0a202020202020202020203c2f54617844657461696c3e0a20202020202020203c2f5461783e0a20202020202020203c4e6574416d6f756e743e3c4d6f6e65792063757272656e63793d22455552223e3338372e31323c2f4d6f6e65793e3c2f4e6574416d6f756e743e0a20202020202020203c447565416d6f756e743e3c4d6f6e65792063757272656e63793d22455552223e3338372e31323c2f4d6f6e65793e3c2f447565416d6f756e743e0a2020202020203c2f496e766f69636544657461696c53756d6d6172793e0a202020203c2f496e766f69636544657461696c526571756573743e0a20203c2f526571756573743e0a3c2f63584d4c3e0a'),
	('01a2d7bb-2202-7000-9d79-5bc2c61d4e95', 0, '\x554e413a2b2e3f20270a554e422b554e4f433a332b323030313030303030303031323a31342b323030323030303030303031393a31342b3236313230373a303630302b37313031270a554e482b312b494e565250543a443a3936413a554e270a42474d2b33352b494e562d323634392b39270a44544d2b3133373a32303236313230373a313032270a4e41442b42592b323030313030303030303031323a3a39270a4e41442b53552b323030323030303030303031393a3a39270a4c4f432b31342b323030313030303030303130343a3a39270a4c494e2b312b2b323030323030303031313031353a454e270a494d442b462b2b3a3a3a4c6176656e64657220686f6e65792c203530302067270a5154592b3134353a3534270a5154592b39373a3630270a5154592b39383a323030270a5154592b35393a3132270a4c494e2b322b2b323030323030303031313032323a454e270a494d442b462b2b3a3a3a466967206a616d2c203337302067270a5154592b3134353a3232270a5154592b39373a3330270a5154592b39383a313230270a5154592b35393a36270a4c494e2b332b2b323030323030303031313033393a454e270a494d442b462b2b3a3a3a4f6c697665206f696c2c20373520636c270a5154592b3134353a3830270a5154592b39373a3234270a5154592b39383a3936270a5154592b35393a36270a554e542b32352b31270a554e5a2b312b37313031270a'),
	('01a2d7bb-221d-7000-bb91-83b9e5de2022', 0, '\x554e413a2b2e3f20270a554e422b554e4f433a332b323030323030303030303031393a31342b323030313030303030303031323a31342b3236313230393a313433302b39333031270a554e482b312b4445534144563a443a3936413a554e270a42474d2b3335312b424c2d373733302b39270a44544d2b3133373a32303236313230393a313032270a5246462b4f4e3a564d49303030303031270a4e41442b42592b323030313030303030303031323a3a39270a4e41442b53552b323030323030303030303031393a3a39270a4e41442b44502b323030313030303030303130343a3a39270a4350532b31270a4c494e2b312b2b323030323030303031313031353a454e270a5154592b31323a313434270a4c494e2b322b2b323030323030303031313032323a454e270a5154592b31323a3936270a554e542b31332b31270a554e5a2b312b39333031270a'),
	('01a2d7bb-222f-7000-8fcc-0952a8679ec8', 0, '\x4953412a30302a202020202020202020202a30302a202020202020202020202a5a5a2a484152424f52484f4d4520202020202a5a5a2a414c444552574f524b5320202020202a3236313231342a303630302a552a30303430312a3030303030343132302a302a502a3e7e0a47532a50442a484152424f52484f4d452a414c444552574f524b532a32303236313231342a303630302a343132302a582a3030343031307e0a53542a3835322a303030317e0a58512a472a32303236313230372a32303236313231337e0a4e312a524c2a486172626f7220486f6d6520446973747269627574696f6e2043656e7465722a39322a444330347e0a4c494e2a2a564e2a41572d323231302a55502a3031323334353032323130347e0a5a412a51412a31382a45417e0a5a412a51532a33312a45417e0a4c494e2a2a564e2a41572d303431352a55502a3031323334353030343135357e0a5a412a51412a3236302a45417e0a5a412a51532a34342a45417e0a4354542a327e0a53452a31312a303030317e0a47452a312a343132307e0a4945412a312a3030303030343132307e0a'),
	('01a2d7bb-2254-7000-a305-c2ea3cc821bd', 0, '\x3c72736d3a43726f7373496e647573747279496e766f69636520786d6c6e733a72736d3d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a43726f7373496e647573747279496e766f6963653a3130302220786d6c6e733a72616d3d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a5265757361626c65416767726567617465427573696e657373496e666f726d6174696f6e456e746974793a3130302220786d6c6e733a7564743d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a556e7175616c696669656444617461547970653a313030223e0a20203c72736d3a45786368616e676564446f63756d656e74436f6e746578743e0a202020203c72616d3a47756964656c696e65537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a2020202020203c72616d3a49443e75726e3a63656e2e65753a656e31363933313a323031373c2f72616d3a49443e0a202020203c2f72616d3a47756964656c696e65537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a20203c2f72736d3a45786368616e676564446f63756d656e74436f6e746578743e0a20203c72736d3a45786368616e676564446f63756d656e743e0a202020203c72616d3a49443e46412d323032362d303431323c2f72616d3a49443e0a202020203c72616d3a54797065436f64653e3338303c2f72616d3a54797065436f64653e0a202020203c72616d3a49737375654461746554696d653e0a2020202020203c7564743a4461746554696d65537472696e6720666f726d61743d22313032223e32303236313230313c2f7564743a4461746554696d65537472696e673e0a202020203c2f72616d3a49737375654461746554696d653e0a20203c2f72736d3a45786368616e676564446f63756d656e743e0a20203c72736d3a537570706c79436861696e54726164655472616e73616374696f6e3e0a202020203c72616d3a496e636c75646564537570706c79436861696e54726164654c696e654974656d3e0a2020202020203c72616d3a4173736f636961746564446f63756d656e744c696e65446f63756d656e743e0a20202020202020203c72616d3a4c696e6549443e313c2f72616d3a4c696e6549443e0a2020202020203c2f72616d3a4173736f636961746564446f63756d656e744c696e65446f63756d656e743e0a2020202020203c72616d3a537065636966696564547261646550726f647563743e0a20202020202020203c72616d3a53656c6c657241737369676e656449443e41422d3231303c2f72616d3a53656c6c657241737369676e656449443e0a20202020202020203c72616d3a4e616d653ec389746167c3a8726520656e206368c3aa6e653c2f72616d3a4e616d653e0a2020202020203c2f72616d3a537065636966696564547261646550726f647563743e0a2020202020203c72616d3a5370656369666965644c696e65547261646541677265656d656e743e0a20202020202020203c72616d3a4e6574507269636550726f64756374547261646550726963653e0a202020202020202020203c72616d3a436861726765416d6f756e743e3132352e30303c2f72616d3a436861726765416d6f756e743e0a20202020202020203c2f72616d3a4e6574507269636550726f64756374547261646550726963653e0a2020202020203c2f72616d3a5370656369666965644c696e65547261646541677265656d656e743e0a2020202020203c72616d3a5370656369666965644c696e65547261646544656c69766572793e0a20202020202020203c72616d3a42696c6c65645175616e7469747920756e6974436f64653d22433632223e383c2f72616d3a42696c6c65645175616e746974793e0a2020202020203c2f72616d3a5370656369666965644c696e65547261646544656c69766572793e0a2020202020203c72616d3a5370656369666965644c696e655472616465536574746c656d656e743e0a20202020202020203c72616d3a4170706c696361626c6554726164655461783e0a202020202020202020203c72616d3a54797065436f64653e5641543c2f72616d3a54797065436f64653e0a202020202020202020203c72616d3a43617465676f7279436f64653e533c2f72616d3a43617465676f7279436f64653e0a202020202020202020203c72616d3a526174654170706c696361626c6550657263656e743e32303c2f72616d3a526174654170706c696361626c6550657263656e743e0a20202020202020203c2f72616d3a4170706c696361626c6554726164655461783e0a20202020202020203c72616d3a5370656369666965645472616465536574746c656d656e744c696e654d6f6e657461727953756d6d6174696f6e3e0a202020202020202020203c72616d3a4c696e65546f74616c416d6f756e743e313030302e30303c2f72616d3a4c696e65546f74616c416d6f756e743e0a20202020202020203c2f72616d3a5370656369666965645472616465536574746c656d656e744c696e654d6f6e657461727953756d6d6174696f6e3e0a2020202020203c2f72616d3a5370656369666965644c696e655472616465536574746c656d656e743e0a202020203c2f72616d3a496e636c75646564537570706c79436861696e54726164654c696e654974656d3e0a202020203c72616d3a4170706c696361626c65486561646572547261646541677265656d656e743e0a2020202020203c72616d3a53656c6c6572547261646550617274793e0a20202020202020203c72616d3a4e616d653e4174656c696572204272756d653c2f72616d3a4e616d653e0a20202020202020203c72616d3a5370656369666965644c6567616c4f7267616e697a6174696f6e3e0a202020202020202020203c72616d3a494420736368656d6549443d2230303032223e3330303030303030373c2f72616d3a49443e0a20202020202020203c2f72616d3a5370656369666965644c6567616c4f7267616e697a6174696f6e3e0a20202020202020203c72616d3a506f7374616c5472616465416464726573733e0a202020202020202020203c72616d3a436f756e74727949443e46523c2f72616d3a436f756e74727949443e0a20202020202020203c2f72616d3a506f7374616c5472616465416464726573733e0a20202020202020203c72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a202020202020202020203c72616d3a555249494420736368656d6549443d2230323235223e3330303030303030373c2f72616d3a55524949443e0a20202020202020203c2f72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a20202020202020203c72616d3a537065636966696564546178526567697374726174696f6e3e0a202020202020202020203c72616d3a494420736368656d6549443d225641223e465231323330303030303030373c2f72616d3a49443e0a20202020202020203c2f72616d3a537065636966696564546178526567697374726174696f6e3e0a2020202020203c2f72616d3a53656c6c6572547261646550617274793e0a2020202020203c72616d3a4275796572547261646550617274793e0a20202020202020203c72616d3a4e616d653e4c696272616972696520647520506f72743c2f72616d3a4e616d653e0a20202020202020203c72616d3a5370656369666965644c6567616c4f7267616e697a6174696f6e3e0a202020202020202020203c72616d3a494420736368656d6549443d2230303032223e3430303030303030363c2f72616d3a49443e0a20202020202020203c2f72616d3a5370656369666965644c6567616c4f7267616e697a6174696f6e3e0a20202020202020203c72616d3a506f7374616c5472616465416464726573733e0a202020202020202020203c72616d3a436f756e74727949443e46523c2f72616d3a436f756e74727949443e0a20202020202020203c2f72616d3a506f7374616c5472616465416464726573733e0a20202020202020203c72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a202020202020202020203c72616d3a555249494420736368656d6549443d2230323235223e3430303030303030363c2f72616d3a55524949443e0a20202020202020203c2f72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a20202020202020203c72616d3a537065636966696564546178526567697374726174696f6e3e0a202020202020202020203c72616d3a494420736368656d6549443d225641223e465234353430303030303030363c2f72616d3a49443e0a20202020202020203c2f72616d3a537065636966696564546178526567697374726174696f6e3e0a2020202020203c2f72616d3a4275796572547261646550617274793e0a202020203c2f72616d3a4170706c696361626c65486561646572547261646541677265656d656e743e0a202020203c72616d3a4170706c696361626c65486561646572547261646544656c69766572793e0a202020203c2f72616d3a4170706c696361626c65486561646572547261646544656c69766572793e0a202020203c72616d3a4170706c696361626c654865616465725472616465536574746c656d656e743e0a2020202020203c72616d3a496e766f69636543757272656e6379436f64653e4555523c2f72616d3a496e766f69636543757272656e6379436f64653e0a2020202020203c72616d3a4170706c696361626c6554726164655461783e0a20202020202020203c72616d3a43616c63756c61746564416d6f756e743e3230302e30303c2f72616d3a43616c63756c61746564416d6f756e743e0a20202020202020203c72616d3a4261736973416d6f756e743e313030302e30303c2f72616d3a4261736973416d6f756e743e0a20202020202020203c72616d3a54797065436f64653e5641543c2f72616d3a54797065436f64653e0a20202020202020203c72616d3a43617465676f7279436f64653e533c2f72616d3a43617465676f7279436f64653e0a20202020202020203c72616d3a526174654170706c696361626c6550657263656e743e32303c2f72616d3a526174654170706c696361626c6550657263656e743e0a2020202020203c2f72616d3a4170706c696361626c6554726164655461783e0a2020202020203c72616d3a53706563696669656454726164655061796d656e745465726d733e0a20202020202020203c72616d3a447565446174654461746554696d653e0a202020202020202020203c7564743a4461746554696d65537472696e6720666f726d61743d22313032223e32303236313233313c2f7564743a4461746554696d65537472696e673e0a20202020202020203c2f72616d3a447565446174654461746554696d653e0a2020202020203c2f72616d3a53706563696669656454726164655061796d656e745465726d733e0a2020202020203c72616d3a5370656369666965645472616465536574746c656d656e744865616465724d6f6e657461727953756d6d6174696f6e3e0a20202020202020203c72616d3a4c696e65546f74616c416d6f756e743e313030302e30303c2f72616d3a4c696e65546f74616c416d6f756e743e0a20202020202020203c72616d3a5461784261736973546f74616c416d6f756e743e313030302e30303c2f72616d3a5461784261736973546f74616c416d6f756e743e0a20202020202020203c72616d3a546178546f74616c416d6f756e742063757272656e637949443d22455552223e3230302e30303c2f72616d3a546178546f74616c416d6f756e743e0a20202020202020203c72616d3a4772616e64546f74616c416d6f756e743e313230302e30303c2f72616d3a4772616e64546f74616c416d6f756e743e0a20202020202020203c72616d3a44756550617961626c65416d6f756e743e313230302e30303c2f72616d3a44756550617961626c65416d6f756e743e0a2020202020203c2f72616d3a5370656369666965645472616465536574746c656d656e744865616465724d6f6e657461727953756d6d6174696f6e3e0a202020203c2f72616d3a4170706c696361626c654865616465725472616465536574746c656d656e743e0a20203c2f72736d3a537570706c79436861696e54726164655472616e73616374696f6e3e0a3c2f72736d3a43726f7373496e647573747279496e766f6963653e0a'),
	('01a2d7bb-2266-7000-b743-5c515af3b06f', 0, '\x3c72736d3a43726f7373496e647573747279496e766f69636520786d6c6e733a72736d3d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a43726f7373496e647573747279496e766f6963653a3130302220786d6c6e733a72616d3d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a5265757361626c65416767726567617465427573696e657373496e666f726d6174696f6e456e746974793a3130302220786d6c6e733a7564743d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a556e7175616c696669656444617461547970653a313030223e0a20203c72736d3a45786368616e676564446f63756d656e74436f6e746578743e0a202020203c72616d3a47756964656c696e65537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a2020202020203c72616d3a49443e75726e3a63656e2e65753a656e31363933313a323031373c2f72616d3a49443e0a202020203c2f72616d3a47756964656c696e65537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a20203c2f72736d3a45786368616e676564446f63756d656e74436f6e746578743e0a20203c72736d3a45786368616e676564446f63756d656e743e0a202020203c72616d3a49443e46412d323032362d303431333c2f72616d3a49443e0a202020203c72616d3a54797065436f64653e3338303c2f72616d3a54797065436f64653e0a202020203c72616d3a49737375654461746554696d653e0a2020202020203c7564743a4461746554696d65537472696e6720666f726d61743d22313032223e32303236313230313c2f7564743a4461746554696d65537472696e673e0a202020203c2f72616d3a49737375654461746554696d653e0a20203c2f72736d3a45786368616e676564446f63756d656e743e0a20203c72736d3a537570706c79436861696e54726164655472616e73616374696f6e3e0a202020203c72616d3a496e636c75646564537570706c79436861696e54726164654c696e654974656d3e0a2020202020203c72616d3a4173736f636961746564446f63756d656e744c696e65446f63756d656e743e0a20202020202020203c72616d3a4c696e6549443e313c2f72616d3a4c696e6549443e0a2020202020203c2f72616d3a4173736f636961746564446f63756d656e744c696e65446f63756d656e743e0a2020202020203c72616d3a537065636966696564547261646550726f647563743e0a20202020202020203c72616d3a53656c6c657241737369676e656449443e41422d3231303c2f72616d3a53656c6c657241737369676e656449443e0a20202020202020203c72616d3a4e616d653ec389746167c3a8726520656e206368c3aa6e653c2f72616d3a4e616d653e0a2020202020203c2f72616d3a537065636966696564547261646550726f647563743e0a2020202020203c72616d3a5370656369666965644c696e65547261646541677265656d656e743e0a20202020202020203c72616d3a4e6574507269636550726f64756374547261646550726963653e0a202020202020202020203c72616d3a436861726765416d6f756e743e3133352e30303c2f72616d3a436861726765416d6f756e743e0a20202020202020203c2f72616d3a4e6574507269636550726f64756374547261646550726963653e0a2020202020203c2f72616d3a5370656369666965644c696e65547261646541677265656d656e743e0a2020202020203c72616d3a5370656369666965644c696e65547261646544656c69766572793e0a20202020202020203c72616d3a42696c6c65645175616e7469747920756e6974436f64653d22433632223e343c2f72616d3a42696c6c65645175616e746974793e0a2020202020203c2f72616d3a5370656369666965644c696e65547261646544656c69766572793e0a2020202020203c72616d3a5370656369666965644c696e655472616465536574746c656d656e743e0a20202020202020203c72616d3a4170706c696361626c6554726164655461783e0a202020202020202020203c72616d3a54797065436f64653e5641543c2f72616d3a54797065436f64653e0a202020202020202020203c72616d3a43617465676f7279436f64653e533c2f72616d3a43617465676f7279436f64653e0a202020202020202020203c72616d3a526174654170706c696361626c6550657263656e743e32303c2f72616d3a526174654170706c696361626c6550657263656e743e0a20202020202020203c2f72616d3a4170706c696361626c6554726164655461783e0a20202020202020203c72616d3a5370656369666965645472616465536574746c656d656e744c696e654d6f6e657461727953756d6d6174696f6e3e0a202020202020202020203c72616d3a4c696e65546f74616c416d6f756e743e3534302e30303c2f72616d3a4c696e65546f74616c416d6f756e743e0a20202020202020203c2f72616d3a5370656369666965645472616465536574746c656d656e744c696e654d6f6e657461727953756d6d6174696f6e3e0a2020202020203c2f72616d3a5370656369666965644c696e655472616465536574746c656d656e743e0a202020203c2f72616d3a496e636c75646564537570706c79436861696e54726164654c696e654974656d3e0a202020203c72616d3a4170706c696361626c65486561646572547261646541677265656d656e743e0a2020202020203c72616d3a53656c6c6572547261646550617274793e0a20202020202020203c72616d3a4e616d653e4174656c696572204272756d653c2f72616d3a4e616d653e0a20202020202020203c72616d3a5370656369666965644c6567616c4f7267616e697a6174696f6e3e0a202020202020202020203c72616d3a494420736368656d6549443d2230303032223e3330303030303030373c2f72616d3a49443e0a20202020202020203c2f72616d3a5370656369666965644c6567616c4f7267616e697a6174696f6e3e0a20202020202020203c72616d3a506f7374616c5472616465416464726573733e0a202020202020202020203c72616d3a436f756e74727949443e46523c2f72616d3a436f756e74727949443e0a20202020202020203c2f72616d3a506f7374616c5472616465416464726573733e0a20202020202020203c72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a202020202020202020203c72616d3a555249494420736368656d6549443d2230323235223e3330303030303030373c2f72616d3a55524949443e0a20202020202020203c2f72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a20202020202020203c72616d3a537065636966696564546178526567697374726174696f6e3e0a202020202020202020203c72616d3a494420736368656d6549443d225641223e465231323330303030303030373c2f72616d3a49443e0a20202020202020203c2f72616d3a537065636966696564546178526567697374726174696f6e3e0a2020202020203c2f72616d3a53656c6c6572547261646550617274793e0a2020202020203c72616d3a4275796572547261646550617274793e0a20202020202020203c72616d3a4e616d653e4c696272616972696520647520506f72743c2f72616d3a4e616d653e0a20202020202020203c72616d3a5370656369666965644c6567616c4f7267616e697a6174696f6e3e0a202020202020202020203c72616d3a494420736368656d6549443d2230303032223e3430303030303030363c2f72616d3a49443e0a20202020202020203c2f72616d3a5370656369666965644c6567616c4f7267616e697a6174696f6e3e0a20202020202020203c72616d3a506f7374616c5472616465416464726573733e0a202020202020202020203c72616d3a436f756e74727949443e46523c2f72616d3a436f756e74727949443e0a20202020202020203c2f72616d3a506f7374616c5472616465416464726573733e0a20202020202020203c72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a202020202020202020203c72616d3a555249494420736368656d6549443d2230323235223e3430303030303030363c2f72616d3a55524949443e0a20202020202020203c2f72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a20202020202020203c72616d3a537065636966696564546178526567697374726174696f6e3e0a202020202020202020203c72616d3a494420736368656d6549443d225641223e465234353430303030303030363c2f72616d3a49443e0a20202020202020203c2f72616d3a537065636966696564546178526567697374726174696f6e3e0a2020202020203c2f72616d3a4275796572547261646550617274793e0a202020203c2f72616d3a4170706c696361626c65486561646572547261646541677265656d656e743e0a202020203c72616d3a4170706c696361626c65486561646572547261646544656c69766572793e0a202020203c2f72616d3a4170706c696361626c65486561646572547261646544656c69766572793e0a202020203c72616d3a4170706c696361626c654865616465725472616465536574746c656d656e743e0a2020202020203c72616d3a496e766f69636543757272656e6379436f64653e4555523c2f72616d3a496e766f69636543757272656e6379436f64653e0a2020202020203c72616d3a4170706c696361626c6554726164655461783e0a20202020202020203c72616d3a43616c63756c61746564416d6f756e743e3130382e30303c2f72616d3a43616c63756c61746564416d6f756e743e0a20202020202020203c72616d3a4261736973416d6f756e743e3534302e30303c2f72616d3a4261736973416d6f756e743e0a20202020202020203c72616d3a54797065436f64653e5641543c2f72616d3a54797065436f64653e0a20202020202020203c72616d3a43617465676f7279436f64653e533c2f72616d3a43617465676f7279436f64653e0a20202020202020203c72616d3a526174654170706c696361626c6550657263656e743e32303c2f72616d3a526174654170706c696361626c6550657263656e743e0a2020202020203c2f72616d3a4170706c696361626c6554726164655461783e0a2020202020203c72616d3a53706563696669656454726164655061796d656e745465726d733e0a20202020202020203c72616d3a447565446174654461746554696d653e0a202020202020202020203c7564743a4461746554696d65537472696e6720666f726d61743d22313032223e32303236313233313c2f7564743a4461746554696d65537472696e673e0a20202020202020203c2f72616d3a447565446174654461746554696d653e0a2020202020203c2f72616d3a53706563696669656454726164655061796d656e745465726d733e0a2020202020203c72616d3a5370656369666965645472616465536574746c656d656e744865616465724d6f6e657461727953756d6d6174696f6e3e0a20202020202020203c72616d3a4c696e65546f74616c416d6f756e743e3534302e30303c2f72616d3a4c696e65546f74616c416d6f756e743e0a20202020202020203c72616d3a5461784261736973546f74616c416d6f756e743e3534302e30303c2f72616d3a5461784261736973546f74616c416d6f756e743e0a20202020202020203c72616d3a546178546f74616c416d6f756e742063757272656e637949443d22455552223e3130382e30303c2f72616d3a546178546f74616c416d6f756e743e0a20202020202020203c72616d3a4772616e64546f74616c416d6f756e743e3634382e30303c2f72616d3a4772616e64546f74616c416d6f756e743e0a20202020202020203c72616d3a44756550617961626c65416d6f756e743e3634382e30303c2f72616d3a44756550617961626c65416d6f756e743e0a2020202020203c2f72616d3a5370656369666965645472616465536574746c656d656e744865616465724d6f6e657461727953756d6d6174696f6e3e0a202020203c2f72616d3a4170706c696361626c654865616465725472616465536574746c656d656e743e0a20203c2f72736d3a537570706c79436861696e54726164655472616e73616374696f6e3e0a3c2f72736d3a43726f7373496e647573747279496e766f6963653e0a'),
	('01a2d7bb-2275-7000-9b8b-714cee78cdba', 0, '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c72736d3a43726f7373446f6d61696e41636b6e6f776c656467656d656e74416e64526573706f6e736520786d6c6e733a72736d3d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a43726f7373446f6d61696e41636b6e6f776c656467656d656e74416e64526573706f6e73653a3130302220786d6c6e733a72616d3d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a5265757361626c65416767726567617465427573696e657373496e666f726d6174696f6e456e746974793a3130302220786d6c6e733a7164743d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a5175616c696669656444617461547970653a3130302220786d6c6e733a7564743d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a556e7175616c696669656444617461547970653a313030223e0a20203c72736d3a45786368616e676564446f63756d656e74436f6e746578743e0a202020203c72616d3a427573696e65737350726f63657373537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a2020202020203c72616d3a49443e524547554c415445443c2f72616d3a49443e0a202020203c2f72616d3a427573696e65737350726f63657373537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a202020203c72616d3a47756964656c696e65537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a2020202020203c72616d3a49443e75726e2e6370726f2e676f75762e66723a3170303a4344563a696e766f6963653c2f72616d3a49443e0a202020203c2f72616d3a47756964656c696e65537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a20203c2f72736d3a45786368616e676564446f63756d656e74436f6e746578743e0a20203c72736d3a45786368616e676564446f63756d656e743e0a202020203c72616d3a49443e4344562d3230302d32303236313230313130303030302d313c2f72616d3a49443e0a202020203c72616d3a49737375654461746554696d653e0a2020202020203c7564743a4461746554696d65537472696e6720666f726d61743d22323034223e32303236313230313130303030303c2f7564743a4461746554696d65537472696e673e0a202020203c2f72616d3a49737375654461746554696d653e0a202020203c72616d3a53656e646572547261646550617274793e0a2020202020203c72616d3a526f6c65436f64653e574b3c2f72616d3a526f6c65436f64653e0a202020203c2f72616d3a53656e646572547261646550617274793e0a202020203c72616d3a497373756572547261646550617274793e0a2020202020203c72616d3a526f6c65436f64653e574b3c2f72616d3a526f6c65436f64653e0a202020203c2f72616d3a497373756572547261646550617274793e0a202020203c72616d3a526563697069656e74547261646550617274793e0a2020202020203c72616d3a476c6f62616c494420736368656d6549443d2230303032223e3330303030303030373c2f72616d3a476c6f62616c49443e0a2020202020203c72616d3a4e616d653e4174656c696572204272756d653c2f72616d3a4e616d653e0a2020202020203c72616d3a526f6c65436f64653e53453c2f72616d3a526f6c65436f64653e0a2020202020203c72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a20202020202020203c72616d3a555249494420736368656d6549443d2230323235223e3330303030303030373c2f72616d3a55524949443e0a2020202020203c2f72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a202020203c2f72616d3a526563697069656e74547261646550617274793e0a20203c2f72736d3a45786368616e676564446f63756d656e743e0a20203c72736d3a41636b6e6f776c656467656d656e74446f63756d656e743e0a202020203c72616d3a4d756c7469706c655265666572656e636573496e64696361746f723e0a2020202020203c7564743a496e64696361746f723e747275653c2f7564743a496e64696361746f723e0a202020203c2f72616d3a4d756c7469706c655265666572656e636573496e64696361746f723e0a202020203c72616d3a54797065436f64653e3330353c2f72616d3a54797065436f64653e0a202020203c72616d3a49737375654461746554696d653e0a2020202020203c7564743a4461746554696d65537472696e6720666f726d61743d22323034223e32303236313230313130303030303c2f7564743a4461746554696d65537472696e673e0a202020203c2f72616d3a49737375654461746554696d653e0a202020203c72616d3a5265666572656e63655265666572656e636564446f63756d656e743e0a2020202020203c72616d3a49737375657241737369676e656449443e46412d323032362d303431323c2f72616d3a49737375657241737369676e656449443e0a2020202020203c72616d3a537461747573436f64653e31303c2f72616d3a537461747573436f64653e0a2020202020203c72616d3a54797065436f64653e3338303c2f72616d3a54797065436f64653e0a2020202020203c72616d3a466f726d617474656449737375654461746554696d653e0a20202020202020203c7164743a4461746554696d65537472696e6720666f726d61743d22313032223e32303236313230313c2f7164743a4461746554696d65537472696e673e0a2020202020203c2f72616d3a466f726d617474656449737375654461746554696d653e0a2020202020203c72616d3a50726f63657373436f6e646974696f6e436f64653e3230303c2f72616d3a50726f63657373436f6e646974696f6e436f64653e0a2020202020203c72616d3a50726f63657373436f6e646974696f6e3e44c3a9706f73c3a9653c2f72616d3a50726f63657373436f6e646974696f6e3e0a2020202020203c72616d3a497373756572547261646550617274793e0a20202020202020203c72616d3a476c6f62616c494420736368656d6549443d2230303032223e3330303030303030373c2f72616d3a476c6f62616c49443e0a2020202020203c2f72616d3a497373756572547261646550617274793e0a202020203c2f72616d3a5265666572656e63655265666572656e636564446f63756d656e743e0a202020203c72616d3a5265666572656e63655265666572656e636564446f63756d656e743e0a2020202020203c72616d3a49737375657241737369676e656449443e46412d323032362d303431333c2f72616d3a49737375657241737369676e656449443e0a2020202020203c72616d3a537461747573436f64653e31303c2f72616d3a537461747573436f64653e0a2020202020203c72616d3a54797065436f64653e3338303c2f72616d3a54797065436f64653e0a2020202020203c72616d3a466f726d617474656449737375654461746554696d653e0a20202020202020203c7164743a4461746554696d65537472696e6720666f726d61743d22313032223e32303236313230313c2f7164743a4461746554696d65537472696e673e0a2020202020203c2f72616d3a466f726d617474656449737375654461746554696d653e0a2020202020203c72616d3a50726f63657373436f6e646974696f6e436f64653e3230303c2f72616d3a50726f63657373436f6e646974696f6e436f64653e0a2020202020203c72616d3a50726f63657373436f6e646974696f6e3e44c3a9706f73c3a9653c2f72616d3a50726f63657373436f6e646974696f6e3e0a2020202020203c72616d3a497373756572547261646550617274793e0a20202020202020203c72616d3a476c6f62616c494420736368656d6549443d2230303032223e3330303030303030373c2f72616d3a476c6f62616c49443e0a2020202020203c2f72616d3a497373756572547261646550617274793e0a202020203c2f72616d3a5265666572656e63655265666572656e636564446f63756d656e743e0a20203c2f72736d3a41636b6e6f776c656467656d656e74446f63756d656e743e0a3c2f72736d3a43726f7373446f6d61696e41636b6e6f776c656467656d656e74416e64526573706f6e73653e0a'),
	('01a2d7bb-2280-7000-8482-dd8ca08033b7', 0, '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c72736d3a43726f7373446f6d61696e41636b6e6f776c656467656d656e74416e64526573706f6e736520786d6c6e733a72736d3d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a43726f7373446f6d61696e41636b6e6f776c656467656d656e74416e64526573706f6e73653a3130302220786d6c6e733a72616d3d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a5265757361626c65416767726567617465427573696e657373496e666f726d6174696f6e456e746974793a3130302220786d6c6e733a7164743d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a5175616c696669656444617461547970653a3130302220786d6c6e733a7564743d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a556e7175616c696669656444617461547970653a313030223e0a20203c72736d3a45786368616e676564446f63756d656e74436f6e746578743e0a202020203c72616d3a427573696e65737350726f63657373537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a2020202020203c72616d3a49443e524547554c415445443c2f72616d3a49443e0a202020203c2f72616d3a427573696e65737350726f63657373537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a202020203c72616d3a47756964656c696e65537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a2020202020203c72616d3a49443e75726e2e6370726f2e676f75762e66723a3170303a4344563a696e766f6963653c2f72616d3a49443e0a202020203c2f72616d3a47756964656c696e65537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a20203c2f72736d3a45786368616e676564446f63756d656e74436f6e746578743e0a20203c72736d3a45786368616e676564446f63756d656e743e0a202020203c72616d3a49443e4344562d3230352d32303236313230343130303030302d323c2f72616d3a49443e0a202020203c72616d3a49737375654461746554696d653e0a2020202020203c7564743a4461746554696d65537472696e6720666f726d61743d22323034223e32303236313230343130303030303c2f7564743a4461746554696d65537472696e673e0a202020203c2f72616d3a49737375654461746554696d653e0a202020203c72616d3a53656e646572547261646550617274793e0a2020202020203c72616d3a526f6c65436f64653e574b3c2f72616d3a526f6c65436f64653e0a202020203c2f72616d3a53656e646572547261646550617274793e0a202020203c72616d3a497373756572547261646550617274793e0a2020202020203c72616d3a476c6f62616c494420736368656d6549443d2230303032223e3430303030303030363c2f72616d3a476c6f62616c49443e0a2020202020203c72616d3a4e616d653e4c696272616972696520647520506f72743c2f72616d3a4e616d653e0a2020202020203c72616d3a526f6c65436f64653e42593c2f72616d3a526f6c65436f64653e0a2020202020203c72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a20202020202020203c72616d3a555249494420736368656d6549443d2230323235223e3430303030303030363c2f72616d3a55524949443e0a2020202020203c2f72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a202020203c2f72616d3a497373756572547261646550617274793e0a202020203c72616d3a526563697069656e74547261646550617274793e0a2020202020203c72616d3a476c6f62616c494420736368656d6549443d2230303032223e3330303030303030373c2f72616d3a476c6f62616c49443e0a2020202020203c72616d3a4e616d653e4174656c696572204272756d653c2f72616d3a4e616d653e0a2020202020203c72616d3a526f6c65436f64653e53453c2f72616d3a526f6c65436f64653e0a2020202020203c72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a20202020202020203c72616d3a555249494420736368656d6549443d2230323235223e3330303030303030373c2f72616d3a55524949443e0a2020202020203c2f72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a202020203c2f72616d3a526563697069656e74547261646550617274793e0a20203c2f72736d3a45786368616e676564446f63756d656e743e0a20203c72736d3a41636b6e6f776c656467656d656e74446f63756d656e743e0a202020203c72616d3a4d756c7469706c655265666572656e636573496e64696361746f723e0a2020202020203c7564743a496e64696361746f723e66616c73653c2f7564743a496e64696361746f723e0a202020203c2f72616d3a4d756c7469706c655265666572656e636573496e64696361746f723e0a202020203c72616d3a54797065436f64653e32333c2f72616d3a54797065436f64653e0a202020203c72616d3a49737375654461746554696d653e0a2020202020203c7564743a4461746554696d65537472696e6720666f726d61743d22323034223e32303236313230343130303030303c2f7564743a4461746554696d65537472696e673e0a202020203c2f72616d3a49737375654461746554696d653e0a202020203c72616d3a5265666572656e63655265666572656e636564446f63756d656e743e0a2020202020203c72616d3a49737375657241737369676e656449443e46412d323032362d303431323c2f72616d3a49737375657241737369676e656449443e0a2020202020203c72616d3a537461747573436f64653e313c2f72616d3a537461747573436f64653e0a2020202020203c72616d3a54797065436f64653e3338303c2f72616d3a54797065436f64653e0a2020202020203c72616d3a466f726d617474656449737375654461746554696d653e0a20202020202020203c7164743a4461746554696d65537472696e6720666f726d61743d22313032223e32303236313230313c2f7164743a4461746554696d65537472696e673e0a2020202020203c2f72616d3a466f726d617474656449737375654461746554696d653e0a2020202020203c72616d3a50726f63657373436f6e646974696f6e436f64653e3230353c2f72616d3a50726f63657373436f6e646974696f6e436f64653e0a2020202020203c72616d3a50726f63657373436f6e646974696f6e3e417070726f7576c3a9653c2f72616d3a50726f63657373436f6e646974696f6e3e0a2020202020203c72616d3a497373756572547261646550617274793e0a20202020202020203c72616d3a476c6f62616c494420736368656d6549443d2230303032223e3330303030303030373c2f72616d3a476c6f62616c49443e0a2020202020203c2f72616d3a497373756572547261646550617274793e0a202020203c2f72616d3a5265666572656e63655265666572656e636564446f63756d656e743e0a20203c2f72736d3a41636b6e6f776c656467656d656e74446f63756d656e743e0a3c2f72736d3a43726f7373446f6d61696e41636b6e6f776c656467656d656e74416e64526573706f6e73653e0a'),
	('01a2d7bb-2287-7000-896f-932490173ce4', 0, '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c72736d3a43726f7373446f6d61696e41636b6e6f776c656467656d656e74416e64526573706f6e736520786d6c6e733a72736d3d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a43726f7373446f6d61696e41636b6e6f776c656467656d656e74416e64526573706f6e73653a3130302220786d6c6e733a72616d3d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a5265757361626c65416767726567617465427573696e657373496e666f726d6174696f6e456e746974793a3130302220786d6c6e733a7164743d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a5175616c696669656444617461547970653a3130302220786d6c6e733a7564743d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a556e7175616c696669656444617461547970653a313030223e0a20203c72736d3a45786368616e676564446f63756d656e74436f6e746578743e0a202020203c72616d3a427573696e65737350726f63657373537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a2020202020203c72616d3a49443e524547554c415445443c2f72616d3a49443e0a202020203c2f72616d3a427573696e65737350726f63657373537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a202020203c72616d3a47756964656c696e65537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a2020202020203c72616d3a49443e75726e2e6370726f2e676f75762e66723a3170303a4344563a696e766f6963653c2f72616d3a49443e0a202020203c2f72616d3a47756964656c696e65537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a20203c2f72736d3a45786368616e676564446f63756d656e74436f6e746578743e0a20203c72736d3a45786368616e676564446f63756d656e743e0a202020203c72616d3a49443e4344562d3230372d32303236313230373134323030302d34373c2f72616d3a49443e0a202020203c72616d3a49737375654461746554696d653e0a2020202020203c7564743a4461746554696d65537472696e6720666f726d61743d22323034223e32303236313230373134323030303c2f7564743a4461746554696d65537472696e673e0a202020203c2f72616d3a49737375654461746554696d653e0a202020203c72616d3a53656e646572547261646550617274793e0a2020202020203c72616d3a526f6c65436f64653e574b3c2f72616d3a526f6c65436f64653e0a202020203c2f72616d3a53656e646572547261646550617274793e0a202020203c72616d3a497373756572547261646550617274793e0a2020202020203c72616d3a476c6f62616c494420736368656d6549443d2230303032223e3430303030303030363c2f72616d3a476c6f62616c49443e0a2020202020203c72616d3a4e616d653e4c696272616972696520647520506f72743c2f72616d3a4e616d653e0a2020202020203c72616d3a526f6c65436f64653e42593c2f72616d3a526f6c65436f64653e0a2020202020203c72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a20202020202020203c72616d3a555249494420736368656d6549443d2230323235223e3430303030303030363c2f72616d3a55524949443e0a2020202020203c2f72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a202020203c2f72616d3a497373756572547261646550617274793e0a202020203c72616d3a526563697069656e74547261646550617274793e0a2020202020203c72616d3a476c6f62616c494420736368656d6549443d2230303032223e3330303030303030373c2f72616d3a476c6f62616c49443e0a2020202020203c72616d3a4e616d653e4174656c696572204272756d653c2f72616d3a4e616d653e0a2020202020203c72616d3a526f6c65436f64653e53453c2f72616d3a526f6c65436f64653e0a2020202020203c72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a20202020202020203c72616d3a555249494420736368656d6549443d2230323235223e3330303030303030373c2f72616d3a55524949443e0a2020202020203c2f72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a202020203c2f72616d3a526563697069656e74547261646550617274793e0a20203c2f72736d3a45786368616e676564446f63756d656e743e0a20203c72736d3a41636b6e6f776c656467656d656e74446f63756d656e743e0a202020203c72616d3a4d756c7469706c655265666572656e636573496e64696361746f723e0a2020202020203c7564743a496e64696361746f723e66616c73653c2f7564743a496e64696361746f723e0a202020203c2f72616d3a4d756c7469706c655265666572656e636573496e64696361746f723e0a202020203c72616d3a54797065436f64653e32333c2f72616d3a54797065436f64653e0a202020203c72616d3a49737375654461746554696d653e0a2020202020203c7564743a4461746554696d65537472696e6720666f726d61743d22323034223e32303236313230373134323030303c2f7564743a4461746554696d65537472696e673e0a202020203c2f72616d3a49737375654461746554696d653e0a202020203c72616d3a5265666572656e63655265666572656e636564446f63756d656e743e0a2020202020203c72616d3a49737375657241737369676e656449443e46412d323032362d303431333c2f72616d3a49737375657241737369676e656449443e0a2020202020203c72616d3a537461747573436f64653e34363c2f72616d3a537461747573436f64653e0a2020202020203c72616d3a54797065436f64653e3338303c2f72616d3a54797065436f64653e0a2020202020203c72616d3a466f726d617474656449737375654461746554696d653e0a20202020202020203c7164743a4461746554696d65537472696e6720666f726d61743d22313032223e32303236313230313c2f7164743a4461746554696d65537472696e673e0a2020202020203c2f72616d3a466f726d617474656449737375654461746554696d653e0a2020202020203c72616d3a50726f63657373436f6e646974696f6e436f64653e3230373c2f72616d3a50726f63657373436f6e646974696f6e436f64653e0a2020202020203c72616d3a50726f63657373436f6e646974696f6e3e456e206c69746967653c2f72616d3a50726f63657373436f6e646974696f6e3e0a2020202020203c72616d3a497373756572547261646550617274793e0a20202020202020203c72616d3a476c6f62616c494420736368656d6549443d2230303032223e3330303030303030373c2f72616d3a476c6f62616c49443e0a2020202020203c2f72616d3a497373756572547261646550617274793e0a2020202020203c72616d3a537065636966696564446f63756d656e745374617475733e0a20202020202020203c72616d3a526561736f6e436f64653e50555f4552523c2f72616d3a526561736f6e436f64653e0a20202020202020203c72616d3a53657175656e63654e756d657269633e313c2f72616d3a53657175656e63654e756d657269633e0a20202020202020203c72616d3a496e636c756465644e6f74653e0a202020202020202020203c72616d3a436f6e74656e743e4c65207072697820636f6e76656e7520657374206465203132352c303020e282ac206ce28099756e6974c3a93c2f72616d3a436f6e74656e743e0a20202020202020203c2f72616d3a496e636c756465644e6f74653e0a2020202020203c2f72616d3a537065636966696564446f63756d656e745374617475733e0a202020203c2f72616d3a5265666572656e63655265666572656e636564446f63756d656e743e0a20203c2f72736d3a41636b6e6f776c656467656d656e74446f63756d656e743e0a3c2f72736d3a43726f7373446f6d61696e41636b6e6f776c656467656d656e74416e64526573706f6e73653e0a'),
	('01a2d7bb-2292-7000-a93b-a805dfcc0d97', 0, '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c72736d3a43726f7373446f6d61696e41636b6e6f776c656467656d656e74416e64526573706f6e736520786d6c6e733a72736d3d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a43726f7373446f6d61696e41636b6e6f776c656467656d656e74416e64526573706f6e73653a3130302220786d6c6e733a72616d3d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a5265757361626c65416767726567617465427573696e657373496e666f726d6174696f6e456e746974793a3130302220786d6c6e733a7164743d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a5175616c696669656444617461547970653a3130302220786d6c6e733a7564743d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a556e7175616c696669656444617461547970653a313030223e0a20203c72736d3a45786368616e676564446f63756d656e74436f6e746578743e0a202020203c72616d3a427573696e65737350726f63657373537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a2020202020203c72616d3a49443e524547554c415445443c2f72616d3a49443e0a202020203c2f72616d3a427573696e65737350726f63657373537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a202020203c72616d3a47756964656c696e65537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a2020202020203c72616d3a49443e75726e2e6370726f2e676f75762e66723a3170303a4344563a696e766f6963653c2f72616d3a49443e0a202020203c2f72616d3a47756964656c696e65537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a20203c2f72736d3a45786368616e676564446f63756d656e74436f6e746578743e0a20203c72736d3a45786368616e676564446f63756d656e743e0a202020203c72616d3a49443e4344562d3231312d32303236313232313130303030302d333c2f72616d3a49443e0a202020203c72616d3a49737375654461746554696d653e0a2020202020203c7564743a4461746554696d65537472696e6720666f726d61743d22323034223e32303236313232313130303030303c2f7564743a4461746554696d65537472696e673e0a202020203c2f72616d3a49737375654461746554696d653e0a202020203c72616d3a53656e646572547261646550617274793e0a2020202020203c72616d3a526f6c65436f64653e574b3c2f72616d3a526f6c65436f64653e0a202020203c2f72616d3a53656e646572547261646550617274793e0a202020203c72616d3a497373756572547261646550617274793e0a2020202020203c72616d3a476c6f62616c494420736368656d6549443d2230303032223e3430303030303030363c2f72616d3a476c6f62616c49443e0a2020202020203c72616d3a4e616d653e4c696272616972696520647520506f72743c2f72616d3a4e616d653e0a2020202020203c72616d3a526f6c65436f64653e42593c2f72616d3a526f6c65436f64653e0a2020202020203c72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a20202020202020203c72616d3a555249494420736368656d6549443d2230323235223e3430303030303030363c2f72616d3a55524949443e0a2020202020203c2f72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a202020203c2f72616d3a497373756572547261646550617274793e0a202020203c72616d3a526563697069656e74547261646550617274793e0a2020202020203c72616d3a476c6f62616c494420736368656d6549443d2230303032223e3330303030303030373c2f72616d3a476c6f62616c49443e0a2020202020203c72616d3a4e616d653e4174656c696572204272756d653c2f72616d3a4e616d653e0a2020202020203c72616d3a526f6c65436f64653e53453c2f72616d3a526f6c65436f64653e0a2020202020203c72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a20202020202020203c72616d3a555249494420736368656d6549443d2230323235223e3330303030303030373c2f72616d3a55524949443e0a2020202020203c2f72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a202020203c2f72616d3a526563697069656e74547261646550617274793e0a20203c2f72736d3a45786368616e676564446f63756d656e743e0a20203c72736d3a41636b6e6f776c656467656d656e74446f63756d656e743e0a202020203c72616d3a4d756c7469706c655265666572656e636573496e64696361746f723e0a2020202020203c7564743a496e64696361746f723e66616c73653c2f7564743a496e64696361746f723e0a202020203c2f72616d3a4d756c7469706c655265666572656e636573496e64696361746f723e0a202020203c72616d3a54797065436f64653e32333c2f72616d3a54797065436f64653e0a202020203c72616d3a49737375654461746554696d653e0a2020202020203c7564743a4461746554696d65537472696e6720666f726d61743d22323034223e32303236313232313130303030303c2f7564743a4461746554696d65537472696e673e0a202020203c2f72616d3a49737375654461746554696d653e0a202020203c72616d3a5265666572656e63655265666572656e636564446f63756d656e743e0a2020202020203c72616d3a49737375657241737369676e656449443e46412d323032362d303431323c2f72616d3a49737375657241737369676e656449443e0a2020202020203c72616d3a537461747573436f64653e34373c2f72616d3a537461747573436f64653e0a2020202020203c72616d3a54797065436f64653e3338303c2f72616d3a54797065436f64653e0a2020202020203c72616d3a466f726d617474656449737375654461746554696d653e0a20202020202020203c7164743a4461746554696d65537472696e6720666f726d61743d22313032223e32303236313230313c2f7164743a4461746554696d65537472696e673e0a2020202020203c2f72616d3a466f726d617474656449737375654461746554696d653e0a2020202020203c72616d3a50726f63657373436f6e646974696f6e436f64653e3231313c2f72616d3a50726f63657373436f6e646974696f6e436f64653e0a2020202020203c72616d3a50726f63657373436f6e646974696f6e3e506169656d656e74207472616e736d69733c2f72616d3a50726f63657373436f6e646974696f6e3e0a2020202020203c72616d3a497373756572547261646550617274793e0a20202020202020203c72616d3a476c6f62616c494420736368656d6549443d2230303032223e3330303030303030373c2f72616d3a476c6f62616c49443e0a2020202020203c2f72616d3a497373756572547261646550617274793e0a2020202020203c72616d3a537065636966696564446f63756d656e745374617475733e0a20202020202020203c72616d3a53657175656e63654e756d657269633e313c2f72616d3a53657175656e63654e756d657269633e0a20202020202020203c72616d3a537065636966696564446f63756d656e7443686172616374657269737469633e0a202020202020202020203c72616d3a54797065436f64653e4d50413c2f72616d3a54797065436f64653e0a202020202020202020203c72616d3a56616c7565416d6f756e742063757272656e637949443d22455552223e313230302e30303c2f72616d3a56616c7565416d6f756e743e0a20202020202020203c2f72616d3a537065636966696564446f63756d656e7443686172616374657269737469633e0a2020202020203c2f72616d3a537065636966696564446f63756d656e745374617475733e0a202020203c2f72616d3a5265666572656e63655265666572656e636564446f63756d656e743e0a20203c2f72736d3a41636b6e6f776c656467656d656e74446f63756d656e743e0a3c2f72736d3a43726f7373446f6d61696e41636b6e6f776c656467656d656e74416e64526573706f6e73653e0a'),
	('01a2d7bb-2299-7000-b125-7c050a2bdbda', 0, '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c72736d3a43726f7373446f6d61696e41636b6e6f776c656467656d656e74416e64526573706f6e736520786d6c6e733a72736d3d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a43726f7373446f6d61696e41636b6e6f776c656467656d656e74416e64526573706f6e73653a3130302220786d6c6e733a72616d3d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a5265757361626c65416767726567617465427573696e657373496e666f726d6174696f6e456e746974793a3130302220786d6c6e733a7164743d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a5175616c696669656444617461547970653a3130302220786d6c6e733a7564743d2275726e3a756e3a756e6563653a756e6365666163743a646174613a7374616e646172643a556e7175616c696669656444617461547970653a313030223e0a20203c72736d3a45786368616e676564446f63756d656e74436f6e746578743e0a202020203c72616d3a427573696e65737350726f63657373537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a2020202020203c72616d3a49443e524547554c415445443c2f72616d3a49443e0a202020203c2f72616d3a427573696e65737350726f63657373537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a202020203c72616d3a47756964656c696e65537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a2020202020203c72616d3a49443e75726e2e6370726f2e676f75762e66723a3170303a4344563a696e766f6963653c2f72616d3a49443e0a202020203c2f72616d3a47756964656c696e65537065636966696564446f63756d656e74436f6e74657874506172616d657465723e0a20203c2f72736d3a45786368616e676564446f63756d656e74436f6e746578743e0a20203c72736d3a45786368616e676564446f63756d656e743e0a202020203c72616d3a49443e4344562d3231322d32303236313232333130303030302d343c2f72616d3a49443e0a202020203c72616d3a49737375654461746554696d653e0a2020202020203c7564743a4461746554696d65537472696e6720666f726d61743d22323034223e32303236313232333130303030303c2f7564743a4461746554696d65537472696e673e0a202020203c2f72616d3a49737375654461746554696d653e0a202020203c72616d3a53656e646572547261646550617274793e0a2020202020203c72616d3a526f6c65436f64653e574b3c2f72616d3a526f6c65436f64653e0a202020203c2f72616d3a53656e646572547261646550617274793e0a202020203c72616d3a497373756572547261646550617274793e0a2020202020203c72616d3a476c6f62616c494420736368656d6549443d2230303032223e3330303030303030373c2f72616d3a476c6f62616c49443e0a2020202020203c72616d3a4e616d653e4174656c696572204272756d653c2f72616d3a4e616d653e0a2020202020203c72616d3a526f6c65436f64653e53453c2f72616d3a526f6c65436f64653e0a2020202020203c72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a20202020202020203c72616d3a555249494420736368656d6549443d2230323235223e3330303030303030373c2f72616d3a55524949443e0a2020202020203c2f72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a202020203c2f72616d3a497373756572547261646550617274793e0a202020203c72616d3a526563697069656e74547261646550617274793e0a2020202020203c72616d3a476c6f62616c494420736368656d6549443d2230303032223e3430303030303030363c2f72616d3a476c6f62616c49443e0a2020202020203c72616d3a4e616d653e4c696272616972696520647520506f72743c2f72616d3a4e616d653e0a2020202020203c72616d3a526f6c65436f64653e42593c2f72616d3a526f6c65436f64653e0a2020202020203c72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a20202020202020203c72616d3a555249494420736368656d6549443d2230323235223e3430303030303030363c2f72616d3a55524949443e0a2020202020203c2f72616d3a555249556e6976657273616c436f6d6d756e69636174696f6e3e0a202020203c2f72616d3a526563697069656e74547261646550617274793e0a20203c2f72736d3a45786368616e676564446f63756d656e743e0a20203c72736d3a41636b6e6f776c656467656d656e74446f63756d656e743e0a202020203c72616d3a4d756c7469706c655265666572656e636573496e64696361746f723e0a2020202020203c7564743a496e64696361746f723e66616c73653c2f7564743a496e64696361746f723e0a202020203c2f72616d3a4d756c7469706c655265666572656e636573496e64696361746f723e0a202020203c72616d3a54797065436f64653e32333c2f72616d3a54797065436f64653e0a202020203c72616d3a49737375654461746554696d653e0a2020202020203c7564743a4461746554696d65537472696e6720666f726d61743d22323034223e32303236313232333130303030303c2f7564743a4461746554696d65537472696e673e0a202020203c2f72616d3a49737375654461746554696d653e0a202020203c72616d3a5265666572656e63655265666572656e636564446f63756d656e743e0a2020202020203c72616d3a49737375657241737369676e656449443e46412d323032362d303431323c2f72616d3a49737375657241737369676e656449443e0a2020202020203c72616d3a537461747573436f64653e34373c2f72616d3a537461747573436f64653e0a2020202020203c72616d3a54797065436f64653e3338303c2f72616d3a54797065436f64653e0a2020202020203c72616d3a466f726d617474656449737375654461746554696d653e0a20202020202020203c7164743a4461746554696d65537472696e6720666f726d61743d22313032223e32303236313230313c2f7164743a4461746554696d65537472696e673e0a2020202020203c2f72616d3a466f726d617474656449737375654461746554696d653e0a2020202020203c72616d3a50726f63657373436f6e646974696f6e436f64653e3231323c2f72616d3a50726f63657373436f6e646974696f6e436f64653e0a2020202020203c72616d3a50726f63657373436f6e646974696f6e3e456e6361697373c3a9653c2f72616d3a50726f63657373436f6e646974696f6e3e0a2020202020203c72616d3a497373756572547261646550617274793e0a20202020202020203c72616d3a476c6f62616c494420736368656d6549443d2230303032223e3330303030303030373c2f72616d3a476c6f62616c49443e0a2020202020203c2f72616d3a497373756572547261646550617274793e0a2020202020203c72616d3a537065636966696564446f63756d656e745374617475733e0a20202020202020203c72616d3a53657175656e63654e756d657269633e313c2f72616d3a53657175656e63654e756d657269633e0a20202020202020203c72616d3a537065636966696564446f63756d656e7443686172616374657269737469633e0a202020202020202020203c72616d3a54797065436f64653e4d454e3c2f72616d3a54797065436f64653e0a202020202020202020203c72616d3a56616c7565416d6f756e742063757272656e637949443d22455552223e313230302e30303c2f72616d3a56616c7565416d6f756e743e0a202020202020202020203c72616d3a56616c756550657263656e743e32303c2f72616d3a56616c756550657263656e743e0a20202020202020203c2f72616d3a537065636966696564446f63756d656e7443686172616374657269737469633e0a2020202020203c2f72616d3a537065636966696564446f63756d656e745374617475733e0a202020203c2f72616d3a5265666572656e63655265666572656e636564446f63756d656e743e0a20203c2f72736d3a41636b6e6f776c656467656d656e74446f63756d656e743e0a3c2f72736d3a43726f7373446f6d61696e41636b6e6f776c656467656d656e74416e64526573706f6e73653e0a'),
	('01a2d7bb-22a2-7000-ab0b-e6f58e0c9618', 0, '\x3c496e766f69636520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a63656e2e65753a656e31363933313a3230313723636f6d706c69616e742375726e3a6664633a706570706f6c2e65753a323031373a706f6163633a62696c6c696e673a332e303c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a49443e46412d323032362d303431343c2f6362633a49443e0a20203c6362633a4973737565446174653e323032362d31322d30313c2f6362633a4973737565446174653e0a20203c6362633a447565446174653e323032362d31322d33313c2f6362633a447565446174653e0a20203c6362633a496e766f69636554797065436f64653e3338303c2f6362633a496e766f69636554797065436f64653e0a20203c6362633a446f63756d656e7443757272656e6379436f64653e4555523c2f6362633a446f63756d656e7443757272656e6379436f64653e0a20203c6361633a4163636f756e74696e67537570706c69657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323235223e3330303030303030373c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a50617274794e616d653e0a20202020202020203c6362633a4e616d653e4174656c696572204272756d653c2f6362633a4e616d653e0a2020202020203c2f6361633a50617274794e616d653e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e46523c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e465231323330303030303030373c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653e4174656c696572204272756d653c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d6549443d2230303032223e3330303030303030373c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67537570706c69657250617274793e0a20203c6361633a4163636f756e74696e67437573746f6d657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230303838223e323030333230303030303031313c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a50617274794e616d653e0a20202020202020203c6362633a4e616d653e48756973205665726c696e64653c2f6362633a4e616d653e0a2020202020203c2f6361633a50617274794e616d653e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e42453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e4245303132333435363734393c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653e48756973205665726c696e64653c2f6362633a526567697374726174696f6e4e616d653e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67437573746f6d657250617274793e0a20203c6361633a546178546f74616c3e0a202020203c6362633a546178416d6f756e742063757272656e637949443d22455552223e35302e30303c2f6362633a546178416d6f756e743e0a202020203c6361633a546178537562746f74616c3e0a2020202020203c6362633a54617861626c65416d6f756e742063757272656e637949443d22455552223e3235302e30303c2f6362633a54617861626c65416d6f756e743e0a2020202020203c6362633a546178416d6f756e742063757272656e637949443d22455552223e35302e30303c2f6362633a546178416d6f756e743e0a2020202020203c6361633a54617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e32303c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a54617843617465676f72793e0a202020203c2f6361633a546178537562746f74616c3e0a20203c2f6361633a546178546f74616c3e0a20203c6361633a4c6567616c4d6f6e6574617279546f74616c3e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22455552223e3235302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6362633a5461784578636c7573697665416d6f756e742063757272656e637949443d22455552223e3235302e30303c2f6362633a5461784578636c7573697665416d6f756e743e0a202020203c6362633a546178496e636c7573697665416d6f756e742063757272656e637949443d22455552223e3330302e30303c2f6362633a546178496e636c7573697665416d6f756e743e0a202020203c6362633a50617961626c65416d6f756e742063757272656e637949443d22455552223e3330302e30303c2f6362633a50617961626c65416d6f756e743e0a20203c2f6361633a4c6567616c4d6f6e6574617279546f74616c3e0a20203c6361633a496e766f6963654c696e653e0a202020203c6362633a49443e313c2f6362633a49443e0a202020203c6362633a496e766f696365645175616e7469747920756e6974436f64653d22433632223e323c2f6362633a496e766f696365645175616e746974793e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22455552223e3235302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6361633a4974656d3e0a2020202020203c6362633a4e616d653ec389746167c3a8726520656e206368c3aa6e653c2f6362633a4e616d653e0a2020202020203c6361633a53656c6c6572734974656d4964656e74696669636174696f6e3e0a20202020202020203c6362633a49443e41422d3231303c2f6362633a49443e0a2020202020203c2f6361633a53656c6c6572734974656d4964656e74696669636174696f6e3e0a2020202020203c6361633a436c617373696669656454617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e32303c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a436c617373696669656454617843617465676f72793e0a202020203c2f6361633a4974656d3e0a202020203c6361633a50726963653e0a2020202020203c6362633a5072696365416d6f756e742063757272656e637949443d22455552223e3132352e30303c2f6362633a5072696365416d6f756e743e0a202020203c2f6361633a50726963653e0a20203c2f6361633a496e766f6963654c696e653e0a3c2f496e766f6963653e0a'),
	('01a2d7bb-22ab-7000-aabd-a0b191462d72', 0, '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c4170706c69636174696f6e526573706f6e736520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a4170706c69636174696f6e526573706f6e73652d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a6664633a706570706f6c2e65753a706f6163633a74726e733a696e766f6963655f726573706f6e73653a333c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a6664633a706570706f6c2e65753a706f6163633a6269733a696e766f6963655f726573706f6e73653a333c2f6362633a50726f66696c6549443e0a20203c6362633a49443e34333c2f6362633a49443e0a20203c6362633a4973737565446174653e323032362d31322d30333c2f6362633a4973737565446174653e0a20203c6362633a497373756554696d653e31343a32303a30305a3c2f6362633a497373756554696d653e0a20203c6361633a53656e64657250617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230303838223e323030333230303030303031313c2f6362633a456e64706f696e7449443e0a202020203c6361633a50617274794c6567616c456e746974793e0a2020202020203c6362633a526567697374726174696f6e4e616d653e48756973205665726c696e64653c2f6362633a526567697374726174696f6e4e616d653e0a202020203c2f6361633a50617274794c6567616c456e746974793e0a20203c2f6361633a53656e64657250617274793e0a20203c6361633a526563656976657250617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323235223e3330303030303030373c2f6362633a456e64706f696e7449443e0a202020203c6361633a50617274794c6567616c456e746974793e0a2020202020203c6362633a526567697374726174696f6e4e616d653e4174656c696572204272756d653c2f6362633a526567697374726174696f6e4e616d653e0a202020203c2f6361633a50617274794c6567616c456e746974793e0a20203c2f6361633a526563656976657250617274793e0a20203c6361633a446f63756d656e74526573706f6e73653e0a202020203c6361633a526573706f6e73653e0a2020202020203c6362633a526573706f6e7365436f64653e55513c2f6362633a526573706f6e7365436f64653e0a2020202020203c6361633a5374617475733e0a20202020202020203c6362633a537461747573526561736f6e436f6465206c69737449443d224f50537461747573526561736f6e223e5245463c2f6362633a537461747573526561736f6e436f64653e0a20202020202020203c6362633a537461747573526561736f6e3e506c656173652067697665206f7572206f72646572206e756d6265723c2f6362633a537461747573526561736f6e3e0a2020202020203c2f6361633a5374617475733e0a202020203c2f6361633a526573706f6e73653e0a202020203c6361633a446f63756d656e745265666572656e63653e0a2020202020203c6362633a49443e46412d323032362d303431343c2f6362633a49443e0a2020202020203c6362633a4973737565446174653e323032362d31322d30313c2f6362633a4973737565446174653e0a2020202020203c6362633a446f63756d656e7454797065436f64653e3338303c2f6362633a446f63756d656e7454797065436f64653e0a202020203c2f6361633a446f63756d656e745265666572656e63653e0a20203c2f6361633a446f63756d656e74526573706f6e73653e0a3c2f4170706c69636174696f6e526573706f6e73653e0a'),
	('01a2d7bb-22b2-7000-9aa4-9d8563548d7d', 0, '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c4170706c69636174696f6e526573706f6e736520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a4170706c69636174696f6e526573706f6e73652d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a6664633a706570706f6c2e65753a706f6163633a74726e733a696e766f6963655f726573706f6e73653a333c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a6664633a706570706f6c2e65753a706f6163633a6269733a696e766f6963655f726573706f6e73653a333c2f6362633a50726f66696c6549443e0a20203c6362633a49443e353c2f6362633a49443e0a20203c6362633a4973737565446174653e323032362d31322d30383c2f6362633a4973737565446174653e0a20203c6362633a497373756554696d653e31303a30303a30305a3c2f6362633a497373756554696d653e0a20203c6361633a53656e64657250617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230303838223e323030333230303030303031313c2f6362633a456e64706f696e7449443e0a202020203c6361633a50617274794c6567616c456e746974793e0a2020202020203c6362633a526567697374726174696f6e4e616d653e48756973205665726c696e64653c2f6362633a526567697374726174696f6e4e616d653e0a202020203c2f6361633a50617274794c6567616c456e746974793e0a20203c2f6361633a53656e64657250617274793e0a20203c6361633a526563656976657250617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323235223e3330303030303030373c2f6362633a456e64706f696e7449443e0a202020203c6361633a50617274794c6567616c456e746974793e0a2020202020203c6362633a526567697374726174696f6e4e616d653e4174656c696572204272756d653c2f6362633a526567697374726174696f6e4e616d653e0a202020203c2f6361633a50617274794c6567616c456e746974793e0a20203c2f6361633a526563656976657250617274793e0a20203c6361633a446f63756d656e74526573706f6e73653e0a202020203c6361633a526573706f6e73653e0a2020202020203c6362633a526573706f6e7365436f64653e41503c2f6362633a526573706f6e7365436f64653e0a202020203c2f6361633a526573706f6e73653e0a202020203c6361633a446f63756d656e745265666572656e63653e0a2020202020203c6362633a49443e46412d323032362d303431343c2f6362633a49443e0a2020202020203c6362633a4973737565446174653e323032362d31322d30313c2f6362633a4973737565446174653e0a2020202020203c6362633a446f63756d656e7454797065436f64653e3338303c2f6362633a446f63756d656e7454797065436f64653e0a202020203c2f6361633a446f63756d656e745265666572656e63653e0a20203c2f6361633a446f63756d656e74526573706f6e73653e0a3c2f4170706c69636174696f6e526573706f6e73653e0a'),
	('01a2d7bb-22ba-7000-840e-fb471438d8a3', 0, '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c4170706c69636174696f6e526573706f6e736520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a4170706c69636174696f6e526573706f6e73652d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a6664633a706570706f6c2e65753a706f6163633a74726e733a696e766f6963655f726573706f6e73653a333c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a6664633a706570706f6c2e65753a706f6163633a6269733a696e766f6963655f726573706f6e73653a333c2f6362633a50726f66696c6549443e0a20203c6362633a49443e363c2f6362633a49443e0a20203c6362633a4973737565446174653e323032362d31322d32323c2f6362633a4973737565446174653e0a20203c6362633a497373756554696d653e31303a30303a30305a3c2f6362633a497373756554696d653e0a20203c6361633a53656e64657250617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230303838223e323030333230303030303031313c2f6362633a456e64706f696e7449443e0a202020203c6361633a50617274794c6567616c456e746974793e0a2020202020203c6362633a526567697374726174696f6e4e616d653e48756973205665726c696e64653c2f6362633a526567697374726174696f6e4e616d653e0a202020203c2f6361633a50617274794c6567616c456e746974793e0a20203c2f6361633a53656e64657250617274793e0a20203c6361633a526563656976657250617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323235223e3330303030303030373c2f6362633a456e64706f696e7449443e0a202020203c6361633a50617274794c6567616c456e746974793e0a2020202020203c6362633a526567697374726174696f6e4e616d653e4174656c696572204272756d653c2f6362633a526567697374726174696f6e4e616d653e0a202020203c2f6361633a50617274794c6567616c456e746974793e0a20203c2f6361633a526563656976657250617274793e0a20203c6361633a446f63756d656e74526573706f6e73653e0a202020203c6361633a526573706f6e73653e0a2020202020203c6362633a526573706f6e7365436f64653e50443c2f6362633a526573706f6e7365436f64653e0a202020203c2f6361633a526573706f6e73653e0a202020203c6361633a446f63756d656e745265666572656e63653e0a2020202020203c6362633a49443e46412d323032362d303431343c2f6362633a49443e0a2020202020203c6362633a4973737565446174653e323032362d31322d30313c2f6362633a4973737565446174653e0a2020202020203c6362633a446f63756d656e7454797065436f64653e3338303c2f6362633a446f63756d656e7454797065436f64653e0a202020203c2f6361633a446f63756d656e745265666572656e63653e0a20203c2f6361633a446f63756d656e74526573706f6e73653e0a3c2f4170706c69636174696f6e526573706f6e73653e0a');


INSERT INTO public.outbox VALUES
	(1, 1, '2027-01-02 18:48:14.76+00', '{edi.po.initiated,edi.po.sent}', '{01a2d7bb-20a8-7000-a2c3-f469af06a63e}', '{1}', '[]', '[{"state": "SENT", "amount": "1488", "change": 1, "process": "purchase-order", "currency": "USD"}]', '{}'),
	(37, 37, '2027-01-02 18:48:15.827+00', '{edi.invoice.acked-by-erp,edi.invoice.processed}', '{01a2d7bb-210a-7000-9272-d621bf464339}', '{11}', '[]', '[{"state": "Routed", "amount": "-1488", "change": -1, "process": "inbound-invoice", "currency": "USD"}, {"state": "Processed", "amount": "1488", "change": 1, "process": "inbound-invoice", "currency": "USD"}]', '{}'),
	(38, 38, '2027-01-02 18:48:15.834+00', '{}', '{}', '{}', '[]', '[]', '{01a2d7bb-210a-7000-9272-d621bf464339}'),
	(39, 39, '2027-01-02 18:48:15.853+00', '{edi.escalation.po.unpaid,edi.escalation.invoice.not-archived,edi.vmi.late.no-report,edi.escalation.ctc.unresolved,edi.escalation.po.uninvoiced,edi.vmi.unreported,edi.escalation.vmi.no-report}', '{01a2d7bb-21c6-7000-983e-afb42b958b0e,01a2d7bb-210a-7000-9272-d621bf464339,01a2d7bb-2208-7001-9a13-9a320c963496,01a2d7bb-2205-7000-b3e2-d49d5fac5acf,01a2d7bb-2208-7000-813c-0865810378c9,01a2d7bb-2232-7000-9350-d2bc7084cc29,01a2d7bb-2233-7000-91c8-47771cc777e8,01a2d7bb-226a-7000-b530-9ff0985342f1,01a2d7bb-2214-7000-a8bf-aba29709402e,01a2d7bb-2208-7001-9a13-9a320c963496,01a2d7bb-2205-7000-b3e2-d49d5fac5acf,01a2d7bb-2208-7000-813c-0865810378c9,01a2d7bb-2232-7000-9350-d2bc7084cc29,01a2d7bb-2233-7000-91c8-47771cc777e8}', '{6,13,2,5,5,2,2,5,6,3,6,6,3,3}', '[]', '[{"state": "STOCKED", "amount": "0", "change": -1, "process": "vmi", "currency": ""}, {"state": "SHIPPED", "amount": "0", "change": -2, "process": "vmi", "currency": ""}, {"state": "WATCHED", "amount": "0", "change": -2, "process": "vmi", "currency": ""}, {"state": "UNREPORTED", "amount": "0", "change": 5, "process": "vmi", "currency": ""}]', '{}'),
	(40, 40, '2027-01-02 18:48:15.87+00', '{edi.vmi.late.no-report}', '{01a2d7bb-2205-7000-b3e2-d49d5fac5acf,01a2d7bb-2208-7001-9a13-9a320c963496,01a2d7bb-2208-7000-813c-0865810378c9,01a2d7bb-2232-7000-9350-d2bc7084cc29,01a2d7bb-2233-7000-91c8-47771cc777e8}', '{7,4,7,4,4}', '[]', '[]', '{}'),
	(41, 41, '2027-01-02 18:48:15.93+00', '{edi.invoice.archived}', '{01a2d7bb-210a-7000-9272-d621bf464339}', '{14}', '[]', '[{"state": "Processed", "amount": "-1488", "change": -1, "process": "inbound-invoice", "currency": "USD"}, {"state": "Archived", "amount": "1488", "change": 1, "process": "inbound-invoice", "currency": "USD"}]', '{}'),
	(2, 2, '2027-01-02 18:48:14.806+00', '{}', '{}', '{}', '[]', '[]', '{01a2d7bb-20a8-7000-a2c3-f469af06a63e}'),
	(3, 3, '2027-01-02 18:48:14.828+00', '{edi.po.confirmed,edi.outgoing.acknowledgment}', '{01a2d7bb-20a8-7000-a2c3-f469af06a63e,01a2d7bb-20a8-7000-a2c3-f469af06a63e}', '{3,4}', '[]', '[{"state": "SENT", "amount": "-1488", "change": -1, "process": "purchase-order", "currency": "USD"}, {"state": "CONFIRMED", "amount": "1488", "change": 1, "process": "purchase-order", "currency": "USD"}]', '{}'),
	(4, 4, '2027-01-02 18:48:14.842+00', '{edi.po.shipped,edi.outgoing.acknowledgment}', '{01a2d7bb-20a8-7000-a2c3-f469af06a63e,01a2d7bb-20a8-7000-a2c3-f469af06a63e}', '{5,6}', '[]', '[{"state": "CONFIRMED", "amount": "-1488", "change": -1, "process": "purchase-order", "currency": "USD"}, {"state": "SHIPPED", "amount": "1488", "change": 1, "process": "purchase-order", "currency": "USD"}]', '{}'),
	(5, 5, '2027-01-02 18:48:14.872+00', '{edi.invoice.received,edi.po.invoiced,edi.invoice.syntactically-valid,edi.invoice.semantically-valid,edi.invoice.business-valid,edi.invoice.enriched,edi.invoice.routed,edi.invoices,edi.outgoing.acknowledgment}', '{01a2d7bb-210a-7000-9272-d621bf464339,01a2d7bb-20a8-7000-a2c3-f469af06a63e,01a2d7bb-210a-7000-9272-d621bf464339,01a2d7bb-210a-7000-9272-d621bf464339,01a2d7bb-210a-7000-9272-d621bf464339,01a2d7bb-210a-7000-9272-d621bf464339,01a2d7bb-210a-7000-9272-d621bf464339,01a2d7bb-210a-7000-9272-d621bf464339}', '{1,7,3,4,5,6,7,8}', '[]', '[{"state": "SHIPPED", "amount": "-1488", "change": -1, "process": "purchase-order", "currency": "USD"}, {"state": "Routed", "amount": "1488", "change": 1, "process": "inbound-invoice", "currency": "USD"}, {"state": "INVOICED", "amount": "1488", "change": 1, "process": "purchase-order", "currency": "USD"}]', '{01a2d7bb-210a-7000-9272-d621bf464339}'),
	(6, 6, '2027-01-02 18:48:14.89+00', '{edi.po.paid,edi.po.closed}', '{01a2d7bb-20a8-7000-a2c3-f469af06a63e}', '{8}', '[]', '[{"state": "INVOICED", "amount": "-1488", "change": -1, "process": "purchase-order", "currency": "USD"}, {"state": "CLOSED", "amount": "1488", "change": 1, "process": "purchase-order", "currency": "USD"}]', '{01a2d7bb-210a-7000-9272-d621bf464339,01a2d7bb-210a-7000-9272-d621bf464339}'),
	(7, 7, '2027-01-02 18:48:14.903+00', '{edi.po.initiated,edi.po.sent}', '{01a2d7bb-2137-7000-9572-f70d83dcf062}', '{1}', '[]', '[{"state": "SENT", "amount": "874.8", "change": 1, "process": "purchase-order", "currency": "EUR"}]', '{}'),
	(8, 8, '2027-01-02 18:48:14.917+00', '{}', '{}', '{}', '[]', '[]', '{01a2d7bb-2137-7000-9572-f70d83dcf062}'),
	(9, 9, '2027-01-02 18:48:14.93+00', '{edi.po.confirmed,edi.outgoing.acknowledgment}', '{01a2d7bb-2137-7000-9572-f70d83dcf062,01a2d7bb-2137-7000-9572-f70d83dcf062}', '{3,4}', '[]', '[{"state": "SENT", "amount": "-874.8", "change": -1, "process": "purchase-order", "currency": "EUR"}, {"state": "CONFIRMED", "amount": "874.8", "change": 1, "process": "purchase-order", "currency": "EUR"}]', '{}'),
	(10, 10, '2027-01-02 18:48:14.943+00', '{edi.po.shipped,edi.outgoing.acknowledgment}', '{01a2d7bb-2137-7000-9572-f70d83dcf062,01a2d7bb-2137-7000-9572-f70d83dcf062}', '{5,6}', '[]', '[{"state": "CONFIRMED", "amount": "-874.8", "change": -1, "process": "purchase-order", "currency": "EUR"}, {"state": "SHIPPED", "amount": "874.8", "change": 1, "process": "purchase-order", "currency": "EUR"}]', '{}'),
	(11, 11, '2027-01-02 18:48:14.964+00', '{edi.invoice.received,edi.po.invoiced,edi.invoice.syntactically-valid,edi.invoice.semantically-valid,edi.invoice.business-valid,edi.invoice.enriched,edi.invoice.routed,edi.invoices,edi.outgoing.acknowledgment}', '{01a2d7bb-216d-7000-8306-c1dae6807a5b,01a2d7bb-2137-7000-9572-f70d83dcf062,01a2d7bb-216d-7000-8306-c1dae6807a5b,01a2d7bb-216d-7000-8306-c1dae6807a5b,01a2d7bb-216d-7000-8306-c1dae6807a5b,01a2d7bb-216d-7000-8306-c1dae6807a5b,01a2d7bb-216d-7000-8306-c1dae6807a5b,01a2d7bb-216d-7000-8306-c1dae6807a5b}', '{1,7,3,4,5,6,7,8}', '[]', '[{"state": "SHIPPED", "amount": "-874.8", "change": -1, "process": "purchase-order", "currency": "EUR"}, {"state": "Routed", "amount": "936.04", "change": 1, "process": "inbound-invoice", "currency": "EUR"}, {"state": "INVOICED", "amount": "936.04", "change": 1, "process": "purchase-order", "currency": "EUR"}]', '{01a2d7bb-216d-7000-8306-c1dae6807a5b}'),
	(12, 12, '2027-01-02 18:48:14.977+00', '{edi.po.paid,edi.po.closed}', '{01a2d7bb-2137-7000-9572-f70d83dcf062}', '{8}', '[]', '[{"state": "INVOICED", "amount": "-936.04", "change": -1, "process": "purchase-order", "currency": "EUR"}, {"state": "CLOSED", "amount": "936.04", "change": 1, "process": "purchase-order", "currency": "EUR"}]', '{01a2d7bb-216d-7000-8306-c1dae6807a5b,01a2d7bb-216d-7000-8306-c1dae6807a5b}'),
	(13, 13, '2027-01-02 18:48:14.999+00', '{edi.punchout.requested}', '{01a2d7bb-2197-7000-b7fb-2c8f690567cb}', '{1}', '[]', '[{"state": "REQUESTED", "amount": "0", "change": 1, "process": "punchout", "currency": ""}]', '{}'),
	(14, 14, '2027-01-02 18:48:15.012+00', '{edi.punchout.shopping}', '{01a2d7bb-2197-7000-b7fb-2c8f690567cb}', '{2}', '[]', '[{"state": "REQUESTED", "amount": "0", "change": -1, "process": "punchout", "currency": ""}, {"state": "SHOPPING", "amount": "0", "change": 1, "process": "punchout", "currency": ""}]', '{}'),
	(15, 15, '2027-01-02 18:48:15.029+00', '{edi.punchout.cart-returned}', '{01a2d7bb-2197-7000-b7fb-2c8f690567cb}', '{3}', '[]', '[{"state": "SHOPPING", "amount": "0", "change": -1, "process": "punchout", "currency": ""}, {"state": "CART_RETURNED", "amount": "347.19", "change": 1, "process": "punchout", "currency": "EUR"}]', '{}'),
	(16, 16, '2027-01-02 18:48:15.052+00', '{edi.po.initiated,edi.po.sent,edi.punchout.converted}', '{01a2d7bb-21c6-7000-983e-afb42b958b0e,01a2d7bb-2197-7000-b7fb-2c8f690567cb}', '{1,4}', '[]', '[{"state": "CART_RETURNED", "amount": "-347.19", "change": -1, "process": "punchout", "currency": "EUR"}, {"state": "SENT", "amount": "322.6", "change": 1, "process": "purchase-order", "currency": "EUR"}, {"state": "CONVERTED", "amount": "347.19", "change": 1, "process": "punchout", "currency": "EUR"}]', '{01a2d7bb-21c6-7000-983e-afb42b958b0e}'),
	(17, 17, '2027-01-02 18:48:15.065+00', '{edi.po.confirmed}', '{01a2d7bb-21c6-7000-983e-afb42b958b0e}', '{3}', '[]', '[{"state": "SENT", "amount": "-322.6", "change": -1, "process": "purchase-order", "currency": "EUR"}, {"state": "CONFIRMED", "amount": "322.6", "change": 1, "process": "purchase-order", "currency": "EUR"}]', '{}'),
	(18, 18, '2027-01-02 18:48:15.08+00', '{edi.po.shipped}', '{01a2d7bb-21c6-7000-983e-afb42b958b0e}', '{4}', '[]', '[{"state": "CONFIRMED", "amount": "-322.6", "change": -1, "process": "purchase-order", "currency": "EUR"}, {"state": "SHIPPED", "amount": "322.6", "change": 1, "process": "purchase-order", "currency": "EUR"}]', '{}'),
	(19, 19, '2027-01-02 18:48:15.099+00', '{edi.invoice.received,edi.po.invoiced,edi.invoice.syntactically-valid,edi.invoice.semantically-valid,edi.invoice.business-valid,edi.invoice.enriched,edi.invoice.routed,edi.invoices}', '{01a2d7bb-21f7-7000-bd94-f80506202101,01a2d7bb-21c6-7000-983e-afb42b958b0e,01a2d7bb-21f7-7000-bd94-f80506202101,01a2d7bb-21f7-7000-bd94-f80506202101,01a2d7bb-21f7-7000-bd94-f80506202101,01a2d7bb-21f7-7000-bd94-f80506202101,01a2d7bb-21f7-7000-bd94-f80506202101}', '{1,5,3,4,5,6,7}', '[]', '[{"state": "SHIPPED", "amount": "-322.6", "change": -1, "process": "purchase-order", "currency": "EUR"}, {"state": "Routed", "amount": "387.12", "change": 1, "process": "inbound-invoice", "currency": "EUR"}, {"state": "INVOICED", "amount": "387.12", "change": 1, "process": "purchase-order", "currency": "EUR"}]', '{01a2d7bb-21f7-7000-bd94-f80506202101}'),
	(20, 20, '2027-01-02 18:48:15.126+00', '{edi.vmi.watched,edi.vmi.low,edi.vmi.stocked,edi.vmi.ordered,edi.po.initiated,edi.po.sent,edi.outgoing.order}', '{01a2d7bb-2205-7000-b3e2-d49d5fac5acf,01a2d7bb-2208-7000-813c-0865810378c9,01a2d7bb-2208-7001-9a13-9a320c963496,01a2d7bb-2205-7000-b3e2-d49d5fac5acf,01a2d7bb-2208-7000-813c-0865810378c9,01a2d7bb-2214-7000-a8bf-aba29709402e}', '{1,1,1,2,2,1}', '[]', '[{"state": "ORDERED", "amount": "0", "change": 2, "process": "vmi", "currency": ""}, {"state": "STOCKED", "amount": "0", "change": 1, "process": "vmi", "currency": ""}, {"state": "SENT", "amount": "0", "change": 1, "process": "purchase-order", "currency": ""}]', '{01a2d7bb-2205-7000-b3e2-d49d5fac5acf,01a2d7bb-2208-7000-813c-0865810378c9,01a2d7bb-2214-7000-a8bf-aba29709402e,01a2d7bb-2214-7000-a8bf-aba29709402e}'),
	(21, 21, '2027-01-02 18:48:15.142+00', '{edi.po.confirmed,edi.po.shipped,edi.vmi.shipped,edi.outgoing.acknowledgment}', '{01a2d7bb-2214-7000-a8bf-aba29709402e,01a2d7bb-2205-7000-b3e2-d49d5fac5acf,01a2d7bb-2208-7000-813c-0865810378c9,01a2d7bb-2214-7000-a8bf-aba29709402e}', '{4,4,4,5}', '[]', '[{"state": "SENT", "amount": "0", "change": -1, "process": "purchase-order", "currency": ""}, {"state": "ORDERED", "amount": "0", "change": -2, "process": "vmi", "currency": ""}, {"state": "SHIPPED", "amount": "0", "change": 1, "process": "purchase-order", "currency": ""}, {"state": "SHIPPED", "amount": "0", "change": 2, "process": "vmi", "currency": ""}]', '{}'),
	(22, 22, '2027-01-02 18:48:15.154+00', '{edi.vmi.watched}', '{01a2d7bb-2232-7000-9350-d2bc7084cc29,01a2d7bb-2233-7000-91c8-47771cc777e8}', '{1,1}', '[]', '[{"state": "WATCHED", "amount": "0", "change": 2, "process": "vmi", "currency": ""}]', '{}'),
	(23, 23, '2027-01-02 18:48:15.198+00', '{edi.ctc.issued,edi.ctc.sent}', '{01a2d7bb-2259-7000-aefa-3ea932616593}', '{1}', '[]', '[{"state": "SENT", "amount": "1200", "change": 1, "process": "ctc-invoice", "currency": "EUR"}]', '{01a2d7bb-2259-7000-aefa-3ea932616593}'),
	(24, 24, '2027-01-02 18:48:15.212+00', '{edi.ctc.issued,edi.ctc.sent}', '{01a2d7bb-226a-7000-b530-9ff0985342f1}', '{1}', '[]', '[{"state": "SENT", "amount": "648", "change": 1, "process": "ctc-invoice", "currency": "EUR"}]', '{01a2d7bb-226a-7000-b530-9ff0985342f1}'),
	(25, 25, '2027-01-02 18:48:15.225+00', '{edi.ctc.acknowledged}', '{01a2d7bb-2259-7000-aefa-3ea932616593,01a2d7bb-226a-7000-b530-9ff0985342f1}', '{3,3}', '[]', '[{"state": "SENT", "amount": "-1848", "change": -2, "process": "ctc-invoice", "currency": "EUR"}, {"state": "ACKNOWLEDGED", "amount": "1848", "change": 2, "process": "ctc-invoice", "currency": "EUR"}]', '{}'),
	(26, 26, '2027-01-02 18:48:15.234+00', '{edi.ctc.accepted}', '{01a2d7bb-2259-7000-aefa-3ea932616593}', '{4}', '[]', '[{"state": "ACKNOWLEDGED", "amount": "-1200", "change": -1, "process": "ctc-invoice", "currency": "EUR"}, {"state": "ACCEPTED", "amount": "1200", "change": 1, "process": "ctc-invoice", "currency": "EUR"}]', '{}'),
	(27, 27, '2027-01-02 18:48:15.243+00', '{edi.ctc.disputed,edi.escalation.ctc.disputed}', '{01a2d7bb-226a-7000-b530-9ff0985342f1}', '{4}', '[]', '[{"state": "ACKNOWLEDGED", "amount": "-648", "change": -1, "process": "ctc-invoice", "currency": "EUR"}, {"state": "DISPUTED", "amount": "648", "change": 1, "process": "ctc-invoice", "currency": "EUR"}]', '{}'),
	(28, 28, '2027-01-02 18:48:15.252+00', '{edi.ctc.payment-sent}', '{01a2d7bb-2259-7000-aefa-3ea932616593}', '{5}', '[]', '[{"state": "ACCEPTED", "amount": "-1200", "change": -1, "process": "ctc-invoice", "currency": "EUR"}, {"state": "PAYMENT_SENT", "amount": "1200", "change": 1, "process": "ctc-invoice", "currency": "EUR"}]', '{}'),
	(29, 29, '2027-01-02 18:48:15.258+00', '{edi.ctc.paid}', '{01a2d7bb-2259-7000-aefa-3ea932616593}', '{6}', '[]', '[{"state": "PAYMENT_SENT", "amount": "-1200", "change": -1, "process": "ctc-invoice", "currency": "EUR"}, {"state": "PAID", "amount": "1200", "change": 1, "process": "ctc-invoice", "currency": "EUR"}]', '{}'),
	(30, 30, '2027-01-02 18:48:15.271+00', '{edi.ctc.issued,edi.ctc.sent,edi.ctc.no-mandate}', '{01a2d7bb-22a5-7000-934a-dd43a5ee49ef,01a2d7bb-22a5-7000-934a-dd43a5ee49ef}', '{1,2}', '[]', '[{"state": "NO_MANDATE", "amount": "300", "change": 1, "process": "ctc-invoice", "currency": "EUR"}]', '{}'),
	(31, 31, '2027-01-02 18:48:15.278+00', '{edi.ctc.sent,edi.ctc.acknowledged,edi.ctc.disputed,edi.escalation.ctc.disputed}', '{01a2d7bb-22a5-7000-934a-dd43a5ee49ef}', '{3}', '[]', '[{"state": "NO_MANDATE", "amount": "-300", "change": -1, "process": "ctc-invoice", "currency": "EUR"}, {"state": "DISPUTED", "amount": "300", "change": 1, "process": "ctc-invoice", "currency": "EUR"}]', '{}'),
	(32, 32, '2027-01-02 18:48:15.285+00', '{edi.ctc.acknowledged,edi.ctc.accepted}', '{01a2d7bb-22a5-7000-934a-dd43a5ee49ef}', '{4}', '[]', '[{"state": "DISPUTED", "amount": "-300", "change": -1, "process": "ctc-invoice", "currency": "EUR"}, {"state": "ACCEPTED", "amount": "300", "change": 1, "process": "ctc-invoice", "currency": "EUR"}]', '{}'),
	(33, 33, '2027-01-02 18:48:15.292+00', '{edi.ctc.paid}', '{01a2d7bb-22a5-7000-934a-dd43a5ee49ef}', '{5}', '[]', '[{"state": "ACCEPTED", "amount": "-300", "change": -1, "process": "ctc-invoice", "currency": "EUR"}, {"state": "PAID", "amount": "300", "change": 1, "process": "ctc-invoice", "currency": "EUR"}]', '{}'),
	(34, 34, '2027-01-02 18:48:15.681+00', '{}', '{}', '{}', '[]', '[]', '{01a2d7bb-20a8-7000-a2c3-f469af06a63e}'),
	(35, 35, '2027-01-02 18:48:15.689+00', '{}', '{}', '{}', '[]', '[]', '{01a2d7bb-20a8-7000-a2c3-f469af06a63e}'),
	(36, 36, '2027-01-02 18:48:15.811+00', '{}', '{}', '{}', '[]', '[]', '{01a2d7bb-20a8-7000-a2c3-f469af06a63e}');


INSERT INTO public.party VALUES
	(5, 'AN01000000417', NULL, '{purchase-order,punchout,inbound-invoice}', NULL),
	(6, 'AN01000000952', NULL, '{purchase-order,punchout,inbound-invoice}', NULL),
	(4, '2002000000019', 'Lindenhof Feinkost GmbH', '{purchase-order,vmi,inbound-invoice}', NULL),
	(3, '2001000000012', 'Marches Bellerive', '{purchase-order,vmi,inbound-invoice}', NULL),
	(1, 'HARBORHOME', 'Harbor Home Stores', '{purchase-order,vmi,inbound-invoice}', NULL),
	(2, 'ALDERWORKS', 'Alder Works Kitchenware', '{purchase-order,vmi,inbound-invoice}', NULL),
	(8, '300000007', 'Atelier Brume', '{ctc-invoice}', NULL),
	(7, '400000006', 'Librairie du Port', '{ctc-invoice}', NULL),
	(9, '2003200000011', 'Huis Verlinde', '{ctc-invoice}', NULL);


INSERT INTO public.party_alias VALUES
	('HARBORHOME', 1, true),
	('ALDERWORKS', 2, true),
	('2001000000012', 3, true),
	('2002000000019', 4, true),
	('AN01000000417', 5, true),
	('AN01000000952', 6, true),
	('400000006', 7, true),
	('FR45400000006', 7, false),
	('300000007', 8, true),
	('FR12300000007', 8, false),
	('2003200000011', 9, true),
	('BE0123456749', 9, false);


INSERT INTO public.reference VALUES
	('PO1001', 'number', NULL, '01a2d7bb-209a-7000-b821-3bfb30e2476e', NULL),
	('PO1001', 'key', '01a2d7bb-20a8-7000-a2c3-f469af06a63e', NULL, NULL),
	('PO1001', 'number', NULL, '01a2d7bb-20e4-7000-bfa9-0940f0620a97', NULL),
	('SHP30457', 'number', NULL, '01a2d7bb-20f4-7000-a327-ff1b468fa3ff', NULL),
	('PO1001', 'cited', NULL, '01a2d7bb-20f4-7000-a327-ff1b468fa3ff', NULL),
	('INV1234', 'number', NULL, '01a2d7bb-2106-7000-a299-bc37afd3d13f', NULL),
	('PO1001', 'cited', NULL, '01a2d7bb-2106-7000-a299-bc37afd3d13f', NULL),
	('INV1234', 'key', '01a2d7bb-210a-7000-9272-d621bf464339', NULL, NULL),
	('PAY90311', 'number', NULL, '01a2d7bb-2121-7000-a40c-8cec333ec1e6', NULL),
	('PO1001', 'cited', NULL, '01a2d7bb-2121-7000-a40c-8cec333ec1e6', NULL),
	('INV1234', 'cited', NULL, '01a2d7bb-2121-7000-a40c-8cec333ec1e6', NULL),
	('4500078215', 'number', NULL, '01a2d7bb-2135-7000-a957-1fb4ea08541e', NULL),
	('4500078215', 'key', '01a2d7bb-2137-7000-9572-f70d83dcf062', NULL, NULL),
	('AB265531', 'number', NULL, '01a2d7bb-214c-7000-b6a9-26566bf2f47a', NULL),
	('4500078215', 'cited', NULL, '01a2d7bb-214c-7000-b6a9-26566bf2f47a', NULL),
	('LS269084', 'number', NULL, '01a2d7bb-2159-7000-a0da-badcf6196c81', NULL),
	('4500078215', 'cited', NULL, '01a2d7bb-2159-7000-a0da-badcf6196c81', NULL),
	('RE267712', 'number', NULL, '01a2d7bb-216a-7000-a16d-160bcd8deccf', NULL),
	('4500078215', 'cited', NULL, '01a2d7bb-216a-7000-a16d-160bcd8deccf', NULL),
	('RE267712', 'key', '01a2d7bb-216d-7000-8306-c1dae6807a5b', NULL, NULL),
	('VIR263390', 'number', NULL, '01a2d7bb-217b-7000-9e0c-56d06dc43d4d', NULL),
	('4500078215', 'cited', NULL, '01a2d7bb-217b-7000-9e0c-56d06dc43d4d', NULL),
	('RE267712', 'cited', NULL, '01a2d7bb-217b-7000-9e0c-56d06dc43d4d', NULL),
	('FH7F3A91C2', 'key', '01a2d7bb-2197-7000-b7fb-2c8f690567cb', NULL, NULL),
	('FH20417', 'number', NULL, '01a2d7bb-21c4-7000-a400-e96f277aab47', NULL),
	('FH20417', 'key', '01a2d7bb-21c6-7000-983e-afb42b958b0e', NULL, NULL),
	('QC6120', 'number', NULL, '01a2d7bb-21d8-7000-8daa-77eaf1db829d', NULL),
	('FH20417', 'cited', NULL, '01a2d7bb-21d8-7000-8daa-77eaf1db829d', NULL),
	('QS9044', 'number', NULL, '01a2d7bb-21e7-7000-a172-91428ea3f677', NULL),
	('FH20417', 'cited', NULL, '01a2d7bb-21e7-7000-a172-91428ea3f677', NULL),
	('QI3318', 'number', NULL, '01a2d7bb-21f5-7000-a521-5a18ba4a582f', NULL),
	('FH20417', 'cited', NULL, '01a2d7bb-21f5-7000-a521-5a18ba4a582f', NULL),
	('QI3318', 'key', '01a2d7bb-21f7-7000-bd94-f80506202101', NULL, NULL),
	('INV2649', 'number', NULL, '01a2d7bb-2203-7000-8440-c080b977a737', NULL),
	('VMI000001', 'number', NULL, '01a2d7bb-2211-7000-96af-e82702f425e1', NULL),
	('20010000001042002000011015', 'key', '01a2d7bb-2205-7000-b3e2-d49d5fac5acf', NULL, NULL),
	('20010000001042002000011022', 'key', '01a2d7bb-2208-7000-813c-0865810378c9', NULL, NULL),
	('20010000001042002000011039', 'key', '01a2d7bb-2208-7001-9a13-9a320c963496', NULL, NULL),
	('VMI000001', 'number', '01a2d7bb-2205-7000-b3e2-d49d5fac5acf', NULL, NULL),
	('VMI000001', 'number', '01a2d7bb-2208-7000-813c-0865810378c9', NULL, NULL),
	('VMI000001', 'key', '01a2d7bb-2214-7000-a8bf-aba29709402e', NULL, NULL),
	('VMI000001', 'number', '01a2d7bb-2205-7000-b3e2-d49d5fac5acf', NULL, NULL),
	('VMI000001', 'number', '01a2d7bb-2208-7000-813c-0865810378c9', NULL, NULL),
	('BL7730', 'number', NULL, '01a2d7bb-221d-7001-8f24-a9205ee36ade', NULL),
	('VMI000001', 'cited', NULL, '01a2d7bb-221d-7001-8f24-a9205ee36ade', NULL),
	('VMI000001', 'number', '01a2d7bb-2205-7000-b3e2-d49d5fac5acf', NULL, NULL),
	('VMI000001', 'number', '01a2d7bb-2208-7000-813c-0865810378c9', NULL, NULL),
	('DC04AW2210', 'key', '01a2d7bb-2232-7000-9350-d2bc7084cc29', NULL, NULL),
	('DC04AW0415', 'key', '01a2d7bb-2233-7000-91c8-47771cc777e8', NULL, NULL),
	('FA20260412', 'number', NULL, '01a2d7bb-2255-7000-99bb-d79e0e91ab87', NULL),
	('FA20260412', 'key', '01a2d7bb-2259-7000-aefa-3ea932616593', NULL, NULL),
	('FA20260413', 'number', NULL, '01a2d7bb-2269-7000-abdb-0d8d56c4f87f', NULL),
	('FA20260413', 'key', '01a2d7bb-226a-7000-b530-9ff0985342f1', NULL, NULL),
	('CDV200202612011000001', 'number', NULL, '01a2d7bb-2277-7000-8831-156aa7bd72f2', NULL),
	('FA20260412', 'cited', NULL, '01a2d7bb-2277-7000-8831-156aa7bd72f2', NULL),
	('FA20260413', 'cited', NULL, '01a2d7bb-2277-7000-8831-156aa7bd72f2', NULL),
	('CDV205202612041000002', 'number', NULL, '01a2d7bb-2281-7000-adbc-eaa42f67089b', NULL),
	('FA20260412', 'cited', NULL, '01a2d7bb-2281-7000-adbc-eaa42f67089b', NULL),
	('CDV2072026120714200047', 'number', NULL, '01a2d7bb-2288-7000-9e27-6416811e5e14', NULL),
	('FA20260413', 'cited', NULL, '01a2d7bb-2288-7000-9e27-6416811e5e14', NULL),
	('CDV211202612211000003', 'number', NULL, '01a2d7bb-2293-7000-bb05-774b049d1f75', NULL),
	('FA20260412', 'cited', NULL, '01a2d7bb-2293-7000-bb05-774b049d1f75', NULL),
	('CDV212202612231000004', 'number', NULL, '01a2d7bb-2299-7001-ae42-bc4464dbad16', NULL),
	('FA20260412', 'cited', NULL, '01a2d7bb-2299-7001-ae42-bc4464dbad16', NULL),
	('FA20260414', 'number', NULL, '01a2d7bb-22a3-7000-a796-a9453099ae8c', NULL),
	('FA20260414', 'key', '01a2d7bb-22a5-7000-934a-dd43a5ee49ef', NULL, NULL),
	('43', 'number', NULL, '01a2d7bb-22ac-7000-8715-5059e1517713', NULL),
	('FA20260414', 'cited', NULL, '01a2d7bb-22ac-7000-8715-5059e1517713', NULL),
	('5', 'number', NULL, '01a2d7bb-22b3-7000-8c53-0ff8511fbe15', NULL),
	('FA20260414', 'cited', NULL, '01a2d7bb-22b3-7000-8c53-0ff8511fbe15', NULL),
	('6', 'number', NULL, '01a2d7bb-22bb-7000-8151-6d195e8601c4', NULL),
	('FA20260414', 'cited', NULL, '01a2d7bb-22bb-7000-8151-6d195e8601c4', NULL);


INSERT INTO public.release VALUES
	('0.1.0');


INSERT INTO public.report_cursor VALUES
	(true, 0, 0);


INSERT INTO public.state_count VALUES
	('inbound-invoice', 'Processed', 0, 'USD', 0),
	('ctc-invoice', 'PAID', 2, 'EUR', 1500),
	('purchase-order', 'INVOICED', 1, 'EUR', 387.12),
	('purchase-order', 'CLOSED', 1, 'USD', 1488),
	('ctc-invoice', 'ACCEPTED', 0, 'EUR', 0),
	('purchase-order', 'CONFIRMED', 0, 'USD', 0),
	('purchase-order', 'SHIPPED', 0, 'USD', 0),
	('purchase-order', 'SENT', 0, '', 0),
	('purchase-order', 'INVOICED', 0, 'USD', 0),
	('vmi', 'WATCHED', 0, '', 0),
	('vmi', 'ORDERED', 0, '', 0),
	('purchase-order', 'SENT', 0, 'USD', 0),
	('vmi', 'SHIPPED', 0, '', 0),
	('ctc-invoice', 'NO_MANDATE', 0, 'EUR', 0),
	('inbound-invoice', 'Routed', 0, 'USD', 0),
	('inbound-invoice', 'Routed', 2, 'EUR', 1323.16),
	('vmi', 'UNREPORTED', 5, '', 0),
	('punchout', 'SHOPPING', 0, '', 0),
	('punchout', 'CART_RETURNED', 0, 'EUR', 0.00),
	('ctc-invoice', 'ACKNOWLEDGED', 0, 'EUR', 0),
	('punchout', 'CONVERTED', 1, 'EUR', 347.19),
	('purchase-order', 'CONFIRMED', 0, 'EUR', 0.0),
	('ctc-invoice', 'PAYMENT_SENT', 0, 'EUR', 0),
	('ctc-invoice', 'SENT', 0, 'EUR', 0),
	('purchase-order', 'SHIPPED', 0, 'EUR', 0.0),
	('purchase-order', 'SHIPPED', 1, '', 0),
	('vmi', 'STOCKED', 0, '', 0),
	('punchout', 'REQUESTED', 0, '', 0),
	('purchase-order', 'SENT', 0, 'EUR', 0.0),
	('purchase-order', 'CLOSED', 1, 'EUR', 936.04),
	('inbound-invoice', 'Archived', 1, 'USD', 1488),
	('ctc-invoice', 'DISPUTED', 1, 'EUR', 648);


INSERT INTO public.stock_code VALUES
	('2002000011015', '2001000000104', '01a2d7bb-2205-7000-b3e2-d49d5fac5acf'),
	('2002000011022', '2001000000104', '01a2d7bb-2208-7000-813c-0865810378c9'),
	('2002000011039', '2001000000104', '01a2d7bb-2208-7001-9a13-9a320c963496'),
	('AW-2210', 'DC04', '01a2d7bb-2232-7000-9350-d2bc7084cc29'),
	('12345022104', 'DC04', '01a2d7bb-2232-7000-9350-d2bc7084cc29'),
	('AW-0415', 'DC04', '01a2d7bb-2233-7000-91c8-47771cc777e8'),
	('12345004155', 'DC04', '01a2d7bb-2233-7000-91c8-47771cc777e8');


INSERT INTO public.stock_position VALUES
	('01a2d7bb-2208-7001-9a13-9a320c963496', 3, 4, 20333, false, 'UNREPORTED', '2001000000104', 'no-report 3 4 2026-12-07'),
	('01a2d7bb-2205-7000-b3e2-d49d5fac5acf', 3, 4, 20090, false, 'UNREPORTED', '2001000000104', NULL),
	('01a2d7bb-2208-7000-813c-0865810378c9', 3, 4, 20073, false, 'UNREPORTED', '2001000000104', NULL),
	('01a2d7bb-2232-7000-9350-d2bc7084cc29', 1, 2, 21800, false, 'UNREPORTED', 'DC04', 'no-report 1 2 2026-12-13'),
	('01a2d7bb-2233-7000-91c8-47771cc777e8', 1, 2, 29999, false, 'UNREPORTED', 'DC04', NULL);


INSERT INTO public.work_item VALUES
	('01a2d7bb-226a-7000-b530-9ff0985342f1', '2027-01-02 18:48:15.237+00', '01a2d7bb-2269-7000-abdb-0d8d56c4f87f', false, true, 'cycle', 'error', 'ctc-invoice', 'EUR', 648.00, NULL, 'FA-2026-0413', '{DISPUTED,disputed,unresolved}', '{400000006,300000007}'),
	('01a2d7bb-21c6-7000-983e-afb42b958b0e', '2026-04-04 23:59:59+00', NULL, false, true, 'cycle', 'escalation', 'purchase-order', 'EUR', 387.12, NULL, 'FH-20417', '{unpaid}', '{AN01000000417,AN01000000952}'),
	('01a2d7bb-2214-7000-a8bf-aba29709402e', '2027-01-02 18:48:15.839+00', NULL, false, true, 'cycle', 'escalation', 'purchase-order', NULL, NULL, NULL, 'VMI000001', '{no-invoice}', '{2001000000012,2002000000019}'),
	('01a2d7bb-2208-7001-9a13-9a320c963496', '2027-01-02 18:48:15.853+00', NULL, false, false, 'cycle', 'escalation', 'vmi', NULL, NULL, NULL, '2001000000104/2002000011039', '{no-report}', '{2001000000012,2002000000019}'),
	('01a2d7bb-2232-7000-9350-d2bc7084cc29', '2027-01-02 18:48:15.853+00', NULL, false, false, 'cycle', 'escalation', 'vmi', NULL, NULL, NULL, 'DC04/AW-2210', '{no-report}', '{HARBORHOME,ALDERWORKS}');


SELECT pg_catalog.setval('public.actor_id_seq', 3, true);


SELECT pg_catalog.setval('public.archive_queue_id_seq', 10, true);


SELECT pg_catalog.setval('public.audit_id_seq', 3, true);


SELECT pg_catalog.setval('public.cycle_migration_id_seq', 1, false);


SELECT pg_catalog.setval('public.definition_id_seq', 5, true);


SELECT pg_catalog.setval('public.delivery_report_id_seq', 1, false);


SELECT pg_catalog.setval('public.delivery_seq_seq', 1, false);


SELECT pg_catalog.setval('public.outbox_id_seq', 41, true);


SELECT pg_catalog.setval('public.party_id_seq', 9, true);


SELECT pg_catalog.setval('public.stock_order_number', 1, true);


SELECT pg_catalog.setval('public.token_id_seq', 1, false);


ALTER TABLE ONLY public._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.account
    ADD CONSTRAINT account_issuer_subject_key UNIQUE (issuer, subject);


ALTER TABLE ONLY public.account
    ADD CONSTRAINT account_pkey PRIMARY KEY (actor_id);


ALTER TABLE ONLY public.acknowledgment
    ADD CONSTRAINT acknowledgment_pkey PRIMARY KEY (interchange_id, first_position);


ALTER TABLE ONLY public.actor
    ADD CONSTRAINT actor_kind_name_key UNIQUE (kind, name);


ALTER TABLE ONLY public.actor
    ADD CONSTRAINT actor_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.archive_bucket
    ADD CONSTRAINT archive_bucket_pkey PRIMARY KEY (vault);


ALTER TABLE ONLY public.archive_object
    ADD CONSTRAINT archive_object_pkey PRIMARY KEY (subject, seq);


ALTER TABLE ONLY public.archive_queue
    ADD CONSTRAINT archive_queue_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.archive_seal
    ADD CONSTRAINT archive_seal_pkey PRIMARY KEY (number);


ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.bulk_item
    ADD CONSTRAINT bulk_item_pkey PRIMARY KEY (bulk_id, "position");


ALTER TABLE ONLY public.bulk
    ADD CONSTRAINT bulk_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.cart_mark
    ADD CONSTRAINT cart_mark_pkey PRIMARY KEY (mark, cycle_id);


ALTER TABLE ONLY public.control_number
    ADD CONSTRAINT control_number_pkey PRIMARY KEY (route);


ALTER TABLE ONLY public.cycle_migration
    ADD CONSTRAINT cycle_migration_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.cycle
    ADD CONSTRAINT cycle_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.definition
    ADD CONSTRAINT definition_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.definition
    ADD CONSTRAINT definition_process_version_key UNIQUE (process, version);


ALTER TABLE ONLY public.delivery
    ADD CONSTRAINT delivery_event_id_destination_key UNIQUE (event_id, destination);


ALTER TABLE ONLY public.delivery
    ADD CONSTRAINT delivery_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.delivery_report
    ADD CONSTRAINT delivery_report_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.document
    ADD CONSTRAINT document_interchange_id_position_key UNIQUE (interchange_id, "position");


ALTER TABLE ONLY public.document
    ADD CONSTRAINT document_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.feed_cursor
    ADD CONSTRAINT feed_cursor_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.file_term
    ADD CONSTRAINT file_term_pkey PRIMARY KEY (interchange_id, term);


ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.history
    ADD CONSTRAINT history_pkey PRIMARY KEY (cycle_id, seq);


ALTER TABLE ONLY public.hold
    ADD CONSTRAINT hold_idempotency_key_key UNIQUE (idempotency_key);


ALTER TABLE ONLY public.hold
    ADD CONSTRAINT hold_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.inbox_escalation
    ADD CONSTRAINT inbox_escalation_pkey PRIMARY KEY (subject);


ALTER TABLE ONLY public.interchange_content
    ADD CONSTRAINT interchange_content_pkey PRIMARY KEY (interchange_id, piece);


ALTER TABLE ONLY public.interchange
    ADD CONSTRAINT interchange_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.interchange
    ADD CONSTRAINT interchange_sha256_key UNIQUE (sha256);


ALTER TABLE ONLY public.item_reference
    ADD CONSTRAINT item_reference_pkey PRIMARY KEY (item, supplier);


ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_position_key UNIQUE ("position");


ALTER TABLE ONLY public.party_alias
    ADD CONSTRAINT party_alias_pkey PRIMARY KEY (identifier, party_id);


ALTER TABLE ONLY public.party
    ADD CONSTRAINT party_identifier_key UNIQUE (identifier);


ALTER TABLE ONLY public.party
    ADD CONSTRAINT party_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.peer
    ADD CONSTRAINT peer_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.refused_event
    ADD CONSTRAINT refused_event_pkey PRIMARY KEY (topic, partition, message_offset, index, sha256);


ALTER TABLE ONLY public.release
    ADD CONSTRAINT release_pkey PRIMARY KEY (version);


ALTER TABLE ONLY public.report_cursor
    ADD CONSTRAINT report_cursor_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.report_day
    ADD CONSTRAINT report_day_pkey PRIMARY KEY (state_id, day, currency);


ALTER TABLE ONLY public.report_due
    ADD CONSTRAINT report_due_pkey PRIMARY KEY (quarter, state_id);


ALTER TABLE ONLY public.report_pace
    ADD CONSTRAINT report_pace_pkey PRIMARY KEY (party_id, state_id, tenths);


ALTER TABLE ONLY public.report_party
    ADD CONSTRAINT report_party_pkey PRIMARY KEY (party_id);


ALTER TABLE ONLY public.report_score
    ADD CONSTRAINT report_score_pkey PRIMARY KEY (month, party_id, state_id);


ALTER TABLE ONLY public.report_state
    ADD CONSTRAINT report_state_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.report_stay
    ADD CONSTRAINT report_stay_pkey PRIMARY KEY (state_id, month, seconds);


ALTER TABLE ONLY public.report_trail
    ADD CONSTRAINT report_trail_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.saved_view
    ADD CONSTRAINT saved_view_pkey PRIMARY KEY (actor_id, name);


ALTER TABLE ONLY public.session
    ADD CONSTRAINT session_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.settings_section
    ADD CONSTRAINT settings_section_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.share_link
    ADD CONSTRAINT share_link_hash_key UNIQUE (hash);


ALTER TABLE ONLY public.share_link
    ADD CONSTRAINT share_link_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.sign_in_count
    ADD CONSTRAINT sign_in_count_pkey PRIMARY KEY (key);


ALTER TABLE ONLY public.state_count
    ADD CONSTRAINT state_count_pkey PRIMARY KEY (process, state, currency);


ALTER TABLE ONLY public.stock_code
    ADD CONSTRAINT stock_code_pkey PRIMARY KEY (code, location, position_id);


ALTER TABLE ONLY public.stock_position
    ADD CONSTRAINT stock_position_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.supplier_reference
    ADD CONSTRAINT supplier_reference_pkey PRIMARY KEY (identifier);


ALTER TABLE ONLY public.threshold_reference
    ADD CONSTRAINT threshold_reference_pkey PRIMARY KEY (item, location, partner);


ALTER TABLE ONLY public.token
    ADD CONSTRAINT token_hash_key UNIQUE (hash);


ALTER TABLE ONLY public.token
    ADD CONSTRAINT token_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.work_item
    ADD CONSTRAINT work_item_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.worker
    ADD CONSTRAINT worker_pkey PRIMARY KEY (id);


CREATE INDEX archive_object_unsealed ON public.archive_object USING btree (archived_at) WHERE (seal IS NULL);


CREATE INDEX archive_queue_subject ON public.archive_queue USING btree (subject);


CREATE INDEX audit_action ON public.audit USING btree (action, id);


CREATE INDEX audit_actor ON public.audit USING btree (actor_id, id);


CREATE INDEX audit_at ON public.audit USING btree (at);


CREATE INDEX audit_kind ON public.audit USING btree (kind, id) WHERE (kind IS NOT NULL);


CREATE INDEX audit_subject ON public.audit USING hash (subject);


CREATE INDEX bulk_item_pending ON public.bulk_item USING btree (bulk_id, "position") WHERE (status = 'pending'::text);


CREATE INDEX bulk_unfinished ON public.bulk USING btree (id) WHERE (finished_at IS NULL);


CREATE INDEX cycle_age ON public.cycle USING btree (state, definition_id, since);


CREATE INDEX cycle_amount ON public.cycle USING btree (state, definition_id, currency, amount) WHERE ((amount IS NOT NULL) OR (currency IS NOT NULL));


CREATE INDEX cycle_buyer ON public.cycle USING btree (buyer_id, id) WHERE (buyer_id IS NOT NULL);


CREATE INDEX cycle_deadline ON public.cycle USING btree (deadline) WHERE (deadline IS NOT NULL);


CREATE INDEX cycle_due ON public.cycle USING btree (due_at) WHERE (due_at IS NOT NULL);


CREATE INDEX cycle_escalated ON public.cycle USING btree (id) WHERE escalated;


CREATE INDEX cycle_escalated_age ON public.cycle USING btree (state, definition_id, since) WHERE escalated;


CREATE UNIQUE INDEX cycle_identity ON public.cycle USING btree (key, process, buyer_id, supplier_id, test, qualifier, generation);


CREATE UNIQUE INDEX cycle_migration_under_way ON public.cycle_migration USING btree (process) WHERE (finished_at IS NULL);


CREATE INDEX cycle_state ON public.cycle USING btree (state, definition_id, id, (since AT TIME ZONE 'UTC'::text));


CREATE INDEX cycle_supplier ON public.cycle USING btree (supplier_id, id) WHERE (supplier_id IS NOT NULL);


CREATE INDEX cycle_test ON public.cycle USING btree (id) WHERE test;


CREATE INDEX delivery_cycle ON public.delivery USING btree (cycle_id);


CREATE INDEX delivery_due ON public.delivery USING btree (destination, due_at, seq) WHERE (due_at IS NOT NULL);


CREATE INDEX delivery_line ON public.delivery USING btree (destination, line, seq) WHERE (status = ANY (ARRAY['pending'::text, 'failed'::text]));


CREATE INDEX delivery_open_reminders ON public.delivery USING btree (partner, seq) WHERE ((reminder_seq IS NOT NULL) AND (status = ANY (ARRAY['pending'::text, 'failed'::text])));


CREATE INDEX delivery_reminders ON public.delivery USING btree (partner, settled_at) WHERE (reminder_seq IS NOT NULL);


CREATE INDEX delivery_undelivered ON public.delivery USING btree (status, id) WHERE (status <> 'delivered'::text);


CREATE INDEX document_asked ON public.document USING btree (asked_at) WHERE (asked_at IS NOT NULL);


CREATE INDEX document_asked_lately ON public.document USING btree (received_at) WHERE (asked_at IS NOT NULL);


CREATE INDEX document_attached ON public.document USING btree (number) WHERE (attachments IS NOT NULL);


CREATE INDEX document_group_control ON public.document USING btree (group_control, id) WHERE (group_control IS NOT NULL);


CREATE INDEX document_identity ON public.document USING btree (identity);


CREATE INDEX document_interchange_control ON public.document USING btree (interchange_control, id);


CREATE INDEX document_number ON public.document USING btree (number);


CREATE INDEX document_original ON public.document USING btree (original_id) WHERE (original_id IS NOT NULL);


CREATE INDEX document_refused ON public.document USING btree (id) WHERE (answer_verdict = ANY (ARRAY['rejected'::text, 'partly-rejected'::text]));


CREATE INDEX document_set_aside ON public.document USING btree (status, id) WHERE (status <> 'applied'::text);


CREATE INDEX file_term_trigrams ON public.file_term USING gin (term public.gin_trgm_ops);


CREATE INDEX history_document ON public.history USING btree (document_id) WHERE (document_id IS NOT NULL);


CREATE UNIQUE INDEX history_idempotency_key_key ON public.history USING btree (idempotency_key);


CREATE INDEX hold_awaits ON public.hold USING btree (awaits);


CREATE INDEX hold_candidates ON public.hold USING gin (candidates);


CREATE INDEX hold_document ON public.hold USING btree (document_id) WHERE (document_id IS NOT NULL);


CREATE INDEX interchange_unfinished ON public.interchange USING btree (id) WHERE (document_count IS NULL);


CREATE INDEX interchange_unreadable ON public.interchange USING btree (id) WHERE (document_count = 0);


CREATE INDEX outbox_notices ON public.outbox USING btree ("position") WHERE (notices <> '[]'::text);


CREATE INDEX outbox_unpositioned ON public.outbox USING btree (id) WHERE ("position" IS NULL);


CREATE UNIQUE INDEX party_alias_certain ON public.party_alias USING btree (identifier) WHERE certain;


CREATE INDEX party_alias_party_id_idx ON public.party_alias USING btree (party_id);


CREATE INDEX party_alias_trigrams ON public.party_alias USING gin (public.folded_name(identifier) public.gin_trgm_ops) WITH (fastupdate=off);


CREATE INDEX party_by_name ON public.party USING btree (lower("left"(COALESCE(name, identifier), 200)), id);


CREATE INDEX party_name_trigrams ON public.party USING gin (public.folded_name(name) public.gin_trgm_ops) WITH (fastupdate=off);


CREATE INDEX reference_ending ON public.reference USING btree (reverse(term)) WHERE (role <> 'cited'::text);


CREATE INDEX reference_term ON public.reference USING btree (term);


CREATE INDEX reference_trigrams ON public.reference USING gin (term public.gin_trgm_ops);


CREATE INDEX report_trail_keys ON public.report_trail USING gin (public.report_keys(facts, number)) WITH (gin_pending_list_limit='256');


CREATE INDEX share_link_cycle ON public.share_link USING btree (cycle_id, id);


CREATE INDEX sign_in_count_ends ON public.sign_in_count USING btree (ends_at);


CREATE INDEX stock_position_alarm ON public.stock_position USING btree (alarm) WHERE (alarm IS NOT NULL);


CREATE INDEX stock_position_location ON public.stock_position USING btree (location, rank, id) WHERE (NOT test);


CREATE INDEX stock_position_rank ON public.stock_position USING btree (rank, id) WHERE (NOT test);


CREATE INDEX stock_position_state ON public.stock_position USING btree (state, rank, id) WHERE (NOT test);


CREATE INDEX work_item_rejected ON public.work_item USING btree (id) WHERE (reasons[1] = 'rejected'::text);


CREATE INDEX work_item_related ON public.work_item USING btree (kind, related) WHERE (related IS NOT NULL);


CREATE CONSTRAINT TRIGGER queue_answered_document AFTER UPDATE OF answer_verdict ON public.document DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (((new.answer_verdict = ANY (ARRAY['rejected'::text, 'partly-rejected'::text])) OR (old.answer_verdict = ANY (ARRAY['rejected'::text, 'partly-rejected'::text])))) EXECUTE FUNCTION public.queue_changed_document();


CREATE TRIGGER queue_changed_delivery AFTER UPDATE OF status ON public.delivery FOR EACH ROW WHEN (((new.status = ANY (ARRAY['failed'::text, 'parked'::text])) OR (old.status = ANY (ARRAY['failed'::text, 'parked'::text])))) EXECUTE FUNCTION public.queue_delivery();


CREATE CONSTRAINT TRIGGER queue_changed_document AFTER UPDATE OF status ON public.document DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN ((new.status <> old.status)) EXECUTE FUNCTION public.queue_changed_document();


CREATE CONSTRAINT TRIGGER queue_ended_hold AFTER DELETE ON public.hold DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (((old.document_id IS NOT NULL) OR (old.idempotency_key IS NOT NULL))) EXECUTE FUNCTION public.queue_hold();


CREATE TRIGGER queue_file AFTER INSERT OR UPDATE OF document_count, dismissal ON public.interchange FOR EACH ROW WHEN ((new.document_count = 0)) EXECUTE FUNCTION public.queue_file();


CREATE TRIGGER queue_history AFTER INSERT OR UPDATE OF seq ON public.cycle FOR EACH ROW WHEN (((new.process = 'inbound-invoice'::text) AND (NOT new.test) AND (new.state = ANY (ARRAY['Processed'::text, 'Abandoned'::text, 'Archived'::text])))) EXECUTE FUNCTION public.queue_history();


CREATE TRIGGER queue_new_delivery AFTER INSERT ON public.delivery FOR EACH ROW WHEN ((new.status = ANY (ARRAY['failed'::text, 'parked'::text]))) EXECUTE FUNCTION public.queue_delivery();


CREATE CONSTRAINT TRIGGER queue_new_document AFTER INSERT ON public.document DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN ((new.status = ANY (ARRAY['held'::text, 'rejected'::text]))) EXECUTE FUNCTION public.queue_changed_document();


CREATE CONSTRAINT TRIGGER queue_new_hold AFTER INSERT OR UPDATE OF document_id ON public.hold DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (((new.document_id IS NOT NULL) OR (new.idempotency_key IS NOT NULL))) EXECUTE FUNCTION public.queue_hold();


CREATE TRIGGER queue_originals AFTER INSERT ON public.document REFERENCING NEW TABLE AS arrived FOR EACH STATEMENT EXECUTE FUNCTION public.queue_originals();


ALTER TABLE ONLY public.account
    ADD CONSTRAINT account_actor_id_fkey FOREIGN KEY (actor_id) REFERENCES public.actor(id);


ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_actor_id_fkey FOREIGN KEY (actor_id) REFERENCES public.actor(id);


ALTER TABLE ONLY public.party_alias
    ADD CONSTRAINT party_alias_party_id_fkey FOREIGN KEY (party_id) REFERENCES public.party(id);


ALTER TABLE ONLY public.saved_view
    ADD CONSTRAINT saved_view_actor_id_fkey FOREIGN KEY (actor_id) REFERENCES public.actor(id);


ALTER TABLE ONLY public.session
    ADD CONSTRAINT session_actor_id_fkey FOREIGN KEY (actor_id) REFERENCES public.actor(id);


ALTER TABLE ONLY public.token
    ADD CONSTRAINT token_actor_id_fkey FOREIGN KEY (actor_id) REFERENCES public.actor(id);


ALTER TABLE ONLY public.token
    ADD CONSTRAINT token_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.actor(id);



