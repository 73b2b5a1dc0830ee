### Die Seiten rund ums Spiel. Nur Text, Fakten und Auswahl nach einem Fakt.

export = Exportieren
remove = Entfernen
it-closes-for-everyone-you = Der Tisch wird für alle geschlossen. Auf der Startseite kannst du ihn wiederherstellen.
remove-this-table = Diesen Tisch entfernen?
the-server-cannot-be-reached = Der Server ist nicht erreichbar. Versuch es gleich noch einmal.

## chat.js

name-says = { $name } sagt
whisper-to = { $name } zuflüstern
chat-unread = Chat, { $unread } ungelesen
whispers-to = { $you ->
        [yes] flüstert dir zu
       *[no] flüstert { $name } zu
    }
chat = Chat
messages = Nachrichten
nobody-has-said-anything-yet = Noch hat niemand etwas gesagt.
who-is-speaking = Wer spricht
send-to = Senden an
message = Nachricht
send = Senden
remove-this-message = Diese Nachricht entfernen?
remove-this-message-question = Diese Nachricht entfernen
to-everyone = An alle

## clocks.js, closed.js, club.js, line.js

days-a-turn = { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    } pro Zug
days-and-hours = { $days } T. { $hours } Std.
clock-seconds = { $count } Sek.
clock-minutes = { $count } Min.
hours-and-minutes = { $hours } Std. { $minutes } Min.
remove-name = { $name } entfernen?
none = Keine
restore-the-table = Tisch wiederherstellen
last-here = { $standing }, zuletzt hier: { $date }
remove-table-of = Diesen Tisch ({ $title }) entfernen?
you = Du
member = Mitglied
guest = Gast
their-profile-is-deleted-and = Das Profil wird gelöscht, und die Person verliert ihre Plätze. Damit sie nicht wiederkommt, ändere auch den Schlüssel.
no-name-yet = Noch ohne Namen
remove-this-player = Diese Person entfernen?
it-closes-for-everyone-and = Der Tisch wird für alle geschlossen, und der Gastgeber kann ihn nicht wiederherstellen.
change-the-clubs-key = Clubschlüssel ändern?
the-old-link-lets-nobody = Der alte Link lässt niemanden mehr herein. Wer Mitglied ist, bleibt es.
change-it = Ändern
connection-lost-reconnecting = Verbindung verloren. Neuer Versuch …

## devices.js

device-link = Öffne den Link auf deinem anderen Gerät, um dort mit deinem Profil zu spielen. Er gilt { $count } Minuten lang und nur einmal.
are-you = Bist du { $name }?
only-your-own-code = { $has_profile ->
        [yes] Mach nur weiter, wenn es dein eigener Code ist. Deine bisherigen Partien hier wandern in dieses Profil, sofern sie nicht über ein anderes Gerät oder einen Rettungscode erreichbar bleiben.
       *[no] Mach nur weiter, wenn es dein eigener Code ist.
    }
add-a-device = Gerät hinzufügen
i-have-saved-it = Ist notiert
your-recovery-code = Dein Rettungscode
write-it-down-and-keep = Schreib ihn auf und halte ihn geheim. Er holt deine Partien und Ratings auf jedes Gerät zurück und wird nur jetzt angezeigt.
your-code = Dein Code
is-this-your-profile = Ist das dein Profil?
that-is-me = Das bin ich

## dom.js, fields.js, footnote.js, hand_over.js

bot-name = { $bot ->
        [easy] Leichter Bot
        [normal] Normaler Bot
        [hard] Starker Bot
       *[other] Bot { $name }
    }
bot-level = { $bot ->
        [easy] Leicht
        [normal] Normal
        [hard] Stark
       *[other] { $name }
    }
that-did-not-work = Das hat nicht geklappt
close = Schließen
cancel = Abbrechen
seat-by-lot = Plätze auslosen
draw-the-order-of-play = Die Reihenfolge wird zu Beginn ausgelost.
allow-hints = Tipps erlauben
taking-one-makes-the-game = Nach einem Tipp ist die Partie ungewertet.
when-your-time-runs-out = Läuft deine Zeit ab, spielt ein Bot, bis du zurück bist.
clock = Bedenkzeit
list-in-the-lobby = In der Lobby zeigen
anyone-in-the-club-can = Alle im Club können mitspielen oder zuschauen.
what-name-sees = Das sieht { $name }.
you-are-watching-you-have = Du schaust zu und hast in dieser Partie keinen Platz.
put-away = Ausblenden
you-resigned-a-bot-is = Du hast aufgegeben. Ein Bot spielt für dich zu Ende.
a-bot-is-playing-your = Ein Bot spielt für dich.
take-it-back = Selbst spielen
pass-the-device-to = Gib das Gerät an { $name }
i-am = Ich bin { $name }
pass-the-device = Gerät weitergeben
everyone-else-look-away = Alle anderen: bitte wegschauen.
look-at-the-board-first = Erst den Spielplan ansehen

## history.js, home.js, languages.js

rated-games = { $count ->
        [one] { $count } gewertete Partie
       *[other] { $count } gewertete Partien
    }{ $provisional ->
        [yes] , vorläufig
       *[no] { "" }
    }
rating-course = Dein Rating hat sich von { $first } auf { $last } entwickelt.
replay-title = { $title } nachspielen
scored-against = { $date }: { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    } gegen { $rivals }
place = { $place }.
replay = Nachspielen
join = Mitspielen
watch = Zuschauen
restore = Zurückholen
language = Sprache
model-translated = Diese Seiten hat ein Sprachmodell übersetzt. Wie du sie korrigierst, steht in docs/languages.md von Pentapolis.

## lobby.js, membership.js

seat-is-yours = du
seat-is-here = da
seat-is-away = abwesend
clock-is = Bedenkzeit: { $clock }.
waiting-for-more = { $count ->
        [one] Es fehlt noch { $count } Person.
       *[other] Es fehlen noch { $count } Personen.
    } Sobald alle sitzen, geht es los.
no-seat-is-open = { $host ->
        [yes] Kein Platz ist frei. Starte oder füge einen hinzu.
       *[no] Kein Platz ist frei. Der Gastgeber kann starten oder einen hinzufügen.
    }
seat-number = Platz { $number }
remove-seat = Platz { $number } entfernen
unseat = Platz von { $name } freigeben
start-with = Mit { $count } starten
options = Optionen
take-a-seat = Platz nehmen
your-name = Dein Name
scan-to-join = Scannen und mitspielen
read-the-rules = Regeln lesen
seats-are-drawn-by-lot = Die Plätze werden ausgelost.
open-seat = Freier Platz
start-with-bots = Mit Bots starten
add-a-seat = Platz hinzufügen
enter-the-club = Eintreten
that-link-did-not-work = Dieser Link funktioniert nicht
link-or-key = Link oder Schlüssel
this-club-has-a-key = Dieser Club hat einen Schlüssel
to-start-a-game-scan = Um eine Partie zu starten, scanne den QR-Code des Clubs oder füge hier seinen Link ein. Beides bekommst du von der Clubleitung.

## menu.js

seat-has-resigned = aufgegeben
new-link-for = Neuen Link für { $name } erstellen?
seat-of = Platz von { $name }
resign-as = Als { $name } aufgeben?
seat-has-stand-in = { $where }, ein Bot spielt
table-menu = Tischmenü
this-table = Dieser Tisch
this-game-is-rated = Diese Partie wird gewertet.
a-loss-still-counts = Eine Niederlage zählt für dich weiterhin.
take-back = Selbst spielen
stop-the-bot = Bot stoppen
let-a-bot-play = Bot spielen lassen
the-seat-leaves-this-device = Dieses Gerät gibt den Platz ab, und alle erfahren es.
their-old-link-stops-working = Der alte Link wird ungültig, und alle erfahren es.
make-a-link = Link erstellen
whoever-opens-this-link-has = Wer diesen Link öffnet, bekommt den Platz.
new-link = Neuer Link
open-this-on-your-other = Öffne den Link auf deinem anderen Gerät. Halte ihn geheim: Wer ihn hat, spielt in deinem Namen.
open-this-on-a-big = Öffne den Link auf einem großen Bildschirm. Er zeigt nur, was alle sehen dürfen.
anyone-with-this-link-can = Wer diesen Link hat, kann zuschauen, sieht aber nichts Geheimes.
your-private-link = Dein privater Link
move-to-another-device = Gerät wechseln
take-off-the-lobby = Aus der Lobby nehmen
invite-spectators = Zuschauer einladen
watch-this-game = Bei dieser Partie zuschauen
show-on-a-television = Auf dem Fernseher zeigen
the-table-screen = Der Tischbildschirm
you-cannot-come-back-if = Du kannst nicht zurückkehren. Können andere weiterspielen, spielt ein Bot für dich zu Ende.
resign = Aufgeben
export-the-game-so-far = Bisherige Partie exportieren?
the-file-shows-everything-that = Die Datei zeigt alles Verdeckte, deshalb erfahren es alle am Tisch.
the-game-will-be-unrated = Die Partie wird dann nicht gewertet.
replay-and-review = Nachspielen und analysieren
download-the-record = Partie herunterladen
export-the-game-so-far-question = Bisherige Partie exportieren
remove-the-table = Tisch entfernen

## notify.js, profile.js

cannot-be-reached-closed = Dieser Browser ist nicht erreichbar, wenn er geschlossen ist. { $cause }
stop-notifying-me = Nicht mehr benachrichtigen
notify-me-of-my-turn = Melden, wenn ich dran bin
this-browser-blocks-notifications-from = Dieser Browser blockiert Benachrichtigungen vom Tisch.
only-while-the-page-is = Nur bei geöffneter Seite
your-move = Du bist dran
last-used = Zuletzt benutzt: { $date }
sign-out-device = { $device } abmelden?
rating-is = Rating { $rating }
make-a-new-recovery-code = Neuen Rettungscode erstellen?
the-old-one-stops-working = Der alte wird ungültig.
make-a-code = Code erstellen
new-recovery-code = Neuer Rettungscode
get-a-recovery-code = Rettungscode holen
it-can-no-longer-see = Das Gerät hat dann keinen Zugriff mehr auf deine Partien.
you-have-no-other-device = Du hast weder ein anderes Gerät noch einen Rettungscode. Deine Partien und Ratings gehen also verloren.
this-device = Dieses Gerät
a-browser = Ein Browser
sign-out = Abmelden
delete-your-profile = Dein Profil löschen?
your-ratings-results-and-devices = Deine Ratings, Ergebnisse und Geräte werden endgültig gelöscht, und du gibst alle laufenden Partien auf. Gemeinsame Partien bleiben den anderen erhalten.
delete = Löschen

## rated.js, replay.js, review.js

unrated = Ungewertet: { $reason ->
        [imported] Die Partie stammt aus einer Datei.
        [variant] Die Partie nutzt eigene Inhalte.
        [shared] Ein Gerät hatte zu Beginn mehrere Plätze.
        [bot] Einer der Bots hat kein Rating.
        [hint] Jemand hat einen Tipp genutzt.
        [undo] Gegen Menschen wurde ein Zug zurückgenommen.
        [practice] Es war eine Übungspartie.
        [stand-in] Jemand hat einen Bot für sich spielen lassen.
        [export] Der Gastgeber hat die Partie samt Verdecktem exportiert.
        [unknown] Nicht alle hatten ein eigenes Profil.
        [merged] Die Partie lief unter einem anderen Profil.
       *[earlier] Die Partie begann, bevor es Ratings gab.
    }
question = { $verb }?
the-game-will-no-longer = Die Partie ist dann ungewertet, aber eine Niederlage zählt für dich weiterhin. Die anderen erfahren es.
this-is-a-replay = Dies ist eine Wiederholung.
move = Zug
play = Abspielen
pause = Pause
going-through-the-game = Die Partie wird analysiert …
winning-chances = Siegchancen
play-it = Zug ausführen
a-spectator = Zuschauer
see-the-game-as = Aus Sicht von
back-to-the-table = Zurück zum Tisch
this-replay = Diese Wiederholung
all-games = Alle Spiele
review = Analyse
replay-menu = Menü der Wiederholung
previous-move = Voriger Zug
next-move = Nächster Zug
chose-better = { $name } wählte „{ $played }“: { $percent } % mehr Siegchance als mit „{ $alternative }“.
chose-worse = { $name } wählte „{ $played }“: { $percent } % weniger Siegchance als mit „{ $alternative }“.
chose-alike = { $name } wählte „{ $played }“: etwa so gut wie „{ $alternative }“.
the-moves-that-mattered-most = Die wichtigsten Züge
these-are-a-bots-estimates = Das sind Schätzungen eines Bots. Tippe ins Diagramm, um an diese Stelle zu springen.
start = Start
end = Ende
each-players-winning-chances-from = Die Siegchancen aller vom Anfang bis zum Ende der Partie

## seat_actions.js, setup.js, share.js

give-seat-back = Platz von { $name } zurückgeben?
you-opened-its-link-you = Du hast den Link zu diesem Platz geöffnet. Gibst du den Platz zurück, hast du keinen Zugriff mehr darauf. Wer ihn sonst hat, behält ihn.
give-it-back = Zurückgeben
rename = Umbenennen
not-me = Nicht ich
leave = Verlassen
new-name = Neuer Name
save = Speichern
your-name-at-this-table = Dein Name an diesem Tisch
player-number = Spieler { $number }
name-of-player = Name von Spieler { $number }
player-count = { $count } Spieler
player = Spieler
invite-a-friend = Jemanden einladen
on-this-device = An diesem Gerät
open-the-table = Tisch eröffnen
against-bots = Bots
with-friends = Freunde
one-device = Ein Gerät
company = Mit wem
players = Spielerzahl
local-link-use-address = Nur dieser Computer kann den Link öffnen. Für andere Geräte rufe diese Seite über die Netzwerkadresse des Computers auf und teile sie von dort.
local-link-use-option = Nur dieser Computer kann den Link öffnen. Für andere Geräte starte den Server mit { $option }. Der Tisch bleibt erhalten.
qr-code-of-the-link = QR-Code des Links
link = Link
copy = Kopieren
copied = Kopiert
selected = Markiert

## table.js, table_cards.js

then-reload = { $cause } Lade dann diese Seite neu.
notices = Hinweise
undo = Zurück
take-a-hint = Tipp holen
your-seat-could-not-be = Du konntest deinen Platz nicht einnehmen
you-have-no-seat-here = Du hast hier keinen Platz mehr
the-seat-has-a-new = Der Platz hat einen neuen Link oder wurde freigegeben, oder dieses Gerät wurde abgemeldet. Zuschauen kannst du weiterhin.
a-rematch-has-begun = Eine Revanche hat begonnen.
name-to-move = { $name } ist dran
names-won = { $count ->
        [one] { $names } hat gewonnen
       *[other] { $names } haben gewonnen
    }
open-seats = { $count ->
        [one] { $count } freier Platz
       *[other] { $count } freie Plätze
    }
a-table = Ein Tisch
damaged = Beschädigt
resigned = Aufgegeben
about-to-start = Beginnt gleich
