## Refusals, each under its reason

no-such-room = Ce lien ne mène à aucun salon. Il est peut-être mal saisi, ou il a expiré parce que personne n’est venu en une semaine.
unknown-token = Il faut le jeton d’une place de ce salon : aucun n’a été fourni, ou il ne correspond à aucune place ici.
weak-token = Un jeton de votre choix doit compter 32 chiffres hexadécimaux aléatoires.
room-full = Les deux places sont prises. Vous pouvez quand même regarder.
bad-clock = Le temps de départ va de { $least } secondes à { $hours } heures, avec un ajout de { $increment } secondes par coup au plus.
game-over = La partie est terminée.
game-not-over = Terminez cette partie avant la revanche.
wrong-ply = Ce coup était prévu pour un autre moment : la partie en est au demi-coup { $expected }.
not-your-turn = Ce n’est pas votre tour.
illegal = Ce coup n’est pas permis.
no-opponent = Personne n’a encore pris l’autre place.
too-late-to-abort = Les deux camps ont joué : la partie ne peut plus être annulée.
too-early-to-claim = L’absence de votre adversaire n’a pas encore assez duré.
no-offer = Cette proposition n’est pas en cours.
nothing-to-take-back = Vous n’avez aucun coup à reprendre.
too-many-offers = Vous avez atteint la limite de { $most } propositions et changements de nom dans ce salon.
name-too-long = Un nom compte au plus { $most } caractères.
chat-too-long = Un message compte au plus { $most } caractères.
empty-chat = Le message est vide.
chat-full = Vous avez atteint la limite de { $most } messages dans ce salon.
control-character = Les noms et les messages tiennent sur une ligne, sans caractères de contrôle.
try-again = Le serveur ne peut pas accéder à sa base de données ou y écrire pour le moment. Réessayez dans un instant.
damaged-room = L’enregistrement de ce salon est illisible. L’hébergeur en trouvera la cause dans le journal du serveur.

## Opening the database

database-newer = La base de données a été écrite par une version plus récente de Damier (format { $version }) et n’a pas été modifiée. Mettez Damier à jour, ou choisissez une autre base avec --database.
database-failed = Impossible d’ouvrir la base de données : { $cause }
database-scheme = Une base de données est un fichier ou une adresse postgres://, et non { $scheme }://.
database-not-a-file = Une base de données est un fichier ou une adresse postgres://, comme postgres://USER:PASSWORD@HOST/NAME. Faites précéder de ./ un nom de fichier qui contient :, = ou @.
database-address = Impossible de lire l’adresse postgres:// ({ $cause }). Dans un mot de passe, écrivez %2F pour /, %23 pour # et %3F pour le point d’interrogation.
database-folder = C’est un dossier. Indiquez-y un fichier, comme rooms.sqlite.
