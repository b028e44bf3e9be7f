import { api, ask } from "./client.js";
import type { Schemas } from "./types.js";

/** The weakest first. Filled before the first page is drawn. */
export let computers: Schemas["Computer"][] = [];

export async function loadComputers(): Promise<void> {
  computers = (await ask(api.GET("/v1/computers"))).items;
}

/** Without it there are no computer opponents, no analysis and no puzzles. */
export function hasEngine(): boolean {
  return computers.length > 0;
}
