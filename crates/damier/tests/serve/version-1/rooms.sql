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

CREATE FUNCTION public.appended() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN
    DELETE FROM deadlines WHERE room = NEW.room;
    INSERT INTO deadlines SELECT NEW.room, NEW.deadline WHERE NEW.deadline IS NOT NULL;
    PERFORM pg_notify('damier', NEW.room || ' ' || NEW.seq);
    RETURN NULL;
END $$;

CREATE FUNCTION public.beat() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN
    NOTIFY damier;
    RETURN NULL;
END $$;

CREATE FUNCTION public.came_or_went() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN
    PERFORM pg_notify('damier', NEW.room);
    RETURN NULL;
END $$;

CREATE FUNCTION public.removed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN
    DELETE FROM deadlines WHERE room = OLD.room;
    RETURN NULL;
END $$;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);

CREATE TABLE public.deadlines (
    room text NOT NULL,
    at bigint NOT NULL
);

CREATE TABLE public.events (
    room text NOT NULL,
    seq bigint NOT NULL,
    at bigint NOT NULL,
    event text NOT NULL,
    deadline bigint
);

CREATE TABLE public.outages (
    began bigint NOT NULL,
    ended bigint NOT NULL
);

CREATE TABLE public.presence (
    room text NOT NULL,
    side text NOT NULL,
    server bigint NOT NULL,
    left_at bigint
);

CREATE TABLE public.servers (
    id bigint NOT NULL,
    beat_at bigint NOT NULL
);

COPY public._sqlx_migrations (version, description, installed_on, success, checksum, execution_time) FROM stdin;
1	rooms	2026-12-25 16:30:40.782294+00	t	\\x42ea95f5bd9bdc4ad45d4b0966d26804af36a5e7b9c2e8a96c0fe528ef8f0d08a625646bfeeb10116147146ee9bab0f5	57456686
\.

COPY public.deadlines (room, at) FROM stdin;
\.

COPY public.events (room, seq, at, event, deadline) FROM stdin;
42vvbvadj5fc	1	1798216240900	{"type":"created","rules":"fmjd","start":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","clock":null,"white":{"token":"7640db17a72d234f983f5b65ef63fcbbce9fd68baa6d99a33c9adc049f6a901c","name":"Ann"},"black":null,"score":{"white":0,"black":0,"draws":0}}	1798824640900
42vvbvadj5fc	2	1798216240919	{"type":"joined","by":"black","player":{"token":"6c12863ba5487c15c9485d380768c2e2606eced485415a17ec3113435a99c8ca","name":"Zoë"}}	\N
42vvbvadj5fc	3	1798216240931	{"type":"moved","route":"32-28","lag":0}	\N
42vvbvadj5fc	4	1798216240939	{"type":"moved","route":"19-23","lag":0}	\N
42vvbvadj5fc	5	1798216240947	{"type":"said","by":"black","text":"Bonne partie !","id":null}	\N
42vvbvadj5fc	6	1798216240954	{"type":"offered","by":"black","offer":"draw"}	\N
xjfawy48hdtx	1	1798216240962	{"type":"created","rules":"house","start":"B:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","clock":{"initial":300,"increment":2},"white":null,"black":{"token":"5ae2d462daedd4fb2aa02ab18686325d2eb30368affa83e691f75d4090f8fb78","name":"Ann"},"score":{"white":0,"black":0,"draws":0}}	1798824640962
xjfawy48hdtx	2	1798216240971	{"type":"joined","by":"white","player":{"token":"fe05b36a6826e7dfa8ce451359db4ff40b9def69c4b98e2905f025b6ebbc5a93","name":"Zoë"}}	\N
xjfawy48hdtx	3	1798216240978	{"type":"moved","route":"19-23","lag":0}	\N
xjfawy48hdtx	4	1798216240987	{"type":"moved","route":"32-28","lag":0}	1798216541987
xjfawy48hdtx	5	1798216241003	{"type":"moved","route":"23x32","lag":0}	1798216542003
xjfawy48hdtx	6	1798216241010	{"type":"moved","route":"37x28","lag":0}	1798216543994
xjfawy48hdtx	7	1798216241018	{"type":"resigned","by":"black"}	\N
\.

COPY public.outages (began, ended) FROM stdin;
\.

COPY public.presence (room, side, server, left_at) FROM stdin;
\.

COPY public.servers (id, beat_at) FROM stdin;
2380859284132160060	1798216241040
\.

ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);

ALTER TABLE ONLY public.deadlines
    ADD CONSTRAINT deadlines_pkey PRIMARY KEY (room);

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (room, seq);

ALTER TABLE ONLY public.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (began);

ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (room, side, server);

ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (id);

CREATE INDEX deadlines_by_time ON public.deadlines USING btree (at);

CREATE INDEX outages_by_end ON public.outages USING btree (ended);

CREATE INDEX presence_by_leaving ON public.presence USING btree (left_at, server);

CREATE TRIGGER appended AFTER INSERT ON public.events FOR EACH ROW EXECUTE FUNCTION public.appended();

CREATE TRIGGER beat AFTER UPDATE ON public.servers FOR EACH STATEMENT EXECUTE FUNCTION public.beat();

CREATE TRIGGER came_or_went AFTER INSERT OR UPDATE ON public.presence FOR EACH ROW EXECUTE FUNCTION public.came_or_went();

CREATE TRIGGER removed AFTER DELETE ON public.events FOR EACH ROW EXECUTE FUNCTION public.removed();
