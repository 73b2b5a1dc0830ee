html-minutes = { $count } min
html-play-game = Zagraj: { $title }
html-rules-of = Zasady gry { $title }
html-removed-tables = Usunięte stoły, przechowywane przez { $count ->
        [one] { $count } dzień
       *[other] { $count } dni
    }
html-profile = Profil
html-player-range = { $least }–{ $count } graczy
html-player-count = { $count ->
        [one] { $count } gracz
       *[other] { $count } graczy
    }
html-your-club = Twój klub
html-your-profile = Twój profil
html-games-finished = { $count ->
        [one] { $count } ukończona partia
        [few] { $count } ukończone partie
       *[other] { $count } ukończonych partii
    }, wygrane: { $won }
html-type-your-code = Wpisz kod odzyskiwania albo dotknij { $button } w profilu na drugim urządzeniu.
html-rules-title = { $title }: zasady
html-left-out = Pominięto: { $names }.
html-variant-changes = Oto wszystkie jego zmiany; wartości standardowe są przekreślone. Mają pierwszeństwo przed tekstem poniżej, w którym liczby wariantu są { $marked }.
html-marked = wyróżnione
html-none = brak
html-this-page-cannot-be-shown = Nie można wyświetlić tej strony
html-all-games = Wszystkie gry
html-only-its-owner-sees-this = Tę stronę widzi tylko właściciel. Aby usunąć wiadomość, otwórz czat przy jej stole.
html-invite-a-member = Zaproś do klubu
html-the-club-is-open-anyone = Klub jest otwarty: każdy, kto się z nim połączy, może zakładać stoły.
html-this-link-carries-the-clubs = Ten link zawiera klucz klubu, który pozwala zakładać stoły i widzieć poczekalnię.
html-change-the-key = Zmień klucz
html-players = Gracze
html-tables = Stoły
html-find-a-name = Szukaj imienia
html-nobody-to-show = Nikogo tu nie ma.
html-none-to-show = Nic tu nie ma.
html-lab = Lab
html-club = Klub
html-which-city-will-you-build = Które miasto zbudujesz?
html-play-against-bots-or-with = Graj z botami lub ze znajomymi. Zasady poznasz w trakcie gry.
html-your-games = Twoje partie
html-keep-them-safe = Zabezpiecz je
html-in-the-lobby = W poczekalni
html-play = Graj
html-rules = Zasady
html-finished-games = Ukończone partie
html-open-a-record = Otwórz zapis
html-tools = Narzędzia
html-sign-in = Zaloguj się
html-ratings = Rankingi
html-settings = Ustawienia
html-devices = Urządzenia
html-there-is-no-password-if = Nie ma hasła. Jeśli przeglądarka cię zapomni, partie odzyskasz tylko z innego urządzenia lub kodem odzyskiwania.
html-use-another-profile = Użyj innego profilu
html-your-name = Twoje imię
html-save = Zapisz
html-your-data = Twoje dane
html-export = Eksportuj
html-delete-my-profile = Usuń mój profil
html-results = Wyniki
html-played-here-before = Masz już tu profil?
html-if-you-are-new-there = Jeśli jesteś tu pierwszy raz, nie musisz się rejestrować: profil powstanie z pierwszą partią.
html-recovery-code = Kod odzyskiwania
html-finish-a-game-without-hints = Ukończ partię bez podpowiedzi, z botami lub ludźmi, a pojawi się tu twój ranking.
html-this-table-plays-a-variant = Przy tym stole gra się w wariant
html-sections = Rozdziały
html-the-table-needs-javascript = Stół wymaga JavaScriptu.
