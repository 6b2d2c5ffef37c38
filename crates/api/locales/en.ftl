## Requests

malformed = The request cannot be read. { $detail }
too-large = The request is too large: the limit is { $bytes } bytes.
too-slow = The request took too long.
answer-too-large = The answer would be over { $bytes } bytes. Split the file.

## Games

game-too-long = A game has at most { $plies } moves, both sides' together.
game-over = The game is over.
at-ply = Move { $ply } of the list: { $message }
count-needs-piece = A count above 0 needs the piece that captures.

## The computer

computer-level-unknown = The levels are 1 (Beginner), 2 (Casual), 3 (Club) and 4 (Master).
computer-needs-level = Name a level or a rung.
rung-unknown = The rungs are numbered 1 to { $last }.
odds-size = Odds are 1 to { $most } men.
no-move = There is no move to review: the list of moves is empty.
needs-tables = This position is in the server's endgame tables.

## Puzzles and sheets

no-puzzle-of-theme = There is no puzzle on this theme: it is too rare in Damier’s games.
no-such-puzzle-theme = There is no such theme. The themes of puzzles are { $themes }.
no-such-puzzle = There is no such puzzle: they are numbered 1 to { $last }.
sheet-size = A sheet has from { $least } to { $most } positions.
sheet-length = A sheet's puzzles have from { $least } to { $most } moves.

## PDN

pdn-no-game = There is no game or position in this text.
pdn-bad-encoding = Name an encoding like utf-8, windows-1252 or windows-1251.
pdn-too-many-games = A file opened here has at most { $games } games. The command damier pdn reads any number.
pdn-in-game = Game { $game }. { $message }
not-played = Not played: { $moves }
no-such-step = The game has no such move or variation.

## The rungs

rung-1 = First steps
rung-1-about = Thinks of few moves, and does not look at what you can take.
rung-2 = Newcomer
rung-2-about = Overlooks nearly everything that you can take.
rung-3 = Novice
rung-3-about = Overlooks most of what you can take.
rung-4 = Beginner
rung-4-about = Sees most simple captures, but often overlooks backward and multiple ones.
rung-5 = Learner
rung-5-about = Overlooks about one in three of your backward or multiple captures.
rung-6 = Improver
rung-6-about = Now and then overlooks a backward or multiple capture.
rung-7 = Hobbyist
rung-7-about = Sees what you can take, but never sees a sacrifice coming.
rung-8 = Casual
rung-8-about = Overlooks almost half of your simple combinations.
rung-9 = Keen
rung-9-about = Sees your combinations with one sacrifice, but not those with two.
rung-10 = Seasoned
rung-10-about = Sees most of your combinations with two sacrifices, but not longer ones.
rung-11 = Club
rung-11-about = Follows forced lines, but otherwise sees only about four turns ahead.
rung-12 = Strong club
rung-12-about = Follows forced lines, but otherwise sees only about five turns ahead.
rung-13 = Tournament
rung-13-about = Follows forced lines, but otherwise sees only about seven turns ahead.
rung-14 = Expert
rung-14-about = Follows forced lines, but otherwise sees only about nine turns ahead.
rung-15 = Master
rung-15-about = Overlooks very little.

## A trainer's sets

link-missing = This is no link to a set or a result, or its end is missing. Copy the whole link, and paste it.
link-cut = This link has been cut short, perhaps by a mail program. Copy all of it, also if it runs over several lines, and paste it.
link-damaged = This link was changed on its way, so it cannot be read. Ask for it again.
link-too-long = With its notes this game needs a link of { $length } characters, and a link has at most { $limit }. Send its PDN file instead.
link-newer = This link was made by a newer Damier. Open it there, or update this one.
set-size = A set has at most { $limit } positions.
set-empty = A set needs at least one position.
set-title = A title has at most { $limit } characters.
set-name = A name has at most { $limit } characters.
set-line = A solution has at most { $limit } moves, both sides' together.
set-answers = This set has only { $limit } positions to answer.
set-wrong-answers = A result holds at most { $limit } wrong answers for each position.
set-wrong-answer = A wrong answer has at most { $limit } squares, or captures of that many pieces.
set-handout = A part of a handout has at most { $limit } bytes.
set-strength = The strengths are 1 to { $limit }.
