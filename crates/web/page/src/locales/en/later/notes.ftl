## Annotating

comment-before = Comment before the move
comment-on = { $part ->
        [before] Comment before { $move }
       *[comment] Comment after { $move }
    }
comment-go-before = Before the move
comment-go-after = After the move
strength-0 = Brilliant move
strength-1 = Good move
strength-2 = Interesting move
strength-3 = Dubious move
strength-4 = Weak move
strength-5 = Very weak move
assessment = Who stands better
assessment-18 = White is winning
assessment-16 = White is better
assessment-14 = White is slightly better
assessment-10 = Equal
assessment-13 = Unclear
assessment-15 = Black is slightly better
assessment-17 = Black is better
assessment-19 = Black is winning
shapes-draw = Draw
shapes-clear = Clear
shapes-drawn = With a drawing
shapes-how = Drag for an arrow, or choose a square for a ring. The same again removes it.
brush-G = Green
brush-R = Red
brush-B = Blue
brush-Y = Yellow
shape-ring = { $colour } ring on { $from }.
shape-arrow = { $colour } arrow from { $from } to { $to }.
shape-begun = From { $from }. Choose where the arrow ends, or { $from } again for a ring.
result-typed = The result is { $result }. Any further move is a variation.
result-not-here = A result goes after the game’s last move.

## The engine's lines

engine-threat = Threat
engine-stop = Stop
engine-go-on = Go on
engine-insert = Insert the line with { $move }
preview = The line on the board
preview-status = { $move }: move { $played } of { $total } in the engine’s line.
preview-insert = Insert the line
preview-leave = Back to the game

## A game's link

game-link = Link to the game
game-link-at = The link holds the game with its notes as they are now, and opens at { $move }.
game-link-at-start = The link holds the game with its notes as they are now, and opens at its start.
game-link-anywhere = It also opens in any other Damier: paste it on the Analyse page.
game-link-differs = This is the game as this browser keeps it. The link holds another version.
game-link-open = Open that one
game-link-stay = Stay here

## The booklet

booklet = Print a booklet
booklet-diagrams = Diagrams
booklet-spacing = { $moves ->
        [0] At notes only
       *[other] Every { $moves } moves
    }
booklet-flipped = Black at the bottom
booklet-part = Part to print
booklet-games = Games { $first } to { $last }
booklet-after = After { $move }
booklet-after-variation = Variation, after { $move }

## Guessing a game's moves

guess = Guess the moves
guess-about = Play one side, and the other answers as in the game. Your first try counts.
guess-game = Game { $number } of { $total }
guess-side = { $side ->
        [white] Play White
       *[black] Play Black
    }
guess-no-moves = This game has no moves to guess.
guess-question = What did { $side } play?
guess-same = ✓ { $move }, as in the game.
guess-shown = The game went { $move }.
guess-good = { $tried } is a good move too. The game went { $move }.
guess-go-on = Go on
guess-over = That was the last move.
guess-missed = To look at again: { $moves }
guess-count-same = as played
guess-count-good = also good
guess-count-missed = missed
guess-previous = Previous game
guess-next = Next game
