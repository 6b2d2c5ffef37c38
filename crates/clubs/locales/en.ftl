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
bad-role = A role is member or organiser.
last-organiser = A club needs an organiser who has a link. Make someone else an organiser first, and give them their link.
token-taken = That token is in use. Draw another at random.
wrong-club-name = That is not this club's name, so nothing was deleted.
server-full = This server holds { $most } clubs, and takes no more. Ask its host.
needs-encoding = This file is not in { $name }. Name its encoding, such as windows-1252, or save it as “CSV UTF-8”.
roster-unknown-encoding = That encoding is not known. Try windows-1252.
roster-workbook = This is a workbook. Save it as CSV, or copy its cells and paste them.
roster-not-text = This file holds no text. Save the list as CSV, or copy its cells and paste them.
roster-empty = The list has no names.
roster-too-long = A list has { $most } names at most.
roster-open-quote = Line { $line } opens a quotation mark that is never closed.
roster-bad-name = Line { $line }: a name or a group is plain text of { $most } characters at most.
roster-bad-rating = Line { $line }: “{ $value }” is no rating from 0 to { $most }.
roster-bad-columns = A column is one of first_name, infix, name, group, rating and unused.

## The lobby

same-player = A game needs two different members.
already-playing = These two already have a game going on. Finish that one first.
too-many-games = One of these players has { $most } games going on, which is the limit.
no-such-challenge = That challenge was withdrawn, or has expired.
pdn-club-event = Club game

## Homework

no-such-homework = The club has no such homework. A trainer may have deleted it.
too-much-homework = A club keeps { $most } pieces of homework at most. Delete some old ones.
bad-date = A date is written as 2027-01-31, in a year from 2000 to 2999.
bad-address = An address looks like https://example.org/damier/, and has { $most } characters at most.
no-pupils = There is no member to give it to. Organisers get no homework.
nothing-new = Each of these members has had all of this before. Choose something else, or give it again on purpose.
no-result = This link holds homework to do, and no answers yet. The result's link is given after the work.
not-homework = This is the result of a set that was shared as a link, not of the club's homework. Open it under Learn, My sets.
another-clubs-result = This result is for another club.
another-pupils-result = This result is another member's. They or a trainer can hand it in.
unknown-pupil = It is not clear which member “{ $name }” is.
not-given = This result is of someone who does not have this homework, or is no longer a member.
homework-changed = None of these answers belongs to the homework as it is now. A trainer may have changed it.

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
file-too-large = One file holds { $most } games at most. Ask for one round at a time.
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
