## Annotating

comment-before = Commentaar vóór de zet
comment-on = { $part ->
        [before] Commentaar vóór { $move }
       *[comment] Commentaar na { $move }
    }
comment-go-before = Vóór de zet
comment-go-after = Na de zet
strength-0 = Zeer sterke zet
strength-1 = Sterke zet
strength-2 = Interessante zet
strength-3 = Twijfelachtige zet
strength-4 = Zwakke zet
strength-5 = Zeer zwakke zet
assessment = Wie staat beter
assessment-18 = Wit staat gewonnen
assessment-16 = Wit staat beter
assessment-14 = Wit staat iets beter
assessment-10 = Gelijk
assessment-13 = Onduidelijk
assessment-15 = Zwart staat iets beter
assessment-17 = Zwart staat beter
assessment-19 = Zwart staat gewonnen
shapes-draw = Tekenen
shapes-clear = Wissen
shapes-drawn = Met een tekening
shapes-how = Sleep voor een pijl, of kies een veld voor een cirkel. Nog een keer haalt hem weg.
brush-G = Groen
brush-R = Rood
brush-B = Blauw
brush-Y = Geel
shape-ring = { $colour }: cirkel op { $from }.
shape-arrow = { $colour }: pijl van { $from } naar { $to }.
shape-begun = Van { $from }. Kies waar de pijl eindigt, of nog eens { $from } voor een cirkel.
result-typed = De uitslag is { $result }. Elke volgende zet is een variant.
result-not-here = Een uitslag hoort na de laatste zet van de partij.

## The engine's lines

engine-threat = Dreiging
engine-stop = Stop
engine-go-on = Verder
engine-insert = De variant met { $move } invoegen
preview = De variant op het bord
preview-status = { $move }: zet { $played } van { $total } in de variant van de engine.
preview-insert = Variant invoegen
preview-leave = Terug naar de partij

## A game's link

game-link = Link naar de partij
game-link-at = De link bevat de partij met de aantekeningen van nu, en opent bij { $move }.
game-link-at-start = De link bevat de partij met de aantekeningen van nu, en opent bij het begin.
game-link-anywhere = Hij opent ook in elke andere Damier: plak hem op de pagina Analyseren.
game-link-differs = Dit is de partij zoals deze browser haar bewaart. De link bevat een andere versie.
game-link-open = Die openen
game-link-stay = Hier blijven

## The booklet

booklet = Boekje afdrukken
booklet-diagrams = Diagrammen
booklet-spacing = { $moves ->
        [0] Alleen bij commentaar
       *[other] Om de { $moves } zetten
    }
booklet-flipped = Zwart onderaan
booklet-part = Af te drukken deel
booklet-games = Partijen { $first } tot en met { $last }
booklet-after = Na { $move }
booklet-after-variation = Variant, na { $move }

## Guessing a game's moves

guess = Raad de zetten
guess-about = Speel één kleur, en de andere antwoordt zoals in de partij. Je eerste poging telt.
guess-game = Partij { $number } van { $total }
guess-side = { $side ->
        [white] Speel met wit
       *[black] Speel met zwart
    }
guess-no-moves = Deze partij heeft geen zetten om te raden.
guess-question = Wat speelde { $side }?
guess-same = ✓ { $move }, net als in de partij.
guess-shown = In de partij volgde { $move }.
guess-good = { $tried } is ook goed. In de partij volgde { $move }.
guess-go-on = Verder
guess-over = Dat was de laatste zet.
guess-missed = Om nog eens te bekijken: { $moves }
guess-count-same = geraden
guess-count-good = ook goed
guess-count-missed = gemist
guess-previous = Vorige partij
guess-next = Volgende partij
