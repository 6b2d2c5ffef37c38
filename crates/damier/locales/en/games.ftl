games-about = Search a PDN file, or count the moves played in a position
games-find-about = List the games of a PDN file by player, position, pattern or material
games-find-example = Example: damier games find --player lukasz --pattern W27,28,32:B23,24 club.pdn
games-tree-about = Count the moves played in a position, with their results
games-tree-example = Example: damier games tree --player lukasz --colour white club.pdn
games-fen = A position that the main line reaches, by any order of moves
games-tree-fen = The position [default: the start]
games-pattern = White's, Black's and empty squares, like W27,28,K32:B16:E22
games-material = White's men and kings, then Black's, like 3+1:0+1. * is any number
games-pdn = Write the games that are found as PDN
games-player = The beginnings of a name's words, with or without accents. Between quotes, the whole name
games-colour = The player's colour
games-event = The event, matched as a player is
games-year = A year, or a range like 2019-2024
games-result = 2-0, 1-1 or 0-2; with a player also won or lost
games-turned = Also search games that Black began with the board turned and the colours exchanged
games-either-colour = Also search every game that way
games-bad-year = Give a year like 2024, or a range like 2019-2024.
games-bad-result = Give 2-0, 1-1, 0-2, won or lost.
games-read = games read
games-found = { $count ->
        [one] 1 game found.
       *[other] { $count } games found.
    }
games-at-ply = at ply { $ply }
games-is-turned = turned
games-no-moves = No game has a move in this position.
games-column = Games
