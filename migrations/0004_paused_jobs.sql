-- Its community is paused, so it makes no call and gets no reply for now.
ALTER TABLE jobs ADD COLUMN paused BIGINT NOT NULL DEFAULT 0;
