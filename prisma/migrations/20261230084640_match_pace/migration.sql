-- AlterTable
ALTER TABLE "Match" ADD COLUMN     "leftMs" INTEGER,
ADD COLUMN     "skipped" INTEGER[] DEFAULT ARRAY[]::INTEGER[];
