ALTER TABLE moves DROP CONSTRAINT "moves_gameSeq_fkey";
