-- AlterTable
ALTER TABLE "Server" ADD COLUMN     "studyLists" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateIndex
CREATE INDEX "Game_format_serverId_ownerId_idx" ON "Game"("format", "serverId", "ownerId");
