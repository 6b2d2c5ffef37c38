## The list, and a new tournament

tournament-new = Nouveau tournoi
tournament-none = Le club n’a pas encore de tournoi.
tournament-list-open = En cours
tournament-list-finished = Terminés
tournament-all = Tous les tournois
tournament-gone = Le club n’a pas ce tournoi. Il a peut-être été supprimé.
tournament-name = Nom
tournament-system = Système
tournament-system-swiss = Suisse
tournament-system-swiss-about = Pour beaucoup de joueurs en un jour : on rencontre ceux qui ont autant de points.
tournament-system-round_robin = Toutes rondes
tournament-system-round_robin-about = Jusqu’à une dizaine de joueurs : chacun rencontre tous les autres.
tournament-system-keizer = Keizer
tournament-system-keizer-about = Pour une saison de soirées au club : on apparie ceux qui sont venus.
tournament-boards = Damiers
tournament-boards-wooden = Damiers en bois
tournament-boards-wooden-about = Vous saisissez les résultats. Les joueurs n’ont pas besoin d’appareil.
tournament-boards-online = En ligne
tournament-boards-online-about = Chaque joueur a un écran. Les parties s’ouvrent et les résultats s’inscrivent tout seuls.
tournament-players = Joueurs
tournament-search = Chercher
tournament-among = Membres à afficher
tournament-among-all = Tous
tournament-among-chosen = Ceux choisis
tournament-choose-all = Tout choisir ({ $count })
tournament-choose-none = Tout retirer ({ $count })
tournament-chosen = { $count ->
        [one] { $count } choisi
       *[other] { $count } choisis
    }
tournament-nobody-found = Personne n’a été trouvé.
tournament-more-found = Et { $count } de plus : cherchez un nom ou choisissez un groupe.
tournament-rounds = Rondes
tournament-rounds-swiss = Laissé vide, ce nombre s’adapte à celui des joueurs.
tournament-rounds-keizer = Une par soirée. Vous pouvez terminer plus tôt.
tournament-automatic = Automatique
tournament-cycles = Chaque paire se rencontre
tournament-cycle = { $count ->
        [one] Une fois
       *[other] Deux fois
    }
tournament-table-rounds = { $count ->
        [one] Cela prend une ronde.
       *[other] Cela prend { $count } rondes.
    }
tournament-finer-rules = Départages et autres règles
tournament-lots = Tirer les numéros au sort, au lieu de suivre l’ordre du choix
tournament-tie-break = Départage { $place }
tournament-no-tie-break = Aucun
tournament-first-move = Minutes pour le premier coup
tournament-first-move-about = Qui met plus de temps perd par forfait.
tournament-no-draw = Coups à jouer avant une nulle par accord
tournament-no-draw-about = Avec 0, les joueurs peuvent en convenir à tout moment.
tournament-create = Créer le tournoi
keizer-top-value = Valeur de la première place
keizer-share-bye = Part de sa propre valeur quand on est exempt
keizer-share-excused = Part de sa propre valeur pour une absence excusée
keizer-rounds-apart = Rondes avant que deux joueurs se retrouvent
keizer-own-value = Le score part de sa propre valeur

## A tournament

tournament-former-member = Ancien membre
tournament-others = { $count ->
        [one] un autre
       *[other] { $count } autres
    }
tournament-count = { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
tournament-finished = Terminé
tournament-not-begun = { $rounds ->
        [one] Une ronde à venir
       *[other] { $rounds } rondes à venir
    }
tournament-round-of = Ronde { $round } sur { $rounds }
tournament-winners = { $count ->
        [one] { $names } a gagné.
       *[other] { $names } partagent la première place.
    }
tournament-tabs = Que montrer
tournament-tab-pairings = Rondes
tournament-tab-standings = Classement
tournament-tab-cross = Grille
tournament-tab-players = Joueurs
tournament-yours = Votre damier
tournament-round-board = Ronde { $round }, damier { $board }
tournament-you-have-white = Vous avez les Blancs contre { $name }.
tournament-you-have-black = Vous avez les Noirs contre { $name }.
tournament-you-scored-0 = Vous avez perdu.
tournament-you-scored-1 = La partie est nulle.
tournament-you-scored-2 = Vous avez gagné.
tournament-your-place = Vous êtes à la place { $place } sur { $count }.
tournament-your-final-place = Vous terminez à la place { $place } sur { $count }.
tournament-your-game = Aller à votre partie
tournament-your-game-waits = Votre partie s’ouvrira au début de la ronde.
tournament-you-withdrew = Vous avez quitté ce tournoi.
tournament-you-are-entered = Vous participez à ce tournoi. Votre damier s’affichera ici.
tournament-your-bye = Vous êtes exempt à la ronde { $round } : pas de partie cette fois.
tournament-you-sit-out = Vous n’avez pas de partie à la ronde { $round }.
tournament-round = Ronde
tournament-round-number = Ronde { $round }
tournament-pairings-of = Appariements de la ronde { $round }
tournament-not-paired = Aucune ronde n’est encore appariée.
tournament-may-change = Pas encore commencée
tournament-board = Damier
tournament-board-number = Damier { $board }
tournament-result = Résultat
tournament-bye = Exempt
tournament-has-bye = Exempt : { $name }
tournament-watch = Suivre
tournament-watch-board = Suivre le damier { $board }
tournament-see-board = { $result } : la partie du damier { $board }
tournament-player = Joueur
tournament-colour = Couleur
tournament-opponent = Adversaire
tournament-place = Place
tournament-number = N°
tournament-points = Points
tournament-withdrawn = retrait
tournament-key-forfeit = F = forfait.
tournament-key-ties = Départages, dans l’ordre : { $list }.
keizer-score = Score
keizer-value = Valeur
keizer-key = Le score décide. Une victoire rapporte la valeur de l’adversaire, une nulle la moitié.
tie-break-solkoff = Solkoff
tie-break-solkoff-short = So
tie-break-solkoff_without_lowest = Solkoff tronqué
tie-break-solkoff_without_lowest-short = So−1
tie-break-solkoff_without_ends = Solkoff médian
tie-break-solkoff_without_ends-short = So−2
tie-break-sonneborn_berger = Sonneborn-Berger
tie-break-sonneborn_berger-short = SB
tie-break-wins = Victoires
tie-break-wins-short = V
tie-break-mutual_result = Confrontation directe
tie-break-mutual_result-short = CD
cross-round = R{ $round }
cross-white = b
cross-black = n
cross-bye = ex.
cross-excused = exc.
cross-unexcused = abs.
cross-key-rounds = 7b2 = contre le n° 7, avec les Blancs, 2 points ; n = Noirs ; ex. = exempt ; abs. = absent ; exc. = excusé.
cross-key-square = Une case donne les points du joueur de la ligne contre celui de la colonne.

## Running it

tournament-next-step = L’étape suivante
tournament-expected = { $count ->
        [one] { $count } joueur est attendu à la ronde { $round }.
       *[other] { $count } joueurs sont attendus à la ronde { $round }.
    }
tournament-who-is-here = Qui est là ?
tournament-pair = Apparier la ronde { $round }
tournament-paired-online = La ronde { $round } est appariée. La lancer ouvre les parties.
tournament-paired-wooden = Saisissez les résultats au fur et à mesure. Le premier fige les appariements.
tournament-start = Lancer la ronde { $round }
tournament-open-online = { $count ->
        [one] Une partie est en cours. Son résultat s’inscrira tout seul.
       *[other] { $count } parties sont en cours. Leurs résultats s’inscriront tout seuls.
    }
tournament-open-wooden = { $count ->
        [one] Il manque un résultat à la ronde { $round }.
       *[other] Il manque { $count } résultats à la ronde { $round }.
    }
tournament-to-round = Aller à la ronde { $round }
tournament-all-in = C’était le dernier résultat.
tournament-is-finished = Le tournoi est terminé.
tournament-see-standings = Voir le classement
tournament-unsent = { $count ->
        [one] Envoi d’une modification : gardez cette page ouverte.
       *[other] Envoi de { $count } modifications : gardez cette page ouverte.
    }
tournament-result-refused = Le résultat du damier { $board } n’a pas été enregistré.
tournament-absence-refused = La modification pour { $name } n’a pas été faite.
tournament-left-draft = { $count ->
        [one] { $names } n’est pas là, mais figure encore dans les appariements de la ronde { $round }.
       *[other] { $names } ne sont pas là, mais figurent encore dans les appariements de la ronde { $round }.
    }
tournament-arrived-draft = { $count ->
        [one] { $names } est là, mais n’a pas de partie à la ronde { $round }.
       *[other] { $names } sont là, mais n’ont pas de partie à la ronde { $round }.
    }
tournament-left-started = { $count ->
        [one] { $names } s’en va, mais son damier attend encore un résultat.
       *[other] { $names } s’en vont, mais leurs damiers attendent encore un résultat.
    }
tournament-arrived-started = { $count ->
        [one] La ronde { $round } a commencé sans { $names }, qui ne la joue pas.
       *[other] La ronde { $round } a commencé sans { $names }, qui ne la jouent pas.
    }
tournament-decide = Résultat pour { $name }
tournament-pair-again = Apparier à nouveau
tournament-change = Modifier les appariements
tournament-by-hand = Apparier à la main
tournament-swap-how = Choisissez deux joueurs pour échanger leurs places.
tournament-swap-colours = Inverser les couleurs
tournament-met-in = Déjà opposés à la ronde { $round }.
tournament-bye-in = Déjà exempt à la ronde { $round }.
tournament-save-pairings = Enregistrer les appariements
tournament-waive-about = Échangez d’autres joueurs, ou écartez les règles du système pour tous les damiers de cette ronde.
tournament-waive = Enregistrer malgré les règles
tournament-unpair = Annuler les appariements
tournament-result-of = Résultat du damier { $board }
tournament-other-result = Forfait ou autre résultat du damier { $board }
tournament-result-win = { $name } gagne
tournament-result-forfeit = { $name } gagne par forfait
tournament-result-draw = Nulle
tournament-result-neither = Les deux perdent
tournament-remove-result = Retirer le résultat
tournament-correction = Le classement suit la correction. Les appariements suivants restent tels quels.
tournament-stops-game = Cette partie est encore en cours. Un résultat l’arrête pour de bon.
tournament-stop-game = Arrêter la partie sur ce résultat
tournament-play-on = Les laisser jouer
tournament-game-has-ended = La partie vient de recevoir un résultat.
tournament-add-players = Ajouter des joueurs
tournament-new-member = Absent de la liste ? Ajoutez d’abord un membre.
tournament-enter = Ajouter au tournoi
tournament-unpair-and-enter = Annuler la ronde 1 et les ajouter
tournament-all-absent = Noter tout le monde absent, puis choisir les présents
tournament-all-here = Noter à nouveau les absents présents
tournament-presence-here = Présent
tournament-presence-excused = Excusé
tournament-presence-unexcused = Absent
tournament-withdraw = Retirer
tournament-withdraw-name = Retirer { $name }
tournament-bring-back = Réinscrire
tournament-bring-back-name = Réinscrire { $name }
tournament-manage = Ce tournoi
tournament-finish = Terminer plus tôt
tournament-finish-sure = Oui, le terminer
tournament-finish-about = La ronde { $round } devient la dernière, pour de bon. Les résultats peuvent encore être corrigés.
tournament-delete = Supprimer
tournament-delete-sure = Oui, le supprimer
tournament-delete-about = Ses résultats disparaissent pour de bon et ne comptent plus pour le classement du club.

## On paper, and as files

tournament-print = Imprimer et exporter
tournament-sheet = Quoi imprimer
tournament-sheet-boards = Par damier
tournament-sheet-names = Par nom
tournament-sheet-standings = Classement
tournament-sheet-cross = Grille
tournament-file-pairings = Appariements
tournament-file-cross-table = Grille
tournament-file-games = Parties

## The wall

wall = Le mur
wall-of-one = Le mur montre ce tournoi à la salle : appariements, classement et parties en direct, tour à tour.
wall-of-any = Le mur montre à la salle le tournoi en cours : appariements, classement et parties en direct, tour à tour.
wall-make-link = Créer un lien du mur
wall-open = Ouvrir le mur ici
wall-link = Le lien du mur
wall-link-about = Qui a un lien du mur voit tous les tournois du club, avec les noms des joueurs, et ne peut rien modifier.
wall-end-links = Désactiver tous les liens du mur
wall-end-links-sure = Oui, fermer tous les murs
wall-links-ended = Aucun des anciens liens du mur ne fonctionne plus.
wall-needs-link = Le mur s’ouvre avec un lien qu’un organisateur crée sous Tournois.
wall-link-ended = Ce lien du mur ne fonctionne pas, ou plus. Un organisateur peut en créer un autre sous Tournois.
wall-lost = Pas de serveur depuis { $time }. Nouvel essai…
wall-slide-all = Tout, tour à tour
wall-slide-pairings = Appariements
wall-slide-names = Trouvez votre damier
wall-slide-players = Joueurs
wall-slide-standings = Classement
wall-slide-boards = En direct
wall-final = Classement final
wall-tournament = Tournoi
wall-follow = Le tournoi en cours
wall-topic = Que montrer
wall-previous = Page précédente
wall-next = Page suivante
wall-hold = Garder cette page
