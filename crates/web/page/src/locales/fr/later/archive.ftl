## The file that holds everything, under Settings

storage = Vos parties et votre progression
storage-about = Elles ne sont que dans ce navigateur, qui peut les effacer. Un fichier les met à l’abri, ou les emporte sur un autre appareil.
storage-about-persisted = Elles ne sont que dans ce navigateur, qui a accepté de les garder. Un fichier les emporte sur un autre appareil.
storage-keys = Gardez le fichier pour vous : il contient les clés de vos places dans les parties entre amis.
storage-export = Tout exporter
storage-import = Importer…
storage-persist = Demander à les garder
storage-not-granted = Le navigateur ne promet rien. Exportez un fichier de temps en temps.
storage-contents = { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, { $analyses ->
        [one] { $analyses } analyse
       *[other] { $analyses } analyses
    } et votre progression
storage-exported = Export terminé : { storage-contents }.
storage-exported-part = Le stockage du navigateur est illisible : le fichier ne contient que votre travail récent.
storage-left-out = Export terminé, sauf ce qui est endommagé ici : { $count ->
        [one] { $count } élément.
       *[other] { $count } éléments.
    }
storage-imported = Import terminé : { storage-contents }. Ce qui était ici y est toujours.
storage-imported-for-now = Import terminé, mais ce navigateur ne peut pas tout enregistrer. Gardez le fichier.
storage-refused-too-large = Rien n’a été importé : le fichier dépasse { $mib } Mio.
storage-refused-foreign = Rien n’a été importé : ce fichier ne vient pas de « Tout exporter ». Un fichier PDN s’ouvre dans Analyse.
storage-refused-damaged = Rien n’a été importé : le fichier est endommagé ou incomplet.
storage-refused-bad-record = Rien n’a été importé : l’élément { $number } du fichier est endommagé.
storage-refused-newer = Rien n’a été importé : le fichier vient d’un Damier plus récent.
