import { useEffect } from "preact/hooks";
import { type Answer, ask } from "./client.js";

const POLL_MS = 4000;
const EAGER_POLL_MS = 1000;
const SELDOM_EVERY = 15;
const RECONNECT_MS = 5000;
/** Events that come together, as at a tournament's start, cause one refresh. */
const BURST_MS = 50;

const listeners = new Set<() => unknown>();
let streaming = false;

/** Has all that is live on the page ask again. */
async function refreshPage(): Promise<void> {
  if (!document.hidden) await Promise.all([...listeners].map((listener) => listener()));
}

/** Asks for a change, and brings the page up to date: after a refusal too, whose cause may be a stale page. */
export function change<Data>(request: Promise<Answer<Data>>): Promise<Data> {
  return ask(request).finally(refreshPage);
}

/**
 * How often to poll. The event stream tells a player only of his own affairs: what he is `told` of is polled seldom
 * while it is open, and often while it is not. `eager` is for what the engine is about to deliver.
 */
type Pace = "eager" | "often" | "seldom" | "told";

/** Keeps something fresh: after each event, after each change that the player makes, and by polling. */
export function useLive(reload: () => unknown, pace: Pace, enabled = true): void {
  useEffect(() => {
    if (!enabled) return;
    let ticks = 0;
    const timer = setInterval(
      () => {
        const seldom = pace === "seldom" || (pace === "told" && streaming);
        if (!document.hidden && (!seldom || ++ticks % SELDOM_EVERY === 0)) reload();
      },
      pace === "eager" ? EAGER_POLL_MS : POLL_MS,
    );
    listeners.add(reload);
    return () => {
      clearInterval(timer);
      listeners.delete(reload);
    };
  }, [reload, pace, enabled]);
}

/** A browser opens only six connections to a server, so a hidden tab gives its stream up, and catches up later. */
export function useEventStream(player: string | undefined): void {
  useEffect(() => {
    let close: (() => void) | undefined;
    function onVisibility(): void {
      close?.();
      close = player && !document.hidden ? openStream() : undefined;
    }
    onVisibility();
    document.addEventListener("visibilitychange", onVisibility);
    document.addEventListener("visibilitychange", refreshPage);
    return () => {
      close?.();
      document.removeEventListener("visibilitychange", onVisibility);
    };
  }, [player]);
}

/** An event is taken only as a sign that something has changed, so none need be replayed. Returns how to close it. */
function openStream(): () => void {
  let source: EventSource;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function schedule(work: () => unknown, ms: number): void {
    timer ??= setTimeout(() => {
      timer = undefined;
      work();
    }, ms);
  }
  function stop(): void {
    source.close();
    streaming = false;
    clearTimeout(timer);
    timer = undefined;
  }
  function connect(): void {
    source = new EventSource("/v1/me/events?after=now");
    source.onmessage = () => schedule(refreshPage, BURST_MS);
    source.onopen = () => {
      streaming = true;
      schedule(refreshPage, BURST_MS);
    };
    // Left to itself, EventSource would give up for good on a 503. Polling covers the gap.
    source.onerror = () => {
      stop();
      schedule(connect, RECONNECT_MS);
    };
  }
  connect();
  return stop;
}
