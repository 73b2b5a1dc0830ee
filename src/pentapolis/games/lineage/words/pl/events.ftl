## The Past and the Present

sows = { $you ->
        [yes] Losujesz miejsce na { NAME($card, case: "acc") }: obszar { $place }
       *[no] { $who } losuje miejsce na { NAME($card, case: "acc") }: obszar { $place }
    }
settles = { $you ->
        [yes] Zakładasz wioskę na obszarze { $place }
       *[no] { $who } zakłada wioskę na obszarze { $place }
    }
present-begins = Zaczyna się Teraźniejszość: zasoby rozrosły się w { tokens }
sets-out = { $you ->
        [yes] Wyruszasz z { $place }
       *[no] { $who } wyrusza z { $place }
    }
rolls-to-walk = { $you ->
        [yes] Wyrzucasz { moves }
       *[no] { $who } wyrzuca { moves }
    }
walks = { $you ->
        [yes] Idziesz na { $place } ({ steps })
       *[no] { $who } idzie na { $place } ({ steps })
    }
stops-walking = { $you ->
        [yes] Zatrzymujesz się i tracisz { moves }
       *[no] { $who } zatrzymuje się i traci { moves }
    }
works = { $you ->
        [yes] Wydobywasz { NAME($card, case: "acc") } na { $place }; do spłaty: { moves }
       *[no] { $who } wydobywa { NAME($card, case: "acc") } na { $place }; do spłaty: { moves }
    }
collects = { $you ->
        [yes] Zbierasz { NAME($card, case: "acc") } na { $place }
       *[no] { $who } zbiera { NAME($card, case: "acc") } na { $place }
    }
present-runs-out = Teraźniejszość dobiega końca; przepada: { tokens }

## Building

future-begins = { $you ->
        [yes] Nadchodzi Przyszłość: zaczynasz
       *[no] Nadchodzi Przyszłość: { $who } zaczyna
    }
stockpiles = { $you ->
        [yes] Zamieniasz zbiory ({ $haul }) na zapas: { tokens }
       *[no] { $who } zamienia zbiory ({ $haul }) na zapas: { tokens }
    }
idles = { $you ->
        [yes] Nie możesz budować i nie masz drona
       *[no] { $who } nie może budować i nie ma drona
    }
rolls-to-build = { $you ->
        [yes] Możesz zbudować { expansions }
       *[no] { $who } może zbudować { expansions }
    }
builds = { $you ->
        [yes] Budujesz na { $place }: { pile }
       *[no] { $who } buduje na { $place }: { pile }
    }
stops-building = { $you ->
        [yes] Kończysz budowę
       *[no] { $who } kończy budowę
    }
launches = { $you ->
        [yes] Masz na koncie { expansions } i wypuszczasz drona na { $place }
       *[no] { $who } ma na koncie { expansions } i wypuszcza drona na { $place }
    }

## Drones

must-recharge = { $you ->
        [yes] Twoje drony
       *[no] Drony gracza { $who }
    } muszą się naładować i w tej turze nie chronią
rolls-to-fly = { whose-drone } ma zasięg: { cells }
flies = { whose-drone } leci na { $guarded ->
        [yes] chronione pole { $place }
       *[no] { $place }
    }
stays = { whose-drone } zostaje na { $guarded ->
        [yes] chronionym polu { $place }
       *[no] { $place }
    }
whose-drone = { $you ->
        [yes] Twój dron { $drone }
       *[no] Dron { $drone } gracza { $who }
    }
guards = { $you ->
        [yes] Chronisz { expansions }
       *[no] { $who } chroni { expansions }
    }
hits = { $you ->
        [yes] Atakujesz { $place }, wyrzucasz { $pips } i trafiasz
       *[no] { $who } atakuje { $place }, wyrzuca { $pips } i trafia
    }
misses = { $you ->
        [yes] Atakujesz { $place }, wyrzucasz { $pips } i chybiasz
       *[no] { $who } atakuje { $place }, wyrzuca { $pips } i chybia
    }
loses-by-raid = { $to_you ->
        [yes] Zabierasz
       *[no] { $rival } zabiera
    } { $you ->
        [yes] ci
       *[no] graczowi { $who }
    } { pile-acc } z { $place }{ $left ->
        [0] ; zostaje ruina
       *[other] {""}
    }
loses-by-fall = { $you ->
        [yes] Twoja odcięta dzielnica
       *[no] Odcięta dzielnica gracza { $who }
    } na { $place } upada: { $to_you ->
        [yes] bierzesz
       *[no] { $rival } bierze
    } { pile-acc }

## Time travel and the end

raises-time-stack = { $you ->
        [yes] Stawiasz stos czasu na { $place }: { pile }
       *[no] { $who } stawia stos czasu na { $place }: { pile }
    }
takes-back-time-stacks = { $you ->
        [yes] Odzyskujesz stosy czasu: { pile }
       *[no] { $who } odzyskuje stosy czasu: { pile }
    }
adds = { $you ->
        [yes] Cofasz się w czasie, dodajesz { NAME($card, case: "acc") } na obszarze { $place } i zyskujesz { tokens }
       *[no] { $who } cofa się w czasie, dodaje { NAME($card, case: "acc") } na obszarze { $place } i zyskuje { tokens }
    }
removes = { $you ->
        [yes] Cofasz się w czasie i usuwasz { NAME($card, case: "acc") } z obszaru { $place }: { $to_you ->
            [yes] tracisz
           *[no] { $rival } traci
        } { tokens }
       *[no] { $who } cofa się w czasie i usuwa { NAME($card, case: "acc") } z obszaru { $place }: { $to_you ->
            [yes] tracisz
           *[no] { $rival } traci
        } { tokens }
    }
lands = { $you ->
        [yes] Lądujesz w { $to_you ->
            [yes] twoim mieście
           *[no] mieście gracza { $rival }
        } i wygrywasz
       *[no] { $who } ląduje w { $to_you ->
            [yes] twoim mieście
           *[no] mieście gracza { $rival }
        } i wygrywa
    }
future-runs-out = Przyszłość kończy się po { rounds } bez lądowania
