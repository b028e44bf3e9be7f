// The bot remembers nothing: it answers whatever its inbox holds. So it, its engine or the server may restart at any time.
import { setTimeout as pause } from "node:timers/promises";
import type { Challenge } from "../../events/index.js";
import { errorMessage } from "../../platform/startup-error.js";
import { MINUTE, parseDuration, SECOND } from "../../platform/time.js";
import type { AuctionView, GameDetail, GameView, Inbox, MoveAnswer } from "../../play/index.js";
import { isRefusal } from "../client/api.js";
import { followEvents } from "../client/events.js";
import type { Session } from "../client/session.js";
import { ClientError } from "../client/terminal.js";
import { bidTerms, capital, challengeTerms, numbered, outcome, shortId } from "../client/words.js";
import { canPlay, chooseBid, chooseMove } from "./choose.js";
import { type Question, UciEngine, type Verdict } from "./engine.js";

/** Events wake the bot. These are for when one is missed, and for after a failure. */
const LOOK_EVERY = MINUTE;
const RETRY_AFTER = 5 * SECOND;
/** A move takes no more than this share of the time left. */
const SHARE_OF_CLOCK = 1 / 20;

/** Another copy of the bot, or the opponent, was quicker. */
const OVERTAKEN = ["stale-ply", "stale-bid", "not-your-turn", "game-over", "auction-closed", "challenge-closed"];

export interface BotOptions {
  engine: string;
  movetime: number;
  option?: string[];
}

export async function runBot(session: Session, options: BotOptions, signal: AbortSignal): Promise<void> {
  const engine = await UciEngine.start(options.engine, options.option ?? []);
  const bot = new Bot(session, options, engine);
  try {
    await declareBot(session);
    session.terminal.warn(`${engine.name} plays for ${session.me.name}. Ctrl-C stops.`);
    if (!signal.aborted) await bot.run(signal);
  } finally {
    bot.stopEngine();
  }
}

async function declareBot({ api, terminal, me }: Session): Promise<void> {
  if (me.bot) return;
  await terminal.confirm(`An engine may play only for a bot. Mark ${me.name} as a bot? That cannot be undone.`);
  await api.send({ method: "PATCH", path: "/v1/me", body: { bot: true } });
}

class Bot {
  private news = new AbortController();
  private isEngineUp = true;
  private hasFailed = false;
  /** What has been said of each thing that fails, so that it is said once. */
  private readonly failures = new Map<string, string>();

  constructor(
    private readonly session: Session,
    private readonly options: BotOptions,
    private engine: UciEngine,
  ) {}

  async run(stopped: AbortSignal): Promise<void> {
    const ending = new AbortController();
    const wake = (): void => this.news.abort();
    const end = (): void => {
      ending.abort();
      this.stopEngine();
      wake();
    };
    stopped.addEventListener("abort", end);
    const listener = { onOpen: wake, onEvent: wake, onTrouble: (text: string) => this.session.terminal.warn(text) };
    const { signal } = ending;
    const halves = [followEvents(this.session.api, listener, signal), this.work(signal)].map((half) =>
      half.finally(end),
    );
    // Both have ended before a failure is passed on, so that no engine starts after the last is stopped.
    await Promise.allSettled(halves);
    await Promise.all(halves);
  }

  stopEngine(): void {
    if (this.isEngineUp) this.engine.stop();
    this.isEngineUp = false;
  }

  private async work(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      this.news = new AbortController();
      this.hasFailed = false;
      await this.attempt("inbox", signal, () => this.answerInbox(signal));
      await pause(this.hasFailed ? RETRY_AFTER : LOOK_EVERY, undefined, { signal: this.news.signal }).catch(() => {});
    }
  }

  private async answerInbox(signal: AbortSignal): Promise<void> {
    const { games, auctions, challenges } = await this.session.api.get<Inbox>("/v1/me/inbox");
    for (const game of games) await this.attempt(game.id, signal, () => this.play(game));
    for (const auction of auctions) await this.attempt(auction.id, signal, () => this.bid(auction));
    for (const challenge of challenges) await this.attempt(challenge.id, signal, () => this.answer(challenge));
  }

  /** One game's trouble does not hold up the others. Only a token that cannot play ends the bot. */
  private async attempt(id: string, signal: AbortSignal, task: () => Promise<void>): Promise<void> {
    try {
      if (!signal.aborted) await task();
      this.failures.delete(id);
    } catch (error) {
      if (!(error instanceof ClientError) || isRefusal(error, "unauthenticated", "insufficient-scope")) throw error;
      if (signal.aborted || isRefusal(error, ...OVERTAKEN)) return;
      if (this.failures.get(id) !== error.message) this.session.terminal.warn(`${shortId(id)}  ${errorMessage(error)}`);
      this.failures.set(id, error.message);
      this.hasFailed = true;
    }
  }

  private async play({ id, timeLeft, ...waiting }: Inbox["games"][number]): Promise<void> {
    const { api, me } = this.session;
    // An offer of a draw is weighed when the turn comes.
    if (waiting[waiting.turn] !== me.name) return;
    if (!canPlay(this.engine, waiting.variant))
      throw new ClientError(`${this.engine.name} cannot play ${waiting.variant}.`);
    const game = await api.get<GameDetail>(`/v1/games/${id}`);
    if (game.status !== "active" || game[game.turn] !== me.name) return;
    const choice = await chooseMove(this.thinker, game, this.timeFor(timeLeft));
    if ("draw" in choice) {
      const drawn = await api.post<GameView>(`/v1/games/${id}/draw`, { action: choice.draw, ply: game.ply });
      return this.report(id, drawn, outcome(drawn));
    }
    const body = { move: choice.move, ply: game.ply + 1, language: "en" };
    const answer = await api.send<MoveAnswer>({ method: "POST", path: `/v1/games/${id}/moves`, body });
    const end = answer.game.status === "finished" ? ` ${outcome(answer.game)}` : "";
    this.report(id, answer, `Played ${answer.played.slice(0, 1).map(numbered)}.${end}`);
  }

  private async bid(auction: Inbox["auctions"][number]): Promise<void> {
    const { api } = this.session;
    const { id, bids } = auction;
    const bid = await chooseBid(this.thinker, auction, this.timeFor(auction.timeLeft));
    if (bid) {
      const placed = await api.post(`/v1/auctions/${id}/bids`, { ...bid, number: bids.length + 1 });
      return this.report(id, placed, `Bid ${bidTerms(bid)}.`);
    }
    const settled = await api.post<AuctionView>(`/v1/auctions/${id}/bids/${bids.length}/accept`);
    this.report(id, settled, `Accepted bid ${bids.length}.`);
  }

  private async answer(challenge: Challenge): Promise<void> {
    const { id, variant, challenger } = challenge;
    const reason = canPlay(this.engine, variant) ? undefined : `This bot does not play ${capital(variant)}.`;
    const path = `/v1/challenges/${id}/${reason ? "decline" : "accept"}`;
    const answered = await this.session.api.post<Challenge>(path, { reason });
    this.report(id, answered, `${capital(answered.status)} from ${challenger}: ${challengeTerms(challenge)}.`);
  }

  private get thinker(): Pick<UciEngine, "name" | "variants" | "search"> {
    return { name: this.engine.name, variants: this.engine.variants, search: (question) => this.search(question) };
  }

  /** An engine that has died or hung is started again for the next question. */
  private async search(question: Question): Promise<Verdict> {
    if (!this.isEngineUp) this.engine = await UciEngine.start(this.options.engine, this.options.option ?? []);
    this.isEngineUp = true;
    return this.engine.search(question).catch((error) => {
      this.stopEngine();
      throw error;
    });
  }

  private timeFor(timeLeft: string): number {
    return Math.max(1, Math.min(this.options.movetime, Math.floor(parseDuration(timeLeft) * SHARE_OF_CLOCK)));
  }

  private report(id: string, answer: unknown, sentence: string): void {
    this.session.terminal.answer(answer, [`${shortId(id)}  ${sentence}`]);
  }
}
