-- A question that was asked where others read, and its answer. The id is that of its job.
CREATE TABLE answers (
    id TEXT PRIMARY KEY,
    seq BIGINT NOT NULL UNIQUE,
    community TEXT NOT NULL,
    channel TEXT NOT NULL,
    person TEXT,
    conversation TEXT,
    -- Null for a saved answer that was shown again.
    call_key TEXT,
    -- The same for every copy of one answer. It and `reply` are null while the question waits.
    origin TEXT,
    reply TEXT,
    -- How many blocks at the top of the reply are about its asker.
    own_blocks BIGINT NOT NULL,
    -- 'guarded', 'public' or 'listed'.
    exposure TEXT NOT NULL,
    -- 'standing', 'reported' or 'retracted'.
    verdict TEXT NOT NULL,
    at BIGINT NOT NULL,
    question BYTEA
);
CREATE INDEX answers_channel ON answers (channel, at);
CREATE INDEX answers_call ON answers (call_key, channel);
CREATE INDEX answers_origin ON answers (origin, community);
CREATE INDEX answers_reply ON answers (reply);
CREATE INDEX answers_person ON answers (person);
CREATE INDEX answers_age ON answers (at);
CREATE INDEX answers_reported ON answers (community, at) WHERE verdict = 'reported';

-- The messages that show an answer.
CREATE TABLE answer_pages (
    message TEXT PRIMARY KEY,
    answer TEXT NOT NULL REFERENCES answers (id) ON DELETE CASCADE,
    page BIGINT NOT NULL,
    platform TEXT NOT NULL,
    channel TEXT NOT NULL,
    thread TEXT
);
CREATE INDEX answer_pages_answer ON answer_pages (answer, page);

-- Null for a turn from before answers could be retracted.
ALTER TABLE turns ADD COLUMN answer TEXT;
CREATE INDEX turns_answer ON turns (answer);

CREATE TABLE saved_answers (
    id TEXT PRIMARY KEY,
    community TEXT NOT NULL,
    origin TEXT NOT NULL,
    -- A random number. A community's sum changes with its titles, which can so be kept in memory.
    stamp BIGINT NOT NULL,
    answered_at BIGINT NOT NULL,
    title BYTEA NOT NULL,
    body BYTEA NOT NULL
);
CREATE INDEX saved_answers_community ON saved_answers (community, stamp);
CREATE INDEX saved_answers_origin ON saved_answers (origin, community);
