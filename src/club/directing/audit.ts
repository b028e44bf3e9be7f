// Games against the rulings that decided them.
import { type Context, inBatches, type Prisma } from "../../platform/index.js";
import { CORRECTIONS, resultAfter, ruledVerdict } from "../../play/index.js";
import type { GameResult } from "../../rules/index.js";
import { DECIDING, ruledResult } from "./rulings.js";

const AUDIT_PAGE = 200;

const include = { ...CORRECTIONS, rulings: { where: DECIDING, orderBy: { seq: "asc" } } } satisfies Prisma.GameInclude;

/** Yields each fault in what directors have done. `ctx.db` must be one snapshot. */
export async function* auditRulings(ctx: Context): AsyncIterable<string> {
  const ruled = [
    { rulings: { some: DECIDING } },
    { corrections: { some: {} } },
    { imported: false, status: "finished", result: null },
  ];
  const batches = inBatches((seq) =>
    ctx.db.game.findMany({
      where: { seq: { gt: seq }, OR: ruled },
      include,
      orderBy: { seq: "asc" },
      take: AUDIT_PAGE,
    }),
  );
  for await (const games of batches) {
    for (const game of games) for (const fault of judgeRulings(game)) yield `Game ${game.id}: ${fault}.`;
  }
  const undated = { closesAt: null, closingDue: null };
  const stopped = await ctx.db.game.findMany({
    where: { status: "active", state: { deadline: null }, tournament: undated },
    select: { id: true },
  });
  for (const { id } of stopped) yield `Game ${id}: it is stopped, but its tournament has no closing date.`;
}

function* judgeRulings(game: Prisma.GameGetPayload<{ include: typeof include }>): Iterable<string> {
  const { corrections, rulings, result, termination } = game;
  const had = Array.from({ length: corrections.length + 1 }, (_, count) => resultAfter(count, game) ?? "0-0");
  const given = rulings.map(ruledResult);
  if (had.join() !== given.join()) {
    yield `its result was ${had.join(", then ")}, but its rulings give ${given.join(", then ") || "none"}`;
  }
  if (corrections.some((correction, index) => correction.result !== resultAfter(index + 1, game))) {
    yield "its corrections do not lead to its result";
  }
  if (termination !== ruledVerdict(result as GameResult | null).termination) {
    yield `it was decided by a ruling, but ended by ${termination ?? "nothing"}`;
  }
}
