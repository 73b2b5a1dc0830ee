intro-cover = Guías a unos pocos supervivientes por una ciudad en ruinas. En cada ronda eliges una zona y usas lo que haya en ella. Si te vas, se lo queda quien llegue.
    .title = Tras la caída
intro-formulas = Las recetas convierten lo que encuentras en cosas mejores, y los canjes las convierten en puntos.
    .title =
        Gana quien llegue a { $count ->
            [one] { $count } punto
           *[other] { $count } puntos
        }
intro-round = Muévete. Los dados reparten bienes y amenazas. Usa el poder de tu zona y haz frente a sus amenazas. Consigue con trueques lo que te falte; luego construye y puntúa.
    .title = Una ronda
lesson-move = En una zona solo cabe un líder. La insignia de su esquina muestra su poder.
    .title = Elige una zona
lesson-leave = Si te mueves, solo te acompañan tus supervivientes. Usas lo que haya en la nueva zona.
    .title = Los bienes se quedan
lesson-reroll = { note-dice } Repetir uno retira su ficha.
    .title = Repite un dado
lesson-threat = { threat-price }
    .title = Saqueadores
lesson-barter = Una vez por ronda puedes ofrecer un trato a tus rivales. Las cartas de receta dicen qué te falta.
    .title = Trueque
lesson-answer = Si todas las partes aceptan, los bienes se mueven al momento. También puedes hacer una contraoferta.
    .title = Una oferta
lesson-rebuild = Usa las recetas que quieras, en cualquier orden, con lo que hay en tu zona. Después se puntúa.
    .title = Reconstruye
lesson-score = Canjea fichas por puntos de victoria, que nadie podrá quitarte.
    .title = Puntúa
lesson-camp = No juegas el resto de esta ronda, y vuelves a moverte en la siguiente.
    .title = En el campamento
lesson-pledge = { note-pledge }
    .title = { note-pledge.title }
lesson-scarcity = Ahora los dados y los poderes toman ese bien de la zona que más tenga, si tiene al menos { $gap } más que la zona que debe recibirlo.
    .title = La reserva se ha agotado

## $power is the name that the content gives it.

power-none = No tiene ningún poder.
power-gain = { $power }: gana { goods } cada ronda.
power-reroll = { $power }: puedes repetir uno de los dados.
power-search = { $power }: tira un dado y recibe aquí su símbolo.
power-roll = { $power }: tira un dado ({ JOIN(EACH($results, "power-result"), "; ") }).
power-result =
    { $count ->
        [1] { $low }: { WORD("token", $token) }
       *[other] { $low }–{ $high }: { WORD("token", $token) }
    }

## Notes

threat-price =
    Cada amenaza de tu zona cuesta { $survivors ->
        [one] { $survivors } superviviente
       *[other] { $survivors } supervivientes
    }, o { $count ->
        [one] { $count } bien
       *[other] { $count } bienes
    } entre comida, agua, material y tecnología. Paga por todas, o retírate al campamento y pierde el resto de la ronda.
note-token =
    { $token ->
        [structure] Se queda en su zona y es de quien esté en ella.
        [survivor] Los supervivientes siguen a su líder de zona en zona, y no entran en los trueques.
        [threat] { threat-price }
       *[good] Es de quien esté en su zona, y sirve para trueques.
    }{ COUNT($cards) ->
        [0] { "" }
       *[other] { " " }Se usa en: { $cards }.
    }
    .title = { WORD("title", $token) }
note-recipe = { $price } Úsala en la fase de Reconstrucción, tantas veces como puedas pagar.
note-exchange = { $price } Úsalo en la fase de Resolución, tantas veces como puedas pagar.
note-faces = Sus caras en los dados: { goods }.
note-camp = Todos empiezan aquí, y aquí vuelves si te retiras. En el campamento no tienes bienes ni poder, ni entras en tratos.
note-leader = En { NAME($zone, form: "the") }, con { goods }.
note-victory = Quien llegue antes a { $count } gana al instante.
    .title = Puntos de victoria
note-dice = En cada ronda se tiran los dados, y cada uno pone su símbolo en la zona cuyo número muestra.
    .title = Dados
note-turn-token = Quien la tiene empieza cada fase. Cambia de manos cada ronda.
    .title = Ficha de turno
note-phases = Todos juegan cada fase por turno, empezando por quien tiene la ficha de turno. Una fase en la que no tienes elección se juega sola.
    .title = Las fases de una ronda
note-deal = Los bienes se mueven al momento si todas las partes aceptan, y una sola negativa anula el trato. Una contraoferta es un trato modificado, al que responden los demás.
    .title = Tratos
note-pledge = Un pacto de alianza no obliga a nadie: en tu turno de trueque, toca la zona de tu aliado para romperlo. Pero todos ven quién faltó a su palabra, y los bots lo recuerdan.
    .title = Alianzas
