html-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
html-play-game = Jugar a { $title }
html-rules-of = Reglas de { $title }
html-removed-tables =
    Mesas retiradas, que se guardan { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
html-profile = Perfil
html-player-range = { $least }–{ $count } jugadores
html-player-count = { $count } jugadores
html-your-club = Tu club
html-your-profile = Tu perfil
html-games-finished =
    { $count ->
        [one] { $count } partida terminada
       *[other] { $count } partidas terminadas
    }, { $won ->
        [one] { $won } ganada
       *[other] { $won } ganadas
    }
html-type-your-code = Escribe tu código de recuperación, o toca { $button } en el perfil de tu otro dispositivo.
html-rules-title = { $title }: las reglas
html-left-out = Se excluye: { $names }.
html-variant-changes = Estos son todos sus cambios, con los valores normales tachados. Prevalecen sobre el texto de abajo, donde sus propias cifras están { $marked }.
html-marked = resaltadas
html-none = nada
html-this-page-cannot-be-shown = No se puede mostrar esta página
html-all-games = Todos los juegos
html-only-its-owner-sees-this = Solo su dueño ve esta página. Para borrar un mensaje, abre el chat de su mesa.
html-invite-a-member = Invitar a un miembro
html-the-club-is-open-anyone = El club está abierto: cualquiera que llegue a él puede crear mesas.
html-this-link-carries-the-clubs = Este enlace lleva la clave del club, que permite crear mesas y ver la sala.
html-change-the-key = Cambiar la clave
html-players = Jugadores
html-tables = Mesas
html-find-a-name = Buscar un nombre
html-nobody-to-show = No hay nadie que mostrar.
html-none-to-show = No hay nada que mostrar.
html-lab = Taller
html-club = Club
html-which-city-will-you-build = ¿Qué ciudad vas a construir?
html-play-against-bots-or-with = Juega contra bots o con amigos. Cada juego se aprende jugando.
html-your-games = Tus partidas
html-keep-them-safe = Ponerlas a salvo
html-in-the-lobby = En la sala
html-play = Jugar
html-rules = Reglas
html-finished-games = Partidas terminadas
html-open-a-record = Abrir una partida
html-tools = Herramientas
html-sign-in = Iniciar sesión
html-ratings = Niveles
html-settings = Ajustes
html-devices = Dispositivos
html-there-is-no-password-if = No hay contraseña. Si tu navegador te olvida, solo otro dispositivo o un código de recuperación te devolverán tus partidas.
html-use-another-profile = Usar otro perfil
html-your-name = Tu nombre
html-save = Guardar
html-your-data = Tus datos
html-export = Exportar
html-delete-my-profile = Borrar mi perfil
html-results = Resultados
html-played-here-before = ¿Ya has jugado aquí?
html-if-you-are-new-there = Si es tu primera vez, no hace falta registrarse: tu primera partida crea tu perfil.
html-recovery-code = Código de recuperación
html-finish-a-game-without-hints = Termina una partida sin pistas, contra bots o personas, y aquí aparecerá tu nivel.
html-this-table-plays-a-variant = En esta mesa se juega una variante
html-sections = Secciones
html-the-table-needs-javascript = La mesa necesita JavaScript.
