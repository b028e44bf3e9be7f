import type { EventBody, LadderStep } from "../../events/index.js";
import type { Context } from "../../platform/index.js";
import type { Story } from "./letter.js";

type LadderNews = Extract<EventBody, { type: `ladder.${string}` }>;

export function ladderStory(ctx: Context, { type, data }: LadderNews, me: string): Story {
  const link = { label: "See the ladder", url: `${ctx.publicUrl}/ladders/${data.ladderId}` };
  const told = (headline: string, ...lines: string[]): Story => ({ kind: "tournament", headline, lines, link });
  if (type === "ladder.changed") return told(...describeStep(data.step, data.name, me));
  if (type === "ladder.challenged") {
    const stake = "Play has begun. If you lose, he takes your rung; if you run out of time, you leave the ladder.";
    return told(`${data.challenge.challenger} challenges you on ${data.name}`, stake);
  }
  const from = data.cancellation === "operator" ? "The operator" : "The organiser";
  const story = told(`${data.name} has been cancelled`, "Its rungs are final. Your running games are played on.");
  return { ...story, quotes: data.reason ? [{ from, text: data.reason }] : [] };
}

function describeStep({ kind, player, opponent, rung }: LadderStep, ladder: string, me: string): [string, ...string[]] {
  const isHis = player === me;
  if (kind === "timed-out") return [`You have been dropped from ${ladder}`, "You ran out of time. You may join again."];
  if (kind === "held")
    return [`${isHis ? "You hold" : `${player} holds`} rung ${rung} of ${ladder} against ${isHis ? opponent : "you"}`];
  const headline = `${isHis ? "You are" : `${player} is`} now on rung ${rung} of ${ladder}, above ${isHis ? opponent : "you"}`;
  return kind === "corrected" ? [headline, "The result of your challenge has been corrected."] : [headline];
}
