// The archive's work comes in bulk, and a move must not wait behind it. So it is cut into short steps.
import { type Context, paced } from "../platform/index.js";

/** How much one step does. A step holds the embedded database's only connection, so there it is small. */
const STEP_SIZES = {
  postgres: { pliesWritten: 4000, pliesRead: 5000, gamesSearched: Number.POSITIVE_INFINITY },
  embedded: { pliesWritten: 250, pliesRead: 1500, gamesSearched: 2000 },
};

/** A game's own rows cost as much as so many plies. */
const PLIES_PER_GAME = 20;
const CHARACTERS_PER_PLY = 100;

export function stepSize({ settings }: Context): typeof STEP_SIZES.embedded {
  return STEP_SIZES[settings.DATABASE_URL ? "postgres" : "embedded"];
}

/** What text costs to store or read, in plies. */
export function weighText(length: number): number {
  return length / CHARACTERS_PER_PLY;
}

export function weighGame({ plies, textLength }: { plies: number; textLength: number }): number {
  return PLIES_PER_GAME + plies + weighText(textLength);
}

/** Runs of the items, in order, that weigh at most `limit`. An item that weighs more stands alone. */
export function cutUp<T>(items: readonly T[], limit: number, weigh: (item: T) => number = () => 1): T[][] {
  const runs: T[][] = [];
  let weight = Number.POSITIVE_INFINITY;
  for (const item of items) {
    weight += weigh(item);
    if (weight > limit) {
      runs.push([]);
      weight = weigh(item);
    }
    runs.at(-1)?.push(item);
  }
  return runs;
}

/** A step that mostly waits for the database. On PostgreSQL that holds up nobody, so it need not take turns. */
export function pacedQuery<T>(ctx: Context, step: () => Promise<T>): Promise<T> {
  return ctx.settings.DATABASE_URL ? step() : paced(ctx, step);
}

/** The items, each made in a turn of its own. */
export async function* pacedItems<T>(ctx: Context, items: Iterator<T> | AsyncIterator<T>): AsyncGenerator<T> {
  for (;;) {
    const item = await paced<IteratorResult<T>>(ctx, () => items.next());
    if (item.done) return;
    yield item.value;
  }
}

/** Makes each item while the one before is being used, so that the database and this process work at the same time. */
export async function* readAhead<T>(items: AsyncGenerator<T>): AsyncGenerator<T> {
  let next = items.next();
  try {
    for (let item = await next; !item.done; item = await next) {
      next = items.next();
      // It is thrown when its turn comes, or not at all.
      next.catch(() => {});
      yield item.value;
    }
  } finally {
    await items.return(undefined);
  }
}
