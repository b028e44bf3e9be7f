import { z } from "zod";
import { Clearable } from "../../events/index.js";
import { Id, pageQuery, Time, text } from "../../platform/index.js";
import { Name } from "../../players/index.js";
import { MAX_REASON_LENGTH, Reason } from "../directing/schemas.js";

export const OperatorSignIn = z
  .strictObject({ token: z.string().trim().min(1).max(200).describe("`ADMIN_TOKEN`.") })
  .meta({ examples: [{ token: "the value of ADMIN_TOKEN" }] });

const ReportStatus = z.enum(["open", "closed"]);

export const Report = z
  .object({
    id: Id,
    status: ReportStatus,
    reporter: z.string(),
    player: z.string().describe("Who is reported, or wrote the message."),
    messageId: Id.nullable().describe("Null in a report of a player."),
    text: z.string().nullable().describe("The message, or the player's display name, as it was when it was reported."),
    messageCleared: z.boolean(),
    reason: z.string(),
    at: Time,
    answer: z.string().nullable().describe("The operator's."),
    closedAt: Time.nullable(),
  })
  .meta({ id: "Report" });
export type Report = z.infer<typeof Report>;

export const ReportRequest = z
  .strictObject({
    player: Name.optional(),
    messageId: Id.optional().describe("A message that you have received in a game."),
    reason: text(MAX_REASON_LENGTH).describe("Shown only to the operator."),
  })
  .refine(({ player, messageId }) => !player !== !messageId, "Report either a player or a message")
  .meta({ examples: [{ player: "bob", reason: "His display name is an insult." }] });
export type ReportRequest = z.infer<typeof ReportRequest>;

export const ReportQuery = z.strictObject({
  ...pageQuery,
  status: ReportStatus.optional(),
  player: Name.optional().describe("Only those of him and his messages."),
});
export type ReportQuery = z.infer<typeof ReportQuery>;

export const ReportAnswer = z
  .strictObject({ answer: text(MAX_REASON_LENGTH).describe("Sent to the reporter, and to nobody else.") })
  .meta({ examples: [{ answer: "Thank you. I have had a word with him." }] });

export const Clearing = z
  .strictObject({
    what: Clearable,
    id: Id.describe(
      "The player's name for `name`, `display-name`, `challenges` and `notes`. Otherwise the thing's own id.",
    ),
    reason: Reason,
  })
  .meta({ examples: [{ what: "display-name", id: "bob", reason: "It insults another member." }] });
export type Clearing = z.infer<typeof Clearing>;

export const Cancelling = z
  .strictObject({ reason: Reason.optional().describe("The operator must give one. It is public.") })
  .meta({ examples: [{ reason: "It was started with the wrong clock." }] });
