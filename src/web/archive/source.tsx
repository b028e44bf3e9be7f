import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { api, ask, byId } from "../api/client.js";
import type { GameDetail } from "../api/types.js";
import { useMyName } from "../shell/session.js";
import { Action } from "../ui/action.js";
import { Facts } from "../ui/bits.js";
import { Section } from "../ui/page.js";

/** Where an imported game came from. */
export function Source({ game: { id, tags = {}, importedBy = "" } }: { game: GameDetail }): VNode {
  const { route } = useLocation();
  async function remove(): Promise<void> {
    await ask(api.DELETE("/v1/games/{id}", byId(id)));
    route(`/games?imported=true&importedBy=${importedBy}`, true);
  }
  return (
    <Section title={`Imported by ${importedBy}`} card>
      <Facts facts={Object.entries(tags).filter(([, value]) => /[^?.]/.test(value))} />
      {importedBy === useMyName() && (
        <div class="row">
          <Action run={remove} confirm="Delete this imported game?">
            Delete
          </Action>
        </div>
      )}
    </Section>
  );
}
