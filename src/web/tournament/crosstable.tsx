import type { ComponentChildren, VNode } from "preact";
import type { Pairing, Schemas } from "../api/types.js";
import { useMyName } from "../shell/session.js";
import { PlayerLink, Table } from "../ui/bits.js";
import { points } from "../words/play.js";
import { MARKS_KEY, Marks } from "./marks.js";

type Standing = Schemas["Standing"];

const TIE_BREAKS = {
  buchholz: ["BH", "Buchholz"],
  wins: ["W", "Wins"],
  sonnebornBerger: ["SB", "Sonneborn-Berger"],
  directEncounter: ["DE", "Direct encounter"],
} as const;

export interface CrosstableProps {
  standings: Standing[];
  pairings: Pairing[];
  /** A word to show beside a player, such as "winner". */
  honour(player: string): string | false;
}

export const ALL_PLAY_ALL_KEY = `The numbered columns are the opponents. ${MARKS_KEY} Ties are broken by wins (W), Sonneborn-Berger (SB) and direct encounter (DE).`;

/** Of a round robin or a section: a column for each opponent. */
export function Crosstable({ label, pairings, ...table }: CrosstableProps & { label: string }): VNode {
  const between = indexBy(pairings, ({ players }) => [players.join(" "), players.toReversed().join(" ")]);
  return (
    <Standings
      {...table}
      label={label}
      tieBreaks={["wins", "sonnebornBerger", "directEncounter"]}
      columns={table.standings.map(({ player }, index) => [String(index + 1), player])}
      cells={(player) =>
        table.standings.map(({ player: opponent }) => {
          const pairing = between.get(`${player} ${opponent}`);
          return (
            <td key={opponent} class={pairing ? "encounter" : "encounter self"}>
              {pairing && <Marks pairing={pairing} player={player} />}
            </td>
          );
        })
      }
    />
  );
}

export const SWISS_KEY = `Each round shows the opponent's number, and then the result. ${MARKS_KEY} A bye scores in full. Ties are broken by Buchholz (BH), wins (W), Sonneborn-Berger (SB) and direct encounter (DE).`;

/** Of a Swiss: a column for each round. */
export function SwissTable({ rounds, pairings, ...table }: CrosstableProps & { rounds: Schemas["Round"][] }): VNode {
  const inRound = indexBy(pairings, ({ round, players }) => players.map((player) => `${round} ${player}`));
  const numbers = new Map(table.standings.map(({ player }, index) => [player, index + 1]));
  return (
    <Standings
      {...table}
      label="Crosstable"
      tieBreaks={["buchholz", "wins", "sonnebornBerger", "directEncounter"]}
      columns={rounds.map(({ number, name }) => [`R${number}`, name])}
      cells={(player) =>
        rounds.map(({ number }) => {
          const pairing = inRound.get(`${number} ${player}`);
          const opponent = pairing?.players.find((name) => name !== player);
          return (
            <td key={number} class="encounter">
              {opponent && (
                <abbr class="opponent" title={opponent}>
                  {numbers.get(opponent)}:
                </abbr>
              )}
              {pairing && <Marks pairing={pairing} player={player} />}
            </td>
          );
        })
      }
    />
  );
}

function indexBy(pairings: Pairing[], keys: (pairing: Pairing) => string[]): Map<string, Pairing> {
  return new Map(pairings.flatMap((pairing) => keys(pairing).map((key) => [key, pairing] as const)));
}

interface StandingsProps extends Omit<CrosstableProps, "pairings"> {
  label: string;
  tieBreaks: (keyof typeof TIE_BREAKS)[];
  columns: (readonly [short: string, full: string])[];
  cells(player: string): ComponentChildren;
}

function Standings({ label, standings, honour, tieBreaks, columns, cells }: StandingsProps): VNode {
  const me = useMyName();
  const headings = [["Pts", "Points"], ...columns, ...tieBreaks.map((key) => TIE_BREAKS[key])];
  const head = headings.map(([short, full]) => (
    <abbr key={short} title={full}>
      {short}
    </abbr>
  ));
  return (
    <Table label={label} class="crosstable" head={["Player", ...head, "Place"]}>
      {standings.map((standing, row) => {
        const { player, rank, rating, withdrawn } = standing;
        const isShared = standings[row - 1]?.rank === rank || standings[row + 1]?.rank === rank;
        const note = honour(player) || (withdrawn && "withdrew");
        return (
          <tr key={player} class={player === me ? "mine" : undefined}>
            <th scope="row">
              <span class="rank">{row + 1}</span> <PlayerLink name={player} /> <small class="rating">{rating}</small>
              {note && <small class={honour(player) ? "note good" : "note"}>{note}</small>}
            </th>
            <td>
              <strong>{points(standing.points)}</strong>
            </td>
            {cells(player)}
            {tieBreaks.map((key) => (
              <td key={key}>{key === "sonnebornBerger" ? standing[key] : points(standing[key])}</td>
            ))}
            <td>{isShared ? `${rank}=` : rank}</td>
          </tr>
        );
      })}
    </Table>
  );
}
