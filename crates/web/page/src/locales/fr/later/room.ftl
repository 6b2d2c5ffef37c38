## Friend rooms

title-your-move = ● À vous de jouer
free-seat = Place libre
away = hors ligne
join = Rejoindre
seat-is-free = On vous invite à jouer. Prenez la place libre, ou regardez simplement.
watching = Vous regardez la partie. Trait aux { $side }.
awaiting-friend = En attente de votre ami.
awaiting-move = { $name ->
        [Blancs] Trait aux Blancs.
        [Noirs] Trait aux Noirs.
       *[other] À { $name } de jouer.
    }
seat-refused = Ce lien ne correspond à aucune place de ce salon. Vérifiez qu’il a été copié en entier.
share = Partager
name-has = { $name ->
        [Blancs] Les Blancs ont
        [Noirs] Les Noirs ont
       *[other] { $name } a
    }
name-is = { $name ->
        [Blancs] Les Blancs sont
        [Noirs] Les Noirs sont
       *[other] { $name } est
    }
name-offers = { $name ->
        [Blancs] Les Blancs proposent
        [Noirs] Les Noirs proposent
       *[other] { $name } propose
    }
name-asks = { $name ->
        [Blancs] Les Blancs demandent
        [Noirs] Les Noirs demandent
       *[other] { $name } demande
    }
friend-joined = { name-has } rejoint la partie.
friend-away = { name-is } hors ligne.
friend-here = { name-is } en ligne.
taken-back = La reprise du coup est acceptée.
time-control = Cadence : { $initial }, plus { $increment } s par coup.
send-this-link = Envoyez ce lien à votre ami :
room-link = Lien pour votre ami
room-link-about = Quiconque l’ouvre peut prendre une place libre, ou regarder.
qr-code = Code QR
qr-code-of = Code QR du lien
seat-link = Votre place sur un autre appareil
seat-link-about = Gardez ce lien pour vous : il permet de jouer à votre place.
seat-link-show = Changer d’appareil…
rename = Valider
take-back = Reprendre
ask-take-back = Demander à reprendre votre coup
abort = Renoncer
abort-confirm = Oui, annuler la partie
keep-waiting = Attendre encore
abort-question = Annuler la partie ?
offered-draw = { name-offers } la nulle.
offered-take_back = { name-asks } à reprendre un coup.
offered-rematch = { name-offers } une revanche.
offering-draw = Vous avez proposé la nulle.
offering-take_back = Vous avez demandé à reprendre votre coup.
offering-rematch = Vous avez proposé une revanche.
dropped-draw = La proposition de nulle ne tient plus.
dropped-take_back = Le coup ne sera pas repris.
dropped-rematch = Il n’y aura pas de revanche.
accept = Accepter
decline = Refuser
withdraw = Retirer
opponent-gone = { name-has } quitté la partie.
claim = Réclamer le gain
claim-soon = { name-is } hors ligne. Vous pourrez réclamer le gain dans { $seconds } s.
go-to-rematch = Aller à la revanche
score = { $first } { $ours } – { $theirs } { $second }
chat = Tchat
chat-speaker = { $name } :
chat-message = Message
chat-send = Envoyer
chat-mute = Masquer
chat-empty = Personne d’autre que vous deux ne peut lire ceci.
chat-muted = Tchat masqué : vous ne voyez que vos messages.
move-not-arrived = Votre coup n’est pas encore arrivé ; il sera renvoyé jusque-là.
clock-runs = Votre pendule tourne.
clock-may-run = Votre pendule tourne, sauf si le serveur est en panne.
clock-unconfirmed = non confirmé
clocks-held = Les pendules sont arrêtées : une interruption du serveur ne coûte de temps à personne.
answer-first = Acceptez ou refusez d’abord la proposition en cours.
erase = Effacer mon nom et mes messages…
erase-title = Effacer mon nom et mes messages
erase-question = Effacer définitivement votre nom et vos messages de cette partie et de toutes ses revanches ? Les coups restent.
erase-confirm = Oui, effacer
erase-asked = Effacement de votre nom et de vos messages…
erase-done = Votre nom et vos messages sont effacés.
