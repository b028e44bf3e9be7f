import type { VNode } from "preact";
import type { Pairing } from "../api/types.js";
import { points } from "../words/play.js";

export const MARKS_KEY = "Each result opens its game. * is not over; + and − are won and lost by forfeit.";

const NO_GAME: Partial<Record<Pairing["status"], string>> = {
  waiting: "about to start",
  bidding: "bidding",
  unplayed: "not played",
};

/** What a player has scored in each game of a pairing. */
export function Marks({ pairing, player }: { pairing: Pairing; player: string }): VNode {
  const { players, games, score, status, auctionId } = pairing;
  const side = players.indexOf(player);
  const against = players.length > 1 && `against ${players[1 - side]}`;
  if (status === "bye") return <span class="mark">bye</span>;
  return (
    <span class="marks">
      {games.map(({ id, white, score, forfeit }) => (
        <Mark
          key={id}
          href={`/games/${id}`}
          score={score?.[side]}
          forfeit={forfeit}
          about={`as ${white === player ? "White" : "Black"} ${against}`}
        />
      ))}
      {games.length === 0 && (
        <Mark
          href={auctionId && `/auctions/${auctionId}`}
          score={status === "forfeited" ? (score?.[side] ?? 0) : score?.[side]}
          forfeit={status === "forfeited"}
          about={[NO_GAME[status], against || "a bye"].filter(Boolean).join(", ")}
        />
      )}
    </span>
  );
}

function Mark(props: { href: string | null; score: number | undefined; forfeit: boolean; about: string }): VNode {
  const { href, score, forfeit, about } = props;
  const plain = score === undefined ? "*" : points(score);
  const [sign, note] = forfeit ? (score ? ["+", ", won by forfeit"] : ["−", ", lost by forfeit"]) : [plain, ""];
  const label = `${sign}${note}, ${about}`;
  const look = { class: score && score >= 1 ? "mark won" : "mark", title: label, "aria-label": label };
  return href ? (
    <a href={href} {...look}>
      {sign}
    </a>
  ) : (
    <span role="img" {...look}>
      {sign}
    </span>
  );
}
