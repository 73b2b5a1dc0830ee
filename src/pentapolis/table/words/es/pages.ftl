## access.js

export = Exportar
remove = Quitar
it-closes-for-everyone-you = Se cierra para todos. Podrás recuperarla desde el inicio.
remove-this-table = ¿Quitar esta mesa?

## api.js

the-server-cannot-be-reached = El servidor no responde. Vuelve a intentarlo en un momento.

## chat.js

name-says = { $name } dice
whisper-to = Susurrar a { $name }
chat-unread = Chat, { $unread } sin leer
whispers-to =
    { $you ->
        [yes] te susurra
       *[no] susurra a { $name }
    }
chat = Chat
messages = Mensajes
nobody-has-said-anything-yet = Nadie ha dicho nada todavía.
who-is-speaking = Quién habla
send-to = Enviar a
message = Mensaje
send = Enviar
remove-this-message = ¿Borrar este mensaje?
remove-this-message-question = Borrar este mensaje
to-everyone = A todos

## clocks.js

days-a-turn =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    } por turno
days-and-hours = { $days } d { $hours } h
clock-seconds = { $count } s
clock-minutes = { $count } min
hours-and-minutes = { $hours } h { $minutes } min
remove-name = ¿Quitar a { $name }?
none = Sin reloj

## closed.js

restore-the-table = Recuperar la mesa

## club.js

last-here = { $standing }, última visita: { $date }
remove-table-of = ¿Quitar esta mesa de { $title }?
you = Tú
member = Miembro
guest = Invitado
their-profile-is-deleted-and = Se borrará su perfil y perderá sus asientos. Para que no vuelva, cambia también la clave.
no-name-yet = Aún sin nombre
remove-this-player = ¿Quitar a este jugador?
it-closes-for-everyone-and = Se cierra para todos, y su anfitrión no podrá recuperarla.
change-the-clubs-key = ¿Cambiar la clave del club?
the-old-link-lets-nobody = El enlace antiguo ya no dejará entrar a nadie. Los miembros actuales se quedan.
change-it = Cambiarla

## line.js

connection-lost-reconnecting = Conexión perdida. Reconectando…

## devices.js

device-link =
    Abre esto en tu otro dispositivo para jugar en él con tu perfil. Sirve una sola vez y caduca en { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }.
are-you = ¿Eres { $name }?
only-your-own-code =
    { $has_profile ->
        [yes] Sigue solo si el código es tuyo. Tus partidas actuales pasarán a ese perfil, salvo que las conserve otro dispositivo o un código de recuperación.
       *[no] Sigue solo si el código es tuyo.
    }
add-a-device = Añadir un dispositivo
i-have-saved-it = Ya lo he guardado
your-recovery-code = Tu código de recuperación
write-it-down-and-keep = Apúntalo y no lo compartas. Recupera tus partidas y tu nivel en cualquier dispositivo, y solo se muestra ahora.
your-code = Tu código
is-this-your-profile = ¿Es este tu perfil?
that-is-me = Soy yo

## dom.js

bot-name =
    { $bot ->
        [easy] Bot fácil
        [normal] Bot normal
        [hard] Bot difícil
       *[other] Bot { $name }
    }
bot-level =
    { $bot ->
        [easy] Fácil
        [normal] Normal
        [hard] Difícil
       *[other] { $name }
    }
that-did-not-work = No ha funcionado
close = Cerrar
cancel = Cancelar

## fields.js

seat-by-lot = Sortear asientos
draw-the-order-of-play = El orden de juego se sortea al empezar.
allow-hints = Permitir pistas
taking-one-makes-the-game = Si alguien pide una, la partida no puntúa.
when-your-time-runs-out = Si se te acaba el tiempo, un bot juega hasta que vuelvas.
clock = Reloj
list-in-the-lobby = Mostrar en la sala
anyone-in-the-club-can = Todo el club puede encontrarla, para jugar o mirar.

## footnote.js

what-name-sees = Esto es lo que ve { $name }.
you-are-watching-you-have = Estás mirando. No tienes asiento en esta partida.
put-away = Ocultar
you-resigned-a-bot-is = Has abandonado. Un bot termina tu partida.
a-bot-is-playing-your = Un bot juega por ti.
take-it-back = Retomar

## hand_over.js

pass-the-device-to = Pasa el dispositivo a { $name }
i-am = Soy { $name }
pass-the-device = Pasa el dispositivo
everyone-else-look-away = Que nadie más mire.
look-at-the-board-first = Ver antes el tablero

## history.js

rated-games =
    { $count ->
        [one] { $count } partida puntuable
       *[other] { $count } partidas puntuables
    }{ $provisional ->
        [yes] , provisional
       *[no] { "" }
    }
rating-course = Tu nivel ha pasado de { $first } a { $last }.
replay-title = Ver la repetición de { $title }
scored-against = { $date }: puntuación de { $score } contra { $rivals }
place = { $place }.º
replay = Repetición

## home.js

join = Unirse
watch = Mirar
restore = Recuperar

## languages.js

language = Idioma
model-translated = Estas páginas las ha traducido un modelo de lenguaje. Para corregirlas, consulta docs/languages.md en Pentapolis.

## lobby.js

seat-is-yours = tú
seat-is-here = presente
seat-is-away = ausente
clock-is = Reloj: { $clock }.
waiting-for-more =
    { $count ->
        [one] Falta 1 jugador.
       *[other] Faltan { $count } jugadores.
    } La partida empieza cuando se llene la mesa.
no-seat-is-open =
    { $host ->
        [yes] No hay asientos libres. Empieza o añade uno.
       *[no] No hay asientos libres. El anfitrión puede empezar o añadir uno.
    }
seat-number = Asiento { $number }
remove-seat = Quitar el asiento { $number }
unseat = Sacar a { $name }
start-with = Empezar con { $count }
options = Opciones
take-a-seat = Sentarse
your-name = Tu nombre
scan-to-join = Escanea para unirte
read-the-rules = Leer las reglas
seats-are-drawn-by-lot = Los asientos se sortean.
open-seat = Asiento libre
start-with-bots = Empezar con bots
add-a-seat = Añadir un asiento

## membership.js

enter-the-club = Entrar
that-link-did-not-work = Ese enlace no ha funcionado
link-or-key = Enlace o clave
this-club-has-a-key = Este club tiene clave
to-start-a-game-scan = Para empezar una partida, escanea el código QR del club o pega aquí su enlace. Quien lleva el club tiene los dos.

## menu.js

seat-has-resigned = ha abandonado
new-link-for = ¿Crear un enlace nuevo para { $name }?
seat-of = Asiento de { $name }
resign-as = ¿Abandonar como { $name }?
seat-has-stand-in = { $where }, juega un bot
table-menu = Menú de la mesa
this-table = Esta mesa
this-game-is-rated = Esta partida puntúa.
a-loss-still-counts = Si pierdes, la derrota sí contará para ti.
take-back = Retomar
stop-the-bot = Parar el bot
let-a-bot-play = Dejar jugar a un bot
the-seat-leaves-this-device = El asiento sale de este dispositivo, y se avisa a todos.
their-old-link-stops-working = Su enlace antiguo dejará de funcionar, y se avisará a todos.
make-a-link = Crear un enlace
whoever-opens-this-link-has = Quien abra este enlace ocupará el asiento.
new-link = Enlace nuevo
open-this-on-your-other = Abre esto en tu otro dispositivo. No lo compartas: permite jugar por ti.
open-this-on-a-big = Abre esto en una pantalla grande. Solo muestra lo que todos pueden ver.
anyone-with-this-link-can = Con este enlace cualquiera puede mirar, pero sin ver secretos.
your-private-link = Tu enlace privado
move-to-another-device = Cambiar de dispositivo
take-off-the-lobby = Quitar de la sala
invite-spectators = Invitar a espectadores
watch-this-game = Mirar esta partida
show-on-a-television = Mostrar en un televisor
the-table-screen = La pantalla de la mesa
you-cannot-come-back-if = No podrás volver. Si los demás pueden seguir, un bot terminará tu partida.
resign = Abandonar
export-the-game-so-far = ¿Exportar la partida en curso?
the-file-shows-everything-that = El archivo muestra todo lo oculto, así que se avisará a los jugadores.
the-game-will-be-unrated = La partida dejará de puntuar.
replay-and-review = Repetición y análisis
download-the-record = Descargar la partida
export-the-game-so-far-question = Exportar la partida en curso
remove-the-table = Quitar la mesa

## notify.js

cannot-be-reached-closed = Este navegador no recibe avisos cuando está cerrado. { $cause }
stop-notifying-me = Dejar de avisarme
notify-me-of-my-turn = Avisarme de mi turno
this-browser-blocks-notifications-from = Este navegador bloquea las notificaciones de la mesa.
only-while-the-page-is = Solo con la página abierta
your-move = Te toca

## profile.js

last-used = Último uso: { $date }
sign-out-device = ¿Cerrar la sesión en { $device }?
rating-is = Nivel { $rating }
make-a-new-recovery-code = ¿Crear otro código de recuperación?
the-old-one-stops-working = El anterior dejará de funcionar.
make-a-code = Crear un código
new-recovery-code = Nuevo código de recuperación
get-a-recovery-code = Obtener un código de recuperación
it-can-no-longer-see = Ya no podrá ver ni jugar tus partidas.
you-have-no-other-device = No tienes otro dispositivo ni código de recuperación, así que perderás tus partidas y tu nivel.
this-device = Este dispositivo
a-browser = Un navegador
sign-out = Cerrar sesión
delete-your-profile = ¿Borrar tu perfil?
your-ratings-results-and-devices = Tu nivel, tus resultados y tus dispositivos se borrarán para siempre, y abandonarás todas tus partidas en curso. Los demás conservan las que jugaron contigo.
delete = Borrar

## rated.js

unrated =
    { $reason ->
        [imported] No puntúa: viene de un archivo.
        [variant] No puntúa: tiene contenido personalizado.
        [shared] No puntúa: un dispositivo empezó con varios asientos.
        [bot] No puntúa: uno de sus bots no tiene nivel.
        [hint] No puntúa: se pidió una pista.
        [undo] No puntúa: se deshizo una jugada contra otras personas.
        [practice] No puntúa: era de práctica.
        [stand-in] No puntúa: un bot jugó por alguien.
        [export] No puntúa: el anfitrión la exportó, con todo lo oculto.
        [unknown] No puntúa: no todos tenían su propio perfil.
        [merged] No puntúa: se jugó con otro perfil.
       *[earlier] No puntúa: empezó antes de que hubiera niveles.
    }
question = ¿{ $verb }?
the-game-will-no-longer = La partida dejará de puntuar, pero si pierdes, la derrota sí contará para ti. Se avisará a los demás.

## replay.js

this-is-a-replay = Esto es una repetición.
move = Jugada
play = Reproducir
pause = Pausa
going-through-the-game = Analizando la partida…
winning-chances = Probabilidad de ganar
play-it = Jugarla
a-spectator = Un espectador
see-the-game-as = Ver la partida como
back-to-the-table = Volver a la mesa
this-replay = Esta repetición
all-games = Todos los juegos
review = Análisis
replay-menu = Menú de la repetición
previous-move = Jugada anterior
next-move = Jugada siguiente

## review.js

chose-better = { $name } eligió «{ $played }»: un { $percent } % más de probabilidad de ganar que con «{ $alternative }».
chose-worse = { $name } eligió «{ $played }»: un { $percent } % menos de probabilidad de ganar que con «{ $alternative }».
chose-alike = { $name } eligió «{ $played }»: más o menos igual que «{ $alternative }».
the-moves-that-mattered-most = Las jugadas decisivas
these-are-a-bots-estimates = Son estimaciones de un bot. Toca la gráfica para ir a ese momento.
start = Inicio
end = Final
each-players-winning-chances-from = La probabilidad de ganar de cada jugador, de principio a fin de la partida

## seat_actions.js

give-seat-back = ¿Devolver el asiento de { $name }?
you-opened-its-link-you = Abriste su enlace. Ya no podrás ver ni jugar ese asiento. Si alguien más lo tiene, lo conservará.
give-it-back = Devolverlo
rename = Cambiar el nombre
not-me = No soy yo
leave = Salir
new-name = Nombre nuevo
save = Guardar
your-name-at-this-table = Tu nombre en esta mesa

## setup.js

player-number = Jugador { $number }
name-of-player = Nombre del jugador { $number }
player-count = { $count } jugadores
player = Jugador
invite-a-friend = Invitar a alguien
on-this-device = En este dispositivo
open-the-table = Abrir la mesa
against-bots = Contra bots
with-friends = Con amigos
one-device = Un dispositivo
company = Con quién
players = Jugadores

## share.js

local-link-use-address = Solo este equipo puede abrir este enlace. Para otros dispositivos, abre esta página con la dirección de red del equipo y compártela desde ahí.
local-link-use-option = Solo este equipo puede abrir este enlace. Para otros dispositivos, inicia el servidor con { $option }. La mesa seguirá aquí.
qr-code-of-the-link = Código QR del enlace
link = Enlace
copy = Copiar
copied = Copiado
selected = Seleccionado

## table.js

then-reload = { $cause } Después, recarga esta página.
notices = Avisos
undo = Anular
take-a-hint = Pedir una pista
your-seat-could-not-be = No has podido ocupar tu asiento
you-have-no-seat-here = Ya no tienes asiento aquí
the-seat-has-a-new = El asiento tiene un enlace nuevo o ha quedado libre, o se ha cerrado la sesión en este dispositivo. Puedes seguir mirando.
a-rematch-has-begun = Ha empezado una revancha.

## table_cards.js

name-to-move = Le toca a { $name }
names-won =
    { $count ->
        [one] Ganó { $names }
       *[other] Ganaron { $names }
    }
open-seats =
    { $count ->
        [one] { $count } asiento libre
       *[other] { $count } asientos libres
    }
a-table = Una mesa
damaged = Dañada
resigned = Abandonada
about-to-start = A punto de empezar
