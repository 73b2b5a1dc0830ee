why-tile = Te kostki pasują do twoich pierwszych budynków.
why-builder = Ten budowniczy pasuje do terenu z twoich misji.
why-pass = Żadna z pozostałych zdolności nie da tyle, co pas.
why-keep-council = Ta rada pasuje do twoich kostek.
why-bench = Poddany z rezerwy zdziała więcej niż ten.
why-call = Najlepiej współpracuje z resztą.
why-hire = To najlepsza pomoc za twoje monety.
why-cube = Tej kostki najbardziej potrzebujesz.
why-decline = Nic w ofercie nie jest warte swojej ceny.
why-skip = Ten krok za mało by pomógł.

## An ability, by its first effect

why-gain = Teraz najbardziej opłaca się zbierać kostki.
why-gain-any = { why-gain }
why-gain-points = Te punkty są pewne.
why-build = Kostki najlepiej teraz wydać na budowę.
why-upgrade = Kostki najlepiej teraz wydać na miasto.
why-move = Warto teraz przenieść osadę.
why-draw = Kolejna misja to kolejny sposób na punkty.

## A hex

why-set = Tam utworzy zestaw do misji.
why-several-closer = Przybliża kilka misji naraz.
why-closer = Przybliża misję.
why-site = Żadne inne pole nie da ci dużo więcej.
why-lift = Bez tej osady się tu obejdziesz.

## Scoring

why-score = Dobrze płaci teraz, a najlepsze szanse zostawia na później.
why-score-last = Dobrze płaci, a to ostatnia punktacja misji własnych.
why-wait = Twoje misje powinny dać więcej w późniejszych rundach.
why-no-set = Żadna z twoich misji nie ma jeszcze zestawu.
