// A system is a set of pure functions of a tournament's course: its terms, its players and its results so far.
import type { Pairing as Play } from "../../../play/index.js";

export type Kind = Play["kind"];

/** A pairing as a system makes it. */
export interface Draw {
  round: number;
  /** From 1, in the sections system alone. */
  section: number | null;
  /** From 1 in each round. In a knockout it is the place in the bracket, which a replay shares. */
  board: number;
  replay: boolean;
  kind: Kind | "bye";
  /** He has White in a single game, and in the first game of a match. */
  firstId: number;
  /** Null in a bye. */
  secondId: number | null;
}

export interface Pairing extends Draw {
  over: boolean;
  /** What the first and the second player scored in each decided game. A double forfeit is [0, 0]. */
  scores: [number, number][];
  /** Who lost it, or gave up his bye, with no game played. */
  forfeitedBy: number[];
}

export interface Course {
  kind: Kind;
  /** What a level knockout pairing is played again as. */
  replayKind: Kind;
  sectionSize: number;
  advance: number;
  rounds: number;
  /** The top seed first. */
  players: number[];
  /** Those who have withdrawn or closed their accounts. No rank may rest on it: it grows after the end. */
  gone: ReadonlySet<number>;
  /** By round and board, a replay after the pairing that it repeats. */
  pairings: Pairing[];
}

/** Points and tie-breaks. All are multiples of a quarter, so they add up and compare exactly. */
export interface Score {
  points: number;
  played: number;
  wins: number;
  draws: number;
  losses: number;
  buchholz: number;
  sonnebornBerger: number;
  directEncounter: number;
}

export interface Place extends Score {
  playerId: number;
  rank: number;
}

export type RandomBelow = (bound: number) => number;
export type NameOf = (playerId: number) => string;

export interface System {
  /** Whether it may draw while a round is being played. */
  hasReplays: boolean;
  /** The pairings that are due now. There are none while results are awaited, and none at the end. */
  draw(course: Course, randomBelow: RandomBelow): Draw[];
  /** Those whom a later draw may pair. */
  contenders(course: Course): number[];
  /** Best first. */
  rank(course: Course): Place[];
  /** Of a course that has ended. */
  winners(course: Course): number[];
  /** The names of the rounds drawn, and of those that are known to follow. */
  nameRounds(course: Course): string[];
  /** What in a started course breaks the system's rules, each as the end of a sentence. */
  audit(course: Course, name: NameOf): Iterable<string>;
}

/** 0 before the first draw. */
export function lastRound({ pairings }: Pick<Course, "pairings">): number {
  return pairings.at(-1)?.round ?? 0;
}

export function inRound<P extends Draw>({ pairings }: { pairings: P[] }, round: number): P[] {
  return pairings.filter((pairing) => pairing.round === round);
}

export function isPlaying({ pairings }: Course): boolean {
  return pairings.some(({ over }) => !over);
}

export function playersOf({ firstId, secondId }: Pick<Draw, "firstId" | "secondId">): number[] {
  return secondId === null ? [firstId] : [firstId, secondId];
}

/** Those who have a part in these pairings, the top seed first. */
export function playersIn({ players }: Course, pairings: Draw[]): number[] {
  const paired = new Set(pairings.flatMap(playersOf));
  return players.filter((id) => paired.has(id));
}

/** The last round in which each player had a pairing or a bye. */
export function roundsReached({ pairings }: Course): Map<number, number> {
  return new Map(pairings.flatMap((pairing) => playersOf(pairing).map((id) => [id, pairing.round] as const)));
}

export function drawBye(round: number, board: number, firstId: number): Draw {
  return { round, section: null, board, replay: false, kind: "bye", firstId, secondId: null };
}

/** A player's colours in single games, in order: 1 for White and -1 for Black. */
export function colorsPlayed(pairings: Pairing[], playerId: number): number[] {
  return pairings
    .filter((pairing) => pairing.firstId === playerId || pairing.secondId === playerId)
    .filter(({ kind, forfeitedBy }) => kind === "game" && forfeitedBy.length === 0)
    .map(({ firstId }) => (firstId === playerId ? 1 : -1));
}

export function gamesIn(kind: Kind): number {
  return kind === "match" ? 2 : 1;
}

export function pairKey(one: number, other: number): string {
  return one < other ? `${one} ${other}` : `${other} ${one}`;
}

/** From 1 to `last`. */
export function countTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function shuffle<T>(items: T[], randomBelow: RandomBelow): T[] {
  const shuffled: T[] = [];
  for (const item of items) shuffled.splice(randomBelow(shuffled.length + 1), 0, item);
  return shuffled;
}
