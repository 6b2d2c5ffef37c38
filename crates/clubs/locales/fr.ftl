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

## The lobby

## Homework

## Tournaments
