### The printed box.

print-board = Stadtplan
print-architects = Architektentafel
print-buildings = Gebäude
print-backup = Reserve
print-plans = Baupläne
print-ability-rules =
    Die Fähigkeiten eines Dienstes wirken ab seinem Kauf. Gleichzeitige wirken im Uhrzeigersinn ab
    dem, der gehandelt hat, sonst ab dem Startspieler, und keine löst eine andere aus. Eine
    freiwillige nutzt du nach dem Bauen. Dreh eine Karte quer, solange ihr Limit verbraucht ist.
    Boote aus einer Karte liegen neben deiner Stadt und werden zuerst ausgegeben. Keine Karte
    bringt dich über { $most } Aktionsmarker oder unverbrauchte Boote. Ausgegebene Marker kommen zu
    den übrigen zurück.
