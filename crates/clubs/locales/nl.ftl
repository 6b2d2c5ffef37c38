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

## The lobby

## Homework

## Tournaments
