// The two calls of Xfcc. The reader, the writer and the WSDL all follow these schemas, in the order of their fields.
import { z } from "zod";

export const NAMESPACE = "http://www.bennedik.com/webservices/XfccBasic";

const Text = z.string().default("");
const Integer = z
  .string()
  .trim()
  .regex(/^-?\d{1,10}$/, "Give a whole number")
  .transform(Number)
  .pipe(z.int32());
/** Scid writes 0 and 1, and the others false and true. */
const Flag = z
  .string()
  .trim()
  .default("")
  .pipe(z.stringbool({ truthy: ["true", "1"], falsy: ["false", "0", ""] }));

const signIn = { username: Text, password: Text };

export const calls = {
  GetMyGames: z.object(signIn),
  MakeAMove: z.object({
    ...signIn,
    gameId: Integer,
    resign: Flag,
    acceptDraw: Flag,
    movecount: Integer,
    myMove: Text,
    offerDraw: Flag,
    claimDraw: Flag,
    myMessage: Text,
  }),
};

export type MakeAMove = z.output<typeof calls.MakeAMove>;
export type XfccCall =
  ({ name: "GetMyGames" } & z.output<typeof calls.GetMyGames>) | ({ name: "MakeAMove" } & MakeAMove);

export const Result = z
  .enum([
    "Ongoing",
    "AdjudicationPending",
    "WhiteWins",
    "BlackWins",
    "Draw",
    "WhiteWinAdjudicated",
    "BlackWinAdjudicated",
    "DrawAdjudicated",
    "WhiteDefaulted",
    "BlackDefaulted",
    "BothDefaulted",
    "Cancelled",
  ])
  .meta({ title: "Result" });

export const MakeAMoveResult = z
  .enum([
    "Success",
    "ServerError",
    "FeatureUnavailable",
    "AuthenticationFailed",
    "InvalidGameID",
    "NotYourGame",
    "NotYourTurn",
    "InvalidMove",
    "InvalidMoveNumber",
    "NoDrawWasOffered",
    "LostOnTime",
    "YouAreOnLeave",
    // The protocol spells it so.
    "MoveIsAmbigous",
  ])
  .meta({ title: "MakeAMoveResult" });
export type MakeAMoveResult = z.infer<typeof MakeAMoveResult>;

export const XfccGame = z.object({
  id: z.int(),
  white: z.string(),
  black: z.string(),
  event: z.string(),
  site: z.string(),
  myTurn: z.boolean(),
  hasWhite: z.boolean(),
  daysPlayer: z.int(),
  hoursPlayer: z.int(),
  minutesPlayer: z.int(),
  daysOpponent: z.int(),
  hoursOpponent: z.int(),
  minutesOpponent: z.int(),
  moves: z.string(),
  drawOffered: z.boolean(),
  message: z.string(),
  serverInfo: z.string(),
  gameLink: z.string(),
  result: Result,
  eventDate: z.string(),
  timeControl: z.string(),
  whiteElo: z.int(),
  blackElo: z.int(),
  setup: z.boolean(),
  fen: z.string(),
  variant: z.string(),
  noEngines: z.boolean(),
});
export type XfccGame = z.infer<typeof XfccGame>;
