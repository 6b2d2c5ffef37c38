## A trainer's sets

sets = Reeksen
sets-for-trainers = Voor trainers
sets-about = Kies één keer je standen, en druk ze af, projecteer ze of geef ze mee als huiswerk.
sets-mine = Mijn reeksen
sets-new = Nieuwe reeks
sets-new-title = Les van { DATETIME($day, day: "numeric", month: "long") }
sets-untitled = Reeks zonder titel
sets-count = { $count ->
        [one] 1 stand
       *[other] { $count } standen
    }
sets-remove-warning = De links en werkbladen blijven werken.
sets-no-such-set = Deze reeks staat niet in deze browser. Plak de link onder Reeksen om hem hier te openen.
sets-title = Titel
sets-empty = Nog geen standen.
sets-full = De reeks is vol, met { $most } standen.
sets-overfull = Deze reeks heeft { $count } standen, en in een link passen er { $most }. Verwijder er een paar.
sets-earlier = Stand { $index } naar voren
sets-later = Stand { $index } naar achteren
sets-swap = Stand { $index } ruilen voor een soortgelijke
sets-remove = Stand { $index } verwijderen
sets-moved = Stand { $from } is nu { $to }.
sets-removed = Stand { $index } is verwijderd.
sets-swapped = Stand { $index } is geruild.
sets-none-like-it = Er is geen andere zoals deze.
sets-copy = Kopie maken
sets-copy-title = Kopie van { $title }
sets-edit = Reeks bewerken

## Choosing positions

sets-add = Toevoegen
sets-source = Soort stand
sets-source-puzzles = Puzzels
sets-source-drills = Slaan
sets-source-endings = Eindspel
sets-source-own = Eigen
sets-source-lessons = Lessen
sets-source-sets = Mijn reeksen
sets-strength = Niveau
sets-strength-1 = Makkelijk
sets-strength-2 = Middel
sets-strength-3 = Moeilijk
sets-rating = rating ≈ { $rating }
sets-by-number = Of op nummer
sets-others = Andere
sets-add-all = Allemaal
sets-done = Klaar
sets-in-the-set = { $count } in de reeks
sets-three = Eén thema, drie niveaus
sets-shape = Wat wil je maken?
sets-shape-three = Drie reeksen
sets-shape-one = Eén reeks
sets-shape-three-about = Een makkelijke, een middelzware en een moeilijke reeks van zes: één voor elke groep.
sets-shape-one-about = Achttien standen, van makkelijk naar moeilijk.
sets-make = Maken

## A trainer's own position

sets-add-to = Aan reeks toevoegen
sets-which = Reeks
sets-open-set = Reeks openen ({ $count })
sets-other-rules = Die reeks heeft andere regels, en daarmee wordt de stand gecontroleerd: { $rules }.
sets-on-the-board = Op het bord opzetten
sets-own-about = Plak een stand, of zet hem op. De computer controleert hem voor hij wordt toegevoegd.
sets-own-task = Opdracht
sets-kind-win = Zoek de winst
sets-kind-count = Tel de slagen
sets-kind-play = Speel de slag
sets-kind-list = Noem de slagen
sets-kind-landing = Waar de dam landt
sets-kind-ending_win = Win het eindspel
sets-kind-ending_hold = Houd remise
sets-kind-lesson = Les
sets-checked = Controle door de computer
sets-checking = De computer controleert de stand…
sets-check-none = De computer vindt geen winst voor { side-within }. Is de juiste kleur aan zet?
sets-check-one = Alleen { $moves } wint.
sets-check-several = Er winnen { $count } zetten, en die zijn allemaal goed: { $moves }.
sets-check-all = Elke zet wint, dus er valt weinig te zoeken.
sets-check-forced = { $moves } wint, en is de enige geldige zet.
sets-check-captures = { $side } heeft { $count ->
        [0] geen slag
        [one] één slag
       *[other] { $count } slagen
    }.
sets-check-ending_win = Volgens de eindspeltabellen wint { side-within }. Leerlingen spelen het uit tegen de beste verdediging.
sets-check-ending_hold = Volgens de eindspeltabellen is het remise. Leerlingen moeten die met { side-within } vasthouden.
sets-solution = Oplossing: { $text }
sets-add-it = Toevoegen
sets-is-in = Staat in de reeks

## Sheet and projector

sets-task-win = { $side } speelt en wint.
sets-task-list = { $side } aan zet. Noteer alle slagen.
sets-task-ending_win = { $side } speelt en wint het eindspel.
sets-task-ending_hold = { $side } speelt en houdt remise.
sets-task-lesson = Een les uit de cursus.
sets-no-capture = Er is geen slag.
sets-also = { $line }. Of begin met { $moves }.
sets-sheet = Werkblad
sets-with-code = Met QR-code
sets-from-sheet = Er een reeks van maken
sets-projector = Beamer
sets-full-screen = Volledig scherm
sets-back = Terug
sets-what-if = Wat als: { $moves }
sets-next = Volgende stand
sets-skip = Deze stand overslaan
sets-scan = Scan de code om deze standen zelf op te lossen.
sets-keys = Verzet een stuk om een idee te proberen. → en ← gaan verder of terug, N en P wisselen van stand, F vult het scherm.

## Links

sets-link = Link voor leerlingen
sets-link-about = De link bevat de hele reeks zoals die nu is. Latere wijzigingen komen er niet in.
sets-paste-anywhere = Hij opent ook in elke andere Damier: plak hem op de pagina Leren.
sets-too-long-to-scan = Deze link is te lang voor een QR-code.
sets-paste = Plak een link naar een reeks of resultaat
sets-paste-short = Plak een link
sets-open = Openen
sets-too-many-links = Plak hoogstens { $most } links tegelijk.
sets-bad-link = Link { $number }: { $message }
sets-others-added = Resultaten uit de andere links toegevoegd: { $count }.
sets-work-through = Oplossen
sets-keep = Bij mijn reeksen bewaren

## Homework

sets-lessons = { $count ->
        [one] 1 les
       *[other] { $count } lessen
    }
sets-welcome = { $kind ->
        [lesson] { sets-lessons } om te doen
       *[other] { sets-count } om op te lossen
    }. Je eerste poging telt.
sets-goes-by-link = Aan het eind krijg je een link die je resultaat naar je trainer brengt.
sets-start = Beginnen
sets-position-of = Stand { $index } van { $total }
sets-go-on = Verder met { $kind ->
        [lesson] les
       *[other] stand
    } { $index }
sets-score-so-far = Tot nu toe { $right } goed, met { $done } van de { $total } gedaan
sets-item = { $kind ->
        [lesson] Les
       *[other] Stand
    } { $index }
sets-was-right = { sets-item }: goed
sets-was-missed = { sets-item }: fout
sets-your-name = Je naam
sets-send = Mijn resultaat sturen
sets-result-link = Link met je resultaat
sets-result-link-about = Stuur deze link naar je trainer, of laat hem scannen. Je naam en je antwoorden staan erin.
sets-win-reply = ✓ { $side } speelde { $move }. Ga verder.
sets-win-wrong = Na die zet ziet de computer geen winst.
sets-win-solved = ✓ Opgelost: dat wint.
sets-win-finished = Dat is de winst.

## Results

sets-results = Resultaten
sets-results-about = Open de links die leerlingen sturen, of plak er een heleboel tegelijk. Hun resultaten blijven in deze browser.
sets-results-count = { $count ->
        [0] Nog geen resultaten
        [one] 1 resultaat
       *[other] { $count } resultaten
    }
sets-remove-result = Dit resultaat verwijderen
sets-pupil = Leerling
sets-right = Goed
sets-nameless = Zonder naam
sets-not-done = niet gedaan
sets-pupil-score = { $right } van de { $total } goed, begonnen op { DATETIME($day, day: "numeric", month: "long") }.
sets-pupil-score-so-far = { $right } goed, met { $done } van de { $total } gedaan, begonnen op { DATETIME($day, day: "numeric", month: "long") }.
sets-common = Veelgemaakte fouten
sets-given-by = { $count } leerlingen: { $names }
sets-asked-for-answer = Vroeg om de oplossing.
sets-played = Speelde { $move }.
sets-played-later = Begon goed, en speelde toen hier { $move }.
sets-listed = Noemde: { $list }.
sets-saw-no-capture = Zag geen slag.
