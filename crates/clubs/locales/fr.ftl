not-of-this-club = Il faut un lien de ce club. Un lien remplacé ne fonctionne plus : demandez-en un nouveau à un organisateur.
organisers-only = Seul un organisateur peut faire cela.
only-watching = Ce lien permet seulement de suivre les tournois.
damaged-club = Les données du club sont endommagées. L’hébergeur peut restaurer une sauvegarde.

## Members

first-organiser = Organisateur
bad-name = Un nom tient sur une ligne, de 1 à { $most } caractères.
bad-rating = Un classement est un nombre entier de 0 à { $most }.
club-full = Un club compte au plus { $most } membres.
no-such-member = Le club n’a pas ce membre.
bad-role = Un rôle est member ou organiser.
last-organiser = Il faut au club un organisateur qui ait un lien. Nommez d’abord un autre organisateur, et donnez-lui son lien.
token-taken = Ce jeton est déjà utilisé. Tirez-en un autre au hasard.
wrong-club-name = Ce n’est pas le nom de ce club : rien n’a été supprimé.
server-full = Ce serveur compte { $most } clubs et n’en accepte plus. Adressez-vous à son hébergeur.
needs-encoding = Ce fichier n’est pas en { $name }. Indiquez son encodage, par exemple windows-1252, ou enregistrez-le en « CSV UTF-8 ».
roster-unknown-encoding = Cet encodage est inconnu. Essayez windows-1252.
roster-workbook = Ce fichier est un classeur. Enregistrez-le en CSV, ou copiez ses cellules et collez-les.
roster-not-text = Ce fichier ne contient pas de texte. Enregistrez la liste en CSV, ou copiez ses cellules et collez-les.
roster-empty = La liste ne contient aucun nom.
roster-too-long = Une liste compte au plus { $most } noms.
roster-open-quote = La ligne { $line } ouvre un guillemet qui n’est jamais refermé.
roster-bad-name = Ligne { $line } : un nom ou un groupe est un texte simple de { $most } caractères au plus.
roster-bad-rating = Ligne { $line } : « { $value } » n’est pas un classement de 0 à { $most }.
roster-bad-columns = Une colonne est first_name, infix, name, group, rating ou unused.

## The lobby

same-player = Une partie demande deux membres différents.
already-playing = Ces deux membres ont déjà une partie en cours. Il faut d’abord la terminer.
too-many-games = L’un de ces joueurs a { $most } parties en cours, ce qui est la limite.
no-such-challenge = Ce défi a été retiré, ou a expiré.
pdn-club-event = Partie de club

## Homework

no-such-homework = Le club n’a pas ce devoir. Un entraîneur l’a peut-être supprimé.
too-much-homework = Un club garde au plus { $most } devoirs. Supprimez-en d’anciens.
bad-date = Une date s’écrit 2027-01-31, pour une année de 2000 à 2999.
bad-address = Une adresse ressemble à https://example.org/damier/ et compte au plus { $most } caractères.
no-pupils = Il n’y a aucun membre à qui le donner. Les organisateurs ne reçoivent pas de devoirs.
nothing-new = Chacun de ces membres a déjà eu tout cela. Choisissez autre chose, ou redonnez-le exprès.
no-result = Ce lien contient un devoir à faire, et pas encore de réponses. Le lien du résultat est donné après le travail.
not-homework = C’est le résultat d’une série partagée par un lien, et non d’un devoir du club. Ouvrez-le sous Apprendre, Mes séries.
another-clubs-result = Ce résultat est destiné à un autre club.
another-pupils-result = Ce résultat est celui d’un autre membre. Ce membre ou un entraîneur peut le rendre.
unknown-pupil = On ne sait pas quel membre est « { $name } ».
not-given = Ce résultat vient de quelqu’un qui n’a pas ce devoir, ou qui n’est plus membre.
homework-changed = Aucune de ces réponses ne correspond au devoir actuel. Un entraîneur l’a peut-être modifié.

## Tournaments

former-player = Ancien membre
about-players = { $refusal } ({ $names })
bad-first-move-time = Le délai pour le premier coup va de 1 à { $most } minutes.
bad-moves-before-draw = La nulle par accord peut être interdite pendant { $most } coups au plus.
bad-table-rounds = Un toutes rondes entre ces joueurs compte { $once } rondes, ou { $twice } en aller-retour.
bad-tournament-id = L’identifiant d’un tournoi est fait de 12 chiffres hexadécimaux tirés au hasard, en minuscules.
no-such-tournament = Ce tournoi a été supprimé.
not-a-member = L’un des joueurs n’est pas membre de ce club.
pairing-changed = L’appariement a changé, et ce damier a maintenant d’autres joueurs.
round-not-started = Lancez la ronde avant de saisir un résultat.
too-many-changes = Ce tournoi a été modifié trop souvent. Créez-en un nouveau.
file-too-large = Un fichier contient au plus { $most } parties. Demandez une ronde à la fois.
too-many-tournaments = Un club conserve au plus { $most } tournois. Supprimez-en d’abord un ancien.
column-round = Ronde
column-round-number = Ronde { $round }
column-board = Damier
column-white = Blancs
column-black = Noirs
column-white-points = Points des Blancs
column-black-points = Points des Noirs
column-note = Remarque
column-number = N°
column-place = Place
column-name = Nom
column-score = Score Keizer
column-points = Points
column-solkoff = Solkoff
column-solkoff-without-lowest = Solkoff tronqué
column-solkoff-without-ends = Solkoff médian
column-sonneborn-berger = Sonneborn-Berger
column-wins = Victoires
column-mutual-result = Confrontation directe
cell-white = b
cell-black = n
cell-bye = exempt
cell-forfeit = forfait
cell-excused = excusé
cell-absent = absent
