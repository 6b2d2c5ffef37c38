club-needs-link = Open your personal link to enter this club. An organiser can give you a new one.
club-sections = The club’s sections
club-section-lobby = Lobby
club-section-tournaments = Tournaments
club-section-homework = Homework
club-section-members = Members
club-section-settings = Setup
club-needs-server = A club needs a Damier server, and this copy runs without one.
club-organisers-only = This page is for the club’s organisers.
club-save = Save
club-saved = Saved.

## Coming in

club-private = This club is for its members
club-who = Who are you?
club-on-this-device = On this device
club-shared-device = Whoever uses this browser can enter as anyone here. On a shared computer, remove yourself when you leave.
club-organiser-of = { $club } · organiser
club-leave = Remove from this device
club-leave-warning = To come back, you need your card or link.
club-leave-only-copy = You have not kept your link yet. Without it you cannot come back.
club-join = Enter your club
club-join-about = Scan the code on your card, or open the link that your club gave you.
club-link-field = Type or paste your link
club-enter = Enter
club-link-unreadable = That is not a whole link. It has a #, and then 32 letters and digits.
club-link-dead = That link does not work. It may be mistyped, or replaced by a newer one. An organiser can give you a new link.
club-not-you = Not you?

## Your own link

club-your-link = Your link
club-your-link-member = It opens the club as you, on any device. Keep it to yourself.
club-your-link-organiser = Whoever has it can run the club, so give it to no one. Open it on your phone, or keep it in a safe place.
club-keep-link = There is no password: your link is your key to this club. Keep it outside this browser too.
club-keep-link-show = Keep your link
club-link-kept = I have kept it
club-own-link-replace = Replace my link…

## Making a club, and its settings

club-start = Run a club or a class
club-start-about = Homework, games and tournaments for its members. Nobody needs an e-mail address or a password.
club-ask-host = On this server its host makes the clubs. Ask them for an organiser’s link.
club-new = New club
club-name = The club’s name
club-your-name = Your name
club-create = Make the club
club-chat = Players can chat during their games
club-chat-about = Nobody checks what they write.
club-delete = Delete the club
club-delete-about = Its members, games, homework and tournaments go for good, and no link works any more.
club-delete-type = To be sure, type “{ $name }”
club-delete-sure = Delete for good
