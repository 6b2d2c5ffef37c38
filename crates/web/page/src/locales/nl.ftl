damier = Damier
title = { $page } · Damier
white = Wit
black = Zwart
# $side is the text of `white` or `black`, which Dutch writes in lower case within a sentence.
side-within = { $side ->
        [Wit] wit
        [Zwart] zwart
       *[other] { $side }
    }
loser-within = { $loser ->
        [Wit] wit
        [Zwart] zwart
       *[other] { $loser }
    }
you = Jij
close = Sluiten
cancel = Annuleren
copy = Kopiëren
copied = Gekopieerd
loading = Laden…
status = Wat er gebeurt
fen = FEN
fen-example = Een FEN, zoals W:W31-50:B1-20

## Problems

problem-title = Dit kan niet worden geopend
go-home = Naar de startpagina
no-such-page = Op dit adres staat geen pagina.
no-such-game = Deze partij staat niet in deze browser. Partijen op één apparaat en tegen de computer worden alleen bewaard waar ze zijn gespeeld.
bad-parameter = In de link staat { $name }={ $value }, maar { $name } kan alleen { $allowed } zijn.
page-not-loaded = Deze pagina kon niet van de server worden geladen. Vernieuw de pagina om het nog eens te proberen.
unreachable = De server is niet bereikbaar.
offline = De server is niet bereikbaar. Je zetten blijven bewaard.
cannot-store = Deze browser bewaart niets: als je de pagina vernieuwt, ben je je partij kwijt.
only-this-machine = Deze link werkt alleen op deze computer. Start met “damier serve --lan” om hem op je netwerk te delen.

## Header and settings

home = Startpagina van Damier
flip = Bord draaien
numbers = Veldnummers
sound = Geluid
settings = Instellingen
rule-set = Spelregels
rules-house = Huisregels
rules-fmjd = Bondsregels
rules-house-about = Zwart begint; bij even lange slagen gaat die met de meeste dammen voor.
rules-fmjd-about = FMJD: wit begint; bij even lange slagen mag je kiezen.
highlights = Markeringen
highlights-always = Altijd
highlights-count = Eerst tellen
highlights-off = Uit
highlights-always-about = Het bord laat zien welke stukken je kunt spelen, en waarheen.
highlights-count-about = Zeg elke beurt hoeveel je er kunt slaan. Pas daarna laat het bord het zien.
highlights-off-about = Geen markeringen, net als op een houten bord. Mag een zet niet, dan krijg je wel uitleg.
language = Taal
keys = Toetsenbord
keys-board = Met de pijltjes ga je over het bord, met Enter kies je een stuk of een veld.
keys-type = Typ in een partij, oefening of puzzel een zet zoals 32-28, en druk op Enter.
keys-position = Druk op het bord op P en een schermlezer leest de hele stand voor.
keys-step = Buiten het bord blader je met de pijltjes naar links en rechts door de partij.
keys-cancel = Backspace neemt een sprong terug, Escape laat het stuk los.
theme = Kleuren
theme-system = Automatisch
theme-light = Licht
theme-dark = Donker

## Home

home-title = Damier · Dammen en leren dammen
home-heading = Dammen op het grote bord
home-pitch = Internationaal dammen op 10×10: slaan is verplicht en meerslag gaat voor. Mag een slag niet, dan laat het bord zien waarom.
play-beginner = Tegen de computer
other-levels = Kies niveau…
mode-computer = Tegen de computer
mode-local = Op één apparaat
mode-friend = Met een vriend
mode-local-about = Twee spelers zetten om de beurt op dit scherm.
mode-friend-about = Stuur een link en speel live. Niemand heeft een account nodig.
invite-friend = Vriend uitnodigen
play-local = Hier spelen
options = Opties…
learn = Leren
learn-about = Een cursus van tien minuten, oefeningen in slagen tellen en combinaties om op te lossen.
home-newcomer = Nog nooit gedamd, of checkers gewend?
home-course = Leer het in tien minuten
home-rules = Lees de regels
learn-to-play = Leer dammen
set-up-short = Opzetten
your-games = Jouw partijen
games-open = Bezig
games-finished = Afgelopen
games-more = Oudere partijen tonen
game-against = Tegen { $name }
game-moves = { $count ->
        [one] 1 zet
       *[other] { $count } zetten
    }
game-detail = { DATETIME($when, month: "short", day: "numeric") } · { $detail }
you-won = Je hebt gewonnen: { result-cause }
you-lost = Je hebt verloren: { result-cause }
forget-game = Uit deze lijst verwijderen
forget-confirm = Verwijderen

## A new game

level = Niveau
level-1 = Beginner
level-2 = Recreant
level-3 = Club
level-4 = Meester
level-1-about = Ziet van alles over het hoofd. Je kunt er op je eerste dag al van winnen.
level-2-about = Ziet eenvoudige zetjes, maar trapt in diepere.
level-3-about = Speelt degelijk en stuurt aan op combinaties.
level-4-about = Op volle kracht, ongeveer een seconde per zet.
your-side = Jouw kleur
side-first = Ik begin
side-white = Wit
side-black = Zwart
side-random = Loten
clock = Tijd per speler
clock-none = Geen klok
increment = Erbij per zet
seconds = { $seconds } s
minutes = { $minutes } min
your-name = Je naam (optioneel)
start-from = Beginnen vanuit een stand (optioneel)
start-game = Begin de partij
create-link = Maak de link

## The board

board = Dambord
board-kind = 10 bij 10
square-name = { $square }, { $piece }
piece-none = leeg
piece-w = witte schijf
piece-b = zwarte schijf
piece-W = witte dam
piece-B = zwarte dam
spoken-step = naar
spoken-jump = slaat naar
read-position = Stand voorlezen
picked-up = Stuk op { $square } opgepakt.
position-empty = Het bord is leeg.
position-w = { $count ->
        [one] Een witte schijf op { $squares }.
       *[other] { $count } witte schijven, op { $squares }.
    }
position-W = { $count ->
        [one] Een witte dam op { $squares }.
       *[other] { $count } witte dammen, op { $squares }.
    }
position-b = { $count ->
        [one] Een zwarte schijf op { $squares }.
       *[other] { $count } zwarte schijven, op { $squares }.
    }
position-B = { $count ->
        [one] Een zwarte dam op { $squares }.
       *[other] { $count } zwarte dammen, op { $squares }.
    }
mark-movable = kan zetten
mark-bound = moet slaan
mark-landings = kan hier landen
mark-ends = slag eindigt hier
mark-ghosts = geslagen
mark-premove = premove
mark-selected = opgepakt

## Entering a move

light-square = Je speelt alleen op de donkere velden.
empty-square = Daar staat niets. Kies eerst een { $turn ->
        [white] wit
       *[black] zwart
    } stuk.
not-your-piece = Dat stuk is van { $turn ->
        [white] zwart, en wit is aan zet.
       *[black] wit, en zwart is aan zet.
    }
piece-blocked = Dat stuk staat vast: het kan nergens heen. Kies een gemarkeerd stuk.
another-must-capture = Dat stuk mag niet: { $pieces ->
        [one] het gemarkeerde stuk op { $from }
       *[other] een gemarkeerd stuk, zoals { $from },
    } moet { $count ->
        [one] slaan
       *[other] er { $count } slaan
    }. Probeer je zet, dan zie je waarom.
keep-jumping = Al { $count } geslagen, en de slag gaat verder. Kies het volgende veld.
keep-jumping-in-vain = Al { $count } geslagen en je kunt verder, maar dit is niet de verplichte slag (die pakt er { $most }). Sla door en vergelijk.
no-crown-yet = Nog geen dam.
take-back-jump = Sprong terugnemen
pick-a-route = Daar eindigen { $count } verschillende slagen. Kies een route of een gemarkeerd veld.
not-played = Niet gespeeld. { $cause }
show-me = Laat zien
key-yours = Jouw zet
key-required = { $moves ->
        [one] Verplicht
       *[other] Toegestaan
    }
type-a-move = Typ een zet en druk op Enter
type-a-move-example = { $side ->
        [white] 32-28
       *[black] 19-23
    }

## The game

played = { $side } { $count ->
        [0] speelde { $move }.
       *[other] sloeg er { $count } met { $move }.
    }
capturing = { $side } slaat…
your-move = Je bent aan zet.
you-have = Je hebt { side-within }.
to-move = { $side } is aan zet.
must-capture = Slaan is verplicht: sla { $count ->
        [one] 1 stuk
       *[other] { $count } stukken
    }.
computer-thinking = De computer denkt na…
computer-declines-draw = De computer slaat het remiseaanbod af.
not-your-turn = Je bent niet aan zet. { $waiting }
awaiting-server = Wachten tot de server de toegestane zetten geeft.
game-is-over = De partij is afgelopen. { $result }
browsing = Je bekijkt een eerdere stand.
browsing-start = Zo begon de partij.
back-at-the-game = Terug bij de huidige stand.
premove = { $squares ->
        [one] Je bent nog niet aan zet. Kies een veld om een premove klaar te zetten.
       *[other] Je bent nog niet aan zet: je premove { $move } wordt straks gespeeld, als die zet dan mag.
    }
premove-cancelled = Premove gewist.
cancel-premove = Premove wissen
turn-badge = aan zet
pieces-left = { $count ->
        [one] 1 stuk
       *[other] { $count } stukken
    }
countdown = Remise over { $moves ->
        [one] 1 zet
       *[other] { $moves } zetten
    }: { $rule ->
        [kings_25] er wordt alleen met dammen gezet.
        [three_v_king] drie stukken tegen één dam.
       *[two_v_king] te weinig stukken tegen één dam.
    }
result-win = { $winner } wint: { result-cause }
result-cause = { $reason ->
        [resignation] { loser-within } heeft opgegeven.
        [time] { loser-within } is door de vlag gegaan.
        [abandoned] { loser-within } heeft de partij verlaten.
       *[no_moves] { loser-within } kan niet meer zetten.
    }
result-no-winner = { $reason ->
        [agreement] Remise overeengekomen.
        [repetition] Remise door zetherhaling: drie keer dezelfde stand.
        [kings_25] Remise: 25 zetten lang is er alleen met dammen gezet en niets geslagen.
        [three_v_king] Remise: drie stukken wonnen niet binnen 16 zetten van één dam.
        [two_v_king] Remise: de eenzame dam hield 5 zetten stand.
        [too_long] Remise: langer mag een partij in een kamer niet duren.
       *[aborted] De partij is afgebroken.
    }
moves = Zetten
no-moves-yet = Nog geen zetten
browse-first = Naar het begin
browse-back = Vorige zet
browse-forward = Volgende zet
browse-last = Naar de laatste zet
undo = Zet terug
undone = Teruggenomen: { $moves }.
hint = Hint
hint-thinking = Een goede zet zoeken…
hint-move = Hint: { $move }.
draw = Remise
offer-draw = Remise aanbieden
agree-draw = Remise overeenkomen
resign = Opgeven
new = Nieuw
new-game = Nieuwe partij
play-again = Nog een partij

## Friend rooms

title-your-move = ● Je bent aan zet
free-seat = Vrije plaats
away = afwezig
join = Meedoen
seat-is-free = Je bent uitgenodigd voor een partij. Neem plaats, of kijk alleen mee.
watching = Je kijkt mee. { $side } is aan zet.
awaiting-friend = Wachten tot je vriend meedoet.
awaiting-move = { $name } is aan zet.
seat-refused = Die link is niet van een speler in deze kamer. Controleer of je de hele link hebt gekopieerd.
share = Delen
friend-joined = { $name } doet mee.
friend-away = { $name } is afwezig.
friend-back = { $name } is terug.
taken-back = De zet is teruggenomen.
time-control = Klok: { $initial }, plus { $increment } s per zet.
send-this-link = Stuur deze link naar je vriend:
room-link = Link voor je vriend
room-link-about = Wie de link opent, kan een vrije plaats innemen of meekijken.
qr-code = QR-code
qr-code-of = QR-code van de link
seat-link = Jouw plaats op een ander apparaat
seat-link-about = Houd deze link voor jezelf: wie hem heeft, kan voor jou zetten.
seat-link-show = Verder op een ander apparaat…
rename = Opslaan
take-back = Zet terug
ask-take-back = Vragen of je je zet terug mag nemen
abort = Afbreken
abort-game = Partij afbreken
abort-confirm = Ja, afbreken
keep-waiting = Blijven wachten
abort-question = De partij afbreken?
resign-question = Deze partij opgeven?
resign-confirm = Ja, opgeven
play-on = Doorspelen
offered-draw = { $name } biedt remise aan.
offered-take_back = { $name } wil een zet terugnemen.
offered-rematch = { $name } wil revanche.
offering-draw = Je hebt remise aangeboden.
offering-take_back = Je hebt gevraagd je zet terug te nemen.
offering-rematch = Je hebt om revanche gevraagd.
dropped-draw = Het remiseaanbod is vervallen.
dropped-take_back = De zet wordt niet teruggenomen.
dropped-rematch = De revanche gaat niet door.
accept = Aannemen
decline = Afwijzen
withdraw = Intrekken
opponent-gone = { $name } is vertrokken.
claim = Winst claimen
claim-soon = { $name } is weg. Over { $seconds } s kun je de winst claimen.
rematch = Revanche
go-to-rematch = Naar de revanche
score = { $first } { $ours } – { $theirs } { $second }
chat = Chat
chat-speaker = { $name }:
chat-message = Bericht
chat-send = Stuur
chat-mute = Dempen
chat-empty = Alleen jullie twee kunnen dit lezen.
chat-muted = Gedempt: je ziet alleen je eigen berichten.
room-waiting = Wachten op een vriend
room-your-move = Jij bent aan zet
room-their-move = Tegenstander aan zet
room-gone = Niet meer op de server

## Count first

count-question = Hoeveel kun je er slaan?
count-label = Aantal stukken dat je kunt slaan
count-none = Geen
count-more = 6+
count-more-label = Zes of meer
count-which-piece = Je telt er { $count }. Kies nu het stuk waarmee je slaat.
count-first = Eerst tellen: zeg hoeveel stukken je kunt slaan.
count-score = Goed geteld: { $right } van { $asked }.

## All captures

captures = Slagen
all-captures = Alle slagen tonen
position-link = Link naar deze stand
haul = { $pieces ->
        [one] 1 stuk
       *[other] { $pieces } stukken
    }{ $kings ->
        [0] { "" }
        [one] { " " }(1 dam)
       *[other] { " " }({ $kings } dammen)
    }
verdict-legal = ✓ mag
verdict-fewer_pieces = ✗ te kort
verdict-fewer_kings = ✗ minder dammen
explorer-summary = { $moves ->
        [0] Hier valt niets te slaan.
        [one] Eén slag, en die is verplicht.
       *[other] { $moves } slagen, waarvan { $legal } toegestaan.
    }
explorer-legal = Slagen die mogen
explorer-illegal = Slagen die niet mogen
explorer-cut = { $shown } van { $moves }: meer
explorer-route = Route { $index } van { $routes }
explorer-routes-cut = De lijst toont maar { $shown } van de routes. Stap voor stap kom je bij alle andere.
explorer-step = Stap voor stap
explorer-walking = Elk veld toont hoeveel stukken je langs die weg hoogstens slaat (D: waarvan dammen). Kies een veld om verder te gaan.
explorer-walked = De slag eindigt hier: { $count } geslagen.
explorer-back = Terug
explorer-next = Volgende sprong
explorer-list = Alle slagen
explorer-no-capture-here = Daar begint of landt geen slag.
landing-tag = { $most }{ $kings ->
        [0] { "" }
       *[other] ·{ $kings }D
    }
landing-spoken = levert er { $most } op{ $kings ->
        [0] { "" }
        [one] , waarvan één dam
       *[other] , waarvan { $kings } dammen
    }

## Lessons and drills

lessons = Lessen
lessons-about = Tien minuten aan het bord, en je bent klaar voor je eerste partij.
lessons-start = Begin de cursus
lessons-continue = Verder met de cursus
lesson-is-done = klaar
lesson-step = { $step } van { $steps }
lesson-solved = ✓ Goed. { $text }
lesson-back = Terug
lesson-next = Verder
lesson-skip = Sla over
course-done = Dat waren alle regels. Je bent er klaar voor.
first-game = Speel een partij
read-the-rules = Liever de regels lezen
drills = Oefeningen
drills-about = Steeds nieuwe standen, die moeilijker worden naarmate je ze goed hebt. Een thema dat je fout doet, komt sneller terug.
drills-start = Begin met oefenen
drill-level = Niveau { $level }
drill-record = { $right } van { $seen } goed
drill-answers = Antwoorden
drill-untried = nog niet gedaan
next-drill = Volgende oefening
theme-backward = Achteruit slaan
theme-longest = Meerslag
theme-most_kings = De meeste dammen
theme-king_landing = Waar de dam landt
theme-far_row = Via de damlijn slaan
theme-jumped_blocks = De Turkse slag
theme-backward-about = Schijven slaan ook achteruit.
theme-longest-about = Meerslag gaat voor: de langste slag op het hele bord is verplicht.
theme-most_kings-about = Bij even lange slagen gaat die met de meeste dammen voor.
theme-king_landing-about = Een dam moet landen waar hij de meeste stukken kan slaan.
theme-far_row-about = Een schijf die de damlijn alleen passeert, slaat door als schijf.
theme-jumped_blocks-about = Geslagen stukken blijven tot het eind van de zet staan, en staan dus in de weg.
give-up = Toon het antwoord
answer-is = Het antwoord is { $move }: dat slaat er { $count }. Speel die slag.
task-play = Je hebt { side-within } en speelt naar boven. Tel elke slag en speel de juiste.
task-play-right = ✓ Goed: { $count } geslagen.
task-play-found = Dat is de juiste slag: { $count } geslagen.
task-list = Je hebt { side-within } en speelt naar boven. Noem elke slag, ook de kortere: kies een stuk en dan hoeveel het er slaat. Kan dat stuk op meer manieren slaan, noem dan elke lengte.
task-list-how-many = Hoeveel stukken pakt een hele slag vanaf { $square }?
task-list-own-piece = Kies een stuk van wie aan zet is.
task-list-more = Kies weer een stuk voor nog een slag, of controleer je lijst.
task-list-item = { $from } slaat er { $count }
task-list-remove = Slag van { $count } vanaf { $from } verwijderen
task-list-spoken = slaat er { $counts }
task-list-check = { $count ->
        [0] Ik zie geen slag
       *[other] Controleer lijst
    }
task-list-right = ✓ { $count ->
        [0] Goed: er valt niets te slaan.
       *[other] Goed, dat zijn ze allemaal.
    }
task-list-missed = Je hebt een slag van { $count } vanaf { $from } gemist.
task-list-phantom = Geen enkele hele slag vanaf { $from } pakt er { $count }.
task-list-miscounted = Vanaf { $from } pakt de hele slag er { $count }, niet { $said }.
task-list-too-long = Deze stand heeft { $moves } slagen, te veel om zelf op te noemen. Zet de stand op en kies daar “Alle slagen tonen”.
task-landing = De dam van { side-within } is midden in een slag: hij slaat de vervaagde stukken. Op welk gemarkeerd veld moet hij landen om de meeste te slaan?
task-landing-marked = Kies een van de gemarkeerde velden.
task-landing-right = ✓ Goed: via { $square } slaat de dam er { $most }.
task-landing-wrong = Via { $square } slaat de dam er maar { $yours }. Via { $better } slaat hij er { $most }.
task-landing-fewer-kings = Via { $square } slaat de dam er ook { $yours }, maar via { $better } slaat hij meer dammen.
class = Voor de klas
class-about = Met één link krijgt elke leerling dezelfde tien oefeningen, en aan het eind een score.
class-theme = Thema
class-all-themes = Alle thema's
class-another = Tien andere
class-try = Zelf proberen
class-link = Link voor de klas
class-bad-link = Deze link naar oefeningen voor de klas is niet compleet: de seed ontbreekt of is geen getal.
class-drill = Oefening { $index } van { $total }
class-see-score = Bekijk je score
class-score = Je hebt er { $right } van de { $total } goed
class-right = ✓ goed
class-missed = ✗ fout
class-set = Oefenreeks nr. { $seed }
class-continue = Verder met oefening { $index }
class-afresh-confirm = Deze score wissen
class-afresh = Opnieuw voor de volgende leerling
class-go-on = Verder leren
progress-about = Je voortgang wordt alleen in deze browser bewaard.
progress-clear = Opnieuw beginnen
progress-clear-confirm = Alle voortgang wissen
count-captures = Tel de slagen
edit-or-play = Wijzigen of doorspelen

## Puzzles

puzzles = Puzzels
puzzles-about = Combinaties met de meerslag als wapen: geef stukken die geslagen moeten worden en sla er meer terug. Hoe meer je er oplost, hoe langer ze worden.
puzzles-start = Puzzels oplossen
puzzles-download = Alle puzzels downloaden als PDN
puzzles-of = { $moves ->
        [5] Puzzels van 5 of meer zetten
       *[other] Puzzels van { $moves } zetten
    }
puzzle-number = Puzzel { NUMBER($number, useGrouping: "false") }
puzzle-question = { $side } speelt en wint, met een combinatie van { $moves } zetten.
puzzle-right = ✓ Goed.
puzzle-reply = ✓ { $side } moest er { $count } slaan met { $move }. Ga verder.
puzzle-reply-longest = ✓ Meerslag gaat voor, dus { side-within } moest er { $count } slaan met { $move }. Ga verder.
puzzle-answer = Speel { $move }.
puzzle-solved = ✓ Opgelost: { side-within } gaf er { $given } en sloeg er { $taken }.
puzzle-finished = Dat is de combinatie: { side-within } gaf er { $given } en sloeg er { $taken }.
puzzle-next = Volgende puzzel
trial-judging = Je zet wordt bekeken…
trial-not-the-one = Die zet is ook goed, maar het is niet de combinatie.
try-again = Opnieuw
try-another = Probeer een andere zet

## Printed sheets

sheet = Werkbladen
sheet-subject = Wat wil je oefenen?
sheet-all-drills = Slagoefeningen
sheet-all-puzzles = Combinaties
sheet-size = Grootte van het werkblad
sheet-positions = { $count } standen
sheet-another = Andere standen
print = Afdrukken
sheet-name = Naam: __________________
sheet-source = Damier · { $rules } · werkblad { $seed }
sheet-drill = { $side } aan zet. Welke slag?
sheet-drill-answer = { $moves } slaat er { $count }. { $rule }
sheet-puzzle = { $side } wint in { $moves } zetten.
sheet-answers = Oplossingen

## Export

export = Exporteren
pdn = PDN
download = Downloaden
diagram = Diagram
diagram-routes = Pijl voor de volgende zet
open-analysis = Openen op het analysebord
computer-name = Damier { $level }

## Opening a game for analysis

analysis = Analyse
analysis-about = Open een PDN-bestand of voer een notatiebiljet in, en krijg de fouten in woorden uitgelegd.
analyse = Analyseren
open-game = Partij openen
paste-here = Plak een partij (PDN) of een stand (FEN)
open-pasted = Openen
choose-file = Kies een bestand…
drop-file = Je kunt ook een PDN-bestand naar deze pagina slepen.
pasted-games = Geplakte partijen
file-too-large = Dat bestand is groter dan { $mib } MiB. Splits het, of lees het met “damier pdn”.
file-encoding = Het bestand is geen UTF-8, dus accenten in namen gaan verloren.
file-encoding-windows = Lezen als Windows-1252
file-search = Zoek op speler, toernooi of datum
file-found = { $found } van { $total ->
        [one] 1 partij
       *[other] { $total } partijen
    }
file-more = Meer tonen
score-sheet = Notatiebiljet invoeren
score-sheet-about = Klik of typ de zetten van een genoteerde partij. Op de club gelden de bondsregels.
kept-games = Bewaard in deze browser
kept-download = Alles downloaden als PDN
all-games = Alle partijen
pairing = { $white } – { $black }
untitled-game = Partij zonder namen
no-such-analysis = Deze analyse staat niet in deze browser. Exporteer de PDN om een partij naar een ander apparaat over te zetten.

## The analysis board

enter-moves = Speel zetten op het bord, of typ ze hieronder.
new-position = Nieuwe stand
variation = Variant
variation-promote = Variant opwaarderen
variation-delete = Variant verwijderen
delete-from-here = Vanaf deze zet verwijderen
delete-from-here-confirm = { $count ->
        [one] Ja, verwijder 1 zet
       *[other] Ja, verwijder { $count } zetten
    }
annotate = Annoteren
annotate-start = Vóór de eerste zet
comment = Commentaar
strength = Teken
strength-none = Geen
done = Klaar
details = Namen en uitslag
tag-White = Wit
tag-Black = Zwart
tag-Event = Toernooi
tag-Site = Plaats
tag-Date = Datum
tag-Round = Ronde
tag-Result = Uitslag
result-open = Onbekend
fault-found = De volgende zet, { $move }, kan niet. { $reason } Speel de juiste zet, dan wordt de rest opnieuw geprobeerd.
fault-unreadable = Het lezen stopt bij ‘{ $move }’. { $reason } Sla het over, speel de juiste zet, of verbeter de tekst en open hem opnieuw.
fault-mended = { $count ->
        [0] Dat was de laatste zet.
       *[other] Hersteld: de rest van de partij kon worden nagespeeld.
    }
fault-skip = Overslaan
fault-try-here = De rest vanaf hier proberen
fault-leads-nowhere = De rest kan vanaf hier niet gespeeld worden.
fault-drop = Hier stoppen
fault-unplayed = Niet gespeeld: { $moves }
engine = Engine
engine-lines = De beste varianten van de engine
engine-deepening = diepte { $depth }…
engine-depth = diepte { $depth }
tables-verdict = Eindspeldatabase: { $outcome ->
        [draw] remise
       *[win] { side-within } wint
    }
lead = { $sign }{ NUMBER($men, minimumFractionDigits: 2) }
wins-in = { $side } wint in { $moves }

## Review

review = Nakijken
review-game = Partij nakijken
review-graph = Grafiek van wie er na elke zet beter stond
review-progress = Zet { $done } van { $total }
review-new-moves = Nieuwe zetten nakijken
review-side = { $side }: { $faults }
review-faultless = geen fouten
review-count-blunder = { $count ->
        [one] 1 blunder
       *[other] { $count } blunders
    }
review-count-mistake = { $count ->
        [one] 1 fout
       *[other] { $count } fouten
    }
review-count-inaccuracy = { $count ->
        [one] 1 onnauwkeurigheid
       *[other] { $count } onnauwkeurigheden
    }
review-follows = Vervolg
review-best = Beste zet
verdict-inaccuracy = Onnauwkeurig
verdict-mistake = Fout
verdict-blunder = Blunder
fault-hanging = stuk weggegeven
fault-attack_allowed = gedwongen stukverlies
fault-combination_allowed = combinatie toegelaten
fault-breakthrough_allowed = doorbraak toegelaten
fault-gain_missed = stukwinst gemist
fault-combination_missed = combinatie gemist
fault-breakthrough_missed = doorbraak gemist
fault-position = slechtere stand
retry-question = { $side } speelde hier { $move }. Zoek een betere zet.
retry-best = ✓ Ja: { $move } is de beste zet.
retry-as-good = ✓ Ja: { $move } is even goed als { $best } van de engine.
retry-answer = De engine speelt { $move }.
retry-leave = Terug

## Setting up a position

set-up = Stand opzetten
editor-help = Kies een stuk en dan de velden. Kies je een veld opnieuw, dan wordt het leeg.
editor-pieces = { $count ->
        [0] Het bord is leeg.
        [one] Eén stuk.
       *[other] { $count } stukken.
    }
editor-no-move = { $side } kan hier niet zetten, dus de partij zou al uit zijn.
editor-erase = Stukken weghalen
editor-turn = Wie is aan zet
editor-to-move = { $side } aan zet
editor-clear = Leeg
editor-start = Beginstand
editor-undo = Herstel
editor-count = Tellen
editor-share = Delen
editor-play = Spelen
count-link = Link om de slagen in deze stand te laten tellen

## The rules page

rules-title = De spelregels
rules-intro = Internationaal dammen, ook wel Pools dammen genoemd, speel je op een bord van tien bij tien velden. In elk diagram hier kun je zelf zetten: probeer maar, of de zet nu mag of niet.
rules-go-back = Terug
rules-take-course = Liever spelend leren
diagram-played = Die zet mag. Kies een veld om de stand terug te zetten.
rule-board-title = Het bord en de schijven
rule-board = Je speelt alleen op de 50 donkere velden, genummerd vanaf de kant van zwart. Elke speler heeft twintig schijven, en { $rules ->
        [house] zwart
       *[fmjd] wit
    } begint. Een schijf schuift één veld schuin vooruit, naar een leeg veld.
rule-board-try = Kies een gemarkeerde schijf en dan een veld schuin ervoor.
rule-men-title = Slaan
rule-men = Een schijf slaat een aangrenzend stuk van de tegenstander door eroverheen te springen naar het lege veld vlak erachter, vooruit of achteruit. Kan hij daarna verder slaan, dan moet dat, ook als hij daarvoor van richting verandert. Slaan is verplicht: als je kunt slaan, mag je geen andere zet doen.
rule-men-try = Wit kan vooruit of achteruit slaan, maar mag schijf 43 niet spelen.
rule-longest-title = Meerslag gaat voor
rule-longest = Van alle slagen die je hebt, met welk stuk ook, moet je er een kiezen die de meeste stukken pakt. Een dam telt als één stuk, en slaan met een dam gaat niet voor. Zoek dus elke slag en tel hem helemaal uit voordat je iets aanraakt.
rule-longest-try = Probeer eerst de slag vanaf 31, en kijk waarom die niet mag.
rule-tie-title = Even lange slagen
rule-tie = { $rules ->
        [house] Pakken de langste slagen evenveel stukken, dan moet je volgens de huisregels de meeste dammen slaan. Dammen geven alleen bij een gelijk aantal de doorslag: meerslag gaat altijd voor.
       *[fmjd] Pakken de langste slagen evenveel stukken, dan mag je volgens de bondsregels kiezen, of je nu dammen of schijven slaat.
    }
rule-tie-try = { $rules ->
        [house] Beide slagen pakken één stuk, maar er mag er maar één.
       *[fmjd] Beide slagen pakken één stuk, en ze mogen allebei.
    }
rule-kings-title = De dam
rule-kings = Een dam schuift over zoveel lege velden van een diagonaal als je wilt, vooruit of achteruit. Hij slaat een losstaand stuk van de tegenstander op elke afstand, en mag op elk leeg veld erachter landen. Omdat meerslag voorgaat, moet hij wel een veld kiezen van waaruit hij de meeste stukken slaat.
rule-kings-try = Achter schijf 32 liggen zes velden. Er is er maar één waar je verder kunt slaan.
rule-blocking-title = Geslagen stukken blijven tot het eind staan
rule-blocking = Geslagen stukken gaan pas na de zet van het bord, allemaal tegelijk. Tot dan staan ze in de weg, en je mag geen stuk twee keer slaan: daarop berust de Turkse slag. Het veld waar je stuk begon is leeg, dus je mag eroverheen of erop eindigen.
rule-blocking-try = De dam kan één van de twee schijven slaan, maar kan niet terug voor de andere.
rule-crowning-title = Dam halen
rule-crowning = Een schijf wordt dam als zijn zet eindigt op de damlijn, de verste rij. Komt hij daar tijdens een slag en kan hij verder slaan, dan moet dat, en blijft hij een schijf.
rule-crowning-try = Deze schijf komt op de damlijn, maar wordt geen dam.
rule-winning-title = Winnen
rule-winning = Je wint als je tegenstander niet meer kan zetten, omdat alle stukken geslagen zijn of vaststaan. Je wint ook als je tegenstander opgeeft of geen tijd meer heeft.
rule-winning-try = Wit wint in één zet.
rule-draws-title = Remise
rule-draws = De spelers kunnen remise overeenkomen. In vier gevallen is het ook meteen remise:
rule-draw-repetition = Dezelfde stand komt voor de derde keer voor, met dezelfde speler aan zet.
rule-draw-kings_25 = Beide spelers hebben 25 zetten lang alleen met dammen gezet, zonder te slaan.
rule-draw-three_v_king = Drie stukken, waaronder minstens één dam, hebben na 16 zetten van beide spelers niet van één dam gewonnen.
rule-draw-two_v_king = Eén of twee stukken, waaronder minstens één dam, hebben na 5 zetten van beide spelers niet van één dam gewonnen.
rule-draws-fine-print = De laatste twee tellingen beginnen zodra die stukken op het bord staan, en beginnen niet opnieuw als er daarna dam wordt gehaald of geslagen. Winst op de allerlaatste zet telt gewoon.
rule-sets-title = Huisregels en bondsregels
rule-sets = Ze verschillen maar op twee punten. Volgens de huisregels begint zwart, en moet je bij even lange slagen de meeste dammen slaan. Volgens de regels van de werelddambond, de FMJD, begint wit en mag je bij even lange slagen kiezen. Op clubs en toernooien gelden de bondsregels.
checkers-title = Als je checkers (Engels dammen) kent
checkers-board = Het bord heeft 10×10 velden en elke speler twintig schijven, niet 8×8 en twaalf.
checkers-backward = Schijven slaan vooruit én achteruit.
checkers-longest = Je mag niet vrij kiezen tussen slagen: meerslag gaat voor.
checkers-kings = Een dam gaat over de hele diagonaal en slaat op afstand.
checkers-crowning = Een slag stopt niet op de damlijn, en wie die alleen passeert, haalt geen dam.
faq-title = Vragen
faq-pieces = Hoeveel schijven heeft elke speler?
faq-pieces-answer = Twintig, op de donkere velden van de eerste vier rijen.
faq-backward = Mag een schijf achteruit slaan?
faq-backward-answer = Ja, en het moet zelfs als dat de langste slag is. Alleen achteruit schuiven mag nooit.
faq-longest = Gaat meerslag altijd voor?
faq-longest-answer = Ja, met welk stuk je ook slaat. { $rules ->
        [house] Bij even lange slagen sla je de meeste dammen.
       *[fmjd] Bij even lange slagen mag je kiezen.
    }
faq-landing = Waar mag een dam landen?
faq-landing-answer = Op elk leeg veld achter het stuk dat hij slaat, tot aan het volgende stuk. Maar kan hij vanaf sommige velden meer slaan, dan moet hij een van die velden kiezen.
faq-crowning = Wordt een schijf midden in een slag dam?
faq-crowning-answer = Nee. Hij slaat door als schijf, en wordt alleen dam als zijn zet op de damlijn eindigt.
faq-stuck = Waarom kan ik het stuk dat ik wil niet spelen?
faq-stuck-answer = Meestal kan een ander stuk van je slaan, of meer slaan. Probeer je zet toch, dan tekent het bord de slag die je moet spelen.
