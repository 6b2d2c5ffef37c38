## Requests

not-found = The API has no such route.
wrong-method = This route does not take that HTTP method.
not-json = Send the body as JSON, with Content-Type: application/json.
computer-busy = The computer is busy with other games. Try again in a moment.

## Limits, each under its reason

too-many-requests = Too many requests are coming from your address. Wait a moment.
too-many-messages = Too many messages are coming from your address. Wait a moment.
too-many-rooms = Your address has opened a great many rooms. Wait a few seconds before the next.
too-many-clubs = Your address has made a great many clubs. Wait a minute before the next.
host-makes-clubs = On this server only the host makes clubs, with “damier club create”. Ask them for an organiser's link.
too-many-connections = Your address has too many connections open. Close some.
too-many-sockets = Your address has too many rooms open at once. Close some tabs.
too-much-work = Too many of your address's requests are being worked on. Wait for their answers.
server-busy = The server has too much data on its way. Try again in a moment.

## Rooms, each under its reason

chat-off = The host has turned chat off.
club-chat-off = This game has no chat.
foreign-origin = This page's address is not the server's. A host behind a proxy or tunnel sets it with --public-url.
hello-first = Send a hello before any command.
spectator = You are watching this game, and cannot change it.
silent = The connection was closed because a hello or a pong did not come in time.

## PDN

pdn-room-event = Friendly game
