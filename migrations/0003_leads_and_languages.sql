-- Null for a schedule that follows its community's language.
ALTER TABLE schedules ADD COLUMN language TEXT;

-- The lead of the run at next_run is in the outbox or out, and Magisterium's texts are still owed.
-- Those follow as deliveries of the class 'sequel'.
ALTER TABLE schedules ADD COLUMN lead_posted BIGINT NOT NULL DEFAULT 0;
