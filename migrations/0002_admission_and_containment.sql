-- Null until the bot has decided: 'admitted' to the operator's quota, or 'guest'.
ALTER TABLE communities ADD COLUMN admission TEXT;

-- How many 429s in each pool, and how many rounds of failed calls, have come with no success between them.
ALTER TABLE accounts ADD COLUMN questions_refused BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN requests_refused BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN outage_rounds BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN outage_since BIGINT;
ALTER TABLE accounts ADD COLUMN outage_probe_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN outage_told BIGINT NOT NULL DEFAULT 0;

-- The job came to wait for a call that another job was already waiting for.
ALTER TABLE jobs ADD COLUMN follows BIGINT NOT NULL DEFAULT 0;
DROP INDEX jobs_state;
CREATE INDEX jobs_state ON jobs (state, account, class, community, person, follows, seq);
CREATE INDEX jobs_age ON jobs (state, created_at);
CREATE INDEX jobs_receipt ON jobs (receipt) WHERE receipt IS NOT NULL;

-- With it, a word can be sent to a conversation whose job has been lost.
ALTER TABLE conversations ADD COLUMN platform TEXT;

-- Deliveries to one destination share a rate limit, so they go one at a time.
ALTER TABLE deliveries ADD COLUMN destination TEXT NOT NULL DEFAULT '';
UPDATE deliveries SET destination = lane;

-- A long reply, stored once for all who asked the same. Their own rows hold only what differs.
CREATE TABLE shared_replies (
    id TEXT PRIMARY KEY,
    body BYTEA NOT NULL
);
ALTER TABLE replies ADD COLUMN shared TEXT;
CREATE INDEX replies_shared ON replies (shared) WHERE shared IS NOT NULL;

-- What could not be read or done. `source` is the table that it came from, and `id` its key there.
CREATE TABLE set_aside (
    source TEXT NOT NULL,
    id TEXT NOT NULL,
    person TEXT,
    conversation TEXT,
    -- Null until the operator has been told.
    told_at BIGINT,
    -- Whether its person has seen a word of it in `status`.
    shown BIGINT NOT NULL DEFAULT 0,
    body BYTEA,
    PRIMARY KEY (source, id)
);
