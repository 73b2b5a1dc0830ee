## access.js

export = Eksportuj
remove = Usuń
it-closes-for-everyone-you = Stół zostanie zamknięty dla wszystkich. Możesz go przywrócić na stronie głównej.
remove-this-table = Usunąć ten stół?

## api.js

the-server-cannot-be-reached = Brak połączenia z serwerem. Spróbuj za chwilę.

## chat.js

name-says = { $name } mówi
whisper-to = Szeptem: { $name }
chat-unread = Czat, nieprzeczytane: { $unread }
whispers-to = { $you ->
        [yes] szepcze do ciebie
       *[no] szepcze do gracza { $name }
    }
chat = Czat
messages = Wiadomości
nobody-has-said-anything-yet = Nikt jeszcze nic nie napisał.
who-is-speaking = Kto pisze
send-to = Odbiorca
message = Wiadomość
send = Wyślij
remove-this-message = Usunąć tę wiadomość?
remove-this-message-question = Usuń tę wiadomość
to-everyone = Do wszystkich

## clocks.js

days-a-turn = { $count ->
        [one] { $count } dzień na turę
       *[other] { $count } dni na turę
    }
days-and-hours = { $days } d { $hours } h
clock-seconds = { $count } s
clock-minutes = { $count } min
hours-and-minutes = { $hours } h { $minutes } min
remove-name = Usunąć gracza { $name }?
none = Brak

## closed.js

restore-the-table = Przywróć stół

## club.js

last-here = { $standing }, ostatnio { $date }
remove-table-of = Usunąć ten stół gry { $title }?
you = Ty
member = W klubie
guest = Gość
their-profile-is-deleted-and = Profil tej osoby zniknie, a jej miejsca się zwolnią. Aby nie mogła wrócić, zmień też klucz.
no-name-yet = Bez imienia
remove-this-player = Usunąć tego gracza?
it-closes-for-everyone-and = Stół zostanie zamknięty dla wszystkich, a gospodarz go nie przywróci.
change-the-clubs-key = Zmienić klucz klubu?
the-old-link-lets-nobody = Stary link nikogo już nie wpuści. Obecni członkowie zostają.
change-it = Zmień

## line.js

connection-lost-reconnecting = Utracono połączenie. Łączenie…

## devices.js

device-link = Otwórz to na drugim urządzeniu, by grać na nim jako ty. Działa raz, przez { $count ->
        [one] { $count } minutę
        [few] { $count } minuty
       *[other] { $count } minut
    }.
are-you = { $name } – czy to ty?
only-your-own-code = { $has_profile ->
        [yes] Kontynuuj tylko, jeśli to twój kod. Twoje obecne partie przejdą do tamtego profilu, chyba że zachowa je inne urządzenie lub kod odzyskiwania.
       *[no] Kontynuuj tylko, jeśli to twój kod.
    }
add-a-device = Dodaj urządzenie
i-have-saved-it = Kod zapisany
your-recovery-code = Twój kod odzyskiwania
write-it-down-and-keep = Zapisz go i nikomu nie pokazuj. Przywraca twoje partie i rankingi na każdym urządzeniu, a widzisz go tylko teraz.
your-code = Twój kod
is-this-your-profile = Czy to twój profil?
that-is-me = To ja

## dom.js

bot-name = { $bot ->
        [easy] Łatwy bot
        [normal] Średni bot
        [hard] Trudny bot
       *[other] Bot { $name }
    }
bot-level = { $bot ->
        [easy] Łatwy
        [normal] Średni
        [hard] Trudny
       *[other] { $name }
    }
that-did-not-work = Nie udało się
close = Zamknij
cancel = Anuluj

## fields.js

seat-by-lot = Losuj miejsca
draw-the-order-of-play = Kolejność graczy zostanie wylosowana na starcie.
allow-hints = Zezwól na podpowiedzi
taking-one-makes-the-game = Podpowiedź wyłącza partię z rankingu.
when-your-time-runs-out = Gdy skończy ci się czas, do twojego powrotu gra bot.
clock = Zegar
list-in-the-lobby = Pokaż w poczekalni
anyone-in-the-club-can = Każdy w klubie może go znaleźć, by dołączyć lub oglądać.

## footnote.js

what-name-sees = To widzi { $name }.
you-are-watching-you-have = Oglądasz. Nie masz miejsca w tej partii.
put-away = Schowaj
you-resigned-a-bot-is = Partia poddana. Kończy ją za ciebie bot.
a-bot-is-playing-your = Gra za ciebie bot.
take-it-back = Wróć do gry

## hand_over.js

pass-the-device-to = Teraz urządzenie bierze { $name }
i-am = To ja, { $name }
pass-the-device = Przekaż urządzenie
everyone-else-look-away = Pozostali nie patrzą.
look-at-the-board-first = Najpierw obejrzyj planszę

## history.js

rated-games = { $count ->
        [one] { $count } partia rankingowa
        [few] { $count } partie rankingowe
       *[other] { $count } partii rankingowych
    }{ $provisional ->
        [yes] , ranking wstępny
       *[no] {""}
    }
rating-course = Twój ranking zmienił się z { $first } na { $last }.
replay-title = Powtórka: { $title }
scored-against = { $date }: wynik { $score }, rywale: { $rivals }
place = { $place }.
replay = Powtórka

## home.js

join = Dołącz
watch = Oglądaj
restore = Przywróć

## languages.js

language = Język
model-translated = Te strony przetłumaczył model językowy. Jak je poprawić: docs/languages.md w Pentapolis.

## lobby.js

seat-is-yours = ty
seat-is-here = przy stole
seat-is-away = poza stołem
clock-is = Zegar: { $clock }.
waiting-for-more = Czekamy jeszcze na { $count ->
        [one] { $count } osobę
        [few] { $count } osoby
       *[other] { $count } osób
    }. Gra ruszy, gdy wszyscy usiądą.
no-seat-is-open = { $host ->
        [yes] Brak wolnych miejsc. Zacznij grę lub dodaj miejsce.
       *[no] Brak wolnych miejsc. Gospodarz może zacząć grę lub dodać miejsce.
    }
seat-number = Miejsce { $number }
remove-seat = Usuń miejsce { $number }
unseat = Zwolnij miejsce: { $name }
start-with = Zacznij w { $count ->
        [one] { $count } osobę
        [few] { $count } osoby
       *[other] { $count } osób
    }
options = Opcje
take-a-seat = Zajmij miejsce
your-name = Twoje imię
scan-to-join = Zeskanuj, by dołączyć
read-the-rules = Przeczytaj zasady
seats-are-drawn-by-lot = Miejsca są losowane.
open-seat = Wolne miejsce
start-with-bots = Zacznij z botami
add-a-seat = Dodaj miejsce

## membership.js

enter-the-club = Wejdź
that-link-did-not-work = Ten link nie zadziałał
link-or-key = Link lub klucz
this-club-has-a-key = Ten klub ma klucz
to-start-a-game-scan = Aby zacząć grę, zeskanuj kod QR klubu lub wklej tu jego link. Oba ma osoba prowadząca klub.

## menu.js

seat-has-resigned = partia poddana
new-link-for = Utworzyć nowy link dla gracza { $name }?
seat-of = Miejsce gracza { $name }
resign-as = Poddać się jako { $name }?
seat-has-stand-in = { $where }, gra bot
table-menu = Menu stołu
this-table = Ten stół
this-game-is-rated = To partia rankingowa.
a-loss-still-counts = Twoja porażka nadal się liczy.
take-back = Wróć do gry
stop-the-bot = Zatrzymaj bota
let-a-bot-play = Oddaj grę botowi
the-seat-leaves-this-device = Miejsce zniknie z tego urządzenia i wszyscy się o tym dowiedzą.
their-old-link-stops-working = Stary link przestanie działać i wszyscy się o tym dowiedzą.
make-a-link = Utwórz link
whoever-opens-this-link-has = Kto otworzy ten link, zajmie to miejsce.
new-link = Nowy link
open-this-on-your-other = Otwórz to na drugim urządzeniu. Nie udostępniaj: pozwala grać jako ty.
open-this-on-a-big = Otwórz to na dużym ekranie. Widać tam tylko to, co jawne.
anyone-with-this-link-can = Każdy z tym linkiem może oglądać, ale nie zobaczy sekretów.
your-private-link = Twój prywatny link
move-to-another-device = Przejdź na inne urządzenie
take-off-the-lobby = Ukryj w poczekalni
invite-spectators = Zaproś widzów
watch-this-game = Oglądaj tę partię
show-on-a-television = Pokaż na telewizorze
the-table-screen = Ekran stołu
you-cannot-come-back-if = Nie będzie powrotu. Jeśli inni mogą grać dalej, twoją partię dokończy bot.
resign = Poddaj się
export-the-game-so-far = Wyeksportować dotychczasowy przebieg partii?
the-file-shows-everything-that = Plik pokazuje wszystko, co ukryte, więc gracze się o tym dowiedzą.
the-game-will-be-unrated = Partia wypadnie z rankingu.
replay-and-review = Powtórka i analiza
download-the-record = Pobierz zapis
export-the-game-so-far-question = Eksportuj partię
remove-the-table = Usuń stół

## notify.js

cannot-be-reached-closed = Po zamknięciu ta przeglądarka nie odbierze powiadomień. { $cause }
stop-notifying-me = Wyłącz powiadomienia
notify-me-of-my-turn = Powiadamiaj o mojej turze
this-browser-blocks-notifications-from = Ta przeglądarka blokuje powiadomienia ze stołu.
only-while-the-page-is = Tylko gdy strona jest otwarta
your-move = Twój ruch

## profile.js

last-used = Ostatnio: { $date }
sign-out-device = Wylogować urządzenie { $device }?
rating-is = Ranking { $rating }
make-a-new-recovery-code = Utworzyć nowy kod odzyskiwania?
the-old-one-stops-working = Stary przestanie działać.
make-a-code = Utwórz kod
new-recovery-code = Nowy kod odzyskiwania
get-a-recovery-code = Utwórz kod odzyskiwania
it-can-no-longer-see = Straci dostęp do twoich partii.
you-have-no-other-device = Nie masz innego urządzenia ani kodu odzyskiwania, więc stracisz partie i rankingi.
this-device = To urządzenie
a-browser = Przeglądarka
sign-out = Wyloguj
delete-your-profile = Usunąć twój profil?
your-ratings-results-and-devices = Twoje rankingi, wyniki i urządzenia znikną na zawsze, a trwające partie zostaną poddane. Inni zachowają partie rozegrane z tobą.
delete = Usuń

## rated.js

unrated = Poza rankingiem: { $reason ->
        [imported] partię wczytano z zapisu
        [variant] partia ma własną zawartość
        [shared] jedno urządzenie miało na starcie kilka miejsc
        [bot] jeden z botów nie ma rankingu
        [hint] użyto podpowiedzi
        [undo] cofnięto ruch w grze z ludźmi
        [practice] to był trening
        [stand-in] bot grał za kogoś na jego prośbę
        [export] gospodarz wyeksportował partię wraz z tym, co ukryte
        [unknown] nie każdy gracz miał własny profil
        [merged] partię rozegrano z innego profilu
       *[earlier] partia zaczęła się przed wprowadzeniem rankingów
    }.
question = { $verb } – na pewno?
the-game-will-no-longer = Partia będzie poza rankingiem, ale twoja porażka nadal się liczy. Pozostali się o tym dowiedzą.

## replay.js

this-is-a-replay = To jest powtórka.
move = Ruch
play = Start
pause = Pauza
going-through-the-game = Trwa analiza partii…
winning-chances = Szanse na wygraną
play-it = Odtwórz
a-spectator = Widz
see-the-game-as = Oglądaj jako
back-to-the-table = Wróć do stołu
this-replay = Ta powtórka
all-games = Wszystkie gry
review = Analiza
replay-menu = Menu powtórki
previous-move = Poprzedni ruch
next-move = Następny ruch

## review.js

chose-better = { $name } wybiera „{ $played }”: szanse o { $percent }% większe niż po „{ $alternative }”.
chose-worse = { $name } wybiera „{ $played }”: szanse o { $percent }% mniejsze niż po „{ $alternative }”.
chose-alike = { $name } wybiera „{ $played }”: mniej więcej tak samo dobrze jak „{ $alternative }”.
the-moves-that-mattered-most = Najważniejsze ruchy
these-are-a-bots-estimates = To szacunki bota. Dotknij wykresu, by przejść do danej chwili.
start = Start
end = Koniec
each-players-winning-chances-from = Szanse graczy na wygraną od początku do końca partii

## seat_actions.js

give-seat-back = Oddać miejsce gracza { $name }?
you-opened-its-link-you = Masz to miejsce z linku. Stracisz do niego dostęp, a pozostali posiadacze linku go zachowają.
give-it-back = Oddaj
rename = Zmień imię
not-me = To nie ja
leave = Odejdź
new-name = Nowe imię
save = Zapisz
your-name-at-this-table = Twoje imię przy tym stole

## setup.js

player-number = Gracz { $number }
name-of-player = Imię gracza { $number }
player-count = { $count ->
        [one] { $count } gracz
       *[other] { $count } graczy
    }
player = Gracz
invite-a-friend = Zaproś kogoś
on-this-device = Na tym urządzeniu
open-the-table = Otwórz stół
against-bots = Z botami
with-friends = Ze znajomymi
one-device = Jeden ekran
company = Z kim grasz
players = Gracze

## share.js

local-link-use-address = Ten link otworzy tylko ten komputer. Dla innych urządzeń otwórz stronę pod adresem sieciowym komputera i udostępnij ją stamtąd.
local-link-use-option = Ten link otworzy tylko ten komputer. Dla innych urządzeń uruchom serwer z opcją { $option }. Stół nie zniknie.
qr-code-of-the-link = Kod QR linku
link = Link
copy = Kopiuj
copied = Skopiowano
selected = Zaznaczono

## table.js

then-reload = { $cause } Potem odśwież stronę.
notices = Komunikaty
undo = Cofnij
take-a-hint = Weź podpowiedź
your-seat-could-not-be = Nie udało się zająć twojego miejsca
you-have-no-seat-here = Nie masz tu już miejsca
the-seat-has-a-new = Miejsce ma nowy link, zostało zwolnione albo wylogowano to urządzenie. Nadal możesz oglądać.
a-rematch-has-begun = Zaczął się rewanż.

## table_cards.js

name-to-move = Ruch ma { $name }
names-won = { $count ->
        [one] Wygrywa { $names }
       *[other] Wygrywają { $names }
    }
open-seats = { $count ->
        [one] { $count } wolne miejsce
        [few] { $count } wolne miejsca
       *[other] { $count } wolnych miejsc
    }
a-table = Stół
damaged = Uszkodzony
resigned = Partia poddana
about-to-start = Zaraz start
