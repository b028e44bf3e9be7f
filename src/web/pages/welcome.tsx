import type { VNode } from "preact";
import { hasEngine } from "../api/computers.js";
import { variantOf } from "../api/variants.js";
import { GameList } from "../archive/game-list.js";
import { Diagram } from "../board/diagram.js";
import { Section, useTitle } from "../ui/page.js";
import { computerPath } from "../words/computers.js";

const A_SETUP = "kqbbrnrn/pppppppp/8/8/8/8/PPPPPPPP/BRNKRNQB";

const GAMES = [
  [
    "transcendental",
    "Each back rank is shuffled on its own, so no opening is known. To make it fair you play both sides at once, or bid for the one you want.",
  ],
  [
    "cylinder",
    "The a-file touches the h-file. A bishop leaves by one edge and comes in at the other, and a king has no corner to hide in.",
  ],
  [
    "chakra",
    "Samurai, monks and courtesans, and two movable portals a side. A piece that steps into one comes out of the other.",
  ],
] as const;

/** The home page of a visitor. */
export function WelcomePage(): VNode {
  useTitle("Chess variants by correspondence");
  return (
    <div class="page">
      <div class="hero stack">
        <h1>Unfamiliar chess, at the pace of the post</h1>
        <p class="lead">
          Take days over a move, in games that no opening book has reached.{" "}
          {hasEngine() ? "Begin against the computer, or send a friend a link." : "Send a friend a link, and begin."}
        </p>
        <div class="row">
          {hasEngine() && (
            <a class="button primary" href="/computer">
              Play the computer
            </a>
          )}
          <a class={hasEngine() ? "button" : "button primary"} href="/register">
            Register to play
          </a>
          <a class="button" href="/challenges">
            See who is waiting
          </a>
        </div>
      </div>
      <ul class="showcase">
        {GAMES.map(([id, text]) => (
          <li key={id} class="card">
            <Diagram variant={id} fen={variantOf(id).startFen ?? A_SETUP} />
            <div class="stack tight">
              <h2>
                <a href={`/rules/${id}`}>{variantOf(id).name}</a>
              </h2>
              <p>{text}</p>
            </div>
            {hasEngine() && (
              <div class="row spread">
                <a href={computerPath({ variant: id })} aria-label={`Play the computer at ${variantOf(id).name}`}>
                  Play the computer
                </a>
                <a href={`/puzzles?variant=${id}`} aria-label={`Puzzles in ${variantOf(id).name}`}>
                  Puzzles
                </a>
              </div>
            )}
          </li>
        ))}
      </ul>
      <p class="faint aside">
        There are <a href="/rules/wraparound">Wraparound</a> and <a href="/rules/standard">standard chess</a> too. All
        that these pages do, a program can do through <a href="/docs">the API</a>.
      </p>
      <Section title="Recent games">
        <GameList query={{ limit: 6 }} empty="No game has been played here yet. Yours could be the first." />
      </Section>
    </div>
  );
}
