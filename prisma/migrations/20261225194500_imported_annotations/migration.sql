ALTER TABLE "imported_games" ADD COLUMN "annotations" TEXT;
