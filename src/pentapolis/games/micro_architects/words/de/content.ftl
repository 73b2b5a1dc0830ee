### Anzeigenamen.

stock-title = Micro Architects
stock-pitch = Wähle winzige Gebäude und füge sie zur bestgeplanten Stadt am Fluss zusammen.
stock-credit = Ein Spiel von Michał Jagodziński und Kamil Langie
stock-option-rotate-rows = Reihum zuerst wählen
stock-option-rotate-rows-help = Jede Reihe von Bauplänen eröffnet die nächste Person, nicht immer der Startspieler.
stock-option-fair-start = Fairer Start
stock-option-fair-start-help = Plätze, die bei der Wahlreihenfolge schlechter wegkommen, beginnen mit ein paar Punkten.

## Ziele

stock-waterfront-homes = Wohnen am Ufer
stock-mountain-mines = Bergwerke
stock-business-park = Büropark
stock-garden-market = Gartenmarkt
stock-civic-centre = Bürgerzentrum
stock-lunch-hour = Mittagspause
stock-school-run = Schulweg
stock-head-office = Firmensitz
stock-public-works = Stadtwerke
stock-corner-shops = Eckläden
stock-daily-life = Alltag
stock-heritage-trail = Kulturpfad
stock-clean-air = Saubere Luft
stock-enterprise-zone = Gewerbegebiet
stock-local-traders = Einzelhandel
stock-grand-avenues = Prachtstraßen
stock-mixed-quarters = Bunte Viertel
stock-cross-streets = Querstraßen
stock-promenades = Promenaden
stock-postcard-views = Fotomotive

## Auflagen

stock-old-oak = Alte Eiche
stock-glass-spire = Glasturm
stock-opera-house = Opernhaus
stock-clock-tower = Uhrturm
stock-bandstand = Musikpavillon
stock-steam-museum = Dampfmuseum
stock-carousel = Karussell
stock-water-mill = Wassermühle
stock-abbey = Abtei
stock-grand-bazaar = Großer Basar
stock-palm-house = Palmenhaus
stock-sky-garden = Dachgarten
stock-great-foundry = Große Gießerei
stock-lighthouse = Leuchtturm
stock-ferris-wheel = Riesenrad
stock-belvedere = Belvedere
stock-fountain = Brunnen
stock-stadium = Stadion
stock-obelisk = Obelisk
stock-pagoda = Pagode
stock-triumphal-arch = Triumphbogen
stock-old-bridge = Alte Brücke
stock-castle = Burg
stock-observatory = Sternwarte

## Dienste

stock-water-taxi = Wassertaxi
stock-cable-car = Seilbahn
stock-botanic-garden = Stadtgarten
stock-freight-yard = Güterbahnhof
stock-marina = Jachthafen
stock-weather-station = Wetterstation
stock-allotments = Kleingärten
stock-car-park = Parkplatz
stock-dockyard = Werft
stock-radio-mast = Funkmast
stock-delivery-vans = Lieferwagen
stock-works-bus = Werksbus
stock-cycle-lanes = Radwege
stock-post-round = Briefpost
stock-street-fair = Straßenfest
stock-playground = Spielplatz
stock-arcade = Passage
stock-broadband = Breitband
stock-power-line = Stromleitung
stock-mobile-library = Bücherbus
stock-tour-bus = Rundfahrt
stock-street-lights = Laternen
stock-tramway = Straßenbahn
stock-recycling = Recycling
