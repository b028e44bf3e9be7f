# Generated from the routes by `npm run openapi`.
openapi: 3.1.0
info:
  title: Couplet
  version: 0.2.0
  description: >-
    Correspondence play for Transcendental Chess, Cylinder chess and Chakra. If you would rather click on a board,

    [open the web client](/).


    ### Your first match


    1. **Register** with `POST /v1/players`. Copy the `token`, press **Authorize** and paste it. This page remembers it.

    2. **Challenge** with `POST /v1/matches`. Name an `opponent`, or leave it out so that anyone may accept.

    3. The other player **accepts** with `POST /v1/challenges/{id}/accept`. To try both sides, register a second name
       in a private window.
    4. `GET /v1/me/inbox` shows the games that wait for you, and `GET /v1/games/{id}/board.txt` draws one.

    5. **Move** with `POST /v1/games/{id}/moves`, as `e4`, `e2e4` or `5254`. A move that is refused comes back with
       the reason and the legal moves.
    6. Find the games again with `GET /v1/games?player=…`.


    An **auction** begins with `POST /v1/auctions` and is accepted in the same way. Then bid with

    `POST /v1/auctions/{id}/bids` until one of you accepts the other's bid.


    ### Conventions


    - A refusal is `application/problem+json`, with a stable `code` and a `message` that tells a person what to do. A
    `hint` is for the program.

    - A list is `{ items, next }`, newest first. Pass `next` as `cursor` for the following page.

    - Times are ISO 8601 in UTC. Lengths of time are ISO 8601 durations, such as `P3D` or `PT36H`.

    - A move sent with its `ply`, and any authenticated POST sent with an `Idempotency-Key`, is safe to send again.

    - Nothing here is ever removed or renamed, but **expect new fields, enum values, codes and event types**.
  license:
    name: MIT
    identifier: MIT
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From `POST /v1/players` or `POST /v1/tokens`.
  schemas:
    AccountExport:
      type: object
      properties:
        exportedAt:
          $ref: "#/components/schemas/Time"
        player:
          $ref: "#/components/schemas/Me"
        mail:
          $ref: "#/components/schemas/MailSettings"
        webhooks:
          type: array
          items:
            $ref: "#/components/schemas/Webhook"
        tokens:
          type: array
          items:
            $ref: "#/components/schemas/Token"
        leave:
          type: array
          items:
            $ref: "#/components/schemas/Leave"
        blocks:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
            required:
              - name
            additionalProperties: false
        challenges:
          type: array
          items:
            $ref: "#/components/schemas/Challenge"
        matches:
          type: array
          items:
            $ref: "#/components/schemas/Match"
        auctions:
          type: array
          items:
            $ref: "#/components/schemas/Auction"
        tournaments:
          type: array
          items:
            $ref: "#/components/schemas/Tournament"
          description: Those that you organise, play in or are invited to.
        ladders:
          type: array
          items:
            $ref: "#/components/schemas/Ladder"
          description: Those that you organise, or have been on.
        ladderChallenges:
          type: array
          items:
            $ref: "#/components/schemas/LadderChallenge"
        ladderSteps:
          type: array
          items:
            $ref: "#/components/schemas/LadderStep"
        ratings:
          type: array
          items:
            $ref: "#/components/schemas/Rating"
        ratingChanges:
          type: array
          items:
            type: object
            properties:
              at:
                $ref: "#/components/schemas/Time"
              gameId:
                type: string
                minLength: 1
                maxLength: 64
              opponent:
                type: string
              score:
                type: number
                description: 1, 0.5 or 0.
              correction:
                type: boolean
                description: This line is a correction of the game's result, and `score` is the new one.
              change:
                type: integer
                description: What this game added to the rating.
              rating:
                type: integer
              deviation:
                type: integer
                description: How uncertain the rating is. It shrinks with games, and grows with idle time.
              provisional:
                type: boolean
                description: True while the deviation is above 110.
              games:
                type: integer
                description: Rated games in this variant.
              variant:
                $ref: "#/components/schemas/VariantId"
            required:
              - at
              - gameId
              - opponent
              - score
              - correction
              - change
              - rating
              - deviation
              - provisional
              - games
              - variant
            additionalProperties: false
        rulings:
          type: array
          items:
            $ref: "#/components/schemas/Ruling"
          description: Those that concern you, and those that you made.
        calls:
          type: array
          items:
            $ref: "#/components/schemas/Call"
          description: Your calls for the director, and those that you answered or closed.
        reports:
          type: array
          items:
            $ref: "#/components/schemas/Report"
          description: Those that you made.
        announcements:
          type: array
          items:
            $ref: "#/components/schemas/Announcement"
          description: Those that you made.
        messages:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
                minLength: 1
                maxLength: 64
              from:
                type: string
              text:
                type: string
              ply:
                type: integer
                description: The game's ply then.
              at:
                $ref: "#/components/schemas/Time"
              gameId:
                type: string
                minLength: 1
                maxLength: 64
            required:
              - id
              - from
              - text
              - ply
              - at
              - gameId
            additionalProperties: false
          description: Sent and received.
        conditionals:
          type: array
          items:
            type: object
            properties:
              ply:
                type: integer
              lines:
                type: array
                items:
                  type: array
                  items:
                    type: string
              language:
                type: string
                const: en
                description: Send it with lines that you send back.
              claimDraw:
                type: boolean
              dropped:
                description: The opponent followed a line of yours, but your reply was held back. It is here until you move.
                type: object
                properties:
                  reason:
                    type: string
                    enum:
                      - draw-offer
                      - illegal-reply
                      - mirror-move
                      - suspended
                    description: "`illegal-reply` can only follow an `any`."
                  lines:
                    type: array
                    items:
                      type: array
                      items:
                        type: string
                    description: Each begins with the reply that was not played.
                required:
                  - reason
                  - lines
                additionalProperties: false
              gameId:
                type: string
                minLength: 1
                maxLength: 64
            required:
              - ply
              - lines
              - language
              - claimDraw
              - gameId
            additionalProperties: false
        notes:
          type: array
          items:
            type: object
            properties:
              gameId:
                type: string
                minLength: 1
                maxLength: 64
              white:
                type: string
              black:
                type: string
              length:
                type: integer
                description: In characters.
              version:
                type: integer
                description: It rises with each change. 0 if you have no notes on this game.
              updatedAt:
                anyOf:
                  - $ref: "#/components/schemas/Time"
                  - type: "null"
              published:
                anyOf:
                  - type: object
                    properties:
                      version:
                        type: integer
                      at:
                        $ref: "#/components/schemas/Time"
                    required:
                      - version
                      - at
                    additionalProperties: false
                  - type: "null"
                description: The version that others can read. Later changes stay private until you publish again.
              pgn:
                type: string
              publishedPgn:
                type:
                  - string
                  - "null"
            required:
              - gameId
              - white
              - black
              - length
              - version
              - updatedAt
              - published
              - pgn
              - publishedPgn
            additionalProperties: false
        games:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
                minLength: 1
                maxLength: 64
              variant:
                $ref: "#/components/schemas/VariantId"
              status:
                $ref: "#/components/schemas/GameStatus"
              white:
                type: string
              black:
                type: string
              bots:
                type: array
                items:
                  type: string
                description: Those of the players who are bots.
              whiteRating:
                anyOf:
                  - type: integer
                  - type: "null"
                description: At the start of a rated game.
              blackRating:
                anyOf:
                  - type: integer
                  - type: "null"
              initialFen:
                type: string
              setup:
                anyOf:
                  - $ref: "#/components/schemas/Setup"
                  - type: "null"
              fen:
                type: string
              turn:
                $ref: "#/components/schemas/Color"
              ply:
                type: integer
                description: How many moves have been made.
              check:
                type: boolean
              result:
                anyOf:
                  - $ref: "#/components/schemas/GameResult"
                  - type: "null"
                description: A finished game with none, and a `forfeit`, was lost by both players.
              termination:
                anyOf:
                  - $ref: "#/components/schemas/Termination"
                  - type: "null"
              stopped:
                type: boolean
                description: "Its tournament's closing date has passed: it has no deadline, and takes no move."
              drawOffer:
                anyOf:
                  - $ref: "#/components/schemas/Color"
                  - type: "null"
              deadline:
                anyOf:
                  - $ref: "#/components/schemas/Time"
                  - type: "null"
                description: When the player to move runs out of time, booked leave included.
              timeControl:
                anyOf:
                  - $ref: "#/components/schemas/TimeControl"
                  - type: "null"
              clock:
                anyOf:
                  - type: object
                    properties:
                      white:
                        type: string
                        description: An ISO 8601 duration.
                        examples:
                          - P2DT7H30M
                      black:
                        type: string
                        description: An ISO 8601 duration.
                        examples:
                          - P2DT7H30M
                      running:
                        anyOf:
                          - $ref: "#/components/schemas/Color"
                          - type: "null"
                        description: Null once the game is over, and while the player to move is on leave.
                      onLeaveUntil:
                        type: object
                        properties:
                          white:
                            anyOf:
                              - $ref: "#/components/schemas/Time"
                              - type: "null"
                          black:
                            anyOf:
                              - $ref: "#/components/schemas/Time"
                              - type: "null"
                        required:
                          - white
                          - black
                        additionalProperties: false
                    required:
                      - white
                      - black
                      - running
                      - onLeaveUntil
                    additionalProperties: false
                  - type: "null"
                description: Each player's time left. Null in an imported game.
              mirroredPlies:
                anyOf:
                  - type: integer
                  - type: "null"
                description: "A warning, from 10 on: both games of this rated, tournament or ladder match are the same for so many
                  plies. After 20, whoever makes the next ply second must play another move."
              rated:
                type: boolean
              visibility:
                $ref: "#/components/schemas/Visibility"
              engines:
                type: boolean
                description: Whether the players may consult the server's engine.
              computer:
                anyOf:
                  - type: object
                    properties:
                      color:
                        $ref: "#/components/schemas/Color"
                      level:
                        type: integer
                    required:
                      - color
                      - level
                    additionalProperties: false
                  - type: "null"
                description: Null between two people.
              imported:
                type: boolean
              matchId:
                anyOf:
                  - type: string
                    minLength: 1
                    maxLength: 64
                  - type: "null"
              auctionId:
                anyOf:
                  - type: string
                    minLength: 1
                    maxLength: 64
                  - type: "null"
              tournamentId:
                anyOf:
                  - type: string
                    minLength: 1
                    maxLength: 64
                  - type: "null"
              ladderId:
                anyOf:
                  - type: string
                    minLength: 1
                    maxLength: 64
                  - type: "null"
              startedAt:
                anyOf:
                  - $ref: "#/components/schemas/Time"
                  - type: "null"
                description: Null in an imported game with no date.
              endedAt:
                anyOf:
                  - $ref: "#/components/schemas/Time"
                  - type: "null"
            required:
              - id
              - variant
              - status
              - white
              - black
              - bots
              - whiteRating
              - blackRating
              - initialFen
              - setup
              - fen
              - turn
              - ply
              - check
              - result
              - termination
              - stopped
              - drawOffer
              - deadline
              - timeControl
              - clock
              - mirroredPlies
              - rated
              - visibility
              - engines
              - computer
              - imported
              - matchId
              - auctionId
              - tournamentId
              - ladderId
              - startedAt
              - endedAt
            additionalProperties: {}
          description: Played or imported, each with its `moves`, as a line of /v1/archive.ndjson.
      required:
        - exportedAt
        - player
        - mail
        - webhooks
        - tokens
        - leave
        - blocks
        - challenges
        - matches
        - auctions
        - tournaments
        - ladders
        - ladderChallenges
        - ladderSteps
        - ratings
        - ratingChanges
        - rulings
        - calls
        - reports
        - announcements
        - messages
        - conditionals
        - notes
        - games
      additionalProperties: false
    Analysis:
      type: object
      properties:
        fen:
          type: string
          description: The position that was analysed.
        depth:
          type: integer
          description: In plies.
        lines:
          type: array
          items:
            $ref: "#/components/schemas/EngineLine"
          description: Best first. Empty after mate or stalemate.
      required:
        - fen
        - depth
        - lines
      additionalProperties: false
    Annotations:
      type: object
      properties:
        pgn:
          type: string
          description: Movetext from the game's start, in English. The game's moves are its main line.
        tree:
          type: array
          items:
            $ref: "#/components/schemas/NoteNode"
          description: The same, as a list of nodes. The first is the game's first position.
      required:
        - pgn
        - tree
      additionalProperties: false
    Annotator:
      type: object
      properties:
        name:
          type: string
        publishedAt:
          $ref: "#/components/schemas/Time"
      required:
        - name
        - publishedAt
      additionalProperties: false
    Announcement:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        text:
          description: Null once it has been erased. It is then in no list.
          type:
            - string
            - "null"
        author:
          description: The organiser, or null for the operator.
          type:
            - string
            - "null"
        tournamentId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
          description: Null in an announcement to the whole club.
        tournamentName:
          type:
            - string
            - "null"
        at:
          $ref: "#/components/schemas/Time"
      required:
        - id
        - text
        - author
        - tournamentId
        - tournamentName
        - at
      additionalProperties: false
    AnnouncementMadeEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: announcement.made
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            announcement:
              $ref: "#/components/schemas/Announcement"
            tournamentId:
              type: string
              minLength: 1
              maxLength: 64
          required:
            - announcement
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: An announcement to the players of a tournament of yours, or to the whole club.
    Auction:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        variant:
          $ref: "#/components/schemas/VariantId"
        setup:
          $ref: "#/components/schemas/Setup"
        fen:
          type: string
        status:
          type: string
          enum:
            - bidding
            - settled
            - expired
        players:
          minItems: 2
          maxItems: 2
          type: array
          items:
            type: string
        bots:
          type: array
          items:
            type: string
          description: Those of the players who are bots.
        bids:
          type: array
          items:
            $ref: "#/components/schemas/Bid"
        turn:
          description: Who must answer. Null while either may open, and once it is over.
          type:
            - string
            - "null"
        deadline:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: A standing bid that is not answered by then counts as accepted.
        onLeaveUntil:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: When the player who is waited for comes back from leave.
        gameId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        forfeitedBy:
          description: Who ended it by withdrawing from its tournament, or closing his account.
          type:
            - string
            - "null"
        timeControl:
          $ref: "#/components/schemas/TimeControl"
        rated:
          type: boolean
        visibility:
          $ref: "#/components/schemas/Visibility"
        engines:
          type: boolean
          description: Whether the players may consult the server's engine.
        worth:
          anyOf:
            - $ref: "#/components/schemas/SetupWorth"
            - type: "null"
          description: Comes soon after the bidding is over, or has begun if `engines` is true.
        tournamentId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        ladderId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        startedAt:
          $ref: "#/components/schemas/Time"
        endedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
      required:
        - id
        - variant
        - setup
        - fen
        - status
        - players
        - bots
        - bids
        - turn
        - deadline
        - onLeaveUntil
        - gameId
        - forfeitedBy
        - timeControl
        - rated
        - visibility
        - engines
        - worth
        - tournamentId
        - ladderId
        - startedAt
        - endedAt
      additionalProperties: false
    AuctionBidEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: auction.bid
        at:
          $ref: "#/components/schemas/Time"
        data:
          $ref: "#/components/schemas/AuctionEventData"
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: A bid was made.
    AuctionEventData:
      type: object
      properties:
        auctionId:
          type: string
          minLength: 1
          maxLength: 64
        variant:
          $ref: "#/components/schemas/VariantId"
        status:
          type: string
          enum:
            - bidding
            - settled
            - expired
        players:
          type: array
          items:
            type: string
        fen:
          type: string
        bid:
          anyOf:
            - $ref: "#/components/schemas/Bid"
            - type: "null"
          description: The standing or the accepted one.
        turn:
          description: Who must answer. Null while either may open, and once it is over.
          type:
            - string
            - "null"
        deadline:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
        gameId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
      required:
        - auctionId
        - variant
        - status
        - players
        - fen
        - bid
        - turn
        - deadline
        - gameId
      additionalProperties: false
      description: How an auction stands after an event.
    AuctionExpiredEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: auction.expired
        at:
          $ref: "#/components/schemas/Time"
        data:
          $ref: "#/components/schemas/AuctionEventData"
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: "There is no game: nobody bid in time, a player left, or both forfeited."
    AuctionSettledEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: auction.settled
        at:
          $ref: "#/components/schemas/Time"
        data:
          $ref: "#/components/schemas/AuctionEventData"
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: A bid was accepted, or not answered in time.
    AuctionStartedEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: auction.started
        at:
          $ref: "#/components/schemas/Time"
        data:
          $ref: "#/components/schemas/AuctionEventData"
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: Either player may open the bidding.
    AuctionStatistics:
      type: object
      properties:
        auctions:
          type: integer
          description: The settled ones, whether their games are finished or not.
        bidder:
          $ref: "#/components/schemas/Score"
        white:
          $ref: "#/components/schemas/SideStatistics"
        black:
          $ref: "#/components/schemas/SideStatistics"
      required:
        - auctions
        - bidder
        - white
        - black
      additionalProperties: false
      description: "`bidder` is how the player whose bid was accepted scored."
    Bid:
      type: object
      properties:
        number:
          type: integer
          description: Counts from 1.
        bidder:
          type: string
        side:
          $ref: "#/components/schemas/Color"
        tempi:
          type: integer
        at:
          $ref: "#/components/schemas/Time"
      required:
        - number
        - bidder
        - side
        - tempi
        - at
      additionalProperties: false
      description: If it is accepted, the bidder plays `side` and the accepter gets the `tempi`.
    Call:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        status:
          type: string
          enum:
            - open
            - answered
            - closed
            - withdrawn
          description: "`closed`: by the director, with no answer. `withdrawn`: by its maker."
        from:
          type: string
        text:
          description: Null once its maker has closed his account.
          type:
            - string
            - "null"
        tournamentId:
          type: string
          minLength: 1
          maxLength: 64
        tournamentName:
          type: string
        gameId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        auctionId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        players:
          type: array
          items:
            type: string
          description: The game's, White first, or the auction's.
        ply:
          anyOf:
            - type: integer
            - type: "null"
          description: The game's ply then.
        at:
          $ref: "#/components/schemas/Time"
        answer:
          type:
            - string
            - "null"
        director:
          description: The organiser who answered or closed it. Null for the operator.
          type:
            - string
            - "null"
        closedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
      required:
        - id
        - status
        - from
        - text
        - tournamentId
        - tournamentName
        - gameId
        - auctionId
        - players
        - ply
        - at
        - answer
        - director
        - closedAt
      additionalProperties: false
      description: A player's call for the director.
    CallAnsweredEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: call.answered
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            call:
              $ref: "#/components/schemas/Call"
            tournamentId:
              type: string
              minLength: 1
              maxLength: 64
          required:
            - call
            - tournamentId
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: The director has answered your call.
    CallClosedEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: call.closed
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            call:
              $ref: "#/components/schemas/Call"
            tournamentId:
              type: string
              minLength: 1
              maxLength: 64
          required:
            - call
            - tournamentId
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: The director has closed your call with no answer.
    CallMadeEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: call.made
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            call:
              $ref: "#/components/schemas/Call"
            tournamentId:
              type: string
              minLength: 1
              maxLength: 64
          required:
            - call
            - tournamentId
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: A player has called you, as his tournament's organiser.
    Challenge:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
          description: Once it is accepted, the id of the game, match or auction too.
        kind:
          type: string
          enum:
            - game
            - match
            - auction
        status:
          type: string
          enum:
            - open
            - accepted
            - declined
            - cancelled
            - expired
        challenger:
          type: string
        challengerRating:
          anyOf:
            - type: object
              properties:
                rating:
                  type: integer
                provisional:
                  type: boolean
              required:
                - rating
                - provisional
              additionalProperties: false
            - type: "null"
          description: His present one in this variant. Null until he has finished a rated game in it.
        opponent:
          description: Null while anyone may accept.
          type:
            - string
            - "null"
        bots:
          type: array
          items:
            type: string
          description: Those of the players who are bots.
        variant:
          $ref: "#/components/schemas/VariantId"
        color:
          anyOf:
            - type: string
              enum:
                - white
                - black
                - random
            - type: "null"
          description: The challenger's, in a single game.
        fen:
          type:
            - string
            - "null"
        setup:
          anyOf:
            - $ref: "#/components/schemas/Setup"
            - type: "null"
          description: "Null unless the challenger gave one: a random setup is drawn on acceptance."
        timeControl:
          $ref: "#/components/schemas/TimeControl"
        rated:
          type: boolean
        visibility:
          $ref: "#/components/schemas/Visibility"
        engines:
          type: boolean
          description: Whether the players may consult the server's engine.
        message:
          description: In a direct challenge, only its two players see it.
          type:
            - string
            - "null"
        ratingRange:
          anyOf:
            - type: object
              properties:
                min:
                  anyOf:
                    - type: integer
                    - type: "null"
                max:
                  anyOf:
                    - type: integer
                    - type: "null"
              required:
                - min
                - max
              additionalProperties: false
            - type: "null"
        excludeBots:
          type: boolean
          description: No bot may accept it.
        reason:
          description: Why it was declined, if the opponent said. Only its two players see it.
          type:
            - string
            - "null"
        createdAt:
          $ref: "#/components/schemas/Time"
        expiresAt:
          $ref: "#/components/schemas/Time"
      required:
        - id
        - kind
        - status
        - challenger
        - challengerRating
        - opponent
        - bots
        - variant
        - color
        - fen
        - setup
        - timeControl
        - rated
        - visibility
        - engines
        - message
        - ratingRange
        - excludeBots
        - reason
        - createdAt
        - expiresAt
      additionalProperties: false
    ChallengeAcceptedEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: challenge.accepted
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            challengeId:
              type: string
              minLength: 1
              maxLength: 64
            challenge:
              $ref: "#/components/schemas/Challenge"
          required:
            - challengeId
            - challenge
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: The challenge was accepted.
    ChallengeCancelledEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: challenge.cancelled
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            challengeId:
              type: string
              minLength: 1
              maxLength: 64
            challenge:
              $ref: "#/components/schemas/Challenge"
          required:
            - challengeId
            - challenge
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: The challenge was withdrawn.
    ChallengeCreatedEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: challenge.created
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            challengeId:
              type: string
              minLength: 1
              maxLength: 64
            challenge:
              $ref: "#/components/schemas/Challenge"
          required:
            - challengeId
            - challenge
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: You sent or received a challenge.
    ChallengeDeclinedEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: challenge.declined
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            challengeId:
              type: string
              minLength: 1
              maxLength: 64
            challenge:
              $ref: "#/components/schemas/Challenge"
          required:
            - challengeId
            - challenge
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: The challenge was declined.
    ChallengeExpiredEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: challenge.expired
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            challengeId:
              type: string
              minLength: 1
              maxLength: 64
            challenge:
              $ref: "#/components/schemas/Challenge"
          required:
            - challengeId
            - challenge
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: Nobody accepted the challenge in time.
    Clearable:
      type: string
      enum:
        - name
        - display-name
        - challenges
        - notes
        - message
        - imported-game
        - tournament-name
        - tournament-description
        - ladder-name
        - ladder-description
        - announcement
        - ruling
    ClearableInput:
      type: string
      enum:
        - name
        - display-name
        - challenges
        - notes
        - message
        - imported-game
        - tournament-name
        - tournament-description
        - ladder-name
        - ladder-description
        - announcement
        - ruling
    ClockChangedEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: clock.changed
        at:
          $ref: "#/components/schemas/Time"
        data:
          anyOf:
            - type: object
              properties:
                gameId:
                  type: string
                  minLength: 1
                  maxLength: 64
                matchId:
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 64
                    - type: "null"
                variant:
                  $ref: "#/components/schemas/VariantId"
                white:
                  type: string
                black:
                  type: string
                status:
                  $ref: "#/components/schemas/GameStatus"
                fen:
                  type: string
                ply:
                  type: integer
                turn:
                  $ref: "#/components/schemas/Color"
                drawOffer:
                  anyOf:
                    - $ref: "#/components/schemas/Color"
                    - type: "null"
                deadline:
                  anyOf:
                    - $ref: "#/components/schemas/Time"
                    - type: "null"
                clock:
                  anyOf:
                    - type: object
                      properties:
                        white:
                          type: string
                          description: An ISO 8601 duration.
                          examples:
                            - P2DT7H30M
                        black:
                          type: string
                          description: An ISO 8601 duration.
                          examples:
                            - P2DT7H30M
                      required:
                        - white
                        - black
                      additionalProperties: false
                    - type: "null"
                  description: Each player's time left then. Null in an event that release 0.1.0 stored.
                result:
                  anyOf:
                    - $ref: "#/components/schemas/GameResult"
                    - type: "null"
                termination:
                  anyOf:
                    - $ref: "#/components/schemas/Termination"
                    - type: "null"
                reason:
                  type: string
                  enum:
                    - leave
                    - opponent
                    - director
                added:
                  description: With a gift of time.
                  type: string
                  examples:
                    - P2DT7H30M
                color:
                  $ref: "#/components/schemas/Color"
              required:
                - gameId
                - matchId
                - variant
                - white
                - black
                - status
                - fen
                - ply
                - turn
                - drawOffer
                - deadline
                - clock
                - result
                - termination
                - reason
                - color
              additionalProperties: false
            - type: object
              properties:
                auctionId:
                  type: string
                  minLength: 1
                  maxLength: 64
                variant:
                  $ref: "#/components/schemas/VariantId"
                status:
                  type: string
                  enum:
                    - bidding
                    - settled
                    - expired
                players:
                  type: array
                  items:
                    type: string
                fen:
                  type: string
                bid:
                  anyOf:
                    - $ref: "#/components/schemas/Bid"
                    - type: "null"
                  description: The standing or the accepted one.
                turn:
                  description: Who must answer. Null while either may open, and once it is over.
                  type:
                    - string
                    - "null"
                deadline:
                  anyOf:
                    - $ref: "#/components/schemas/Time"
                    - type: "null"
                gameId:
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 64
                    - type: "null"
                reason:
                  type: string
                  enum:
                    - leave
                    - opponent
                    - director
                added:
                  description: With a gift of time.
                  type: string
                  examples:
                    - P2DT7H30M
              required:
                - auctionId
                - variant
                - status
                - players
                - fen
                - bid
                - turn
                - deadline
                - gameId
                - reason
              additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: Leave or a gift of time changed a clock, in a game or an auction.
    ClockOutageEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: clock.outage
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            startsAt:
              $ref: "#/components/schemas/Time"
            endsAt:
              $ref: "#/components/schemas/Time"
            added:
              type: string
              description: An ISO 8601 duration.
              examples:
                - P2DT7H30M
          required:
            - startsAt
            - endsAt
            - added
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: The server was down, and that time was added to every deadline.
    ClockWarningEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: clock.warning
        at:
          $ref: "#/components/schemas/Time"
        data:
          anyOf:
            - $ref: "#/components/schemas/GameEventData"
            - $ref: "#/components/schemas/AuctionEventData"
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: Your time runs short, in a game or an auction.
    Color:
      type: string
      enum:
        - white
        - black
    ColorInput:
      type: string
      enum:
        - white
        - black
    Computer:
      type: object
      properties:
        name:
          type: string
        level:
          type: integer
      required:
        - name
        - level
      additionalProperties: false
    Conditionals:
      type: object
      properties:
        ply:
          type: integer
        lines:
          type: array
          items:
            type: array
            items:
              type: string
        language:
          type: string
          const: en
          description: Send it with lines that you send back.
        claimDraw:
          type: boolean
        dropped:
          description: The opponent followed a line of yours, but your reply was held back. It is here until you move.
          type: object
          properties:
            reason:
              type: string
              enum:
                - draw-offer
                - illegal-reply
                - mirror-move
                - suspended
              description: "`illegal-reply` can only follow an `any`."
            lines:
              type: array
              items:
                type: array
                items:
                  type: string
              description: Each begins with the reply that was not played.
          required:
            - reason
            - lines
          additionalProperties: false
      required:
        - ply
        - lines
        - language
        - claimDraw
      additionalProperties: false
    Delivery:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
          description: Sent as `webhook-id`, the same in every attempt.
        eventId:
          description: Null for a ping.
          type:
            - string
            - "null"
        type:
          type: string
        status:
          type: string
          enum:
            - pending
            - delivered
            - failed
        attempts:
          type: integer
        createdAt:
          $ref: "#/components/schemas/Time"
        attemptedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: When the last attempt ended.
        responseStatus:
          anyOf:
            - type: integer
            - type: "null"
          description: What the receiver answered then.
        error:
          description: Why that attempt failed.
          type:
            - string
            - "null"
        nextAttemptAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
      required:
        - id
        - eventId
        - type
        - status
        - attempts
        - createdAt
        - attemptedAt
        - responseStatus
        - error
        - nextAttemptAt
      additionalProperties: false
    Encounter:
      type: object
      properties:
        opponent:
          type: string
        status:
          type: string
          enum:
            - bidding
            - playing
            - finished
            - forfeited
            - unplayed
          description: "`forfeited`: a player withdrew before any game began. `unplayed`: nobody opened it, or it was cancelled."
        points:
          description: Scored against him so far. Null until something is decided.
          type:
            - number
            - "null"
        games:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
                minLength: 1
                maxLength: 64
              color:
                $ref: "#/components/schemas/Color"
              points:
                type:
                  - number
                  - "null"
            required:
              - id
              - color
              - points
            additionalProperties: false
        matchId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        auctionId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
      required:
        - opponent
        - status
        - points
        - games
        - matchId
        - auctionId
      additionalProperties: false
      description: All that two players have played, as one of them sees it.
    EngineLine:
      type: object
      properties:
        cp:
          anyOf:
            - type: integer
            - type: "null"
          description: Hundredths of a pawn, from White's side. Null if `mate` is not.
        mate:
          anyOf:
            - type: integer
            - type: "null"
          description: "The winner's moves to mate: below 0 if that is Black."
        moves:
          type: array
          items:
            type: object
            properties:
              uci:
                type: string
              san:
                type: string
            required:
              - uci
              - san
            additionalProperties: false
      required:
        - cp
        - mate
        - moves
      additionalProperties: false
    Entrant:
      type: object
      properties:
        player:
          type: string
        status:
          type: string
          enum:
            - invited
            - applied
            - joined
            - removed
            - withdrawn
        since:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: Null while he is invited.
        rating:
          type: integer
          description: Today's, in the tournament's variant.
      required:
        - player
        - status
        - since
        - rating
      additionalProperties: false
    Event:
      oneOf:
        - $ref: "#/components/schemas/ChallengeCreatedEvent"
        - $ref: "#/components/schemas/ChallengeAcceptedEvent"
        - $ref: "#/components/schemas/ChallengeDeclinedEvent"
        - $ref: "#/components/schemas/ChallengeCancelledEvent"
        - $ref: "#/components/schemas/ChallengeExpiredEvent"
        - $ref: "#/components/schemas/AuctionStartedEvent"
        - $ref: "#/components/schemas/AuctionBidEvent"
        - $ref: "#/components/schemas/AuctionSettledEvent"
        - $ref: "#/components/schemas/AuctionExpiredEvent"
        - $ref: "#/components/schemas/GameStartedEvent"
        - $ref: "#/components/schemas/GameMoveEvent"
        - $ref: "#/components/schemas/GameDrawOfferedEvent"
        - $ref: "#/components/schemas/GameDrawDeclinedEvent"
        - $ref: "#/components/schemas/GameMessageEvent"
        - $ref: "#/components/schemas/GameStoppedEvent"
        - $ref: "#/components/schemas/GameResumedEvent"
        - $ref: "#/components/schemas/GameFinishedEvent"
        - $ref: "#/components/schemas/MatchMirroredEvent"
        - $ref: "#/components/schemas/MatchFinishedEvent"
        - $ref: "#/components/schemas/ClockWarningEvent"
        - $ref: "#/components/schemas/ClockChangedEvent"
        - $ref: "#/components/schemas/ClockOutageEvent"
        - $ref: "#/components/schemas/ServerRestoredEvent"
        - $ref: "#/components/schemas/TournamentInvitedEvent"
        - $ref: "#/components/schemas/TournamentEntryEvent"
        - $ref: "#/components/schemas/TournamentChangedEvent"
        - $ref: "#/components/schemas/TournamentStartedEvent"
        - $ref: "#/components/schemas/TournamentRoundEvent"
        - $ref: "#/components/schemas/TournamentFinishedEvent"
        - $ref: "#/components/schemas/TournamentCancelledEvent"
        - $ref: "#/components/schemas/CallMadeEvent"
        - $ref: "#/components/schemas/CallAnsweredEvent"
        - $ref: "#/components/schemas/CallClosedEvent"
        - $ref: "#/components/schemas/LadderChallengedEvent"
        - $ref: "#/components/schemas/LadderChangedEvent"
        - $ref: "#/components/schemas/LadderCancelledEvent"
        - $ref: "#/components/schemas/AnnouncementMadeEvent"
        - $ref: "#/components/schemas/RulingMadeEvent"
      description: Branch on `type`, and expect new types.
    Exploration:
      type: object
      properties:
        variant:
          $ref: "#/components/schemas/VariantId"
        fen:
          type: string
        moves:
          type: array
          items:
            $ref: "#/components/schemas/ExploredMove"
          description: The most played first.
      required:
        - variant
        - fen
        - moves
      additionalProperties: false
    ExploredMove:
      type: object
      properties:
        uci:
          type: string
        san:
          type: string
        fen:
          description: The position after it. Null for a transposition that your FEN does not allow.
          type:
            - string
            - "null"
        games:
          type: integer
          description: The finished games that played it here, those with no result included.
        white:
          type: integer
          description: How many of them White won.
        draws:
          type: integer
        black:
          type: integer
      required:
        - uci
        - san
        - fen
        - games
        - white
        - draws
        - black
      additionalProperties: false
    Found:
      type: object
      properties:
        kind:
          type: string
          enum:
            - game
            - match
            - auction
            - challenge
        id:
          type: string
          minLength: 1
          maxLength: 64
        status:
          type: string
          description: As in the thing itself.
        players:
          type: array
          items:
            type: string
      required:
        - kind
        - id
        - status
        - players
      additionalProperties: false
    Game:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        variant:
          $ref: "#/components/schemas/VariantId"
        status:
          $ref: "#/components/schemas/GameStatus"
        white:
          type: string
        black:
          type: string
        bots:
          type: array
          items:
            type: string
          description: Those of the players who are bots.
        whiteRating:
          anyOf:
            - type: integer
            - type: "null"
          description: At the start of a rated game.
        blackRating:
          anyOf:
            - type: integer
            - type: "null"
        initialFen:
          type: string
        setup:
          anyOf:
            - $ref: "#/components/schemas/Setup"
            - type: "null"
        fen:
          type: string
        turn:
          $ref: "#/components/schemas/Color"
        ply:
          type: integer
          description: How many moves have been made.
        check:
          type: boolean
        result:
          anyOf:
            - $ref: "#/components/schemas/GameResult"
            - type: "null"
          description: A finished game with none, and a `forfeit`, was lost by both players.
        termination:
          anyOf:
            - $ref: "#/components/schemas/Termination"
            - type: "null"
        stopped:
          type: boolean
          description: "Its tournament's closing date has passed: it has no deadline, and takes no move."
        drawOffer:
          anyOf:
            - $ref: "#/components/schemas/Color"
            - type: "null"
        deadline:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: When the player to move runs out of time, booked leave included.
        timeControl:
          anyOf:
            - $ref: "#/components/schemas/TimeControl"
            - type: "null"
        clock:
          anyOf:
            - type: object
              properties:
                white:
                  type: string
                  description: An ISO 8601 duration.
                  examples:
                    - P2DT7H30M
                black:
                  type: string
                  description: An ISO 8601 duration.
                  examples:
                    - P2DT7H30M
                running:
                  anyOf:
                    - $ref: "#/components/schemas/Color"
                    - type: "null"
                  description: Null once the game is over, and while the player to move is on leave.
                onLeaveUntil:
                  type: object
                  properties:
                    white:
                      anyOf:
                        - $ref: "#/components/schemas/Time"
                        - type: "null"
                    black:
                      anyOf:
                        - $ref: "#/components/schemas/Time"
                        - type: "null"
                  required:
                    - white
                    - black
                  additionalProperties: false
              required:
                - white
                - black
                - running
                - onLeaveUntil
              additionalProperties: false
            - type: "null"
          description: Each player's time left. Null in an imported game.
        mirroredPlies:
          anyOf:
            - type: integer
            - type: "null"
          description: "A warning, from 10 on: both games of this rated, tournament or ladder match are the same for so many
            plies. After 20, whoever makes the next ply second must play another move."
        rated:
          type: boolean
        visibility:
          $ref: "#/components/schemas/Visibility"
        engines:
          type: boolean
          description: Whether the players may consult the server's engine.
        computer:
          anyOf:
            - type: object
              properties:
                color:
                  $ref: "#/components/schemas/Color"
                level:
                  type: integer
              required:
                - color
                - level
              additionalProperties: false
            - type: "null"
          description: Null between two people.
        imported:
          type: boolean
        matchId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        auctionId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        tournamentId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        ladderId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        startedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: Null in an imported game with no date.
        endedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
      required:
        - id
        - variant
        - status
        - white
        - black
        - bots
        - whiteRating
        - blackRating
        - initialFen
        - setup
        - fen
        - turn
        - ply
        - check
        - result
        - termination
        - stopped
        - drawOffer
        - deadline
        - timeControl
        - clock
        - mirroredPlies
        - rated
        - visibility
        - engines
        - computer
        - imported
        - matchId
        - auctionId
        - tournamentId
        - ladderId
        - startedAt
        - endedAt
      additionalProperties: false
    GameDetail:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        variant:
          $ref: "#/components/schemas/VariantId"
        status:
          $ref: "#/components/schemas/GameStatus"
        white:
          type: string
        black:
          type: string
        bots:
          type: array
          items:
            type: string
          description: Those of the players who are bots.
        whiteRating:
          anyOf:
            - type: integer
            - type: "null"
          description: At the start of a rated game.
        blackRating:
          anyOf:
            - type: integer
            - type: "null"
        initialFen:
          type: string
        setup:
          anyOf:
            - $ref: "#/components/schemas/Setup"
            - type: "null"
        fen:
          type: string
        turn:
          $ref: "#/components/schemas/Color"
        ply:
          type: integer
          description: How many moves have been made.
        check:
          type: boolean
        result:
          anyOf:
            - $ref: "#/components/schemas/GameResult"
            - type: "null"
          description: A finished game with none, and a `forfeit`, was lost by both players.
        termination:
          anyOf:
            - $ref: "#/components/schemas/Termination"
            - type: "null"
        stopped:
          type: boolean
          description: "Its tournament's closing date has passed: it has no deadline, and takes no move."
        drawOffer:
          anyOf:
            - $ref: "#/components/schemas/Color"
            - type: "null"
        deadline:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: When the player to move runs out of time, booked leave included.
        timeControl:
          anyOf:
            - $ref: "#/components/schemas/TimeControl"
            - type: "null"
        clock:
          anyOf:
            - type: object
              properties:
                white:
                  type: string
                  description: An ISO 8601 duration.
                  examples:
                    - P2DT7H30M
                black:
                  type: string
                  description: An ISO 8601 duration.
                  examples:
                    - P2DT7H30M
                running:
                  anyOf:
                    - $ref: "#/components/schemas/Color"
                    - type: "null"
                  description: Null once the game is over, and while the player to move is on leave.
                onLeaveUntil:
                  type: object
                  properties:
                    white:
                      anyOf:
                        - $ref: "#/components/schemas/Time"
                        - type: "null"
                    black:
                      anyOf:
                        - $ref: "#/components/schemas/Time"
                        - type: "null"
                  required:
                    - white
                    - black
                  additionalProperties: false
              required:
                - white
                - black
                - running
                - onLeaveUntil
              additionalProperties: false
            - type: "null"
          description: Each player's time left. Null in an imported game.
        mirroredPlies:
          anyOf:
            - type: integer
            - type: "null"
          description: "A warning, from 10 on: both games of this rated, tournament or ladder match are the same for so many
            plies. After 20, whoever makes the next ply second must play another move."
        rated:
          type: boolean
        visibility:
          $ref: "#/components/schemas/Visibility"
        engines:
          type: boolean
          description: Whether the players may consult the server's engine.
        computer:
          anyOf:
            - type: object
              properties:
                color:
                  $ref: "#/components/schemas/Color"
                level:
                  type: integer
              required:
                - color
                - level
              additionalProperties: false
            - type: "null"
          description: Null between two people.
        imported:
          type: boolean
        matchId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        auctionId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        tournamentId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        ladderId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        startedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: Null in an imported game with no date.
        endedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
        moves:
          type: array
          items:
            $ref: "#/components/schemas/Move"
        legalMoves:
          type: array
          items:
            $ref: "#/components/schemas/LegalMove"
          description: Empty once the game is over.
        tempi:
          type: integer
          description: How many tempi the side to move has left.
        claimableDraw:
          anyOf:
            - type: string
              enum:
                - repetition
                - fifty-moves
            - type: "null"
          description: What the player to move could claim.
        remarks:
          type: array
          items:
            $ref: "#/components/schemas/Remark"
        declinedOffer:
          anyOf:
            - $ref: "#/components/schemas/Color"
            - type: "null"
          description: Whose offer of a draw was declined, in words or by a move. It is here until he sends a move or offers again.
        bookedLeave:
          anyOf:
            - type: object
              properties:
                white:
                  type: array
                  items:
                    type: object
                    properties:
                      startsAt:
                        $ref: "#/components/schemas/Time"
                      endsAt:
                        $ref: "#/components/schemas/Time"
                    required:
                      - startsAt
                      - endsAt
                    additionalProperties: false
                black:
                  type: array
                  items:
                    type: object
                    properties:
                      startsAt:
                        $ref: "#/components/schemas/Time"
                      endsAt:
                        $ref: "#/components/schemas/Time"
                    required:
                      - startsAt
                      - endsAt
                    additionalProperties: false
              required:
                - white
                - black
              additionalProperties: false
            - type: "null"
          description: Leave that has yet to begin, the soonest first. Only the players of a running game see it.
        ratingChanges:
          anyOf:
            - type: object
              properties:
                white:
                  type: object
                  properties:
                    rating:
                      type: integer
                    change:
                      type: integer
                  required:
                    - rating
                    - change
                  additionalProperties: false
                black:
                  type: object
                  properties:
                    rating:
                      type: integer
                    change:
                      type: integer
                  required:
                    - rating
                    - change
                  additionalProperties: false
              required:
                - white
                - black
              additionalProperties: false
            - type: "null"
          description: Each player's rating after a rated game, and how far the game moved it.
        tags:
          description: The PGN tags of an imported game.
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
        comment:
          description: An imported game's comment before the first move.
          type: string
        importedBy:
          type: string
      required:
        - id
        - variant
        - status
        - white
        - black
        - bots
        - whiteRating
        - blackRating
        - initialFen
        - setup
        - fen
        - turn
        - ply
        - check
        - result
        - termination
        - stopped
        - drawOffer
        - deadline
        - timeControl
        - clock
        - mirroredPlies
        - rated
        - visibility
        - engines
        - computer
        - imported
        - matchId
        - auctionId
        - tournamentId
        - ladderId
        - startedAt
        - endedAt
        - moves
        - legalMoves
        - tempi
        - claimableDraw
        - remarks
        - declinedOffer
        - bookedLeave
        - ratingChanges
      additionalProperties: false
    GameDrawDeclinedEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: game.draw-declined
        at:
          $ref: "#/components/schemas/Time"
        data:
          $ref: "#/components/schemas/GameEventData"
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: The offer of a draw was declined.
    GameDrawOfferedEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: game.draw-offered
        at:
          $ref: "#/components/schemas/Time"
        data:
          $ref: "#/components/schemas/GameEventData"
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: A draw was offered without a move.
    GameEventData:
      type: object
      properties:
        gameId:
          type: string
          minLength: 1
          maxLength: 64
        matchId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        variant:
          $ref: "#/components/schemas/VariantId"
        white:
          type: string
        black:
          type: string
        status:
          $ref: "#/components/schemas/GameStatus"
        fen:
          type: string
        ply:
          type: integer
        turn:
          $ref: "#/components/schemas/Color"
        drawOffer:
          anyOf:
            - $ref: "#/components/schemas/Color"
            - type: "null"
        deadline:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
        clock:
          anyOf:
            - type: object
              properties:
                white:
                  type: string
                  description: An ISO 8601 duration.
                  examples:
                    - P2DT7H30M
                black:
                  type: string
                  description: An ISO 8601 duration.
                  examples:
                    - P2DT7H30M
              required:
                - white
                - black
              additionalProperties: false
            - type: "null"
          description: Each player's time left then. Null in an event that release 0.1.0 stored.
        result:
          anyOf:
            - $ref: "#/components/schemas/GameResult"
            - type: "null"
        termination:
          anyOf:
            - $ref: "#/components/schemas/Termination"
            - type: "null"
      required:
        - gameId
        - matchId
        - variant
        - white
        - black
        - status
        - fen
        - ply
        - turn
        - drawOffer
        - deadline
        - clock
        - result
        - termination
      additionalProperties: false
      description: How a game stands after an event.
    GameFinishedEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: game.finished
        at:
          $ref: "#/components/schemas/Time"
        data:
          $ref: "#/components/schemas/GameEventData"
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: The game was finished or aborted.
    GameMessageEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: game.message
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            gameId:
              type: string
              minLength: 1
              maxLength: 64
            matchId:
              anyOf:
                - type: string
                  minLength: 1
                  maxLength: 64
                - type: "null"
            variant:
              $ref: "#/components/schemas/VariantId"
            white:
              type: string
            black:
              type: string
            status:
              $ref: "#/components/schemas/GameStatus"
            fen:
              type: string
            ply:
              type: integer
            turn:
              $ref: "#/components/schemas/Color"
            drawOffer:
              anyOf:
                - $ref: "#/components/schemas/Color"
                - type: "null"
            deadline:
              anyOf:
                - $ref: "#/components/schemas/Time"
                - type: "null"
            clock:
              anyOf:
                - type: object
                  properties:
                    white:
                      type: string
                      description: An ISO 8601 duration.
                      examples:
                        - P2DT7H30M
                    black:
                      type: string
                      description: An ISO 8601 duration.
                      examples:
                        - P2DT7H30M
                  required:
                    - white
                    - black
                  additionalProperties: false
                - type: "null"
              description: Each player's time left then. Null in an event that release 0.1.0 stored.
            result:
              anyOf:
                - $ref: "#/components/schemas/GameResult"
                - type: "null"
            termination:
              anyOf:
                - $ref: "#/components/schemas/Termination"
                - type: "null"
            from:
              type: string
            message:
              type: string
          required:
            - gameId
            - matchId
            - variant
            - white
            - black
            - status
            - fen
            - ply
            - turn
            - drawOffer
            - deadline
            - clock
            - result
            - termination
            - from
            - message
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: A message was sent without a move.
    GameMoveEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: game.move
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            gameId:
              type: string
              minLength: 1
              maxLength: 64
            matchId:
              anyOf:
                - type: string
                  minLength: 1
                  maxLength: 64
                - type: "null"
            variant:
              $ref: "#/components/schemas/VariantId"
            white:
              type: string
            black:
              type: string
            status:
              $ref: "#/components/schemas/GameStatus"
            fen:
              type: string
            ply:
              type: integer
            turn:
              $ref: "#/components/schemas/Color"
            drawOffer:
              anyOf:
                - $ref: "#/components/schemas/Color"
                - type: "null"
            deadline:
              anyOf:
                - $ref: "#/components/schemas/Time"
                - type: "null"
            clock:
              anyOf:
                - type: object
                  properties:
                    white:
                      type: string
                      description: An ISO 8601 duration.
                      examples:
                        - P2DT7H30M
                    black:
                      type: string
                      description: An ISO 8601 duration.
                      examples:
                        - P2DT7H30M
                  required:
                    - white
                    - black
                  additionalProperties: false
                - type: "null"
              description: Each player's time left then. Null in an event that release 0.1.0 stored.
            result:
              anyOf:
                - $ref: "#/components/schemas/GameResult"
                - type: "null"
            termination:
              anyOf:
                - $ref: "#/components/schemas/Termination"
                - type: "null"
            move:
              $ref: "#/components/schemas/Move"
            message:
              type:
                - string
                - "null"
          required:
            - gameId
            - matchId
            - variant
            - white
            - black
            - status
            - fen
            - ply
            - turn
            - drawOffer
            - deadline
            - clock
            - result
            - termination
            - move
            - message
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: A move was played, with any draw offer and message.
    GameResult:
      type: string
      enum:
        - 1-0
        - 0-1
        - 1/2-1/2
    GameResultInput:
      type: string
      enum:
        - 1-0
        - 0-1
        - 1/2-1/2
    GameResumedEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: game.resumed
        at:
          $ref: "#/components/schemas/Time"
        data:
          $ref: "#/components/schemas/GameEventData"
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: The closing date was put off, and the game's clock runs again.
    GameStartedEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: game.started
        at:
          $ref: "#/components/schemas/Time"
        data:
          $ref: "#/components/schemas/GameEventData"
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: A game began.
    GameStatus:
      type: string
      enum:
        - active
        - finished
        - aborted
    GameStatusInput:
      type: string
      enum:
        - active
        - finished
        - aborted
    GameStoppedEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: game.stopped
        at:
          $ref: "#/components/schemas/Time"
        data:
          $ref: "#/components/schemas/GameEventData"
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: The tournament's closing date has come, and the game waits to be adjudicated.
    Import:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        games:
          type: integer
          description: The games that it added and that are still there. `GET /v1/games?import=` lists them.
        createdAt:
          $ref: "#/components/schemas/Time"
      required:
        - id
        - games
        - createdAt
      additionalProperties: false
    ImportReport:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
          description: The import's. `DELETE /v1/imports/{id}` deletes all the games that it added.
        charset:
          type: string
          description: "The encoding that was named or assumed. For a file that joins several: `utf-8, windows-1252`."
        games:
          type: array
          items:
            type: object
            properties:
              index:
                type: integer
                description: Counts the file's games from 0.
              id:
                type: string
                minLength: 1
                maxLength: 64
              duplicate:
                type: boolean
                description: You had imported it already, and this is its old id.
              language:
                type: string
                enum:
                  - en
                  - de
                  - fr
                  - es
                  - it
                  - nl
                  - pt
                description: Whose piece letters it was read in.
            required:
              - index
              - id
              - duplicate
              - language
            additionalProperties: false
        errors:
          type: array
          items:
            type: object
            properties:
              index:
                type: integer
                description: Counts the file's games from 0.
              line:
                type: integer
                description: Counts from 1.
              move:
                description: The move at fault, as the file has it.
                type:
                  - string
                  - "null"
              code:
                type: string
                enum:
                  - invalid-game
                  - limit-reached
                  - too-large
                description: "`limit-reached` is your quota. After `too-large`, the rest of the file was not read."
              detail:
                type: string
            required:
              - index
              - line
              - move
              - code
              - detail
            additionalProperties: false
        cuts:
          type: array
          items:
            type: object
            properties:
              index:
                type: integer
                description: Counts the file's games from 0.
              line:
                type: integer
                description: Counts from 1.
              move:
                description: The move at fault, as the file has it.
                type:
                  - string
                  - "null"
              detail:
                type: string
            required:
              - index
              - line
              - move
              - detail
            additionalProperties: false
          description: Variations that were cut short or left out, up to 10 in a game. Their games are kept.
        skipped:
          type: object
          properties:
            variations:
              type: integer
              description: Those that were cut short or left out.
            annotations:
              type: integer
              description: Signs that stand for no NAG.
            textLines:
              type: integer
              description: Lines outside the games, such as a title or a mail header.
          required:
            - variations
            - annotations
            - textLines
          additionalProperties: false
          description: What the file had that is not kept.
      required:
        - id
        - charset
        - games
        - errors
        - cuts
        - skipped
      additionalProperties: false
    Inbox:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: "#/components/schemas/InboxGame"
          description: Where it is your move, or a draw is offered to you.
        auctions:
          type: array
          items:
            $ref: "#/components/schemas/InboxAuction"
          description: Where you may bid.
        challenges:
          type: array
          items:
            $ref: "#/components/schemas/Challenge"
          description: Those sent to you.
        unread:
          type: array
          items:
            $ref: "#/components/schemas/UnreadMessages"
          description: Every game with unread messages, waiting for you or not; newest first.
      required:
        - games
        - auctions
        - challenges
        - unread
      additionalProperties: false
    InboxAuction:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        variant:
          $ref: "#/components/schemas/VariantId"
        setup:
          $ref: "#/components/schemas/Setup"
        fen:
          type: string
        status:
          type: string
          enum:
            - bidding
            - settled
            - expired
        players:
          minItems: 2
          maxItems: 2
          type: array
          items:
            type: string
        bots:
          type: array
          items:
            type: string
          description: Those of the players who are bots.
        bids:
          type: array
          items:
            $ref: "#/components/schemas/Bid"
        turn:
          description: Who must answer. Null while either may open, and once it is over.
          type:
            - string
            - "null"
        deadline:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: A standing bid that is not answered by then counts as accepted.
        onLeaveUntil:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: When the player who is waited for comes back from leave.
        gameId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        forfeitedBy:
          description: Who ended it by withdrawing from its tournament, or closing his account.
          type:
            - string
            - "null"
        timeControl:
          $ref: "#/components/schemas/TimeControl"
        rated:
          type: boolean
        visibility:
          $ref: "#/components/schemas/Visibility"
        engines:
          type: boolean
          description: Whether the players may consult the server's engine.
        worth:
          anyOf:
            - $ref: "#/components/schemas/SetupWorth"
            - type: "null"
          description: Comes soon after the bidding is over, or has begun if `engines` is true.
        tournamentId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        ladderId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        startedAt:
          $ref: "#/components/schemas/Time"
        endedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
        timeLeft:
          type: string
          description: An ISO 8601 duration.
          examples:
            - P2DT7H30M
      required:
        - id
        - variant
        - setup
        - fen
        - status
        - players
        - bots
        - bids
        - turn
        - deadline
        - onLeaveUntil
        - gameId
        - forfeitedBy
        - timeControl
        - rated
        - visibility
        - engines
        - worth
        - tournamentId
        - ladderId
        - startedAt
        - endedAt
        - timeLeft
      additionalProperties: false
    InboxGame:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        variant:
          $ref: "#/components/schemas/VariantId"
        status:
          $ref: "#/components/schemas/GameStatus"
        white:
          type: string
        black:
          type: string
        bots:
          type: array
          items:
            type: string
          description: Those of the players who are bots.
        whiteRating:
          anyOf:
            - type: integer
            - type: "null"
          description: At the start of a rated game.
        blackRating:
          anyOf:
            - type: integer
            - type: "null"
        initialFen:
          type: string
        setup:
          anyOf:
            - $ref: "#/components/schemas/Setup"
            - type: "null"
        fen:
          type: string
        turn:
          $ref: "#/components/schemas/Color"
        ply:
          type: integer
          description: How many moves have been made.
        check:
          type: boolean
        result:
          anyOf:
            - $ref: "#/components/schemas/GameResult"
            - type: "null"
          description: A finished game with none, and a `forfeit`, was lost by both players.
        termination:
          anyOf:
            - $ref: "#/components/schemas/Termination"
            - type: "null"
        stopped:
          type: boolean
          description: "Its tournament's closing date has passed: it has no deadline, and takes no move."
        drawOffer:
          anyOf:
            - $ref: "#/components/schemas/Color"
            - type: "null"
        deadline:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: When the player to move runs out of time, booked leave included.
        timeControl:
          anyOf:
            - $ref: "#/components/schemas/TimeControl"
            - type: "null"
        clock:
          anyOf:
            - type: object
              properties:
                white:
                  type: string
                  description: An ISO 8601 duration.
                  examples:
                    - P2DT7H30M
                black:
                  type: string
                  description: An ISO 8601 duration.
                  examples:
                    - P2DT7H30M
                running:
                  anyOf:
                    - $ref: "#/components/schemas/Color"
                    - type: "null"
                  description: Null once the game is over, and while the player to move is on leave.
                onLeaveUntil:
                  type: object
                  properties:
                    white:
                      anyOf:
                        - $ref: "#/components/schemas/Time"
                        - type: "null"
                    black:
                      anyOf:
                        - $ref: "#/components/schemas/Time"
                        - type: "null"
                  required:
                    - white
                    - black
                  additionalProperties: false
              required:
                - white
                - black
                - running
                - onLeaveUntil
              additionalProperties: false
            - type: "null"
          description: Each player's time left. Null in an imported game.
        mirroredPlies:
          anyOf:
            - type: integer
            - type: "null"
          description: "A warning, from 10 on: both games of this rated, tournament or ladder match are the same for so many
            plies. After 20, whoever makes the next ply second must play another move."
        rated:
          type: boolean
        visibility:
          $ref: "#/components/schemas/Visibility"
        engines:
          type: boolean
          description: Whether the players may consult the server's engine.
        computer:
          anyOf:
            - type: object
              properties:
                color:
                  $ref: "#/components/schemas/Color"
                level:
                  type: integer
              required:
                - color
                - level
              additionalProperties: false
            - type: "null"
          description: Null between two people.
        imported:
          type: boolean
        matchId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        auctionId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        tournamentId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        ladderId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        startedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: Null in an imported game with no date.
        endedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
        lastMove:
          anyOf:
            - $ref: "#/components/schemas/Move"
            - type: "null"
          description: The opponent's, unless you played a tempo or he offers a draw on his turn.
        timeLeft:
          type: string
          description: Yours. `clock` has both players'.
          examples:
            - P2DT7H30M
        unreadMessages:
          type: integer
        match:
          anyOf:
            - type: object
              properties:
                id:
                  type: string
                  minLength: 1
                  maxLength: 64
                you:
                  type: number
                opponent:
                  type: number
              required:
                - id
                - you
                - opponent
              additionalProperties: false
            - type: "null"
          description: The score so far of the game's match.
      required:
        - id
        - variant
        - status
        - white
        - black
        - bots
        - whiteRating
        - blackRating
        - initialFen
        - setup
        - fen
        - turn
        - ply
        - check
        - result
        - termination
        - stopped
        - drawOffer
        - deadline
        - timeControl
        - clock
        - mirroredPlies
        - rated
        - visibility
        - engines
        - computer
        - imported
        - matchId
        - auctionId
        - tournamentId
        - ladderId
        - startedAt
        - endedAt
        - lastMove
        - timeLeft
        - unreadMessages
        - match
      additionalProperties: false
    Invitation:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        label:
          type:
            - string
            - "null"
        usesLeft:
          type: integer
        createdAt:
          $ref: "#/components/schemas/Time"
        expiresAt:
          $ref: "#/components/schemas/Time"
      required:
        - id
        - label
        - usesLeft
        - createdAt
        - expiresAt
      additionalProperties: false
    Ladder:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        name:
          type: string
        description:
          type:
            - string
            - "null"
        organiser:
          type: string
        status:
          type: string
          enum:
            - running
            - cancelled
        variant:
          $ref: "#/components/schemas/VariantId"
        format:
          type: string
          enum:
            - games
            - matches
            - auctions
          description: What each pair plays. `transcendental` has the last two; only it has `auctions`.
        timeControl:
          $ref: "#/components/schemas/TimeControl"
        rated:
          type: boolean
        engines:
          type: boolean
          description: Whether the players may consult the server's engine.
        reach:
          type: integer
          description: How many rungs up a player may challenge. Those who are away do not count.
        maxDefences:
          type: integer
          description: How many challenges a player must face at once.
        rematchDays:
          type: integer
          description: How long a challenger who did not win must wait before he challenges the same player again.
        players:
          type: array
          items:
            type: string
          description: From the top down.
        createdAt:
          $ref: "#/components/schemas/Time"
        endedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
        cancellation:
          anyOf:
            - type: string
              enum:
                - organiser
                - operator
            - type: "null"
          description: Who cancelled it.
        reason:
          description: What he told the players.
          type:
            - string
            - "null"
      required:
        - id
        - name
        - description
        - organiser
        - status
        - variant
        - format
        - timeControl
        - rated
        - engines
        - reach
        - maxDefences
        - rematchDays
        - players
        - createdAt
        - endedAt
        - cancellation
        - reason
      additionalProperties: false
    LadderCancelledEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: ladder.cancelled
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            ladderId:
              type: string
              minLength: 1
              maxLength: 64
            name:
              type: string
            cancellation:
              type: string
              enum:
                - organiser
                - operator
            reason:
              type:
                - string
                - "null"
          required:
            - ladderId
            - name
            - cancellation
            - reason
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: The ladder was cancelled, and its rungs are final.
    LadderChallenge:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
          description: That of its game, match or auction too.
        ladderId:
          type: string
          minLength: 1
          maxLength: 64
        kind:
          type: string
          enum:
            - game
            - match
            - auction
        challenger:
          type: string
        opponent:
          type: string
        status:
          type: string
          enum:
            - running
            - won
            - held
            - void
          description: "`won` by the challenger; `held` by the opponent, with a level score too; `void` in a cancelled ladder."
        startedAt:
          $ref: "#/components/schemas/Time"
        endedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
      required:
        - id
        - ladderId
        - kind
        - challenger
        - opponent
        - status
        - startedAt
        - endedAt
      additionalProperties: false
    LadderChallengedEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: ladder.challenged
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            ladderId:
              type: string
              minLength: 1
              maxLength: 64
            name:
              type: string
            challenge:
              $ref: "#/components/schemas/LadderChallenge"
          required:
            - ladderId
            - name
            - challenge
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: You made or face a challenge on a ladder. Its play has begun.
    LadderChangedEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: ladder.changed
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            ladderId:
              type: string
              minLength: 1
              maxLength: 64
            name:
              type: string
            step:
              $ref: "#/components/schemas/LadderStep"
          required:
            - ladderId
            - name
            - step
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: You joined or left a ladder, or a challenge of yours was decided.
    LadderDetail:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        name:
          type: string
        description:
          type:
            - string
            - "null"
        organiser:
          type: string
        status:
          type: string
          enum:
            - running
            - cancelled
        variant:
          $ref: "#/components/schemas/VariantId"
        format:
          type: string
          enum:
            - games
            - matches
            - auctions
          description: What each pair plays. `transcendental` has the last two; only it has `auctions`.
        timeControl:
          $ref: "#/components/schemas/TimeControl"
        rated:
          type: boolean
        engines:
          type: boolean
          description: Whether the players may consult the server's engine.
        reach:
          type: integer
          description: How many rungs up a player may challenge. Those who are away do not count.
        maxDefences:
          type: integer
          description: How many challenges a player must face at once.
        rematchDays:
          type: integer
          description: How long a challenger who did not win must wait before he challenges the same player again.
        players:
          type: array
          items:
            type: string
          description: From the top down.
        createdAt:
          $ref: "#/components/schemas/Time"
        endedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
        cancellation:
          anyOf:
            - type: string
              enum:
                - organiser
                - operator
            - type: "null"
          description: Who cancelled it.
        reason:
          description: What he told the players.
          type:
            - string
            - "null"
        rungs:
          type: array
          items:
            $ref: "#/components/schemas/Rung"
          description: From the top down.
        challenges:
          type: array
          items:
            $ref: "#/components/schemas/LadderChallenge"
          description: Those that are running, the newest first.
      required:
        - id
        - name
        - description
        - organiser
        - status
        - variant
        - format
        - timeControl
        - rated
        - engines
        - reach
        - maxDefences
        - rematchDays
        - players
        - createdAt
        - endedAt
        - cancellation
        - reason
        - rungs
        - challenges
      additionalProperties: false
    LadderStep:
      type: object
      properties:
        ladderId:
          type: string
          minLength: 1
          maxLength: 64
        kind:
          type: string
          enum:
            - joined
            - won
            - held
            - corrected
            - left
            - timed-out
          description: With `won` and `corrected` the player takes the opponent's rung, unless he is above him already.
        player:
          type: string
        opponent:
          type:
            - string
            - "null"
        rung:
          type: integer
          description: The player's after the step, or the one that he gave up.
        challengeId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
          description: The ladder challenge that led to it.
        at:
          $ref: "#/components/schemas/Time"
      required:
        - ladderId
        - kind
        - player
        - opponent
        - rung
        - challengeId
        - at
      additionalProperties: false
    Language:
      type: string
      enum:
        - en
        - de
        - fr
        - es
        - it
        - nl
        - pt
      description: Whose piece letters a move is read in.
    LanguageInput:
      type: string
      enum:
        - en
        - de
        - fr
        - es
        - it
        - nl
        - pt
      description: Whose piece letters a move is read in.
    Leave:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        startsAt:
          $ref: "#/components/schemas/Time"
        endsAt:
          $ref: "#/components/schemas/Time"
        special:
          type: boolean
          description: Granted by the operator, outside the allowance.
      required:
        - id
        - startsAt
        - endsAt
        - special
      additionalProperties: false
    LegalMove:
      type: object
      properties:
        uci:
          type: string
        san:
          type: string
        iccf:
          description: Null where there is none.
          type:
            - string
            - "null"
        kind:
          type: string
          enum:
            - move
            - castling
            - en-passant
            - transposition
            - transmission
            - chakra
            - waiver
        from:
          description: Null for the waiver. The king's square in castling, and the lower file's in a transposition.
          type:
            - string
            - "null"
        to:
          description: Null for the waiver. The entry, in a transmission.
          type:
            - string
            - "null"
        exit:
          description: Where a transmitted piece comes out.
          type:
            - string
            - "null"
        promotion:
          description: The new piece's letter, in upper case.
          type:
            - string
            - "null"
        face:
          anyOf:
            - type: string
              enum:
                - K
                - N
            - type: "null"
          description: The face that a chakra is flipped to.
        captures:
          type: boolean
        check:
          type: boolean
          description: Whether it gives check.
        remark:
          description: Why the piece stays on its chakra, or that it captures a transmitter.
          $ref: "#/components/schemas/Remark"
      required:
        - uci
        - san
        - iccf
        - kind
        - from
        - to
        - exit
        - promotion
        - face
        - captures
        - check
      additionalProperties: false
    ListedGame:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        variant:
          $ref: "#/components/schemas/VariantId"
        status:
          $ref: "#/components/schemas/GameStatus"
        white:
          type: string
        black:
          type: string
        bots:
          type: array
          items:
            type: string
          description: Those of the players who are bots.
        whiteRating:
          anyOf:
            - type: integer
            - type: "null"
          description: At the start of a rated game.
        blackRating:
          anyOf:
            - type: integer
            - type: "null"
        initialFen:
          type: string
        setup:
          anyOf:
            - $ref: "#/components/schemas/Setup"
            - type: "null"
        fen:
          type: string
        turn:
          $ref: "#/components/schemas/Color"
        ply:
          type: integer
          description: How many moves have been made.
        check:
          type: boolean
        result:
          anyOf:
            - $ref: "#/components/schemas/GameResult"
            - type: "null"
          description: A finished game with none, and a `forfeit`, was lost by both players.
        termination:
          anyOf:
            - $ref: "#/components/schemas/Termination"
            - type: "null"
        stopped:
          type: boolean
          description: "Its tournament's closing date has passed: it has no deadline, and takes no move."
        drawOffer:
          anyOf:
            - $ref: "#/components/schemas/Color"
            - type: "null"
        deadline:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: When the player to move runs out of time, booked leave included.
        timeControl:
          anyOf:
            - $ref: "#/components/schemas/TimeControl"
            - type: "null"
        clock:
          anyOf:
            - type: object
              properties:
                white:
                  type: string
                  description: An ISO 8601 duration.
                  examples:
                    - P2DT7H30M
                black:
                  type: string
                  description: An ISO 8601 duration.
                  examples:
                    - P2DT7H30M
                running:
                  anyOf:
                    - $ref: "#/components/schemas/Color"
                    - type: "null"
                  description: Null once the game is over, and while the player to move is on leave.
                onLeaveUntil:
                  type: object
                  properties:
                    white:
                      anyOf:
                        - $ref: "#/components/schemas/Time"
                        - type: "null"
                    black:
                      anyOf:
                        - $ref: "#/components/schemas/Time"
                        - type: "null"
                  required:
                    - white
                    - black
                  additionalProperties: false
              required:
                - white
                - black
                - running
                - onLeaveUntil
              additionalProperties: false
            - type: "null"
          description: Each player's time left. Null in an imported game.
        mirroredPlies:
          anyOf:
            - type: integer
            - type: "null"
          description: "A warning, from 10 on: both games of this rated, tournament or ladder match are the same for so many
            plies. After 20, whoever makes the next ply second must play another move."
        rated:
          type: boolean
        visibility:
          $ref: "#/components/schemas/Visibility"
        engines:
          type: boolean
          description: Whether the players may consult the server's engine.
        computer:
          anyOf:
            - type: object
              properties:
                color:
                  $ref: "#/components/schemas/Color"
                level:
                  type: integer
              required:
                - color
                - level
              additionalProperties: false
            - type: "null"
          description: Null between two people.
        imported:
          type: boolean
        matchId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        auctionId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        tournamentId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        ladderId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        startedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: Null in an imported game with no date.
        endedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
        date:
          description: "An imported game's date, as far as it is known: `1959-10-05`, `1959-10` or `1959`."
          type:
            - string
            - "null"
      required:
        - id
        - variant
        - status
        - white
        - black
        - bots
        - whiteRating
        - blackRating
        - initialFen
        - setup
        - fen
        - turn
        - ply
        - check
        - result
        - termination
        - stopped
        - drawOffer
        - deadline
        - timeControl
        - clock
        - mirroredPlies
        - rated
        - visibility
        - engines
        - computer
        - imported
        - matchId
        - auctionId
        - tournamentId
        - ladderId
        - startedAt
        - endedAt
        - date
      additionalProperties: false
    MailSettings:
      type: object
      properties:
        available:
          type: boolean
          description: Whether this server sends mail at all.
        email:
          description: Change it with PATCH /v1/me.
          type:
            - string
            - "null"
        emailConfirmed:
          type: boolean
          description: Mail goes only to a confirmed address.
        kinds:
          type: object
          properties:
            move:
              type: boolean
              description: Mail about your turn to move.
            message:
              type: boolean
              description: Mail about messages sent without a move.
            challenge:
              type: boolean
              description: Mail about challenges.
            bid:
              type: boolean
              description: Mail about auctions.
            result:
              type: boolean
              description: Mail about results.
            warning:
              type: boolean
              description: Mail about time running short.
            tournament:
              type: boolean
              description: Mail about tournaments.
            notice:
              type: boolean
              description: Mail about rulings or outages.
          required:
            - move
            - message
            - challenge
            - bid
            - result
            - warning
            - tournament
            - notice
          additionalProperties: false
        timeZone:
          type: string
          maxLength: 64
          description: Times in your mail are written in it. UTC at first.
          examples:
            - Europe/Berlin
        digest:
          type: boolean
          description: News comes once a day, in one mail. What cannot wait for it still comes at once.
        digestHour:
          type: integer
          minimum: 0
          maximum: 23
          description: When the digest comes, in your time zone. 7 at first.
      required:
        - available
        - email
        - emailConfirmed
        - kinds
        - timeZone
        - digest
        - digestHour
      additionalProperties: false
    Match:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        variant:
          $ref: "#/components/schemas/VariantId"
        setup:
          anyOf:
            - $ref: "#/components/schemas/Setup"
            - type: "null"
          description: Null in a variant without setups.
        status:
          $ref: "#/components/schemas/GameStatus"
        players:
          minItems: 2
          maxItems: 2
          type: array
          items:
            type: string
          description: Each has White in the game at the same place in `gameIds`.
        bots:
          type: array
          items:
            type: string
          description: Those of the players who are bots.
        gameIds:
          minItems: 2
          maxItems: 2
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 64
        score:
          minItems: 2
          maxItems: 2
          type: array
          items:
            type: number
          description: From the games finished so far, in the order of `players`.
        winner:
          description: Null while the match runs, and when it is drawn.
          type:
            - string
            - "null"
        timeControl:
          $ref: "#/components/schemas/TimeControl"
        rated:
          type: boolean
        visibility:
          $ref: "#/components/schemas/Visibility"
        engines:
          type: boolean
          description: Whether the players may consult the server's engine.
        tournamentId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        ladderId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        startedAt:
          $ref: "#/components/schemas/Time"
        endedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
      required:
        - id
        - variant
        - setup
        - status
        - players
        - bots
        - gameIds
        - score
        - winner
        - timeControl
        - rated
        - visibility
        - engines
        - tournamentId
        - ladderId
        - startedAt
        - endedAt
      additionalProperties: false
    MatchFinishedEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: match.finished
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            matchId:
              type: string
              minLength: 1
              maxLength: 64
            variant:
              $ref: "#/components/schemas/VariantId"
            status:
              $ref: "#/components/schemas/GameStatus"
            players:
              type: array
              items:
                type: string
            gameIds:
              type: array
              items:
                type: string
                minLength: 1
                maxLength: 64
            score:
              type: array
              items:
                type: number
            winner:
              type:
                - string
                - "null"
          required:
            - matchId
            - variant
            - status
            - players
            - gameIds
            - score
            - winner
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: Both games of a match are over.
    MatchMirroredEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: match.mirrored
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            gameId:
              type: string
              minLength: 1
              maxLength: 64
            matchId:
              anyOf:
                - type: string
                  minLength: 1
                  maxLength: 64
                - type: "null"
            variant:
              $ref: "#/components/schemas/VariantId"
            white:
              type: string
            black:
              type: string
            status:
              $ref: "#/components/schemas/GameStatus"
            fen:
              type: string
            ply:
              type: integer
            turn:
              $ref: "#/components/schemas/Color"
            drawOffer:
              anyOf:
                - $ref: "#/components/schemas/Color"
                - type: "null"
            deadline:
              anyOf:
                - $ref: "#/components/schemas/Time"
                - type: "null"
            clock:
              anyOf:
                - type: object
                  properties:
                    white:
                      type: string
                      description: An ISO 8601 duration.
                      examples:
                        - P2DT7H30M
                    black:
                      type: string
                      description: An ISO 8601 duration.
                      examples:
                        - P2DT7H30M
                  required:
                    - white
                    - black
                  additionalProperties: false
                - type: "null"
              description: Each player's time left then. Null in an event that release 0.1.0 stored.
            result:
              anyOf:
                - $ref: "#/components/schemas/GameResult"
                - type: "null"
            termination:
              anyOf:
                - $ref: "#/components/schemas/Termination"
                - type: "null"
            barredAfterPly:
              type: integer
          required:
            - gameId
            - matchId
            - variant
            - white
            - black
            - status
            - fen
            - ply
            - turn
            - drawOffer
            - deadline
            - clock
            - result
            - termination
            - barredAfterPly
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: Both games of a match are the same so far, and copying will soon be refused.
    Me:
      type: object
      properties:
        name:
          type: string
        displayName:
          type:
            - string
            - "null"
        status:
          type: string
          enum:
            - active
            - suspended
            - closed
        computer:
          anyOf:
            - type: integer
            - type: "null"
          description: The level of a computer. Null for a person.
        bot:
          type: boolean
          description: Its owner has declared that a program plays for it.
        onLeaveUntil:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
        createdAt:
          $ref: "#/components/schemas/Time"
        language:
          $ref: "#/components/schemas/Language"
        email:
          type:
            - string
            - "null"
        emailConfirmed:
          type: boolean
          description: Mail goes only to a confirmed address.
      required:
        - name
        - displayName
        - status
        - computer
        - bot
        - onLeaveUntil
        - createdAt
        - language
        - email
        - emailConfirmed
      additionalProperties: false
    Message:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        from:
          type: string
        text:
          type: string
        ply:
          type: integer
          description: The game's ply then.
        at:
          $ref: "#/components/schemas/Time"
      required:
        - id
        - from
        - text
        - ply
        - at
      additionalProperties: false
    Move:
      type: object
      properties:
        uci:
          type: string
        san:
          type: string
        iccf:
          description: Null where there is none.
          type:
            - string
            - "null"
        ply:
          type: integer
          description: Counts from 1, tempi included.
        color:
          $ref: "#/components/schemas/Color"
        tempo:
          type: boolean
        fen:
          type: string
          description: The position after it.
        at:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: Null in an imported game.
        comment:
          description: Only in an imported game.
          type: string
      required:
        - uci
        - san
        - iccf
        - ply
        - color
        - tempo
        - fen
        - at
      additionalProperties: false
    NoteNode:
      type: object
      properties:
        move:
          anyOf:
            - type: object
              properties:
                uci:
                  type: string
                san:
                  type: string
                color:
                  $ref: "#/components/schemas/Color"
                tempo:
                  type: boolean
              required:
                - uci
                - san
                - color
                - tempo
              additionalProperties: false
            - type: "null"
          description: The move that leads here; null in the first node. `--` outside the tempi is a null move.
        fen:
          type: string
        played:
          type: boolean
          description: Whether the game went through it.
        comment:
          type: string
          description: Without its arrows and marks.
        preface:
          type: string
          description: The comment before the move, with which a variation may begin.
        nags:
          type: array
          items:
            type: integer
          description: "Annotation signs by PGN's numbers: 1 is `!`, 5 is `!?`."
        arrows:
          type: array
          items:
            type: object
            properties:
              color:
                type: string
                enum:
                  - green
                  - red
                  - yellow
                  - blue
              from:
                type: string
              to:
                type: string
            required:
              - color
              - from
              - to
            additionalProperties: false
          description: From `[%cal]`.
        marks:
          type: array
          items:
            type: object
            properties:
              color:
                type: string
                enum:
                  - green
                  - red
                  - yellow
                  - blue
              square:
                type: string
            required:
              - color
              - square
            additionalProperties: false
          description: From `[%csl]`.
        children:
          type: array
          items:
            type: integer
          description: Places in the tree's list. The first goes on with the line.
      required:
        - move
        - fen
        - played
        - comment
        - preface
        - nags
        - arrows
        - marks
        - children
      additionalProperties: false
    Notes:
      type: object
      properties:
        pgn:
          type: string
          description: Movetext from the game's start, in English. The game's moves are its main line.
        tree:
          type: array
          items:
            $ref: "#/components/schemas/NoteNode"
          description: The same, as a list of nodes. The first is the game's first position.
        version:
          type: integer
          description: It rises with each change. 0 if you have no notes on this game.
        updatedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
        published:
          anyOf:
            - type: object
              properties:
                version:
                  type: integer
                at:
                  $ref: "#/components/schemas/Time"
              required:
                - version
                - at
              additionalProperties: false
            - type: "null"
          description: The version that others can read. Later changes stay private until you publish again.
      required:
        - pgn
        - tree
        - version
        - updatedAt
        - published
      additionalProperties: false
    NotesEntry:
      type: object
      properties:
        gameId:
          type: string
          minLength: 1
          maxLength: 64
        white:
          type: string
        black:
          type: string
        length:
          type: integer
          description: In characters.
        version:
          type: integer
          description: It rises with each change. 0 if you have no notes on this game.
        updatedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
        published:
          anyOf:
            - type: object
              properties:
                version:
                  type: integer
                at:
                  $ref: "#/components/schemas/Time"
              required:
                - version
                - at
              additionalProperties: false
            - type: "null"
          description: The version that others can read. Later changes stay private until you publish again.
      required:
        - gameId
        - white
        - black
        - length
        - version
        - updatedAt
        - published
      additionalProperties: false
    Pairing:
      type: object
      properties:
        round:
          type: integer
        section:
          anyOf:
            - type: integer
            - type: "null"
          description: Its section's `number`, in `sections`.
        board:
          type: integer
          description: From 1 in each round. In a knockout, boards 1 and 2 lead to the next round's board 1.
        replay:
          type: boolean
          description: It repeats the level knockout pairing at the same board.
        kind:
          type: string
          enum:
            - game
            - match
            - auction
            - bye
        status:
          type: string
          enum:
            - waiting
            - bidding
            - playing
            - finished
            - forfeited
            - unplayed
            - bye
          description: "As an encounter's. `waiting`: it is drawn, and starts within moments."
        players:
          type: array
          items:
            type: string
          description: The first has White in a single game. A bye has one.
        score:
          anyOf:
            - type: array
              items:
                type: number
            - type: "null"
          description: In the order of `players`. Null until something is decided.
        forfeitedBy:
          type: array
          items:
            type: string
          description: Who forfeited it, or one of its games.
        goesOn:
          description: In a knockout, the player whom it sends on, or makes the winner.
          type:
            - string
            - "null"
        games:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
                minLength: 1
                maxLength: 64
              white:
                type: string
              score:
                anyOf:
                  - type: array
                    items:
                      type: number
                  - type: "null"
                description: In the order of `players`. Null until something is decided.
              forfeit:
                type: boolean
            required:
              - id
              - white
              - score
              - forfeit
            additionalProperties: false
        matchId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        auctionId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
      required:
        - round
        - section
        - board
        - replay
        - kind
        - status
        - players
        - score
        - forfeitedBy
        - goesOn
        - games
        - matchId
        - auctionId
      additionalProperties: false
    Player:
      type: object
      properties:
        name:
          type: string
        displayName:
          type:
            - string
            - "null"
        status:
          type: string
          enum:
            - active
            - suspended
            - closed
        computer:
          anyOf:
            - type: integer
            - type: "null"
          description: The level of a computer. Null for a person.
        bot:
          type: boolean
          description: Its owner has declared that a program plays for it.
        onLeaveUntil:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
        createdAt:
          $ref: "#/components/schemas/Time"
        account:
          description: Shown only to the operator.
          type: object
          properties:
            email:
              type:
                - string
                - "null"
            emailConfirmed:
              type: boolean
            invitation:
              anyOf:
                - type: object
                  properties:
                    id:
                      type: string
                      minLength: 1
                      maxLength: 64
                    label:
                      type:
                        - string
                        - "null"
                  required:
                    - id
                    - label
                  additionalProperties: false
                - type: "null"
              description: The one that he registered with.
            suspendedUntil:
              anyOf:
                - $ref: "#/components/schemas/Time"
                - type: "null"
              description: Null unless a suspension ends by itself.
            specialLeave:
              type: array
              items:
                $ref: "#/components/schemas/Leave"
              description: Running or still to come.
          required:
            - email
            - emailConfirmed
            - invitation
            - suspendedUntil
            - specialLeave
          additionalProperties: false
      required:
        - name
        - displayName
        - status
        - computer
        - bot
        - onLeaveUntil
        - createdAt
      additionalProperties: false
    Position:
      type: object
      properties:
        initialFen:
          type: string
        fen:
          type: string
        turn:
          $ref: "#/components/schemas/Color"
        check:
          type: boolean
        tempi:
          type: integer
          description: How many tempi the side to move has left.
        moves:
          type: array
          items:
            $ref: "#/components/schemas/WrittenMove"
        legalMoves:
          type: array
          items:
            $ref: "#/components/schemas/LegalMove"
          description: Empty once the game is over.
        remarks:
          type: array
          items:
            $ref: "#/components/schemas/Remark"
        result:
          anyOf:
            - $ref: "#/components/schemas/GameResult"
            - type: "null"
        termination:
          anyOf:
            - $ref: "#/components/schemas/Termination"
            - type: "null"
        claimableDraw:
          anyOf:
            - type: string
              enum:
                - repetition
                - fifty-moves
            - type: "null"
      required:
        - initialFen
        - fen
        - turn
        - check
        - tempi
        - moves
        - legalMoves
        - remarks
        - result
        - termination
        - claimableDraw
      additionalProperties: false
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: "Stable: branch on this."
        message:
          type: string
          description: What went wrong and what to do next, for a person. Show this.
        hint:
          description: What a program should call or send.
          type: string
        detail:
          type: string
          description: "`message` and `hint` together, for a programmer."
        requestId:
          type: string
          description: Quote it to the operator, who will find it in the log.
        errors:
          description: The fields at fault, each with a `message` to show beside it. Always with `invalid-request`.
          type: array
          items:
            type: object
            properties:
              path:
                type: string
              message:
                type: string
              hint:
                type: string
            required:
              - path
              - message
            additionalProperties: false
        legalMoves:
          description: With `illegal-move` and `mirror-move`.
          type: array
          items:
            $ref: "#/components/schemas/LegalMove"
        candidates:
          description: With `ambiguous-move`.
          type: array
          items:
            $ref: "#/components/schemas/WrittenMove"
        languages:
          description: "With `illegal-move`: those in which the text would be a move."
          type: array
          items:
            $ref: "#/components/schemas/Language"
        retryAfter:
          description: Seconds to wait, as in the Retry-After header.
          type: integer
      required:
        - type
        - title
        - status
        - code
        - message
        - detail
        - requestId
      additionalProperties: {}
      description: A refusal, as in RFC 9457.
    Puzzle:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        variant:
          $ref: "#/components/schemas/VariantId"
        fen:
          type: string
          description: The side to move mates.
        mateIn:
          type: integer
        theme:
          type: string
          description: The rule that the solution turns on.
        source:
          type: string
          const: machine-made
        solution:
          type: array
          items:
            type: object
            properties:
              uci:
                type: string
              san:
                type: string
              by:
                type: string
                enum:
                  - solver
                  - defender
              fen:
                type: string
            required:
              - uci
              - san
              - by
              - fen
            additionalProperties: false
          description: With the longest defence. Each of the solver's moves is the only one that mates in time.
      required:
        - id
        - variant
        - fen
        - mateIn
        - theme
        - source
        - solution
      additionalProperties: false
    RankedRating:
      type: object
      properties:
        player:
          type: string
        bot:
          type: boolean
        variant:
          $ref: "#/components/schemas/VariantId"
        rating:
          type: integer
        deviation:
          type: integer
          description: How uncertain the rating is. It shrinks with games, and grows with idle time.
        provisional:
          type: boolean
          description: True while the deviation is above 110.
        games:
          type: integer
          description: Rated games in this variant.
        ratedAt:
          description: The last game's end.
          $ref: "#/components/schemas/Time"
        rank:
          type: integer
          description: The place in this list, from 1.
      required:
        - player
        - bot
        - variant
        - rating
        - deviation
        - provisional
        - games
        - ratedAt
        - rank
      additionalProperties: false
    Rating:
      type: object
      properties:
        player:
          type: string
        bot:
          type: boolean
        variant:
          $ref: "#/components/schemas/VariantId"
        rating:
          type: integer
        deviation:
          type: integer
          description: How uncertain the rating is. It shrinks with games, and grows with idle time.
        provisional:
          type: boolean
          description: True while the deviation is above 110.
        games:
          type: integer
          description: Rated games in this variant.
        ratedAt:
          description: The last game's end.
          $ref: "#/components/schemas/Time"
      required:
        - player
        - bot
        - variant
        - rating
        - deviation
        - provisional
        - games
        - ratedAt
      additionalProperties: false
    RatingChange:
      type: object
      properties:
        at:
          $ref: "#/components/schemas/Time"
        gameId:
          type: string
          minLength: 1
          maxLength: 64
        opponent:
          type: string
        score:
          type: number
          description: 1, 0.5 or 0.
        correction:
          type: boolean
          description: This line is a correction of the game's result, and `score` is the new one.
        change:
          type: integer
          description: What this game added to the rating.
        rating:
          type: integer
        deviation:
          type: integer
          description: How uncertain the rating is. It shrinks with games, and grows with idle time.
        provisional:
          type: boolean
          description: True while the deviation is above 110.
        games:
          type: integer
          description: Rated games in this variant.
      required:
        - at
        - gameId
        - opponent
        - score
        - correction
        - change
        - rating
        - deviation
        - provisional
        - games
      additionalProperties: false
      description: A player's rating just after a game.
    RegistrationMode:
      type: string
      enum:
        - open
        - invitation
        - closed
    RegistrationModeInput:
      type: string
      enum:
        - open
        - invitation
        - closed
    RegistrationState:
      type: object
      properties:
        mode:
          $ref: "#/components/schemas/RegistrationMode"
        reason:
          description: The operator's. Null if he has never set the mode.
          type:
            - string
            - "null"
        changedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
      required:
        - mode
        - reason
        - changedAt
      additionalProperties: false
    Remark:
      type: object
      properties:
        kind:
          type: string
          enum:
            - blocked
            - occupied
            - exposed
            - threatened
            - captured
            - promotion
        color:
          description: Whose transmitter or sword it is about.
          $ref: "#/components/schemas/Color"
        squares:
          type: array
          items:
            type: string
          description: Where to look.
        text:
          type: string
      required:
        - kind
        - color
        - squares
        - text
      additionalProperties: false
      description: A rule of Chakra at work, in a sentence for a player.
    Report:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        status:
          type: string
          enum:
            - open
            - closed
        reporter:
          type: string
        player:
          type: string
          description: Who is reported, or wrote the message.
        messageId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
          description: Null in a report of a player.
        text:
          description: The message, or the player's display name, as it was when it was reported.
          type:
            - string
            - "null"
        messageCleared:
          type: boolean
        reason:
          type: string
        at:
          $ref: "#/components/schemas/Time"
        answer:
          description: The operator's.
          type:
            - string
            - "null"
        closedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
      required:
        - id
        - status
        - reporter
        - player
        - messageId
        - text
        - messageCleared
        - reason
        - at
        - answer
        - closedAt
      additionalProperties: false
    Results:
      type: object
      properties:
        player:
          type: string
        opponent:
          type:
            - string
            - "null"
        total:
          $ref: "#/components/schemas/Score"
        white:
          $ref: "#/components/schemas/Score"
        black:
          $ref: "#/components/schemas/Score"
        variants:
          type: array
          items:
            type: object
            properties:
              variant:
                $ref: "#/components/schemas/VariantId"
              total:
                $ref: "#/components/schemas/Score"
              white:
                $ref: "#/components/schemas/Score"
              black:
                $ref: "#/components/schemas/Score"
            required:
              - variant
              - total
              - white
              - black
            additionalProperties: false
          description: Those that he has finished a game in.
        opponents:
          type: array
          items:
            type: object
            properties:
              opponent:
                type: string
              total:
                $ref: "#/components/schemas/Score"
            required:
              - opponent
              - total
            additionalProperties: false
          description: The 100 whom he has played most.
      required:
        - player
        - opponent
        - total
        - white
        - black
        - variants
        - opponents
      additionalProperties: false
    Review:
      type: object
      properties:
        gameId:
          type: string
          minLength: 1
          maxLength: 64
        moves:
          type: array
          items:
            $ref: "#/components/schemas/ReviewedMove"
      required:
        - gameId
        - moves
      additionalProperties: false
    ReviewedMove:
      type: object
      properties:
        uci:
          type: string
        san:
          type: string
        ply:
          type: integer
        color:
          $ref: "#/components/schemas/Color"
        cp:
          anyOf:
            - type: integer
            - type: "null"
          description: Hundredths of a pawn, from White's side. Null if `mate` is not.
        mate:
          anyOf:
            - type: integer
            - type: "null"
          description: "The winner's moves to mate: below 0 if that is Black."
        judgement:
          anyOf:
            - type: string
              enum:
                - inaccuracy
                - mistake
                - blunder
            - type: "null"
        better:
          anyOf:
            - $ref: "#/components/schemas/EngineLine"
            - type: "null"
          description: What should have been played, where there is a judgement.
      required:
        - uci
        - san
        - ply
        - color
        - cp
        - mate
        - judgement
        - better
      additionalProperties: false
      description: A move of the game, with the score that it led to. `mate` counts the move itself.
    Round:
      type: object
      properties:
        number:
          type: integer
        name:
          type: string
          description: Such as "Round 2", "Stage 1" or "Final".
        startedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: Null until it is drawn.
        endedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
        sections:
          type: array
          items:
            type: object
            properties:
              number:
                type: integer
              standings:
                type: array
                items:
                  $ref: "#/components/schemas/Standing"
            required:
              - number
              - standings
            additionalProperties: false
          description: In `sections`, each with the standings of its own games.
      required:
        - number
        - name
        - startedAt
        - endedAt
        - sections
      additionalProperties: false
    RuledResult:
      type: string
      enum:
        - 1-0
        - 0-1
        - 1/2-1/2
        - 0-0
      description: "`0-0` is a double forfeit."
    RuledResultInput:
      type: string
      enum:
        - 1-0
        - 0-1
        - 1/2-1/2
        - 0-0
      description: "`0-0` is a double forfeit."
    Ruling:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        action:
          type: string
          enum:
            - adjudicate
            - double-forfeit
            - correct
            - give-time
            - set-closing-date
            - remove-entrant
            - withdraw
            - suspend
            - reinstate
            - reset-password
            - set-registration
            - grant-leave
            - end-leave
            - cancel
            - clear
            - answer-report
        reason:
          type: string
        director:
          description: The organiser, or null for the operator.
          type:
            - string
            - "null"
        player:
          description: Whose account or entry it concerns.
          type:
            - string
            - "null"
        players:
          type: array
          items:
            type: string
          description: The game's, White first, or the auction's.
        gameId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        auctionId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        tournamentId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        tournamentName:
          type:
            - string
            - "null"
        result:
          description: With `adjudicate`.
          $ref: "#/components/schemas/GameResult"
        correction:
          description: With `correct`.
          type: object
          properties:
            from:
              $ref: "#/components/schemas/RuledResult"
            to:
              $ref: "#/components/schemas/RuledResult"
          required:
            - from
            - to
          additionalProperties: false
        closesAt:
          description: With `set-closing-date`. Null where it was lifted.
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
        color:
          description: "With `give-time` in a game: who was given it."
          $ref: "#/components/schemas/Color"
        duration:
          description: With `give-time`.
          type: string
          examples:
            - P2DT7H30M
        from:
          description: With `grant-leave`.
          $ref: "#/components/schemas/Time"
        until:
          description: With `grant-leave`, and with a `suspend` that ends by itself.
          $ref: "#/components/schemas/Time"
        ladderId:
          description: With `cancel`, of a ladder.
          type: string
          minLength: 1
          maxLength: 64
        cleared:
          description: With `clear`.
          $ref: "#/components/schemas/Clearable"
        mode:
          description: With `set-registration`.
          $ref: "#/components/schemas/RegistrationMode"
        at:
          $ref: "#/components/schemas/Time"
      required:
        - id
        - action
        - reason
        - director
        - player
        - players
        - gameId
        - auctionId
        - tournamentId
        - tournamentName
        - at
      additionalProperties: false
    RulingMadeEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: ruling.made
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            ruling:
              $ref: "#/components/schemas/Ruling"
            gameId:
              type: string
              minLength: 1
              maxLength: 64
            auctionId:
              type: string
              minLength: 1
              maxLength: 64
            tournamentId:
              type: string
              minLength: 1
              maxLength: 64
          required:
            - ruling
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: An organiser or the operator made a ruling that concerns you.
    Rung:
      type: object
      properties:
        rung:
          type: integer
          description: 1 is the top.
        player:
          type: string
        bot:
          type: boolean
        away:
          anyOf:
            - type: string
              enum:
                - leave
                - suspended
                - timed-out
            - type: "null"
          description: Why he can neither challenge nor be challenged. `timed-out` drops him when his challenges end.
        defences:
          type: integer
          description: The running challenges that he faces.
        challengeable:
          type: boolean
          description: Whether you may challenge him now.
        obstacle:
          description: Why you may not, in a sentence, if he is above you and within reach.
          type:
            - string
            - "null"
      required:
        - rung
        - player
        - bot
        - away
        - defences
        - challengeable
        - obstacle
      additionalProperties: false
    Score:
      type: object
      properties:
        games:
          type: integer
        wins:
          type: integer
        draws:
          type: integer
        losses:
          type: integer
      required:
        - games
        - wins
        - draws
        - losses
      additionalProperties: false
      description: The results of finished games, from one player's side.
    SearchHint:
      type: object
      properties:
        message:
          type: string
        query:
          type: object
          properties:
            imported:
              type: string
              const: any
            names:
              type: string
              const: part
          additionalProperties: false
          description: What to add to the search.
      required:
        - message
        - query
      additionalProperties: false
      description: Given when a search finds nothing, and a wider one would.
    ServerRestoredEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: server.restored
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            backupAt:
              $ref: "#/components/schemas/Time"
          required:
            - backupAt
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: "A backup was restored. Moves and bids made after `backupAt` may be gone: read your games again."
    Setup:
      type: object
      properties:
        white:
          type: string
          maxLength: 40
        black:
          type: string
          maxLength: 40
      required:
        - white
        - black
      additionalProperties: false
      description: The two back ranks, from the a-file to the h-file.
    SetupInput:
      type: object
      properties:
        white:
          type: string
          maxLength: 40
        black:
          type: string
          maxLength: 40
      required:
        - white
        - black
      additionalProperties: false
      description: The two back ranks, from the a-file to the h-file.
    SetupWorth:
      type: object
      properties:
        fen:
          type: string
        favours:
          description: The better side, White's first move included.
          $ref: "#/components/schemas/Color"
        cp:
          type: integer
          description: Hundredths of a pawn, from White's side.
        tempi:
          type: integer
          description: How many it is worth giving to play the better side.
      required:
        - fen
        - favours
        - cp
        - tempi
      additionalProperties: false
      description: The engine's estimate.
    SideStatistics:
      type: object
      properties:
        auctions:
          type: integer
          description: The settled ones, whether their games are finished or not.
        bidder:
          $ref: "#/components/schemas/Score"
        averageTempi:
          description: What the side has cost. Null if it was never bought.
          type:
            - number
            - "null"
        prices:
          type: array
          items:
            type: object
            properties:
              tempi:
                type: integer
              auctions:
                type: integer
                description: The settled ones, whether their games are finished or not.
              bidder:
                $ref: "#/components/schemas/Score"
            required:
              - tempi
              - auctions
              - bidder
            additionalProperties: false
          description: Each price that was paid, the lowest first.
      required:
        - auctions
        - bidder
        - averageTempi
        - prices
      additionalProperties: false
    Solution:
      type: object
      properties:
        keys:
          type: array
          items:
            type: object
            properties:
              uci:
                type: string
              san:
                type: string
              mateIn:
                type: integer
            required:
              - uci
              - san
              - mateIn
            additionalProperties: false
          description: Every first move that mates in that many moves or fewer, the quickest first.
        complete:
          type: boolean
          description: False if time ran out. The keys are then right, but there may be more.
      required:
        - keys
        - complete
      additionalProperties: false
    Standing:
      type: object
      properties:
        rank:
          type: integer
          description: Shared by players whom no tie-break parts.
        player:
          type: string
        rating:
          anyOf:
            - type: integer
            - type: "null"
          description: At the start of a rated event.
        seed:
          anyOf:
            - type: integer
            - type: "null"
          description: 1 is the best rated at the start. Null in a round robin.
        round:
          anyOf:
            - type: integer
            - type: "null"
          description: The last in which he had a pairing or a bye.
        points:
          type: number
          description: 1 for each game won and ½ for each drawn, in a match too. A Swiss bye scores in full.
        played:
          type: integer
          description: Wins, draws and losses together, forfeits included.
        wins:
          type: integer
          description: The first tie-break.
        draws:
          type: integer
        losses:
          type: integer
        sonnebornBerger:
          type: number
          description: "The second: each opponent's points, times the points scored against him."
        directEncounter:
          type: number
          description: "The third: points scored against those who are level on all the rest."
        buchholz:
          type: number
          description: The sum of his opponents' points. In a Swiss it comes before the other three.
        withdrawn:
          type: boolean
      required:
        - rank
        - player
        - rating
        - seed
        - round
        - points
        - played
        - wins
        - draws
        - losses
        - sonnebornBerger
        - directEncounter
        - buchholz
        - withdrawn
      additionalProperties: false
    Termination:
      type: string
      enum:
        - checkmate
        - stalemate
        - resignation
        - timeout
        - agreement
        - repetition
        - fifty-moves
        - insufficient-material
        - dead-position
        - adjudication
        - forfeit
    TerminationInput:
      type: string
      enum:
        - checkmate
        - stalemate
        - resignation
        - timeout
        - agreement
        - repetition
        - fifty-moves
        - insufficient-material
        - dead-position
        - adjudication
        - forfeit
    Time:
      type: string
      format: date-time
      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
      examples:
        - 2027-01-15T18:30:00.000Z
    TimeControl:
      anyOf:
        - type: object
          properties:
            perMove:
              type: string
              description: An ISO 8601 duration.
              examples:
                - P2DT7H30M
          required:
            - perMove
          additionalProperties: false
        - type: object
          properties:
            bank:
              type: string
              description: An ISO 8601 duration.
              examples:
                - P2DT7H30M
            add:
              type: string
              description: An ISO 8601 duration.
              examples:
                - P2DT7H30M
            every:
              type: integer
          required:
            - bank
            - every
          additionalProperties: false
    Token:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        label:
          type:
            - string
            - "null"
        scope:
          type: string
          enum:
            - read
            - play
            - all
          description: "`read` changes nothing. `play` also challenges, bids, moves and enters events. `all` is everything."
        current:
          type: boolean
          description: Whether this request was made with it.
        createdAt:
          $ref: "#/components/schemas/Time"
        expiresAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: Only a browser's session expires.
      required:
        - id
        - label
        - scope
        - current
        - createdAt
        - expiresAt
      additionalProperties: false
    Tournament:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        name:
          type: string
        description:
          type:
            - string
            - "null"
        organiser:
          type: string
        status:
          type: string
          enum:
            - open
            - running
            - finished
            - cancelled
        variant:
          $ref: "#/components/schemas/VariantId"
        format:
          type: string
          enum:
            - games
            - matches
            - auctions
          description: What each pair plays. `transcendental` has the last two; only it has `auctions`.
        system:
          type: string
          enum:
            - round-robin
            - sections
            - knockout
            - swiss
          description: Who plays whom.
        sectionSize:
          anyOf:
            - type: integer
            - type: "null"
          description: In `sections`.
        advance:
          anyOf:
            - type: integer
            - type: "null"
          description: In `sections`.
        rounds:
          anyOf:
            - type: integer
            - type: "null"
          description: In `swiss`.
        entry:
          type: string
          enum:
            - open
            - approval
            - invitation
          description: Whether anyone may join, or apply for the organiser's approval, or only those invited may join.
        timeControl:
          $ref: "#/components/schemas/TimeControl"
        rated:
          type: boolean
        engines:
          type: boolean
          description: Whether the players may consult the server's engine.
        setup:
          anyOf:
            - $ref: "#/components/schemas/Setup"
            - type: "null"
          description: Every pairing's, in a themed event. Otherwise each draws its own.
        fen:
          description: Every game's start, in a themed event.
          type:
            - string
            - "null"
        minPlayers:
          type: integer
        maxPlayers:
          type: integer
        minRating:
          anyOf:
            - type: integer
            - type: "null"
          description: In its variant, of whoever joins uninvited.
        maxRating:
          anyOf:
            - type: integer
            - type: "null"
        players:
          type: array
          items:
            type: string
          description: Those who have joined, the earliest first.
        invited:
          type: array
          items:
            type: string
          description: Those invited who have not joined. The organiser sees all, and each of them sees himself.
        applicants:
          type: array
          items:
            type: string
          description: Those who wait for approval, seen as `invited` is.
        createdAt:
          $ref: "#/components/schemas/Time"
        startsAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: The set time, if there is one.
        closesAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: The closing date, at which running games stop to be adjudicated.
        startedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
        endedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
        cancellation:
          anyOf:
            - type: string
              enum:
                - organiser
                - too-few-players
                - organiser-left
                - operator
            - type: "null"
          description: Why it was cancelled.
      required:
        - id
        - name
        - description
        - organiser
        - status
        - variant
        - format
        - system
        - sectionSize
        - advance
        - rounds
        - entry
        - timeControl
        - rated
        - engines
        - setup
        - fen
        - minPlayers
        - maxPlayers
        - minRating
        - maxRating
        - players
        - invited
        - applicants
        - createdAt
        - startsAt
        - closesAt
        - startedAt
        - endedAt
        - cancellation
      additionalProperties: false
    TournamentCancelledEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: tournament.cancelled
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            tournamentId:
              type: string
              minLength: 1
              maxLength: 64
            name:
              type: string
            cancellation:
              type: string
              enum:
                - organiser
                - too-few-players
                - organiser-left
                - operator
          required:
            - tournamentId
            - name
            - cancellation
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: The tournament was called off.
    TournamentChangedEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: tournament.changed
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            tournamentId:
              type: string
              minLength: 1
              maxLength: 64
            name:
              type: string
            changes:
              type: array
              items:
                type: string
              description: The fields that changed.
          required:
            - tournamentId
            - name
            - changes
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: The terms of a tournament that you have entered, or are invited to, were changed.
    TournamentDetail:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        name:
          type: string
        description:
          type:
            - string
            - "null"
        organiser:
          type: string
        status:
          type: string
          enum:
            - open
            - running
            - finished
            - cancelled
        variant:
          $ref: "#/components/schemas/VariantId"
        format:
          type: string
          enum:
            - games
            - matches
            - auctions
          description: What each pair plays. `transcendental` has the last two; only it has `auctions`.
        system:
          type: string
          enum:
            - round-robin
            - sections
            - knockout
            - swiss
          description: Who plays whom.
        sectionSize:
          anyOf:
            - type: integer
            - type: "null"
          description: In `sections`.
        advance:
          anyOf:
            - type: integer
            - type: "null"
          description: In `sections`.
        rounds:
          anyOf:
            - type: integer
            - type: "null"
          description: In `swiss`.
        entry:
          type: string
          enum:
            - open
            - approval
            - invitation
          description: Whether anyone may join, or apply for the organiser's approval, or only those invited may join.
        timeControl:
          $ref: "#/components/schemas/TimeControl"
        rated:
          type: boolean
        engines:
          type: boolean
          description: Whether the players may consult the server's engine.
        setup:
          anyOf:
            - $ref: "#/components/schemas/Setup"
            - type: "null"
          description: Every pairing's, in a themed event. Otherwise each draws its own.
        fen:
          description: Every game's start, in a themed event.
          type:
            - string
            - "null"
        minPlayers:
          type: integer
        maxPlayers:
          type: integer
        minRating:
          anyOf:
            - type: integer
            - type: "null"
          description: In its variant, of whoever joins uninvited.
        maxRating:
          anyOf:
            - type: integer
            - type: "null"
        players:
          type: array
          items:
            type: string
          description: Those who have joined, the earliest first.
        invited:
          type: array
          items:
            type: string
          description: Those invited who have not joined. The organiser sees all, and each of them sees himself.
        applicants:
          type: array
          items:
            type: string
          description: Those who wait for approval, seen as `invited` is.
        createdAt:
          $ref: "#/components/schemas/Time"
        startsAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: The set time, if there is one.
        closesAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: The closing date, at which running games stop to be adjudicated.
        startedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
        endedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
        cancellation:
          anyOf:
            - type: string
              enum:
                - organiser
                - too-few-players
                - organiser-left
                - operator
            - type: "null"
          description: Why it was cancelled.
        standings:
          type: array
          items:
            $ref: "#/components/schemas/Standing"
          description: Best first, with the scores of the whole event.
        crosstable:
          type: array
          items:
            type: array
            items:
              anyOf:
                - $ref: "#/components/schemas/Encounter"
                - type: "null"
          description: Rows and columns are in the order of `standings`. Null where the two have not met.
        winners:
          type: array
          items:
            type: string
          description: Once it is finished. Several share it; none if nobody earned it.
        schedule:
          type: array
          items:
            $ref: "#/components/schemas/Round"
          description: The rounds drawn, and those that are known to follow.
        pairings:
          type: array
          items:
            $ref: "#/components/schemas/Pairing"
          description: By round and board.
      required:
        - id
        - name
        - description
        - organiser
        - status
        - variant
        - format
        - system
        - sectionSize
        - advance
        - rounds
        - entry
        - timeControl
        - rated
        - engines
        - setup
        - fen
        - minPlayers
        - maxPlayers
        - minRating
        - maxRating
        - players
        - invited
        - applicants
        - createdAt
        - startsAt
        - closesAt
        - startedAt
        - endedAt
        - cancellation
        - standings
        - crosstable
        - winners
        - schedule
        - pairings
      additionalProperties: false
    TournamentEntryEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: tournament.entry
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            tournamentId:
              type: string
              minLength: 1
              maxLength: 64
            name:
              type: string
            player:
              type: string
            status:
              type: string
              enum:
                - applied
                - approved
                - lapsed
          required:
            - tournamentId
            - name
            - player
            - status
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: A player has applied to your tournament, or your own application was approved, or lapsed at the start.
    TournamentFinishedEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: tournament.finished
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            tournamentId:
              type: string
              minLength: 1
              maxLength: 64
            name:
              type: string
            rank:
              anyOf:
                - type: integer
                - type: "null"
            points:
              type:
                - number
                - "null"
          required:
            - tournamentId
            - name
            - rank
            - points
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: The tournament's last game ended. An organiser who did not play has no `rank` or `points`.
    TournamentInvitedEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: tournament.invited
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            tournamentId:
              type: string
              minLength: 1
              maxLength: 64
            name:
              type: string
          required:
            - tournamentId
            - name
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: You are invited to a tournament.
    TournamentRoundEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: tournament.round
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            tournamentId:
              type: string
              minLength: 1
              maxLength: 64
            name:
              type: string
            round:
              type: integer
            part:
              anyOf:
                - type: string
                  enum:
                    - paired
                    - bye
                    - out
                - type: "null"
          required:
            - tournamentId
            - name
            - round
            - part
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: A round after the first was drawn, or you have a bye in the first. `part` is null for an organiser who had none.
    TournamentStartedEvent:
      type: object
      properties:
        id:
          type: string
          description: "Also a cursor: send it as `after` or `Last-Event-ID` for the events that follow."
        type:
          type: string
          const: tournament.started
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            tournamentId:
              type: string
              minLength: 1
              maxLength: 64
            name:
              type: string
          required:
            - tournamentId
            - name
          additionalProperties: false
      required:
        - id
        - type
        - at
        - data
      additionalProperties: false
      description: A tournament of yours began.
    Unfinished:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        players:
          type: array
          items:
            type: string
          description: A game's White first.
        waitingFor:
          type: array
          items:
            type: string
          description: Both, before an auction's first bid. Neither, in a game that is stopped.
        since:
          description: The last move or bid, or else the start.
          $ref: "#/components/schemas/Time"
        game:
          anyOf:
            - $ref: "#/components/schemas/Game"
            - type: "null"
        auction:
          anyOf:
            - $ref: "#/components/schemas/Auction"
            - type: "null"
      required:
        - id
        - players
        - waitingFor
        - since
        - game
        - auction
      additionalProperties: false
      description: A running game, or an auction in its bidding.
    UnreadMessages:
      type: object
      properties:
        gameId:
          type: string
          minLength: 1
          maxLength: 64
        count:
          type: integer
        latest:
          $ref: "#/components/schemas/Message"
      required:
        - gameId
        - count
        - latest
      additionalProperties: false
    Variant:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/VariantId"
        name:
          type: string
        summary:
          type: string
        startFen:
          description: Null where a setup is drawn.
          type:
            - string
            - "null"
        hasSetups:
          type: boolean
          description: If so, it is played only as a paired match or by auction.
        wraps:
          type: boolean
          description: Whether the a-file and the h-file are neighbours.
        rules:
          readOnly: true
          type: array
          items:
            type: string
        notation:
          type: string
        pieces:
          readOnly: true
          type: array
          items:
            type: object
            properties:
              letter:
                type: string
              name:
                type: string
              moves:
                type: string
            required:
              - letter
              - name
              - moves
            additionalProperties: false
      required:
        - id
        - name
        - summary
        - startFen
        - hasSetups
        - wraps
        - rules
        - notation
        - pieces
      additionalProperties: false
    VariantId:
      type: string
      enum:
        - standard
        - transcendental
        - cylinder
        - wraparound
        - chakra
    VariantIdInput:
      type: string
      enum:
        - standard
        - transcendental
        - cylinder
        - wraparound
        - chakra
    Visibility:
      type: string
      enum:
        - public
        - private
    VisibilityInput:
      type: string
      enum:
        - public
        - private
    Webhook:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
        url:
          type: string
        types:
          anyOf:
            - type: array
              items:
                type: string
            - type: "null"
          description: Null for all.
        status:
          type: string
          enum:
            - active
            - failing
            - disabled
          description: A ping that succeeds makes it active again.
        failingSince:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
        createdAt:
          $ref: "#/components/schemas/Time"
      required:
        - id
        - url
        - types
        - status
        - failingSince
        - createdAt
      additionalProperties: false
    WrittenMove:
      type: object
      properties:
        uci:
          type: string
        san:
          type: string
        iccf:
          description: Null where there is none.
          type:
            - string
            - "null"
      required:
        - uci
        - san
        - iccf
      additionalProperties: false
paths:
  /v1/players:
    post:
      operationId: register
      summary: Register
      tags:
        - Players
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  pattern: ^[A-Za-z0-9_-]{2,30}$
                  description: Matched without regard to case, and changed only if the operator clears it.
                password:
                  type: string
                  minLength: 8
                  maxLength: 200
                email:
                  type: string
                  maxLength: 254
                  format: email
                  pattern: ^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$
                displayName:
                  type: string
                  minLength: 1
                  maxLength: 100
                bot:
                  type: boolean
                  description: Declares that a program plays for the account. It cannot be undone.
                invitation:
                  description: Needed where the operator has made registration by invitation.
                  type: string
                  maxLength: 100
              required:
                - name
                - password
              additionalProperties: false
            example:
              name: alice
              password: choose a long one
      security: []
      responses:
        "201":
          description: The new player, and a first token.
          content:
            application/json:
              schema:
                type: object
                properties:
                  player:
                    $ref: "#/components/schemas/Me"
                  token:
                    type: string
                    description: Shown only this once.
                required:
                  - player
                  - token
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registration-closed`: Registration is closed or by invitation."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`name-taken`: The name is taken."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listMembers
      summary: Search the members
      tags:
        - Players
      description: The newest first. Closed accounts and the computer are left out.
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
        - schema:
            type: string
            maxLength: 254
          in: query
          name: q
          required: false
          description: Any parts of the name or display name, whatever the case and accents. For the operator, also a part of the
            address, or of the label of the member's invitation.
        - schema:
            type: string
            enum:
              - active
              - suspended
          in: query
          name: status
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: query
          name: invitation
          required: false
          description: "For the operator: those who registered with it."
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Player"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/players/{name}:
    get:
      operationId: getPlayer
      summary: Read a player
      tags:
        - Players
      parameters:
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          example: alice
          in: path
          name: name
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: What anyone may know of him.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/bots:
    get:
      operationId: listBots
      summary: List the accounts that are bots
      tags:
        - Players
      description: With it a client can mark a bot's name wherever it shows one. Closed accounts are in it too.
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                      required:
                        - name
                      additionalProperties: false
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me:
    get:
      operationId: getMe
      summary: Read your profile
      tags:
        - Account
      security:
        - token: []
      responses:
        "200":
          description: Your profile.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Me"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: changeMe
      summary: Change your display name, language, e-mail address or password
      tags:
        - Account
      description: A token needs the scope `all`.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                displayName:
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 100
                    - type: "null"
                language:
                  $ref: "#/components/schemas/LanguageInput"
                bot:
                  type: boolean
                  description: Declares that a program plays for the account. It cannot be undone.
                email:
                  description: Needs `currentPassword` on a server that sends mail, and to replace a confirmed one.
                  anyOf:
                    - type: string
                      maxLength: 254
                      format: email
                      pattern: ^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$
                    - type: "null"
                password:
                  description: Needs `currentPassword`. Revokes all your other tokens, and turns off the webhooks that this one did not
                    make.
                  type: string
                  minLength: 8
                  maxLength: 200
                currentPassword:
                  type: string
                  minLength: 1
                  maxLength: 200
              additionalProperties: false
            example:
              displayName: Alice
      security:
        - token: []
      responses:
        "200":
          description: Your profile.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Me"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: closeAccount
      summary: Close your account for good
      tags:
        - Account
      description: >-
        Your running games are resigned, and your personal data is erased. Your opponents keep their games, under a
        placeholder name. Nobody can register your name again. None of this can be undone.


        A token needs the scope `all`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                password:
                  type: string
                  minLength: 1
                  maxLength: 200
              required:
                - password
              additionalProperties: false
            example:
              password: choose a long one
      security:
        - token: []
      responses:
        "202":
          description: It is closed. There was much to resign or erase, and the server goes on with that.
        "204":
          description: It is closed and erased.
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tokens:
    post:
      operationId: signIn
      summary: Sign in, for a new token
      tags:
        - Players
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 254
                  description: Your name, or your confirmed e-mail address.
                password:
                  type: string
                  minLength: 1
                  maxLength: 200
                label:
                  type: string
                  minLength: 1
                  maxLength: 100
                scope:
                  default: all
                  type: string
                  enum:
                    - read
                    - play
                    - all
                  description: "`read` changes nothing. `play` also challenges, bids, moves and enters events. `all` is everything."
              required:
                - name
                - password
              additionalProperties: false
            example:
              name: alice
              password: choose a long one
              label: laptop
      security: []
      responses:
        "201":
          description: A token, good until it is revoked.
          content:
            application/json:
              schema:
                type: object
                properties:
                  id:
                    type: string
                    minLength: 1
                    maxLength: 64
                  token:
                    type: string
                    description: Shown only this once.
                required:
                  - id
                  - token
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`limit-reached`: A limit is reached."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me/tokens:
    get:
      operationId: listTokens
      summary: List your tokens and sessions
      tags:
        - Account
      description: A token needs the scope `all`.
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
      security:
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Token"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me/tokens/{id}:
    delete:
      operationId: revokeToken
      summary: Revoke a token at once
      tags:
        - Account
      description: A token needs the scope `all`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - token: []
      responses:
        "204":
          description: It is revoked.
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/session:
    post:
      operationId: openSession
      summary: Sign a browser in
      tags:
        - Account
      description: "Sets an HttpOnly cookie that stands in for a token. This request, and every later one that changes
        something, must carry an `X-Requested-With` header, which another site's page cannot send. A request with
        `X-Acting-As: NAME` is refused with `other-player` if the cookie has since become somebody else's."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 254
                  description: Your name, or your confirmed e-mail address.
                password:
                  type: string
                  minLength: 1
                  maxLength: 200
              required:
                - name
                - password
              additionalProperties: false
            example:
              name: alice
              password: choose a long one
      security: []
      responses:
        "201":
          description: Your profile.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Me"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: getSession
      summary: Ask who is signed in
      tags:
        - Account
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The player, or null for a visitor.
          content:
            application/json:
              schema:
                type: object
                properties:
                  player:
                    anyOf:
                      - $ref: "#/components/schemas/Me"
                      - type: "null"
                  operator:
                    type: boolean
                    description: Whether the request was the operator's.
                  sendsMail:
                    type: boolean
                    description: Whether this server sends mail.
                required:
                  - player
                  - operator
                  - sendsMail
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: closeSession
      summary: Sign out
      tags:
        - Account
      security:
        - token: []
      responses:
        "204":
          description: The session or token of this request is revoked.
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me/leave:
    post:
      operationId: bookLeave
      summary: Take or book leave
      tags:
        - Postal play
      description: |-
        Leave stops all your clocks, in auctions too. Sending a move or a bid ends it.

        A token needs the scope `play`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                startsAt:
                  description: "Now, if left out. A date is the first day away, from 00:00 UTC. Today's date, in any time zone, is not
                    backdating: if that day has begun in UTC, it means now."
                  anyOf:
                    - type: string
                      format: date-time
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                endsAt:
                  description: A date is the last day away, until 24:00 UTC.
                  anyOf:
                    - type: string
                      format: date-time
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                duration:
                  type: string
                  maxLength: 40
                  description: An ISO 8601 duration, from PT1S to P366D.
                  examples:
                    - P3D
              additionalProperties: false
            example:
              duration: P7D
      parameters:
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The leave.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Leave"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`request-in-progress`: A request with this Idempotency-Key is still running."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `invalid-leave`: The leave cannot be booked.

            `idempotency-mismatch`: The Idempotency-Key belongs to another request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listLeave
      summary: See your leave, and how much is left
      tags:
        - Postal play
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
      security:
        - token: []
      responses:
        "200":
          description: This year's and next year's.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Leave"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                  allowance:
                    type: array
                    items:
                      type: object
                      properties:
                        year:
                          type: integer
                        left:
                          type: string
                          description: An ISO 8601 duration.
                          examples:
                            - P2DT7H30M
                      required:
                        - year
                        - left
                      additionalProperties: false
                    description: For this calendar year and the next.
                required:
                  - items
                  - next
                  - allowance
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me/leave/{id}:
    delete:
      operationId: cancelLeave
      summary: Come back early, or cancel booked leave
      tags:
        - Postal play
      description: A token needs the scope `play`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - token: []
      responses:
        "204":
          description: The unused time is yours again.
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me/blocks:
    get:
      operationId: listBlocks
      summary: List the players you have blocked
      tags:
        - Account
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
      security:
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                      required:
                        - name
                      additionalProperties: false
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me/blocks/{name}:
    put:
      operationId: blockPlayer
      summary: Block a player's challenges and messages
      tags:
        - Account
      description: |-
        Games that you have with him go on.

        A token needs the scope `all`.
      parameters:
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          example: alice
          in: path
          name: name
          required: true
      security:
        - token: []
      responses:
        "204":
          description: He is blocked.
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`limit-reached`: A limit is reached."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: unblockPlayer
      summary: Unblock a player
      tags:
        - Account
      description: A token needs the scope `all`.
      parameters:
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          example: alice
          in: path
          name: name
          required: true
      security:
        - token: []
      responses:
        "204":
          description: He is not blocked.
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me/inbox:
    get:
      operationId: getInbox
      summary: See all that waits for you
      tags:
        - Players
      security:
        - token: []
      responses:
        "200":
          description: Each list has the most urgent first.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Inbox"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me/ids:
    get:
      operationId: lookUpId
      summary: Find what the start of an id stands for
      tags:
        - Players
      description: Among your games, matches, auctions and challenges, and the challenges that anyone may accept. A whole id
        also finds others' public play.
      parameters:
        - schema:
            type: string
            pattern: ^[0-9A-Za-z]{1,64}$
          example: x7Kq
          in: query
          name: start
          required: true
      security:
        - token: []
      responses:
        "200":
          description: Up to 10 of each kind, newest first.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Found"
                required:
                  - items
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/matches:
    post:
      operationId: proposeMatch
      summary: Propose a paired match
      tags:
        - Challenges
      description: |-
        Two games at once from the same start, each player having White in one.

        A token needs the scope `play`.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                variant:
                  $ref: "#/components/schemas/VariantIdInput"
                setup:
                  $ref: "#/components/schemas/SetupInput"
                fen:
                  description: A position to start from, in a variant without setups.
                  type: string
                  minLength: 1
                  maxLength: 200
                opponent:
                  description: Leave it out, and anyone may accept.
                  type: string
                  pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
                computer:
                  description: A level, in place of `opponent`. Play starts at once, unrated.
                  type: integer
                  minimum: 1
                  maximum: 5
                engines:
                  default: false
                  type: boolean
                  description: Whether the players may consult the server's engine.
                timeControl:
                  description: Either `perMove`, or a `bank` with time added. Three days a move if left out.
                  type: object
                  properties:
                    perMove:
                      type: string
                      maxLength: 40
                      description: An ISO 8601 duration, from PT1S to P365D.
                      examples:
                        - P3D
                    bank:
                      type: string
                      maxLength: 40
                      description: An ISO 8601 duration, from PT1S to P1000D.
                      examples:
                        - P3D
                    add:
                      type: string
                      maxLength: 40
                      description: An ISO 8601 duration, from PT1S to P365D.
                      examples:
                        - P3D
                    every:
                      description: "`add` is earned by every so many moves; 1 if left out."
                      type: integer
                      minimum: 1
                      maximum: 200
                  additionalProperties: false
                rated:
                  default: false
                  description: Not with a `setup` or a `fen`, nor when private.
                  type: boolean
                visibility:
                  $ref: "#/components/schemas/VisibilityInput"
                message:
                  type: string
                  minLength: 1
                  maxLength: 2000
                expiresIn:
                  default: P14D
                  type: string
                  maxLength: 40
                  description: An ISO 8601 duration, from PT1S to P90D.
                  examples:
                    - P3D
                ratingRange:
                  description: Who may accept an open challenge, by his rating in this variant.
                  type: object
                  properties:
                    min:
                      type: integer
                      minimum: 0
                      maximum: 5000
                    max:
                      type: integer
                      minimum: 0
                      maximum: 5000
                  additionalProperties: false
                excludeBots:
                  default: false
                  description: No bot may accept.
                  type: boolean
              additionalProperties: false
            example:
              timeControl:
                perMove: P3D
              message: Anyone for a couplet?
      parameters:
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "202":
          description: The challenge. A computer has accepted it already; a person is waited for.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `blocked`: That player has blocked you.

            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `limit-reached`: A limit is reached.

            `engine-off`: This server has no engine.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `invalid-opponent`: That opponent cannot be challenged.

            `invalid-setup`: The setup is impossible.

            `invalid-position`: The position cannot be played from.

            `idempotency-mismatch`: The Idempotency-Key belongs to another request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listMatches
      summary: List matches
      tags:
        - Matches
      parameters:
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          in: query
          name: player
          required: false
        - schema:
            $ref: "#/components/schemas/VariantIdInput"
          in: query
          name: variant
          required: false
        - schema:
            $ref: "#/components/schemas/GameStatusInput"
          in: query
          name: status
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: query
          name: tournament
          required: false
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A page of the public ones and your own.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Match"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/auctions:
    post:
      operationId: proposeAuction
      summary: Propose an Auction Transcendental game
      tags:
        - Challenges
      description: |-
        The players see the setup, and then bid tempi for a side.

        A token needs the scope `play`.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                variant:
                  $ref: "#/components/schemas/VariantIdInput"
                setup:
                  $ref: "#/components/schemas/SetupInput"
                opponent:
                  description: Leave it out, and anyone may accept.
                  type: string
                  pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
                computer:
                  description: A level, in place of `opponent`. Play starts at once, unrated.
                  type: integer
                  minimum: 1
                  maximum: 5
                engines:
                  default: false
                  type: boolean
                  description: Whether the players may consult the server's engine.
                timeControl:
                  description: Either `perMove`, or a `bank` with time added. Three days a move if left out.
                  type: object
                  properties:
                    perMove:
                      type: string
                      maxLength: 40
                      description: An ISO 8601 duration, from PT1S to P365D.
                      examples:
                        - P3D
                    bank:
                      type: string
                      maxLength: 40
                      description: An ISO 8601 duration, from PT1S to P1000D.
                      examples:
                        - P3D
                    add:
                      type: string
                      maxLength: 40
                      description: An ISO 8601 duration, from PT1S to P365D.
                      examples:
                        - P3D
                    every:
                      description: "`add` is earned by every so many moves; 1 if left out."
                      type: integer
                      minimum: 1
                      maximum: 200
                  additionalProperties: false
                rated:
                  default: false
                  description: Not with a `setup` or a `fen`, nor when private.
                  type: boolean
                visibility:
                  $ref: "#/components/schemas/VisibilityInput"
                message:
                  type: string
                  minLength: 1
                  maxLength: 2000
                expiresIn:
                  default: P14D
                  type: string
                  maxLength: 40
                  description: An ISO 8601 duration, from PT1S to P90D.
                  examples:
                    - P3D
                ratingRange:
                  description: Who may accept an open challenge, by his rating in this variant.
                  type: object
                  properties:
                    min:
                      type: integer
                      minimum: 0
                      maximum: 5000
                    max:
                      type: integer
                      minimum: 0
                      maximum: 5000
                  additionalProperties: false
                excludeBots:
                  default: false
                  description: No bot may accept.
                  type: boolean
              additionalProperties: false
            example:
              timeControl:
                bank: P50D
                add: P50D
                every: 10
      parameters:
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "202":
          description: The challenge. A computer has accepted it already; a person is waited for.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `blocked`: That player has blocked you.

            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `limit-reached`: A limit is reached.

            `engine-off`: This server has no engine.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `invalid-opponent`: That opponent cannot be challenged.

            `invalid-setup`: The setup is impossible.

            `idempotency-mismatch`: The Idempotency-Key belongs to another request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listAuctions
      summary: List auctions
      tags:
        - Auctions
      parameters:
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          in: query
          name: player
          required: false
        - schema:
            type: string
            enum:
              - bidding
              - settled
              - expired
          in: query
          name: status
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: query
          name: tournament
          required: false
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A page of the public ones and your own.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Auction"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games:
    post:
      operationId: proposeGame
      summary: Propose a single game
      tags:
        - Challenges
      description: |-
        In any variant but `transcendental`, which is played as a match or by auction.

        A token needs the scope `play`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                variant:
                  $ref: "#/components/schemas/VariantIdInput"
                color:
                  default: random
                  description: Yours.
                  type: string
                  enum:
                    - white
                    - black
                    - random
                fen:
                  description: A position to start from, in a variant without setups.
                  type: string
                  minLength: 1
                  maxLength: 200
                opponent:
                  description: Leave it out, and anyone may accept.
                  type: string
                  pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
                computer:
                  description: A level, in place of `opponent`. Play starts at once, unrated.
                  type: integer
                  minimum: 1
                  maximum: 5
                engines:
                  default: false
                  type: boolean
                  description: Whether the players may consult the server's engine.
                timeControl:
                  description: Either `perMove`, or a `bank` with time added. Three days a move if left out.
                  type: object
                  properties:
                    perMove:
                      type: string
                      maxLength: 40
                      description: An ISO 8601 duration, from PT1S to P365D.
                      examples:
                        - P3D
                    bank:
                      type: string
                      maxLength: 40
                      description: An ISO 8601 duration, from PT1S to P1000D.
                      examples:
                        - P3D
                    add:
                      type: string
                      maxLength: 40
                      description: An ISO 8601 duration, from PT1S to P365D.
                      examples:
                        - P3D
                    every:
                      description: "`add` is earned by every so many moves; 1 if left out."
                      type: integer
                      minimum: 1
                      maximum: 200
                  additionalProperties: false
                rated:
                  default: false
                  description: Not with a `setup` or a `fen`, nor when private.
                  type: boolean
                visibility:
                  $ref: "#/components/schemas/VisibilityInput"
                message:
                  type: string
                  minLength: 1
                  maxLength: 2000
                expiresIn:
                  default: P14D
                  type: string
                  maxLength: 40
                  description: An ISO 8601 duration, from PT1S to P90D.
                  examples:
                    - P3D
                ratingRange:
                  description: Who may accept an open challenge, by his rating in this variant.
                  type: object
                  properties:
                    min:
                      type: integer
                      minimum: 0
                      maximum: 5000
                    max:
                      type: integer
                      minimum: 0
                      maximum: 5000
                  additionalProperties: false
                excludeBots:
                  default: false
                  description: No bot may accept.
                  type: boolean
              required:
                - variant
              additionalProperties: false
            example:
              variant: cylinder
              color: white
      parameters:
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "202":
          description: The challenge. A computer has accepted it already; a person is waited for.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `blocked`: That player has blocked you.

            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `limit-reached`: A limit is reached.

            `engine-off`: This server has no engine.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `invalid-opponent`: That opponent cannot be challenged.

            `pair-required`: The variant is played in pairs or by auction.

            `invalid-position`: The position cannot be played from.

            `idempotency-mismatch`: The Idempotency-Key belongs to another request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listGames
      summary: Search the games
      tags:
        - Archive
      description: The filters combine. Your private games are listed only when `player` is your own name.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 1000
          in: query
          name: player
          required: false
          description: An account's name, or a name in imported games. Case does not matter.
        - schema:
            type: string
            minLength: 1
            maxLength: 1000
          in: query
          name: opponent
          required: false
        - schema:
            type: string
            enum:
              - whole
              - part
          in: query
          name: names
          required: false
          description: With `part`, `player` and `opponent` are any part of a name or display name, with or without accents.
        - schema:
            $ref: "#/components/schemas/ColorInput"
          in: query
          name: color
          required: false
        - schema:
            $ref: "#/components/schemas/VariantIdInput"
          in: query
          name: variant
          required: false
        - schema:
            $ref: "#/components/schemas/GameStatusInput"
          in: query
          name: status
          required: false
        - schema:
            $ref: "#/components/schemas/GameResultInput"
          in: query
          name: result
          required: false
        - schema:
            $ref: "#/components/schemas/TerminationInput"
          in: query
          name: termination
          required: false
        - schema:
            type: string
            enum:
              - "true"
              - "false"
          in: query
          name: rated
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: since
          required: false
          description: Started on or after this day (`2027-01-15`) or time.
        - schema:
            type: string
            maxLength: 40
          in: query
          name: until
          required: false
          description: Started on or before this day or time.
        - schema:
            type: string
            maxLength: 40
          in: query
          name: endedSince
          required: false
          description: Ended on or after it. An imported game's one date is also its end.
        - schema:
            type: string
            maxLength: 40
          in: query
          name: endedUntil
          required: false
          description: Ended on or before it.
        - schema:
            type: string
            maxLength: 64
          example: Europe/Berlin
          in: query
          name: timeZone
          required: false
          description: Whose days are meant, UTC's by default. An imported game's date has no zone.
        - schema:
            type: string
            maxLength: 40
          in: query
          name: setup
          required: false
          description: White's back rank and Black's, as in `BRNKRNQB/KQBBRNRN`.
        - schema:
            type: string
            minLength: 1
            maxLength: 200
          in: query
          name: fen
          required: false
          description: Reached at any ply of a public game. Counters and transposition rights do not matter.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: query
          name: tournament
          required: false
        - schema:
            type: string
            enum:
              - "false"
              - "true"
              - any
          in: query
          name: imported
          required: false
          description: Games played here (`false`, the default), imported ones (`true`), or both.
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          in: query
          name: importedBy
          required: false
          description: The games that this player imported.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: query
          name: import
          required: false
          description: The games that this import added.
        - schema:
            default: added
            type: string
            enum:
              - added
              - ended
          in: query
          name: sort
          required: false
          description: The last to be started or imported first, or the last to end. `ended` lists only games with an end.
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A page of games.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/ListedGame"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                  hint:
                    anyOf:
                      - $ref: "#/components/schemas/SearchHint"
                      - type: "null"
                required:
                  - items
                  - next
                  - hint
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `invalid-position`: The position cannot be played from.

            `invalid-setup`: The setup is impossible.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/challenges:
    get:
      operationId: listChallenges
      summary: List the challenges that anyone may accept, and your own
      tags:
        - Challenges
      parameters:
        - schema:
            default: open
            type: string
            enum:
              - open
              - accepted
              - declined
              - cancelled
              - expired
              - any
          in: query
          name: status
          required: false
        - schema:
            type: string
            enum:
              - game
              - match
              - auction
          in: query
          name: kind
          required: false
        - schema:
            $ref: "#/components/schemas/VariantIdInput"
          in: query
          name: variant
          required: false
        - schema:
            type: string
            enum:
              - "true"
              - "false"
          in: query
          name: mine
          required: false
          description: Only those that you sent or received, or only the others.
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Challenge"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/challenges/{id}:
    get:
      operationId: getChallenge
      summary: Read a challenge
      tags:
        - Challenges
      description: "A private challenge with no opponent is unlisted: whoever has its id can read and accept it."
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The challenge.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/challenges/{id}/accept:
    post:
      operationId: acceptChallenge
      summary: Accept, and start play
      tags:
        - Challenges
      description: |-
        The game, match or auction gets the challenge's id. A random setup is drawn now.

        A token needs the scope `play`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The challenge.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `blocked`: That player has blocked you.

            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `challenge-closed`: The challenge is no longer open.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `invalid-opponent`: That opponent cannot be challenged.

            `idempotency-mismatch`: The Idempotency-Key belongs to another request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/challenges/{id}/decline:
    post:
      operationId: declineChallenge
      summary: Decline a challenge to you
      tags:
        - Challenges
      description: A token needs the scope `play`.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                reason:
                  description: The challenger is told.
                  type: string
                  minLength: 1
                  maxLength: 200
              additionalProperties: false
            example:
              reason: Too many games just now. Ask me again in May.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The challenge.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `blocked`: That player has blocked you.

            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `challenge-closed`: The challenge is no longer open.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/challenges/{id}/cancel:
    post:
      operationId: cancelChallenge
      summary: Cancel your own challenge
      tags:
        - Challenges
      description: A token needs the scope `play`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The challenge.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `challenge-closed`: The challenge is no longer open.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}:
    get:
      operationId: getGame
      summary: Read a game, with its moves and the legal replies
      tags:
        - Games
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The game, with an ETag.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameDetail"
        "304":
          description: It has not changed since the ETag in `If-None-Match`.
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteGame
      summary: Delete a game that you imported
      tags:
        - Archive
      description: A token needs the scope `all`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - token: []
      responses:
        "204":
          description: It is gone, from searches and the explorer too.
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/moves:
    post:
      operationId: sendMove
      summary: Send a move
      tags:
        - Games
      description: >-
        A transposition is written `Ba1=Nc1` or `a1c1`, and `--` waives the tempi that are left. Text that could mean
        two moves is refused with both.


        A token needs the scope `play`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                move:
                  type: string
                  minLength: 1
                  maxLength: 60
                  description: In SAN (`Nf3`), uci (`g1f3`), ICCF numeric (`7163`) or long algebraic (`Ng1-f3`).
                ply:
                  description: The number that this move is to have. With it, sending the move twice is safe.
                  type: integer
                  minimum: 0
                  maximum: 1000000
                language:
                  $ref: "#/components/schemas/LanguageInput"
                offerDraw:
                  description: So does `(=)` after the move.
                  type: boolean
                claimDraw:
                  description: Claims the repetition, fifty moves or dead position that this move brings about.
                  type: boolean
                message:
                  type: string
                  minLength: 1
                  maxLength: 2000
                conditionals:
                  maxItems: 50
                  type: array
                  items:
                    minItems: 1
                    maxItems: 40
                    type: array
                    items:
                      type: string
                      minLength: 1
                      maxLength: 60
                      description: In SAN (`Nf3`), uci (`g1f3`), ICCF numeric (`7163`) or long algebraic (`Ng1-f3`).
                  description: Each line is a run of plies that begins with the opponent's move and ends with yours. `any` stands for
                    whatever move of his no other line names.
                conditionalsClaimDraw:
                  description: A reply that brings about a repetition, or the fiftieth move, claims the draw.
                  type: boolean
                dryRun:
                  description: Answers with what would be played, and stores nothing.
                  type: boolean
              required:
                - move
              additionalProperties: false
            example:
              move: e4
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: A dry run, or this move was played at this `ply` already. Nothing has changed.
          content:
            application/json:
              schema:
                type: object
                properties:
                  played:
                    type: array
                    items:
                      $ref: "#/components/schemas/Move"
                    description: The move, and any conditional replies that it set off.
                  game:
                    $ref: "#/components/schemas/Game"
                  endedLeave:
                    type: boolean
                    description: "You were on leave, and this move has ended it: all your clocks run again."
                required:
                  - played
                  - game
                  - endedLeave
                additionalProperties: false
        "201":
          description: The move is played and stored.
          content:
            application/json:
              schema:
                type: object
                properties:
                  played:
                    type: array
                    items:
                      $ref: "#/components/schemas/Move"
                    description: The move, and any conditional replies that it set off.
                  game:
                    $ref: "#/components/schemas/Game"
                  endedLeave:
                    type: boolean
                    description: "You were on leave, and this move has ended it: all your clocks run again."
                required:
                  - played
                  - game
                  - endedLeave
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `blocked`: That player has blocked you.

            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `not-your-turn`: It is not your turn.

            `stale-ply`: The game is at another ply.

            `game-over`: The game is over.

            `limit-reached`: A limit is reached.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `illegal-move`: The move is illegal.

            `ambiguous-move`: The text fits more than one move.

            `mirror-move`: The move copies the other game of the match.

            `invalid-claim`: There is no draw to claim.

            `invalid-conditional`: A conditional line cannot be stored.

            `idempotency-mismatch`: The Idempotency-Key belongs to another request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/draw:
    post:
      operationId: draw
      summary: Offer, accept, decline or claim a draw
      tags:
        - Games
      description: |-
        An offer lapses when the opponent moves. Offering while the opponent's offer stands accepts it.

        A token needs the scope `play`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                action:
                  type: string
                  enum:
                    - offer
                    - accept
                    - decline
                    - claim
                ply:
                  description: The game's ply now, so that a delayed accept cannot take a later offer.
                  type: integer
                  minimum: 0
                  maximum: 1000000
              required:
                - action
              additionalProperties: false
            example:
              action: offer
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `no-draw-offer`: No draw is on offer.

            `not-your-turn`: It is not your turn.

            `stale-ply`: The game is at another ply.

            `game-over`: The game is over.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `invalid-claim`: There is no draw to claim.

            `idempotency-mismatch`: The Idempotency-Key belongs to another request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/resign:
    post:
      operationId: resign
      summary: Resign
      tags:
        - Games
      description: A token needs the scope `play`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The finished game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `game-over`: The game is over.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/abort:
    post:
      operationId: abortGame
      summary: Abort, before both sides have moved
      tags:
        - Games
      description: >-
        A game of a match is aborted together with the other. A rated match, an auction's game, and a tournament's or a
        ladder's game cannot be aborted.


        A token needs the scope `play`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The aborted game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `cannot-abort`: It cannot be aborted.

            `game-over`: The game is over.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/conditionals:
    put:
      operationId: storeConditionals
      summary: Store conditional moves
      tags:
        - Postal play
      description: >-
        These lines replace any that you had. When the opponent follows one, your reply is played at once, unless he
        offers a draw. He can never see them.


        A token needs the scope `play`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ply:
                  type: integer
                  minimum: 0
                  maximum: 1000000
                  description: The game's ply now.
                lines:
                  maxItems: 50
                  type: array
                  items:
                    minItems: 1
                    maxItems: 40
                    type: array
                    items:
                      type: string
                      minLength: 1
                      maxLength: 60
                      description: In SAN (`Nf3`), uci (`g1f3`), ICCF numeric (`7163`) or long algebraic (`Ng1-f3`).
                  description: Each line is a run of plies that begins with the opponent's move and ends with yours. `any` stands for
                    whatever move of his no other line names.
                language:
                  $ref: "#/components/schemas/LanguageInput"
                claimDraw:
                  description: A reply that brings about a repetition, or the fiftieth move, claims the draw.
                  type: boolean
              required:
                - ply
                - lines
              additionalProperties: false
            example:
              ply: 1
              lines:
                - - e5
                  - d4
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - token: []
      responses:
        "200":
          description: Your lines, in SAN.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Conditionals"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `stale-ply`: The game is at another ply.

            `game-over`: The game is over.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-conditional`: A conditional line cannot be stored."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: getConditionals
      summary: Read your conditional moves
      tags:
        - Postal play
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - token: []
      responses:
        "200":
          description: Your lines, in SAN.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Conditionals"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: removeConditionals
      summary: Remove your conditional moves
      tags:
        - Postal play
      description: A token needs the scope `play`.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                ply:
                  type: integer
                  minimum: 0
                  maximum: 1000000
              additionalProperties: false
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - token: []
      responses:
        "200":
          description: Your lines, in SAN.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Conditionals"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `stale-ply`: The game is at another ply.

            `game-over`: The game is over.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/messages:
    post:
      operationId: sendMessage
      summary: Send your opponent a message
      tags:
        - Postal play
      description: A token needs the scope `play`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                text:
                  type: string
                  minLength: 1
                  maxLength: 2000
              required:
                - text
              additionalProperties: false
            example:
              text: Greetings, and a good game!
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The message.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Message"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `blocked`: That player has blocked you.

            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `limit-reached`: A limit is reached.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listMessages
      summary: Read a game's messages
      tags:
        - Postal play
      description: Only its two players can.
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Message"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/messages/read:
    post:
      operationId: markMessagesRead
      summary: Mark a game's messages as read
      tags:
        - Postal play
      description: |-
        They leave your inbox. Your opponent is not told.

        A token needs the scope `play`.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                through:
                  description: The last message that you have seen, so that a later one stays unread.
                  type: string
                  minLength: 1
                  maxLength: 64
              additionalProperties: false
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "204":
          description: They are marked.
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`request-in-progress`: A request with this Idempotency-Key is still running."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/time:
    post:
      operationId: giveTime
      summary: Give your opponent more time
      tags:
        - Postal play
      description: |-
        With days per move, it is for his present or next move only.

        A token needs the scope `play`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                duration:
                  type: string
                  maxLength: 40
                  description: An ISO 8601 duration, from PT1S to P365D.
                  examples:
                    - P3D
              required:
                - duration
              additionalProperties: false
            example:
              duration: P2D
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `game-over`: The game is over.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/matches/{id}:
    get:
      operationId: getMatch
      summary: "Read a match: its two games and the score"
      tags:
        - Matches
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/matches/{id}/abort:
    post:
      operationId: abortMatch
      summary: Abort both games
      tags:
        - Matches
      description: |-
        Only while both could be aborted, and never in a rated or tournament match.

        A token needs the scope `play`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The aborted match.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `cannot-abort`: It cannot be aborted.

            `game-over`: The game is over.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/auctions/{id}:
    get:
      operationId: getAuction
      summary: "Read an auction: its setup and the bids"
      tags:
        - Auctions
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The auction.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Auction"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/auctions/{id}/bids:
    post:
      operationId: placeBid
      summary: Bid tempi for a side
      tags:
        - Auctions
      description: |-
        Either player may open. After that they alternate, and each bid offers more tempi, for either side.

        A token needs the scope `play`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                side:
                  $ref: "#/components/schemas/ColorInput"
                tempi:
                  type: integer
                  minimum: 0
                  maximum: 8
                  description: What your opponent would get. More than the standing bid.
                number:
                  description: "The number that this bid is to have: it makes a repeat safe."
                  type: integer
                  minimum: 1
                  maximum: 1000
              required:
                - side
                - tempi
              additionalProperties: false
            example:
              side: white
              tempi: 1
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: This bid was made under this `number` already. Nothing has changed.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Bid"
        "201":
          description: The bid stands.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Bid"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `not-your-turn`: It is not your turn.

            `stale-bid`: The auction is at another bid.

            `auction-closed`: The auction is over.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `bid-too-low`: The bid is too low.

            `idempotency-mismatch`: The Idempotency-Key belongs to another request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/auctions/{id}/bids/{number}/accept:
    post:
      operationId: acceptBid
      summary: Accept the standing bid, and start the game
      tags:
        - Auctions
      description: |-
        The bidder plays the side that he named. You play the other, and get the tempi.

        A token needs the scope `play`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 1000
          in: path
          name: number
          required: true
          description: The standing bid's number.
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The settled auction, with its `gameId`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Auction"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `not-your-turn`: It is not your turn.

            `stale-bid`: The auction is at another bid.

            `auction-closed`: The auction is over.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/variants:
    get:
      operationId: listVariants
      summary: List the variants
      tags:
        - Rules
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
      security:
        - {}
        - token: []
      responses:
        "200":
          description: All of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Variant"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/variants/{id}:
    get:
      operationId: getVariant
      summary: Read a variant's rules in brief
      tags:
        - Rules
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          example: chakra
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The variant.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Variant"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/positions:
    post:
      operationId: reportPosition
      summary: Play moves on a board of your own
      tags:
        - Rules
      description: Nothing is stored, and no token is needed.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                variant:
                  $ref: "#/components/schemas/VariantIdInput"
                fen:
                  description: The variant's start if left out, or a random setup where it has none.
                  type: string
                  minLength: 1
                  maxLength: 200
                moves:
                  maxItems: 2000
                  type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 60
                    description: In SAN (`Nf3`), uci (`g1f3`), ICCF numeric (`7163`) or long algebraic (`Ng1-f3`).
                language:
                  $ref: "#/components/schemas/LanguageInput"
              required:
                - variant
              additionalProperties: false
            example:
              variant: cylinder
              moves:
                - e4
                - e5
                - Nf3
      security: []
      responses:
        "200":
          description: The position after the moves.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Position"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`stale-ply`: The game is at another ply."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `invalid-position`: The position cannot be played from.

            `illegal-move`: The move is illegal.

            `ambiguous-move`: The text fits more than one move.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/ratings/{variant}:
    get:
      operationId: getLeaderboard
      summary: List a variant's ratings, best first
      tags:
        - Ratings
      description: Everyone who has finished a rated game in it, but for closed and suspended accounts.
      parameters:
        - schema:
            type: string
            enum:
              - "true"
              - "false"
          in: query
          name: provisional
          required: false
          description: Only the provisional ratings, or only the others.
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 80
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
        - schema:
            $ref: "#/components/schemas/VariantIdInput"
          in: path
          name: variant
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A page of the leaderboard.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/RankedRating"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/players/{name}/ratings:
    get:
      operationId: listPlayerRatings
      summary: Read a player's ratings
      tags:
        - Ratings
      description: One for each variant in which he has finished a rated game. In any other he counts as 1500.
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          example: alice
          in: path
          name: name
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The most played first.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Rating"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/players/{name}/ratings/{variant}/history:
    get:
      operationId: listRatingHistory
      summary: List a player's rating after each game
      tags:
        - Ratings
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          example: alice
          in: path
          name: name
          required: true
        - schema:
            $ref: "#/components/schemas/VariantIdInput"
          in: path
          name: variant
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A page of the changes, newest first.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/RatingChange"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/computers:
    get:
      operationId: listComputers
      summary: List the computer's levels
      tags:
        - Computer
      description: To play one, send its level as `computer` in a challenge. Level 1 is for a beginner.
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The weakest first. None if the engine is off.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Computer"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/analyses:
    post:
      operationId: analyse
      summary: Find the best lines in a position
      tags:
        - Computer
      description: The engine thinks for 1 s. It is refused for what you are playing against a person, unless the terms allow
        engines.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                variant:
                  $ref: "#/components/schemas/VariantIdInput"
                fen:
                  description: The variant's start if left out, or a random setup where it has none.
                  type: string
                  minLength: 1
                  maxLength: 200
                moves:
                  maxItems: 2000
                  type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 60
                    description: In SAN (`Nf3`), uci (`g1f3`), ICCF numeric (`7163`) or long algebraic (`Ng1-f3`).
                language:
                  $ref: "#/components/schemas/LanguageInput"
                lines:
                  default: 1
                  description: For how many of the best moves.
                  type: integer
                  minimum: 1
                  maximum: 5
              required:
                - variant
              additionalProperties: false
            example:
              variant: cylinder
              moves:
                - e4
                - e5
              lines: 3
      parameters:
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The lines.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Analysis"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `engine-off`: This server has no engine.

            `live-position`: You are playing this against a person.

            `stale-ply`: The game is at another ply.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `invalid-position`: The position cannot be played from.

            `illegal-move`: The move is illegal.

            `ambiguous-move`: The text fits more than one move.

            `idempotency-mismatch`: The Idempotency-Key belongs to another request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/review:
    get:
      operationId: reviewGame
      summary: Review a finished game
      tags:
        - Computer
      description: The first request takes up to 15 s, and its answer is kept for later ones.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - token: []
      responses:
        "200":
          description: The score after each move, and the mistakes.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Review"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `engine-off`: This server has no engine.

            `live-position`: You are playing this against a person.

            `game-running`: The game is not over.

            `limit-reached`: A limit is reached.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/setups/{white}/{black}:
    get:
      operationId: weighSetup
      summary: Learn what a Transcendental setup is worth
      tags:
        - Computer
      description: It is refused for what you are playing against a person, unless the terms allow engines.
      parameters:
        - schema:
            type: string
            maxLength: 40
          example: BRNKRNQB
          in: path
          name: white
          required: true
        - schema:
            type: string
            maxLength: 40
          example: KQBBRNRN
          in: path
          name: black
          required: true
      security:
        - token: []
      responses:
        "200":
          description: The better side, and its price in tempi.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SetupWorth"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `engine-off`: This server has no engine.

            `live-position`: You are playing this against a person.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-setup`: The setup is impossible."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/solutions:
    post:
      operationId: solve
      summary: Find every key of a direct mate
      tags:
        - Computer
      description: The solver stops after 5 s; `couplet solve` can go on. It is refused for what you are playing against a
        person, unless the terms allow engines.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                variant:
                  $ref: "#/components/schemas/VariantIdInput"
                fen:
                  type: string
                  minLength: 1
                  maxLength: 200
                mateIn:
                  type: integer
                  minimum: 1
                  maximum: 12
              required:
                - variant
                - fen
                - mateIn
              additionalProperties: false
            example:
              variant: standard
              fen: 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1
              mateIn: 1
      parameters:
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The keys. More than one is a cook.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Solution"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `engine-off`: This server has no engine.

            `live-position`: You are playing this against a person.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `invalid-position`: The position cannot be played from.

            `idempotency-mismatch`: The Idempotency-Key belongs to another request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/puzzles:
    get:
      operationId: listPuzzles
      summary: List the puzzles
      tags:
        - Computer
      description: Direct mates that a program found in the engine's own games.
      parameters:
        - schema:
            $ref: "#/components/schemas/VariantIdInput"
          in: query
          name: variant
          required: false
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
      security:
        - {}
        - token: []
      responses:
        "200":
          description: Each variant's, the easiest first.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Puzzle"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/puzzles/{id}:
    get:
      operationId: getPuzzle
      summary: Read a puzzle, with its solution
      tags:
        - Computer
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The puzzle.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Puzzle"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`engine-off`: This server has no engine."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/board.svg:
    get:
      operationId: drawGameSvg
      summary: See the board, as a picture
      tags:
        - Games
      parameters:
        - schema:
            type: integer
            minimum: 0
          in: query
          name: ply
          required: false
          description: "The position after so many moves: the present if left out."
        - schema:
            $ref: "#/components/schemas/ColorInput"
          in: query
          name: side
          required: false
        - schema:
            type: integer
            minimum: -64
            maximum: 64
          in: query
          name: shift
          required: false
          description: Turns a cylinder by so many files.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The diagram.
          content:
            image/svg+xml:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/auctions/{id}/board.svg:
    get:
      operationId: drawAuctionSvg
      summary: See the setup, as a picture
      tags:
        - Auctions
      parameters:
        - schema:
            $ref: "#/components/schemas/ColorInput"
          in: query
          name: side
          required: false
        - schema:
            type: integer
            minimum: -64
            maximum: 64
          in: query
          name: shift
          required: false
          description: Turns a cylinder by so many files.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The diagram.
          content:
            image/svg+xml:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/positions/board.svg:
    get:
      operationId: drawPositionSvg
      summary: Draw any position, as a picture
      tags:
        - Rules
      parameters:
        - schema:
            $ref: "#/components/schemas/VariantIdInput"
          in: query
          name: variant
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 200
          in: query
          name: fen
          required: false
          description: The variant's start if left out, or a random setup where it has none.
        - schema:
            $ref: "#/components/schemas/ColorInput"
          in: query
          name: side
          required: false
        - schema:
            type: integer
            minimum: -64
            maximum: 64
          in: query
          name: shift
          required: false
          description: Turns a cylinder by so many files.
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The diagram.
          content:
            image/svg+xml:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-position`: The position cannot be played from."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/board.txt:
    get:
      operationId: drawGameText
      summary: See the board, as text
      tags:
        - Games
      parameters:
        - schema:
            type: integer
            minimum: 0
          in: query
          name: ply
          required: false
          description: "The position after so many moves: the present if left out."
        - schema:
            $ref: "#/components/schemas/ColorInput"
          in: query
          name: side
          required: false
        - schema:
            type: integer
            minimum: -64
            maximum: 64
          in: query
          name: shift
          required: false
          description: Turns a cylinder by so many files.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The diagram.
          content:
            text/plain:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/auctions/{id}/board.txt:
    get:
      operationId: drawAuctionText
      summary: See the setup, as text
      tags:
        - Auctions
      parameters:
        - schema:
            $ref: "#/components/schemas/ColorInput"
          in: query
          name: side
          required: false
        - schema:
            type: integer
            minimum: -64
            maximum: 64
          in: query
          name: shift
          required: false
          description: Turns a cylinder by so many files.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The diagram.
          content:
            text/plain:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/positions/board.txt:
    get:
      operationId: drawPositionText
      summary: Draw any position, as text
      tags:
        - Rules
      parameters:
        - schema:
            $ref: "#/components/schemas/VariantIdInput"
          in: query
          name: variant
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 200
          in: query
          name: fen
          required: false
          description: The variant's start if left out, or a random setup where it has none.
        - schema:
            $ref: "#/components/schemas/ColorInput"
          in: query
          name: side
          required: false
        - schema:
            type: integer
            minimum: -64
            maximum: 64
          in: query
          name: shift
          required: false
          description: Turns a cylinder by so many files.
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The diagram.
          content:
            text/plain:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-position`: The position cannot be played from."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/explorer:
    get:
      operationId: explore
      summary: See the moves played from a position, with their results
      tags:
        - Archive
      description: It counts the public games that are finished. `GET /v1/games?fen=` lists the games themselves.
      parameters:
        - schema:
            $ref: "#/components/schemas/VariantIdInput"
          in: query
          name: variant
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 200
          in: query
          name: fen
          required: false
          description: The variant's start if left out. Counters and transposition rights do not matter.
        - schema:
            default: "false"
            type: string
            enum:
              - "false"
              - "true"
              - any
          in: query
          name: imported
          required: false
          description: Games played here (`false`, the default), imported ones (`true`), or both.
        - schema:
            type: string
            enum:
              - "true"
              - "false"
          in: query
          name: computers
          required: false
          description: Also counts the games against the computer.
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The moves.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Exploration"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-position`: The position cannot be played from."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/players/{name}/results:
    get:
      operationId: getResults
      summary: Read a player's results by variant, colour and opponent
      tags:
        - Archive
      description: It counts the public games that he has finished here, and no imported one.
      parameters:
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          in: query
          name: opponent
          required: false
          description: "Counts only the games against this player: head-to-head."
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          example: alice
          in: path
          name: name
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The results.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Results"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/auctions/statistics:
    get:
      operationId: getAuctionStatistics
      summary: See what a side has cost in tempi, and how the winning bidder scored
      tags:
        - Archive
      parameters:
        - schema:
            type: string
            maxLength: 40
          in: query
          name: setup
          required: false
          description: White's back rank and Black's, as in `BRNKRNQB/KQBBRNRN`.
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          in: query
          name: bidder
          required: false
          description: Only the auctions that this player won.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: query
          name: tournament
          required: false
        - schema:
            type: string
            enum:
              - "true"
              - "false"
          in: query
          name: computers
          required: false
          description: Also counts the games against the computer.
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The figures of the public auctions.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AuctionStatistics"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-setup`: The setup is impossible."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/imports:
    post:
      operationId: importGames
      summary: Import a PGN file
      tags:
        - Archive
      description: >-
        The body is the file, or a form with it: up to 20 MB, and 20000 plies a game. Every move is checked, a bad game
        does not stop the rest, and sending a file twice adds nothing. Imported games are public: find them with `GET
        /v1/games?imported=true`.


        A token needs the scope `all`.
      parameters:
        - schema:
            type: string
            maxLength: 40
          in: query
          name: charset
          required: false
          description: The file's encoding, such as `windows-1251`. UTF-8, UTF-16 and Windows-1252 need not be named.
        - schema:
            type: string
            enum:
              - en
              - de
              - fr
              - es
              - it
              - nl
              - pt
          in: query
          name: language
          required: false
          description: Whose piece letters the moves use. Without it, a game is read in English or else the language that fits.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: query
          name: into
          required: false
          description: An earlier import of yours to add the games to, for a file that is sent in pieces.
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: What became of each game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportReport"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `import-running`: Another import of yours is running.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
          application/x-chess-pgn:
            schema:
              type: string
              format: binary
    get:
      operationId: listImports
      summary: List your imports
      tags:
        - Archive
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
      security:
        - token: []
      responses:
        "200":
          description: A page of imports, the newest first.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Import"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/imports/{id}:
    delete:
      operationId: deleteImport
      summary: Delete all the games that an import of yours added
      tags:
        - Archive
      description: >-
        A large import takes a while, and goes on if you stop waiting. If it is still listed after that, send this
        again. Games that it reported as duplicates belong to an earlier import, and stay.


        A token needs the scope `all`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - token: []
      responses:
        "204":
          description: The import and its games are gone.
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/pgn:
    get:
      operationId: exportGamePgn
      summary: Export a game as PGN
      tags:
        - Archive
      parameters:
        - schema:
            type: string
            enum:
              - couplet
              - portable
          in: query
          name: dialect
          required: false
          description: "`couplet`, the default, keeps every move and imports again to the same game. `portable` is for ordinary
            chess programs: a Transcendental game starts after its last tempo or transposition."
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: query
          name: annotator
          required: false
          description: With this player's published notes. Your own name gives your notes as they are now.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: PGN in the standard's export format.
          content:
            application/x-chess-pgn:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/matches/{id}/pgn:
    get:
      operationId: exportMatchPgn
      summary: Export both games of a match as PGN
      tags:
        - Archive
      parameters:
        - schema:
            type: string
            enum:
              - couplet
              - portable
          in: query
          name: dialect
          required: false
          description: "`couplet`, the default, keeps every move and imports again to the same game. `portable` is for ordinary
            chess programs: a Transcendental game starts after its last tempo or transposition."
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: PGN in the standard's export format.
          content:
            application/x-chess-pgn:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/pgn:
    get:
      operationId: exportTournamentPgn
      summary: Export a tournament's games as PGN
      tags:
        - Archive
      parameters:
        - schema:
            type: string
            enum:
              - couplet
              - portable
          in: query
          name: dialect
          required: false
          description: "`couplet`, the default, keeps every move and imports again to the same game. `portable` is for ordinary
            chess programs: a Transcendental game starts after its last tempo or transposition."
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: PGN in the standard's export format.
          content:
            application/x-chess-pgn:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/archive.pgn:
    get:
      operationId: exportArchivePgn
      summary: Export a search as PGN
      tags:
        - Archive
      description: The games of `GET /v1/games`, unpaged, and streamed as fast as you read. If the server fails or stops
        meanwhile it resets the connection, so a download that ends well is whole.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 1000
          in: query
          name: player
          required: false
          description: An account's name, or a name in imported games. Case does not matter.
        - schema:
            type: string
            minLength: 1
            maxLength: 1000
          in: query
          name: opponent
          required: false
        - schema:
            type: string
            enum:
              - whole
              - part
          in: query
          name: names
          required: false
          description: With `part`, `player` and `opponent` are any part of a name or display name, with or without accents.
        - schema:
            $ref: "#/components/schemas/ColorInput"
          in: query
          name: color
          required: false
        - schema:
            $ref: "#/components/schemas/VariantIdInput"
          in: query
          name: variant
          required: false
        - schema:
            $ref: "#/components/schemas/GameStatusInput"
          in: query
          name: status
          required: false
        - schema:
            $ref: "#/components/schemas/GameResultInput"
          in: query
          name: result
          required: false
        - schema:
            $ref: "#/components/schemas/TerminationInput"
          in: query
          name: termination
          required: false
        - schema:
            type: string
            enum:
              - "true"
              - "false"
          in: query
          name: rated
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: since
          required: false
          description: Started on or after this day (`2027-01-15`) or time.
        - schema:
            type: string
            maxLength: 40
          in: query
          name: until
          required: false
          description: Started on or before this day or time.
        - schema:
            type: string
            maxLength: 40
          in: query
          name: endedSince
          required: false
          description: Ended on or after it. An imported game's one date is also its end.
        - schema:
            type: string
            maxLength: 40
          in: query
          name: endedUntil
          required: false
          description: Ended on or before it.
        - schema:
            type: string
            maxLength: 64
          example: Europe/Berlin
          in: query
          name: timeZone
          required: false
          description: Whose days are meant, UTC's by default. An imported game's date has no zone.
        - schema:
            type: string
            maxLength: 40
          in: query
          name: setup
          required: false
          description: White's back rank and Black's, as in `BRNKRNQB/KQBBRNRN`.
        - schema:
            type: string
            minLength: 1
            maxLength: 200
          in: query
          name: fen
          required: false
          description: Reached at any ply of a public game. Counters and transposition rights do not matter.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: query
          name: tournament
          required: false
        - schema:
            type: string
            enum:
              - "false"
              - "true"
              - any
          in: query
          name: imported
          required: false
          description: Games played here (`false`, the default), imported ones (`true`), or both.
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          in: query
          name: importedBy
          required: false
          description: The games that this player imported.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: query
          name: import
          required: false
          description: The games that this import added.
        - schema:
            type: string
            enum:
              - couplet
              - portable
          in: query
          name: dialect
          required: false
          description: "`couplet`, the default, keeps every move and imports again to the same game. `portable` is for ordinary
            chess programs: a Transcendental game starts after its last tempo or transposition."
      security:
        - {}
        - token: []
      responses:
        "200":
          description: PGN in the standard's export format.
          content:
            application/x-chess-pgn:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `invalid-position`: The position cannot be played from.

            `invalid-setup`: The setup is impossible.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/ndjson:
    get:
      operationId: exportGameNdjson
      summary: Export a game as NDJSON
      tags:
        - Archive
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: "A line for each game: a Game with its `moves`, and its `bids` or an imported game's `tags`, comments,
            `nags` and `variations`."
          content:
            application/x-ndjson:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/matches/{id}/ndjson:
    get:
      operationId: exportMatchNdjson
      summary: Export both games of a match as NDJSON
      tags:
        - Archive
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: "A line for each game: a Game with its `moves`, and its `bids` or an imported game's `tags`, comments,
            `nags` and `variations`."
          content:
            application/x-ndjson:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/ndjson:
    get:
      operationId: exportTournamentNdjson
      summary: Export a tournament's games as NDJSON
      tags:
        - Archive
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: "A line for each game: a Game with its `moves`, and its `bids` or an imported game's `tags`, comments,
            `nags` and `variations`."
          content:
            application/x-ndjson:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/archive.ndjson:
    get:
      operationId: exportArchiveNdjson
      summary: Export a search as NDJSON
      tags:
        - Archive
      description: The games of `GET /v1/games`, unpaged, and streamed as fast as you read. If the server fails or stops
        meanwhile it resets the connection, so a download that ends well is whole.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 1000
          in: query
          name: player
          required: false
          description: An account's name, or a name in imported games. Case does not matter.
        - schema:
            type: string
            minLength: 1
            maxLength: 1000
          in: query
          name: opponent
          required: false
        - schema:
            type: string
            enum:
              - whole
              - part
          in: query
          name: names
          required: false
          description: With `part`, `player` and `opponent` are any part of a name or display name, with or without accents.
        - schema:
            $ref: "#/components/schemas/ColorInput"
          in: query
          name: color
          required: false
        - schema:
            $ref: "#/components/schemas/VariantIdInput"
          in: query
          name: variant
          required: false
        - schema:
            $ref: "#/components/schemas/GameStatusInput"
          in: query
          name: status
          required: false
        - schema:
            $ref: "#/components/schemas/GameResultInput"
          in: query
          name: result
          required: false
        - schema:
            $ref: "#/components/schemas/TerminationInput"
          in: query
          name: termination
          required: false
        - schema:
            type: string
            enum:
              - "true"
              - "false"
          in: query
          name: rated
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: since
          required: false
          description: Started on or after this day (`2027-01-15`) or time.
        - schema:
            type: string
            maxLength: 40
          in: query
          name: until
          required: false
          description: Started on or before this day or time.
        - schema:
            type: string
            maxLength: 40
          in: query
          name: endedSince
          required: false
          description: Ended on or after it. An imported game's one date is also its end.
        - schema:
            type: string
            maxLength: 40
          in: query
          name: endedUntil
          required: false
          description: Ended on or before it.
        - schema:
            type: string
            maxLength: 64
          example: Europe/Berlin
          in: query
          name: timeZone
          required: false
          description: Whose days are meant, UTC's by default. An imported game's date has no zone.
        - schema:
            type: string
            maxLength: 40
          in: query
          name: setup
          required: false
          description: White's back rank and Black's, as in `BRNKRNQB/KQBBRNRN`.
        - schema:
            type: string
            minLength: 1
            maxLength: 200
          in: query
          name: fen
          required: false
          description: Reached at any ply of a public game. Counters and transposition rights do not matter.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: query
          name: tournament
          required: false
        - schema:
            type: string
            enum:
              - "false"
              - "true"
              - any
          in: query
          name: imported
          required: false
          description: Games played here (`false`, the default), imported ones (`true`), or both.
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          in: query
          name: importedBy
          required: false
          description: The games that this player imported.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: query
          name: import
          required: false
          description: The games that this import added.
      security:
        - {}
        - token: []
      responses:
        "200":
          description: "A line for each game: a Game with its `moves`, and its `bids` or an imported game's `tags`, comments,
            `nags` and `variations`."
          content:
            application/x-ndjson:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `invalid-position`: The position cannot be played from.

            `invalid-setup`: The setup is impossible.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/notes:
    get:
      operationId: getNotes
      summary: Read your notes on a game
      tags:
        - Notes
      description: If you have none, the answer has the game alone, and the `version` 0.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - token: []
      responses:
        "200":
          description: Your notes, with the game's moves as they now stand.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Notes"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      operationId: saveNotes
      summary: Save your notes on a game
      tags:
        - Notes
      description: >-
        They replace those that you had. Where they leave the game's moves they become a variation. Arrows and marks are
        `[%cal Ge2e4]` and `[%csl Rd5]` in a comment.


        A token needs the scope `all`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                pgn:
                  type: string
                  maxLength: 200000
                  description: Movetext from the game's start, with variations, comments and NAGs. Tags are passed over.
                version:
                  description: The one that you last read. If it is not the stored one, nothing is done.
                  type: integer
                  minimum: 0
                  maximum: 2147483647
                language:
                  $ref: "#/components/schemas/LanguageInput"
              required:
                - pgn
              additionalProperties: false
            example:
              pgn: 1. e4 {[%cal Gd2d4] And d4 next.} e5 (1... c5!? 2. c3) 2. Nf3
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - token: []
      responses:
        "200":
          description: Your notes, with the game's moves as they now stand.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Notes"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `stale-notes`: The notes are at another version.

            `limit-reached`: A limit is reached.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-notes`: The notes cannot be read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteNotes
      summary: Delete your notes on a game
      tags:
        - Notes
      description: |-
        Their published copy goes too.

        A token needs the scope `all`.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                version:
                  description: The one that you last read. If it is not the stored one, nothing is done.
                  type: integer
                  minimum: 0
                  maximum: 2147483647
              additionalProperties: false
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - token: []
      responses:
        "204":
          description: You have none now.
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`stale-notes`: The notes are at another version."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/notes/publish:
    post:
      operationId: publishNotes
      summary: Publish your notes on a finished game
      tags:
        - Notes
      description: >-
        Whoever can see the game can then read them as they are now. In a match, both games must be over. Later changes
        stay private until you publish again.


        A token needs the scope `all`.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                version:
                  description: The one that you last read. If it is not the stored one, nothing is done.
                  type: integer
                  minimum: 0
                  maximum: 2147483647
              additionalProperties: false
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: Your notes, with the game's moves as they now stand.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Notes"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `blocked`: That player has blocked you.

            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `game-running`: The game is not over.

            `stale-notes`: The notes are at another version.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/notes/unpublish:
    post:
      operationId: unpublishNotes
      summary: Make your notes private again
      tags:
        - Notes
      description: A token needs the scope `all`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: Your notes, with the game's moves as they now stand.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Notes"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `game-running`: The game is not over.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me/notes:
    get:
      operationId: listNotes
      summary: List the games that you have notes on
      tags:
        - Notes
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
      security:
        - token: []
      responses:
        "200":
          description: A page of them, the newest game first.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/NotesEntry"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/annotators:
    get:
      operationId: listAnnotators
      summary: List those who have published notes on a game
      tags:
        - Notes
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A page of them, the latest first.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Annotator"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/annotations:
    get:
      operationId: getAnnotations
      summary: Read a game with its annotations, as a tree
      tags:
        - Notes
      description: Without an `annotator`, they are those that the game was imported with, if any.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: query
          name: annotator
          required: false
          description: With this player's published notes. Your own name gives your notes as they are now.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The game's moves, with the variations and comments.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Annotations"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me/events:
    get:
      operationId: listEvents
      summary: Read or stream your events
      tags:
        - Notifications
      description: "Oldest first. With `Accept: text/event-stream` they come as server-sent events, each with its `id` and, as
        `data`, the Event in JSON. A client that resumes from its last `id`, on any server, misses nothing."
      parameters:
        - schema:
            type: string
            maxLength: 64
          in: query
          name: after
          required: false
          description: An event's `id`, a page's `next`, or `now`. Without it, the oldest event kept comes first.
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
          description: For a page. A stream has no end.
        - schema:
            type: string
            maxLength: 64
          in: header
          name: last-event-id
          required: false
          description: As `after`, which it overrides. EventSource sends it when it reconnects.
      security:
        - token: []
      responses:
        "200":
          description: A page, or a stream.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Event"
                    description: Oldest first.
                  next:
                    type: string
                    description: "Never null: the `after` to ask with next time."
                required:
                  - items
                  - next
                additionalProperties: false
            text/event-stream:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "410":
          description: "`cursor-expired`: The cursor cannot be honoured."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me/webhooks:
    post:
      operationId: createWebhook
      summary: Have your events posted to an address
      tags:
        - Notifications
      description: >-
        Each event is posted as JSON and signed as [Standard Webhooks](https://www.standardwebhooks.com) says. A call
        that gets no 2xx within 10 seconds is tried again for a day, and `Retry-After` is honoured. An answer of 410
        turns the webhook off, and so does a change of password made with another token.


        A token needs the scope `all`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                url:
                  type: string
                  minLength: 1
                  maxLength: 2000
                  description: An http or https address on the public internet.
                types:
                  description: "The events to send: all, if left out."
                  minItems: 1
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    enum:
                      - challenge.created
                      - challenge.accepted
                      - challenge.declined
                      - challenge.cancelled
                      - challenge.expired
                      - auction.started
                      - auction.bid
                      - auction.settled
                      - auction.expired
                      - game.started
                      - game.move
                      - game.draw-offered
                      - game.draw-declined
                      - game.message
                      - game.stopped
                      - game.resumed
                      - game.finished
                      - match.mirrored
                      - match.finished
                      - clock.warning
                      - clock.changed
                      - clock.outage
                      - server.restored
                      - tournament.invited
                      - tournament.entry
                      - tournament.changed
                      - tournament.started
                      - tournament.round
                      - tournament.finished
                      - tournament.cancelled
                      - call.made
                      - call.answered
                      - call.closed
                      - ladder.challenged
                      - ladder.changed
                      - ladder.cancelled
                      - announcement.made
                      - ruling.made
              required:
                - url
              additionalProperties: false
            example:
              url: https://receiver.example/couplet
      parameters:
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The webhook, and its secret.
          content:
            application/json:
              schema:
                type: object
                properties:
                  id:
                    type: string
                    minLength: 1
                    maxLength: 64
                  url:
                    type: string
                  types:
                    anyOf:
                      - type: array
                        items:
                          type: string
                      - type: "null"
                    description: Null for all.
                  status:
                    type: string
                    enum:
                      - active
                      - failing
                      - disabled
                    description: A ping that succeeds makes it active again.
                  failingSince:
                    anyOf:
                      - $ref: "#/components/schemas/Time"
                      - type: "null"
                  createdAt:
                    $ref: "#/components/schemas/Time"
                  secret:
                    type: string
                    description: For checking signatures. Shown only this once.
                required:
                  - id
                  - url
                  - types
                  - status
                  - failingSince
                  - createdAt
                  - secret
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `limit-reached`: A limit is reached.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `invalid-webhook`: The address cannot be a webhook.

            `idempotency-mismatch`: The Idempotency-Key belongs to another request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listWebhooks
      summary: List your webhooks
      tags:
        - Notifications
      description: A token needs the scope `all`.
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
      security:
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Webhook"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me/webhooks/{id}:
    delete:
      operationId: deleteWebhook
      summary: Delete a webhook
      tags:
        - Notifications
      description: A token needs the scope `all`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - token: []
      responses:
        "204":
          description: It is gone, with its log and its pending calls.
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me/webhooks/{id}/ping:
    post:
      operationId: pingWebhook
      summary: Test a webhook
      tags:
        - Notifications
      description: |-
        Sends a `webhook.ping`, once. If it succeeds, a webhook that was turned off is turned on again.

        A token needs the scope `all`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "202":
          description: The call is queued. The delivery log will say how it went.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Delivery"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`request-in-progress`: A request with this Idempotency-Key is still running."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me/webhooks/{id}/deliveries:
    get:
      operationId: listDeliveries
      summary: Read a webhook's delivery log
      tags:
        - Notifications
      description: A token needs the scope `all`.
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - token: []
      responses:
        "200":
          description: A page of the last 30 days.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Delivery"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me/mail:
    get:
      operationId: getMailSettings
      summary: See which mail you get
      tags:
        - Notifications
      security:
        - token: []
      responses:
        "200":
          description: Your settings.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MailSettings"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: changeMailSettings
      summary: Choose your kinds of mail, a daily digest and a time zone
      tags:
        - Notifications
      description: A token needs the scope `all`.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                kinds:
                  type: object
                  properties:
                    move:
                      type: boolean
                      description: Mail about your turn to move.
                    message:
                      type: boolean
                      description: Mail about messages sent without a move.
                    challenge:
                      type: boolean
                      description: Mail about challenges.
                    bid:
                      type: boolean
                      description: Mail about auctions.
                    result:
                      type: boolean
                      description: Mail about results.
                    warning:
                      type: boolean
                      description: Mail about time running short.
                    tournament:
                      type: boolean
                      description: Mail about tournaments.
                    notice:
                      type: boolean
                      description: Mail about rulings or outages.
                  additionalProperties: false
                timeZone:
                  type: string
                  maxLength: 64
                  description: Times in your mail are written in it. UTC at first.
                  examples:
                    - Europe/Berlin
                digest:
                  type: boolean
                  description: News comes once a day, in one mail. What cannot wait for it still comes at once.
                digestHour:
                  type: integer
                  minimum: 0
                  maximum: 23
                  description: When the digest comes, in your time zone. 7 at first.
              additionalProperties: false
              description: What is left out stays as it is.
            example:
              kinds:
                message: false
              timeZone: Europe/Berlin
        description: What is left out stays as it is.
      security:
        - token: []
      responses:
        "200":
          description: Your settings.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MailSettings"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me/mail/confirmation:
    post:
      operationId: resendConfirmation
      summary: Ask again for the mail that confirms your address
      tags:
        - Notifications
      description: A token needs the scope `all`.
      parameters:
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "202":
          description: It is on its way, unless the address is confirmed.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MailSettings"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `mail-off`: This server sends no mail.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/email-confirmations:
    post:
      operationId: confirmEmail
      summary: Confirm an address, with the mailed token
      tags:
        - Notifications
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                token:
                  type: string
                  minLength: 1
                  maxLength: 200
                  description: The `token` in the mailed link.
              required:
                - token
              additionalProperties: false
            example:
              token: from the mailed link
      security: []
      responses:
        "200":
          description: It is confirmed.
          content:
            application/json:
              schema:
                type: object
                properties:
                  name:
                    type: string
                    description: The player to whom the link was mailed.
                required:
                  - name
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-link`: The mailed link is used up or too old."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/password-resets:
    post:
      operationId: askForPasswordReset
      summary: Ask for a link to choose a new password
      tags:
        - Account
      description: The answer is the same whether or not there is such an account.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
                email:
                  type: string
                  maxLength: 254
                  format: email
                  pattern: ^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$
              additionalProperties: false
            example:
              name: alice
      security: []
      responses:
        "202":
          description: If the account has a confirmed address, a link is on its way.
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`mail-off`: This server sends no mail."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/password-resets/complete:
    post:
      operationId: resetPassword
      summary: Choose a new password, with the mailed token
      tags:
        - Account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                token:
                  type: string
                  minLength: 1
                  maxLength: 200
                  description: The `token` in the mailed link.
                password:
                  type: string
                  minLength: 8
                  maxLength: 200
              required:
                - token
                - password
              additionalProperties: false
            example:
              token: from the mailed link
              password: choose a new one
      security: []
      responses:
        "200":
          description: It is set, and all tokens and sessions are revoked.
          content:
            application/json:
              schema:
                type: object
                properties:
                  name:
                    type: string
                    description: The player to whom the link was mailed.
                required:
                  - name
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-link`: The mailed link is used up or too old."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /mail/confirm:
    get:
      operationId: showConfirmationForm
      summary: The page that a mail links to, to confirm an address
      tags:
        - Notifications
      parameters:
        - schema:
            default: ""
            type: string
            maxLength: 200
          in: query
          name: token
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: kinds
          required: false
          description: "For unsubscribing: kinds joined by dots, or all if left out."
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A page.
          content:
            text/html:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: A page that says what is wrong.
          content:
            text/html:
              schema:
                type: string
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: submitConfirmationForm
      summary: Send the form to confirm an address
      tags:
        - Notifications
      parameters:
        - schema:
            default: ""
            type: string
            maxLength: 200
          in: query
          name: token
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: kinds
          required: false
          description: "For unsubscribing: kinds joined by dots, or all if left out."
      security: []
      responses:
        "200":
          description: A page.
          content:
            text/html:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: A page that says what is wrong.
          content:
            text/html:
              schema:
                type: string
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: string
              format: binary
  /mail/reset:
    get:
      operationId: showPasswordResetForm
      summary: The page that a mail links to, to choose a new password
      tags:
        - Notifications
      parameters:
        - schema:
            default: ""
            type: string
            maxLength: 200
          in: query
          name: token
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: kinds
          required: false
          description: "For unsubscribing: kinds joined by dots, or all if left out."
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A page.
          content:
            text/html:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: A page that says what is wrong.
          content:
            text/html:
              schema:
                type: string
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: submitPasswordResetForm
      summary: Send the form to choose a new password
      tags:
        - Notifications
      parameters:
        - schema:
            default: ""
            type: string
            maxLength: 200
          in: query
          name: token
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: kinds
          required: false
          description: "For unsubscribing: kinds joined by dots, or all if left out."
      security: []
      responses:
        "200":
          description: A page.
          content:
            text/html:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: A page that says what is wrong.
          content:
            text/html:
              schema:
                type: string
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: string
              format: binary
  /mail/unsubscribe:
    get:
      operationId: showUnsubscriptionForm
      summary: The page that a mail links to, to unsubscribe
      tags:
        - Notifications
      parameters:
        - schema:
            default: ""
            type: string
            maxLength: 200
          in: query
          name: token
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: kinds
          required: false
          description: "For unsubscribing: kinds joined by dots, or all if left out."
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A page.
          content:
            text/html:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: A page that says what is wrong.
          content:
            text/html:
              schema:
                type: string
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: submitUnsubscriptionForm
      summary: Send the form to unsubscribe
      tags:
        - Notifications
      parameters:
        - schema:
            default: ""
            type: string
            maxLength: 200
          in: query
          name: token
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: kinds
          required: false
          description: "For unsubscribing: kinds joined by dots, or all if left out."
      security: []
      responses:
        "200":
          description: A page.
          content:
            text/html:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: A page that says what is wrong.
          content:
            text/html:
              schema:
                type: string
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: string
              format: binary
  /mail/style.css:
    get:
      operationId: getMailPageStyle
      summary: The style sheet of those pages
      tags:
        - Notifications
      security:
        - {}
        - token: []
      responses:
        "200":
          description: It.
          content:
            text/css:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/inbound-mail:
    post:
      operationId: receiveMail
      summary: Hand in a player's reply, from a mail server
      tags:
        - Notifications
      description: The body is one raw message, and the bearer token is `INBOUND_MAIL_TOKEN`. It is safe to send a message
        again, and after any other answer than 202 or 413 you should.
      parameters:
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "202":
          description: It has been dealt with, whatever it says. The player is answered by mail.
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`request-in-progress`: A request with this Idempotency-Key is still running."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      requestBody:
        required: true
        content:
          message/rfc822:
            schema:
              type: string
              format: binary
  /xfcc:
    get:
      operationId: describeXfcc
      summary: Read the WSDL of Xfcc
      tags:
        - Postal play
      parameters:
        - schema:
            type: string
          in: query
          name: wsdl
          required: false
      security:
        - {}
        - token: []
      responses:
        "200":
          description: WSDL 1.1.
          content:
            text/xml:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: callXfcc
      summary: Play from a desktop program, by Xfcc
      tags:
        - Postal play
      description: "`GetMyGames` and `MakeAMove` in SOAP 1.1. The call's `password` is a token, or the real password."
      parameters:
        - schema:
            type: string
          in: query
          name: wsdl
          required: false
      security: []
      responses:
        "200":
          description: The games, or what became of the move.
          content:
            text/xml:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            text/xml:
              schema:
                type: string
        "413":
          description: "`too-large`: The request is too large."
          content:
            text/xml:
              schema:
                type: string
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            text/xml:
              schema:
                type: string
        "500":
          description: A SOAP fault. `AuthenticationFailed` if the games were asked for in vain.
          content:
            text/xml:
              schema:
                type: string
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            text/xml:
              schema:
                type: string
      requestBody:
        required: true
        content:
          text/xml:
            schema:
              type: string
              format: binary
  /v1/tournaments:
    post:
      operationId: createTournament
      summary: Organise a tournament
      tags:
        - Tournaments
      description: |-
        It starts when you say so, when it is full, or at `startsAt`. To play in it yourself, join it.

        A token needs the scope `all`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 100
                description:
                  type: string
                  minLength: 1
                  maxLength: 2000
                variant:
                  $ref: "#/components/schemas/VariantIdInput"
                format:
                  type: string
                  enum:
                    - games
                    - matches
                    - auctions
                  description: What each pair plays. `transcendental` has the last two; only it has `auctions`.
                system:
                  default: round-robin
                  type: string
                  enum:
                    - round-robin
                    - sections
                    - knockout
                    - swiss
                  description: Who plays whom.
                sectionSize:
                  description: "For `sections`: the most players in one."
                  type: integer
                  minimum: 3
                  maximum: 20
                advance:
                  description: "For `sections`: how many of each go on."
                  type: integer
                  minimum: 1
                  maximum: 19
                rounds:
                  description: For `swiss`.
                  type: integer
                  minimum: 1
                  maximum: 20
                timeControl:
                  description: Either `perMove`, or a `bank` with time added. Three days a move if left out.
                  type: object
                  properties:
                    perMove:
                      type: string
                      maxLength: 40
                      description: An ISO 8601 duration, from PT1S to P365D.
                      examples:
                        - P3D
                    bank:
                      type: string
                      maxLength: 40
                      description: An ISO 8601 duration, from PT1S to P1000D.
                      examples:
                        - P3D
                    add:
                      type: string
                      maxLength: 40
                      description: An ISO 8601 duration, from PT1S to P365D.
                      examples:
                        - P3D
                    every:
                      description: "`add` is earned by every so many moves; 1 if left out."
                      type: integer
                      minimum: 1
                      maximum: 200
                  additionalProperties: false
                rated:
                  default: false
                  description: Not with a `setup` or a `fen`.
                  type: boolean
                engines:
                  default: false
                  type: boolean
                  description: Whether the players may consult the server's engine.
                setup:
                  $ref: "#/components/schemas/SetupInput"
                fen:
                  description: A position for every game to start from, in a variant without setups.
                  type: string
                  minLength: 1
                  maxLength: 200
                entry:
                  default: open
                  type: string
                  enum:
                    - open
                    - approval
                    - invitation
                  description: Whether anyone may join, or apply for the organiser's approval, or only those invited may join.
                minRating:
                  description: In its variant, of whoever joins uninvited. A newcomer has 1500.
                  type: integer
                  minimum: 0
                  maximum: 4000
                maxRating:
                  type: integer
                  minimum: 0
                  maximum: 4000
                invite:
                  description: Players to invite at once.
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
                minPlayers:
                  default: 2
                  description: It does not start with fewer.
                  type: integer
                  minimum: 2
                  maximum: 256
                maxPlayers:
                  description: "It starts as soon as so many have joined. By default the most: 30 in a round robin, else 256."
                  type: integer
                  minimum: 2
                  maximum: 256
                startsAt:
                  description: It starts then, or is cancelled if too few have joined.
                  type: string
                  format: date-time
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
              required:
                - name
                - variant
                - format
              additionalProperties: false
            example:
              name: Spring Couplets
              variant: transcendental
              format: matches
              rated: true
      parameters:
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The tournament, open for entries.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentDetail"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `blocked`: That player has blocked you.

            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `limit-reached`: A limit is reached.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `pair-required`: The variant is played in pairs or by auction.

            `invalid-setup`: The setup is impossible.

            `invalid-position`: The position cannot be played from.

            `invalid-opponent`: That opponent cannot be challenged.

            `idempotency-mismatch`: The Idempotency-Key belongs to another request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listTournaments
      summary: List tournaments
      tags:
        - Tournaments
      parameters:
        - schema:
            type: string
            enum:
              - open
              - running
              - finished
              - cancelled
          in: query
          name: status
          required: false
        - schema:
            $ref: "#/components/schemas/VariantIdInput"
          in: query
          name: variant
          required: false
        - schema:
            type: string
            enum:
              - games
              - matches
              - auctions
          in: query
          name: format
          required: false
          description: What each pair plays. `transcendental` has the last two; only it has `auctions`.
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          in: query
          name: player
          required: false
          description: Only those that he has joined.
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          in: query
          name: organiser
          required: false
        - schema:
            type: string
            enum:
              - "true"
              - "false"
          in: query
          name: invited
          required: false
          description: Only the open ones to which you are invited and have not joined, or the others.
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A page of them, without standings.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Tournament"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}:
    get:
      operationId: getTournament
      summary: Read a tournament, with its standings and pairings
      tags:
        - Tournaments
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The tournament.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentDetail"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: editTournament
      summary: Change a tournament before it starts
      tags:
        - Directing
      description: |-
        Its entrants keep their places, and are told. Another `system` drops the sizes of the last.

        A token needs the scope `all`.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 100
                description:
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 2000
                    - type: "null"
                variant:
                  $ref: "#/components/schemas/VariantIdInput"
                format:
                  type: string
                  enum:
                    - games
                    - matches
                    - auctions
                  description: What each pair plays. `transcendental` has the last two; only it has `auctions`.
                system:
                  type: string
                  enum:
                    - round-robin
                    - sections
                    - knockout
                    - swiss
                  description: Who plays whom.
                sectionSize:
                  description: "For `sections`: the most players in one."
                  type: integer
                  minimum: 3
                  maximum: 20
                advance:
                  description: "For `sections`: how many of each go on."
                  type: integer
                  minimum: 1
                  maximum: 19
                rounds:
                  description: For `swiss`.
                  type: integer
                  minimum: 1
                  maximum: 20
                timeControl:
                  description: Either `perMove`, or a `bank` with time added. Three days a move if left out.
                  type: object
                  properties:
                    perMove:
                      type: string
                      maxLength: 40
                      description: An ISO 8601 duration, from PT1S to P365D.
                      examples:
                        - P3D
                    bank:
                      type: string
                      maxLength: 40
                      description: An ISO 8601 duration, from PT1S to P1000D.
                      examples:
                        - P3D
                    add:
                      type: string
                      maxLength: 40
                      description: An ISO 8601 duration, from PT1S to P365D.
                      examples:
                        - P3D
                    every:
                      description: "`add` is earned by every so many moves; 1 if left out."
                      type: integer
                      minimum: 1
                      maximum: 200
                  additionalProperties: false
                rated:
                  type: boolean
                engines:
                  type: boolean
                  description: Whether the players may consult the server's engine.
                setup:
                  anyOf:
                    - $ref: "#/components/schemas/SetupInput"
                    - type: "null"
                fen:
                  anyOf:
                    - description: A position for every game to start from, in a variant without setups.
                      type: string
                      minLength: 1
                      maxLength: 200
                    - type: "null"
                entry:
                  type: string
                  enum:
                    - open
                    - approval
                    - invitation
                  description: Whether anyone may join, or apply for the organiser's approval, or only those invited may join.
                minRating:
                  anyOf:
                    - description: In its variant, of whoever joins uninvited. A newcomer has 1500.
                      type: integer
                      minimum: 0
                      maximum: 4000
                    - type: "null"
                maxRating:
                  anyOf:
                    - type: integer
                      minimum: 0
                      maximum: 4000
                    - type: "null"
                minPlayers:
                  type: integer
                  minimum: 2
                  maximum: 256
                maxPlayers:
                  anyOf:
                    - type: integer
                      minimum: 2
                      maximum: 256
                    - type: "null"
                  description: Null for the most that the system holds.
                startsAt:
                  anyOf:
                    - description: It starts then, or is cancelled if too few have joined.
                      type: string
                      format: date-time
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
                    - type: "null"
              additionalProperties: false
              description: What is left out stays, and null clears.
            example:
              entry: approval
              maxRating: 1900
        description: What is left out stays, and null clears.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - token: []
      responses:
        "200":
          description: The tournament as it now stands.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentDetail"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`tournament-closed`: The tournament is past that stage."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `pair-required`: The variant is played in pairs or by auction.

            `invalid-setup`: The setup is impossible.

            `invalid-position`: The position cannot be played from.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/standings.csv:
    get:
      operationId: getStandingsCsv
      summary: Download the standings and crosstable for a spreadsheet
      tags:
        - Tournaments
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A heading, and a row for each player.
          content:
            text/csv:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/join:
    post:
      operationId: joinTournament
      summary: Join
      tags:
        - Tournaments
      description: >-
        Taking the last place starts the tournament. Joining twice changes nothing. Where `entry` is `approval`, it
        makes you one of the `applicants`.


        A token needs the scope `play`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The tournament as it now stands.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentDetail"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `rating-limit`: Your rating is outside the tournament's limits.

            `blocked`: That player has blocked you.

            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `tournament-closed`: The tournament is past that stage.

            `limit-reached`: A limit is reached.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/withdraw:
    post:
      operationId: withdrawFromTournament
      summary: Withdraw
      tags:
        - Tournaments
      description: >-
        Before the start you may join again. After it you forfeit every unfinished game and auction, for good; your
        finished games stand.


        A token needs the scope `play`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The tournament as it now stands.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentDetail"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `tournament-closed`: The tournament is past that stage.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/start:
    post:
      operationId: startTournament
      summary: Start your tournament now
      tags:
        - Tournaments
      description: |-
        The first round is drawn and begins. An entrant who is suspended loses his place.

        A token needs the scope `all`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The tournament as it now stands.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentDetail"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `tournament-closed`: The tournament is past that stage.

            `too-few-players`: The tournament has too few players.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/invitations:
    post:
      operationId: inviteToTournament
      summary: Invite players to your tournament
      tags:
        - Tournaments
      description: |-
        Each is told once, and accepts by joining. An invitation holds no place.

        A token needs the scope `all`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                players:
                  minItems: 1
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
              required:
                - players
              additionalProperties: false
            example:
              players:
                - bob
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The tournament as it now stands.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentDetail"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `blocked`: That player has blocked you.

            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `tournament-closed`: The tournament is past that stage.

            `limit-reached`: A limit is reached.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `invalid-opponent`: That opponent cannot be challenged.

            `idempotency-mismatch`: The Idempotency-Key belongs to another request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/invitations/{name}:
    delete:
      operationId: dropTournamentInvitation
      summary: Revoke an invitation, or decline your own
      tags:
        - Tournaments
      description: |-
        A player who has joined already stays in.

        A token needs the scope `all`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          example: alice
          in: path
          name: name
          required: true
      security:
        - token: []
      responses:
        "200":
          description: The tournament as it now stands.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentDetail"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`tournament-closed`: The tournament is past that stage."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/entries:
    get:
      operationId: listEntries
      summary: List a tournament's entries, with applications and invitations
      tags:
        - Directing
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - token: []
      responses:
        "200":
          description: All of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Entrant"
                required:
                  - items
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/entries/{name}/approve:
    post:
      operationId: approveEntry
      summary: Give an applicant his place
      tags:
        - Directing
      description: |-
        Giving the last place starts the tournament.

        A token needs the scope `all`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          example: alice
          in: path
          name: name
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The tournament as it now stands.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentDetail"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `tournament-closed`: The tournament is past that stage.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `invalid-opponent`: That opponent cannot be challenged.

            `idempotency-mismatch`: The Idempotency-Key belongs to another request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/entries/{name}/remove:
    post:
      operationId: removeEntry
      summary: Remove an entrant or an applicant before the start
      tags:
        - Directing
      description: |-
        He is told the reason, and can join again only if he is invited.

        A token needs the scope `all`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
                  description: Recorded, and shown to the players.
              required:
                - reason
              additionalProperties: false
            example:
              reason: My letters have had no answer for a month.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          example: alice
          in: path
          name: name
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The ruling.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ruling"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `tournament-closed`: The tournament is past that stage.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/entries/{name}/withdraw:
    post:
      operationId: withdrawEntry
      summary: Withdraw a player after the start
      tags:
        - Directing
      description: >-
        He forfeits every unfinished game and auction, for good. An organiser can withdraw his own opponent only after
        waiting 14 days for his move.


        A token needs the scope `all`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
                  description: Recorded, and shown to the players.
              required:
                - reason
              additionalProperties: false
            example:
              reason: My letters have had no answer for a month.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          example: alice
          in: path
          name: name
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The ruling.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ruling"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `tournament-closed`: The tournament is past that stage.

            `cannot-withdraw`: The player has nothing left to play.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/unfinished:
    get:
      operationId: listUnfinished
      summary: List a tournament's unfinished games and auctions
      tags:
        - Directing
      parameters:
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          in: query
          name: player
          required: false
          description: Only his.
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 80
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - token: []
      responses:
        "200":
          description: A page of them, the longest silence first.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Unfinished"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/closing-date:
    put:
      operationId: setClosingDate
      summary: Set, move or lift a tournament's closing date
      tags:
        - Directing
      description: |-
        At that time its running games stop, and wait to be adjudicated. A new date, or none, lets stopped games go on.

        A token needs the scope `all`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                closesAt:
                  anyOf:
                    - type: string
                      format: date-time
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
                    - type: "null"
                  description: Null lifts it.
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
                  description: Recorded, and shown to the players.
              required:
                - closesAt
                - reason
              additionalProperties: false
            example:
              closesAt: 2029-06-30T23:59:00Z
              reason: The final must begin in July.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - token: []
      responses:
        "200":
          description: The ruling.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ruling"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`tournament-closed`: The tournament is past that stage."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/adjudicate:
    post:
      operationId: adjudicateGame
      summary: Decide a running game
      tags:
        - Directing
      description: >-
        For the organiser of its tournament, unless he plays in the game, and for the operator. After `0-0` the game is
        `finished` by `forfeit` with a null `result`: a loss for both, and not rated.


        A token needs the scope `all`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                result:
                  $ref: "#/components/schemas/RuledResultInput"
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
                  description: Recorded, and shown to the players.
                ply:
                  description: The game's ply when you judged it. If it has moved on, nothing is decided.
                  type: integer
                  minimum: 0
                  maximum: 1000000
              required:
                - result
                - reason
              additionalProperties: false
            example:
              result: 1/2-1/2
              reason: The closing date has passed, and the ending is a book draw.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The ruling.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ruling"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `game-over`: The game is over.

            `stale-ply`: The game is at another ply.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/correct:
    post:
      operationId: correctResult
      summary: Correct a mistaken adjudication
      tags:
        - Directing
      description: >-
        For whoever may adjudicate the game, but only the operator can correct his own ruling. Scores, standings and
        ratings follow, and the first ruling stays on record. It is refused once a later round rests on the result.


        A token needs the scope `all`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                result:
                  $ref: "#/components/schemas/RuledResultInput"
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
                  description: Recorded, and shown to the players.
                from:
                  $ref: "#/components/schemas/RuledResultInput"
              required:
                - result
                - reason
              additionalProperties: false
            example:
              result: 0-1
              reason: I took the colours the wrong way round.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The ruling.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ruling"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `cannot-correct`: The result cannot be corrected.

            `later-round`: A later round depends on the result.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/auctions/{id}/double-forfeit:
    post:
      operationId: forfeitAuction
      summary: End an auction as lost by both players
      tags:
        - Directing
      description: |-
        For the organiser of its tournament, unless he bids in it, and for the operator. There is no game.

        A token needs the scope `all`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
                  description: Recorded, and shown to the players.
              required:
                - reason
              additionalProperties: false
            example:
              reason: My letters have had no answer for a month.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The ruling.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ruling"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `auction-closed`: The auction is over.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/extend:
    post:
      operationId: extendGame
      summary: Give a player more time in a game
      tags:
        - Directing
      description: >-
        For the organiser of its tournament, who cannot give time to himself, and for the operator. With days per move,
        it is for the player's present or next move only.


        A token needs the scope `all`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                color:
                  $ref: "#/components/schemas/ColorInput"
                duration:
                  type: string
                  maxLength: 40
                  description: An ISO 8601 duration, from PT1S to P365D.
                  examples:
                    - P3D
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
                  description: Recorded, and shown to the players.
              required:
                - color
                - duration
                - reason
              additionalProperties: false
            example:
              color: white
              duration: P7D
              reason: White is in hospital.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The ruling.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ruling"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `game-over`: The game is over.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/auctions/{id}/extend:
    post:
      operationId: extendAuction
      summary: Give more time for the next bid
      tags:
        - Directing
      description: |-
        For the organiser of its tournament, unless that bid may be his own, and for the operator.

        A token needs the scope `all`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                duration:
                  type: string
                  maxLength: 40
                  description: An ISO 8601 duration, from PT1S to P365D.
                  examples:
                    - P3D
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
                  description: Recorded, and shown to the players.
              required:
                - duration
                - reason
              additionalProperties: false
            example:
              duration: P7D
              reason: A storm has cut the lines.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The ruling.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ruling"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `auction-closed`: The auction is over.

            `limit-reached`: A limit is reached.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/announcements:
    post:
      operationId: announce
      summary: Make an announcement to the whole club
      tags:
        - Directing
      description: It is public, and every member gets an event and a mail.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                text:
                  type: string
                  minLength: 1
                  maxLength: 4000
              required:
                - text
              additionalProperties: false
            example:
              text: The prizes will be given at the club evening in May.
      parameters:
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The announcement.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Announcement"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`request-in-progress`: A request with this Idempotency-Key is still running."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listAnnouncements
      summary: List the announcements to the whole club
      tags:
        - Directing
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Announcement"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/announcements:
    post:
      operationId: announceInTournament
      summary: Make an announcement to a tournament's players
      tags:
        - Directing
      description: |-
        For its organiser, and for the operator. It is public, and its players get an event and a mail.

        A token needs the scope `all`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                text:
                  type: string
                  minLength: 1
                  maxLength: 4000
              required:
                - text
              additionalProperties: false
            example:
              text: The prizes will be given at the club evening in May.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The announcement.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Announcement"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`request-in-progress`: A request with this Idempotency-Key is still running."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listTournamentAnnouncements
      summary: List a tournament's announcements
      tags:
        - Directing
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Announcement"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/calls:
    post:
      operationId: callDirectorToGame
      summary: Call the director to a game
      tags:
        - Directing
      description: >-
        For its players, in a tournament, even after its end. Only the operator reads it, and the organiser unless he is
        one of the two. No clock stops. You can have one open call about it.


        A token needs the scope `play`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                text:
                  type: string
                  minLength: 1
                  maxLength: 4000
              required:
                - text
              additionalProperties: false
            example:
              text: My opponent has not moved for five weeks.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The call.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Call"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `limit-reached`: A limit is reached.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listMyGameCalls
      summary: List your calls about a game, with their answers
      tags:
        - Directing
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Call"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/auctions/{id}/calls:
    post:
      operationId: callDirectorToAuction
      summary: Call the director to an auction
      tags:
        - Directing
      description: >-
        For its players, in a tournament, even after its end. Only the operator reads it, and the organiser unless he is
        one of the two. No clock stops. You can have one open call about it.


        A token needs the scope `play`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                text:
                  type: string
                  minLength: 1
                  maxLength: 4000
              required:
                - text
              additionalProperties: false
            example:
              text: My opponent has not moved for five weeks.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The call.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Call"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `limit-reached`: A limit is reached.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listMyAuctionCalls
      summary: List your calls about an auction, with their answers
      tags:
        - Directing
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Call"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/calls:
    get:
      operationId: listCalls
      summary: List the calls in the tournaments that you organise
      tags:
        - Directing
      description: All but those about your own play. The operator gets every call.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: query
          name: tournament
          required: false
        - schema:
            type: string
            enum:
              - open
              - answered
              - closed
              - withdrawn
          in: query
          name: status
          required: false
          description: "`closed`: by the director, with no answer. `withdrawn`: by its maker."
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
      security:
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Call"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/calls/{id}/answer:
    post:
      operationId: answerCall
      summary: Answer a call
      tags:
        - Directing
      description: |-
        For the tournament's organiser, unless it is about his own play, and for the operator. It ends the call.

        A token needs the scope `all`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                text:
                  type: string
                  minLength: 1
                  maxLength: 4000
              required:
                - text
              additionalProperties: false
            example:
              text: I have written to him, and will withdraw him in a week.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The call.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Call"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `call-closed`: The call is no longer open.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/calls/{id}/close:
    post:
      operationId: closeCall
      summary: Close a call with no answer, or take back your own
      tags:
        - Directing
      description: A token needs the scope `all`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The call.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Call"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`request-in-progress`: A request with this Idempotency-Key is still running."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/players/{name}/suspend:
    post:
      operationId: suspendPlayer
      summary: Suspend a player
      tags:
        - Directing
      description: He can still read, but not play or write. His open challenges are cancelled; his clocks run on. Suspending
        him again with another `until` moves the end.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
                  description: Recorded, and shown to the players.
                until:
                  description: When it ends by itself. A date is its last day, until 24:00 UTC. Without it, it lasts until he is
                    reinstated.
                  anyOf:
                    - type: string
                      format: date-time
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
              required:
                - reason
              additionalProperties: false
            example:
              reason: Abusive messages, after a warning.
      parameters:
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          example: alice
          in: path
          name: name
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The ruling.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ruling"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`request-in-progress`: A request with this Idempotency-Key is still running."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/players/{name}/reinstate:
    post:
      operationId: reinstatePlayer
      summary: End a suspension
      tags:
        - Directing
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
                  description: Recorded, and shown to the players.
              required:
                - reason
              additionalProperties: false
            example:
              reason: The month is over.
      parameters:
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          example: alice
          in: path
          name: name
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The ruling.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ruling"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`request-in-progress`: A request with this Idempotency-Key is still running."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/players/{name}/leave:
    post:
      operationId: grantLeave
      summary: Grant special leave
      tags:
        - Directing
      description: It works as any leave, but outside his allowance. Leave that he has booked for those days is returned.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                startsAt:
                  description: "Now, if left out. A date is the first day away, from 00:00 UTC. Today's date, in any time zone, is not
                    backdating: if that day has begun in UTC, it means now."
                  anyOf:
                    - type: string
                      format: date-time
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                endsAt:
                  description: A date is the last day away, until 24:00 UTC.
                  anyOf:
                    - type: string
                      format: date-time
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                duration:
                  type: string
                  maxLength: 40
                  description: An ISO 8601 duration, from PT1S to P366D.
                  examples:
                    - P3D
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
                  description: Recorded, and shown to the players.
              required:
                - reason
              additionalProperties: false
            example:
              duration: P60D
              reason: He is in hospital.
      parameters:
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          example: alice
          in: path
          name: name
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The ruling.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ruling"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`request-in-progress`: A request with this Idempotency-Key is still running."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `invalid-leave`: The leave cannot be booked.

            `idempotency-mismatch`: The Idempotency-Key belongs to another request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/players/{name}/leave/end:
    post:
      operationId: endSpecialLeave
      summary: End a player's special leave
      tags:
        - Directing
      description: All of it, running or still to come. His own leave stays.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
                  description: Recorded, and shown to the players.
              required:
                - reason
              additionalProperties: false
            example:
              reason: He is home again.
      parameters:
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          example: alice
          in: path
          name: name
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The ruling.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ruling"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`request-in-progress`: A request with this Idempotency-Key is still running."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `invalid-leave`: The leave cannot be booked.

            `idempotency-mismatch`: The Idempotency-Key belongs to another request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/players/{name}/password:
    put:
      operationId: setPlayerPassword
      summary: Reset a player's password
      tags:
        - Directing
      description: All his tokens and sessions are revoked. His webhooks and his e-mail address are removed, as an intruder
        may have set them.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                password:
                  type: string
                  minLength: 8
                  maxLength: 200
                  description: Pass it on to the player, who should change it.
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
                  description: Recorded, and shown to the players.
              required:
                - password
                - reason
              additionalProperties: false
            example:
              password: change this one soon
              reason: Asked for at the club evening.
      parameters:
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          example: alice
          in: path
          name: name
          required: true
      security:
        - token: []
      responses:
        "200":
          description: The ruling.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ruling"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/registration:
    get:
      operationId: getRegistration
      summary: Ask whether registration is open
      tags:
        - Directing
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The mode in force.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RegistrationState"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      operationId: setRegistration
      summary: Open or close registration, or make it by invitation
      tags:
        - Directing
      description: The reason is public.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                mode:
                  $ref: "#/components/schemas/RegistrationModeInput"
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
                  description: Recorded, and shown to the players.
              required:
                - mode
                - reason
              additionalProperties: false
            example:
              mode: invitation
              reason: This server is for the club's members.
      security:
        - token: []
      responses:
        "200":
          description: The mode in force.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RegistrationState"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/invitations:
    post:
      operationId: createInvitation
      summary: Invite newcomers to register
      tags:
        - Directing
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                label:
                  description: A note for yourself.
                  type: string
                  minLength: 1
                  maxLength: 100
                uses:
                  default: 1
                  description: How many newcomers it admits.
                  type: integer
                  minimum: 1
                  maximum: 1000
                expiresIn:
                  default: P30D
                  type: string
                  maxLength: 40
                  description: An ISO 8601 duration, from PT1S to P365D.
                  examples:
                    - P3D
              additionalProperties: false
            example:
              label: Spring newsletter
              uses: 20
      parameters:
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The invitation, with its code.
          content:
            application/json:
              schema:
                type: object
                properties:
                  id:
                    type: string
                    minLength: 1
                    maxLength: 64
                  label:
                    type:
                      - string
                      - "null"
                  usesLeft:
                    type: integer
                  createdAt:
                    $ref: "#/components/schemas/Time"
                  expiresAt:
                    $ref: "#/components/schemas/Time"
                  code:
                    type: string
                    description: The newcomer registers with it as `invitation`. Shown only this once.
                required:
                  - id
                  - label
                  - usesLeft
                  - createdAt
                  - expiresAt
                  - code
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`request-in-progress`: A request with this Idempotency-Key is still running."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listInvitations
      summary: List the invitations that can still be used
      tags:
        - Directing
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
      security:
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Invitation"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/invitations/{id}:
    delete:
      operationId: revokeInvitation
      summary: Revoke an invitation
      tags:
        - Directing
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - token: []
      responses:
        "204":
          description: It admits nobody more.
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/games/{id}/rulings:
    get:
      operationId: listGameRulings
      summary: List the rulings on a game
      tags:
        - Directing
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Ruling"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/auctions/{id}/rulings:
    get:
      operationId: listAuctionRulings
      summary: List the rulings on an auction
      tags:
        - Directing
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Ruling"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/rulings:
    get:
      operationId: listTournamentRulings
      summary: List the rulings in a tournament
      tags:
        - Directing
      description: All but the removal of an entrant, which only he and the operator can list.
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Ruling"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me/rulings:
    get:
      operationId: listMyRulings
      summary: List the rulings on your account, games and auctions
      tags:
        - Directing
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
      security:
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Ruling"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/rulings:
    get:
      operationId: listRulings
      summary: List all rulings
      tags:
        - Directing
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
        - schema:
            type: string
            enum:
              - adjudicate
              - double-forfeit
              - correct
              - give-time
              - set-closing-date
              - remove-entrant
              - withdraw
              - suspend
              - reinstate
              - reset-password
              - set-registration
              - grant-leave
              - end-leave
              - cancel
              - clear
              - answer-report
          in: query
          name: action
          required: false
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          in: query
          name: player
          required: false
          description: Only those on his account, his games and his auctions.
      security:
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Ruling"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/operator/session:
    post:
      operationId: openOperatorSession
      summary: Sign a browser in as the operator
      tags:
        - Moderation
      description: "Needs an `X-Requested-With` header. Sets an HttpOnly cookie for 12 hours, which stands in for
        `ADMIN_TOKEN` in a request with `X-Acting-As: (operator)`. Other requests of that browser stay its player's."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                token:
                  type: string
                  minLength: 1
                  maxLength: 200
                  description: "`ADMIN_TOKEN`."
              required:
                - token
              additionalProperties: false
            example:
              token: the value of ADMIN_TOKEN
      security: []
      responses:
        "204":
          description: The cookie is set.
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: closeOperatorSessions
      summary: Sign the operator out of every browser
      tags:
        - Moderation
      security:
        - token: []
      responses:
        "204":
          description: No cookie stands in for `ADMIN_TOKEN` any more.
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/reports:
    post:
      operationId: report
      summary: Report a message or a player to the operator
      tags:
        - Moderation
      description: |-
        He sees your reason and that one message, but not its game. The other player is not told.

        A token needs the scope `all`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                player:
                  type: string
                  pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
                messageId:
                  description: A message that you have received in a game.
                  type: string
                  minLength: 1
                  maxLength: 64
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
                  description: Shown only to the operator.
              required:
                - reason
              additionalProperties: false
            example:
              player: bob
              reason: His display name is an insult.
      parameters:
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The report.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Report"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `limit-reached`: A limit is reached.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listReports
      summary: List all reports
      tags:
        - Moderation
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
        - schema:
            type: string
            enum:
              - open
              - closed
          in: query
          name: status
          required: false
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          in: query
          name: player
          required: false
          description: Only those of him and his messages.
      security:
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Report"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me/reports:
    get:
      operationId: listMyReports
      summary: List the reports that you have made
      tags:
        - Moderation
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
      security:
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Report"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/reports/{id}/close:
    post:
      operationId: closeReport
      summary: Answer a report, and close it
      tags:
        - Moderation
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                answer:
                  type: string
                  minLength: 1
                  maxLength: 1000
                  description: Sent to the reporter, and to nobody else.
              required:
                - answer
              additionalProperties: false
            example:
              answer: Thank you. I have had a word with him.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The report.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Report"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `report-closed`: The report has been answered.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/clearings:
    post:
      operationId: clear
      summary: Clear an offensive name or text
      tags:
        - Moderation
      description: It cannot be undone. A name becomes a placeholder. `challenges` is all that a player has written in making
        and declining them, `notes` unpublishes all his notes, and `ruling` is an organiser's reason. A message must
        have been reported.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                what:
                  $ref: "#/components/schemas/ClearableInput"
                id:
                  type: string
                  minLength: 1
                  maxLength: 64
                  description: The player's name for `name`, `display-name`, `challenges` and `notes`. Otherwise the thing's own id.
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
                  description: Recorded, and shown to the players.
              required:
                - what
                - id
                - reason
              additionalProperties: false
            example:
              what: display-name
              id: bob
              reason: It insults another member.
      parameters:
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The ruling, which only the author is shown.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ruling"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`forbidden`: Not yours to do."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`request-in-progress`: A request with this Idempotency-Key is still running."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/tournaments/{id}/cancel:
    post:
      operationId: cancelTournament
      summary: Cancel a tournament
      tags:
        - Tournaments
      description: >-
        For its organiser before it starts, and for the operator until it ends. Running games are then aborted, and
        auctions expire. Finished games keep their results and ratings.


        A token needs the scope `all`.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                reason:
                  description: The operator must give one. It is public.
                  type: string
                  minLength: 1
                  maxLength: 1000
              additionalProperties: false
            example:
              reason: It was started with the wrong clock.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The tournament as it now stands.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentDetail"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `tournament-closed`: The tournament is past that stage.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/ladders:
    post:
      operationId: createLadder
      summary: Put up a ladder
      tags:
        - Ladders
      description: |-
        To be on it yourself, join it.

        A token needs the scope `all`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 100
                description:
                  type: string
                  minLength: 1
                  maxLength: 2000
                variant:
                  $ref: "#/components/schemas/VariantIdInput"
                format:
                  type: string
                  enum:
                    - games
                    - matches
                    - auctions
                  description: What each pair plays. `transcendental` has the last two; only it has `auctions`.
                timeControl:
                  description: Either `perMove`, or a `bank` with time added. Three days a move if left out.
                  type: object
                  properties:
                    perMove:
                      type: string
                      maxLength: 40
                      description: An ISO 8601 duration, from PT1S to P365D.
                      examples:
                        - P3D
                    bank:
                      type: string
                      maxLength: 40
                      description: An ISO 8601 duration, from PT1S to P1000D.
                      examples:
                        - P3D
                    add:
                      type: string
                      maxLength: 40
                      description: An ISO 8601 duration, from PT1S to P365D.
                      examples:
                        - P3D
                    every:
                      description: "`add` is earned by every so many moves; 1 if left out."
                      type: integer
                      minimum: 1
                      maximum: 200
                  additionalProperties: false
                rated:
                  default: false
                  type: boolean
                engines:
                  default: false
                  type: boolean
                  description: Whether the players may consult the server's engine.
                reach:
                  default: 3
                  description: How many rungs up a player may challenge. Those who are away do not count.
                  type: integer
                  minimum: 1
                  maximum: 255
                maxDefences:
                  default: 2
                  description: How many challenges a player must face at once.
                  type: integer
                  minimum: 1
                  maximum: 10
                rematchDays:
                  default: 7
                  description: How long a challenger who did not win must wait before he challenges the same player again.
                  type: integer
                  minimum: 0
                  maximum: 365
              required:
                - name
                - variant
                - format
              additionalProperties: false
            example:
              name: Club ladder
              variant: transcendental
              format: matches
      parameters:
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The ladder, with no rungs yet.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LadderDetail"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `limit-reached`: A limit is reached.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `pair-required`: The variant is played in pairs or by auction.

            `idempotency-mismatch`: The Idempotency-Key belongs to another request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listLadders
      summary: List ladders
      tags:
        - Ladders
      parameters:
        - schema:
            type: string
            enum:
              - running
              - cancelled
          in: query
          name: status
          required: false
        - schema:
            $ref: "#/components/schemas/VariantIdInput"
          in: query
          name: variant
          required: false
        - schema:
            type: string
            pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
          in: query
          name: player
          required: false
          description: Those on which he has a rung.
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Ladder"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/ladders/{id}:
    get:
      operationId: getLadder
      summary: "Read a ladder: its rungs, its running challenges, and whom you may challenge"
      tags:
        - Ladders
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The ladder.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LadderDetail"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/ladders/{id}/join:
    post:
      operationId: joinLadder
      summary: Join, at the bottom
      tags:
        - Ladders
      description: |-
        By joining you agree to play whoever challenges you. Joining twice changes nothing.

        A token needs the scope `play`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The ladder as it now stands.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LadderDetail"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `blocked`: That player has blocked you.

            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `ladder-closed`: The ladder was cancelled.

            `limit-reached`: A limit is reached.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/ladders/{id}/leave:
    post:
      operationId: leaveLadder
      summary: Leave
      tags:
        - Ladders
      description: |-
        You forfeit your running challenges. You may join again, at the bottom.

        A token needs the scope `play`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The ladder as it now stands.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LadderDetail"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `ladder-closed`: The ladder was cancelled.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/ladders/{id}/challenges:
    post:
      operationId: challengeOnLadder
      summary: Challenge a player above you
      tags:
        - Ladders
      description: |-
        Play starts at once. If you win you take his rung, and those between you move down by one.

        A token needs the scope `play`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                opponent:
                  type: string
                  pattern: ^([A-Za-z0-9_-]{2,30}|computer\.[1-5])$
              required:
                - opponent
              additionalProperties: false
            example:
              opponent: bob
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "201":
          description: The challenge, which is running.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LadderChallenge"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `suspended`: The account is suspended.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `ladder-closed`: The ladder was cancelled.

            `limit-reached`: A limit is reached.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `invalid-opponent`: That opponent cannot be challenged.

            `idempotency-mismatch`: The Idempotency-Key belongs to another request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listLadderChallenges
      summary: List a ladder's challenges, past and running
      tags:
        - Ladders
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/LadderChallenge"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/ladders/{id}/history:
    get:
      operationId: listLadderSteps
      summary: Read who joined, climbed, held on and left
      tags:
        - Ladders
      parameters:
        - schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 40
          in: query
          name: cursor
          required: false
          description: The `next` of the page before.
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
      security:
        - {}
        - token: []
      responses:
        "200":
          description: A page of steps.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/LadderStep"
                  next:
                    description: The `cursor` of the next page, or null on the last.
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - next
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/ladders/{id}/cancel:
    post:
      operationId: cancelLadder
      summary: Cancel a ladder, as its organiser or the operator
      tags:
        - Ladders
      description: |-
        Its rungs are then final. Running games are played on, and move nobody.

        A token needs the scope `all`.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                reason:
                  description: The players are told. The operator must give one.
                  type: string
                  minLength: 1
                  maxLength: 1000
              additionalProperties: false
            example:
              reason: A new ladder takes its place.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 64
          in: path
          name: id
          required: true
        - schema:
            type: string
          in: header
          name: idempotency-key
          required: false
          description: Any unique text of up to 255 characters. A repeat within 24 hours gets the first answer.
      security:
        - token: []
      responses:
        "200":
          description: The ladder as it now stands.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LadderDetail"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `ladder-closed`: The ladder was cancelled.

            `request-in-progress`: A request with this Idempotency-Key is still running.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-mismatch`: The Idempotency-Key belongs to another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me/export:
    get:
      operationId: exportAccount
      summary: Download all your data
      tags:
        - Account
      description: |-
        One JSON file, streamed. It holds no password, token or secret.

        A token needs the scope `all`.
      security:
        - token: []
      responses:
        "200":
          description: The file.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AccountExport"
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: |-
            `forbidden`: Not yours to do.

            `insufficient-scope`: The token's scope is too narrow.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /healthz:
    get:
      operationId: getHealth
      summary: Is the process alive?
      tags:
        - Server
      security:
        - {}
        - token: []
      responses:
        "200":
          description: It is.
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: string
                    enum:
                      - ok
                required:
                  - status
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /readyz:
    get:
      operationId: getReadiness
      summary: Can it store moves?
      tags:
        - Server
      description: It cannot while its database is away, full or read-only, or while its clock is wrong.
      security:
        - {}
        - token: []
      responses:
        "200":
          description: It can.
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: string
                    enum:
                      - ok
                required:
                  - status
                additionalProperties: false
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /metrics:
    get:
      operationId: getMetrics
      summary: Metrics for Prometheus
      tags:
        - Server
      description: Needs `METRICS_TOKEN` or `ADMIN_TOKEN` as the bearer token, and is off if neither is set.
      security:
        - {}
        - token: []
      responses:
        "200":
          description: This server's figures.
          content:
            text/plain:
              schema:
                type: string
        "400":
          description: "`invalid-request`: The request is malformed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: A valid token is needed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: Not found."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The server cannot answer now."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
servers:
  - url: /
tags:
  - name: Players
    description: Register, sign in, and see what waits for you.
  - name: Challenges
    description: Propose a game, a paired match or an auction. Nothing starts until the opponent accepts.
  - name: Games
    description: Send moves, offer and claim draws, resign.
  - name: Matches
    description: Two games at once, each player having White in one.
  - name: Auctions
    description: Bid tempi for a side of a Transcendental setup.
  - name: Postal play
    description: Conditional moves, messages, leave and extra time.
  - name: Notifications
    description: "Be told that it is your move: by the event log, a stream, a webhook or mail."
  - name: Rules
    description: "The referee without a game: variants, legal moves and diagrams."
  - name: Computer
    description: Play the computer, analyse, review a game, and solve problems.
  - name: Archive
    description: Search, export, import and explore games.
  - name: Notes
    description: Your private analysis of a game, and the annotations that players have published.
  - name: Tournaments
    description: Round robins, from entries to crosstable.
  - name: Ladders
    description: Challenge someone a few rungs up, and take his rung by winning.
  - name: Ratings
    description: Glicko-2, for each variant.
  - name: Account
    description: Your profile, tokens, blocks and data.
  - name: Directing
    description: What an organiser and the operator can do. Each act needs a reason, and is shown to the players.
  - name: Moderation
    description: Reports, and how the operator keeps order.
  - name: Server
    description: Health and metrics.
