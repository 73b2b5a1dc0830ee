noun-named = { NAME($item) } ×{ $count }
    .each = je 1 { NAME($item) }
    .many = { NAME($item) }
noun-token = { $count } Marker
    .each = jeden Marker
    .many = Marker
noun-build = { $count ->
        [one] { $count } Bauaktion
       *[other] { $count } Bauaktionen
    }
noun-range = { $count } Reichweite
noun-attack = { $count } Angriff
noun-defence = { $count } Abwehr
noun-loot = { $count } Beute
noun-expansion = { $count ->
        [one] { $count } Anbau
       *[other] { $count } Anbauten
    }
    .each = jeden Anbau
    .many = Anbauten
noun-adjacent-expansion = { $count ->
        [one] { $count } angrenzenden Anbau
       *[other] { $count } angrenzende Anbauten
    }
    .each = jeden angrenzenden Anbau
    .many = angrenzende Anbauten
noun-guarded-expansion = { $count ->
        [one] { $count } bewachten Anbau
       *[other] { $count } bewachte Anbauten
    }
    .each = jeden bewachten Anbau
    .many = bewachte Anbauten
noun-damaged-expansion = { $count ->
        [one] { $count } beschädigten Anbau
       *[other] { $count } beschädigte Anbauten
    }
    .each = jeden beschädigten Anbau
    .many = beschädigte Anbauten
noun-drone = { $count ->
        [one] { $count } Drohne
       *[other] { $count } Drohnen
    }
    .each = jede Drohne
    .many = Drohnen
noun-adjacent-drone = { $count ->
        [one] { $count } angrenzende Drohne
       *[other] { $count } angrenzende Drohnen
    }
    .each = jede angrenzende Drohne
    .many = angrenzende Drohnen
noun-ruin = { $count ->
        [one] { $count } Ruine
       *[other] { $count } Ruinen
    }
    .each = jede Ruine
    .many = Ruinen
noun-trip = { $count ->
        [one] { $count } Zeitreise
       *[other] { $count } Zeitreisen
    }
    .each = jede Zeitreise
    .many = Zeitreisen
noun-resource = { $count ->
        [one] { $count } Rohstoff nebenan
       *[other] { $count } Rohstoffe nebenan
    }
    .each = jeden Rohstoff nebenan
    .many = Rohstoffe nebenan

moment-who = { $whose ->
        [everyone] jemand
       *[rival] dein Gegner
    }
moment-place = { $named ->
        [yes] {" "}({ $card })
       *[no] {""}
    }{ $beside ->
        [yes] {" "}direkt daneben
       *[no] {""}
    }
moment-build = { $whose ->
        [you] wenn du{ moment-place } baust
       *[other] wenn { moment-who }{ moment-place } baut
    }
moment-launch = { $whose ->
        [you] wenn du{ moment-place } eine Drohne startest
       *[other] wenn { moment-who }{ moment-place } eine Drohne startet
    }
moment-fly = { $whose ->
        [you] wenn du{ moment-place } eine Drohne fliegst
       *[other] wenn { moment-who }{ moment-place } eine Drohne fliegt
    }
moment-attack = { $whose ->
        [you] wenn du{ moment-place } angreifst
       *[other] wenn { moment-who }{ moment-place } angreift
    }
moment-hit = { $whose ->
        [you] wenn du{ moment-place } triffst
       *[other] wenn { moment-who }{ moment-place } trifft
    }
moment-miss = { $whose ->
        [you] wenn du{ moment-place } verfehlst
       *[other] wenn { moment-who }{ moment-place } verfehlt
    }
moment-attacked = { $whose ->
        [you] wenn du{ moment-place } angegriffen wirst
       *[other] wenn { moment-who }{ moment-place } angegriffen wird
    }
moment-raided = { $whose ->
        [you] wenn du{ moment-place } getroffen wirst
       *[other] wenn { moment-who }{ moment-place } getroffen wird
    }
moment-fall = { $whose ->
        [you] wenn du{ moment-place } einen Anbau verlierst
       *[other] wenn { moment-who }{ moment-place } einen Anbau verliert
    }
moment-travel = { $whose ->
        [you] wenn du in der Zeit reist
       *[other] wenn { moment-who } in der Zeit reist
    }
moment-this-built = beim Bau
moment-this-attacked = wenn dies angegriffen wird
moment-this-raided = wenn dies getroffen wird
moment-this-falls = wenn dies fällt
moment-this-launched = beim Start
moment-this-flies = vor jedem eigenen Flug
moment-this-attacks = wenn diese Drohne angreift
moment-this-hits = wenn diese Drohne trifft
moment-this-misses = wenn diese Drohne verfehlt
moment-turn-end = am Ende deines Zuges

effect-repair = { tokens } auf deinen niedrigsten beschädigten Anbau hier oder daneben zurücklegen
effect-damage = { tokens } vom niedrigsten unbewachten gegnerischen Anbau hier oder daneben nehmen
effect-recharge = deine Drohnen sofort aufladen

fits = Der Bauplan auf { $place }: { $card }
saves = { $card } spart { pile }
strikes = { $card } schlägt auf { $place } zu
repairs = { $card } legt einen Marker auf { $place } zurück
recharges = { $card } lädt die Drohnen auf

panel-designs = Baupläne
panel-designs-to-launch = Drohnen
design-expansion = Ein Anbau.
design-drone = Eine Drohne.
design-cost = Kosten: { pile }.
design-limit = Du darfst höchstens { $count } zugleich haben.
design-step = { $card }: Wähle jetzt das Feld.
no-tokens = Dir fehlt noch: { pile }.
why-design = Dieser Bauplan bringt mehr als ein einfaches Teil.
lesson-designs = Statt eines einfachen Anbaus oder einer einfachen Drohne darfst du einen Bauplan bezahlen: Tippe auf die Karte und dann auf ein Feld. Er wirkt von selbst, solange das Teil steht.
    .title = Baupläne
lesson-boosts = Bauaktionen, Reichweite und Angriff erhöhen deinen nächsten Wurf dieser Art. Abwehr senkt den nächsten Angriff auf dich, und Beute bringt dir beim nächsten Angriff mehr Marker.
    .title = Boni
