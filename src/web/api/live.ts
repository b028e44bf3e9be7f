import { useEffect } from "preact/hooks";
import { refreshPage } from "./cache.js";
import { type Answer, ask, isPassing } from "./client.js";
import { forgetUnanswered } from "./transport.js";

const RECONNECT_MS = 5000;
/** Events that come together, as at a tournament's start, cause one refresh. */
const BURST_MS = 50;

let streaming = false;

export function isStreaming(): boolean {
  return streaming;
}

/** Asks for a change, and brings the page up to date: after a refusal too, whose cause may be a stale page. */
export async function change<Data>(request: Promise<Answer<Data>>): Promise<Data> {
  try {
    const answer = await ask(request);
    forgetUnanswered();
    await refreshPage();
    return answer;
  } catch (error) {
    const refreshed = refreshPage();
    // With the server away, the reader would wait for the news through every retry.
    if (!isPassing(error)) await refreshed;
    throw error;
  }
}

/** A browser opens only six connections to a server, so a hidden tab gives its stream up, and catches up later. */
export function useEventStream(player: string | undefined): void {
  useEffect(() => {
    let close: (() => void) | undefined;
    function reopen(): void {
      close?.();
      close = player && !document.hidden ? openStream() : undefined;
    }
    reopen();
    document.addEventListener("visibilitychange", reopen);
    addEventListener("online", reopen);
    return () => {
      close?.();
      document.removeEventListener("visibilitychange", reopen);
      removeEventListener("online", reopen);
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
      const wasOpen = streaming;
      stop();
      // This finds out why, and quickens the polling.
      if (wasOpen) void refreshPage();
      schedule(connect, RECONNECT_MS);
    };
  }
  connect();
  return stop;
}
