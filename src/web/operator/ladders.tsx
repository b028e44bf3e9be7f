import type { VNode } from "preact";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import { useList } from "../api/load.js";
import type { Schemas } from "../api/types.js";
import { Paged } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { Act, Clear, FOR_GOOD } from "./act.js";

export function Ladders(): VNode {
  return (
    <Paged from={useList("/v1/ladders")} empty="Nobody has organised one yet.">
      {(ladders) => ladders.map((ladder) => <Ladder key={ladder.id} ladder={ladder} />)}
    </Paged>
  );
}

function Ladder({
  ladder: { id, name, description, organiser, endedAt, reason },
}: {
  ladder: Schemas["Ladder"];
}): VNode {
  const cancel = (reason: string): Promise<unknown> =>
    change(api.POST("/v1/ladders/{id}/cancel", { ...byId(id), body: { reason } }));
  const words = [description, reason].filter(Boolean).join("\n");
  return (
    <Section title={name} card>
      <p class="written">{`${endedAt ? "Cancelled" : "Running"} · organised by ${organiser}`}</p>
      {words && <p class="written">{words}</p>}
      {!endedAt && (
        <Act
          title="Cancel the ladder"
          effect="Its rungs are final. Running games are played on, and move nobody."
          reader="everyone"
          done="It is cancelled."
          confirm={FOR_GOOD}
          run={cancel}
        />
      )}
      <Clear title="Clear the name" effect="It becomes “Unnamed ladder”." what="ladder-name" id={id} />
      {words && (
        <Clear
          title="Clear the description"
          effect="The reason for cancelling it goes too."
          what="ladder-description"
          id={id}
        />
      )}
    </Section>
  );
}
