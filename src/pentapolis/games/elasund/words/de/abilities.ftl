noun-gold = { $count } Gold
    .each = jedes Gold
    .many = Gold
noun-influence = { $count } Einfluss
    .each = jede Einflusskarte
    .many = Einfluss
noun-trade = { $count } Handel
    .each = jeden Handelspunkt
    .many = Handel
noun-cube = { $count ->
        [one] { $count } Siegstein
       *[other] { $count } Siegsteine
    }
    .each = jeden Siegstein
    .many = Siegsteine
noun-building = { $count } Gebäude
    .each = jedes Gebäude
    .many = Gebäude
noun-named = { $count } Gebäude „{ $card }“
    .each = jedes Gebäude „{ $card }“
    .many = Gebäude „{ $card }“
noun-wall = { $count ->
        [one] { $count } Mauer
       *[other] { $count } Mauern
    }
    .each = jede Mauer
    .many = Mauern
noun-tower = { $count ->
        [one] { $count } Turm
       *[other] { $count } Türme
    }
    .each = jeden Turm
    .many = Türme
noun-church = { $count ->
        [one] { $count } Kirchenteil
       *[other] { $count } Kirchenteile
    }
    .each = jedes Kirchenteil
    .many = Kirchenteile
noun-permit = { $count ->
        [one] { $count } ausliegendes Baurecht
       *[other] { $count } ausliegende Baurechte
    }
    .each = jedes ausliegende Baurecht
    .many = ausliegende Baurechte
noun-windmill = { $count ->
        [one] { $count } Windmühle
       *[other] { $count } Windmühlen
    }
    .each = jede Windmühle
    .many = Windmühlen
noun-neighbour = { $count } Nachbargebäude
    .each = jedes Nachbargebäude
    .many = Nachbargebäude
noun-own-neighbour = { $count ->
        [one] { $count } eigenes Nachbargebäude
       *[other] { $count } eigene Nachbargebäude
    }
    .each = jedes eigene Nachbargebäude
    .many = eigene Nachbargebäude
noun-rival-neighbour = { $count ->
        [one] { $count } gegnerisches Nachbargebäude
       *[other] { $count } gegnerische Nachbargebäude
    }
    .each = jedes gegnerische Nachbargebäude
    .many = gegnerische Nachbargebäude

moment-build = { $whose ->
        [you] wenn du { what-is-built } baust
        [rival] wenn ein Gegner { what-is-built } baut
       *[everyone] wenn jemand { what-is-built } baut
    }
what-is-built = { $what ->
        [anything] etwas
        [building] ein Gebäude
        [wall] eine Mauer
        [tower] einen Turm
        [church] ein Kirchenteil
       *[named] ein Gebäude „{ $card }“
    }{ $where ->
        [beside] {" "}nebenan
        [windmill] {" "}auf einer Windmühle
       *[anywhere] {""}
    }
moment-roll = { $whose ->
        [you] wenn du { what-is-rolled } würfelst
        [rival] wenn ein Gegner { what-is-rolled } würfelt
       *[everyone] wenn jemand { what-is-rolled } würfelt
    }
what-is-rolled = { $total ->
        [0] einen Pasch
        [7] Piraten
       *[other] eine { $total }
    }
moment-pull-down = { $whose ->
        [you] wenn du ein Gebäude abreißt
        [rival] wenn ein Gegner ein Gebäude abreißt
       *[everyone] wenn jemand ein Gebäude abreißt
    }
moment-lose = { $whose ->
        [you] wenn du ein Gebäude verlierst
        [rival] wenn ein Gegner ein Gebäude verliert
       *[everyone] wenn jemand ein Gebäude verliert
    }
moment-permit = { $whose ->
        [you] wenn du ein Baurecht legst
        [rival] wenn ein Gegner ein Baurecht legt
       *[everyone] wenn jemand ein Baurecht legt
    }
moment-take-gold = { $whose ->
        [you] wenn du Gold nimmst
        [rival] wenn ein Gegner Gold nimmt
       *[everyone] wenn jemand Gold nimmt
    }
moment-built = wenn du dieses Gebäude baust
moment-pulled-down = wenn dieses Gebäude abgerissen wird
moment-dock = { $here ->
        [yes] wenn das Schiff an einer seiner Reihen anlegt
       *[no] wenn das Schiff anlegt
    }
moment-raid = { $here ->
        [yes] wenn Piraten eine seiner Reihen überfallen
       *[no] bei einem Piratenüberfall
    }
moment-turn-end = am Ende deines Zuges
if-ship-is-here = das Schiff an einer seiner Reihen liegt

effect-shelter = { cards } vor ihnen schützen
effect-build-again = in diesem Zug einmal mehr bauen
effect-place = ein Baurecht auf ein beliebiges freies Feld legen
effect-change = ein eigenes Baurecht versetzen oder erhöhen
uses = { $you ->
        [yes] Du nutzt „{ $card }“
       *[no] { $who } nutzt „{ $card }“
    }
shelters = { $you ->
        [yes] { $card }: Du schützt { cards } vor den Piraten
       *[no] { $card }: { $who } schützt { cards } vor den Piraten
    }
may-build-again = { $you ->
        [yes] { $card }: Du darfst einmal mehr bauen
       *[no] { $card }: { $who } darf einmal mehr bauen
    }
may-place = { $you ->
        [yes] { $card }: Du darfst ein Baurecht legen
       *[no] { $card }: { $who } darf ein Baurecht legen
    }
may-change = { $you ->
        [yes] { $card }: Du darfst ein Baurecht versetzen oder erhöhen
       *[no] { $card }: { $who } darf ein Baurecht versetzen oder erhöhen
    }

as-special-action = Sonderaktion: { $sentence }
use = { $card } nutzen
cannot-use = Dafür fehlt dir gerade etwas.
decline = Verzichten
prompt-use = Nutze ein Gebäude oder Einfluss, oder beende deinen Zug.
prompt-forfeit = Ein Gebäude kostet dich Einfluss: Wirf { cards } ab.
    .others = { $who } muss { cards } abwerfen.
source-abilities = Fähigkeiten
lesson-abilities = Ein Gebäude mit Blitz wirkt für seinen Besitzer, solange es steht. Tippe es an, um zu lesen, was es tut.
    .title = Gebäude mit Fähigkeiten
why-ability = Seine Fähigkeit lohnt sich.
why-use = Die Fähigkeit dieses Gebäudes zahlt sich jetzt aus.
why-decline = Nichts davon würde dir helfen.
