## The list, and a new tournament

tournament-new = New tournament
tournament-none = The club has no tournament yet.
tournament-list-open = Being played
tournament-list-finished = Finished
tournament-all = All tournaments
tournament-gone = The club has no such tournament. It may have been deleted.
tournament-name = Name
tournament-system = System
tournament-system-swiss = Swiss
tournament-system-swiss-about = For many players in one day: those with equal points meet.
tournament-system-round_robin = Round robin
tournament-system-round_robin-about = For up to about ten players: everyone meets everyone.
tournament-system-keizer = Keizer
tournament-system-keizer-about = For a season of club evenings: whoever has come is paired.
tournament-boards = Boards
tournament-boards-wooden = Wooden boards
tournament-boards-wooden-about = You enter the results. The players need no device.
tournament-boards-online = Online
tournament-boards-online-about = Each player has a screen. Boards open and results enter by themselves.
tournament-players = Players
tournament-search = Find a name
tournament-among = Members to list
tournament-among-all = All members
tournament-among-chosen = Those chosen
tournament-choose-all = Choose all ({ $count })
tournament-choose-none = Clear these ({ $count })
tournament-chosen = { $count } chosen
tournament-nobody-found = Nobody was found.
tournament-more-found = And { $count } more: search for a name, or choose a group.
tournament-rounds = Rounds
tournament-rounds-swiss = Left empty, it suits the number of players.
tournament-rounds-keizer = One for each evening. You can finish earlier.
tournament-automatic = Automatic
tournament-cycles = Each pair meets
tournament-cycle = { $count ->
        [one] Once
       *[other] Twice
    }
tournament-table-rounds = { $count ->
        [one] That takes one round.
       *[other] That takes { $count } rounds.
    }
tournament-finer-rules = Tie-breaks and other rules
tournament-lots = Draw lots for the numbers, instead of the order of choosing
tournament-tie-break = Tie-break { $place }
tournament-no-tie-break = None
tournament-first-move = Minutes for the first move
tournament-first-move-about = A player who takes longer loses by forfeit.
tournament-no-draw = Moves before a draw can be agreed
tournament-no-draw-about = With 0, the players can agree on one at any time.
tournament-create = Make the tournament
keizer-top-value = Value of the first place
keizer-share-bye = Share of one’s own value for a bye
keizer-share-excused = Share of one’s own value for an excused absence
keizer-rounds-apart = Rounds before two players meet again
keizer-own-value = A score starts from one’s own value

## A tournament

tournament-former-member = Former member
tournament-others = { $count ->
        [one] one other
       *[other] { $count } others
    }
tournament-count = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
tournament-finished = Finished
tournament-not-begun = { $rounds ->
        [one] One round to come
       *[other] { $rounds } rounds to come
    }
tournament-round-of = Round { $round } of { $rounds }
tournament-winners = { $count ->
        [one] { $names } has won.
       *[other] { $names } share the first place.
    }
tournament-tabs = What to show
tournament-tab-pairings = Pairings
tournament-tab-standings = Standings
tournament-tab-cross = Cross table
tournament-tab-players = Players
tournament-yours = Your board
tournament-round-board = Round { $round }, board { $board }
tournament-you-have-white = You have White against { $name }.
tournament-you-have-black = You have Black against { $name }.
tournament-you-scored-0 = You lost.
tournament-you-scored-1 = It was a draw.
tournament-you-scored-2 = You won.
tournament-your-place = You are in place { $place } of { $count }.
tournament-your-final-place = You finished in place { $place } of { $count }.
tournament-your-game = Go to your game
tournament-your-game-waits = Your game opens when the round starts.
tournament-you-withdrew = You have left this tournament.
tournament-you-are-entered = You are in this tournament. Your board will show here.
tournament-your-bye = You have a bye in round { $round }: no game this time.
tournament-you-sit-out = You are not paired in round { $round }.
tournament-round = Round
tournament-round-number = Round { $round }
tournament-pairings-of = Pairings of round { $round }
tournament-not-paired = No round has been paired yet.
tournament-may-change = Not started yet
tournament-board = Board
tournament-board-number = Board { $board }
tournament-result = Result
tournament-bye = Bye
tournament-has-bye = { $name } has a bye
tournament-watch = Watch
tournament-watch-board = Watch board { $board }
tournament-see-board = { $result }: the game of board { $board }
tournament-player = Player
tournament-colour = Colour
tournament-opponent = Opponent
tournament-place = Place
tournament-number = No.
tournament-points = Points
tournament-withdrawn = withdrawn
tournament-key-forfeit = F = forfeit.
tournament-key-ties = Tie-breaks, in order: { $list }.
keizer-score = Score
keizer-value = Value
keizer-key = The score decides. A win earns the opponent’s value, and a draw half of it.
tie-break-solkoff = Solkoff
tie-break-solkoff-short = So
tie-break-solkoff_without_lowest = Solkoff without the lowest
tie-break-solkoff_without_lowest-short = So−1
tie-break-solkoff_without_ends = Solkoff without both ends
tie-break-solkoff_without_ends-short = So−2
tie-break-sonneborn_berger = Sonneborn-Berger
tie-break-sonneborn_berger-short = SB
tie-break-wins = Wins
tie-break-wins-short = W
tie-break-mutual_result = Mutual result
tie-break-mutual_result-short = MR
cross-round = R{ $round }
cross-white = w
cross-black = b
cross-bye = bye
cross-excused = exc.
cross-unexcused = abs.
cross-key-rounds = 7w2 = against No. 7, with White, 2 points; b = Black; abs. = absent; exc. = excused.
cross-key-square = A cell has the points of the row’s player against the column’s.

## Running it

tournament-next-step = The next step
tournament-expected = { $count ->
        [one] One player is expected in round { $round }.
       *[other] { $count } players are expected in round { $round }.
    }
tournament-who-is-here = Who is here?
tournament-pair = Pair round { $round }
tournament-paired-online = Round { $round } is paired. Starting it opens the games.
tournament-paired-wooden = Enter each result as it comes. The first makes the pairings final.
tournament-start = Start round { $round }
tournament-open-online = { $count ->
        [one] One game is going on. Its result enters by itself.
       *[other] { $count } games are going on. Their results enter by themselves.
    }
tournament-open-wooden = { $count ->
        [one] Round { $round } lacks one result.
       *[other] Round { $round } lacks { $count } results.
    }
tournament-to-round = Go to round { $round }
tournament-all-in = That was the last result.
tournament-is-finished = The tournament is finished.
tournament-see-standings = See the standings
tournament-unsent = { $count ->
        [one] Sending one change: keep this page open.
       *[other] Sending { $count } changes: keep this page open.
    }
tournament-result-refused = The result of board { $board } was not entered.
tournament-absence-refused = The change for { $name } was not made.
tournament-left-draft = { $count ->
        [one] { $names } is away, but is still in the pairings of round { $round }.
       *[other] { $names } are away, but are still in the pairings of round { $round }.
    }
tournament-arrived-draft = { $count ->
        [one] { $names } is here, but has no game in round { $round }.
       *[other] { $names } are here, but have no game in round { $round }.
    }
tournament-left-started = { $count ->
        [one] { $names } is leaving, but still has a board that needs its result.
       *[other] { $names } are leaving, but still have a board that needs its result.
    }
tournament-arrived-started = { $count ->
        [one] { $names } came after round { $round } started, and sits it out.
       *[other] { $names } came after round { $round } started, and sit it out.
    }
tournament-decide = Result for { $name }
tournament-pair-again = Pair again
tournament-change = Change pairings
tournament-by-hand = Pair by hand
tournament-swap-how = Choose two players to swap their places.
tournament-swap-colours = Swap colours
tournament-met-in = They met in round { $round }.
tournament-bye-in = Had a bye in round { $round }.
tournament-save-pairings = Save the pairings
tournament-waive-about = Swap other players, or set the system’s rules aside for all boards of this round.
tournament-waive = Save against the rules
tournament-unpair = Take the pairings back
tournament-result-of = Result of board { $board }
tournament-other-result = Forfeit or other result of board { $board }
tournament-result-win = { $name } wins
tournament-result-forfeit = { $name } wins by forfeit
tournament-result-draw = Draw
tournament-result-neither = Both lose
tournament-remove-result = Remove the result
tournament-correction = The standings follow a correction. Later pairings stay as they are.
tournament-stops-game = This game is still going on. A result stops it for good.
tournament-stop-game = Stop the game with this result
tournament-play-on = Let them play on
tournament-game-has-ended = The game has just got a result.
tournament-add-players = Add players
tournament-new-member = Not listed? Add a member first.
tournament-enter = Add to the tournament
tournament-unpair-and-enter = Take back round 1, and add them
tournament-all-absent = Mark everyone absent, then choose who has come
tournament-all-here = Mark the absent as here again
tournament-presence-here = Here
tournament-presence-excused = Excused
tournament-presence-unexcused = Absent
tournament-withdraw = Withdraw
tournament-withdraw-name = Withdraw { $name }
tournament-bring-back = Bring back
tournament-bring-back-name = Bring back { $name }
tournament-manage = This tournament
tournament-finish = Finish early
tournament-finish-sure = Yes, finish it
tournament-finish-about = Round { $round } becomes the last, for good. Results can still be corrected.
tournament-delete = Delete
tournament-delete-sure = Yes, delete it
tournament-delete-about = Its results go for good, and no longer count for the club’s ratings.

## On paper, and as files

tournament-print = Print and export
tournament-sheet = What to print
tournament-sheet-boards = By board
tournament-sheet-names = By name
tournament-sheet-standings = Standings
tournament-sheet-cross = Cross table
tournament-file-pairings = Pairings
tournament-file-cross-table = Cross table
tournament-file-games = Games

## The wall

wall = The wall
wall-of-one = The wall shows this tournament to the room: pairings, standings and live boards, in turn.
wall-of-any = The wall shows the room whichever tournament is being played: pairings, standings and live boards, in turn.
wall-make-link = Make a wall link
wall-open = Open the wall here
wall-link = The wall’s link
wall-link-about = Whoever has a wall link can see all the club’s tournaments, with the players’ names, and can change nothing.
wall-end-links = End all wall links
wall-end-links-sure = Yes, close every wall
wall-links-ended = No earlier wall link works any more.
wall-needs-link = The wall opens with a link that an organiser makes under Tournaments.
wall-link-ended = This wall link does not work, or no longer. An organiser can make a new one under Tournaments.
wall-lost = No server since { $time }. Trying again…
wall-slide-all = Everything in turn
wall-slide-pairings = Pairings
wall-slide-names = Find your board
wall-slide-players = Players
wall-slide-standings = Standings
wall-slide-boards = Live boards
wall-final = Final standings
wall-tournament = Tournament
wall-follow = Whichever is being played
wall-topic = What to show
wall-previous = Previous page
wall-next = Next page
wall-hold = Hold this page
