not-of-this-club = This needs a link of that club. A link that was replaced no longer works: ask an organiser for a new one.
organisers-only = Only an organiser can do that.
only-watching = This link can only watch tournaments.
damaged-club = The club's stored data is damaged. The host can restore a backup.

## Members

first-organiser = Organiser
bad-name = A name is one line of 1 to { $most } characters.
bad-rating = A rating is a whole number from 0 to { $most }.
club-full = A club has { $most } members at most.
no-such-member = The club has no such member.

## The lobby

## Homework

## Tournaments

former-player = Former member
about-players = { $refusal } ({ $names })
bad-first-move-time = The time for a first move is from 1 to { $most } minutes.
bad-moves-before-draw = An agreed draw can be forbidden for { $most } moves at most.
bad-table-rounds = A round robin of these players has { $once } rounds, or { $twice } if it is played twice.
bad-tournament-id = A tournament’s id is 12 random hexadecimal digits, in lower case.
no-such-tournament = This tournament has been deleted.
not-a-member = One of the players is not a member of this club.
pairing-changed = The pairing has changed, and that board now has other players.
round-not-started = Start the round before you enter a result.
too-many-changes = This tournament has been changed too often to take more. Make a new one.
too-many-tournaments = A club keeps { $most } tournaments at most. Delete an old one first.
column-round = Round
column-round-number = Round { $round }
column-board = Board
column-white = White
column-black = Black
column-white-points = White’s points
column-black-points = Black’s points
column-note = Note
column-number = No.
column-place = Place
column-name = Name
column-score = Keizer score
column-points = Points
column-solkoff = Solkoff
column-solkoff-without-lowest = Solkoff without the lowest
column-solkoff-without-ends = Solkoff without both ends
column-sonneborn-berger = Sonneborn-Berger
column-wins = Wins
column-mutual-result = Mutual result
cell-white = w
cell-black = b
cell-bye = bye
cell-forfeit = forfeit
cell-excused = excused
cell-absent = absent
