import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import { useList } from "../api/load.js";
import type { Schemas } from "../api/types.js";
import { CallNotices } from "../home/calls.js";
import { announce } from "../ui/announcement.js";
import { PlayerLink, When } from "../ui/bits.js";
import { type Fields, Form, TextArea } from "../ui/form.js";
import { Paged } from "../ui/loaded.js";
import { Clear } from "./act.js";

export function Reports(): VNode {
  const { player, status: asked } = useLocation().query;
  const status = player ? undefined : asked === "closed" ? asked : "open";
  const empty = {
    open: "No report waits for you.",
    closed: "You have answered none yet.",
    any: "Nobody has reported him.",
  };
  return (
    <>
      <CallNotices />
      <Paged from={useList("/v1/reports", { params: { query: { status, player } } })} empty={empty[status ?? "any"]}>
        {(reports) => reports.map((report) => <Report key={report.id} report={report} />)}
      </Paged>
      {status === "open" && <a href="/operator/reports?status=closed">Answered reports</a>}
    </>
  );
}

function Report({ report }: { report: Schemas["Report"] }): VNode {
  const { id, reporter, player, messageId, messageCleared, text, reason, answer, at } = report;
  async function close({ answer = "" }: Fields): Promise<void> {
    await change(api.POST("/v1/reports/{id}/close", { ...byId(id), body: { answer } }));
    announce(`Your answer has gone to ${reporter}.`, "notice");
  }
  return (
    <article class="card stack">
      <p class="written">
        <PlayerLink name={reporter} /> reported {messageId && "a message from "}
        <PlayerLink name={player} />{" "}
        <small>
          <When time={at} />
        </small>
      </p>
      <p class="written">{reason}</p>
      {text && (
        <small>{messageId ? `The message${messageCleared ? ", now cleared" : ""}:` : "His display name then:"}</small>
      )}
      {text && <blockquote class="written">{text}</blockquote>}
      <a class="written" href={`/operator/members?name=${player}`}>
        Manage {player}
      </a>
      {messageId && !messageCleared && (
        <Clear
          title="Clear the message"
          effect="It goes from the game. This report keeps its copy."
          what="message"
          id={messageId}
        />
      )}
      {answer ? (
        <p class="written">Your answer: {answer}</p>
      ) : (
        <Form button="Answer and close" tone="plain" submit={close}>
          <TextArea label="Your answer" name="answer" hint="Only the reporter is sent it." required />
        </Form>
      )}
    </article>
  );
}
