### The printed box.

print-title = { $title } dla { $count ->
        [one] { $count } gracza
       *[other] { $count } graczy
    }
print-part = { $name }, rząd { $row } z { $rows }, kolumna { $column } z { $columns }
print-done = Zapisano { $file }: { $title }, { $count ->
        [one] { $count } strona
        [few] { $count } strony
       *[other] { $count } stron
    }. Drukuj w skali 100%.
print-two-sided = Strony od 1 do { $last } drukuje się dwustronnie, a pozostałe jednostronnie.
print-tabletop-done = Zapisano { $file }: { $title }. Skopiuj ten plik do folderu Saves programu Tabletop Simulator, a pozostałych nie przenoś.
print-making = Jak wykonać grę
print-pages = Strony
print-both-sides = drukuj dwustronnie, obracając wzdłuż długiej krawędzi. Jeśli drukarka tego nie potrafi, wydrukuj strony nieparzyste, odwróć plik kartek i wydrukuj parzyste albo sklej kartki tyłem do siebie.
print-single-sided = drukuj jednostronnie. Do wszystkiego, co się wycina, najlepszy jest gruby papier.
print-scale = Drukuj w skali 100%, bez dopasowania do strony. Ta linia ma wtedy 5 cm:
print-cutting = Tnij od przodu, wzdłuż cienkich linii wskazanych znacznikami. Kolor poza nimi to odpad.
print-joining = Jeśli plansza ma kilka części, zostaw szare zakładki. Każdą numerowaną krawędź przytnij wzdłuż linii i przyklej na zakładkę o tym samym numerze.
print-glue = Tu przyklej krawędź { $number }
print-front = przód
print-back = tył
print-one-side = jednostronnie
print-parts = Elementy gry
print-each = (po { $count })
print-options = Opcje tego wydruku
print-variant = Co zmienia ten wariant
print-variant-note = Wartości standardowe są przekreślone. Te zmiany mają pierwszeństwo przed zasadami, w których liczby wariantu są wyróżnione.
print-reference = Objaśnienia
print-dice = Użyjcie prawdziwych kości, jeśli macie odpowiednie. W przeciwnym razie każdą kość zastępuje zestaw losów z jej nazwą na odwrocie. Aby rzucić, wymieszajcie zakryte losy, odkryjcie jeden, a potem go odłóżcie.
    .title = Kości
print-die = Losy za kość K{ $sides }
print-die-numbered = { print-die } ({ $number })
print-die-short = K{ $sides }
print-score-track = Tor punktacji
print-score-marker = Znacznik punktów
print-on-paper = Na papierze
print-abilities =
    Zdolność działa tylko wtedy, gdy warunek jej pierwszego kroku jest spełniony, a cenę można
    zapłacić w całości. Dalszy krok, którego nie da się wykonać, pomija się. Zdolność, która mówi,
    kiedy działa, jest obowiązkowa, chyba że napisano inaczej. Nikt nie traci więcej, niż ma,
    zabierasz tylko to, co rywal stracił, a żadna cena nie spada poniżej 0. Remis to ani
    „najwięcej”, ani „najmniej”, ale prowadzi każdy rywal z najwyższym wynikiem przy stole.
    .title = Zdolności
