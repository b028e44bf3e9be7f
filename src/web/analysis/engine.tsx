import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, ask } from "../api/client.js";
import type { Color, Schemas, VariantId } from "../api/types.js";
import { isNullMove } from "../notes/tree.js";
import { useMyName } from "../shell/session.js";
import { Action } from "../ui/action.js";
import { Field, type Fields, Form } from "../ui/form.js";
import { Section, SignInLinks } from "../ui/page.js";
import { SIDES } from "../words/play.js";
import { describeScore, scoreSign } from "../words/scores.js";
import { plural } from "../words/time.js";
import type { Line } from "./line.js";

const LINES = 3;
const PLIES_SHOWN = 8;
/** The moves that led to a position tell the engine what would repeat. */
const PLIES_SENT = 200;
/** As the API describes it. */
const MAX_MATE_IN = 12;

interface EngineProps {
  variant: VariantId;
  turn: Color;
  line: Line;
  onMove(uci: string): void;
}

type Solution = Schemas["Solution"] & { mateIn: number };

/** Questions to the engine. Each answer is kept with its position, and is there again on stepping back. */
export function Engine({ variant, turn, line, onMove }: EngineProps): VNode {
  const [analyses, setAnalyses] = useState<Record<string, Schemas["Analysis"]>>({});
  const [solutions, setSolutions] = useState<Record<string, Solution>>({});
  const { fen } = line.place.node;
  const [analysis, solution] = [analyses[fen], solutions[fen]];

  async function analyse(): Promise<void> {
    const shown = line.steps.slice(0, line.place.ply).slice(-PLIES_SENT);
    const steps = shown.slice(shown.findLastIndex(({ move }) => isNullMove(move)) + 1);
    const history = { fen: steps[0]?.before.node.fen ?? fen, moves: steps.map(({ move }) => move.uci) };
    const answer = await ask(api.POST("/v1/analyses", { body: { variant, ...history, lines: LINES } }));
    setAnalyses((known) => ({ ...known, [fen]: answer }));
  }
  async function solve(fields: Fields): Promise<void> {
    const mateIn = Number(fields.mateIn);
    const answer = await ask(api.POST("/v1/solutions", { body: { variant, fen, mateIn } }));
    setSolutions((known) => ({ ...known, [fen]: { ...answer, mateIn } }));
  }

  if (!useMyName()) {
    return (
      <Section title="The engine" card>
        <p class="faint">Sign in to ask for the best lines, or for the keys of a mate.</p>
        <SignInLinks />
      </Section>
    );
  }
  return (
    <section class="card stack engine">
      <h2>The engine</h2>
      {!analysis && (
        <Action key={fen} run={analyse}>
          Find the best lines
        </Action>
      )}
      <div class="stack tight answer" aria-live="polite">
        {analysis && <BestLines {...analysis} onMove={onMove} />}
      </div>
      <details>
        <summary>Solve for a mate</summary>
        <div class="stack">
          <Form class="inline" tone="plain" button="Find the keys" submit={solve}>
            <Field
              label={`${SIDES[turn]} mates in`}
              name="mateIn"
              type="number"
              min={1}
              max={MAX_MATE_IN}
              defaultValue="2"
              required
            />
          </Form>
          <div class="stack tight answer" aria-live="polite">
            {solution && <Keys {...solution} turn={turn} onMove={onMove} />}
          </div>
        </div>
      </details>
    </section>
  );
}

function BestLines({ depth, lines, onMove }: Schemas["Analysis"] & Pick<EngineProps, "onMove">): VNode {
  return (
    <>
      <p>
        {lines[0] && `${describeScore(lines[0])}. `}
        <small>It looked {plural(depth, "ply", "plies")} ahead.</small>
      </p>
      <ol class="lines" aria-label="Best lines">
        {lines.map(
          ({ moves: [first, ...rest], ...score }) =>
            first && (
              <li key={first.uci}>
                <span class="score-sign">{scoreSign(score)}</span>
                <span>
                  <button
                    type="button"
                    class="quiet"
                    aria-label={`Play ${first.san}`}
                    onClick={() => onMove(first.uci)}
                  >
                    {first.san}
                  </button>
                  {rest
                    .slice(0, PLIES_SHOWN - 1)
                    .map(({ san }) => san)
                    .join(" ")}
                </span>
              </li>
            ),
        )}
      </ol>
    </>
  );
}

function Keys({
  keys,
  complete,
  mateIn,
  turn,
  onMove,
}: Solution & { turn: Color } & Pick<EngineProps, "onMove">): VNode {
  const none = complete
    ? `${SIDES[turn]} has no mate in ${mateIn}.`
    : `Time ran out before a mate in ${mateIn} was found.`;
  const some = `${plural(keys.length, "key")} to a mate in ${mateIn}${complete ? "." : ". Time ran out, so there may be more."}`;
  return (
    <>
      <p>{keys.length > 0 ? some : none}</p>
      {keys.length > 0 && (
        <ul class="lines" aria-label="Keys">
          {keys.map((key) => (
            <li key={key.uci}>
              <span class="score-sign">In {key.mateIn}</span>
              <span>
                <button type="button" class="quiet" aria-label={`Play ${key.san}`} onClick={() => onMove(key.uci)}>
                  {key.san}
                </button>
              </span>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
