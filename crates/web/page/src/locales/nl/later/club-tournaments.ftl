## The list, and a new tournament

tournament-new = Nieuw toernooi
tournament-none = De club heeft nog geen toernooi.
tournament-list-open = Lopend
tournament-list-finished = Afgelopen
tournament-all = Alle toernooien
tournament-gone = De club heeft dit toernooi niet. Misschien is het verwijderd.
tournament-name = Naam
tournament-system = Systeem
tournament-system-swiss = Zwitsers
tournament-system-swiss-about = Voor veel spelers op één dag: wie evenveel punten heeft, speelt tegen elkaar.
tournament-system-round_robin = Rondtoernooi
tournament-system-round_robin-about = Tot ongeveer tien spelers: iedereen speelt tegen iedereen.
tournament-system-keizer = Keizer
tournament-system-keizer-about = Voor een seizoen clubavonden: wie er is, wordt ingedeeld.
tournament-boards = Borden
tournament-boards-wooden = Houten borden
tournament-boards-wooden-about = Jij voert de uitslagen in. De spelers hebben geen apparaat nodig.
tournament-boards-online = Online
tournament-boards-online-about = Elke speler heeft een scherm. De borden openen vanzelf en de uitslagen komen vanzelf binnen.
tournament-players = Spelers
tournament-search = Zoek een naam
tournament-among = Leden in de lijst
tournament-among-all = Alle leden
tournament-among-chosen = Wie gekozen is
tournament-choose-all = Allemaal kiezen ({ $count })
tournament-choose-none = Allemaal weglaten ({ $count })
tournament-chosen = { $count } gekozen
tournament-nobody-found = Niemand gevonden.
tournament-more-found = En nog { $count }: zoek een naam of kies een groep.
tournament-rounds = Ronden
tournament-rounds-swiss = Laat je dit leeg, dan past het bij het aantal spelers.
tournament-rounds-keizer = Eén per avond. Je kunt eerder stoppen.
tournament-automatic = Automatisch
tournament-cycles = Elk tweetal speelt
tournament-cycle = { $count ->
        [one] Eén keer
       *[other] Twee keer
    }
tournament-table-rounds = { $count ->
        [one] Dat is één ronde.
       *[other] Dat zijn { $count } ronden.
    }
tournament-finer-rules = Gelijke stand en andere regels
tournament-lots = Loot de nummers, in plaats van de volgorde van kiezen
tournament-tie-break = Criterium { $place } bij gelijke stand
tournament-no-tie-break = Geen
tournament-first-move = Minuten voor de eerste zet
tournament-first-move-about = Wie er langer over doet, verliest reglementair.
tournament-no-draw = Zetten voordat remise mag worden afgesproken
tournament-no-draw-about = Bij 0 mag dat op elk moment.
tournament-create = Toernooi maken
keizer-top-value = Waarde van de eerste plaats
keizer-share-bye = Deel van de eigen waarde voor wie vrij is
keizer-share-excused = Deel van de eigen waarde voor wie is afgemeld
keizer-rounds-apart = Ronden voordat twee spelers elkaar weer treffen
keizer-own-value = De score begint bij de eigen waarde

## A tournament

tournament-former-member = Oud-lid
tournament-others = { $count ->
        [one] één ander
       *[other] { $count } anderen
    }
tournament-count = { $count ->
        [one] { $count } speler
       *[other] { $count } spelers
    }
tournament-finished = Afgelopen
tournament-not-begun = { $rounds ->
        [one] Eén ronde te gaan
       *[other] { $rounds } ronden te gaan
    }
tournament-round-of = Ronde { $round } van { $rounds }
tournament-winners = { $count ->
        [one] { $names } heeft gewonnen.
       *[other] { $names } delen de eerste plaats.
    }
tournament-tabs = Wat je ziet
tournament-tab-pairings = Indeling
tournament-tab-standings = Stand
tournament-tab-cross = Kruistabel
tournament-tab-players = Spelers
tournament-yours = Jouw bord
tournament-round-board = Ronde { $round }, bord { $board }
tournament-you-have-white = Je hebt wit tegen { $name }.
tournament-you-have-black = Je hebt zwart tegen { $name }.
tournament-you-scored-0 = Je hebt verloren.
tournament-you-scored-1 = Het is remise geworden.
tournament-you-scored-2 = Je hebt gewonnen.
tournament-your-place = Je staat op plaats { $place } van de { $count }.
tournament-your-final-place = Je bent geëindigd op plaats { $place } van de { $count }.
tournament-your-game = Naar je partij
tournament-your-game-waits = Je partij opent als de ronde begint.
tournament-you-withdrew = Je doet niet meer mee aan dit toernooi.
tournament-you-are-entered = Je doet mee aan dit toernooi. Hier komt je bord te staan.
tournament-your-bye = Je bent vrij in ronde { $round }: deze keer geen partij.
tournament-you-sit-out = Je bent niet ingedeeld in ronde { $round }.
tournament-round = Ronde
tournament-round-number = Ronde { $round }
tournament-pairings-of = Indeling van ronde { $round }
tournament-not-paired = Er is nog geen ronde ingedeeld.
tournament-may-change = Nog niet begonnen
tournament-board = Bord
tournament-board-number = Bord { $board }
tournament-result = Uitslag
tournament-bye = Vrij
tournament-has-bye = { $name } is vrij
tournament-watch = Kijken
tournament-watch-board = Kijken bij bord { $board }
tournament-see-board = { $result }: de partij van bord { $board }
tournament-player = Speler
tournament-colour = Kleur
tournament-opponent = Tegenstander
tournament-place = Plaats
tournament-number = Nr.
tournament-points = Punten
tournament-withdrawn = teruggetrokken
tournament-key-forfeit = F = reglementaire uitslag.
tournament-key-ties = Bij gelijke stand, op volgorde: { $list }.
keizer-score = Score
keizer-value = Waarde
keizer-key = De score beslist. Winst levert de waarde van de tegenstander op, remise de helft.
tie-break-solkoff = Weerstandspunten
tie-break-solkoff-short = WP
tie-break-solkoff_without_lowest = Weerstandspunten zonder de laagste
tie-break-solkoff_without_lowest-short = WP−1
tie-break-solkoff_without_ends = Weerstandspunten zonder de uitersten
tie-break-solkoff_without_ends-short = WP−2
tie-break-sonneborn_berger = Sonneborn-Berger
tie-break-sonneborn_berger-short = SB
tie-break-wins = Overwinningen
tie-break-wins-short = W
tie-break-mutual_result = Onderling resultaat
tie-break-mutual_result-short = OR
cross-round = R{ $round }
cross-white = w
cross-black = z
cross-bye = vrij
cross-excused = afg.
cross-unexcused = afw.
cross-key-rounds = 7w2 = tegen nr. 7, met wit, 2 punten; z = zwart; afw. = afwezig; afg. = afgemeld.
cross-key-square = In een vakje staan de punten van de speler van de rij tegen die van de kolom.

## Running it

tournament-next-step = De volgende stap
tournament-expected = { $count ->
        [one] Voor ronde { $round } wordt één speler verwacht.
       *[other] Voor ronde { $round } worden { $count } spelers verwacht.
    }
tournament-who-is-here = Wie is er?
tournament-pair = Ronde { $round } indelen
tournament-paired-online = Ronde { $round } is ingedeeld. Bij de start openen de partijen.
tournament-paired-wooden = Voer de uitslagen in zodra ze er zijn. Na de eerste ligt de indeling vast.
tournament-start = Ronde { $round } starten
tournament-open-online = { $count ->
        [one] Er loopt nog één partij. De uitslag komt vanzelf binnen.
       *[other] Er lopen nog { $count } partijen. De uitslagen komen vanzelf binnen.
    }
tournament-open-wooden = { $count ->
        [one] Ronde { $round } mist nog één uitslag.
       *[other] Ronde { $round } mist nog { $count } uitslagen.
    }
tournament-to-round = Naar ronde { $round }
tournament-all-in = Dat was de laatste uitslag.
tournament-is-finished = Het toernooi is afgelopen.
tournament-see-standings = Stand bekijken
tournament-unsent = { $count ->
        [one] Eén wijziging wordt verstuurd: laat deze pagina open.
       *[other] { $count } wijzigingen worden verstuurd: laat deze pagina open.
    }
tournament-result-refused = De uitslag van bord { $board } is niet opgeslagen.
tournament-absence-refused = De wijziging voor { $name } is niet opgeslagen.
tournament-left-draft = { $count ->
        [one] { $names } is er niet, maar staat nog in de indeling van ronde { $round }.
       *[other] { $names } zijn er niet, maar staan nog in de indeling van ronde { $round }.
    }
tournament-arrived-draft = { $count ->
        [one] { $names } is er, maar heeft geen partij in ronde { $round }.
       *[other] { $names } zijn er, maar hebben geen partij in ronde { $round }.
    }
tournament-left-started = { $count ->
        [one] { $names } gaat weg, maar heeft nog een bord zonder uitslag.
       *[other] { $names } gaan weg, maar hebben nog een bord zonder uitslag.
    }
tournament-arrived-started = { $count ->
        [one] { $names } kwam na de start van ronde { $round } en slaat die over.
       *[other] { $names } kwamen na de start van ronde { $round } en slaan die over.
    }
tournament-decide = Uitslag voor { $name }
tournament-pair-again = Opnieuw indelen
tournament-change = Indeling wijzigen
tournament-by-hand = Met de hand indelen
tournament-swap-how = Kies twee spelers om ze van plaats te ruilen.
tournament-swap-colours = Kleuren ruilen
tournament-met-in = Speelden al in ronde { $round }.
tournament-bye-in = Was al vrij in ronde { $round }.
tournament-save-pairings = Indeling opslaan
tournament-waive-about = Ruil andere spelers, of zet de regels van het systeem voor alle borden van deze ronde opzij.
tournament-waive = Toch opslaan, tegen de regels
tournament-unpair = Indeling terugnemen
tournament-result-of = Uitslag van bord { $board }
tournament-other-result = Reglementaire of andere uitslag van bord { $board }
tournament-result-win = { $name } wint
tournament-result-forfeit = { $name } wint reglementair
tournament-result-draw = Remise
tournament-result-neither = Beiden verliezen
tournament-remove-result = Uitslag weghalen
tournament-correction = De stand volgt de correctie. Latere indelingen blijven zoals ze zijn.
tournament-stops-game = Deze partij loopt nog. Een uitslag stopt haar definitief.
tournament-stop-game = Partij stoppen met deze uitslag
tournament-play-on = Laten doorspelen
tournament-game-has-ended = De partij heeft net een uitslag gekregen.
tournament-add-players = Spelers toevoegen
tournament-new-member = Niet in de lijst? Voeg eerst een lid toe.
tournament-enter = Aan het toernooi toevoegen
tournament-unpair-and-enter = Ronde 1 terugnemen en toevoegen
tournament-all-absent = Zet iedereen op afwezig en kies dan wie er is
tournament-all-here = Zet de afwezigen weer op aanwezig
tournament-presence-here = Aanwezig
tournament-presence-excused = Afgemeld
tournament-presence-unexcused = Afwezig
tournament-withdraw = Terugtrekken
tournament-withdraw-name = Terugtrekken: { $name }
tournament-bring-back = Terugzetten
tournament-bring-back-name = Terugzetten: { $name }
tournament-manage = Dit toernooi
tournament-finish = Eerder stoppen
tournament-finish-sure = Ja, stoppen
tournament-finish-about = Ronde { $round } wordt definitief de laatste. Uitslagen kun je nog verbeteren.
tournament-delete = Verwijderen
tournament-delete-sure = Ja, verwijderen
tournament-delete-about = De uitslagen verdwijnen voorgoed en tellen niet meer mee voor de clubrating.

## On paper, and as files

tournament-print = Afdrukken en exporteren
tournament-sheet = Wat je afdrukt
tournament-sheet-boards = Op bord
tournament-sheet-names = Op naam
tournament-sheet-standings = Stand
tournament-sheet-cross = Kruistabel
tournament-file-pairings = Indelingen
tournament-file-cross-table = Kruistabel
tournament-file-games = Partijen

## The wall

wall = De wand
wall-of-one = De wand toont dit toernooi aan de zaal: om de beurt de indeling, de stand en de live borden.
wall-of-any = De wand toont de zaal het toernooi dat bezig is: om de beurt de indeling, de stand en de live borden.
wall-make-link = Wandlink maken
wall-open = De wand hier openen
wall-link = De link van de wand
wall-link-about = Wie een wandlink heeft, ziet alle toernooien van de club, met de namen van de spelers, en kan niets wijzigen.
wall-end-links = Alle wandlinks intrekken
wall-end-links-sure = Ja, elke wand sluiten
wall-links-ended = Geen enkele eerdere wandlink werkt nog.
wall-needs-link = De wand opent met een link die een organisator maakt bij Toernooien.
wall-link-ended = Deze wandlink werkt niet, of niet meer. Een organisator kan bij Toernooien een nieuwe maken.
wall-lost = Geen server sinds { $time }. Opnieuw proberen…
wall-slide-all = Alles om de beurt
wall-slide-pairings = Indeling
wall-slide-names = Zoek je bord
wall-slide-players = Spelers
wall-slide-standings = Stand
wall-slide-boards = Live borden
wall-final = Eindstand
wall-tournament = Toernooi
wall-follow = Het toernooi dat bezig is
wall-topic = Wat de wand toont
wall-previous = Vorige pagina
wall-next = Volgende pagina
wall-hold = Pagina vasthouden
