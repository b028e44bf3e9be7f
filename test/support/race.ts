import type { Context } from "../../src/platform/context.js";

/** A context in which `meanwhile` happens after the first raw read, and before its rows are used. */
export function afterFirstRead(ctx: Context, meanwhile: () => Promise<unknown>): Context {
  let happened: Promise<unknown> | undefined;
  const $queryRaw = async (...query: Parameters<Context["db"]["$queryRaw"]>) => {
    const rows = await ctx.db.$queryRaw(...query);
    happened ??= meanwhile();
    await happened;
    return rows;
  };
  return {
    ...ctx,
    db: new Proxy(ctx.db, { get: (db, key) => (key === "$queryRaw" ? $queryRaw : Reflect.get(db, key)) }),
  };
}

export function callerFor({ id, name }: { id: number; name: string }) {
  return { id, name, tokenId: "", scope: "all", suspended: false, language: "en" } as const;
}
