club-about = Make, list or delete clubs, or give an organiser a new link, even while they are being served
club-create-about = Make a club, and print its organiser's link
club-create-example = Example: damier club create Kingsmen --organiser Olga --rules fmjd
club-list-about = List the clubs, with their ids and organisers
club-list-example = Example: damier club list --json
club-recover-about = Print a new link for a club's organiser. Their old link stops working
club-recover-example = Example: damier club recover 7kq2m9x4tbvw --organiser Olga
club-delete-about = Delete a club for good, with its members, games, homework and tournaments
club-delete-example = Example: damier club delete 7kq2m9x4tbvw

club-name = The club's name
club-id = The club's id, as damier club list shows it, or any link to the club
club-first-organiser = The organiser's own name
club-which-organiser = The organiser's name or id, where the club has several
club-rules = The club's rule set
club-public-url = The address at which the organiser reaches the server

club-failed = Cannot open the clubs in { $database }
club-no-database = { $database } does not exist. Start damier serve once, or name its database with --database.
club-unknown = { $database } has no club { $club }. damier club list shows those that it has.
club-choose-organiser = Choose one of the club's organisers with --organiser: { $organisers }.
club-created = Made the club { $name }, with the id { $id }. Give this link to its organiser alone:
club-recovered = The old link of { $organiser } no longer works. Give this one to them alone:
club-link-is-local = If the organiser reaches the server at another address, put that in place of { $address }.
club-deleted = Deleted the club { $name }.
club-none = { $database } has no clubs.
club-listed = { $id }  { $name }  (members: { $members }; organisers: { $organisers })
