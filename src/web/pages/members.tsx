import type { VNode } from "preact";
import { MemberList } from "../player/members.js";
import { Page } from "../ui/page.js";

export function MembersPage(): VNode {
  return (
    <Page title="Members" lead="The newest first." width="medium">
      <MemberList />
    </Page>
  );
}
