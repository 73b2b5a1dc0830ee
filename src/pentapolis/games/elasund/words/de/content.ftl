### Anzeigenamen. .gender wählt den Artikel.

stock-title = Elasund
stock-pitch = Sichere dir Bauland in einer Hafenstadt und überbaue die Konkurrenz.
stock-credit = Ein Spiel von Klaus Teuber
stock-option-edition = Regeln
stock-option-edition-help = Die Regeln von 2005 weichen bei Piraten, Mauern und dem Laden etwas ab.
stock-option-edition-review = Standard
stock-option-edition-rulebook = Regeln von 2005
stock-option-fair-start = Fairer Start
stock-option-fair-start-help = Spätere Plätze beginnen mit einer Karte mehr, weil frühere oft einen Zug mehr haben.

stock-small-hut = Kleinhütte
    .gender = f
stock-tall-hut = Langhütte
    .gender = f
stock-shopkeeper = Laden
    .gender = m
stock-craftsman = Werkstatt
    .gender = f
stock-well = Brunnen
    .gender = m
stock-market-stands = Markt
    .gender = m
stock-tavern = Taverne
    .gender = f
stock-merchant = Kaufhaus
    .gender = n
stock-town-hall = Rathaus
    .gender = n
stock-counts-estate = Grafensitz
    .gender = m
stock-trade-office = Kontor
    .gender = n
