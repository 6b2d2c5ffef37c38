## Requests

not-found = Cette route n’existe pas dans l’API.
wrong-method = Cette route n’accepte pas cette méthode HTTP.
not-json = Envoyez le corps en JSON, avec Content-Type: application/json.
computer-busy = L’ordinateur est occupé par d’autres parties. Réessayez dans un instant.

## Limits, each under its reason

too-many-requests = Trop de requêtes proviennent de votre adresse. Patientez un instant.
too-many-messages = Trop de messages proviennent de votre adresse. Patientez un instant.
too-many-rooms = Votre adresse a ouvert un très grand nombre de salons. Attendez quelques secondes avant le suivant.
too-many-clubs = Votre adresse a créé beaucoup de clubs. Attendez une minute avant le suivant.
host-makes-clubs = Sur ce serveur, seul l’hébergeur crée des clubs, avec « damier club create ». Demandez-lui un lien d’organisateur.
too-many-connections = Votre adresse a trop de connexions ouvertes. Fermez-en quelques-unes.
too-many-sockets = Votre adresse a trop de salons ouverts à la fois. Fermez quelques onglets.
too-much-work = Trop de requêtes de votre adresse sont en cours de traitement. Attendez leurs réponses.
server-busy = Le serveur a trop de données en cours de transfert. Réessayez dans un instant.

## Rooms, each under its reason

chat-off = L’hébergeur a désactivé le tchat.
club-chat-off = Cette partie n’a pas de discussion.
foreign-origin = L’adresse de cette page n’est pas celle du serveur. Derrière un proxy ou un tunnel, l’hébergeur la précise avec --public-url.
hello-first = Envoyez un message hello avant toute commande.
spectator = Vous regardez cette partie, et ne pouvez pas y intervenir.
silent = La connexion a été fermée, faute d’un hello ou d’un pong reçu à temps.

## PDN

pdn-room-event = Partie amicale
