import { type Act, allows, type Caller, type Context, Refusal } from "../platform/index.js";

/**
 * The step that every act of a player passes before it changes anything, by whichever door it comes.
 * An act needs the scope `play` unless it names another. Call it outside a transaction.
 */
export async function actAs(ctx: Context, caller: Caller, act: Act = {}): Promise<void> {
  const { scope = "play", openToSuspended } = act;
  if (!allows(caller.scope, scope)) {
    const cause = `This needs a token with the scope "${scope}", and yours has "${caller.scope}".`;
    throw new Refusal("insufficient-scope", `${cause} Sign in with your password to get one.`, { scope });
  }
  if (caller.suspended && !openToSuspended) {
    throw new Refusal("suspended", "Your account is suspended. Ask the operator.", {
      hint: "GET /v1/me/rulings says why.",
    });
  }
  await ctx.keepTime(ctx);
}
