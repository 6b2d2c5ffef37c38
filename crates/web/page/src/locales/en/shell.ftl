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
unreachable = The server could not be reached. Try again.
offline = The server cannot be reached. Trying again…
only-this-device = This link works only on this device. Put Damier’s files on a website to share links.
needs-server = A game by link needs a Damier server, and this copy runs without one.
room-unreachable = A game by link needs the server, which cannot be reached.
no-module = This browser cannot run Damier without a server. It takes Safari 16.4, Chrome 109, Firefox 115 or a later one.
module-failed = This device could not finish the work. It may be short of memory.
only-this-machine = This link works only on this computer. To share it on your network, start with “damier serve --lan”.

## Header and settings

home = Damier home
navigation = Sections
play = Play
analyse = Analyse
library = Library
club = Club
more = More
flip = Flip the board
numbers = Square numbers
sound = Sound
settings = Settings
rule-set = Rule set
rules-house = House rules
rules-fmjd = Federation rules
rules-house-short = House
rules-fmjd-short = FMJD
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
home-pitch = When a jump is not allowed, the board shows you why.
next-game = Your next game
next-game-against = A new game against { $name }
play-computer = Play the computer
way-friend = A friend
way-friend-about = by link
way-local = One device
way-local-about = two players
way-computer = Any level
way-computer-about = the computer
way-no-server = needs a server
home-practice = Ten minutes today
home-drills = Find the capture that counts
home-puzzles = Give pieces, and take more
drills = Drills
puzzles = Puzzles
mode-computer = Against the computer
mode-local = On one device
mode-friend = With a friend
learn = Learn
home-newcomer = New to it, or used to checkers?
home-course = Learn in ten minutes
games-open = Open games
games-finished = Recent games
games-open-more = Show more open games
games-finished-more = Show older games
game-open = Open game
continue = Continue
game-against = Against { $name }
game-moves = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
game-detail = { DATETIME($when, month: "short", day: "numeric") } · { $detail }
room-waiting = Waiting for a friend
room-your-move = Your move
room-their-move = Their move
room-gone = No longer on the server
forget-game = Remove from this list
forget-confirm = Remove

## A new game

level = Level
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
other-position = Another position
odds-or-position = Odds, or another position
odds = Odds
odds-taken = { $men ->
        [0] None
        [one] The computer gives a man
       *[other] The computer gives { $men } men
    }
odds-given = { $men ->
        [one] You give a man
       *[other] You give { $men } men
    }
start-from = Start from a position
start-game = Start the game
create-link = Create the link
