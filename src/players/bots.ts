// A bot is an account whose owner has said that a program plays for it. Its name carries the mark wherever it shows.
import { type Context, invalidField, type Page, type PageQuery, toPage } from "../platform/index.js";

/** The mark is for good, or a bot could put it aside to accept a challenge that excludes bots. */
export async function declareBot(ctx: Context, id: number, bot: boolean): Promise<void> {
  if (bot) await ctx.db.player.update({ where: { id }, data: { bot } });
  else if ((await ctx.db.player.count({ where: { id, bot: true } })) > 0) {
    throw invalidField("bot", "A bot stays a bot. Register another account to play as a person");
  }
}

export function botNames(players: ({ name: string; bot?: boolean } | null)[]): string[] {
  return players.flatMap((player) => (player?.bot ? player.name : []));
}

export async function listBots(ctx: Context, page: PageQuery): Promise<Page<{ name: string }>> {
  const rows = await ctx.db.player.findMany({
    where: { bot: true, id: { lt: page.cursor } },
    select: { id: true, name: true },
    orderBy: { id: "desc" },
    take: page.limit + 1,
  });
  const numbered = rows.map(({ id, name }) => ({ seq: id, name }));
  return toPage(page, numbered, ({ name }) => ({ name }));
}
