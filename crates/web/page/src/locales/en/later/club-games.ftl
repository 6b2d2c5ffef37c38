## The lobby

lobby-your-games =
    { $count ->
        [one] Your game
       *[other] Your games
    }
lobby-here = Who is here
lobby-away = Not here now
lobby-nobody = Nobody else is here now. When someone opens the club, you can challenge them.
lobby-playing = is playing
lobby-to-watch = Games to watch
lobby-no-games = There is no game to watch now.
lobby-your-history = Your earlier games
lobby-set-up = Set up a game
lobby-set-up-about = The game opens by itself for both players.
lobby-choose-member = Choose a member
challenge = Challenge
challenge-named = Challenge { $name }
challenge-send = Send the challenge
challenge-received = { $name } challenges you.
challenge-open = Waiting for { $name } to answer.
challenge-declined = { $name } has declined your challenge.
challenge-expired = { $name } did not answer your challenge.
challenge-side =
    { $side ->
        [white] You have White.
        [black] You have Black.
       *[random] Colours are drawn by lot.
    }

## A club's game

club-game = Club game
club-game-place = { $name }, round { $round }, board { $board }
club-game-no-clock = No clock.
club-game-needs-link = This game is a club’s. Open your personal link of that club first, and then come back.
club-game-waiting = Your other game: { $pairing }
club-game-decided = An organiser has entered { $result }, and that result counts.
club-game-forfeited = The first move did not come in time.
club-game-forfeit = forfeit
club-game-wooden = wooden board
former-member = Former member
to-lobby = Lobby
to-tournament = Tournament
first-move-yours = Make your first move within { $time }, or you lose the game.
first-move-theirs = { $name } has { $time } for a first move.
draw-not-yet = A draw can be offered once both sides have played move { $moves }.
erase-chat = Erase my messages…
erase-chat-title = Erase my messages
erase-chat-question = Erase your messages in this game for good?
erase-chat-asked = Erasing your messages…
erase-chat-done = Your messages are erased.

## The club rating

club-section-ratings = Ratings
club-rating = Club rating
club-rating-empty = The list fills as members finish games, in the lobby or in a tournament.
club-rating-place = Place
club-rating-name = Name
club-rating-games = Games
club-rating-column = Rating
club-rating-provisional = A question mark means that a rating still rests on few games.
club-rating-is = Club rating { $rating }.
club-rating-so-far = Club rating { $rating }, so far.
club-rating-tally = { $wins } won, { $draws } drawn, { $losses } lost.
member-games = Rating and games
club-games-none = No finished games yet.
club-games-newer = Newer games
club-games-older = Older games
club-games-download = Download the games
club-games-collect = Put the games in my library
club-games-no-moves = None of these games was played on screens, so there are no moves.
