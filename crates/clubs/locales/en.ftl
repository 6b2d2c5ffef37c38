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
