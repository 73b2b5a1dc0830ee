by-choice = Raz na rundę, jeśli chcesz: { SAY($ability) }.

noun-token = { $count ->
        [one] { $count } żeton akcji
        [few] { $count } żetony akcji
       *[other] { $count } żetonów akcji
    }
    .each = każdy żeton akcji
    .many = żetonów akcji
noun-boat = { $count ->
        [one] { $count } łódkę
        [few] { $count } łódki
       *[other] { $count } łódek
    }
    .each = każdą łódkę
    .many = łódek
noun-service = { $count ->
        [one] { $count } usługę
        [few] { $count } usługi
       *[other] { $count } usług
    }
    .each = każdą usługę
    .many = usług

when-whose = { $whose ->
       *[you] gdy
        [rival] gdy rywal
        [everyone] gdy ktokolwiek
    }
moment-build = { when-whose } { $whose ->
        [you] budujesz
       *[other] buduje
    } { SAY($noun, "a") }
moment-fill = { when-whose } { $whose ->
        [you] zapełniasz
       *[other] zapełnia
    } kwartał
moment-buy = { when-whose } { $whose ->
        [you] kupujesz
       *[other] kupuje
    } inną usługę
moment-act = { when-whose } { $whose ->
        [you] wykonujesz
       *[other] wykonuje
    } akcję
moment-overhaul = { when-whose } { $whose ->
        [you] wykonujesz
       *[other] wykonuje
    } Przebudowę
moment-relocate = { when-whose } { $whose ->
        [you] wykonujesz
       *[other] wykonuje
    } Przenosiny
moment-backup = { when-whose } { $whose ->
        [you] używasz
       *[other] używa
    } planu zapasowego
moment-demand = { when-whose } { $whose ->
        [you] zgłaszasz
       *[other] zgłasza
    } Żądania mieszkańców
moment-buy-this = gdy kupujesz tę usługę

sign-buy-this = od razu
sign-fill = pełny
sign-backup = zapas
sign-demand = żądania
