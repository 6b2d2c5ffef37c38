## What the browser keeps

cannot-store = Ce navigateur n’enregistre pas votre travail récent. Libérez de l’espace, ou exportez-le dans les réglages.

## Seats

seat-give-up = Abandonner ma place
seat-give-up-about = Cette partie est en cours. Sans votre place, vous ne pourrez que la regarder.
seat-give-up-rematch = Une revanche est proposée. Sans votre place, vous ne pourrez pas la jouer.
seats-both = Ce navigateur détient les deux places.
seats-switch = Jouer les { $side }
seat-of = { $title }, avec les { $side }
