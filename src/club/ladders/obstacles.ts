import { type ProblemCode, Refusal } from "../../platform/index.js";
import type { Obstacle } from "./model.js";
import type { Ladder } from "./schemas.js";

type Rules = Pick<Ladder, "reach" | "maxDefences" | "rematchDays">;

const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? "" : "s"}`;

export function refuseChallenge(obstacle: Obstacle, { reach, maxDefences, rematchDays }: Rules, name: string): Refusal {
  const refusals: Record<Obstacle, [ProblemCode, string]> = {
    "not-on-ladder": ["forbidden", "You are not on this ladder. Join it first."],
    "challenger-away": ["forbidden", "You cannot challenge while you are on leave, or once you have run out of time."],
    challenging: ["limit-reached", "You may make one challenge at a time. Finish the one that is running."],
    "no-such-rung": ["invalid-opponent", `${name} is not on this ladder. Challenge someone who is.`],
    "not-above": ["invalid-opponent", `${name} is not above you. Challenge someone on a higher rung.`],
    "defender-away": ["invalid-opponent", `${name} is away. Pass him over, and challenge someone else.`],
    "out-of-reach": [
      "invalid-opponent",
      `${name} is out of your reach. Challenge at most ${counted(reach, "rung")} up.`,
    ],
    "playing-him": ["limit-reached", `You are playing ${name} on this ladder already. Finish that first.`],
    rematch: [
      "limit-reached",
      `${name} held his rung against you. Wait until ${counted(rematchDays, "day")} after that, or challenge someone else.`,
    ],
    "defender-busy": [
      "limit-reached",
      `${name} faces ${counted(maxDefences, "challenge")} already. Wait for one to end, or challenge someone else.`,
    ],
  };
  return new Refusal(...refusals[obstacle]);
}
