### Aufforderungen, Züge und Ablehnungen.

prompt-chance = Der Tisch wird vorbereitet.
prompt-take = Nimm ein Gebäude aus den Bauplänen.
    .others = { $who } nimmt ein Gebäude aus den Bauplänen.
prompt-place = Platziere { WORD("the", $building) }.
    .others = { $who } platziert { WORD("the", $building) }.
prompt-relocate = Wähle ein freies Feld für den Umzug.
    .others = { $who } wählt ein freies Feld für den Umzug.
prompt-overhaul = Wähle das zweite Gebäude für den Tausch.
    .others = { $who } wählt das zweite Gebäude für den Tausch.
prompt-backup = Wähle das Gebäude, das ersetzt wird.
    .others = { $who } wählt das Gebäude, das ersetzt wird.
prompt-take-requirement = Wähle eine Auflage für das Denkmal.
    .others = { $who } wählt eine Auflage für das Denkmal.
prompt-move-requirement = Wähle die Auflage, die mit dem Denkmal umzieht.
    .others = { $who } wählt die Auflage, die mit dem Denkmal umzieht.
prompt-return-requirement = Wähle die Auflage, die du abgibst.
    .others = { $who } muss eine Auflage abgeben.
prompt-act = Versetze oder tausche ein Gebäude oder beende den Zug.
    .others = { $who } darf eine Aktion ausführen oder den Zug beenden.
prompt-end = Du darfst den Zug beenden.
    .others = { $who } darf einen Dienst nutzen oder den Zug beenden.
may-use = Oder nutze einen Dienst.
prompt-buy = Kauf einen Dienst oder beende den Zug.
    .others = { $who } darf einen Dienst kaufen oder den Zug beenden.
prompt-act-or-buy = Versetze oder tausche ein Gebäude, kauf einen Dienst oder beende den Zug.
    .others = { $who } darf eine Aktion ausführen, einen Dienst kaufen oder den Zug beenden.
prompt-demand = Du darfst einen der offenen Dienste kaufen.
    .others = { $who } darf einen der offenen Dienste kaufen.
prompt-must-buy = Du musst einen der offenen Dienste kaufen.
    .others = { $who } muss einen der offenen Dienste kaufen.

after-plan = Wähle jetzt ein Feld für { WORD("the", $building) }.
after-backup = Wähle jetzt, was du durch { WORD("the", $building) } ersetzt.
after-building = Wähle jetzt ein Gebäude zum Tauschen oder ein freies Feld.
space-after-token = Wähle jetzt ein Feld. Dein Zug geht weiter.
requirement-after-token = Wähle jetzt eine Auflage. Dein Zug geht weiter.
unmarked = Ohne Zahl: { $alike ->
        [yes] { $change }.
       *[no] höchstens { $change }.
    }

## Knöpfe

end-turn = Zug beenden
    .warning = Das ist dein letzter Zug vor der Wertung, und „{ $card }“ würde { points } bringen.
buy-none = Nichts kaufen
demand = Mehr Dienste
    .preview = Decke für einen Marker { $count } weitere auf. Dann darfst du einen beliebigen kaufen.
    .free = Decke ohne Marker noch { $count } auf. Dann darfst du einen kaufen.
move-place = Bauen
    .then-act = Bauen + Aktion
move-relocate = Umziehen
move-overhaul = Umbauen
move-backup = Plan B nutzen
take-requirement = Nehmen
    .then-act = Nehmen + Aktion
    .next = Wähle dann die Auflage dazu: { OR($cards) }.
move-requirement = Mitnehmen
    .next = Wähle dann, welche Auflage mit umzieht: { OR($cards) }.
return-requirement = Abgeben
    .next = Wähle dann, welche Auflage du verlierst: { OR($cards) }.
buy = { $card } kaufen
    .preview = { $rule }: bisher { $points } pro Runde. Kostet { price }.
    .ability = { $rule }. Kostet { price }.
use = { $card } nutzen

## Vorschauen

costs-a-token = Kostet einen Marker.
is-free = Kostenlos dank eines Dienstes.
points-for-card = { $points } für { $card }{ $round ->
        [0] {""}
       *[other] {" "}(Runde { $round })
    }
a-requirement = { $card }, { $points ->
        [0] nicht erfüllt
       *[other] bringt { $points }
    }
no-card-changes = An den Punkten ändert sich noch nichts.
would-bring = Dazu gehört „{ $card }“: { $rule }.
would-return = { $rule }. Die Auflage geht zurück ins Angebot.
would-be-met = Das ist schon erfüllt.
lacks-buildings = Dafür brauchst du noch { EACH($parts, "part") }.
lacks-colours = Dafür brauchst du noch { $count ->
        [one] { $count } Farbe
       *[other] { $count } Farben
    }.
has-forbidden = Das scheitert an { EACH($parts, "part", case: "dat") }.

## Ablehnungen

build-before-acting = Bau zuerst: Aktionen kommen danach
build-before-buying = Bau zuerst: Gekauft wird am Ende des Zugs
one-building-a-turn = Du nimmst ein Gebäude pro Zug
needs-boats = Kostet { price }, du hast { $boats }
needs-token = Du hast keinen Aktionsmarker mehr
cannot-use = { $used ->
        [yes] Du hast ihn in dieser Runde schon genutzt
       *[no] Du kannst ihn nicht bezahlen, oder er bewirkt jetzt nichts
    }
no-service-left = Es gibt keinen Dienst mehr
changes-nothing = Beide sind gleich, der Tausch würde nichts ändern
nothing-to-swap = In deiner Stadt steht nichts anderes zum Tauschen

## Das Ende

verdict = Die letzte Runde ist gewertet.
verdict-tokens = { $winners } liegt nach Punkten gleichauf, hat aber mehr Marker übrig.
verdict-boats = { $winners } liegt nach Punkten und Markern gleichauf, hat aber mehr Boote übrig.
verdict-shared = { $winners } liegen nach Punkten, Markern und Booten gleichauf und teilen sich den Sieg.
