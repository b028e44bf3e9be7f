// A seeded year of play against an independent book of accounts, kept by the hour: no clock may differ from it.
import { expect, it } from "vitest";
import { HOUR, later, parseDuration } from "../../../src/platform/time.js";
import { startGame } from "../../support/play.js";
import { answer, type Client, useServer } from "../../support/server.js";

const server = useServer();

const CONTROLS = [
  { terms: { perMove: "P12D" }, hours: 12 * 24, add: 0, every: 0 },
  { terms: { bank: "P30D", add: "P30D", every: 5 }, hours: 30 * 24, add: 30 * 24, every: 5 },
  { terms: { bank: "P12D", add: "P3D" }, hours: 12 * 24, add: 3 * 24, every: 1 },
];

let seed = 1980;
function below(bound: number) {
  seed = (seed * 48271) % 2147483647;
  return seed % bound;
}
const pick = <T>(items: readonly T[]) => items[below(items.length)];

let hour = 0;
const counts = { moves: 0, replies: 0, timeouts: 0, leaves: 0, returns: 0, outages: 0, restarts: 0, gifts: 0 };
const leaves: { id: string; player: Client; from: number; to: number }[] = [];
const leaveOf = (player: Client) =>
  leaves.find((leave) => leave.player === player && leave.from <= hour && hour < leave.to);

class Book {
  turn = 0;
  made = [0, 0];
  left: number[];
  flagged = false;

  constructor(
    readonly id: string,
    readonly players: Client[],
    readonly control: (typeof CONTROLS)[number],
  ) {
    this.left = [control.hours, control.hours];
  }

  runAnHour() {
    if (this.flagged || leaveOf(this.players[this.turn])) return;
    this.flagged = --this.left[this.turn] === 0;
  }

  enterMove() {
    const { hours, add, every } = this.control;
    if (every === 0) this.left[this.turn] = hours;
    else if (++this.made[this.turn] % every === 0) this.left[this.turn] += add;
    this.turn = 1 - this.turn;
  }
}

async function move(book: Book) {
  const path = `/v1/games/${book.id}`;
  const mover = book.players[book.turn];
  const { fen, legalMoves } = await answer(mover.get(path));
  // Each player foresees the first legal move, and often plays it, so that lines are really set off.
  const moves = [below(2) ? legalMoves[0].uci : pick(legalMoves).uci];
  while (moves.length < 3) {
    const next = (await answer(mover.post("/v1/positions", { variant: "standard", fen, moves }))).legalMoves[0];
    if (!next) break;
    moves.push(next.uci);
  }
  const conditionals = moves.length === 3 ? [moves.slice(1)] : [];
  const { played } = await answer(mover.post(`${path}/moves`, { move: moves[0], conditionals }), 201);
  const leave = leaveOf(mover);
  if (leave) {
    leave.to = hour;
    counts.returns++;
  }
  for (const _ of played) book.enterMove();
  counts.moves++;
  counts.replies += played.length - 1;
}

async function takeOrCancelLeave(player: Client) {
  const booked = leaves.find((leave) => leave.player === player && leave.to > hour);
  if (booked) {
    await answer(player.delete(`/v1/me/leave/${booked.id}`), 204);
    booked.to = hour;
    return;
  }
  const [ahead, hours] = [pick([0, 5, 100]), 24 + below(120)];
  const startsAt = later(server.now, ahead * HOUR).toISOString();
  const { status, body } = await player.post("/v1/me/leave", { startsAt, duration: `PT${hours}H` });
  if (status !== 201) return expect(body.detail).toContain("of leave left");
  leaves.push({ id: body.id, player, from: hour + ahead, to: hour + ahead + hours });
  counts.leaves++;
}

async function passHours(books: Book[], hours: number, down: boolean) {
  for (const end = hour + hours; hour < end; hour++) for (const book of down ? [] : books) book.runAnHour();
  if (down) server.passDown(hours * HOUR);
  else await server.pass(hours * HOUR);
  await server.runJobs("game timeouts", "game warnings");
}

/** Returns whether the game goes on. */
async function reconcile(book: Book) {
  const { clock, status, termination } = await answer(server.nobody.get(`/v1/games/${book.id}`));
  expect(termination === "timeout", `hour ${hour}`).toBe(book.flagged);
  expect(
    [clock.white, clock.black].map((time) => parseDuration(time) / HOUR),
    `hour ${hour}`,
  ).toEqual(book.left);
  if (book.flagged) counts.timeouts++;
  return status === "active";
}

it("keeps every clock to the hour through a year of leave, outages, conditional moves and restarts", async () => {
  const players = [...(await server.pair()), await server.player()];
  const open = async (seat: number) => {
    const pair = [players[seat], players[(seat + 1) % 3]] as const;
    const control = pick(CONTROLS);
    return new Book(await startGame(...pair, { timeControl: control.terms }), [...pair], control);
  };
  const books = [await open(0), await open(1), await open(2)];
  const renew = async () => {
    for (const [seat, book] of books.entries()) if (!(await reconcile(book))) books[seat] = await open(seat);
  };

  while (hour < 365 * 24) {
    const [roll, book] = [below(100), pick(books)];
    if (roll < 65) await move(book);
    else if (roll < 85) await takeOrCancelLeave(pick(players));
    else if (roll < 91) {
      const giver = below(2);
      await answer(book.players[giver].post(`/v1/games/${book.id}/time`, { duration: "PT30H" }));
      book.left[1 - giver] += 30;
      counts.gifts++;
    } else if (roll < 94) {
      await server.restart();
      counts.restarts++;
    }
    await renew();
    const down = below(12) === 0;
    if (down) counts.outages++;
    await passHours(books, 1 + below(90), down);
    await renew();
  }
  for (const [what, count] of Object.entries(counts)) expect(count, what).toBeGreaterThan(2);
});
