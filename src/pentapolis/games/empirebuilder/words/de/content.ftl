### Anzeigenamen. Alle Helfer sind maskulin. Wer im Akkusativ anders heißt, hat diese Form.

stock-title = EmpireBuilder
stock-pitch = Wirb Helfer an, besiedle Land und forme dein Reich nach geheimen Aufträgen.
stock-credit = Nach den Regeln in Version 0.3, erschienen im ToothyWiki

## Aufträge

stock-timber-and-ore = Holz und Erz
stock-harbour-towns = Hafenorte
stock-spice-road = Gewürzstraße
stock-varied-realm = Buntes Reich
stock-hill-forts = Bergfesten
stock-royal-court = Königshof
stock-border-watch = Grenzwacht
stock-kings-highway = Königsweg
stock-two-fronts = Zwei Fronten
stock-show-of-force = Machtbeweis
stock-deep-woods = Tiefer Wald
stock-high-pass = Hoher Pass
stock-breadbasket = Kornkammer
stock-dune-kingdom = Dünenreich
stock-grand-tour = Große Reise
stock-lakeside-capital = Residenz am See
stock-beacon-chain = Signalfeuer
stock-hunting-lodges = Jagdhütten
stock-caravan-stops = Rastplätze
stock-fishing-fleets = Fangflotten
stock-summer-pastures = Sommerweiden
stock-eagles-nest = Adlerhorst
stock-high-street = Hauptstraße
stock-long-wall = Lange Mauer
stock-stronghold = Bollwerk
stock-great-square = Großer Platz
stock-crossroads = Kreuzung
stock-dog-leg = Wegbiegung
stock-twin-hooks = Doppelhaken
stock-moon-and-sun = Mond und Sonne
stock-manor-and-mill = Gut und Mühle
stock-road-and-tower = Turmweg
stock-keep-and-village = Burg und Dorf
stock-sister-cities = Partnerstädte
stock-palace-guard = Palastwache
stock-embassies = Botschaften
stock-frontier = Grenzland
stock-alliance = Bündnis
stock-court-faction = Hofpartei
stock-standoff = Patt
stock-spy-ring = Spionagering

## Plättchen

stock-timber-yard = Holzlager
stock-stone-cart = Steinkarren
stock-gold-purse = Goldbeutel
stock-mixed-caravan = Karawane

## Helfer

stock-architect = { $case ->
        [acc] Architekten
       *[nom] Architekt
    }
    .gender = m
stock-woodsman = Waldläufer
    .gender = m
stock-gatherer = Sammler
    .gender = m
stock-artisan = Handwerker
    .gender = m
stock-plains-builder = Ebenen-Baumeister
    .gender = m
stock-forest-builder = Wald-Baumeister
    .gender = m
stock-mountain-builder = Berg-Baumeister
    .gender = m
stock-desert-builder = Wüsten-Baumeister
    .gender = m
stock-shore-builder = Ufer-Baumeister
    .gender = m
stock-roving-builder = Wander-Baumeister
    .gender = m
stock-lumberjack = Holzfäller
    .gender = m
stock-quarrier = Steinhauer
    .gender = m
stock-prospector = Schürfer
    .gender = m
stock-forager = Pflücker
    .gender = m
stock-pedlar = Hausierer
    .gender = m
stock-carpenter = Zimmerer
    .gender = m
stock-mason = Maurer
    .gender = m
stock-thatcher = Dachdecker
    .gender = m
stock-nomad = { $case ->
        [acc] Nomaden
       *[nom] Nomade
    }
    .gender = m
stock-scout = Späher
    .gender = m
stock-tax-collector = Zöllner
    .gender = m
stock-scribe = Schreiber
    .gender = m
stock-reeve = Vogt
    .gender = m
stock-ferryman = Fährmann
    .gender = m
stock-carter = Fuhrmann
    .gender = m
stock-herald = Herold
    .gender = m
stock-forester = Förster
    .gender = m
stock-miner = Bergmann
    .gender = m
stock-merchant = Kaufmann
    .gender = m
stock-engineer = Ingenieur
    .gender = m
stock-stonewright = Steinmetz
    .gender = m
stock-pioneer = Pionier
    .gender = m
stock-surveyor = Vermesser
    .gender = m
stock-diplomat = { $case ->
        [acc] Diplomaten
       *[nom] Diplomat
    }
    .gender = m
stock-steward = Verwalter
    .gender = m
stock-mayor = { $case ->
        [acc] Schultheißen
       *[nom] Schultheiß
    }
    .gender = m
stock-foreman = Polier
    .gender = m
stock-banker = Bankier
    .gender = m
stock-master-builder = { $case ->
        [acc] Bauherrn
       *[nom] Bauherr
    }
    .gender = m
stock-governor = Statthalter
    .gender = m
stock-founder = Gründer
    .gender = m
stock-marshal = Marschall
    .gender = m
stock-bard = { $case ->
        [acc] Barden
       *[nom] Barde
    }
    .gender = m
stock-sculptor = Bildhauer
    .gender = m
stock-goldsmith = Goldschmied
    .gender = m
stock-shipwright = Bootsbauer
    .gender = m
stock-quartermaster = Kämmerer
    .gender = m
stock-colonist = Siedler
    .gender = m
stock-spymaster = Spion
    .gender = m
stock-chancellor = Kanzler
    .gender = m

stock-option-fair-start = Fairer Start
stock-option-fair-start-help = Wer sein Rohstoffplättchen später wählt, beginnt mit ein oder zwei Punkten.
