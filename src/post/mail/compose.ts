import type { Context, PlayerRow as Player } from "../../platform/index.js";
import { type Answer, writeAnswer } from "./answer.js";
import type { Letter, Report, Section, Story, Topic, Writing } from "./letter.js";
import { issueLink, LINK_LIFE } from "./links.js";
import { findThread, issueKeys } from "./reply-keys.js";
import { mailKinds } from "./schemas.js";
import { makeMessageId } from "./smtp.js";
import { FIRST_LINE, FOOTER_START, lengthInWords, listed } from "./words.js";

/** A mail of more than about 100 kB is cut short by Gmail. */
const MOST_BOARDS = 3;
const MOST_STORIES = 30;

const HOW_TO_ANSWER_A_LIST = [
  'Begin each answer with its number: "#1 e4", and "#2 accept" on the next line.',
  'An answer is a move, "resign", "draw", "accept", "decline" or "bid black 2".',
  'To see a board first, answer "#1 board".',
];

export interface Addressing {
  player: Player;
  messageId: string;
}

/** One mail for all the stories, of which there is at least one. */
export async function newsLetter(ctx: Context, to: Addressing, stories: Story[], digest: boolean): Promise<Letter> {
  const shown: Report[] = stories.slice(0, MOST_STORIES);
  if (stories.length > MOST_STORIES) {
    const link = { label: "See all that waits for you", url: `${ctx.publicUrl}/` };
    shown.push({ headline: `And ${stories.length - MOST_STORIES} more`, lines: [], link });
  }
  const kinds = [...new Set(stories.map(({ kind }) => kind))];
  const url = `${await issueLink(ctx, to.player, "unsubscribe")}&kinds=${kinds.join(".")}`;
  const summary = `${stories[0]?.headline}${stories.length > 1 ? ` (and ${stories.length - 1} more)` : ""}`;
  return {
    ...(await layOut(ctx, to, digest ? `Daily digest: ${summary}` : summary, shown)),
    footer: `${FOOTER_START}${to.player.name}, about ${listed(kinds.map((kind) => mailKinds[kind]))}.`,
    unsubscribe: { label: "Unsubscribe", url },
  };
}

export async function answerLetter(ctx: Writing, to: Addressing, answer: Answer): Promise<Letter> {
  const letter = await layOut(ctx, to, answer.headline, await writeAnswer(ctx, to.player, answer));
  return {
    ...letter,
    references: [...(letter.references ?? []), ...(answer.inReplyTo ? [answer.inReplyTo] : [])],
    isAnswer: true,
    footer: `${FOOTER_START}${to.player.name}, in answer to your mail.`,
  };
}

/** Draws the boards, finds the mail's thread, and gives it the keys that answer it. */
async function layOut(
  ctx: Context,
  to: Addressing,
  subject: string,
  reports: Report[],
): Promise<Omit<Letter, "footer">> {
  const brief = reports.length > MOST_BOARDS;
  const sections: Section[] = [];
  for (const { draw, topic, ...section } of reports) sections.push({ ...section, ...(!brief && (await draw?.())) });
  const topics = reports.flatMap(({ topic }) => topic ?? []);
  const answerable = topics.length > 1 ? topics.filter(({ isOpen }) => isOpen) : topics;
  const only = answerable.length === 1 ? answerable[0] : undefined;
  const letter = { subject, sections, brief, references: only && (await findReferences(ctx, to, only)) };
  const mailbox = ctx.settings.MAIL_REPLY_TO;
  if (!mailbox || answerable.length === 0) return letter;

  const { replyTo, items } = await issueKeys(
    ctx,
    { mailbox, playerId: to.player.id, messageId: to.messageId },
    answerable,
  );
  const explain = (section: Section, index: number): Section => {
    const place = answerable.indexOf(reports[index]?.topic as Topic);
    if (place < 0) return section;
    if (only) return { ...section, how: only.how };
    return { ...section, headline: `#${place + 1} ${section.headline}`, replyTo: items[place] };
  };
  return {
    ...letter,
    // Mail programs that thread by subject pass over what stands in brackets before it (RFC 5256, 2.1).
    subject: only ? `[${subject.replace(/[[\]]/g, "")}] ${only.title}` : subject,
    opening: only ? [FIRST_LINE] : [FIRST_LINE, ...HOW_TO_ANSWER_A_LIST],
    sections: sections.map(explain),
    replyTo,
  };
}

/** The first is no mail's own: it holds the thread together when mails are deleted. */
async function findReferences(ctx: Context, { player, messageId }: Addressing, { id }: Topic): Promise<string[]> {
  return [makeMessageId(ctx, `${id}.${player.id}`), ...(await findThread(ctx, player.id, id, messageId))];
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
