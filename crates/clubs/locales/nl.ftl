not-of-this-club = Hiervoor heb je een link van die club nodig. Een vervangen link werkt niet meer: vraag een organisator om een nieuwe.
organisers-only = Dat kan alleen een organisator.
only-watching = Met deze link kun je alleen toernooien volgen.
damaged-club = De opgeslagen gegevens van de club zijn beschadigd. De beheerder kan een back-up terugzetten.

## Members

first-organiser = Organisator
bad-name = Een naam is één regel van 1 tot { $most } tekens.
bad-rating = Een rating is een geheel getal van 0 tot { $most }.
club-full = Een club heeft hoogstens { $most } leden.
no-such-member = De club heeft dat lid niet.
bad-role = Een rol is member of organiser.
last-organiser = Een club heeft een organisator met een link nodig. Maak eerst iemand anders organisator, en geef die een link.
token-taken = Dat token is al in gebruik. Kies willekeurig een ander.
wrong-club-name = Dat is niet de naam van deze club, dus er is niets verwijderd.
server-full = Deze server heeft { $most } clubs en neemt er niet meer aan. Vraag het de beheerder.
needs-encoding = Dit bestand is niet in { $name }. Noem de codering, zoals windows-1252, of sla het op als ‘CSV UTF-8’.
roster-unknown-encoding = Die codering is onbekend. Probeer windows-1252.
roster-workbook = Dit is een werkmap. Sla die op als CSV, of kopieer de cellen en plak ze.
roster-not-text = Dit bestand bevat geen tekst. Sla de lijst op als CSV, of kopieer de cellen en plak ze.
roster-empty = Er staan geen namen in de lijst.
roster-too-long = Een lijst heeft hoogstens { $most } namen.
roster-open-quote = Regel { $line } opent een aanhalingsteken dat nergens sluit.
roster-bad-name = Regel { $line }: een naam of groep is gewone tekst van hoogstens { $most } tekens.
roster-bad-rating = Regel { $line }: ‘{ $value }’ is geen rating van 0 tot { $most }.
roster-bad-columns = Een kolom is first_name, infix, name, group, rating of unused.

## The lobby

same-player = Voor een partij zijn twee verschillende leden nodig.
already-playing = Deze twee spelen al een partij tegen elkaar. Die moet eerst uit.
too-many-games = Een van deze spelers heeft { $most } partijen lopen, en meer kan niet.
no-such-challenge = Die uitdaging is ingetrokken of verlopen.
pdn-club-event = Clubpartij

## Homework

no-such-homework = De club heeft dit huiswerk niet. Misschien heeft een trainer het verwijderd.
too-much-homework = Een club bewaart hoogstens { $most } huiswerkopdrachten. Verwijder een paar oude.
bad-date = Een datum schrijf je als 2027-01-31, in een jaar van 2000 tot en met 2999.
bad-address = Een adres ziet eruit als https://example.org/damier/ en heeft hoogstens { $most } tekens.
no-pupils = Er is geen lid om het aan te geven. Organisatoren krijgen geen huiswerk.
nothing-new = Al deze leden hebben dit allemaal al gehad. Kies iets anders, of geef het met opzet opnieuw.
no-result = In deze link staat huiswerk om te maken, en nog geen antwoord. De link met het resultaat krijg je na het werk.
not-homework = Dit is het resultaat van een reeks die als link is gedeeld, niet van huiswerk van de club. Open het onder Leren, Mijn reeksen.
another-clubs-result = Dit resultaat is voor een andere club.
another-pupils-result = Dit resultaat is van een ander lid. Dat lid of een trainer kan het inleveren.
unknown-pupil = Het is niet duidelijk welk lid ‘{ $name }’ is.
not-given = Dit resultaat is van iemand die dit huiswerk niet heeft, of geen lid meer is.
homework-changed = Geen van deze antwoorden hoort bij het huiswerk zoals het nu is. Misschien heeft een trainer het veranderd.

## Tournaments

former-player = Oud-lid
about-players = { $refusal } ({ $names })
bad-first-move-time = De tijd voor de eerste zet is 1 tot { $most } minuten.
bad-moves-before-draw = Remise afspreken kan hoogstens { $most } zetten lang verboden zijn.
bad-table-rounds = Een rondtoernooi met deze spelers heeft { $once } ronden, of { $twice } als het dubbel wordt gespeeld.
bad-tournament-id = De id van een toernooi bestaat uit 12 willekeurige hexadecimale cijfers, in kleine letters.
no-such-tournament = Dit toernooi is verwijderd.
not-a-member = Een van de spelers is geen lid van deze club.
pairing-changed = De indeling is veranderd, en aan dat bord zitten nu andere spelers.
round-not-started = Start de ronde voordat je een uitslag invoert.
too-many-changes = Dit toernooi is te vaak gewijzigd. Maak een nieuw toernooi.
file-too-large = Eén bestand bevat hoogstens { $most } partijen. Vraag één ronde tegelijk op.
too-many-tournaments = Een club bewaart hoogstens { $most } toernooien. Verwijder eerst een oud toernooi.
column-round = Ronde
column-round-number = Ronde { $round }
column-board = Bord
column-white = Wit
column-black = Zwart
column-white-points = Punten wit
column-black-points = Punten zwart
column-note = Opmerking
column-number = Nr.
column-place = Plaats
column-name = Naam
column-score = Keizerscore
column-points = Punten
column-solkoff = Weerstandspunten
column-solkoff-without-lowest = Weerstandspunten zonder de laagste
column-solkoff-without-ends = Weerstandspunten zonder de uitersten
column-sonneborn-berger = Sonneborn-Berger
column-wins = Overwinningen
column-mutual-result = Onderling resultaat
cell-white = w
cell-black = z
cell-bye = vrij
cell-forfeit = reglementair
cell-excused = afgemeld
cell-absent = afwezig
