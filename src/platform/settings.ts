import { z } from "zod";
import type { DatabaseOptions } from "./database/open.js";
import { StartupError } from "./startup-error.js";

const toggle = z.stringbool({ error: "must be on, off, true or false" });

function wholeNumber(min: number, max: number): z.ZodCoercedNumber {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

function url(protocol: RegExp, example: string): z.ZodString {
  return z.string().refine((text) => protocol.test(text) && URL.canParse(text), `must be a URL such as ${example}`);
}

const secret = z.string().regex(/^[!-~]{16,200}$/, "must be 16 to 200 ASCII characters with no spaces");

const Settings = z
  .object({
    HOST: z.string().default("127.0.0.1"),
    PORT: wholeNumber(0, 65535).default(3000),
    DATABASE_URL: url(/^postgres(ql)?:\/\//, "postgresql://user:password@host/couplet").optional(),
    DATA_DIR: z.string().default("./data"),
    PUBLIC_URL: url(/^https?:\/\/[^/?#]+\/?$/, "https://chess.example.org, with no path")
      .transform((text) => new URL(text).origin)
      .optional(),
    LOG_LEVEL: z
      .enum(["fatal", "error", "warn", "info", "debug", "trace", "silent"], {
        error: "must be fatal, error, warn, info, debug, trace or silent",
      })
      .default("info"),
    TRUST_PROXY: z.string().optional(),
    RATE_LIMIT: toggle.default(true),
    WEBHOOK_ALLOW_PRIVATE: toggle.default(false),
    SMTP_URL: url(/^smtps?:\/\//, "smtps://user:password@mail.example.org").optional(),
    MAIL_FROM: z
      .string()
      .regex(/^[^\r\n]*\S@\S[^\r\n]*$/, "must be an address such as Couplet <chess@example.org>")
      .optional(),
    // An address's local part may have 64 characters, of which the key takes 25.
    MAIL_REPLY_TO: z
      .string()
      .regex(
        /^[\w.+-]{1,39}@[a-z\d.-]+$/i,
        "must be a bare address such as moves@example.org, with up to 39 characters before the @",
      )
      .optional(),
    IMAP_URL: url(/^imaps?:\/\/[^/]+:[^/]+@/, "imaps://user:password@mail.example.org").optional(),
    INBOUND_MAIL_TOKEN: secret.optional(),
    ADMIN_TOKEN: secret.optional(),
    METRICS_TOKEN: secret.optional(),
    LEAVE_DAYS: wholeNumber(0, 366).default(30),
    ENGINE_THREADS: wholeNumber(0, 64).default(1),
    IMPORT_QUOTA: wholeNumber(0, 1_000_000_000).default(200_000),
  })
  .readonly();

export type Settings = z.infer<typeof Settings>;

/** An empty variable counts as unset. No message repeats a value, which may be a secret. */
export function readSettings(env: Record<string, string | undefined>): Settings {
  const parsed = Settings.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value?.trim())));
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new StartupError(`The setting ${issue?.path.join(".")} ${issue?.message}.`);
}

export function databaseOptions(settings: Settings): DatabaseOptions {
  return { databaseUrl: settings.DATABASE_URL, dataDir: settings.DATA_DIR };
}
