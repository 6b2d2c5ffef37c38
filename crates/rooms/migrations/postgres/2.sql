-- A server of format 1 never looks at the format once it runs. With these two names gone, one that
-- was paused or cut off during the upgrade can append no event and write no heartbeat or outage.
ALTER TABLE events RENAME COLUMN deadline TO due_at;
ALTER TABLE servers RENAME COLUMN beat_at TO heartbeat_at;

-- A row for each room whose game has ended, committed with the event that ended it.
-- It holds no name and no token, so a player's erasing leaves it as it is.
CREATE TABLE games (
    room TEXT PRIMARY KEY,
    -- The number of that event.
    seq BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    rules TEXT NOT NULL,
    -- Null after a draw, and where the reason is 'aborted'.
    winner TEXT,
    reason TEXT NOT NULL,
    -- Without those that were taken back.
    plies BIGINT NOT NULL
);

CREATE OR REPLACE FUNCTION appended() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    DELETE FROM deadlines WHERE room = NEW.room;
    INSERT INTO deadlines SELECT NEW.room, NEW.due_at WHERE NEW.due_at IS NOT NULL;
    PERFORM pg_notify('damier', NEW.room || ' ' || NEW.seq);
    RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION removed() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    DELETE FROM deadlines WHERE room = OLD.room;
    DELETE FROM games WHERE room = OLD.room;
    RETURN NULL;
END $$;

-- While this has its row, the rooms after that id have yet to be replayed, and no server serves.
CREATE TABLE backfill (after_room TEXT PRIMARY KEY);
INSERT INTO backfill VALUES ('');

-- Clubs. Each change to one first raises its revision, which also makes other changes wait.
CREATE TABLE clubs (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    rules TEXT NOT NULL,
    -- 1 once an organiser has turned it on.
    chat BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);

-- The only place that names a person. All else refers to the id, so erasing one is deleting this.
CREATE TABLE members (
    id TEXT PRIMARY KEY,
    club TEXT NOT NULL,
    name TEXT NOT NULL,
    -- 'member' or 'organiser'.
    role TEXT NOT NULL,
    group_name TEXT,
    -- The one that an organiser gave. The club rating is worked out from the games.
    rating BIGINT,
    token_hash TEXT NOT NULL UNIQUE,
    -- How many links the member has had. While it is 0, nobody has the token.
    links BIGINT NOT NULL DEFAULT 1,
    -- 1 once the latest link has been opened.
    link_opened BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL
);
CREATE INDEX members_by_club ON members (club);

-- Tokens that can only watch a club's tournaments.
CREATE TABLE wall_links (token_hash TEXT PRIMARY KEY, club TEXT NOT NULL, created_at BIGINT NOT NULL);

-- Each game between two members: in the lobby, or on a tournament's board.
CREATE TABLE club_games (
    -- The room's id, or for a wooden board one made of its tournament, round and number.
    id TEXT PRIMARY KEY,
    club TEXT NOT NULL,
    white TEXT NOT NULL,
    black TEXT NOT NULL,
    -- Null on a wooden board.
    room TEXT UNIQUE,
    -- These four are null in the lobby, where the room's row in games has the result.
    tournament TEXT,
    round BIGINT,
    board BIGINT,
    -- As the tournament has it now, such as '2-0' or '0-2F'.
    result TEXT,
    began_at BIGINT NOT NULL
);
CREATE INDEX club_games_by_club ON club_games (club, began_at);

-- The lobby.
CREATE INDEX club_games_by_white ON club_games (white);
CREATE INDEX club_games_by_black ON club_games (black);
CREATE INDEX club_games_undecided ON club_games (club)
    WHERE tournament IS NOT NULL AND result IS NULL;

CREATE TABLE challenges (
    -- Also the id of the room, once it is accepted.
    id TEXT PRIMARY KEY,
    club TEXT NOT NULL,
    challenger TEXT NOT NULL UNIQUE,
    opponent TEXT NOT NULL,
    -- The challenger's, or null for a draw by lot.
    colour TEXT,
    -- In seconds. Null without a clock.
    initial BIGINT,
    increment BIGINT,
    -- 'open', 'declined' or 'expired'.
    state TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX challenges_by_club ON challenges (club);

-- The lobby's games, until the club's revision has risen for their end.
CREATE TABLE lobby_games (
    room TEXT PRIMARY KEY,
    club TEXT NOT NULL,
    initial BIGINT,
    increment BIGINT,
    -- 1 once the room exists.
    opened BIGINT NOT NULL
);
CREATE INDEX lobby_games_by_club ON lobby_games (club);

-- The ids of the members who have a club open on a server, between spaces. The server's heartbeat
-- is the lease on its rows.
CREATE TABLE club_presence (
    club TEXT NOT NULL,
    server BIGINT NOT NULL,
    members TEXT NOT NULL,
    PRIMARY KEY (club, server)
);

-- The rooms of deleted clubs and tournaments, which go a few at a time.
CREATE TABLE rooms_to_remove (room TEXT PRIMARY KEY);

-- Homework.
CREATE TABLE homework (
    id TEXT PRIMARY KEY,
    club TEXT NOT NULL,
    -- Null for every member.
    group_name TEXT,
    -- Such as '2027-01-31', and the end of that day in UTC.
    due TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    -- 1 if a pupil also gets what they have had before.
    repeats BIGINT NOT NULL,
    -- The set, as the code of its link. Its title and its items' keys, as JSON, follow from that.
    code TEXT NOT NULL,
    title TEXT NOT NULL,
    item_keys TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX homework_by_club ON homework (club);

CREATE TABLE homework_pupils (
    homework TEXT NOT NULL,
    member TEXT NOT NULL,
    -- In these two, the lowest bit stands for the set's first item.
    given BIGINT NOT NULL,
    answered BIGINT NOT NULL,
    -- As JSON, by the item's key.
    answers TEXT NOT NULL,
    handed_in_at BIGINT,
    PRIMARY KEY (homework, member)
);
CREATE INDEX homework_pupils_by_member ON homework_pupils (member);

-- The static site on which a club's pupils work at home.
CREATE TABLE homework_sites (club TEXT PRIMARY KEY, address TEXT NOT NULL);

-- Tournaments.
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    club TEXT NOT NULL,
    name TEXT NOT NULL,
    -- As JSON: the boards, the rules and the clock.
    conditions TEXT NOT NULL,
    -- As JSON, what a list of tournaments shows. It is written with each event.
    progress TEXT NOT NULL,
    -- The round that has started, until its rooms are open and its players have been told.
    opening_round BIGINT,
    created_at BIGINT NOT NULL
);
CREATE INDEX tournaments_by_club ON tournaments (club);
CREATE INDEX tournaments_opening ON tournaments (id) WHERE opening_round IS NOT NULL;

-- Each tournament's log. As in a room's, one writer gets each number.
CREATE TABLE tournament_events (
    tournament TEXT NOT NULL,
    seq BIGINT NOT NULL,
    at BIGINT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (tournament, seq)
);
CREATE INDEX club_games_awaited ON club_games (tournament)
    WHERE tournament IS NOT NULL AND result IS NULL;
