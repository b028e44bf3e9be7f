// A tournament's director is its organiser, or null for the operator.
import type { Caller, Context } from "../../platform/index.js";
import { entrants, refuseUnlessOrganiser, type TournamentRow, tournamentById } from "../tournaments/store.js";

/** `act` completes "Only the organiser can …". */
export async function directedTournament(
  ctx: Context,
  id: string,
  director: Caller | null,
  act: string,
): Promise<TournamentRow> {
  const tournament = await tournamentById(ctx, id);
  refuseUnlessOrganiser(tournament, director, act);
  return tournament;
}

/** Those to tell of what the director has done: the players and the organiser, but not himself. */
export function everyoneIn(tournament: TournamentRow, director: Caller | null): number[] {
  const players = entrants(tournament).flatMap(({ playerId, player }) => (player.closedAt ? [] : playerId));
  return [...new Set([...players, tournament.organiserId])].filter((playerId) => playerId !== director?.id);
}
