import { type Context, parseDuration, SECOND, type TimeControl } from "../../platform/index.js";
import { type Game, viewGame } from "../../play/index.js";
import { opposite, variants } from "../../rules/index.js";
import type { PgnDialect } from "../pgn/game.js";
import { terminationTags } from "../pgn/outcome.js";
import { writePgn } from "../pgn/write.js";
import type { Detail, GameRecord } from "./store.js";

export interface Format extends Detail {
  extension: "pgn" | "ndjson";
  mediaType: string;
  /** One game, ready to be joined to the next. */
  write(ctx: Context, record: GameRecord, dialect: PgnDialect): string;
}

export const PGN: Format = {
  extension: "pgn",
  mediaType: "application/x-chess-pgn",
  timed: false,
  write(ctx, record, dialect) {
    const { game, source, annotated } = record;
    const { comment, moves } = annotated ?? { comment: source?.comment, moves: record.moves };
    const { variant, initialFen, result } = game;
    const tags = { ...makeTags(record, ctx.publicUrl), ...(annotated && { Annotator: annotated.by }) };
    return writePgn({ variant, initialFen, tags, comment, moves, result }, dialect);
  },
};

export const NDJSON: Format = {
  extension: "ndjson",
  mediaType: "application/x-ndjson",
  timed: true,
  write: (ctx, record) => `${JSON.stringify(viewRecord(ctx, record))}\n`,
};

/** A Game, with its moves and whatever else its PGN would tell. */
export function viewRecord(ctx: Context, { game, moves, otherGameId, bids, source }: GameRecord): object {
  return {
    ...viewGame(game, ctx.now),
    moves,
    ...(otherGameId && { otherGameId }),
    ...(bids && { bids }),
    ...(source && { ...source, comment: source.comment ?? undefined }),
  };
}

type Tags = Record<string, string>;

/** An imported game has the tags that it came with and no more, so that its export imports as the same game. */
function makeTags(record: GameRecord, publicUrl: string): Tags {
  if (record.source) return record.source.tags;
  const { game, otherGameId } = record;
  const tags = {
    Event: record.tournamentName ?? nameEvent(game),
    Site: `${publicUrl}/games/${game.id}`,
    Date: makeDate(game.startedAt),
    Round: record.round?.toString() ?? "-",
    White: game.seats.white.name,
    Black: game.seats.black.name,
    // The first is the standard's tag, and the second the one that sites and databases show beside a name.
    ...(game.seats.white.bot && { WhiteType: "program", WhiteTitle: "BOT" }),
    ...(game.seats.black.bot && { BlackType: "program", BlackTitle: "BOT" }),
    GameId: game.id,
    UTCDate: makeDate(game.startedAt),
    UTCTime: game.startedAt?.toISOString().slice(11, 19),
    EndDate: makeDate(game.endedAt),
    WhiteElo: game.ratings.white?.toString(),
    BlackElo: game.ratings.black?.toString(),
    TimeControl: game.timeControl && timeControlTag(game.timeControl),
    MatchId: game.matchId,
    OtherGameId: otherGameId,
    ...(game.status === "aborted" ? { Termination: "abandoned" } : terminationTags(game.termination)),
    // The standard has no marker for a double forfeit.
    ResultText: game.status === "finished" && !game.result ? "0-0" : undefined,
    ...auctionTags(record),
  };
  return Object.fromEntries(Object.entries(tags).filter((tag): tag is [string, string] => Boolean(tag[1])));
}

export function nameEvent({ rated, variant, matchId, auctionId }: Game): string {
  return `${rated ? "Rated" : "Casual"} ${variants[variant].name} ${matchId ? "match" : auctionId ? "auction" : "game"}`;
}

export function makeDate(time: Date | null): string | undefined {
  return time?.toISOString().slice(0, 10).replaceAll("-", ".");
}

/** In the standard's terms: `moves/seconds` is a period, the last of which repeats, and `+` an increment. */
function timeControlTag(control: TimeControl): string {
  const seconds = (duration: string): number => Math.round(parseDuration(duration) / SECOND);
  if ("perMove" in control) return `1/${seconds(control.perMove)}`;
  const { bank, add, every } = control;
  if (!add) return `${seconds(bank)}`;
  return every === 1 ? `${seconds(bank)}+${seconds(add)}` : `${every}/${seconds(bank)}:${every}/${seconds(add)}`;
}

function auctionTags({ bids }: GameRecord): Tags {
  const accepted = bids?.at(-1);
  if (!bids || !accepted) return {};
  return {
    Bids: bids.map(({ bidder, side, tempi }) => `${bidder} ${side} ${tempi}`).join(", "),
    Tempi: `${opposite(accepted.side)} ${accepted.tempi}`,
  };
}
