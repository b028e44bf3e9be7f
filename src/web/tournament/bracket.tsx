import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Pairing, TournamentDetail } from "../api/types.js";
import { MARKS_KEY } from "./marks.js";
import { PairingCard } from "./pairing.js";

export const BRACKET_KEY = `The numbers before the names are seeds. ${MARKS_KEY} A level pairing is played again, shown after a line; if that is level too, the higher seed goes on.`;

/** A column for each round from `first` on. A player stands in the next as soon as he is through. */
export function Bracket({ tournament, first }: { tournament: TournamentDetail; first: number }): VNode {
  const { schedule, standings, pairings } = tournament;
  const seeds = new Map(standings.map(({ player, seed }) => [player, seed]));
  const rounds = Math.ceil(Math.log2(standings.length));
  const at = (round: number, board: number): Pairing[] =>
    pairings.filter((pairing) => pairing.round === round && pairing.board === board);

  // A phone has room for one round, so it opens at the one being played.
  const box = useRef<HTMLDivElement>(null);
  const current = pairings.at(-1)?.round ?? first;
  useLayoutEffect(() => {
    const column = box.current?.children[current - first] as HTMLElement | undefined;
    if (column) box.current?.scrollTo({ left: column.offsetLeft + column.offsetWidth - box.current.clientWidth });
  }, [current]);

  function place(round: number, board: number): VNode {
    const drawn = at(round, board);
    const expected = [2 * board - 1, 2 * board].flatMap((from) => at(round - 1, from).at(-1)?.goesOn ?? []);
    const players = drawn[0]?.players ?? expected;
    return (
      <li key={board}>
        <PairingCard players={players} pairings={drawn} prefix={(player) => seeds.get(player)} />
      </li>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div ref={box} class="scroll bracket" tabIndex={0}>
      {schedule.slice(first - 1).map(({ number, name }) => (
        <div key={number}>
          <h3>{name}</h3>
          <ol aria-label={name}>
            {Array.from({ length: 2 ** (rounds - number) }, (_, index) => place(number, index + 1))}
          </ol>
        </div>
      ))}
    </div>
  );
}
