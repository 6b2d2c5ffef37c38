club-needs-link = Open je persoonlijke link om in deze club te komen. Een organisator kan je een nieuwe geven.
club-sections = Onderdelen van de club
club-section-lobby = Lobby
club-section-tournaments = Toernooien
club-section-homework = Huiswerk
club-section-members = Leden
club-section-settings = Clubinstellingen
