-- AlterTable
ALTER TABLE "heartbeat" ADD COLUMN     "leapedFrom" TIMESTAMPTZ(3),
ADD COLUMN     "outageRestored" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "restored" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "servers" JSONB NOT NULL DEFAULT '{}';
