-- The schedule was given no zone, and moves when its community's does. Earlier ones keep theirs.
ALTER TABLE schedules ADD COLUMN follows_zone BIGINT NOT NULL DEFAULT 0;
