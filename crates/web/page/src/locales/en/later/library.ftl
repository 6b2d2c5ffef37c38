## Collections

library-collections = Collections
library-all = All games
library-own = My games
library-own-about = Games that you finish or analyse come here.
library-games = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
library-refused = { $count ->
        [one] { $count } game could not be read
       *[other] { $count } games could not be read
    }
refused-about = They are kept, but not searched. Open one to mend it.
refused-delete = Delete them
collection-manage = Manage
collection-add = Add a file…
collection-rename = Rename
collection-name = Name
collection-delete = Delete the collection
library-no-module = The library needs WebAssembly, which this browser or this build of Damier lacks.
library-not-loaded = The library could not be loaded. Check your connection, and try again.
library-failed-storage = This browser refuses to open or store the library.
library-failed-no-space = This browser has no space left. Free some, or remove deleted games for good.
library-failed-full = The library holds { $most } games at most, deleted ones included. “damier games” searches a file of any size.
library-failed-file = The file could not be read. It may have been moved or changed.
library-failed-gone = This collection was deleted, or is in another browser.
library-failed-crashed = The library has stopped, perhaps for lack of memory. What was stored is safe. Try again.
library-archive-too-large = Exported, but a file over { $mib } MiB cannot be imported. Export the largest collections as PDN, delete them, and export again.

## Importing

import = Import games
import-file = Import a file…
import-about = Each PDN file becomes a collection that you can search by player and by position. It stays in this browser, and works offline.
import-sources = Where do I get games?
import-sources-about = lidraughts.org/games/export/NAME gives a player’s games there, and Toernooibase has those of many tournaments. In Turbo Dambase and other programs, export or save them as PDN.
import-progress = Importing
import-stop = Stop
import-stopped = Stopped. Add the file again for the rest.
import-unfinished = The import of { $file } has not reached its end. Add the file again for the rest.
import-open = Open the collection
import-count-added = { $count ->
        [one] { $count } game added.
       *[other] { $count } games added.
    }
import-count-duplicates = { $count ->
        [one] { $count } duplicate left out.
       *[other] { $count } duplicates left out.
    }
import-count-merged = { $count ->
        [one] { $count } duplicate added its notes to the game that was there.
       *[other] { $count } duplicates added their notes to the games that were there.
    }
import-count-refused = { $count ->
        [one] { $count } could not be read.
       *[other] { $count } could not be read.
    }
import-too-large = This file is larger than { $mib } MiB. Split it, or search it with “damier games”.
import-not-text = This is no PDN file. Unpack an archive first, or export the games as PDN from their program.
import-no-games = There is no game in this file.
import-too-many-refused = Most of this file cannot be read as International Draughts, so the import has stopped.

## Searching

search = Search
search-results = Games
search-player = Player
search-colour = The player’s colour
search-colour-any = Both
search-more = Event, year and result
search-year-from_year = From year
search-year-to_year = To year
search-result-any = Any
search-result-2-0 = White won
search-result-1-1 = Drawn
search-result-0-2 = Black won
search-result-won = The player won
search-result-lost = The player lost
search-board = Position, pattern or material
search-change = Change
search-any-board = Any position
search-kind-position = Position
search-kind-position-about = The whole board, by any order of moves.
search-kind-pattern = Pattern
search-kind-pattern-about = Only the squares that you fill or mark count.
search-kind-material = Material
search-kind-material-about = An empty field is any number.
search-must-be-empty = must be empty
search-either = In either colour
search-no-pieces = Put a piece on the board first.
search-count-white-men = White men
search-count-white-kings = White kings
search-count-black-men = Black men
search-count-black-kings = Black kings
search-pattern-squares = Pieces: { $pieces }. Empty squares: { $empty }.
search-material-side = { $men ->
        [any] any men
        [one] { $men } man
       *[other] { $men } men
    } and { $kings ->
        [any] any kings
        [0] no king
        [one] { $kings } king
       *[other] { $kings } kings
    }
search-material-both = White: { $white }. Black: { $black }.
search-after = { $count ->
        [one] after { $count } move
       *[other] after { $count } moves
    }
search-turned = colours exchanged

## Changing games

games-select = Select { $game }
games-select-all = Select all
games-selected = { $count } selected
games-print = Print
games-practise = Practise
games-move = Move
games-delete = Delete
games-too-many = That takes { $most } games at most. Narrow the search, or select some.
games-moved = { $count ->
        [one] Moved { $count } game.
       *[other] Moved { $count } games.
    }
games-deleted = { $count ->
        [one] Deleted { $count } game.
       *[other] Deleted { $count } games.
    }
move-title = { $count ->
        [one] Move { $count } game to
       *[other] Move { $count } games to
    }
move-new = A new collection
move-create = Create it and move
spellings = Merge spellings
spellings-about = Choose each spelling of one player’s name.
spellings-more = Only the commonest names are listed. Type a name to find another.
spellings-kept = Write { $names } as
spellings-merge = Change the games
spellings-done = { $count ->
        [one] Changed { $count } game to { $name }.
       *[other] Changed { $count } games to { $name }.
    }
deletions = Deleted lately
deletions-about = These can be brought back for 30 days.
deletion-restore = Bring back
deletion-purge = Remove for good
deletion-purge-sure = Yes, for good

## The opening tree

tree = Opening tree
tree-short = Tree
tree-collection = Collection
tree-count = { $count }
tree-share = { $share }%
tree-move = { $move }: { $games ->
        [one] 1 game
       *[other] { $games } games
    }. White won { $white }, drawn { $draws }, Black won { $black }
tree-empty = The tree shows what was played in the games of your library, which has none yet.
tree-no-games = None of these games has this position.
tree-all-games = All games with this position
