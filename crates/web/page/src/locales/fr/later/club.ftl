club-needs-link = Ouvrez votre lien personnel pour entrer dans ce club. Un organisateur peut vous en donner un nouveau.
