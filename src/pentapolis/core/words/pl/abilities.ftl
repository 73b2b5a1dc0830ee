ability = { CAPITAL(SAY($ability)) }.
ability-when = { SAY($moment) }{ $once ->
        [round] , raz na rundę
        [turn] , raz na turę
        [game] , raz na grę
       *[always] {""}
    }: { SAY($effect) }
ability-options = { JOIN(EACH($options, "ability-steps"), "; albo ") }
ability-steps = { JOIN(SAY($steps), ", potem ") }
ability-if = jeśli { SAY($condition) }, { SAY($effect) }
ability-priced = zapłać { ability-goods } i { SAY($effect) }
ability-scaled = { SAY($effect) } { $per ->
        [1] za { SAY($noun, "each") }
       *[other] za każde { SAY($noun) }
    }{ $of_rivals ->
        [yes] {" "}rywali
       *[no] {""}
    }{ $most ->
        [0] {""}
        [1] , najwyżej raz
       *[other] , najwyżej { $most } razy
    }
ability-goods = { JOIN(SAY($goods), " + ") }
ability-whom = { $whom ->
       *[rivals] każdy rywal
        [rival] któryś rywal
        [that-rival] ten rywal
        [leader] każdy prowadzący rywal
        [everyone] każdy gracz
    }
    .dative = { $whom ->
       *[rivals] każdemu rywalowi
        [that-rival] temu rywalowi
        [leader] każdemu prowadzącemu rywalowi
    }

ability-gain = { $whom ->
        [you] zyskaj { ability-goods }
       *[other] { ability-whom } zyskuje { ability-goods }
    }
ability-lose = { $whom ->
        [you] tracisz { ability-goods }
       *[other] { ability-whom } traci { ability-goods }
    }
ability-take = zabierz { ability-whom.dative } { ability-goods }
ability-give = daj { ability-whom.dative } { ability-goods }
ability-discount = zapłać o { ability-goods } mniej

if-having = { $bound ->
       *[least] masz co najmniej { SAY($noun) }
        [most] masz najwyżej { SAY($noun) }
        [exactly] masz dokładnie { SAY($noun) }
        [none] nie masz { SAY($noun, "many") }
    }
if-outdoing = { $more ->
        [yes] masz więcej { SAY($noun, "many") } niż { ability-whom }
       *[no] masz mniej { SAY($noun, "many") } niż { ability-whom }
    }

moment-game-end = na koniec gry
moment-round-start = na początku każdej rundy
moment-round-end = na koniec każdej rundy
moment-turn-start = na początku twojej tury

noun-point = { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[other] { $count } punktów
    }
    .each = każdy punkt
    .many = punktów

ability-gains = { $card }: { $you ->
        [yes] zyskujesz
       *[no] { $who } zyskuje
    } { SAY($goods) }
ability-loses = { $card }: { $you ->
        [yes] tracisz
       *[no] { $who } traci
    } { SAY($goods) }
ability-pays = { $card }: { $you ->
        [yes] płacisz
       *[no] { $who } płaci
    } { SAY($goods) }

sign-if = jeśli
sign-or = albo
sign-then = potem
sign-save = zniżka
sign-up-to = maks. { $count }×
sign-rivals = rywale
sign-rival = rywal
sign-that-rival = rywal
sign-leader = lider
sign-everyone = wszyscy
sign-game-end = koniec
sign-round-start = runda
sign-round-end = po rundzie
sign-turn-start = tura
