who-resigned = Poddanie partii: { $names }.

## Refusals

stock-the-game-is-over = Gra się skończyła.
stock-the-game-has-not-begun = Gra jeszcze się nie zaczęła.
stock-the-game-has-already-begun = Gra już się zaczęła.
stock-the-game-is-not-in = Gra się teraz nie toczy.
stock-this-game-is-not-over = Ta gra jeszcze trwa.
stock-the-game-is-not-over = Gra jeszcze trwa, a jej zapis zdradziłby sekrety.
stock-there-is-no-such-table = Nie ma takiego stołu. Link może być niepełny albo stół usunięto.
stock-the-server-is-busy-try = Serwer jest zajęty. Spróbuj ponownie.
stock-the-server-is-busy-tables = Serwer jest zajęty. Stoły w grze: { $count }.
stock-the-server-is-busy-pages = Serwer jest zajęty. Połączone strony: { $count }.
stock-the-server-met-a-fault = Wystąpił błąd serwera. Szczegóły są w jego dzienniku.
stock-this-address-has-pages-open = Z tego adresu otwarto już { $count ->
        [one] { $count } stronę
        [few] { $count } strony
       *[other] { $count } stron
    }.
stock-this-table-is-full-pages = Ten stół jest pełny: otwarto go na { $count ->
        [one] { $count } stronie
       *[other] { $count } stronach
    }.
stock-this-table-cannot-be-drawn = Nie da się wyświetlić tego stołu. Gospodarz może go wyeksportować lub usunąć.
stock-this-table-cannot-be-opened = Nie da się otworzyć tego stołu: zapis gry jest uszkodzony. Gospodarz może go wyeksportować lub usunąć.
stock-this-table-cannot-be-opened-its = Nie da się otworzyć tego stołu. Gospodarz może go wyeksportować lub usunąć.
stock-this-game-failed-the-servers = W grze wystąpił błąd. Szczegóły są w dzienniku serwera.
stock-the-bots-are-waiting = Boty czekają.
stock-the-bots-cannot-go-on = Boty nie mogą grać dalej. Gospodarz może wyeksportować lub usunąć stół.
stock-too-many-the-limit-is = Przekroczono limit. Poczekaj chwilę.
stock-whispers-begin-when-the-game = Szeptać można dopiero po starcie gry.
stock-a-whisper-goes-to-another = Szeptać można tylko do innej osoby przy stole.
stock-only-a-player-at-this = Może to zrobić tylko gracz przy tym stole.
stock-only-the-tables-host-can = Może to zrobić tylko gospodarz stołu.
stock-only-the-clubs-owner-can = Może to zrobić tylko właściciel klubu. Jego link wypisuje `pentapolis club`.
stock-only-a-persons-seat-has = Tylko miejsce zajęte przez człowieka ma link.
stock-that-step-is-stale-the = Ten ruch jest nieaktualny: gra poszła dalej.
stock-it-is-not-your-move = To nie twój ruch: gra za ciebie bot.
stock-it-is-not-your-move-is = To nie twój ruch: teraz gra { $name }.
stock-every-seat-is-taken-you = Wszystkie miejsca są zajęte. Możesz oglądać.
stock-the-game-has-begun-you = Gra już trwa. Możesz się poddać albo oddać grę botowi.
stock-the-lobby-has-just-changed = W poczekalni właśnie coś się zmieniło. Spójrz jeszcze raz.
stock-nobody-can-sit-in-two = Nie można zająć dwóch miejsc.
stock-has-resigned = { $name } już nie gra: partia poddana.
stock-that-is-a-bot = To jest bot.
stock-this-device-has-no-profile = To urządzenie nie ma profilu. Mogło zostać wylogowane.
stock-this-devices-seats-may-have = Miejsca tego urządzenia mogły się zmienić. Połącz się ponownie.
stock-this-needs-a-cookie-allow = Potrzebny jest plik cookie. Zezwól tej witrynie na pliki cookie i odśwież stronę.
stock-this-table-does-not-know = Ten stół nie zna tego tokenu. Gospodarz może utworzyć nowy link.
stock-that-is-not-this-clubs = To nie jest klucz tego klubu. Mógł zostać zmieniony.
stock-hints-are-off-at-this = Przy tym stole podpowiedzi są wyłączone.
stock-no-hint-could-be-worked = Nie udało się znaleźć podpowiedzi.
stock-no-review-could-be-worked = Nie udało się przygotować analizy.
stock-your-profile-has-no-such = W twoim profilu nie ma takiego urządzenia.
stock-not-found = Nie znaleziono.
stock-the-table-has-just-changed = Przy stole właśnie coś się zmieniło. Spójrz jeszcze raz.
stock-that-seat-is-your-own = To twoje własne miejsce. Możesz się poddać.
stock-that-code-opens-no-profile = Ten kod nie otwiera żadnego profilu. Jest błędny, zużyty albo nieważny.
stock-this-server-is-full-tables = Ten serwer jest pełny. Zapisane stoły: { $count }.
stock-this-server-is-full-profiles = Ten serwer jest pełny. Zapisane profile: { $count }.
stock-the-request-never-arrived = Żądanie nie dotarło w całości.
stock-not-a-known-push-service = Usługa powiadomień tej przeglądarki jest nieznana.
stock-the-database-went-away = Podczas zapisu zerwało się połączenie z bazą danych. Sprawdź, czy zapis się udał.
stock-the-database-cannot-be-reached = Serwer nie może połączyć się z bazą danych. Spróbuj ponownie za chwilę.
stock-the-database-is-damaged = Baza danych serwera jest uszkodzona. `pentapolis backup` pokaże, co przepadło, i zapisze resztę.
stock-the-disk-is-full = Nie udało się: dysk serwera jest pełny.
stock-the-disk-is-failing = Nie udało się: dysk serwera jest pełny lub uszkodzony.
stock-the-data-was-replaced = Nic nie zmieniono, bo serwer nie może zapisywać: jego dane usunięto lub podmieniono w trakcie pracy. Jego dziennik podaje, co udało się uratować.
stock-making-a-table-here-needs = Do założenia stołu potrzebny jest klucz klubu. Otwórz link wypisany przez serwer albo wyślij klucz jako Authorization: Bearer KEY.

## Announcements in the chat

stock-is-now-called = { $name } to teraz { $new }.
stock-a-bot-now-plays-for = Za gracza { $name } gra teraz bot.
stock-is-back = { $name } wraca do gry.
stock-resigned = { $name } poddaje się.
stock-has-left-the-club = { $name } odchodzi z klubu.
stock-has-a-new-link = { $name } ma nowy link.
stock-the-host-made-a-new = { $name } dostaje od gospodarza nowy link.
stock-took-a-hint-so-this = { $name } bierze podpowiedź, więc partia wypada z rankingu.
stock-undid-a-move-so-this = { $name } cofa ruch, więc partia wypada z rankingu.
stock-ran-out-of-time-a = { $name } przekracza czas. Do powrotu tej osoby gra bot.
stock-the-bot-playing-keeps-failing = Bot grający jako { $name } ciągle zawodzi, więc zastępuje go prostszy.
stock-the-bot-playing-failed-so = Bot grający jako { $name } zawiódł, więc ten ruch wykonał prostszy. Szczegóły są w dzienniku serwera.
stock-the-host-exported-the-game = Gospodarz wyeksportował dotychczasowy przebieg partii wraz ze wszystkim, co ukryte.
