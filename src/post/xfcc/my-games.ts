// GetMyGames: a player's games as the protocol tells them.
import { escapeComment, escapeTagValue, makeDate, nameEvent } from "../../archive/index.js";
import {
  type Context,
  DAY,
  HOUR,
  MINUTE,
  mapInSlices,
  paced,
  parseDuration,
  SECOND,
  type TimeControl,
} from "../../platform/index.js";
import { type Game, isStopped, loadGames, playerColor, remainingTime, viewGame } from "../../play/index.js";
import { backAt } from "../../players/index.js";
import { type Color, opposite, type VariantId, variants } from "../../rules/index.js";
import type { XfccGame } from "./protocol.js";
import { makeScoresheet, type Scoresheet, writeMoves, XFCC_VARIANTS } from "./scoresheet.js";
import { countElsewhere, findListedGames, type GameText, readTexts } from "./store.js";
import { writeGame, writeGames } from "./write.js";

const GAMES_A_READ = 25;

export async function getMyGames(ctx: Context, playerId: number): Promise<string> {
  const carriable = Object.keys(XFCC_VARIANTS) as VariantId[];
  const seqs = await findListedGames(ctx, playerId, carriable);
  const elsewhere = await countElsewhere(ctx, playerId, carriable);
  const carried: CarriedGame[] = [];
  for (let from = 0; from < seqs.length; from += GAMES_A_READ) {
    await paced(ctx, async () => {
      const games = await loadGames(ctx, seqs.slice(from, from + GAMES_A_READ));
      const textOf = await readTexts(ctx, games, playerId);
      for (const game of games) {
        const text = textOf(game);
        const sheet = makeScoresheet(game, text);
        if (sheet) carried.push({ game, color: playerColor(game, playerId) as Color, text, sheet });
        else if (game.status === "active") elsewhere.game++;
      }
    });
  }
  const reminder = remind(elsewhere, ctx.publicUrl);
  return writeGames(await mapInSlices(ctx, carried, (each) => writeGame(describeGame(ctx, each, reminder))));
}

export interface CarriedGame {
  game: Game;
  color: Color;
  text: GameText;
  sheet: Scoresheet;
}

function describeGame(ctx: Context, carried: CarriedGame, reminder: string): XfccGame {
  const { game, color, text, sheet } = carried;
  const [daysPlayer, hoursPlayer, minutesPlayer] = splitTime(remainingTime(game, color, ctx.now));
  const [daysOpponent, hoursOpponent, minutesOpponent] = splitTime(remainingTime(game, opposite(color), ctx.now));
  const setup = sheet.fen !== variants.standard.startFen;
  const running = game.status === "active";
  return {
    id: game.seq,
    white: game.seats.white.name,
    black: game.seats.black.name,
    event: nameCopy(carried),
    site: ctx.publicUrl,
    myTurn: running && !isStopped(game) && game.turn === color,
    hasWhite: color === "white",
    daysPlayer,
    hoursPlayer,
    minutesPlayer,
    daysOpponent,
    hoursOpponent,
    minutesOpponent,
    moves: writeMoves(sheet),
    drawOffered: game.drawOffer === opposite(color),
    message: text.messages.map(showMessage).join(" "),
    serverInfo: running ? [...advise(carried, ctx.now), reminder].join(" ").trim() : "",
    gameLink: `${ctx.publicUrl}/games/${game.id}`,
    result: nameResult(game),
    eventDate: makeDate(game.startedAt) ?? "",
    timeControl: writeTimeControl(game.timeControl as TimeControl),
    whiteElo: game.ratings.white ?? 0,
    blackElo: game.ratings.black ?? 0,
    setup,
    fen: setup ? sheet.fen : "",
    variant: XFCC_VARIANTS[game.variant] as string,
    noEngines: running && !game.engines,
  };
}

/** Scid finds its copy of a game by the event's name too. When the sheet's start moves, a new name makes a new copy. */
function nameCopy({ game, text, sheet }: CarriedGame): string {
  const event = text.tournament ?? nameEvent(game);
  const before = text.sans.slice(0, sheet.skipped).join(" ");
  return keepEntities(escapeTagValue(before ? `${event}, after ${before}` : event));
}

/** Scid puts a message between braces in a PGN file as it is. */
export function showMessage(message: string): string {
  return keepEntities(escapeComment(message));
}

/** Scid unescapes XML twice, and would make a quote of a player's "&quot;". */
function keepEntities(text: string): string {
  return text.replace(/&(?=(amp|lt|gt|quot|apos);)/g, "＆");
}

function* advise({ game, color, sheet }: CarriedGame, now: Date): Generator<string> {
  const back = backAt(game.seats[color].leaves, now);
  if (back) yield `You are on leave until ${makeDate(back)}. To move before then, end it on the site.`;
  if (variants[game.variant].hasSetups) {
    yield game.realPlies < 2 && game.turn === color ? "No castling. To transpose, move on the site." : "No castling.";
  }
  if (sheet.firstNumber > 1) yield `Move 1 here is move ${sheet.firstNumber} on the site.`;
  for (const { name, bot } of Object.values(game.seats)) if (bot) yield `${name} is a bot.`;
  if (viewGame(game, now).mirroredPlies) yield "Both games of this match are the same: a copied move may be refused.";
}

/** Someone who only polls would otherwise lose on time in what his program cannot show. */
function remind(elsewhere: Record<string, number>, site: string): string {
  const counts = Object.entries(elsewhere)
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => `${count} ${noun}${count > 1 ? "s" : ""}`);
  return counts.length > 0 ? `Not shown here, but at ${site}: ${counts.join(", ")}.` : "";
}

function splitTime(ms: number): [days: number, hours: number, minutes: number] {
  const left = Math.max(0, ms);
  return [Math.floor(left / DAY), Math.floor((left % DAY) / HOUR), Math.floor((left % HOUR) / MINUTE)];
}

/** Not the PGN tag: Scid fails on a second period, and takes a bare number for ICCF's 10 moves in 50 days. */
function writeTimeControl(control: TimeControl): string {
  const seconds = (duration?: string): number => (duration ? Math.round(parseDuration(duration) / SECOND) : 0);
  if ("perMove" in control) return `1/${seconds(control.perMove)}`;
  const { bank, add, every } = control;
  return add && every > 1 ? `${every}/${seconds(bank)}` : `${seconds(bank)}+${seconds(add)}`;
}

function nameResult(game: Game): XfccGame["result"] {
  const { status, result, termination } = game;
  if (isStopped(game)) return "AdjudicationPending";
  if (status !== "finished") return status === "active" ? "Ongoing" : "Cancelled";
  const ruled = termination === "adjudication";
  if (result === "1/2-1/2") return ruled ? "DrawAdjudicated" : "Draw";
  if (result === "1-0")
    return ruled ? "WhiteWinAdjudicated" : termination === "forfeit" ? "BlackDefaulted" : "WhiteWins";
  if (result === "0-1")
    return ruled ? "BlackWinAdjudicated" : termination === "forfeit" ? "WhiteDefaulted" : "BlackWins";
  return "BothDefaulted";
}
