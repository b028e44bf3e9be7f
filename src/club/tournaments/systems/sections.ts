// Round robins of equal strength, whose best go on to the next stage, until one section holds them all: the final.
import { leaders, rankBy, rankPlayers } from "./ranking.js";
import { auditAllPlayAll, pairAll } from "./round-robin.js";
import {
  type Course,
  countTo,
  drawBye,
  inRound,
  isPlaying,
  lastRound,
  type Pairing,
  type Place,
  playersIn,
  roundsReached,
  type System,
} from "./system.js";

export const sections: System = {
  hasReplays: false,
  draw(course, randomBelow) {
    const stage = lastRound(course);
    if (isPlaying(course) || isFinal(course, stage)) return [];
    const [round, field] = [stage + 1, stage === 0 ? course.players : qualifiers(course, stage)];
    if (field.length < 2) return field.map((id) => ({ ...drawBye(round, 1, id), section: 1 }));
    return divide(field, course.sectionSize)
      .flatMap((members, index) =>
        pairAll(members, randomBelow).map(([firstId, secondId]) => ({ section: index + 1, firstId, secondId })),
      )
      .map((pair, index) => ({ ...pair, round, board: index + 1, replay: false, kind: course.kind }));
  },

  contenders(course) {
    const stage = lastRound(course);
    return isFinal(course, stage) ? [] : playersIn(course, inRound(course, stage)).filter((id) => !course.gone.has(id));
  },

  /** By the stage reached, and then by the place in its section. The scores are those of the whole event. */
  rank(course) {
    const reached = roundsReached(course);
    const places = countTo(lastRound(course)).flatMap((stage) => rankSections(course, stage).flat());
    const lastPlace = new Map(places.map(({ playerId, rank }) => [playerId, rank]));
    const totals = rankPlayers(course.players, course.pairings);
    return rankBy(totals, ({ playerId }) => [reached.get(playerId) ?? 0, -(lastPlace.get(playerId) ?? 0)]);
  },

  winners(course) {
    const stage = lastRound(course);
    if (!isFinal(course, stage)) return [];
    const [only] = inRound(course, stage);
    if (only?.kind === "bye") return only.forfeitedBy.length > 0 ? [] : [only.firstId];
    return leaders(rankSections(course, stage).flat());
  },

  nameRounds: (course) => countTo(lastRound(course)).map((at) => (isFinal(course, at) ? "Final" : `Stage ${at}`)),

  *audit(course, name) {
    for (const stage of countTo(lastRound(course))) {
      const field = playersIn(course, inRound(course, stage));
      // Whoever was drawn and has gone since was still there at the draw.
      const then = { ...course, gone: new Set([...course.gone].filter((id) => !field.includes(id))) };
      const due = stage === 1 ? course.players : qualifiers(then, stage - 1);
      if (isFinal(course, stage - 1)) yield "has a stage after its final";
      if (field.join() !== due.join()) yield `has other players in stage ${stage} than those who qualified`;
      if (field.length < 2) continue;
      const drawn = sectionsOf(course, stage);
      const members = drawn.map((pairings) => playersIn(course, pairings));
      if (members.join(";") !== divide(field, course.sectionSize).join(";")) {
        yield `has sections in stage ${stage} that are not balanced by seed`;
      }
      for (const pairings of drawn) yield* auditAllPlayAll(playersIn(course, pairings), pairings, name);
    }
  },
};

/** Into the fewest sections that hold them. The seeds are dealt there and back again: A B C C B A A B C. */
function divide(field: number[], sectionSize: number): number[][] {
  const count = Math.ceil(field.length / sectionSize);
  const sectionAt = (index: number): number => {
    const step = index % (2 * count);
    return step < count ? step + 1 : 2 * count - step;
  };
  return countTo(count).map((section) => field.filter((_, index) => sectionAt(index) === section));
}

function sectionsOf(course: Course, stage: number): Pairing[][] {
  const pairings = inRound(course, stage);
  const count = Math.max(0, ...pairings.map(({ section }) => section ?? 0));
  return countTo(count).map((number) => pairings.filter(({ section }) => section === number));
}

function isFinal(course: Course, stage: number): boolean {
  return sectionsOf(course, stage).length === 1;
}

/** The standings of each section of a stage. Of players who share a rank, the higher seed is first. */
export function rankSections(course: Course, stage: number): Place[][] {
  return sectionsOf(course, stage).map((pairings) => rankPlayers(playersIn(course, pairings), pairings));
}

/** The next in line takes the place of one who has gone. No section sends on all its players, so the field shrinks. */
function qualifiers(course: Course, stage: number): number[] {
  const through = rankSections(course, stage).flatMap((places) =>
    places
      .map(({ playerId }) => playerId)
      .filter((id) => !course.gone.has(id))
      .slice(0, Math.min(course.advance, places.length - 1)),
  );
  return course.players.filter((id) => through.includes(id));
}
