// Fills a database through the server's own code, but not through HTTP, which is kept for what is measured.

import { type App, createApp } from "../../src/app.js";
import { type Context, transaction } from "../../src/platform/context.js";
import { type Database, type DatabaseOptions, openDatabase } from "../../src/platform/database/open.js";
import { digest, newId } from "../../src/platform/ids.js";
import { readSettings } from "../../src/platform/settings.js";
import { findGame, loadGamesAfter } from "../../src/play/games/load.js";
import { decide } from "../../src/play/games/model/decide.js";
import type { Game } from "../../src/play/games/model/game.js";
import { followedBy, unchanged } from "../../src/play/games/model/outcome.js";
import { saveLocked } from "../../src/play/games/save.js";
import { startGames } from "../../src/play/games/start.js";
import { startMatches } from "../../src/play/matches/service.js";
import { extendHistory, occurrences, startHistory } from "../../src/play/positions/history.js";
import { storedPosition } from "../../src/play/positions/reading.js";
import { insertPlayer } from "../../src/players/store.js";
import { issueToken } from "../../src/players/tokens.js";
import * as rules from "../../src/rules/index.js";
import { seeded } from "../../test/rules/random.js";
import { ENDLESS_START, endlessChakra } from "../../test/support/endless.js";
import type { Script } from "./load.js";

const PLAYERS = 250;
const SINGLY = rules.variantIds.filter((id) => !rules.variants[id].hasSetups);

const FRIENDLY = { timeControl: { perMove: "P3D" }, rated: false, visibility: "public" } as const;

export const MEAN_PLIES = 80;

/** A game that is started, with the legal moves that it is going to have. */
export interface Plan {
  game: Game;
  moves: { color: rules.Color; move: string }[];
  /** Whether the rules end it at its last move. */
  ends: boolean;
}

export class Club {
  tokens = new Map<number, string>();
  private readonly random = seeded(1);

  private constructor(
    readonly database: Database,
    readonly app: App,
  ) {}

  static async open(options: DatabaseOptions): Promise<Club> {
    const database = await openDatabase(options);
    const club = new Club(database, await createApp({ settings: readSettings({ LOG_LEVEL: "error" }), database }));
    club.tokens = await club.enrol(PLAYERS);
    return club;
  }

  async close(): Promise<void> {
    await this.app.close();
    await this.database.close();
  }

  /** New players' tokens, by their ids. */
  enrol(count: number): Promise<Map<number, string>> {
    return this.inTransaction(async (ctx) => {
      const tokens = new Map<number, string>();
      while (tokens.size < count) {
        const id = await insertPlayer(ctx, { name: newId(), passwordHash: "none" });
        tokens.set(id, (await issueToken(ctx, id, null)).token);
      }
      return tokens;
    });
  }

  /** Public rated games: a third in Transcendental matches, the rest spread over the other variants. */
  start(count: number): Promise<Game[]> {
    const ids = [...this.tokens.keys()];
    const terms = { timeControl: { perMove: "P3D" }, rated: true, visibility: "public" } as const;
    const pair = (): [number, number] => {
      const first = this.random.pick(ids);
      return [first, this.random.pick(ids.filter((id) => id !== first))];
    };
    const matches = Array.from({ length: Math.floor(count / 6) }, pair).map(([firstId, secondId]) => ({
      ...{ ...terms, id: newId(), firstId, secondId },
      variant: "transcendental" as const,
    }));
    const games = Array.from({ length: count - 2 * matches.length }, pair).map(([whiteId, blackId], n) => {
      const variant = SINGLY[n % SINGLY.length] as rules.VariantId;
      return { ...terms, id: newId(), variant, whiteId, blackId, fen: rules.variants[variant].startFen as string };
    });
    return this.inTransaction(async (ctx) => {
      const before = (await ctx.db.game.aggregate({ _max: { seq: true } }))._max.seq ?? 0;
      await startMatches(ctx, matches);
      await startGames(ctx, games);
      // Shuffled by twos, so that both games of a match are played at the same time.
      const order = ({ seq }: Game): string => digest(String(Math.floor((seq - before - 1) / 2)));
      return (await loadGamesAfter(ctx, before, count)).sort((a, b) => order(a).localeCompare(order(b)));
    });
  }

  /** New games of 40 to 120 plies, or of `plies`, unless the rules end one sooner. */
  async plan(count: number, plies?: number): Promise<Plan[]> {
    const length = (): number => plies ?? MEAN_PLIES / 2 + this.random.below(MEAN_PLIES + 1);
    return (await this.start(count)).map((game) => this.invent(game, length()));
  }

  /** Unrated games of one player, against anyone unless an opponent is given. He has Black. */
  async startFor(blackId: number, count: number, whiteId?: number): Promise<void> {
    const others = [...this.tokens.keys()];
    const games = Array.from({ length: count }, () => ({
      ...FRIENDLY,
      id: newId(),
      variant: "standard" as const,
      fen: rules.variants.standard.startFen as string,
      whiteId: whiteId ?? this.random.pick(others),
      blackId,
    }));
    await this.inTransaction((ctx) => startGames(ctx, games));
  }

  async planEndless(plies: number): Promise<Plan> {
    const [whiteId, blackId] = [...this.tokens.keys()] as [number, number];
    const id = newId();
    await this.inTransaction((ctx) => startGames(ctx, [{ ...FRIENDLY, ...ENDLESS_START, id, whiteId, blackId }]));
    const moves = endlessChakra(plies).map((move, index) => ({ move, color: index % 2 ? "black" : "white" }) as const);
    return { game: await this.reload(id), moves, ends: false };
  }

  /** Stores the next plies of a game, up to `ply`. */
  async advance({ game: { id }, moves }: Plan, ply: number): Promise<void> {
    for (let game = await this.reload(id); game.ply < ply; game = await this.reload(id)) {
      await this.fastForward([{ game, moves: moves.slice(game.ply, Math.min(ply, game.ply + 500)), ends: true }]);
    }
  }

  private async reload(id: string): Promise<Game> {
    return (await findGame(this.app.runtime.context(), id)) as Game;
  }

  /** The requests for those plies of a game, or for all of it down to the resignation. */
  script({ game, moves, ends }: Plan, from = 1, to?: number): Script {
    const request = (color: rules.Color, action: string, body?: object): Script[number] => ({
      path: `/v1/games/${game.id}/${action}`,
      token: this.tokens.get(game.seats[color].id) as string,
      body,
    });
    const requests = moves.map(({ color, move }, index) => request(color, "moves", { move, ply: index + 1 }));
    return [...requests, ...(ends ? [] : [request("black", "resign")])].slice(from - 1, to);
  }

  /** Stores the first plies of new games, or the whole games, as if they had been sent. */
  async fastForward(plans: Plan[], plies?: number): Promise<void> {
    for (const { game, moves, ends } of plans) {
      const commands = [
        ...moves.map((move) => ({ type: "move", ...move }) as const),
        ...(ends ? [] : [{ type: "resign", color: "black" } as const]),
      ].slice(0, plies);
      await this.inTransaction((ctx) =>
        saveLocked(ctx, [
          commands.reduce((past, command) => followedBy(past, decide(past.game, command, ctx.now)), unchanged(game)),
        ]),
      );
    }
  }

  /** Random moves that are shy of captures, or a late board would be empty and cheap to judge. */
  private invent(game: Game, plies: number): Plan {
    let position = storedPosition(game.variant, game.fen);
    let history = startHistory(position);
    const moves: Plan["moves"] = [];
    while (moves.length < plies && !rules.ending(position, occurrences(history))) {
      const before = position;
      const draw = (): [rules.Move, string] => {
        const move = this.random.pick(rules.legalMoves(before));
        return [move, rules.describeMove(before, move).san];
      };
      const first = draw();
      const [move, san] = first[1].includes("x") ? draw() : first;
      moves.push({ color: before.turn, move: san });
      position = rules.play(before, move);
      history = extendHistory(history, before, position);
    }
    return { game, moves, ends: rules.ending(position, occurrences(history)) !== null };
  }

  private inTransaction<T>(work: (ctx: Context) => Promise<T>): Promise<T> {
    return transaction({ ...this.app.runtime.context(), randomBelow: this.random.below }, work);
  }
}
