import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { hasCode, isPassing } from "../api/client.js";
import type { Loading, LoadingList } from "../api/load.js";
import { useMyName } from "../shell/session.js";
import { Action, Problem } from "./action.js";
import { Page, SignInLinks } from "./page.js";

interface LoadedProps<Data> {
  from: Pick<Loading<Data>, "data" | "error" | "errorUpdateCount"> & { refetch(): Promise<unknown> };
  children(data: Data): ComponentChildren;
}

/** The error to show in place of the data. Through a passing failure, what was read before stays. */
function useFailure({ data, error, errorUpdateCount }: LoadedProps<unknown>["from"]): Error | null {
  const last = useRef(error);
  if (data !== undefined) return isPassing(error) ? null : error;
  // A query with nothing to show drops its error each time that it asks again.
  last.current = error ?? (errorUpdateCount > 0 ? last.current : null);
  return last.current;
}

/** What has been read, or that it is on its way, or why it failed. */
export function Loaded<Data>({ from, children }: LoadedProps<Data>): VNode {
  const failure = useFailure(from);
  if (!failure && from.data !== undefined) return <>{children(from.data)}</>;
  if (!failure) return <p class="loading">Loading…</p>;
  return (
    <div class="stack start">
      <Problem error={failure} />
      <Action run={() => from.refetch()}>Try again</Action>
    </div>
  );
}

/** As `Loaded`, for what a whole page is about. */
export function LoadedPage<Data>({ from, children }: LoadedProps<Data>): VNode {
  const isVisitor = !useMyName();
  const failure = useFailure(from);
  if (!failure) return <Loaded from={from}>{children}</Loaded>;
  if (!hasCode(failure, "not-found", "invalid-request")) {
    return (
      <Page title="This page could not be loaded" width="narrow">
        <Problem error={failure} />
        <div class="row">
          <Action run={() => from.refetch()}>Try again</Action>
        </div>
      </Page>
    );
  }
  return (
    <Page title="Not found" lead={failure.message} width="narrow">
      {isVisitor && <p>If it is private, only its players can see it.</p>}
      {isVisitor && <SignInLinks />}
    </Page>
  );
}

interface PagedProps<Item> {
  from: LoadingList<Item>;
  empty: ComponentChildren;
  children(items: Item[]): ComponentChildren;
}

/** A list that grows by a page at a time. */
export function Paged<Item>({ from, empty, children }: PagedProps<Item>): VNode {
  return (
    <Loaded from={from}>
      {({ pages }) => {
        const items = pages.flatMap((page) => page.items);
        return (
          <>
            {items.length > 0 ? children(items) : <p class="empty">{empty}</p>}
            {pages.at(-1)?.next && (
              <div class="row">
                <Action run={() => from.fetchNextPage({ throwOnError: true })}>Show more</Action>
              </div>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
