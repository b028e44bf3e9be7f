// Downloading and erasing a player's data. Each feature does its own part, and this file only calls them in turn.
import {
  type Caller,
  type Context,
  type Job,
  later,
  MINUTE,
  type PersonalData,
  SECOND,
  sweep,
} from "../../platform/index.js";
import { findDueClosures, noteErased, shutAccount } from "../../players/index.js";

/** Longer than any request lasts. One that was admitted before the account was shut may write until then. */
export const SETTLING_TIME = 10 * MINUTE;

/** How long the player's request does the work, before it leaves the rest to the job. */
const REQUEST_PATIENCE = 15 * SECOND;

/** The pieces of one JSON document. What is read before it returns can still fail as a proper refusal. */
export async function exportAccount(
  ctx: Context,
  parts: PersonalData[],
  caller: Caller,
): Promise<AsyncIterable<string>> {
  const fields = {};
  for (const part of parts) Object.assign(fields, await part.export?.(ctx, caller));
  return writeDocument(ctx.now, fields);
}

/** A list has one item to a line, so that a person can read it too. */
async function* writeDocument(exportedAt: Date, fields: object): AsyncIterable<string> {
  yield JSON.stringify({ exportedAt }).slice(0, -1);
  for (const [name, value] of Object.entries(fields)) {
    yield `,\n"${name}":`;
    if (!Array.isArray(value) && !(Symbol.asyncIterator in value)) {
      yield JSON.stringify(value);
      continue;
    }
    let separator = "\n";
    yield "[";
    for await (const item of value) {
      yield separator + JSON.stringify(item);
      separator = ",\n";
    }
    yield "]";
  }
  yield "}\n";
}

/**
 * One short transaction shuts the account; every step after that can be repeated, by any server.
 * Returns whether the games are resigned and the data erased already. If not, the job goes on with it.
 */
export async function closeAccount(ctx: Context, parts: PersonalData[], playerId: number): Promise<boolean> {
  await shutAccount(ctx, playerId, later(ctx.now, REQUEST_PATIENCE));
  try {
    await erase(ctx, parts, playerId, AbortSignal.timeout(REQUEST_PATIENCE));
    return true;
  } catch (err) {
    ctx.log.warn({ err }, "The closing of an account is left to the background");
    return false;
  }
}

export function closureSweep(parts: PersonalData[]): Job {
  return {
    name: "account closures",
    everyMs: 5 * SECOND,
    async run(ctx, stopping) {
      await sweep(ctx, stopping, await findDueClosures(ctx), (id) =>
        erase(ctx, parts, id, stopping).catch((error: unknown) => {
          if (error !== stopping.reason) throw error;
        }),
      );
    },
  };
}

/** Runs twice: at once, and again when the settling time is over. Throws if it is stopped. */
async function erase(ctx: Context, parts: PersonalData[], playerId: number, stopping: AbortSignal): Promise<void> {
  for (const step of ["withdraw", "erase"] as const) {
    for (const part of parts) {
      stopping.throwIfAborted();
      await part[step]?.(ctx, playerId, stopping);
    }
  }
  await noteErased(ctx, playerId, SETTLING_TIME);
}
