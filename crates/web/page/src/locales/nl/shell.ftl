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
unreachable = De server was niet bereikbaar. Probeer het opnieuw.
offline = De server is niet bereikbaar. Opnieuw proberen…
only-this-device = Deze link werkt alleen op dit apparaat. Zet de bestanden van Damier op een website om links te delen.
needs-server = Voor een partij via een link is een Damier-server nodig, en deze kopie werkt zonder.
room-unreachable = Voor een partij via een link is de server nodig, en die is niet bereikbaar.
no-module = Deze browser kan Damier niet zonder server uitvoeren. Daarvoor is Safari 16.4, Chrome 109, Firefox 115 of nieuwer nodig.
module-failed = Dit apparaat kon het rekenwerk niet afmaken. Misschien is er te weinig geheugen.
only-this-machine = Deze link werkt alleen op deze computer. Start met “damier serve --lan” om hem op je netwerk te delen.

## Header and settings

home = Startpagina van Damier
navigation = Onderdelen
play = Spelen
analyse = Analyseren
library = Bibliotheek
club = Club
more = Meer
flip = Bord draaien
numbers = Veldnummers
sound = Geluid
settings = Instellingen
rule-set = Spelregels
rules-house = Huisregels
rules-fmjd = Bondsregels
rules-house-short = Huis
rules-fmjd-short = FMJD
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
home-pitch = Mag een slag niet, dan laat het bord zien waarom.
next-game = Je volgende partij
next-game-against = Nieuwe partij tegen { $name }
play-computer = Spelen tegen de computer
way-friend = Een vriend
way-friend-about = via een link
way-local = Eén apparaat
way-local-about = twee spelers
way-computer = Elk niveau
way-computer-about = de computer
way-no-server = vraagt een server
home-practice = Tien minuten vandaag
home-drills = Vind de verplichte slag
home-puzzles = Geef stukken, en sla er meer
drills = Oefeningen
puzzles = Puzzels
mode-computer = Tegen de computer
mode-local = Op één apparaat
mode-friend = Met een vriend
learn = Leren
home-newcomer = Nog nooit gedamd, of checkers gewend?
home-course = Leer het in tien minuten
games-open = Lopende partijen
games-finished = Recente partijen
games-open-more = Meer lopende partijen
games-finished-more = Oudere partijen tonen
game-open = Bezig
continue = Verder
game-against = Tegen { $name }
game-moves = { $count ->
        [one] 1 zet
       *[other] { $count } zetten
    }
game-detail = { DATETIME($when, month: "short", day: "numeric") } · { $detail }
room-waiting = Wachten op een vriend
room-your-move = Jij bent aan zet
room-their-move = Tegenstander aan zet
room-gone = Niet meer op de server
forget-game = Uit deze lijst verwijderen
forget-confirm = Verwijderen

## A new game

level = Niveau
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
other-position = Andere stand
odds-or-position = Voorgift of andere stand
odds = Voorgift
odds-taken = { $men ->
        [0] Geen
        [one] De computer geeft een schijf voor
       *[other] De computer geeft { $men } schijven voor
    }
odds-given = { $men ->
        [one] Jij geeft een schijf voor
       *[other] Jij geeft { $men } schijven voor
    }
start-from = Beginnen vanuit een stand
start-game = Begin de partij
create-link = Maak de link
