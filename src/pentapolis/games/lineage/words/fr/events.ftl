## The Past and the Present

sows =
    { $you ->
        [yes] Tu places { NAME($card, form: "some") } au hasard, parcelle { $place }
       *[no] { $who } place { NAME($card, form: "some") } au hasard, parcelle { $place }
    }
settles =
    { $you ->
        [yes] Tu fondes un village sur la parcelle { $place }
       *[no] { $who } fonde un village sur la parcelle { $place }
    }
present-begins = Le Présent commence : les ressources ont donné { tokens }
sets-out =
    { $you ->
        [yes] Tu pars de { $place }
       *[no] { $who } part de { $place }
    }
rolls-to-walk =
    { $you ->
        [yes] Tu obtiens { moves }
       *[no] { $who } obtient { moves }
    }
walks =
    { $you ->
        [yes] Tu fais { steps } jusqu’en { $place }
       *[no] { $who } fait { steps } jusqu’en { $place }
    }
stops-walking =
    { $you ->
        [yes] Tu t’arrêtes en renonçant à { moves }
       *[no] { $who } s’arrête en renonçant à { moves }
    }
works =
    { $you ->
        [yes] Tu extrais { NAME($card, form: "some") } en { $place } : encore { moves } à payer
       *[no] { $who } extrait { NAME($card, form: "some") } en { $place } : encore { moves } à payer
    }
collects =
    { $you ->
        [yes] Tu récoltes { NAME($card, form: "some") } en { $place }
       *[no] { $who } récolte { NAME($card, form: "some") } en { $place }
    }
present-runs-out =
    Le Présent s’achève, avec { $tokens ->
        [one] { $tokens } jeton perdu
       *[other] { $tokens } jetons perdus
    }

## Building

future-begins =
    Le Futur commence, et { $you ->
        [yes] tu joues
       *[no] { $who } joue
    } en premier
stockpiles =
    { $you ->
        [yes] Ta récolte de { $haul }
       *[no] Pour { $who }, une récolte de { $haul }
    } devient un stock de { $tokens }
idles =
    { $you ->
        [yes] Tu ne peux pas construire et n’as pas de drone
       *[no] { $who } ne peut pas construire et n’a pas de drone
    }
rolls-to-build =
    { $you ->
        [yes] Tu peux construire { expansions }
       *[no] { $who } peut construire { expansions }
    }
builds =
    { $you ->
        [yes] Tu construis en { $place } : { pile }
       *[no] { $who } construit en { $place } : { pile }
    }
stops-building =
    { $you ->
        [yes] Tu arrêtes de construire
       *[no] { $who } arrête de construire
    }
launches =
    { $you ->
        [yes] Tu as construit { expansions } et lances un drone en { $place }
       *[no] { $who } a construit { expansions } et lance un drone en { $place }
    }

## Drones

must-recharge =
    { $you ->
        [yes] Tes drones
       *[no] Les drones de { $who }
    } doivent se recharger, et ne protègent rien ce tour-ci
rolls-to-fly = { whose-drone } peut franchir { cells }
flies =
    { whose-drone } vole en { $place }{ $guarded ->
        [yes] , une case protégée
       *[no] { "" }
    }
stays =
    { whose-drone } reste en { $place }{ $guarded ->
        [yes] , une case protégée
       *[no] { "" }
    }
whose-drone =
    { $you ->
        [yes] Ton drone { $drone }
       *[no] Le drone { $drone } de { $who }
    }
guards =
    { $you ->
        [yes] Tu protèges { expansions }
       *[no] { $who } protège { expansions }
    }
hits =
    { $you ->
        [yes] Tu attaques { $place }, fais { $pips } et touches
       *[no] { $who } attaque { $place }, fait { $pips } et touche
    }
misses =
    { $you ->
        [yes] Tu attaques { $place }, fais { $pips } et rates
       *[no] { $who } attaque { $place }, fait { $pips } et rate
    }
loses-by-raid =
    { $you ->
        [yes] { $rival } te prend { pile }
       *[no]
            { $to_you ->
                [yes] Tu prends
               *[no] { $rival } prend
            } { pile } à { $who }
    } en { $place }{ $left ->
        [0] , où il ne reste qu’une ruine
       *[other] { "" }
    }
loses-by-fall =
    { $you ->
        [yes] Ton extension
       *[no] L’extension de { $who }
    } en { $place } est isolée et s’effondre : { $to_you ->
        [yes] tu prends
       *[no] { $rival } prend
    } { pile }

## Time travel and the end

raises-time-stack =
    { $you ->
        [yes] Tu dresses une pile temporelle en { $place } : { pile }
       *[no] { $who } dresse une pile temporelle en { $place } : { pile }
    }
takes-back-time-stacks =
    { $you ->
        [yes] Tu reprends tes piles temporelles : { pile }
       *[no] { $who } reprend ses piles temporelles : { pile }
    }
adds =
    { $you ->
        [yes] Tu remontes le temps, ajoutes { NAME($card, form: "some") } sur la parcelle { $place } et gagnes { tokens }
       *[no] { $who } remonte le temps, ajoute { NAME($card, form: "some") } sur la parcelle { $place } et gagne { tokens }
    }
removes =
    { $you ->
        [yes] Tu remontes le temps et retires
       *[no] { $who } remonte le temps et retire
    } { NAME($card, form: "the") } de la parcelle { $place } : { $to_you ->
        [yes] tu perds
       *[no] { $rival } perd
    } { tokens }
lands =
    { $you ->
        [yes] Tu atterris dans la cité de { $rival } et tu gagnes
       *[no]
            { $to_you ->
                [yes] { $who } atterrit dans ta cité et gagne
               *[no] { $who } atterrit dans la cité de { $rival } et gagne
            }
    }
future-runs-out = Le Futur s’achève après { rounds } sans atterrissage
