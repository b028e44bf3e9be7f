import { z } from "zod";
import { Id, PageQuery, pageFrom, pageSchema, Refusal, type Route, route } from "../../platform/index.js";
import { variantIds, variants } from "../../rules/index.js";
import { reportPosition } from "./lines.js";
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
    refusals: ["invalid-position", "illegal-move", "ambiguous-move", "stale-ply"],
    handle: ({ ctx, body }) => reportPosition(ctx, body),
  }),
];
