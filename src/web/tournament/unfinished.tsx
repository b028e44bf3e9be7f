import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useList } from "../api/load.js";
import type { Game, Schemas, Tournament } from "../api/types.js";
import { When } from "../ui/bits.js";
import { Select } from "../ui/form.js";
import { Paged } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { SIDES } from "../words/play.js";
import { DAY, date, dateAndTime, millisecondsOf, shortSpan } from "../words/time.js";

const COLORS = ["white", "black"] as const;

type Item = Schemas["Unfinished"];

export function Unfinished({ tournament: { id, players } }: { tournament: Tournament }): VNode {
  const [player, setPlayer] = useState("");
  const list = useList("/v1/tournaments/{id}/unfinished", {
    params: { path: { id }, query: { player: player || undefined, limit: 20 } },
  });
  const options = players.toSorted((a, b) => a.localeCompare(b)).map((name) => [name, name] as const);
  return (
    <Section title="Unfinished games" card>
      <div class="fields">
        <Select
          label="Games of"
          name="player"
          options={[["", "Everybody"], ...options]}
          hint="The longest silence comes first."
          onChange={setPlayer}
        />
      </div>
      <Paged from={list} empty="Nothing is being played.">
        {(items) => (
          <ul class="rows unfinished">
            {items.map((item) => (
              <Row key={item.id} item={item} />
            ))}
          </ul>
        )}
      </Paged>
    </Section>
  );
}

function Row({ item }: { item: Item }): VNode {
  const { id, players, waitingFor, since, game, auction } = item;
  const away = game ? game.clock?.onLeaveUntil[game.turn] : auction?.onLeaveUntil;
  const isRecent = Date.now() - Date.parse(since) < 30 * DAY;
  return (
    <li>
      <div>
        <a href={`/${game ? "games" : "auctions"}/${id}`}>{players.join(" – ")}</a>
        <p class={game?.stopped ? "stopped" : undefined}>
          {game?.stopped ? "To be adjudicated" : `Waiting for ${waitingFor.join(" or ")} to ${game ? "move" : "bid"}`}
          {away && !game?.stopped && `, on leave until ${date(away)}`}
        </p>
        <small>
          {describeLast(item)} {date(since)}
          {isRecent && ", "}
          {isRecent && <When time={since} />}
        </small>
      </div>
      {game?.clock && <Clocks clock={game.clock} />}
      {auction?.deadline && <small>Due by {dateAndTime(auction.deadline)}</small>}
    </li>
  );
}

function describeLast({ game, auction }: Item): string {
  if (game?.ply) return "Last move";
  return auction?.bids.length ? "Last bid" : `No ${game ? "move" : "bid"} yet. Began`;
}

function Clocks({ clock }: { clock: NonNullable<Game["clock"]> }): VNode {
  return (
    <dl class="clocks">
      {COLORS.map((color) => (
        <div key={color} class={clock.running === color ? "running" : undefined}>
          <dt>{SIDES[color]}</dt>
          <dd>{shortSpan(millisecondsOf(clock[color]))}</dd>
        </div>
      ))}
    </dl>
  );
}
