verdict-inaccuracy = Imprécision.
verdict-mistake = Erreur.
verdict-blunder = Gaffe.
better = Mieux valait { $best }.
from-tables = Ce verdict vient des tables de finales.

## Parts of sentences

side = { $side ->
        [white] Blancs
       *[black] Noirs
    }
one = { $noun ->
       *[man] un
        [piece] une
    }
given-number = { $given ->
        [1] { one }
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $given }
    }
taken-number = { $taken ->
        [1] { one }
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $taken }
    }
only-given = { $given ->
        [1] qu’{ one }
       *[other] que { given-number }
    }
piece = { $noun ->
       *[man] pion
        [piece] pièce
    }
pieces = { $noun ->
       *[man] pions
        [piece] pièces
    }
given-pieces = { given-number } { $given ->
        [one] { piece }
       *[other] { pieces }
    }
taken-pieces = { taken-number } { $taken ->
        [one] { piece }
       *[other] { pieces }
    }
for-given = { $given ->
        [0] {""}
       *[other] {" "}contre { given-number }
    }
at-a-cost = { $cost ->
        [0] {""}
        [one] , au prix d’un pion
       *[other] , au prix de { $cost } pions
    }

## What a move allowed. The side is the opponent.

allowed-capture = { $played } laisse { taken-pieces } en prise : les { side } prennent par { $first } sans rien rendre.
allowed-exchange = Après { $played }, les { side } prennent par { $first }, enlèvent { taken-pieces } en tout et n’en rendent { only-given }.
allowed-attack = Après { $played }, les { side } jouent { $first } et forcent le gain { $taken ->
        [1] d’{ taken-pieces }
       *[other] de { taken-pieces }
    }{ for-given }.
allowed-combination = Après { $played }, les { side } donnent { given-pieces } par { $first } et en prennent { taken-number }.
allowed-prepared-combination = Après { $played }, les { side } jouent { $first }, puis combinent par { $sacrifice } : ils donnent { given-pieces } en tout et en prennent { taken-number }.
allowed-breakthrough = Après { $played }, les { side } percent par { $first } et passent à dame{ at-a-cost }.

## What a move missed. The side is the player.

missed-capture = Les { side } ont manqué { $first }, qui gagne { taken-pieces } sans rien rendre.
missed-exchange = Les { side } ont manqué { $first }, qui prend { taken-pieces } en tout et n’en rend { only-given }.
missed-attack = Les { side } ont manqué { $first }, qui force le gain { $taken ->
        [1] d’{ taken-pieces }
       *[other] de { taken-pieces }
    }{ for-given }.
missed-combination = Les { side } ont manqué une combinaison : { $first } donne { given-pieces } et en prend { taken-number }.
missed-prepared-combination = Les { side } ont manqué { $first }, suivi d’une combinaison par { $sacrifice }, qui donne { given-pieces } en tout et en prend { taken-number }.
missed-breakthrough = Les { side } ont manqué une percée : { $first } mène à dame{ at-a-cost }.

kings-taken = { $taken ->
        [one] La pièce prise est une dame.
       *[other] { $kings ->
            [one] Une des pièces prises est une dame.
           *[other] { $kings } des pièces prises sont des dames.
        }
    }
crowned = Avec, en plus, un passage à dame en { $square }.

## Moves without a tactic. The side is the player.

forced = Le seul coup permis.
best = C’est aussi le choix du moteur.
as-good = À peu près aussi bon que { $best }.
already-lost = La partie était déjà perdue avant ce coup.
loses = Après { $played }, les { side } ne peuvent plus sauver la partie. { $best } permettait de tenir.
win-slips = { $played } laisse échapper le gain. { $best } le conservait.
much-weaker = { $played } ne perd pas de pièce tout de suite, mais les { side } sont nettement moins bien qu’après { $best }.
weaker = { $played } cède du terrain. { $best } était plus fort.

## What a longer line shows. The side is the one that gains.

list = { $others } et { $last }
other-side = { $side ->
        [white] Noirs
       *[black] Blancs
    }
after = { $how ->
        [missed] Les { side } ont manqué { $played }. Après ce coup,
       *[allowed] Après { $played }{ with-reply },
    }
with-reply = { $is_far ->
        [no] {""}
       *[yes] {" "}et la réponse { $reply }
    }
moves-later = { $later ->
        [1] un coup plus tard
        [2] deux coups plus tard
        [3] trois coups plus tard
        [4] quatre coups plus tard
        [5] cinq coups plus tard
        [6] six coups plus tard
        [7] sept coups plus tard
        [8] huit coups plus tard
        [9] neuf coups plus tard
        [10] dix coups plus tard
        [11] onze coups plus tard
        [12] douze coups plus tard
       *[other] { $later } coups plus tard
    }
later = { $later ->
        [0] {""}
       *[other] {" "}{ moves-later }
    }
last = { $by ->
        [first] il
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
           *[man] le pion
            [piece] la pièce
        }
       *[other] { $noun ->
           *[man] les pions
            [piece] les pièces
        }
    } alors en { $squares }
marked-now = { $marked ->
        [one] { $noun ->
           *[man] le pion
            [piece] la pièce en
        } { $squares }
       *[other] { $noun ->
           *[man] les pions
            [piece] les pièces en
        } { $squares }
    }
won = { $won ->
        [one] { one } { piece }
        [2] deux { pieces }
        [3] trois { pieces }
       *[other] { $won } { pieces }
    }

cause-attack = { after } les { other-side } ne peuvent pas garder { marked } : { last } attaque et gagne { won }.
cause-costly-defence = { after } les { other-side } perdent { won } : { last } attaque { marked }, et la meilleure défense abandonne autre chose.
cause-forcing = { after } les { side } ont un forcing : { last } menace d’une combinaison par { $shot }, et la meilleure défense coûte encore { won }.
cause-threat = { after } les { side } prennent l’initiative : { last } menace d’une combinaison par { $shot }, et { $variant ->
        [only] seul { $next } sauve
       *[other] seuls { $next } et un autre coup sauvent
    } { marked }.
cause-combination = { after } les { side } obtiennent une combinaison{ later } : { $shot } donne { given-pieces } et en prend { taken-number }.
cause-sacrifice = { after } les { other-side } ne peuvent pas tout garder : la meilleure défense sacrifie { won } par { $last }{ later }.
cause-out-of-moves = { after } les { other-side } sont à court de temps : { last } ne leur laisse aucun coup qui ne perde { one } { piece }.
cause-opposition = { after } les { side } prennent l’opposition : { last } ne laisse aucun coup sûr aux { other-side }.
cause-lock = { after } les { other-side } subissent { $variant ->
        [fork] l’enchaînement en fourche
        [chain] l’enchaînement du centre
       *[wing] l’enchaînement d’une aile
    }, qui immobilise { marked }.
cause-king-caught = { after } la dame des { other-side } est capturée{ later } : { $next } la prend en { $squares }{ $paid ->
        [0] {""}
       *[other] , au prix { $paid ->
            [one] d’une pièce
           *[other] de { $paid } pièces
        }
    }.
cause-breakthrough = { after } les { side } percent, et ont une dame en { $squares }{ later }{ at-a-cost }.
cause-king-too = { after } les { side } passent à dame eux aussi, en { $squares }{ later }{ at-a-cost }.
cause-tables = { after } les tables de finales donnent la position{ later } comme { $variant ->
        [draw] nulle : le gain s’est envolé
       *[win] gagnée pour les { side }
    }.
cause-too-slow = { after } les tables de finales donnent la position{ later } comme nulle : le gain arrive désormais trop tard pour { $variant ->
        [kings_25] la règle des 25 coups de dames
       *[lone_king] la limite de coups contre une dame seule
    }.
cause-also-king = Les { side } passent aussi à dame en chemin.
theme = Thème : { $title }.

## After a wrong try. The side is the opponent.

balance = { $balance ->
        [nothing] les { other-side } donnent { given-pieces } sans rien reprendre tout de suite
        [even] un échange { given-number } pour { taken-number }, qui ne gagne rien
        [ahead] les { other-side } prennent { taken-pieces }{ for-given }, ce qui ne suffit pas ici
       *[behind] les { other-side } donnent { given-pieces } et en prennent { taken-number }
    }
sequel-wins-less = { $played } { $variant ->
        [king] mène aussi à dame
       *[other] gagne aussi quelque chose : { taken-pieces }{ for-given }
    }. Mais un autre coup rapporte davantage.
sequel-capture = { $played } prend { taken-pieces }, mais les { side } sont ensuite libres de jouer { $reply }. Une autre prise rapporte davantage.
sequel-exchange = Après { $played }, les { side } prennent par { $reply } : { balance }.
sequel-other-capture = Après { $played }, les { side } ont le choix, et prennent par { $reply } au lieu de { $other } : { balance }.
sequel-needed = { $played } renonce à la combinaison, qui avait besoin { $noun ->
       *[man] du pion
        [piece] de la pièce en
    } { $left }. Les { side } sont libres de jouer { $reply }.
sequel-blocks = { $played } place en { $blocked } { one } { piece } qui gâche la combinaison. Les { side } sont libres de jouer { $reply }.
sequel-parried = { $played } ne force rien, et les { side } ont le temps de jouer { $reply }. Ce coup { $variant ->
        [away] met à l’abri la pièce en { $from }
        [closes] ferme la case { $to }
        [offers] oblige les { other-side } à prendre
        [attacks] attaque le premier
       *[other] change les prises possibles
    }, et la combinaison a disparu.
sequel-gone = { $played } laisse aux { side } le temps de jouer { $reply }, et les { other-side } { $variant ->
        [king] ne passent plus aussi vite à dame
       *[other] ne forcent plus le gain d’une pièce
    }.
sequel-draws = { $played } termine la partie par une nulle, alors qu’il y avait mieux à espérer.
sequel-win-slips = { $played } laisse échapper le gain : les { side } répondent { $reply } et restent dans la partie.
sequel-weaker = { $played } ne perd pas de pièce tout de suite, mais après { $reply } les { other-side } sont { $variant ->
        [much] nettement
       *[other] un peu
    } moins bien qu’avec le meilleur coup.

## The turning point of a game. Who is the side that the sentence is about.

who-has = { $who ->
        [you] Vous avez
        [opponent] Votre adversaire a
        [white] Les Blancs ont
       *[black] Les Noirs ont
    }
turn-hanging = { who-has } laissé { $noun ->
       *[man] le pion
        [piece] la dame
    } { $square } en prise.
turn-capture = { who-has } laissé { taken-pieces } en prise.
turn-exchange = { who-has } permis un échange qui coûte { taken-pieces }{ for-given }.
turn-attack = { who-has } permis une attaque qui gagne { taken-pieces }{ for-given }.
turn-combination = { who-has } permis une combinaison qui donne { given-pieces } et en prend { taken-number }.
turn-combination-played = { who-has } donné { given-pieces } pour en prendre { taken-number }.
turn-breakthrough = { who-has } permis un passage à dame.
turn-missed = { who-has } manqué { $best }, et eu le dessous jusqu’à la fin.
turn-loses = { who-has } joué { $played }, et la partie ne pouvait plus être sauvée.
turn-weaker = { who-has } joué { $played }, et eu le dessous jusqu’à la fin.
