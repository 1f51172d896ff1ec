openapi: 3.0.3
info:
  title: Wooords
  version: "1"
  description: Leaderboards, profile sync and rooms. docs/server.md explains signing, repeats and judging.
security:
  - signature: []

paths:
  /v1/token:
    post:
      operationId: token
      summary: Fetch the current token
      security: []
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Empty"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Token"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/register:
    post:
      operationId: register
      summary: Make a player for this device, unless it has one
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Registration"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Welcome"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/hello:
    post:
      operationId: hello
      summary: Fetch the account and the message of the day
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Empty"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Welcome"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/game-center:
    post:
      operationId: gameCenter
      summary: Sign in with a Game Center identity
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/GameCenterProof"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Account"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/sync:
    post:
      operationId: sync
      summary: Offer records, and hear what has changed
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Push"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Pull"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/board:
    post:
      operationId: board
      summary: Read a page of a board; the top needs no signature
      security: [{}, {signature: []}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/BoardQuery"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Page"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/standing:
    post:
      operationId: standing
      summary: Compare the player's run with everyone's
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/StandingQuery"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Standing"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/suggest:
    post:
      operationId: suggest
      summary: Ask for a word to be added to the dictionary
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Suggestion"}}}
      responses:
        "200":
          description: Done, or passed over because the dictionary has the word or the player has asked before.
          content: {application/json: {schema: {$ref: "#/components/schemas/Empty"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/friend-runs:
    post:
      operationId: friendRuns
      summary: List a friend's runs
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/FriendQuery"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/FriendRuns"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/friend-run:
    post:
      operationId: friendRun
      summary: Fetch a friend's ghost, and their words once neither player can be spoiled
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/FriendPuzzle"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/FriendRun"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/invite:
    post:
      operationId: invite
      summary: Ask a friend to a puzzle, or to a room that the player is in
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/FriendPuzzle"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Empty"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/dismiss:
    post:
      operationId: dismiss
      summary: Remove a friend's invitation
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/FriendPuzzle"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Empty"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/waiting:
    post:
      operationId: waiting
      summary: List the player's invitations and rooms
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Empty"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Waiting"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/rename:
    post:
      operationId: rename
      summary: Change the name
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Rename"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Account"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/visibility:
    post:
      operationId: visibility
      summary: Leave the boards, or return to them
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Visibility"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Account"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/befriend:
    post:
      operationId: befriend
      summary: Add a friend by their code
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/CodeEntry"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Account"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/unfriend:
    post:
      operationId: unfriend
      summary: Remove a friend
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Target"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Account"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/block:
    post:
      operationId: block
      summary: Block a player
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Target"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Account"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/unblock:
    post:
      operationId: unblock
      summary: Unblock a player
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Target"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Account"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/report:
    post:
      operationId: report
      summary: Report a player to the operator
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Target"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Account"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/link-code:
    post:
      operationId: linkCode
      summary: Issue a short-lived code that links one more device
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Edit"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/IssuedCode"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/recovery-code:
    post:
      operationId: recoveryCode
      summary: Issue a code that brings the profile back
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Edit"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/IssuedCode"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/join:
    post:
      operationId: join
      summary: Merge this device's player into that of a link or recovery code
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/CodeEntry"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Account"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/preview-join:
    post:
      operationId: previewJoin
      summary: Describe the account that a code would join, changing nothing
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/CodeEntry"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/JoinPreview"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/remove-device:
    post:
      operationId: removeDevice
      summary: Take a device off the account
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Removal"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Account"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/restore:
    post:
      operationId: restore
      summary: Put back what the server has forgotten of the account
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Restoration"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Account"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/export:
    post:
      operationId: export
      summary: Fetch all that is stored about the player
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Empty"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Export"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/delete:
    post:
      operationId: delete
      summary: Delete the account
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Empty"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Empty"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/room/new:
    post:
      operationId: newRoom
      summary: Make an empty room
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/RoomOrder"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/RoomQuery"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/room/show:
    post:
      operationId: showRoom
      summary: Read a room and its players, without taking a seat
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/RoomQuery"}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/RoomMessage"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/room/socket:
    get:
      operationId: roomSocket
      summary: Take a seat in a room, over a WebSocket of JSON text messages
      description: The game sends one greeting, which carries the signature, and then moves. The server sends news.
      security: []
      x-messages:
        greeting: {$ref: "#/components/schemas/RoomGreeting"}
        move: {$ref: "#/components/schemas/Move"}
        news: {$ref: "#/components/schemas/RoomMessage"}
      responses:
        "101":
          description: The socket is open.
        default: {$ref: "#/components/responses/Error"}

components:
  securitySchemes:
    signature:
      type: apiKey
      in: header
      name: Authorization
      description: Wooords DEVICE.KEY.TOKEN.SIGNATURE
  responses:
    Error:
      description: The request was refused or failed. The code says why.
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
  schemas:
    ErrorCode: {type: string, enum: [bad_request, bad_name, bad_code, bad_signature, bad_proof, unknown_key, unknown_device, expired_token, stale, deleted, room_full, not_admitted, not_found, wrong_method, too_large, too_fast, unavailable]}
    Cause: {type: string, enum: [impossible, inhuman_pace, too_long, future_daily, try_later]}
    View: {type: string, enum: [top, around, friends]}
    System: {type: string, enum: [ios, darwin, windows, linux, js]}
    AccountKey: {type: string, pattern: "^[0-9a-f]{32}$", description: "A secret that a player's devices share."}
    PuzzleID: {type: string, description: "level/14, daily/2026-12-25, twist/7, jam, or sorted letters and a key as in deflnoruw/w. A record may also be jam/game/SEED: one game of Jam, which ranks on jam under rules 1 and on jam/words under rules 2."}
    BoardID: {type: string, description: "A puzzle's id followed by /words, which scores by rules 2. A puzzle's id alone, or a daily's followed by /unhurried, which score by rules 1. Or iq."}
    PlayerID: {type: string, description: "Names a player in public, and grants nothing."}
    DeviceID: {type: string, description: "The first 16 bytes of the SHA-256 of a device's secret, in hexadecimal."}
    Digest: {type: string, pattern: "^[0-9a-f]{16}$", description: "Tells one state of a record from another; docs/server.md defines it."}

    Registration:
      description: "A Registration makes a new player for a device, unless it has one."
      type: object
      required: [secret]
      properties:
        secret: {type: string, format: byte, description: 32 random bytes.}
        system: {$ref: "#/components/schemas/System"}
        former: {type: string, format: byte, description: "The device's secret before its account was deleted. The new account is shared by the devices of that one, and is hidden or banned if it was."}
        returning: {type: boolean, description: "The device remembers an account, which it must find by its key and not by former."}

    Welcome:
      description: "A Welcome is what the game is told at launch."
      type: object
      required: [account, message]
      properties:
        account: {$ref: "#/components/schemas/Account"}
        message: {type: string}

    Account:
      description: "An Account is a player as they see themselves."
      type: object
      required: [player, name, version, friendCode, hidden, banned, gameCenter, recoverable, devices]
      properties:
        player: {$ref: "#/components/schemas/PlayerID"}
        name: {type: string}
        version: {type: integer, format: int64}
        friendCode: {type: string}
        hidden: {type: boolean}
        banned: {type: boolean}
        gameCenter: {type: boolean}
        recoverable: {type: boolean}
        devices: {type: integer}
        friends: {type: array, items: {$ref: "#/components/schemas/Person"}}
        blocked: {type: array, items: {$ref: "#/components/schemas/Person"}}
        linked: {type: array, items: {$ref: "#/components/schemas/Device"}}
        removed: {type: array, items: {$ref: "#/components/schemas/DeviceID"}}
        access: {$ref: "#/components/schemas/Access"}
        changed: {$ref: "#/components/schemas/Stamps"}

    Device:
      description: "A Device is one installation of the game."
      type: object
      required: [id]
      properties:
        id: {$ref: "#/components/schemas/DeviceID"}
        system: {$ref: "#/components/schemas/System"}
        joined: {type: integer, format: int64, description: Seconds since 1970.}

    Removal:
      description: "A Removal takes a device off the account, and withdraws the account's codes and key. Removing the last device deletes the account."
      type: object
      required: [version, device]
      properties:
        version: {type: integer, format: int64}
        device: {$ref: "#/components/schemas/DeviceID"}

    Access:
      description: "Access is what brings a device to an account. It is as secret as a recovery code, and an export leaves it out."
      type: object
      required: [key]
      properties:
        key: {$ref: "#/components/schemas/AccountKey"}
        recovery: {type: string, format: byte, description: The SHA-256 of the recovery code.}

    Stamps:
      description: "Stamps say when each part of an account last changed, in microseconds since 1970. Zero is never."
      type: object
      required: [name, hidden, access, people]
      properties:
        name: {type: integer, format: int64}
        hidden: {type: integer, format: int64}
        access: {type: integer, format: int64}
        people: {type: integer, format: int64}

    Restoration:
      description: "A Restoration is an account as a device last saw it. The device's player is merged with any that has one of the keys. Of each stamped part, the later stands."
      type: object
      required: [version, name, hidden, access, changed]
      properties:
        version: {type: integer, format: int64}
        name: {type: string}
        hidden: {type: boolean}
        access: {$ref: "#/components/schemas/Access"}
        changed: {$ref: "#/components/schemas/Stamps"}
        formerKeys: {type: array, items: {$ref: "#/components/schemas/AccountKey"}}
        blocked: {type: array, items: {$ref: "#/components/schemas/PlayerID"}}
        banned: {type: boolean}
        linked: {type: array, items: {$ref: "#/components/schemas/DeviceID"}, description: The devices that may come back with a former key.}
        removed: {type: array, items: {$ref: "#/components/schemas/DeviceID"}}

    JoinPreview:
      description: "A JoinPreview describes the account that a code would join."
      type: object
      required: [player, name, devices, puzzles, unlisted]
      properties:
        player: {$ref: "#/components/schemas/PlayerID"}
        name: {type: string}
        devices: {type: integer}
        puzzles: {type: integer}
        unlisted: {type: boolean, description: "It is off the boards, by choice or by a ban."}

    Person:
      description: "A Person is another player."
      type: object
      required: [player, name]
      properties:
        player: {$ref: "#/components/schemas/PlayerID"}
        name: {type: string}

    Edit:
      description: "Part of every request that changes an account. Unless version is the account's own, the answer is stale."
      type: object
      required: [version]
      properties:
        version: {type: integer, format: int64}

    Rename:
      description: "A Rename asks for a new name."
      type: object
      required: [version, name]
      properties:
        version: {type: integer, format: int64}
        name: {type: string}

    Visibility:
      description: "Visibility takes a player off the boards, or puts them back."
      type: object
      required: [version, hidden]
      properties:
        version: {type: integer, format: int64}
        hidden: {type: boolean}

    Target:
      description: "A Target is the player to unfriend, block, unblock or report."
      type: object
      required: [version, player]
      properties:
        version: {type: integer, format: int64}
        player: {$ref: "#/components/schemas/PlayerID"}

    CodeEntry:
      description: "A friend's code, or a link or recovery code."
      type: object
      required: [version, code]
      properties:
        version: {type: integer, format: int64}
        code: {type: string}

    IssuedCode:
      description: "An IssuedCode replaces any earlier one of its kind."
      type: object
      required: [code, account]
      properties:
        code: {type: string}
        seconds: {type: integer}
        account: {$ref: "#/components/schemas/Account"}

    GameCenterProof:
      description: "A GameCenterProof is what GameKit gives for a server to verify."
      type: object
      required: [teamPlayerId, bundleId, alias, publicKeyUrl, signature, salt, timestamp]
      properties:
        teamPlayerId: {type: string}
        bundleId: {type: string}
        alias: {type: string}
        publicKeyUrl: {type: string}
        signature: {type: string, format: byte}
        salt: {type: string, format: byte}
        timestamp: {type: integer, format: int64}

    Export:
      description: "An Export is everything that the server holds about a player, but for secrets."
      type: object
      required: [account, created, devices]
      properties:
        account: {$ref: "#/components/schemas/Account"}
        created: {type: string, format: date-time}
        gameCenterId: {type: string}
        devices: {type: array, items: {$ref: "#/components/schemas/DeviceID"}}
        reported: {type: array, items: {$ref: "#/components/schemas/Person"}}
        records: {type: array, items: {$ref: "#/components/schemas/Record"}}
        invitations: {type: array, items: {$ref: "#/components/schemas/ExportedInvitation"}}
        suggestions: {type: array, items: {type: string}}
        entries: {type: object, additionalProperties: {$ref: "#/components/schemas/Entry"}}
        seats: {type: array, items: {$ref: "#/components/schemas/ExportedSeat"}}

    BoardQuery:
      description: "A BoardQuery asks for one page of a board."
      type: object
      required: [board]
      properties:
        board: {$ref: "#/components/schemas/BoardID"}
        view: {$ref: "#/components/schemas/View"}
        offset: {type: integer}
        limit: {type: integer}

    Page:
      description: "A Page is part of a board. A higher score comes first, and of two equal ones that which the server saw first. On a words board those two share a rank."
      type: object
      required: [total, entries, earlier, later]
      properties:
        total: {type: integer}
        entries: {type: array, items: {$ref: "#/components/schemas/Entry"}}
        earlier: {type: boolean}
        later: {type: boolean}
        mine: {$ref: "#/components/schemas/Place"}
        spread: {$ref: "#/components/schemas/Spread"}

    Spread:
      description: "A Spread is how a board's scores lie around the asker's. It comes with mine, on a words board."
      type: object
      required: [players, band, behind]
      properties:
        players: {type: array, minItems: 9, maxItems: 9, items: {type: integer, minimum: 0}, description: "How many are in each of equal bands of score, from zero up to the best."}
        band: {type: integer, minimum: 0, maximum: 8, description: "The index of the asker's."}
        behind: {type: integer, minimum: 0, description: "How many have a lower score than the asker."}

    Entry:
      description: "An Entry is one player's line on a board. It gives away no word."
      type: object
      required: [rank, player, name, score, millis, words, longest, combo, hints, input]
      properties:
        rank: {type: integer}
        player: {$ref: "#/components/schemas/PlayerID"}
        name: {type: string}
        score: {type: integer}
        millis: {type: integer, format: int64}
        words: {type: integer, description: "On a words board, only goal words."}
        longest: {type: integer}
        combo: {type: integer}
        hints: {type: integer, description: "On a words board, meanings too."}
        input: {type: string}
        crown: {type: boolean, description: "Set only on the words board of an untimed puzzle."}

    Place:
      description: "A Place is where the asker stands on a board."
      type: object
      required: [rank, total, percentile]
      properties:
        rank: {type: integer}
        total: {type: integer}
        percentile: {type: number}

    StandingQuery:
      description: "A StandingQuery asks how the player's run of a puzzle compares."
      type: object
      required: [puzzle]
      properties:
        puzzle: {$ref: "#/components/schemas/PuzzleID"}

    Standing:
      description: "A Standing is how a run compares with everyone's."
      type: object
      properties:
        mine: {$ref: "#/components/schemas/Place"}
        shares: {type: object, additionalProperties: {type: number}}

    FriendQuery:
      description: "A FriendQuery names a friend."
      type: object
      required: [player]
      properties:
        player: {$ref: "#/components/schemas/PlayerID"}

    FriendPuzzle:
      description: "A FriendPuzzle names a friend and a puzzle. For an invitation that may be a room, as room/CODE."
      type: object
      required: [player, puzzle]
      properties:
        player: {$ref: "#/components/schemas/PlayerID"}
        puzzle: {$ref: "#/components/schemas/PuzzleID"}

    FriendRuns:
      description: "FriendRuns are a friend's best game of Jam and their latest runs, the latest first, without challenges."
      type: object
      properties:
        runs: {type: array, items: {$ref: "#/components/schemas/RunSummary"}}

    RunSummary:
      description: "A RunSummary is what a puzzle's words board shows of a run."
      type: object
      required: [puzzle, score, words]
      properties:
        puzzle: {$ref: "#/components/schemas/PuzzleID"}
        score: {type: integer}
        words: {type: integer}
        crown: {type: boolean}

    FriendRun:
      description: "A FriendRun is empty unless the asker could see the run on their friends' page of the board."
      type: object
      properties:
        summary: {$ref: "#/components/schemas/RunSummary"}
        ghost: {type: string, description: "The run's times and points, with no word."}
        awaitsYours: {type: boolean, description: "There is no comparison until the asker's run is over."}
        awaitsTheirs: {type: boolean, description: "There is no comparison until the friend's run is over."}
        comparison: {$ref: "#/components/schemas/Comparison"}

    Comparison:
      description: "A Comparison sorts the words of two runs. It has no hidden word."
      type: object
      properties:
        both: {type: array, items: {type: string}}
        yours: {type: array, items: {type: string}}
        theirs: {type: array, items: {type: string}}
        withheld: {type: integer, description: "The friend's words that could still score for the asker."}

    Waiting:
      description: "Waiting is what a player could take up."
      type: object
      properties:
        invitations: {type: array, items: {$ref: "#/components/schemas/Invitation"}}
        rooms: {type: array, items: {$ref: "#/components/schemas/RoomSummary"}}

    RoomSummary:
      description: "A RoomSummary is a room in which a player is seated."
      type: object
      required: [code, kind]
      properties:
        code: {type: string}
        kind: {type: string, enum: [race, team]}
        others: {type: array, items: {type: string}, description: "The names of the other players who are seated."}
        finished: {type: boolean, description: "The latest rack has ended."}
        found: {type: integer}
        goal: {type: integer}

    Invitation:
      description: "An Invitation asks a player to a puzzle or a room. Its figures are the sender's, or zero."
      type: object
      required: [from, puzzle, score, words]
      properties:
        from: {$ref: "#/components/schemas/Person"}
        puzzle: {$ref: "#/components/schemas/PuzzleID"}
        score: {type: integer}
        words: {type: integer}
        crown: {type: boolean}

    ExportedInvitation:
      description: "An ExportedInvitation is one that a player has sent or been sent."
      type: object
      required: [from, to, puzzle, expires]
      properties:
        from: {$ref: "#/components/schemas/PlayerID"}
        to: {$ref: "#/components/schemas/PlayerID"}
        puzzle: {$ref: "#/components/schemas/PuzzleID"}
        expires: {type: string, format: date-time}

    Suggestion:
      description: "A Suggestion is a word that a player thinks the dictionary should have."
      type: object
      required: [word]
      properties:
        word: {type: string, pattern: "^[A-Za-z]{4,9}$"}

    Error:
      description: "An Error is the body of every answer whose status is not 200."
      type: object
      required: [code, message]
      properties:
        code: {$ref: "#/components/schemas/ErrorCode"}
        message: {type: string}
        removed: {type: boolean, description: "With the code deleted: the account goes on without this device."}

    Record:
      description: "A Record is a player's history with one puzzle, and the unit of sync. That of Jam has the best game as its one ranked log."
      type: object
      required: [puzzle]
      properties:
        puzzle: {$ref: "#/components/schemas/PuzzleID"}
        ranked: {type: array, items: {$ref: "#/components/schemas/Log"}}
        practice: {type: array, items: {$ref: "#/components/schemas/Log"}}
        attempt: {type: integer}
        practiceStars: {type: integer}
        jamScore: {type: integer}

    Log:
      description: "One device's play of one puzzle. Times are on the play clock."
      type: object
      required: [device, rules, dictionary, began, millis]
      properties:
        device: {type: string}
        letters: {type: string}
        key: {type: string}
        seed: {type: string, pattern: "^[0-9]+$"}
        rules: {type: integer}
        dictionary: {type: integer}
        began: {type: string, format: date}
        millis: {type: integer, format: int64}
        events: {type: array, items: {$ref: "#/components/schemas/Event"}}

    Event:
      description: "One move."
      type: object
      required: [kind, millis]
      properties:
        kind: {type: integer, description: "1 word, 2 hint, 3 skip, 4 reveal, 5 meaning."}
        millis: {type: integer, format: int64}
        word: {type: string}
        input: {type: integer, description: "1 dragged, 2 tapped, 3 typed."}

    Empty:
      description: "Empty is a message with nothing to say."
      type: object

    Token:
      description: "A Token is the server's part of a signature. Only the server reads it or knows when it ends, so a device's clock plays no part."
      type: object
      required: [token]
      properties:
        token: {type: string}

    Push:
      description: "A Push offers records, which the server judges and merges into the profile."
      type: object
      required: [since]
      properties:
        since: {type: integer, format: int64}
        records: {type: array, items: {$ref: "#/components/schemas/Record"}}

    Pull:
      description: "A Pull answers a Push, once all that it accepted is durable."
      type: object
      required: [revision, more, checksum]
      properties:
        receipts: {type: array, items: {$ref: "#/components/schemas/Receipt"}}
        records: {type: array, items: {$ref: "#/components/schemas/Record"}}
        revision: {type: integer, format: int64}
        more: {type: boolean}
        checksum: {$ref: "#/components/schemas/Digest"}
        edition:
          description: "Changes whenever the server may judge a log differently, so a device then sends again what was refused."
          $ref: "#/components/schemas/Digest"
        version: {type: integer, format: int64, description: "The account's, so that a device learns when it has changed."}
        changed: {$ref: "#/components/schemas/Stamps"}

    Receipt:
      description: "A Receipt says what became of one record."
      type: object
      required: [puzzle, digest]
      properties:
        puzzle: {$ref: "#/components/schemas/PuzzleID"}
        digest: {$ref: "#/components/schemas/Digest"}
        refusal: {$ref: "#/components/schemas/Refusal"}

    Refusal:
      description: "A Refusal is why a log was not accepted."
      type: object
      required: [cause, reason]
      properties:
        cause: {$ref: "#/components/schemas/Cause"}
        reason: {type: string}

    RoomCode: {type: string, description: "Six capital consonants. A request may have them in any case, with spaces or a dash."}
    RoomKind: {type: string, enum: [race, team]}
    RoomTime: {type: integer, format: int64, description: "Milliseconds since 1970, by the server's clock."}
    Twist: {type: integer, description: "0 for none, 1 for fused, 2 for stuck and 3 for two keys."}
    Presence: {type: string, enum: [here, away, left, removed]}
    Reaction: {type: string, enum: [hello, bravo, wow, hmm]}

    RoomOrder:
      description: "A RoomOrder asks for a new room, which is empty until somebody connects to it."
      type: object
      required: [kind]
      properties:
        kind: {$ref: "#/components/schemas/RoomKind"}
        twist: {$ref: "#/components/schemas/Twist"}

    RoomQuery:
      description: "A RoomQuery names a room."
      type: object
      required: [code]
      properties:
        code: {$ref: "#/components/schemas/RoomCode"}

    RoomGreeting:
      description: "A RoomGreeting has the two parts of a signed request to /v1/room/socket."
      type: object
      required: [authorization, body]
      properties:
        authorization: {type: string, description: "As the header of any other request."}
        body: {type: object, description: "A RoomQuery. Its exact bytes are signed."}

    Move:
      description: "A Move is what a player asks of a room. But for a reaction, one that is repeated changes nothing."
      type: object
      required: [kind]
      properties:
        kind: {type: string, enum: [word, hint, start, choose, remove, react, leave, ping]}
        deal: {type: integer, description: "The room's, as the player saw it."}
        word: {type: string}
        meaning: {type: boolean, description: "Asks for a hint of the word's meaning, and not of its letters."}
        had: {type: integer, description: "How often the room had taken the same hint, as the player saw it."}
        twist: {$ref: "#/components/schemas/Twist"}
        seat: {type: integer, description: "The one to remove."}
        reaction: {$ref: "#/components/schemas/Reaction"}

    RoomMessage:
      description: "A RoomMessage is news or, as the server closes the socket, the reason."
      type: object
      required: [now]
      properties:
        now: {$ref: "#/components/schemas/RoomTime"}
        room: {$ref: "#/components/schemas/Room"}
        seat: {type: integer, description: "The player's own, sent with room. It is -1 for one who has never had a seat."}
        players: {type: array, items: {$ref: "#/components/schemas/RoomPlayer"}}
        events: {type: array, items: {$ref: "#/components/schemas/RoomEvent"}}
        refused: {$ref: "#/components/schemas/Refused"}
        error: {$ref: "#/components/schemas/Error"}

    Room:
      description: "A Room is what its events come to. It replaces all that was heard before."
      type: object
      required: [code, kind, revision, expires]
      properties:
        code: {$ref: "#/components/schemas/RoomCode"}
        kind: {$ref: "#/components/schemas/RoomKind"}
        twist: {$ref: "#/components/schemas/Twist"}
        revision: {type: integer, format: int64, description: "The number of events so far."}
        expires: {$ref: "#/components/schemas/RoomTime"}
        seats: {type: array, items: {$ref: "#/components/schemas/Seat"}}
        deal: {type: integer, description: "Counts the racks from 1."}
        starts: {$ref: "#/components/schemas/RoomTime"}
        rack: {$ref: "#/components/schemas/Rack"}
        finds: {type: array, items: {$ref: "#/components/schemas/Find"}}
        hints: {type: array, items: {$ref: "#/components/schemas/Hint"}}

    Hint:
      description: "A Hint uncovers more of a word's letters for a team, or gives its meaning."
      type: object
      required: [word]
      properties:
        word: {type: string}
        meaning: {type: boolean}

    Seat:
      description: "A Seat is one player's place in a room."
      type: object
      required: [presence, badge, arrival]
      properties:
        presence: {$ref: "#/components/schemas/Presence"}
        badge: {type: integer, description: "From 0 to 7."}
        arrival: {type: integer, format: int64, description: "The revision at which the player last connected."}

    Rack:
      description: "A Rack is a puzzle as a room deals it. It is withheld until it starts."
      type: object
      required: [letters, keys, goal, rules, dictionary]
      properties:
        letters: {type: string}
        keys: {type: string}
        twist: {$ref: "#/components/schemas/Twist"}
        fused: {type: string}
        atEnd: {type: boolean}
        goal: {type: array, items: {type: string}}
        rules: {type: integer}
        dictionary: {type: integer}

    Find:
      description: "A Find is a word that the server has scored."
      type: object
      required: [seat, word, points, at]
      properties:
        seat: {type: integer}
        word: {type: string}
        tier: {type: integer}
        points: {type: integer}
        at: {$ref: "#/components/schemas/RoomTime"}

    RoomEvent:
      description: "A RoomEvent is a line of a room's log. One of an unknown kind changes nothing but the revision."
      type: object
      required: [revision, kind, at]
      properties:
        revision: {type: integer, format: int64}
        kind: {type: string, description: "moved, chose, started, dealt, found, hinted or reacted."}
        at: {$ref: "#/components/schemas/RoomTime"}
        seat: {type: integer}
        presence: {$ref: "#/components/schemas/Presence"}
        twist: {$ref: "#/components/schemas/Twist"}
        rack: {$ref: "#/components/schemas/Rack"}
        word: {type: string}
        meaning: {type: boolean}
        tier: {type: integer}
        points: {type: integer}
        reaction: {$ref: "#/components/schemas/Reaction"}

    RoomPlayer:
      description: "A RoomPlayer is who sits in a seat. One who is deleted has no id, and one who is blocked has no name."
      type: object
      properties:
        id: {$ref: "#/components/schemas/PlayerID"}
        name: {type: string}
        blocked: {type: boolean}

    Refused:
      description: "Refused is a move that the room did not allow."
      type: object
      required: [move, reason]
      properties:
        move: {$ref: "#/components/schemas/Move"}
        reason: {type: string}

    ExportedSeat:
      description: "An ExportedSeat is what a room holds of one player."
      type: object
      required: [code, kind, seat, presence, seen]
      properties:
        code: {$ref: "#/components/schemas/RoomCode"}
        kind: {$ref: "#/components/schemas/RoomKind"}
        seat: {type: integer}
        presence: {$ref: "#/components/schemas/Presence"}
        seen: {$ref: "#/components/schemas/RoomTime"}
        finds: {type: array, items: {$ref: "#/components/schemas/Find"}}
        events: {type: array, items: {$ref: "#/components/schemas/RoomEvent"}}
