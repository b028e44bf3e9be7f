// On the page of a game or an auction: a player's calls, and what the director can rule.
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import type { Auction, Color, Game, Schemas } from "../api/types.js";
import { useMyName, useSession } from "../shell/session.js";
import { Field, type Fields, Form, Select } from "../ui/form.js";
import { capitalised, isDoubleForfeit, sideOf } from "../words/play.js";
import { OwnCalls } from "./calls.js";
import { useDirects } from "./director.js";
import { Reason } from "./reason.js";
import { describeVerdict } from "./rulings.js";

type Result = Schemas["RuledResult"];

const RESULTS: Result[] = ["1-0", "1/2-1/2", "0-1", "0-0"];
const DAYS = {
  label: "Days to add",
  name: "days",
  path: "duration",
  type: "number",
  min: 1,
  defaultValue: "7",
  required: true,
} as const;

/** An organiser does not judge a game that he plays in. */
export function GameDirector({ game }: { game: Game }): VNode | null {
  const mine = sideOf(game, useMyName());
  const directs = useDirects(game.tournamentId);
  const active = game.status === "active";
  const ruled = game.termination === "adjudication" || isDoubleForfeit(game);
  return (
    <>
      {mine && game.tournamentId && <OwnCalls about="games" id={game.id} />}
      {directs && (active || (ruled && !mine)) && (
        <Panel tournamentId={game.tournamentId} open={game.stopped && !mine}>
          {active && !game.stopped && <GameTime game={game} own={mine} />}
          {active &&
            (mine ? <p class="faint">Only the operator can adjudicate your own game.</p> : <Verdict game={game} />)}
          {!active && <Correction key={game.result} game={game} />}
        </Panel>
      )}
    </>
  );
}

export function AuctionDirector({
  auction: { id, tournamentId, status, players },
}: {
  auction: Auction;
}): VNode | null {
  const bids = players.includes(useMyName() ?? "");
  const directs = useDirects(tournamentId);
  async function extend({ days, reason = "" }: Fields, form: HTMLFormElement): Promise<void> {
    await change(
      api.POST("/v1/auctions/{id}/extend", { ...byId(id), body: { duration: `P${Number(days)}D`, reason } }),
    );
    form.reset();
  }
  const forfeit = ({ reason = "" }: Fields): Promise<unknown> =>
    change(api.POST("/v1/auctions/{id}/double-forfeit", { ...byId(id), body: { reason } }));
  const question = `End this auction as lost by both ${players.join(" and ")}? It cannot be undone.`;
  return (
    <>
      {bids && tournamentId && <OwnCalls about="auctions" id={id} />}
      {directs && status === "bidding" && (
        <Panel tournamentId={tournamentId}>
          <Form button="Add time" tone="plain" done="Added." submit={extend}>
            <Field {...DAYS} />
            <Reason label="Reason for the time" />
          </Form>
          {!bids && tournamentId && (
            <Form button="Score a double forfeit" tone="danger" confirm={question} submit={forfeit}>
              <Reason label="Reason for the forfeit" />
            </Form>
          )}
        </Panel>
      )}
    </>
  );
}

function Panel(props: { tournamentId: string | null; open?: boolean; children: ComponentChildren }): VNode {
  const [open] = useState(props.open);
  return (
    <details class="card" open={open}>
      <summary>As the {useSession().operator ? "operator" : "organiser"}</summary>
      <div class="stack roomy">
        {props.children}
        {props.tournamentId && <a href={`/tournaments/${props.tournamentId}/desk`}>Go to your desk</a>}
      </div>
    </details>
  );
}

function GameTime({ game, own }: { game: Game; own: Color | undefined }): VNode {
  async function extend({ color, days, reason = "" }: Fields, form: HTMLFormElement): Promise<void> {
    const body = { color: color as Color, duration: `P${Number(days)}D`, reason };
    await change(api.POST("/v1/games/{id}/extend", { ...byId(game.id), body }));
    (form.elements.namedItem("reason") as HTMLTextAreaElement).value = "";
  }
  const sides = Object.entries({ white: game.white, black: game.black }).filter(([color]) => color !== own);
  return (
    <Form button="Add time" tone="plain" done="Added." submit={extend}>
      <div class="fields">
        <Select label="For" name="color" options={sides} />
        <Field {...DAYS} />
      </div>
      <Reason label="Reason for the time" />
    </Form>
  );
}

function Verdict({ game }: { game: Game }): VNode {
  // A move that comes while the question is open must not be judged unseen.
  const judgedAt = useRef(game.ply);
  function ask({ result }: Fields): string {
    judgedAt.current = game.ply;
    return `End ${game.white} – ${game.black} as ${describeResult(game, result)}?`;
  }
  function adjudicate({ result, reason = "" }: Fields): Promise<unknown> {
    const body = { result: result as Result, reason, ply: judgedAt.current };
    return change(api.POST("/v1/games/{id}/adjudicate", { ...byId(game.id), body }));
  }
  return (
    <Form button="Adjudicate, and end the game" tone="danger" confirm={ask} submit={adjudicate}>
      <ResultSelect label="Result" game={game} results={RESULTS} />
      <Reason label="Reason for the result" />
    </Form>
  );
}

function Correction({ game }: { game: Game }): VNode {
  const from = game.result ?? "0-0";
  const ask = ({ result }: Fields): string =>
    `Change the result from ${describeResult(game, from)} to ${describeResult(game, result)}? Scores and ratings will follow.`;
  const correct = ({ result, reason = "" }: Fields): Promise<unknown> =>
    change(api.POST("/v1/games/{id}/correct", { ...byId(game.id), body: { from, result: result as Result, reason } }));
  return (
    <Form button="Correct the result" tone="danger" confirm={ask} submit={correct}>
      <ResultSelect label="The right result" game={game} results={RESULTS.filter((result) => result !== from)} />
      <Reason label="Reason for the correction" />
    </Form>
  );
}

/** No result is chosen for him. */
function ResultSelect({ label, game, results }: { label: string; game: Game; results: Result[] }): VNode {
  const options = results.map((result) => [result, capitalised(describeResult(game, result))] as const);
  return <Select label={label} name="result" options={[["", "Choose…"], ...options]} required />;
}

function describeResult({ white, black }: Game, result: string | undefined): string {
  return describeVerdict(result as Result, [white, black]);
}
