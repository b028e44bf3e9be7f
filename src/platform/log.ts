import { type DestinationStream, type Logger, pino } from "pino";
import type { Settings } from "./settings.js";

/** How much may wait for a slow reader of the log. */
const MAX_BACKLOG_BYTES = 4 << 20;

/**
 * Drops the lines that cannot be written, and goes on once they can. Pino's own destination throws on a full disk, and
 * then retries for ever as the process exits.
 */
const standardOutput: DestinationStream = {
  write(line) {
    if (process.stdout.writableLength < MAX_BACKLOG_BYTES) process.stdout.write(line);
  },
};

function ignore(): void {}

export function createLogger(settings: Settings, destination: DestinationStream = standardOutput): Logger {
  process.stdout.off("error", ignore).on("error", ignore);
  return pino({ level: settings.LOG_LEVEL, base: null, serializers: { err: describeError } }, destination);
}

/** Prisma and PostgreSQL quote a failed query's values, so only the cause's last line and the stack frames are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    message: error.message.trim().split("\n").at(-1),
    stack: error.stack?.split("\n").filter((line) => /^\s+at /.test(line)),
  };
}
