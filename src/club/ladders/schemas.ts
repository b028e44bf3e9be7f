import { z } from "zod";
import { LadderChallenge } from "../../events/index.js";
import { Engines, Id, line, pageQuery, Time, TimeControl, text, VariantId } from "../../platform/index.js";
import { TimeControlInput } from "../../play/index.js";
import { Name } from "../../players/index.js";
import { MAX_REASON_LENGTH } from "../directing/schemas.js";
import { Format, MAX_DESCRIPTION_LENGTH, MAX_TOURNAMENT_NAME_LENGTH } from "../tournaments/schemas.js";

const Status = z.enum(["running", "cancelled"]);
const REACH = "How many rungs up a player may challenge. Those who are away do not count.";
const DEFENCES = "How many challenges a player must face at once.";
const REMATCH = "How long a challenger who did not win must wait before he challenges the same player again.";

export const Ladder = z
  .object({
    id: Id,
    name: z.string(),
    description: z.string().nullable(),
    organiser: z.string(),
    status: Status,
    variant: VariantId,
    format: Format,
    timeControl: TimeControl,
    rated: z.boolean(),
    engines: Engines,
    reach: z.int().describe(REACH),
    maxDefences: z.int().describe(DEFENCES),
    rematchDays: z.int().describe(REMATCH),
    players: z.array(z.string()).describe("From the top down."),
    createdAt: Time,
    endedAt: Time.nullable(),
    cancellation: z.enum(["organiser", "operator"]).nullable().describe("Who cancelled it."),
    reason: z.string().nullable().describe("What he told the players."),
  })
  .meta({ id: "Ladder" });
export type Ladder = z.infer<typeof Ladder>;

const Rung = z
  .object({
    rung: z.int().describe("1 is the top."),
    player: z.string(),
    bot: z.boolean(),
    away: z
      .enum(["leave", "suspended", "timed-out"])
      .nullable()
      .describe("Why he can neither challenge nor be challenged. `timed-out` drops him when his challenges end."),
    defences: z.int().describe("The running challenges that he faces."),
    challengeable: z.boolean().describe("Whether you may challenge him now."),
    obstacle: z.string().nullable().describe("Why you may not, in a sentence, if he is above you and within reach."),
  })
  .meta({ id: "Rung" });
export type Rung = z.infer<typeof Rung>;

export const LadderDetail = Ladder.extend({
  rungs: z.array(Rung).describe("From the top down."),
  challenges: z.array(LadderChallenge).describe("Those that are running, the newest first."),
}).meta({ id: "LadderDetail" });
export type LadderDetail = z.infer<typeof LadderDetail>;

export const LadderRequest = z
  .strictObject({
    name: line(MAX_TOURNAMENT_NAME_LENGTH),
    description: text(MAX_DESCRIPTION_LENGTH).optional(),
    variant: VariantId,
    format: Format,
    timeControl: TimeControlInput.optional(),
    rated: z.boolean().default(false),
    engines: Engines.default(false),
    reach: z.int().min(1).max(255).default(3).describe(REACH),
    maxDefences: z.int().min(1).max(10).default(2).describe(DEFENCES),
    rematchDays: z.int().min(0).max(365).default(7).describe(REMATCH),
  })
  .meta({ examples: [{ name: "Club ladder", variant: "transcendental", format: "matches" }] });
export type LadderRequest = z.infer<typeof LadderRequest>;

export const LadderQuery = z.strictObject({
  status: Status.optional(),
  variant: VariantId.optional(),
  player: Name.optional().describe("Those on which he has a rung."),
  ...pageQuery,
});
export type LadderQuery = z.infer<typeof LadderQuery>;

export const ChallengeRequest = z.strictObject({ opponent: Name }).meta({ examples: [{ opponent: "bob" }] });

export const Cancelling = z
  .strictObject({
    reason: text(MAX_REASON_LENGTH).optional().describe("The players are told. The operator must give one."),
  })
  .meta({ examples: [{ reason: "A new ladder takes its place." }] });
