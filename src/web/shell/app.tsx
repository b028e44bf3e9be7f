import { QueryClientProvider } from "@tanstack/preact-query";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { LocationProvider } from "preact-iso";
import { loadBots } from "../api/bots.js";
import { cache, refreshPage, SESSION_KEY } from "../api/cache.js";
import { api, ask } from "../api/client.js";
import { loadComputers } from "../api/computers.js";
import { useEventStream } from "../api/live.js";
import { useLoad } from "../api/load.js";
import { setTabOwner, tabOwner } from "../api/transport.js";
import type { Me } from "../api/types.js";
import { loadVariants } from "../api/variants.js";
import { Announcement } from "../ui/announcement.js";
import { LoadedPage } from "../ui/loaded.js";
import { Footer, Header } from "./frame.js";
import { ConnectionNotice, OtherPlayerPage, SessionEndedNotice } from "./notices.js";
import { Routes } from "./routes.js";
import { SessionContext, useInbox } from "./session.js";

/** Links to these are the server's to answer; the client takes all others. */
const CLIENT_LINKS = /^\/(?!docs|v1\/|openapi)/;

interface SessionAnswer {
  player: Me | null;
  operator: boolean;
  sendsMail: boolean;
  /** How many there are, so that a new one has the page drawn again. */
  bots: number;
}

export function App(): VNode {
  return (
    <QueryClientProvider client={cache}>
      <LocationProvider scope={CLIENT_LINKS}>
        <Start />
      </LocationProvider>
    </QueryClientProvider>
  );
}

function Start(): VNode {
  const session = useLoad<SessionAnswer>(SESSION_KEY, async (previous) => {
    const lists = previous ? [] : [loadVariants(), loadComputers()];
    // An old tab is refused all but the session, and must still learn from that who has signed in.
    const counting = loadBots().catch(() => previous?.bots ?? 0);
    const [session, bots] = await Promise.all([ask(api.GET("/v1/session")), counting, ...lists]);
    if (session.player && !tabOwner()) setTabOwner(session.player.name);
    return { ...session, bots };
  });
  return <LoadedPage from={session}>{(session) => <Site {...session} />}</LoadedPage>;
}

function Site({ player, operator, sendsMail }: SessionAnswer): VNode {
  const isAnother = player !== null && player.name !== tabOwner();
  const me = isAnother ? null : player;
  const inbox = useInbox(me !== null).data;
  useEventStream(me?.name);
  useReader(operator ? tabOwner() : me?.name);
  return (
    <SessionContext.Provider value={{ me, operator, sendsMail, inbox: me ? inbox : undefined }}>
      <Header />
      <main id="main" tabIndex={-1}>
        <ConnectionNotice />
        {!player && !operator && tabOwner() && <SessionEndedNotice />}
        {isAnother ? <OtherPlayerPage name={player.name} /> : <Routes />}
        <Announcement />
      </main>
      <Footer />
    </SessionContext.Provider>
  );
}

/** What one reader was shown is not kept for the next. */
function useReader(name: string | undefined): void {
  const last = useRef(name);
  useEffect(() => {
    if (last.current === name) return;
    last.current = name;
    cache.removeQueries({ type: "inactive" });
    void refreshPage();
  }, [name]);
}
