import { type Route, route } from "../../platform/index.js";
import { receiveMail } from "./receive.js";

/** Postfix's own default. Well above what is read, so that the player is told of a reply that is too large. */
const MAX_MESSAGE_BYTES = 10 << 20;

export const inboundMailRoute: Route = route({
  id: "receiveMail",
  method: "POST",
  url: "/v1/inbound-mail",
  access: "operator",
  tokenSetting: "INBOUND_MAIL_TOKEN",
  commitsInSteps: true,
  tag: "Notifications",
  summary: "Hand in a player's reply, from a mail server",
  description:
    "The body is one raw message, and the bearer token is `INBOUND_MAIL_TOKEN`. " +
    "It is safe to send a message again, and after any other answer than 202 or 413 you should.",
  upload: { maxBytes: MAX_MESSAGE_BYTES, mediaTypes: ["message/rfc822"] },
  answers: { 202: { description: "It has been dealt with, whatever it says. The player is answered by mail." } },
  async handle({ ctx, request }) {
    if (Buffer.isBuffer(request.body)) await receiveMail(ctx, request.body);
  },
});
