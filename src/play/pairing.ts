// A pairing is two players under terms. Whoever makes one, the terms are checked and play is started here.

import { type Context, invalidField, Refusal, type TimeControl, type Visibility } from "../platform/index.js";
import { ending, makeFen, type Setup, type VariantId, variants } from "../rules/index.js";
import { startAuctions } from "./auctions/service.js";
import { DEFAULT_TIME_CONTROL } from "./games/schemas.js";
import { startGames, type Terms } from "./games/start.js";
import { startMatches } from "./matches/service.js";
import { readFen, readSetup } from "./positions/reading.js";

export type PairingKind = "game" | "match" | "auction";

export interface Pairing extends Terms {
  /** That of the game, the match or the auction. */
  id: string;
  kind: PairingKind;
  /** He has White in a single game, and in the first game of a match. */
  firstId: number;
  secondId: number;
  /** Drawn at random, in a variant with setups, unless given. */
  setup?: Setup | null;
  fen?: string | null;
}

interface WantedTerms {
  variant: VariantId;
  timeControl?: TimeControl;
  rated: boolean;
  visibility?: Visibility;
  setup?: Setup;
  fen?: string;
}

/** How the request that is being read chooses the kind of pairing, for a refusal to point to. */
export interface KindChoice {
  /** What to send for a match or an auction. */
  pairHint: string;
  /** The field at fault, and what to send, where there is nothing to bid for. */
  auctionField: string;
  auctionHint: string;
}

/** Refuses terms that cannot be played, and returns what is not plain in them as it is stored. */
export function readTerms(
  kind: PairingKind,
  { variant, timeControl = DEFAULT_TIME_CONTROL, rated, visibility, setup, fen }: WantedTerms,
  choice: KindChoice,
): { timeControl: TimeControl; setup: string | undefined; fen: string | undefined } {
  const { name, hasSetups } = variants[variant];
  if (hasSetups && kind === "game") {
    const cause = `A ${name} setup may favour one side, so it is not played singly.`;
    throw new Refusal("pair-required", `${cause} Play a paired match, or an auction.`, { hint: choice.pairHint });
  }
  if (!hasSetups && kind === "auction") {
    throw invalidField(
      choice.auctionField,
      `${name} has no setup to bid for. Play it without an auction`,
      choice.auctionHint,
    );
  }
  if (!hasSetups && setup) {
    throw new Refusal("invalid-setup", `${name} has no setups. Leave the setup out, or give a position.`, {
      field: "setup",
      hint: "A position goes in `fen`.",
    });
  }
  if (rated && (visibility === "private" || setup || fen)) {
    throw invalidField(
      "rated",
      "Play that is private, or starts from a chosen setup or position, cannot be rated. Drop one of them",
    );
  }
  return { timeControl, setup: setup && readSetup(setup), fen: fen && readStartingFen(variant, fen) };
}

/** Starts any number of pairings in a few statements. Call it in a transaction. */
export async function startPairings(ctx: Context, pairings: Pairing[]): Promise<void> {
  const ofKind = (wanted: PairingKind): Omit<Pairing, "kind">[] =>
    pairings.flatMap(({ kind, ...pairing }) => (kind === wanted ? pairing : []));
  const games = ofKind("game").map(({ firstId, secondId, fen, ...terms }) => ({
    ...terms,
    whiteId: firstId,
    blackId: secondId,
    fen: (fen ?? variants[terms.variant].startFen) as string,
  }));
  const [matches, auctions] = [ofKind("match"), ofKind("auction").map(({ fen, ...auction }) => auction)];
  if (games.length > 0) await startGames(ctx, games);
  if (matches.length > 0) await startMatches(ctx, matches);
  if (auctions.length > 0) await startAuctions(ctx, auctions);
}

/** Checks a position that players want to start from, and returns it in the referee's own spelling. */
function readStartingFen(variant: VariantId, fen: string): string {
  const { hasSetups, name } = variants[variant];
  if (hasSetups)
    throw new Refusal("invalid-position", `${name} starts from a setup, not from a position. Give that.`, {
      field: "fen",
      hint: "Send `setup` in place of `fen`.",
    });
  const position = readFen(variant, fen);
  const over = ending(position);
  if (!over) return makeFen(position);
  throw new Refusal(
    "invalid-position",
    `The game is over there, by ${over.termination.replace("-", " ")}. Give an earlier position.`,
    { field: "fen" },
  );
}
