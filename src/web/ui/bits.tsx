import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { computerLevel, shownName } from "../words/computers.js";
import { dateAndTime, fromNow } from "../words/time.js";
import { Field } from "./form.js";
import { Icon } from "./icon.js";
import { useTicking } from "./ticking.js";

export function PlayerLink({ name }: { name: string }): VNode {
  return (
    <a class="player" href={`/players/${encodeURIComponent(name)}`}>
      {computerLevel(name) && <Icon name="computer" />}
      {shownName(name)}
    </a>
  );
}

export function When({ time }: { time: string }): VNode {
  return (
    <time dateTime={time} title={dateAndTime(time)}>
      {useTicking((now) => fromNow(time, now))}
    </time>
  );
}

/** Pairs whose value is missing are left out. */
export function Facts({ facts }: { facts: [string, ComponentChildren][] }): VNode {
  return (
    <dl class="facts">
      {facts
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** A table that scrolls sideways on a phone. */
export function Table(props: {
  label: string;
  head: ComponentChildren[];
  class?: string;
  children: ComponentChildren;
}): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div class="scroll" tabIndex={0}>
      <table class={props.class} aria-label={props.label}>
        <thead>
          <tr>
            {props.head.map((name, column) => (
              <th key={column} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{props.children}</tbody>
      </table>
    </div>
  );
}

export function Copyable({ label, text, hint }: { label: string; text: string; hint?: string }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [copied, setCopied] = useState<string>();
  async function copy(): Promise<void> {
    box.current?.querySelector("input")?.select();
    // Over plain HTTP there is no `navigator.clipboard`.
    await (navigator.clipboard?.writeText(text) ?? Promise.reject()).catch(() => document.execCommand("copy"));
    setCopied(text);
  }
  return (
    <div class="copyable" ref={box}>
      <Field label={label} hint={hint} value={text} readOnly />
      <button type="button" onClick={copy} aria-live="polite">
        {copied === text ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
