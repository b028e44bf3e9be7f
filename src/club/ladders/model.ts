// A ladder's rules, as pure functions of players' ids.
import type { LadderStep } from "../../events/index.js";

export interface Contest {
  id: string;
  challengerId: number;
  defenderId: number;
}

export interface Standings {
  /** From the top down. Both players of a running challenge are always on it. */
  rungs: number[];
  /** They stay only until their running challenges end, so that whoever beats them has a rung to take. */
  timedOut: number[];
  running: Contest[];
}

export interface Step {
  kind: LadderStep["kind"];
  playerId: number;
  opponentId: number | null;
  challengeId: string | null;
  /** The player's after the step, or the one that he gave up. */
  rung: number;
}

export interface Change {
  standings: Standings;
  steps: Step[];
}

/** How a challenge ended. A level score leaves the defender his rung. */
export interface Verdict {
  challengerWon: boolean;
  timedOut: number[];
}

export interface Conditions {
  reach: number;
  maxDefences: number;
  /** On leave, suspended or closed. */
  away: number[];
  /** Those whom this challenger failed to beat too lately to try again. */
  resting: number[];
}

/** Those of the challenger come first. */
export type Obstacle =
  | "not-on-ladder"
  | "challenger-away"
  | "challenging"
  | "no-such-rung"
  | "not-above"
  | "defender-away"
  | "out-of-reach"
  | "playing-him"
  | "rematch"
  | "defender-busy";

/** Players who cannot be challenged for now are passed over, so that they wall nobody in. */
export function findObstacle(
  { rungs, timedOut, running }: Standings,
  { reach, maxDefences, away, resting }: Conditions,
  challengerId: number,
  defenderId: number,
): Obstacle | null {
  const isAway = (id: number): boolean => away.includes(id) || timedOut.includes(id);
  const [own, wanted] = [rungs.indexOf(challengerId), rungs.indexOf(defenderId)];
  if (own < 0) return "not-on-ladder";
  if (isAway(challengerId)) return "challenger-away";
  if (running.some((contest) => contest.challengerId === challengerId)) return "challenging";
  if (wanted < 0) return "no-such-rung";
  if (wanted >= own) return "not-above";
  if (isAway(defenderId)) return "defender-away";
  if (rungs.slice(wanted, own).filter((id) => !isAway(id)).length > reach) return "out-of-reach";
  if (running.some((contest) => plays(contest, challengerId) && plays(contest, defenderId))) return "playing-him";
  if (resting.includes(defenderId)) return "rematch";
  return running.filter((contest) => contest.defenderId === defenderId).length >= maxDefences ? "defender-busy" : null;
}

export function plays({ challengerId, defenderId }: Contest, playerId: number): boolean {
  return playerId === challengerId || playerId === defenderId;
}

export function join(standings: Standings, playerId: number): Change {
  const change = { standings, steps: [] };
  return standings.rungs.includes(playerId) ? change : take(change, { kind: "joined", playerId });
}

/** Settle his running challenges first. */
export function leave(standings: Standings, playerId: number): Change {
  const change = { standings, steps: [] };
  return standings.rungs.includes(playerId) ? take(change, { kind: "left", playerId }) : change;
}

export function settle(standings: Standings, contest: Contest, verdict: Verdict): Change {
  const running = standings.running.filter(({ id }) => id !== contest.id);
  const timedOut = [...new Set([...standings.timedOut, ...verdict.timedOut])];
  const kind = verdict.challengerWon ? "won" : "held";
  const decided = take(
    { standings: { ...standings, running, timedOut }, steps: [] },
    { kind, ...sides(contest, verdict) },
  );
  return timedOut
    .filter((playerId) => !running.some((other) => plays(other, playerId)))
    .reduce((change, playerId) => take(change, { kind: "timed-out", playerId }), decided);
}

/** What has happened since stands. The player who should have come out above takes the other's rung now. */
export function correct(standings: Standings, contest: Contest, verdict: Verdict): Change {
  const change = { standings, steps: [] };
  const areOn = [contest.challengerId, contest.defenderId].every((id) => standings.rungs.includes(id));
  return areOn ? take(change, { kind: "corrected", ...sides(contest, verdict) }) : change;
}

function sides({ id, challengerId, defenderId }: Contest, { challengerWon }: Verdict): Omit<Step, "kind" | "rung"> {
  const [playerId, opponentId] = challengerWon ? [challengerId, defenderId] : [defenderId, challengerId];
  return { playerId, opponentId, challengeId: id };
}

function take({ standings, steps }: Change, act: Pick<Step, "kind" | "playerId"> & Partial<Step>): Change {
  const step = { opponentId: null, challengeId: null, ...act };
  const { rungs, rung } = applyStep(standings.rungs, step);
  const timedOut = standings.timedOut.filter((id) => rungs.includes(id));
  return { standings: { ...standings, rungs, timedOut }, steps: [...steps, { ...step, rung }] };
}

/** A winner takes his opponent's rung if that is higher, and those between move down by one. */
export function applyStep(
  before: number[],
  { kind, playerId, opponentId }: Pick<Step, "kind" | "playerId" | "opponentId">,
): { rungs: number[]; rung: number } {
  const own = before.indexOf(playerId);
  const others = before.filter((id) => id !== playerId);
  if (kind === "joined") return { rungs: [...others, playerId], rung: others.length + 1 };
  if (kind === "left" || kind === "timed-out") return { rungs: others, rung: own + 1 };
  const place = kind === "held" ? own : Math.min(own, before.indexOf(opponentId as number));
  return { rungs: others.toSpliced(place, 0, playerId), rung: place + 1 };
}
