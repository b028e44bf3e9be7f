import { type Clock, type Context, digest, later, newId, SECOND, transaction } from "../../platform/index.js";
import { appendImportedMoves, type ImportedGame, insertImportedGames } from "../../play/index.js";
import type { Language } from "../../rules/index.js";
import { countVisits, type Visit, type VisitingGame } from "../explorer/store.js";
import { traceLine } from "../explorer/visits.js";
import { knownDate } from "../pgn/dates.js";
import type { ReadGame } from "../pgn/game.js";
import { readPgn } from "../pgn/read.js";
import { plainNameKey } from "../search/filters.js";
import { countNames } from "../search/names.js";
import { cutUp, pacedItems, pacedQuery, readAhead, stepSize, weighGame, weighText } from "../steps.js";
import { makeAnnotations } from "./annotations.js";
import { type ImportReport, MAX_IMPORT_ERRORS, MAX_IMPORT_GAMES } from "./schemas.js";
import {
  addAnnotations,
  countImported,
  findImported,
  hideGame,
  insertSources,
  type Lease,
  openImport,
  releaseLease,
  renewLease,
  type Source,
  showGame,
} from "./store.js";

export interface ImportOptions {
  language?: Language;
  /** The id of an earlier import to add to. */
  into?: string;
  /** An import outlasts its request's `now`, and its lease must not. */
  clock: Clock;
  /** Called after each transaction. It throws if the import is to stop. */
  checkpoint(): void | Promise<void>;
}

type Report = Omit<ImportReport, "charset">;

/** A game that has been read, ready to be stored. */
interface Draft extends Pick<ReadGame, "index" | "line" | "language"> {
  game: ImportedGame;
  source: Source;
  /** The fingerprint that it would have without NAGs and variations. */
  bareFingerprint: string;
  visits: Visit[];
  weight: number;
}

/** Imports a file's games, each batch in a transaction of its own. What was committed stays if it is cut short. */
export async function importGames(
  ctx: Context,
  playerId: number,
  text: string,
  options: ImportOptions,
): Promise<Report> {
  const { id, lease } = await openImport({ ...ctx, now: options.clock() }, playerId, options.into);
  try {
    const skipped = { variations: 0, annotations: 0, textLines: 0 };
    const report: Report = { id, games: [], errors: [], cuts: [], skipped };
    const room = ctx.settings.IMPORT_QUOTA - (await pacedQuery(ctx, () => countImported(ctx, playerId)));
    const writer = new Writer(ctx, lease, options, report, room);
    for await (const drafts of readAhead(readBatches(ctx, text, options, report))) await writer.store(drafts);
    report.errors.sort((a, b) => a.index - b.index);
    return report;
  } finally {
    await releaseLease(ctx, lease);
  }
}

/**
 * As many games as one step can store, or one that is longer. Refused games go straight into the report. A batch
 * comes every second, even an empty one, so that the lease is renewed among them.
 */
async function* readBatches(
  ctx: Context,
  text: string,
  { language, clock }: ImportOptions,
  report: Report,
): AsyncGenerator<Draft[]> {
  const limit = stepSize(ctx).pliesWritten;
  let drafts: Draft[] = [];
  let weight = 0;
  let dueAt = later(clock(), SECOND);
  for await (const game of pacedItems(ctx, readPgn(text, { language, skipped: report.skipped }))) {
    if (game && (game.index >= MAX_IMPORT_GAMES || report.errors.length >= MAX_IMPORT_ERRORS)) {
      const limits = `A request may have ${MAX_IMPORT_GAMES} games and ${MAX_IMPORT_ERRORS} errors`;
      const detail = `${limits}, so this game and those after it were not read. Send them apart, or use couplet import.`;
      report.errors.push({ index: game.index, line: game.line, move: null, code: "too-large", detail });
      break;
    }
    if (game?.ok === false) {
      const { index, line, move, detail } = game;
      report.errors.push({ index, line, move, code: "invalid-game", detail });
    }
    if (game?.ok && report.cuts.length < MAX_IMPORT_ERRORS) {
      for (const cut of game.cuts) report.cuts.push({ index: game.index, ...cut });
    }
    const draft = game?.ok ? await makeDraft(ctx, game) : null;
    const added = draft?.weight ?? 0;
    if ((weight > 0 && weight + added > limit) || clock() >= dueAt) {
      yield drafts;
      [drafts, weight, dueAt] = [[], 0, later(clock(), SECOND)];
    }
    if (draft) drafts.push(draft);
    weight += added;
  }
  if (drafts.length > 0) yield drafts;
}

async function makeDraft(ctx: Context, read: ReadGame): Promise<Draft> {
  const { index, line, language, tags, comment, initialPosition, moves, result, termination } = read;
  const date = knownDate(tags);
  const annotations = makeAnnotations(moves);
  const bareFingerprint = makeFingerprint(read);
  const fingerprint = annotations ? digest(bareFingerprint + annotations) : bareFingerprint;
  const texts = [...Object.entries(tags).flat(), comment, annotations, ...moves.map((move) => move.comment)];
  const textLength = texts.reduce((length, text) => length + (text?.length ?? 0), 0);
  return {
    index,
    line,
    language,
    game: {
      id: newId(),
      names: { white: tags.White, black: tags.Black },
      nameKeys: { white: plainNameKey(tags.White ?? "?"), black: plainNameKey(tags.Black ?? "?") },
      startedAt: date ? new Date(date) : null,
      initialPosition,
      moves,
      result,
      termination,
    },
    source: { fingerprint, tags, comment, annotations, textLength },
    bareFingerprint,
    visits: await traceLine(ctx, initialPosition, moves),
    weight: weighGame({ plies: moves.length, textLength }),
  };
}

/** Comments count, so that a game with one more comment is not lost as a duplicate. It can never change. */
function makeFingerprint({ variant, initialFen, result, tags, comment, moves }: ReadGame): string {
  const sortedTags = Object.entries(tags).sort(([a], [b]) => (a < b ? -1 : 1));
  const line = moves.map((move) => (move.comment ? [move.uci, move.comment] : move.uci));
  return digest(JSON.stringify([variant, initialFen, result, sortedTags, comment, line]));
}

/** Stores one request's games under its lease, and writes in the report what became of them. */
class Writer {
  constructor(
    private readonly ctx: Context,
    private readonly lease: Lease,
    private readonly options: ImportOptions,
    private readonly report: Report,
    /** How many more games the player's quota allows. */
    private room: number,
  ) {}

  async store(drafts: Draft[]): Promise<void> {
    const annotated = drafts.flatMap(({ source, bareFingerprint }) =>
      source.annotations ? { ...source, bareFingerprint } : [],
    );
    if (annotated.length > 0) await this.commit((ctx) => addAnnotations(ctx, this.lease.playerId, annotated));
    const fresh = await this.sortOut(drafts);
    const [first] = fresh;
    if (first && first.weight > stepSize(this.ctx).pliesWritten) return this.storeLong(first);
    await this.commit(async (ctx) => {
      if (fresh.length === 0) return;
      const games = await this.insert(ctx, fresh);
      await countVisits(ctx, true, games);
    });
  }

  /** Reports on each game, and returns those that are new. The lease keeps that true until they are stored. */
  private async sortOut(drafts: Draft[]): Promise<Draft[]> {
    const { ctx, lease, report } = this;
    const fingerprints = drafts.map(({ source }) => source.fingerprint);
    const known = await pacedQuery(ctx, () => findImported(ctx, lease.playerId, fingerprints));
    const fresh: Draft[] = [];
    for (const draft of drafts) {
      const { index, line, language, game, source } = draft;
      const oldId = known.get(source.fingerprint);
      if (oldId) report.games.push({ index, id: oldId, duplicate: true, language });
      else if (this.room > 0) {
        this.room--;
        fresh.push(draft);
        known.set(source.fingerprint, game.id);
        report.games.push({ index, id: game.id, duplicate: false, language });
      } else {
        const quota = `A player may keep ${ctx.settings.IMPORT_QUOTA} imported games.`;
        const detail = `${quota} Delete some of yours, or ask the operator to raise IMPORT_QUOTA.`;
        report.errors.push({ index, line, move: null, code: "limit-reached", detail });
      }
    }
    return fresh;
  }

  /** It stays hidden until it is whole. All its moves come before any visit, since a deletion finds visits by them. */
  private async storeLong(draft: Draft): Promise<void> {
    const limit = stepSize(this.ctx).pliesWritten;
    const seq = await this.commit(async (ctx) => {
      const [{ seq }] = (await this.insert(ctx, [{ ...draft, game: { ...draft.game, moves: [] } }])) as [VisitingGame];
      await hideGame(ctx, seq);
      return seq;
    });
    for (const moves of cutUp(draft.game.moves, limit, ({ comment }) => 1 + weighText(comment?.length ?? 0))) {
      await this.commit((ctx) => appendImportedMoves(ctx, seq, moves));
    }
    for (const visits of cutUp(draft.visits, limit)) {
      await this.commit((ctx) => countVisits(ctx, true, [{ seq, visits }]));
    }
    await this.commit((ctx) => showGame(ctx, seq, draft.source.fingerprint));
  }

  private async insert(ctx: Context, drafts: Draft[]): Promise<VisitingGame[]> {
    const games = drafts.map(({ game }) => game);
    const seqs = await insertImportedGames(ctx, games);
    const sources = drafts.map(({ source }, place) => ({ ...source, seq: seqs[place] as number }));
    await insertSources(ctx, this.lease, sources);
    await countNames(ctx, seqs, 1);
    return drafts.map(({ visits }, place) => ({ seq: seqs[place] as number, visits }));
  }

  private async commit<T>(work: (ctx: Context) => Promise<T>): Promise<T> {
    const { clock, checkpoint } = this.options;
    const result = await pacedQuery(this.ctx, () =>
      transaction({ ...this.ctx, now: clock() }, async (ctx) => {
        await renewLease(ctx, this.lease);
        return work(ctx);
      }),
    );
    await checkpoint();
    return result;
  }
}
