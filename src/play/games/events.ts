import type { EventBody, GameEvent, Standing } from "../../events/index.js";
import { type Context, lookUpBy, makeDuration } from "../../platform/index.js";
import { makeFen, type Position } from "../../rules/index.js";
import { storedPosition } from "../positions/reading.js";
import { asFirstEnded } from "./corrections.js";
import { loadGames } from "./load.js";
import { findMessageTexts } from "./messages.js";
import type { Game } from "./model/game.js";
import { BARRED_AFTER_PLY } from "./model/mirror.js";
import { type ReplayedPly, replayPlies } from "./replay.js";

/** Stands for a message whose author has closed his account. */
const ERASED = "(erased)";

type GameData = Extract<EventBody, { type: "game.started" }>["data"];

/** Fills in the names, and the position and the move from the game's own rows. */
export async function viewGameEvents(ctx: Context, events: GameEvent[]): Promise<EventBody[]> {
  const games = await loadGames(ctx, [...new Set(events.map(({ data }) => data.gameSeq))]);
  const findGame = lookUpBy(await asFirstEnded(ctx, games), "seq");
  const findPly = await replayMoments(ctx, events, findGame);
  const texts = await findMessageTexts(
    ctx,
    events.flatMap(({ data }) => ("messageId" in data && data.messageId) || []),
  );

  return events.map((event): EventBody => {
    const game = findGame(event.data.gameSeq);
    const { ply } = event.data;
    if (event.type === "game.move") {
      const { standing, after, view: move } = findPly(game, ply);
      const message = texts.get(event.data.messageId ?? "") ?? null;
      return { type: event.type, data: { ...viewMoment(game, ply, after, standing), move, message } };
    }
    const position = ply > 0 ? findPly(game, ply).after : storedPosition(game.variant, game.initialFen);
    const data = viewMoment(game, ply, position, event.data.standing);
    switch (event.type) {
      case "game.message": {
        const message = texts.get(event.data.messageId ?? "") ?? ERASED;
        return { type: event.type, data: { ...data, from: game.seats[event.data.color].name, message } };
      }
      case "clock.changed": {
        const { reason, color, added } = event.data;
        return { type: event.type, data: { ...data, reason, color, added } };
      }
      case "match.mirrored":
        return { type: event.type, data: { ...data, barredAfterPly: BARRED_AFTER_PLY } };
      default:
        return { type: event.type, data };
    }
  });
}

/** Both players' copies of an event share one replay. */
async function replayMoments(
  ctx: Context,
  events: GameEvent[],
  findGame: (seq: number) => Game,
): Promise<(game: Game, ply: number) => ReplayedPly & { standing: Standing }> {
  const moved = events.map(({ data }) => data).filter(({ ply }) => ply > 0);
  const wanted = new Map(moved.map(({ gameSeq, ply }) => [`${gameSeq} ${ply}`, { game: findGame(gameSeq), ply }]));
  const keys = [...wanted.keys()];
  const plies = (await replayPlies(ctx, [...wanted.values()])).map((ply, index) => ({ ...ply, key: keys[index] }));
  const findPly = lookUpBy(plies, "key");
  return (game, ply) => findPly(`${game.seq} ${ply}`);
}

function viewMoment(game: Game, ply: number, position: Position, standing: Standing): GameData {
  const { deadline, drawOffer, whiteMs, blackMs } = standing;
  const over = deadline === null && !standing.stopped;
  return {
    gameId: game.id,
    matchId: game.matchId,
    variant: game.variant,
    white: game.seats.white.name,
    black: game.seats.black.name,
    status: over ? game.status : "active",
    fen: makeFen(position),
    ply,
    turn: position.turn,
    drawOffer,
    deadline,
    clock: whiteMs === null || blackMs === null ? null : { white: makeDuration(whiteMs), black: makeDuration(blackMs) },
    result: over ? game.result : null,
    termination: over ? game.termination : null,
  };
}
