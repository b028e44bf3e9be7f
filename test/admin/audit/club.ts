import { FOOLS_MATE, play, SETUP, startAuction, startGame, startMatch } from "../../support/play.js";
import { answer, type TestServer } from "../../support/server.js";

const SHUFFLE = "Nf3 Nf6 Ng1 Ng8";

/** Play of every kind, all sound. Returns the ids. */
export async function fillClub(server: TestServer) {
  const [ann, bob] = [await server.player("Ann"), await server.player("Bob")];
  const game = async (moves: string, terms = {}) => {
    const id = await startGame(ann, bob, terms);
    await play(id, [ann, bob], moves);
    return id;
  };

  const late = await game("e4", { timeControl: { perMove: "PT1H" } });
  const expired = await startAuction(ann, bob, { timeControl: { perMove: "PT1H" } });
  await server.pass("PT2H");
  await server.runJobs("game timeouts", "auction timeouts");

  const running = await game("e4 e5 Nf3 Nc6 Bb5");
  await answer(ann.put(`/v1/games/${running}/conditionals`, { ply: 5, lines: [["a6", "Ba4"]] }));
  const mated = await game(FOOLS_MATE, { rated: true });
  const claimed = await game(`${SHUFFLE} ${SHUFFLE}`, { visibility: "private" });
  await answer(ann.post(`/v1/games/${claimed}/draw`, { action: "claim" }));
  const agreed = await game("e4", { variant: "cylinder" });
  for (const player of [ann, bob]) await answer(player.post(`/v1/games/${agreed}/draw`, { action: "offer" }));
  await answer(ann.post(`/v1/games/${await startGame(ann, bob, { variant: "chakra" })}/abort`));

  const { id: match, gameIds } = await startMatch(ann, bob, { setup: SETUP });
  for (const id of gameIds) await answer(bob.post(`/v1/games/${id}/resign`));

  const auction = await startAuction(ann, bob, { setup: SETUP });
  for (const [tempi, bidder] of [ann, bob, ann].entries()) {
    await answer(bidder.post(`/v1/auctions/${auction}/bids`, { side: "white", tempi }), 201);
  }
  const { gameId: auctioned } = await answer(bob.post(`/v1/auctions/${auction}/bids/3/accept`));
  await play(auctioned, [ann, bob], "a6 h6 e4");

  const pgn = '[White "Légal"]\n[Result "1-0"]\n\n1. e4 e5 2. Nf3 {A comment} d6 3. Ng1 Nf6 1-0\n';
  const [{ id: imported }] = (await answer(ann.post("/v1/imports", pgn))).games;
  const { id: tournament } = await answer(
    bob.post("/v1/tournaments", { name: "Open", variant: "standard", format: "games" }),
    201,
  );

  const { id: open } = await answer(ann.post("/v1/games", { variant: "standard" }), 202);
  const resigned: string = gameIds[0];
  return {
    late,
    running,
    mated,
    claimed,
    agreed,
    resigned,
    auctioned,
    match,
    auction,
    expired,
    imported,
    tournament,
    open,
  };
}
