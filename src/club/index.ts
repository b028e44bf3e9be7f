// A club's life: tournaments, and the rulings of organisers and the operator.
import type { Feature } from "../platform/index.js";
import { directingRoutes } from "./directing/routes.js";
import { startSweep } from "./tournaments/course.js";
import { tournamentRoutes } from "./tournaments/routes.js";

export { admitNewcomer } from "./directing/registration.js";
export { listRulings, rulingsConcerning } from "./directing/rulings.js";
export { Ruling } from "./directing/schemas.js";
export { auditTournaments } from "./tournaments/audit.js";
export { advanceTournaments } from "./tournaments/course.js";
export { Tournament } from "./tournaments/schemas.js";
export { include } from "./tournaments/store.js";
export { viewTournament } from "./tournaments/view.js";
export { withdrawEverywhere } from "./tournaments/withdraw.js";

export const club: Feature = { routes: [...tournamentRoutes, ...directingRoutes], jobs: [startSweep] };
