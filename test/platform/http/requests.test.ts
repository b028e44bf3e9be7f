import { request } from "node:http";
import { describe, expect, it } from "vitest";
import { MAX_BODY_BYTES } from "../../../src/platform/http/input.js";
import { MAX_REQUESTS_IN_HAND } from "../../../src/platform/http/mount.js";
import { MAX_UPLOADS_PER_PLAYER, REQUESTS_PER_ADDRESS, REQUESTS_PER_PLAYER } from "../../../src/platform/http/rates.js";
import { play, startGame } from "../../support/play.js";
import { answer, Client, refusal, useServer } from "../../support/server.js";

const METRICS_TOKEN = "a-token-for-the-scraper";
const server = useServer({ RATE_LIMIT: "on", TRUST_PROXY: "1", METRICS_TOKEN });
const { nobody } = server;

describe("a body", () => {
  it.each(["application/json", "application/x-www-form-urlencoded", "text/plain", "not/a/type;;"])(
    "is JSON when sent as %s",
    async (type) => {
      const sent = nobody.post("/v1/positions").type(type).send('\uFEFF{"variant": "chakra"}');
      expect((await answer(sent)).legalMoves).toHaveLength(18);
    },
  );

  it.each([undefined, "", "{}"])("may be %j where none is needed", async (body) => {
    const [ann, ben] = await server.pair();
    await answer(
      ann
        .post(`/v1/games/${await startGame(ann, ben)}/resign`)
        .type("json")
        .send(body),
    );
  });

  it("is refused where none is needed, and changes nothing", async () => {
    const [ann, ben] = await server.pair();
    const path = `/v1/games/${await startGame(ann, ben)}`;
    await refusal(ann.post(`${path}/resign`, { really: false }), 400, "invalid-request");
    expect((await answer(ann.get(path))).status).toBe("active");
  });

  it.each([
    ["{variant: chakra}", /must be JSON/],
    ["[]", /object/],
    ['{"variant": "chakra", "fen": "\\u0000"}', /fen: .*Remove the NUL/],
    ['{"variant": "chakra", "moves": ["\\ud800"]}', /moves.0: .*Remove/],
    ['{"variant": "chakra", "__proto__": {}}', /__proto__: There is no such field/],
    [`{"variant": ${"[".repeat(40_000)}${"]".repeat(40_000)}}`, /nested 10 deep/],
  ])("is refused with a reason (%#)", async (body, detail) => {
    const problem = await refusal(nobody.post("/v1/positions").type("json").send(body), 400, "invalid-request");
    expect(problem.detail).toMatch(detail);
  });

  it("has a limit", async () => {
    await refusal(nobody.post("/v1/positions", { fen: "x".repeat(MAX_BODY_BYTES) }), 413, "too-large");
  });
});

describe("an address", () => {
  it("that takes another method says which", async () => {
    expect((await refusal(nobody.get("/v1/games/any/resign"), 404, "not-found")).detail).toContain("Send POST");
  });

  it.each([
    ["/v1/nothing", 404, "not-found"],
    ["/v1/games/unknown", 404, "not-found"],
    ["/v1/games/%00", 400, "invalid-request"],
    ["/v1/games/%zz", 400, "invalid-request"],
    [`/v1/games/${"x".repeat(300)}`, 404, "not-found"],
    ["/v1/matches?playr=ann", 400, "invalid-request"],
    ["/v1/matches?limit=201", 400, "invalid-request"],
    ["/v1/matches?cursor=nonsense", 400, "invalid-request"],
    [`/v1/matches?cursor=${Buffer.from("before:99999999999").toString("base64url")}`, 400, "invalid-request"],
  ])("%s is refused with a problem that has its request's id", async (path, status, code) => {
    expect((await refusal(nobody.get(path), status, code)).requestId).toMatch(/^\w{16}$/);
  });
});

describe("load", () => {
  const inject = (headers) => server.app.server.inject({ url: "/v1/variants/standard", headers });

  it("is limited for a player, and for an address as the proxy gives it", async () => {
    const ann = await server.player();
    const asAnn = { authorization: `Bearer ${ann.token}`, "x-forwarded-for": "2001:db8:0:1::1" };
    for (let sent = 0; sent < REQUESTS_PER_PLAYER; sent++) await inject(asAnn);
    const { headers } = await ann.get("/v1/me");
    expect(Number(headers["retry-after"])).toBeGreaterThan(0);

    const from = (address: string) => nobody.get("/v1/variants").set("x-forwarded-for", address);
    for (let sent = 0; sent < REQUESTS_PER_ADDRESS; sent++) await inject({ "x-forwarded-for": "2001:db8::1" });
    await refusal(from("2001:db8::2"), 429, "rate-limited");
    await answer(from("2001:db8:0:2::1"));
    await answer(nobody.get("/healthz").set("x-forwarded-for", "2001:db8::1"));
  });

  it("is limited in uploads that are still arriving, whose places are freed when they break off", async () => {
    const ann = await server.player();
    const headers = { authorization: `Bearer ${ann.token}`, "content-length": 1_000_000 };
    const stalled = Array.from({ length: MAX_UPLOADS_PER_PLAYER }, () =>
      request(`${server.url}/v1/imports`, { method: "POST", headers }).on("error", () => {}),
    );
    for (const upload of stalled) upload.write("1. e4");
    const status = async () => (await ann.post("/v1/imports", "1. d4 *")).status;
    await expect.poll(status).toBe(429);
    for (const upload of stalled) upload.destroy();
    await expect.poll(status).toBe(200);
  });

  it("is shed past the requests in hand, with a time to come back", async () => {
    const crowd = Array.from({ length: MAX_REQUESTS_IN_HAND + 50 }, () =>
      server.app.server.inject("/v1/games/unknown"),
    );
    const shed = (await Promise.all(crowd)).filter(({ statusCode }) => statusCode === 503);
    expect(shed.length).toBeGreaterThan(0);
    expect(shed[0].headers["retry-after"]).toBe("2");
    await refusal(nobody.get("/v1/games/unknown"), 404, "not-found");
  });
});

describe("the operator's view", () => {
  it("has health for anyone, and metrics for the token alone", async () => {
    const players = await server.pair();
    await play(await startGame(...players), players, "e4 e5");
    await server.pass("P3DT7S");
    expect(await answer(nobody.get("/readyz"))).toEqual({ status: "ok" });
    for (const caller of [nobody, players[0]]) await refusal(caller.get("/metrics"), 401, "unauthenticated");
    const { text } = await new Client(server, METRICS_TOKEN).get("/metrics");
    expect(text).toContain("couplet_moves_total 2\n");
    expect(text).toContain("couplet_sweep_lag_seconds 7\n");
    expect(text).toContain(
      'couplet_request_duration_seconds_count{method="POST",route="/v1/games/:id/moves",status="201"} 2',
    );
    expect(text).toMatch(/couplet_pool_connections [1-9]/);
  });
});
