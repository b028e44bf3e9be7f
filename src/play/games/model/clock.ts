import { DAY, parseDuration, type TimeControl } from "../../../platform/index.js";
import { extendTimer, MOST_TIME, startTimer, timeLeft } from "../../../players/index.js";
import type { Color } from "../../../rules/index.js";
import type { Game } from "./game.js";

export function startingTime(control: TimeControl): number {
  return parseDuration("perMove" in control ? control.perMove : control.bank);
}

export function remainingTime(game: Game, color: Color, now: Date): number {
  const running = color === game.turn ? game.timer : null;
  return running ? timeLeft(now, running.deadline, game.seats[color].leaves) : game.time[color];
}

export function stopClock(game: Game, now: Date): Game {
  return { ...game, time: { ...game.time, [game.turn]: remainingTime(game, game.turn, now) }, timer: null };
}

export function startClock<G extends Pick<Game, "turn" | "time" | "seats">>(game: G, now: Date): G {
  return { ...game, timer: startTimer(now, game.time[game.turn], game.seats[game.turn].leaves) };
}

const TIME_TO_RESUME = 3 * DAY;

/** The player to move did not expect to play on, so he gets time to hear of it. */
export function resumeClock(game: Game, now: Date): Game {
  const least = Math.min(TIME_TO_RESUME, startingTime(game.timeControl as TimeControl));
  return startClock({ ...game, time: { ...game.time, [game.turn]: Math.max(least, game.time[game.turn]) } }, now);
}

/** Stops the clock of the player to move, and gives him what his move earns. A tempo earns nothing from a bank. */
export function pressClock(game: Game, tempo: boolean, now: Date): Game {
  const stopped = stopClock(game, now);
  const control = game.timeControl as TimeControl;
  if ("perMove" in control) return { ...stopped, time: { ...stopped.time, [game.turn]: startingTime(control) } };
  const hisMoves = Math.floor(game.realPlies / 2) + 1;
  const earned = !tempo && control.add && hisMoves % control.every === 0 ? parseDuration(control.add) : 0;
  return addTime(stopped, game.turn, earned, now);
}

export function addTime(game: Game, color: Color, ms: number, now: Date): Game {
  const added = Math.min(ms, Math.max(0, MOST_TIME - remainingTime(game, color, now)));
  if (color === game.turn && game.timer) {
    return { ...game, timer: extendTimer(game.timer, added, game.seats[color].leaves) };
  }
  return { ...game, time: { ...game.time, [color]: game.time[color] + added } };
}
