import { SIDE_NAMES } from "../../diagrams/index.js";
import type { Context, Termination } from "../../platform/index.js";
import { type Game, playerColor, pointsFor, replayPly, storedPosition } from "../../play/index.js";
import { type Color, moveSquares, opposite, variants } from "../../rules/index.js";
import type { News } from "./choose.js";
import type { Board, Story, Writing } from "./letter.js";
import type { MailKind } from "./schemas.js";
import { deadlineInWords } from "./words.js";

const ENDINGS: Record<Termination, string> = {
  checkmate: "by checkmate",
  stalemate: "by stalemate",
  resignation: "by resignation",
  timeout: "on time",
  agreement: "by agreement",
  repetition: "by repetition",
  "fifty-moves": "by the fifty-move rule",
  "insufficient-material": "for lack of material",
  "dead-position": "as no mate is possible",
  adjudication: "by adjudication",
  forfeit: "by forfeit",
};

/** The one thing to say of a game as it stands now, however many events it had. Nothing, if all are stale. */
export function gameStory(ctx: Writing, game: Game, playerId: number, news: News[]): Story | undefined {
  const color = playerColor(game, playerId) as Color;
  const opponent = game.seats[opposite(color)].name;
  const quotes = news.flatMap(({ data }) =>
    "message" in data && data.message ? { from: opponent, text: data.message } : [],
  );
  const [kind, headline] = chooseHeadline(game, color, news) ?? ["message", `A message from ${opponent}`];
  if (kind === "message" && quotes.length === 0) return undefined;
  const mine = game.timer !== null && game.turn === color;
  const lines = [
    `${variants[game.variant].name}. You have ${SIDE_NAMES[color]} against ${opponent}.`,
    game.result && `The result is ${game.result}.`,
    game.drawOffer === opposite(color) && `${opponent} offers a draw.`,
    mine && game.timer && `Move by ${deadlineInWords(game.timer.deadline, ctx)}.`,
  ];
  return {
    kind,
    headline,
    quotes,
    lines: lines.filter((line) => typeof line === "string"),
    link: { label: mine ? "Make your move" : "See the game", url: `${ctx.publicUrl}/games/${game.id}` },
    draw: () => loadBoard(ctx, game, color),
  };
}

function chooseHeadline(game: Game, color: Color, news: News[]): [MailKind, string] | undefined {
  const opponent = game.seats[opposite(color)].name;
  const had = (type: News["type"]): boolean => news.some((each) => each.type === type);
  if (game.status !== "active") return had("game.finished") ? ["result", resultHeadline(game, color)] : undefined;
  if (had("game.stopped") && !game.timer)
    return ["tournament", `Your game against ${opponent} waits to be adjudicated`];

  const waiting =
    game.timer && game.turn === color ? news.filter(({ data }) => "ply" in data && data.ply === game.ply) : [];
  const move = waiting.find((each) => each.type === "game.move")?.data.move;
  if (waiting.some(({ kind }) => kind === "warning")) return ["warning", `Time is running short against ${opponent}`];
  if (move) return ["move", `Your move: ${opponent} played ${move.san}`];
  if (waiting.some(({ type }) => type === "game.started")) return ["move", `Your move: a new game against ${opponent}`];
  if (waiting.some(({ type }) => type === "game.resumed"))
    return ["move", `Your move: play goes on against ${opponent}`];
  if (had("game.draw-offered") && game.drawOffer === opposite(color)) return ["move", `${opponent} offers a draw`];
  if (game.ply > 0) return undefined;
  if (had("challenge.accepted")) return ["challenge", `${opponent} accepted your challenge`];
  return had("auction.settled") ? ["bid", `Your auction with ${opponent} is settled`] : undefined;
}

function resultHeadline({ seats, result, termination }: Game, color: Color): string {
  const opponent = seats[opposite(color)].name;
  if (!termination) return `Your game against ${opponent} was aborted`;
  if (!result) return `You and ${opponent} have both forfeited your game`;
  const verb = ["lost to", "drew with", "beat"][2 * pointsFor(result, color)];
  return `You ${verb} ${opponent} ${ENDINGS[termination]}`;
}

async function loadBoard(ctx: Context, game: Game, side: Color): Promise<Board> {
  const last = await replayPly(ctx, game, game.ply);
  const position = storedPosition(game.variant, game.fen);
  return { position, side, lastMove: last && moveSquares(last.before, last.move) };
}
