// The member list. Everybody sees the same players, and the operator more of each.
import {
  type Context,
  iso,
  type LeaveRow,
  type Page,
  type PlayerRow,
  Prisma,
  paced,
  Refusal,
  toPage,
} from "../platform/index.js";
import { describePlayer } from "./accounts.js";
import { comingLeave, viewLeave } from "./leave.js";
import type { MemberQuery, Player } from "./schemas.js";

export async function listMembers(ctx: Context, query: MemberQuery, isOperator: boolean): Promise<Page<Player>> {
  const where = Prisma.join([...memberConditions(query, isOperator)], " AND ");
  const rows = await paced(
    ctx,
    () => ctx.db.$queryRaw<(PlayerRow & { seq: number })[]>`
      SELECT *, id AS seq FROM players WHERE ${where} ORDER BY id DESC LIMIT ${query.limit + 1}`,
  );
  const leaves = await ctx.db.leave.findMany({
    where: { playerId: { in: rows.map(({ id }) => id) }, endsAt: { gt: ctx.now } },
    orderBy: { startsAt: "desc" },
  });
  const leavesOf = (id: number): LeaveRow[] => leaves.filter(({ playerId }) => playerId === id);
  return toPage(query, rows, (row) => describeMember(ctx, row, leavesOf(row.id), isOperator));
}

function* memberConditions({ q, status, invitation, cursor }: MemberQuery, isOperator: boolean): Iterable<Prisma.Sql> {
  // Neither a closed account nor a computer has a password.
  yield Prisma.sql`"passwordHash" IS NOT NULL`;
  if (cursor !== undefined) yield Prisma.sql`id < ${cursor}`;
  if (status) yield Prisma.sql`("suspendedAt" IS NOT NULL) = ${status === "suspended"}`;
  if (q) {
    const columns = isOperator
      ? Prisma.sql`name, "displayName", email, "invitationLabel"`
      : Prisma.sql`name, "displayName"`;
    yield Prisma.sql`name_has(concat_ws(' ', ${columns}), ${q.replace(/[\s,]+/g, " ")})`;
  }
  if (invitation) {
    if (!isOperator) throw new Refusal("forbidden", "Only the operator may see who used an invitation.");
    yield Prisma.sql`"invitationId" = ${invitation}`;
  }
}

export async function findMemberIds(ctx: Context): Promise<number[]> {
  const rows = await ctx.db.player.findMany({ where: { passwordHash: { not: null } }, select: { id: true } });
  return rows.map(({ id }) => id);
}

export async function viewMember(ctx: Context, player: PlayerRow, isOperator: boolean): Promise<Player> {
  return describeMember(ctx, player, await comingLeave(ctx, player.id), isOperator);
}

function describeMember(ctx: Context, player: PlayerRow, leaves: LeaveRow[], isOperator: boolean): Player {
  const known = describePlayer(ctx, player, leaves);
  if (!isOperator) return known;
  const account = {
    email: player.email,
    emailConfirmed: player.emailConfirmedAt !== null,
    invitation: player.invitationId ? { id: player.invitationId, label: player.invitationLabel } : null,
    suspendedUntil: iso(player.suspendedUntil),
    specialLeave: leaves.filter(({ special }) => special).map(viewLeave),
  };
  return { ...known, account };
}
