## Each phase: what the acting player reads, and what the others do.

prompt-roll = { $who } tira los dados.
prompt-chance = Se revela una carta.
prompt-steer = El barco debe moverse dos filas: toca dónde atraca.
    .others = { $who } dirige el barco.
prompt-raid = ¡Piratas! Toca la fila que van a saquear.
    .others = { $who } elige la fila de los piratas.
prompt-tribute = ¡Piratas! Toca { cards } para entregar.
    .others = { $who } debe entregar { cards } a los piratas.
prompt-shortage = Falta influencia: toca { cards } para devolver.
    .others = { $who } debe devolver { cards }.
prompt-build =
    Te toca: { $builds ->
        [yes] construye si quieres; luego { permit-step }.
       *[no] { permit-step }.
    }
    .others = { $who } construye o coloca un permiso.
permit-step =
    { $permit ->
        [ship] pon un permiso (fila { OR($rows) }) o toma oro
        [beside] pon un permiso en la fila { OR($rows) } o toma oro
        [paid] paga por un permiso en cualquier fila o toma oro
       *[none] toma oro
    }
prompt-replace = Construye sobre un edificio del mismo tamaño.
    .others = { $who } sustituye un edificio.
prompt-rehouse = Han construido sobre tu cabaña: toca su nuevo sitio.
    .others = { $who } traslada una cabaña.
prompt-found = Elige la pieza de iglesia para los cimientos.
    .others = { $who } funda la iglesia.
prompt-any-row = Toca una casilla vacía para tu permiso.
    .others = { $who } coloca un permiso.
prompt-special =
    { $choices ->
        [1] Tu influencia no forma ninguna combinación útil: termina tu turno.
       *[other] Gasta influencia o termina tu turno.
    }
    .others = { $who } puede hacer una acción especial.
prompt-bonus = Toca una casilla vacía para un permiso, o toma oro.
    .others = { $who } toma una bonificación.
prompt-change = Toca uno de tus permisos para moverlo o subirlo.
    .others = { $who } cambia un permiso.
progress =
    { $leader ->
        [0] Meta: { cubes }
       *[other] Líder: { $leader } de { $count }
    }
could-win = { $who } podría ganar en su próximo turno.
verdict-last-cube = { $winners } ha colocado sus { cubes } antes que nadie.
verdict-most = { nobody-finished }, así que gana quien ha colocado más.
verdict-tie = { nobody-finished }. El empate a cubos lo gana { $winners }, por comercio y después por oro.
verdict-shared = { nobody-finished }. { $winners } empatan en cubos, comercio y oro, y comparten la victoria.
nobody-finished =
    Nadie ha colocado todos sus cubos en { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
costs = Cuesta { $gold } de oro.
needs-gold = Necesitas { $gold } de oro más.

## The ship

sail = Navegar a la fila { $row }
raid = Saquear la fila { $row }
ship-must-leave = El barco debe dejar esta fila.
permit-then =
    { COUNT($rows) ->
        [0] No cabe un permiso en esta fila ni en las vecinas.
       *[other]
            { $full ->
                [yes] La fila está llena, así que tu permiso irá en la fila { OR($rows) }.
               *[no] Tu permiso irá en esta fila.
            }
    }
nobody-loses = Nadie pierde cartas.
pirates-take = Los piratas se llevan { EACH($losses, "cards-from") }.
cards-from =
    { $you ->
        [yes]
            { $count ->
                [one] { cards } tuya
               *[other] { cards } tuyas
            }
       *[no] { cards } de { $who }
    }
towers-win = Tus torres recuperan { $count }.
produces-nothing = No produce nada.
gold-would-run-short = La banca no puede pagar su oro, así que todos devuelven la mitad del suyo.
influence-would-run-short = La banca no puede pagar su influencia, así que todos devuelven la mitad de la suya.
row-pays = Da { JOIN(EACH($shares, "share"), "; ") }.
share = { EACH($goods, "goods") } para { seat }
give-up = Entregar { WORD("card", $good) }
give-up-gold = Entregar { $gold } de oro
only-influence = Solo se devuelve influencia.

## Buildings

build = Construir { NAME($card, form: "the") }
pay-and-build = Pagar { coloured-cards } y construir
costs-with-fees = Cuesta { $gold } de oro, contando { EACH($fees, "fee") } por los permisos.
fee = { $gold } para { $who }
would-pull-down = Derriba { EACH($tiles, "someones-building") }.
would-lose-cubes = { $who } pierde { cubes }.
cube-change =
    { $count ->
        [one] { $change } cubo
       *[other] { $change } cubos
    }
trade-change = { $change } comercio
would-earn = Da { WORD("good", $product) } cuando sale un { OR($rows) }.
would-win = ¡Con esto ganas la partida!
tap-for-building =
    { $size ->
        [1] Toca una casilla iluminada para { NAME($card, form: "the") }.
       *[other] Toca una casilla iluminada para la esquina superior izquierda { NAME($card, form: "of") }.
    }
none-left = No queda ninguno por construir.
all-built = Ya has hecho todas las obras de este turno.
needs-a-permit = Coloca antes un permiso: se construye sobre permisos.
paid-to-replace = Has pagado por cubrir un edificio del mismo tamaño.
needs-to-replace =
    Cubrir uno del mismo tamaño cuesta { $cards ->
        [one] { $cards } influencia
       *[other] { $cards } influencias
    } de un color.
needs-majority = Ahí tus permisos deben sumar más que los de cada rival.
needs-permits = Debe cubrir { permits }.
covers-larger = No puede cubrir un edificio mayor, la iglesia ni sus cimientos.
put-hut = Poner aquí { NAME($card, form: "the") }
hut-is-free = Es gratis.
hut-on-windmill = Una cabaña no puede ir sobre un molino.
hut-does-not-fit = La cabaña no cabe con su esquina superior izquierda aquí.

## Walls and the church

build-wall = Construir el muro { $wall }
    .preview =
        { costs }{ $tower ->
            [yes] { " " }Es una torre: +1 cubo.
           *[no] { "" }
        }{ $cards ->
            [0] { "" }
           *[other]
                { " " }Robas { $cards ->
                    [one] { $cards } influencia
                   *[other] { $cards } influencias
                }.
        }
tap-for-wall = Toca un hueco iluminado en un extremo de la muralla.
wall-is-complete = La muralla está terminada.
buy-piece = Comprar pieza de iglesia
    .first = { costs } +1 cubo. Miras dos piezas y eliges hacia dónde crecerá la iglesia.
    .later =
        { costs } +1 cubo. Se revela la pieza de arriba y va a su sitio.{ COUNT($tiles) ->
            [0] { "" }
           *[other] { " " }Puede derribar { EACH($tiles, "someones-building") }.
        }
church-is-complete = La iglesia está terminada.
lay-piece = Colocar la pieza { WORD("piece", $piece) }
    .preview =
        Al crecer, la iglesia { COUNT($tiles) ->
            [0] no cubrirá ningún edificio.
           *[other] cubrirá { EACH($tiles, "someones-building") }.
        }

## Permits and influence

take-gold = Tomar { $gold } de oro
    .preview = En lugar de un permiso. Si quieres construir, hazlo antes.
permit-costs =
    { $gold ->
        [0] Gratis.
       *[other] { costs }
    }
makes-room =
    { COUNT($cards) ->
        [0] Aún no se puede construir nada encima.
       *[other] Permite construir: { OR($cards) }.
    }
ends-building = Ya no construirás en este turno.
tap-for-permit = Toca una casilla iluminada para el permiso { $value }.
goes-by-the-ship =
    { COUNT($rows) ->
        [0] No cabe un permiso junto al barco.
       *[other]
            { $full ->
                [yes] La fila del barco está llena, así que el permiso de este turno va en la fila { OR($rows) }.
               *[no] El permiso de este turno va frente al barco, en la fila { OR($rows) }.
            }
    }
square-this-turn = Se construye sobre permisos. { goes-by-the-ship } { or-in-any-row }
windmill-this-turn = { note-windmill } { goes-by-the-ship } { or-in-any-row }
or-in-any-row =
    Por { $pair ->
        [one] { $pair } influencia
       *[other] { $pair } influencias
    } de un color, puede ir en cualquier fila.
end-turn = Terminar turno
of-one-colour = { $count } de un color
needs-a-set =
    Necesitas { $count ->
        [one] { $count } influencia
       *[other] { $count } influencias
    } de un color.
pay-set = Pagar { coloured-cards }
any-row = Permiso en otra fila
    .preview = El permiso de este turno podrá ir en cualquier casilla vacía. Ya no construirás en este turno.
change = Cambiar un permiso
    .preview = Mueve uno de tus permisos a una casilla vacía, o súbelo y paga la diferencia.
nothing-to-change = No tienes ningún permiso que mover o subir.
one-of-each = Una de cada color
costs-one-of-each = Cuesta una influencia roja, una azul y una verde.
needs-one-of-each = Necesitas una influencia roja, una azul y una verde.
extra-permit = Permiso extra
pay-one-of-each = Pagar una de cada
    .preview = { costs-one-of-each } Luego coloca un permiso en una casilla vacía y paga su valor.
no-extra-permit = No tienes ningún permiso que puedas colocar y pagar.
move-permit = Moverlo aquí
    .preview = No cuesta oro.
raise-permit = Subirlo a { $value }
tap-for-change = Toca una casilla vacía para moverlo, o un permiso más alto de tu mano.
