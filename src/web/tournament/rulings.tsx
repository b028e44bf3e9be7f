import type { VNode } from "preact";
import { byId } from "../api/client.js";
import { useList } from "../api/load.js";
import type { Schemas } from "../api/types.js";
import { When } from "../ui/bits.js";
import { Paged } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { dateAndTime, millisecondsOf, span } from "../words/time.js";

type Ruling = Schemas["Ruling"];

const PATHS = {
  games: "/v1/games/{id}/rulings",
  auctions: "/v1/auctions/{id}/rulings",
  tournaments: "/v1/tournaments/{id}/rulings",
  me: "/v1/me/rulings",
  all: "/v1/rulings",
} as const;

interface RulingsProps {
  of: keyof typeof PATHS;
  id?: string;
}

/** What an organiser or the operator has decided, and why. With no ruling it shows nothing. */
export function Rulings({ of, id = "" }: RulingsProps): VNode | null {
  const rulings = useList(PATHS[of], id ? byId(id) : {});
  if (!rulings.data?.pages[0]?.items.length) return null;
  return (
    <Section title="Rulings" card>
      <Paged from={rulings} empty="">
        {(items) => (
          <ul class="rows sentences">
            {items.map((ruling) => (
              <li key={ruling.id}>
                <div>
                  <strong>{`${ruling.director ?? "The operator"} ${describeRuling(ruling)}`}</strong>
                  <p class="written">{ruling.reason}</p>
                </div>
                <small>
                  {ruling.gameId && of !== "games" && <a href={`/games/${ruling.gameId}`}>The game</a>}{" "}
                  <When time={ruling.at} />
                </small>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Section>
  );
}

/** "a win for ann". White is the first of the `players`. */
export function describeVerdict(result: Schemas["RuledResult"], [white, black]: string[]): string {
  return {
    "1-0": `a win for ${white}`,
    "0-1": `a win for ${black}`,
    "1/2-1/2": "a draw",
    "0-0": "a double forfeit",
  }[result];
}

const CLEARED: Record<Schemas["Clearable"], string> = {
  name: "the former name",
  "display-name": "the display name",
  challenges: "the words in the challenges",
  notes: "the published notes",
  message: "a message",
  "imported-game": "an imported game",
  "tournament-name": "the name of a tournament",
  "tournament-description": "the description of a tournament",
  "ladder-name": "the name of a ladder",
  "ladder-description": "the description of a ladder",
  announcement: "an announcement",
  ruling: "the reason for a ruling",
};

function describeRuling(ruling: Ruling): string {
  const { action, result = "0-0", correction, color, duration = "", closesAt, player, players, mode } = ruling;
  const { from, until, cleared } = ruling;
  const pair = players.join(" – ");
  const verdict = (result: Schemas["RuledResult"]): string => describeVerdict(result, players);
  const time = span(millisecondsOf(duration));
  return {
    adjudicate: `adjudicated ${pair} as ${verdict(result)}`,
    "double-forfeit": `scored ${pair} as a double forfeit`,
    correct: `corrected ${pair} ${correction && `from ${verdict(correction.from)} to ${verdict(correction.to)}`}`,
    "give-time": color
      ? `gave ${players[color === "white" ? 0 : 1]} ${time} more in ${pair}`
      : `gave ${pair} ${time} more to bid`,
    "set-closing-date": closesAt ? `set the closing date to ${dateAndTime(closesAt)}` : "lifted the closing date",
    "remove-entrant": `removed ${player} from ${ruling.tournamentName}`,
    withdraw: `withdrew ${player} from ${ruling.tournamentName}`,
    suspend: `suspended ${player}${until ? ` until ${dateAndTime(until)}` : ""}`,
    "grant-leave": `granted ${player} special leave from ${from && dateAndTime(from)} to ${until && dateAndTime(until)}`,
    "end-leave": `ended the special leave of ${player}`,
    cancel: `cancelled ${ruling.tournamentName ?? "a ladder"}`,
    clear: `cleared ${cleared && CLEARED[cleared]}${player ? ` of ${player}` : ""}`,
    "answer-report": `answered a report by ${player}`,
    reinstate: `reinstated ${player}`,
    "reset-password": `reset the password of ${player}`,
    "set-registration": `set registration to ${mode}`,
  }[action];
}
