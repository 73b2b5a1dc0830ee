noun-wood = { cube-count }
    .each = każde drewno
    .many = drewna
noun-stone = { cube-count }
    .each = każdy kamień
    .many = kamieni
noun-gold = { cube-count }
    .each = każde złoto
    .many = złota
noun-any = { any-cubes } do wyboru
noun-cube = { any-cubes }
    .each = każdą kostkę
    .many = kostek
noun-coin = { $count ->
        [one] { $count } monetę
        [few] { $count } monety
       *[other] { $count } monet
    }
    .each = każdą monetę
    .many = monet
noun-underling = { $count ->
        [one] { $count } poddanego
        [few] { $count } poddanych
       *[other] { $count } poddanych
    }
    .each = każdego poddanego
    .many = poddanych
noun-hand = { $count ->
        [one] { $count } misję w ręce
        [few] { $count } misje w ręce
       *[other] { $count } misji w ręce
    }
    .each = każdą misję w ręce
    .many = misji w ręce
noun-scored = { $count ->
        [one] { $count } rozliczoną misję
        [few] { $count } rozliczone misje
       *[other] { $count } rozliczonych misji
    }
    .each = każdą rozliczoną misję
    .many = rozliczonych misji
noun-settlement = { $count ->
        [one] { $count } osadę
        [few] { $count } osady
       *[other] { $count } osad
    }{ on-terrain }
    .each = każdą osadę{ on-terrain }
    .many = osad{ on-terrain }
noun-city = { $count ->
        [one] { $count } miasto
        [few] { $count } miasta
       *[other] { $count } miast
    }{ on-terrain }
    .each = każde miasto{ on-terrain }
    .many = miast{ on-terrain }
noun-building = { $count ->
        [one] { $count } budynek
        [few] { $count } budynki
       *[other] { $count } budynków
    }{ on-terrain }
    .each = każdy budynek{ on-terrain }
    .many = budynków{ on-terrain }

what-is-built = { $building ->
        [settlement] osadę
        [city] miasto
       *[building] budynek
    }
moment-build = { $whose ->
       *[you] gdy budujesz { what-is-built }{ on-terrain }
        [rival] gdy rywal buduje { what-is-built }{ on-terrain }
        [everyone] gdy ktokolwiek buduje { what-is-built }{ on-terrain }
    }
moment-upgrade = { $whose ->
       *[you] gdy rozbudowujesz osadę{ on-terrain }
        [rival] gdy rywal rozbudowuje osadę{ on-terrain }
        [everyone] gdy ktokolwiek rozbudowuje osadę{ on-terrain }
    }
moment-move = { $whose ->
       *[you] gdy przenosisz osadę na pole{ on-terrain }
        [rival] gdy rywal przenosi osadę na pole{ on-terrain }
        [everyone] gdy ktokolwiek przenosi osadę na pole{ on-terrain }
    }
moment-hire = { $whose ->
       *[you] gdy najmujesz poddanego
        [rival] gdy rywal najmuje poddanego
        [everyone] gdy ktokolwiek najmuje poddanego
    }
moment-pass = { $whose ->
       *[you] gdy pasujesz
        [rival] gdy rywal pasuje
        [everyone] gdy ktokolwiek pasuje
    }
moment-score = { $whose ->
       *[you] gdy rozliczasz misję
        [rival] gdy rywal rozlicza misję
        [everyone] gdy ktokolwiek rozlicza misję
    }

sign-new = nowy
sign-moving = ruch
sign-you = ty
sign-hire = najem
sign-pass = pas
sign-score = misja
sign-scored = rozliczona
sign-coin = monety

note-triggers = Błyskawica oznacza zdolność samoczynną. Jego zdolności samoczynne działają, dopóki zasiada w twojej radzie, także po użyciu. „Na koniec gry” liczy się również z rezerwy.
cannot-yet = Warunek nie jest spełniony albo nic by to nie dało.
why-transfer = Ta zdolność da ci teraz najwięcej.

terrain-rival = rywala
terrain-you = ciebie
