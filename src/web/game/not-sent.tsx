import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useMyName } from "../shell/session.js";
import { type Unsent, useUnsent } from "./unsent.js";

/** After these, the move may have arrived all the same. */
const UNCERTAIN = ["unanswered", "internal-error", "request-in-progress"];
const SIGNED_OUT = ["unauthenticated", "other-player"];

/** Why the move on the board has not gone. It shows nothing while all is well. */
export function NotSent({ failure }: Pick<Unsent, "failure">): VNode | null {
  const isSignedIn = useMyName() !== undefined;
  const { url } = useLocation();
  if (!isSignedIn) {
    return (
      <p class="problem" role="alert">
        <strong>Not sent.</strong> You are no longer signed in.{" "}
        <a href={`/login?next=${encodeURIComponent(url)}`}>Sign in to send it</a>: your move is kept.
      </p>
    );
  }
  if (!failure) return null;
  return (
    <p class="problem" role="alert">
      <strong>{UNCERTAIN.includes(failure.code) ? "Not sent, as far as this page knows." : "Not sent."}</strong>{" "}
      {SIGNED_OUT.includes(failure.code) ? "You are signed in again, so you can send it now." : failure.message}
    </p>
  );
}

export function Overtaken({ unsent: { move, failure }, close }: { unsent: Unsent; close(): void }): VNode {
  const refusal = failure && ![...UNCERTAIN, ...SIGNED_OUT].includes(failure.code) ? failure.message : undefined;
  return (
    <div class="problem row spread" role="alert">
      <p>
        <strong>Not sent: {move?.san}.</strong> {refusal ?? "The game has changed since you chose it."}
      </p>
      <button type="button" onClick={close}>
        Close
      </button>
    </div>
  );
}

/** A private game leaves the screen when the session ends. This stays to tell of its move. */
export function StrandedMove({ gameId }: { gameId: string }): VNode | null {
  const [unsent] = useUnsent(gameId);
  if (useMyName() || !unsent?.move || unsent.stage === "sent") return null;
  return (
    <div class="banner">
      <NotSent />
    </div>
  );
}
