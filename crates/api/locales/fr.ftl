## Requests

malformed = La requête est illisible. { $detail }
too-large = La requête est trop volumineuse : la limite est de { $bytes } octets.
too-slow = La requête a pris trop de temps.
answer-too-large = La réponse dépasserait { $bytes } octets. Divisez le fichier.

## Games

game-too-long = Une partie compte au plus { $plies } coups, les deux camps réunis.
game-over = La partie est terminée.
at-ply = Coup { $ply } de la liste : { $message }
count-needs-piece = Pour un compte supérieur à 0, il faut indiquer la pièce qui prend.

## The computer

computer-level-unknown = Les niveaux sont 1 (Débutant), 2 (Amateur), 3 (Club) et 4 (Maître).
computer-needs-level = Indiquez un niveau ou un échelon.
rung-unknown = Les échelons sont numérotés de 1 à { $last }.
odds-size = On peut rendre de 1 à { $most } pions.
no-move = Il n’y a aucun coup à examiner : la liste des coups est vide.
needs-tables = Cette position figure dans les tables de finales du serveur.

## Puzzles and sheets

no-puzzle-of-theme = Il n’y a pas de combinaison sur ce thème : il est trop rare dans les parties de Damier.
no-such-puzzle-theme = Ce thème n’existe pas. Les thèmes des combinaisons sont { $themes }.
no-such-puzzle = Cette combinaison n’existe pas : elles sont numérotées de 1 à { $last }.
sheet-size = Une fiche compte de { $least } à { $most } positions.
sheet-length = Les combinaisons d’une fiche comptent de { $least } à { $most } coups.

## PDN

pdn-no-game = Ce texte ne contient ni partie ni position.
pdn-bad-encoding = Indiquez un encodage comme utf-8, windows-1252 ou windows-1251.
pdn-too-many-games = Un fichier ouvert ici compte au plus { $games } parties. La commande damier pdn les lit sans limite de nombre.
pdn-in-game = Partie { $game }. { $message }
not-played = Coups non joués : { $moves }
no-such-step = La partie n’a pas ce coup ou cette variante.

## The rungs

rung-1 = Premiers pas
rung-1-about = Envisage peu de coups, et ne regarde pas ce que vous pouvez prendre.
rung-2 = Découverte
rung-2-about = Ne voit presque rien de ce que vous pouvez prendre.
rung-3 = Novice
rung-3-about = Ne voit pas la plupart de vos prises.
rung-4 = Débutant
rung-4-about = Voit la plupart des prises simples, mais oublie souvent les rafles et les prises en arrière.
rung-5 = Apprenti
rung-5-about = Oublie environ une rafle ou une prise en arrière sur trois.
rung-6 = Initié
rung-6-about = Oublie de temps en temps une rafle ou une prise en arrière.
rung-7 = Loisir
rung-7-about = Voit ce que vous pouvez prendre, mais ne voit jamais venir un sacrifice.
rung-8 = Amateur
rung-8-about = Ne voit pas venir près de la moitié de vos combinaisons simples.
rung-9 = Assidu
rung-9-about = Voit vos combinaisons à un sacrifice, mais pas celles à deux.
rung-10 = Confirmé
rung-10-about = Voit la plupart de vos combinaisons à deux sacrifices, mais pas les plus longues.
rung-11 = Club
rung-11-about = Hors des suites forcées, ne prévoit qu’environ quatre demi-coups.
rung-12 = Club fort
rung-12-about = Hors des suites forcées, ne prévoit qu’environ cinq demi-coups.
rung-13 = Tournoi
rung-13-about = Hors des suites forcées, ne prévoit qu’environ sept demi-coups.
rung-14 = Expert
rung-14-about = Hors des suites forcées, ne prévoit qu’environ neuf demi-coups.
rung-15 = Maître
rung-15-about = Ne laisse presque rien passer.

## A trainer's sets

link-missing = Ce n’est pas un lien vers une série ou un résultat, ou sa fin manque. Copiez le lien en entier, puis collez-le.
link-cut = Ce lien a été tronqué, peut-être par une messagerie. Copiez-le en entier, même s’il tient sur plusieurs lignes, puis collez-le.
link-damaged = Ce lien a été modifié en chemin et ne peut pas être lu. Redemandez-le.
link-too-long = Avec ses notes, cette partie demande un lien de { $length } caractères, et un lien en a au plus { $limit }. Envoyez plutôt son fichier PDN.
link-newer = Ce lien vient d’un Damier plus récent. Ouvrez-le là-bas, ou mettez celui-ci à jour.
set-size = Une série compte au plus { $limit } positions.
set-empty = Une série doit compter au moins une position.
set-title = Un titre compte au plus { $limit } caractères.
set-name = Un nom compte au plus { $limit } caractères.
set-line = Une solution compte au plus { $limit } coups, les deux camps ensemble.
set-answers = Le nombre de positions de cette série n’est que de { $limit }.
set-wrong-answers = Un résultat garde au plus { $limit } mauvaises réponses par position.
set-wrong-answer = Une mauvaise réponse compte au plus { $limit } cases, ou des prises d’autant de pièces.
set-handout = Chaque partie de l’en-tête d’un devoir compte au plus { $limit } octets.
set-strength = Les niveaux vont de 1 à { $limit }.
