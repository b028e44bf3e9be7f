import { afterEach, beforeAll, describe, expect, it } from "vitest";
import { issueToken } from "../../src/players/tokens.js";
import { answer } from "../support/server.js";
import { ApiDocument, keyOf } from "./document.js";
import { arrange, as, type Call, send } from "./send.js";
import { ROLES, type Role, type Scene, useStage } from "./stage.js";
import { table } from "./table.js";

const stage = useStage();
const keys = Object.keys(table);
let document: ApiDocument;

beforeAll(() => {
  document = new ApiDocument(stage.server);
});
afterEach(() => stage.server.db.ruling.deleteMany({ where: { action: "set-registration" } }));

/** The route's good call, with other parameters and no scene of its own. */
function callWith(key: string, params: Call["params"], query: Call["query"] = []): Call {
  const body = document.bodySchema(key) && JSON.stringify(document.bodyExamples(key)[0] ?? {});
  return { key, params, query, headers: {}, body };
}

it("the table has every route, and the document has no other", () => {
  const routes = stage.server.app.routes.map(({ method, url }) => keyOf(method, url));
  expect(keys.toSorted()).toEqual(routes.toSorted());
  expect([...document.operations.keys()].sort()).toEqual(routes.toSorted());
});

it.each(keys)("%s answers each role as the table says", async (key) => {
  const expected = Object.fromEntries(ROLES.map((role, index) => [role, table[key][0][index]]));
  const statuses: Record<string, number> = {};
  let set: { scene: Scene; call: Call } | undefined;
  // Those who are refused go first, so that the success after them shows that they changed nothing.
  for (const role of ROLES.toSorted((a, b) => expected[b] - expected[a])) {
    if (!set) {
      const scene = await stage.scene();
      set = { scene, call: await arrange(document, scene, key) };
    }
    const received = await send(stage, as(set.scene, role, set.call));
    expect(document.faultIn(key, received), `${role}: ${received.text}`).toBeUndefined();
    statuses[role] = received.status;
    if (received.status < 300 && !key.startsWith("GET")) set = undefined;
  }
  expect(statuses).toEqual(expected);
});

it("a suspended player can change nothing but his own account and what he has put up", async () => {
  const scene = await stage.scene();
  await scene.created(scene.operator, `/v1/players/${scene.owner.name}/suspend`, { reason: "Spam." });
  const open: string[] = [];
  for (const key of keys.filter((key) => !key.startsWith("GET") && table[key][0][0] === 401)) {
    // The body is refused wherever he is admitted, so that nothing is done.
    const call = { ...callWith(key, { id: "x", name: "bob", number: "1" }), body: "{" };
    if ((await send(stage, as(scene, "owner", call))).status !== 403) open.push(key);
  }
  expect(open.sort()).toEqual([
    "DELETE /v1/games/{id}",
    "DELETE /v1/games/{id}/notes",
    "DELETE /v1/imports/{id}",
    "DELETE /v1/me",
    "DELETE /v1/me/tokens/{id}",
    "DELETE /v1/me/webhooks/{id}",
    "DELETE /v1/session",
    "PATCH /v1/me",
    "PATCH /v1/me/mail",
    "POST /v1/games/{id}/messages/read",
    "POST /v1/games/{id}/notes/unpublish",
    "POST /v1/ladders/{id}/cancel",
    "POST /v1/ladders/{id}/leave",
    "POST /v1/me/mail/confirmation",
    "POST /v1/tournaments/{id}/cancel",
    "POST /v1/tournaments/{id}/withdraw",
  ]);
});

describe("a narrow token", () => {
  /** The routes of players that admit it. The body is refused wherever it is admitted, so that nothing is done. */
  async function admitting(scope: "read" | "play") {
    const { token } = await issueToken(
      stage.server.app.runtime.context(),
      (await stage.server.player()).id,
      null,
      scope,
    );
    const open: string[] = [];
    for (const key of keys.filter(
      (key) => table[key][0][0] === 401 && table[key][0].slice(1, 5).some((s) => s < 300),
    )) {
      const call = callWith(key, { id: "x", name: "bob", number: "1" });
      const body = key.startsWith("GET") ? undefined : "{";
      const received = await send(stage, { ...call, body, headers: { authorization: `Bearer ${token}` } });
      expect(document.faultIn(key, received), `${key}: ${received.text}`).toBeUndefined();
      if (!received.text.includes("insufficient-scope")) open.push(key);
    }
    return open.sort();
  }

  it("of `read` changes nothing, but can revoke itself", async () => {
    const changes = (await admitting("read")).filter((key) => !key.startsWith("GET"));
    expect(changes).toEqual(["DELETE /v1/session", "POST /v1/analyses", "POST /v1/solutions"]);
  });

  it("of `play` reaches no password, address, token, webhook or ruling", async () => {
    const open = await admitting("play");
    expect(open).toEqual(expect.arrayContaining(["POST /v1/games/{id}/moves", "POST /v1/tournaments/{id}/join"]));
    expect(open.filter((key) => /tokens|webhooks|export|adjudicate|correct|double-forfeit|extend/.test(key))).toEqual(
      [],
    );
    const ofAccount = open.filter((key) => !key.startsWith("GET") && /\/v1\/me\b/.test(key));
    expect(ofAccount).toEqual(["DELETE /v1/me/leave/{id}", "POST /v1/me/leave"]);
  });
});

describe("what is private", () => {
  const terms = { visibility: "private" };
  const others: Role[] = ["nobody", "stranger", "operator"];
  let scene: Scene;
  let hidden: Record<"games" | "matches" | "auctions" | "challenges", string[]>;

  beforeAll(async () => {
    scene = await stage.scene();
    const { owner, opponent, operator } = scene;
    const [game, match] = [await scene.friendlyGame(terms), await scene.match(terms)];
    const [bidding, settled] = [await scene.friendlyAuction(terms), await scene.friendlyAuction(terms)];
    await scene.created(owner, `/v1/auctions/${settled}/bids`, { side: "white", tempi: 0 });
    const { gameId } = await answer(opponent.post(`/v1/auctions/${settled}/bids/1/accept`));
    const { gameIds } = await answer(owner.get(`/v1/matches/${match}`));
    await scene.created(operator, `/v1/games/${gameIds[0]}/adjudicate`, { result: "1-0", reason: "Agreed by post." });
    const challenges = [await scene.challenge(terms), game];
    hidden = { games: [game, gameIds[0], gameId], matches: [match], auctions: [bidding, settled], challenges };
  });

  it.each(keys.filter((key) => / \/v1\/(games|matches|auctions|challenges)\/\{id\}/.test(key)))(
    "is to others, at %s, as if it did not exist",
    async (key) => {
      const tryAs = async (role: Role, id: string) => {
        const { status, text } = await send(stage, as(scene, role, callWith(key, { id, number: "1" })));
        return { status, ...(text.startsWith("{") && JSON.parse(text)), requestId: undefined };
      };
      const isDirecting = /adjudicate|correct|double-forfeit|extend/.test(key);
      for (const role of others.filter((role) => role !== "operator" || !isDirecting)) {
        const absent = await tryAs(role, "NoSuchThing");
        if (role === "stranger") expect(absent).toMatchObject({ status: 404, code: "not-found" });
        for (const id of hidden[key.split("/")[2]]) expect(await tryAs(role, id), role).toEqual(absent);
      }
    },
  );

  it("is in none of others' lists, searches and exports, though it is in its players' own", async () => {
    const ids = Object.values(hidden).flat();
    const { name } = scene.owner;
    const filters = { player: name, opponent: name, status: "any", imported: "any" };
    const seen = new Set<string>();
    for (const key of keys.filter((key) => key.startsWith("GET") && !key.includes("{id}"))) {
      const names = document.operation(key).parameters?.map((parameter) => parameter.name) ?? [];
      const queries = [[], ...Object.entries(filters).flatMap((pair) => (names.includes(pair[0]) ? [[pair]] : []))];
      for (const query of queries) {
        const call = callWith(key, { name, variant: "transcendental" }, query);
        for (const role of [...others, "owner" as const]) {
          const { text } = await send(stage, as(scene, role, call));
          const shown = ids.filter((id) => text.includes(id));
          if (role === "owner") for (const id of shown) seen.add(id);
          else if (key !== "GET /v1/rulings" || role !== "operator") expect(shown, `${key} as ${role}`).toEqual([]);
        }
      }
    }
    expect(seen).toEqual(new Set(ids));
  });
});
