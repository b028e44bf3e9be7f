import { expect, it } from "vitest";
import { transaction } from "../../src/platform/context.js";
import { claim, enqueue, findWaiting } from "../../src/post/queue.js";
import { useServer } from "../support/server.js";

const server = useServer();

it.each(["before", "after"])("claims by reading a few rows of a long queue, %s it is analysed", async (when) => {
  await server.db.delivery.deleteMany();
  const ids = (await server.pair()).map(({ id }) => id);
  const mails = ids.flatMap((playerId) => Array.from({ length: 1500 }, (_, n) => ({ playerId, payload: { n } })));
  await enqueue(server.app.runtime.context(), mails);
  if (when === "after") await server.db.$executeRaw`ANALYZE deliveries`;

  await transaction(server.app.runtime.context(), async (ctx) => {
    async function rowsRead() {
      const [{ rows }] = await ctx.db.$queryRaw<[{ rows: number }]>`
        SELECT (seq_tup_read + idx_tup_fetch)::int AS rows FROM pg_stat_xact_user_tables WHERE relname = 'deliveries'`;
      return rows;
    }
    const before = await rowsRead();
    const [first, second] = ids.map(String);
    expect((await findWaiting(ctx, "mail", 4)).sort()).toEqual([first, second].sort());
    expect(await claim(ctx, "mail", second)).toMatchObject({ payload: { n: 0 }, attempts: 1 });
    expect(await claim(ctx, "mail", second)).toBeUndefined();
    expect(await findWaiting(ctx, "mail", 4)).toEqual([first]);
    expect(await findWaiting(ctx, "webhooks", 4)).toEqual([]);
    const read = (await rowsRead()) - before;
    expect(read).toBeGreaterThan(0);
    expect(read).toBeLessThan(50);
  });
});
