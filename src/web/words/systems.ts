import type { Tournament } from "../api/types.js";
import { plural } from "./time.js";

export const SYSTEMS: Record<Tournament["system"], string> = {
  "round-robin": "Round robin",
  sections: "Sections",
  swiss: "Swiss",
  knockout: "Knockout",
};

export function describeSystem({ system, sectionSize, advance, rounds }: Tournament): string {
  if (sectionSize) return `Sections of up to ${sectionSize}; the best ${advance === 1 ? "goes" : `${advance} go`} on`;
  return rounds ? `Swiss, ${plural(rounds, "round")}` : SYSTEMS[system];
}
