## The list

members-all = All members
members-count = { $count ->
        [one] 1 member
       *[other] { $count } members
    }
members-search = Find a name
members-organisers = Organisers
members-no-group = No group
members-link-none = No link yet
members-link-unopened = Link not opened yet
members-link-opened = Link opened
members-gone = This member is no longer in the club.
members-group-cards = Cards…
members-group-rename = Rename…
members-group-new-name = The group’s new name
members-group-rename-about = The name of another group puts the two together.

## Adding

members-add = Add members
members-add-one = One person
members-add-list = A list
members-field-name = Name
members-field-group = Group
members-field-rating = Rating
members-group-optional = Group (optional)
members-rating-optional = Rating to start from (optional)
members-namesake = The club has a { $name } already. Add an initial to tell them apart.
members-add-this = Add
members-added = { $name } is now a member.
members-paste = One name on each line, or cells from a spreadsheet
members-choose-file = Choose a CSV file…
members-other-list = Use another list
members-encoding = If the accents below are wrong, choose another encoding
members-columns = Choose the columns
members-column-name = Name or surname
members-column-first_name = First name
members-column-infix = Prefix, like “van”
members-column-group = Group
members-column-rating = Rating
members-column-unused = Leave out
members-default-group = Group for those without one (optional)
members-preview = The list as it was read
members-tally-new = { $count } new
members-tally-changed = { $count } changed
members-tally-known = { $count } in the club already
members-tally-repeated = { $count } listed twice
members-row-known = In the club already
members-row-changed = Gets this group and rating
members-row-repeated = Listed twice, so added once
members-row-new-namesake = { $group } has this name too
members-row-changed-namesake = Moves from { $group }
members-move-namesakes = The same name in another group is the same person
members-add-count = { $count ->
        [0] Save the changes
        [one] Add 1 member
       *[other] Add { $count } members
    }

## Cards

members-linkless = { $count ->
        [one] 1 member has no link yet.
       *[other] { $count } members have no link yet.
    }
members-cards-waiting = { $count ->
        [one] 1 card is ready to hand out.
       *[other] { $count } cards are ready to hand out.
    }
members-make-cards = Make the cards
members-make-card = Make the card
members-show-cards = Show the cards
members-show-card = Show the card
members-cards = { $count ->
        [0] Cards
        [one] 1 card
       *[other] { $count } cards
    }
members-cards-about = { $count ->
        [one] Print it, have it scanned, or send the link. Only this browser can show it, until you choose Done.
       *[other] Print them, and give each member their own. Only this browser can show them, until you choose Done.
    }
members-cards-more = After these, { $count } more.
members-cards-done = Done
members-cards-done-sure = { $count ->
        [one] Yes, I have it
       *[other] Yes, I have them all
    }
members-no-cards = This browser holds no cards to hand out. To print one again, choose its member or group.
members-card-organiser = This is an organiser’s key to the club. Keep it safe, and show it to no one.
members-card-member = Scan this to enter the club. It is yours alone: show it to no one.
members-cards-for = Cards: { $group }
members-cards-who = For whom
members-cards-unopened = Link not opened ({ $count })
members-cards-all = Everyone ({ $count })
members-cards-ending = { $count ->
        [0] No link stops working.
        [one] 1 member gets a new link, and their old card stops working.
       *[other] { $count } members get a new link, and their old cards stop working.
    }

## One member

members-organiser = Organiser
members-organiser-about = Can do all that you can, with their own link.
members-link = Personal link
members-replace-about = Lost, or seen by someone else? A new link ends the old one. Games and results stay.
members-replace = Replace the link…
members-replace-sure = Yes, end the old link
members-data = Personal data
members-data-about = Export gives a file of all that the club holds about this member. Erasing is for good: their games stay, without a name.
members-erase = Erase…
members-erase-sure = Yes, erase for good
