### Aufforderungen, Züge, Vorschauen und Ablehnungen.

prompt-roll = { $who } würfelt.
prompt-chance = Eine Karte wird aufgedeckt.
prompt-steer = Das Schiff fährt zwei Reihen weit: Wähle, wohin.
    .others = { $who } steuert das Schiff.
prompt-raid = Piraten! Wähle die Reihe, die sie plündern.
    .others = { $who } wählt die Reihe für die Piraten.
prompt-tribute = Piraten! Gib { cards } ab.
    .others = { $who } muss den Piraten { cards } geben.
prompt-shortage = Der Einfluss ist knapp: Gib { cards } zurück.
    .others = { $who } muss { cards } zurückgeben.
prompt-build = { $builds ->
        [yes] Bau, wenn du willst. Dann { permit-step }.
       *[no] Dein Zug: { CAPITAL(permit-step) }.
    }
    .others = { $who } baut oder legt ein Baurecht.
permit-step = { $permit ->
        [ship] leg ein Baurecht zum Schiff (Reihe { OR($rows) }) oder nimm Gold
        [beside] leg ein Baurecht in Reihe { OR($rows) } oder nimm Gold
        [paid] zahle für ein Baurecht in beliebiger Reihe oder nimm Gold
       *[none] nimm Gold
    }
prompt-replace = Überbaue ein gleich großes Gebäude.
    .others = { $who } ersetzt ein Gebäude.
prompt-rehouse = Deine Hütte wurde überbaut: Wähle ihren neuen Platz.
    .others = { $who } versetzt eine Hütte.
prompt-found = Wähle das Kirchenteil für das Fundament.
    .others = { $who } legt den Grundstein der Kirche.
prompt-any-row = Wähle ein beliebiges freies Feld für dein Baurecht.
    .others = { $who } legt ein Baurecht.
prompt-special = { $choices ->
        [1] Dein Einfluss reicht für keine Aktion: Beende deinen Zug.
       *[other] Nutze Einfluss oder beende deinen Zug.
    }
    .others = { $who } darf eine Sonderaktion ausführen.
prompt-bonus = Wähle ein freies Feld für ein Baurecht oder nimm Gold.
    .others = { $who } nimmt einen Bonus.
prompt-change = Wähle ein eigenes Baurecht zum Versetzen oder Erhöhen.
    .others = { $who } ändert ein Baurecht.

progress = { $leader ->
        [0] Ziel: { cubes }
       *[other] Spitze: { $leader } von { $count }
    }
could-win = { $who } könnte im nächsten Zug gewinnen.
verdict-last-cube = { $winners } hat zuerst alle { cubes } gesetzt.
verdict-most = { nobody-finished }, also entscheiden die meisten Siegsteine.
verdict-tie = { nobody-finished }. Bei gleich vielen Siegsteinen zählt der Handel, dann das Gold: { $winners } gewinnt.
verdict-shared = { nobody-finished }. { $winners } liegen bei Siegsteinen, Handel und Gold gleichauf und teilen sich den Sieg.
nobody-finished = Nach { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } hat niemand alle Siegsteine gesetzt
costs = Kostet { $gold } Gold.
needs-gold = Dir { $gold ->
        [one] fehlt
       *[other] fehlen
    } { $gold } Gold.

## Das Schiff

sail = Zur Reihe { $row } segeln
raid = Reihe { $row } plündern
ship-must-leave = Das Schiff muss diese Reihe verlassen.
permit-then = { COUNT($rows) ->
        [0] Weder in dieser Reihe noch daneben ist Platz für ein Baurecht.
       *[other] { $full ->
            [yes] Die Reihe ist voll, dein Baurecht kommt dann in Reihe { OR($rows) }.
           *[no] Dein Baurecht kommt dann in diese Reihe.
        }
    }
nobody-loses = Niemand verliert eine Karte.
pirates-take = Die Piraten rauben { EACH($losses, "cards-from") }.
cards-from = { cards } von { seat }
towers-win = Deine Türme erbeuten { $count } davon.
produces-nothing = Sie bringt nichts ein.
gold-would-run-short = Der Bank fehlt dafür Gold, also geben alle die Hälfte ihres Goldes zurück.
influence-would-run-short = Der Bank fehlt dafür Einfluss, also geben alle die Hälfte ihres Einflusses zurück.
row-pays = Sie bringt { JOIN(EACH($shares, "share"), "; ") }.
share = { seat } { EACH($goods, "goods") }
give-up = { WORD("card", $good) } abgeben
give-up-gold = { $gold } Gold abgeben
only-influence = Nur Einfluss wird zurückgegeben.

## Gebäude

build = { $card } bauen
pay-and-build = Für { $count }× { WORD("good", $colour) } bauen
costs-with-fees = Kostet { $gold } Gold, davon { EACH($fees, "fee") } für Baurechte.
fee = { $gold } an { $who }
would-pull-down = Reißt { EACH($tiles, "someones-building") } ab.
would-lose-cubes = { $who } verliert { cubes }.
cube-change = { $change } { $count ->
        [one] Siegstein
       *[other] Siegsteine
    }
trade-change = { $change } Handel
would-earn = Bringt { WORD("good", $product) } bei einer { OR($rows) }.
would-win = Damit gewinnst du!
tap-for-building = { $size ->
        [1] Wähle ein leuchtendes Feld für { the-card }.
       *[other] { $card }: Wähle ein leuchtendes Feld für die Ecke oben links.
    }
none-left = Davon ist nichts mehr im Vorrat.
all-built = In diesem Zug darfst du nichts mehr bauen.
needs-a-permit = Leg erst ein Baurecht: Gebaut wird auf Baurechten.
paid-to-replace = Du hast bezahlt, um ein gleich großes Gebäude zu überbauen.
needs-to-replace = Ein gleich großes Gebäude zu überbauen kostet { $cards } Einfluss einer Farbe.
needs-majority = Deine Baurechte dort müssen zusammen mehr wert sein als die jedes Gegners.
needs-permits = Es muss { permits } abdecken.
covers-larger = Größere Gebäude, die Kirche und ihr Fundament lassen sich nicht überbauen.
put-hut = { $card } hierher
hut-is-free = Das ist kostenlos.
hut-on-windmill = Eine Hütte darf nicht auf einer Windmühle stehen.
hut-does-not-fit = Mit der Ecke oben links auf diesem Feld passt die Hütte nicht.

## Mauern und Kirche

build-wall = Mauer { $wall } bauen
    .preview = { costs }{ $tower ->
            [yes] {" "}Sie ist ein Turm: +1 Siegstein.
           *[no] {""}
        }{ $cards ->
            [0] {""}
           *[other] {" "}Du ziehst { $cards } Einfluss.
        }
tap-for-wall = Wähle ein leuchtendes Feld an einem Mauerende.
wall-is-complete = Die Stadtmauer ist fertig.
buy-piece = Kirchenteil kaufen
    .first = { costs } +1 Siegstein. Du siehst zwei Teile und bestimmst, wohin die Kirche wächst.
    .later = { costs } +1 Siegstein. Das oberste Teil wird aufgedeckt und kommt an seinen Platz.{ COUNT($tiles) ->
            [0] {""}
           *[other] {" "}Es könnte { EACH($tiles, "someones-building") } abreißen.
        }
church-is-complete = Die Kirche ist fertig.
lay-piece = Teil „{ WORD("piece", $piece) }“ legen
    .preview = Wenn die Kirche wächst, überbaut sie { COUNT($tiles) ->
            [0] kein Gebäude
           *[other] { EACH($tiles, "someones-building") }
        }.

## Baurechte und Einfluss

take-gold = { $gold } Gold nehmen
    .preview = Statt eines Baurechts. Willst du bauen, tu das vorher.
permit-costs = { $gold ->
        [0] Kostenlos.
       *[other] { costs }
    }
makes-room = { COUNT($cards) ->
        [0] Darauf lässt sich noch nichts bauen.
       *[other] Schafft Platz für: { OR($cards) }.
    }
ends-building = Danach baust du in diesem Zug nicht mehr.
tap-for-permit = Wähle ein leuchtendes Feld für Baurecht { $value }.
goes-by-the-ship = { COUNT($rows) ->
        [0] Beim Schiff ist kein Platz für ein Baurecht.
       *[other] { $full ->
            [yes] Die Reihe des Schiffs ist voll, dein Baurecht kommt diesmal in Reihe { OR($rows) }.
           *[no] Dein Baurecht kommt diesmal zum Schiff, in Reihe { OR($rows) }.
        }
    }
square-this-turn = Gebaut wird auf Baurechten. { goes-by-the-ship } { or-in-any-row }
windmill-this-turn = { note-windmill } { goes-by-the-ship } { or-in-any-row }
or-in-any-row = Für { $pair } Einfluss einer Farbe darf es in jede Reihe.
end-turn = Zug beenden
of-one-colour = { $count } einer Farbe
needs-a-set = Du brauchst { $count } Einfluss einer Farbe.
pay-set = { $count }× { WORD("good", $colour) } zahlen
any-row = Freie Reihenwahl
    .preview = Dein Baurecht darf dann auf jedes freie Feld. Danach baust du nicht mehr.
change = Baurecht ändern
    .preview = Versetze ein eigenes Baurecht auf ein freies Feld oder erhöhe es und zahle die Differenz.
nothing-to-change = Du hast kein Baurecht zum Versetzen oder Erhöhen.
one-of-each = 1 je Farbe
costs-one-of-each = Kostet je 1 roten, blauen und grünen Einfluss.
needs-one-of-each = Du brauchst je 1 roten, blauen und grünen Einfluss.
extra-permit = Extra-Baurecht
pay-one-of-each = 1 je Farbe zahlen
    .preview = { costs-one-of-each } Leg dann ein Baurecht auf ein freies Feld und zahle seinen Wert.
no-extra-permit = Du hast kein Baurecht, das du legen und bezahlen kannst.
move-permit = Hierher versetzen
    .preview = Das kostet kein Gold.
raise-permit = Auf { $value } erhöhen
tap-for-change = Wähle ein freies Feld zum Versetzen oder ein höheres Baurecht aus deiner Hand.
