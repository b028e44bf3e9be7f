import { setImmediate as nextTurn } from "node:timers/promises";
import { type Clock, type Context, transaction } from "../../platform/index.js";
import { readPgn } from "../pgn/read.js";
import { readAhead } from "../read-ahead.js";
import { type Draft, draftOf } from "./draft.js";
import { type Lease, releaseLease, renewLease, takeLease } from "./lease.js";
import { type ImportReport, MAX_IMPORT_ERRORS, MAX_IMPORT_GAMES } from "./schemas.js";
import { findImported, insertGames } from "./store.js";

/** In the size of a batch, a game's own rows count as some plies, and so does its text. */
const PLIES_PER_GAME = 20;
const CHARACTERS_PER_PLY = 100;

/** How an import shares the server with everyone else. */
export interface Pace {
  pliesPerBatch: number;
  clock: Clock;
  /** Awaited after each batch. It throws if the import is to stop. */
  rest(): Promise<void>;
}

/** Imports a file's games, each batch in a transaction of its own. What was committed stays if it is cut short. */
export async function importGames(ctx: Context, playerId: number, text: string, pace: Pace): Promise<ImportReport> {
  const lease = await takeLease({ ...ctx, now: pace.clock() }, playerId);
  try {
    const report: ImportReport = { games: [], errors: [], skipped: { variations: 0, annotations: 0, textLines: 0 } };
    let room = ctx.settings.IMPORT_QUOTA - (await ctx.db.importedGame.count({ where: { importerId: playerId } }));
    for await (const drafts of readAhead(readBatches(text, pace.pliesPerBatch, report))) {
      const stored = await transaction({ ...ctx, now: pace.clock() }, (ctx) => storeBatch(ctx, lease, drafts, room));
      report.games.push(...stored.games);
      report.errors.push(...stored.errors);
      room -= stored.games.filter(({ duplicate }) => !duplicate).length;
      await pace.rest();
    }
    report.errors.sort((a, b) => a.index - b.index);
    return report;
  } finally {
    await releaseLease(ctx, lease);
  }
}

/** Refused games go straight into the report. They fill a batch too, so that the lease is renewed among them. */
async function* readBatches(text: string, pliesPerBatch: number, report: ImportReport): AsyncGenerator<Draft[]> {
  let drafts: Draft[] = [];
  let plies = 0;
  for (const game of readPgn(text, report.skipped)) {
    const { index, line } = game;
    if (index >= MAX_IMPORT_GAMES || report.errors.length >= MAX_IMPORT_ERRORS) {
      const limits = `A request may have ${MAX_IMPORT_GAMES} games and ${MAX_IMPORT_ERRORS} errors`;
      const detail = `${limits}, so this game and those after it were not read. Send them apart, or use couplet import.`;
      report.errors.push({ index, line, move: null, code: "too-large", detail });
      break;
    }
    if (game.ok) {
      const draft = draftOf(game);
      drafts.push(draft);
      plies += draft.moves.length + draft.textLength / CHARACTERS_PER_PLY;
    } else report.errors.push({ index, line, move: game.move, code: "invalid-game", detail: game.detail });
    plies += PLIES_PER_GAME;
    if (plies >= pliesPerBatch) {
      yield drafts;
      [drafts, plies] = [[], 0];
    }
    await nextTurn();
  }
  if (drafts.length > 0) yield drafts;
}

async function storeBatch(
  ctx: Context,
  lease: Lease,
  drafts: Draft[],
  room: number,
): Promise<Omit<ImportReport, "skipped">> {
  await renewLease(ctx, lease);
  const known = await findImported(ctx, lease.playerId, drafts);
  const { games, errors }: Omit<ImportReport, "skipped"> = { games: [], errors: [] };
  const fresh: Draft[] = [];
  for (const draft of drafts) {
    const { index, line, id, fingerprint } = draft;
    const oldId = known.get(fingerprint);
    if (oldId) games.push({ index, id: oldId, duplicate: true });
    else if (fresh.length < room) {
      fresh.push(draft);
      known.set(fingerprint, id);
      games.push({ index, id, duplicate: false });
    } else {
      const quota = `A player may keep ${ctx.settings.IMPORT_QUOTA} imported games.`;
      const detail = `${quota} Delete some of yours, or ask the operator to raise IMPORT_QUOTA.`;
      errors.push({ index, line, move: null, code: "limit-reached", detail });
    }
  }
  if (fresh.length > 0) await insertGames(ctx, lease.playerId, fresh);
  return { games, errors };
}
