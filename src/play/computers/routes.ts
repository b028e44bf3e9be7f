import { levels, puzzles } from "../../engine/index.js";
import {
  type Feature,
  IdParams,
  notFound,
  PageQuery,
  type ProblemCode,
  pageFrom,
  pageSchema,
  type Route,
  type Runtime,
  route,
  SECOND,
} from "../../platform/index.js";
import { computerName } from "../../players/index.js";
import { SetupWorth } from "../auctions/schemas.js";
import { ANALYSIS_TIME, Analyst, MAX_REVIEW_TIME, SOLVING_TIME } from "./analysis.js";
import { EnginePool, refuseIfEngineOff } from "./pool.js";
import {
  AnalysisRequest,
  AnalysisView,
  Computer,
  PuzzleQuery,
  PuzzleView,
  ReviewView,
  SetupParams,
  SolutionRequest,
  SolutionView,
} from "./schemas.js";
import { createTurnTaker } from "./turns.js";

const asking = { access: "player", tag: "Computer" } as const;
const reading = { method: "GET", access: "anyone", tag: "Computer" } as const;
const refusals: ProblemCode[] = ["engine-off", "live-position"];
const COURTESY = "It is refused for what you are playing against a person, unless the terms allow engines.";

export function createComputers(runtime: Runtime): Feature {
  const pool = new EnginePool(runtime.settings.ENGINE_THREADS);
  const { job, close } = createTurnTaker(runtime, pool);
  return { routes: computerRoutes(new Analyst(pool), pool.size > 0), jobs: pool.size > 0 ? [job] : [], close };
}

function computerRoutes(analyst: Analyst, on: boolean): Route[] {
  return [
    route({
      ...reading,
      id: "listComputers",
      url: "/v1/computers",
      summary: "List the computer's levels",
      description: "To play one, send its level as `computer` in a challenge. Level 1 is for a beginner.",
      query: PageQuery,
      answers: { 200: { description: "The weakest first. None if the engine is off.", schema: pageSchema(Computer) } },
      handle: ({ query }) => pageFrom(query, on ? levels.map((level) => ({ name: computerName(level), level })) : []),
    }),
    route({
      ...asking,
      id: "analyse",
      method: "POST",
      url: "/v1/analyses",
      scope: "read",
      summary: "Find the best lines in a position",
      description: `The engine thinks for ${ANALYSIS_TIME / SECOND} s. ${COURTESY}`,
      body: AnalysisRequest,
      commitsInSteps: true,
      answers: { 200: { description: "The lines.", schema: AnalysisView } },
      refusals: [...refusals, "invalid-position", "illegal-move", "ambiguous-move", "stale-ply"],
      handle: ({ ctx, caller, body }) => analyst.analyse(ctx, caller, body),
    }),
    route({
      ...asking,
      id: "reviewGame",
      method: "GET",
      url: "/v1/games/:id/review",
      summary: "Review a finished game",
      description: `The first request takes up to ${MAX_REVIEW_TIME / SECOND} s, and its answer is kept for later ones.`,
      params: IdParams,
      answers: { 200: { description: "The score after each move, and the mistakes.", schema: ReviewView } },
      refusals: [...refusals, "game-running", "limit-reached"],
      handle: ({ ctx, caller, params }) => analyst.review(ctx, caller, params.id),
    }),
    route({
      ...asking,
      id: "weighSetup",
      method: "GET",
      url: "/v1/setups/:white/:black",
      summary: "Learn what a Transcendental setup is worth",
      description: COURTESY,
      params: SetupParams,
      answers: { 200: { description: "The better side, and its price in tempi.", schema: SetupWorth } },
      refusals: [...refusals, "invalid-setup"],
      handle: ({ ctx, caller, params }) => analyst.weigh(ctx, caller, params),
    }),
    route({
      ...asking,
      id: "solve",
      method: "POST",
      url: "/v1/solutions",
      scope: "read",
      summary: "Find every key of a direct mate",
      description: `The solver stops after ${SOLVING_TIME / SECOND} s; \`couplet solve\` can go on. ${COURTESY}`,
      body: SolutionRequest,
      commitsInSteps: true,
      answers: { 200: { description: "The keys. More than one is a cook.", schema: SolutionView } },
      refusals: [...refusals, "invalid-position"],
      handle: ({ ctx, caller, body }) => analyst.solve(ctx, caller, body),
    }),
    route({
      ...reading,
      id: "listPuzzles",
      url: "/v1/puzzles",
      summary: "List the puzzles",
      description: "Direct mates that a program found in the engine's own games.",
      query: PuzzleQuery,
      answers: { 200: { description: "Each variant's, the easiest first.", schema: pageSchema(PuzzleView) } },
      handle: ({ query }) =>
        pageFrom(
          query,
          puzzles.filter(({ variant }) => on && variant === (query.variant ?? variant)),
        ),
    }),
    route({
      ...reading,
      id: "getPuzzle",
      url: "/v1/puzzles/:id",
      summary: "Read a puzzle, with its solution",
      params: IdParams,
      answers: { 200: { description: "The puzzle.", schema: PuzzleView } },
      refusals: ["engine-off"],
      handle({ ctx, params }) {
        refuseIfEngineOff(ctx);
        const puzzle = puzzles.find(({ id }) => id === params.id);
        if (!puzzle) throw notFound("puzzle");
        return puzzle;
      },
    }),
  ];
}
