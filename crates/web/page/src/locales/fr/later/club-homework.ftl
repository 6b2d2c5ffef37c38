## A pupil's homework

homework = Devoirs
homework-yours = Vos devoirs
homework-none = Vous n’avez pas de devoirs.
homework-all-done = Vous avez fait tous vos devoirs.
homework-finished = Terminés
homework-for = Pour { $name }
homework-due = À rendre le { DATETIME($day, weekday: "long", day: "numeric", month: "long") }
homework-was-due = Était à rendre le { DATETIME($day, day: "numeric", month: "long") }
homework-done-of = Fait : { $done } sur { $total }
homework-right-of = Score : { $right } sur { $total }
homework-do = Le faire maintenant
homework-go-on = Continuer
homework-to-club = Retour au club
homework-goes-by-itself = Vos réponses partent toutes seules chez votre entraîneur.
homework-sending = Envoi de vos réponses…
homework-arrived = ✓ Votre entraîneur a vos réponses.
homework-waiting = Le club est injoignable pour l’instant. Les réponses restent dans ce navigateur, et partiront toutes seules quand vous y rouvrirez le club.

## Taking it home

homework-take-home = L’emporter
homework-for-home = À emporter
homework-link = Lien du devoir
homework-link-about = Scannez ce code, ou envoyez le lien. Il s’ouvre même quand l’ordinateur du club est éteint.
homework-link-needs-server = Un lien ne s’ouvre que si l’ordinateur du club est allumé et joignable.
homework-open-there = L’ouvrir sur cet appareil
homework-file-about = Le fichier contient le devoir et tout Damier. Ouvrez-le sur n’importe quel ordinateur, même sans internet.
homework-file = Enregistrer le fichier
homework-no-file = Ce Damier a été compilé sans ce dont le fichier a besoin.
homework-way = Pour qui
homework-way-group = Pour tous
homework-way-pupil = Pour un élève
homework-way-slips = À imprimer
homework-way-group-about = Un seul lien ou fichier, par exemple pour un courriel à tous les parents. Rien n’en est retiré, et chaque élève écrit son nom.
homework-way-pupil-about = Il contient le nom et le devoir de cet élève, et ne donne pas accès au club.
homework-way-slips-about = Un coupon par élève, avec le code QR de son devoir.
homework-print = Imprimer les coupons
homework-slip = Scannez le code pour faire votre devoir.
homework-site = Quand l’ordinateur du club est éteint
homework-site-about = Les liens et les coupons peuvent mener à une copie de Damier sur le site du club, qui marche aussi sur téléphone. La personne qui tient ce site crée la copie avec la commande « damier site ». L’adresse vaut pour tous les devoirs.
homework-site-address = Adresse de cette copie
homework-site-try = Vérifier qu’elle s’ouvre

## Handing in

homework-at-the-club = Je suis au club : le rendre
homework-paste-in-club = On peut aussi le coller dans le club, sous Devoirs.
homework-needs-link = Ce résultat n’est pas encore arrivé au club. Il reste ici, et partira tout seul dès que vous ouvrirez votre lien du club dans ce navigateur.
homework-needs-club = C’est un devoir de club. Pour le rendre, collez le lien du résultat dans le club, sous Devoirs.
homework-paste-pupil = Fait à la maison ?
homework-paste-pupil-about = Collez le lien de votre résultat.
homework-paste-trainer = Résultats faits à la maison
homework-paste-trainer-about = Collez les liens envoyés par les élèves, plusieurs à la fois si vous voulez. Des courriels entiers conviennent.
homework-hand-in = Rendre
homework-taken = Rendu. Score : { $right } sur { $done }, dans un devoir de { $total }.
homework-taken-before = Le club l’avait déjà. Score : { $right } sur { $done }, dans un devoir de { $total }.
homework-whose = À qui est-il ?
homework-is-mine = C’est le mien

## Giving it

homework-about = Donnez à un groupe des leçons ou des positions pour une date, et voyez qui a fait quoi.
homework-give = Donner un devoir
homework-give-it = Le donner
homework-group = Pour
homework-everyone = Tout le monde
homework-day = À rendre le
homework-work = Travail
homework-stage = Étape du cours
homework-how-many = Combien
homework-others = Choisir d’autres positions
homework-no-sets = Ce navigateur n’a pas encore de série à vous.
homework-no-pupils = Il n’y a encore aucun membre à qui le donner. Ajoutez-en sous Membres.
homework-choose-work = Choisissez de 1 à { $most } leçons ou positions.
homework-had-by = { $title } (déjà donnée à { $count })
homework-had-by-all = { $title } (déjà donnée à tous)
homework-repeated = Certains élèves en ont déjà eu { $count }.
homework-leave-out = Retirer ce qu’un élève a déjà eu
homework-content = Contenu
homework-change = Modifier ou supprimer
homework-change-title = Modifier le devoir
homework-other-work = Choisir un autre travail
homework-other-work-about = Les réponses à ce qui n’y figure plus cessent de compter. Les liens et fichiers déjà emportés gardent l’ancien travail.
homework-save = Enregistrer
homework-delete = Supprimer le devoir
homework-delete-sure = Oui, le supprimer
homework-delete-about = La suppression efface aussi ses résultats, et il ne compte plus comme déjà donné.

## Its results

homework-finished-of = Terminé par { $finished } sur { $pupils }
homework-not-begun = Rien reçu de :
homework-had-all = Déjà tout eu :
homework-had-before = déjà donnée
homework-choose-name = Choisissez un nom pour voir les erreurs.
homework-empty-cell = Une case vide indique ce que l’élève avait déjà eu.
homework-pupil-score = Score : { $right } sur { $done }, dans un devoir de { $total }. Dernier envoi le { DATETIME($day, day: "numeric", month: "long") }.
