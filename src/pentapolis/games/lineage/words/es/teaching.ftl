intro-cover = Tus antepasados fundan una aldea en el Pasado. Sus herederos recogen sus riquezas en el Presente, y con esa cosecha se levanta tu ciudad del Futuro.
    .title = Una tierra, tres eras
intro-future = Las ampliaciones defienden tu ciudad y te dan drones. Saquea las de tu rival hasta que no quede ninguna, y luego aterriza en su ciudad para ganar.
    .title = Aguanta más que tu rival
intro-present = Los dados se tiran solos, y el tablero ilumina lo que puedes hacer. Primero caminas y recoges. Después construyes, pilotas tus drones y puedes viajar en el tiempo.
    .title = El dado rueda, tú eliges
lesson-village = { $rules ->
        [1] Instálate junto a los recursos, pero lejos del borde: tu futura ciudad solo podrá construir en las parcelas que rodean tu aldea.
       *[other] Instálate entre recursos: cada uno que tengas al lado te da una ficha al empezar el Presente, y tu caminante anda menos.
    }
    .title = Funda tu aldea
lesson-present = Cada recurso ha dado cuatro fichas. Cada una que recojas valdrá por { $multiplier } en el Futuro.
    .title = El Presente
lesson-walk = Un paso cuesta 1 movimiento. Extraer una ficha cuesta aparte: { EACH($costs, "cost-of-kind") }. Lo que no puedas pagar sale de tu próxima tirada.
    .title = Camina y extrae
cost-of-kind = { $count } para { NAME($item, form: "the") }
lesson-build = { note-stacks } Por cada { $expansions_per_drone } que construyas ganas un dron.
    .title = Construye ampliaciones
lesson-chain = Una ampliación cae en cuanto ninguna cadena la une a tu ciudad. La casilla que pierde su ampliación queda en ruinas para siempre.
    .title = Mantenlas unidas
lesson-attack = Termina un vuelo sobre una ampliación rival para atacarla. { $odds } El botín es para ti.
    .title = Saquea con drones
lesson-guard = No se puede atacar una ampliación que tenga encima o al lado un dron de su dueño. Pero tras un turno protegiendo, todos tus drones deben pasar el siguiente sin proteger.
    .title = Proteger
lesson-recharge = Un dron tuyo protegió el turno pasado, así que en este ninguno puede acabar sobre tus ampliaciones ni al lado. Sí pueden atacar.
    .title = Recargar
lesson-landing = Tu rival no tiene ampliaciones. Aterriza en su ciudad para ganar.
    .title = Vía libre
lesson-trip =
    Aparta { $first_trip_stacks ->
        [one] { $first_trip_stacks } pila
       *[other] { $first_trip_stacks } pilas
    } de { $time_stack_tokens } fichas iguales ({ $later_trip_stacks ->
        [one] { $later_trip_stacks } pila
       *[other] { $later_trip_stacks } pilas
    } en los viajes siguientes) para cambiar el Pasado. Las pilas vuelven al turno siguiente.
    .title = Viajar en el tiempo
lesson-change = Añade un recurso para ganar { $added_tokens } de ese tipo, o quita uno y tu rival pierde { $removed_tokens }. Puedes cambiar cada tipo una vez por partida.
    .title = Cambia el Pasado
note-age = El Pasado termina cuando están las dos aldeas; el Presente, cuando se recogen todas las fichas, y el Futuro, cuando un dron aterriza en una ciudad sin ampliaciones.
    .title = Las tres eras
note-land =
    { $age ->
        [past] Campo abierto. Aquí puede ir una aldea si hay un recurso adyacente, aunque sea en diagonal.
        [present] Cada paso cuesta un movimiento. Se camina en horizontal o en vertical, nunca en diagonal.
       *[future] Aquí nadie puede construir, pero los drones vuelan por todas partes.
    }
    .title = La tierra
note-roll =
    { $roll ->
        [fly] Un dron vuela hasta { cells } por punto del dado, en horizontal y en vertical, por encima de todo.
        [build] Puedes construir tantas ampliaciones como marque el dado.
       *[walk] Cada punto del dado es un movimiento, para gastar en pasos y en extraer.
    }
    .title = La tirada
note-resource = En el Presente, cada una de sus parcelas tiene 4 fichas. Extraer una cuesta { moves }, y se convierte en { $tokens } en el Futuro.
    .title = { resource }
note-home =
    { $age ->
        [past] Las parcelas coloreadas que la rodean son el territorio donde podrá construir en el Futuro.
        [present] Su caminante sale de aquí, y el del rival no puede entrar.
       *[future] Cuando no tenga ampliaciones, un dron rival que aterrice aquí gana la partida.
    }
    .title = { home }
note-walker =
    { $moves ->
        [0] { "" }
       *[other] Debe { moves } por esta ficha.{ " " }
    }Nadie puede atravesar su casilla.
    .title = Caminante de { $who }
attack-roll = La tirada de ataque
note-ruin = Aquí hubo una ampliación. Nadie puede volver a construir aquí.
    .title = Una ruina
note-stacks =
    Una ampliación es una pila de { $expansion_tokens ->
        [one] { $expansion_tokens } ficha
       *[other] { $expansion_tokens } fichas
    }, de al menos { $expansion_types ->
        [one] { $expansion_types } tipo
       *[other] { $expansion_types } tipos
    }.
    .title = Una pila
note-trips = { lesson-trip } { lesson-change }
    .title = Viajar en el tiempo
note-ground-shared = Es para quien construya aquí primero.
    .title = Territorio común
note-next-drone = Cada { $expansions_per_drone } ampliaciones construidas, sigan en pie o no, dan un dron.
    .title = El próximo dron
note-ground = Aquí van las ampliaciones, junto a la ciudad o unas junto a otras.
    .title = Territorio de { $who }
note-drone =
    Ataca la ampliación rival en la que acaba, y protege las suyas que tenga debajo o al lado.{ $recharges ->
        [yes] { " " }Debe acabar su próximo vuelo sin proteger nada.
       *[no] { "" }
    }
    .title = Dron de { $who }
note-time-stack = Contiene { pile }. No se puede atacar, y vuelve al almacén el próximo turno.
    .title = Pila temporal de { $who }
note-expansion =
    Contiene { pile }. { $guarded ->
        [yes] Un dron la protege.
       *[no] Está expuesta a ataques.
    }
    .title = Ampliación de { $who }
