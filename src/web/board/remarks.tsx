import type { VNode } from "preact";
import type { Remark } from "../api/types.js";

/** The referee's word on the transmitters and on promotion. Outside Chakra there is none, and it shows nothing. */
export function Remarks({ remarks }: { remarks: Remark[] }): VNode | null {
  if (remarks.length === 0) return null;
  return (
    <ul class="card remarks" aria-label="About this position">
      {remarks.map(({ text }) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}
