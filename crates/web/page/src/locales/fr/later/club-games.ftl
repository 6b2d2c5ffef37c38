## Le salon

lobby-your-games =
    { $count ->
        [one] Votre partie
       *[other] Vos parties
    }
lobby-here = Qui est là
lobby-away = Absents pour le moment
lobby-nobody = Personne d’autre n’est là pour le moment. Dès que quelqu’un ouvre le club, vous pouvez lui lancer un défi.
lobby-playing = joue
lobby-to-watch = Parties à regarder
lobby-no-games = Il n’y a pas de partie à regarder pour le moment.
lobby-your-history = Vos anciennes parties
lobby-set-up = Organiser une partie
lobby-set-up-about = La partie s’ouvre d’elle-même chez les deux joueurs.
lobby-choose-member = Choisir un membre
challenge = Défier
challenge-named = Défier { $name }
challenge-send = Envoyer le défi
challenge-received = { $name } vous lance un défi.
challenge-open = { $name } n’a pas encore répondu.
challenge-declined = { $name } a refusé votre défi.
challenge-expired = { $name } n’a pas répondu à temps à votre défi.
challenge-side =
    { $side ->
        [white] Vous avez les Blancs.
        [black] Vous avez les Noirs.
       *[random] Les couleurs sont tirées au sort.
    }

## Une partie de club

club-game = Partie de club
club-game-place = { $name }, ronde { $round }, damier { $board }
club-game-no-clock = Sans pendule.
club-game-needs-link = Cette partie est celle d’un club. Ouvrez d’abord votre lien personnel de ce club, puis revenez.
club-game-waiting = Votre autre partie : { $pairing }
club-game-decided = Un organisateur a saisi { $result }, et c’est ce résultat qui compte.
club-game-forfeited = Le premier coup n’a pas été joué à temps.
club-game-forfeit = forfait
club-game-wooden = damier en bois
former-member = Ancien membre
to-lobby = Salon
to-tournament = Tournoi
first-move-yours = Jouez votre premier coup d’ici { $time }, sinon vous perdez la partie.
first-move-theirs = { $name } a { $time } pour son premier coup.
draw-not-yet = La nulle peut être proposée une fois le coup { $moves } joué par les deux camps.
erase-chat = Effacer mes messages…
erase-chat-title = Effacer mes messages
erase-chat-question = Effacer pour de bon vos messages de cette partie ?
erase-chat-asked = Effacement de vos messages…
erase-chat-done = Vos messages sont effacés.

## Le classement du club

club-section-ratings = Classement
club-rating = Classement du club
club-rating-empty = La liste se remplit à mesure que les membres terminent des parties, au salon ou en tournoi.
club-rating-place = Place
club-rating-name = Nom
club-rating-games = Parties
club-rating-column = Points
club-rating-provisional = Un point d’interrogation signale un classement qui repose encore sur peu de parties.
club-rating-is = Classement du club : { $rating }.
club-rating-so-far = Classement provisoire : { $rating }.
club-rating-tally = Victoires : { $wins }, nulles : { $draws }, défaites : { $losses }.
member-games = Classement et parties
club-games-none = Pas encore de partie terminée.
club-games-newer = Parties plus récentes
club-games-older = Parties plus anciennes
club-games-download = Télécharger les parties
club-games-collect = Mettre les parties dans ma bibliothèque
club-games-no-moves = Aucune de ces parties n’a été jouée sur écran : il n’y a donc pas de coups.
