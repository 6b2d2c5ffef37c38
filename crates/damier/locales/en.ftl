about = Play and learn 10x10 International Draughts. With no command, serves the page.

## serve

serve-about = Serve the page and friend rooms
serve-listen = The address and port to listen on
serve-rules = The rule set for visitors who have not chosen one
serve-cannot-listen = Cannot listen on { $address }
serve-ready = Damier is ready at { $url }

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
captures-no-landing = No capture goes on from there.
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
perft-result = Depth { $depth }: { $nodes } lines in { $seconds } s
perft-no-memory = There is no memory for a table of { $mib } MiB.

## drills

drills-about = Make capture drills on a theme, from easy to hard
drills-example = Example: damier drills --theme king_landing --count 5 --seed 7
drills-theme = One of { $themes }
drills-count = How many different drills, up to { $most }
drills-seed = A whole number. The same seed and count give the same drills
drills-title = Drill { $number } of { $count }: { $theme }
drills-task = Find the legal capture. { $rule }
