### Wie die Dinge heißen. Mengen stehen im Akkusativ.

token-food = Nahrung
token-water = Wasser
token-material = Material
token-technology = Technik
token-structure = Bauwerk
token-survivor = Überlebender
token-threat = Gefahr
token-blank = leer

no-food = keine Nahrung
no-water = kein Wasser
no-material = kein Material
no-technology = keine Technik
no-structure = kein Bauwerk
no-survivor = kein Überlebender
no-threat = keine Gefahr

title-food = Nahrung
title-water = Wasser
title-material = Material
title-technology = Technik
title-structure = Bauwerk
title-survivor = Überlebende
title-threat = Gefahr
title-victory = Siegpunkte
title-resources = Rohstoffe
title-structures = Bauwerke
title-survivors = Überlebende

one-food = 1 Nahrung
one-water = 1 Wasser
one-material = 1 Material
one-technology = 1 Technik
one-structure = 1 Bauwerk
one-survivor = { $case ->
        [nom] 1 Überlebender
       *[acc] 1 Überlebenden
    }
one-threat = 1 Gefahr
one-resource = 1 beliebigen Rohstoff
one-blank = nichts

tokens = { $count ->
        [one] { WORD("one", $item) }
       *[other] { $count } { $item ->
            [food] Nahrung
            [water] Wasser
            [material] Material
            [technology] Technik
            [structure] Bauwerke
            [survivor] Überlebende
            [threat] Gefahren
            [resource] beliebige Rohstoffe
            [good] beliebige Waren
           *[custom] { $item }
        }
    }
goods = { COUNT($goods) ->
        [0] nichts
       *[other] { EACH($goods, "tokens") }
    }
victory-points = { $points ->
        [one] { $points } Siegpunkt
       *[other] { $points } Siegpunkte
    }
seat = { seat-dative }
seat-dative = { $you ->
        [yes] dir
       *[no] { $who }
    }

# Eine selbst entworfene Zone hat kein Genus und keine Formen.
at-zone = { GENDER($zone) ->
        [m] { NAME($zone, case: "at") }
        [f] { NAME($zone, case: "at") }
        [n] { NAME($zone, case: "at") }
       *[none] in der Zone { $zone }
    }
to-zone = { GENDER($zone) ->
        [m] { NAME($zone, case: "to") }
        [f] { NAME($zone, case: "to") }
        [n] { NAME($zone, case: "to") }
       *[none] zur Zone { $zone }
    }
from-zone = { GENDER($zone) ->
        [m] { NAME($zone, case: "from") }
        [f] { NAME($zone, case: "from") }
        [n] { NAME($zone, case: "from") }
       *[none] aus der Zone { $zone }
    }
the-zone = { NAME($zone, case: "acc") }

phase-set-up = Vorbereitung
phase-movement = Bewegung
    .title = Bewegung
phase-roll = Wurf
    .title = Wurf
phase-power = Fähigkeit
    .title = Fähigkeit
phase-threat = Gefahr
    .title = Gefahr
phase-barter = Tausch
    .title = Tausch
phase-rebuild = Aufbau
    .title = Aufbau
phase-resolution = Wertung
    .title = Wertung

## Auf dem Spielplan und daneben

board = Die Stadt
board-dice = Würfel
board-supply = Vorrat
board-round = Runde { $round }
board-any-round = Eine Runde
zone-with = { $zone }: Hier gibt es { goods }
in-supply = { WORD("title", $token) } im Vorrat: { $count }
die = Würfel { $die }
die-shows = Würfel { $die }: { WORD("one", $token, case: "nom") } für { the-zone }
leader-at = { $who } { at-zone }
turn-token = Der Startmarker
first = Start
tray-plans = Pläne
recipes = Rezepte
exchanges = Projekte
make = Herstellen
tray-reroll = Neu werfen
tray-threat = { $count ->
        [one] { $count } Gefahr
       *[other] { $count } Gefahren
    } abwehren
    .title = Gefahr
tray-offer = { $counter ->
        [yes] Gegenangebot
       *[no] Angebot
    }
terms = Der angebotene Handel
tray-pledges = Bündnisse
broke-pledge = { $rival } hat ein Bündnis mit { seat-dative } gebrochen

## Abbildungen und Druck

subtitle = The Dawn of Civilization
stage-move = Bewegung
stage-roll = Wurf
stage-power = Fähigkeit, Gefahr
stage-barter = Tausch
stage-rebuild = Aufbau
stage-score = Wertung

## Im Terminal

terminal-round = Runde { $round }, { WORD("phase", $phase) }. Startmarker: { $who }
terminal-leader = { $who } mit { $count } Überlebenden{ COUNT($allies) ->
        [0] {""}
       *[other] , verbündet mit { $allies }
    }
terminal-supply = Der Vorrat enthält { goods }
terminal-offer = Angebot
terminal-draft = Entwurf
terminal-leg = { WORD("terminal", $kind) }: { $who } gibt { goods } an { $rival }
terminal-pledge = { WORD("terminal", $kind) }: ein Bündnis mit { $allies }
