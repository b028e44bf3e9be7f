import type { FastifyReply } from "fastify";
import { z } from "zod";
import { Color, Fen, IdParams, invalidField, type Route, route, VariantId } from "../platform/index.js";
import { replayPly, startingPosition, storedPosition, visibleAuction, visibleGame } from "../play/index.js";
import { moveSquares, type Position, setupFen } from "../rules/index.js";
import type { DiagramOptions } from "./layout.js";
import { boardSvg } from "./svg.js";
import { boardText } from "./text.js";

const formats = [
  { extension: "svg", name: "Svg", mediaType: "image/svg+xml", as: "a picture", render: boardSvg },
  { extension: "txt", name: "Text", mediaType: "text/plain", as: "text", render: boardText },
];

const view = {
  side: Color.optional().describe("Whose side is at the bottom: White's if left out."),
  shift: z.coerce.number().int().min(-64).max(64).optional().describe("Turns a cylinder by so many files."),
};
const GameQuery = z.strictObject({
  ply: z.coerce.number().int().min(0).optional().describe("The position after so many moves: the present if left out."),
  ...view,
});
const FenQuery = z.strictObject({
  variant: VariantId.default("standard"),
  fen: Fen.optional().describe("The variant's start if left out, or a random setup where it has none."),
  ...view,
});

export const diagramRoutes: Route[] = formats.flatMap(({ extension, name, mediaType, as, render }) => {
  const diagram = {
    method: "GET",
    access: "anyone",
    answers: { 200: { description: "The diagram.", mediaTypes: [mediaType] as string[] } },
  } as const;
  const draw = (reply: FastifyReply, position: Position, options: DiagramOptions): string => {
    // A club's own site may show these in its pages.
    reply.type(`${mediaType}; charset=utf-8`).raw.setHeader("cross-origin-resource-policy", "cross-origin");
    reply.header("cache-control", "private, no-cache");
    return render(position, options);
  };
  return [
    route({
      ...diagram,
      id: `drawGame${name}`,
      url: `/v1/games/:id/board.${extension}`,
      tag: "Games",
      summary: `See the board, as ${as}`,
      params: IdParams,
      query: GameQuery,
      async handle({ ctx, caller, params, query, reply }) {
        const game = await visibleGame(ctx, params.id, caller);
        if ((query.ply ?? 0) > game.ply)
          throw invalidField("ply", "The game has not come so far", `Give a ply from 0 to ${game.ply}`);
        const last = await replayPly(ctx, game, query.ply ?? game.ply);
        const position = last?.after ?? storedPosition(game.variant, game.initialFen);
        return draw(reply, position, { ...query, lastMove: last && moveSquares(last.before, last.move) });
      },
    }),
    route({
      ...diagram,
      id: `drawAuction${name}`,
      url: `/v1/auctions/:id/board.${extension}`,
      tag: "Auctions",
      summary: `See the setup, as ${as}`,
      params: IdParams,
      query: z.strictObject(view),
      async handle({ ctx, caller, params, query, reply }) {
        const { variant, setup } = await visibleAuction(ctx, params.id, caller);
        return draw(reply, storedPosition(variant, setupFen(setup)), query);
      },
    }),
    route({
      ...diagram,
      id: `drawPosition${name}`,
      url: `/v1/positions/board.${extension}`,
      tag: "Rules",
      summary: `Draw any position, as ${as}`,
      query: FenQuery,
      refusals: ["invalid-position"],
      handle: ({ ctx, query, reply }) => draw(reply, startingPosition(ctx, query.variant, query.fen), query),
    }),
  ];
});
