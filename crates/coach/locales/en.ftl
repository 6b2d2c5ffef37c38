## Refused moves

no-piece = There is no piece on { $square }.
not-your-piece = The piece on { $square } is { $turn ->
        [white] Black's, and it is White's move.
       *[black] White's, and it is Black's move.
    }
ambiguous = { $count } different captures fit: { $routes }. Name a landing that tells them apart.
fewer-pieces = Yours takes { $yours }. From { $from } you can take { $count }, and the longest capture is compulsory.
wrong-branch = Yours takes { $yours }. From { $from } the same piece can take { $count } by another way, and the longest capture is compulsory.
wrong-landing = Yours takes { $yours }. Land on { $better }, not { $landed }, and your king can go on to take { $count }. The longest capture is compulsory.
fewer-kings = Both take { $count }, but the capture from { $from } takes { $kings ->
        [one] a king
       *[other] { $kings } kings
    } and yours { $yours ->
        [0] none
       *[other] only { $yours }
    }. Under house rules the most kings break the tie; federation rules would allow your move.
unfinished = The capture cannot stop on { $square }: there is another piece to jump, so it must go on.
unfinished-on-far-row = The capture cannot stop on { $square }: there is another piece to jump. The man must go on, and passing the far row does not crown it.
unfinished-and-outranked = { $sentence } The one you must play starts on { $from } and takes { $count }.
capture-required = Capturing is compulsory: from { $from } you can take { $count ->
        [one] a piece
       *[other] { $count } pieces
    }.
backward = A man steps forward only. It goes backward only to capture.
same-square = A piece cannot stay where it is, and there is no passing.
not-diagonal = Pieces travel along diagonals, and { $from } and { $to } do not share one.
occupied = There is already a piece on { $square }. You can land only on an empty square.
occupied-by-enemy = You cannot land on the piece on { $square }. To take a piece, jump over it to an empty square behind it.
own-piece = Your own piece on { $square } is in the way, and you cannot jump it.
jumped-twice = You have already jumped the piece on { $square }, and no piece is jumped twice.
jumped-blocks = The piece on { $square } is jumped, but it stays on the board until your turn ends, and it blocks the way.
two-at-once = One jump takes one piece. You cannot clear { $first } and { $second } without landing between them.
not-a-king = Only a king flies. A man steps one square, or jumps a neighbour and lands right behind it.
not-a-king-yet = This man has only passed the far row, so it is no king yet and cannot fly. It is crowned only if its turn ends there.
no-jump = From { $from } to { $to } nothing is jumped. A turn is one plain move, or jumps only.

## Text that cannot be read

no-such-square = There is no square { $number }: squares are numbered 1 to 50.
move-malformed = A move is written as its squares, like 32-28 or 28x19.
move-too-long = A move names at most 21 squares.
rules-unknown = The rule sets are house and fmjd.
fen-too-long = That is too long for a position: a FEN has at most 1000 bytes.
fen-no-turn = A FEN begins with the side to move, W or B, as in W:W31-50:B1-20.
fen-missing-side = The FEN has no list of { $colour ->
        [white] White's
       *[black] Black's
    } pieces. It needs both, as in W:W31-50:B1-20.
fen-repeated-side = The FEN lists { $colour ->
        [white] White's
       *[black] Black's
    } pieces twice.
fen-unreadable = Cannot read “{ $part }” in the FEN. Pieces are listed like 31,K32,41-45.
fen-falling-range = The range { $first }-{ $last } runs backward.
fen-square-twice = Square { $square } is used twice.
fen-too-many = { $colour ->
        [white] White
       *[black] Black
    } has more than 20 pieces.
fen-uncrowned = The { $colour ->
        [white] white
       *[black] black
    } man on { $square } stands on its crowning row, where it would be a king.

## Drills

drill-theme-unknown = The themes are { $themes }.
drill-level-unknown = A drill's level is 1 to 5.
drill-house-only = The theme most_kings exists under house rules only: under fmjd, equally long captures are a free choice.
drill-rule = { $theme ->
        [backward] A man captures backward too.
        [most_kings] Of equally long captures, the one that takes the most kings is compulsory.
        [king_landing] A king must land where it can go on to take the most.
        [far_row] A man that only passes the far row goes on as a man.
        [jumped_blocks] Jumped pieces stay on the board until the move ends, and block.
       *[longest] The longest capture on the whole board is compulsory.
    }
