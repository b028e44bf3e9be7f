// What mailed links open. Mail scanners follow links, so a GET only shows a form, and its POST acts.
import { z } from "zod";
import { element, escapeXml } from "../../diagrams/index.js";
import { type Context, Refusal, type Route, route } from "../../platform/index.js";
import { NewPassword } from "../../players/index.js";
import { changeMailSettings, confirmEmail, resetPassword } from "./account.js";
import { ownerOfLink, type Purpose } from "./links.js";
import { MAIL_KINDS, type MailKind, mailKinds } from "./schemas.js";
import { listed } from "./words.js";

export const MAX_FORM_BYTES = 10_000;

// The content security policy allows no inline style and no script.
export const STYLE_URL = "/mail/style.css";

export const STYLE = `
:root { color-scheme: light dark; font: 17px/1.5 system-ui, sans-serif }
body { max-width: 30rem; margin: 12vh auto; padding: 0 1rem; background: #fbf8f1; color: #33302c }
h1 { font-size: 1.5rem; line-height: 1.25 }
form { margin: 0.8rem 0 }
label, input { display: block; box-sizing: border-box; width: 100% }
input { margin: 0.3rem 0 1rem; padding: 0.5rem; font: inherit }
button { padding: 0.6rem 1.1rem; border: 0; border-radius: 6px; background: #1f5fa8; color: #fff; font: inherit }
button:hover { background: #174a84; cursor: pointer }
a { color: inherit }
footer { margin-top: 2.5rem; font-size: 0.9rem }
@media (prefers-color-scheme: dark) { body { background: #211f1c; color: #ece6da } }
`;

/** Not strict, as some mail services add fields of their own to every link. */
const LinkQuery = z.object({
  token: z.string().max(200).default(""),
  kinds: z.string().max(200).optional().describe("For unsubscribing: kinds joined by dots, or all if left out."),
});
type LinkQuery = z.infer<typeof LinkQuery>;

interface LinkPage {
  name: string;
  purpose: Purpose;
  deed: string;
  show(ctx: Context, query: LinkQuery): Promise<Page>;
  act(ctx: Context, query: LinkQuery, fields: URLSearchParams): Promise<Page & { refused?: true }>;
}

const confirmation: LinkPage = {
  name: "Confirmation",
  purpose: "confirm",
  deed: "confirm an address",
  async show(ctx, { token }) {
    const { name, email } = await ownerOfLink(ctx, token, "confirm");
    const text = `Should mail for the player ${name} go to ${email}?`;
    return { title: "Confirm your address", text, forms: [form({ token }, "Yes, confirm it")] };
  },
  async act(ctx, { token }) {
    const { name } = await confirmEmail(ctx, token);
    return { title: "Your address is confirmed", text: `You will be told when it is your move, ${name}.` };
  },
};

const reset: LinkPage = {
  name: "PasswordReset",
  purpose: "reset",
  deed: "choose a new password",
  async show(ctx, { token }) {
    const { name } = await ownerOfLink(ctx, token, "reset");
    const forms = [form({ token }, "Set the password", ...passwordFields(name))];
    return {
      title: "Choose a new password",
      text: "This signs you out everywhere, revokes your tokens and deletes your webhooks.",
      forms,
    };
  },
  async act(ctx, query, fields) {
    const password = NewPassword.safeParse(fields.get("password"));
    if (!password.success) {
      return { ...(await reset.show(ctx, query)), text: "Choose one of 8 to 200 characters.", refused: true };
    }
    const { name } = await resetPassword(ctx, query.token, password.data);
    return { title: "Your password is set", text: `You can now sign in as ${name}.` };
  },
};

/** Its POST ignores the body, so it is RFC 8058's one-click too. */
const unsubscription: LinkPage = {
  name: "Unsubscription",
  purpose: "unsubscribe",
  deed: "unsubscribe",
  async show(ctx, query) {
    const { token, kinds } = query;
    const { name } = await ownerOfLink(ctx, token, "unsubscribe");
    const forms = [...(kinds ? [form({ token, kinds }, "Stop this mail")] : []), form({ token }, "Stop all mail")];
    return { title: "Unsubscribe", text: `This stops mail to ${name} about ${topics(parseKinds(query))}.`, forms };
  },
  async act(ctx, query) {
    const { id } = await ownerOfLink(ctx, query.token, "unsubscribe");
    await changeMailSettings(ctx, id, { kinds: Object.fromEntries(parseKinds(query).map((kind) => [kind, false])) });
    const text = `No more mail will come about ${topics(parseKinds(query))}. Your clocks run as before.`;
    return { title: "You are unsubscribed", text: `${text} You can turn mail on again in your settings.` };
  },
};

function parseKinds({ kinds = "" }: LinkQuery): MailKind[] {
  const named = MAIL_KINDS.filter((kind) => kinds.split(".").includes(kind));
  return named.length > 0 ? named : MAIL_KINDS;
}

function topics(kinds: MailKind[]): string {
  return kinds.length === MAIL_KINDS.length ? "your play" : listed(kinds.map((kind) => mailKinds[kind]));
}

function deadLink(error: unknown): Page & { refused: true } {
  if (!(error instanceof Refusal && error.code === "invalid-link")) throw error;
  return { title: "This link does not work", text: error.message, refused: true };
}

function linkRoutes({ name, purpose, deed, show, act }: LinkPage): Route[] {
  return (["GET", "POST"] as const).map((method) =>
    route({
      id: `${method === "GET" ? "show" : "submit"}${name}Form`,
      method,
      url: `/mail/${purpose}`,
      access: "anyone",
      tag: "Notifications",
      summary: method === "GET" ? `The page that a mail links to, to ${deed}` : `Send the form to ${deed}`,
      query: LinkQuery,
      ...(method === "POST" && {
        upload: { maxBytes: MAX_FORM_BYTES, mediaTypes: ["application/x-www-form-urlencoded"] },
      }),
      answers: {
        200: { description: "A page.", mediaTypes: ["text/html"] },
        422: { description: "A page that says what is wrong.", mediaTypes: ["text/html"] },
      },
      async handle({ ctx, query, request, reply }) {
        const fields = new URLSearchParams(String(request.body ?? ""));
        const page = await (method === "GET" ? show(ctx, query) : act(ctx, query, fields)).catch(deadLink);
        reply.code("refused" in page ? 422 : 200).header("cache-control", "no-store");
        reply.type("text/html; charset=utf-8");
        return pageHtml(page);
      },
    }),
  );
}

export const mailPageRoutes: Route[] = [
  ...[confirmation, reset, unsubscription].flatMap(linkRoutes),
  route({
    id: "getMailPageStyle",
    method: "GET",
    url: STYLE_URL,
    access: "anyone",
    tag: "Notifications",
    summary: "The style sheet of those pages",
    answers: { 200: { description: "It.", mediaTypes: ["text/css"] } },
    handle({ reply }) {
      reply.type("text/css; charset=utf-8").header("cache-control", "public, max-age=3600");
      return STYLE;
    },
  }),
];

export interface Page {
  title: string;
  text: string;
  /** Markup, from `form`. */
  forms?: string[];
}

export function pageHtml({ title, text, forms = [] }: Page): string {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="robots" content="noindex"><title>${escapeXml(title)} · Couplet</title>
<link rel="stylesheet" href="${STYLE_URL}"></head>
<body><main><h1>${escapeXml(title)}</h1><p>${escapeXml(text)}</p>${forms.join("")}</main>
<footer><a href="/">Go to Couplet</a></footer></body></html>`;
}

/** Posts to the page's own path, with this query. */
export function form(query: Record<string, string>, button: string, ...fields: string[]): string {
  const action = `?${new URLSearchParams(query)}`;
  return element("form", { method: "post", action }, ...fields, element("button", {}, escapeXml(button)));
}

/** The name is there for a password manager. */
export function passwordFields(name: string): string[] {
  const password = { type: "password", name: "password", minlength: 8, maxlength: 200, required: "" };
  return [
    element("label", {}, "Player", element("input", { autocomplete: "username", value: name, readonly: "" })),
    element("label", {}, "New password", element("input", { ...password, autocomplete: "new-password" })),
  ];
}
