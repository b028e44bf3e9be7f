import { type Context, inBatches } from "../../platform/index.js";
import { MAX_PLAYERS } from "../tournaments/schemas.js";
import { applyStep, plays, type Step } from "./model.js";
import { judge, loadPlay, statusAfter } from "./results.js";
import { type LadderRow, ladderById, readStandings } from "./store.js";

const AUDIT_PAGE = 200;

const after = (seq: number, where: { ladderId?: string } = {}) =>
  ({ where: { ...where, seq: { gt: seq } }, orderBy: { seq: "asc" }, take: AUDIT_PAGE }) as const;

/** Yields each fault in the ladders. `ctx.db` must be one snapshot. */
export async function* auditLadders(ctx: Context): AsyncIterable<string> {
  for await (const page of inBatches((seq) => ctx.db.ladder.findMany(after(seq)))) {
    for (const { id } of page) {
      const ladder = await ladderById(ctx, id);
      for (const faults of [faultsInRungs(ladder), faultsInHistory(ctx, ladder), faultsInChallenges(ctx, ladder)]) {
        for await (const fault of faults) yield `Ladder ${id} ${fault}.`;
      }
    }
  }
}

function* faultsInRungs({ rungs, challenges, maxDefences, endedAt }: LadderRow): Iterable<string> {
  if (rungs.length > MAX_PLAYERS) yield `has ${rungs.length} players`;
  if (rungs.some(({ number }, index) => number !== index + 1))
    yield `does not number its rungs from 1 to ${rungs.length}`;
  if (endedAt && challenges.length > 0) yield "is cancelled, but has a running challenge";
  for (const { playerId, player, timedOut } of endedAt ? [] : rungs) {
    const his = challenges.filter((contest) => plays(contest, playerId));
    const defences = his.filter(({ defenderId }) => defenderId === playerId).length;
    if (defences > maxDefences) yield `makes ${player.name} face ${defences} challenges`;
    if (his.length - defences > 1) yield `lets ${player.name} make ${his.length - defences} challenges at once`;
    if (timedOut && his.length === 0) yield `keeps ${player.name}, who ran out of time`;
  }
  for (const contest of challenges) {
    const present = rungs.filter(({ playerId }) => plays(contest, playerId));
    if (present.length < 2) yield `runs challenge ${contest.id} with a player who has no rung`;
  }
}

async function* faultsInHistory(ctx: Context, ladder: LadderRow): AsyncIterable<string> {
  let rungs: number[] = [];
  for await (const steps of inBatches((seq) => ctx.db.ladderStep.findMany(after(seq, { ladderId: ladder.id })))) {
    for (const step of steps) {
      const replayed = applyStep(rungs, step as Step);
      if (replayed.rung !== step.rung) return yield `notes rung ${step.rung} in a step that leads to ${replayed.rung}`;
      rungs = replayed.rungs;
    }
  }
  if (rungs.join() !== readStandings(ladder).rungs.join()) yield "has other rungs than its history leads to";
}

async function* faultsInChallenges(ctx: Context, { id: ladderId, endedAt }: LadderRow): AsyncIterable<string> {
  const include = { steps: { where: { kind: { in: ["won", "held"] } } } };
  for await (const page of inBatches((seq) =>
    ctx.db.ladderChallenge.findMany({ ...after(seq, { ladderId }), include }),
  )) {
    for (const contest of page) {
      const { id, status, steps } = contest;
      const play = await loadPlay(ctx, id);
      const verdict = judge(contest, play);
      const due = verdict ? statusAfter(verdict) : "running";
      if (!play.auction && play.games.length === 0) yield `has no play for challenge ${id}`;
      else if (status !== due && !(status === "void" && endedAt)) yield `has challenge ${id} as ${status}, not ${due}`;
      const settled = status === "won" || status === "held" ? 1 : 0;
      if (steps.length !== settled) yield `has settled challenge ${id} ${steps.length} times, not ${settled}`;
    }
  }
}
