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
    INSERT INTO deadlines SELECT NEW.room, NEW.due_at WHERE NEW.due_at IS NOT NULL;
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
    DELETE FROM games WHERE room = OLD.room;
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
CREATE TABLE public.backfill (
    after_room text NOT NULL
);
CREATE TABLE public.challenges (
    id text NOT NULL,
    club text NOT NULL,
    challenger text NOT NULL,
    opponent text NOT NULL,
    colour text,
    initial bigint,
    increment bigint,
    state text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.club_games (
    id text NOT NULL,
    club text NOT NULL,
    white text NOT NULL,
    black text NOT NULL,
    room text,
    tournament text,
    round bigint,
    board bigint,
    result text,
    began_at bigint NOT NULL
);
CREATE TABLE public.club_presence (
    club text NOT NULL,
    server bigint NOT NULL,
    members text NOT NULL
);
CREATE TABLE public.clubs (
    id text NOT NULL,
    name text NOT NULL,
    rules text NOT NULL,
    chat bigint NOT NULL,
    revision bigint NOT NULL,
    created_at bigint NOT NULL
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
    due_at bigint
);
CREATE TABLE public.games (
    room text NOT NULL,
    seq bigint NOT NULL,
    ended_at bigint NOT NULL,
    rules text NOT NULL,
    winner text,
    reason text NOT NULL,
    plies bigint NOT NULL
);
CREATE TABLE public.homework (
    id text NOT NULL,
    club text NOT NULL,
    group_name text,
    due text NOT NULL,
    due_at bigint NOT NULL,
    repeats bigint NOT NULL,
    code text NOT NULL,
    title text NOT NULL,
    item_keys text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.homework_pupils (
    homework text NOT NULL,
    member text NOT NULL,
    given bigint NOT NULL,
    answered bigint NOT NULL,
    answers text NOT NULL,
    handed_in_at bigint
);
CREATE TABLE public.homework_sites (
    club text NOT NULL,
    address text NOT NULL
);
CREATE TABLE public.lobby_games (
    room text NOT NULL,
    club text NOT NULL,
    initial bigint,
    increment bigint,
    opened bigint NOT NULL
);
CREATE TABLE public.members (
    id text NOT NULL,
    club text NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    group_name text,
    rating bigint,
    token_hash text NOT NULL,
    links bigint DEFAULT 1 NOT NULL,
    link_opened bigint DEFAULT 0 NOT NULL,
    created_at bigint NOT NULL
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
CREATE TABLE public.rooms_to_remove (
    room text NOT NULL
);
CREATE TABLE public.servers (
    id bigint NOT NULL,
    heartbeat_at bigint NOT NULL
);
CREATE TABLE public.tournament_events (
    tournament text NOT NULL,
    seq bigint NOT NULL,
    at bigint NOT NULL,
    event text NOT NULL
);
CREATE TABLE public.tournaments (
    id text NOT NULL,
    club text NOT NULL,
    name text NOT NULL,
    conditions text NOT NULL,
    progress text NOT NULL,
    opening_round bigint,
    created_at bigint NOT NULL
);
CREATE TABLE public.wall_links (
    token_hash text NOT NULL,
    club text NOT NULL,
    created_at bigint NOT NULL
);
COPY public._sqlx_migrations (version, description, installed_on, success, checksum, execution_time) FROM stdin;
1	rooms	2027-01-02 10:48:57.983883+00	t	\\x42ea95f5bd9bdc4ad45d4b0966d26804af36a5e7b9c2e8a96c0fe528ef8f0d08a625646bfeeb10116147146ee9bab0f5	35657762
2	rooms	2027-01-02 10:48:58.026966+00	t	\\x48afbdd4e0861811ce7428068ec12fca7e3974fb96741f47be173d30f9395b11f0b7ca5234aa4a05398920168de91838	145766172
\.
COPY public.backfill (after_room) FROM stdin;
\.
COPY public.challenges (id, club, challenger, opponent, colour, initial, increment, state, expires_at) FROM stdin;
\.
COPY public.club_games (id, club, white, black, room, tournament, round, board, result, began_at) FROM stdin;
g0xqzfbekpwp-1-1	6n8jp8d98knq	h90wax4fgh13	x5h3h6vn9hgt	\N	g0xqzfbekpwp	1	1	1-1	1798886936915
0mxdc9rxmkt3	6n8jp8d98knq	h90wax4fgh13	x5h3h6vn9hgt	0mxdc9rxmkt3	x1e3mfyzyx85	1	1	2-0	1798886936927
qzf79s8wrb22	6n8jp8d98knq	h90wax4fgh13	451q2n3tt0dt	qzf79s8wrb22	\N	\N	\N	\N	1798886936949
\.
COPY public.club_presence (club, server, members) FROM stdin;
\.
COPY public.clubs (id, name, rules, chat, revision, created_at) FROM stdin;
6n8jp8d98knq	Club	fmjd	1	17	1798886936891
\.
COPY public.deadlines (room, at) FROM stdin;
\.
COPY public.events (room, seq, at, event, due_at) FROM stdin;
0mxdc9rxmkt3	1	1798886936930	{"type":"created","rules":"fmjd","start":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","clock":null,"white":null,"black":null,"score":{"white":0,"black":0,"draws":0},"club":{"club":"6n8jp8d98knq","white":"h90wax4fgh13","black":"x5h3h6vn9hgt","tournament":{"first_move_seconds":600,"moves_before_draw":0}}}	1798887537930
0mxdc9rxmkt3	2	1798886936935	{"type":"moved","route":"32-28","lag":0}	1798887537935
0mxdc9rxmkt3	3	1798886936937	{"type":"moved","route":"19-23","lag":0}	\N
0mxdc9rxmkt3	4	1798886936942	{"type":"resigned","by":"black","ending":{"winner":"white","reason":"resignation"}}	\N
qzf79s8wrb22	1	1798886936948	{"type":"created","rules":"fmjd","start":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","clock":null,"white":null,"black":null,"score":{"white":0,"black":0,"draws":0},"club":{"club":"6n8jp8d98knq","white":"h90wax4fgh13","black":"451q2n3tt0dt","tournament":null}}	\N
qzf79s8wrb22	2	1798886936954	{"type":"moved","route":"32-28","lag":0}	\N
qzf79s8wrb22	3	1798886936955	{"type":"said","by":"white","text":"Good luck","id":null}	\N
\.
COPY public.games (room, seq, ended_at, rules, winner, reason, plies) FROM stdin;
0mxdc9rxmkt3	4	1798886936942	fmjd	white	resignation	2
\.
COPY public.homework (id, club, group_name, due, due_at, repeats, code, title, item_keys, created_at) FROM stdin;
t80egkmz4kxy	6n8jp8d98knq	Juniors	2999-01-31	32474822400000	0	100eg8lr5cllgg000g5tqhs	Week	["puzzle 1"]	1798886936977
\.
COPY public.homework_pupils (homework, member, given, answered, answers, handed_in_at) FROM stdin;
t80egkmz4kxy	h90wax4fgh13	1	0	{}	\N
t80egkmz4kxy	451q2n3tt0dt	1	0	{}	\N
t80egkmz4kxy	x5h3h6vn9hgt	1	0	{}	\N
\.
COPY public.homework_sites (club, address) FROM stdin;
\.
COPY public.lobby_games (room, club, initial, increment, opened) FROM stdin;
qzf79s8wrb22	6n8jp8d98knq	\N	\N	1
\.
COPY public.members (id, club, name, role, group_name, rating, token_hash, links, link_opened, created_at) FROM stdin;
nwrjns04m8r8	6n8jp8d98knq	Organiser	organiser	\N	\N	dd72021b6b2aa6e978decdc369a8db184b72ddd0f9d16b0241858ce66483c19e	1	1	1798886936892
h90wax4fgh13	6n8jp8d98knq	Player A	member	Juniors	1200	e16ebb0ca44951c3bd4caee7ae5c64e627ed13b80f8afc266a0b6357fdcf8115	1	0	1798886936895
451q2n3tt0dt	6n8jp8d98knq	Player B	member	Juniors	\N	195d6247490c96af9a20d49ca6cf30e5371f3828f166fff4c9d84a58f02f1fec	1	0	1798886936896
x5h3h6vn9hgt	6n8jp8d98knq	Player Ç	member	Juniors	900	bb5370fd44c14eef0933fc4dd0acb3756f603efbb46216048151cb914da3870d	1	0	1798886936900
\.
COPY public.outages (began, ended) FROM stdin;
\.
COPY public.presence (room, side, server, left_at) FROM stdin;
\.
COPY public.rooms_to_remove (room) FROM stdin;
\.
COPY public.servers (id, heartbeat_at) FROM stdin;
4576409698282303523	1798886937022
\.
COPY public.tournament_events (tournament, seq, at, event) FROM stdin;
g0xqzfbekpwp	1	1798886936910	{"type":"created","format":1,"setup":{"system":{"type":"keizer","rounds":3,"top_value":30,"adds_own_value":false,"bye":{"numerator":2,"denominator":3},"excused":{"numerator":1,"denominator":3},"rounds_apart":1},"tie_breaks":[],"players":[{"member":"h90wax4fgh13","rating":1200},{"member":"451q2n3tt0dt","rating":null},{"member":"x5h3h6vn9hgt","rating":900}]}}
g0xqzfbekpwp	2	1798886936912	{"type":"paired","round":1,"boards":[{"white":"h90wax4fgh13","black":"x5h3h6vn9hgt"},{"white":"451q2n3tt0dt","black":null}],"by_hand":false}
g0xqzfbekpwp	3	1798886936915	{"type":"result_set","round":1,"board":1,"result":"1-1"}
g0xqzfbekpwp	4	1798886936922	{"type":"absence_set","member":"h90wax4fgh13","round":2,"absence":"excused"}
x1e3mfyzyx85	1	1798886936925	{"type":"created","format":1,"setup":{"system":{"type":"swiss","rounds":3},"tie_breaks":["solkoff","sonneborn_berger","wins","mutual_result"],"players":[{"member":"h90wax4fgh13","rating":1165},{"member":"451q2n3tt0dt","rating":null},{"member":"x5h3h6vn9hgt","rating":935}]}}
x1e3mfyzyx85	2	1798886936927	{"type":"paired","round":1,"boards":[{"white":"h90wax4fgh13","black":"x5h3h6vn9hgt"},{"white":"451q2n3tt0dt","black":null}],"by_hand":false}
x1e3mfyzyx85	3	1798886936927	{"type":"started","round":1,"rooms":["0mxdc9rxmkt3"]}
x1e3mfyzyx85	4	1798886936947	{"type":"result_set","round":1,"board":1,"result":"2-0"}
\.
COPY public.tournaments (id, club, name, conditions, progress, opening_round, created_at) FROM stdin;
g0xqzfbekpwp	6n8jp8d98knq	keizer	{"boards":"wooden","rules":"fmjd","clock":null,"first_move_minutes":10,"moves_before_draw":0}	{"system":"keizer","player_count":3,"round":1,"planned_rounds":3,"started":true,"open_boards":0,"finished":false}	\N	1798886936909
x1e3mfyzyx85	6n8jp8d98knq	swiss	{"boards":"online","rules":"fmjd","clock":null,"first_move_minutes":10,"moves_before_draw":0}	{"system":"swiss","player_count":3,"round":1,"planned_rounds":3,"started":true,"open_boards":0,"finished":false}	\N	1798886936925
\.
COPY public.wall_links (token_hash, club, created_at) FROM stdin;
f1e25e9bf72b8da87dc307a25314d105ddf46b79c7cbe1faf3c88f946f201dab	6n8jp8d98knq	1798886936979
\.
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.backfill
    ADD CONSTRAINT backfill_pkey PRIMARY KEY (after_room);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_challenger_key UNIQUE (challenger);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.club_games
    ADD CONSTRAINT club_games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.club_games
    ADD CONSTRAINT club_games_room_key UNIQUE (room);
ALTER TABLE ONLY public.club_presence
    ADD CONSTRAINT club_presence_pkey PRIMARY KEY (club, server);
ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT clubs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.deadlines
    ADD CONSTRAINT deadlines_pkey PRIMARY KEY (room);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (room, seq);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (room);
ALTER TABLE ONLY public.homework
    ADD CONSTRAINT homework_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.homework_pupils
    ADD CONSTRAINT homework_pupils_pkey PRIMARY KEY (homework, member);
ALTER TABLE ONLY public.homework_sites
    ADD CONSTRAINT homework_sites_pkey PRIMARY KEY (club);
ALTER TABLE ONLY public.lobby_games
    ADD CONSTRAINT lobby_games_pkey PRIMARY KEY (room);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (began);
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (room, side, server);
ALTER TABLE ONLY public.rooms_to_remove
    ADD CONSTRAINT rooms_to_remove_pkey PRIMARY KEY (room);
ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tournament_events
    ADD CONSTRAINT tournament_events_pkey PRIMARY KEY (tournament, seq);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.wall_links
    ADD CONSTRAINT wall_links_pkey PRIMARY KEY (token_hash);
CREATE INDEX challenges_by_club ON public.challenges USING btree (club);
CREATE INDEX club_games_awaited ON public.club_games USING btree (tournament) WHERE ((tournament IS NOT NULL) AND (result IS NULL));
CREATE INDEX club_games_by_black ON public.club_games USING btree (black);
CREATE INDEX club_games_by_club ON public.club_games USING btree (club, began_at);
CREATE INDEX club_games_by_white ON public.club_games USING btree (white);
CREATE INDEX club_games_undecided ON public.club_games USING btree (club) WHERE ((tournament IS NOT NULL) AND (result IS NULL));
CREATE INDEX deadlines_by_time ON public.deadlines USING btree (at);
CREATE INDEX homework_by_club ON public.homework USING btree (club);
CREATE INDEX homework_pupils_by_member ON public.homework_pupils USING btree (member);
CREATE INDEX lobby_games_by_club ON public.lobby_games USING btree (club);
CREATE INDEX members_by_club ON public.members USING btree (club);
CREATE INDEX outages_by_end ON public.outages USING btree (ended);
CREATE INDEX presence_by_leaving ON public.presence USING btree (left_at, server);
CREATE INDEX tournaments_by_club ON public.tournaments USING btree (club);
CREATE INDEX tournaments_opening ON public.tournaments USING btree (id) WHERE (opening_round IS NOT NULL);
CREATE TRIGGER appended AFTER INSERT ON public.events FOR EACH ROW EXECUTE FUNCTION public.appended();
CREATE TRIGGER beat AFTER UPDATE ON public.servers FOR EACH STATEMENT EXECUTE FUNCTION public.beat();
CREATE TRIGGER came_or_went AFTER INSERT OR UPDATE ON public.presence FOR EACH ROW EXECUTE FUNCTION public.came_or_went();
CREATE TRIGGER removed AFTER DELETE ON public.events FOR EACH ROW EXECUTE FUNCTION public.removed();
