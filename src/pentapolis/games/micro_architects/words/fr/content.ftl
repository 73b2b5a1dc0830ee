## The game and its options

stock-title = Micro Architects
stock-pitch = Choisis de minuscules bâtiments et dessine, au bord de la rivière, la ville la mieux pensée.
stock-credit = Un jeu de Michał Jagodziński et Kamil Langie
stock-option-rotate-rows = Choisir en premier à tour de rôle
stock-option-rotate-rows-help = Chaque rangée de plans est ouverte par le joueur suivant, et pas toujours par le premier joueur.
stock-option-fair-start = Départ équitable
stock-option-fair-start-help = Les places désavantagées par l’ordre des choix commencent avec quelques points.

## goals.csv

stock-waterfront-homes = Au bord de l’eau
stock-mountain-mines = Mines d’altitude
stock-business-park = Parc d’affaires
stock-garden-market = Marché aux fleurs
stock-civic-centre = Centre civique
stock-lunch-hour = Pause déjeuner
stock-school-run = Chemin de l’école
stock-head-office = Siège social
stock-public-works = Travaux publics
stock-corner-shops = Boutiques du coin
stock-daily-life = Vie quotidienne
stock-heritage-trail = Circuit historique
stock-clean-air = Air pur
stock-enterprise-zone = Zone d’activités
stock-local-traders = Petits commerces
stock-grand-avenues = Grandes avenues
stock-mixed-quarters = Quartiers mixtes
stock-cross-streets = Transversales
stock-promenades = Promenades
stock-postcard-views = Cartes postales

## requirements.csv

stock-old-oak = Vieux chêne
stock-glass-spire = Tour de verre
stock-opera-house = Opéra
stock-clock-tower = Beffroi
stock-bandstand = Kiosque
stock-steam-museum = Musée du rail
stock-carousel = Manège
stock-water-mill = Moulin à eau
stock-abbey = Abbaye
stock-grand-bazaar = Grand bazar
stock-palm-house = Palmarium
stock-sky-garden = Jardin suspendu
stock-great-foundry = Grande fonderie
stock-lighthouse = Phare
stock-ferris-wheel = Grande roue
stock-belvedere = Belvédère
stock-fountain = Fontaine
stock-stadium = Stade
stock-obelisk = Obélisque
stock-pagoda = Pagode
stock-triumphal-arch = Arc de triomphe
stock-old-bridge = Vieux pont
stock-castle = Château
stock-observatory = Observatoire

## services.csv

stock-water-taxi = Bateau-taxi
stock-cable-car = Téléphérique
stock-botanic-garden = Jardin botanique
stock-freight-yard = Gare de fret
stock-marina = Marina
stock-weather-station = Station météo
stock-allotments = Potagers
stock-car-park = Parking
stock-dockyard = Chantier naval
stock-radio-mast = Antenne radio
stock-delivery-vans = Livraisons
stock-works-bus = Navette d’usine
stock-cycle-lanes = Pistes cyclables
stock-post-round = Facteur
stock-street-fair = Braderie
stock-playground = Aire de jeux
stock-arcade = Galerie
stock-broadband = Haut débit
stock-power-line = Ligne électrique
stock-mobile-library = Bibliobus
stock-tour-bus = Bus touristique
stock-street-lights = Réverbères
stock-tramway = Tramway
stock-recycling = Recyclage
