import type { Tournament } from "../schemas.js";
import { knockout } from "./knockout.js";
import { roundRobin } from "./round-robin.js";
import { sections } from "./sections.js";
import { swiss } from "./swiss.js";
import type { System } from "./system.js";

const SYSTEMS: Record<Tournament["system"], System> = { "round-robin": roundRobin, sections, knockout, swiss };

export function systemOf({ system }: { system: string }): System {
  return SYSTEMS[system as Tournament["system"]];
}
