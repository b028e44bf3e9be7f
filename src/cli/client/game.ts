// What a player does in a game. Each command can be run again after a lost answer, and then changes nothing.
import type { GameDetail, GameView, Message, MoveAnswer } from "../../play/index.js";
import type { Color } from "../../rules/index.js";
import { Refused } from "./api.js";
import { drawBoard } from "./board.js";
import { findOwnGame, type Session } from "./session.js";
import { standing } from "./show.js";
import { ClientError, type Line, paragraphs } from "./terminal.js";
import { numbered, otherSide, outcome, playerName, shortId } from "./words.js";

/** How a move that has been played is refused when it comes again. */
const NO_LONGER_POSSIBLE = ["not-your-turn", "illegal-move", "game-over"];

export interface MoveOptions {
  message?: string;
  offerDraw?: boolean;
  claimDraw?: boolean;
  language?: string;
  ply?: number;
}

export async function move(session: Session, start: string, text: string, options: MoveOptions): Promise<void> {
  const { api, terminal } = session;
  const { game, color } = await findOwnGame(session, start);
  const { message, offerDraw, claimDraw, language, ply = game.ply + 1 } = options;
  const send = (more: object): Promise<MoveAnswer> => {
    const body = { move: text, ply, message, offerDraw, claimDraw, language, ...more };
    return api.send({ method: "POST", path: `/v1/games/${game.id}/moves`, body });
  };
  const tryAt = (ply: number): Promise<MoveAnswer | Refused> =>
    send({ ply, dryRun: true }).catch((error) => (error instanceof Refused ? error : Promise.reject(error)));
  const sayPlayed = (answer: MoveAnswer): void =>
    terminal.answer(answer, [`You have already played ${played(answer)}.`, ...standing(answer.game, color)]);

  const preview = await tryAt(ply);
  const lastOwn = options.ply === undefined && game.moves.findLast((move) => move.color === color);
  const earlier = lastOwn && (await tryAt(lastOwn.ply));
  const repeated = earlier && !(earlier instanceof Refused) ? earlier : null;
  if (preview instanceof Refused) {
    if (repeated && NO_LONGER_POSSIBLE.includes(preview.problem.code)) return sayPlayed(repeated);
    throw preview;
  }
  if (ply <= game.ply) return sayPlayed(preview);
  // Such as a second Nxd4. Only the player knows whether he means a new move.
  if (repeated) {
    const doubt = `Your last move was ${played(repeated)}, and ${text} is legal again.`;
    if (terminal.options.yes)
      throw new ClientError(doubt, `Nothing was sent. To play it as a new move, add --ply ${ply}.`);
    terminal.warn(doubt);
  }

  if (!(terminal.options.json && terminal.options.yes)) terminal.print(previewPage(session, game, color, preview));
  const withOffer = preview.game.drawOffer === color ? " with an offer of a draw" : "";
  await terminal.confirm(`Send ${played(preview)}${withOffer} to ${playerName(game[otherSide(color)], game)}?`);
  const answer = await send({});
  terminal.answer(answer, [
    `Played ${played(answer)}.`,
    ...answer.played.slice(1).map((reply) => `${game[reply.color]} had a reply ready: ${numbered(reply)}.`),
    ...(answer.endedLeave ? ["Your leave has ended, and all your clocks run again."] : []),
    ...standing(answer.game, color),
  ]);
}

function played({ played: [first] }: MoveAnswer): string {
  return first ? numbered(first) : "";
}

function previewPage({ terminal }: Session, game: GameDetail, side: Color, preview: MoveAnswer): Line[] {
  const [move] = preview.played;
  const warnings = [
    preview.game.status !== "active" && `This ends the game: ${outcome(preview.game)}`,
    preview.game.status === "active" && game.drawOffer === otherSide(side) && "This declines the offer of a draw.",
    preview.endedLeave && "This ends your leave.",
  ];
  const last = move && { move, before: game.fen };
  const board = drawBoard(terminal, { variant: game.variant, fen: preview.game.fen, last, side });
  return [
    ...paragraphs(
      board,
      warnings.filter((warning) => warning !== false),
    ),
    "",
  ];
}

/** Offers a draw, or accepts the one on offer. */
export async function draw(session: Session, start: string, { claim }: { claim?: boolean }): Promise<void> {
  const { game, color } = await findOwnGame(session, start);
  const isDone = game.result === "1/2-1/2" || (game.drawOffer === color && !claim);
  if (isDone) return session.terminal.answer(game, standing(game, color));
  return sendDraw(session, game, color, claim ? "claim" : game.drawOffer ? "accept" : "offer");
}

const DRAW_QUESTIONS = {
  offer: "Offer a draw to",
  accept: "Agree to a draw with",
  decline: "Decline the draw from",
  claim: "Claim a draw against",
};

export async function sendDraw(
  { api, terminal }: Session,
  game: GameView,
  color: Color,
  action: keyof typeof DRAW_QUESTIONS,
): Promise<void> {
  if (game.status === "active") await terminal.confirm(`${DRAW_QUESTIONS[action]} ${opponentIn(game, color)}?`);
  const after = await api.post<GameView>(`/v1/games/${game.id}/draw`, { action, ply: game.ply });
  terminal.answer(after, [...(action === "decline" ? ["The offer is declined."] : []), ...standing(after, color)]);
}

export async function resign(session: Session, start: string): Promise<void> {
  const { api, terminal } = session;
  const { game, color } = await findOwnGame(session, start);
  const hasResigned = game.termination === "resignation" && game.result === (color === "white" ? "0-1" : "1-0");
  if (game.status === "active") await terminal.confirm(`Resign to ${opponentIn(game, color)}?`);
  const after = hasResigned ? game : await api.post<GameView>(`/v1/games/${game.id}/resign`);
  terminal.answer(after, standing(after, color));
}

export async function say(session: Session, start: string, words: string[]): Promise<void> {
  const { game, color } = await findOwnGame(session, start);
  const message = await session.api.post<Message>(`/v1/games/${game.id}/messages`, { text: words.join(" ") });
  session.terminal.answer(message, [`Sent to ${opponentIn(game, color)}.`]);
}

function opponentIn(game: GameView, color: Color): string {
  return `${playerName(game[otherSide(color)], game)} in game ${shortId(game.id)}`;
}
