## What the browser keeps

cannot-store = This browser is not storing your latest work. Free some space, or export it in Settings.

## Seats

seat-give-up = Give up my seat
seat-give-up-about = This game is still open. Without your seat you can only watch it.
seat-give-up-rematch = A rematch is on offer. Without your seat you cannot play it.
seats-both = This browser holds both seats.
seats-switch = Play as { $side }
seat-of = { $title }, as { $side }
