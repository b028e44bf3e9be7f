import type { AuctionView, Found, GameDetail, Match } from "../../play/index.js";
import type { Me } from "../../players/index.js";
import type { Color } from "../../rules/index.js";
import { Api } from "./api.js";
import { findLogin } from "./login.js";
import { ClientError, type Io, type Terminal } from "./terminal.js";
import { listOf, shortId } from "./words.js";

/** All that a command of a signed-in player works with. */
export interface Session {
  api: Api;
  terminal: Terminal;
  me: Me;
}

export async function openSession(terminal: Terminal, env: Io["env"]): Promise<Session> {
  const { url, token } = findLogin(env);
  const api = new Api(url, token);
  return { api, terminal, me: await api.get<Me>("/v1/me") };
}

/** The one thing of these kinds whose id starts so. */
export async function lookUp({ api }: Session, start: string, kinds: Found["kind"][]): Promise<Found> {
  const { items } = await api.get<{ items: Found[] }>(`/v1/me/ids?start=${encodeURIComponent(start)}`);
  const fitting = items.filter(({ kind }) => kinds.includes(kind));
  if (fitting.length === 1) return fitting[0] as Found;
  const list = (found: Found[]): string[] =>
    found.map(({ id, kind, players, status }) => `  ${id}  ${kind}, ${players.join(" and ")}, ${status}`);
  if (fitting.length > 1)
    throw new ClientError(`More than one id starts with ${start}. Type more of it:`, ...list(fitting));
  const none = `No ${listOf(kinds, "or")} of yours has an id that starts with ${start}.`;
  if (items.length > 0) throw new ClientError(`${none} There is only:`, ...list(items));
  throw new ClientError(`${none} Capitals count. \`couplet inbox\` lists what waits for you.`);
}

/** A settled auction stands for its game. */
export async function findOwnGame(session: Session, start: string): Promise<{ game: GameDetail; color: Color }> {
  const { api, me } = session;
  const found = await lookUp(session, start, ["game", "auction", "match"]);
  if (found.kind === "match") {
    const { gameIds } = await api.get<Match>(`/v1/matches/${found.id}`);
    throw new ClientError(`That is a match. Name one of its games: ${listOf(gameIds.map(shortId), "or")}.`);
  }
  const id = found.kind === "game" ? found.id : (await api.get<AuctionView>(`/v1/auctions/${found.id}`)).gameId;
  if (!id) throw new ClientError(`That auction has no game. \`couplet show ${start}\` says how it stands.`);
  const game = await api.get<GameDetail>(`/v1/games/${id}`);
  const color = colorIn(game, me.name);
  if (!color) throw new ClientError(`You do not play in that game: ${game.white} and ${game.black} do.`);
  return { game, color };
}

export function colorIn(game: Pick<GameDetail, "white" | "black" | "imported">, name: string): Color | undefined {
  return game.imported ? undefined : (["white", "black"] as const).find((color) => game[color] === name);
}
