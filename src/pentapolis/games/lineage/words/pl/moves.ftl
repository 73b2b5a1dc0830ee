prompt-chance = { $who } rzuca.

## The Past

prompt-village = { $rules ->
        [1] Załóż wioskę. Liczba pokazuje, ile daje terenu.
       *[other] Załóż wioskę. Liczba pokazuje, ile zasobów leży obok.
    }
    .others = { $who } wybiera obszar na wioskę.
settle = Osiedl się tu
    .preview = { cells } pod budowę w Przyszłości{ $shared ->
            [0] {""}
           *[other] {" "}(wspólne: { $shared })
        } i { resources } obok.{ $inland ->
            [yes] {""}
           *[no] {" "}Uwaga: na skraju miasto ma mało miejsca i zwykle przegrywa.
        }
resources = { $resources ->
        [one] { $resources } zasób
        [few] { $resources } zasoby
       *[other] { $resources } zasobów
    }
no-village-near = Sąsiaduje z wioską gracza { $rival }.
no-crowding = Graczowi { $rival } zostałby tylko skraj.
no-resource-near = Wioska musi sąsiadować z zasobem.

## The Present

prompt-start = Wybierz pole osady, z którego ruszy twój wędrowiec.
    .others = { $who } wybiera pole startowe.
start = Zacznij tu
prompt-walk = Masz { moves }. Stań na żetonie, by go wydobyć.
    .others = { $who } wędruje i wydobywa.
prompt-wait = { $rival } wydobywa ostatni żeton, więc po prostu stań.
collect = Zbierz { tokens }
extract-at = Wydobądź z { $place }
stop-walking = Stań tu
    .warning = { $moves ->
            [one] Tracisz ostatni ruch.
            [few] Tracisz { $moves } ruchy.
           *[other] Tracisz { $moves } ruchów.
        }
walk = Idź na { $place }
    .cost = { steps }.
    .left = Zostanie ci: { moves }.
    .last = To kończy Teraźniejszość.
    .owed = Brakujące ruchy ({ $moves }) spłacisz z kolejnych rzutów i dopiero wtedy dostaniesz żeton.
extract = Wydobądź { NAME($card, case: "acc") }
    .cost = { $moves ->
            [0] { steps }, wydobycie za darmo.
           *[other] { steps } i { moves } na wydobycie.
        }
no-settlement = Nie możesz wejść do osady gracza { $rival }.
no-walker = Tam stoi { $rival }.
no-way = { $rival } zagradza drogę.
no-moves = To { steps } stąd, a masz { moves }.

## Building

prompt-build = Zbuduj na swoim terenie najwyżej { expansions }.
    .others = { $who } buduje.
build-for-me = Zbuduj { $count } za mnie
build-and-fly = Potem każdy dron atakuje lub się zbliża
    .title = Zbuduj { $count } i leć za mnie
stop-building = Koniec budowy
    .warning = Pozostałe budowy z tej tury ({ $count }) przepadną.
build = Buduj
    .preview = { $safe ->
            [yes] Przy mieście nie da się jej odciąć.
           *[no] Upadnie, jeśli straci połączenie z miastem.
        }
    .drone = Dron
other-tokens = Zamiast: { pile }
    .title = Wybierz inne żetony
    .step = Teraz wybierz pole pod budowę.
no-link = Nie styka się z twoim miastem ani dzielnicami.
no-ruin = Na ruinie nie można budować.
no-time-stack = Stoi tam stos czasu.
no-drone = Jest tam dron gracza { $rival }.
prompt-stack = Wybierz żetony na dzielnicę na { $place }.
    .others = { $who } buduje.
stack-for-me = Wybierz za mnie
stack = Buduj: { pile }
prompt-launch = Masz nowego drona. Wypuść go z pola swojego miasta.
    .others = { $who } wypuszcza drona.
launch-at = Wypuść na { $place }
launch = Wypuść

## Drones

prompt-fly = Dron { $drone } z { $drones }: leć z { $place } o najwyżej { cells }.{ $recharges ->
        [yes] {" "}Ładuje się, więc nie chroni.
       *[no] {""}
    }
    .others = { $who } leci dronem.
prompt-fly-further = Dron { $drone } z { $drones }: leć z { $place } na najbliższe pole, gdzie się naładuje.
fly-the-rest = { $left ->
        [1] Leć za mnie
       *[other] { $flown ->
            [0] Leć za mnie ({ $left })
           *[other] Leć resztą
        }
    }
fly-to = Leć na { $place }
stay = Zostań
fly = Leć tu
    .guards = Chroni { expansions }, więc w następnej turze wszystkie twoje drony muszą się ładować.
    .guarded = Ta dzielnica jest chroniona, więc ataku nie będzie.
    .idle = Stąd ani nie atakuje, ani nie chroni.
attack-at = Atakuj { $place }
attack-again = Atakuj znów
attack = Atak: { $percent }% szans
land = Ląduj i wygraj
    .badge = Wygraj
    .preview = Lądowanie tutaj daje wygraną.
no-landing = { $rival } ma jeszcze { expansions }.
no-range = To { cells } stąd, a zasięg tego drona to { $range }.
no-guarding = Po turze ochrony twoje drony muszą skończyć lot z dala od twoich dzielnic.
odds = { $steals ->
        [0] Wynik { odds.razing } zabiera wszystkie żetony.
       *[other] Wynik { odds.stealing } zabiera jeden żeton{ $razes ->
            [0] {""}
           *[other] , a { odds.razing } – wszystkie
        }.
    }
    .stealing = { $steals ->
            [1] { $steal }
            [2] { $steal } lub { $steal_to }
           *[other] { $steal }–{ $steal_to }
        }
    .razing = { $razes ->
            [1] { $raze }
            [2] { $raze } lub { $most }
           *[other] { $raze }–{ $most }
        }
odds-last = Wynik { $steal } lub wyższy zabiera ostatni żeton.
brings-down = Jeśli upadnie, pociągnie za sobą jeszcze { $count }.
prompt-take = Trafienie! Wybierz żeton do zabrania z { $place }.
    .others = { $who } wybiera żeton do zabrania.
take = Weź { NAME($card, case: "acc") }
    .then-fly = Weź i leć resztą
    .held = Masz { $tokens }

## Time travel

prompt-time-stack = { $stack ->
        [1] Postaw { time-stacks }, by cofnąć się w czasie, lub zakończ turę.
       *[other] Postaw stos czasu { $stack } z { $count } obok już postawionych.
    }
    .others = { $who } może podróżować w czasie.
time-stacks = { $count ->
        [one] { $count } stos
        [few] { $count } stosy
       *[other] { $count } stosów
    } czasu
travel = Podróż w czasie
end-turn = Zakończ turę
time-stack = { resource }
    .preview = Odkładasz { NAME($card, case: "acc") } ×{ $tokens } do początku następnej tury.
no-touching = Stosy czasu muszą się stykać.
no-room = Nie ma tu miejsca na { time-stacks } obok siebie.
prompt-change-past = Jesteś w Przeszłości. Dotknij zasobu, by go usunąć, lub dodaj nowy.
    .others = { $who } zmienia Przeszłość.
remove = Usuń { NAME($card, case: "acc") }
    .preview = { $tokens ->
            [0] { $rival } nie ma tego zasobu ({ $card }), więc nic nie traci.
           *[other] { $rival } traci { NAME($card, case: "acc") } ×{ $tokens }.
        }
add = Dodaj { NAME($card, case: "acc") }
    .held = Masz: { $before } → { $after }
    .barred = Nie teraz
no-second-change = Każdy zasób możesz zmienić tylko raz.
no-empty-square = W Przeszłości nie ma pustego obszaru.

## Dangers

danger-open-city = { $you ->
        [yes] Nie masz dzielnic: dron, który wyląduje w twoim mieście, wygrywa.
       *[no] { $who } nie ma dzielnic: dron, który wyląduje w tym mieście, wygrywa.
    }
danger-last = Po utracie { $places } w { $you ->
        [yes] twoim mieście
       *[no] mieście gracza { $who }
    } będzie można wylądować.
danger-links = { $you ->
        [yes] Wraz z { $places } stracisz { $all ->
            [yes] wszystkie dzielnice ({ $count })
           *[no] { expansions }
        }.
       *[no] Wraz z { $places } { $who } straci { $all ->
            [yes] wszystkie dzielnice ({ $count })
           *[no] { expansions }
        }.
    }

## The end

verdict-landing = { $who } ląduje dronem w mieście gracza { $rival }, które nie miało już dzielnic.
verdict-most = Po { rounds } Przyszłości nikt nie wylądował, więc decyduje liczba żetonów w dzielnicach.
verdict-stockpile = Po { rounds } Przyszłości nikt nie wylądował. W dzielnicach jest remis, więc { $who } wygrywa większym zapasem, { $more } do { $fewer }.
verdict-shared = Po { rounds } Przyszłości nikt nie wylądował. W dzielnicach i zapasach jest remis, więc wygrana jest wspólna.
