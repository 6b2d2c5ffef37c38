## The course, its exams and its placement test

course = Le cours
course-about = Des règles au niveau de club, dix minutes à la fois.
course-stage = Étape { $stage }
course-passed = réussie
course-skipped = sautée
course-finished = Vous avez terminé le cours. Les combinaisons et les parties entretiendront vos acquis.
course-overview = Voir tout le cours
course-go-to-stage = Aller à l’étape { $stage }
course-rules-left = { $count ->
        [one] Il reste une leçon sur les règles.
       *[other] Il reste { $count } leçons sur les règles.
    }
course-your-turn = À vous
course-task = Exercice { $task }/{ $tasks }
course-right = ✓ Exact.
course-reply = ✓ Exact. Les Noirs répondent { $move }. Continuez.
course-revealed = Le coup est { $move }. Jouez-le.
course-short-of-win = Ce coup laisse échapper le gain. Cherchez-en un qui ne laisse aucune issue aux Noirs.
course-short-of-hold = Ce coup ne tient pas. Regardez encore ce que les Noirs peuvent faire ensuite.
course-short-of-best = Ce coup ne perd rien tout de suite, mais un autre donne une position nettement meilleure.
course-next-lesson = Leçon suivante
course-practise-puzzles = S’exercer aux combinaisons
course-practise-endings = S’exercer aux finales
exam = Examen
exam-title = Examen : { $title }
exam-take = Passer l’examen
exam-about = { $total } positions absentes des leçons. Seul le premier essai compte, et il faut { $pass } bonnes réponses. Il n’y a pas de pendule.
exam-start = Commencer l’examen
exam-missed = Cette question compte comme manquée.
exam-passed = Réussi, avec { $right } sur { $total }.
exam-failed = { $right } sur { $total }, et il en faut { $pass }. Revoyez ce que vous avez manqué, puis réessayez.
exam-last-time = La dernière fois : { $right } sur { $total }.
exam-look-again = À revoir
exam-retry = Repasser l’examen
placement = Test de niveau
placement-offer = Déjà joueur ? Trouvez votre étape
placement-about = Deux ou trois positions par étape, de plus en plus difficiles. Le test s’arrête là où le cours a quelque chose à vous apprendre, et dure quelques minutes. Seul le premier essai compte.
placement-start = Commencer le test
placement-result = Vous commencez à l’étape { $stage } : { $title }. Toutes les leçons restent accessibles.
lesson-step = { $step } sur { $steps }
