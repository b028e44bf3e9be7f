// What the mail says of a director's rulings, and of calls for him.
import type { Call, CallEvent, Clearable, RuledResult, Ruling } from "../../events/index.js";
import type { Context } from "../../platform/index.js";
import type { Story, Writing } from "./letter.js";
import type { MailKind } from "./schemas.js";
import { deadlineInWords } from "./words.js";

const RESULTS: Record<RuledResult, string> = {
  "1-0": "a win for White",
  "0-1": "a win for Black",
  "1/2-1/2": "a draw",
  "0-0": "a loss for both",
};

const CLEARED: Record<Clearable, string> = {
  name: "your name",
  "display-name": "your display name",
  challenges: "what you wrote in challenges",
  notes: "your published notes",
  message: "a message of yours",
  "imported-game": "a game that you imported",
  "tournament-name": "the name of your tournament",
  "tournament-description": "the description of your tournament",
  "ladder-name": "the name of your ladder",
  "ladder-description": "the description of your ladder",
  announcement: "an announcement of yours",
  ruling: "your reason for a ruling",
};

export function rulingStory(ctx: Writing, ruling: Ruling, me: string): Pick<Story, "headline" | "lines" | "quotes"> {
  const [headline, ...lines] = describeRuling(ctx, ruling, me);
  return { headline, lines, quotes: [{ from: ruling.director ?? "The operator", text: ruling.reason }] };
}

function describeRuling(ctx: Writing, ruling: Ruling, me: string): [string, ...string[]] {
  const { action, player, players, result, correction, closesAt, tournamentName } = ruling;
  const pair = players.join(" – ");
  const ending = ruling.until ? [`It ends on ${deadlineInWords(new Date(ruling.until), ctx)}.`] : [];
  switch (action) {
    case "adjudicate":
      return ["A game of yours has been adjudicated", `${pair} is ${RESULTS[result as RuledResult]}.`];
    case "double-forfeit":
      return ["A director has scored a double forfeit", `${pair} is ${RESULTS["0-0"]}.`];
    case "correct": {
      const { from, to } = correction as NonNullable<typeof correction>;
      const change = `It is ${RESULTS[to]}, and not ${RESULTS[from]}. Scores and ratings follow the new result.`;
      return [`The result of ${pair} has been corrected`, change];
    }
    case "give-time":
      return ["A director has added time to a clock", `It concerns ${pair}.`];
    case "set-closing-date":
      if (!closesAt) return [`${tournamentName} no longer has a closing date`];
      return [
        `${tournamentName} has a closing date`,
        `Games still running on ${deadlineInWords(new Date(closesAt), ctx)}, will stop and be adjudicated.`,
      ];
    case "remove-entrant":
      return [`You have no place in ${tournamentName}`];
    case "withdraw":
      return [`${player === me ? "You have" : `${player} has`} been withdrawn from ${tournamentName}`];
    case "suspend":
      return ["Your account is suspended", ...ending];
    case "grant-leave":
      return ["The operator has granted you special leave", ...ending, "A move or a bid during it ends it early."];
    case "end-leave":
      return ["The operator has ended your special leave", "Look at your games: their deadlines may be nearer."];
    case "cancel":
      return [`${tournamentName} is cancelled`];
    case "clear": {
      const renamed = ruling.cleared === "name" ? [`You are now shown as ${player}. Either name signs you in.`] : [];
      return [`The operator has removed ${CLEARED[ruling.cleared as Clearable]}`, ...renamed];
    }
    case "answer-report":
      return ["The operator has answered your report"];
    case "reinstate":
      return ["Your account is no longer suspended"];
    case "reset-password":
      return ["The operator has reset your password"];
    default:
      return ["A ruling concerns you"];
  }
}

/** A call that has been dealt with, or taken back, by the time of the mail is no news to the director. */
export function callStory(ctx: Context, kind: MailKind, type: CallEvent["type"], call: Call): Story | undefined {
  const { from, text, answer, director, players, gameId, auctionId, tournamentId, tournamentName } = call;
  const lines = [`It concerns ${players.join(" – ")}, in ${tournamentName}.`];
  if (type === "call.made") {
    if (call.status !== "open" || !text) return undefined;
    const link = { label: "Open your desk", url: `${ctx.publicUrl}/tournaments/${tournamentId}/desk` };
    return { kind, headline: `${from} calls the director`, lines, link, quotes: [{ from, text }] };
  }
  const link = gameId
    ? { label: "See the game", url: `${ctx.publicUrl}/games/${gameId}` }
    : { label: "See the auction", url: `${ctx.publicUrl}/auctions/${auctionId}` };
  const headline = `The director has ${type === "call.answered" ? "answered" : "closed"} your call`;
  return { kind, headline, lines, link, quotes: answer ? [{ from: director ?? "The operator", text: answer }] : [] };
}
