club-needs-link = Open je persoonlijke link om in deze club te komen. Een organisator kan je een nieuwe geven.
club-sections = Onderdelen van de club
club-section-lobby = Lobby
club-section-tournaments = Toernooien
club-section-homework = Huiswerk
club-section-members = Leden
club-section-settings = Beheer
club-needs-server = Voor een club is een Damier-server nodig, en deze kopie werkt zonder.
club-organisers-only = Deze pagina is voor de organisatoren van de club.
club-save = Opslaan
club-saved = Opgeslagen.

## Coming in

club-private = Deze club is voor de leden
club-who = Wie ben je?
club-on-this-device = Op dit apparaat
club-shared-device = Wie deze browser gebruikt, kan onder elk van deze namen naar binnen. Haal jezelf op een gedeelde computer weg als je klaar bent.
club-organiser-of = { $club } · organisator
club-leave = Van dit apparaat halen
club-leave-warning = Om terug te komen heb je je kaart of link nodig.
club-leave-only-copy = Je hebt je link nog niet bewaard. Zonder link kun je niet terugkomen.
club-join = Naar je club
club-join-about = Scan de code op je kaart, of open de link die je van je club kreeg.
club-link-field = Typ of plak je link
club-enter = Verder
club-link-unreadable = Dat is geen hele link. Er staat een # in, met daarna 32 letters en cijfers.
club-link-dead = Die link werkt niet. Misschien is hij verkeerd getypt, of vervangen door een nieuwere. Een organisator kan je een nieuwe geven.
club-not-you = Ben je dit niet?

## Your own link

club-your-link = Je link
club-your-link-member = Hiermee open je de club als jezelf, op elk apparaat. Houd hem voor jezelf.
club-your-link-organiser = Wie hem heeft, kan de club beheren, dus geef hem aan niemand. Open hem op je telefoon, of bewaar hem op een veilige plek.
club-keep-link = Er is geen wachtwoord: je link is je sleutel tot deze club. Bewaar hem ook buiten deze browser.
club-keep-link-show = Bewaar je link
club-link-kept = Ik heb hem bewaard
club-own-link-replace = Mijn link vervangen…

## Making a club, and its settings

club-start = Een club of klas leiden
club-start-about = Huiswerk, partijen en toernooien voor de leden. Niemand heeft een e-mailadres of wachtwoord nodig.
club-ask-host = Op deze server maakt de beheerder de clubs. Vraag die om een organisatorlink.
club-new = Nieuwe club
club-name = Naam van de club
club-your-name = Je naam
club-create = Maak de club
club-chat = Spelers kunnen chatten tijdens hun partijen
club-chat-about = Niemand controleert wat ze schrijven.
club-delete = De club verwijderen
club-delete-about = De leden, de partijen, het huiswerk en de toernooien verdwijnen voorgoed, en geen link werkt nog.
club-delete-type = Typ ter bevestiging ‘{ $name }’
club-delete-sure = Voorgoed verwijderen
