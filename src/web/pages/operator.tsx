import type { VNode } from "preact";
import { api, ask } from "../api/client.js";
import { useGet } from "../api/load.js";
import { OPERATOR, setTabOwner, tabOwner } from "../api/transport.js";
import { Announcing } from "../operator/announcing.js";
import { Games } from "../operator/games.js";
import { Ladders } from "../operator/ladders.js";
import { Members } from "../operator/members.js";
import { Registration } from "../operator/registration.js";
import { Reports } from "../operator/reports.js";
import { Tournaments } from "../operator/tournaments.js";
import { useSession } from "../shell/session.js";
import { Rulings } from "../tournament/rulings.js";
import { Action } from "../ui/action.js";
import { Field, type Fields, Form } from "../ui/form.js";
import { Page } from "../ui/page.js";
import { NotFoundPage } from "./not-found.js";

const SECTIONS = [
  ["reports", "Reports", Reports],
  ["members", "Members", Members],
  ["registration", "Registration", Registration],
  ["announcements", "Announcements", Announcing],
  ["tournaments", "Tournaments", Tournaments],
  ["ladders", "Ladders", Ladders],
  ["games", "Games", Games],
  ["record", "Record", AllRulings],
] as const;

export function OperatorPage({ section = "reports" }: { section?: string }): VNode {
  return useSession().operator ? <Desk section={section} /> : <WayIn />;
}

function Desk({ section }: { section: string }): VNode {
  const open = useGet("/v1/reports", { params: { query: { status: "open" } } }).data;
  const Shown = SECTIONS.find(([path]) => path === section)?.[2];
  if (!Shown) return <NotFoundPage />;
  return (
    <Page title="The operator's desk" width="medium" actions={<Action run={signOut}>Sign out</Action>}>
      <nav class="tabs" aria-label="The desk">
        {SECTIONS.map(([path, name]) => (
          <a key={path} href={`/operator/${path}`} aria-current={path === section ? "page" : undefined}>
            {name}
            {path === "reports" && open?.items[0] && ` (${open.items.length}${open.next ? "+" : ""})`}
          </a>
        ))}
      </nav>
      <Shown />
    </Page>
  );
}

function AllRulings(): VNode {
  return (
    <>
      <p>All that you and the organisers have ruled is kept here, with its reason.</p>
      <Rulings of="all" />
    </>
  );
}

function WayIn(): VNode {
  return (
    <Page title="The operator's desk" lead="For whoever runs this club's server." width="narrow">
      <Form class="card stack" button="Sign in" submit={signIn}>
        <Field
          label="The operator's token"
          name="token"
          type="password"
          autocomplete="off"
          hint="The server's setting ADMIN_TOKEN. This tab is then the operator's for 12 hours; other tabs stay yours."
          required
        />
      </Form>
      {tabOwner() === OPERATOR && (
        <p>
          Your time as the operator has ended.{" "}
          <Action tone="quiet" run={leave}>
            Leave the desk
          </Action>
        </p>
      )}
    </Page>
  );
}

/** Coming and going load the page afresh, so that nothing of one reader's stays in it for the other. */
async function signIn({ token = "" }: Fields): Promise<void> {
  await ask(api.POST("/v1/operator/session", { body: { token } }));
  setTabOwner(OPERATOR);
  location.reload();
}

async function signOut(): Promise<void> {
  await ask(api.DELETE("/v1/operator/session"));
  leave();
}

function leave(): void {
  setTabOwner(undefined);
  location.assign("/");
}
