-- AlterTable
ALTER TABLE "Challenge" ADD COLUMN     "onPaper" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "pupilId" TEXT,
ADD COLUMN     "retakeOf" TEXT;

-- AlterTable
ALTER TABLE "Entrant" ADD COLUMN     "sitting" TEXT;

-- CreateTable
CREATE TABLE "Mark" (
    "challengeId" TEXT NOT NULL,
    "pupilId" TEXT NOT NULL,
    "score" DOUBLE PRECISION,
    "isExcused" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Mark_pkey" PRIMARY KEY ("challengeId","pupilId")
);

-- CreateIndex
CREATE INDEX "Mark_pupilId_idx" ON "Mark"("pupilId");

-- CreateIndex
CREATE INDEX "Challenge_retakeOf_idx" ON "Challenge"("retakeOf");

-- CreateIndex
CREATE INDEX "Challenge_pupilId_idx" ON "Challenge"("pupilId");

-- AddForeignKey
ALTER TABLE "Mark" ADD CONSTRAINT "Mark_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES "Challenge"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mark" ADD CONSTRAINT "Mark_pupilId_fkey" FOREIGN KEY ("pupilId") REFERENCES "Pupil"("id") ON DELETE CASCADE ON UPDATE CASCADE;
