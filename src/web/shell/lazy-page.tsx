import type { FunctionComponent, VNode } from "preact";
import { useLoad } from "../api/load.js";
import { Page } from "../ui/page.js";

/** A page whose code is fetched when it is first opened: `name` is its export from the module. */
export function lazyPage<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, (props: never) => VNode>>,
  name: Name,
): FunctionComponent {
  return function LazyPage(props) {
    const { data: Loaded, error } = useLoad(["page", name], async () => (await load())[name] as FunctionComponent, {
      pace: "fixed",
    });
    if (Loaded) return <Loaded {...props} />;
    if (!error) return <p class="loading">Loading…</p>;
    // A browser does not ask twice for a module that failed, and an upgrade of the server renames them all.
    return (
      <Page title="This page could not be loaded" width="narrow">
        <p>Either the connection is down, or the site has been updated since you opened this tab.</p>
        <div class="row">
          <button type="button" onClick={() => location.reload()}>
            Try again
          </button>
        </div>
      </Page>
    );
  };
}
