## A pupil's homework

homework = Huiswerk
homework-yours = Je huiswerk
homework-none = Je hebt geen huiswerk.
homework-all-done = Je hebt al je huiswerk af.
homework-finished = Af
homework-for = Voor { $name }
homework-due = Inleveren op { DATETIME($day, weekday: "long", day: "numeric", month: "long") }
homework-was-due = Moest af zijn op { DATETIME($day, day: "numeric", month: "long") }
homework-done-of = { $done } van de { $total } gedaan
homework-right-of = { $right } van de { $total } goed
homework-do = Nu maken
homework-go-on = Verdergaan
homework-to-club = Terug naar de club
homework-goes-by-itself = Je antwoorden gaan vanzelf naar je trainer.
homework-sending = Je antwoorden worden verstuurd…
homework-arrived = ✓ Je trainer heeft je antwoorden.
homework-waiting = De club is nu niet bereikbaar. De antwoorden blijven in deze browser, en gaan vanzelf mee als je de club hier weer opent.

## Taking it home

homework-take-home = Mee naar huis
homework-for-home = Voor thuis
homework-link = Link naar het huiswerk
homework-link-about = Scan deze code of stuur de link door. Hij opent ook als de computer van de club uit staat.
homework-link-needs-server = Een link opent alleen als de computer van de club aan staat en bereikbaar is.
homework-open-there = Openen op dit apparaat
homework-file-about = In het bestand zitten het huiswerk en heel Damier. Open het op een computer, ook zonder internet.
homework-file = Bewaren als bestand
homework-no-file = Deze Damier is gebouwd zonder wat het bestand nodig heeft.
homework-way = Voor wie
homework-way-group = Voor iedereen
homework-way-pupil = Voor één leerling
homework-way-slips = Briefjes
homework-way-group-about = Eén link of bestand, bijvoorbeeld voor een mail aan alle ouders. Er is niets uit weggelaten, en elke leerling typt een naam.
homework-way-pupil-about = Er staan de naam en het huiswerk van deze leerling in. Je kunt er niet mee in de club komen.
homework-way-slips-about = Een briefje voor elke leerling, met de QR-code van het eigen huiswerk.
homework-print = Briefjes afdrukken
homework-slip = Scan de code om je huiswerk te maken.
homework-site = Als de computer van de club uit staat
homework-site-about = Links en briefjes kunnen naar een kopie van Damier op de website van je club leiden, die ook op telefoons werkt. Wie die site beheert, maakt de kopie met de opdracht ‘damier site’. Het adres geldt voor al het huiswerk.
homework-site-address = Adres van die kopie
homework-site-try = Kijken of het opent

## Handing in

homework-at-the-club = Ik ben op de club: inleveren
homework-paste-in-club = Je kunt hem ook in de club plakken, onder Huiswerk.
homework-needs-link = Dit resultaat is nog niet bij de club. Het blijft hier, en gaat vanzelf mee zodra je je eigen link naar de club in deze browser opent.
homework-needs-club = Dit is huiswerk van een club. Plak de link van het resultaat in de club, onder Huiswerk, om het in te leveren.
homework-paste-pupil = Thuis gemaakt?
homework-paste-pupil-about = Plak de link met je resultaat.
homework-paste-trainer = Resultaten van thuis
homework-paste-trainer-about = Plak de links die leerlingen stuurden, gerust veel tegelijk. Hele mails mag ook.
homework-hand-in = Inleveren
homework-taken = Ingeleverd: { $right } goed, met { $done } van de { $total } gedaan.
homework-taken-before = De club had dit al: { $right } goed, met { $done } van de { $total } gedaan.
homework-whose = Van wie is het?
homework-is-mine = Het is van mij

## Giving it

homework-about = Geef een groep lessen of standen op voor een datum, en zie wie wat heeft gedaan.
homework-give = Huiswerk opgeven
homework-give-it = Opgeven
homework-group = Voor
homework-everyone = Iedereen
homework-day = Inleveren op
homework-work = Werk
homework-stage = Deel van de cursus
homework-how-many = Hoeveel
homework-others = Andere standen kiezen
homework-no-sets = In deze browser staat nog geen reeks van jou.
homework-no-pupils = Er is nog geen lid om het aan te geven. Voeg ze toe onder Leden.
homework-choose-work = Kies 1 tot { $most } lessen of standen.
homework-had-by = { $title } (al gehad door { $count })
homework-had-by-all = { $title } (al gehad door iedereen)
homework-repeated = Sommige leerlingen hebben er al { $count } van gehad.
homework-leave-out = Weglaten wat een leerling al had
homework-content = Wat erin zit
homework-change = Wijzigen of verwijderen
homework-change-title = Huiswerk wijzigen
homework-other-work = Ander werk kiezen
homework-other-work-about = Antwoorden op wat er niet meer in zit, tellen niet meer. Links en bestanden die al mee naar huis zijn, houden het oude werk.
homework-save = Opslaan
homework-delete = Huiswerk verwijderen
homework-delete-sure = Ja, verwijderen
homework-delete-about = Bij verwijderen gaan ook de resultaten weg, en telt het niet meer als gehad.

## Its results

homework-finished-of = { $finished } van de { $pupils } klaar
homework-not-begun = Nog niets binnen van:
homework-had-all = Alles al eerder gehad:
homework-had-before = al gehad
homework-choose-name = Kies een naam om de fouten te zien.
homework-empty-cell = Een lege plek had de leerling al eerder gehad.
homework-pupil-score = { $right } goed, met { $done } van de { $total } gedaan. Laatst ingeleverd op { DATETIME($day, day: "numeric", month: "long") }.
