// The people and things that a route needs before it can succeed.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterAll, beforeAll, expect } from "vitest";
import { digest, newId, newSecret } from "../../src/platform/ids.js";
import { issueLink, type Purpose } from "../../src/post/mail/links.js";
import { ADMIN_TOKEN, operatorOf } from "../club/directing/support.js";
import { play, startAuction, startGame, startMatch } from "../support/play.js";
import { answer, Client, hashCheaply, TestServer } from "../support/server.js";

export const ROLES = ["nobody", "stranger", "opponent", "owner", "organiser", "operator"] as const;
export type Role = (typeof ROLES)[number];

/** The one in the API's examples. */
const PASSWORD = "choose a long one";

export const PGN = '[White "A"]\n[Black "B"]\n[Result "0-1"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n';

/** A server on which no job is run. Its mail server and every webhook are one loopback port, which must hear nothing. */
export class Stage {
  server!: TestServer;
  receiver = "";
  passwordHash = "";

  async scene() {
    const names = ["stranger", "opponent", "owner", "organiser"].map((role) => `${role}-${newId().toLowerCase()}`);
    const { db, now: createdAt } = this.server;
    const rows = await db.player.createManyAndReturn({
      data: names.map((name) => ({
        ...{ name, nameKey: name, nameDigest: digest(name), createdAt },
        ...{ passwordHash: this.passwordHash, email: `${name}@example.org` },
      })),
    });
    const players = rows.map(({ id, name }) => new Client(this.server, newSecret("cpl"), name, id));
    await db.token.createMany({
      data: players.map(({ id, token }) => ({ id: newId(), playerId: id, hash: digest(token), createdAt })),
    });
    const [stranger, opponent, owner, organiser] = players;
    return new Scene(this, stranger, opponent, owner, organiser);
  }
}

export function useStage() {
  const stage = new Stage();
  let connections = 0;
  const receiver = createServer().on("connection", (socket) => {
    connections++;
    socket.destroy();
  });
  beforeAll(async () => {
    await new Promise<void>((resolve) => receiver.listen(0, "127.0.0.1", resolve));
    const address = `127.0.0.1:${(receiver.address() as AddressInfo).port}`;
    const mail = {
      SMTP_URL: `smtp://${address}`,
      MAIL_FROM: "club@example.org",
      MAIL_REPLY_TO: "moves@example.org",
      INBOUND_MAIL_TOKEN: ADMIN_TOKEN,
    };
    const env = { ADMIN_TOKEN, WEBHOOK_ALLOW_PRIVATE: "true", ENGINE_THREADS: "1", ...mail };
    // With no chance in it, the owner has White in every tournament.
    stage.server = await new TestServer(env, { randomBelow: () => 0 }).start();
    stage.receiver = `http://${address}/hook`;
    stage.passwordHash = hashCheaply(PASSWORD);
    for (const name of ["alice", "bob"]) {
      const { id } = await stage.server.player(name);
      await stage.server.db.player.update({ where: { id }, data: { passwordHash: stage.passwordHash } });
    }
  });
  afterAll(async () => {
    await stage.server.stop();
    receiver.close();
    expect(connections).toBe(0);
  });
  return stage;
}

/** Four new players. What is made here is the owner's, against the opponent, in the organiser's tournament. */
export class Scene {
  readonly nobody: Client;
  readonly operator: Client;

  constructor(
    readonly stage: Stage,
    readonly stranger: Client,
    readonly opponent: Client,
    readonly owner: Client,
    readonly organiser: Client,
  ) {
    this.nobody = stage.server.nobody;
    this.operator = operatorOf(stage.server);
  }

  async created(by: Client, path: string, body?: object, status = 201): Promise<string> {
    return (await answer(by.post(path, body), status)).id;
  }

  async tournament(terms: object = {}) {
    const plan = { name: "Open", variant: "standard", format: "games", ...terms };
    const id = await this.created(this.organiser, "/v1/tournaments", plan);
    for (const player of [this.opponent, this.owner]) await answer(player.post(`/v1/tournaments/${id}/join`));
    return id;
  }

  /** The opponent is above the owner. */
  async ladder() {
    const id = await this.created(this.organiser, "/v1/ladders", {
      name: "Ladder",
      variant: "standard",
      format: "games",
    });
    for (const player of [this.opponent, this.owner]) await answer(player.post(`/v1/ladders/${id}/join`));
    return id;
  }

  runningTournament(terms: object = {}) {
    return this.tournament({ maxPlayers: 2, ...terms });
  }

  async game(moves = "") {
    const where = { tournamentId: await this.runningTournament({ rated: true }), whiteId: this.owner.id };
    const { id } = await this.stage.server.db.game.findFirstOrThrow({ where });
    if (moves) await play(id, [this.owner, this.opponent], moves);
    return id;
  }

  async adjudicatedGame() {
    const id = await this.game();
    await this.created(this.organiser, `/v1/games/${id}/adjudicate`, { result: "1-0", reason: "A won ending." });
    return id;
  }

  async call() {
    return this.created(this.owner, `/v1/games/${await this.game()}/calls`, { text: "He is silent." });
  }

  async auction() {
    const tournamentId = await this.runningTournament({ variant: "transcendental", format: "auctions" });
    return (await this.stage.server.db.auction.findFirstOrThrow({ where: { tournamentId } })).id;
  }

  friendlyGame(terms: object = {}) {
    return startGame(this.owner, this.opponent, terms);
  }

  friendlyAuction(terms: object = {}) {
    return startAuction(this.owner, this.opponent, terms);
  }

  async match(terms: object = {}): Promise<string> {
    return (await startMatch(this.owner, this.opponent, terms)).id;
  }

  challenge(terms: object = {}) {
    return this.created(this.owner, "/v1/matches", { opponent: this.opponent.name, ...terms }, 202);
  }

  webhook() {
    return this.created(this.owner, "/v1/me/webhooks", { url: this.stage.receiver });
  }

  async importedGame(): Promise<string> {
    return (await answer(this.owner.post("/v1/imports", PGN))).games[0].id;
  }

  /** The token that a mail to the owner would carry. */
  async mailedToken(purpose: Purpose) {
    const ctx = this.stage.server.app.runtime.context();
    const link = await issueLink(ctx, await ctx.db.player.findUniqueOrThrow({ where: { id: this.owner.id } }), purpose);
    return link.split("token=")[1];
  }
}
