## The game and its options

stock-title = Mikroarchitekci
stock-pitch = Wybieraj małe budynki i ułóż z nich najlepiej zaplanowane miasto nad rzeką.
stock-credit = Autorzy: Michał Jagodziński i Kamil Langie
stock-option-rotate-rows = Pierwszy wybór na zmianę
stock-option-rotate-rows-help = Każdy rząd planów otwiera kolejny gracz, a nie zawsze pierwszy.
stock-option-fair-start = Równy start
stock-option-fair-start-help = Miejsca, którym kolejność wyboru mniej sprzyja, zaczynają z kilkoma punktami.

## goals.csv

stock-waterfront-homes = Domy nad wodą
stock-mountain-mines = Górskie kopalnie
stock-business-park = Park biurowy
stock-garden-market = Zielony targ
stock-civic-centre = Centrum
stock-lunch-hour = Pora obiadu
stock-school-run = Droga do szkoły
stock-head-office = Centrala
stock-public-works = Roboty miejskie
stock-corner-shops = Sklepiki
stock-daily-life = Codzienność
stock-heritage-trail = Szlak zabytków
stock-clean-air = Czyste powietrze
stock-enterprise-zone = Strefa biznesu
stock-local-traders = Lokalni kupcy
stock-grand-avenues = Wielkie aleje
stock-mixed-quarters = Barwne kwartały
stock-cross-streets = Przecznice
stock-promenades = Promenady
stock-postcard-views = Widokówki

## requirements.csv

stock-old-oak = Stary dąb
stock-glass-spire = Szklana iglica
stock-opera-house = Opera
stock-clock-tower = Wieża zegarowa
stock-bandstand = Estrada
stock-steam-museum = Parowozownia
stock-carousel = Karuzela
stock-water-mill = Młyn wodny
stock-abbey = Opactwo
stock-grand-bazaar = Wielki bazar
stock-palm-house = Palmiarnia
stock-sky-garden = Ogród na dachu
stock-great-foundry = Wielka huta
stock-lighthouse = Latarnia morska
stock-ferris-wheel = Diabelski młyn
stock-belvedere = Belweder
stock-fountain = Fontanna
stock-stadium = Stadion
stock-obelisk = Obelisk
stock-pagoda = Pagoda
stock-triumphal-arch = Łuk triumfalny
stock-old-bridge = Stary most
stock-castle = Zamek
stock-observatory = Obserwatorium

## services.csv

stock-water-taxi = Wodna taksówka
stock-cable-car = Kolej linowa
stock-botanic-garden = Arboretum
stock-freight-yard = Bocznica
stock-marina = Przystań
stock-weather-station = Stacja meteo
stock-allotments = Działki
stock-car-park = Parking
stock-dockyard = Stocznia
stock-radio-mast = Maszt radiowy
stock-delivery-vans = Dostawy
stock-works-bus = Dowóz do pracy
stock-cycle-lanes = Drogi rowerowe
stock-post-round = Listonosz
stock-street-fair = Festyn
stock-playground = Plac zabaw
stock-arcade = Pasaż
stock-broadband = Światłowód
stock-power-line = Energetyka
stock-mobile-library = Bibliobus
stock-tour-bus = Autokar
stock-street-lights = Latarnie
stock-tramway = Tramwaj
stock-recycling = Recykling
