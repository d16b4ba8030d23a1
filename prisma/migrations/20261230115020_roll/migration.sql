-- AlterTable
ALTER TABLE "Pupil" ADD COLUMN     "hasSignedIn" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN     "rollName" TEXT,
ALTER COLUMN "pinHash" DROP NOT NULL;
