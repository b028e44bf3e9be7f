// Events of every system and format on a real server, among players who resign, go silent, withdraw and leave.
import { expect, it } from "vitest";
import { shutAccount } from "../../../src/players/closing.js";
import { seeded } from "../../rules/random.js";
import { answer, useServer } from "../../support/server.js";
import { AUCTIONS, COUPLETS, expectSound, organise, players, playRound } from "./support.js";

const SYSTEMS = [
  { system: "sections", sectionSize: 3, advance: 1 },
  { system: "knockout" },
  { system: "swiss", rounds: 3 },
];
const FORMATS = [{}, COUPLETS, AUCTIONS];
const EVENTS = Number(process.env.SIMULATED_EVENTS ?? 9);

const server = useServer({}, { randomBelow: seeded(1).below });

/** The sweep leaves to a later run a game whose verdict needs a long search for a mate. */
async function sweepOverdue() {
  await server.runJobs("game timeouts", "auction timeouts");
  return server.db.gameState.count({ where: { deadline: { lte: server.now } } });
}

it(`${EVENTS} events all come to a sound end`, { timeout: EVENTS * 20_000 }, async () => {
  const organiser = await server.player();
  for (let seed = 0; seed < EVENTS; seed++) {
    const { below, pick } = seeded(seed * 7919 + 1);
    const terms = { ...SYSTEMS[seed % 3], ...FORMATS[Math.floor(seed / 3) % 3], rated: seed % 2 === 0 };
    const field = await players(server, 4 + below(5));
    const path = await organise(organiser, field, { ...terms, maxPlayers: field.length });
    const verdict = (names: string[]) => pick([...names, null]);
    let turns = 0;
    while ((await answer(organiser.get(path))).status === "running") {
      expect(++turns, `seed ${seed}`).toBeLessThan(40);
      await playRound(path, [organiser, ...field], verdict, () => below(4) > 0);
      const mishap = field.length > 0 ? below(6) : 2;
      const leaver = () => field.splice(below(field.length), 1)[0];
      if (mishap === 0) expect([200, 409]).toContain((await leaver().post(`${path}/withdraw`)).status);
      if (mishap === 1) await shutAccount(server.app.runtime.context(), leaver().id);
      if (mishap === 2) await server.pass("P3D");
      await expect.poll(sweepOverdue).toBe(0);
      await server.runJobs("tournament rounds", "account closures");
    }
    const told = await server.eventsOf(organiser, "tournament.finished");
    expect(told, `seed ${seed}`).toHaveLength(seed + 1);
  }
  await expectSound(server);
});
