import { api, ask } from "./client.js";

let bots = new Set<string>();

/** Any account may declare itself a bot at any time, so this is read with the session. Returns how many there are. */
export async function loadBots(): Promise<number> {
  const names = new Set<string>();
  let cursor: string | undefined;
  do {
    const { items, next } = await ask(api.GET("/v1/bots", { params: { query: { limit: 200, cursor } } }));
    for (const { name } of items) names.add(name);
    cursor = next ?? undefined;
  } while (cursor);
  bots = names;
  return bots.size;
}

export function isBot(name: string): boolean {
  return bots.has(name);
}
