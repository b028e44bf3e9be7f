// FUZZ_SEED and FUZZ_ROUNDS make another run, or a longer one.
import { afterEach, beforeAll, expect, it } from "vitest";
import { seeded } from "../rules/random.js";
import { ApiDocument, keyOf } from "./document.js";
import { Inputs } from "./inputs.js";
import { addressOf, arrange, as, type Call, type Received, send } from "./send.js";
import { ROLES, type Role, useStage } from "./stage.js";
import { table } from "./table.js";

const SEED = Number(process.env.FUZZ_SEED ?? 1978);
const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 3);

const stage = useStage();
const keys = Object.keys(table);
let document: ApiDocument;

beforeAll(() => {
  document = new ApiDocument(stage.server);
});
afterEach(() => stage.server.db.ruling.deleteMany({ where: { action: "set-registration" } }));

/** A role for which the route's good call succeeds: the owner, if he is one. */
function roleFor(key: string) {
  const able = ROLES.filter((_, index) => table[key][0][index] < 300);
  return able.find((role) => role === "owner") ?? (able[0] as Role);
}

async function goodCall(key: string, example = 0) {
  const scene = await stage.scene();
  return as(scene, roleFor(key), await arrange(document, scene, key, example));
}

function tell(call: Call, { status, text }: Received) {
  const { authorization, ...headers } = call.headers;
  const parts = [addressOf(call), JSON.stringify(headers), call.body ?? "", `was answered ${status}`, text];
  return parts.map((part) => String(part).slice(0, 400)).join(" ");
}

/** Whether the body is JSON that the document does not allow. No body, or null, counts as `{}`. */
function breaksSchema({ key, body }: Call) {
  const schema = document.bodySchema(key);
  if (!schema) return false;
  try {
    return document.misfit(schema, JSON.parse(String(body).trim() || "{}") ?? {}) !== undefined;
  } catch {
    return true;
  }
}

it.each([
  [500, "application/problem+json", {}, /server's fault/],
  [409, "application/problem+json", {}, /undocumented status/],
  [404, "application/problem+json", { status: 404, code: "game-over" }, /undocumented code/],
  [404, "application/json", {}, /undocumented type/],
  [404, "application/problem+json", { status: 404, code: "not-found", message: "Gone." }, /required property/],
  [200, "application/json", { name: "alice" }, /required property/],
])("the judge finds fault with a %i in %s of %j", (status, type, body, fault) => {
  expect(document.faultIn("GET /v1/players/{name}", { status, type, text: JSON.stringify(body) })).toMatch(fault);
});

it.each(keys)("%s answers as documented, whatever it is sent", async (key) => {
  // Each route has its own sequence, so that a new route changes no other's input.
  const random = seeded([...key].reduce((seed, letter) => Math.imul(seed, 31) + letter.charCodeAt(0), SEED));
  const inputs = new Inputs(document, random, { url: [stage.receiver, `${stage.receiver}?é=%00#'`, "no address"] });
  const faults: string[] = [];
  let good = await goodCall(key);
  let spent = false;

  async function attempt(call: Call, mustBeRefused = breaksSchema(call)) {
    const received = await send(stage, call);
    const accepted = received.status < 300;
    const fault = document.faultIn(key, received) ?? (accepted && mustBeRefused ? "accepted" : undefined);
    if (fault) faults.push(`${fault}: ${tell(call, received)}`);
    spent ||= accepted && !key.startsWith("GET");
  }

  for (const call of inputs.unstorable(good)) await attempt(call, true);
  for (let round = 0; round < ROUNDS; round++) {
    // A new scene costs more than a round, and a spent one reaches refusals that a new one cannot.
    if (spent && round % 3 === 0) [good, spent] = [await goodCall(key), false];
    await attempt(inputs.broken(good));
    await attempt(inputs.broken(inputs.plausible(good)));
    const plausible = inputs.plausible(good);
    await attempt(plausible, false);
  }
  expect(faults).toEqual([]);
});

it("every example of a body reaches the document, and fits its schema there", () => {
  for (const { method, url, body } of stage.server.app.routes) {
    const key = keyOf(method, url);
    const schema = document.bodySchema(key);
    if (!schema) continue;
    const examples = document.bodyExamples(key);
    expect.soft(examples, key).toEqual(body?.meta()?.examples ?? []);
    // Only a body that may be empty can do without one.
    for (const example of examples.length > 0 ? examples : [{}]) {
      expect.soft(document.misfit(schema, example), key).toBeUndefined();
    }
  }
});

// The table of roles sends each body's first example. It changes only what no example can know: a mailed token,
// a webhook's address, and the name to register, which is tried here.
it("the examples that the table of roles leaves out are accepted as they stand", async () => {
  await stage.server.db.player.updateMany({ where: { name: "alice" }, data: { nameKey: "-", nameDigest: "-" } });
  const [registration] = document.bodyExamples("POST /v1/players");
  const calls = [{ ...(await goodCall("POST /v1/players")), body: JSON.stringify(registration) }] as Call[];
  for (const key of keys) {
    for (let index = 1; index < document.bodyExamples(key).length; index++) calls.push(await goodCall(key, index));
    const parameters = key.startsWith("GET") ? (document.operation(key).parameters ?? []) : [];
    const shown = parameters.flatMap((parameter) =>
      document.examplesOf(parameter).map((value) => ({ parameter, value })),
    );
    if (shown.length === 0) continue;
    const good = await goodCall(key);
    for (const { parameter, value } of shown) {
      const { name } = parameter;
      const text = encodeURIComponent(String(value));
      if (parameter.in === "path") calls.push({ ...good, params: { ...good.params, [name]: text } });
      else calls.push({ ...good, query: [...good.query.filter(([other]) => other !== name), [name, text]] });
    }
  }
  expect(calls.length).toBeGreaterThan(3);
  for (const call of calls) {
    const received = await send(stage, call);
    expect.soft(received.status, tell(call, received)).toBeLessThan(300);
  }
});
