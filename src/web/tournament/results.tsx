// How a tournament that has started stands, drawn as its system asks.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Schemas, TournamentDetail } from "../api/types.js";
import { useMyName } from "../shell/session.js";
import { PlayerLink } from "../ui/bits.js";
import { Select } from "../ui/form.js";
import { Section } from "../ui/page.js";
import { date } from "../words/time.js";
import { BRACKET_KEY, Bracket } from "./bracket.js";
import { ALL_PLAY_ALL_KEY, Crosstable, SWISS_KEY, SwissTable } from "./crosstable.js";
import { Pairings } from "./pairing.js";

type Round = Schemas["Round"];

interface Props {
  tournament: TournamentDetail;
}

const VIEWS = { "round-robin": RoundRobin, sections: Sections, swiss: Swiss, knockout: Knockout };

export function Results({ tournament }: Props): VNode {
  const { id, system, status, winners } = tournament;
  const View = VIEWS[system];
  return (
    <>
      {status === "finished" && <Winners names={winners} />}
      {tournament.pairings.length > 0 && <View key={id} tournament={tournament} />}
      <div class="links">
        <a href={`/games?tournament=${id}`}>All the games</a>
        <a href={`/v1/tournaments/${id}/pgn`} download={`${id}.pgn`}>
          PGN
        </a>
        <a href={`/v1/tournaments/${id}/standings.csv`} download={`${id}.csv`}>
          CSV
        </a>
      </div>
    </>
  );
}

function Winners({ names }: { names: string[] }): VNode {
  if (names.length === 0) return <p class="card">It ended without a winner.</p>;
  const parts = new Intl.ListFormat("en-GB").formatToParts(names);
  return (
    <p class="card winners">
      {names.length === 1 ? "Won by " : "First place is shared by "}
      {parts.map(({ type, value }) => (type === "element" ? <PlayerLink key={value} name={value} /> : value))}
    </p>
  );
}

function markWinners({ winners }: TournamentDetail): (player: string) => string | false {
  return (player) => winners.includes(player) && "winner";
}

function RoundRobin({ tournament }: Props): VNode {
  const { standings, pairings } = tournament;
  return (
    <Section title="Crosstable" card>
      <Crosstable label="Crosstable" standings={standings} pairings={pairings} honour={markWinners(tournament)} />
      <small>{ALL_PLAY_ALL_KEY}</small>
    </Section>
  );
}

function Sections({ tournament }: Props): VNode {
  const me = useMyName();
  const [stage, choice] = useRound("Stage", drawnRounds(tournament));
  const reached = new Map(tournament.standings.map(({ player, round }) => [player, round ?? 0]));
  const wentOn = (player: string): string | false => (reached.get(player) ?? 0) > stage.number && "went on";
  const isFinal = stage.sections.length === 1;
  const isMine = ({ standings }: Round["sections"][number]): boolean => standings.some(({ player }) => player === me);
  return (
    <Section title={stage.name}>
      {choice}
      <div class="sections">
        {stage.sections
          .toSorted((a, b) => Number(isMine(b)) - Number(isMine(a)))
          .map(({ number, standings }) => (
            <div key={number} class="card stack">
              {!isFinal && <h3>Section {number}</h3>}
              <Crosstable
                label={isFinal ? "Final" : `Section ${number}`}
                standings={standings}
                pairings={tournament.pairings.filter(
                  ({ round, section }) => round === stage.number && section === number,
                )}
                honour={isFinal ? markWinners(tournament) : wentOn}
              />
            </div>
          ))}
      </div>
      <small>{ALL_PLAY_ALL_KEY}</small>
    </Section>
  );
}

function Swiss({ tournament }: Props): VNode {
  const { standings, pairings, schedule } = tournament;
  const rounds = drawnRounds(tournament);
  const [shown, choice] = useRound("Round", rounds);
  return (
    <>
      <Section title="Crosstable" card>
        <SwissTable rounds={rounds} standings={standings} pairings={pairings} honour={markWinners(tournament)} />
        <small>{SWISS_KEY}</small>
      </Section>
      <Section title={`${shown.name} of ${schedule.length}`} card>
        {choice}
        <Pairings pairings={pairings.filter(({ round }) => round === shown.number)} />
      </Section>
    </>
  );
}

/** More would make the bracket taller than a few screens. */
const ROUNDS_AT_A_GLANCE = 4;

function Knockout({ tournament }: Props): VNode {
  const offered = drawnRounds(tournament).slice(0, Math.max(1, tournament.schedule.length - ROUNDS_AT_A_GLANCE + 1));
  const [first, choice] = useRound("Show from", offered);
  return (
    <Section title="Bracket" card>
      {offered.length > 1 && choice}
      <Bracket tournament={tournament} first={first.number} />
      <small>{BRACKET_KEY}</small>
    </Section>
  );
}

function drawnRounds({ schedule }: TournamentDetail): Round[] {
  return schedule.filter(({ startedAt }) => startedAt);
}

/** The round that the reader has chosen, or else the latest; and the control that chooses it, with its dates. */
function useRound(label: string, rounds: Round[]): [Round, VNode] {
  const [chosen, choose] = useState<string>();
  const round = (rounds.find(({ number }) => String(number) === chosen) ?? rounds.at(-1)) as Round;
  const { number, startedAt, endedAt } = round;
  const options = rounds.map(({ number, name }) => [String(number), name] as const);
  return [
    round,
    <div key="choice" class="round-choice">
      {rounds.length > 1 && (
        <Select
          key={rounds.length}
          label={label}
          name="round"
          options={options}
          initial={String(number)}
          onChange={choose}
        />
      )}
      {startedAt && <small>{endedAt ? `${date(startedAt)} to ${date(endedAt)}` : `Since ${date(startedAt)}`}</small>}
    </div>,
  ];
}
