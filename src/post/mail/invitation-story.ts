import type { TimeControl, TournamentRow } from "../../platform/index.js";
import { type VariantId, variants } from "../../rules/index.js";
import type { News } from "./choose.js";
import type { Story, Writing } from "./letter.js";
import { deadlineInWords, timeControlInWords } from "./words.js";

const SYSTEMS: Record<string, string> = {
  "round-robin": "A round robin",
  sections: "Sections and a final",
  swiss: "A Swiss",
  knockout: "A knockout",
};
const FORMATS: Record<string, string> = { games: "single games", matches: "paired matches", auctions: "auctions" };

/** Who invites him, to what, and for when. One that he has answered, or that no longer holds, is left out. */
export async function invitationStories(ctx: Writing, playerId: number, news: News[]): Promise<Story[]> {
  const ids = news.flatMap(({ type, data }) => (type === "tournament.invited" ? data.tournamentId : []));
  if (ids.length === 0) return [];
  const tournaments = await ctx.db.tournament.findMany({
    where: { id: { in: ids }, status: "open", entries: { some: { playerId, invited: true, joinedAt: null } } },
    include: { organiser: { select: { name: true } } },
    orderBy: { seq: "asc" },
  });
  return tournaments.map(({ organiser: { name: from }, ...tournament }) => ({
    kind: "tournament",
    headline: `${from} invites you to ${tournament.name}`,
    lines: [describePlay(tournament), describeStart(ctx, tournament, from)],
    quotes: tournament.description ? [{ from, text: tournament.description }] : [],
    link: { label: "Join or decline", url: `${ctx.publicUrl}/tournaments/${tournament.id}` },
  }));
}

function describePlay({ system, variant, format, rated, timeControl }: TournamentRow): string {
  const terms = `${rated ? "rated" : "unrated"}, ${timeControlInWords(timeControl as TimeControl)}`;
  return `${SYSTEMS[system]}. ${variants[variant as VariantId].name}, in ${FORMATS[format]}, ${terms}.`;
}

function describeStart(ctx: Writing, { startsAt, maxPlayers }: TournamentRow, organiser: string): string {
  const when = startsAt ? `on ${deadlineInWords(startsAt, ctx)}` : `when ${organiser} starts it`;
  return `Play begins ${when}, or as soon as ${maxPlayers} have joined.`;
}
