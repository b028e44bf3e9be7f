// Every route: the status that each role gets, and how to set the scene for it. The body is the documented example.

import { puzzles } from "../../src/engine/index.js";
import { newId } from "../../src/platform/ids.js";
import type { Purpose } from "../../src/post/mail/links.js";
import { FOOLS_MATE, SETUP } from "../support/play.js";
import { answer } from "../support/server.js";
import { signedIn, soapCall } from "../support/xfcc.js";
import { PGN, type Scene } from "./stage.js";

export interface Props {
  /** The path's parameters. */
  params?: Record<string, string>;
  query?: Record<string, string>;
  /** Fields that an example cannot know. */
  fields?: object;
  file?: string;
}

export type Row = [statuses: number[], arrange?: (scene: Scene) => Props | Promise<Props>];

// The order of the statuses:        nobody stranger opponent owner organiser operator
const anyone = (ok: number) /*   */ => [ok, ok, ok, ok, ok, ok];
const players = (ok: number) /*  */ => [401, ok, ok, ok, ok, 403];
const thePair = (ok: number) /*  */ => [401, 403, ok, ok, 403, 403];
const opponent = (ok: number) /* */ => [401, 403, ok, 403, 403, 403];
const owner = (ok: number) /*    */ => [401, 403, 403, ok, 403, 403];
const secret = (ok: number) /*   */ => [401, 404, 404, ok, 404, 403];
const organiser = (ok: number) /**/ => [401, 403, 403, 403, ok, 403];
const directors = (ok: number) /**/ => [401, 403, 403, 403, ok, ok];
const operator = (ok: number) /* */ => [401, 403, 403, 403, 403, ok];

const the =
  (make: (scene: Scene) => Promise<string>) =>
  async (scene: Scene): Promise<Props> => ({ params: { id: await make(scene) } });
const game = the((s) => s.game());
const gameAfterE4 = the((s) => s.game("e4"));
const match = the((s) => s.match());
const auction = the((s) => s.auction());
const challenge = the((s) => s.challenge());
const openTournament = the((s) => s.tournament());
const tournament = the((s) => s.runningTournament());
const ladder = the((s) => s.ladder());
const ladderWithOpponent = async (s: Scene) => ({ ...(await ladder(s)), fields: { opponent: s.opponent.name } });
const webhook = the((s) => s.webhook());
const report = the((s) => s.created(s.owner, "/v1/reports", { player: s.opponent.name, reason: "Rude." }));
const named = (s: Scene) => ({ params: { name: s.owner.name } });
const bob = () => ({ params: { name: "bob" } });

export const table: Record<string, Row> = {
  "POST /v1/players": [anyone(201), () => ({ fields: { name: newId() } })],
  "GET /v1/players": [anyone(200), (s) => ({ query: { q: s.owner.name } })],
  "GET /v1/players/{name}": [anyone(200), named],
  "POST /v1/tokens": [anyone(201)],
  "POST /v1/session": [anyone(201)],
  "GET /v1/session": [anyone(200)],
  "DELETE /v1/session": [players(204)],
  "GET /v1/me": [players(200)],
  "PATCH /v1/me": [players(200)],
  "DELETE /v1/me": [players(204)],
  "GET /v1/me/export": [players(200), gameAfterE4],
  "GET /v1/me/inbox": [players(200), game],
  "GET /v1/me/ids": [players(200), async (s) => ({ query: { start: (await s.game()).slice(0, 4) } })],
  "GET /v1/bots": [anyone(200)],
  "GET /v1/me/tokens": [players(200)],
  "DELETE /v1/me/tokens/{id}": [
    secret(204),
    the(async (s) => (await answer(s.owner.get("/v1/me/tokens"))).items[0].id),
  ],
  "POST /v1/me/leave": [players(201)],
  "GET /v1/me/leave": [players(200)],
  "DELETE /v1/me/leave/{id}": [secret(204), the((s) => s.created(s.owner, "/v1/me/leave", { duration: "P1D" }))],
  "GET /v1/me/blocks": [players(200)],
  "PUT /v1/me/blocks/{name}": [players(204), bob],
  "DELETE /v1/me/blocks/{name}": [players(204), bob],

  "POST /v1/games": [players(202)],
  "POST /v1/matches": [players(202)],
  "POST /v1/auctions": [players(202)],
  "GET /v1/challenges": [anyone(200), challenge],
  "GET /v1/challenges/{id}": [anyone(200), challenge],
  "POST /v1/challenges/{id}/accept": [opponent(200), challenge],
  "POST /v1/challenges/{id}/decline": [opponent(200), challenge],
  "POST /v1/challenges/{id}/cancel": [owner(200), challenge],

  "GET /v1/games/{id}": [anyone(200), gameAfterE4],
  "GET /v1/games/{id}/board.svg": [anyone(200), gameAfterE4],
  "GET /v1/games/{id}/board.txt": [anyone(200), gameAfterE4],
  "POST /v1/games/{id}/moves": [[401, 403, 409, 201, 403, 403], game],
  "POST /v1/games/{id}/draw": [thePair(200), game],
  "POST /v1/games/{id}/resign": [thePair(200), game],
  "POST /v1/games/{id}/abort": [thePair(200), the((s) => s.friendlyGame())],
  "POST /v1/games/{id}/time": [thePair(200), game],
  "PUT /v1/games/{id}/conditionals": [[401, 403, 422, 200, 403, 403], gameAfterE4],
  "GET /v1/games/{id}/conditionals": [thePair(200), gameAfterE4],
  "DELETE /v1/games/{id}/conditionals": [thePair(200), gameAfterE4],
  "POST /v1/games/{id}/messages": [thePair(201), game],
  "POST /v1/games/{id}/messages/read": [thePair(204), game],
  "GET /v1/games/{id}/messages": [thePair(200), game],

  "GET /v1/matches": [anyone(200), match],
  "GET /v1/matches/{id}": [anyone(200), match],
  "POST /v1/matches/{id}/abort": [thePair(200), match],
  "GET /v1/auctions": [anyone(200), auction],
  "GET /v1/auctions/{id}": [anyone(200), auction],
  "GET /v1/auctions/{id}/board.svg": [anyone(200), auction],
  "GET /v1/auctions/{id}/board.txt": [anyone(200), auction],
  "POST /v1/auctions/{id}/bids": [thePair(201), auction],
  "POST /v1/auctions/{id}/bids/{number}/accept": [
    [401, 403, 200, 409, 403, 403],
    async (s) => {
      const id = await s.auction();
      await s.created(s.owner, `/v1/auctions/${id}/bids`, { side: "white", tempi: 1 });
      return { params: { id, number: "1" } };
    },
  ],

  "GET /v1/variants": [anyone(200)],
  "GET /v1/variants/{id}": [anyone(200), () => ({ params: { id: "chakra" } })],
  "POST /v1/positions": [anyone(200)],
  "GET /v1/positions/board.svg": [anyone(200)],
  "GET /v1/positions/board.txt": [anyone(200)],

  "GET /v1/computers": [anyone(200)],
  // Mated already, since the engine would think for a second for each role.
  "POST /v1/analyses": [players(200), () => ({ fields: { variant: "standard", moves: FOOLS_MATE.split(" ") } })],
  "POST /v1/solutions": [players(200)],
  "GET /v1/setups/{white}/{black}": [players(200), () => ({ params: SETUP })],
  "GET /v1/games/{id}/review": [players(200), the((s) => s.game(FOOLS_MATE))],
  "GET /v1/puzzles": [anyone(200)],
  "GET /v1/puzzles/{id}": [anyone(200), () => ({ params: { id: puzzles[0].id } })],

  "GET /v1/games": [anyone(200), game],
  "GET /v1/games/{id}/pgn": [anyone(200), gameAfterE4],
  "GET /v1/games/{id}/ndjson": [anyone(200), gameAfterE4],
  "GET /v1/matches/{id}/pgn": [anyone(200), match],
  "GET /v1/matches/{id}/ndjson": [anyone(200), match],
  "GET /v1/tournaments/{id}/pgn": [anyone(200), tournament],
  "GET /v1/tournaments/{id}/ndjson": [anyone(200), tournament],
  "GET /v1/archive.pgn": [anyone(200), game],
  "GET /v1/archive.ndjson": [anyone(200), game],
  "POST /v1/imports": [players(200), () => ({ file: PGN })],
  "GET /v1/imports": [players(200), the((s) => s.importedGame())],
  "DELETE /v1/imports/{id}": [secret(204), the(async (s) => (await answer(s.owner.post("/v1/imports", PGN))).id)],
  "DELETE /v1/games/{id}": [owner(204), the((s) => s.importedGame())],
  "GET /v1/games/{id}/notes": [players(200), game],
  "PUT /v1/games/{id}/notes": [players(200), game],
  "DELETE /v1/games/{id}/notes": [players(204), annotatedGame],
  "POST /v1/games/{id}/notes/publish": [secret(200), annotatedGame],
  "POST /v1/games/{id}/notes/unpublish": [players(200), annotatedGame],
  "GET /v1/games/{id}/annotators": [anyone(200), annotatedGame],
  "GET /v1/games/{id}/annotations": [anyone(200), annotatedGame],
  "GET /v1/me/notes": [players(200), annotatedGame],
  "GET /v1/explorer": [anyone(200), () => ({ query: { variant: "standard" } })],
  "GET /v1/players/{name}/results": [anyone(200), named],
  "GET /v1/auctions/statistics": [anyone(200)],

  "POST /v1/tournaments": [players(201)],
  "GET /v1/tournaments": [anyone(200), tournament],
  "GET /v1/tournaments/{id}": [anyone(200), tournament],
  "GET /v1/tournaments/{id}/standings.csv": [anyone(200), tournament],
  "POST /v1/tournaments/{id}/join": [players(200), openTournament],
  "POST /v1/tournaments/{id}/withdraw": [thePair(200), tournament],
  "POST /v1/tournaments/{id}/start": [organiser(200), openTournament],
  "POST /v1/tournaments/{id}/cancel": [directors(200), openTournament],
  "POST /v1/tournaments/{id}/invitations": [organiser(200), openTournament],
  "DELETE /v1/tournaments/{id}/invitations/{name}": [
    [401, 403, 403, 200, 200, 403],
    async (s) => {
      const plan = { name: "Closed", variant: "standard", format: "games", invite: [s.owner.name] };
      return { params: { id: await s.created(s.organiser, "/v1/tournaments", plan), name: s.owner.name } };
    },
  ],
  "POST /v1/ladders": [players(201)],
  "GET /v1/ladders": [anyone(200), ladder],
  "GET /v1/ladders/{id}": [anyone(200), ladder],
  "POST /v1/ladders/{id}/join": [players(200), ladder],
  "POST /v1/ladders/{id}/leave": [players(200), ladder],
  "POST /v1/ladders/{id}/challenges": [[401, 403, 422, 201, 403, 403], ladderWithOpponent],
  "GET /v1/ladders/{id}/challenges": [anyone(200), ladder],
  "GET /v1/ladders/{id}/history": [anyone(200), ladder],
  "POST /v1/ladders/{id}/cancel": [directors(200), ladder],
  "GET /v1/ratings/{variant}": [anyone(200), () => ({ params: { variant: "standard" } })],
  "GET /v1/players/{name}/ratings": [anyone(200), rated],
  "GET /v1/players/{name}/ratings/{variant}/history": [anyone(200), rated],

  "POST /v1/games/{id}/adjudicate": [directors(201), game],
  "POST /v1/games/{id}/correct": [directors(201), the((s) => s.adjudicatedGame())],
  "POST /v1/auctions/{id}/double-forfeit": [directors(201), auction],
  "PATCH /v1/tournaments/{id}": [directors(200), openTournament],
  "GET /v1/tournaments/{id}/entries": [directors(200), openTournament],
  "POST /v1/tournaments/{id}/entries/{name}/approve": [directors(200), ownersEntry({ entry: "approval" })],
  "POST /v1/tournaments/{id}/entries/{name}/remove": [directors(201), ownersEntry({})],
  "POST /v1/tournaments/{id}/entries/{name}/withdraw": [directors(201), ownersEntry({ maxPlayers: 2 })],
  "GET /v1/tournaments/{id}/unfinished": [directors(200), tournament],
  "PUT /v1/tournaments/{id}/closing-date": [directors(200), tournament],
  "POST /v1/games/{id}/calls": [thePair(201), game],
  "GET /v1/games/{id}/calls": [thePair(200), game],
  "POST /v1/auctions/{id}/calls": [thePair(201), auction],
  "GET /v1/auctions/{id}/calls": [thePair(200), auction],
  "GET /v1/calls": [[401, 200, 200, 200, 200, 200], the((s) => s.call())],
  "POST /v1/calls/{id}/answer": [[401, 404, 404, 403, 200, 200], the((s) => s.call())],
  "POST /v1/calls/{id}/close": [[401, 404, 404, 200, 200, 200], the((s) => s.call())],
  "POST /v1/games/{id}/extend": [directors(201), game],
  "POST /v1/auctions/{id}/extend": [directors(201), auction],
  "POST /v1/tournaments/{id}/announcements": [directors(201), tournament],
  "GET /v1/tournaments/{id}/announcements": [anyone(200), tournament],
  "POST /v1/players/{name}/suspend": [operator(201), named],
  "POST /v1/players/{name}/reinstate": [
    operator(201),
    (s) => s.created(s.operator, `/v1/players/${s.owner.name}/suspend`, { reason: "Spam." }).then(() => named(s)),
  ],
  "POST /v1/players/{name}/leave": [operator(201), named],
  "POST /v1/players/{name}/leave/end": [
    operator(201),
    (s) =>
      s
        .created(s.operator, `/v1/players/${s.owner.name}/leave`, { duration: "P9D", reason: "Ill." })
        .then(() => named(s)),
  ],
  "POST /v1/announcements": [operator(201)],
  "GET /v1/announcements": [anyone(200)],
  "POST /v1/operator/session": [anyone(204), (s) => ({ fields: { token: s.operator.token } })],
  "DELETE /v1/operator/session": [operator(204)],
  "POST /v1/clearings": [operator(201)],
  "POST /v1/reports": [players(201)],
  "GET /v1/me/reports": [players(200), report],
  "GET /v1/reports": [operator(200), report],
  "POST /v1/reports/{id}/close": [operator(200), report],
  "PUT /v1/players/{name}/password": [operator(200), named],
  "GET /v1/registration": [anyone(200)],
  "PUT /v1/registration": [operator(200)],
  "POST /v1/invitations": [operator(201)],
  "GET /v1/invitations": [operator(200)],
  "DELETE /v1/invitations/{id}": [operator(204), the((s) => s.created(s.operator, "/v1/invitations"))],
  "GET /v1/games/{id}/rulings": [anyone(200), game],
  "GET /v1/auctions/{id}/rulings": [anyone(200), auction],
  "GET /v1/tournaments/{id}/rulings": [anyone(200), tournament],
  "GET /v1/me/rulings": [players(200)],
  "GET /v1/rulings": [operator(200)],

  "GET /v1/me/events": [players(200), gameAfterE4],
  "POST /v1/me/webhooks": [players(201), (s) => ({ fields: { url: s.stage.receiver } })],
  "GET /v1/me/webhooks": [players(200), webhook],
  "DELETE /v1/me/webhooks/{id}": [secret(204), webhook],
  "POST /v1/me/webhooks/{id}/ping": [secret(202), webhook],
  "GET /v1/me/webhooks/{id}/deliveries": [secret(200), webhook],
  "GET /v1/me/mail": [players(200)],
  "PATCH /v1/me/mail": [players(200)],
  "POST /v1/me/mail/confirmation": [players(202)],
  "POST /v1/email-confirmations": [anyone(200), async (s) => ({ fields: { token: await s.mailedToken("confirm") } })],
  "POST /v1/password-resets": [anyone(202)],
  "POST /v1/password-resets/complete": [
    anyone(200),
    async (s) => ({ fields: { token: await s.mailedToken("reset") } }),
  ],
  "POST /v1/inbound-mail": [operator(202), () => ({ file: "From: ann@example.org\r\n\r\ne4\r\n" })],
  "GET /mail/confirm": [anyone(200), link("confirm")],
  "POST /mail/confirm": [anyone(200), link("confirm")],
  "GET /mail/reset": [anyone(200), link("reset")],
  "POST /mail/reset": [anyone(200), link("reset", "password=choose+a+new+one")],
  "GET /mail/unsubscribe": [anyone(200), link("unsubscribe")],
  "POST /mail/unsubscribe": [anyone(200), link("unsubscribe", "List-Unsubscribe=One-Click")],
  "GET /mail/style.css": [anyone(200)],

  "GET /xfcc": [anyone(200)],
  "POST /xfcc": [anyone(200), (s) => ({ file: soapCall("GetMyGames", signedIn(s.owner)) })],

  "GET /healthz": [anyone(200)],
  "GET /readyz": [anyone(200)],
  "GET /metrics": [[401, 401, 401, 401, 401, 200]],
};

function ownersEntry(terms: object) {
  return async (s: Scene): Promise<Props> => ({ params: { id: await s.tournament(terms), name: s.owner.name } });
}

function link(purpose: Purpose, form?: string) {
  return async (s: Scene): Promise<Props> => ({ query: { token: await s.mailedToken(purpose) }, file: form });
}

async function annotatedGame(s: Scene): Promise<Props> {
  const id = await s.importedGame();
  await answer(s.owner.put(`/v1/games/${id}/notes`, { pgn: "1. d4 {Or this.}" }));
  return { params: { id } };
}

async function rated(s: Scene): Promise<Props> {
  await answer(s.opponent.post(`/v1/games/${await s.game()}/resign`));
  return { params: { name: s.owner.name, variant: "standard" } };
}
