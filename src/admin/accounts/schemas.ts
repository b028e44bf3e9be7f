import { z } from "zod";
import { DownloadedNotes } from "../../archive/index.js";
import { Ladder, Report, Tournament } from "../../club/index.js";
import { Announcement, Call, Challenge, LadderChallenge, LadderStep, Ruling } from "../../events/index.js";
import { Id, Time, VariantId } from "../../platform/index.js";
import { AuctionView, Conditionals, GameView, Match, Message, RatingChangeView, RatingView } from "../../play/index.js";
import { BlockedPlayer, Leave, Me, Password, Token } from "../../players/index.js";
import { MailSettings, Webhook } from "../../post/index.js";

export const Closing = z.strictObject({ password: Password }).meta({ examples: [{ password: "choose a long one" }] });

export const AccountExport = z
  .object({
    exportedAt: Time,
    player: Me,
    mail: MailSettings,
    webhooks: z.array(Webhook),
    tokens: z.array(Token),
    leave: z.array(Leave),
    blocks: z.array(BlockedPlayer),
    challenges: z.array(Challenge),
    matches: z.array(Match),
    auctions: z.array(AuctionView),
    tournaments: z.array(Tournament).describe("Those that you organise, play in or are invited to."),
    ladders: z.array(Ladder).describe("Those that you organise, or have been on."),
    ladderChallenges: z.array(LadderChallenge),
    ladderSteps: z.array(LadderStep),
    ratings: z.array(RatingView),
    ratingChanges: z.array(RatingChangeView.extend({ variant: VariantId })),
    rulings: z.array(Ruling).describe("Those that concern you, and those that you made."),
    calls: z.array(Call).describe("Your calls for the director, and those that you answered or closed."),
    reports: z.array(Report).describe("Those that you made."),
    announcements: z.array(Announcement).describe("Those that you made."),
    messages: z.array(Message.extend({ gameId: Id })).describe("Sent and received."),
    conditionals: z.array(Conditionals.extend({ gameId: Id })),
    notes: z.array(DownloadedNotes),
    games: z
      .array(GameView.loose())
      .describe("Played or imported, each with its `moves`, as a line of /v1/archive.ndjson."),
  })
  .meta({ id: "AccountExport" });
export type AccountExport = z.infer<typeof AccountExport>;
