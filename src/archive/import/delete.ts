// Deleting imported games. It commits in steps, outside any transaction; if it is cut short, a second call does the rest.
import { type Caller, type Context, type Job, MINUTE, Refusal, sweep, transaction } from "../../platform/index.js";
import { deleteImportedGames, visibleGame } from "../../play/index.js";
import { uncountVisits } from "../explorer/store.js";
import { traceGames } from "../explorer/visits.js";
import { countNames } from "../search/names.js";
import { cutUp, pacedQuery, stepSize, weighGame } from "../steps.js";
import {
  deleteEmptyImport,
  findGameSizes,
  findImportSeqs,
  findLeftovers,
  hideGame,
  isImporter,
  ownImport,
  revokeLease,
} from "./store.js";

const GAMES_PER_LOOK = 200;

export async function deleteImportedGame(ctx: Context, id: string, caller: Caller): Promise<void> {
  const { seq, imported } = await visibleGame(ctx, id, caller);
  if (!(await isImporter(ctx, caller.id, seq))) {
    if (imported) {
      const hint = `GET /v1/games?importedBy=${caller.name} lists yours.`;
      throw new Refusal("forbidden", "Only whoever imported this game may delete it.", { hint });
    }
    throw new Refusal(
      "forbidden",
      "A game that was played here cannot be deleted. If it is yours and still running, abort or resign it.",
    );
  }
  await deleteGames(ctx, [seq]);
}

/** Ends the import too, if it is running. */
export async function deleteImport(ctx: Context, playerId: number, id: string, stopping: AbortSignal): Promise<void> {
  await eraseImport(ctx, (await ownImport(ctx, playerId, id)).seq, stopping);
}

/** Deletes all that a player has imported, and ends an import of his that is running. */
export async function eraseImports(ctx: Context, playerId: number, stopping?: AbortSignal): Promise<void> {
  for (const seq of await findImportSeqs(ctx, playerId)) await eraseImport(ctx, seq, stopping);
}

/** Deletes the long games whose storing or deleting was cut short. */
export const leftoverSweep: Job = {
  name: "import leftovers",
  everyMs: MINUTE,
  async run(ctx, stopping) {
    const games = (await findLeftovers(ctx)).map((seq) => ({ id: seq }));
    await sweep(ctx, stopping, games, (seq) => deleteGames(ctx, [seq], stopping).catch(unlessStopped(stopping)));
  },
};

function unlessStopped(stopping: AbortSignal): (error: unknown) => void {
  return (error) => {
    if (error !== stopping.reason) throw error;
  };
}

async function eraseImport(ctx: Context, importSeq: number, stopping?: AbortSignal): Promise<void> {
  do {
    await revokeLease(ctx, importSeq);
    for (let past = 0; ; ) {
      stopping?.throwIfAborted();
      const games = await pacedQuery(ctx, () => findGameSizes(ctx, importSeq, past, GAMES_PER_LOOK));
      if (games.length === 0) break;
      for (const batch of cutUp(games, stepSize(ctx).pliesWritten, weighGame)) {
        const seqs = batch.map(({ seq }) => seq);
        await deleteGames(ctx, seqs, stopping);
        past = Math.max(...seqs);
      }
    }
  } while (!(await deleteEmptyImport(ctx, importSeq)));
}

/** Those that are still there: as many as one step can take, or one long game, which is hidden and taken apart. */
async function deleteGames(ctx: Context, seqs: number[], stopping?: AbortSignal): Promise<void> {
  function commit(work: (ctx: Context) => Promise<void>): Promise<void> {
    stopping?.throwIfAborted();
    return pacedQuery(ctx, () => transaction(ctx, work));
  }

  const games = await traceGames(ctx, seqs);
  for (const game of games) {
    const [last = [], ...runs] = cutUp(game.visits, stepSize(ctx).pliesWritten);
    if (runs.length > 0) await commit((ctx) => hideGame(ctx, game.seq));
    for (const visits of runs) await commit((ctx) => uncountVisits(ctx, [{ seq: game.seq, visits }]));
    game.visits = last;
  }
  await commit(async (ctx) => {
    await countNames(ctx, seqs, -1);
    await uncountVisits(ctx, games);
    await deleteImportedGames(ctx, seqs);
  });
}
