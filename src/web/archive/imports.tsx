import type { VNode } from "preact";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import { useList } from "../api/load.js";
import { Action } from "../ui/action.js";
import { Paged } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { dateAndTime, plural } from "../words/time.js";

export function Imports({ onDelete }: { onDelete(id: string): void }): VNode {
  async function remove(id: string): Promise<void> {
    await change(api.DELETE("/v1/imports/{id}", byId(id)));
    onDelete(id);
  }
  return (
    <Section title="Your imports" card>
      <Paged from={useList("/v1/imports")} empty="None yet.">
        {(imports) => (
          <ul class="rows">
            {imports.map(({ id, games, createdAt }) => (
              <li key={id}>
                <span>
                  <a href={`/games?import=${id}&imported=true`}>{plural(games, "game")}</a>{" "}
                  <small>{dateAndTime(createdAt)}</small>
                </span>
                <Action tone="quiet" confirm={`Delete this import's ${plural(games, "game")}?`} run={() => remove(id)}>
                  Delete
                </Action>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Section>
  );
}
