damier = Damier
title = { $page } · Damier
# Sentences supply the article. Those that take a $name select on these two words.
white = Blancs
black = Noirs
you = Vous
close = Fermer
cancel = Annuler
copy = Copier
copied = Copié
loading = Chargement…
status = Ce qui se passe
fen = FEN
fen-example = Une FEN, comme W:W31-50:B1-20
count-pieces = { $count } { $count ->
        [one] pièce
       *[other] pièces
    }
most-pieces = { $most } { $most ->
        [one] pièce
       *[other] pièces
    }
yours-pieces = { $yours } { $yours ->
        [one] pièce
       *[other] pièces
    }
given-pieces = { $given } { $given ->
        [one] pièce
       *[other] pièces
    }
moves-counted = { $moves } { $moves ->
        [one] coup
       *[other] coups
    }

## Problems

problem-title = Ouverture impossible
go-home = Aller à l’accueil
no-such-page = Il n’y a pas de page à cette adresse.
no-such-game = Cette partie n’est pas dans ce navigateur. Les parties sur un seul appareil ou contre l’ordinateur ne sont conservées que là où elles ont été jouées.
bad-parameter = Le lien indique { $name }={ $value }, mais { $name } n’admet que ces valeurs : { $allowed }.
page-not-loaded = Cette page n’a pas pu être chargée depuis le serveur. Actualisez pour réessayer.
unreachable = Le serveur n’a pas répondu. Réessayez.
offline = Le serveur est injoignable. Nouvel essai…
only-this-device = Ce lien ne fonctionne que sur cet appareil. Pour partager des liens, placez les fichiers de Damier sur un site web.
needs-server = Une partie par lien demande un serveur Damier, et cette copie fonctionne sans.
room-unreachable = Une partie par lien demande le serveur, qui est injoignable.
no-module = Ce navigateur ne peut pas faire fonctionner Damier sans serveur. Il faut Safari 16.4, Chrome 109, Firefox 115 ou plus récent.
module-failed = Cet appareil n’a pas pu terminer le calcul. Il manque peut-être de mémoire.
only-this-machine = Ce lien ne fonctionne que sur cet ordinateur. Pour le partager sur votre réseau, lancez « damier serve --lan ».

## Header and settings

home = Accueil de Damier
navigation = Rubriques
play = Jouer
analyse = Analyser
library = Bibliothèque
club = Club
more = Plus
flip = Tourner le damier
numbers = Numéros des cases
sound = Son
settings = Réglages
rule-set = Règles
rules-house = Règles maison
rules-fmjd = Règles FMJD
rules-house-short = Maison
rules-fmjd-short = FMJD
rules-house-about = Les Noirs commencent ; à nombre égal de pièces, il faut prendre le plus de dames.
rules-fmjd-about = FMJD : les Blancs commencent ; à nombre égal de pièces, le choix de la prise est libre.
highlights = Repères
highlights-always = Toujours
highlights-count = Compter
highlights-off = Jamais
highlights-always-about = Le damier indique les pièces qui peuvent jouer, et où.
highlights-count-about = À chaque tour, dites d’abord combien de pièces vous pouvez prendre. Le damier le montre ensuite.
highlights-off-about = Aucun repère, comme sur un damier en bois. Les coups interdits restent expliqués.
language = Langue
keys = Clavier
keys-board = Sur le damier, déplacez-vous avec les flèches ; Entrée choisit une pièce ou une case d’arrivée.
keys-type = Dans une partie, un exercice ou une combinaison, tapez un coup comme 32-28, puis Entrée.
keys-position = Sur le damier, P fait lire toute la position par le lecteur d’écran.
keys-step = Hors du damier, les flèches gauche et droite font défiler la partie.
keys-cancel = Retour arrière annule un saut, et Échap repose la pièce.
theme = Couleurs
theme-system = Auto
theme-light = Clair
theme-dark = Sombre

## Home

home-title = Damier · Jouer aux dames internationales et les apprendre
home-heading = Le jeu de dames sur 100 cases
home-pitch = Quand une prise est interdite, le damier vous montre pourquoi.
next-game = Prochaine partie
next-game-against = Nouvelle partie contre { $name }
play-computer = Jouer contre l’ordinateur
way-friend = Un ami
way-friend-about = par lien
way-local = Un appareil
way-local-about = deux joueurs
way-computer = Tout niveau
way-computer-about = l’ordinateur
way-no-server = exige un serveur
home-practice = Dix minutes aujourd’hui
home-drills = Trouvez la prise obligatoire
home-puzzles = Donnez des pièces, prenez-en plus
drills = Exercices
puzzles = Combinaisons
mode-computer = Contre l’ordinateur
mode-local = Sur un seul appareil
mode-friend = Avec un ami
learn = Apprendre
home-newcomer = Vous débutez, ou vous jouez sur 64 cases ?
home-course = Apprendre en dix minutes
games-open = Parties en cours
games-finished = Parties récentes
games-open-more = Autres parties en cours
games-finished-more = Voir les parties plus anciennes
game-open = En cours
continue = Continuer
game-against = Contre { $name }
game-moves = { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
game-detail = { DATETIME($when, month: "short", day: "numeric") } · { $detail }
room-waiting = En attente d’un ami
room-your-move = À vous de jouer
room-their-move = À l’adversaire de jouer
room-gone = N’est plus sur le serveur
forget-game = Retirer de cette liste
forget-confirm = Retirer

## A new game

level = Niveau
your-side = Votre camp
side-first = En premier
side-white = Blancs
side-black = Noirs
side-random = Au hasard
clock = Temps par joueur
clock-none = Illimité
increment = Ajout par coup
seconds = { $seconds } s
minutes = { $minutes } min
your-name = Votre nom (facultatif)
other-position = Autre position
odds-or-position = Handicap ou autre position
odds = Handicap
odds-taken = { $men ->
        [0] Aucun
        [one] L’ordinateur rend un pion
       *[other] L’ordinateur rend { $men } pions
    }
odds-given = { $men ->
        [one] Vous rendez un pion
       *[other] Vous rendez { $men } pions
    }
start-from = Position de départ
start-game = Commencer la partie
create-link = Créer le lien
