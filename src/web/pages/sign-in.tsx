import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { refreshPage } from "../api/cache.js";
import { api, ask, hasCode } from "../api/client.js";
import { useGet } from "../api/load.js";
import { setTabOwner } from "../api/transport.js";
import { useSession } from "../shell/session.js";
import { Field, type Fields, Form } from "../ui/form.js";
import { Page } from "../ui/page.js";

const NAME = { label: "Name", name: "name", required: true, autocomplete: "username", autocapitalize: "off" } as const;
const PASSWORD = { label: "Password", name: "password", type: "password", required: true } as const;

/**
 * After these the account may be his, made by a request whose answer was lost. An Idempotency-Key belongs to a player,
 * so a registration has none: signing in finds out.
 */
const MAY_BE_REGISTERED = ["unanswered", "name-taken", "registration-closed"];

/** Returns how to sign in. Whoever is signed in is sent on to `?next=`, if that is a page of this site. */
function useSignIn(): (fields: Fields) => Promise<void> {
  const { me } = useSession();
  const { query, route } = useLocation();
  useEffect(() => {
    if (me) route(/^\/\w/.test(query.next ?? "") ? (query.next as string) : "/", true);
  }, [me]);
  return async ({ name = "", password = "" }) => {
    setTabOwner((await ask(api.POST("/v1/session", { body: { name: name.trim(), password } }))).name);
    await refreshPage();
  };
}

export function SignInPage(): VNode {
  return (
    <Page title="Welcome back" width="narrow">
      <Form class="card stack" button="Sign in" submit={useSignIn()}>
        <Field {...NAME} label="Name or e-mail address" />
        <Field {...PASSWORD} autocomplete="current-password" />
      </Form>
      <p class="row spread">
        <a href={`/register${location.search}`}>New here? Register</a>
        <a href="/forgot">Forgot your password?</a>
      </p>
    </Page>
  );
}

export function RegisterPage(): VNode {
  const signIn = useSignIn();
  const { query } = useLocation();
  const { mode = "open", reason } = useGet("/v1/registration").data ?? {};
  const { sendsMail } = useSession();
  async function register({ name = "", password = "", email, invitation = query.invitation }: Fields): Promise<void> {
    const body = { name: name.trim(), password, email, invitation };
    try {
      const { token } = await ask(api.POST("/v1/players", { body }));
      // A browser keeps a cookie instead, and nobody will ever see this token.
      await ask(api.DELETE("/v1/session", { headers: { authorization: `Bearer ${token}` } }));
    } catch (error) {
      if (!hasCode(error, ...MAY_BE_REGISTERED)) throw error;
      return signIn({ name, password }).catch(() => Promise.reject(error));
    }
    await signIn({ name, password });
  }
  return (
    <Page title="Take a seat" lead="A name and a password are all it takes." width="narrow">
      {mode !== "open" && (
        <p class="notice">
          Registration is {mode === "closed" ? "closed" : "by invitation"}. {reason}
        </p>
      )}
      <Form class="card stack" button="Register" submit={register} remember>
        <Field {...NAME} hint="2 to 30 letters, digits, - or _. You cannot change it later." />
        <Field {...PASSWORD} autocomplete="new-password" hint="At least 8 characters." />
        {sendsMail && (
          <Field
            label="E-mail (optional)"
            name="email"
            type="email"
            hint="To be told of your move. Only the operator sees it."
          />
        )}
        {mode === "invitation" && (
          <Field label="Invitation" name="invitation" defaultValue={query.invitation} required />
        )}
      </Form>
      <p>
        <a href={`/login${location.search}`}>Already registered? Sign in</a>
      </p>
    </Page>
  );
}
