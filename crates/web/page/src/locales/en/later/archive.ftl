## The file that holds everything, under Settings

storage = Your games and progress
storage-about = They are only in this browser, which may clear them. A file keeps them safe, or takes them to another device.
storage-about-persisted = They are only in this browser, which has agreed to keep them. A file takes them to another device.
storage-keys = Keep the file to yourself: it holds the keys to your seats in friend games.
storage-export = Export everything
storage-import = Import…
storage-persist = Ask to keep them
storage-not-granted = The browser makes no promise. Export a file now and then.
storage-contents = { $games ->
        [one] 1 game
       *[other] { $games } games
    }, { $analyses ->
        [one] 1 analysis
       *[other] { $analyses } analyses
    } and your progress
storage-exported = Exported { storage-contents }.
storage-exported-part = The browser’s storage cannot be read, so the file holds only your latest work.
storage-left-out = Exported, but for what is damaged here: { $count ->
        [one] 1 record.
       *[other] { $count } records.
    }
storage-imported = Imported { storage-contents }. What was here is still here.
storage-imported-for-now = Imported, but this browser cannot store it all. Keep the file.
storage-refused-too-large = Nothing was imported: the file is larger than { $mib } MiB.
storage-refused-foreign = Nothing was imported: this is not a file from “Export everything”. A PDN file opens under Analysis.
storage-refused-damaged = Nothing was imported: the file is damaged or cut short.
storage-refused-bad-record = Nothing was imported: record { $number } of the file is damaged.
storage-refused-newer = Nothing was imported: the file is from a newer Damier.
