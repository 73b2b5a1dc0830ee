html-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
html-play-game = Jouer à { $title }
html-rules-of = Règles : { $title }
html-removed-tables =
    Tables retirées, conservées { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
html-profile = Profil
html-player-range = { $least } à { $count } joueurs
html-player-count = { $count } joueurs
html-your-club = Ton club
html-your-profile = Ton profil
html-games-finished =
    { $count ->
        [one] { $count } partie terminée
       *[other] { $count } parties terminées
    }, { $won ->
        [one] { $won } gagnée
       *[other] { $won } gagnées
    }
html-type-your-code = Saisis ton code de secours, ou touche { $button } dans le profil sur ton autre appareil.
html-rules-title = { $title } : les règles
html-left-out = Sans : { $names }.
html-variant-changes = Voici tous ses changements, avec les valeurs standard barrées. Ils priment sur le texte ci-dessous, où ses propres valeurs sont { $marked }.
html-marked = surlignées
html-none = aucun
html-this-page-cannot-be-shown = Impossible d’afficher cette page
html-all-games = Tous les jeux
html-only-its-owner-sees-this = Seul son propriétaire voit cette page. Pour supprimer un message, ouvre la discussion de sa table.
html-invite-a-member = Inviter un membre
html-the-club-is-open-anyone = Le club est ouvert : quiconque y accède peut créer des tables.
html-this-link-carries-the-clubs = Ce lien contient la clé du club, qui permet de créer des tables et de voir le salon.
html-change-the-key = Changer la clé
html-players = Joueurs
html-tables = Tables
html-find-a-name = Chercher un nom
html-nobody-to-show = Personne à afficher.
html-none-to-show = Rien à afficher.
html-lab = Labo
html-club = Club
html-which-city-will-you-build = Quelle ville vas-tu bâtir ?
html-play-against-bots-or-with = Joue contre des bots ou entre amis. Chaque jeu s’apprend en jouant.
html-your-games = Tes parties
html-keep-them-safe = Les mettre à l’abri
html-in-the-lobby = Au salon
html-play = Jouer
html-rules = Règles
html-finished-games = Parties terminées
html-open-a-record = Ouvrir une partie
html-tools = Outils
html-sign-in = Se connecter
html-ratings = Classements
html-settings = Réglages
html-devices = Appareils
html-there-is-no-password-if = Il n’y a pas de mot de passe. Si ton navigateur t’oublie, seuls un autre appareil ou un code de secours te rendront tes parties.
html-use-another-profile = Changer de profil
html-your-name = Ton nom
html-save = Enregistrer
html-your-data = Tes données
html-export = Exporter
html-delete-my-profile = Supprimer mon profil
html-results = Résultats
html-played-here-before = Tu as déjà joué ici ?
html-if-you-are-new-there = Sinon, pas besoin de t’inscrire : ta première partie crée ton profil.
html-recovery-code = Code de secours
html-finish-a-game-without-hints = Termine une partie sans indice, contre des bots ou des personnes, et ton classement apparaîtra ici.
html-this-table-plays-a-variant = Cette table utilise une variante
html-sections = Sections
html-the-table-needs-javascript = La table a besoin de JavaScript.
