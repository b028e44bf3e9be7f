/** The first thing that a visitor to /docs reads. */
export const introduction = `
Correspondence play for Transcendental Chess, Cylinder chess and Chakra. If you would rather click on a board,
[open the web client](/).

### Your first match

1. **Register** with \`POST /v1/players\`. Copy the \`token\`, press **Authorize** and paste it. This page remembers it.
2. **Challenge** with \`POST /v1/matches\`. Name an \`opponent\`, or leave it out so that anyone may accept.
3. The other player **accepts** with \`POST /v1/challenges/{id}/accept\`. To try both sides, register a second name
   in a private window.
4. \`GET /v1/me/inbox\` shows the games that wait for you, and \`GET /v1/games/{id}/board.txt\` draws one.
5. **Move** with \`POST /v1/games/{id}/moves\`, as \`e4\`, \`e2e4\` or \`5254\`. A move that is refused comes back with
   the reason and the legal moves.
6. Find the games again with \`GET /v1/games?player=…\`.

An **auction** begins with \`POST /v1/auctions\` and is accepted in the same way. Then bid with
\`POST /v1/auctions/{id}/bids\` until one of you accepts the other's bid.

### Conventions

- A refusal is \`application/problem+json\`, with a stable \`code\` and a \`message\` that tells a person what to do. A \`hint\` is for the program.
- A list is \`{ items, next }\`, newest first. Pass \`next\` as \`cursor\` for the following page.
- Times are ISO 8601 in UTC. Lengths of time are ISO 8601 durations, such as \`P3D\` or \`PT36H\`.
- A move sent with its \`ply\`, and any authenticated POST sent with an \`Idempotency-Key\`, is safe to send again.
- Nothing here is ever removed or renamed, but **expect new fields, enum values, codes and event types**.
`.trim();

/** The groups of Swagger UI, in the order of play. */
export const tags = {
  Players: "Register, sign in, and see what waits for you.",
  Challenges: "Propose a game, a paired match or an auction. Nothing starts until the opponent accepts.",
  Games: "Send moves, offer and claim draws, resign.",
  Matches: "Two games at once, each player having White in one.",
  Auctions: "Bid tempi for a side of a Transcendental setup.",
  "Postal play": "Conditional moves, messages, leave and extra time.",
  Notifications: "Be told that it is your move: by the event log, a stream, a webhook or mail.",
  Rules: "The referee without a game: variants, legal moves and diagrams.",
  Computer: "Play the computer, analyse, review a game, and solve problems.",
  Archive: "Search, export, import and explore games.",
  Notes: "Your private analysis of a game, and the annotations that players have published.",
  Tournaments: "Round robins, from entries to crosstable.",
  Ladders: "Challenge someone a few rungs up, and take his rung by winning.",
  Ratings: "Glicko-2, for each variant.",
  Account: "Your profile, tokens, blocks and data.",
  Directing: "What an organiser and the operator can do. Each act needs a reason, and is shown to the players.",
  Moderation: "Reports, and how the operator keeps order.",
  Server: "Health and metrics.",
} as const;

export type Tag = keyof typeof tags;
