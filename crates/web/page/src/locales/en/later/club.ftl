club-needs-link = Open your personal link to enter this club. An organiser can give you a new one.
club-sections = The club’s sections
club-section-lobby = Lobby
club-section-tournaments = Tournaments
club-section-homework = Homework
club-section-members = Members
club-section-settings = Club settings
