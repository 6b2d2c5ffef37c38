## Collections

library-collections = Collections
library-all = Toutes les parties
library-own = Mes parties
library-own-about = Les parties que vous terminez ou analysez arrivent ici.
library-games = { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
library-refused = { $count ->
        [one] { $count } partie illisible
       *[other] { $count } parties illisibles
    }
refused-about = Elles sont conservées, mais la recherche les ignore. Ouvrez-en une pour la réparer.
refused-delete = Les supprimer
collection-manage = Gérer
collection-add = Ajouter un fichier…
collection-rename = Renommer
collection-name = Nom
collection-delete = Supprimer la collection
library-no-module = La bibliothèque a besoin de WebAssembly, qui manque à ce navigateur ou à cette version de Damier.
library-not-loaded = La bibliothèque n’a pas pu être chargée. Vérifiez votre connexion et réessayez.
library-failed-storage = Ce navigateur refuse d’ouvrir ou d’enregistrer la bibliothèque.
library-failed-no-space = Ce navigateur n’a plus de place. Libérez-en, ou effacez pour de bon les parties supprimées.
library-failed-full = La bibliothèque contient { $most } parties au plus, y compris les supprimées. « damier games » cherche dans un fichier de toute taille.
library-failed-file = Le fichier n’a pas pu être lu. Il a peut-être été déplacé ou modifié.
library-failed-gone = Cette collection a été supprimée, ou se trouve dans un autre navigateur.
library-failed-crashed = La bibliothèque s’est arrêtée, peut-être faute de mémoire. Ce qui était enregistré est intact. Réessayez.
library-archive-too-large = Export terminé, mais un fichier de plus de { $mib } Mio ne s’importe pas. Exportez les grandes collections en PDN, supprimez-les, puis recommencez.

## Importing

import = Importer des parties
import-file = Importer…
import-about = Chaque fichier PDN devient une collection où chercher par joueur et par position. Elle reste dans ce navigateur et fonctionne hors ligne.
import-sources = Où trouver des parties ?
import-sources-about = lidraughts.org/games/export/NOM donne les parties d’un joueur du site, et Toernooibase a celles de nombreux tournois. Dans Turbo Dambase et les autres logiciels, exportez-les ou enregistrez-les en PDN.
import-progress = Import en cours
import-stop = Arrêter
import-stopped = Import arrêté. Ajoutez de nouveau le fichier pour avoir la suite.
import-unfinished = L’import de { $file } n’est pas allé au bout. Ajoutez de nouveau le fichier pour avoir la suite.
import-open = Ouvrir la collection
import-count-added = { $count ->
        [one] { $count } partie ajoutée.
       *[other] { $count } parties ajoutées.
    }
import-count-duplicates = { $count ->
        [one] { $count } doublon écarté.
       *[other] { $count } doublons écartés.
    }
import-count-merged = { $count ->
        [one] { $count } doublon a ajouté ses notes à la partie déjà présente.
       *[other] { $count } doublons ont ajouté leurs notes aux parties déjà présentes.
    }
import-count-refused = { $count ->
        [one] { $count } est illisible.
       *[other] { $count } sont illisibles.
    }
import-too-large = Ce fichier dépasse { $mib } Mio. Découpez-le, ou cherchez-y avec « damier games ».
import-not-text = Ce n’est pas un fichier PDN. Décompressez d’abord l’archive, ou exportez les parties en PDN depuis leur logiciel.
import-no-games = Ce fichier ne contient aucune partie.
import-too-many-refused = L’essentiel de ce fichier ne se lit pas comme du jeu de dames international : l’import s’est arrêté.

## Searching

search = Chercher
search-results = Parties
search-player = Joueur
search-colour = Couleur du joueur
search-colour-any = Les deux
search-more = Tournoi, année et résultat
search-year-from_year = De l’année
search-year-to_year = À l’année
search-result-any = Tous
search-result-2-0 = Gain des Blancs
search-result-1-1 = Nulle
search-result-0-2 = Gain des Noirs
search-result-won = Le joueur a gagné
search-result-lost = Le joueur a perdu
search-board = Position, motif ou matériel
search-change = Modifier
search-any-board = Toute position
search-kind-position = Position
search-kind-position-about = Tout le damier, quel que soit l’ordre des coups.
search-kind-pattern = Motif
search-kind-pattern-about = Seules comptent les cases remplies ou marquées.
search-kind-material = Matériel
search-kind-material-about = Un champ vide vaut n’importe quel nombre.
search-must-be-empty = doit être vide
search-either = Pour l’une ou l’autre couleur
search-no-pieces = Posez d’abord une pièce sur le damier.
search-count-white-men = Pions blancs
search-count-white-kings = Dames blanches
search-count-black-men = Pions noirs
search-count-black-kings = Dames noires
search-pattern-squares = Pièces : { $pieces }. Cases vides : { $empty }.
search-material-side = { $men ->
        [any] pions à volonté
        [one] { $men } pion
       *[other] { $men } pions
    } et { $kings ->
        [any] dames à volonté
        [0] aucune dame
        [one] { $kings } dame
       *[other] { $kings } dames
    }
search-material-both = Blancs : { $white }. Noirs : { $black }.
search-after = { $count ->
        [one] après { $count } coup
       *[other] après { $count } coups
    }
search-turned = couleurs inversées

## Changing games

games-select = Sélectionner { $game }
games-select-all = Tout sélectionner
games-selected = { $count ->
        [one] { $count } sélectionnée
       *[other] { $count } sélectionnées
    }
games-print = Imprimer
games-practise = S’exercer
games-move = Déplacer
games-delete = Supprimer
games-too-many = Cela se fait avec { $most } parties au plus. Affinez la recherche, ou faites une sélection.
games-moved = { $count ->
        [one] { $count } partie déplacée.
       *[other] { $count } parties déplacées.
    }
games-deleted = { $count ->
        [one] { $count } partie supprimée.
       *[other] { $count } parties supprimées.
    }
move-title = { $count ->
        [one] Déplacer { $count } partie vers
       *[other] Déplacer { $count } parties vers
    }
move-new = Une nouvelle collection
move-create = La créer et déplacer
spellings = Fusionner des noms
spellings-about = Choisissez chaque graphie du nom d’un même joueur.
spellings-more = Seuls les noms les plus fréquents sont listés. Tapez un nom pour en trouver un autre.
spellings-kept = Écrire { $names } ainsi
spellings-merge = Modifier les parties
spellings-done = { $count ->
        [one] { $count } partie mise au nom de { $name }.
       *[other] { $count } parties mises au nom de { $name }.
    }
deletions = Supprimé récemment
deletions-about = Vous pouvez les rétablir pendant 30 jours.
deletion-restore = Rétablir
deletion-purge = Effacer pour de bon
deletion-purge-sure = Oui, pour de bon

## The opening tree

tree = Arbre des ouvertures
tree-short = Arbre
tree-collection = Collection
tree-count = { $count }
tree-share = { $share } %
tree-move = { $move } : { $games ->
        [one] 1 partie
       *[other] { $games } parties
    }. Gains des Blancs { $white }, nulles { $draws }, gains des Noirs { $black }
tree-empty = L’arbre montre ce qui a été joué dans les parties de votre bibliothèque, encore vide.
tree-no-games = Aucune de ces parties n’a cette position.
tree-all-games = Toutes les parties avec cette position
