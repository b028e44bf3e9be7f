import { expect, it } from "vitest";
import { answer, refusal, useServer } from "../../support/server.js";
import { byOrder, create, expectSound, players, playRound } from "./support.js";

const server = useServer();

it("a secretary runs a championship of 60 by the API, from entries through sections to a final", async () => {
  const [secretary, stranger, ...field] = await players(server, 62);
  const [champion, silent] = field;
  const terms = { system: "sections", sectionSize: 6, advance: 1, variant: "cylinder", rated: true, entry: "approval" };
  const path = `/v1/tournaments/${(await answer(create(secretary, terms), 201)).id}`;
  const read = () => answer(secretary.get(path));

  for (const player of [stranger, ...field]) await answer(player.post(`${path}/join`));
  for (const { name } of field) await answer(secretary.post(`${path}/entries/${name}/approve`));
  const { schedule, pairings } = await answer(secretary.post(`${path}/start`));
  expect(schedule[0].sections.map(({ standings }) => standings.length)).toEqual(Array(10).fill(6));
  expect(pairings.filter(({ status }) => status === "playing")).toHaveLength(150);

  await answer(secretary.post(`${path}/announcements`, { text: "Good luck to all." }), 201);
  await answer(secretary.post(`${path}/entries/${silent.name}/withdraw`, { reason: "He does not answer." }), 201);
  const disputed = (await read()).pairings.find(({ players, score }) => players.includes(champion.name) && !score)
    .games[0];
  const [right, wrong] = disputed.white === champion.name ? ["1-0", "0-1"] : ["0-1", "1-0"];
  const rule = (verb: string, result: string) =>
    secretary.post(`/v1/games/${disputed.id}/${verb}`, { result, reason: "As I see it." });
  await answer(rule("adjudicate", wrong), 201);
  await answer(rule("correct", right), 201);

  for (const sections of [2, 1]) {
    await playRound(path, field, byOrder(field));
    await server.runJobs("tournament rounds");
    expect((await read()).schedule.at(-1).sections).toHaveLength(sections);
  }
  expect((await refusal(rule("correct", wrong), 409, "later-round")).message).toContain("Stage 2");
  await playRound(path, field, byOrder(field));

  const end = await read();
  expect(end).toMatchObject({ status: "finished", winners: [champion.name] });
  expect(end.schedule.map(({ name }) => name)).toEqual(["Stage 1", "Stage 2", "Final"]);
  expect(end.standings[0]).toMatchObject({ player: champion.name, points: 10, played: 10 });
  expect(end.standings.map(({ round }) => round)).toEqual([3, 3, ...Array(8).fill(2), ...Array(50).fill(1)]);
  expect(end.pairings.filter(({ forfeitedBy }) => forfeitedBy.includes(silent.name))).toHaveLength(5);
  const rounds = (await secretary.get(`${path}/pgn`)).text.match(/(?<=^\[Round ")\d/gm);
  expect(rounds?.join("")).toBe(`${"1".repeat(150)}${"2".repeat(20)}3`);
  expect(await server.eventsOf(champion, "tournament.finished")).toMatchObject([{ data: { rank: 1 } }]);
  await expectSound(server);
});
