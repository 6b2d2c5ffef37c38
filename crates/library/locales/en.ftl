pattern-unreadable = Write a pattern like W27,28,K32:B16:E22: White's squares, Black's and the empty ones, each from 1 to 50.
pattern-twice = Square { $square } is in the pattern twice.
material-unreadable = Write material like 3+1:0+1: White's men and kings, then Black's. Each is a number up to 20, or * for any.
