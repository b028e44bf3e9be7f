import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { isBot } from "../api/bots.js";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import { useGet } from "../api/load.js";
import type { Challenge } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { Diagram } from "../board/diagram.js";
import { useMyName } from "../shell/session.js";
import { Action } from "../ui/action.js";
import { Copyable, Facts, PlayerLink, When } from "../ui/bits.js";
import { Field, type Fields, Form } from "../ui/form.js";
import { LoadedPage } from "../ui/loaded.js";
import { Page, SignInLinks } from "../ui/page.js";
import {
  describeChallenge,
  describeChallengerRating,
  describeRatingRange,
  playPath,
  startingFen,
} from "../words/challenges.js";
import { KINDS, SIDES } from "../words/play.js";
import { describeClock } from "../words/time.js";

const KIND_NOTES = {
  game: "",
  match: ": two games at once, with White in one each",
  auction: ": you bid tempi for a side",
};
const CLOSED = {
  declined: "was declined",
  cancelled: "was cancelled",
  expired: "has lapsed",
  accepted: "was accepted",
};

export function ChallengePage({ id }: { id: string }): VNode {
  const name = useMyName();
  const { route } = useLocation();
  const isPartyTo = ({ challenger, opponent }: Challenge): boolean => name === challenger || name === opponent;
  const challenge = useGet("/v1/challenges/{id}", byId(id), {
    pace: (challenge) => (challenge.status !== "open" ? "never" : isPartyTo(challenge) ? "told" : "often"),
  });
  const { data } = challenge;
  useEffect(() => {
    if (data?.status === "accepted" && isPartyTo(data)) route(playPath(data), true);
  }, [data]);
  return (
    <LoadedPage from={challenge}>
      {(challenge) => (
        <Page title={describeChallenge(challenge, name)} lead={variantOf(challenge.variant).summary} width="medium">
          <div class="card stack roomy">
            <Terms challenge={challenge} />
            {challenge.message && <blockquote class="written">{challenge.message}</blockquote>}
            <Answers challenge={challenge} name={name} />
            {challenge.reason && <blockquote class="written">{challenge.reason}</blockquote>}
          </div>
        </Page>
      )}
    </LoadedPage>
  );
}

function Terms({ challenge }: { challenge: Challenge }): VNode {
  const { variant, kind, color, challenger, setup } = challenge;
  const { name, hasSetups } = variantOf(variant);
  return (
    <div class="illustrated">
      <Diagram variant={variant} fen={startingFen(challenge)} />
      <Facts
        facts={[
          ["From", <PlayerLink key="from" name={challenger} />],
          ["Rating", describeChallengerRating(challenge)],
          [
            "Variant",
            <a key="rules" href={`/rules/${variant}`}>
              {name}
            </a>,
          ],
          ["Form", KINDS[kind] + KIND_NOTES[kind]],
          ["Setup", hasSetups && (setup ? `${setup.white}/${setup.black}` : "Drawn on acceptance")],
          ["Sides", color && (color === "random" ? "Drawn by lot" : `${challenger} plays ${SIDES[color]}`)],
          ["Clock", describeClock(challenge.timeControl)],
          ["Stakes", `${challenge.rated ? "Rated" : "Casual"}, ${challenge.visibility}`],
          ["Engines", challenge.engines && "Allowed"],
          ["Bots", challenge.excludeBots && "May not accept"],
          ["For ratings", describeRatingRange(challenge)],
          ["Lapses", challenge.status === "open" && <When key="lapses" time={challenge.expiresAt} />],
        ]}
      />
    </div>
  );
}

function Answers({ challenge, name }: { challenge: Challenge; name: string | undefined }): VNode {
  const { id, status, challenger, opponent } = challenge;
  const answer = (verb: "accept" | "decline" | "cancel") => () =>
    change(api.POST(`/v1/challenges/{id}/${verb}`, byId(id)));
  if (status !== "open") {
    return (
      <p class="notice" role="status">
        This challenge {CLOSED[status]}.{" "}
        {status === "accepted" && challenge.visibility === "public" ? (
          <a href={playPath(challenge)}>Watch the play</a>
        ) : (
          <a href="/new">Make a new one</a>
        )}
      </p>
    );
  }
  if (!name) {
    return (
      <div class="stack">
        <p>
          {opponent
            ? `If you are ${opponent}, sign in to answer.`
            : "To accept, choose a name and a password. You will be brought back here."}
        </p>
        <SignInLinks />
      </div>
    );
  }
  if (name === challenger) {
    const hint = `Send it to ${opponent ?? "whomever you would like to play"}. This page moves on when play starts.`;
    return (
      <>
        <Copyable label="The challenge's link" text={`${location.origin}/challenges/${id}`} hint={hint} />
        <div class="row">
          <Action run={answer("cancel")}>Cancel the challenge</Action>
        </div>
      </>
    );
  }
  if (opponent && opponent !== name) return <p class="notice">Only {opponent} can accept it.</p>;
  if (challenge.excludeBots && isBot(name)) return <p class="notice">It is for people, and this account is a bot.</p>;
  const declineWithReason = ({ reason }: Fields): Promise<unknown> =>
    change(api.POST("/v1/challenges/{id}/decline", { ...byId(id), body: { reason } }));
  return (
    <>
      <div class="row">
        <Action tone="primary" run={answer("accept")}>
          Accept
        </Action>
        {opponent && (
          <Action run={answer("decline")} confirm={`Decline the challenge of ${challenger}?`}>
            Decline
          </Action>
        )}
      </div>
      {opponent && (
        <details>
          <summary>Decline with a reason</summary>
          <Form class="inline" tone="plain" button="Decline and say why" submit={declineWithReason}>
            <Field label="Reason" name="reason" autocomplete="off" required />
          </Form>
        </details>
      )}
    </>
  );
}
