import {
  type InfiniteData,
  type Query,
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from "@tanstack/preact-query";
import type { ClientPathsWithMethod, MethodResponse } from "openapi-fetch";
import { cache, failing } from "./cache.js";
import { type Answer, api, ask } from "./client.js";
import { isStreaming } from "./live.js";
import type { paths } from "./schema.js";
import type { PageOf } from "./types.js";

export type Loading<Data> = UseQueryResult<Data>;
export type LoadingList<Item> = UseInfiniteQueryResult<InfiniteData<PageOf<Item>>>;

/**
 * How often to poll, besides reading again after each event, each change, and on coming back to the tab or the network.
 * The event stream tells a player only of his own affairs: what he is `told` of is polled seldom while it is open, and
 * often while it is not. `eager` is for what the engine is about to deliver. What is `fixed` is read only once.
 */
type Pace = "eager" | "often" | "told" | "seldom" | "never" | "fixed";

const POLL_MS = { eager: 1000, often: 4000, seldom: 60_000, never: false, fixed: false } as const;

interface Options<Data> {
  /** `seldom` unless given. A function is asked once there is an answer. */
  pace?: Pace | ((data: Data) => Exclude<Pace, "fixed">);
  enabled?: boolean;
}

type GetPath = ClientPathsWithMethod<typeof api, "get">;
type Got<Path extends GetPath> = MethodResponse<typeof api, "get", Path>;
type Params<Path extends GetPath> = Pick<paths[Path]["get"]["parameters"], "path" | "query">;
type ItemOf<Path extends GetPath> = Got<Path> extends { items: (infer Item)[] } ? Item : never;

/** What a GET answers, kept up to date. */
export function useGet<Path extends GetPath>(
  path: Path,
  { params }: { params?: Params<Path> } = {},
  options?: Options<Got<Path>>,
): Loading<Got<Path>> {
  return useLoad([path, params], () => get(path, params), options);
}

/** As `useGet`, for what takes more than one GET. The `key` names it in the cache, and holds all that it depends on. */
export function useLoad<Data>(
  key: unknown[],
  load: (previous: Data | undefined) => Promise<Data>,
  { pace = "seldom", enabled }: Options<Data> = {},
): Loading<Data> {
  return useQuery<Data>({
    queryKey: key,
    queryFn: () => load(cache.getQueryData(key)),
    enabled,
    staleTime: pace === "fixed" ? "static" : 0,
    refetchInterval: (query) => pollInterval(query, pace),
  });
}

/** A list that comes a page at a time, for `Paged`. Reading it again keeps as many pages as it had. */
export function useList<Path extends GetPath>(
  path: Path,
  { params }: { params?: Params<Path> } = {},
): LoadingList<ItemOf<Path>> {
  return useInfiniteQuery({
    queryKey: [path, params, "pages"],
    queryFn: ({ pageParam: cursor }) =>
      get<PageOf<ItemOf<Path>>>(path, { ...params, query: { ...params?.query, cursor } }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    refetchInterval: (query) => pollInterval(query, "seldom"),
  });
}

/** The callers have checked the types, which the client cannot do for a path that is not yet known. */
function get<Data>(path: GetPath, params: object | undefined): Promise<Data> {
  return ask((api.GET as (path: string, init: object) => Promise<Answer<Data>>)(path, { params }));
}

function pollInterval<Data>(
  query: { state: Pick<Query<Data>["state"], "data"> },
  given: NonNullable<Options<Data>["pace"]>,
): number | false {
  if (failing.has(query)) return POLL_MS.often;
  const { data } = query.state;
  const pace = typeof given !== "function" ? given : data === undefined ? "seldom" : given(data);
  return POLL_MS[pace !== "told" ? pace : isStreaming() ? "seldom" : "often"];
}
