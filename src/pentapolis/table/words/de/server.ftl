### Die Sätze des Servers.

who-resigned = Aufgegeben: { $names }.

## Ablehnungen

stock-the-game-is-over = Die Partie ist vorbei.
stock-the-game-has-not-begun = Die Partie hat noch nicht begonnen.
stock-the-game-has-already-begun = Die Partie hat schon begonnen.
stock-the-game-is-not-in = Die Partie läuft nicht.
stock-this-game-is-not-over = Diese Partie ist noch nicht vorbei.
stock-the-game-is-not-over = Die Partie ist noch nicht vorbei, und ihre Datei würde Geheimes verraten.
stock-there-is-no-such-table = Diesen Tisch gibt es nicht. Vielleicht ist der Link unvollständig, oder der Tisch wurde entfernt.
stock-the-server-is-busy-try = Der Server ist ausgelastet. Versuch es noch einmal.
stock-the-server-is-busy-tables = Der Server ist ausgelastet: An { $count } Tischen wird gespielt.
stock-the-server-is-busy-pages = Der Server ist ausgelastet: { $count } Seiten sind verbunden.
stock-the-server-met-a-fault = Im Server ist ein Fehler aufgetreten. Näheres steht in seinem Protokoll.
stock-this-address-has-pages-open = Von dieser Adresse sind schon { $count } Seiten geöffnet.
stock-this-table-is-full-pages = Dieser Tisch ist voll: Er ist schon { $count }-mal geöffnet.
stock-this-table-cannot-be-drawn = Dieser Tisch lässt sich nicht anzeigen. Der Gastgeber kann ihn exportieren oder entfernen.
stock-this-table-cannot-be-opened = Dieser Tisch lässt sich nicht öffnen, denn sein Spielstand ist beschädigt. Der Gastgeber kann ihn exportieren oder entfernen.
stock-this-table-cannot-be-opened-its = Dieser Tisch lässt sich nicht öffnen. { $cause } Der Gastgeber kann ihn exportieren oder entfernen.
stock-this-game-failed-the-servers = In dieser Partie ist ein Fehler aufgetreten. Näheres steht im Protokoll des Servers.
stock-the-bots-are-waiting = Die Bots warten. { $cause }
stock-the-bots-cannot-go-on = Die Bots kommen nicht weiter. Der Gastgeber kann den Tisch exportieren oder entfernen.
stock-too-many-the-limit-is = Das war zu viel auf einmal. Warte einen Moment.
stock-whispers-begin-when-the-game = Flüstern geht erst, wenn die Partie läuft.
stock-a-whisper-goes-to-another = Zuflüstern kannst du nur einer anderen Person am Tisch.
stock-only-a-player-at-this = Das kann nur, wer an diesem Tisch mitspielt.
stock-only-the-tables-host-can = Das kann nur der Gastgeber.
stock-only-the-clubs-owner-can = Das kann nur die Clubleitung. `pentapolis club` zeigt ihren Link.
stock-only-a-persons-seat-has = Nur der Platz eines Menschen hat einen Link.
stock-that-step-is-stale-the = Dieser Zug kommt zu spät: Die Partie ist schon weiter.
stock-it-is-not-your-move = Du bist nicht dran: Ein Bot spielt für dich.
stock-it-is-not-your-move-is = Du bist nicht dran: { $name } ist am Zug.
stock-every-seat-is-taken-you = Alle Plätze sind besetzt. Du kannst aber zuschauen.
stock-the-game-has-begun-you = Die Partie hat begonnen. Du kannst aufgeben oder einen Bot spielen lassen.
stock-the-lobby-has-just-changed = In der Lobby hat sich gerade etwas geändert. Sieh noch einmal nach.
stock-nobody-can-sit-in-two = Niemand kann auf zwei Plätzen sitzen.
stock-has-resigned = { $name } hat aufgegeben.
stock-that-is-a-bot = Das ist ein Bot.
stock-this-device-has-no-profile = Dieses Gerät hat kein Profil. Vielleicht wurde es abgemeldet.
stock-this-devices-seats-may-have = Die Plätze dieses Geräts haben sich vielleicht geändert. Verbinde dich neu.
stock-this-needs-a-cookie-allow = Dafür ist ein Cookie nötig. Erlaube Cookies für diese Seite und lade sie neu.
stock-this-table-does-not-know = Dieser Zugang gilt an diesem Tisch nicht. Der Gastgeber kann einen neuen Link erstellen.
stock-that-is-not-this-clubs = Das ist nicht der Schlüssel dieses Clubs. Vielleicht wurde er geändert.
stock-hints-are-off-at-this = An diesem Tisch gibt es keine Tipps.
stock-no-hint-could-be-worked = Es ließ sich kein Tipp finden.
stock-no-review-could-be-worked = Die Partie ließ sich nicht analysieren.
stock-your-profile-has-no-such = Dieses Gerät gehört nicht zu deinem Profil.
stock-not-found = Nicht gefunden.
stock-the-table-has-just-changed = Am Tisch hat sich gerade etwas geändert. Sieh noch einmal nach.
stock-that-seat-is-your-own = Das ist dein eigener Platz. Du kannst dort aufgeben.
stock-that-code-opens-no-profile = Dieser Code öffnet kein Profil. Er ist falsch eingegeben, schon benutzt oder abgelaufen.
stock-this-server-is-full-tables = Dieser Server ist voll. Gespeicherte Tische: { $count }.
stock-this-server-is-full-profiles = Dieser Server ist voll. Gespeicherte Profile: { $count }.
stock-the-request-never-arrived = Die Anfrage ist nicht vollständig angekommen.
stock-not-a-known-push-service = Der Push-Dienst dieses Browsers ist unbekannt.
stock-the-database-went-away = Die Datenbank ist beim Speichern ausgefallen. Sieh nach, ob gespeichert wurde.
stock-the-database-cannot-be-reached = Der Server erreicht seine Datenbank nicht. Versuch es gleich noch einmal.
stock-the-database-is-damaged = Die Datenbank des Servers ist beschädigt. `pentapolis backup` nennt, was verloren ist, und sichert den Rest.
stock-the-disk-is-full = Das hat nicht geklappt: Die Festplatte des Servers ist voll.
stock-the-disk-is-failing = Das hat nicht geklappt: Die Festplatte des Servers ist voll oder defekt.
stock-the-data-was-replaced = Nichts wurde geändert, denn der Server kann nicht speichern: Seine Daten wurden im Betrieb gelöscht oder ersetzt. Sein Protokoll nennt, was gerettet wurde.
stock-making-a-table-here-needs = Um hier einen Tisch zu eröffnen, brauchst du den Clubschlüssel. Öffne den Link, den der Server ausgegeben hat, oder sende den Schlüssel als Authorization: Bearer KEY.

## Ansagen im Chat

stock-is-now-called = { $name } heißt jetzt { $new }.
stock-a-bot-now-plays-for = Für { $name } spielt jetzt ein Bot.
stock-is-back = { $name } ist zurück.
stock-resigned = { $name } hat aufgegeben.
stock-has-left-the-club = { $name } hat den Club verlassen.
stock-has-a-new-link = { $name } hat einen neuen Link.
stock-the-host-made-a-new = Der Gastgeber hat einen neuen Link für { $name } erstellt.
stock-took-a-hint-so-this = { $name } hat einen Tipp genutzt, daher wird die Partie nicht gewertet.
stock-undid-a-move-so-this = { $name } hat einen Zug zurückgenommen, daher wird die Partie nicht gewertet.
stock-ran-out-of-time-a = Die Zeit von { $name } ist abgelaufen. Bis zur Rückkehr spielt ein Bot.
stock-the-bot-playing-keeps-failing = Der Bot für { $name } fällt immer wieder aus, daher übernimmt ein einfacherer.
stock-the-bot-playing-failed-so = Der Bot für { $name } ist ausgefallen, daher hat ein einfacherer gezogen. Näheres steht im Protokoll des Servers.
stock-the-host-exported-the-game = Der Gastgeber hat die bisherige Partie exportiert, samt allem Verdeckten.
