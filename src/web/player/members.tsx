import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useList } from "../api/load.js";
import type { Schemas } from "../api/types.js";
import { useSession } from "../shell/session.js";
import { PlayerLink } from "../ui/bits.js";
import { Check, Field, type Fields, Form } from "../ui/form.js";
import { Paged } from "../ui/loaded.js";
import { date } from "../words/time.js";

/** The search is in the page's address, so that Back finds it again. */
export function MemberList(): VNode {
  const { operator } = useSession();
  const { path, query, url, route } = useLocation();
  const { q, invitation } = query;
  const status = query.status === "suspended" ? query.status : undefined;
  const members = useList("/v1/players", { params: { query: { q, status, invitation } } });
  function search({ q, suspended }: Fields): void {
    route(`${path}?${new URLSearchParams({ ...(q && { q }), ...(suspended && { status: "suspended" }) })}`);
  }
  return (
    <>
      <Form
        class="inline"
        button="Search"
        submit={search}
        after={operator && <Check key={url} label="Only the suspended" name="suspended" initial={Boolean(status)} />}
      >
        <Field
          key={q}
          label={operator ? "Name, address or invitation" : "Name"}
          name="q"
          type="search"
          defaultValue={q}
        />
      </Form>
      <Paged from={members} empty={invitation ? "Nobody has used that invitation." : "No member fits that."}>
        {(members) => (
          <div class="card">
            <ul class="rows">
              {members.map((member) => (
                <MemberRow key={member.name} member={member} />
              ))}
            </ul>
          </div>
        )}
      </Paged>
    </>
  );
}

function MemberRow({ member }: { member: Schemas["Player"] }): VNode {
  const { name, displayName, status, onLeaveUntil, createdAt, account } = member;
  const facts = [
    `since ${date(createdAt)}`,
    status === "suspended" && status,
    onLeaveUntil && "on leave",
    account?.email,
    account?.invitation && `invitation: ${describeInvitation(account.invitation)}`,
  ];
  return (
    <li>
      <div class="stack tight">
        <span>
          <PlayerLink name={name} /> {displayName}
        </span>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </div>
      {account && (
        <a class="button" href={`/operator/members?name=${name}`} aria-label={`Manage ${name}`}>
          Manage
        </a>
      )}
    </li>
  );
}

export function describeInvitation({ id, label }: { id: string; label: string | null }): string {
  return label ?? `unlabelled (${id.slice(0, 4)})`;
}
