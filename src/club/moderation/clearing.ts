// Clearing an offensive name or text. The ruling tells its author why, and keeps no copy of it.
import { hideGame, unpublishAllNotes } from "../../archive/index.js";
import type { Clearable, Ruling } from "../../events/index.js";
import { type Context, notFound, type Prisma, transaction } from "../../platform/index.js";
import { deleteMessage, eraseChallengeMessages, visibleGame } from "../../play/index.js";
import { clearDisplayName, clearName, readPlayer } from "../../players/index.js";
import { eraseAnnouncements } from "../directing/announcements.js";
import { ruleOnPlayer } from "../directing/players.js";
import { clearReason, recordRuling } from "../directing/rulings.js";
import { ladderById } from "../ladders/store.js";
import { tournamentById } from "../tournaments/store.js";
import type { Clearing } from "./schemas.js";

const OF_PLAYER = {
  name: clearName,
  "display-name": clearDisplayName,
  challenges: eraseChallengeMessages,
  notes: unpublishAllNotes,
};

type OfPlayer = keyof typeof OF_PLAYER;

/** Each returns the author's id, or null for the operator's own words. */
const BY_ID: Record<Exclude<Clearable, OfPlayer>, (ctx: Context, id: string) => Promise<number | null>> = {
  async message(ctx, messageId) {
    const report = await ctx.db.report.findFirst({ where: { messageId } });
    if (!report) throw notFound("reported message");
    await deleteMessage(ctx, messageId);
    return report.playerId;
  },
  /** Any of its tags and comments may be the offence. It is hidden at once, and the archive's sweep deletes it. */
  async "imported-game"(ctx, id) {
    const { seq } = await visibleGame(ctx, id, null);
    const imported = await ctx.db.importedGame.findUnique({ where: { gameSeq: seq } });
    if (!imported) throw notFound("imported game");
    await hideGame(ctx, seq);
    return imported.importerId;
  },
  "tournament-name": (ctx, id) => changeTournament(ctx, id, { name: "Unnamed tournament" }),
  "tournament-description": (ctx, id) => changeTournament(ctx, id, { description: null }),
  "ladder-name": (ctx, id) => changeLadder(ctx, id, { name: "Unnamed ladder" }),
  "ladder-description": (ctx, id) => changeLadder(ctx, id, { description: null, reason: null }),
  async announcement(ctx, id) {
    const announcement = await ctx.db.announcement.findFirst({ where: { id, text: { not: null } } });
    if (!announcement) throw notFound("announcement");
    await eraseAnnouncements(ctx, { id });
    return announcement.authorId;
  },
  async ruling(ctx, id) {
    const ruling = await ctx.db.ruling.findFirst({ where: { id, directorId: { not: null } } });
    if (!ruling) throw notFound("ruling of an organiser");
    await clearReason(ctx, id);
    return ruling.directorId;
  },
};

export function clear(ctx: Context, { what, id, reason }: Clearing): Promise<Ruling> {
  const act = { action: "clear", reason, terms: { cleared: what } } as const;
  if (isOfPlayer(what)) return ruleOnPlayer(ctx, id, act, (ctx, player) => OF_PLAYER[what](ctx, player.id));
  return transaction(ctx, async (ctx) => {
    const authorId = await BY_ID[what](ctx, id);
    if (authorId === null || (await readPlayer(ctx, authorId)).closedAt) return recordRuling(ctx, act, []);
    return recordRuling(ctx, { ...act, playerId: authorId }, [authorId]);
  });
}

function isOfPlayer(what: Clearable): what is OfPlayer {
  return what in OF_PLAYER;
}

async function changeTournament(ctx: Context, id: string, data: Prisma.TournamentUpdateInput): Promise<number> {
  const { organiserId } = await tournamentById(ctx, id);
  await ctx.db.tournament.update({ where: { id }, data });
  return organiserId;
}

async function changeLadder(ctx: Context, id: string, data: Prisma.LadderUpdateInput): Promise<number> {
  const { organiserId } = await ladderById(ctx, id);
  await ctx.db.ladder.update({ where: { id }, data });
  return organiserId;
}
