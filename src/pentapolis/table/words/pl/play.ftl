## alerts.js

your-turn = Twoja tura

## asides.js

news = Wydarzenia

## autopilot.js

nothing-to-choose = Bez wyboru: { $move }.
hint-is = Podpowiedź:

## composer.js

dial-was = było { $count }
dial-less = { $title }: { $thing }, mniej
dial-more = { $title }: { $thing }, więcej
reset = Od nowa

## draft.js

no-higher-than = Najwyżej { $count }.
that-much-is-drafted-already = Tyle już jest w ofercie. Zmienisz to przyciskiem Cofnij.
it-is-at-0-already = Już jest 0.

## ending.js

name-wins = Wygrywa { $name }
share-the-win = { $you ->
        [yes] { $names } dzielicie zwycięstwo
       *[no] { $names } dzielą zwycięstwo
    }
you-resigned = Partia poddana
nobody-wins = Nikt nie wygrywa
you-win = Wygrywasz!
a-practice-game-a-move = Partia treningowa: cofnięto ruch.
see-the-board = Pokaż planszę
rematch = Rewanż
points = Punkty
of-which = W tym
total = Razem

## frame.js

explain-something = Objaśnij
log = Dziennik
rules = Zasady
help-and-settings = Pomoc i ustawienia
practice = Trening

## log.js

log-has-more = W dzienniku jeszcze { $count ->
        [one] { $count } wpis
        [few] { $count } wpisy
       *[other] { $count } wpisów
    }.
entries = Wpisy
since-your-last-move = Od twojego ostatniego ruchu
nothing-has-happened-yet = Nic się jeszcze nie stało.

## player.js

skip = Pomiń
stop = Stop
results = Wyniki

## previews.js

gain = Zysk
lose = Strata

## stage.js

zoom-in = Przybliż
zoom-out = Oddal
show-the-whole-board = Pokaż całą planszę

## stakes.js

labels-that-end-a-turn = zakończ turę|koniec tury
ending = { $final ->
        [yes] { $ending }; nie da się tego cofnąć.
       *[no] { $ending }.
    }
dashed = Linia przerywana: { $stake }
ends-your-turn = Kończy twoją turę
may-end-your-turn = Może zakończyć turę
ends-the-game = Kończy grę
may-end-the-game = Może zakończyć grę
no-undo = Bez cofania
this-cannot-be-undone = Tego nie da się cofnąć.

## standings.js

badge-bot = bot
level-of-bot = { $bot ->
        [easy] łatwy
        [normal] średni
        [hard] trudny
       *[other] { $bot }
    }
after-a-score = { $count ->
        [one] punkt
        [few] punkty
       *[other] punktów
    }
played-by-bot = { $person ->
        [yes] Zastępuje bot ({ $level })
       *[no] Bot ({ $level })
    }
players-in-turn-order = Gracze w kolejności tur
to-move = Ma ruch
points-in-all = Punkty łącznie

## teacher.js

explain-rules-as-they-come = Objaśniaj zasady na bieżąco
show-rivals-moves-one-by = Pokazuj ruchy rywali po kolei
sound = Dźwięk
move-with-one-tap = Ruch jednym dotknięciem?
a-move-that-undo-can = Ruchu, który da się cofnąć, nie trzeba potwierdzać. Aby go najpierw podejrzeć, przytrzymaj na nim palec. Zmienisz to w Pomocy.
yes = Tak
no = Nie
got-it = Rozumiem
how-to-play = Jak grać
back = Wstecz
next = Dalej
tap-what-glows-to-move = Dotknij tego, co świeci, by wykonać ruch. Dotknij czegoś innego, by sprawdzić, co to jest.
by-keyboard-tab-goes-to = Klawiatura: Tab przechodzi do panelu, strzałki wybierają, Enter zatwierdza, a Escape wraca.
skip-confirm-for-moves-that = Nie potwierdzaj ruchów, które da się cofnąć
teach-me-again = Naucz mnie od nowa

## turn.js

tap-anything-to-learn-what = Dotknij czegokolwiek, by sprawdzić, co to.
hint = Porada
confirm = Potwierdź
choose-one = Wybierz
at-stake = Stawka

## undoing.js

go-back-to-your-last = Wrócić do twojego ostatniego ruchu?
every-roll-and-reply-since = Cofną się też wszystkie późniejsze rzuty i odpowiedzi. Partia stanie się treningiem i nie wejdzie do rankingu.
go-back = Wróć
