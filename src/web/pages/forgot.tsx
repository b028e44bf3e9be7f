import type { VNode } from "preact";
import { api, ask } from "../api/client.js";
import { useSession } from "../shell/session.js";
import { Field, type Fields, Form } from "../ui/form.js";
import { Page } from "../ui/page.js";

const TITLE = "Forgot your password?";

export function ForgotPage(): VNode {
  if (!useSession().sendsMail) {
    return (
      <Page
        title={TITLE}
        lead="This server sends no mail. Ask whoever runs it to reset your password."
        width="narrow"
      />
    );
  }
  function submit({ who = "" }: Fields): Promise<unknown> {
    const body = who.includes("@") ? { email: who.trim() } : { name: who.trim() };
    return ask(api.POST("/v1/password-resets", { body }));
  }
  return (
    <Page title={TITLE} lead="We can mail you a link to choose a new one." width="narrow">
      <Form
        class="card stack"
        button="Send the link"
        submit={submit}
        done="If that account has a confirmed address, a link is on its way."
      >
        <Field label="Name or e-mail address" name="who" autocomplete="username" autocapitalize="off" required />
      </Form>
      <p class="faint">If you never confirmed an address, ask whoever runs this server to reset it.</p>
    </Page>
  );
}
