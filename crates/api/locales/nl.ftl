## Requests

malformed = Het verzoek is onleesbaar. { $detail }
too-large = Het verzoek is te groot: de limiet is { $bytes } bytes.
too-slow = Het verzoek duurde te lang.
answer-too-large = Het antwoord zou groter zijn dan { $bytes } bytes. Splits het bestand.

## Games

game-too-long = Een partij heeft hoogstens { $plies } zetten, van beide spelers samen.
game-over = De partij is afgelopen.
at-ply = Zet { $ply } van de lijst: { $message }
count-needs-piece = Noem bij een aantal boven 0 ook het stuk dat slaat.

## The computer

computer-level-unknown = De niveaus zijn 1 (Beginner), 2 (Recreant), 3 (Club) en 4 (Meester).
computer-needs-level = Noem een niveau of een trede.
rung-unknown = De treden zijn genummerd van 1 tot en met { $last }.
odds-size = Een voorgift is 1 tot en met { $most } schijven.
no-move = Er is geen zet om na te kijken: de lijst met zetten is leeg.
needs-tables = Deze stand staat in de eindspeltabellen van de server.

## Puzzles and sheets

no-puzzle-of-theme = Er is geen puzzel met dit thema: het komt te weinig voor in de partijen van Damier.
no-such-puzzle-theme = Dat thema bestaat niet. De thema’s van puzzels zijn { $themes }.
no-such-puzzle = Die puzzel bestaat niet: ze zijn genummerd van 1 tot en met { $last }.
sheet-size = Een werkblad heeft { $least } tot { $most } standen.
sheet-length = De puzzels op een werkblad hebben { $least } tot { $most } zetten.

## PDN

pdn-no-game = In deze tekst staat geen partij of stand.
pdn-bad-encoding = Noem een codering zoals utf-8, windows-1252 of windows-1251.
pdn-too-many-games = Een bestand dat je hier opent, mag hoogstens { $games } partijen bevatten. De opdracht damier pdn leest er zoveel als je wilt.
pdn-in-game = Partij { $game }. { $message }
not-played = Niet gespeeld: { $moves }
no-such-step = De partij heeft die zet of variant niet.

## The rungs

rung-1 = Eerste stappen
rung-1-about = Overweegt weinig zetten, en kijkt niet wat jij kunt slaan.
rung-2 = Kennismaking
rung-2-about = Ziet bijna niets van wat jij kunt slaan.
rung-3 = Nieuweling
rung-3-about = Ziet meestal niet wat jij kunt slaan.
rung-4 = Beginner
rung-4-about = Ziet de meeste eenvoudige slagen, maar mist vaak een meerslag of een slag achteruit.
rung-5 = Leerling
rung-5-about = Mist ongeveer één op de drie meerslagen of slagen achteruit.
rung-6 = Doorzetter
rung-6-about = Mist af en toe een meerslag of een slag achteruit.
rung-7 = Huisdammer
rung-7-about = Ziet wat jij kunt slaan, maar ziet een offer nooit aankomen.
rung-8 = Recreant
rung-8-about = Mist bijna de helft van je eenvoudige combinaties.
rung-9 = Liefhebber
rung-9-about = Ziet je combinaties met één offer, maar niet die met twee.
rung-10 = Ervaren
rung-10-about = Ziet de meeste van je combinaties met twee offers, maar geen langere.
rung-11 = Club
rung-11-about = Volgt gedwongen zetten, maar kijkt verder slechts zo’n vier beurten vooruit.
rung-12 = Sterke club
rung-12-about = Volgt gedwongen zetten, maar kijkt verder slechts zo’n vijf beurten vooruit.
rung-13 = Toernooi
rung-13-about = Volgt gedwongen zetten, maar kijkt verder slechts zo’n zeven beurten vooruit.
rung-14 = Expert
rung-14-about = Volgt gedwongen zetten, maar kijkt verder slechts zo’n negen beurten vooruit.
rung-15 = Meester
rung-15-about = Ziet bijna niets over het hoofd.

## A trainer's sets

link-missing = Dit is geen link naar een reeks of een resultaat, of het einde ontbreekt. Kopieer de hele link en plak hem.
link-cut = Deze link is afgebroken, misschien door een mailprogramma. Kopieer hem helemaal, ook als hij over meer regels loopt, en plak hem.
link-damaged = Deze link is onderweg veranderd en is niet te lezen. Vraag hem opnieuw.
link-too-long = Met de aantekeningen heeft deze partij een link van { $length } tekens nodig, en een link heeft er hoogstens { $limit }. Stuur liever het PDN-bestand.
link-newer = Deze link komt van een nieuwere Damier. Open hem daar, of werk deze bij.
set-size = Een reeks heeft hoogstens { $limit } standen.
set-empty = Een reeks heeft minstens één stand nodig.
set-title = Een titel heeft hoogstens { $limit } tekens.
set-name = Een naam heeft hoogstens { $limit } tekens.
set-line = Een oplossing heeft hoogstens { $limit } zetten, van beide spelers samen.
set-answers = Het aantal standen in deze reeks is maar { $limit }.
set-wrong-answers = Een resultaat bewaart hoogstens { $limit } foute antwoorden per stand.
set-wrong-answer = Een fout antwoord heeft hoogstens { $limit } velden, of slagen van zoveel stukken.
set-handout = Een deel van de kop van huiswerk heeft hoogstens { $limit } bytes.
set-strength = De niveaus zijn 1 tot en met { $limit }.
