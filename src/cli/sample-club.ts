import { newId, type Page } from "../platform/index.js";
import type { GameDetail, GameView, Match } from "../play/index.js";

export interface SampleClub {
  /** The first has the most to do. */
  players: Four;
  /** They share it. It is new each time, as the demo may be reachable from a network. */
  password: string;
}

type Four = [SamplePlayer, SamplePlayer, SamplePlayer, SamplePlayer];

const SETUP = { white: "BRNKRNQB", black: "KQBBRNRN" };

const SAMPLE_EVENT = "Made by couplet demo. The players are samples, and the results mean nothing.";

const SYSTEMS = [
  { name: "Sample championship", variant: "standard", system: "sections", sectionSize: 3, advance: 1 },
  { name: "Sample Swiss", variant: "chakra", system: "swiss", rounds: 3 },
  { name: "Sample knockout", variant: "cylinder", system: "knockout" },
];

/** Fills an empty server with something of everything. */
export async function foundSampleClub(url: string): Promise<SampleClub> {
  const password = newId();
  const everyone = await Promise.all([..."abcdef"].map((id) => SamplePlayer.register(url, id, password)));
  const players = everyone.slice(0, 4) as Four;
  for (const terms of SYSTEMS) await playFirstRound(everyone, terms);
  for (const stage of [holdTournament, playGames, playTranscendental, climbLadder, postChallenges])
    await stage(players);
  return { players, password };
}

async function playGames(players: Four): Promise<void> {
  const [a, b, c, d] = players;
  const game = async (variant: string, white: SamplePlayer, black: SamplePlayer, moves: string): Promise<string> =>
    play(players, await white.start("games", black, { variant, color: "white", rated: true }), moves);

  await game("standard", c, d, "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#");
  const wraparound = await game("wraparound", d, a, "d4 d5 e3 e6 Nd3 Nd6 c3");
  await d.send("POST", `/games/${wraparound}/draw`, { action: "offer" });
  const chakra = await game("chakra", a, c, "e3 e6 d3 d6 Ca2:h2 Oa6=N Nb3 Nb6");
  await c.send("POST", `/games/${chakra}/messages`, { text: "Sample message: Ca2:h2 went through the transmitter." });
  const cylinder = await game("cylinder", a, b, "Nf3 d5 a4 h5 axh5 Rxh5");
  await b.send("POST", `/games/${cylinder}/messages`, { text: "Sample message: play e3, and I answer at once." });
  await b.send("PUT", `/games/${cylinder}/conditionals`, { ply: 6, lines: [["e3", "e6"]] });
}

/** A match, an auction that became a game, and one in which the first player is to answer. */
async function playTranscendental(players: Four): Promise<void> {
  const [a, b, c, d] = players;
  const matchId = await a.start("matches", b, { setup: SETUP });
  const { gameIds } = await a.send<Match>("GET", `/matches/${matchId}`);
  await play(players, gameIds[0] as string, "Kd1=Qg1 d5 e4 e6");
  await play(players, gameIds[1] as string, "g3 c5 d4");

  const settled = await c.start("auctions", d, { setup: SETUP });
  await c.send("POST", `/auctions/${settled}/bids`, { side: "black", tempi: 2 });
  const { gameId } = await d.send<{ gameId: string }>("POST", `/auctions/${settled}/bids/1/accept`);
  await play(players, gameId, "e4 d4 Ne3 d6");

  const live = await a.start("auctions", d, { rated: true });
  await a.send("POST", `/auctions/${live}/bids`, { side: "white", tempi: 0 });
  await d.send("POST", `/auctions/${live}/bids`, { side: "white", tempi: 1 });
}

/** Its setups are drawn at random, as they must be in a rated event, so its games are no more than begun. */
async function holdTournament(players: Four): Promise<void> {
  const [a, b, c, d] = players;
  const { id } = await a.send("POST", "/tournaments", {
    name: "Sample round robin",
    description: SAMPLE_EVENT,
    ...{ variant: "transcendental", format: "matches", rated: true, timeControl: { perMove: "P7D" } },
  });
  for (const player of players) await player.send("POST", `/tournaments/${id}/join`);
  await a.send("POST", `/tournaments/${id}/start`);
  const pairing = async (white: SamplePlayer, black: SamplePlayer, moves: string): Promise<string> => {
    const query = `tournament=${id}&player=${white.name}&opponent=${black.name}&color=white`;
    const { items } = await a.send<Page<GameView>>("GET", `/games?${query}`);
    return `/games/${await play(players, (items[0] as GameView).id, moves)}`;
  };

  // One step by a pawn on each side is legal in every setup.
  await b.send("POST", `${await pairing(a, b, "e3 e6")}/resign`);
  await d.send("POST", `${await pairing(c, d, "d3 d6")}/resign`);
  const drawn = await pairing(d, c, "c3 c6");
  await d.send("POST", `${drawn}/draw`, { action: "offer" });
  await c.send("POST", `${drawn}/draw`, { action: "accept" });
  const reason = "A sample ruling by the organiser.";
  await a.send("POST", `${await pairing(b, c, "f3 f6")}/extend`, { color: "white", duration: "P7D", reason });
}

/** The player whose name comes first wins each game. The server starts the second round a moment later. */
async function playFirstRound(field: SamplePlayer[], terms: object): Promise<void> {
  const organiser = field[0] as SamplePlayer;
  const { id } = await organiser.send("POST", "/tournaments", { ...terms, format: "games", description: SAMPLE_EVENT });
  for (const player of field) await player.send("POST", `/tournaments/${id}/join`);
  await organiser.send("POST", `/tournaments/${id}/start`);
  for (const game of (await organiser.send<Page<GameView>>("GET", `/games?tournament=${id}`)).items) {
    const loser = field.findLast(({ name }) => name === game.white || name === game.black) as SamplePlayer;
    await loser.send("POST", `/games/${await play(field, game.id, "e3 e6")}/resign`);
  }
}

/** One challenge won and one running. The first player is left at the bottom, free to make his own. */
async function climbLadder([a, b, c, d]: Four): Promise<void> {
  const { id } = await b.send("POST", "/ladders", { name: "Sample ladder", variant: "cylinder", format: "games" });
  for (const player of [b, c, d, a]) await player.send("POST", `/ladders/${id}/join`);
  const won = await d.send("POST", `/ladders/${id}/challenges`, { opponent: b.name });
  await b.send("POST", `/games/${await play([b, d], won.id, "e4 e5 Nf3")}/resign`);
  await c.send("POST", `/ladders/${id}/challenges`, { opponent: b.name });
}

async function postChallenges([a, b, c, d]: Four): Promise<void> {
  await b.send("POST", "/games", { variant: "chakra", message: "Sample challenge, open to anyone." });
  await d.send("POST", "/auctions", { message: "Sample challenge, open to anyone." });
  await c.send("POST", "/matches", { opponent: a.name, message: "Sample challenge: a couplet?" });
  const open = { name: "Sample open tournament", variant: "cylinder", format: "games" };
  await b.send("POST", `/tournaments/${(await b.send("POST", "/tournaments", open)).id}/join`);
}

/** Plays each move by whoever has the turn, and returns the game's id. */
async function play(players: SamplePlayer[], id: string, moves: string): Promise<string> {
  let game: GameView = await (players[0] as SamplePlayer).game(id);
  for (const move of moves.split(" ")) {
    const mover = players.find(({ name }) => name === game[game.turn]) as SamplePlayer;
    ({ game } = await mover.send<{ game: GameView }>("POST", `/games/${id}/moves`, { move }));
  }
  return id;
}

export class SamplePlayer {
  private constructor(
    private readonly url: string,
    readonly name: string,
    readonly token: string,
  ) {}

  static async register(url: string, letter: string, password: string): Promise<SamplePlayer> {
    const name = `sample-${letter}`;
    const body = { name, password, displayName: `Sample player ${letter.toUpperCase()}` };
    const { token } = await new SamplePlayer(url, name, "").send<{ token: string }>("POST", "/players", body);
    return new SamplePlayer(url, name, token);
  }

  async send<T = { id: string }>(method: string, path: string, body?: object): Promise<T> {
    const response = await fetch(`${this.url}/v1${path}`, {
      method,
      headers: { "content-type": "application/json", ...(this.token && { authorization: `Bearer ${this.token}` }) },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`The demo's ${method} ${path} was refused: ${await response.text()}`);
    return (await response.json()) as T;
  }

  /** Challenges the opponent, who accepts. Returns the id of what they then play. */
  async start(what: "games" | "matches" | "auctions", opponent: SamplePlayer, terms: object): Promise<string> {
    const { id } = await this.send("POST", `/${what}`, { opponent: opponent.name, ...terms });
    await opponent.send("POST", `/challenges/${id}/accept`);
    return id;
  }

  game(id: string): Promise<GameDetail> {
    return this.send("GET", `/games/${id}`);
  }
}
