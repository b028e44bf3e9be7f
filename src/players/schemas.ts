import { z } from "zod";
import {
  DAY,
  Duration,
  durationInput,
  Id,
  Language,
  line,
  pageQuery,
  pageSchema,
  Scope,
  Time,
  TimeInput,
} from "../platform/index.js";

const NAME_RULE = "A name has 2 to 30 characters: letters without accents, digits, _ and -";
const NewName = z.string().regex(/^[A-Za-z0-9_-]{2,30}$/, NAME_RULE);
/** A person's or a computer's. */
export const Name = z.string().regex(/^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$/, NAME_RULE);
export const NameParams = z.object({ name: Name.meta({ examples: ["alice"] }) });

export const NewPassword = z.string().min(8, "Choose at least 8 characters").max(200);
export const Password = z.string().min(1).max(200);
export const Email = z.email("Give an address such as alice@example.org").max(254);
const DisplayName = line(100);
const BotMark = z.boolean().describe("Declares that a program plays for the account. It cannot be undone.");

export const Leave = z
  .object({
    id: Id,
    startsAt: Time,
    endsAt: Time,
    special: z.boolean().describe("Granted by the operator, outside the allowance."),
  })
  .meta({ id: "Leave" });
export type Leave = z.infer<typeof Leave>;

export const Player = z
  .object({
    name: z.string(),
    displayName: z.string().nullable(),
    status: z.enum(["active", "suspended", "closed"]),
    computer: z.int().nullable().describe("The level of a computer. Null for a person."),
    bot: z.boolean().describe("Its owner has declared that a program plays for it."),
    onLeaveUntil: Time.nullable(),
    createdAt: Time,
    account: z
      .object({
        email: z.string().nullable(),
        emailConfirmed: z.boolean(),
        invitation: z
          .object({ id: Id, label: z.string().nullable() })
          .nullable()
          .describe("The one that he registered with."),
        suspendedUntil: Time.nullable().describe("Null unless a suspension ends by itself."),
        specialLeave: z.array(Leave).describe("Running or still to come."),
      })
      .optional()
      .describe("Shown only to the operator."),
  })
  .meta({ id: "Player" });
export type Player = z.infer<typeof Player>;

export const Me = Player.omit({ account: true })
  .extend({
    language: Language,
    email: z.string().nullable(),
    emailConfirmed: z.boolean().describe("Mail goes only to a confirmed address."),
  })
  .meta({ id: "Me" });
export type Me = z.infer<typeof Me>;

export const Registration = z
  .strictObject({
    name: NewName.describe("Matched without regard to case, and changed only if the operator clears it."),
    password: NewPassword,
    email: Email.optional(),
    displayName: DisplayName.optional(),
    bot: BotMark.optional(),
    invitation: z
      .string()
      .max(100)
      .optional()
      .describe("Needed where the operator has made registration by invitation."),
  })
  .meta({ examples: [{ name: "alice", password: "choose a long one" }] });
export type Registration = z.infer<typeof Registration>;

export const Registered = z.object({ player: Me, token: z.string().describe("Shown only this once.") });

export const ProfileChange = z
  .strictObject({
    displayName: DisplayName.nullable().optional(),
    language: Language.optional(),
    bot: BotMark.optional(),
    email: Email.nullable()
      .optional()
      .describe("Needs `currentPassword` on a server that sends mail, and to replace a confirmed one."),
    password: NewPassword.optional().describe(
      "Needs `currentPassword`. Revokes all your other tokens, and turns off the webhooks that this one did not make.",
    ),
    currentPassword: Password.optional(),
  })
  .meta({ examples: [{ displayName: "Alice" }] });
export type ProfileChange = z.infer<typeof ProfileChange>;

export const Credentials = z
  .strictObject({
    name: z.string().min(1).max(254).describe("Your name, or your confirmed e-mail address."),
    password: Password,
  })
  .meta({ examples: [{ name: "alice", password: "choose a long one" }] });
export type Credentials = z.infer<typeof Credentials>;

export const Session = z.object({
  player: Me.nullable(),
  operator: z.boolean().describe("Whether the request was the operator's."),
  sendsMail: z.boolean().describe("Whether this server sends mail."),
});

export const TokenRequest = Credentials.extend({ label: line(100).optional(), scope: Scope.default("all") }).meta({
  examples: [{ name: "alice", password: "choose a long one", label: "laptop" }],
});

export const IssuedToken = z.object({ id: Id, token: z.string().describe("Shown only this once.") });
export type IssuedToken = z.infer<typeof IssuedToken>;

export const Token = z
  .object({
    id: Id,
    label: z.string().nullable(),
    scope: Scope,
    current: z.boolean().describe("Whether this request was made with it."),
    createdAt: Time,
    expiresAt: Time.nullable().describe("Only a browser's session expires."),
  })
  .meta({ id: "Token" });
export type Token = z.infer<typeof Token>;

export const LeaveAccount = pageSchema(Leave).extend({
  allowance: z.array(z.object({ year: z.int(), left: Duration })).describe("For this calendar year and the next."),
});
export type LeaveAccount = z.infer<typeof LeaveAccount>;

export const TimeOrDate = z.union([TimeInput, z.iso.date()], "Give a date such as 2027-01-15");

export const LeaveRequest = z
  .strictObject({
    startsAt: TimeOrDate.optional().describe(
      "Now, if left out. A date is the first day away, from 00:00 UTC. Today's date, in any time zone, is not " +
        "backdating: if that day has begun in UTC, it means now.",
    ),
    endsAt: TimeOrDate.optional().describe("A date is the last day away, until 24:00 UTC."),
    duration: durationInput(366 * DAY).optional(),
  })
  .refine((leave) => !leave.endsAt !== !leave.duration, {
    error: "Say either when the leave ends or how long it lasts",
    params: { hint: "Give either `endsAt` or `duration`" },
  })
  .meta({ examples: [{ duration: "P7D" }] });
export type LeaveRequest = z.infer<typeof LeaveRequest>;

export const MemberQuery = z.strictObject({
  ...pageQuery,
  q: z
    .string()
    .trim()
    .max(254)
    .optional()
    .describe(
      "Any parts of the name or display name, whatever the case and accents. For the operator, also a part of the " +
        "address, or of the label of the member's invitation.",
    ),
  status: z.enum(["active", "suspended"]).optional(),
  invitation: Id.optional().describe("For the operator: those who registered with it."),
});
export type MemberQuery = z.infer<typeof MemberQuery>;

export const BlockedPlayer = z.object({ name: z.string() });

export const Bot = z.object({ name: z.string() });
