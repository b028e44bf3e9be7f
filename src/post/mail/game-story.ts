import { SIDE_NAMES } from "../../diagrams/index.js";
import type { MoveView } from "../../events/index.js";
import type { Context, Termination } from "../../platform/index.js";
import {
  type Game,
  isStopped,
  playerColor,
  pointsFor,
  replayGame,
  replayPly,
  storedPosition,
} from "../../play/index.js";
import { type Color, moveSquares, opposite, positionRemarks, tempiLeft, variants } from "../../rules/index.js";
import type { News } from "./choose.js";
import type { Report, Section, Story, Writing } from "./letter.js";
import type { MailKind } from "./schemas.js";
import { counted, deadlineInWords, markedName } from "./words.js";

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

const MOST_PLIES_LISTED = 400;

/** The one thing to say of a game as it stands now, however many events it had. Nothing, if all are stale. */
export function gameStory(ctx: Writing, game: Game, playerId: number, news: News[]): Story | undefined {
  const color = playerColor(game, playerId) as Color;
  const opponent = markedName(game.seats[opposite(color)]);
  const quotes = news.flatMap(({ data }) =>
    "message" in data && data.message ? { from: opponent, text: data.message } : [],
  );
  const [kind, headline] = chooseHeadline(game, color, news) ?? ["message", `A message from ${opponent}`];
  if (kind === "message" && quotes.length === 0) return undefined;
  return { ...describeGame(ctx, game, playerId), kind, headline, quotes };
}

export function describeGame(ctx: Writing, game: Game, playerId: number): Report {
  const { id, ply, seats, timer } = game;
  const color = playerColor(game, playerId) as Color;
  const opponent = markedName(seats[opposite(color)]);
  const mine = timer !== null && game.turn === color;
  const position = storedPosition(game.variant, game.fen);
  const tempi = mine ? tempiLeft(position) : 0;
  const lines = [
    `${variants[game.variant].name}. You have ${SIDE_NAMES[color]} against ${opponent}.`,
    game.result && `The result is ${game.result}.`,
    isStopped(game) && "Play is stopped, until the game is adjudicated.",
    ...positionRemarks(position).map(({ text }) => text),
    game.drawOffer === opposite(color) && `${opponent} offers a draw.`,
    tempi > 0 && `You have ${counted(tempi, "tempo", "tempi")} left to make.`,
    mine && game.conditionals.dropped && "Your conditional reply was held back, so the move is yours to make.",
    mine && `Move by ${deadlineInWords(timer.deadline, ctx)}.`,
  ];
  const title = `Game ${id.slice(0, 6)}: ${seats.white.name} v ${seats.black.name}`;
  return {
    headline:
      game.status === "active"
        ? `${mine ? "Your move" : "Waiting"} in your game against ${opponent}`
        : resultHeadline(game, color),
    lines: lines.filter((line) => typeof line === "string"),
    link: { label: mine ? "Make your move" : "See the game", url: `${ctx.publicUrl}/games/${id}` },
    topic: { kind: "game", id, ply, title, how: explainReply(game, color, tempi), isOpen: timer !== null },
    draw: () => drawGame(ctx, game, color),
  };
}

function explainReply({ timer, turn, drawOffer, seats }: Game, color: Color, tempi: number): string[] {
  const opponent = markedName(seats[opposite(color)]);
  if (!timer) return [`Reply "say" and your words to write to ${opponent}.`];
  const draws = drawOffer === opposite(color) ? '"accept" or "decline" for the draw' : '"draw" to offer one';
  if (turn !== color) {
    return [
      'Reply with lines such as "if e5 then Nf3" to answer ahead.',
      `Or reply ${draws}, "resign", or "say" and a message.`,
    ];
  }
  return [
    `Reply with your move on the first line. Further lines go to ${opponent}.`,
    tempi > 0
      ? 'Send one tempo at a time, or "0000" to waive those that are left.'
      : 'A line such as "if e5 then Nf3" answers ahead, and stays secret.',
    `Or reply ${draws}, or "resign".`,
  ];
}

function chooseHeadline(game: Game, color: Color, news: News[]): [MailKind, string] | undefined {
  const opponent = markedName(game.seats[opposite(color)]);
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
  const opponent = markedName(seats[opposite(color)]);
  if (!termination) return `Your game against ${opponent} was aborted`;
  if (!result) return `You and ${opponent} have both forfeited your game`;
  const verb = ["lost to", "drew with", "beat"][2 * pointsFor(result, color)];
  return `You ${verb} ${opponent} ${ENDINGS[termination]}`;
}

async function drawGame(ctx: Context, game: Game, side: Color): Promise<Pick<Section, "board" | "moves">> {
  const last = await replayPly(ctx, game, game.ply);
  const position = storedPosition(game.variant, game.fen);
  const board = { position, side, lastMove: last && moveSquares(last.before, last.move) };
  return { board, moves: last && writeMoves(await replayGame(ctx, game, Math.max(0, game.ply - MOST_PLIES_LISTED))) };
}

/** "Moves so far: a3 (tempo) 1. e4 e5 2. Nf3". */
function writeMoves(moves: MoveView[]): string {
  const written = moves.map(({ san, color, tempo, fen }, index) => {
    // The FEN is that after the move, and its last counter goes up with Black's.
    const number = Number(fen.split(" ")[5]);
    if (tempo) return `${san} (tempo)`;
    if (color === "white") return `${number}. ${san}`;
    return index === 0 ? `${number - 1}... ${san}` : san;
  });
  return `${moves[0]?.ply === 1 ? "Moves so far" : "The latest moves"}: ${written.join(" ")}`;
}
