## What the browser keeps

cannot-store = Deze browser bewaart je laatste werk niet. Maak ruimte vrij, of exporteer het bij Instellingen.

## Seats

seat-give-up = Mijn plaats opgeven
seat-give-up-about = Deze partij loopt nog. Zonder je plaats kun je alleen meekijken.
seat-give-up-rematch = Er is een revanche aangeboden. Zonder je plaats kun je die niet spelen.
seats-both = Deze browser heeft beide plaatsen.
seats-switch = Speel met { $side }
seat-of = { $title }, met { $side }
