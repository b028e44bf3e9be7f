// Xfcc, the SOAP protocol by which desktop programs play.
import { z } from "zod";
import { type Caller, clientAddress, Refusal, type Route, route } from "../../platform/index.js";
import { signInForOneCall } from "../../players/index.js";
import { makeAMove } from "./make-a-move.js";
import { getMyGames } from "./my-games.js";
import { MAX_CALL_BYTES, readCall } from "./read.js";
import { writeFault, writeMoveResult, XML } from "./write.js";
import { writeWsdl } from "./wsdl.js";

const XML_IN_UTF8 = `${XML}; charset=utf-8`;

/** Not strict: programs write the word in either case, and people paste it into the address for calls. */
const WsdlQuery = z.object({ wsdl: z.string().optional() });

export const xfccRoutes: Route[] = [
  route({
    id: "describeXfcc",
    method: "GET",
    url: "/xfcc",
    access: "anyone",
    tag: "Postal play",
    summary: "Read the WSDL of Xfcc",
    query: WsdlQuery,
    answers: { 200: { description: "WSDL 1.1.", mediaTypes: [XML] } },
    handle({ ctx, reply }) {
      reply.type(XML_IN_UTF8);
      return writeWsdl(`${ctx.publicUrl}/xfcc`);
    },
  }),
  route({
    id: "callXfcc",
    method: "POST",
    url: "/xfcc",
    access: "anyone",
    tag: "Postal play",
    summary: "Play from a desktop program, by Xfcc",
    description: "`GetMyGames` and `MakeAMove` in SOAP 1.1. The call's `password` is a token, or the real password.",
    query: WsdlQuery,
    upload: { maxBytes: MAX_CALL_BYTES, mediaTypes: [XML] },
    answers: {
      200: { description: "The games, or what became of the move.", mediaTypes: [XML] },
      500: {
        description: "A SOAP fault. `AuthenticationFailed` if the games were asked for in vain.",
        mediaTypes: [XML],
      },
    },
    refusalFormat: { mediaType: XML, write: writeFault },
    async handle({ ctx, request, reply, admitPlayer }) {
      const call = readCall((request.body as Buffer | undefined) ?? Buffer.alloc(0));
      reply.type(XML_IN_UTF8).header("cache-control", "no-store");
      let caller: Caller;
      try {
        caller = await signInForOneCall(ctx, { name: call.username, password: call.password }, clientAddress(request));
      } catch (error) {
        if (!(error instanceof Refusal) || error.status >= 500) throw error;
        if (call.name === "MakeAMove") return writeMoveResult("AuthenticationFailed", error);
        // SOAP gives a fault this status, and a 401 would send some libraries looking for HTTP credentials.
        reply.code(500);
        return writeFault(error, "AuthenticationFailed");
      }
      await admitPlayer(caller);
      return call.name === "GetMyGames" ? getMyGames(ctx, caller.id) : makeAMove(ctx, caller, call);
    },
  }),
];
