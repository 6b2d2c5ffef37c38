## Requests

malformed = The request cannot be read. { $detail }
too-large = The request is too large: the limit is { $bytes } bytes.
no-such-route = The API has no such route.
wrong-method = This route does not take that HTTP method.

## Games

game-too-long = A game has at most { $plies } moves, both sides' together.
game-over = The game is over.
at-ply = Move { $ply } of the list: { $message }
count-needs-piece = A count above 0 needs the piece that captures.

## The computer

computer-level-unknown = The levels are 1 (Beginner), 2 (Casual), 3 (Club) and 4 (Master).
computer-busy = The computer is busy with other games. Try again in a moment.
