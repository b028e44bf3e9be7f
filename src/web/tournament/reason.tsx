import type { VNode } from "preact";
import { TextArea } from "../ui/form.js";

/** A text area, so that Enter begins a line and rules on nothing. */
export function Reason({
  label,
  hint = "It is recorded, and anyone can read it.",
}: {
  label: string;
  hint?: string;
}): VNode {
  return <TextArea label={label} name="reason" hint={hint} required />;
}
