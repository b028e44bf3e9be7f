// Carries out an order through the services that the routes use.
import type { z } from "zod";
import { SIDE_NAMES } from "../../diagrams/index.js";
import { type Caller, type Context, type Interval, invalidField, Refusal } from "../../platform/index.js";
import {
  acceptBid,
  acceptChallenge,
  BidRequest,
  ConditionalsRequest,
  creditAuctionWait,
  creditGameWait,
  Declining,
  declineChallenge,
  type Game,
  lockGame,
  lockToSettle,
  MessageRequest,
  MoveRequest,
  type OwnGame,
  ownGame,
  placeBid,
  runCommand,
  sendMessage,
  sendMove,
  viewLines,
} from "../../play/index.js";
import { opposite } from "../../rules/index.js";
import type { Turn } from "../mail/letter.js";
import { counted } from "../mail/words.js";
import { type Order, unclear } from "./orders.js";

type Receipt = [headline: string, ...lines: string[]];

interface Reply {
  caller: Caller;
  /** What its key is for. */
  turn: Turn;
  order: Order;
  /** Its time in the mailbox, less the outages that the clocks have had back already. */
  wait: Interval[];
}

const FIELD_NAMES: Record<string, string> = {
  message: "Your message",
  text: "Your message",
  conditionals: "Your conditional moves",
  lines: "Your conditional moves",
  reason: "Your reason",
  tempi: "The tempi",
};

/** Call it in a transaction, which a refusal must undo. */
export async function carryOut(ctx: Context, reply: Reply): Promise<Receipt> {
  if (reply.order.type === "board") return ["Here is how it stands"];
  if (reply.turn.kind === "game") return actInGame(ctx, reply);
  const receipt = await (reply.turn.kind === "auction" ? actInAuction : answerChallenge)(ctx, reply);
  const isDropped = reply.order.message && reply.order.type !== "decline";
  return isDropped ? [...receipt, "Your further lines were not passed on: only a game has messages."] : receipt;
}

async function actInGame(ctx: Context, { caller, turn, order, wait }: Reply): Promise<Receipt> {
  const { game: seen, color } = await ownGame(ctx, turn.id, caller);
  let game = await lockGame(ctx, seen);
  if (order.type !== "say") {
    refuseIfStale(game, turn);
    // Whoever is to move: the time was not up when this came, and the move may be next in the mailbox.
    const isOverdue = game.timer !== null && game.timer.deadline <= ctx.now;
    if (order.type === "move" || isOverdue) game = await creditGameWait(ctx, game, wait);
  }

  const { message } = order;
  const passedOn = message ? [`${game.seats[opposite(color)].name} gets your message.`] : [];
  if (order.type === "move") return [...(await move(ctx, caller, turn, order)), ...passedOn];
  const receipt = await command(ctx, { game, color }, caller, order);
  if (message) await sendMessage(ctx, game, color, check(MessageRequest, { text: message }).text);
  return [...receipt, ...passedOn];
}

function refuseIfStale({ status, ply }: Game, turn: Turn): void {
  if (status !== "active") throw new Refusal("game-over", "This game is over.");
  if (ply === turn.ply) return;
  throw new Refusal("stale-ply", "You answered an older mail, and a move has been made since. Reply to this one.");
}

async function move(
  ctx: Context,
  caller: Caller,
  turn: Turn,
  order: Extract<Order, { type: "move" }>,
): Promise<Receipt> {
  const { type, conditionals, ...fields } = order;
  const lines = conditionals.length > 0 ? conditionals : undefined;
  const request = check(MoveRequest, { ...fields, conditionals: lines, ply: turn.ply + 1 });
  const { played, endedLeave } = await sendMove(ctx, turn.id, caller, request);
  const [own, ...replies] = played.map(({ san }) => san);
  const { game, color } = await ownGame(ctx, turn.id, caller);
  const notes = [
    replies.length > 0 && `Conditional moves followed at once: ${replies.join(" ")}.`,
    game.drawOffer === color && "You offer a draw.",
    endedLeave && "The move has ended your leave, and all your clocks run again.",
  ];
  return [`You played ${own}`, ...notes.filter((note) => note !== false), ...listLines({ game, color })];
}

async function command(ctx: Context, { game, color }: OwnGame, { language }: Caller, order: Order): Promise<Receipt> {
  const draw = (action: "offer" | "accept" | "decline" | "claim"): Promise<Game> =>
    runCommand(ctx, game, { type: "draw", color, action });
  switch (order.type) {
    case "resign":
      await runCommand(ctx, game, { type: "resign", color });
      return ["You resigned"];
    case "draw":
      return [(await draw("offer")).result ? "You agreed to a draw" : "You offered a draw"];
    case "accept":
      await draw("accept");
      return ["You accepted the draw"];
    case "decline":
      await draw("decline");
      return ["You declined the draw"];
    case "claim":
      await draw("claim");
      return ["You claimed the draw"];
    case "conditionals": {
      const request = check(ConditionalsRequest, { ply: game.ply, lines: order.conditionals, language });
      const stored = await runCommand(ctx, game, { type: "conditionals", color, ...request });
      return [
        "Your conditional moves are stored",
        "They replace any that you had.",
        ...listLines({ game: stored, color }),
      ];
    }
    case "clear":
      await runCommand(ctx, game, { type: "conditionals", color, lines: [] });
      return ["Your conditional moves are removed"];
    case "say":
      if (!order.message) throw unclear('Write your message after "say".');
      return ["Your message is sent"];
    default:
      throw unclear("That mail was about a game, in which there is no bidding.");
  }
}

function listLines({ game, color }: OwnGame): string[] {
  return viewLines(game, color).lines.map(([first, ...rest]) => `Stored: if ${first} then ${rest.join(" ")}`);
}

async function actInAuction(ctx: Context, { caller, turn: { id, ply }, order, wait }: Reply): Promise<Receipt> {
  if (order.type !== "bid" && order.type !== "accept") {
    throw unclear('That mail was about an auction. Reply "accept", or bid as in "bid black 2".');
  }
  const auction = await lockToSettle(ctx, id);
  if (auction.timer && auction.bids.length !== ply) {
    throw new Refusal("stale-bid", "You answered an older mail, and a bid has been made since. Reply to this one.");
  }
  await creditAuctionWait(ctx, auction, wait);
  if (order.type !== "bid") {
    await acceptBid(ctx, id, caller, ply);
    return ["You accepted the bid"];
  }
  const { side, tempi } = order;
  await placeBid(ctx, id, caller, check(BidRequest, { side, tempi, number: ply + 1 }));
  return [`You bid ${counted(tempi, "tempo", "tempi")} for ${SIDE_NAMES[side]}`];
}

async function answerChallenge(ctx: Context, { caller, turn, order }: Reply): Promise<Receipt> {
  if (order.type === "accept") {
    return [`You accepted the challenge of ${(await acceptChallenge(ctx, turn.id, caller)).challenger}`];
  }
  if (order.type !== "decline") throw unclear('That mail was about a challenge. Reply "accept" or "decline".');
  const { reason } = check(Declining, { reason: order.message?.replace(/\s+/g, " ") });
  return [`You declined the challenge of ${(await declineChallenge(ctx, turn.id, caller, reason)).challenger}`];
}

/** A reply has the limits of the route's own request. */
function check<Schema extends z.ZodType>(schema: Schema, input: z.input<Schema>): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const issue = parsed.error.issues[0] as z.core.$ZodIssue;
  const fault = issue.code === "too_big" ? `At most ${issue.maximum}` : issue.message;
  throw invalidField("", `${FIELD_NAMES[String(issue.path[0])] ?? "Your move"}: ${fault}`);
}
