## A pupil's homework

homework = Homework
homework-yours = Your homework
homework-none = You have no homework.
homework-all-done = You have done all your homework.
homework-finished = Done
homework-for = For { $name }
homework-due = Due { DATETIME($day, weekday: "long", day: "numeric", month: "long") }
homework-was-due = Was due { DATETIME($day, day: "numeric", month: "long") }
homework-done-of = { $done } of { $total } done
homework-right-of = { $right } of { $total } right
homework-do = Do it now
homework-go-on = Go on
homework-to-club = Back to the club
homework-goes-by-itself = Your answers go to your trainer by themselves.
homework-sending = Sending your answers…
homework-arrived = ✓ Your trainer has your answers.
homework-waiting = The club cannot be reached just now. The answers are kept in this browser, and go by themselves when you open the club here again.

## Taking it home

homework-take-home = Take it home
homework-for-home = To take home
homework-link = Link to the homework
homework-link-about = Scan this code, or send the link. It also opens when the club’s computer is off.
homework-link-needs-server = A link opens only where the club’s computer can be reached, and while it is on.
homework-open-there = Open it on this device
homework-file-about = The file has the homework and all of Damier in it. Open it on any computer, even with no internet.
homework-file = Save as a file
homework-no-file = This Damier was built without what the file needs.
homework-way = Who it is for
homework-way-group = For all
homework-way-pupil = For one pupil
homework-way-slips = Slips to print
homework-way-group-about = One link or file, as for a mail to all parents. It leaves nothing out, and each pupil types their name.
homework-way-pupil-about = It holds this pupil’s name and homework, and gives no way into the club.
homework-way-slips-about = A slip for each pupil, with the QR code of their own homework.
homework-print = Print the slips
homework-slip = Scan the code to do your homework.
homework-site = When the club’s computer is off
homework-site-about = Links and slips can lead to a copy of Damier on your club’s website, which also works on phones. Whoever keeps that site makes the copy with the command “damier site”. The address holds for all homework.
homework-site-address = Address of that copy
homework-site-try = Check that it opens

## Handing in

homework-at-the-club = I am at the club: hand it in
homework-paste-in-club = It can also be pasted in the club, under Homework.
homework-needs-link = This result has not reached the club yet. It is kept here, and goes by itself once you open your own link to the club in this browser.
homework-needs-club = This is a club’s homework. To hand it in, paste the result’s link in the club, under Homework.
homework-paste-pupil = Did it at home?
homework-paste-pupil-about = Paste the link with your result.
homework-paste-trainer = Results from home
homework-paste-trainer-about = Paste the links that pupils sent, many at once if you like. Whole mails will do.
homework-hand-in = Hand in
homework-taken = Handed in: { $right } right, with { $done } of { $total } done.
homework-taken-before = The club had this already: { $right } right, with { $done } of { $total } done.
homework-whose = Whose is it?
homework-is-mine = It is mine

## Giving it

homework-about = Give a group lessons or positions to do by a date, and see who did what.
homework-give = Give homework
homework-give-it = Give it
homework-group = For
homework-everyone = Everyone
homework-day = Due on
homework-work = Work
homework-stage = Stage of the course
homework-how-many = How many
homework-others = Choose other positions
homework-no-sets = This browser has no set of yours yet.
homework-no-pupils = There is no member to give it to yet. Add some under Members.
homework-choose-work = Choose 1 to { $most } lessons or positions.
homework-had-by = { $title } (had by { $count })
homework-had-by-all = { $title } (had by all)
homework-repeated = Some pupils have had { $count } of these before.
homework-leave-out = Leave out what a pupil has had
homework-content = What is in it
homework-change = Change or delete
homework-change-title = Change the homework
homework-other-work = Choose other work
homework-other-work-about = Answers to what is no longer in it stop counting. Links and files that went home keep the old work.
homework-save = Save
homework-delete = Delete the homework
homework-delete-sure = Yes, delete it
homework-delete-about = Deleting also removes its results, and it no longer counts as had.

## Its results

homework-finished-of = { $finished } of { $pupils } finished
homework-not-begun = Nothing in yet:
homework-had-all = Had all of it before:
homework-had-before = had before
homework-choose-name = Choose a name to see the wrong answers.
homework-empty-cell = An empty place is one that the pupil had before.
homework-pupil-score = { $right } right, with { $done } of { $total } done. Last handed in on { DATETIME($day, day: "numeric", month: "long") }.
