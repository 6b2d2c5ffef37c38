## A trainer's sets

sets = Sets
sets-for-trainers = For trainers
sets-about = Choose positions once, then print them, project them or send them as homework.
sets-mine = My sets
sets-new = New set
sets-new-title = Lesson of { DATETIME($day, day: "numeric", month: "long") }
sets-untitled = Untitled set
sets-count = { $count ->
        [one] 1 position
       *[other] { $count } positions
    }
sets-remove-warning = Its links and sheets keep working.
sets-no-such-set = This set is not in this browser. To open it here, paste its link under Sets.
sets-title = Title
sets-empty = No positions yet.
sets-full = The set is full, with { $most } positions.
sets-overfull = This set has { $count } positions, and a link holds { $most }. Remove some.
sets-earlier = Move position { $index } earlier
sets-later = Move position { $index } later
sets-swap = Swap position { $index } for one like it
sets-remove = Remove position { $index }
sets-moved = Position { $from } is now { $to }.
sets-removed = Position { $index } is removed.
sets-swapped = Position { $index } is swapped.
sets-none-like-it = There is no other like it.
sets-copy = Make a copy
sets-copy-title = Copy of { $title }
sets-edit = Edit the set

## Choosing positions

sets-add = Add positions
sets-source = Kind of position
sets-source-puzzles = Puzzles
sets-source-drills = Drills
sets-source-endings = Endings
sets-source-own = My own
sets-source-lessons = Lessons
sets-source-sets = My sets
sets-strength = Strength
sets-strength-1 = Easy
sets-strength-2 = Medium
sets-strength-3 = Hard
sets-rating = rating ≈ { $rating }
sets-by-number = Or by number
sets-others = Others
sets-add-all = Add all
sets-done = Done
sets-in-the-set = { $count } in the set
sets-three = One theme, three strengths
sets-shape = What to make
sets-shape-three = Three sets
sets-shape-one = One set
sets-shape-three-about = An easy, a medium and a hard set of six, one for each group.
sets-shape-one-about = Eighteen positions, from easy to hard.
sets-make = Make

## A trainer's own position

sets-add-to = Add to a set
sets-which = Set
sets-open-set = Open the set ({ $count })
sets-other-rules = That set is under other rules, by which the position is checked: { $rules }.
sets-on-the-board = Set it up on the board
sets-own-about = Paste a position, or set it up. The engine checks it before it is added.
sets-own-task = Task
sets-kind-win = Find the win
sets-kind-count = Count the captures
sets-kind-play = Play the capture
sets-kind-list = List the captures
sets-kind-landing = A king’s landing
sets-kind-ending_win = Win the ending
sets-kind-ending_hold = Hold the ending
sets-kind-lesson = Lesson
sets-checked = The engine’s check
sets-checking = The engine is checking it…
sets-check-none = The engine finds no win for { $side }. Is the right side to move?
sets-check-one = Only { $moves } wins.
sets-check-several = { $count } moves win, and each is accepted: { $moves }.
sets-check-all = Every move wins, so there is little to find.
sets-check-forced = { $moves } wins, and is the only legal move.
sets-check-captures = { $side } has { $count ->
        [0] no capture
        [one] one capture
       *[other] { $count } captures
    }.
sets-check-ending_win = The endgame tables say that { $side } wins. Pupils play it out against perfect defence.
sets-check-ending_hold = The endgame tables say that it is a draw. Pupils must hold it with { $side }.
sets-solution = Answer: { $text }
sets-add-it = Add it
sets-is-in = It is in the set

## Sheet and projector

sets-task-win = { $side } to play and win.
sets-task-list = { $side } to move. List every capture.
sets-task-ending_win = { $side } to play and win the ending.
sets-task-ending_hold = { $side } to play and draw.
sets-task-lesson = A lesson of the course.
sets-no-capture = There is no capture.
sets-also = { $line }. Or begin with { $moves }.
sets-sheet = Sheet
sets-with-code = With a QR code
sets-from-sheet = Make it a set
sets-projector = Projector
sets-full-screen = Full screen
sets-back = Back
sets-what-if = What if: { $moves }
sets-next = Next position
sets-skip = Skip this position
sets-scan = Scan the code to solve these positions yourself.
sets-keys = Move a piece to try a suggestion. → and ← step through, N and P change the position, F fills the screen.

## Links

sets-link = Link for pupils
sets-link-about = The link holds the whole set as it is now. Later changes do not reach it.
sets-paste-anywhere = It also opens in any other Damier: paste it on the Learn page.
sets-too-long-to-scan = This link is too long for a QR code.
sets-paste = Paste a link to a set or a result
sets-paste-short = Paste a link
sets-open = Open
sets-too-many-links = Paste at most { $most } links at a time.
sets-bad-link = Link { $number }: { $message }
sets-others-added = Results added from the other links: { $count }.
sets-work-through = Solve it
sets-keep = Keep it as my set

## Homework

sets-lessons = { $count ->
        [one] 1 lesson
       *[other] { $count } lessons
    }
sets-welcome = { $kind ->
        [lesson] { sets-lessons } to do
       *[other] { sets-count } to solve
    }. Your first try counts.
sets-goes-by-link = At the end you get a link that takes your result to your trainer.
sets-start = Start
sets-position-of = Position { $index } of { $total }
sets-go-on = Go on with { $kind ->
        [lesson] lesson
       *[other] position
    } { $index }
sets-score-so-far = { $right } right so far, with { $done } of { $total } done
sets-item = { $kind ->
        [lesson] Lesson
       *[other] Position
    } { $index }
sets-was-right = { sets-item }: right
sets-was-missed = { sets-item }: missed
sets-your-name = Your name
sets-send = Send my result
sets-result-link = Link with your result
sets-result-link-about = Send this link to your trainer, or let them scan it. It holds your name and your answers.
sets-win-reply = ✓ { $side } played { $move }. Go on.
sets-win-wrong = The engine sees no win after that move.
sets-win-solved = ✓ Solved: that wins.
sets-win-finished = That is the win.

## Results

sets-results = Results
sets-results-about = Open the links that pupils send, or paste many at once. Their results are kept in this browser.
sets-results-count = { $count ->
        [0] No results yet
        [one] 1 result
       *[other] { $count } results
    }
sets-remove-result = Remove this result
sets-pupil = Pupil
sets-right = Right
sets-nameless = No name
sets-not-done = not done
sets-pupil-score = { $right } of { $total } right, begun on { DATETIME($day, day: "numeric", month: "long") }.
sets-pupil-score-so-far = { $right } right, with { $done } of { $total } done, begun on { DATETIME($day, day: "numeric", month: "long") }.
sets-common = Common wrong answers
sets-given-by = { $count } pupils: { $names }
sets-asked-for-answer = Asked for the answer.
sets-played = Played { $move }.
sets-played-later = Began well, then played { $move } here.
sets-listed = Listed: { $list }.
sets-saw-no-capture = Saw no capture.
