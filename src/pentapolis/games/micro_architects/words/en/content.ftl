### Display names. Each is found by its English, which must read as the game or its content has it.

## The game and its options

stock-title = Micro Architects
stock-pitch = Draft tiny buildings and fit them into the best-planned city on the river.
stock-credit = Designed by Michał Jagodziński and Kamil Langie
stock-option-rotate-rows = Take turns to pick first
stock-option-rotate-rows-help = Each row of plans is opened by the next player, not always by the First Player.
stock-option-fair-start = Fair start
stock-option-fair-start-help = Seats that the order of picks treats worse start with a few points.

## goals.csv

stock-waterfront-homes = Waterfront Homes
stock-mountain-mines = Mountain Mines
stock-business-park = Business Park
stock-garden-market = Garden Market
stock-civic-centre = Civic Centre
stock-lunch-hour = Lunch Hour
stock-school-run = School Run
stock-head-office = Head Office
stock-public-works = Public Works
stock-corner-shops = Corner Shops
stock-daily-life = Daily Life
stock-heritage-trail = Heritage Trail
stock-clean-air = Clean Air
stock-enterprise-zone = Enterprise Zone
stock-local-traders = Local Traders
stock-grand-avenues = Grand Avenues
stock-mixed-quarters = Mixed Quarters
stock-cross-streets = Cross Streets
stock-promenades = Promenades
stock-postcard-views = Postcard Views

## requirements.csv

stock-old-oak = Old Oak
stock-glass-spire = Glass Spire
stock-opera-house = Opera House
stock-clock-tower = Clock Tower
stock-bandstand = Bandstand
stock-steam-museum = Steam Museum
stock-carousel = Carousel
stock-water-mill = Water Mill
stock-abbey = Abbey
stock-grand-bazaar = Grand Bazaar
stock-palm-house = Palm House
stock-sky-garden = Sky Garden
stock-great-foundry = Great Foundry
stock-lighthouse = Lighthouse
stock-ferris-wheel = Ferris Wheel
stock-belvedere = Belvedere
stock-fountain = Fountain
stock-stadium = Stadium
stock-obelisk = Obelisk
stock-pagoda = Pagoda
stock-triumphal-arch = Triumphal Arch
stock-old-bridge = Old Bridge
stock-castle = Castle
stock-observatory = Observatory

## services.csv

stock-water-taxi = Water Taxi
stock-cable-car = Cable Car
stock-botanic-garden = Botanic Garden
stock-freight-yard = Freight Yard
stock-marina = Marina
stock-weather-station = Weather Station
stock-allotments = Allotments
stock-car-park = Car Park
stock-dockyard = Dockyard
stock-radio-mast = Radio Mast
stock-delivery-vans = Delivery Vans
stock-works-bus = Works Bus
stock-cycle-lanes = Cycle Lanes
stock-post-round = Post Round
stock-street-fair = Street Fair
stock-playground = Playground
stock-arcade = Arcade
stock-broadband = Broadband
stock-power-line = Power Line
stock-mobile-library = Mobile Library
stock-tour-bus = Tour Bus
stock-street-lights = Street Lights
stock-tramway = Tramway
stock-recycling = Recycling
