## Opening a game for analysis

analysis = Analysis
open-game = Open a game
paste-here = Paste a game (PDN), a link to one, or a position (FEN)
open-pasted = Open
choose-file = Choose a file…
drop-file = You can also drop a PDN file anywhere on this page.
pasted-games = Pasted games
file-encoding = This file is not UTF-8, so its accents would be lost. Choose its encoding to open it.
file-encoding-windows-1252 = Western European (Windows-1252)
file-encoding-windows-1250 = Central European (Windows-1250)
file-encoding-windows-1251 = Cyrillic (Windows-1251)
file-encoding-windows-1257 = Baltic (Windows-1257)
file-found = { $found } of { $total ->
        [one] 1 game
       *[other] { $total } games
    }
file-more = Show more
score-sheet = Enter a score sheet
score-sheet-about = Play or type the moves of a game from paper. Club games use federation rules.
kept-games = Kept in this browser
kept-download = Download all as PDN
no-such-analysis = This analysis is not in this browser, and its address does not hold the game. Ask for a link made with Share, or for its PDN.

## The analysis board

enter-moves = Play moves on the board, or type them below.
new-position = New position
variation = Variation
variation-promote = Promote variation
variation-delete = Delete variation
delete-from-here = Delete from this move on
undo-change = Undo
deleted = { $count ->
        [one] Deleted 1 move. Undo brings it back.
       *[other] Deleted { $count } moves. Undo brings them back.
    }
variation-adopt = Correct the game with it, and keep the later moves
add-to-game = Add to the game itself
sheet-complete = That was the last move
annotate = Annotate
annotate-start = Before the moves
comment = Comment
done = Done
details = Names and result
tag-White = White
tag-Black = Black
tag-Event = Event
tag-Site = Place
tag-Date = Date
tag-Round = Round
tag-Result = Result
result-open = Unknown
fault-found = The next move, { $move }, cannot be played. { $reason } Play the right move, and the rest is tried again.
fault-unreadable = Reading stops at “{ $move }”. { $reason } Skip it, play the right move, or correct the text and open it again.
fault-mended = { $count ->
        [0] That was the last move.
       *[other] Mended: the rest of the game could be played.
    }
fault-skip = Skip it
fault-try-here = Try the rest from here
fault-move-missing = The next move, { $move }, is not { $side }’s, so a move seems to be missing. Play it, and the rest is tried again.
fault-edit-text = Edit the text
fault-drop = Stop here
fault-unplayed = Not played: { $moves }
engine = Engine
engine-lines = The engine's best lines
engine-deepening = depth { $depth }…
engine-depth = depth { $depth }
tables-verdict = Tables: { $outcome ->
        [draw] a draw
       *[win] { $side } wins
    }
tables-too-slow = { $side } would win, but { tables-count } draws the game first.
tables-unsettled = { $side } would win, but { tables-count } may draw the game first.
tables-count = { $rule ->
        [kings_25] the rule of 25 king moves
       *[lone_king] the move limit against a lone king
    }
lead = { $sign }{ NUMBER($men, minimumFractionDigits: 2) }
wins-in = { $side } wins in { $moves }

## Review

review-graph = Graph of who stood better after each move
review-progress = Move { $done } of { $total }
review-new-moves = Review the new moves
review-side = { $side }: { $faults }
review-faultless = no mistakes
review-count-blunder = { $count ->
        [one] 1 blunder
       *[other] { $count } blunders
    }
review-count-mistake = { $count ->
        [one] 1 mistake
       *[other] { $count } mistakes
    }
review-count-inaccuracy = { $count ->
        [one] 1 inaccuracy
       *[other] { $count } inaccuracies
    }
review-follows = What follows
review-best = Best move
review-lesson = See the lesson
line-next = Play it out
line-again = Once more
line-marked = at stake
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder
fault-hanging = piece left hanging
fault-attack_allowed = piece trapped
fault-combination_allowed = combination allowed
fault-breakthrough_allowed = breakthrough allowed
fault-gain_missed = gain missed
fault-combination_missed = combination missed
fault-breakthrough_missed = breakthrough missed
fault-forcing_allowed = forcing allowed
fault-man_lost = man lost
fault-king_caught = king caught
fault-lock_allowed = locked in
fault-out_of_moves = out of moves
fault-opposition = opposition
fault-forcing_missed = forcing missed
fault-lock_missed = lock missed
fault-tables = endgame tables
fault-position = worse position
retry-question = { $side } played { $move } here. Find a better move.
retry-best = ✓ Yes: { $move } is the best move.
retry-as-good = ✓ Yes: { $move } is as good as the engine's { $best }.
retry-answer = The engine plays { $move }.
retry-leave = Back
