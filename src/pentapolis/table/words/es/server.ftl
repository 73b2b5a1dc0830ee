who-resigned = Abandono: { $names }.

## Refusals. $cause, $what and $limit are English: a translation may leave them out.

stock-the-game-is-over = La partida ha terminado.
stock-the-game-has-not-begun = La partida no ha empezado.
stock-the-game-has-already-begun = La partida ya ha empezado.
stock-the-game-is-not-in = La partida no está en curso.
stock-this-game-is-not-over = Esta partida aún no ha terminado.
stock-the-game-is-not-over = La partida aún no ha terminado, y su archivo revelaría secretos.
stock-there-is-no-such-table = Esa mesa no existe. Puede que el enlace esté incompleto o que la hayan quitado.
stock-the-server-is-busy-try = El servidor está ocupado. Vuelve a intentarlo.
stock-the-server-is-busy-tables =
    El servidor está ocupado: hay { $count ->
        [one] { $count } mesa
       *[other] { $count } mesas
    } en juego.
stock-the-server-is-busy-pages =
    El servidor está ocupado: hay { $count ->
        [one] { $count } página conectada
       *[other] { $count } páginas conectadas
    }.
stock-the-server-met-a-fault = El servidor ha tenido un fallo. Los detalles están en su registro.
stock-this-address-has-pages-open =
    Esta dirección ya tiene { $count ->
        [one] { $count } página abierta
       *[other] { $count } páginas abiertas
    }.
stock-this-table-is-full-pages =
    Esta mesa está llena: hay { $count ->
        [one] { $count } página
       *[other] { $count } páginas
    } mirando.
stock-this-table-cannot-be-drawn = No se puede mostrar esta mesa. Su anfitrión puede exportarla o quitarla.
stock-this-table-cannot-be-opened = No se puede abrir esta mesa: la partida guardada está dañada. Su anfitrión puede exportarla o quitarla.
stock-this-table-cannot-be-opened-its = No se puede abrir esta mesa. { $cause } Su anfitrión puede exportarla o quitarla.
stock-this-game-failed-the-servers = Esta partida ha fallado. Los detalles están en el registro del servidor.
stock-the-bots-are-waiting = Los bots están esperando. { $cause }
stock-the-bots-cannot-go-on = Los bots no pueden seguir. El anfitrión puede exportar o quitar la mesa.
stock-too-many-the-limit-is = Demasiadas peticiones. Espera un momento.
stock-whispers-begin-when-the-game = Solo se puede susurrar con la partida empezada.
stock-a-whisper-goes-to-another = Solo se puede susurrar a otra persona de la mesa.
stock-only-a-player-at-this = Solo puede hacerlo un jugador de esta mesa.
stock-only-the-tables-host-can = Solo puede hacerlo el anfitrión de la mesa.
stock-only-the-clubs-owner-can = Solo puede hacerlo el dueño del club. `pentapolis club` muestra su enlace.
stock-only-a-persons-seat-has = Solo el asiento de una persona tiene enlace.
stock-that-step-is-stale-the = Demasiado tarde: la partida ya ha avanzado.
stock-it-is-not-your-move = No te toca: un bot juega por ti.
stock-it-is-not-your-move-is = No te toca: es el turno de { $name }.
stock-every-seat-is-taken-you = Todos los asientos están ocupados. Aún puedes mirar.
stock-the-game-has-begun-you = La partida ha empezado. Puedes abandonar o dejar jugar a un bot.
stock-the-lobby-has-just-changed = La sala acaba de cambiar. Vuelve a mirar.
stock-nobody-can-sit-in-two = Nadie puede ocupar dos asientos.
stock-has-resigned = { $name } ha abandonado.
stock-that-is-a-bot = Es un bot.
stock-this-device-has-no-profile = Este dispositivo no tiene perfil. Puede que se haya cerrado su sesión.
stock-this-devices-seats-may-have = Puede que los asientos de este dispositivo hayan cambiado. Vuelve a conectarte.
stock-this-needs-a-cookie-allow = Hace falta una cookie. Permite las cookies de este sitio y recarga la página.
stock-this-table-does-not-know = Esta mesa no reconoce ese enlace. Su anfitrión puede crear uno nuevo.
stock-that-is-not-this-clubs = Esa no es la clave de este club. Puede que haya cambiado.
stock-hints-are-off-at-this = En esta mesa no hay pistas.
stock-no-hint-could-be-worked = No se ha encontrado ninguna pista.
stock-no-review-could-be-worked = No se ha podido analizar la partida.
stock-your-profile-has-no-such = Ese dispositivo no está en tu perfil.
stock-not-found = No encontrado.
stock-the-table-has-just-changed = La mesa acaba de cambiar. Vuelve a mirar.
stock-that-seat-is-your-own = Ese asiento es el tuyo. Puedes abandonar la partida.
stock-that-code-opens-no-profile = Ese código no abre ningún perfil. Está mal escrito, ya se usó o ha caducado.
stock-this-server-is-full-tables = Este servidor está lleno. Mesas guardadas: { $count }.
stock-this-server-is-full-profiles = Este servidor está lleno. Perfiles guardados: { $count }.
stock-the-request-never-arrived = La solicitud no llegó completa.
stock-not-a-known-push-service = El servicio de notificaciones de este navegador es desconocido.
stock-the-database-went-away = La base de datos se desconectó al guardar. Comprueba si se guardó.
stock-the-database-cannot-be-reached = El servidor no puede acceder a su base de datos. Vuelve a intentarlo en un momento.
stock-the-database-is-damaged = La base de datos del servidor está dañada. `pentapolis backup` indica qué se ha perdido y guarda el resto.
stock-the-disk-is-full = No se pudo: el disco del servidor está lleno.
stock-the-disk-is-failing = No se pudo: el disco del servidor está lleno o falla.
stock-the-data-was-replaced = No se cambió nada, porque el servidor no puede guardar: sus datos se borraron o se sustituyeron mientras funcionaba. Su registro indica qué se rescató.
stock-making-a-table-here-needs = Para crear una mesa hace falta la clave del club. Abre el enlace que mostró el servidor, o envía la clave como Authorization: Bearer KEY.

## Announcements in the chat

stock-is-now-called = { $name } ahora se llama { $new }.
stock-a-bot-now-plays-for = Ahora un bot juega por { $name }.
stock-is-back = { $name } ha vuelto.
stock-resigned = { $name } ha abandonado.
stock-has-left-the-club = { $name } ha dejado el club.
stock-has-a-new-link = { $name } tiene un enlace nuevo.
stock-the-host-made-a-new = El anfitrión ha creado un enlace nuevo para { $name }.
stock-took-a-hint-so-this = { $name } ha pedido una pista, así que la partida no puntúa.
stock-undid-a-move-so-this = { $name } ha deshecho una jugada, así que la partida no puntúa.
stock-ran-out-of-time-a = A { $name } se le ha acabado el tiempo. Un bot juega hasta que vuelva.
stock-the-bot-playing-keeps-failing = El bot que juega por { $name } no deja de fallar, así que lo sustituye uno más sencillo.
stock-the-bot-playing-failed-so = El bot que juega por { $name } ha fallado, así que esta jugada la ha hecho uno más sencillo. Los detalles están en el registro del servidor.
stock-the-host-exported-the-game = El anfitrión ha exportado la partida en curso, con todo lo que hay oculto en ella.
