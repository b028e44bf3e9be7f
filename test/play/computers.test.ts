import { describe, expect, it, onTestFinished } from "vitest";
import { audit } from "../../src/admin/audit/audit.js";
import { transaction } from "../../src/platform/context.js";
import { later } from "../../src/platform/time.js";
import { EnginePool } from "../../src/play/computers/pool.js";
import { findFreeTasks, finishTask, leaseTask, TASK_LEASE } from "../../src/play/computers/tasks.js";
import { collect } from "../support/audit.js";
import { FOOLS_MATE, play, SETUP, startAuction, startGame } from "../support/play.js";
import { answer, type Client, PASSWORD, refusal, type TestServer, useServer } from "../support/server.js";

const ON = { ENGINE_THREADS: "1" };
const server = useServer(ON);

const challenge = async (player: Client, what: string, terms: object) =>
  (await answer(player.post(`/v1/${what}`, { computer: 1, ...terms }), 202)).id as string;
const asBlack = (player: Client, terms: object = {}) =>
  challenge(player, "games", { variant: "standard", color: "black", ...terms });

/** Runs the jobs until the engine's queue is empty. */
async function think(...hosts: TestServer[]) {
  async function left() {
    await Promise.all([server, ...hosts].map((host) => host.runJobs("events", "computer turns")));
    return (await server.db.engineTask.count()) + (await server.db.outboxEvent.count());
  }
  await expect.poll(left, { interval: 25 }).toBe(0);
}

async function afterThought(player: Client, path: string) {
  await think();
  return answer(player.get(`/v1/${path}`));
}

describe("a computer", () => {
  it("has five levels, under names that nobody can take or sign in with", async () => {
    const { items } = await answer(server.nobody.get("/v1/computers"));
    expect(items.map(({ level }) => level)).toEqual([1, 2, 3, 4, 5]);
    const { name } = items[2];
    expect(await answer(server.nobody.get(`/v1/players/${name}`))).toMatchObject({ computer: 3 });
    await refusal(server.nobody.post("/v1/players", { name, password: PASSWORD }), 400, "invalid-request");
    await refusal(server.nobody.post("/v1/tokens", { name, password: PASSWORD }), 401, "unauthenticated");
  });

  it("accepts at once, but nothing rated and no tournament", async () => {
    const ann = await server.player();
    const accepted = await answer(
      ann.post("/v1/games", { variant: "chakra", opponent: "computer.2", color: "white" }),
      202,
    );
    expect(accepted).toMatchObject({ status: "accepted", opponent: "computer.2" });
    expect((await answer(ann.get(`/v1/games/${accepted.id}`))).computer).toEqual({ color: "black", level: 2 });
    for (const terms of [{ rated: true }, { opponent: ann.name }, { computer: 6 }]) {
      await refusal(ann.post("/v1/matches", { computer: 1, ...terms }), 400, "invalid-request");
    }
    const cup = { name: "Cup", variant: "standard", format: "games", invite: ["computer.1"] };
    await refusal(ann.post("/v1/tournaments", cup), 422, "invalid-opponent");
  });

  it.each(["standard", "cylinder", "wraparound", "chakra"])("answers moves in %s", async (variant) => {
    const ann = await server.player();
    const id = await asBlack(ann, { variant });
    const { legalMoves } = await afterThought(ann, `games/${id}`);
    await answer(ann.post(`/v1/games/${id}/moves`, { move: legalMoves[0].uci }), 201);
    expect(await afterThought(ann, `games/${id}`)).toMatchObject({ ply: 3, turn: "black" });
  });

  it("bids, uses its tempi, shows the setup's worth at the end, and is in statistics only if asked for", async () => {
    const ann = await server.player();
    const id = await challenge(ann, "auctions", { setup: SETUP });
    expect(await afterThought(ann, `auctions/${id}`)).toMatchObject({ bids: [{ bidder: "computer.1" }], worth: null });
    await answer(ann.post(`/v1/auctions/${id}/bids`, { side: "black", tempi: 8 }), 201);
    const { gameId, worth } = await afterThought(ann, `auctions/${id}`);
    expect(worth).toEqual(await answer(ann.get(`/v1/setups/${SETUP.white}/${SETUP.black}`)));
    const { moves, turn, initialFen } = await answer(ann.get(`/v1/games/${gameId}`));
    expect([turn, moves[0].tempo, moves.at(-1).tempo]).toEqual(["black", true, false]);

    await answer(ann.post(`/v1/games/${gameId}/resign`));
    const counted = async (asked: object) => [
      (await answer(ann.get("/v1/auctions/statistics", { bidder: ann.name, ...asked }))).auctions,
      (await answer(ann.get("/v1/explorer", { variant: "transcendental", fen: initialFen, ...asked }))).moves.length,
    ];
    for (const job of ["events", "explorer tallies"]) {
      await server.runJobs(job);
      expect([await counted({}), await counted({ computers: true })]).toEqual([
        [0, 0],
        [1, 1],
      ]);
    }
  });

  it("declines a draw when it is winning, and takes one when it is losing", async () => {
    const ann = await server.player();
    const offer = async (fen: string) => {
      const id = await challenge(ann, "games", { variant: "standard", color: "white", fen });
      await answer(ann.post(`/v1/games/${id}/draw`, { action: "offer" }));
      const { drawOffer, termination } = await afterThought(ann, `games/${id}`);
      return [drawOffer, termination];
    };
    expect(await offer("3qk3/pppp4/8/8/8/8/PPPP4/4K3 w - - 0 1")).toEqual([null, null]);
    expect(await offer("4k3/pppp4/8/8/8/8/PPPP4/3QK3 w - - 0 1")).toEqual([null, "agreement"]);
  });

  it("never loses on time, in a game or an auction", async () => {
    const ann = await server.player();
    const [game, auction] = [await asBlack(ann), await challenge(ann, "auctions", {})];
    await server.pass("P4D");
    await server.runJobs("game timeouts", "auction timeouts");
    await server.pass("P4D");
    expect(await afterThought(ann, `games/${game}`)).toMatchObject({ status: "active", ply: 1 });
    expect(await answer(ann.get(`/v1/auctions/${auction}`))).toMatchObject({ status: "bidding", turn: ann.name });
  });

  it("takes each turn once with two servers, and after one died with it in hand", async () => {
    const ann = await server.player();
    const ids = [await asBlack(ann), await asBlack(ann), await asBlack(ann)];
    await server.runJobs("events");
    await server.db.engineTask.updateMany({ data: { leasedUntil: later(server.now, TASK_LEASE) } });
    const second = await server.another(ON);
    await server.pass(TASK_LEASE);
    // The first also starts on a turn that the second takes over.
    await server.runJobs("computer turns");
    await server.pass(TASK_LEASE);
    await think(second);
    for (const id of ids) expect((await answer(ann.get(`/v1/games/${id}`))).ply).toBe(1);
  });

  it("keeps its next turn when a server that lost its lease finishes the last one late", async () => {
    const ann = await server.player();
    const id = await asBlack(ann);
    await server.runJobs("events");
    const context = () => server.app.runtime.context();
    const slow = await leaseTask(context(), (await findFreeTasks(context()))[0]);
    await server.pass(TASK_LEASE);
    await think();
    await play(id, [ann], "Nf6");
    await server.runJobs("events");
    await finishTask(context(), slow);
    expect((await afterThought(ann, `games/${id}`)).ply).toBe(3);
  });

  it("does not keep a newcomer waiting behind another's many games", async () => {
    const [greedy, newcomer] = await server.pair();
    for (let games = 0; games < 6; games++) await asBlack(greedy);
    await server.pass("PT1S");
    await asBlack(newcomer);
    await think();
    const where = { type: "game.move", playerId: { in: [greedy.id, newcomer.id] } };
    const told = await server.db.event.findMany({ where, orderBy: { position: "asc" } });
    expect(told.findIndex(({ playerId }) => playerId === newcomer.id)).toBe(1);
    expect(await transaction(server.app.runtime.context(), (ctx) => collect(audit(ctx)))).toEqual([]);
  });
});

describe("the engine's answers", () => {
  const MATE = { variant: "standard", fen: "r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1" };

  it("give lines from White's side, and every key, to a player with a token", async () => {
    const ann = await server.player();
    await refusal(server.nobody.post("/v1/analyses", MATE), 401, "unauthenticated");
    const { lines } = await answer(ann.post("/v1/analyses", { ...MATE, lines: 2 }).set("idempotency-key", "once"));
    expect(lines).toMatchObject([{ cp: null, mate: -1, moves: [{ uci: "a8a1", san: "Ra1#" }] }, {}]);
    expect(await answer(ann.post("/v1/solutions", { ...MATE, mateIn: 1 }))).toMatchObject({
      keys: [{ san: "Ra1#" }],
      complete: true,
    });
    await refusal(ann.post("/v1/analyses", { ...MATE, moves: ["Ra9"] }), 422, "illegal-move");
    await refusal(ann.post("/v1/solutions", { ...MATE, fen: "8/8", mateIn: 1 }), 422, "invalid-position");
    await refusal(ann.get("/v1/setups/KKKKKKKK/KQBBRNRN"), 422, "invalid-setup");
  });

  it("review a game when it is over", async () => {
    const players = await server.pair();
    const id = await startGame(...players);
    await refusal(players[0].get(`/v1/games/${id}/review`), 409, "game-running");
    await play(id, players, FOOLS_MATE);
    const [review, ...again] = await Promise.all([1, 2, 3].map(() => answer(players[0].get(`/v1/games/${id}/review`))));
    expect(again).toEqual([review, review]);
    expect(review.moves[2]).toMatchObject({ san: "g4", mate: -1, judgement: "blunder", better: { mate: null } });
    expect(await answer(players[1].get(`/v1/games/${id}/review`))).toEqual(review);
  });

  it("are refused for what is live against a person, unless the terms allow engines", async () => {
    const [[ann, ben], cy] = [await server.pair(), await server.player()];
    const solve = (player: Client, fen = MATE.fen) => player.post("/v1/solutions", { ...MATE, fen, mateIn: 1 });
    const setup = `/v1/setups/${SETUP.white}/${SETUP.black}`;
    await startGame(ben, cy, { fen: MATE.fen, engines: true });
    await challenge(ben, "games", { ...MATE, color: "black" });
    const allowed = await startAuction(ben, cy, { setup: SETUP, engines: true });
    await answer(solve(ben));
    expect((await afterThought(ann, `auctions/${allowed}`)).worth).toEqual(await answer(ben.get(setup)));

    await startGame(ann, ben, { fen: MATE.fen });
    const auction = await startAuction(ann, ben, { setup: SETUP });
    const { fen, worth } = await afterThought(ann, `auctions/${auction}`);
    expect(worth).toBeNull();
    for (const request of [
      () => solve(ann),
      () => solve(ann, "r7/4k3/8/8/8/8/5PPP/6K1 w - - 1 2"),
      () => ann.post("/v1/analyses", { ...MATE, moves: ["Ke7", "h3", "Ke6"] }),
      () => ann.post("/v1/analyses", { variant: "transcendental", fen }),
      () => ann.get(setup),
    ]) {
      await refusal(request(), 409, "live-position");
    }
    await answer(solve(cy));
  });

  it("take two questions of a player at a time", async () => {
    const ann = await server.player();
    const answers = await Promise.all([1, 2, 3].map(() => ann.get(`/v1/setups/${SETUP.white}/${SETUP.black}`)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 429]);
  });
});

it("a thread takes questions in order, and a computer's turn before those that wait", async () => {
  const pool = new EnginePool(1);
  onTestFinished(() => pool.close());
  const question = ["analyse", { variant: "standard" }, { depth: 1 }] as const;
  await pool.call(...question);
  const served: string[] = [];
  await Promise.all([
    ...["a", "b", "c", "d"].map((name) => pool.call(...question).then(() => served.push(name))),
    pool.callFirst(...question).then(() => served.push("turn")),
  ]);
  expect(served).toEqual(["a", "turn", "b", "c", "d"]);
});

it("puzzles are open to a visitor", async () => {
  const { items } = await answer(server.nobody.get("/v1/puzzles", { variant: "chakra" }));
  expect(items.length).toBeGreaterThan(0);
  expect(items.filter(({ variant, source }) => variant !== "chakra" || source !== "machine-made")).toEqual([]);
  expect(await answer(server.nobody.get(`/v1/puzzles/${items[0].id}`))).toEqual(items[0]);
});

it("ENGINE_THREADS=0 turns all of it off", async () => {
  const off = await server.another();
  const ann = await off.player("without-engine");
  for (const list of ["computers", "puzzles"]) expect((await answer(ann.get(`/v1/${list}`))).items).toEqual([]);
  await refusal(ann.post("/v1/matches", { computer: 1 }), 409, "engine-off");
  await refusal(ann.post("/v1/analyses", { variant: "chakra" }), 409, "engine-off");
});
