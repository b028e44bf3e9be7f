import { type Caller, type Context, Refusal } from "../platform/index.js";
/**
 * The step that every act of a player passes before it changes anything, by whichever door it comes.
 * Call it outside a transaction.
 */
export async function actAs(ctx: Context, caller: Caller, act: { openToSuspended?: boolean } = {}): Promise<void> {
  if (caller.suspended && !act.openToSuspended) {
    throw new Refusal("suspended", "Your account is suspended. GET /v1/me/rulings says why; ask the operator.");
  }
  await ctx.keepTime(ctx);
}
