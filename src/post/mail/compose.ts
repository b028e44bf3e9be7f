import type { Context, PlayerRow as Player } from "../../platform/index.js";
import type { Letter, Section, Story } from "./letter.js";
import { issueLink, LINK_LIFE } from "./links.js";
import { mailKinds } from "./schemas.js";
import { lengthInWords, listed } from "./words.js";

/** A mail of more than about 100 kB is cut short by Gmail. */
const MOST_BOARDS = 3;
const MOST_STORIES = 30;

/** One mail for all the stories, of which there is at least one. */
export async function newsLetter(ctx: Context, player: Player, stories: Story[], digest: boolean): Promise<Letter> {
  const brief = stories.length > MOST_BOARDS;
  const sections: Section[] = [];
  for (const story of stories.slice(0, MOST_STORIES)) {
    sections.push({ ...story, board: brief ? undefined : await story.draw?.() });
  }
  if (stories.length > MOST_STORIES) {
    const link = { label: "See all that waits for you", url: `${ctx.publicUrl}/` };
    sections.push({ headline: `And ${stories.length - MOST_STORIES} more`, lines: [], link });
  }
  const kinds = [...new Set(stories.map(({ kind }) => kind))];
  const url = `${await issueLink(ctx, player, "unsubscribe")}&kinds=${kinds.join(".")}`;
  const summary = `${stories[0]?.headline}${stories.length > 1 ? ` (and ${stories.length - 1} more)` : ""}`;
  return {
    subject: digest ? `Daily digest: ${summary}` : summary,
    sections,
    brief,
    footer: `Couplet writes to you, ${player.name}, about ${listed(kinds.map((kind) => mailKinds[kind]))}.`,
    unsubscribe: { label: "Unsubscribe", url },
  };
}

export async function confirmationLetter(ctx: Context, player: Player): Promise<Letter> {
  const subject = "Confirm your address for Couplet";
  const lines = [
    `This address was given for the player ${player.name}.`,
    "Confirm it to be told when it is your move, and to be able to reset your password.",
    `The link holds for ${lengthInWords(LINK_LIFE.confirm)}.`,
  ];
  const link = { label: "Confirm the address", url: await issueLink(ctx, player, "confirm") };
  const footer = "If that is not you, do nothing: no mail about games goes to an address that is not confirmed.";
  return { subject, sections: [{ headline: subject, lines, link }], footer };
}

export async function resetLetter(ctx: Context, player: Player): Promise<Letter> {
  const subject = "Choose a new password for Couplet";
  const lines = [
    `Someone asked to reset the password of ${player.name}.`,
    `The link can be used once, within ${lengthInWords(LINK_LIFE.reset)}.`,
  ];
  const link = { label: "Choose a password", url: await issueLink(ctx, player, "reset") };
  const footer = "If that was not you, do nothing: your password stays as it is.";
  return { subject, sections: [{ headline: subject, lines, link }], footer };
}
