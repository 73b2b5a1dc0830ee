intro-cover = Elasund crece junto al mar, y no hay sitio para todos. Reserva solares con tus permisos y levanta grandes edificios donde están los pequeños de tus rivales.
    .title = Levanta la ciudad portuaria
intro-goal = Los cubos van en edificios, piezas de iglesia y torres, y en el marcador de comercio cuando construyes sobre molinos. Si derriban un edificio tuyo, su cubo vuelve a ti.
    .title = Coloca { cubes } para ganar
intro-turn = Los dados llevan el barco a una fila, y sus edificios producen. Puedes construir sobre los permisos ya colocados. Luego pon un permiso en la fila del barco, o toma oro. Por último, la influencia permite saltarse las normas.
    .title = En cada turno
lesson-permits = Se construye sobre permisos. Toca una casilla iluminada frente al barco para colocar uno, y construye encima en tu próximo turno. Un permiso cuesta su número en oro.
    .title = Reserva un solar
lesson-building =
    Toca un edificio iluminado y luego una casilla. Tienes { $builds ->
        [one] { $builds } obra
       *[other] { $builds } obras
    } por turno, antes de tu permiso. Un edificio derriba los más pequeños que cubra.
    .title = Construye sobre tus permisos
lesson-majority = { note-permit }
    .title = Permisos rivales
lesson-huts = Si se construye sobre una cabaña, se recoloca gratis en un terreno vacío y sin molino.
    .title = Las cabañas se mudan
note-building =
    { $hut ->
        [yes] Es tuya desde el principio. Si construyen encima, la recolocas gratis en otro sitio.
       *[no] Cuesta { $gold } de oro y debe cubrir { permits }.
    }{ $cubes ->
        [0] { "" }
       *[other]
            { " " }Su dueño coloca { $cubes ->
                [one] { $cubes } cubo
               *[other] { $cubes } cubos
            } encima.
    }{ $product ->
        [gold] { " " }Da 1 de oro cuando el barco atraca en una de sus filas.
        [influence] { " " }Da una carta de influencia cuando el barco atraca en una de sus filas.
       *[none] { "" }
    }
    .title = { $card } ({ $width }×{ $height })
note-church = Una pieza cuesta { $church_gold } de oro, no necesita permiso y lleva un cubo para siempre. La primera va en los cimientos y fija el sitio de las otras ocho. Cada una derriba lo que haya en su casilla.
    .title = La iglesia
note-row = El barco atraca aquí en el { $percent }% de las tiradas. Cada edificio que toca la fila da entonces su carta.
    .title = { row }
note-buried = Solo tú sabes que esta pieza de iglesia saldrá la última.
    .title = Bajo la pila
note-square =
    Aquí puede ir un permiso cuando el barco está en esta fila, o por { $pair ->
        [one] { $pair } influencia
       *[other] { $pair } influencias
    } de un color. Se construye sobre permisos.
    .title = Solar
note-windmill = Cada molino sobre el que construyes es un punto de comercio. { trade-steps }
    .title = Molino
note-trade = Cada molino bajo tus edificios es un punto, mientras sigan en pie. { trade-steps }
    .title = Comercio
trade-steps =
    { COUNT($steps) ->
        [0] { "" }
       *[other] Con { $steps } puntos colocas un cubo.
    }
note-permit = Colocarlo cuesta su número en oro. Para construir, cubre suficientes permisos: los tuyos deben sumar más que los de cada rival. A los rivales les pagas los suyos.
    .title = Permiso de obra
note-wall =
    Los muros crecen desde las puertas y no necesitan permiso. Cuestan { $side_gold } de oro al norte y al sur, y { $east_gold } al este{ $east_waits ->
        [yes] , cuando esos lados estén completos.
       *[no] .
    }{ COUNT($towers) ->
        [0] { "" }
       *[other] { " " }Tu muro { OR($towers) } es una torre, que lleva un cubo.
    } Los demás dan influencia.
    .title = La muralla
note-gate = La muralla crece a ambos lados de cada puerta.
    .title = Puerta de la ciudad
note-sea = Cada tirada lleva el barco a la fila con ese número.
    .title = El puerto
note-ship = Su fila produce cartas y recibe el permiso del turno. Si sale la fila en la que está, sube o baja dos filas. Un 7 trae a los piratas.
    .title = El barco
note-dice = Envían el barco a una fila. Un 7 trae a los piratas.
    .title = Los dados
note-pirates =
    Quien saca un 7 envía el barco a otra fila. Todos entregan una carta por cada { $count_cubes ->
        [yes] cubo suyo en esa fila.
       *[no] edificio con cubo suyo que toque esa fila.
    } Por cada torre que tenga, quien tiró se queda una de esas cartas al azar.
    .title = Piratas
note-gold = Paga permisos, edificios, muros y la iglesia.
    .title = Oro
note-influence = Tus rivales no ven tus colores. { $pair } iguales: pon tu permiso en cualquier fila, o mueve o sube uno. { $to_replace } iguales: cubre un edificio del mismo tamaño. Una de cada: { $bonus } de oro o un permiso extra.
    .title = Influencia
note-bank = Si no puede pagar todo el oro, o toda la influencia, de una tirada, nadie cobra cartas de ese tipo y todos devuelven la mitad de las suyas. Cuando se acaba el mazo, se barajan los descartes.
    .title = La banca
