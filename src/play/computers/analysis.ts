// What a player can ask of the engine. Each question has a time limit, and a place in a short queue.

import type { ReviewSlice } from "../../engine/index.js";
import { type Caller, type Context, orRefuse, Refusal, SECOND } from "../../platform/index.js";
import { makeFen, type Position, parseSetup, type Setup } from "../../rules/index.js";
import type { SetupWorth } from "../auctions/schemas.js";
import { visibleGame } from "../games/load.js";
import type { Game } from "../games/model/game.js";
import { loadRecord } from "../games/replay.js";
import { playLine } from "../positions/lines.js";
import { readFen } from "../positions/reading.js";
import { refuseLivePosition, refuseLiveSetup, refuseLiveTwin } from "./live.js";
import { type EnginePool, refuseIfEngineOff } from "./pool.js";
import type { AnalysisRequest, AnalysisView, ReviewView, SolutionRequest, SolutionView } from "./schemas.js";

export const ANALYSIS_TIME = SECOND;
export const SOLVING_TIME = 5 * SECOND;
/** A count and not a time, since a review is kept: it must not be shallower for a busy moment. */
const REVIEW_NODES_A_PLY = 30_000;
const MAX_REVIEW_NODES = 3_000_000;
export const MAX_REVIEW_TIME = 15 * SECOND;
export const MAX_REVIEW_PLIES = 1000;
/** Questions in hand: for each thread of a server, and from one player. */
export const MAX_QUESTIONS = 6;
export const MAX_QUESTIONS_A_PLAYER = 2;

/** A review gives the thread up this often, so that computers' turns are not held up. */
const REVIEW_SLICE = SECOND / 2;

export class Analyst {
  readonly #askers: number[] = [];
  /** The reviews being made, by game: a second request, as after a reload, waits for the first. */
  readonly #reviews = new Map<string, Promise<ReviewView["moves"]>>();

  constructor(private readonly pool: EnginePool) {}

  analyse(ctx: Context, caller: Caller, request: AnalysisRequest): Promise<AnalysisView> {
    return this.#inQueue(ctx, caller, async () => {
      const { positions, written } = await playLine(ctx, { language: caller.language, ...request });
      await refuseLivePosition(ctx, caller, positions);
      const record = {
        variant: request.variant,
        fen: makeFen(positions[0] as Position),
        moves: written.map(({ uci }) => uci),
      };
      const analysis = await this.pool.call("analyse", record, { ms: ANALYSIS_TIME, lines: request.lines });
      return { fen: makeFen(positions.at(-1) as Position), ...analysis };
    });
  }

  solve(ctx: Context, caller: Caller, { variant, fen, mateIn }: SolutionRequest): Promise<SolutionView> {
    return this.#inQueue(ctx, caller, async () => {
      await refuseLivePosition(ctx, caller, [readFen(variant, fen)]);
      return this.pool.call("solve", { variant, fen }, mateIn, { ms: SOLVING_TIME });
    });
  }

  weigh(ctx: Context, caller: Caller, given: Setup): Promise<SetupWorth> {
    return this.#inQueue(ctx, caller, async () => {
      const setup = orRefuse(parseSetup(given));
      await refuseLiveSetup(ctx, caller, setup);
      return this.pool.call("weighSetup", setup);
    });
  }

  async review(ctx: Context, caller: Caller, id: string): Promise<ReviewView> {
    refuseIfEngineOff(ctx);
    const game = await visibleGame(ctx, id, caller);
    if (game.status === "active") throw new Refusal("game-running", "A game is reviewed when it is over. Ask then.");
    if (game.ply > MAX_REVIEW_PLIES) {
      const hint = "POST /v1/analyses takes one position.";
      throw new Refusal(
        "limit-reached",
        `A review takes at most ${MAX_REVIEW_PLIES} half-moves. Analyse its positions one by one.`,
        { hint },
      );
    }
    await refuseLiveTwin(ctx, caller, game);
    const stored = await ctx.db.review.findUnique({ where: { gameSeq: game.seq } });
    if (stored) return { gameId: id, moves: stored.moves as ReviewView["moves"] };
    const making = this.#reviews.get(id) ?? this.#makeReview(ctx, caller, game).finally(() => this.#reviews.delete(id));
    this.#reviews.set(id, making);
    return { gameId: id, moves: await making };
  }

  #makeReview(ctx: Context, caller: Caller, game: Game): Promise<ReviewView["moves"]> {
    return this.#inQueue(ctx, caller, async () => {
      const record = await loadRecord(ctx, game);
      const limits = { nodes: Math.min(game.ply * REVIEW_NODES_A_PLY + 1, MAX_REVIEW_NODES), ms: MAX_REVIEW_TIME };
      const moves: ReviewView["moves"] = [];
      for (let from: number | null = 0; from !== null; ) {
        const slice: ReviewSlice = await this.pool.call("review", record, { ...limits, from, sliceMs: REVIEW_SLICE });
        moves.push(...slice.moves);
        from = slice.next;
      }
      // By a select, as an imported game may have been deleted meanwhile.
      await ctx.db.$executeRaw`
        INSERT INTO reviews SELECT seq, ${JSON.stringify(moves)}::jsonb FROM games WHERE seq = ${game.seq} FOR KEY SHARE
        ON CONFLICT DO NOTHING`;
      return moves;
    });
  }

  async #inQueue<T>(ctx: Context, { id }: Caller, question: () => Promise<T>): Promise<T> {
    refuseIfEngineOff(ctx);
    if (this.#askers.filter((asker) => asker === id).length >= MAX_QUESTIONS_A_PLAYER) {
      const detail = `The engine is working on ${MAX_QUESTIONS_A_PLAYER} questions of yours. Wait for an answer.`;
      throw new Refusal("rate-limited", detail, { retryAfter: 2 });
    }
    if (this.#askers.length >= MAX_QUESTIONS * this.pool.size) {
      throw new Refusal("unavailable", "The engine is busy with others' questions. Ask again shortly.", {
        retryAfter: 5,
      });
    }
    this.#askers.push(id);
    try {
      return await question();
    } finally {
      this.#askers.splice(this.#askers.indexOf(id), 1);
    }
  }
}
