by-choice = Einmal pro Runde, wenn du willst: { SAY($ability) }.

noun-token = { $count ->
        [one] { $count } Aktionsmarker
       *[other] { $count } Aktionsmarker
    }
    .each = jeden Aktionsmarker
    .many = Aktionsmarker
noun-boat = { $count ->
        [one] { $count } Boot
       *[other] { $count } Boote
    }
    .each = jedes Boot
    .many = Boote
noun-service = { $count ->
        [one] { $count } Dienst
       *[other] { $count } Dienste
    }
    .each = jeden Dienst
    .many = Dienste

when-whose = { $whose ->
       *[you] wenn du
        [rival] wenn ein Gegner
        [everyone] wenn jemand
    }
moment-build = { when-whose } { SAY($noun, "a") } { $whose ->
        [you] baust
       *[other] baut
    }
moment-fill = { when-whose } einen Block { $whose ->
        [you] füllst
       *[other] füllt
    }
moment-buy = { when-whose } einen anderen Dienst { $whose ->
        [you] kaufst
       *[other] kauft
    }
moment-act = { when-whose } eine Aktion { $whose ->
        [you] ausführst
       *[other] ausführt
    }
moment-overhaul = { when-whose } einen Umbau { $whose ->
        [you] machst
       *[other] macht
    }
moment-relocate = { when-whose } einen Umzug { $whose ->
        [you] machst
       *[other] macht
    }
moment-backup = { when-whose } Plan B nutzt
moment-demand = { when-whose } Bürgerwünsche nutzt
moment-buy-this = beim Kauf dieses Dienstes

sign-buy-this = sofort
sign-fill = voll
sign-backup = Plan B
sign-demand = Wunsch
