## Requests

not-found = Die route bestaat niet in de API.
wrong-method = Deze route accepteert die HTTP-methode niet.
not-json = Stuur de inhoud als JSON, met Content-Type: application/json.
computer-busy = De computer is bezig met andere partijen. Probeer het zo nog eens.

## Limits, each under its reason

too-many-requests = Er komen te veel verzoeken van jouw adres. Wacht even.
too-many-messages = Er komen te veel berichten van jouw adres. Wacht even.
too-many-rooms = Vanaf jouw adres zijn heel veel kamers geopend. Wacht een paar seconden met de volgende.
too-many-clubs = Je adres heeft heel veel clubs gemaakt. Wacht een minuut met de volgende.
host-makes-clubs = Op deze server maakt alleen de beheerder clubs, met ‘damier club create’. Vraag die om een organisatorlink.
too-many-connections = Jouw adres heeft te veel verbindingen open. Sluit er een paar.
too-many-sockets = Jouw adres heeft te veel kamers tegelijk open. Sluit een paar tabbladen.
too-much-work = Er zijn te veel verzoeken van jouw adres in behandeling. Wacht op de antwoorden.
server-busy = De server heeft te veel gegevens onderweg. Probeer het zo nog eens.

## Rooms, each under its reason

chat-off = De beheerder heeft de chat uitgezet.
club-chat-off = Bij deze partij is geen chat.
foreign-origin = Het adres van deze pagina is niet dat van de server. Achter een proxy of tunnel stelt de beheerder het in met --public-url.
hello-first = Stuur eerst een hello, en dan pas een opdracht.
spectator = Je kijkt mee met deze partij en kunt er niets aan veranderen.
silent = De verbinding is gesloten omdat een hello of pong niet op tijd kwam.

## PDN

pdn-room-event = Vriendschappelijke partij
