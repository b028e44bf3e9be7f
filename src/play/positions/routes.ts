import { z } from "zod";
import {
  type Context,
  Id,
  mapInSlices,
  PageQuery,
  pageFrom,
  pageSchema,
  Refusal,
  type Route,
  route,
} from "../../platform/index.js";
import * as rules from "../../rules/index.js";
import { variantIds, variants } from "../../rules/index.js";
import { extendHistory, occurrences, startHistory } from "./history.js";
import { readFen, readMove, viewLegalMoves } from "./reading.js";
import { PositionReport, PositionRequest, Variant } from "./schemas.js";

export const positionRoutes: Route[] = [
  route({
    id: "listVariants",
    method: "GET",
    url: "/v1/variants",
    access: "anyone",
    tag: "Rules",
    summary: "List the variants",
    query: PageQuery,
    answers: { 200: { description: "All of them.", schema: pageSchema(Variant) } },
    handle: ({ query }) =>
      pageFrom(
        query,
        variantIds.map((id) => variants[id]),
      ),
  }),
  route({
    id: "getVariant",
    method: "GET",
    url: "/v1/variants/:id",
    access: "anyone",
    tag: "Rules",
    summary: "Read a variant's rules in brief",
    params: z.object({ id: Id.meta({ examples: ["chakra"] }) }),
    answers: { 200: { description: "The variant.", schema: Variant } },
    handle({ params }) {
      const id = variantIds.find((id) => id === params.id);
      if (!id) throw new Refusal("not-found", `There is no such variant. Choose from ${variantIds.join(", ")}.`);
      return variants[id];
    },
  }),
  route({
    id: "reportPosition",
    method: "POST",
    url: "/v1/positions",
    access: "anyone",
    tag: "Rules",
    summary: "Play moves on a board of your own",
    description: "Nothing is stored, and no token is needed.",
    body: PositionRequest,
    answers: { 200: { description: "The position after the moves.", schema: PositionReport } },
    refusals: ["invalid-position", "illegal-move", "ambiguous-move"],
    handle: ({ ctx, body }) => reportPosition(ctx, body),
  }),
];

/** The given position, the variant's own start, or else a setup drawn at random. */
export function startingPosition(ctx: Context, variant: rules.VariantId, fen: string | undefined): rules.Position {
  return readFen(variant, fen ?? rules.variants[variant].startFen ?? rules.setupFen(rules.drawSetup(ctx.randomBelow)));
}

async function reportPosition(ctx: Context, { variant, fen, moves = [] }: PositionRequest): Promise<PositionReport> {
  const initial = startingPosition(ctx, variant, fen);
  let position = initial;
  let history = startHistory(position);
  const written = await mapInSlices(ctx, moves, (text, index) => {
    const where = `Move ${index + 1} of the list: `;
    const over = rules.ending(position, occurrences(history));
    if (over) {
      const detail = `${where}the game has ended before it, by ${over.termination}. End the list there.`;
      throw new Refusal("illegal-move", detail, { legalMoves: [] });
    }
    const before = position;
    const move = readMove(before, text, where);
    position = rules.play(before, move);
    history = extendHistory(history, before, position);
    return rules.describeMove(before, move);
  });
  const over = rules.ending(position, occurrences(history));
  return {
    initialFen: rules.makeFen(initial),
    fen: rules.makeFen(position),
    turn: position.turn,
    check: rules.inCheck(position),
    tempi: rules.tempiLeft(position),
    moves: written,
    legalMoves: over ? [] : viewLegalMoves(position),
    result: over?.result ?? null,
    termination: over?.termination ?? null,
    claimableDraw: over ? null : rules.claimableDraw(position, occurrences(history)),
  };
}
