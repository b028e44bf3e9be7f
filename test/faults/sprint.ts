// Two players on a clock so short that it would run out in a long fault. They never stop trying, so it must not.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { SECOND } from "../../src/platform/time.js";
import { storedPosition } from "../../src/play/positions/reading.js";
import type { seeded } from "../rules/random.js";
import { type Ledger, type Player, uciOf } from "./table.js";
import type { Request, Wire } from "./wire.js";

const THOUGHT_MS = 1.5 * SECOND;
const PLIES = 60;
/** A fault of up to 15 s is not given back, so a clock must be nearly full when the next one strikes. */
const NEARLY_FULL_MS = 5 * SECOND;

export class SprintTable {
  moves = 0;
  private game?: { id: string; deadline: string | null };

  constructor(
    private readonly wire: Wire,
    private readonly ledger: Ledger,
    private readonly random: ReturnType<typeof seeded>,
    private readonly players: Record<string, Player>,
    private readonly secondsAMove: number,
  ) {}

  async run(closing: AbortSignal) {
    while (!closing.aborted) await this.playOut(closing);
  }

  /** Whether a game is on, and its clock has all but the whole of its time. */
  get isReady() {
    return Date.parse(this.game?.deadline ?? "") - Date.now() > this.secondsAMove * SECOND - NEARLY_FULL_MS;
  }

  /** A request that locks the game until it commits. */
  drawOffer() {
    const path = `/v1/games/${this.game?.id}/draw`;
    return { path, token: this.players.white.token, body: { action: "offer" }, key: randomUUID() };
  }

  private async playOut(closing: AbortSignal) {
    const { white, black } = this.players;
    const timeControl = { perMove: `PT${this.secondsAMove}S` };
    const terms = { variant: "standard", opponent: black.name, color: "white", timeControl };
    const { id } = await this.send({ path: "/v1/games", token: white.token, body: terms, key: randomUUID() });
    await this.send({ path: `/v1/challenges/${id}/accept`, token: black.token, key: randomUUID() });
    const path = `/v1/games/${id}`;
    const moves: string[] = [];
    let game = await this.send({ method: "GET", path });
    try {
      for (; game.status === "active" && game.ply < PLIES && !closing.aborted; this.moves++) {
        this.game = game;
        await pause(THOUGHT_MS);
        const body = { ply: game.ply + 1, move: this.random.pick(uciOf(storedPosition(game.variant, game.fen))) };
        ({ game } = await this.send({ path: `${path}/moves`, token: this.players[game.turn].token, body }));
        moves.push(body.move);
      }
      this.game = { id, deadline: null };
      if (game.status === "active")
        game = await this.send({ path: `${path}/resign`, token: white.token, key: randomUUID() });
    } finally {
      const { termination } = await this.send({ method: "GET", path });
      assert.doesNotMatch(termination ?? "", /timeout/, `Game ${id} was lost on time while it was being played`);
    }
    this.ledger.games.set(id, { moves, result: game.result });
  }

  private async send(request: Request) {
    return (await this.wire.send({ ...request, urgent: true })).body;
  }
}
