## A trainer's sets

sets = Séries
sets-for-trainers = Pour les entraîneurs
sets-about = Choisissez vos positions une fois, puis imprimez-les, projetez-les ou donnez-les en devoir.
sets-mine = Mes séries
sets-new = Nouvelle série
sets-new-title = Cours du { DATETIME($day, day: "numeric", month: "long") }
sets-untitled = Série sans titre
sets-count = { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }
sets-remove-warning = Ses liens et ses fiches restent valables.
sets-no-such-set = Cette série n’est pas dans ce navigateur. Pour l’ouvrir ici, collez son lien dans Séries.
sets-title = Titre
sets-empty = Pas encore de position.
sets-full = La série est complète, avec { $most } positions.
sets-overfull = Cette série compte { $count } positions, et un lien en contient { $most }. Retirez-en.
sets-earlier = Avancer la position { $index }
sets-later = Reculer la position { $index }
sets-swap = Remplacer la position { $index } par une semblable
sets-remove = Retirer la position { $index }
sets-moved = La position { $from } devient la { $to }.
sets-removed = La position { $index } est retirée.
sets-swapped = La position { $index } est remplacée.
sets-none-like-it = Il n’y en a pas d’autre de ce genre.
sets-copy = Faire une copie
sets-copy-title = Copie de { $title }
sets-edit = Modifier la série

## Choosing positions

sets-add = Ajouter
sets-source = Genre de position
sets-source-puzzles = Combinaisons
sets-source-drills = Prises
sets-source-endings = Finales
sets-source-own = À moi
sets-source-lessons = Leçons
sets-source-sets = Mes séries
sets-strength = Niveau
sets-strength-1 = Facile
sets-strength-2 = Moyen
sets-strength-3 = Difficile
sets-rating = cote ≈ { $rating }
sets-by-number = Ou par numéro
sets-others = D’autres
sets-add-all = Toutes
sets-done = Terminé
sets-in-the-set = { $count } dans la série
sets-three = Un thème, trois niveaux
sets-shape = Que créer
sets-shape-three = Trois séries
sets-shape-one = Une série
sets-shape-three-about = Une série de six facile, une moyenne et une difficile : une par groupe.
sets-shape-one-about = Dix-huit positions, de la plus facile à la plus difficile.
sets-make = Créer

## A trainer's own position

sets-add-to = Ajouter à une série
sets-which = Série
sets-open-set = Ouvrir la série ({ $count })
sets-other-rules = Cette série suit d’autres règles, qui servent à vérifier la position : { $rules }.
sets-on-the-board = La placer sur le damier
sets-own-about = Collez une position, ou placez-la. Le moteur la vérifie avant de l’ajouter.
sets-own-task = Consigne
sets-kind-win = Trouver le gain
sets-kind-count = Compter les prises
sets-kind-play = Jouer la prise
sets-kind-list = Énumérer les prises
sets-kind-landing = Où poser la dame
sets-kind-ending_win = Gagner la finale
sets-kind-ending_hold = Tenir la finale
sets-kind-lesson = Leçon
sets-checked = Vérification du moteur
sets-checking = Le moteur la vérifie…
sets-check-none = Le moteur ne trouve pas de gain pour les { $side }. Le trait est-il au bon camp ?
sets-check-one = Seul { $moves } gagne.
sets-check-several = { $count } coups gagnent, et chacun est accepté : { $moves }.
sets-check-all = Tous les coups gagnent : il n’y a guère à chercher.
sets-check-forced = { $moves } gagne, et c’est le seul coup permis.
sets-check-captures = Les { $side } { $count ->
        [0] n’ont aucune prise
        [one] ont une prise
       *[other] ont { $count } prises
    }.
sets-check-ending_win = D’après les tables de finales, les { $side } gagnent. Les élèves la jouent contre une défense parfaite.
sets-check-ending_hold = D’après les tables de finales, c’est nul. Les élèves doivent tenir avec les { $side }.
sets-solution = Solution : { $text }
sets-add-it = L’ajouter
sets-is-in = Elle est dans la série

## Sheet and projector

sets-task-win = Les { $side } jouent et gagnent.
sets-task-list = Trait aux { $side }. Notez toutes les prises.
sets-task-ending_win = Les { $side } jouent et gagnent la finale.
sets-task-ending_hold = Les { $side } jouent et annulent.
sets-task-lesson = Une leçon du cours.
sets-no-capture = Il n’y a pas de prise.
sets-also = { $line }. Ou commencer par { $moves }.
sets-sheet = Fiche
sets-with-code = Avec un code QR
sets-from-sheet = En faire une série
sets-projector = Projecteur
sets-full-screen = Plein écran
sets-back = Retour
sets-what-if = Essai : { $moves }
sets-next = Position suivante
sets-skip = Passer cette position
sets-scan = Scannez le code pour résoudre ces positions vous-même.
sets-keys = Jouez une pièce pour essayer une idée. → et ← avancent et reculent, N et P changent de position, F remplit l’écran.

## Links

sets-link = Lien des élèves
sets-link-about = Le lien contient toute la série telle qu’elle est. Vos modifications ultérieures ne le changent pas.
sets-paste-anywhere = Il s’ouvre aussi dans tout autre Damier : collez-le sur la page Apprendre.
sets-too-long-to-scan = Ce lien est trop long pour un code QR.
sets-paste = Collez un lien vers une série ou un résultat
sets-paste-short = Collez un lien
sets-open = Ouvrir
sets-too-many-links = Collez au plus { $most } liens à la fois.
sets-bad-link = Lien { $number } : { $message }
sets-others-added = Résultats ajoutés grâce aux autres liens : { $count }.
sets-work-through = La résoudre
sets-keep = L’ajouter à mes séries

## Homework

sets-lessons = { $count ->
        [one] { $count } leçon
       *[other] { $count } leçons
    }
sets-welcome = { $kind ->
        [lesson] { sets-lessons } à faire
       *[other] { sets-count } à résoudre
    }. C’est le premier essai qui compte.
sets-goes-by-link = À la fin, un lien portera votre résultat à votre entraîneur.
sets-start = Commencer
sets-position-of = Position { $index } sur { $total }
sets-go-on = Reprendre à la { $kind ->
        [lesson] leçon
       *[other] position
    } { $index }
sets-score-so-far = Pour l’instant : { $right } sur { $done }, dans une série de { $total }
sets-item = { $kind ->
        [lesson] Leçon
       *[other] Position
    } { $index }
sets-was-right = { sets-item } : réussie
sets-was-missed = { sets-item } : manquée
sets-your-name = Votre nom
sets-send = Envoyer mon résultat
sets-result-link = Lien de votre résultat
sets-result-link-about = Envoyez ce lien à votre entraîneur, ou faites-le-lui scanner. Il contient votre nom et vos réponses.
sets-win-reply = ✓ Les { $side } ont joué { $move }. Continuez.
sets-win-wrong = Le moteur ne voit pas de gain après ce coup.
sets-win-solved = ✓ Trouvé : cela gagne.
sets-win-finished = Voilà le gain.

## Results

sets-results = Résultats
sets-results-about = Ouvrez les liens envoyés par les élèves, ou collez-en plusieurs à la fois. Leurs résultats restent dans ce navigateur.
sets-results-count = { $count ->
        [0] Pas encore de résultat
        [one] 1 résultat
       *[other] { $count } résultats
    }
sets-remove-result = Retirer ce résultat
sets-pupil = Élève
sets-right = Score
sets-nameless = Sans nom
sets-not-done = pas faite
sets-pupil-score = Score : { $right } sur { $total }. Commencé le { DATETIME($day, day: "numeric", month: "long") }.
sets-pupil-score-so-far = Score : { $right } sur { $done }, dans une série de { $total }. Commencé le { DATETIME($day, day: "numeric", month: "long") }.
sets-common = Erreurs fréquentes
sets-given-by = { $count } élèves : { $names }
sets-asked-for-answer = A demandé la solution.
sets-played = A joué { $move }.
sets-played-later = A bien commencé, puis a joué ici { $move }.
sets-listed = A noté : { $list }.
sets-saw-no-capture = N’a vu aucune prise.
