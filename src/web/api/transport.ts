// What every request carries: whose tab this is, and a key that makes it safe to send again.
import { tabStore } from "./storage.js";

/** Longer than a game's first review. A file has no limit, as it may be minutes on its way. */
const PATIENCE_MS = 60_000;

/** In place of a player's name. A tab stays the operator's when it is loaded again, and other tabs stay as they are. */
export const OPERATOR = "(operator)";

let owner: string | undefined = tabStore.get("owner");

/** The Idempotency-Key of each request that may have taken effect without our knowing, by its address and body. */
const unanswered = new Map<string, string>();

/** The player for whom this tab acts. It outlasts his session: all tabs share one cookie, which may become another's. */
export function tabOwner(): string | undefined {
  return owner;
}

export function setTabOwner(name: string | undefined): void {
  owner = name;
  tabStore.set("owner", name === OPERATOR ? name : undefined);
}

/** Once something else has been done, the same request again is a new act: joining again after withdrawing, say. */
export function forgetUnanswered(): void {
  unanswered.clear();
}

export async function send(request: Request): Promise<Response> {
  const asksWhoIsSignedIn = request.method === "GET" && request.url.endsWith("/v1/session");
  if (owner === OPERATOR || (owner && !asksWhoIsSignedIn)) request.headers.set("X-Acting-As", owner);
  // The API's other methods can be repeated as they are.
  if (request.method !== "POST") return fetchInTime(request);

  const act = `${request.url} ${await request.clone().text()}`;
  const earlier = unanswered.get(act);
  const key = earlier ?? newKey();
  request.headers.set("Idempotency-Key", key);
  try {
    const response = await fetchInTime(request);
    // An answer can break off halfway.
    await response.clone().arrayBuffer();
    // Only an answer that the server has stored under the key settles what became of the act.
    if (response.ok || (response.status < 429 && response.headers.has("idempotent-replayed"))) unanswered.delete(act);
    else if (response.status >= 500) unanswered.set(act, key);
    return response;
  } catch (error) {
    unanswered.set(act, key);
    throw error;
  }
}

function fetchInTime(request: Request): Promise<Response> {
  const isFile = request.headers.get("content-type")?.includes("pgn");
  return fetch(request, { signal: isFile ? undefined : AbortSignal.timeout(PATIENCE_MS) });
}

/** Over plain HTTP there is no `crypto.randomUUID`. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
