// A player against the computer, whose turns a fault may catch in a server's hands. Each must be played, and once.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { variantIds, variants } from "../../src/rules/index.js";
import type { seeded } from "../rules/random.js";
import type { Ledger, Player } from "./table.js";
import type { Wire } from "./wire.js";

/** From the last fault. A turn that a dead server had in hand waits for the end of its lease. */
const PATIENCE_MS = 180_000;

export class SparringTable {
  /** The computer's. */
  turns = 0;

  constructor(
    private readonly wire: Wire,
    private readonly ledger: Ledger,
    private readonly random: ReturnType<typeof seeded>,
    private readonly player: Player,
  ) {}

  /** Ends soon after `closing`, but not while the computer owes a move. */
  async run(closing: AbortSignal) {
    while (!closing.aborted) await this.playOut(closing);
  }

  private async playOut(closing: AbortSignal) {
    const variant = this.random.pick(variantIds.filter((id) => !variants[id].hasSetups));
    const color = this.random.pick(["white", "black"]);
    const { id } = await this.write("/v1/games", { variant, color, computer: 1 });
    const path = `/v1/games/${id}`;
    const moves: string[] = [];
    const last = 4 + this.random.below(20);
    let game = await this.wire.get(path);
    for (let owed = color === "black"; ; ) {
      if (owed) {
        game = await this.awaitTurn(path, color, closing);
        const answers = game.moves.slice(moves.length).map(({ uci }: { uci: string }) => uci);
        // It may resign or claim a draw in place of a move.
        const allowed = game.status === "active" ? [1] : [0, 1];
        assert.ok(allowed.includes(answers.length), `The computer made ${answers.length} moves in a turn of ${id}`);
        moves.push(...answers);
        this.turns++;
      }
      if (game.status !== "active" || game.ply >= last || closing.aborted) break;
      const { uci } = this.random.pick<{ uci: string }>(game.legalMoves);
      await this.write(`${path}/moves`, { move: uci, ply: game.ply + 1 });
      moves.push(uci);
      owed = true;
    }
    if (game.status === "active") game = await this.write(`${path}/resign`);
    this.ledger.games.set(id, { moves, result: game.result });
  }

  private async awaitTurn(path: string, color: string, closing: AbortSignal) {
    for (let since = Date.now(); ; await pause(300)) {
      const game = await this.wire.get(path);
      if (game.status !== "active" || game.turn === color) return game;
      if (!closing.aborted) since = Date.now();
      assert.ok(Date.now() - since < PATIENCE_MS, `The computer never took its turn in ${game.id}`);
    }
  }

  private async write(path: string, body?: object) {
    return (await this.wire.send({ path, token: this.player.token, body, key: randomUUID() })).body;
  }
}
