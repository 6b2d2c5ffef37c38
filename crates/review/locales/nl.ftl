verdict-inaccuracy = Onnauwkeurig.
verdict-mistake = Fout.
verdict-blunder = Blunder.
better = Beter was { $best }.
from-tables = Dit oordeel komt uit de eindspeldatabase.

## Parts of sentences

side = { $side ->
        [white] Wit
       *[black] Zwart
    }
side-within = { $side ->
        [white] wit
       *[black] zwart
    }
given-number = { $given ->
        [1] één
        [2] twee
        [3] drie
        [4] vier
        [5] vijf
        [6] zes
        [7] zeven
        [8] acht
        [9] negen
       *[other] { $given }
    }
taken-number = { $taken ->
        [1] één
        [2] twee
        [3] drie
        [4] vier
        [5] vijf
        [6] zes
        [7] zeven
        [8] acht
        [9] negen
       *[other] { $taken }
    }
piece = { $noun ->
       *[man] schijf
        [piece] stuk
    }
pieces = { $noun ->
       *[man] schijven
        [piece] stukken
    }
given-pieces = { given-number } { $given ->
        [one] { piece }
       *[other] { pieces }
    }
taken-pieces = { taken-number } { $taken ->
        [one] { piece }
       *[other] { pieces }
    }
at-a-cost = { $cost ->
        [0] {""}
        [one] , ten koste van een schijf
       *[other] , ten koste van { $cost } schijven
    }

## What a move allowed. The side is the opponent.

allowed-capture = { $played } geeft { taken-pieces } weg: { side-within } slaat { $first } en geeft niets terug.
allowed-exchange = Na { $played } slaat { side-within } { $first }, pakt in totaal { taken-pieces } en geeft er maar { given-number } terug.
allowed-attack = Na { $played } speelt { side-within } { $first } en wint geforceerd { taken-pieces }{ $given ->
        [0] {""}
       *[other] , in ruil voor { given-number }
    }.
allowed-combination = Na { $played } geeft { side-within } { given-pieces } met { $first } en slaat er { taken-number }.
allowed-prepared-combination = Na { $played } speelt { side-within } { $first } en volgt een combinatie met { $sacrifice }: die geeft in totaal { given-pieces } en slaat er { taken-number }.
allowed-breakthrough = Na { $played } breekt { side-within } door met { $first } en haalt dam{ at-a-cost }.

## What a move missed. The side is the player.

missed-capture = { side } miste { $first }: dat wint zomaar { taken-pieces }.
missed-exchange = { side } miste { $first }: dat pakt in totaal { taken-pieces } en geeft er maar { given-number } terug.
missed-attack = { side } miste { $first }: dat wint geforceerd { taken-pieces }{ $given ->
        [0] {""}
       *[other] , in ruil voor { given-number }
    }.
missed-combination = { side } miste een combinatie: { $first } geeft { given-pieces } en slaat er { taken-number }.
missed-prepared-combination = { side } miste { $first }, gevolgd door een combinatie met { $sacrifice }: die geeft in totaal { given-pieces } en slaat er { taken-number }.
missed-breakthrough = { side } miste een doorbraak: { $first } leidt naar dam{ at-a-cost }.

kings-taken = { $taken ->
        [one] Het geslagen stuk is een dam.
       *[other] { $kings ->
            [one] Een van de geslagen stukken is een dam.
           *[other] Er worden daarbij { $kings } dammen geslagen.
        }
    }
crowned = Dat levert ook een dam op, op veld { $square }.

## Moves without a tactic. The side is the player.

forced = De enige zet die mag.
best = Ook de keuze van de engine.
as-good = Ongeveer even goed als { $best }.
already-lost = De partij was voor deze zet al verloren.
loses = Na { $played } kan { side-within } de partij niet meer redden. { $best } hield nog stand.
win-slips = { $played } geeft de winst uit handen. { $best } won wel.
much-weaker = { $played } kost niet meteen een stuk, maar { side-within } staat veel slechter dan na { $best }.
weaker = { $played } geeft wat terrein prijs. { $best } was sterker.

## What a longer line shows. The side is the one that gains.

list = { $others } en { $last }
other-side = { $side ->
        [white] zwart
       *[black] wit
    }
after = { $how ->
        [missed] { side } miste { $played }. Daarna
       *[allowed] Na { $played }{ with-reply }
    }
with-reply = { $is_far ->
        [no] {""}
       *[yes] {" "}en het antwoord { $reply }
    }
moves-later = { $later ->
        [1] een zet later
        [2] twee zetten later
        [3] drie zetten later
        [4] vier zetten later
        [5] vijf zetten later
        [6] zes zetten later
        [7] zeven zetten later
        [8] acht zetten later
        [9] negen zetten later
        [10] tien zetten later
        [11] elf zetten later
        [12] twaalf zetten later
       *[other] { $later } zetten later
    }
later = { $later ->
        [0] {""}
       *[other] {" "}{ moves-later }
    }
last = { $by ->
        [first] die zet
       *[later] { $last }{ $later ->
            [0] {""}
           *[other] , { moves-later },
        }
    }
marked = { $have_moved ->
        [yes] { marked-later }
       *[no] { marked-now }
    }
marked-later = { $marked ->
        [one] { $noun ->
           *[man] de schijf die
            [piece] het stuk dat
        } dan op { $squares } staat
       *[other] { $noun ->
           *[man] de schijven
            [piece] de stukken
        } die dan op { $squares } staan
    }
marked-now = { $marked ->
        [one] { $noun ->
           *[man] de schijf
            [piece] het stuk
        } op { $squares }
       *[other] de { pieces } op { $squares }
    }
won = { $won ->
        [one] een { piece }
        [2] twee { pieces }
        [3] drie { pieces }
       *[other] { $won } { pieces }
    }

cause-attack = { after } kan { other-side } { marked } niet houden: { last } valt aan en wint { won }.
cause-costly-defence = { after } verliest { other-side } { won }: { last } valt { marked } aan, en de beste verdediging geeft iets anders op.
cause-forcing = { after } heeft { side-within } een forcing: { last } dreigt met de combinatie { $shot }, en de beste verdediging kost toch { won }.
cause-threat = { after } neemt { side-within } het initiatief: { last } dreigt met de combinatie { $shot }, en alleen { $variant ->
        [only] { $next } redt
       *[other] { $next } en één andere zet redden
    } { marked }.
cause-combination = { after } krijgt { side-within }{ later } een combinatie: { $shot } geeft { given-pieces } en slaat er { taken-number }.
cause-sacrifice = { after } kan { other-side } niet alles houden: de beste verdediging offert{ later } { won } met { $last }.
cause-out-of-moves = { after } komt { other-side } in tempodwang: { last } laat geen zet over die geen { piece } kost.
cause-opposition = { after } krijgt { side-within } de oppositie: { last } laat { other-side } geen veilige zet.
cause-lock = { after } belandt { other-side } in een { $variant ->
        [fork] hekstelling
        [chain] kettingstelling
       *[wing] vleugelopsluiting
    }, die { marked } vastzet.
cause-king-caught = { after } wordt de dam van { other-side }{ later } gevangen: { $next } slaat hem op { $squares }{ $paid ->
        [0] {""}
       *[other] , ten koste van { $paid ->
            [one] een stuk
           *[other] { $paid } stukken
        }
    }.
cause-breakthrough = { after } breekt { side-within } door, en heeft{ later } een dam op { $squares }{ at-a-cost }.
cause-king-too = { after } haalt ook { side-within }{ later } dam, op { $squares }{ at-a-cost }.
cause-tables = { after } geeft de eindspeldatabase de stand{ later } als { $variant ->
        [draw] remise: de winst is weg
       *[win] gewonnen voor { side-within }
    }.
cause-too-slow = { after } geeft de eindspeldatabase de stand{ later } als remise: de winst komt nu te laat voor { $variant ->
        [kings_25] de regel van 25 damzetten
       *[lone_king] de zettenlimiet tegen één dam
    }.
cause-also-king = Onderweg haalt { side } ook een dam.
theme = Thema: { $title }.

## After a wrong try. The side is the opponent.

balance = { $balance ->
        [nothing] { other-side } geeft { given-pieces } en krijgt niet meteen iets terug
        [even] een ruil van { given-number } om { taken-number }, die niets oplevert
        [ahead] { other-side } slaat { taken-pieces } tegen { given-number }, en dat is hier te weinig
       *[behind] { other-side } geeft { given-pieces } en slaat er { taken-number }
    }
sequel-wins-less = { $played } { $variant ->
        [king] haalt ook dam
       *[other] wint ook iets: { taken-pieces }{ $given ->
            [0] {""}
           *[other] {" "}tegen { given-number }
        }
    }. Maar een andere zet levert meer op.
sequel-capture = { $played } slaat { taken-pieces }, maar dan kan { side-within } rustig { $reply } spelen. Een andere slag levert meer op.
sequel-exchange = Na { $played } slaat { side-within } { $reply }: { balance }.
sequel-other-capture = Na { $played } mag { side-within } kiezen, en slaat { $reply } in plaats van { $other }: { balance }.
sequel-needed = { $played } geeft de combinatie op: daarvoor was { $noun ->
       *[man] de schijf
        [piece] het stuk
    } op { $left } nodig. { side } kan rustig { $reply } spelen.
sequel-blocks = { $played } zet op { $blocked } een { piece } in de weg van de combinatie. { side } kan rustig { $reply } spelen.
sequel-parried = { $played } dwingt niets af, dus { side-within } heeft tijd voor { $reply }. Die zet { $variant ->
        [away] brengt het stuk op { $from } in veiligheid
        [closes] sluit veld { $to }
        [offers] dwingt { other-side } te slaan
        [attacks] valt als eerste aan
       *[other] verandert wat er geslagen kan worden
    }, en de combinatie is weg.
sequel-gone = { $played } geeft { side-within } tijd voor { $reply }, en { other-side } { $variant ->
        [king] haalt niet meer zo snel dam
       *[other] wint niet meer geforceerd een stuk
    }.
sequel-draws = Met { $played } eindigt de partij in remise, terwijl er meer in zat.
sequel-win-slips = { $played } laat de winst glippen: { side } antwoordt { $reply } en blijft in de partij.
sequel-weaker = { $played } kost niet meteen een stuk, maar na { $reply } staat { other-side } { $variant ->
        [much] veel
       *[other] iets
    } slechter dan met de beste zet.

## The turning point of a game. Who is the side that the sentence is about.

who = { $who ->
        [you] Je
        [opponent] Je tegenstander
        [white] Wit
       *[black] Zwart
    }
turn-hanging = { who } gaf de { $noun ->
       *[man] schijf
        [piece] dam
    } op { $square } weg.
turn-capture = { who } gaf { taken-pieces } weg.
turn-exchange = { who } liet een ruil toe die { taken-pieces } kost, tegen { given-number }.
turn-attack = { who } liet een aanval toe die { taken-pieces } wint{ $given ->
        [0] {""}
       *[other] , in ruil voor { given-number }
    }.
turn-combination = { who } liet een combinatie toe die { given-pieces } geeft en er { taken-number } slaat.
turn-combination-played = { who } gaf { given-pieces } en sloeg er { taken-number }.
turn-breakthrough = { who } liet een doorbraak naar dam toe.
turn-missed = { who } miste { $best } en stond tot het einde slechter.
turn-loses = { who } kon de partij na { $played } niet meer redden.
turn-weaker = { who } speelde { $played } en stond tot het einde slechter.
