// "If any": a conditional line that holds whatever the opponent plays. From there on its position is not known, so it
// is read against the positions that could stand, and each of its plies is checked again when its turn comes.
import {
  describeMove,
  findMove,
  type Language,
  legalMoves,
  type Move,
  type MoveRefusal,
  type MoveText,
  type Position,
  parseMove,
  play,
  type Result,
} from "../../../rules/index.js";

/** Stands in a line for any move of the opponent's. */
export const ANY_MOVE = "any";

/** After an "any" a ply is stored as this and its SAN: the pawn of "d5" may come from d7 or from d6. */
const OPEN = "~";

/** In all of a player's lines, counted from each one's first "any". With the next, it bounds the work of reading them. */
export const MAX_OPEN_PLIES = 100;
/** More than there are moves in a position of a real game, so a first "any" is tried with every move. */
const MAX_POSITIONS = 128;
/** Saying why a move fails costs far more than finding that it does. */
const FAULTS_EXPLAINED = 3;

export function saysAny(text: string): boolean {
  return /^\s*(?:if\s+)?any\s*$/i.test(text);
}

/** The positions after any move from one of these, or an even sample of them. */
export function afterAnyMove(positions: Position[]): Position[] {
  const all = positions.flatMap((position) => legalMoves(position).map((move) => ({ position, move })));
  const stride = Math.ceil(all.length / MAX_POSITIONS);
  return all.filter((_, index) => index % stride === 0).map(({ position, move }) => play(position, move));
}

/** The text as a stored ply, and the positions that it leads to. */
export function readOpenPly(
  positions: Position[],
  text: string,
  language: Language | undefined,
): Result<{ ply: string; positions: Position[] }, string> {
  const legal: (MoveText & { position: Position; move: Move })[] = [];
  const faults: MoveRefusal[] = [];
  for (const position of positions) {
    const move = findMove(position, text, { language });
    if (move !== null) legal.push({ ...describeMove(position, move), position, move });
    else if (faults.length < FAULTS_EXPLAINED) {
      const refused = parseMove(position, text, { language });
      if (!refused.ok) faults.push(refused.error);
    }
  }
  // Written without an x, it is a capture only if it can be nothing else.
  const quiet = legal.filter(({ san }) => !captures(san));
  const meant = quiet.length > 0 ? quiet : legal;
  const doubt = faults.find(({ code }) => code === "ambiguous-move");
  if (doubt) return { ok: false, error: doubt.reason };
  if (meant.length === 0)
    return { ok: false, error: `It is legal after no move. ${faults[0]?.reason ?? "The game would be over."}` };
  // The longest is the one that names the piece's origin, where any position needs that.
  const sans = meant.map(({ san }) => san.replace(/[+#]$/, ""));
  const san = sans.reduce((longest, each) => (each.length > longest.length ? each : longest));
  const after = meant.map(({ position, move }) => play(position, move));
  return { ok: true, value: { ply: OPEN + san, positions: after } };
}

/** How a stored ply is written, if that needs no position. */
export function openText(ply: string): string | undefined {
  return ply === ANY_MOVE ? ply : ply.startsWith(OPEN) ? ply.slice(OPEN.length) : undefined;
}

/** The move that a stored ply names here. "Nxd5" waits for something to take, and "Nd5" for an empty square. */
export function findNamedMove(position: Position, ply: string): Move | null {
  if (ply === ANY_MOVE) return null;
  const san = openText(ply);
  const move = findMove(position, san ?? ply);
  return move === null || (san && captures(san) !== captures(describeMove(position, move).san)) ? null : move;
}

function captures(san: string): boolean {
  return san.includes("x");
}
