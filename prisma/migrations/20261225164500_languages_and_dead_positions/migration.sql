ALTER TABLE players ADD COLUMN language TEXT NOT NULL DEFAULT 'en';

ALTER TABLE games
  DROP CONSTRAINT games_termination,
  ADD CONSTRAINT games_termination CHECK (termination IN (
    'checkmate', 'stalemate', 'resignation', 'timeout', 'agreement', 'repetition', 'fifty-moves',
    'insufficient-material', 'dead-position', 'adjudication', 'forfeit'));
