import type { VNode } from "preact";
import { api, ask } from "../api/client.js";
import { change } from "../api/live.js";
import type { Language, Me } from "../api/types.js";
import { useSession } from "../shell/session.js";
import { Field, type Fields, Form, Select } from "../ui/form.js";
import { Section } from "../ui/page.js";
import { LANGUAGE_OPTIONS } from "../words/languages.js";

export function Profile({ me }: { me: Me }): VNode {
  const hasAddress = useSession().sendsMail || me.email !== null;
  // Only what he has changed is sent, and a field is drawn afresh when it has been changed elsewhere.
  async function save(fields: Fields): Promise<void> {
    const { language, email = null, password } = fields;
    const displayName = fields.displayName?.trim() || null;
    const body = {
      ...(displayName !== me.displayName && { displayName }),
      ...(language !== me.language && { language: language as Language }),
      ...(email !== me.email && { email, currentPassword: password }),
    };
    await change(api.PATCH("/v1/me", { body }));
  }
  async function changePassword({ password, currentPassword }: Fields, form: HTMLFormElement): Promise<void> {
    await change(api.PATCH("/v1/me", { body: { password, currentPassword } }));
    form.reset();
  }
  return (
    <Section title="Profile" card>
      <Form button="Save profile" tone="plain" done="Saved." submit={save}>
        <div class="fields wide">
          <Field
            key={`name ${me.displayName}`}
            label="Display name"
            name="displayName"
            defaultValue={me.displayName ?? ""}
            hint="Shown on your page."
          />
          <Select
            key={me.language}
            label="Piece letters"
            name="language"
            options={LANGUAGE_OPTIONS}
            initial={me.language}
            hint="For the moves that you type. Moves are shown in English."
          />
          {hasAddress && <AddressFields key={`address ${me.email}`} email={me.email} />}
        </div>
      </Form>
      <details>
        <summary>Change your password</summary>
        <Form
          button="Change password"
          tone="plain"
          done="Changed. All your other tokens and sessions are revoked, and the webhooks that they made are turned off."
          submit={changePassword}
        >
          <div class="fields wide">
            <Field
              label="Present password"
              name="currentPassword"
              type="password"
              autocomplete="current-password"
              required
            />
            <Field label="New password" name="password" type="password" autocomplete="new-password" required />
          </div>
        </Form>
      </details>
    </Section>
  );
}

function AddressFields({ email }: Pick<Me, "email">): VNode {
  return (
    <>
      <Field label="E-mail" name="email" type="email" defaultValue={email ?? ""} hint="Only the operator sees it." />
      <Field
        label="Password"
        hint="To change the e-mail."
        path="currentPassword"
        name="password"
        type="password"
        autocomplete="current-password"
      />
    </>
  );
}

export function YourData({ me }: { me: Me }): VNode {
  async function close({ password = "" }: Fields): Promise<void> {
    await ask(api.DELETE("/v1/me", { body: { password } }));
    location.assign("/");
  }
  return (
    <Section title="Your data" card>
      <p>
        <a href="/v1/me/export" download={`couplet-${me.name}.json`}>
          Download all your data
        </a>
        , as one JSON file.
      </p>
      <details>
        <summary>Close your account</summary>
        <Form
          button="Close my account for good"
          tone="danger"
          submit={close}
          confirm="Close your account, and resign all your games? This cannot be undone."
        >
          <p>
            Your running games are resigned, and your personal data is erased. Your opponents keep their games, under a
            placeholder name. This cannot be undone.
          </p>
          <Field label="Your password, to confirm" name="password" type="password" autocomplete="off" required />
        </Form>
      </details>
    </Section>
  );
}
