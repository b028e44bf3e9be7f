import type { VNode } from "preact";
import { useGet } from "../api/load.js";
import { plural } from "../words/time.js";

/** An organiser who gets no mail must still hear that he is called. */
export function CallNotices(): VNode {
  const calls = useGet("/v1/calls", { params: { query: { status: "open", limit: 200 } } }).data?.items ?? [];
  const names = new Map(calls.map(({ tournamentId, tournamentName }) => [tournamentId, tournamentName]));
  return (
    <>
      {[...names].map(([id, name]) => (
        <p key={id} class="notice">
          {plural(calls.filter(({ tournamentId }) => tournamentId === id).length, "call")} for the director in {name}.{" "}
          <a href={`/tournaments/${id}/desk`}>Go to your desk</a>
        </p>
      ))}
    </>
  );
}
