import { describe, expect, it } from "vitest";
import { z } from "zod";
import { takesIdempotencyKey } from "../../../src/platform/http/describe.js";
import { play, startGame } from "../../support/play.js";
import { answer, Client, refusal, useServer } from "../../support/server.js";

const ADMIN_TOKEN = "the-operator-knows-this";
const server = useServer({ ADMIN_TOKEN });
const keyed = (request, key: string) => request.set("Idempotency-Key", key);
const challengesOf = ({ id }) => server.db.challenge.count({ where: { challengerId: id } });

describe("an Idempotency-Key", () => {
  it("gets the first answer again for 24 hours, quoted or bare, across a restart", async () => {
    const ann = await server.player();
    const first = await answer(keyed(ann.post("/v1/matches"), "one"), 202);
    await server.restart();
    await server.pass("PT23H59M");
    expect(await answer(keyed(ann.post("/v1/matches", {}), '"one"'), 202)).toEqual(first);
    await server.pass("PT1M");
    expect((await answer(keyed(ann.post("/v1/matches"), "one"), 202)).id).not.toBe(first.id);
  });

  it("is bound to the player, the path and the body", async () => {
    const [ann, ben] = await server.pair();
    await answer(keyed(ann.post("/v1/matches"), "one"), 202);
    await refusal(keyed(ann.post("/v1/auctions"), "one"), 422, "idempotency-mismatch");
    await refusal(keyed(ann.post("/v1/matches", { rated: true }), "one"), 422, "idempotency-mismatch");
    expect((await answer(keyed(ben.post("/v1/matches"), "one"), 202)).challenger).toBe(ben.name);
    await refusal(keyed(ann.post("/v1/matches"), "x".repeat(256)), 400, "invalid-request");
  });

  it("has one effect however many copies race", async () => {
    const ann = await server.player();
    const sent = await Promise.all(Array.from({ length: 6 }, () => keyed(ann.post("/v1/matches"), "race")));
    for (const { status, body } of sent) expect([202, "request-in-progress"]).toContain(body.code ?? status);
    expect(await challengesOf(ann)).toBe(1);
  });

  it("plays a move once, though the same move has become legal again", async () => {
    const [ann, ben] = await server.pair();
    const id = await startGame(ann, ben);
    const send = (move: string) => keyed(ann.post(`/v1/games/${id}/moves`, { move, message: "Hello" }), "knight");
    const first = await send("Nf3");
    expect([first.status, first.headers["idempotent-replayed"]]).toEqual([201, "false"]);
    await play(id, [ann, ben], "Nf6 Ng1 Ng8");
    const again = await send("Nf3");
    expect([again.status, again.headers["idempotent-replayed"], again.body]).toEqual([201, "true", first.body]);
    await refusal(send("e4"), 422, "idempotency-mismatch");
    expect((await answer(ann.get(`/v1/games/${id}`))).ply).toBe(4);
    expect((await answer(ann.get(`/v1/games/${id}/messages`))).items).toMatchObject([{ text: "Hello", ply: 1 }]);
  });

  it("plays one of the moves that race with one key, and holds up nobody else's", async () => {
    const [ann, ben] = await server.pair();
    const ids = [await startGame(ann, ben), await startGame(ann, ben), await startGame(ben, ann)];
    const sent = await Promise.all(
      [ann, ann, ben].map((player, n) => keyed(player.post(`/v1/games/${ids[n]}/moves`, { move: "e4" }), "shared")),
    );
    expect(sent.map(({ status }) => status === 201).sort()).toEqual([false, true, true]);
    expect(sent[2].status).toBe(201);
    const games = await Promise.all(ids.map((id) => answer(ann.get(`/v1/games/${id}`))));
    expect(games.map(({ ply }) => ply)).toEqual(sent.map(({ status }) => Number(status === 201)));
  });

  it("keeps a refusal, and none of what the request did before it", async () => {
    const [ann, ben] = await server.pair();
    const path = `/v1/games/${await startGame(ann, ben)}`;
    await answer(ben.put(`/v1/me/blocks/${ann.name}`), 204);
    const send = () => keyed(ann.post(`${path}/moves`, { move: "e4", message: "Hello" }), "move");
    const first = await refusal(send(), 403, "blocked");
    await answer(ben.delete(`/v1/me/blocks/${ann.name}`), 204);
    expect(await refusal(send(), 403, "blocked")).toEqual(first);
    expect((await answer(ann.get(path))).ply).toBe(0);
  });

  it("repeats an answer that shows a secret, and stores neither the secret nor itself", async () => {
    const [ann, operator] = [await server.player(), new Client(server, ADMIN_TOKEN)];
    const requests = {
      code: () => operator.post("/v1/invitations", {}),
      secret: () => ann.post("/v1/me/webhooks", { url: "https://receiver.example/couplet" }),
    };
    for (const [field, request] of Object.entries(requests)) {
      const first = await answer(keyed(request(), "shown once"), 201);
      expect(await answer(keyed(request(), "shown once"), 201)).toEqual(first);
      const records = await server.db.idempotencyRecord.findMany();
      const decoded = records.flatMap(({ body }) => body.split(",").map((part) => Buffer.from(part, "base64")));
      for (const text of [first[field], "shown once"]) expect(JSON.stringify(records) + decoded).not.toContain(text);
    }
    const other = await server.another({ ADMIN_TOKEN: "the-operator-has-changed-it" });
    const again = new Client(other, "the-operator-has-changed-it").post("/v1/invitations", {});
    await refusal(keyed(again, "shown once"), 422, "idempotency-mismatch");
  });

  it("is taken by no route whose body has a password, which a weak key would leave open to guessing", () => {
    const hasPassword = ({ body }) => body instanceof z.ZodObject && /password/i.test(Object.keys(body.shape).join());
    const routes = server.app.routes.filter(hasPassword);
    expect(routes.length).toBeGreaterThan(4);
    expect(routes.filter(takesIdempotencyKey)).toEqual([]);
  });

  it("commits with its effect, or not at all", async () => {
    const ann = await server.player();
    await server.db.$executeRaw`ALTER TABLE kept_answers ADD CONSTRAINT broken CHECK (false) NOT VALID`;
    server.app.server.log.level = "silent";
    await refusal(keyed(ann.post("/v1/matches"), "doomed"), 500, "internal-error");
    expect(await challengesOf(ann)).toBe(0);
    await server.db.$executeRaw`ALTER TABLE kept_answers DROP CONSTRAINT broken`;
    await answer(keyed(ann.post("/v1/matches"), "doomed"), 202);
  });
});
