import type { VNode } from "preact";
import { api, ask } from "../api/client.js";
import { useLoad } from "../api/load.js";
import type { PageOf, Schemas } from "../api/types.js";
import { When } from "../ui/bits.js";
import { Section } from "../ui/page.js";
import { resultSign, SIDES } from "../words/play.js";
import { millisecondsOf, span } from "../words/time.js";

type Ruling = Schemas["Ruling"];

interface RulingsProps {
  of: "games" | "auctions" | "tournaments" | "me";
  id?: string;
}

/** What an organiser or the operator has decided, and why. With no ruling it shows nothing. */
export function Rulings({ of, id = "" }: RulingsProps): VNode | null {
  const { data } = useLoad(["rulings", of, id], () => loadRulings(of, id));
  if (!data?.items.length) return null;
  return (
    <Section title="Rulings" card>
      <ul class="rows">
        {data.items.map((ruling) => (
          <li key={ruling.id}>
            <div>
              <strong>{`${ruling.director ?? "The operator"} ${describeRuling(ruling)}`}</strong>
              <p class="written">{ruling.reason}</p>
            </div>
            <small>
              {ruling.gameId && of !== "games" && <a href={`/games/${ruling.gameId}`}>The game</a>}{" "}
              <When time={ruling.at} />
            </small>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function loadRulings(of: RulingsProps["of"], id: string): Promise<PageOf<Ruling>> {
  const query = { limit: 200 };
  if (of === "me") return ask(api.GET("/v1/me/rulings", { params: { query } }));
  return ask(api.GET(`/v1/${of}/{id}/rulings`, { params: { path: { id }, query } }));
}

function describeRuling({ action, result, color, duration = "", player, mode }: Ruling): string {
  return {
    adjudicate: `adjudicated ${resultSign(result ?? null)}`,
    "give-time": `gave ${color ? SIDES[color] : "the auction"} ${span(millisecondsOf(duration))} more`,
    suspend: `suspended ${player}`,
    reinstate: `reinstated ${player}`,
    "reset-password": `reset the password of ${player}`,
    "set-registration": `set registration to ${mode}`,
  }[action];
}
