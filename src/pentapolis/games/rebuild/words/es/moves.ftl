prompt-dice = Ruedan los dados.
prompt-movement = Elige en qué zona rebuscar.
    .others = { $who } elige una zona.
prompt-power = Puedes repetir un dado.
    .others = { $who } puede repetir un dado.
prompt-threat = ¡Saqueadores! Paga para repelerlos, o retírate.
    .others = { $who } se enfrenta a una amenaza.
prompt-paying = Paga para repeler la siguiente amenaza.
    .others = { prompt-threat.others }
prompt-barter = Propón un trato o pasa.
    .others = { $who } puede proponer un trato.
prompt-no-partner = Tus rivales están en el campamento. Pasa, o toca el campamento para romper una alianza.
    .others = { $who } puede romper una alianza.
prompt-last-answer = Acepta o rechaza la oferta de { $rival }: ya no caben contraofertas.
prompt-drafting = Termina tu oferta o descártala.
    .others = { $who } prepara una oferta.
prompt-answering =
    { $counter ->
        [yes] Responde a la contraoferta de { $rival }.
       *[no] Responde a la oferta de { $rival }.
    }
    .others =
        { $yours ->
            [yes]
                { $counter ->
                    [yes] { $who } debe responder a tu contraoferta.
                   *[no] { $who } debe responder a tu oferta.
                }
           *[no]
                { $counter ->
                    [yes] { $who } debe responder a la contraoferta de { $rival }.
                   *[no] { $who } debe responder a la oferta de { $rival }.
                }
        }
prompt-rebuild = Usa las recetas que quieras.
    .others = { $who } reconstruye.
prompt-resolution = Canjea fichas por puntos de victoria.
    .others = { $who } puede puntuar.
could-win = { $who } podría ganar en esta ronda en { OR(NAME($zones, form: "the")) }.
progress = Ronda { $round } · meta: { $points }
progress-late = Ronda { $round } de { $rounds }
verdict-first = { $who } ha llegado a { victory-points } antes que nadie, en la ronda { $round }.
verdict-round-limit =
    Nadie ha llegado a { victory-points } en { $round ->
        [one] { $round } ronda
       *[other] { $round } rondas
    }. { $shared ->
        [yes] Gana quien tiene más puntos, y en caso de empate se comparte la victoria.
       *[no] Gana quien tiene más puntos.
    }

## Movement

stay-here = Quedarse aquí
stay-at = Quedarse en { NAME($zone, form: "the") }
go-to = Ir { NAME($zone, form: "at") }
zone-has = Contiene: { goods }.
could-not-hold = Tal como está, no podrías defender esta zona.
left-behind = Dejas atrás { goods }.
camp-is-idle = En el campamento no pasa nada: no jugarías esta ronda.
no-way-back = Al campamento solo se vuelve en retirada.
occupied = Ahí está { $who }, y en una zona solo cabe un líder.

## Power

keep-dice = Mantener los dados
reroll = El dado se vuelve a tirar y coloca su nueva ficha.
    .title = Repetir el dado { $die } ({ WORD("token", $token) })
reroll-takes = Quita { WORD("one", $token) } { NAME($zone, form: "of") }.
reroll-odds =
    Hay { $count ->
        [one] { $count } posibilidad
       *[other] { $count } posibilidades
    } entre { $faces } de que te traiga { WORD("one", $token) }.

## Threat

retreat = Vuelves al campamento con tus supervivientes, y no juegas el resto de la ronda.
    .title = Retirarse
    .caption = retirada
pay = Pagar { EACH($cost, "tokens") }
    .caption = pagar por { $count }
drives-off =
    Repele { $count ->
        [one] { $count } amenaza
       *[other] { $count } amenazas
    }. Te queda: { goods }.{ $more ->
        [0] { "" }
       *[other] { " " }Luego tendrás que pagar por { $more } más.
    }

## Barter

pass = Pasar
propose = Proponer un trato
finish-deal = Terminar la oferta
accept = Aceptar
decline = Rechazar
counter = Negociar
deal-could-win = Con este trato, { OR($rivals) } podría ganar en esta ronda.
renounce = Aún podrás proponer un trato.
    .warning = Todos verán que has faltado a tu palabra.
    .title = Romper con { $rival }
    .badge = Aliado
leg =
    { $side ->
        [giver] Das a { $rival }
        [taker] { $who } te da
       *[neither] { $who } da a { $rival }
    }
tokens-changed = { tokens } (antes { $was })
pledge-terms =
    { COUNT($seats) ->
        [0] Ya sin alianza
       *[other] Una alianza entre { EACH($seats, "seat") }
    }
answer-accept = { $who } acepta el trato.
answer-decline = { $who } rechaza la oferta, y no hay trato.
answer-counter = { $who } hace una contraoferta.

## The composer of a deal

send-offer = Enviar oferta
    .title = Tu oferta
send-counter = Enviar
    .title = Tu contraoferta
others = Otros
no-goods = No hay bienes que dar.
holds =
    { $you ->
        [yes] Tus bienes: { goods }.
       *[no] Bienes de { $who }: { goods }.
    }
pledge-to =
    { $allied ->
        [yes] Ya tienes una alianza con { $rival }.
       *[no] Te alías con { $rival }.
    }{ $others ->
        [yes] { " " }Las demás partes del trato se suman.
       *[no] { "" }
    } No obliga a nadie.
    .title = Pacto con { $rival }
    .dial = alianza
has-only =
    { $you ->
        [yes] Solo tienes { tokens }.
       *[no] { $who } solo tiene { tokens }.
    }
deal-is-full =
    Un trato mueve como mucho { $count ->
        [one] { $count } bien
       *[other] { $count } bienes
    }.
deal-is-empty = Añade bienes o un pacto.
deal-is-unchanged = Cambia algo, o vuelve atrás y acepta.

## Rebuild and Resolution

price =
    { $points ->
        [0] Paga { EACH($cost, "tokens") } por { EACH($product, "tokens") }.
       *[other] Paga { EACH($cost, "tokens") } por { victory-points }.
    }
shortcut = { JOIN($cards, " y luego ") }
finishes-rebuilding = Con eso terminas de reconstruir en esta ronda.
use = Usar «{ $card }»
step-make = Elige qué recurso producir.
finish-rebuilding = Dejar de reconstruir
score =
    Ganar { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
do-not-score = Renuncias a un punto en esta ronda, y lo que quede en tu zona se puede perder.
    .title = No puntuar
exchanges-come-next = Los canjes vienen después, en la fase de Resolución.
rebuild-is-over = La fase de Reconstrucción de esta ronda ya ha pasado.
ready = Disponible
needs-briefly = Faltan las fichas tenues
not-now = Ahora no
needs = Necesitas { JOIN(EACH($goods, "needed"), ", ") }
needed =
    { $item ->
        [resource]
            { $count ->
                [one] { $count } recurso
               *[other] { $count } recursos
            }
       *[token] { tokens }
    }
out-of-stock =
    { COUNT($tokens) ->
        [0] Sin recursos en la reserva
       *[other] Sin { JOIN(WORD("token", $tokens), " ni ") } en la reserva
    }
