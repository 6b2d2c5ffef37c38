## Opening a game for analysis

analysis = Analyse
open-game = Partij openen
paste-here = Plak een partij (PDN), een link ernaar of een stand (FEN)
open-pasted = Openen
choose-file = Kies een bestand…
drop-file = Je kunt ook een PDN-bestand naar deze pagina slepen.
pasted-games = Geplakte partijen
file-encoding = Dit bestand is geen UTF-8, dus accenten zouden verloren gaan. Kies de codering om het te openen.
file-encoding-windows-1252 = West-Europees (Windows-1252)
file-encoding-windows-1250 = Midden-Europees (Windows-1250)
file-encoding-windows-1251 = Cyrillisch (Windows-1251)
file-encoding-windows-1257 = Baltisch (Windows-1257)
file-found = { $found } van { $total ->
        [one] 1 partij
       *[other] { $total } partijen
    }
file-more = Meer tonen
score-sheet = Notatiebiljet invoeren
score-sheet-about = Speel of typ de zetten van een genoteerde partij. Op de club gelden de bondsregels.
kept-games = Bewaard in deze browser
kept-download = Alles downloaden als PDN
no-such-analysis = Deze analyse staat niet in deze browser, en het adres bevat de partij niet. Vraag om een link die met Delen is gemaakt, of om de PDN.

## The analysis board

enter-moves = Speel zetten op het bord, of typ ze hieronder.
new-position = Nieuwe stand
variation = Variant
variation-promote = Variant opwaarderen
variation-delete = Variant verwijderen
delete-from-here = Vanaf deze zet verwijderen
undo-change = Ongedaan maken
deleted = { $count ->
        [one] 1 zet verwijderd. Je kunt dit ongedaan maken.
       *[other] { $count } zetten verwijderd. Je kunt dit ongedaan maken.
    }
variation-adopt = De partij hiermee verbeteren, en de latere zetten houden
add-to-game = Aan de partij zelf toevoegen
sheet-complete = Dat was de laatste zet
annotate = Annoteren
annotate-start = Vóór de eerste zet
comment = Commentaar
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
fault-move-missing = De volgende zet, { $move }, is niet van { $side }: er lijkt een zet te ontbreken. Speel die, dan wordt de rest opnieuw geprobeerd.
fault-edit-text = Tekst bewerken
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
tables-too-slow = { $side } zou winnen, maar door { tables-count } is het eerder remise.
tables-unsettled = { $side } zou winnen, maar door { tables-count } kan het eerder remise zijn.
tables-count = { $rule ->
        [kings_25] de regel van 25 damzetten
       *[lone_king] de zettenlimiet tegen één dam
    }
lead = { $sign }{ NUMBER($men, minimumFractionDigits: 2) }
wins-in = { $side } wint in { $moves }

## Review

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
review-lesson = Naar de les
line-next = Speel verder
line-again = Nog eens
line-marked = hier gaat het om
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
fault-forcing_allowed = forcing toegelaten
fault-man_lost = schijf verloren
fault-king_caught = dam gevangen
fault-lock_allowed = opgesloten
fault-out_of_moves = tempodwang
fault-opposition = oppositie
fault-forcing_missed = forcing gemist
fault-lock_missed = opsluiting gemist
fault-tables = eindspeldatabase
fault-position = slechtere stand
retry-question = { $side } speelde hier { $move }. Zoek een betere zet.
retry-best = ✓ Ja: { $move } is de beste zet.
retry-as-good = ✓ Ja: { $move } is even goed als { $best } van de engine.
retry-answer = De engine speelt { $move }.
retry-leave = Terug
