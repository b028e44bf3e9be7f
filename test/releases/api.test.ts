import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { apiBreaks } from "./api-breaks.js";
import { FIXTURES, releases } from "./releases.js";

const read = (file: string) => parse(readFileSync(file, "utf8"));

it.each(releases)("keeps all of the API of %s", (release) => {
  expect(apiBreaks(read(`${FIXTURES}/${release}/openapi.yaml`), read("openapi.yaml"))).toEqual([]);
});

describe("the comparison", () => {
  const whole = read(`${FIXTURES}/0.1.0/openapi.yaml`);
  const paths = ["/v1/games", "/v1/games/{id}/moves", "/v1/games/{id}/draw", "/v1/me/events"];
  const released = { ...whole, paths: Object.fromEntries(paths.map((path) => [path, whole.paths[path]])) };

  function draft() {
    const document = structuredClone(released);
    const [games, moves, draw] = paths.map((path) => document.paths[path]);
    const body = ({ post }: typeof games) => post.requestBody.content["application/json"].schema;
    const { schemas } = document.components;
    return { document, schemas, games, moves, move: body(moves), draw: body(draw) };
  }
  type Change = (parts: ReturnType<typeof draft>) => unknown;

  function breaksAfter(change: Change, before = released) {
    const parts = draft();
    change(parts);
    return apiBreaks(before, parts.document);
  }

  const without = (list: string[], name: string) => list.splice(list.indexOf(name), 1);
  const object = (properties: object) => ({ type: "object", properties, required: Object.keys(properties) });
  const text = { type: "string" };

  /** Gives each type of event a schema of its own, which has only the ids that belong to it. */
  function splitEvents({ schemas }: ReturnType<typeof draft>) {
    const { id, at } = schemas.Event.properties;
    const kinds = ["game", "match", "auction", "challenge", "tournament"];
    for (const kind of kinds) {
      const type = { type: "string", enum: [`${kind}.news`] };
      schemas[`${kind}Event`] = object({ id, at, type, data: object({ [`${kind}Id`]: text }) });
    }
    schemas.Event = { oneOf: kinds.map((kind) => ({ $ref: `#/components/schemas/${kind}Event` })) };
    return schemas;
  }

  it.each<[string, Change]>([
    ["POST /v1/games is gone", ({ games }) => delete games.post],
    ["is no longer named", ({ games }) => Object.assign(games.get, { operationId: "other" })],
    ["GET /v1/games now needs a token", ({ games }) => Object.assign(games.get, { security: [{ token: [] }] })],
    ["query player is gone", ({ games }) => games.get.parameters.shift()],
    ["query player is now required", ({ games }) => Object.assign(games.get.parameters[0], { required: true })],
    ["body.offerDraw is gone", ({ move }) => delete move.properties.offerDraw],
    ["body.ply is now required", ({ move }) => move.required.push("ply")],
    ["body.move has a tighter maxLength", ({ move }) => Object.assign(move.properties.move, { maxLength: 3 })],
    ["body.move now takes only some values", ({ move }) => Object.assign(move.properties.move, { enum: ["e4"] })],
    ["body.ply no longer takes integer", ({ move }) => Object.assign(move.properties, { ply: text })],
    ["body.action has lost the value claim", ({ draw }) => without(draw.properties.action.enum, "claim")],
    ["moves 201 is gone", ({ moves }) => delete moves.post.responses[201]],
    ["is no longer application/json", ({ moves }) => Object.assign(moves.post.responses[201], { content: {} })],
    ["has lost the code illegal-move", ({ moves }) => Object.assign(moves.post.responses[422], { description: "" })],
    ["201.game.fen is gone", ({ schemas }) => delete schemas.Game.properties.fen],
    ["201.game.fen is no longer always there", ({ schemas }) => without(schemas.Game.required, "fen")],
    ["fen may now be null", ({ schemas }) => Object.assign(schemas.Game.properties.fen, { type: ["string", "null"] })],
    ["fen has lost its type", ({ schemas }) => Object.assign(schemas.Game.properties, { fen: {} })],
    ["items[].variant has lost the value chakra", ({ schemas }) => without(schemas.VariantId.enum, "chakra")],
    [
      "items[].data.matchId is gone",
      (parts) => delete splitEvents(parts).matchEvent.properties.data.properties.matchId,
    ],
    ["items[].at is no longer always there", (parts) => without(splitEvents(parts).gameEvent.required, "at")],
  ])("finds: %s", (found, change) => {
    expect(breaksAfter(change)).toContainEqual(expect.stringContaining(found));
  });

  it.each<[string, Change]>([
    ["an optional field in a request", ({ move }) => Object.assign(move.properties, { language: text })],
    ["a request's field made optional", ({ move }) => without(move.required, "move")],
    ["a field in an answer", ({ schemas }) => Object.assign(schemas.Game.properties, { more: text })],
    ["another value", ({ schemas }) => schemas.VariantId.enum.push("grid")],
    ["one schema for each type of event", splitEvents],
  ])("allows %s", (_name, change) => {
    expect(breaksAfter(change)).toEqual([]);
  });

  it("follows each member of a released union by its tag", () => {
    const before = draft();
    splitEvents(before);
    const after = (change: (schemas: typeof before.schemas) => unknown) =>
      breaksAfter((parts) => change(splitEvents(parts)), before.document);
    expect(after(({ Event }) => Event.oneOf.reverse())).toEqual([]);
    expect(after(({ Event }) => Event.oneOf.shift())).toEqual([
      'GET /v1/me/events 200.items[] has lost the form {"type":"game.news"}',
    ]);
    expect(after(({ gameEvent }) => gameEvent.properties.data.required.pop())).toEqual([
      "GET /v1/me/events 200.items[].data.gameId is no longer always there",
    ]);
  });
});
