import type { VNode } from "preact";
import type { Game } from "../api/types.js";

/** Both back ranks, as a challenge and the archive's search take them. */
export function SetupText({ setup }: Pick<Game, "setup">): VNode | null {
  if (!setup) return null;
  return (
    <span>
      Setup <code class="setup">{`${setup.white}/${setup.black}`}</code>
    </span>
  );
}
