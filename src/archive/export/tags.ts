import { parseDuration, SECOND, type TimeControl } from "../../platform/index.js";
import type { Game } from "../../play/index.js";
import { opposite, variants } from "../../rules/index.js";
import { terminationTags } from "../pgn/outcome.js";
import type { GameRecord } from "./store.js";

type Tags = Record<string, string>;

/** An imported game has the tags that it came with and no more, so that its export imports as the same game. */
export function tagsOf(record: GameRecord, publicUrl: string): Tags {
  if (record.source) return record.source.tags;
  const { game, otherGameId } = record;
  const tags = {
    Event: record.tournamentName ?? eventOf(game),
    Site: `${publicUrl}/games/${game.id}`,
    Date: dateOf(game.startedAt),
    Round: "-",
    White: game.seats.white.name,
    Black: game.seats.black.name,
    GameId: game.id,
    UTCDate: dateOf(game.startedAt),
    UTCTime: game.startedAt?.toISOString().slice(11, 19),
    EndDate: dateOf(game.endedAt),
    WhiteElo: game.ratings.white?.toString(),
    BlackElo: game.ratings.black?.toString(),
    TimeControl: game.timeControl && timeControlTag(game.timeControl),
    MatchId: game.matchId,
    OtherGameId: otherGameId,
    ...(game.status === "aborted" ? { Termination: "abandoned" } : terminationTags(game.termination)),
    ...auctionTags(record),
  };
  return Object.fromEntries(Object.entries(tags).filter((tag): tag is [string, string] => Boolean(tag[1])));
}

function eventOf({ rated, variant, matchId, auctionId }: Game): string {
  return `${rated ? "Rated" : "Casual"} ${variants[variant].name} ${matchId ? "match" : auctionId ? "auction" : "game"}`;
}

function dateOf(time: Date | null): string | undefined {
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
