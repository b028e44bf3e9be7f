// A player whose replies by mail arrive just as a fault strikes. One that got its 202 must be in its game, once.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import type { seeded } from "../rules/random.js";
import { REPLIES, rawMail } from "../support/reply.js";
import { addressOf, type Mail, type MailServer, mailedLink } from "../support/smtp.js";
import type { Ledger, Player } from "./table.js";
import type { Wire } from "./wire.js";

const REPLIES_A_FAULT = 4;
/** Fewer than a mail lists. */
const GAMES_A_MAIL = 24;
const LONGEST_HEAD_START_MS = 60;

export class PostalTable {
  /** The address that answers each game which waits for his first move. */
  private readonly addresses = new Map<string, string>();
  private readonly sent: Promise<string>[] = [];

  constructor(
    private readonly wire: Wire,
    private readonly smtp: MailServer,
    private readonly players: [white: Player, black: Player],
    private readonly ledger: Ledger,
    private readonly random: ReturnType<typeof seeded>,
  ) {}

  /** He gets all his mail beforehand: one that a killed server has in hand comes only when its lease ends. */
  async open(faults: number) {
    const [white, black] = this.players;
    const token = new URL(mailedLink((await this.nextMails())[0]), this.wire.url).searchParams.get("token");
    await this.wire.send({ path: "/v1/email-confirmations", body: { token } });
    for (let games = 1; games <= faults * REPLIES_A_FAULT; games++) {
      const body = { variant: "standard", color: "white", opponent: black.name };
      const { id } = (await this.wire.send({ path: "/v1/games", token: white.token, body })).body;
      await this.wire.send({ path: `/v1/challenges/${id}/accept`, token: black.token });
      if (games % GAMES_A_MAIL > 0 && games < faults * REPLIES_A_FAULT) continue;
      while (this.addresses.size < games) for (const mail of await this.nextMails()) this.noteAddresses(mail);
    }
  }

  /** Returns with the replies on their way. */
  async reply() {
    for (const [id, address] of [...this.addresses].slice(0, REPLIES_A_FAULT)) {
      this.addresses.delete(id);
      const raw = rawMail("e4\nYours.", { From: addressOf(this.players[0]), To: address });
      const sent = this.wire.send({ path: "/v1/inbound-mail", token: REPLIES.INBOUND_MAIL_TOKEN, raw }).then(() => id);
      // `finish` reports it.
      sent.catch(() => {});
      this.sent.push(sent);
    }
    await pause(this.random.below(LONGEST_HEAD_START_MS));
  }

  /** Enters the moves in the ledger, and returns their number. */
  async finish() {
    for (const id of await Promise.all(this.sent)) {
      this.ledger.games.set(id, { moves: ["e2e4"], result: null });
      const { items } = await this.wire.get(`/v1/games/${id}/messages`, this.players[0].token);
      assert.equal(items.length, 1, `The reply in game ${id} was lost, or doubled`);
    }
    const refused = this.smtp.take(this.players[0]).filter(({ text }) => text.includes("Nothing was played"));
    assert.equal(refused.length, 0, "A reply that was sent again was taken for a new one");
    return this.sent.length;
  }

  private noteAddresses({ text, replyTo }: Mail) {
    for (const [, own, id] of text.matchAll(/(?:write to (\S+)\n\n)?Make your move: \S+\/(\w+)/g)) {
      this.addresses.set(id, own ?? replyTo?.text);
    }
  }

  private async nextMails() {
    for (let tries = 0; tries < 1200; tries++, await pause(50)) {
      const mails = this.smtp.take(this.players[0]);
      if (mails.length > 0) return mails;
    }
    assert.fail("No mail came");
  }
}
