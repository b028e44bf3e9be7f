// Two players who play on through every fault, and write down all that the server acknowledges.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { storedMove, storedPosition } from "../../src/play/positions/reading.js";
import { describeMove, legalMoves, type Position, play, variantIds, variants } from "../../src/rules/index.js";
import type { seeded } from "../rules/random.js";
import type { Request, Wire } from "./wire.js";

export interface Player {
  name: string;
  token: string;
}

export async function register(wire: Wire, name: string, email?: string): Promise<Player> {
  const { body } = await wire.send({ path: "/v1/players", body: { name, email, password: "correct horse battery" } });
  return { name, token: body.token };
}

export function uciOf(position: Position) {
  return legalMoves(position).map((move) => describeMove(position, move).uci);
}

export class Ledger {
  /** A game that was left to run out of time has no `result` here, as nobody was told one. */
  readonly games = new Map<string, { moves: string[]; result?: string | null }>();
  readonly auctions = new Map<string, { bids: object[]; gameId: string | null }>();
  readonly matches = new Set<string>();
  /** How many rounds each had when it finished. */
  readonly tournaments = new Map<string, number>();
}

const SYSTEMS = [
  { system: "knockout" },
  { system: "swiss", rounds: 2 },
  { system: "sections", sectionSize: 3, advance: 1 },
];
/** So that an event is mostly changes of round. */
const TOURNAMENT_PLIES = 2;

let keys = 0;

export class Table {
  private players: Player[] = [];

  constructor(
    private readonly wire: Wire,
    private readonly ledger: Ledger,
    private readonly random: ReturnType<typeof seeded>,
    private readonly closing: AbortSignal,
  ) {}

  /** Ends soon after `closing`, but never with a request in doubt. */
  async run(club: Player[]) {
    while (!this.closing.aborted) {
      const first = this.random.pick(club);
      this.players = [first, this.random.pick(club.filter((player) => player !== first))];
      const pastimes = [this.game, this.game, this.match, this.auction, this.auction, this.abandon, this.tournament];
      await this.random.pick(pastimes).call(this, club);
    }
  }

  private async game() {
    const variant = this.random.pick(variantIds.filter((id) => !variants[id].hasSetups));
    await this.playOut(await this.agree("/v1/games", { variant }));
  }

  /** Both boards at once, so that their moves and endings meet. */
  private async match() {
    const id = await this.agree("/v1/matches");
    this.ledger.matches.add(id);
    const { gameIds } = await this.wire.get(`/v1/matches/${id}`);
    await Promise.all(gameIds.map((id: string) => this.playOut(id)));
  }

  private async auction() {
    const id = await this.agree("/v1/auctions");
    const bids: object[] = [];
    for (let tempi = this.random.below(2), left = 1 + this.random.below(4); left > 0; left--) {
      const body = { side: this.random.pick(["white", "black"]), tempi, number: bids.length + 1 };
      bids.push(await this.write(this.players[bids.length % 2], `/v1/auctions/${id}/bids`, body, "numbered"));
      tempi += 1 + this.random.below(2);
    }
    const { gameId } = await this.write(this.players[bids.length % 2], `/v1/auctions/${id}/bids/${bids.length}/accept`);
    this.ledger.auctions.set(id, { bids, gameId });
    await this.playOut(gameId);
  }

  /** Work for the sweep, so that it is killed too. */
  private async abandon() {
    const id = await this.agree("/v1/games", { variant: "standard", timeControl: { perMove: "PT1S" } });
    this.ledger.games.set(id, { moves: [] });
  }

  /** Played to its end even after `closing`, or a round could start that nobody has written down. */
  private async tournament(club: Player[]) {
    const first = this.random.below(club.length - 3);
    this.players = club.slice(first, first + 4);
    const terms = { variant: "cylinder", format: this.random.pick(["games", "matches"]), rated: true, maxPlayers: 4 };
    const body = { name: "Cup", ...terms, ...this.random.pick(SYSTEMS) };
    const { id } = await this.write(this.players[0], "/v1/tournaments", body);
    for (const player of this.players) await this.write(player, `/v1/tournaments/${id}/join`);
    for (let idle = 0; ; await pause(300)) {
      const { status, pairings, schedule } = await this.wire.get(`/v1/tournaments/${id}`);
      if (status === "finished") return void this.ledger.tournaments.set(id, schedule.length);
      const playing = pairings.filter((pairing) => pairing.status === "playing");
      idle = playing.length > 0 ? 0 : idle + 1;
      assert.ok(idle < 600, `The next round of ${id} never started`);
      for (const { matchId } of playing) if (matchId) this.ledger.matches.add(matchId);
      await Promise.all(playing.flatMap(({ games }) => games).map((game) => this.playOut(game.id, TOURNAMENT_PLIES)));
    }
  }

  private async agree(path: string, terms = {}): Promise<string> {
    const [challenger, opponent] = this.players;
    const { id } = await this.write(challenger, path, { opponent: opponent.name, rated: !this.oneIn(4), ...terms });
    await this.write(opponent, `/v1/challenges/${id}/accept`);
    return id;
  }

  /** A game of a set length is ended even after `closing`. */
  private async playOut(id: string, plies?: number) {
    const path = `/v1/games/${id}`;
    const moves: string[] = [];
    let game = await this.wire.get(path);
    const seat = (color: string) => this.players.find(({ name }) => name === game[color]) as Player;
    for (
      const last = plies ?? 2 + this.random.below(40);
      game.status === "active" && game.ply < last && !this.closing.aborted;
    ) {
      const position = storedPosition(game.variant, game.fen);
      const body = { ply: game.ply + 1, ...this.choose(position) };
      const before = game.ply;
      const answer = await this.write(seat(game.turn), `${path}/moves`, body, this.oneIn(4) ? "keyed" : "numbered");
      assert.deepEqual([answer.played[0].ply, answer.played[0].uci], [body.ply, body.move]);
      game = answer.game;
      // A repeat's answer has the move alone, without the conditional replies that it set off.
      const played =
        game.ply === before + answer.played.length ? answer.played : (await this.wire.get(path)).moves.slice(before);
      moves.push(...played.map(({ uci }: { uci: string }) => uci));
    }
    if (game.status === "active" && (plies || !this.closing.aborted))
      game = await this.end(path, [seat("white"), seat("black")]);
    this.ledger.games.set(id, { moves, result: game.result });
  }

  /** A legal move, now and then with a message or with a reply to each of several answers. */
  private choose(position: Position) {
    const move = this.random.pick(uciOf(position));
    const next = play(position, storedMove(position, move));
    if (this.oneIn(10)) return { move, message: "Your move." };
    if (next.turn === position.turn || !this.oneIn(5)) return { move };
    const conditionals = uciOf(next)
      .slice(0, 15)
      .flatMap((answer) => {
        const reached = play(next, storedMove(next, answer));
        const [reply] = uciOf(reached);
        return reply && reached.turn === position.turn ? [[answer, reply]] : [];
      });
    return { move, conditionals };
  }

  private async end(path: string, players: Player[]) {
    if (!this.oneIn(3)) return this.write(this.random.pick(players), `${path}/resign`);
    await this.write(players[0], `${path}/draw`, { action: "offer" });
    return this.write(players[1], `${path}/draw`, { action: "accept" });
  }

  /** Guarded by its number or by a key. Some are sent twice at once, and some again after their answer. */
  private async write({ token }: Player, path: string, body?: object, guard: "numbered" | "keyed" = "keyed") {
    const request: Request = { token, path, body, key: guard === "keyed" ? `key ${++keys}` : undefined };
    const isRepeat = ({ status, repeat }: { status: number; repeat: boolean }) =>
      request.key ? repeat : status === 200;
    const answers = await Promise.all(
      (this.oneIn(10) ? [request, request] : [request]).map((one) => this.wire.send(one)),
    );
    const fresh = answers.filter((answer) => !isRepeat(answer));
    assert.ok(fresh.length <= 1, `${path} took effect twice`);
    if (fresh.length === 0) {
      assert.ok(
        answers.some(({ resent }) => resent),
        `${path} was taken for a repeat the first time`,
      );
      this.wire.counts.storedUnanswered++;
    }
    if (this.oneIn(10)) assert.ok(isRepeat(await this.wire.send(request)), `${path} was acknowledged, and then lost`);
    return (fresh[0] ?? answers[0]).body;
  }

  private oneIn(count: number) {
    return this.random.below(count) === 0;
  }
}
