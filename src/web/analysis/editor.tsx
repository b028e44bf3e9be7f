import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { nameStep } from "../notes/move-tree.js";
import { deleteLine, promote, type Step } from "../notes/tree.js";
import { Action } from "../ui/action.js";
import { DIAGRAM, MOVE_SIGNS, POSITION_SIGNS } from "../words/signs.js";
import type { Line, Study } from "./line.js";

interface EditorProps {
  study: Study;
  line: Line;
  /** Says whether the notes are kept. */
  status: ComponentChildren;
}

/** What can be said of the position shown, and done with its line. */
export function Editor({ study, line, status }: EditorProps): VNode {
  const { place, annotate } = line;
  const { comment, preface, nags } = place.node;
  const step = line.steps[place.ply - 1];
  const toggleDiagram = (): void =>
    annotate({ nags: nags.includes(DIAGRAM) ? nags.filter((nag) => nag !== DIAGRAM) : [...nags, DIAGRAM] });
  return (
    <section class="card stack" aria-label="Notes">
      <h2>{step ? `Notes on ${nameStep(step)}` : "Notes before the first move"}</h2>
      {preface && <CommentField label="Before the move" text={preface} onChange={(preface) => annotate({ preface })} />}
      <CommentField label="Comment" text={comment} onChange={(comment) => annotate({ comment })} />
      {status}
      {step && <LineActions study={study} line={line} step={step} />}
      {step && (
        <div class="fields">
          <SignField label="The move" signs={MOVE_SIGNS} line={line} />
          <SignField label="The position" signs={POSITION_SIGNS} line={line} />
        </div>
      )}
      {step && study.played !== undefined && (
        <label class="check">
          <input type="checkbox" checked={nags.includes(DIAGRAM)} onChange={toggleDiagram} />
          Print a diagram here
        </label>
      )}
    </section>
  );
}

/** PGN keeps no line breaks or runs of spaces. While he types, the field does. */
function CommentField({ label, text, onChange }: { label: string; text: string; onChange(text: string): void }): VNode {
  const id = useId();
  const [typed, setTyped] = useState("");
  const tidy = (text: string): string => text.replace(/\s+/g, " ").trim();
  function onInput({ currentTarget }: Event): void {
    const { value } = currentTarget as HTMLTextAreaElement;
    setTyped(value);
    if (tidy(value) !== text) onChange(tidy(value));
  }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea id={id} rows={3} value={tidy(typed) === text ? typed : text} onInput={onInput} />
    </div>
  );
}

function SignField({ label, signs, line }: { label: string; signs: typeof MOVE_SIGNS; line: Line }): VNode {
  const { nags } = line.place.node;
  const chosen = String(nags.find((nag) => signs[nag]) ?? "");
  const options = Object.entries(signs).map(([nag, [sign, meaning]]) => [nag, `${sign} ${meaning}`] as const);
  function onChange(value: string): void {
    const others = nags.filter((nag) => !signs[nag]);
    line.annotate({ nags: (value ? [...others, Number(value)] : others).sort((a, b) => a - b) });
  }
  return <Choice label={label} value={chosen} options={[["", "No sign"], ...options]} onChange={onChange} />;
}

interface ChoiceProps {
  label: string;
  value: string;
  options: (readonly [value: string, text: string])[];
  onChange(value: string): void;
}

function Choice({ label, value, options, onChange }: ChoiceProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The game's own moves can be neither deleted nor displaced. */
function LineActions({ study, line, step }: { study: Study; line: Line; step: Step }): VNode | null {
  const { played = 0, update } = study;
  const rank = ({ before, node }: Step): number => before.node.children.indexOf(node);
  const shown = line.steps.slice(0, step.ply);
  const firstFree = shown.find((each) => each.ply > played || rank(each) > 0);
  if (!firstFree) return null;
  const fork = shown.findLast((each) => rank(each) > (each === firstFree && each.ply <= played ? 1 : 0));
  return (
    <div class="row">
      {fork && <Action run={() => update((tree) => promote(tree, fork))}>Promote the line</Action>}
      <Action
        run={() => update((tree) => deleteLine(tree, step))}
        confirm={`Delete ${nameStep(step)} and all that follows it, with the comments?`}
      >
        Delete from here
      </Action>
    </div>
  );
}
