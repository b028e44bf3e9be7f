import type { Event } from "../../events/index.js";
import { followEvents } from "./events.js";
import type { Session } from "./session.js";
import { bold, dim, type Line } from "./terminal.js";
import {
  bidTerms,
  capital,
  challengeTerms,
  moment,
  numbered,
  outcome,
  playerName,
  quote,
  shortId,
  timeSpan,
} from "./words.js";

interface News {
  /** Of what `couplet show` can show. */
  id?: string | null;
  text: string;
  /** A player's own words. */
  words?: string | null;
}

export async function watch({ api, terminal, me }: Session, signal: AbortSignal): Promise<void> {
  // Of all events, only a challenge's says who is a bot.
  const bots = (await api.getAll<{ name: string }>("/v1/bots")).map(({ name }) => name);
  const listener = {
    onOpen: () => terminal.warn(`Watching for ${me.name}. Ctrl-C stops.`),
    onTrouble: (sentence: string) => terminal.warn(sentence),
    onEvent(event: Event): void {
      if (event.type === "challenge.created" || event.type === "challenge.accepted")
        bots.push(...event.data.challenge.bots);
      terminal.answer(
        event,
        eventLines(
          event,
          tell(event, me.name, (name) => playerName(name, { bots })),
        ),
      );
    },
  };
  return followEvents(api, listener, signal);
}

function eventLines(event: Event, { id, text, words }: News): Line[] {
  return [
    [dim(moment(event.at)), "  ", bold((id ? shortId(id) : "").padEnd(6)), `  ${text}`],
    ...(words ? quote(words) : []),
  ];
}

function tell(event: Event, name: string, marked: (player: string) => string): News {
  switch (event.type) {
    case "challenge.created": {
      const { challenge } = event.data;
      const parties = `${marked(challenge.challenger)} challenges ${challenge.opponent ?? "anyone"}`;
      return { id: challenge.id, text: `${parties}: ${challengeTerms(challenge)}.`, words: challenge.message };
    }
    case "challenge.accepted":
    case "challenge.declined":
    case "challenge.cancelled":
    case "challenge.expired": {
      const { id, challenger, opponent, status, reason } = event.data.challenge;
      return { id, text: `The challenge from ${challenger} to ${opponent ?? "anyone"} is ${status}.`, words: reason };
    }
    case "auction.started":
      return {
        id: event.data.auctionId,
        text: `An auction between ${event.data.players.map(marked).join(" and ")} is open.`,
      };
    case "auction.bid": {
      const { auctionId: id, bid, turn } = event.data;
      return {
        id,
        text: `${bid && marked(bid.bidder)} gives ${bid && bidTerms(bid)}.${turn === name ? " Your answer." : ""}`,
      };
    }
    case "game.started": {
      const { gameId: id, variant, white, black, turn } = event.data;
      const prompt = event.data[turn] === name ? " Your move." : "";
      return { id, text: `${capital(variant)}: ${marked(white)} has White against ${marked(black)}.${prompt}` };
    }
    case "game.move": {
      const { data } = event;
      const offer = data.drawOffer === data.move.color ? ", and offers a draw" : "";
      const prompt = data.status === "active" && data[data.turn] === name ? " Your move." : "";
      const text = `${marked(data[data.move.color])} played ${numbered(data.move)}${offer}.${prompt}`;
      return { id: data.gameId, text, words: data.message };
    }
    case "game.draw-offered":
      return { id: event.data.gameId, text: `${marked(event.data[event.data.drawOffer ?? "white"])} offers a draw.` };
    case "game.message":
      return { id: event.data.gameId, text: `${marked(event.data.from)} writes:`, words: event.data.message };
    case "game.finished":
      return { id: event.data.gameId, text: outcome(event.data) };
    case "match.finished": {
      const { matchId: id, players, score } = event.data;
      return {
        id,
        text: `The match is over: ${players.map((player, index) => `${player} ${score[index]}`).join(", ")}.`,
      };
    }
    case "clock.warning":
      return { id: subjectId(event), text: `Your time runs out on ${moment(event.data.deadline ?? event.at)}.` };
    case "clock.outage":
      return { text: `The server was down, and every deadline gained ${timeSpan(event.data.added)}.` };
    case "announcement.made": {
      const { author, tournamentName, text } = event.data.announcement;
      return {
        text: `${author ?? "The operator"} announces${tournamentName ? `, in ${tournamentName}` : ""}:`,
        words: text,
      };
    }
    case "ladder.challenged": {
      const { id, challenger, opponent } = event.data.challenge;
      return { id, text: `${event.data.name}: ${marked(challenger)} challenges ${marked(opponent)}.` };
    }
    case "ladder.changed": {
      const { player, kind, rung } = event.data.step;
      return { text: `${event.data.name}: ${player}, ${kind.replace("-", " ")}, rung ${rung}.` };
    }
    case "ruling.made":
      return {
        id: subjectId(event),
        text: `A ruling was made (${event.data.ruling.action}):`,
        words: event.data.ruling.reason,
      };
    // The rest say enough by their names, and so will the types of a later server.
    default: {
      const subject = "name" in event.data ? `: ${event.data.name}` : "";
      return { id: subjectId(event), text: `${capital(event.type.replace(/[.-]/g, " "))}${subject}.` };
    }
  }
}

function subjectId({ data }: Event): string | null | undefined {
  const { gameId, auctionId } = data as { gameId?: string | null; auctionId?: string | null };
  return gameId ?? auctionId;
}
