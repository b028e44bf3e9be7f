import { type Context, Prisma } from "../../platform/index.js";

/** Each is one line for the operator, such as "Game Xy12: ply 7 is missing." */
export type Faults = AsyncGenerator<string>;

export const BATCH = 200;

/** A query's rows, a batch at a time, however many there are. Only one such query may be open at once. */
export async function* streamRows<Row>(ctx: Context, query: Prisma.Sql): AsyncGenerator<Row> {
  await ctx.db.$executeRaw`DECLARE audit NO SCROLL CURSOR FOR ${query}`;
  for (;;) {
    const rows = await ctx.db.$queryRaw<Row[]>`FETCH ${Prisma.raw(String(BATCH))} FROM audit`;
    yield* rows;
    if (rows.length < BATCH) break;
  }
  await ctx.db.$executeRaw`CLOSE audit`;
}

export function after(seq: number): { where: { seq: { gt: number } }; orderBy: { seq: "asc" }; take: number } {
  return { where: { seq: { gt: seq } }, orderBy: { seq: "asc" }, take: BATCH };
}

/** A remark for each field of `due` that `stored` has otherwise. */
export function differences<Due extends object>(stored: Record<keyof Due, unknown>, due: Due, owner = "its"): string[] {
  return Object.entries(due).flatMap(([field, value]) => {
    if (stored[field as keyof Due] === value) return [];
    const [is, should] = [stored[field as keyof Due], value].map((value) => JSON.stringify(value));
    return is === should ? [] : [`${owner} ${field} is ${is}, but should be ${should}`];
  });
}

/** What `judge` finds, as faults of `subject`. Data so damaged that it cannot be judged is a fault too. */
export function findFaults(subject: string, judge: () => string[]): string[] {
  try {
    return judge().map((remark) => `${subject}: ${remark}.`);
  } catch (error) {
    return [`${subject} cannot be read. ${(error as Error).message}`];
  }
}
