// A club's life: tournaments, ladders, and the rulings of organisers and the operator.
import { everyPage, type Feature, type PersonalData } from "../platform/index.js";
import { eraseAnnouncements, listAnnouncements } from "./directing/announcements.js";
import { eraseCalls, listCalls } from "./directing/calls.js";
import { closingSweep } from "./directing/closing-date.js";
import { suspensionSweep } from "./directing/players.js";
import { directingRoutes } from "./directing/routes.js";
import { eraseRulings, listRulings, rulingsConcerning } from "./directing/rulings.js";
import { cancellationSweep } from "./moderation/cancelling.js";
import { eraseReports, listReports } from "./moderation/reports.js";
import { moderationRoutes } from "./moderation/routes.js";
import { startSweep } from "./tournaments/course.js";
import { roundSweep } from "./tournaments/rounds.js";
import { tournamentRoutes } from "./tournaments/routes.js";
import { eraseDescriptions } from "./tournaments/store.js";
import { listOwnTournaments } from "./tournaments/view.js";
import { withdrawEverywhere } from "./tournaments/withdraw.js";

export { viewAnnouncementEvents } from "./directing/announcements.js";
export { auditRulings } from "./directing/audit.js";
export { viewCallEvents } from "./directing/calls.js";
export { admitNewcomer } from "./directing/registration.js";
export { viewRulingEvents } from "./directing/rulings.js";
export { auditLadders } from "./ladders/audit.js";
export { ladders } from "./ladders/feature.js";
export { advanceLadders } from "./ladders/results.js";
export { Ladder } from "./ladders/schemas.js";
export { viewLadderEvents } from "./ladders/view.js";
export { Report } from "./moderation/schemas.js";
export { auditTournaments } from "./tournaments/audit.js";
export { advanceTournaments } from "./tournaments/rounds.js";
export { Tournament } from "./tournaments/schemas.js";
export { postponeStarts } from "./tournaments/store.js";
export { viewTournamentEvents } from "./tournaments/view.js";

/** His entries stay when he leaves: others' standings rest on them. */
const personalData: PersonalData = {
  async export(ctx, { id }) {
    const concerningHim = { OR: [{ directorId: id }, await rulingsConcerning(ctx, id)] };
    return {
      tournaments: everyPage(ctx, (page) => listOwnTournaments(ctx, id, page)),
      rulings: everyPage(ctx, (page) => listRulings(ctx, concerningHim, page)),
      calls: everyPage(ctx, (page) => listCalls(ctx, { OR: [{ callerId: id }, { directorId: id }] }, page)),
      reports: everyPage(ctx, (page) => listReports(ctx, { reporterId: id }, page)),
      announcements: everyPage(ctx, (page) => listAnnouncements(ctx, { authorId: id }, page)),
    };
  },
  withdraw: withdrawEverywhere,
  async erase(ctx, playerId) {
    await eraseDescriptions(ctx, playerId);
    await eraseRulings(ctx, playerId);
    await eraseReports(ctx, playerId);
    await eraseCalls(ctx, playerId);
    await eraseAnnouncements(ctx, { authorId: playerId });
  },
};

export const club: Feature = {
  routes: [...tournamentRoutes, ...directingRoutes, ...moderationRoutes],
  jobs: [closingSweep, startSweep, roundSweep, cancellationSweep, suspensionSweep],
  personalData,
};
