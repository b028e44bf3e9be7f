import { everyPage, type Feature } from "../../platform/index.js";
import { ladderRoutes } from "./routes.js";
import { eraseLadderTexts, leaveAllLadders } from "./service.js";
import { findChallenges, findLadders, findSteps } from "./view.js";

export const ladders: Feature = {
  routes: ladderRoutes,
  // His challenges and steps stay when he leaves: others' rungs rest on them.
  personalData: {
    async export(ctx, { id }) {
      const his = { OR: [{ organiserId: id }, { steps: { some: { playerId: id } } }] };
      const playedByHim = { OR: [{ challengerId: id }, { defenderId: id }] };
      return {
        ladders: everyPage(ctx, (page) => findLadders(ctx, his, page)),
        ladderChallenges: everyPage(ctx, (page) => findChallenges(ctx, playedByHim, page)),
        ladderSteps: everyPage(ctx, (page) => findSteps(ctx, { OR: [{ playerId: id }, { opponentId: id }] }, page)),
      };
    },
    withdraw: leaveAllLadders,
    erase: eraseLadderTexts,
  },
};
