## The course, its exams and its placement test

course = The course
course-about = From the rules to club strength, ten minutes at a time.
course-stage = Stage { $stage }
course-passed = passed
course-skipped = skipped
course-finished = You have finished the course. Puzzles and games will keep it fresh.
course-overview = See the whole course
course-go-to-stage = Go to stage { $stage }
course-rules-left = { $count ->
        [one] One step of the rules is still open.
       *[other] { $count } steps of the rules are still open.
    }
course-your-turn = Your turn
course-task = Task { $task }/{ $tasks }
course-right = ✓ Right.
course-reply = ✓ Right. Black replies { $move }. Go on.
course-revealed = The move is { $move }. Now play it.
course-short-of-win = That lets the win go. Look for a move that leaves Black no way out.
course-short-of-hold = That does not hold. Look again at what Black can do next.
course-short-of-best = That loses nothing at once, but another move leaves you a clearly better position.
course-next-lesson = Next lesson
course-practise-puzzles = Practise with puzzles
course-practise-endings = Practise endings
exam = Exam
exam-title = Exam: { $title }
exam-take = Take the exam
exam-about = { $total } positions that you have not seen in the lessons. Only your first try counts, and { $pass } right is a pass. There is no clock.
exam-start = Start the exam
exam-missed = This one counts as missed.
exam-passed = Passed, with { $right } of { $total } right.
exam-failed = { $right } of { $total } right, and a pass takes { $pass }. Go over what you missed, then try again.
exam-last-time = Last time: { $right } of { $total } right.
exam-look-again = Worth another look
exam-retry = Take it again
placement = Placement test
placement-offer = Played before? Find your stage
placement-about = Two or three positions from each stage, harder as you go. The test stops where the course has something to teach you, and takes a few minutes. Only your first try counts.
placement-start = Start the test
placement-result = Your place is stage { $stage }: { $title }. Every lesson stays open to you.
lesson-step = { $step } of { $steps }
