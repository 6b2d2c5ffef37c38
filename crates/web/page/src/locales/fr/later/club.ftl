club-needs-link = Ouvrez votre lien personnel pour entrer dans ce club. Un organisateur peut vous en donner un nouveau.
club-sections = Rubriques du club
club-section-lobby = Salon
club-section-tournaments = Tournois
club-section-homework = Devoirs
club-section-members = Membres
club-section-settings = Gestion
club-needs-server = Un club demande un serveur Damier, et cette copie fonctionne sans.
club-organisers-only = Cette page est réservée aux organisateurs du club.
club-save = Enregistrer
club-saved = Enregistré.

## Coming in

club-private = Ce club est réservé à ses membres
club-who = Qui êtes-vous ?
club-on-this-device = Sur cet appareil
club-shared-device = Quiconque utilise ce navigateur peut entrer sous ces noms. Sur un ordinateur partagé, retirez-vous en partant.
club-organiser-of = { $club } · organisateur
club-leave = Retirer de cet appareil
club-leave-warning = Pour revenir, il vous faudra votre carte ou votre lien.
club-leave-only-copy = Vous n’avez pas encore conservé votre lien. Sans lui, vous ne pourrez pas revenir.
club-join = Entrer dans votre club
club-join-about = Scannez le code de votre carte, ou ouvrez le lien que votre club vous a donné.
club-link-field = Tapez ou collez votre lien
club-enter = Entrer
club-link-unreadable = Ce lien n’est pas complet. Il contient un #, puis 32 lettres et chiffres.
club-link-dead = Ce lien ne fonctionne pas. Il est peut-être mal tapé, ou remplacé par un plus récent. Un organisateur peut vous en donner un nouveau.
club-not-you = Ce n’est pas vous ?

## Your own link

club-your-link = Votre lien
club-your-link-member = Il ouvre le club en votre nom, sur tout appareil. Gardez-le pour vous.
club-your-link-organiser = Qui le possède peut diriger le club : ne le donnez à personne. Ouvrez-le sur votre téléphone, ou gardez-le en lieu sûr.
club-keep-link = Il n’y a pas de mot de passe : votre lien est la clé de ce club. Conservez-le aussi hors de ce navigateur.
club-keep-link-show = Conserver votre lien
club-link-kept = Je l’ai conservé
club-own-link-replace = Remplacer mon lien…

## Making a club, and its settings

club-start = Animer un club ou une classe
club-start-about = Des devoirs, des parties et des tournois pour ses membres. Personne n’a besoin d’adresse e-mail ni de mot de passe.
club-ask-host = Sur ce serveur, c’est l’hébergeur qui crée les clubs. Demandez-lui un lien d’organisateur.
club-new = Nouveau club
club-name = Nom du club
club-your-name = Votre nom
club-create = Créer le club
club-chat = Les joueurs peuvent discuter pendant leurs parties
club-chat-about = Personne ne vérifie ce qu’ils écrivent.
club-delete = Supprimer le club
club-delete-about = Ses membres, parties, devoirs et tournois disparaissent définitivement, et plus aucun lien ne fonctionne.
club-delete-type = Pour confirmer, tapez « { $name } »
club-delete-sure = Supprimer définitivement
