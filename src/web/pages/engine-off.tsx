import type { VNode } from "preact";
import { Page } from "../ui/page.js";

/** For an old link to a page that needs the engine. */
export function EngineOffPage({ title }: { title: string }): VNode {
  return (
    <Page title={title} lead="The operator has turned this server's engine off." width="narrow">
      <p>
        <a href="/challenges">Find a person to play</a>
      </p>
    </Page>
  );
}
