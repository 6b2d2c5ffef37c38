## Collections

library-collections = Verzamelingen
library-all = Alle partijen
library-own = Mijn partijen
library-own-about = Partijen die je uitspeelt of analyseert komen hier.
library-games = { $count ->
        [one] { $count } partij
       *[other] { $count } partijen
    }
library-refused = { $count ->
        [one] { $count } partij is niet te lezen
       *[other] { $count } partijen zijn niet te lezen
    }
refused-about = Ze worden bewaard, maar niet doorzocht. Open er een om die te herstellen.
refused-delete = Verwijder ze
collection-manage = Beheren
collection-add = Bestand toevoegen…
collection-rename = Naam wijzigen
collection-name = Naam
collection-delete = Verzameling verwijderen
library-no-module = De bibliotheek heeft WebAssembly nodig, en dat ontbreekt in deze browser of deze versie van Damier.
library-not-loaded = De bibliotheek kon niet worden geladen. Controleer je verbinding en probeer het opnieuw.
library-failed-storage = Deze browser weigert de bibliotheek te openen of op te slaan.
library-failed-no-space = Deze browser heeft geen ruimte meer. Maak ruimte, of wis verwijderde partijen voorgoed.
library-failed-full = De bibliotheek bevat hoogstens { $most } partijen, de verwijderde meegeteld. “damier games” doorzoekt een bestand van elke grootte.
library-failed-file = Het bestand kon niet worden gelezen. Misschien is het verplaatst of gewijzigd.
library-failed-gone = Deze verzameling is verwijderd, of staat in een andere browser.
library-failed-crashed = De bibliotheek is gestopt, misschien door te weinig geheugen. Wat was opgeslagen is veilig. Probeer het opnieuw.
library-archive-too-large = Geëxporteerd, maar een bestand boven { $mib } MiB is niet te importeren. Exporteer de grootste verzamelingen als PDN, verwijder ze en exporteer opnieuw.

## Importing

import = Partijen importeren
import-file = Importeren…
import-about = Elk PDN-bestand wordt een verzameling waarin je op speler en op stand kunt zoeken. Die blijft in deze browser en werkt offline.
import-sources = Waar vind ik partijen?
import-sources-about = lidraughts.org/games/export/NAAM geeft de partijen van een speler daar, en Toernooibase heeft die van veel toernooien. Exporteer of bewaar ze in Turbo Dambase en andere programma’s als PDN.
import-progress = Bezig met importeren
import-stop = Stoppen
import-stopped = Gestopt. Voeg het bestand opnieuw toe voor de rest.
import-unfinished = De import van { $file } is niet af. Voeg het bestand opnieuw toe voor de rest.
import-open = Verzameling openen
import-count-added = { $count ->
        [one] { $count } partij toegevoegd.
       *[other] { $count } partijen toegevoegd.
    }
import-count-duplicates = { $count ->
        [one] { $count } dubbele overgeslagen.
       *[other] { $count } dubbele overgeslagen.
    }
import-count-merged = { $count ->
        [one] Van { $count } dubbele partij zijn de notities overgenomen.
       *[other] Van { $count } dubbele partijen zijn de notities overgenomen.
    }
import-count-refused = { $count ->
        [one] { $count } is niet te lezen.
       *[other] { $count } zijn niet te lezen.
    }
import-too-large = Dit bestand is groter dan { $mib } MiB. Splits het, of doorzoek het met “damier games”.
import-not-text = Dit is geen PDN-bestand. Pak een archief eerst uit, of exporteer de partijen als PDN uit hun programma.
import-no-games = Er staat geen partij in dit bestand.
import-too-many-refused = Het meeste in dit bestand is niet als internationaal dammen te lezen, dus de import is gestopt.

## Searching

search = Zoeken
search-results = Partijen
search-player = Speler
search-colour = Kleur van de speler
search-colour-any = Beide
search-more = Toernooi, jaar en uitslag
search-year-from_year = Vanaf jaar
search-year-to_year = Tot en met jaar
search-result-any = Alle
search-result-2-0 = Wit won
search-result-1-1 = Remise
search-result-0-2 = Zwart won
search-result-won = De speler won
search-result-lost = De speler verloor
search-board = Stand, patroon of materiaal
search-change = Wijzigen
search-any-board = Elke stand
search-kind-position = Stand
search-kind-position-about = Het hele bord, bij elke zetvolgorde.
search-kind-pattern = Patroon
search-kind-pattern-about = Alleen de velden die je vult of markeert tellen.
search-kind-material = Materiaal
search-kind-material-about = Een leeg vak staat voor elk aantal.
search-must-be-empty = moet leeg zijn
search-either = Voor beide kleuren
search-no-pieces = Zet eerst een stuk op het bord.
search-count-white-men = Witte schijven
search-count-white-kings = Witte dammen
search-count-black-men = Zwarte schijven
search-count-black-kings = Zwarte dammen
search-pattern-squares = Stukken: { $pieces }. Lege velden: { $empty }.
search-material-side = { $men ->
        [any] elk aantal schijven
        [one] { $men } schijf
       *[other] { $men } schijven
    } en { $kings ->
        [any] elk aantal dammen
        [0] geen dam
        [one] { $kings } dam
       *[other] { $kings } dammen
    }
search-material-both = Wit: { $white }. Zwart: { $black }.
search-after = { $count ->
        [one] na { $count } zet
       *[other] na { $count } zetten
    }
search-turned = met verwisselde kleuren

## Changing games

games-select = Selecteer { $game }
games-select-all = Alles selecteren
games-selected = { $count } geselecteerd
games-print = Printen
games-practise = Oefenen
games-move = Verplaats
games-delete = Verwijder
games-too-many = Dat kan met hoogstens { $most } partijen. Verfijn de zoekopdracht, of selecteer er een paar.
games-moved = { $count ->
        [one] { $count } partij verplaatst.
       *[other] { $count } partijen verplaatst.
    }
games-deleted = { $count ->
        [one] { $count } partij verwijderd.
       *[other] { $count } partijen verwijderd.
    }
move-title = { $count ->
        [one] { $count } partij verplaatsen naar
       *[other] { $count } partijen verplaatsen naar
    }
move-new = Een nieuwe verzameling
move-create = Maken en verplaatsen
spellings = Spellingen samenvoegen
spellings-about = Kies elke spelling van de naam van één speler.
spellings-more = Alleen de meest voorkomende namen staan hier. Typ een naam om een andere te vinden.
spellings-kept = Schrijf { $names } als
spellings-merge = Partijen aanpassen
spellings-done = { $count ->
        [one] { $count } partij op naam van { $name } gezet.
       *[other] { $count } partijen op naam van { $name } gezet.
    }
deletions = Onlangs verwijderd
deletions-about = Je kunt ze 30 dagen lang terugzetten.
deletion-restore = Terugzetten
deletion-purge = Voorgoed wissen
deletion-purge-sure = Ja, voorgoed

## The opening tree

tree = Openingsboom
tree-short = Boom
tree-collection = Verzameling
tree-count = { $count }
tree-share = { $share }%
tree-move = { $move }: { $games ->
        [one] 1 partij
       *[other] { $games } partijen
    }. Wit won { $white }, remise { $draws }, zwart won { $black }
tree-empty = De boom toont wat er is gespeeld in de partijen van je bibliotheek, en die is nog leeg.
tree-no-games = Geen van deze partijen heeft deze stand.
tree-all-games = Alle partijen met deze stand
