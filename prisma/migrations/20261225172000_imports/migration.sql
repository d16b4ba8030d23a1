-- CreateTable
CREATE TABLE "Import" (
    "id" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "file" BYTEA NOT NULL,
    "state" JSONB NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 0,
    "batchId" TEXT,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Import_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Import_serverId_idx" ON "Import"("serverId");

-- AddForeignKey
ALTER TABLE "Import" ADD CONSTRAINT "Import_serverId_fkey" FOREIGN KEY ("serverId") REFERENCES "Server"("id") ON DELETE CASCADE ON UPDATE CASCADE;
