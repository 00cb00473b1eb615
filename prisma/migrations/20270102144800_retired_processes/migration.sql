ALTER TABLE "definition" ADD COLUMN "retired_at" TIMESTAMPTZ(3);
