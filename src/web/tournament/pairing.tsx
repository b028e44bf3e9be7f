import type { VNode } from "preact";
import type { Pairing } from "../api/types.js";
import { useMyName } from "../shell/session.js";
import { PlayerLink } from "../ui/bits.js";
import { Marks } from "./marks.js";

interface PairingCardProps {
  players: string[];
  /** The pairing, and then its replay. None while it is yet to be drawn. */
  pairings: Pairing[];
  /** What stands before a player's name. */
  prefix(player: string): VNode | number | null | undefined;
}

/** A line for each player, with what he has scored. */
export function PairingCard({ players, pairings, prefix }: PairingCardProps): VNode {
  const me = useMyName();
  const through = pairings.at(-1)?.goesOn;
  return (
    <div class={players.some((player) => player === me) ? "pairing mine" : "pairing"}>
      {players.map((player) => (
        <div key={player} class={player === through ? "through" : undefined}>
          <small>{prefix(player)}</small>
          <PlayerLink name={player} />
          {pairings.map((pairing) => (
            <span key={pairing.replay} class={pairing.replay ? "replay" : undefined}>
              <Marks pairing={pairing} player={player} />
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}

/** One round's, the top board first. */
export function Pairings({ pairings }: { pairings: Pairing[] }): VNode {
  return (
    <ol class="pairings">
      {pairings.map((pairing) => {
        const [only, second] = pairing.games;
        const color = (player: string): VNode | null =>
          only && !second ? (
            <abbr title={only.white === player ? "White" : "Black"}>{only.white === player ? "W" : "B"}</abbr>
          ) : null;
        return (
          <li key={pairing.board}>
            <PairingCard players={pairing.players} pairings={[pairing]} prefix={color} />
          </li>
        );
      })}
    </ol>
  );
}
