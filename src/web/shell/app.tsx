import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { LocationProvider } from "preact-iso";
import { api, ask, Refusal } from "../api/client.js";
import { loadComputers } from "../api/computers.js";
import { useEventStream, useLive } from "../api/live.js";
import { useLoad } from "../api/load.js";
import type { Me } from "../api/types.js";
import { loadVariants } from "../api/variants.js";
import { Announcement } from "../ui/announcement.js";
import { Loaded } from "../ui/loaded.js";
import { Footer, Header } from "./frame.js";
import { Routes } from "./routes.js";
import { SessionContext } from "./session.js";

/** Links to these are the server's to answer; the client takes all others. */
const CLIENT_LINKS = /^\/(?!docs|v1\/|openapi)/;

export function App(): VNode {
  const session = useLoad(async () => {
    const [session] = await Promise.all([ask(api.GET("/v1/session")), loadVariants(), loadComputers()]);
    return session;
  });
  return <Loaded from={session}>{({ player }) => <Site me={player} reload={session.reload} />}</Loaded>;
}

function Site({ me, reload }: { me: Me | null; reload(): Promise<void> }): VNode {
  const inbox = useLoad(async () => (me ? ask(api.GET("/v1/me/inbox")) : undefined), [me?.name]);
  useEventStream(me?.name);
  useLive(inbox.reload, "told", me !== null);
  useEffect(() => {
    if (inbox.error instanceof Refusal && inbox.error.code === "unauthenticated") void reload();
  }, [inbox.error]);

  return (
    <SessionContext.Provider value={{ me, inbox: inbox.data, reload }}>
      <LocationProvider scope={CLIENT_LINKS}>
        <Header />
        <main id="main" tabIndex={-1}>
          <Routes />
          <Announcement />
        </main>
        <Footer />
      </LocationProvider>
    </SessionContext.Provider>
  );
}
