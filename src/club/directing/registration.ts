// Who may register: anyone, the invited, or nobody.
import {
  type Context,
  digest,
  type InvitationRow,
  iso,
  later,
  newId,
  newSecret,
  notFound,
  type Page,
  type PageQuery,
  type Prisma,
  pageArgs,
  parseDuration,
  Refusal,
  toPage,
} from "../../platform/index.js";
import { type RulingTerms, recordRuling } from "./rulings.js";
import type {
  Invitation,
  InvitationRequest,
  IssuedInvitation,
  RegistrationChange,
  RegistrationState,
} from "./schemas.js";

/** The record is the setting, so the two cannot disagree. */
export async function registrationState(ctx: Context): Promise<RegistrationState> {
  const latest = await ctx.db.ruling.findFirst({ where: { action: "set-registration" }, orderBy: { seq: "desc" } });
  const { mode = "open" } = (latest?.terms ?? {}) as RulingTerms;
  return { mode, reason: latest?.reason ?? null, changedAt: iso(latest?.at) };
}

export async function setRegistration(ctx: Context, { mode, reason }: RegistrationChange): Promise<RegistrationState> {
  const { at } = await recordRuling(ctx, { action: "set-registration", reason, terms: { mode } }, []);
  return { mode, reason, changedAt: at };
}

/** Runs in the registering transaction, so a registration that fails does not use up its invitation. */
export async function admitNewcomer(ctx: Context, code = ""): Promise<InvitationRow | undefined> {
  const { mode } = await registrationState(ctx);
  if (mode === "closed") {
    throw notAdmitted("This server takes no new players. Ask the operator.", {
      hint: "GET /v1/registration says why.",
    });
  }
  const used = code.trim() ? await spendInvitation(ctx, code.trim()) : undefined;
  if (used || mode === "open") return used;
  if (code.trim()) {
    throw notAdmitted("That invitation is mistyped, used up or too old. Ask the operator for another.", {
      field: "invitation",
    });
  }
  throw notAdmitted("Registration is by invitation. Ask the operator for one.", {
    field: "invitation",
    hint: "Send it as `invitation`.",
  });
}

async function spendInvitation(ctx: Context, code: string): Promise<InvitationRow | undefined> {
  const [used] = await ctx.db.invitation.updateManyAndReturn({
    where: { hash: digest(code), ...usable(ctx) },
    data: { usesLeft: { decrement: 1 } },
  });
  await forgetSpentInvitations(ctx);
  return used;
}

export async function invite(ctx: Context, { label, uses, expiresIn }: InvitationRequest): Promise<IssuedInvitation> {
  await forgetSpentInvitations(ctx);
  const code = newSecret("inv");
  const expiresAt = later(ctx.now, parseDuration(expiresIn));
  const data = { id: newId(), hash: digest(code), label, usesLeft: uses, createdAt: ctx.now, expiresAt };
  return { ...viewInvitation(await ctx.db.invitation.create({ data })), code };
}

export async function listInvitations(ctx: Context, page: PageQuery): Promise<Page<Invitation>> {
  return toPage(page, await ctx.db.invitation.findMany(pageArgs(page, usable(ctx))), viewInvitation);
}

export async function revokeInvitation(ctx: Context, id: string): Promise<void> {
  const { count } = await ctx.db.invitation.deleteMany({ where: { id } });
  if (count === 0) throw notFound("invitation");
}

/** A label may name a newcomer, so it is kept only with the accounts that used it, and erased with them. */
async function forgetSpentInvitations(ctx: Context): Promise<void> {
  await ctx.db.invitation.deleteMany({ where: { NOT: usable(ctx) } });
}

function usable({ now }: Context): Prisma.InvitationWhereInput {
  return { usesLeft: { gt: 0 }, expiresAt: { gt: now } };
}

function notAdmitted(message: string, particulars: { field?: string; hint?: string }): Refusal {
  return new Refusal("registration-closed", message, particulars);
}

function viewInvitation({ id, label, usesLeft, createdAt, expiresAt }: InvitationRow): Invitation {
  return { id, label, usesLeft, createdAt: createdAt.toISOString(), expiresAt: expiresAt.toISOString() };
}
