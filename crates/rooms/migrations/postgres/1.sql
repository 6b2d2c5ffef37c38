-- Times are milliseconds since 1970.

-- Each room's log. The key settles every race: one writer gets each number.
CREATE TABLE events (
    room TEXT NOT NULL,
    seq BIGINT NOT NULL,
    at BIGINT NOT NULL,
    event TEXT NOT NULL,
    -- When the room next needs attention, as of this event.
    deadline BIGINT,
    PRIMARY KEY (room, seq)
);

-- The deadline of each room's last event, kept by triggers so that an append is one statement.
CREATE TABLE deadlines (room TEXT PRIMARY KEY, at BIGINT NOT NULL);
CREATE INDEX deadlines_by_time ON deadlines (at);

CREATE FUNCTION appended() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    DELETE FROM deadlines WHERE room = NEW.room;
    INSERT INTO deadlines SELECT NEW.room, NEW.deadline WHERE NEW.deadline IS NOT NULL;
    PERFORM pg_notify('damier', NEW.room || ' ' || NEW.seq);
    RETURN NULL;
END $$;
CREATE TRIGGER appended AFTER INSERT ON events FOR EACH ROW EXECUTE FUNCTION appended();

CREATE FUNCTION removed() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    DELETE FROM deadlines WHERE room = OLD.room;
    RETURN NULL;
END $$;
CREATE TRIGGER removed AFTER DELETE ON events FOR EACH ROW EXECUTE FUNCTION removed();

CREATE TABLE servers (id BIGINT PRIMARY KEY, beat_at BIGINT NOT NULL);

-- Spans without any server's heartbeat.
CREATE TABLE outages (began BIGINT PRIMARY KEY, ended BIGINT NOT NULL);
CREATE INDEX outages_by_end ON outages (ended);

-- A seat is connected while left_at is null. The server's heartbeat is the lease on its rows.
CREATE TABLE presence (
    room TEXT NOT NULL,
    side TEXT NOT NULL,
    server BIGINT NOT NULL,
    left_at BIGINT,
    PRIMARY KEY (room, side, server)
);
CREATE INDEX presence_by_leaving ON presence (left_at, server);

CREATE FUNCTION came_or_went() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    PERFORM pg_notify('damier', NEW.room);
    RETURN NULL;
END $$;
CREATE TRIGGER came_or_went AFTER INSERT OR UPDATE ON presence
    FOR EACH ROW EXECUTE FUNCTION came_or_went();

-- Heartbeats show a listener that its connection still works.
CREATE FUNCTION beat() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    NOTIFY damier;
    RETURN NULL;
END $$;
CREATE TRIGGER beat AFTER UPDATE ON servers EXECUTE FUNCTION beat();
