## Opening a game for analysis

analysis = Analyse
open-game = Ouvrir une partie
paste-here = Collez une partie (PDN), son lien ou une position (FEN)
open-pasted = Ouvrir
choose-file = Choisir un fichier…
drop-file = Vous pouvez aussi déposer un fichier PDN n’importe où sur cette page.
pasted-games = Parties collées
file-encoding = Ce fichier n’est pas en UTF-8 : ses accents seraient perdus. Choisissez son encodage pour l’ouvrir.
file-encoding-windows-1252 = Europe de l’Ouest (Windows-1252)
file-encoding-windows-1250 = Europe centrale (Windows-1250)
file-encoding-windows-1251 = Cyrillique (Windows-1251)
file-encoding-windows-1257 = Pays baltes (Windows-1257)
file-found = { $found } { $found ->
        [one] partie
       *[other] parties
    } sur { $total }
file-more = Voir plus
score-sheet = Saisir une feuille de notation
score-sheet-about = Jouez ou tapez les coups d’une partie notée sur papier. En club, on suit les règles FMJD.
kept-games = Conservées dans ce navigateur
kept-download = Tout télécharger en PDN
no-such-analysis = Cette analyse n’est pas dans ce navigateur, et son adresse ne contient pas la partie. Demandez un lien fait avec Partager, ou son PDN.

## The analysis board

enter-moves = Jouez les coups sur le damier, ou tapez-les ci-dessous.
new-position = Nouvelle position
variation = Variante
variation-promote = Promouvoir la variante
variation-delete = Supprimer la variante
delete-from-here = Supprimer à partir de ce coup
undo-change = Annuler
deleted = { $count ->
        [one] 1 coup supprimé. Annuler le rétablit.
       *[other] { $count } coups supprimés. Annuler les rétablit.
    }
variation-adopt = Corriger la partie ainsi, en gardant la suite
add-to-game = Ajouter à la partie elle-même
sheet-complete = C’était le dernier coup
annotate = Annoter
annotate-start = Avant le premier coup
comment = Commentaire
done = Terminé
details = Noms et résultat
tag-White = Blancs
tag-Black = Noirs
tag-Event = Tournoi
tag-Site = Lieu
tag-Date = Date
tag-Round = Ronde
tag-Result = Résultat
result-open = Inconnu
fault-found = Le coup suivant, { $move }, est impossible. { $reason } Jouez le bon coup, et la suite sera réessayée.
fault-unreadable = La lecture s’arrête à « { $move } ». { $reason } Ignorez-le, jouez le bon coup, ou corrigez le texte et rouvrez-le.
fault-mended = { $count ->
        [0] C’était le dernier coup.
       *[other] Corrigé : la suite de la partie a pu être jouée.
    }
fault-skip = Ignorer
fault-try-here = Essayer la suite d’ici
fault-move-missing = Le coup suivant, { $move }, est celui de l’autre camp : il semble manquer un coup. Jouez-le, et la suite sera réessayée.
fault-edit-text = Modifier le texte
fault-drop = S’arrêter ici
fault-unplayed = Coups non joués : { $moves }
engine = Moteur
engine-lines = Les meilleures variantes du moteur
engine-deepening = profondeur { $depth }…
engine-depth = profondeur { $depth }
tables-verdict = Tables de finales : { $outcome ->
        [draw] nulle
       *[win] gain des { $side }
    }
tables-too-slow = Les { $side } gagneraient, mais { tables-count } impose la nulle avant.
tables-unsettled = Les { $side } gagneraient, mais { tables-count } peut imposer la nulle avant.
tables-count = { $rule ->
        [kings_25] la règle des 25 coups de dames
       *[lone_king] la limite de coups contre une dame seule
    }
lead = { $sign }{ NUMBER($men, minimumFractionDigits: 2) }
wins-in = Gain des { $side } en { $moves }

## Review

review-graph = Courbe de l’avantage après chaque coup
review-progress = Coup { $done } sur { $total }
review-new-moves = Examiner les nouveaux coups
review-side = { $side } : { $faults }
review-faultless = aucune erreur
review-count-blunder = { $count ->
        [one] { $count } gaffe
       *[other] { $count } gaffes
    }
review-count-mistake = { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
review-count-inaccuracy = { $count ->
        [one] { $count } imprécision
       *[other] { $count } imprécisions
    }
review-follows = La suite
review-best = Meilleur coup
review-lesson = Voir la leçon
line-next = Voir la suite
line-again = Revoir
line-marked = en jeu
verdict-inaccuracy = Imprécision
verdict-mistake = Erreur
verdict-blunder = Gaffe
fault-hanging = pièce laissée en prise
fault-attack_allowed = pièce piégée
fault-combination_allowed = combinaison concédée
fault-breakthrough_allowed = passage à dame concédé
fault-gain_missed = gain manqué
fault-combination_missed = combinaison manquée
fault-breakthrough_missed = passage à dame manqué
fault-forcing_allowed = forcing concédé
fault-man_lost = pion perdu
fault-king_caught = dame capturée
fault-lock_allowed = enchaînement subi
fault-out_of_moves = blocage
fault-opposition = opposition
fault-forcing_missed = forcing manqué
fault-lock_missed = enchaînement manqué
fault-tables = tables de finales
fault-position = position affaiblie
retry-question = Ici, les { $side } ont joué { $move }. Trouvez mieux.
retry-best = ✓ Oui : { $move } est le meilleur coup.
retry-as-good = ✓ Oui : { $move } vaut { $best }, le coup du moteur.
retry-answer = Le moteur joue { $move }.
retry-leave = Retour
