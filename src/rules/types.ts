export type Color = "white" | "black";

export type Result<T, E> = { ok: true; value: T } | { ok: false; error: E };

export const variantIds = ["standard", "transcendental", "cylinder", "wraparound", "chakra"] as const;
export type VariantId = (typeof variantIds)[number];

/** What a player needs to know of a variant. Plain data. */
export interface Variant {
  readonly id: VariantId;
  readonly name: string;
  readonly summary: string;
  /** The rules in brief. */
  readonly rules: readonly string[];
  readonly notation: string;
  /** Null where a setup is drawn. */
  readonly startFen: string | null;
  /** Whether play starts from a drawn setup, and so in pairs or by auction and never from a given FEN. */
  readonly hasSetups: boolean;
  /** Whether the a-file and the h-file are neighbours. */
  readonly wraps: boolean;
  /** Each piece's upper-case letter, its name in this variant, and a line on how it moves. */
  readonly pieces: readonly { readonly letter: string; readonly name: string; readonly moves: string }[];
}

/** A position that can be played from. Immutable; only `parseFen` and `play` make one. */
export interface Position {
  readonly variant: Variant;
  readonly turn: Color;
}

declare const opaque: unique symbol;

/** A legal move. It means something only in the position that it came from, where equal moves are `===`. */
export type Move = number & { readonly [opaque]: "Move" };

export interface MoveText {
  uci: string;
  san: string;
  /** Null for a waiver, and in a variant that has no numeric form. */
  iccf: string | null;
}

export type GameResult = "1-0" | "0-1" | "1/2-1/2";

/** Such as "e4". */
export type SquareName = string;

/** What a chess player could not tell by looking: a variant's own rule at work. Only Chakra has any. */
export interface Remark {
  kind: "blocked" | "occupied" | "exposed" | "threatened" | "captured" | "promotion";
  /** Whose transmitter or sword it is about. */
  color: Color;
  /** Where to look. */
  squares: SquareName[];
  text: string;
}
