import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";

interface Cost {
  N: number;
  r: number;
  p: number;
}

/** Of OWASP's equally strong settings for scrypt, this one needs 16 MB, which suits a small server. */
const COST: Cost = { N: 2 ** 14, r: 8, p: 5 };

const deriveKey = promisify<string, string, number, Cost, Buffer>(scrypt);

/** Two hashes at a time leave two of Node's four threads for DNS and for signing in to the database. */
const hashing: Promise<unknown>[] = [Promise.resolve(), Promise.resolve()];

/** No password fits it, and checking one takes as long as against any other hash. */
export const DECOY_HASH = ["scrypt", COST.N, COST.r, COST.p, "decoy", "A".repeat(43)].join("$");

/** The cost is stored with the hash, so that it can be raised later. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  const key = await derive(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt, key.toString("base64url")].join("$");
}

export async function verifyPassword(password: string, stored: string): Promise<boolean> {
  const [, N, r, p, salt = "", key = ""] = stored.split("$");
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, "base64url"));
}

/** Normalised, because keyboards compose the same accented letter in different ways. */
function derive(password: string, salt: string, cost: Cost): Promise<Buffer> {
  const key = (hashing.shift() as Promise<unknown>).then(() => deriveKey(password.normalize("NFKC"), salt, 32, cost));
  hashing.push(key.catch(() => {}));
  return key;
}
