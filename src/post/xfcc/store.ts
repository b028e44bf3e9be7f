import { anyOf, type Context, DAY, later, lookUpBy } from "../../platform/index.js";
import { findReceivedChallenges, type Game, MAX_INBOX_ITEMS } from "../../play/index.js";
import { MAX_TEMPI, type VariantId } from "../../rules/index.js";

export const MAX_LISTED_GAMES = 1000;
/** A finished game stays in the list for so long, which is how a program learns its last move and its result. */
export const ENDED_GAMES_STAY = 30 * DAY;
const MAX_MESSAGES = 5;

export interface GameText {
  sans: string[];
  /** Enough for every tempo, and each side's first real move. */
  openingUcis: string[];
  /** What the opponent has written since the last ply but one, oldest first. */
  messages: string[];
  tournament: string | null;
}

/** The running games, his most urgent first, and then those that ended last. */
export async function findListedGames(ctx: Context, playerId: number, variants: VariantId[]): Promise<number[]> {
  const rows = await ctx.db.$queryRaw<{ seq: number }[]>`
    SELECT g.seq FROM games g JOIN game_states s ON s."gameSeq" = g.seq
    WHERE (g."whiteId" = ${playerId} OR g."blackId" = ${playerId}) AND g.variant = ANY(${variants}::text[])
      AND (g.status = 'active' OR g."endedAt" > ${later(ctx.now, -ENDED_GAMES_STAY)})
    ORDER BY g."endedAt" DESC NULLS FIRST, (s.turn = 'white') <> (g."whiteId" = ${playerId}), s.deadline, g.seq
    LIMIT ${MAX_LISTED_GAMES}`;
  return rows.map(({ seq }) => seq);
}

/** What he has going on that the protocol has no place for. */
export async function countElsewhere(
  ctx: Context,
  playerId: number,
  carriable: VariantId[],
): Promise<Record<"game" | "auction" | "challenge", number>> {
  const games = { status: "active", variant: { notIn: carriable }, OR: [{ whiteId: playerId }, { blackId: playerId }] };
  const auctions = { status: "bidding", OR: [{ firstId: playerId }, { secondId: playerId }] };
  return {
    game: await ctx.db.game.count({ where: games }),
    auction: await ctx.db.auction.count({ where: auctions }),
    challenge: (await findReceivedChallenges(ctx, playerId, MAX_INBOX_ITEMS)).length,
  };
}

/** Raw, so that a game's moves come as one string and nothing is replayed: programs poll for this. */
export async function readTexts(ctx: Context, games: Game[], playerId: number): Promise<(game: Game) => GameText> {
  type Row = Pick<GameText, "messages" | "tournament"> & { seq: number; sans: string | null; ucis: string | null };
  const seqs = games.map(({ seq }) => seq);
  const rows = await ctx.db.$queryRaw<Row[]>`
    SELECT g.seq, played.sans, played.ucis, (SELECT name FROM tournaments WHERE id = g."tournamentId") AS tournament,
      ARRAY(
        SELECT text FROM messages WHERE "gameSeq" = g.seq AND "authorId" <> ${playerId} AND ply >= s.ply - 1
        ORDER BY seq DESC LIMIT ${MAX_MESSAGES}
      ) AS messages
    FROM games g JOIN game_states s ON s."gameSeq" = g.seq, LATERAL (
      SELECT string_agg(san, ' ' ORDER BY ply) AS sans,
        string_agg(uci, ' ' ORDER BY ply) FILTER (WHERE ply <= ${MAX_TEMPI + 2}) AS ucis
      FROM moves WHERE "gameSeq" = g.seq) played
    WHERE g.seq = ${anyOf(seqs, "int")}`;
  const rowOf = lookUpBy(rows, "seq");
  return ({ seq, ply }) => {
    const { sans, ucis, messages, tournament } = rowOf(seq);
    // Moves that came after the game was read are left out, so the two agree.
    const split = (moves: string | null): string[] => moves?.split(" ").slice(0, ply) ?? [];
    return { sans: split(sans), openingUcis: split(ucis), messages: messages.toReversed(), tournament };
  };
}

export async function findLastMessage(ctx: Context, gameSeq: number, authorId: number): Promise<string | undefined> {
  return (await ctx.db.message.findFirst({ where: { gameSeq, authorId }, orderBy: { seq: "desc" } }))?.text;
}
