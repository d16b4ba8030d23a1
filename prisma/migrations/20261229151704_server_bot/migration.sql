-- AlterTable
ALTER TABLE "Server" ADD COLUMN     "botIds" TEXT[] DEFAULT ARRAY[]::TEXT[];
