import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type ParsedMail, simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { afterAll, beforeAll } from "vitest";
import type { TestServer } from "./server.js";

export type Mail = ParsedMail & { recipient: string; text: string; html: string };

export const smtpError = (responseCode: number, words: string) => Object.assign(new Error(words), { responseCode });

/** A real SMTP server on loopback, which asks for a login. */
export class MailServer {
  /** Has SMTP_URL once the server listens. */
  readonly env: Record<string, string> = {};
  /** The code with which every recipient is refused, or "never" for no answer at all. */
  refusal: number | "never" | undefined;
  /** What follows that code. */
  words: string | undefined;
  /** Runs after the final dot, before the answer. It refuses the text by throwing. */
  afterText: ((mail: Mail) => Promise<unknown>) | undefined;
  attempts = 0;
  private mails: Mail[] = [];
  private readonly smtp: SMTPServer;

  /** With TLS it shows a self-signed certificate. */
  constructor(private readonly tls?: "smtps" | "starttls") {
    this.smtp = new SMTPServer({
      secure: tls === "smtps",
      disabledCommands: tls ? [] : ["STARTTLS"],
      allowInsecureAuth: !tls,
      disableReverseLookup: true,
      closeTimeout: 1,
      onAuth: ({ username, password }, _session, done) =>
        password === "p@ss" ? done(null, { user: username }) : done(new Error("Wrong password")),
      onRcptTo: ({ address }, _session, done) => {
        this.attempts++;
        if (this.refusal === "never") return;
        done(this.refusal ? smtpError(this.refusal, this.words ?? `Not for ${address}`) : null);
      },
      onData: async (stream, { envelope }, done) => {
        try {
          // It throws if the sender is killed in the middle of the text.
          const parsed = await simpleParser(stream);
          const mail = Object.assign(parsed, { recipient: envelope.rcptTo[0].address }) as Mail;
          await this.afterText?.(mail);
          this.mails.push(mail);
        } catch (error) {
          return done(error as Error);
        }
        done();
      },
    }).on("error", () => {});
  }

  async start() {
    const listener = this.smtp.listen(0, "127.0.0.1");
    await once(listener, "listening");
    const scheme = this.tls === "smtps" ? "smtps" : "smtp";
    this.env.SMTP_URL = `${scheme}://couplet:p%40ss@127.0.0.1:${(listener.address() as AddressInfo).port}`;
    return this;
  }

  stop() {
    return new Promise<void>((resolve) => this.smtp.close(resolve));
  }

  /** Empties the mailbox of a player, or of an address. */
  take(owner: { name: string } | string) {
    const address = typeof owner === "string" ? owner : addressOf(owner);
    const taken = this.mails.filter(({ recipient }) => recipient === address);
    this.mails = this.mails.filter((mail) => !taken.includes(mail));
    return taken;
  }
}

/** Call it before `useServer(smtp.env)`. */
export function useSmtp(env: Record<string, string> = {}) {
  const smtp = new MailServer();
  Object.assign(smtp.env, env);
  beforeAll(async () => void (await smtp.start()));
  afterAll(() => smtp.stop());
  return smtp;
}

export const addressOf = ({ name }: { name: string }) => `${name}@club.example`;

/** A new player with a confirmed address. */
export async function subscriber(server: TestServer, name?: string) {
  const player = await server.player(name);
  const data = { email: addressOf(player), emailConfirmedAt: server.now };
  await server.db.player.update({ where: { id: player.id }, data });
  return player;
}

/** The path and query of the mail's link to one of the pages under /mail. */
export function mailedLink({ text }: Mail) {
  return /\/mail\/\S+/.exec(text)?.[0] ?? "no link";
}
