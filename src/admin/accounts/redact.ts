// Takes a closed account's name and words out of an event or an answer that belongs to someone else. All of it is pure.
import { digest } from "../../platform/index.js";
import { nameKey } from "../../players/index.js";

/** A closed account: its placeholder, and the digest by which its former name is still known. */
export interface Departed {
  name: string;
  nameDigest: string;
}

type Fields = Record<string, unknown>;

/** Stands for a text that cannot be null. */
const ERASED = "(erased)";

/** Only these hold names. Any other text stays, for a player may be called "active", "chakra" or "e4". */
const NAME_FIELDS = new Set([
  ...["white", "black", "players", "player", "winner", "winners", "bidder", "challenger", "opponent"],
  ...["director", "organiser", "invited"],
]);
/** Their `white` and `black` are not players. */
const NAMELESS_FIELDS = new Set(["setup", "clock"]);

export function redact(value: unknown, departed: Departed): unknown {
  if (Array.isArray(value)) return value.map((item) => redact(item, departed));
  if (typeof value !== "object" || value === null) return value;
  const fields = value as Fields;
  const renamed = Object.entries(fields).map(([key, inner]) => [key, redactField(fields, key, inner, departed)]);
  return withoutHisWords(Object.fromEntries(renamed), departed);
}

/** For sentences by the server or a director. */
export function redactProse(text: string, departed: Departed): string {
  return text.replace(/[\p{L}\p{N}_-]+/gu, (word) => rename(word, departed));
}

function redactField(fields: Fields, key: string, value: unknown, departed: Departed): unknown {
  if (NAMELESS_FIELDS.has(key)) return value;
  if (Array.isArray(value)) return value.map((item) => redactField(fields, key, item, departed));
  if (typeof value !== "string") return redact(value, departed);
  if (holdsName(fields, key)) return rename(value, departed);
  return key === "detail" || (key === "reason" && "action" in fields) ? redactProse(value, departed) : value;
}

/** `turn` is a name in an auction and a colour in a game. */
function holdsName(fields: Fields, key: string): boolean {
  return NAME_FIELDS.has(key) || (key === "turn" && "players" in fields) || (key === "from" && "message" in fields);
}

function rename(word: string, { name, nameDigest }: Departed): string {
  return digest(nameKey(word)) === nameDigest ? name : word;
}

/** The same texts that are erased from the tables. A message comes alone, with a challenge, or with a move. */
function withoutHisWords(fields: Fields, { name }: Departed): Fields {
  if (fields.organiser === name && fields.description) return { ...fields, description: null };
  if (fields.player === name && fields.reason) return { ...fields, reason: ERASED };
  if (typeof fields.message !== "string") return fields;
  if (fields.from === name) return { ...fields, message: ERASED };
  const mover = fields[(fields.move as { color?: string } | undefined)?.color ?? ""];
  return fields.challenger === name || mover === name ? { ...fields, message: null } : fields;
}
