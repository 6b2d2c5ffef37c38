## De lobby

lobby-your-games =
    { $count ->
        [one] Je partij
       *[other] Je partijen
    }
lobby-here = Wie is er
lobby-away = Nu niet aanwezig
lobby-nobody = Er is nu niemand anders. Zodra iemand de club opent, kun je die uitdagen.
lobby-playing = speelt
lobby-to-watch = Partijen om te volgen
lobby-no-games = Er is nu geen partij om te volgen.
lobby-your-history = Je eerdere partijen
lobby-set-up = Partij klaarzetten
lobby-set-up-about = De partij gaat bij beide spelers vanzelf open.
lobby-choose-member = Kies een lid
challenge = Daag uit
challenge-named = Daag uit: { $name }
challenge-send = Uitdaging versturen
challenge-received = { $name } daagt je uit.
challenge-open = Wachten op antwoord van { $name }.
challenge-declined = { $name } heeft je uitdaging afgeslagen.
challenge-expired = { $name } heeft niet op je uitdaging geantwoord.
challenge-side =
    { $side ->
        [white] Jij hebt wit.
        [black] Jij hebt zwart.
       *[random] De kleuren worden geloot.
    }

## Een clubpartij

club-game = Clubpartij
club-game-place = { $name }, ronde { $round }, bord { $board }
club-game-no-clock = Zonder klok.
club-game-needs-link = Dit is een partij van een club. Open eerst je persoonlijke link van die club, en kom dan terug.
club-game-waiting = Je andere partij: { $pairing }
club-game-decided = Een organisator heeft { $result } ingevoerd, en die uitslag telt.
club-game-forfeited = De eerste zet kwam niet op tijd.
club-game-forfeit = reglementair
club-game-wooden = houten bord
former-member = Oud-lid
to-lobby = Lobby
to-tournament = Toernooi
first-move-yours = Doe je eerste zet binnen { $time }, anders verlies je de partij.
first-move-theirs = { $name } heeft nog { $time } voor de eerste zet.
draw-not-yet = Je kunt remise aanbieden zodra beide spelers zet { $moves } hebben gespeeld.
erase-chat = Mijn berichten wissen…
erase-chat-title = Mijn berichten wissen
erase-chat-question = Je berichten in deze partij voorgoed wissen?
erase-chat-asked = Je berichten worden gewist…
erase-chat-done = Je berichten zijn gewist.

## De clubrating

club-section-ratings = Rating
club-rating = Clubrating
club-rating-empty = De lijst vult zich zodra leden partijen uitspelen, in de lobby of in een toernooi.
club-rating-place = Plaats
club-rating-name = Naam
club-rating-games = Partijen
club-rating-column = Rating
club-rating-provisional = Een vraagteken betekent dat een rating nog op weinig partijen berust.
club-rating-is = Clubrating { $rating }.
club-rating-so-far = Voorlopige clubrating { $rating }.
club-rating-tally = { $wins } gewonnen, { $draws } remise, { $losses } verloren.
member-games = Rating en partijen
club-games-none = Nog geen uitgespeelde partijen.
club-games-newer = Nieuwere partijen
club-games-older = Oudere partijen
club-games-download = Partijen downloaden
club-games-collect = Partijen in mijn bibliotheek zetten
club-games-no-moves = Geen van deze partijen is op een scherm gespeeld, dus er zijn geen zetten.
