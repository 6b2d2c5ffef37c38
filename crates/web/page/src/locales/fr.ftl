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
unreachable = Le serveur est injoignable.
offline = Le serveur est injoignable. Vos coups sont conservés.
cannot-store = Ce navigateur n’enregistre rien : actualiser la page effacerait votre partie.
only-this-machine = Ce lien ne fonctionne que sur cet ordinateur. Pour le partager sur votre réseau, lancez « damier serve --lan ».

## Header and settings

home = Accueil de Damier
flip = Tourner le damier
numbers = Numéros des cases
sound = Son
settings = Réglages
rule-set = Règles
rules-house = Règles maison
rules-fmjd = Règles FMJD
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
home-pitch = Les dames internationales sur 10×10, avec dames volantes et prise obligatoire. Quand une prise est interdite, le damier vous montre pourquoi.
play-beginner = Affronter l’ordinateur
other-levels = Autre niveau…
mode-computer = Contre l’ordinateur
mode-local = Sur un seul appareil
mode-friend = Avec un ami
mode-local-about = Deux joueurs jouent tour à tour sur cet écran.
mode-friend-about = Envoyez un lien et jouez en direct, sans créer de compte.
invite-friend = Inviter un ami
play-local = Jouer ici
options = Options…
learn = Apprendre
learn-about = Un cours de dix minutes, des exercices pour compter les prises et des combinaisons à trouver.
home-newcomer = Vous débutez, ou vous jouez sur 64 cases ?
home-course = Apprendre en dix minutes
home-rules = Lire les règles
learn-to-play = Apprendre à jouer
set-up-short = Éditeur
your-games = Vos parties
games-open = En cours
games-finished = Terminées
games-more = Voir les parties plus anciennes
game-against = Contre { $name }
game-moves = { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
game-detail = { DATETIME($when, month: "short", day: "numeric") } · { $detail }
you-won = Vous avez gagné : { result-cause }
you-lost = Vous avez perdu : { result-cause }
forget-game = Retirer de cette liste
forget-confirm = Retirer

## A new game

level = Niveau
level-1 = Débutant
level-2 = Amateur
level-3 = Club
level-4 = Maître
level-1-about = Fait des étourderies. Vous pouvez le battre dès le premier jour.
level-2-about = Voit les pièges simples, mais tombe dans les autres.
level-3-about = Joue solidement et place des combinaisons.
level-4-about = Pleine puissance, environ une seconde par coup.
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
start-from = Position de départ (facultative)
start-game = Commencer la partie
create-link = Créer le lien

## The board

board = Damier
board-kind = 10 sur 10
square-name = { $square }, { $piece }
piece-none = vide
piece-w = pion blanc
piece-b = pion noir
piece-W = dame blanche
piece-B = dame noire
spoken-step = à
spoken-jump = saute en
read-position = Lire la position à voix haute
picked-up = Pièce { $square } en main.
position-empty = Le damier est vide.
position-w = { $count ->
        [one] Un pion blanc en { $squares }.
       *[other] { $count } pions blancs, en { $squares }.
    }
position-W = { $count ->
        [one] Une dame blanche en { $squares }.
       *[other] { $count } dames blanches, en { $squares }.
    }
position-b = { $count ->
        [one] Un pion noir en { $squares }.
       *[other] { $count } pions noirs, en { $squares }.
    }
position-B = { $count ->
        [one] Une dame noire en { $squares }.
       *[other] { $count } dames noires, en { $squares }.
    }
mark-movable = peut jouer
mark-bound = doit prendre
mark-landings = case d’arrivée possible
mark-ends = la prise finit ici
mark-ghosts = pièce sautée
mark-premove = coup anticipé
mark-selected = en main

## Entering a move

light-square = On ne joue que sur les cases foncées.
empty-square = Cette case est vide. Choisissez d’abord une pièce { $turn ->
        [white] blanche
       *[black] noire
    }.
not-your-piece = Cette pièce est { $turn ->
        [white] noire, et le trait est aux Blancs.
       *[black] blanche, et le trait est aux Noirs.
    }
piece-blocked = Cette pièce est bloquée : elle n’a aucune case libre. Choisissez une pièce marquée.
another-must-capture = Cette pièce ne peut pas jouer : { $pieces ->
        [one] la pièce marquée en { $from }
       *[other] une pièce marquée, comme celle en { $from },
    } doit en prendre { $count ->
        [one] une
       *[other] { $count }
    }. Essayez votre coup pour voir pourquoi.
jumped-so-far = { $count ->
        [one] { $count } pièce sautée
       *[other] { $count } pièces sautées
    }
keep-jumping = { jumped-so-far }, et la rafle continue. Choisissez la case suivante.
keep-jumping-in-vain = { jumped-so-far }. Cette rafle continue, mais ce n’est pas celle à jouer ({ $most } à prendre). Poursuivez pour comparer.
no-crown-yet = Pas encore de dame.
take-back-jump = Annuler le saut
pick-a-route = { $count } prises différentes finissent là. Choisissez un trajet ou une case marquée.
not-played = Coup refusé. { $cause }
show-me = Montrer
key-yours = Votre coup
key-required = { $moves ->
        [one] Obligatoire
       *[other] Permis
    }
type-a-move = Tapez un coup, puis Entrée
type-a-move-example = { $side ->
        [white] 32-28
       *[black] 19-23
    }

## The game

played = Les { $side } { $count ->
        [0] ont joué { $move }.
       *[other] ont pris { count-pieces } par { $move }.
    }
capturing = Les { $side } prennent…
your-move = À vous de jouer.
you-have = Vous avez les { $side }.
to-move = Trait aux { $side }.
must-capture = La prise est obligatoire : prenez { count-pieces }.
computer-thinking = L’ordinateur réfléchit…
computer-declines-draw = L’ordinateur refuse la nulle.
not-your-turn = Ce n’est pas votre tour. { $waiting }
awaiting-server = Le serveur n’a pas encore donné les coups permis.
game-is-over = La partie est terminée. { $result }
browsing = Vous regardez une position antérieure.
browsing-start = La partie a commencé ici.
back-at-the-game = Retour à la position actuelle.
premove = { $squares ->
        [one] Ce n’est pas encore votre tour. Choisissez une case pour anticiper votre coup.
       *[other] Coup anticipé : { $move } sera joué à votre tour, s’il est permis.
    }
premove-cancelled = Coup anticipé annulé.
cancel-premove = Annuler ce coup
turn-badge = au trait
pieces-left = { count-pieces }
countdown = Nulle dans { moves-counted } : { $rule ->
        [kings_25] seules les dames jouent.
        [three_v_king] trois pièces contre une dame seule.
       *[two_v_king] trop peu de pièces contre une dame seule.
    }
result-win = Les { $winner } gagnent : { result-cause }
result-cause = les { $loser } { $reason ->
        [resignation] ont abandonné.
        [time] ont dépassé leur temps.
        [abandoned] ont quitté la partie.
       *[no_moves] ne peuvent plus jouer.
    }
result-no-winner = { $reason ->
        [agreement] Nulle d’un commun accord.
        [repetition] Nulle par répétition : la même position s’est présentée trois fois.
        [kings_25] Nulle : 25 coups de dames de chaque côté, sans prise.
        [three_v_king] Nulle : trois pièces n’ont pas battu une dame seule en 16 coups.
        [two_v_king] Nulle : la dame seule a tenu 5 coups.
        [too_long] Nulle : la partie a atteint la longueur maximale permise dans un salon.
       *[aborted] La partie a été annulée.
    }
moves = Coups
no-moves-yet = Aucun coup joué
browse-first = Aller au début
browse-back = Coup précédent
browse-forward = Coup suivant
browse-last = Aller au dernier coup
undo = Reprendre
undone = Repris : { $moves }.
hint = Indice
hint-thinking = Recherche d’un bon coup…
hint-move = Indice : { $move }.
draw = Nulle
offer-draw = Proposer la nulle
agree-draw = Convenir de la nulle
resign = Abandon
new = Nouvelle
new-game = Nouvelle partie
play-again = Rejouer

## Friend rooms

title-your-move = ● À vous de jouer
free-seat = Place libre
away = hors ligne
join = Rejoindre
seat-is-free = On vous invite à jouer. Prenez la place libre, ou regardez simplement.
watching = Vous regardez la partie. Trait aux { $side }.
awaiting-friend = En attente de votre ami.
awaiting-move = { $name ->
        [Blancs] Trait aux Blancs.
        [Noirs] Trait aux Noirs.
       *[other] À { $name } de jouer.
    }
seat-refused = Ce lien ne correspond à aucune place de ce salon. Vérifiez qu’il a été copié en entier.
share = Partager
name-has = { $name ->
        [Blancs] Les Blancs ont
        [Noirs] Les Noirs ont
       *[other] { $name } a
    }
name-is = { $name ->
        [Blancs] Les Blancs sont
        [Noirs] Les Noirs sont
       *[other] { $name } est
    }
name-offers = { $name ->
        [Blancs] Les Blancs proposent
        [Noirs] Les Noirs proposent
       *[other] { $name } propose
    }
name-asks = { $name ->
        [Blancs] Les Blancs demandent
        [Noirs] Les Noirs demandent
       *[other] { $name } demande
    }
friend-joined = { name-has } rejoint la partie.
friend-away = { name-is } hors ligne.
friend-back = { name-is } de retour.
taken-back = La reprise du coup est acceptée.
time-control = Cadence : { $initial }, plus { $increment } s par coup.
send-this-link = Envoyez ce lien à votre ami :
room-link = Lien pour votre ami
room-link-about = Quiconque l’ouvre peut prendre une place libre, ou regarder.
qr-code = Code QR
qr-code-of = Code QR du lien
seat-link = Votre place sur un autre appareil
seat-link-about = Gardez ce lien pour vous : il permet de jouer à votre place.
seat-link-show = Changer d’appareil…
rename = Valider
take-back = Reprendre
ask-take-back = Demander à reprendre votre coup
abort = Renoncer
abort-game = Annuler la partie
abort-confirm = Oui, annuler la partie
keep-waiting = Attendre encore
abort-question = Annuler la partie ?
resign-question = Abandonner cette partie ?
resign-confirm = Oui, abandonner
play-on = Continuer
offered-draw = { name-offers } la nulle.
offered-take_back = { name-asks } à reprendre un coup.
offered-rematch = { name-offers } une revanche.
offering-draw = Vous avez proposé la nulle.
offering-take_back = Vous avez demandé à reprendre votre coup.
offering-rematch = Vous avez proposé une revanche.
dropped-draw = La proposition de nulle ne tient plus.
dropped-take_back = Le coup ne sera pas repris.
dropped-rematch = Il n’y aura pas de revanche.
accept = Accepter
decline = Refuser
withdraw = Retirer
opponent-gone = { name-has } quitté la partie.
claim = Réclamer le gain
claim-soon = { name-is } hors ligne. Vous pourrez réclamer le gain dans { $seconds } s.
rematch = Revanche
go-to-rematch = Aller à la revanche
score = { $first } { $ours } – { $theirs } { $second }
chat = Tchat
chat-speaker = { $name } :
chat-message = Message
chat-send = Envoyer
chat-mute = Masquer
chat-empty = Personne d’autre que vous deux ne peut lire ceci.
chat-muted = Tchat masqué : vous ne voyez que vos messages.
room-waiting = En attente d’un ami
room-your-move = À vous de jouer
room-their-move = À l’adversaire de jouer
room-gone = N’est plus sur le serveur

## Count first

count-question = Combien de pièces à prendre ?
count-label = Pièces que vous pouvez prendre
count-none = Rien
count-more = 6+
count-more-label = Six ou plus
count-which-piece = Vous en comptez { $count }. Choisissez la pièce qui { $count ->
        [one] la
       *[other] les
    } prend.
count-first = Comptez d’abord : combien de pièces pouvez-vous prendre ?
count-score = Comptes justes : { $right } sur { $asked }.

## All captures

captures = Prises
all-captures = Voir toutes les prises
position-link = Lien vers cette position
haul = { $pieces ->
        [one] { $pieces } pièce
       *[other] { $pieces } pièces
    }{ $kings ->
        [0] { "" }
        [one] { " " }(1 dame)
       *[other] { " " }({ $kings } dames)
    }
verdict-legal = ✓ permise
verdict-fewer_pieces = ✗ trop courte
verdict-fewer_kings = ✗ moins de dames
explorer-summary = { $moves ->
        [0] Il n’y a rien à prendre ici.
        [one] Une seule prise, et elle est obligatoire.
       *[other] { $moves } prises, dont { $legal } { $legal ->
            [one] permise
           *[other] permises
        }.
    }
explorer-legal = Prises permises
explorer-illegal = Prises interdites
explorer-cut = { $shown } sur { $moves } : voir plus
explorer-route = Trajet { $index } sur { $routes }
explorer-routes-cut = La liste ne donne que { $shown } de ses trajets. Avancez pas à pas pour suivre les autres.
explorer-step = Pas à pas
explorer-walking = Chaque case indique le maximum de pièces à prendre en passant par elle (D : dames parmi elles). Choisissez-en une pour continuer.
explorer-walked = La prise finit ici : { count-pieces } en tout.
explorer-back = Retour
explorer-next = Saut suivant
explorer-list = Toutes les prises
explorer-no-capture-here = Aucune prise ne part de cette case ni ne s’y pose.
landing-tag = { $most }{ $kings ->
        [0] { "" }
       *[other] ·{ $kings }D
    }
landing-spoken = permet de prendre { most-pieces }{ $kings ->
        [0] { "" }
        [one] , dont une dame
       *[other] , dont { $kings } dames
    }

## Lessons and drills

lessons = Leçons
lessons-about = Dix minutes sur le damier, de zéro à votre première partie.
lessons-start = Commencer le cours
lessons-continue = Continuer le cours
lesson-is-done = terminée
lesson-step = { $step } sur { $steps }
lesson-solved = ✓ Exact. { $text }
lesson-back = Retour
lesson-next = Suivant
lesson-skip = Passer
course-done = Vous connaissez toutes les règles. À vous de jouer !
first-game = Jouer une partie
read-the-rules = Lire plutôt les règles
drills = Exercices
drills-about = Des positions à volonté, plus difficiles à mesure que vous réussissez. Un thème manqué revient plus tôt.
drills-start = S’entraîner
drill-level = Niveau { $level }
drill-record = { $right } { $right ->
        [one] réussite
       *[other] réussites
    } sur { $seen }
drill-answers = Réponses
drill-untried = pas essayé
next-drill = Exercice suivant
theme-backward = La prise en arrière
theme-longest = La prise majoritaire
theme-most_kings = Le plus de dames
theme-king_landing = Où poser la dame
theme-far_row = Passer sans damer
theme-jumped_blocks = Les pièces sautées bloquent
theme-backward-about = Le pion prend aussi en arrière.
theme-longest-about = La prise la plus longue de tout le damier est obligatoire.
theme-most_kings-about = À nombre égal de pièces, il faut prendre le plus de dames.
theme-king_landing-about = La dame doit se poser là où elle prendra le plus de pièces.
theme-far_row-about = Un pion qui ne fait que passer par la dernière rangée reste pion.
theme-jumped_blocks-about = Les pièces sautées restent jusqu’à la fin de la rafle et barrent le passage.
give-up = Voir la solution
answer-is = La réponse est { $move }, qui en prend { $count }. Jouez-la.
task-play = Vous avez les { $side }, en bas. Comptez chaque prise, puis jouez celle qui est permise.
task-play-right = ✓ Exact : vous prenez { count-pieces }.
task-play-found = C’est la bonne prise : { count-pieces }.
task-list = Vous avez les { $side }, en bas. Notez toutes les prises, même les plus courtes : choisissez une pièce, puis le nombre de pièces qu’elle prend. Si elle a des prises de longueurs différentes, notez chacune.
task-list-how-many = Combien de pièces pour une prise complète depuis { $square } ?
task-list-own-piece = Choisissez une pièce du camp au trait.
task-list-more = Choisissez une pièce pour une autre prise, ou vérifiez votre liste.
task-list-item = { $from } en prend { $count }
task-list-remove = Retirer la prise de { count-pieces } depuis { $from }
task-list-spoken = en prend { $counts }
task-list-check = { $count ->
        [0] Aucune prise
       *[other] Vérifier ma liste
    }
task-list-right = ✓ { $count ->
        [0] Exact : il n’y a aucune prise.
       *[other] Exact, la liste est complète.
    }
task-list-missed = Vous avez oublié une prise de { count-pieces } depuis { $from }.
task-list-phantom = Il n’y a pas de prise complète de { count-pieces } depuis { $from }.
task-list-miscounted = Depuis { $from }, la prise complète est de { count-pieces }, et non de { $said }.
task-list-too-long = Cette position compte { $moves } prises, trop pour les noter à la main. Ouvrez-la dans l’éditeur, puis choisissez « Voir toutes les prises ».
task-landing = La dame des { $side } est en pleine rafle : les pièces estompées sont déjà sautées. Sur quelle case marquée doit-elle se poser pour prendre le plus ?
task-landing-marked = Choisissez une des cases marquées.
task-landing-right = ✓ Exact : en passant par { $square }, la dame prend { most-pieces }.
task-landing-wrong = Par { $square }, la dame ne prend que { yours-pieces }. Par { $better }, elle en prend { $most }.
task-landing-fewer-kings = Par { $square }, la dame prend aussi { yours-pieces }, mais par { $better } elle prend plus de dames.
class = Pour une classe
class-about = Un seul lien donne à chaque élève les dix mêmes exercices, avec un score à la fin.
class-theme = Thème
class-all-themes = Tous les thèmes
class-another = Dix autres
class-try = Essayer
class-link = Lien pour la classe
class-bad-link = Ce lien vers les exercices d’une classe est incomplet : son paramètre seed manque, ou n’est pas un nombre.
class-drill = Exercice { $index } sur { $total }
class-see-score = Voir mon score
class-score = Votre score : { $right } sur { $total }
class-right = ✓ réussi
class-missed = ✗ manqué
class-set = Série n° { $seed }
class-continue = Reprendre à l’exercice { $index }
class-afresh-confirm = Effacer ce score
class-afresh = Recommencer pour l’élève suivant
class-go-on = Continuer à apprendre
progress-about = Votre progression n’est conservée que dans ce navigateur.
progress-clear = Repartir de zéro
progress-clear-confirm = Tout effacer
count-captures = Compter les prises
edit-or-play = Modifier ou jouer

## Puzzles

puzzles = Combinaisons
puzzles-about = La prise majoritaire devient votre arme : donnez des pièces que l’adversaire doit prendre, puis prenez-en davantage. Les combinaisons s’allongent à mesure que vous les trouvez.
puzzles-start = Chercher des combinaisons
puzzles-download = Tout télécharger en PDN
puzzles-of = { $moves ->
        [5] Combinaisons en 5 coups ou plus
       *[other] Combinaisons en { moves-counted }
    }
puzzle-number = Combinaison { NUMBER($number, useGrouping: "false") }
puzzle-question = Les { $side } jouent et gagnent par une combinaison en { moves-counted }.
puzzle-right = ✓ Exact.
puzzle-reply = ✓ Les { $side } ont dû prendre { count-pieces } par { $move }. Continuez.
puzzle-reply-longest = ✓ Prise majoritaire : les { $side } ont dû prendre { count-pieces } par { $move }. Continuez.
puzzle-answer = Jouez { $move }.
puzzle-solved = ✓ Trouvé : les { $side } ont donné { given-pieces } et en ont pris { $taken }.
puzzle-finished = Voilà la combinaison : les { $side } ont donné { given-pieces } et en ont pris { $taken }.
puzzle-next = Suivante
trial-judging = Examen de votre coup…
trial-not-the-one = Ce coup est bon aussi, mais ce n’est pas la combinaison.
try-again = Réessayer
try-another = Essayer un autre coup

## Printed sheets

sheet = Fiches à imprimer
sheet-subject = Sujet
sheet-all-drills = Exercices de prise
sheet-all-puzzles = Combinaisons
sheet-size = Taille de la fiche
sheet-positions = { $count } positions
sheet-another = Autres positions
print = Imprimer
sheet-name = Nom : __________________
sheet-source = Damier · { $rules } · fiche { $seed }
sheet-drill = Trait aux { $side }. Quelle prise ?
sheet-drill-answer = { $moves } prend { count-pieces }. { $rule }
sheet-puzzle = Les { $side } gagnent en { moves-counted }.
sheet-answers = Solutions

## Export

export = Exporter
pdn = PDN
download = Télécharger
diagram = Diagramme
diagram-routes = Flèche du coup suivant
open-analysis = Ouvrir sur le damier d’analyse
computer-name = Damier { $level }

## Opening a game for analysis

analysis = Analyse
analysis-about = Ouvrez un fichier PDN ou saisissez une feuille de notation : les erreurs vous sont expliquées en clair.
analyse = Analyser
open-game = Ouvrir une partie
paste-here = Collez une partie (PDN) ou une position (FEN)
open-pasted = Ouvrir
choose-file = Choisir un fichier…
drop-file = Vous pouvez aussi déposer un fichier PDN n’importe où sur cette page.
pasted-games = Parties collées
file-too-large = Ce fichier dépasse { $mib } Mio. Découpez-le, ou lisez-le avec « damier pdn ».
file-encoding = Le fichier n’est pas en UTF-8 : les accents des noms sont perdus.
file-encoding-windows = Le lire en Windows-1252
file-search = Chercher un joueur, un tournoi, une date
file-found = { $found } { $found ->
        [one] partie
       *[other] parties
    } sur { $total }
file-more = Voir plus
score-sheet = Saisir une feuille de notation
score-sheet-about = Jouez ou tapez les coups d’une partie notée sur papier. En club, on suit les règles FMJD.
kept-games = Conservées dans ce navigateur
kept-download = Tout télécharger en PDN
all-games = Toutes les parties
pairing = { $white } – { $black }
untitled-game = Partie sans noms
no-such-analysis = Cette analyse n’est pas dans ce navigateur. Pour transférer une partie sur un autre appareil, exportez-la en PDN.

## The analysis board

enter-moves = Jouez les coups sur le damier, ou tapez-les ci-dessous.
new-position = Nouvelle position
variation = Variante
variation-promote = Promouvoir la variante
variation-delete = Supprimer la variante
delete-from-here = Supprimer à partir de ce coup
delete-from-here-confirm = { $count ->
        [one] Oui, supprimer { $count } coup
       *[other] Oui, supprimer { $count } coups
    }
annotate = Annoter
annotate-start = Avant le premier coup
comment = Commentaire
strength = Signe
strength-none = Aucun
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
fault-leads-nowhere = La suite ne peut pas être jouée d’ici.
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
lead = { $sign }{ NUMBER($men, minimumFractionDigits: 2) }
wins-in = Gain des { $side } en { $moves }

## Review

review = Bilan
review-game = Bilan de la partie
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
fault-position = position affaiblie
retry-question = Ici, les { $side } ont joué { $move }. Trouvez mieux.
retry-best = ✓ Oui : { $move } est le meilleur coup.
retry-as-good = ✓ Oui : { $move } vaut { $best }, le coup du moteur.
retry-answer = Le moteur joue { $move }.
retry-leave = Retour

## Setting up a position

set-up = Créer une position
editor-help = Choisissez une pièce, puis ses cases. Choisir à nouveau une case la vide.
editor-pieces = { $count ->
        [0] Le damier est vide.
        [one] Une pièce.
       *[other] { $count } pièces.
    }
editor-no-move = Les { $side } ne peuvent pas jouer : la partie serait terminée.
editor-erase = Enlever des pièces
editor-turn = Camp au trait
editor-to-move = Trait aux { $side }
editor-clear = Vider
editor-start = Position initiale
editor-undo = Annuler
editor-count = Compter
editor-share = Partager
editor-play = Jouer
count-link = Lien qui demande de compter les prises

## The rules page

rules-title = Les règles
rules-intro = Le jeu de dames international, dit aussi « à la polonaise », se joue sur un damier de dix cases sur dix. Tous les diagrammes sont interactifs : essayez un coup, permis ou non.
rules-go-back = Retour
rules-take-course = Apprendre plutôt en jouant
diagram-played = Ce coup est permis. Choisissez une case pour replacer la position.
rule-board-title = Le damier et les pions
rule-board = On ne joue que sur les 50 cases foncées, numérotées à partir du camp des Noirs. Chaque joueur a vingt pions au départ, et les { $rules ->
        [house] Noirs
       *[fmjd] Blancs
    } commencent. Le pion avance d’une case en diagonale, vers une case libre.
rule-board-try = Choisissez un pion marqué, puis une case devant lui.
rule-men-title = La prise
rule-men = Le pion prend une pièce adverse voisine en sautant sur la case libre juste derrière elle, en avant comme en arrière. S’il peut sauter de nouveau, il doit le faire, quitte à changer de direction : c’est une rafle. La prise est obligatoire : dès que vous pouvez prendre, aucun autre coup n’est permis.
rule-men-try = Les Blancs peuvent prendre en avant ou en arrière, mais pas jouer le pion 43.
rule-longest-title = La prise majoritaire
rule-longest = Parmi toutes les prises de toutes vos pièces, vous devez en jouer une qui enlève le plus de pièces. Une dame compte pour une pièce, et n’a pas priorité pour prendre. Avant de toucher une pièce, cherchez donc toutes les prises et comptez chacune jusqu’au bout.
rule-longest-try = Essayez d’abord de prendre avec le pion 31, pour voir pourquoi c’est refusé.
rule-tie-title = Les prises à nombre égal
rule-tie = { $rules ->
        [house] Avec les règles maison, quand les plus longues prises enlèvent le même nombre de pièces, vous devez en jouer une qui prend le plus de dames. Les dames ne font que départager : elles ne l’emportent jamais sur une prise plus longue.
       *[fmjd] Avec les règles FMJD, quand les plus longues prises enlèvent le même nombre de pièces, vous avez le choix, qu’il s’agisse de dames ou de pions.
    }
rule-tie-try = { $rules ->
        [house] Les deux prises enlèvent une pièce, mais une seule est permise.
       *[fmjd] Les deux prises enlèvent une pièce, et toutes deux sont permises.
    }
rule-kings-title = La dame volante
rule-kings = La dame parcourt autant de cases libres qu’elle veut sur une diagonale, en avant comme en arrière. Elle saute une pièce adverse isolée à n’importe quelle distance, et se pose sur une case libre de son choix derrière elle. La prise majoritaire étant obligatoire, elle doit choisir une case d’où elle prend le plus de pièces.
rule-kings-try = Il y a six cases derrière le pion 32. Une seule permet de continuer.
rule-blocking-title = Les pièces sautées restent jusqu’à la fin
rule-blocking = Les pièces sautées sont enlevées ensemble, une fois la rafle terminée. D’ici là, elles barrent le passage, et aucune ne peut être sautée deux fois : c’est le principe du coup turc. La case de départ de votre pièce est libre : elle peut y repasser ou s’y arrêter.
rule-blocking-try = La dame peut prendre l’un des deux pions, mais pas revenir chercher l’autre.
rule-crowning-title = Le passage à dame
rule-crowning = Un pion devient dame quand il termine son coup sur la dernière rangée. S’il l’atteint au cours d’une rafle et peut encore sauter, il doit continuer, et il reste pion.
rule-crowning-try = Ce pion passe par la dernière rangée sans devenir dame.
rule-winning-title = Le gain de la partie
rule-winning = Vous gagnez quand votre adversaire ne peut plus jouer, toutes ses pièces étant prises ou bloquées. Vous gagnez aussi s’il abandonne ou dépasse son temps.
rule-winning-try = Les Blancs gagnent en un coup.
rule-draws-title = La partie nulle
rule-draws = Les joueurs peuvent convenir de la nulle. La partie est aussi nulle sur-le-champ dans quatre cas :
rule-draw-repetition = La même position se présente pour la troisième fois, avec le même camp au trait.
rule-draw-kings_25 = Pendant 25 coups de chaque côté, seules des dames ont joué, sans aucune prise.
rule-draw-three_v_king = Trois pièces, dont au moins une dame, n’ont pas battu une dame seule en 16 coups de chaque côté.
rule-draw-two_v_king = Une ou deux pièces, dont au moins une dame, n’ont pas battu une dame seule en 5 coups de chaque côté.
rule-draws-fine-print = Ces deux derniers décomptes commencent dès que ce matériel est sur le damier ; ni un passage à dame ni une prise ne les remet à zéro. Un gain au tout dernier coup reste un gain.
rule-sets-title = Règles maison et règles FMJD
rule-sets = Elles ne diffèrent que sur deux points. Avec les règles maison, les Noirs commencent et, à nombre égal de pièces, il faut prendre le plus de dames. Avec celles de la fédération mondiale, la FMJD, les Blancs commencent et, à nombre égal, le choix de la prise est libre. Les clubs et les tournois suivent les règles FMJD.
checkers-title = Si vous connaissez les dames anglaises (checkers)
checkers-board = Le damier a 10×10 cases et vingt pions par camp, au lieu de 8×8 et douze.
checkers-backward = Les pions prennent en arrière comme en avant.
checkers-longest = Le choix de la prise n’est pas libre : la plus longue est obligatoire.
checkers-kings = Les dames parcourent des diagonales entières et prennent à distance.
checkers-crowning = Atteindre la dernière rangée n’arrête pas une rafle, et y passer ne suffit pas pour damer.
faq-title = Questions
faq-pieces = Combien de pions chaque joueur a-t-il ?
faq-pieces-answer = Vingt, sur les cases foncées des quatre rangées les plus proches de lui.
faq-backward = Un pion peut-il prendre en arrière ?
faq-backward-answer = Oui, et il le doit si c’est la prise majoritaire. Mais il ne recule jamais sans prendre.
faq-longest = La prise majoritaire est-elle obligatoire ?
faq-longest-answer = Oui, quelle que soit la pièce qui prend. { $rules ->
        [house] À nombre égal, prenez le plus de dames.
       *[fmjd] À nombre égal, vous avez le choix.
    }
faq-landing = Où la dame peut-elle se poser ?
faq-landing-answer = Sur toute case libre derrière la pièce sautée, jusqu’à la pièce suivante. Mais si certaines cases lui permettent de prendre davantage, elle doit en choisir une.
faq-crowning = Un pion devient-il dame au milieu d’une rafle ?
faq-crowning-answer = Non. Il continue à prendre comme un pion, et ne devient dame que s’il termine son coup sur la dernière rangée.
faq-stuck = Pourquoi ne puis-je pas jouer la pièce que je veux ?
faq-stuck-answer = Le plus souvent, une autre de vos pièces a une prise, ou une prise plus longue. Essayez quand même votre coup : le damier trace celui que vous devez jouer.
