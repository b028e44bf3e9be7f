// All that the pages have read from the server, and when it is read again.
import { focusManager, type Query, QueryCache, QueryClient } from "@tanstack/preact-query";
import { hasCode, isPassing } from "./client.js";

const RETRIES = 2;
const RETRY_MS = 400;
/** Back finds a list as it was left for so long. */
const KEPT_MS = 60 * 60 * 1000;

export const SESSION_KEY = ["/v1/session"];

/** Those whose last reading failed for a passing reason. A query forgets its own error while it asks again. */
export const failing = new WeakSet<object>();

export const cache: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    onSuccess: (_data, query) => failing.delete(query),
    onError(error, query) {
      if (isPassing(error)) failing.add(query);
      else failing.delete(query);
      if (hasCode(error, "unauthenticated", "other-player")) void cache.invalidateQueries({ queryKey: SESSION_KEY });
    },
  }),
  defaultOptions: {
    queries: {
      // Offline, a page should fail and say so, and not wait in silence.
      networkMode: "always",
      refetchOnReconnect: true,
      retry: (failures, error) => failures < RETRIES && isPassing(error) && navigator.onLine,
      retryDelay: (failures) => RETRY_MS * 2 ** failures,
      gcTime: KEPT_MS,
    },
  },
});

// The library watches only for a tab coming into view, which misses two windows side by side.
addEventListener("focus", () => focusManager.onFocus());

/** Reads again all that the page shows. It never fails: each query keeps its own error. */
export async function refreshPage(): Promise<void> {
  const arriving = cache.getQueryCache().findAll({ fetchStatus: "fetching", predicate: isArriving });
  await Promise.all([
    cache.invalidateQueries({ predicate: (query) => !arriving.includes(query) }),
    ...arriving.map(async (query) => {
      await query.promise?.catch(() => {});
      await cache.invalidateQueries({ queryKey: query.queryKey, exact: true });
    }),
  ]);
}

/** A first answer, or a list's next page, is let in and then read again: it may be older than the change. */
function isArriving(query: Query): boolean {
  return !query.isStatic() && (query.state.data === undefined || query.state.fetchMeta?.fetchMore !== undefined);
}
