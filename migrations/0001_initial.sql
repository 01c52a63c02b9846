-- The same text runs on SQLite and PostgreSQL.
--
-- Times are Unix milliseconds and flags are 0 or 1. Every BYTEA is JSON encrypted with the store's
-- key, and every `person` or `owner` is a keyed hash of the platform's id.

CREATE TABLE records (
    name TEXT PRIMARY KEY,
    person TEXT,
    expires_at BIGINT,
    body BYTEA NOT NULL
);
CREATE INDEX records_expiry ON records (expires_at);

CREATE TABLE communities (
    id TEXT PRIMARY KEY,
    removed_at BIGINT,
    settings BYTEA
);
CREATE INDEX communities_removed ON communities (removed_at) WHERE removed_at IS NOT NULL;

-- The id is 'operator', or the community that linked the account.
CREATE TABLE accounts (
    id TEXT PRIMARY KEY,
    login BYTEA,
    fault TEXT,
    fault_until BIGINT NOT NULL DEFAULT 0,
    questions_paused_until BIGINT NOT NULL DEFAULT 0,
    requests_paused_until BIGINT NOT NULL DEFAULT 0
);

-- The last hour's calls: the quota's sliding window, and who had the latest turns.
CREATE TABLE calls (
    seq BIGINT PRIMARY KEY,
    account TEXT NOT NULL,
    question BIGINT NOT NULL,
    community TEXT NOT NULL,
    person TEXT NOT NULL,
    at BIGINT NOT NULL
);
CREATE INDEX calls_window ON calls (account, at);

-- The last hour's questions, for the cap on each person.
CREATE TABLE asks (
    job TEXT PRIMARY KEY,
    community TEXT NOT NULL,
    person TEXT NOT NULL,
    at BIGINT NOT NULL
);
CREATE INDEX asks_person ON asks (person);

CREATE TABLE tallies (
    community TEXT NOT NULL,
    kind TEXT NOT NULL,
    day BIGINT NOT NULL,
    amount BIGINT NOT NULL,
    PRIMARY KEY (community, kind, day)
);
CREATE INDEX tallies_day ON tallies (day);

-- Requests that have been acted on, since a platform may deliver one again.
CREATE TABLE seen (
    id TEXT PRIMARY KEY,
    at BIGINT NOT NULL
);
CREATE INDEX seen_at ON seen (at);

CREATE TABLE conversations (
    id TEXT PRIMARY KEY,
    community TEXT NOT NULL,
    channel TEXT NOT NULL,
    thread TEXT,
    -- Set for a private conversation or a direct message.
    owner TEXT,
    context_id TEXT,
    -- A context belongs to the account that it was opened on.
    context_account TEXT,
    used_at BIGINT NOT NULL
);
CREATE INDEX conversations_used ON conversations (used_at);
CREATE INDEX conversations_owner ON conversations (owner);

-- A thread, a direct channel or one of the bot's messages, which leads to a conversation.
CREATE TABLE anchors (
    id TEXT PRIMARY KEY,
    conversation TEXT NOT NULL REFERENCES conversations (id) ON DELETE CASCADE
);
CREATE INDEX anchors_conversation ON anchors (conversation);

CREATE TABLE turns (
    conversation TEXT NOT NULL REFERENCES conversations (id) ON DELETE CASCADE,
    seq BIGINT NOT NULL,
    person TEXT NOT NULL,
    body BYTEA NOT NULL,
    PRIMARY KEY (conversation, seq)
);
CREATE INDEX turns_person ON turns (person);

CREATE TABLE jobs (
    id TEXT PRIMARY KEY,
    seq BIGINT NOT NULL UNIQUE,
    class TEXT NOT NULL,
    state TEXT NOT NULL,
    account TEXT NOT NULL,
    platform TEXT,
    community TEXT NOT NULL,
    person TEXT NOT NULL,
    conversation TEXT,
    -- Jobs that wait for the same call share it.
    call_key TEXT NOT NULL,
    -- The message that told the asker of the wait.
    receipt TEXT,
    worker BIGINT,
    failures BIGINT NOT NULL,
    may_overflow BIGINT NOT NULL,
    not_before BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    body BYTEA NOT NULL
);
CREATE INDEX jobs_state ON jobs (state, account);
CREATE INDEX jobs_call ON jobs (call_key);
CREATE INDEX jobs_person ON jobs (person);
CREATE INDEX jobs_conversation ON jobs (conversation, seq);

CREATE TABLE cache (
    call_key TEXT PRIMARY KEY,
    person TEXT,
    stored_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    body BYTEA NOT NULL
);
CREATE INDEX cache_expiry ON cache (expires_at);

CREATE TABLE replies (
    id TEXT PRIMARY KEY,
    -- Both are null for a daily post, which many channels share.
    community TEXT,
    person TEXT,
    private BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    body BYTEA NOT NULL
);
CREATE INDEX replies_expiry ON replies (expires_at);
CREATE INDEX replies_person ON replies (person);

CREATE TABLE deliveries (
    id TEXT PRIMARY KEY,
    seq BIGINT NOT NULL UNIQUE,
    platform TEXT NOT NULL,
    -- 'answer', 'post', or 'held' for one that waits to be collected.
    class TEXT NOT NULL,
    -- The deliveries of one lane go out in order.
    lane TEXT NOT NULL,
    reply TEXT NOT NULL REFERENCES replies (id) ON DELETE CASCADE,
    community TEXT NOT NULL,
    person TEXT,
    failures BIGINT NOT NULL,
    not_before BIGINT NOT NULL,
    -- The current page may have reached the platform at any time since.
    begun_at BIGINT,
    expires_at BIGINT NOT NULL,
    body BYTEA NOT NULL
);
CREATE INDEX deliveries_next ON deliveries (platform, class, seq);
CREATE INDEX deliveries_lane ON deliveries (lane, seq);
CREATE INDEX deliveries_reply ON deliveries (reply);
CREATE INDEX deliveries_person ON deliveries (person) WHERE person IS NOT NULL;

-- What `!more` and `!pick` refer to, where a platform has no buttons.
CREATE TABLE bookmarks (
    reply TEXT NOT NULL REFERENCES replies (id) ON DELETE CASCADE,
    channel TEXT NOT NULL,
    thread TEXT NOT NULL,
    person TEXT,
    next_page BIGINT,
    has_menu BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    PRIMARY KEY (reply, channel)
);
CREATE INDEX bookmarks_channel ON bookmarks (channel, seq);

CREATE TABLE schedules (
    id TEXT PRIMARY KEY,
    from_file BIGINT NOT NULL,
    platform TEXT NOT NULL,
    channel TEXT NOT NULL,
    channel_kind TEXT NOT NULL,
    -- Null until the platform has said where a target from the file is.
    community TEXT,
    cron TEXT NOT NULL,
    timezone TEXT NOT NULL,
    content TEXT NOT NULL,
    role TEXT,
    state TEXT NOT NULL,
    next_run BIGINT NOT NULL,
    -- When the scheduler must next look at it: to fetch ahead, to post, or to try again.
    wake_at BIGINT NOT NULL,
    -- The half of the run at next_run that has been posted without the other.
    posted TEXT,
    last_result TEXT,
    last_at BIGINT
);
CREATE INDEX schedules_wake ON schedules (state, wake_at);
CREATE INDEX schedules_community ON schedules (community);
