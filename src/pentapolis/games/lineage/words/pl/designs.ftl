noun-named = { NAME($item) } ×{ $count }
    .each = każde „{ NAME($item) }”
    .many = „{ NAME($item) }”
noun-token = { $count ->
        [one] { $count } żeton
        [few] { $count } żetony
       *[other] { $count } żetonów
    }
    .each = każdy żeton
    .many = żetonów
noun-build = { $count ->
        [one] { $count } budowę
        [few] { $count } budowy
       *[other] { $count } budów
    }
noun-range = { $count } zasięgu
noun-attack = { $count } ataku
noun-defence = { $count } obrony
noun-loot = { $count } łupu
noun-expansion = { $count ->
        [one] { $count } dzielnicę
        [few] { $count } dzielnice
       *[other] { $count } dzielnic
    }
    .each = każdą dzielnicę
    .many = dzielnic
noun-adjacent-expansion = { $count ->
        [one] { $count } sąsiednią dzielnicę
        [few] { $count } sąsiednie dzielnice
       *[other] { $count } sąsiednich dzielnic
    }
    .each = każdą sąsiednią dzielnicę
    .many = sąsiednich dzielnic
noun-guarded-expansion = { $count ->
        [one] { $count } chronioną dzielnicę
        [few] { $count } chronione dzielnice
       *[other] { $count } chronionych dzielnic
    }
    .each = każdą chronioną dzielnicę
    .many = chronionych dzielnic
noun-damaged-expansion = { $count ->
        [one] { $count } uszkodzoną dzielnicę
        [few] { $count } uszkodzone dzielnice
       *[other] { $count } uszkodzonych dzielnic
    }
    .each = każdą uszkodzoną dzielnicę
    .many = uszkodzonych dzielnic
noun-drone = { $count ->
        [one] { $count } drona
        [few] { $count } drony
       *[other] { $count } dronów
    }
    .each = każdego drona
    .many = dronów
noun-adjacent-drone = { $count ->
        [one] { $count } sąsiedniego drona
        [few] { $count } sąsiednie drony
       *[other] { $count } sąsiednich dronów
    }
    .each = każdego sąsiedniego drona
    .many = sąsiednich dronów
noun-ruin = { $count ->
        [one] { $count } ruinę
        [few] { $count } ruiny
       *[other] { $count } ruin
    }
    .each = każdą ruinę
    .many = ruin
noun-trip = { $count ->
        [one] { $count } podróż
        [few] { $count } podróże
       *[other] { $count } podróży
    }
    .each = każdą podróż
    .many = podróży
noun-resource = { $count ->
        [one] { $count } sąsiedni zasób
        [few] { $count } sąsiednie zasoby
       *[other] { $count } sąsiednich zasobów
    }
    .each = każdy sąsiedni zasób
    .many = sąsiednich zasobów

moment-who = { $whose ->
        [everyone] ktokolwiek
       *[rival] rywal
    }
moment-place = { $named ->
        [yes] {" "}({ $card })
       *[no] {""}
    }{ $beside ->
        [yes] {" "}tuż obok
       *[no] {""}
    }
moment-build = { $whose ->
        [you] gdy budujesz
       *[other] gdy { moment-who } buduje
    }{ moment-place }
moment-launch = { $whose ->
        [you] gdy wypuszczasz drona
       *[other] gdy { moment-who } wypuszcza drona
    }{ moment-place }
moment-fly = { $whose ->
        [you] gdy lecisz dronem
       *[other] gdy { moment-who } leci dronem
    }{ moment-place }
moment-attack = { $whose ->
        [you] gdy atakujesz
       *[other] gdy { moment-who } atakuje
    }{ moment-place }
moment-hit = { $whose ->
        [you] gdy trafiasz
       *[other] gdy { moment-who } trafia
    }{ moment-place }
moment-miss = { $whose ->
        [you] gdy chybiasz
       *[other] gdy { moment-who } chybia
    }{ moment-place }
moment-attacked = { $whose ->
        [you] gdy odpierasz atak
       *[other] gdy { moment-who } odpiera atak
    }{ moment-place }
moment-raided = { $whose ->
        [you] gdy otrzymujesz trafienie
       *[other] gdy { moment-who } otrzymuje trafienie
    }{ moment-place }
moment-fall = { $whose ->
        [you] gdy tracisz dzielnicę
       *[other] gdy { moment-who } traci dzielnicę
    }{ moment-place }
moment-travel = { $whose ->
        [you] gdy podróżujesz w czasie
       *[other] gdy { moment-who } podróżuje w czasie
    }
moment-this-built = po zbudowaniu
moment-this-attacked = gdy jest atakowana
moment-this-raided = gdy zostaje trafiona
moment-this-falls = gdy upada
moment-this-launched = po wypuszczeniu
moment-this-flies = przed każdym jego lotem
moment-this-attacks = gdy ten dron atakuje
moment-this-hits = gdy ten dron trafia
moment-this-misses = gdy ten dron chybia
moment-turn-end = na koniec twojej tury

effect-repair = odłóż { tokens } na swoją najniższą uszkodzoną dzielnicę tu lub obok
effect-damage = zabierz { tokens } z najniższej niechronionej dzielnicy rywala tu lub obok
effect-recharge = od razu naładuj swoje drony

fits = Projekt na { $place }: { $card }
saves = { $card } daje zniżkę: { pile }
strikes = { $card } uderza w { $place }
repairs = { $card } odkłada żeton na { $place }
recharges = { $card } ładuje drony

panel-designs = Projekty
panel-designs-to-launch = Drony
design-expansion = Dzielnica.
design-drone = Dron.
design-cost = Koszt: { pile }.
design-limit = Możesz mieć naraz najwyżej { $count }.
design-step = { $card }: teraz wybierz pole.
no-tokens = Jeszcze potrzeba: { pile }.
why-design = Ten projekt daje więcej niż zwykły element.
lesson-designs = Zamiast zwykłej dzielnicy lub drona możesz opłacić projekt: dotknij jego karty, a potem pola. Działa sam, dopóki stoi.
    .title = Projekty
lesson-boosts = Budowy, zasięg i atak dodajesz do następnego rzutu tego rodzaju. Obronę odejmuje się od następnego ataku na ciebie, a łup zwiększa liczbę żetonów z twojego następnego ataku.
    .title = Premie
