// The engine is not to be asked about what the caller is playing against a person. It is a courtesy, and no proof
// against cheating: he can ask any other engine.

import { type Caller, type Context, mapInSlices, paced, Refusal } from "../../platform/index.js";
import { computerLevel } from "../../players/index.js";
import {
  legalMoves,
  makeFen,
  type Position,
  play,
  type Setup,
  searchKey,
  setupOf,
  type VariantId,
} from "../../rules/index.js";
import type { Auction } from "../auctions/model.js";
import { findBiddingAuctions } from "../auctions/store.js";
import { findActiveGames } from "../games/load.js";
import type { Game } from "../games/model/game.js";
import { makeSetupText, parseSetupText, storedPosition } from "../positions/reading.js";

/** A line that left a live position no more plies ago than this is a variation of it. */
export const VARIATION_PLIES = 10;
const MAX_LOOKED_AT = 2000;

interface Live {
  games: Game[];
  auctions: Auction[];
}

/** `line` ends with the position that is asked about. It is live too if a single move leads to it from a live one. */
export async function refuseLivePosition(ctx: Context, caller: Caller, line: Position[]): Promise<void> {
  const asked = line.at(-1) as Position;
  const { games, auctions } = await findLive(ctx, caller, asked.variant.id);
  const recent = line.slice(-1 - VARIATION_PLIES);
  // Every line passes through the variant's own start.
  const passed = new Set(
    recent.filter((each) => each === asked || makeFen(each) !== each.variant.startFen).map(searchKey),
  );
  const askedKey = searchKey(asked);
  await mapInSlices(ctx, games, (game) => {
    const live = storedPosition(game.variant, game.fen);
    if (passed.has(searchKey(live)) || legalMoves(live).some((move) => searchKey(play(live, move)) === askedKey)) {
      throw isLive(`This position is from your game ${game.id}`);
    }
  });
  for (const setup of recent.flatMap((each) => setupOf(each) ?? [])) refuseAuctioned(auctions, setup);
}

export async function refuseLiveSetup(ctx: Context, caller: Caller, setup: Setup): Promise<void> {
  const { games, auctions } = await findLive(ctx, caller, "transcendental");
  refuseAuctioned(auctions, setup);
  const game = games.find((game) => game.setup === makeSetupText(setup));
  if (game) throw isLive(`This is the setup of your game ${game.id}`);
}

/** A finished game tells too much of a running one with the same setup, and of the other game of its match. */
export async function refuseLiveTwin(ctx: Context, caller: Caller, { variant, setup, matchId }: Game): Promise<void> {
  if (setup) return refuseLiveSetup(ctx, caller, parseSetupText(setup));
  const other = matchId && (await findLive(ctx, caller, variant)).games.find((game) => game.matchId === matchId);
  if (other) throw isLive(`The other game of this match is your game ${other.id}`);
}

function refuseAuctioned(auctions: Auction[], setup: Setup): void {
  const auction = auctions.find((auction) => makeSetupText(auction.setup) === makeSetupText(setup));
  if (auction) throw isLive(`This is the setup of your auction ${auction.id}`);
}

function findLive(ctx: Context, { id }: Caller, variant: VariantId): Promise<Live> {
  const isGuarded = (play: Game | Auction): boolean =>
    play.variant === variant && !play.engines && !Object.values(play.seats).some(({ name }) => computerLevel(name));
  return paced(ctx, async () => ({
    games: (await findActiveGames(ctx, id, MAX_LOOKED_AT)).filter(isGuarded),
    auctions: (await findBiddingAuctions(ctx, id, MAX_LOOKED_AT)).filter(isGuarded),
  }));
}

function isLive(cause: string): Refusal {
  return new Refusal(
    "live-position",
    `${cause}, which is against a person and allows no engines. Ask when it is over.`,
  );
}
