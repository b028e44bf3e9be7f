// A report holds a copy of what it is about. That is all of a conversation that the operator ever reads.
import {
  type AttemptLimit,
  type Caller,
  type Context,
  countAttempt,
  DAY,
  invalidField,
  iso,
  newId,
  notFound,
  type Page,
  type PageQuery,
  type Prisma,
  pageArgs,
  Refusal,
  toPage,
  transaction,
} from "../../platform/index.js";
import { findMessageTexts, receivedMessage } from "../../play/index.js";
import { computerLevel, lockPlayer, playerNamed } from "../../players/index.js";
import { recordRuling } from "../directing/rulings.js";
import type { Report, ReportQuery, ReportRequest } from "./schemas.js";

export const MAX_OPEN_REPORTS = 20;

const REPORTS_MADE: AttemptLimit = { what: "reports", max: 20, windowMs: DAY };

const named = { select: { name: true } } as const;
const include = { reporter: named, player: named } satisfies Prisma.ReportInclude;

type Row = Prisma.ReportGetPayload<{ include: typeof include }>;

export function makeReport(ctx: Context, caller: Caller, request: ReportRequest): Promise<Report> {
  return transaction(ctx, async (ctx) => {
    await lockPlayer(ctx, caller.id);
    const subject = await readSubject(ctx, caller, request);
    if ((await ctx.db.report.count({ where: { reporterId: caller.id, closedAt: null } })) >= MAX_OPEN_REPORTS) {
      const advice = "Wait for his answers. Meanwhile you can block a player in Settings.";
      throw new Refusal("limit-reached", `The operator has ${MAX_OPEN_REPORTS} reports of yours. ${advice}`);
    }
    await countAttempt(ctx, REPORTS_MADE, String(caller.id));
    const data = { id: newId(), reporterId: caller.id, reason: request.reason, at: ctx.now, ...subject };
    return viewReport(await ctx.db.report.create({ data, include }), false);
  });
}

async function readSubject(
  ctx: Context,
  caller: Caller,
  { player: name = "", messageId }: ReportRequest,
): Promise<Pick<Row, "playerId" | "messageId" | "text">> {
  if (messageId) {
    const { authorId, text } = await receivedMessage(ctx, messageId, caller.id);
    return { playerId: authorId, messageId, text };
  }
  const player = await playerNamed(ctx, name);
  if (player.id === caller.id) throw invalidField("player", "That is your own name. Give the other player's");
  if (player.closedAt) throw invalidField("player", "That account is closed already, so it needs no report");
  if (computerLevel(player.name)) throw invalidField("player", "That is the computer. Only a member can be reported");
  return { playerId: player.id, messageId: null, text: player.displayName };
}

/** The answer reaches the reporter as a ruling. The reported player is told nothing. */
export function closeReport(ctx: Context, id: string, answer: string): Promise<Report> {
  return transaction(ctx, async (ctx) => {
    const { count } = await ctx.db.report.updateMany({
      where: { id, closedAt: null },
      data: { answer, closedAt: ctx.now },
    });
    const row = await ctx.db.report.findUnique({ where: { id }, include });
    if (!row) throw notFound("report");
    if (count === 0) throw new Refusal("report-closed", "This report has been answered already. Nothing was sent.");
    await recordRuling(ctx, { action: "answer-report", reason: answer, playerId: row.reporterId }, [row.reporterId]);
    return (await viewer(ctx, [row]))(row);
  });
}

export async function searchReports(ctx: Context, query: ReportQuery): Promise<Page<Report>> {
  const playerId = query.player ? (await playerNamed(ctx, query.player)).id : undefined;
  const closedAt = query.status && (query.status === "open" ? null : { not: null });
  return listReports(ctx, { playerId, closedAt }, query);
}

export async function listReports(
  ctx: Context,
  where: Prisma.ReportWhereInput,
  page: PageQuery,
): Promise<Page<Report>> {
  const rows = await ctx.db.report.findMany({ ...pageArgs(page, where), include });
  return toPage(page, rows, await viewer(ctx, rows));
}

/** Those that he made and those of him: each holds his words or his name. */
export async function eraseReports(ctx: Context, playerId: number): Promise<void> {
  await ctx.db.report.deleteMany({ where: { OR: [{ reporterId: playerId }, { playerId }] } });
}

async function viewer(ctx: Context, rows: Row[]): Promise<(row: Row) => Report> {
  const standing = await findMessageTexts(
    ctx,
    rows.flatMap(({ messageId }) => messageId ?? []),
  );
  return (row) => viewReport(row, row.messageId !== null && !standing.has(row.messageId));
}

function viewReport(row: Row, messageCleared: boolean): Report {
  return {
    id: row.id,
    status: row.closedAt ? "closed" : "open",
    reporter: row.reporter.name,
    player: row.player.name,
    messageId: row.messageId,
    text: row.text,
    messageCleared,
    reason: row.reason,
    at: row.at.toISOString(),
    answer: row.answer,
    closedAt: iso(row.closedAt),
  };
}
