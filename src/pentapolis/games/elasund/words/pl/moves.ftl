## Each phase: what the acting player reads, and what the others do.

prompt-roll = { $who } rzuca kośćmi.
prompt-chance = Trwa odkrywanie karty.
prompt-steer = Statek płynie o dwa rzędy: wskaż, gdzie zacumuje.
    .others = { $who } steruje statkiem.
prompt-raid = Piraci! Wskaż rząd, który napadną.
    .others = { $who } wybiera rząd dla piratów.
prompt-tribute = Piraci! Wskaż { cards } do oddania.
    .others = { $who } musi oddać piratom { cards }.
prompt-shortage = Brak kart wpływu: wskaż { cards } do zwrotu.
    .others = { $who } musi zwrócić { cards }.
prompt-build = { $builds ->
        [yes] Możesz budować. Potem { permit-step }.
       *[no] Twoja tura: { permit-step }.
    }
    .others = { $who } buduje lub kładzie pozwolenie.
permit-step = { $permit ->
        [ship] połóż pozwolenie w rzędzie { OR($rows) } albo weź złoto
        [beside] połóż pozwolenie w rzędzie { OR($rows) } albo weź złoto
        [paid] opłać pozwolenie w dowolnym rzędzie albo weź złoto
       *[none] weź złoto
    }
prompt-replace = Zabuduj budynek tej samej wielkości.
    .others = { $who } zastępuje budynek.
prompt-rehouse = Zabudowano twoją chatę: wskaż jej nowe miejsce.
    .others = { $who } przenosi chatę.
prompt-found = Wybierz część kościoła na fundament.
    .others = { $who } zakłada kościół.
prompt-any-row = Wskaż dowolne puste pole na pozwolenie.
    .others = { $who } kładzie pozwolenie.
prompt-special = { $choices ->
        [1] Nie masz przydatnego zestawu kart wpływu: zakończ turę.
       *[other] Wydaj karty wpływu lub zakończ turę.
    }
    .others = { $who } może wykonać akcję specjalną.
prompt-bonus = Wskaż puste pole na pozwolenie lub weź złoto.
    .others = { $who } odbiera premię.
prompt-change = Wskaż swoje pozwolenie, by je przenieść lub podwyższyć.
    .others = { $who } zmienia pozwolenie.
progress = { $leader ->
        [0] Cel: { $count ->
            [one] { $count } kostka
            [few] { $count } kostki
           *[other] { $count } kostek
        }
       *[other] Lider: { $leader } z { $count }
    }
could-win = { $who } może wygrać w następnej turze.
verdict-last-cube = { $winners } wygrywa wyścig, kładąc { cubes }.
verdict-most = { nobody-finished }, więc decyduje liczba kostek.
verdict-tie = { nobody-finished }. Przy remisie w kostkach decyduje handel, potem złoto: wygrywa { $winners }.
verdict-shared = { nobody-finished }. { $winners } remisują w kostkach, handlu i złocie, więc dzielą zwycięstwo.
nobody-finished = Przez { $rounds ->
        [one] { $rounds } rundę
        [few] { $rounds } rundy
       *[other] { $rounds } rund
    } nikt nie położył wszystkich kostek
costs = Koszt: { gold-amount }.
needs-gold = Brakuje ci { $gold } złota.

## The ship

sail = Płyń do rzędu { $row }
raid = Napadnij na rząd { $row }
ship-must-leave = Statek musi opuścić ten rząd.
permit-then = { COUNT($rows) ->
        [0] Ani w tym rzędzie, ani obok nie ma miejsca na pozwolenie.
       *[other] { $full ->
            [yes] Rząd jest pełny, więc pozwolenie trafi do rzędu { OR($rows) }.
           *[no] Pozwolenie trafi do tego rzędu.
        }
    }
nobody-loses = Nikt nie traci kart.
pirates-take = Piraci zabierają { EACH($losses, "cards-from") }.
cards-from = { cards } { $you ->
        [yes] tobie
       *[no] graczowi { $who }
    }
towers-win = Twoje wieże odbiją { $count } z nich.
produces-nothing = Nic nie przynosi.
gold-would-run-short = Bankowi zabraknie złota, więc każdy odda połowę swojego.
influence-would-run-short = Bankowi zabraknie kart wpływu, więc każdy odda połowę swoich.
row-pays = Dochód: { JOIN(EACH($shares, "share"), "; ") }.
share = { seat } – { EACH($goods, "goods") }
give-up = Oddaj { WORD("card", $good) }
give-up-gold = Oddaj { gold-amount }
only-influence = Zwraca się tylko karty wpływu.

## Buildings

build = Zbuduj { NAME($card, case: "acc") }
pay-and-build = Wydaj { colour-cards } i buduj
costs-with-fees = Koszt: { gold-amount }, w tym { EACH($fees, "fee") } za pozwolenia.
fee = { $gold } dla gracza { $who }
would-pull-down = Burzy { EACH($tiles, "someones-building") }.
would-lose-cubes = { $who } traci { cubes }.
cube-change = { $change } { $count ->
        [one] kostka
        [few] kostki
       *[other] kostek
    }
trade-change = { $change } do handlu
would-earn = Daje { WORD("good", $product) }, gdy wypadnie { OR($rows) }.
would-win = To daje wygraną!
tap-for-building = { $size ->
        [1] Wskaż podświetlone pole pod { NAME($card, case: "acc") }.
       *[other] { $card }: wskaż pole na lewy górny róg.
    }
none-left = Nie ma już takich budynków.
all-built = W tej turze nie możesz już budować.
needs-a-permit = Najpierw połóż pozwolenie: buduje się na pozwoleniach.
paid-to-replace = Opłacono zabudowanie budynku tej samej wielkości.
needs-to-replace = Za zabudowanie budynku tej samej wielkości płacisz { $cards ->
        [one] { $cards } kartę
        [few] { $cards } karty
       *[other] { $cards } kart
    } wpływu w jednym kolorze.
needs-majority = Suma twoich pozwoleń musi tam być wyższa niż u każdego z rywali.
needs-permits = Musi zakryć { permits }.
covers-larger = Nie może zakryć większego budynku, kościoła ani fundamentu.
put-hut = Postaw tu { NAME($card, case: "acc") }
hut-is-free = To nic nie kosztuje.
hut-on-windmill = Chata nie może stać na wiatraku.
hut-does-not-fit = Z lewym górnym rogiem w tym miejscu chata się nie zmieści.

## Walls and the church

build-wall = Zbuduj mur { $wall }
    .preview = { costs }{ $tower ->
            [yes] {" "}To wieża: +1 kostka.
           *[no] {""}
        }{ $cards ->
            [0] {""}
            [one] {" "}Dobierasz { $cards } kartę wpływu.
            [few] {" "}Dobierasz { $cards } karty wpływu.
           *[other] {" "}Dobierasz { $cards } kart wpływu.
        }
tap-for-wall = Wskaż podświetlone miejsce na końcu muru.
wall-is-complete = Mur miejski jest ukończony.
buy-piece = Kup część kościoła
    .first = { costs } +1 kostka. Oglądasz dwie części i wybierasz, w którą stronę urośnie kościół.
    .later = { costs } +1 kostka. Wierzchnia część trafia na swoje miejsce.{ COUNT($tiles) ->
            [0] {""}
           *[other] {" "}Może zburzyć { EACH($tiles, "someones-building") }.
        }
church-is-complete = Kościół jest ukończony.
lay-piece = Połóż { WORD("piece", $piece, case: "acc") } część
    .preview = Rosnący kościół { COUNT($tiles) ->
            [0] nie zakryje żadnego budynku
           *[other] zakryje { EACH($tiles, "someones-building") }
        }.

## Permits and influence

take-gold = Weź { gold-amount }
    .preview = Zamiast pozwolenia. Jeśli chcesz budować, zrób to wcześniej.
permit-costs = { $gold ->
        [0] Za darmo.
       *[other] { costs }
    }
makes-room = { COUNT($cards) ->
        [0] Na razie nic tu nie zbudujesz.
       *[other] Zmieści się tu: { OR($cards) }.
    }
ends-building = Kończy twoje budowanie w tej turze.
tap-for-permit = Wskaż podświetlone pole na pozwolenie { $value }.
goes-by-the-ship = { COUNT($rows) ->
        [0] Przy statku nie ma miejsca na pozwolenie.
       *[other] { $full ->
            [yes] Rząd statku jest pełny, więc pozwolenie trafia teraz do rzędu { OR($rows) }.
           *[no] W tej turze pozwolenie kładziesz przy statku, w rzędzie { OR($rows) }.
        }
    }
square-this-turn = Buduje się na pozwoleniach. { goes-by-the-ship } { or-in-any-row }
windmill-this-turn = { note-windmill } { goes-by-the-ship } { or-in-any-row }
or-in-any-row = Za { pair-of-cards } w jednym kolorze położysz je w dowolnym rzędzie.
end-turn = Zakończ turę
of-one-colour = { $count } w jednym kolorze
needs-a-set = Wymaga { $count ->
        [one] { $count } karty
       *[other] { $count } kart
    } wpływu w jednym kolorze.
pay-set = Wydaj { colour-cards }
any-row = Dowolny rząd
    .preview = Pozwolenie z tej tury położysz na dowolnym pustym polu. Kończy to twoje budowanie.
change = Zmień pozwolenie
    .preview = Przenieś swoje pozwolenie na dowolne puste pole albo podwyższ je i dopłać różnicę.
nothing-to-change = Nie masz pozwolenia do przeniesienia ani podwyższenia.
one-of-each = Trzy kolory
costs-one-of-each = Koszt: czerwona, niebieska i zielona karta wpływu.
needs-one-of-each = Wymaga czerwonej, niebieskiej i zielonej karty wpływu.
extra-permit = Drugie pozwolenie
pay-one-of-each = Wydaj trzy kolory
    .preview = { costs-one-of-each } Potem połóż pozwolenie na dowolnym pustym polu i zapłać jego wartość.
no-extra-permit = Nie masz pozwolenia, które możesz położyć i opłacić.
move-permit = Przenieś tutaj
    .preview = Nie kosztuje złota.
raise-permit = Podwyższ do { $value }
tap-for-change = Wskaż nowe pole dla pozwolenia albo wyższe pozwolenie z ręki.
