io = Cannot use { $path }: { $cause }
not-a-table = { $path } is damaged: it does not begin as an endgame table does.
wrong-length = { $path } is damaged: it was cut short, half written or added to.
wrong-checksum = { $path } is damaged: its checksum does not match.
other-rules = { $path } is a table for the other rule set.
other-material = { $path } holds another ending than its name says.
newer = { $path } has table format { $version }, and this Damier reads format { $known }. Use a newer Damier, or another folder.
