// Calls for the director: as a player makes them, and as the director answers them.
import type { ComponentChildren, VNode } from "preact";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import { useGet, useList } from "../api/load.js";
import type { Schemas } from "../api/types.js";
import { Action } from "../ui/action.js";
import { When } from "../ui/bits.js";
import { type Fields, Form, TextArea } from "../ui/form.js";
import { Paged } from "../ui/loaded.js";
import { Section } from "../ui/page.js";

type Call = Schemas["Call"];

const STATES = {
  open: "Waiting for an answer",
  answered: "Answered",
  closed: "Closed with no answer",
  withdrawn: "Taken back",
} as const;

const close = (id: string) => (): Promise<unknown> => change(api.POST("/v1/calls/{id}/close", byId(id)));

export function OwnCalls({ about, id }: { about: "games" | "auctions"; id: string }): VNode {
  const calls = useGet(`/v1/${about}/{id}/calls`, byId(id)).data?.items ?? [];
  const send = ({ text = "" }: Fields): Promise<unknown> =>
    change(api.POST(`/v1/${about}/{id}/calls`, { ...byId(id), body: { text } }));
  const hint = "Only the operator reads it, and the organiser unless he plays here. Your clock does not stop.";
  return (
    <details class="card" open={calls.length > 0 || undefined}>
      <summary>Call the director</summary>
      <div class="stack">
        <ul class="rows calls">
          {calls.toReversed().map((call) => (
            <CallRow key={call.id} call={call} heading="You called">
              {call.status === "open" && (
                <div class="row">
                  <Action run={close(call.id)}>Take it back</Action>
                </div>
              )}
            </CallRow>
          ))}
        </ul>
        {calls[0]?.status !== "open" && (
          <Form button="Send the call" tone="plain" submit={send} remember>
            <TextArea label="What is the matter?" name="text" hint={hint} rows={3} required />
          </Form>
        )}
      </div>
    </details>
  );
}

export function DeskCalls({ tournament }: { tournament: string }): VNode {
  const open = useList("/v1/calls", { params: { query: { tournament, status: "open" } } });
  const all = useList("/v1/calls", { params: { query: { tournament } } });
  const earlier = (calls: Call[]): Call[] => calls.filter(({ status }) => status !== "open");
  const rows = (calls: Call[]): VNode => (
    <ul class="rows calls">
      {calls.map((call) => (
        <DeskCall key={call.id} call={call} />
      ))}
    </ul>
  );
  return (
    <Section title="Calls for the director" card>
      <Paged from={open} empty="Nobody waits for an answer.">
        {rows}
      </Paged>
      {all.data?.pages.some(({ items, next }) => next || earlier(items).length > 0) && (
        <details>
          <summary>Earlier calls</summary>
          <Paged from={all} empty="">
            {(calls) => rows(earlier(calls))}
          </Paged>
        </details>
      )}
    </Section>
  );
}

function DeskCall({ call }: { call: Call }): VNode {
  const { id, from, players, gameId, auctionId, status } = call;
  const answer = ({ text = "" }: Fields): Promise<unknown> =>
    change(api.POST("/v1/calls/{id}/answer", { ...byId(id), body: { text } }));
  const heading = (
    <>
      {from}, about <a href={gameId ? `/games/${gameId}` : `/auctions/${auctionId}`}>{players.join(" – ")}</a>
    </>
  );
  const dismiss = (
    <Action tone="quiet" run={close(id)} confirm={`Close the call of ${from} with no answer?`}>
      Close it
    </Action>
  );
  return (
    <CallRow call={call} heading={heading}>
      {status === "open" && (
        <Form button="Answer" tone="plain" submit={answer} beside={dismiss}>
          <TextArea label={`Your answer to ${from}`} name="text" required />
        </Form>
      )}
    </CallRow>
  );
}

function CallRow({
  call,
  heading,
  children,
}: {
  call: Call;
  heading: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <li>
      <p>
        <strong>{heading}</strong>{" "}
        <small>
          <When time={call.at} /> · {STATES[call.status]}
        </small>
      </p>
      <p class="written">{call.text ?? "Its words were erased with the account."}</p>
      {call.answer && (
        <p class="written reply">
          <strong>{call.director ?? "The operator"}:</strong> {call.answer}
        </p>
      )}
      {children}
    </li>
  );
}
