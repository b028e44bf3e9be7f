import type { VNode } from "preact";
import { useList } from "../api/load.js";
import { When } from "../ui/bits.js";
import { Paged } from "../ui/loaded.js";
import { Page } from "../ui/page.js";

export function AnnouncementsPage(): VNode {
  return (
    <Page title="Announcements" lead="What the operator has told the whole club." width="medium">
      <Paged from={useList("/v1/announcements")} empty="There has been none yet.">
        {(announcements) =>
          announcements.map(({ id, text, at }) => (
            <div key={id} class="card stack tight">
              <small>
                <When time={at} />
              </small>
              <p class="written">{text}</p>
            </div>
          ))
        }
      </Paged>
    </Page>
  );
}
