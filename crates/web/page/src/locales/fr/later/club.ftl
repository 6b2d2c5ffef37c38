club-needs-link = Ouvrez votre lien personnel pour entrer dans ce club. Un organisateur peut vous en donner un nouveau.
club-sections = Rubriques du club
club-section-lobby = Salon
club-section-tournaments = Tournois
club-section-homework = Devoirs
club-section-members = Membres
club-section-settings = Réglages du club
