## The game and its options

stock-title = Micro Architects
stock-pitch = Elige edificios diminutos y encájalos en la ciudad ribereña mejor planificada.
stock-credit = Un juego de Michał Jagodziński y Kamil Langie
stock-option-rotate-rows = Turnarse para elegir primero
stock-option-rotate-rows-help = Cada fila de planos la abre el jugador siguiente, y no siempre el jugador inicial.
stock-option-fair-start = Inicio equilibrado
stock-option-fair-start-help = Los asientos perjudicados por el orden de elección empiezan con unos puntos.

## goals.csv

stock-waterfront-homes = Casas de ribera
stock-mountain-mines = Minas de montaña
stock-business-park = Parque empresarial
stock-garden-market = Mercado de flores
stock-civic-centre = Centro cívico
stock-lunch-hour = Hora de comer
stock-school-run = Camino al colegio
stock-head-office = Sede central
stock-public-works = Obras públicas
stock-corner-shops = Tiendas de barrio
stock-daily-life = Vida diaria
stock-heritage-trail = Ruta histórica
stock-clean-air = Aire limpio
stock-enterprise-zone = Polígono
stock-local-traders = Comercio local
stock-grand-avenues = Grandes avenidas
stock-mixed-quarters = Barrios mixtos
stock-cross-streets = Travesías
stock-promenades = Paseos
stock-postcard-views = Vistas de postal

## requirements.csv

stock-old-oak = Viejo roble
stock-glass-spire = Torre de cristal
stock-opera-house = Ópera
stock-clock-tower = Torre del reloj
stock-bandstand = Templete
stock-steam-museum = Museo del vapor
stock-carousel = Tiovivo
stock-water-mill = Molino de agua
stock-abbey = Abadía
stock-grand-bazaar = Gran bazar
stock-palm-house = Invernadero
stock-sky-garden = Jardín colgante
stock-great-foundry = Gran fundición
stock-lighthouse = Faro
stock-ferris-wheel = Noria
stock-belvedere = Mirador
stock-fountain = Fuente
stock-stadium = Estadio
stock-obelisk = Obelisco
stock-pagoda = Pagoda
stock-triumphal-arch = Arco de triunfo
stock-old-bridge = Puente viejo
stock-castle = Castillo
stock-observatory = Observatorio

## services.csv

stock-water-taxi = Taxi acuático
stock-cable-car = Teleférico
stock-botanic-garden = Jardín botánico
stock-freight-yard = Estación de carga
stock-marina = Puerto deportivo
stock-weather-station = Meteorología
stock-allotments = Huertos urbanos
stock-car-park = Aparcamiento
stock-dockyard = Astillero
stock-radio-mast = Antena de radio
stock-delivery-vans = Reparto
stock-works-bus = Bus de empresa
stock-cycle-lanes = Carriles bici
stock-post-round = Correos
stock-street-fair = Verbena
stock-playground = Parque infantil
stock-arcade = Galería
stock-broadband = Banda ancha
stock-power-line = Línea eléctrica
stock-mobile-library = Bibliobús
stock-tour-bus = Bus turístico
stock-street-lights = Farolas
stock-tramway = Tranvía
stock-recycling = Reciclaje
