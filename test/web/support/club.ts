import { play, SETUP, startAuction, startGame, startMatch } from "../../support/play.js";
import { answer, type TestServer } from "../../support/server.js";

const OLD_GAME = `[Event "Sample import"]\n[White "Sample, White"]\n[Black "Sample, Black"]\n[Result "1-0"]

1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# {Scholar's mate.} 1-0`;

/** Something for every page to show, made through the API. */
export async function foundClub(server: TestServer) {
  const [ada, ben, cy] = [
    await server.player("sample_ada"),
    await server.player("sample_ben"),
    await server.player("sample_with_a_very_long_name_x"),
  ];
  const both = [ada, ben];

  const chakra = await startGame(ada, ben, { variant: "chakra", rated: true });
  await play(chakra, both, "e3 d6 Nb3 Ng6 d3 Oa6=N Ng3 c6 Oa3 Nb6");
  await answer(ben.post(`/v1/games/${chakra}/messages`, { text: "My first game of Chakra. Be gentle!" }), 201);
  await answer(ada.post(`/v1/games/${chakra}/messages`, { text: "Mine too. Mind the transmitter." }), 201);
  const cylinder = await startGame(ada, ben, { variant: "cylinder" });
  await play(cylinder, both, "d4 d5 Nf3 Nf6 e3");
  await answer(ada.put(`/v1/games/${cylinder}/conditionals`, { ply: 5, lines: [["Nc6", "Nc3"]] }));
  const match = await startMatch(ada, ben, { setup: SETUP });
  await play(match.gameIds[0], both, "a1c1 e5");
  await play(match.gameIds[1], both, "d4 d5");
  const auction = await startAuction(ada, ben, { setup: SETUP });
  await answer(ada.post(`/v1/auctions/${auction}/bids`, { side: "white", tempi: 1 }), 201);
  await answer(ben.post(`/v1/auctions/${auction}/bids`, { side: "black", tempi: 2 }), 201);
  const challenge = await answer(ben.post("/v1/matches", { message: "Anyone for a couplet?" }), 202);
  await answer(cy.post("/v1/games", { variant: "wraparound", opponent: ada.name }), 202);

  const terms = {
    variant: "cylinder",
    format: "matches",
    rated: true,
    description: "A sample event, for the pictures.",
  };
  const tournament = await answer(ada.post("/v1/tournaments", { name: "Sample Winter Cylinder", ...terms }), 201);
  for (const player of [ada, ben, cy]) await answer(player.post(`/v1/tournaments/${tournament.id}/join`));
  await answer(ada.post(`/v1/tournaments/${tournament.id}/start`));
  const { items } = await answer(ada.get("/v1/games", { tournament: tournament.id }));
  const ownGames = items.filter(({ white, black }) => [white, black].includes(ada.name));
  for (const [index, { id, white, black }] of ownGames.entries()) {
    const loser = index === 1 ? ada : [ben, cy].find(({ name }) => [white, black].includes(name));
    await answer((loser ?? ada).post(`/v1/games/${id}/resign`));
  }
  const directed = items.find((game) => !ownGames.includes(game)).id;
  await answer(
    ada.post(`/v1/games/${directed}/extend`, { color: "white", duration: "P7D", reason: "White is moving house." }),
    201,
  );
  await answer(cy.post(`/v1/games/${directed}/calls`, { text: "My opponent has not moved for five weeks." }), 201);
  await answer(ada.post(`/v1/tournaments/${tournament.id}/announcements`, { text: "Please finish by Easter." }), 201);
  const entering = await answer(
    ada.post("/v1/tournaments", {
      name: "Sample Spring Couplets",
      variant: "transcendental",
      format: "matches",
      invite: [cy.name],
    }),
    201,
  );
  await answer(ben.post(`/v1/tournaments/${entering.id}/join`));
  const ladder = await answer(ada.post("/v1/ladders", { name: "Sample Ladder", ...terms }), 201);
  for (const player of [cy, ben, ada]) await answer(player.post(`/v1/ladders/${ladder.id}/join`));
  await answer(ben.post(`/v1/ladders/${ladder.id}/challenges`, { opponent: cy.name }), 201);
  const imported = await answer(ada.post("/v1/imports", OLD_GAME).type("application/x-chess-pgn"));
  const reviewed = await startGame(ada, ben, { variant: "cylinder" });
  await play(reviewed, both, "e4 e5 Nf3 Nc6 Nxe5 Nxe5 d4 Ng6 Qh5 Nf6 e5 Nxh5");
  await answer(ada.post(`/v1/games/${reviewed}/resign`));
  await answer(ada.get(`/v1/games/${reviewed}/review`));
  const notes = `1. e4 e5 2. Nf3 Nc6 3. Nxe5?? {[%cal Rc6e5] A slip of the hand, and the game is as good as lost.}
    (3. Bb5 {was the plan.} a6 (3... Nf6 4. O-O) 4. Ba4 $14) 3... Nxe5 4. d4 Ng6 5. Qh5?! Nf6 {[%csl Rh5] The queen must go.}`;
  await answer(ada.put(`/v1/games/${reviewed}/notes`, { pgn: notes }));
  await answer(ada.post(`/v1/games/${reviewed}/notes/publish`));
  const practice = await answer(ada.post("/v1/games", { variant: "chakra", color: "white", computer: 2 }), 202);
  const [puzzle] = (await answer(ada.get("/v1/puzzles", { variant: "cylinder" }))).items;

  const visitorsPages = {
    welcome: "/",
    login: "/login",
    register: "/register",
    forgot: "/forgot",
    members: "/members",
    announcements: "/announcements",
    operator: "/operator",
    "operator-section": "/operator/members",
    invitation: `/challenges/${challenge.id}`,
    rules: "/rules",
    "rules-chakra": "/rules/chakra",
    computer: "/computer?variant=cylinder",
    annotated: `/games/${reviewed}/annotated?annotator=${ada.name}`,
    puzzles: "/puzzles",
    puzzle: `/puzzles/${puzzle.id}`,
  };
  const playersPages = {
    home: "/",
    new: "/new",
    challenges: "/challenges",
    chakra: `/games/${chakra}`,
    cylinder: `/games/${cylinder}`,
    directed: `/games/${directed}`,
    imported: `/games/${imported.games[0].id}`,
    "game-analysis": `/games/${cylinder}/analysis`,
    practice: `/games/${practice.id}`,
    review: `/games/${reviewed}/review`,
    "computer-player": "/players/computer.2",
    analysis: "/analysis",
    match: `/matches/${match.id}`,
    auction: `/auctions/${auction}`,
    archive: "/games?variant=cylinder&rated=true",
    import: "/import",
    ratings: "/players?variant=cylinder",
    player: `/players/${ada.name}`,
    tournaments: "/tournaments",
    "new-tournament": "/tournaments/new",
    tournament: `/tournaments/${tournament.id}`,
    entries: `/tournaments/${entering.id}`,
    desk: `/tournaments/${tournament.id}/desk`,
    "desk-entries": `/tournaments/${entering.id}/desk`,
    "edit-tournament": `/tournaments/${entering.id}/edit`,
    ladders: "/ladders",
    "new-ladder": "/ladders/new",
    ladder: `/ladders/${ladder.id}`,
    settings: "/settings",
  };
  return { ada, visitorsPages, playersPages };
}
