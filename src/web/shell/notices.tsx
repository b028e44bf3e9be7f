import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { cache, failing } from "../api/cache.js";
import { OPERATOR, tabOwner } from "../api/transport.js";
import { Page } from "../ui/page.js";

function describeConnection(): string | undefined {
  if (!navigator.onLine) return "You are offline. This page may be out of date, and nothing can be sent.";
  const shown = cache.getQueryCache().findAll({ type: "active" });
  if (!shown.some((query) => failing.has(query))) return undefined;
  return "The server is not answering, so this page may be out of date. It keeps trying.";
}

export function ConnectionNotice(): VNode {
  const [trouble, setTrouble] = useState(describeConnection);
  useEffect(() => {
    const update = (): void => setTrouble(describeConnection());
    const unsubscribe = cache.getQueryCache().subscribe(update);
    addEventListener("online", update);
    addEventListener("offline", update);
    return () => {
      unsubscribe();
      removeEventListener("online", update);
      removeEventListener("offline", update);
    };
  }, []);
  return (
    <div class="banner" aria-live="polite">
      {trouble && <p class="notice">{trouble}</p>}
    </div>
  );
}

export function SessionEndedNotice(): VNode | null {
  const { path, url } = useLocation();
  if (/^\/((login|register|forgot)$|operator\b)/.test(path)) return null;
  const wayIn = tabOwner() === OPERATOR ? "/operator" : `/login?next=${encodeURIComponent(url)}`;
  return (
    <div class="banner" role="status">
      <p class="notice">
        You are no longer signed in. <a href={wayIn}>Sign in again</a>
      </p>
    </div>
  );
}

/** In place of any page, once the browser's cookie has become another player's. */
export function OtherPlayerPage({ name }: { name: string }): VNode {
  return (
    <Page title={`${name} has signed in`} width="narrow">
      <p>
        This tab was {tabOwner()}'s, and {name} has since signed in from another one. Nothing here has been done in{" "}
        {name}'s name.
      </p>
      <div class="row">
        <button type="button" class="primary" onClick={() => location.reload()}>
          Continue as {name}
        </button>
      </div>
    </Page>
  );
}
