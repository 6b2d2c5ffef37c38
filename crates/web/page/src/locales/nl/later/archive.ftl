## The file that holds everything, under Settings

storage = Je partijen en voortgang
storage-about = Ze staan alleen in deze browser, die ze kan wissen. Met een bestand bewaar je ze, of neem je ze mee naar een ander apparaat.
storage-about-persisted = Ze staan alleen in deze browser, die heeft toegezegd ze te bewaren. Met een bestand neem je ze mee naar een ander apparaat.
storage-keys = Houd het bestand voor jezelf: het bevat de sleutels van je plaatsen in partijen met vrienden.
storage-export = Alles exporteren
storage-import = Importeren…
storage-persist = Vraag ze te bewaren
storage-not-granted = De browser belooft niets. Exporteer af en toe een bestand.
storage-contents = { $games ->
        [one] 1 partij
       *[other] { $games } partijen
    }, { $analyses ->
        [one] 1 analyse
       *[other] { $analyses } analyses
    } en je voortgang
storage-exported = Geëxporteerd: { storage-contents }.
storage-exported-part = De opslag van de browser is niet te lezen, dus het bestand bevat alleen je laatste werk.
storage-left-out = Geëxporteerd, behalve wat hier beschadigd is: { $count ->
        [one] 1 onderdeel.
       *[other] { $count } onderdelen.
    }
storage-imported = Geïmporteerd: { storage-contents }. Wat hier stond, staat er nog.
storage-imported-for-now = Geïmporteerd, maar deze browser kan niet alles opslaan. Bewaar het bestand.
storage-refused-too-large = Er is niets geïmporteerd: het bestand is groter dan { $mib } MiB.
storage-refused-foreign = Er is niets geïmporteerd: dit bestand komt niet van ‘Alles exporteren’. Een PDN-bestand open je bij Analyse.
storage-refused-damaged = Er is niets geïmporteerd: het bestand is beschadigd of onvolledig.
storage-refused-bad-record = Er is niets geïmporteerd: onderdeel { $number } van het bestand is beschadigd.
storage-refused-newer = Er is niets geïmporteerd: het bestand komt van een nieuwere Damier.
