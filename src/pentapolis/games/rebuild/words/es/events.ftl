rolls-for-token =
    { $you ->
        [yes] Sacas un { $pips } para decidir quién empieza
       *[no] { $who } saca un { $pips } para decidir quién empieza
    }
round-begins =
    Ronda { $round }: { $you ->
        [yes] tienes
       *[no] { $who } tiene
    } la ficha de turno
goes =
    { $you ->
        [yes] Vas { NAME($card, form: "at") }
       *[no] { $who } va { NAME($card, form: "at") }
    }
stays =
    { $you ->
        [yes] Te quedas en { NAME($card, form: "the") }
       *[no] { $who } se queda en { NAME($card, form: "the") }
    }

## Dice and powers

rolls-the-dice =
    { $you ->
        [yes] Tiras los dados
       *[no] { $who } tira los dados
    }
token-turns-up = Aparece { WORD("one", $token) } en { NAME($zone, form: "the") }
token-moves = No queda { WORD("token", $token) } en la reserva, así que 1 ficha pasa { NAME($hoard, form: "of") } { NAME($zone, form: "at") }
token-goes-back = { CAPITAL(WORD("the", $token)) } { NAME($zone, form: "of") } vuelve a la reserva
none-is-left = No quedan fichas de { WORD("token", $token) } para { NAME($zone, form: "the") }
finds =
    { $you ->
        [yes] Encuentras { WORD("one", $token) } en { NAME($zone, form: "the") }
       *[no] { $who } encuentra { WORD("one", $token) } en { NAME($zone, form: "the") }
    }
survivor-joins =
    { $you ->
        [yes] Se te une un superviviente
       *[no] Un superviviente se une a { $who }
    }
keeps-the-dice =
    { $you ->
        [yes] Dejas los dados como están
       *[no] { $who } deja los dados como están
    }
rerolls =
    { $you ->
        [yes]
            Vuelves a tirar el dado { $die }{ $blank ->
                [yes] , que sale en blanco
               *[no] { "" }
            }
       *[no]
            { $who } vuelve a tirar el dado { $die }{ $blank ->
                [yes] , que sale en blanco
               *[no] { "" }
            }
    }
rolls-for-power =
    { $blank ->
        [yes]
            { $you ->
                [yes] Sacas un { $pips } en { NAME($zone, form: "the") } y no encuentras nada
               *[no] { $who } saca un { $pips } en { NAME($zone, form: "the") } y no encuentra nada
            }
       *[no]
            { $you ->
                [yes] Sacas
               *[no] { $who } saca
            } un { $pips } en { NAME($zone, form: "the") }
    }

## Threats

defends =
    { $you ->
        [yes] Repeles una amenaza con { EACH($cost, "tokens") }
       *[no] { $who } repele una amenaza con { EACH($cost, "tokens") }
    }
cannot-hold-zone =
    { $you ->
        [yes] No puedes defender { NAME($zone, form: "the") } y te retiras al campamento
       *[no] { $who } no puede defender { NAME($zone, form: "the") } y se retira al campamento
    }
gives-up-zone =
    { $you ->
        [yes] Abandonas { NAME($zone, form: "the") } y te retiras al campamento
       *[no] { $who } abandona { NAME($zone, form: "the") } y se retira al campamento
    }

## Barter

proposes =
    { $you ->
        [yes] Propones un trato
       *[no] { $who } propone un trato
    }
counters =
    { $you ->
        [yes] Haces una contraoferta
       *[no] { $who } hace una contraoferta
    }
would-give =
    { $to_you ->
        [yes] { $who } te daría { goods }
       *[no]
            { $you ->
                [yes] Darías
               *[no] { $who } daría
            } { goods } a { $rival }
    }
would-pledge = Las partes sellarían un pacto de alianza
accepts =
    { $you ->
        [yes] Aceptas
       *[no] { $who } acepta
    }
declines =
    { $you ->
        [yes] Rechazas la oferta, y no hay trato
       *[no] { $who } rechaza la oferta, y no hay trato
    }
deal-is-done = Trato hecho
gives =
    { $to_you ->
        [yes] { $who } te da { goods }
       *[no]
            { $you ->
                [yes] Das
               *[no] { $who } da
            } { goods } a { $rival }
    }
are-allies =
    { $to_you ->
        [yes] { $who } se alía contigo
       *[no]
            { $you ->
                [yes] Te alías
               *[no] { $who } se alía
            } con { $rival }
    }
renounces =
    { $to_you ->
        [yes] { $who } rompe su alianza contigo
       *[no]
            { $you ->
                [yes] Rompes tu
               *[no] { $who } rompe su
            } alianza con { $rival }
    }

## Rebuild and Resolution

builds =
    { $you ->
        [yes] Conviertes { EACH($cost, "tokens") } en { EACH($product, "tokens") }
       *[no] { $who } convierte { EACH($cost, "tokens") } en { EACH($product, "tokens") }
    }
scores =
    { $you ->
        [yes] Canjeas { EACH($cost, "tokens") } por { victory-points }
       *[no] { $who } canjea { EACH($cost, "tokens") } por { victory-points }
    }
