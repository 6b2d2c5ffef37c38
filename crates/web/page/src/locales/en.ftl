damier = Damier
title = { $page } · Damier
white = White
black = Black
you = You
close = Close
cancel = Cancel
copy = Copy
copied = Copied
loading = Loading…
status = What is happening
fen = FEN
fen-example = A FEN, like W:W31-50:B1-20

## Problems

problem-title = That cannot be opened
go-home = Go to the home page
no-such-page = There is no page at this address.
no-such-game = This game is not in this browser. Games on one device and against the computer are kept only where they were played.
bad-parameter = The link says { $name }={ $value }, but { $name } can only be { $allowed }.
page-not-loaded = This page could not be loaded from the server. Reload to try again.
unreachable = The server cannot be reached.
offline = The server cannot be reached. Your moves are kept.
cannot-store = This browser is not storing anything, so a reload would lose your game.
only-this-machine = This link works only on this computer. To share it on your network, start with “damier serve --lan”.

## Header and settings

home = Damier home
flip = Flip the board
numbers = Square numbers
sound = Sound
settings = Settings
rule-set = Rule set
rules-house = House rules
rules-fmjd = Federation rules
rules-house-about = Black moves first; of equally long captures, take the one with the most kings.
rules-fmjd-about = FMJD: White moves first; equally long captures are a free choice.
highlights = Highlights
highlights-always = Always
highlights-count = Count first
highlights-off = Off
highlights-always-about = The board marks the pieces that can move, and where to.
highlights-count-about = Each turn, say how many you can take. Only then does the board show it.
highlights-off-about = Nothing is marked, as on a wooden board. Illegal moves are still explained.
language = Language
keys = Keyboard
keys-board = On the board, the arrows move and Enter picks a piece or a landing.
keys-type = In a game, a drill or a puzzle, type a move such as 32-28, then press Enter.
keys-position = On the board, P has a screen reader read the whole position.
keys-step = Away from the board, the left and right arrows step through the game.
keys-cancel = Backspace takes back a jump, and Escape puts the piece down.
theme = Colours
theme-system = Automatic
theme-light = Light
theme-dark = Dark

## Home

home-title = Damier · Play and learn International Draughts
home-heading = Draughts on the big board
home-pitch = International Draughts on 10×10, with flying kings and compulsory captures. When a jump is not allowed, the board shows you why.
play-beginner = Play the computer
other-levels = Choose level…
mode-computer = Against the computer
mode-local = On one device
mode-friend = With a friend
mode-local-about = Two players take turns on this screen.
mode-friend-about = Send a link and play live. Nobody needs an account.
invite-friend = Invite a friend
play-local = Play here
options = Options…
learn = Learn
learn-about = A ten-minute course, drills that teach you to count captures, and combinations to solve.
home-newcomer = New to it, or used to checkers?
home-course = Learn in ten minutes
home-rules = Read the rules
learn-to-play = Learn to play
set-up-short = Set up
your-games = Your games
games-open = Open
games-finished = Finished
games-more = Show older games
game-against = Against { $name }
game-moves = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
game-detail = { DATETIME($when, month: "short", day: "numeric") } · { $detail }
you-won = You won: { result-cause }
you-lost = You lost: { result-cause }
forget-game = Remove from this list
forget-confirm = Remove

## A new game

level = Level
level-1 = Beginner
level-2 = Casual
level-3 = Club
level-4 = Master
level-1-about = Overlooks things. You can win on your first day.
level-2-about = Sees simple traps, and falls for deeper ones.
level-3-about = Plays soundly and sets combinations.
level-4-about = Full strength, about a second a move.
your-side = Your side
side-first = Move first
side-white = White
side-black = Black
side-random = Random
clock = Time each
clock-none = No clock
increment = Added per move
seconds = { $seconds } s
minutes = { $minutes } min
your-name = Your name (optional)
start-from = Start from a position (optional)
start-game = Start the game
create-link = Create the link

## The board

board = Draughts board
board-kind = 10 by 10
square-name = { $square }, { $piece }
piece-none = empty
piece-w = white man
piece-b = black man
piece-W = white king
piece-B = black king
spoken-step = to
spoken-jump = jumps to
read-position = Read the position aloud
picked-up = { $square } picked up.
position-empty = The board is empty.
position-w = { $count ->
        [one] A white man on { $squares }.
       *[other] { $count } white men, on { $squares }.
    }
position-W = { $count ->
        [one] A white king on { $squares }.
       *[other] { $count } white kings, on { $squares }.
    }
position-b = { $count ->
        [one] A black man on { $squares }.
       *[other] { $count } black men, on { $squares }.
    }
position-B = { $count ->
        [one] A black king on { $squares }.
       *[other] { $count } black kings, on { $squares }.
    }
mark-movable = can move
mark-bound = must capture
mark-landings = can land here
mark-ends = capture ends here
mark-ghosts = jumped
mark-premove = premove
mark-selected = picked up

## Entering a move

light-square = Only the dark squares are played on.
empty-square = There is no piece there. Choose a { $turn ->
        [white] white
       *[black] black
    } piece first.
not-your-piece = That piece is { $turn ->
        [white] Black's, and it is White's move.
       *[black] White's, and it is Black's move.
    }
piece-blocked = That piece is blocked: it has no free square to go to. Choose a marked one.
another-must-capture = That piece may not move: { $pieces ->
        [one] the marked one on { $from }
       *[other] a marked one, such as { $from },
    } must capture { $count ->
        [one] a piece
       *[other] { $count } pieces
    }. Try your move to see why.
keep-jumping = { $count } jumped so far, and the capture goes on. Choose the next landing.
keep-jumping-in-vain = { $count } jumped so far, and it can go on, but this is not the capture that you must play ({ $most } to take). Jump on to compare.
no-crown-yet = No crown yet.
take-back-jump = Take back the jump
pick-a-route = { $count } different captures end there. Pick a route, or a marked landing.
not-played = Not played. { $cause }
show-me = Show me
key-yours = Yours
key-required = { $moves ->
        [one] Required
       *[other] Legal
    }
type-a-move = Type a move, then press Enter
type-a-move-example = { $side ->
        [white] 32-28
       *[black] 19-23
    }

## The game

played = { $side } { $count ->
        [0] played { $move }.
       *[other] took { $count } with { $move }.
    }
capturing = { $side } is capturing…
your-move = Your move.
you-have = You have { $side }.
to-move = { $side } to move.
must-capture = Capturing is compulsory: take { $count ->
        [one] 1 piece
       *[other] { $count } pieces
    }.
computer-thinking = The computer is thinking…
computer-declines-draw = The computer declines the draw.
not-your-turn = It is not your turn. { $waiting }
awaiting-server = Waiting for the server to list the legal moves.
game-is-over = The game is over. { $result }
browsing = You are looking at an earlier position.
browsing-start = This is where the game began.
back-at-the-game = Back at the current position.
premove = { $squares ->
        [one] It is not your turn yet. Choose a square to set up a premove.
       *[other] It is not your turn yet: { $move } is your premove, and is played then if it is legal.
    }
premove-cancelled = Premove cancelled.
cancel-premove = Cancel premove
turn-badge = to move
pieces-left = { $count ->
        [one] 1 piece
       *[other] { $count } pieces
    }
countdown = Draw in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }: { $rule ->
        [kings_25] only kings are moving.
        [three_v_king] three pieces against a lone king.
       *[two_v_king] too few pieces against a lone king.
    }
result-win = { $winner } wins: { result-cause }
result-cause = { $reason ->
        [resignation] { $loser } resigned.
        [time] { $loser } ran out of time.
        [abandoned] { $loser } left the game.
       *[no_moves] { $loser } has no move left.
    }
result-no-winner = { $reason ->
        [agreement] Draw by agreement.
        [repetition] Draw by repetition: the same position stood three times.
        [kings_25] Draw: 25 moves each of kings only, with no capture.
        [three_v_king] Draw: three pieces did not beat a lone king in 16 moves.
        [two_v_king] Draw: the lone king held out for 5 moves.
        [too_long] Draw: the game reached the longest length that a room allows.
       *[aborted] The game was called off.
    }
moves = Moves
no-moves-yet = No moves yet
browse-first = Go to the start
browse-back = Previous move
browse-forward = Next move
browse-last = Go to the last move
undo = Undo
undone = Taken back: { $moves }.
hint = Hint
hint-thinking = Looking for a good move…
hint-move = Hint: { $move }.
draw = Draw
offer-draw = Offer a draw
agree-draw = Agree a draw
resign = Resign
new = New
new-game = New game
play-again = Play again

## Friend rooms

title-your-move = ● Your move
free-seat = Free seat
away = away
join = Join
seat-is-free = You are invited to play. Take the free seat, or just watch.
watching = You are watching. { $side } to move.
awaiting-friend = Waiting for your friend to join.
awaiting-move = Waiting for { $name } to move.
seat-refused = That link's seat is not one of this room's, so it was not taken. Check that the whole link was copied.
share = Share
friend-joined = { $name } has joined.
friend-away = { $name } is away.
friend-back = { $name } is back.
taken-back = The take-back is agreed.
time-control = Clock: { $initial }, plus { $increment } s a move.
send-this-link = Send this link to your friend:
room-link = Link for your friend
room-link-about = Whoever opens it can take a free seat, or watch.
qr-code = QR code
qr-code-of = QR code of the link
seat-link = Your seat on another device
seat-link-about = Keep this link to yourself: whoever has it can move for you.
seat-link-show = Move to another device…
rename = Save
take-back = Take back
ask-take-back = Ask to take back your move
abort = Abort
abort-game = Abort the game
abort-confirm = Yes, call it off
keep-waiting = Keep waiting
abort-question = Call the game off?
resign-question = Resign this game?
resign-confirm = Yes, resign
play-on = Play on
offered-draw = { $name } offers a draw.
offered-take_back = { $name } asks to take back a move.
offered-rematch = { $name } wants a rematch.
offering-draw = You offered a draw.
offering-take_back = You asked to take back your move.
offering-rematch = You asked for a rematch.
dropped-draw = The draw offer is off.
dropped-take_back = There will be no take-back.
dropped-rematch = The rematch is off.
accept = Accept
decline = Decline
withdraw = Withdraw
opponent-gone = { $name } has left.
claim = Claim the win
claim-soon = { $name } is away. You can claim the win in { $seconds } s.
rematch = Rematch
go-to-rematch = Go to the rematch
score = { $first } { $ours } – { $theirs } { $second }
chat = Chat
chat-speaker = { $name }:
chat-message = Message
chat-send = Send
chat-mute = Mute
chat-empty = Only you two can read this.
chat-muted = Muted: you see only your own messages.
room-waiting = Waiting for a friend
room-your-move = Your move
room-their-move = Their move
room-gone = No longer on the server

## Count first

count-question = How many can you take?
count-label = Pieces that you can take
count-none = None
count-more = 6+
count-more-label = Six or more
count-which-piece = You count { $count }. Now choose the piece that takes { $count ->
        [one] it
       *[other] them
    }.
count-first = Count first: say how many pieces you can take.
count-score = Counts right: { $right } of { $asked }.

## All captures

captures = Captures
all-captures = Show all captures
position-link = Link to this position
haul = { $pieces ->
        [one] 1 piece
       *[other] { $pieces } pieces
    }{ $kings ->
        [0] { "" }
        [one] { " " }(1 king)
       *[other] { " " }({ $kings } kings)
    }
verdict-legal = ✓ legal
verdict-fewer_pieces = ✗ too short
verdict-fewer_kings = ✗ fewer kings
explorer-summary = { $moves ->
        [0] There is nothing to capture here.
        [one] One capture, and it is compulsory.
       *[other] { $moves } captures, { $legal } legal.
    }
explorer-legal = Legal captures
explorer-illegal = Captures that are not legal
explorer-cut = { $shown } of { $moves }: more
explorer-route = Route { $index } of { $routes }
explorer-routes-cut = Only { $shown } of its routes are listed. Step through to reach any other.
explorer-step = Step through
explorer-walking = Each landing shows the most pieces that it leads to (K: kings among them). Choose one to follow it.
explorer-walked = The capture ends here, with { $count } taken.
explorer-back = Back
explorer-next = Next jump
explorer-list = All captures
explorer-no-capture-here = No capture starts or lands there.
landing-tag = { $most }{ $kings ->
        [0] { "" }
       *[other] ·{ $kings }K
    }
landing-spoken = leads to { $most }{ $kings ->
        [0] { "" }
        [one] , one a king
       *[other] , { $kings } of them kings
    }

## Lessons and drills

lessons = Lessons
lessons-about = Ten minutes on the board, from nothing to your first game.
lessons-start = Start the course
lessons-continue = Continue the course
lesson-is-done = done
lesson-step = { $step } of { $steps }
lesson-solved = ✓ Right. { $text }
lesson-back = Back
lesson-next = Next
lesson-skip = Skip
course-done = That is every rule. You are ready.
first-game = Play a game
read-the-rules = Read the rules instead
drills = Drills
drills-about = Endless positions that grow harder as you get them right. A theme that you miss comes back sooner.
drills-start = Start drilling
drill-level = Level { $level }
drill-record = { $right } of { $seen } right
drill-answers = Answers
drill-untried = not tried
next-drill = Next drill
theme-backward = Backward captures
theme-longest = The longest capture
theme-most_kings = The most kings
theme-king_landing = A king's landing
theme-far_row = Passing the far row
theme-jumped_blocks = Jumped pieces block
theme-backward-about = Men capture backward too.
theme-longest-about = The longest capture on the whole board is compulsory.
theme-most_kings-about = Of equally long captures, the one with the most kings is compulsory.
theme-king_landing-about = A king must land where it can go on to take the most.
theme-far_row-about = A man that only passes the far row goes on as a man.
theme-jumped_blocks-about = Jumped pieces stay until the turn ends, and block the way.
give-up = Show the answer
answer-is = The answer is { $move }, which takes { $count }. Now play it.
task-play = You have { $side }, moving up the board. Count every capture, then play the legal one.
task-play-right = ✓ Right: { $count } taken.
task-play-found = That is the legal one, with { $count } taken.
task-list = You have { $side }, moving up the board. List every capture, the shorter ones too: choose a piece, then how many it takes. If it has captures of different lengths, list each.
task-list-how-many = How many does a whole capture from { $square } take?
task-list-own-piece = Choose a piece of the side to move.
task-list-more = Choose a piece again for another capture, or check your list.
task-list-item = { $from } takes { $count }
task-list-remove = Remove { $count } from { $from }
task-list-spoken = takes { $counts }
task-list-check = { $count ->
        [0] I see no capture
       *[other] Check my list
    }
task-list-right = ✓ { $count ->
        [0] Right: there is no capture.
       *[other] Right, that is all of them.
    }
task-list-missed = You missed a capture of { $count } from { $from }.
task-list-phantom = No whole capture from { $from } takes { $count }.
task-list-miscounted = From { $from } the whole capture takes { $count }, not { $said }.
task-list-too-long = This position has { $moves } captures, too many to list by hand. Set it up, and use “Show all captures” there.
task-landing = { $side }'s king is in the middle of a capture: it has jumped, or is jumping, what is faded. On which marked square must it land to take the most?
task-landing-marked = Choose one of the marked squares.
task-landing-right = ✓ Right: by way of { $square } the king takes { $most }.
task-landing-wrong = By way of { $square } the king takes only { $yours }. Land on { $better } and it takes { $most }.
task-landing-fewer-kings = By way of { $square } the king takes { $yours } too, but landing on { $better } takes more kings.
class = For a class
class-about = One link gives every pupil the same ten drills and a score at the end.
class-theme = Theme
class-all-themes = All themes
class-another = Another ten
class-try = Try them
class-link = Link for the class
class-bad-link = This link to a class's drills is incomplete: its seed is missing, or is not a number.
class-drill = Drill { $index } of { $total }
class-see-score = See my score
class-score = You got { $right } of { $total }
class-right = ✓ right
class-missed = ✗ missed
class-set = Drills no. { $seed }
class-continue = Go on with drill { $index }
class-afresh-confirm = Clear this score
class-afresh = Start afresh for the next pupil
class-go-on = Go on learning
progress-about = Progress is kept in this browser only.
progress-clear = Start afresh
progress-clear-confirm = Clear all progress
count-captures = Count the captures
edit-or-play = Edit or play on

## Puzzles

puzzles = Puzzles
puzzles-about = Combinations in which the longest capture is your weapon: give pieces that must be taken, then take more. They grow longer as you solve them.
puzzles-start = Solve puzzles
puzzles-download = Download all puzzles as PDN
puzzles-of = { $moves ->
        [5] Puzzles of 5 moves or more
       *[other] Puzzles of { $moves } moves
    }
puzzle-number = Puzzle { NUMBER($number, useGrouping: "false") }
puzzle-question = { $side } to play and win, with a combination of { $moves } moves.
puzzle-right = ✓ Right.
puzzle-reply = ✓ { $side } had to take { $count } with { $move }. Go on.
puzzle-reply-longest = ✓ The longest capture is compulsory, so { $side } had to take { $count } with { $move }. Go on.
puzzle-answer = Play { $move }.
puzzle-solved = ✓ Solved: { $side } gave { $given } and took { $taken }.
puzzle-finished = That is the combination: { $side } gave { $given } and took { $taken }.
puzzle-next = Next puzzle
trial-judging = Looking at your move…
trial-not-the-one = That is a good move too, but not the combination.
try-again = Try again
try-another = Try another move

## Printed sheets

sheet = Sheets to print
sheet-subject = What to practise
sheet-all-drills = Capture drills
sheet-all-puzzles = Combinations
sheet-size = Size of the sheet
sheet-positions = { $count } positions
sheet-another = Other positions
print = Print
sheet-name = Name: __________________
sheet-source = Damier · { $rules } · sheet { $seed }
sheet-drill = { $side } to move. Which capture?
sheet-drill-answer = { $moves } takes { $count }. { $rule }
sheet-puzzle = { $side } wins, in { $moves } moves.
sheet-answers = Answers

## Export

export = Export
pdn = PDN
download = Download
diagram = Diagram
diagram-routes = Arrow for the next move
open-analysis = Open on the analysis board
computer-name = Damier { $level }

## Opening a game for analysis

analysis = Analysis
analysis-about = Open a PDN file or enter a score sheet, and have the mistakes explained in words.
analyse = Analyse
open-game = Open a game
paste-here = Paste a game (PDN) or a position (FEN)
open-pasted = Open
choose-file = Choose a file…
drop-file = You can also drop a PDN file anywhere on this page.
pasted-games = Pasted games
file-too-large = That file is larger than { $mib } MiB. Split it, or read it with “damier pdn”.
file-encoding = The file is not UTF-8, so accents in names are lost.
file-encoding-windows = Read it as Windows-1252
file-search = Search by player, event or date
file-found = { $found } of { $total ->
        [one] 1 game
       *[other] { $total } games
    }
file-more = Show more
score-sheet = Enter a score sheet
score-sheet-about = Click or type the moves of a game from paper. Club games use federation rules.
kept-games = Kept in this browser
kept-download = Download all as PDN
all-games = All games
pairing = { $white } – { $black }
untitled-game = Game without names
no-such-analysis = This analysis is not in this browser. To move a game to another device, export its PDN.

## The analysis board

enter-moves = Play moves on the board, or type them below.
new-position = New position
variation = Variation
variation-promote = Promote variation
variation-delete = Delete variation
delete-from-here = Delete from this move on
delete-from-here-confirm = { $count ->
        [one] Yes, delete 1 move
       *[other] Yes, delete { $count } moves
    }
annotate = Annotate
annotate-start = Before the moves
comment = Comment
strength = Mark
strength-none = None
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
fault-leads-nowhere = The rest cannot be played from here.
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
lead = { $sign }{ NUMBER($men, minimumFractionDigits: 2) }
wins-in = { $side } wins in { $moves }

## Review

review = Review
review-game = Review the game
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
fault-position = worse position
retry-question = { $side } played { $move } here. Find a better move.
retry-best = ✓ Yes: { $move } is the best move.
retry-as-good = ✓ Yes: { $move } is as good as the engine's { $best }.
retry-answer = The engine plays { $move }.
retry-leave = Back

## Setting up a position

set-up = Set up a position
editor-help = Pick a piece, then its squares. Choosing a square again clears it.
editor-pieces = { $count ->
        [0] The board is empty.
        [one] One piece.
       *[other] { $count } pieces.
    }
editor-no-move = { $side } has no move here, so the game would be over.
editor-erase = Remove pieces
editor-turn = Side to move
editor-to-move = { $side } moves
editor-clear = Clear
editor-start = Start position
editor-undo = Undo
editor-count = Count
editor-share = Share
editor-play = Play on
count-link = Link that asks to count its captures

## The rules page

rules-title = The rules
rules-intro = International Draughts, also called Polish draughts, is played on a board of ten squares by ten. Every diagram here is live: try a move, legal or not.
rules-go-back = Back
rules-take-course = Learn by playing instead
diagram-played = That is legal. Choose any square to set it up again.
rule-board-title = The board and the men
rule-board = Only the 50 dark squares are used, numbered from Black's side. Each player begins with twenty men, and { $rules ->
        [house] Black
       *[fmjd] White
    } moves first. A man steps one square diagonally forward, onto an empty square.
rule-board-try = Choose a marked man, then a square ahead of it.
rule-men-title = Capturing
rule-men = A man takes an enemy piece next to it by jumping to the empty square right behind, forward or backward. If it can jump again from there it must, turning as it likes. Capturing is compulsory: while you have a capture, no other move is legal.
rule-men-try = White can capture forward or backward, but may not move the man on 43.
rule-longest-title = The longest capture
rule-longest = Of all the captures that all your pieces have, you must play one that takes the most pieces. A king counts as one piece, and capturing with a king has no priority. So before you touch anything, find every capture and count each to its end.
rule-longest-try = Try the jump from 31 first, and see why it is refused.
rule-tie-title = Equally long captures
rule-tie = { $rules ->
        [house] Under house rules, when the longest captures take equally many pieces, you must play one that takes the most kings. Kings only break a tie: they never outweigh a longer capture.
       *[fmjd] Under federation rules, when the longest captures take equally many pieces, the choice is yours, whether they take kings or men.
    }
rule-tie-try = { $rules ->
        [house] Both captures take one piece, but only one is legal.
       *[fmjd] Both captures take one piece, and both are legal.
    }
rule-kings-title = Flying kings
rule-kings = A king slides over any number of empty squares of a diagonal, forward or backward. It jumps a single enemy piece at any distance, and may land on any empty square behind it. Since the longest capture is compulsory, it must choose a landing from which it takes the most.
rule-kings-try = Six squares lie behind the man on 32. Only one leads on.
rule-blocking-title = Jumped pieces stay until the end
rule-blocking = Jumped pieces leave the board together when the turn is over. Until then they block the way, and none can be jumped twice. The square that your piece started from is empty, so it may cross it or end on it.
rule-blocking-try = The king can take either man, but cannot come back for the other.
rule-crowning-title = Crowning
rule-crowning = A man becomes a king when its turn ends on the far row. If it reaches that row in mid-capture and can jump on, it must, and it stays a man.
rule-crowning-try = This man touches the far row, and gets no crown.
rule-winning-title = Winning
rule-winning = You win when your opponent has no legal move, because all their pieces are taken or blocked. You also win if they resign, or run out of time.
rule-winning-try = White wins with one move.
rule-draws-title = Draws
rule-draws = The players can agree a draw. Four rules also end a game at once:
rule-draw-repetition = The same position stands for the third time, with the same side to move.
rule-draw-kings_25 = For 25 moves each, only kings have moved and nothing was captured.
rule-draw-three_v_king = Three pieces, at least one a king, have not beaten a lone king in 16 moves each.
rule-draw-two_v_king = One or two pieces, at least one a king, have not beaten a lone king in 5 moves each.
rule-draws-fine-print = The last two counts start when their pieces first stand on the board, and no later crowning or capture restarts them. A win on the very last move is a win.
rule-sets-title = House rules and federation rules
rule-sets = The two differ in two points only. Under house rules Black moves first, and of equally long captures you must take the most kings. Under the rules of the world federation, the FMJD, White moves first and equally long captures are a free choice. Clubs and tournaments use federation rules.
checkers-title = If you know English checkers
checkers-board = The board has 10×10 squares and twenty men a side, not 8×8 and twelve.
checkers-backward = Men capture backward as well as forward.
checkers-longest = You do not choose freely among captures: the longest is compulsory.
checkers-kings = Kings fly along whole diagonals, and capture from a distance.
checkers-crowning = Reaching the far row does not end a capture, and passing through it earns no crown.
faq-title = Questions
faq-pieces = How many pieces does each player have?
faq-pieces-answer = Twenty, on the dark squares of the four nearest rows.
faq-backward = Can a man capture backward?
faq-backward-answer = Yes, and it must if that is the longest capture. It only never steps backward.
faq-longest = Must I play the longest capture?
faq-longest-answer = Yes, whichever of your pieces has it. { $rules ->
        [house] Between equally long ones, take the most kings.
       *[fmjd] Between equally long ones, you choose.
    }
faq-landing = Where may a king land?
faq-landing-answer = On any empty square behind the piece that it jumps, up to the next piece. But if some landings let it take more, it must use one of those.
faq-crowning = Is a man crowned in the middle of a capture?
faq-crowning-answer = No. It goes on jumping as a man, and is crowned only if its turn ends on the far row.
faq-stuck = Why can I not move the piece that I want?
faq-stuck-answer = Most often another of your pieces has a capture, or a longer one. Try your move anyway, and the board draws the one that you must play.
