## The Past and the Present

sows =
    { $you ->
        [yes] Colocas { $card } al azar en la parcela { $place }
       *[no] { $who } coloca { $card } al azar en la parcela { $place }
    }
settles =
    { $you ->
        [yes] Fundas una aldea en la parcela { $place }
       *[no] { $who } funda una aldea en la parcela { $place }
    }
present-begins = Empieza el Presente: los recursos han dado { tokens }
sets-out =
    { $you ->
        [yes] Sales de { $place }
       *[no] { $who } sale de { $place }
    }
rolls-to-walk =
    { $you ->
        [yes] Sacas { moves }
       *[no] { $who } saca { moves }
    }
walks =
    { $you ->
        [yes] Das { steps } hasta { $place }
       *[no] { $who } da { steps } hasta { $place }
    }
stops-walking =
    { $you ->
        [yes] Te paras con { moves } sin usar
       *[no] { $who } se para con { moves } sin usar
    }
works =
    { $you ->
        [yes] Extraes { $card } en { $place }, con { moves } por pagar
       *[no] { $who } extrae { $card } en { $place }, con { moves } por pagar
    }
collects =
    { $you ->
        [yes] Recoges { $card } en { $place }
       *[no] { $who } recoge { $card } en { $place }
    }
present-runs-out =
    Se acaba el Presente, con { $tokens ->
        [one] { $tokens } ficha perdida
       *[other] { $tokens } fichas perdidas
    }

## Building

future-begins =
    Empieza el Futuro, y { $you ->
        [yes] juegas tú
       *[no] juega { $who }
    } primero
stockpiles =
    { $you ->
        [yes] Tu cosecha de { $haul }
       *[no] La cosecha de { $who } ({ $haul })
    } se convierte en un almacén de { $tokens }
idles =
    { $you ->
        [yes] No puedes construir ni tienes drones
       *[no] { $who } no puede construir ni tiene drones
    }
rolls-to-build =
    { $you ->
        [yes] Puedes construir { expansions }
       *[no] { $who } puede construir { expansions }
    }
builds =
    { $you ->
        [yes] Construyes en { $place } con { pile }
       *[no] { $who } construye en { $place } con { pile }
    }
stops-building =
    { $you ->
        [yes] Dejas de construir
       *[no] { $who } deja de construir
    }
launches =
    { $you ->
        [yes] Has construido { expansions } y lanzas un dron en { $place }
       *[no] { $who } ha construido { expansions } y lanza un dron en { $place }
    }

## Drones

must-recharge =
    { $you ->
        [yes] Tus drones
       *[no] Los drones de { $who }
    } deben recargarse, y no protegen en este turno
rolls-to-fly = { whose-drone } puede volar { cells }
flies =
    { whose-drone } vuela a { $place }{ $guarded ->
        [yes] , que está protegida
       *[no] { "" }
    }
stays =
    { whose-drone } se queda en { $place }{ $guarded ->
        [yes] , que está protegida
       *[no] { "" }
    }
whose-drone =
    { $you ->
        [yes] Tu dron { $drone }
       *[no] El dron { $drone } de { $who }
    }
guards =
    { $you ->
        [yes] Proteges { expansions }
       *[no] { $who } protege { expansions }
    }
hits =
    { $you ->
        [yes] Atacas { $place }, sacas un { $pips } y aciertas
       *[no] { $who } ataca { $place }, saca un { $pips } y acierta
    }
misses =
    { $you ->
        [yes] Atacas { $place }, sacas un { $pips } y fallas
       *[no] { $who } ataca { $place }, saca un { $pips } y falla
    }
loses-by-raid =
    { $you ->
        [yes] { $rival } te quita { pile }
       *[no]
            { $to_you ->
                [yes] Le quitas
               *[no] { $rival } le quita
            } { pile } a { $who }
    } en { $place }{ $left ->
        [0] , que queda en ruinas
       *[other] { "" }
    }
loses-by-fall =
    { $you ->
        [yes] Tu ampliación
       *[no] La ampliación de { $who }
    } en { $place } queda aislada y cae: { $to_you ->
        [yes] te llevas
       *[no] { $rival } se lleva
    } { pile }

## Time travel and the end

raises-time-stack =
    { $you ->
        [yes] Levantas en { $place } una pila temporal con { pile }
       *[no] { $who } levanta en { $place } una pila temporal con { pile }
    }
takes-back-time-stacks =
    { $you ->
        [yes] Recuperas tus pilas temporales: { pile }
       *[no] { $who } recupera sus pilas temporales: { pile }
    }
adds =
    { $you ->
        [yes] Viajas al Pasado, añades { $card } en la parcela { $place } y ganas { tokens }
       *[no] { $who } viaja al Pasado, añade { $card } en la parcela { $place } y gana { tokens }
    }
removes =
    { $you ->
        [yes] Viajas al Pasado y quitas
       *[no] { $who } viaja al Pasado y quita
    } { NAME($card, form: "the") } de la parcela { $place }: { $to_you ->
        [yes] pierdes
       *[no] { $rival } pierde
    } { tokens }
lands =
    { $you ->
        [yes] Aterrizas en la ciudad de { $rival } y ganas
       *[no]
            { $to_you ->
                [yes] { $who } aterriza en tu ciudad y gana
               *[no] { $who } aterriza en la ciudad de { $rival } y gana
            }
    }
future-runs-out = El Futuro termina tras { rounds } sin aterrizaje
