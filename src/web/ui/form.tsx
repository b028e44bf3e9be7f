import { type ComponentChildren, createContext, type InputHTMLAttributes, type VNode } from "preact";
import { useContext, useEffect, useId, useRef, useState } from "preact/hooks";
import { Refusal } from "../api/client.js";
import { Problem, Question, useAttempt } from "./action.js";
import { absorbSecondClick } from "./double-click.js";
import { useFormMemory } from "./form-memory.js";

/** A form's values by name. An empty field and a clear checkbox are left out. */
export type Fields = Record<string, string | undefined>;

interface FormProps {
  button: string;
  submit(fields: Fields, form: HTMLFormElement): unknown;
  /** A question to ask first, for what cannot be undone. */
  confirm?: string | ((fields: Fields) => string | undefined);
  /** Keeps what was typed through a visit to another page, until it has been sent. */
  remember?: boolean;
  /** Said once the server has agreed. */
  done?: string;
  tone?: "primary" | "danger" | "plain";
  class?: string;
  /** What stands beside the button, and below it. */
  beside?: ComponentChildren;
  after?: ComponentChildren;
  children?: ComponentChildren;
}

/** What the server said of each field, by the field's `path`. */
const FieldProblems = createContext<Fields>({});

export function Form(props: FormProps): VNode {
  const { button, submit, confirm, done, tone = "primary", class: layout = "stack", beside, after, children } = props;
  const form = useRef<HTMLFormElement>(null);
  const attempt = useAttempt();
  const memory = useFormMemory(form, props.remember ? button : undefined);
  const [succeeded, setSucceeded] = useState(false);
  const [question, setQuestion] = useState<string>();
  const { byField, general } = placeProblems(attempt.error, form.current);

  // The fields are drawn after the form, so a layout effect would come too soon.
  useEffect(() => {
    const wrong = form.current?.querySelector<HTMLElement>("[aria-invalid=true]");
    wrong?.closest("details")?.setAttribute("open", "");
    wrong?.focus();
  }, [attempt.error]);

  function send(): void {
    const element = form.current as HTMLFormElement;
    void attempt.run(async () => {
      setSucceeded(false);
      await submit(readFields(element), element);
      memory.forget();
      setSucceeded(true);
    });
  }
  function onSubmit(event: Event): void {
    event.preventDefault();
    if (attempt.busy) return;
    const question = typeof confirm === "function" ? confirm(readFields(form.current as HTMLFormElement)) : confirm;
    if (question) setQuestion(question);
    else send();
  }
  function onInput(): void {
    setSucceeded(false);
    memory.keep();
  }

  return (
    <FieldProblems.Provider value={byField}>
      <form ref={form} class={layout} onSubmit={onSubmit} onInput={onInput}>
        {children}
        <div class="row submit">
          <button type="submit" class={tone} aria-busy={attempt.busy} onClick={absorbSecondClick}>
            {button}
          </button>
          {beside}
          {done && <output class="good">{succeeded && done}</output>}
        </div>
        <Problem error={general} />
        {after}
        {question && (
          <Question text={question} onAgree={send} onClose={() => setQuestion(undefined)}>
            {button}
          </Question>
        )}
      </form>
    </FieldProblems.Provider>
  );
}

export function readFields(form: HTMLFormElement): Fields {
  const filled = [...new FormData(form)].filter(([, value]) => typeof value === "string" && value !== "");
  return Object.fromEntries(filled) as Fields;
}

/** Each complaint goes beside the field that it names. What names none of this form's goes below the button. */
function placeProblems(error: Error | undefined, form: HTMLFormElement | null): { byField: Fields; general?: Error } {
  if (!(error instanceof Refusal) || !form) return { byField: {}, general: error };
  const paths = [...form.querySelectorAll<HTMLElement>("[data-path]")].map(({ dataset }) => dataset.path as string);
  const byField: Fields = {};
  const others: string[] = [];
  for (const { path, message } of error.errors) {
    const field =
      paths.find((own) => `${path}.`.startsWith(`${own}.`)) ?? paths.find((own) => own.startsWith(`${path}.`));
    if (field) byField[field] ??= message;
    else others.push(message);
  }
  if (others.length === error.errors.length) return { byField, general: error };
  return { byField, general: others.length > 0 ? new Error(others.join(" ")) : undefined };
}

interface Labelled {
  label: string;
  hint?: string;
  /** What the API calls this field, such as `timeControl.perMove`, if not by its name. */
  path?: string;
}

function Control({ label, hint, path, children }: Labelled & { children(link: object): VNode }): VNode {
  const id = useId();
  const problem = useContext(FieldProblems)[path ?? ""];
  const notes = [problem && `${id}-problem`, hint && `${id}-hint`].filter(Boolean).join(" ");
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "data-path": path, "aria-describedby": notes || undefined, "aria-invalid": Boolean(problem) })}
      <FieldProblem id={`${id}-problem`} problem={problem} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

function FieldProblem({ id, problem }: { id: string; problem: string | undefined }): VNode | null {
  if (!problem) return null;
  return (
    <p id={id} class="field-problem" role="alert">
      {problem}
    </p>
  );
}

export function Field({ label, hint, path, ...input }: Labelled & InputHTMLAttributes<HTMLInputElement>): VNode {
  return (
    <Control label={label} hint={hint} path={path ?? (input.name as string | undefined)}>
      {(link) => <input {...link} {...input} />}
    </Control>
  );
}

export function TextArea({
  label,
  hint,
  path,
  ...area
}: Labelled & { name: string; required?: boolean; rows?: number; defaultValue?: string }): VNode {
  return (
    <Control label={label} hint={hint} path={path ?? area.name}>
      {(link) => <textarea rows={2} {...link} {...area} />}
    </Control>
  );
}

interface SelectProps extends Labelled {
  name: string;
  options: readonly (readonly [value: string, text: string])[];
  initial?: string;
  required?: boolean;
  onChange?(value: string): void;
}

export function Select({ label, hint, path, name, options, initial, required, onChange }: SelectProps): VNode {
  const [chosen, setChosen] = useState(initial);
  const value = options.some(([value]) => value === chosen) ? chosen : options[0]?.[0];
  function choose({ currentTarget }: Event): void {
    const { value } = currentTarget as HTMLSelectElement;
    setChosen(value);
    onChange?.(value);
  }
  return (
    <Control label={label} hint={hint} path={path ?? name}>
      {(link) => (
        <select {...link} name={name} value={value} required={required} onInput={choose} onChange={choose}>
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Control>
  );
}

export function Check({ label, name, initial }: { label: string; name: string; initial?: boolean }): VNode {
  const id = useId();
  const problem = useContext(FieldProblems)[name];
  const link = { "data-path": name, "aria-describedby": problem && id, "aria-invalid": Boolean(problem) };
  return (
    <>
      <label class="check">
        <input type="checkbox" name={name} defaultChecked={initial} {...link} />
        {label}
      </label>
      <FieldProblem id={id} problem={problem} />
    </>
  );
}

interface ChoicesProps<Value> {
  legend: string;
  name: string;
  options: readonly (readonly [value: Value, text: string, hint?: string])[];
  value: Value;
  onChange(value: Value): void;
}

/** Radio buttons drawn as cards. */
export function Choices<Value extends string>({ legend, name, options, value, onChange }: ChoicesProps<Value>): VNode {
  return (
    <fieldset class="choices">
      <legend>{legend}</legend>
      {options.map(([option, text, hint]) => (
        <label key={option}>
          <input type="radio" name={name} value={option} checked={option === value} onChange={() => onChange(option)} />
          <span>
            {text}
            {hint && <small>{hint}</small>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

export function numberOf(field: string | undefined): number | undefined {
  return field === undefined ? undefined : Number(field);
}
