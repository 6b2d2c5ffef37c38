## backup and restore

backup-about = Copy the database to a new file, even while it is being served
backup-example = Example: damier backup monday.sqlite
backup-file = The file to write. It must not exist
backup-failed = No backup of { $database } was made
backup-done = Backed up { $database } to { $file }. Rooms: { $rooms }. Clubs: { $clubs }.
backup-damaged-rooms = Rooms in it that cannot be read: { $count }.
backup-not-a-file = Name the backup's file here, and the database with --database.

restore-about = Replace the database with a backup, once every server has stopped
restore-example = Example: damier restore monday.sqlite
restore-file = The backup
restore-accept-damaged-rooms = Restore a backup even if some of its rooms cannot be read
restore-failed = { $database } was not restored
restore-done = Restored { $database } from { $file }. Rooms: { $rooms }. Clubs: { $clubs }.
restore-kept = What it held before is kept in { $file }.

## A wrong call

hidden-argument = (hidden, since it may hold a password)
