// What was typed into a form outlasts a visit to another page, for as long as the tab is not loaded again.
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { tabOwner } from "../api/transport.js";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** A field's text, the chosen one of its radio buttons, or whether it is ticked. */
type Entry = [name: string, value: string | boolean];

const kept = new Map<string, Entry[]>();

export interface FormMemory {
  keep(): void;
  forget(): void;
}

/** With no `name`, nothing is kept. Passwords and files never are. */
export function useFormMemory(form: RefObject<HTMLFormElement | null>, name: string | undefined): FormMemory {
  const key = name && [tabOwner(), location.pathname, location.search, name].join(" ");
  const restoring = useRef(false);
  useEffect(() => {
    const entries = key && kept.get(key);
    if (!entries || !form.current) return;
    restoring.current = true;
    void restore(form.current, entries).then(() => {
      restoring.current = false;
    });
  }, [key]);
  return {
    keep() {
      if (key && form.current && !restoring.current) kept.set(key, read(form.current));
    },
    forget() {
      if (key) kept.delete(key);
    },
  };
}

function controls(form: HTMLFormElement): Control[] {
  return [...form.querySelectorAll<Control>("[name]:not([type=password], [type=file])")];
}

function read(form: HTMLFormElement): Entry[] {
  return controls(form).flatMap((control): Entry[] => {
    const { name, type, value, checked } = control as HTMLInputElement;
    if (type === "radio" && !checked) return [];
    return [[name, type === "checkbox" ? checked : value]];
  });
}

/** Fills the form in from the top, as its reader did, since one choice can bring other fields with it. */
async function restore(form: HTMLFormElement, entries: Entry[]): Promise<void> {
  for (const [name, value] of entries) {
    const control = controls(form).find(
      (control) => control.name === name && (control.type !== "radio" || control.value === value),
    );
    const property = control?.type === "radio" || control?.type === "checkbox" ? "checked" : "value";
    const wanted = control?.type === "radio" || value;
    if (!control || (control as HTMLInputElement)[property] === wanted) continue;
    Object.assign(control, { [property]: wanted });
    control.closest("details")?.setAttribute("open", "");
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    await new Promise((drawn) => setTimeout(drawn));
  }
}
