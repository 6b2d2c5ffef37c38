## Annotating

comment-before = Commentaire avant le coup
comment-on = { $part ->
        [before] Commentaire avant { $move }
       *[comment] Commentaire après { $move }
    }
comment-go-before = Avant le coup
comment-go-after = Après le coup
strength-0 = Très bon coup
strength-1 = Bon coup
strength-2 = Coup intéressant
strength-3 = Coup douteux
strength-4 = Coup faible
strength-5 = Coup très faible
assessment = Qui a l’avantage
assessment-18 = Les Blancs gagnent
assessment-16 = Avantage aux Blancs
assessment-14 = Léger avantage aux Blancs
assessment-10 = Égalité
assessment-13 = Position incertaine
assessment-15 = Léger avantage aux Noirs
assessment-17 = Avantage aux Noirs
assessment-19 = Les Noirs gagnent
shapes-draw = Tracer
shapes-clear = Effacer
shapes-drawn = Avec un tracé
shapes-how = Glissez pour une flèche, choisissez une case pour un cercle. Refaites-le pour l’effacer.
brush-G = Vert
brush-R = Rouge
brush-B = Bleu
brush-Y = Jaune
shape-ring = { $colour } : cercle sur { $from }.
shape-arrow = { $colour } : flèche de { $from } à { $to }.
shape-begun = De { $from }. Choisissez la fin de la flèche, ou encore { $from } pour un cercle.
result-typed = Le résultat est { $result }. Tout autre coup sera une variante.
result-not-here = Le résultat se place après le dernier coup de la partie.

## The engine's lines

engine-threat = Menace
engine-stop = Arrêter
engine-go-on = Reprendre
engine-insert = Insérer la variante { $move }
preview = La variante sur le damier
preview-status = { $move } : coup { $played } sur { $total } de la variante du moteur.
preview-insert = Insérer la variante
preview-leave = Retour à la partie

## A game's link

game-link = Lien vers la partie
game-link-at = Le lien contient la partie et ses notes actuelles, et s’ouvre à { $move }.
game-link-at-start = Le lien contient la partie et ses notes actuelles, et s’ouvre à son début.
game-link-anywhere = Il s’ouvre aussi dans tout autre Damier : collez-le sur la page Analyser.
game-link-differs = Voici la partie telle que ce navigateur la garde. Le lien en contient une autre version.
game-link-open = Ouvrir celle-là
game-link-stay = Rester ici

## The booklet

booklet = Imprimer un livret
booklet-diagrams = Diagrammes
booklet-spacing = { $moves ->
        [0] Aux notes seules
       *[other] Tous les { $moves } coups
    }
booklet-flipped = Les Noirs en bas
booklet-part = Parties à imprimer
booklet-games = Parties { $first } à { $last }
booklet-after = Après { $move }
booklet-after-variation = Variante, après { $move }

## Guessing a game's moves

guess = Deviner les coups
guess-about = Jouez un camp, et l’autre répond comme dans la partie. Seul le premier essai compte.
guess-game = Partie { $number } sur { $total }
guess-side = { $side ->
        [white] Jouer les Blancs
       *[black] Jouer les Noirs
    }
guess-no-moves = Cette partie n’a aucun coup à deviner.
guess-question = Qu’ont joué les { $side } ?
guess-same = ✓ { $move }, comme dans la partie.
guess-shown = La partie a continué par { $move }.
guess-good = { $tried } est bon aussi. La partie a continué par { $move }.
guess-go-on = Continuer
guess-over = C’était le dernier coup.
guess-missed = À revoir : { $moves }
guess-count-same = trouvés
guess-count-good = bons aussi
guess-count-missed = manqués
guess-previous = Partie précédente
guess-next = Partie suivante
