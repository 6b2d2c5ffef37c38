## The course, its exams and its placement test

course = De cursus
course-about = Van de regels tot clubniveau, tien minuten per keer.
course-stage = Deel { $stage }
course-passed = gehaald
course-skipped = overgeslagen
course-finished = Je hebt de cursus afgerond. Met puzzels en partijen houd je het bij.
course-overview = Bekijk de hele cursus
course-go-to-stage = Naar deel { $stage }
course-rules-left = { $count ->
        [one] Er staat nog één les over de regels open.
       *[other] Er staan nog { $count } lessen over de regels open.
    }
course-your-turn = Nu jij
course-task = Opgave { $task }/{ $tasks }
course-right = ✓ Goed.
course-reply = ✓ Goed. Zwart antwoordt { $move }. Ga verder.
course-revealed = De zet is { $move }. Speel hem nu.
course-short-of-win = Daarmee laat je de winst lopen. Zoek een zet die zwart geen uitweg laat.
course-short-of-hold = Dat houdt geen stand. Kijk nog eens wat zwart daarna kan doen.
course-short-of-best = Dat verliest niet meteen iets, maar een andere zet geeft een duidelijk betere stand.
course-next-lesson = Volgende les
course-practise-puzzles = Oefen met puzzels
course-practise-endings = Oefen eindspelen
exam = Examen
exam-title = Examen: { $title }
exam-take = Doe het examen
exam-about = { $total } standen die niet in de lessen voorkwamen. Alleen je eerste poging telt, en met { $pass } goed ben je geslaagd. Er is geen klok.
exam-start = Begin het examen
exam-missed = Deze telt als gemist.
exam-passed = Geslaagd, met { $right } van de { $total } goed.
exam-failed = { $right } van de { $total } goed, en je hebt er { $pass } nodig. Neem door wat je miste, en probeer het dan opnieuw.
exam-last-time = De vorige keer: { $right } van de { $total } goed.
exam-look-again = Bekijk nog eens
exam-retry = Doe het opnieuw
placement = Instaptoets
placement-offer = Al ervaring? Zoek je niveau
placement-about = Twee of drie standen uit elk deel, steeds moeilijker. De toets stopt waar de cursus je iets te leren heeft, en duurt een paar minuten. Alleen je eerste poging telt.
placement-start = Begin de toets
placement-result = Je begint bij deel { $stage }: { $title }. Alle lessen blijven voor je open.
lesson-step = { $step } van { $steps }
