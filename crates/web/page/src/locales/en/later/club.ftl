club-needs-link = Open your personal link to enter this club. An organiser can give you a new one.
