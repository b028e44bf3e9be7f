import { z } from "zod";
import { RegistrationMode, RuledResult, RulingAction } from "../../events/index.js";
import { Color, DAY, durationInput, Id, line, pageQuery, Time, TimeInput, text } from "../../platform/index.js";
import { ExtraTime, Ply } from "../../play/index.js";
import { LeaveRequest, Name, NewPassword, TimeOrDate } from "../../players/index.js";

export const MAX_REASON_LENGTH = 1000;
export const MAX_INVITATION_USES = 1000;
export const MAX_INVITATION_LIFE = 365 * DAY;

export const Reason = text(MAX_REASON_LENGTH).describe("Recorded, and shown to the players.");
export const RulingQuery = z.strictObject({
  ...pageQuery,
  action: RulingAction.optional(),
  player: Name.optional().describe("Only those on his account, his games and his auctions."),
});

export const Adjudication = z
  .strictObject({
    result: RuledResult,
    reason: Reason,
    ply: Ply.optional().describe("The game's ply when you judged it. If it has moved on, nothing is decided."),
  })
  .meta({ examples: [{ result: "1/2-1/2", reason: "The closing date has passed, and the ending is a book draw." }] });
export type Adjudication = z.infer<typeof Adjudication>;

export const Correction = z
  .strictObject({
    result: RuledResult.describe("The right one."),
    reason: Reason,
    from: RuledResult.optional().describe("The result that you mean to correct. If it is another, nothing changes."),
  })
  .meta({ examples: [{ result: "0-1", reason: "I took the colours the wrong way round." }] });
export type Correction = z.infer<typeof Correction>;

export const Grounds = z
  .strictObject({ reason: Reason })
  .meta({ examples: [{ reason: "My letters have had no answer for a month." }] });

export const ClosingDate = z
  .strictObject({ closesAt: TimeInput.nullable().describe("Null lifts it."), reason: Reason })
  .meta({ examples: [{ closesAt: "2029-06-30T23:59:00Z", reason: "The final must begin in July." }] });
export type ClosingDate = z.infer<typeof ClosingDate>;

export const GameExtension = z
  .strictObject({ color: Color.describe("Who gets the time."), duration: ExtraTime, reason: Reason })
  .meta({ examples: [{ color: "white", duration: "P7D", reason: "White is in hospital." }] });
export type GameExtension = z.infer<typeof GameExtension>;

export const AuctionExtension = z
  .strictObject({ duration: ExtraTime, reason: Reason })
  .meta({ examples: [{ duration: "P7D", reason: "A storm has cut the lines." }] });
export type AuctionExtension = z.infer<typeof AuctionExtension>;

export const Suspension = z
  .strictObject({
    reason: Reason,
    until: TimeOrDate.optional().describe(
      "When it ends by itself. A date is its last day, until 24:00 UTC. Without it, it lasts until he is reinstated.",
    ),
  })
  .meta({ examples: [{ reason: "Abusive messages, after a warning." }] });
export type Suspension = z.infer<typeof Suspension>;

export const SpecialLeave = LeaveRequest.safeExtend({ reason: Reason }).meta({
  examples: [{ duration: "P60D", reason: "He is in hospital." }],
});
export type SpecialLeave = z.infer<typeof SpecialLeave>;

export const LeaveEnding = z.strictObject({ reason: Reason }).meta({ examples: [{ reason: "He is home again." }] });

export const Reinstatement = z.strictObject({ reason: Reason }).meta({ examples: [{ reason: "The month is over." }] });

export const PasswordReset = z
  .strictObject({ password: NewPassword.describe("Pass it on to the player, who should change it."), reason: Reason })
  .meta({ examples: [{ password: "change this one soon", reason: "Asked for at the club evening." }] });
export type PasswordReset = z.infer<typeof PasswordReset>;

export const RegistrationState = z
  .object({
    mode: RegistrationMode,
    reason: z.string().nullable().describe("The operator's. Null if he has never set the mode."),
    changedAt: Time.nullable(),
  })
  .meta({ id: "RegistrationState" });
export type RegistrationState = z.infer<typeof RegistrationState>;

export const RegistrationChange = z
  .strictObject({ mode: RegistrationMode, reason: Reason })
  .meta({ examples: [{ mode: "invitation", reason: "This server is for the club's members." }] });
export type RegistrationChange = z.infer<typeof RegistrationChange>;

export const Invitation = z
  .object({ id: Id, label: z.string().nullable(), usesLeft: z.int(), createdAt: Time, expiresAt: Time })
  .meta({ id: "Invitation" });
export type Invitation = z.infer<typeof Invitation>;

export const IssuedInvitation = Invitation.extend({
  code: z.string().describe("The newcomer registers with it as `invitation`. Shown only this once."),
});
export type IssuedInvitation = z.infer<typeof IssuedInvitation>;

export const InvitationRequest = z
  .strictObject({
    label: line(100).optional().describe("A note for yourself."),
    uses: z.int().min(1).max(MAX_INVITATION_USES).default(1).describe("How many newcomers it admits."),
    expiresIn: durationInput(MAX_INVITATION_LIFE).default("P30D"),
  })
  .meta({ examples: [{ label: "Spring newsletter", uses: 20 }] });
export type InvitationRequest = z.infer<typeof InvitationRequest>;
