import { z } from "zod";
import {
  Bots,
  Engines,
  GameStatus,
  Id,
  pageQuery,
  Setup,
  Time,
  TimeControl,
  VariantId,
  Visibility,
} from "../../platform/index.js";
import { Name } from "../../players/index.js";

export const Match = z
  .object({
    id: Id,
    variant: VariantId,
    setup: Setup.nullable().describe("Null in a variant without setups."),
    status: GameStatus,
    players: z.array(z.string()).length(2).describe("Each has White in the game at the same place in `gameIds`."),
    bots: Bots,
    gameIds: z.array(Id).length(2),
    score: z.array(z.number()).length(2).describe("From the games finished so far, in the order of `players`."),
    winner: z.string().nullable().describe("Null while the match runs, and when it is drawn."),
    timeControl: TimeControl,
    rated: z.boolean(),
    visibility: Visibility,
    engines: Engines,
    tournamentId: Id.nullable(),
    ladderId: Id.nullable(),
    startedAt: Time,
    endedAt: Time.nullable(),
  })
  .meta({ id: "Match" });
export type Match = z.infer<typeof Match>;

export const MatchQuery = z.strictObject({
  player: Name.optional(),
  variant: VariantId.optional(),
  status: GameStatus.optional(),
  tournament: Id.optional(),
  ...pageQuery,
});
export type MatchQuery = z.infer<typeof MatchQuery>;
