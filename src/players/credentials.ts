// Checking a password, and the limits on guessing one. No answer, and not its delay, tells whose an address is.
import {
  type AttemptLimit,
  type Context,
  countAttempt,
  countQuietly,
  forgiveAttempt,
  MINUTE,
  newId,
  type PlayerRow as Player,
  Refusal,
} from "../platform/index.js";
import { DECOY_HASH, verifyPassword } from "./passwords.js";
import type { Credentials } from "./schemas.js";
import { findAccount, findPlayersByEmail } from "./store.js";

/** Signing in by address always checks so many passwords, however many accounts have that address. */
export const ACCOUNTS_TRIED_BY_EMAIL = 4;

const windowMs = 15 * MINUTE;

// These count by what was typed, and refuse aloud. The tight one is for a single client, so that a stranger cannot
// cheaply lock a player out of his games.
const NAME_FROM_CLIENT: AttemptLimit = { what: "wrong passwords for this name from your address", max: 10, windowMs };
const FROM_CLIENT: AttemptLimit = { what: "failed sign-ins from your address", max: 100, windowMs };
const NAME: AttemptLimit = { what: "wrong passwords for this name", max: 100, windowMs };

// These count an account's name and address together. They refuse as a wrong password does, since a 429 would tell
// that the two belong together.
const ACCOUNT_FROM_CLIENT: AttemptLimit = { ...NAME_FROM_CLIENT, what: "guesses at an account from one client" };
const ACCOUNT: AttemptLimit = { ...NAME, what: "guesses at an account" };

/**
 * Returns the player whose name, or confirmed address, and password these are. Every check of a password comes through
 * here. Guesses are counted against the stored hash, so a new password starts with none.
 */
export async function checkCredentials(ctx: Context, given: Credentials, client: string): Promise<Player> {
  const typed = given.name.trim().toLowerCase();
  const candidates = await findCandidates(ctx, typed);
  const subject = [typed, ...candidates.map((player) => player?.passwordHash)].join(" ");
  const limits = [
    [NAME_FROM_CLIENT, `${client} ${subject}`],
    [FROM_CLIENT, client],
    [NAME, subject],
  ] as const;
  for (const [limit, subject] of limits) await countAttempt(ctx, limit, subject);
  for (const player of candidates) {
    if (!(await tryPassword(ctx, player, given.password, client))) continue;
    for (const [limit, subject] of limits) await forgiveAttempt(ctx, limit, subject);
    return player as Player;
  }
  throw wrongCredentials(typed);
}

export function wrongCredentials(typed: string): Refusal {
  const advice = isEmail(typed)
    ? "The address or the password is wrong, or the address is not confirmed. Check both, sign in by name"
    : "The name or the password is wrong. Check both";
  const lockout = "After ten wrong passwords, even the right one must wait 15 minutes.";
  return new Refusal("unauthenticated", `${advice}, or ask for a password reset. ${lockout}`);
}

function isEmail(typed: string): boolean {
  return typed.includes("@");
}

/** Names are public and addresses are not, so an address's accounts are padded to a fixed number. */
async function findCandidates(ctx: Context, typed: string): Promise<(Player | undefined)[]> {
  if (isEmail(typed)) {
    const players = await findPlayersByEmail(ctx, typed, ACCOUNTS_TRIED_BY_EMAIL);
    return Array.from({ length: ACCOUNTS_TRIED_BY_EMAIL }, (_, index) => players[index]);
  }
  const player = await findAccount(ctx, typed);
  return player?.passwordHash ? [player] : [];
}

/** Takes as long for nobody, and for an account that is past its limits. */
async function tryPassword(
  ctx: Context,
  player: Player | undefined,
  password: string,
  client: string,
): Promise<boolean> {
  const hash = player?.passwordHash ?? DECOY_HASH;
  const account = player ? `${player.id} ${hash}` : newId();
  const fromClient = `${client} ${account}`;
  const allowed =
    (await countQuietly(ctx, ACCOUNT_FROM_CLIENT, fromClient)) === 0 &&
    (await countQuietly(ctx, ACCOUNT, account)) === 0;
  if (!(await verifyPassword(password, hash)) || !allowed) return false;
  await forgiveAttempt(ctx, ACCOUNT_FROM_CLIENT, fromClient);
  await forgiveAttempt(ctx, ACCOUNT, account);
  return true;
}
