verdict-inaccuracy = Inaccuracy.
verdict-mistake = Mistake.
verdict-blunder = Blunder.
better = Better was { $best }.
from-tables = This verdict comes from the endgame tables.

## Parts of sentences

side = { $side ->
        [white] White
       *[black] Black
    }
given-number = { $given ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $given }
    }
taken-number = { $taken ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $taken }
    }
piece = { $noun ->
       *[man] man
        [piece] piece
    }
pieces = { $noun ->
       *[man] men
        [piece] pieces
    }
given-pieces = { given-number } { $given ->
        [one] { piece }
       *[other] { pieces }
    }
taken-pieces = { taken-number } { $taken ->
        [one] { piece }
       *[other] { pieces }
    }
at-a-cost = { $cost ->
        [0] {""}
        [one] , at the cost of a man
       *[other] , at the cost of { $cost } men
    }

## What a move allowed. The side is the opponent.

allowed-capture = { $played } leaves { taken-pieces } hanging: { side } captures with { $first } and gives nothing back.
allowed-exchange = After { $played }, { side } captures with { $first }, takes { taken-pieces } in all and gives back only { given-number }.
allowed-attack = After { $played }, { side } plays { $first } and wins { taken-pieces } by force{ $given ->
        [0] {""}
       *[other] , for { given-number }
    }.
allowed-combination = After { $played }, { side } gives { given-pieces } with { $first } and takes { taken-number }.
allowed-prepared-combination = After { $played }, { side } plays { $first }, then has a combination with { $sacrifice }: it gives { given-pieces } in all and takes { taken-number }.
allowed-breakthrough = After { $played }, { side } breaks through with { $first } and gets a king{ at-a-cost }.

## What a move missed. The side is the player.

missed-capture = { side } missed { $first }, which wins { taken-pieces } for nothing.
missed-exchange = { side } missed { $first }, which takes { taken-pieces } in all and gives back only { given-number }.
missed-attack = { side } missed { $first }, which wins { taken-pieces } by force{ $given ->
        [0] {""}
       *[other] , for { given-number }
    }.
missed-combination = { side } missed a combination: { $first } gives { given-pieces } and takes { taken-number }.
missed-prepared-combination = { side } missed { $first }, followed by a combination with { $sacrifice }: it gives { given-pieces } in all and takes { taken-number }.
missed-breakthrough = { side } missed a breakthrough: { $first } leads to a king{ at-a-cost }.

kings-taken = { $taken ->
        [one] It is a king.
       *[other] { $kings ->
            [one] One of those taken is a king.
           *[other] { $kings } of those taken are kings.
        }
    }
crowned = That also makes a king, on { $square }.

## Moves without a tactic. The side is the player.

forced = The only legal move.
best = The engine's choice too.
as-good = About as good as { $best }.
already-lost = The game was lost before this move.
loses = After { $played }, { side } cannot save the game. { $best } held on.
win-slips = { $played } lets the win slip. { $best } kept it.
much-weaker = { $played } loses no piece at once, but { side } stands much worse than after { $best }.
weaker = { $played } gives away some ground. { $best } was stronger.

## What a longer line shows. The side is the one that gains.

list = { $others } and { $last }
other-side = { $side ->
        [white] Black
       *[black] White
    }
after = { $how ->
        [missed] { side } missed { $played }. After it,
       *[allowed] After { $played }{ with-reply },
    }
with-reply = { $is_far ->
        [no] {""}
       *[yes] {" "}and the reply { $reply }
    }
moves-later = { $later ->
        [1] a move later
        [2] two moves later
        [3] three moves later
        [4] four moves later
        [5] five moves later
        [6] six moves later
        [7] seven moves later
        [8] eight moves later
        [9] nine moves later
        [10] ten moves later
        [11] eleven moves later
        [12] twelve moves later
       *[other] { $later } moves later
    }
later = { $later ->
        [0] {""}
       *[other] {" "}{ moves-later }
    }
last = { $by ->
        [first] that move
       *[later] { $last }{ $later ->
            [0] {""}
           *[other] , { moves-later },
        }
    }
marked = { $have_moved ->
        [yes] { marked-later }
       *[no] { marked-now }
    }
marked-later = { $marked ->
        [one] the { piece } that is then on { $squares }
       *[other] the { pieces } that are then on { $squares }
    }
marked-now = { $marked ->
        [one] the { piece } on { $squares }
       *[other] the { pieces } on { $squares }
    }
won = { $won ->
        [one] a { piece }
        [2] two { pieces }
        [3] three { pieces }
       *[other] { $won } { pieces }
    }

cause-attack = { after } { other-side } cannot hold { marked }: { last } attacks and wins { won }.
cause-costly-defence = { after } { other-side } loses { won }: { last } attacks { marked }, and the best defence gives up something else.
cause-forcing = { after } { side } has a forcing line: { last } threatens a shot with { $shot }, and the best defence still costs { won }.
cause-threat = { after } { side } takes the initiative: { last } threatens a shot with { $shot }, and { $variant ->
        [only] only { $next } saves
       *[other] only { $next } and one other move save
    } { marked }.
cause-combination = { after } { side } gets a combination{ later }: { $shot } gives { given-pieces } and takes { taken-number }.
cause-sacrifice = { after } { other-side } cannot keep every { piece }: the best defence gives up { won } with { $last }{ later }.
cause-out-of-moves = { after } { other-side } runs out of safe moves: { last } makes every reply lose a { piece }.
cause-opposition = { after } { side } gets the opposition: { last } leaves { other-side } without a safe move.
cause-lock = { after } { other-side } is caught in a { $variant ->
        [fork] fork lock
        [chain] chain lock
       *[wing] wing lock
    }, which ties down { marked }.
cause-king-caught = { after } { other-side }’s king is caught{ later }: { $next } takes it on { $squares }{ $paid ->
        [0] {""}
       *[other] , at the cost of { $paid ->
            [one] a piece
           *[other] { $paid } pieces
        }
    }.
cause-breakthrough = { after } { side } breaks through, and has a king on { $squares }{ later }{ at-a-cost }.
cause-king-too = { after } { side } gets through to a king as well, on { $squares }{ later }{ at-a-cost }.
cause-tables = { after } the endgame tables give the position{ later } as { $variant ->
        [draw] a draw, and the win is gone
       *[win] won for { side }
    }.
cause-too-slow = { after } the endgame tables give the position{ later } as a draw: the win now comes too late for { $variant ->
        [kings_25] the rule of 25 king moves
       *[lone_king] the move limit against a lone king
    }.
cause-also-king = { side } also gets a king on the way.
theme = Theme: { $title }.

## After a wrong try. The side is the opponent.

balance = { $balance ->
        [nothing] { other-side } gives { given-pieces } and gets nothing back at once
        [even] an exchange of { given-number } for { taken-number }, which wins nothing
        [ahead] { other-side } takes { taken-pieces } for { given-number }, which is not enough here
       *[behind] { other-side } gives { given-pieces } and takes { taken-number }
    }
sequel-wins-less = { $played } { $variant ->
        [king] gets a king too
       *[other] wins something too: it takes { taken-pieces }{ $given ->
            [0] {""}
           *[other] {" "}for { given-number }
        }
    }. But another move gains more.
sequel-capture = { $played } takes { taken-pieces }, but then { side } is free to play { $reply }. Another capture gains more.
sequel-exchange = After { $played }, { side } captures with { $reply }: { balance }.
sequel-other-capture = After { $played }, { side } has a choice, and captures with { $reply } instead of { $other }: { balance }.
sequel-needed = { $played } gives up the shot, which needed the { piece } on { $left }. { side } is free to play { $reply }.
sequel-blocks = { $played } puts a { piece } on { $blocked }, where it spoils the shot. { side } is free to play { $reply }.
sequel-parried = { $played } forces nothing, so { side } has time for { $reply }. That { $variant ->
        [away] takes the piece on { $from } out of harm's way
        [closes] closes square { $to }
        [offers] makes { other-side } capture
        [attacks] attacks first
       *[other] changes what can be captured
    }, and the shot is gone.
sequel-gone = { $played } gives { side } time for { $reply }, and { other-side } { $variant ->
        [king] no longer gets through to a king as fast
       *[other] no longer wins a piece by force
    }.
sequel-draws = { $played } ends the game in a draw, and there was more to play for.
sequel-win-slips = { $played } lets the win slip: { side } answers { $reply }, and stays in the game.
sequel-weaker = { $played } loses no piece at once, but after { $reply } { other-side } stands { $variant ->
        [much] much worse
       *[other] a little worse
    } than with the best move.

## The turning point of a game. Who is the side that the sentence is about.

who = { $who ->
        [you] You
        [opponent] Your opponent
        [white] White
       *[black] Black
    }
turn-hanging = { who } left the { $noun ->
       *[man] man
        [piece] king
    } on { $square } hanging.
turn-capture = { who } left { taken-pieces } hanging.
turn-exchange = { who } allowed an exchange that costs { taken-pieces } for { given-number }.
turn-attack = { who } allowed an attack that wins { taken-pieces }{ $given ->
        [0] {""}
       *[other] {" "}for { given-number }
    }.
turn-combination = { who } allowed a combination that gives { given-pieces } and takes { taken-number }.
turn-combination-played = { who } gave { given-pieces } and took { taken-number }.
turn-breakthrough = { who } allowed a breakthrough to a king.
turn-missed = { who } missed { $best }, and stood worse from then on.
turn-loses = { who } could not save the game after { $played }.
turn-weaker = { who } played { $played }, and stood worse from then on.
