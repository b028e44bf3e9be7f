import { z } from "zod";
import { TimeZone } from "../../platform/index.js";
import { Email, Name, NewPassword } from "../../players/index.js";

/** Each kind of mail that can be turned off, in words that complete "mail about …". */
export const mailKinds = {
  move: "your turn to move",
  message: "messages sent without a move",
  challenge: "challenges",
  bid: "auctions",
  result: "results",
  warning: "time running short",
  tournament: "tournaments",
  notice: "rulings or outages",
} as const;
export type MailKind = keyof typeof mailKinds;
export const MAIL_KINDS = Object.keys(mailKinds) as MailKind[];

const switches = Object.fromEntries(
  MAIL_KINDS.map((kind) => [kind, z.boolean().describe(`Mail about ${mailKinds[kind]}.`)]),
) as Record<MailKind, z.ZodBoolean>;

const Preferences = z.object({
  timeZone: TimeZone.describe("Times in your mail are written in it. UTC at first."),
  digest: z.boolean().describe("News comes once a day, in one mail. What cannot wait for it still comes at once."),
  digestHour: z.int().min(0).max(23).describe("When the digest comes, in your time zone. 7 at first."),
});
export type Preferences = z.infer<typeof Preferences>;

export const MailSettings = z
  .object({
    available: z.boolean().describe("Whether this server sends mail at all."),
    email: z.string().nullable().describe("Change it with PATCH /v1/me."),
    emailConfirmed: z.boolean().describe("Mail goes only to a confirmed address."),
    kinds: z.object(switches),
    ...Preferences.shape,
  })
  .meta({ id: "MailSettings" });
export type MailSettings = z.infer<typeof MailSettings>;

export const MailChange = z
  .strictObject({ kinds: z.strictObject(switches).partial(), ...Preferences.shape })
  .partial()
  .meta({
    description: "What is left out stays as it is.",
    examples: [{ kinds: { message: false }, timeZone: "Europe/Berlin" }],
  });
export type MailChange = z.infer<typeof MailChange>;

const Token = z.string().min(1).max(200).describe("The `token` in the mailed link.");

export const Confirmation = z.strictObject({ token: Token }).meta({ examples: [{ token: "from the mailed link" }] });

export const ResetRequest = z
  .strictObject({ name: Name.optional(), email: Email.optional() })
  .refine(({ name, email }) => !name !== !email, {
    error: "Give either your name or your e-mail address",
    params: { hint: "Send `name` or `email`" },
  })
  .meta({ examples: [{ name: "alice" }] });
export type ResetRequest = z.infer<typeof ResetRequest>;

export const Reset = z
  .strictObject({ token: Token, password: NewPassword })
  .meta({ examples: [{ token: "from the mailed link", password: "choose a new one" }] });

export const LinkOwner = z.object({ name: z.string().describe("The player to whom the link was mailed.") });
export type LinkOwner = z.infer<typeof LinkOwner>;
