## The list

members-all = Tous les membres
members-count = { $count ->
        [one] { $count } membre
       *[other] { $count } membres
    }
members-search = Chercher un nom
members-organisers = Organisateurs
members-no-group = Sans groupe
members-link-none = Pas encore de lien
members-link-unopened = Lien pas encore ouvert
members-link-opened = Lien ouvert
members-gone = Ce membre ne fait plus partie du club.
members-group-cards = Cartes…
members-group-rename = Renommer…
members-group-new-name = Nouveau nom du groupe
members-group-rename-about = Le nom d’un autre groupe réunit les deux.

## Adding

members-add = Ajouter des membres
members-add-one = Une personne
members-add-list = Une liste
members-field-name = Nom
members-field-group = Groupe
members-field-rating = Classement
members-group-optional = Groupe (facultatif)
members-rating-optional = Classement de départ (facultatif)
members-namesake = Le club compte déjà { $name }. Ajoutez une initiale pour les distinguer.
members-add-this = Ajouter
members-added = { $name } est maintenant membre.
members-paste = Un nom par ligne, ou des cellules d’un tableur
members-choose-file = Choisir un fichier CSV…
members-other-list = Utiliser une autre liste
members-encoding = Si les accents ci-dessous sont faux, choisissez un autre encodage
members-columns = Choisir les colonnes
members-column-name = Nom
members-column-first_name = Prénom
members-column-infix = Particule
members-column-group = Groupe
members-column-rating = Classement
members-column-unused = Ignorer
members-default-group = Groupe pour ceux qui n’en ont pas (facultatif)
members-preview = La liste telle qu’elle a été lue
members-tally-new = { $count ->
        [one] { $count } nouveau
       *[other] { $count } nouveaux
    }
members-tally-changed = { $count ->
        [one] { $count } modifié
       *[other] { $count } modifiés
    }
members-tally-known = { $count } déjà dans le club
members-tally-repeated = { $count } en double
members-row-known = Déjà dans le club
members-row-changed = Reçoit ce groupe et ce classement
members-row-repeated = En double : un seul ajout
members-row-new-namesake = Ce nom existe aussi dans { $group }
members-row-changed-namesake = Quitte { $group }
members-move-namesakes = Le même nom dans un autre groupe est la même personne
members-add-count = { $count ->
        [0] Enregistrer les modifications
        [one] Ajouter 1 membre
       *[other] Ajouter { $count } membres
    }

## Cards

members-linkless = { $count ->
        [one] 1 membre n’a pas encore de lien.
       *[other] { $count } membres n’ont pas encore de lien.
    }
members-cards-waiting = { $count ->
        [one] 1 carte est prête à être remise.
       *[other] { $count } cartes sont prêtes à être remises.
    }
members-make-cards = Créer les cartes
members-make-card = Créer la carte
members-show-cards = Voir les cartes
members-show-card = Voir la carte
members-cards = { $count ->
        [0] Cartes
        [one] 1 carte
       *[other] { $count } cartes
    }
members-cards-about = { $count ->
        [one] Imprimez-la, faites-la scanner ou envoyez le lien. Seul ce navigateur peut l’afficher, jusqu’à ce que vous choisissiez Terminé.
       *[other] Imprimez-les, et donnez à chacun la sienne. Seul ce navigateur peut les afficher, jusqu’à ce que vous choisissiez Terminé.
    }
members-cards-more = Après celles-ci, encore { $count }.
members-cards-done = Terminé
members-cards-done-sure = { $count ->
        [one] Oui, je l’ai
       *[other] Oui, je les ai toutes
    }
members-no-cards = Ce navigateur n’a aucune carte à remettre. Pour en réimprimer une, choisissez son membre ou son groupe.
members-card-organiser = Voici une clé d’organisateur du club. Gardez-la en lieu sûr, et ne la montrez pas.
members-card-member = Scannez ce code pour entrer dans le club. Il est à vous seul : ne le montrez pas.
members-cards-for = Cartes : { $group }
members-cards-who = Pour qui
members-cards-unopened = Lien non ouvert ({ $count })
members-cards-all = Tout le monde ({ $count })
members-cards-ending = { $count ->
        [0] Aucun lien ne cesse de fonctionner.
        [one] 1 membre reçoit un nouveau lien, et son ancienne carte cesse de fonctionner.
       *[other] { $count } membres reçoivent un nouveau lien, et leurs anciennes cartes cessent de fonctionner.
    }

## One member

members-organiser = Organisateur
members-organiser-about = Peut faire tout ce que vous faites, avec son propre lien.
members-link = Lien personnel
members-replace-about = Perdu, ou vu par quelqu’un d’autre ? Un nouveau lien met fin à l’ancien. Les parties et les résultats restent.
members-replace = Remplacer le lien…
members-replace-sure = Oui, annuler l’ancien lien
members-data = Données personnelles
members-data-about = L’export donne un fichier de tout ce que le club détient sur ce membre. L’effacement est définitif : ses parties restent, sans nom.
members-erase = Effacer…
members-erase-sure = Oui, effacer définitivement
