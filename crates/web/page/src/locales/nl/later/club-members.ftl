## The list

members-all = Alle leden
members-count = { $count ->
        [one] 1 lid
       *[other] { $count } leden
    }
members-search = Zoek een naam
members-organisers = Organisatoren
members-no-group = Geen groep
members-link-none = Nog geen link
members-link-unopened = Link nog niet geopend
members-link-opened = Link geopend
members-gone = Dit lid zit niet meer in de club.
members-group-cards = Kaarten…
members-group-rename = Hernoemen…
members-group-new-name = Nieuwe naam van de groep
members-group-rename-about = Met de naam van een andere groep voeg je de twee samen.

## Adding

members-add = Leden toevoegen
members-add-one = Eén persoon
members-add-list = Een lijst
members-field-name = Naam
members-field-group = Groep
members-field-rating = Rating
members-group-optional = Groep (optioneel)
members-rating-optional = Beginrating (optioneel)
members-namesake = De club heeft al een { $name }. Zet er een letter bij om ze uit elkaar te houden.
members-add-this = Toevoegen
members-added = { $name } is nu lid.
members-paste = Eén naam per regel, of cellen uit een spreadsheet
members-choose-file = Kies een CSV-bestand…
members-other-list = Een andere lijst gebruiken
members-encoding = Kies een andere codering als de accenten hieronder niet kloppen
members-columns = Kies de kolommen
members-column-name = Naam of achternaam
members-column-first_name = Voornaam
members-column-infix = Tussenvoegsel
members-column-group = Groep
members-column-rating = Rating
members-column-unused = Weglaten
members-default-group = Groep voor wie er geen heeft (optioneel)
members-preview = De lijst zoals die is gelezen
members-tally-new = { $count } nieuw
members-tally-changed = { $count } gewijzigd
members-tally-known = { $count } al in de club
members-tally-repeated = { $count } dubbel
members-row-known = Al in de club
members-row-changed = Krijgt deze groep en rating
members-row-repeated = Staat er dubbel in, en telt één keer
members-row-new-namesake = Deze naam staat ook in { $group }
members-row-changed-namesake = Verhuist uit { $group }
members-move-namesakes = Dezelfde naam in een andere groep is dezelfde persoon
members-add-count = { $count ->
        [0] Wijzigingen opslaan
        [one] 1 lid toevoegen
       *[other] { $count } leden toevoegen
    }

## Cards

members-linkless = { $count ->
        [one] 1 lid heeft nog geen link.
       *[other] { $count } leden hebben nog geen link.
    }
members-cards-waiting = { $count ->
        [one] Er ligt 1 kaart klaar om uit te delen.
       *[other] Er liggen { $count } kaarten klaar om uit te delen.
    }
members-make-cards = Maak de kaarten
members-make-card = Maak de kaart
members-show-cards = Toon de kaarten
members-show-card = Toon de kaart
members-cards = { $count ->
        [0] Kaarten
        [one] 1 kaart
       *[other] { $count } kaarten
    }
members-cards-about = { $count ->
        [one] Druk hem af, laat hem scannen of stuur de link. Alleen deze browser kan hem tonen, tot je Klaar kiest.
       *[other] Druk ze af en geef elk lid de eigen kaart. Alleen deze browser kan ze tonen, tot je Klaar kiest.
    }
members-cards-more = Hierna nog { $count }.
members-cards-done = Klaar
members-cards-done-sure = { $count ->
        [one] Ja, ik heb hem
       *[other] Ja, ik heb ze allemaal
    }
members-no-cards = Deze browser heeft geen kaarten om uit te delen. Kies een lid of groep om er opnieuw een af te drukken.
members-card-organiser = Dit is de sleutel van een organisator. Bewaar hem goed, en laat hem niemand zien.
members-card-member = Scan dit om de club in te gaan. Het is alleen van jou: laat het niemand zien.
members-cards-for = Kaarten: { $group }
members-cards-who = Voor wie
members-cards-unopened = Link niet geopend ({ $count })
members-cards-all = Iedereen ({ $count })
members-cards-ending = { $count ->
        [0] Alle links blijven werken.
        [one] 1 lid krijgt een nieuwe link, en de oude kaart werkt dan niet meer.
       *[other] { $count } leden krijgen een nieuwe link, en hun oude kaarten werken dan niet meer.
    }

## One member

members-organiser = Organisator
members-organiser-about = Kan alles wat jij kunt, met de eigen link.
members-link = Persoonlijke link
members-replace-about = Kwijt, of door een ander gezien? Met een nieuwe link vervalt de oude. Partijen en uitslagen blijven.
members-replace = De link vervangen…
members-replace-sure = Ja, de oude vervalt
members-data = Persoonsgegevens
members-data-about = Exporteren geeft een bestand met alles wat de club over dit lid heeft. Wissen is voorgoed: de partijen blijven, zonder naam.
members-erase = Wissen…
members-erase-sure = Ja, voorgoed wissen
