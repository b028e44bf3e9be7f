// Players whose replies by mail arrive just as a fault strikes. One that got its 202 must be in its game, once.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import type { seeded } from "../rules/random.js";
import { REPLIES, rawMail } from "../support/reply.js";
import { addressOf, type MailServer, mailedLink } from "../support/smtp.js";
import { type Ledger, type Player, register } from "./table.js";
import type { Wire } from "./wire.js";

/** Even with a mail for each game, he stays within the limit on mails to one player. */
const GAMES_A_WRITER = 8;
const LONGEST_HEAD_START_MS = 60;

interface Turn {
  id: string;
  writer: Player;
  /** Where its reply goes. */
  address: string;
}

export class PostalTable {
  private readonly writers: Player[] = [];
  /** The games that wait for their first move. */
  private readonly waiting: Turn[] = [];
  private readonly sent: Promise<Turn>[] = [];
  private readonly repliesAFault: number;

  constructor(
    private readonly wire: Wire,
    private readonly smtp: MailServer,
    private readonly ledger: Ledger,
    private readonly random: ReturnType<typeof seeded>,
    private readonly faults: number,
  ) {
    // Each reply needs a game of its own, and a long run would spend minutes starting them.
    this.repliesAFault = faults > 25 ? 1 : 2;
  }

  /**
   * They get all their mail beforehand: one that a killed server has in hand comes only when its lease ends.
   * Returns everybody who plays here.
   */
  async open() {
    const opponent = await register(this.wire, "reader");
    for (let left = this.faults * this.repliesAFault; left > 0; left -= GAMES_A_WRITER) {
      const name = `writer${this.writers.length}`;
      this.writers.push(await register(this.wire, name, addressOf({ name })));
    }
    const gamesOf = (n: number) => Math.min(this.faults * this.repliesAFault - n * GAMES_A_WRITER, GAMES_A_WRITER);
    await Promise.all(this.writers.map((writer, n) => this.startGames(writer, opponent, gamesOf(n))));
    return [opponent, ...this.writers];
  }

  /** Returns with the replies on their way. */
  async reply() {
    for (const turn of this.waiting.splice(0, this.repliesAFault)) {
      const raw = rawMail("e4\nYours.", { From: addressOf(turn.writer), To: turn.address });
      const request = { path: "/v1/inbound-mail", token: REPLIES.INBOUND_MAIL_TOKEN, raw };
      const sent = this.wire.send(request).then(() => turn);
      // `finish` reports it.
      sent.catch(() => {});
      this.sent.push(sent);
    }
    await pause(this.random.below(LONGEST_HEAD_START_MS));
  }

  /** Enters the moves in the ledger, and returns their number. */
  async finish() {
    for (const { id, writer } of await Promise.all(this.sent)) {
      this.ledger.games.set(id, { moves: ["e2e4"], result: null });
      const { items } = await this.wire.get(`/v1/games/${id}/messages`, writer.token);
      assert.equal(items.length, 1, `The reply in game ${id} was lost, or doubled`);
    }
    const mails = this.writers.flatMap((writer) => this.smtp.take(writer));
    const refused = mails.filter(({ text }) => text.includes("Nothing was played"));
    assert.equal(refused.length, 0, "A reply that was sent again was taken for a new one");
    return this.sent.length;
  }

  private async startGames(writer: Player, opponent: Player, games: number) {
    const link = mailedLink((await this.nextMails(writer))[0]);
    const token = new URL(link, this.wire.urls[0]).searchParams.get("token");
    await this.wire.send({ path: "/v1/email-confirmations", body: { token } });
    for (let n = 0; n < games; n++) {
      const body = { variant: "standard", color: "white", opponent: opponent.name };
      const { id } = (await this.wire.send({ path: "/v1/games", token: writer.token, body, key: `game ${n}` })).body;
      await this.wire.send({ path: `/v1/challenges/${id}/accept`, token: opponent.token, key: id });
    }
    const addresses = new Map<string, string>();
    while (addresses.size < games) {
      for (const { text, replyTo } of await this.nextMails(writer)) {
        for (const [, own, id] of text.matchAll(/(?:write to (\S+)\n\n)?Make your move: \S+\/(\w+)/g)) {
          addresses.set(id, own ?? replyTo?.text);
        }
      }
    }
    for (const [id, address] of addresses) this.waiting.push({ id, writer, address });
  }

  private async nextMails(writer: Player) {
    for (let tries = 0; tries < 1800; tries++, await pause(100)) {
      const mails = this.smtp.take(writer);
      if (mails.length > 0) return mails;
    }
    assert.fail("No mail came");
  }
}
