about = Play and learn 10x10 International Draughts. With no command, serves the page.
example = Example: damier --open
completions-about = Print a script that completes these commands in a shell
completions-example = Example: damier completions bash > damier.bash
completions-shell = The shell

## Shared by the commands about a position

flag-rules = The rule set
flag-json = Print one JSON object per line
argument-fen-or-pipe = The position. Without it, each line of a pipe, or else the start position
line-too-long = A line has at most { $bytes } bytes.
at-line = Line { $line }: { $error }
to-move = { $turn ->
        [white] White
       *[black] Black
    } to move. Men are w and b, kings W and B.
diagram-key = [w] the piece that moves, (1) its landings in order, xbx a jumped piece

## moves

moves-about = List the legal moves of a position
moves-example = Example: damier moves W:W31,35:B1,19,27,30
moves-count = { $count ->
        [0] No legal move: the game is lost.
        [one] One legal move:
       *[other] { $count } legal moves:
    }
moves-capture = { $route } takes { $taken }{ $routes ->
        [one] { "" }
       *[other] { " " }({ $routes } routes)
    }

## explain

explain-about = Say whether a move is legal and, if not, why
explain-example = Example: damier explain W:W31,35:B1,19,27,30 31x22
explain-fen = The position. Without it, each line of a pipe is read as FEN MOVE
explain-move = The move, like 32-28 or 28x19
explain-needs = Give a FEN and then a move, as in W:W31-50:B1-20 32-28.
explain-yours = Yours
explain-required = Required
explain-allowed = Allowed
explain-legal = { $route } is legal, and leads to { $fen }
explain-refused = Not legal. { $message }
explain-instead = Legal here: { $routes }

## captures

captures-about = Rank every complete capture of a position, the illegal ones too
captures-example = Example: damier captures W:WK46:B1,18,32
captures-limit = How many captures to list, up to 1000
captures-skip = How many captures to pass over first
captures-after = Instead, show where a capture that begins with these squares can land next, like 46 or 46x23
captures-none = There is nothing to capture.
captures-so-far = So far
captures-legal = Legal:
captures-illegal = Not legal:
captures-haul = { $pieces ->
        [one] 1 piece
       *[other] { $pieces } pieces
    }{ $kings ->
        [0] { "" }
        [one] , 1 king
       *[other] , { $kings } kings
    }
captures-other-routes = and { $count ->
        [one] 1 more route
       *[other] { $count } more routes
    } of the same move
captures-cut = The list is cut: these are { $first } to { $last } of { $moves } captures, which have { $routes } routes. Use --skip, --limit or --after to see more.
captures-all-skipped = All { $moves } captures were skipped.
captures-no-landing = No capture goes on from there: those squares are a whole capture, or none.
captures-landing = over { $jumped } to { $square }: at most { $haul }{ $legal ->
        [yes] { " " }(legal)
       *[no] { "" }
    }

## perft

perft-about = Count the lines of play of a given length
perft-example = Example: damier perft --rules fmjd 9
perft-fen = The position [default: the start]
perft-threads = Threads to count on, up to 256
perft-hash = MiB for a table of known counts, up to 16384
perft-depth = The length of the lines in single moves, up to 40
perft-result = Lines of depth { $depth }: { $nodes }, counted in { $seconds } s
perft-no-memory = There is no memory for a table of { $mib } MiB.

## drills

drills-about = Make capture drills on a theme, from easy to hard
drills-answer = Answer: { $routes }
drills-answers = Print each answer too
drills-example = Example: damier drills --theme king_landing --count 5 --seed 7
drills-theme = One of { $themes }
drills-count = How many different drills, up to { $most }
drills-seed = A whole number. The same seed and count give the same drills
drills-title = Drill { $number } of { $count }: { $theme }
drills-task = Find the legal capture. { $rule }

## tables

tables-about = Build endgame tables, or look a position up in them
tables-build-about = Build the tables of one rule set, or finish or repair them
tables-build-example = Example: damier tables build --pieces 4 --dir tables
tables-probe-about = Say who wins an ending, with and without the move-count draws
tables-probe-example = Example: damier tables probe --dir tables W:WK50:B1
tables-pieces = The most pieces on the board, from 2 to { $most }. Four take seconds, five take minutes
tables-dir = The folder of the tables [default: tables in your data folder]
tables-threads = Threads to build on [default: one for each core]
tables-fen = The position. Without it, each line of a pipe
tables-no-data-folder = There is no data folder for the endgame tables. Name a folder for them.
tables-waiting = Another builder is at work in this folder. Waiting for it to finish.
tables-discarding = { $error } Discarding it.
tables-percent = { $percent }% built
tables-built = The { $rules } tables of up to { $pieces } pieces are ready in { $dir } ({ $seconds } s).
tables-needs-fen = Give a position, as in W:WK50:B1.
tables-repairable = { $error } To replace it, run damier tables build again, with the --pieces, --rules and --dir that made it.
tables-none = { $dir } has no { $rules } tables. To make them, run damier tables build --pieces 4 --rules { $rules } --dir { $dir }
tables-too-many = This position has { $pieces } pieces, and these tables are complete up to { $held }. damier tables build makes larger ones, or finishes them.
tables-drawn = A draw.
tables-too-slow = A draw. The side to move would { $outcome ->
        [win] win
       *[loss] lose
    }, but { $count ->
        [kings_25] the rule of 25 king moves
       *[lone_king] the move limit against a lone king
    } ends the game first.
tables-decided = { $outcome ->
        [win] A win
       *[loss] A loss
    } for the side to move{ $plies ->
        [0] , which has no move.
        [one] , with this move.
       *[other] , in { $plies } single moves.
    }
tables-long = { $outcome ->
        [win] A win
       *[loss] A loss
    } for the side to move, in { $plies } single moves or more. The rule of 25 king moves does not stop it.
tables-unsettled = Not sure. The side to move would { $outcome ->
        [win] win
       *[loss] lose
    } in { $plies } single moves, but the rule of 25 king moves may draw the game first.

## pdn

pdn-about = Check a PDN file, and write its games as clean PDN 3.0
pdn-example = Example: damier pdn club.pdn > clean.pdn
pdn-file = The PDN file, or - for a pipe
pdn-encoding = The file's encoding, like windows-1252 [default: UTF-8, or what a byte-order mark says]
pdn-bad-encoding = Name an encoding like utf-8, windows-1252 or windows-1251.
pdn-cannot-read = Cannot read { $file }
pdn-no-games = There is no game in { $file ->
        [pipe] the input
       *[other] { $file }
    }.
pdn-needs-encoding = Game { $game } has text that is not { $encoding }, so its names and comments cannot be kept. Give the file's encoding, like --encoding windows-1252.
pdn-cannot-write = Game { $game } is not written, since it could not be read again. { $message }

## diagram

diagram-about = Draw a position as SVG or PNG
diagram-example = Example: damier diagram W:W31,35:B1,19,27,30 --route 35x13 -o capture.png
diagram-fen = The position [default: the start]
diagram-route = A move to draw as an arrow, like 32-28. Repeat it for a line of play, or for alternatives
diagram-no-numbers = Leave out the square numbers
diagram-grey = Draw pale grey squares, for printing
diagram-bottom = The side at the bottom
diagram-size = The width and height in pixels
diagram-output = The file to write, ending in .svg or .png [default: SVG on standard output]
diagram-bad-output = The file's name must end in .svg or .png.
diagram-cannot-write = Cannot write { $file }

## review

review-about = Explain the mistakes of each game in a PDN file
review-example = Example: damier review --pdn games.pdn > annotated.pdn
review-pdn = Write the games as PDN, with each mistake marked and explained, and the better line
review-too-long = Game { $game } has more than { $plies } moves, both sides' together, and is not reviewed.
review-title = Game { $game }: { $white } – { $black }
review-summary = { $side ->
        [white] White
       *[black] Black
    }: { $blunders ->
        [one] 1 blunder
       *[other] { $blunders } blunders
    }, { $mistakes ->
        [one] 1 mistake
       *[other] { $mistakes } mistakes
    }, { $inaccuracies ->
        [one] 1 inaccuracy
       *[other] { $inaccuracies } inaccuracies
    }
