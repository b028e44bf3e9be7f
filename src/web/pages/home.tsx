import type { VNode } from "preact";
import type { Me } from "../api/types.js";
import { GameList } from "../archive/game-list.js";
import { FreshAnnouncements } from "../home/announcements.js";
import { CallNotices } from "../home/calls.js";
import { News } from "../home/news.js";
import { Invitations, OwnTournaments, UnderWay } from "../home/under-way.js";
import { Waiting } from "../home/waiting.js";
import { countWaiting, useSession } from "../shell/session.js";
import { Page, Section } from "../ui/page.js";
import { dayAndTime, plural } from "../words/time.js";
import { WelcomePage } from "./welcome.js";

export function HomePage(): VNode {
  const { me, inbox } = useSession();
  if (!me) return <WelcomePage />;
  const { name } = me;
  const count = countWaiting(inbox);
  return (
    <Page
      title="Waiting for you"
      lead={count > 0 && `${plural(count, "thing")} to answer, the most urgent first.`}
      actions={
        <a class="button primary" href="/new">
          New game
        </a>
      }
    >
      <AccountNotice me={me} />
      <CallNotices />
      <FreshAnnouncements name={name} />
      <Waiting name={name} />
      <News name={name} />
      <Invitations />
      <UnderWay name={name} />
      <OwnTournaments name={name} />
      <Section title="Lately finished">
        <GameList
          query={{ player: name, status: "finished", sort: "ended", limit: 6 }}
          empty="Your finished games will be kept here."
        />
      </Section>
    </Page>
  );
}

function AccountNotice({ me }: { me: Me }): VNode | null {
  const leave = me.onLeaveUntil && `You are on leave until ${dayAndTime(me.onLeaveUntil)}. Sending a move ends it.`;
  const text = me.status === "suspended" ? "Your account is suspended." : leave;
  if (!text) return null;
  return (
    <p class="notice">
      {text} <a href="/settings">See your settings</a>
    </p>
  );
}
