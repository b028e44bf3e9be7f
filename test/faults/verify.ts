import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { runCommand } from "../support/process.js";
import { Follower } from "./follower.js";
import type { Ledger, Player } from "./table.js";
import type { Wire } from "./wire.js";

/** Runs `couplet check`, which must find nothing, and returns how much it has read. */
export async function checkInstallation(env: Record<string, string>) {
  const { code, output } = await runCommand(["check"], env, { built: true });
  assert.equal(code, 0, output);
  const [games, moves, matches, auctions, events] = (output.match(/\d+/g) ?? []).map(Number);
  return { games, moves, matches, auctions, events };
}

/** What is stored is what was acknowledged: no less, no more, and nothing twice. */
export async function verify(
  wire: Wire,
  ledger: Ledger,
  followers: Follower[],
  sparrer: Player,
  env: Record<string, string>,
) {
  for (const [id, { moves, result }] of ledger.games) {
    const game = await (result === undefined ? timedOut(wire, id) : wire.get(`/v1/games/${id}`));
    const stored = { moves: game.moves.map(({ uci }: { uci: string }) => uci), result: game.result };
    assert.deepEqual(stored, { moves, result: result === undefined ? "0-1" : result }, `Game ${id}`);
  }
  for (const [id, acknowledged] of ledger.auctions) {
    const { bids, gameId } = await wire.get(`/v1/auctions/${id}`);
    assert.deepEqual({ bids, gameId }, acknowledged, `Auction ${id}`);
  }
  for (const follower of followers) {
    const afresh = new Follower(wire, follower.player);
    await Promise.all([follower.catchUp(), afresh.catchUp()]);
    assert.deepEqual(follower.heard, afresh.heard, `${follower.player.name} has missed an event, or heard one twice`);
    assert.deepEqual(
      (await wire.get("/v1/challenges?mine=true", follower.player.token)).items,
      [],
      "A challenge doubled",
    );
  }
  const totals = {
    games: ledger.games.size,
    moves: sum([...ledger.games.values()].map(({ moves }) => moves.length)),
    matches: ledger.matches.size,
    auctions: ledger.auctions.size,
    // The computer is told all that its one opponent is.
    events: sum(followers.map(({ heard, player }) => heard.length * (player === sparrer ? 2 : 1))),
  };
  assert.deepEqual(await checkInstallation(env), totals);
  const rounds = { tournaments: ledger.tournaments.size, rounds: sum([...ledger.tournaments.values()]) };
  return { ...totals, ...rounds, bids: sum([...ledger.auctions.values()].map(({ bids }) => bids.length)) };
}

async function timedOut(wire: Wire, id: string) {
  for (let tries = 0; tries < 1800; tries++, await pause(100)) {
    const game = await wire.get(`/v1/games/${id}`);
    if (game.termination === "timeout") return game;
  }
  assert.fail(`The sweep never ended game ${id}`);
}

export function sum(values: number[]) {
  return values.reduce((total, value) => total + value, 0);
}
