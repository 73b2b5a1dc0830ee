noun-gold = { $count } or
    .each = chaque or
    .many = d’or
noun-influence = { $count ->
        [one] { $count } influence
       *[other] { $count } influences
    }
    .each = chaque carte Influence
    .many = d’influence
noun-trade = { $count ->
        [one] { $count } point de commerce
       *[other] { $count } points de commerce
    }
    .each = chaque point de commerce
    .many = de commerce
noun-cube = { $count ->
        [one] { $count } cube
       *[other] { $count } cubes
    }
    .each = chaque cube
    .many = de cubes
noun-building = { $count ->
        [one] { $count } bâtiment
       *[other] { $count } bâtiments
    }
    .each = chaque bâtiment
    .many = de bâtiments
noun-named = { $count ->
        [one] { $count } bâtiment « { $card } »
       *[other] { $count } bâtiments « { $card } »
    }
    .each = chaque bâtiment « { $card } »
    .many = de bâtiments « { $card } »
noun-wall = { $count ->
        [one] { $count } mur
       *[other] { $count } murs
    }
    .each = chaque mur
    .many = de murs
noun-tower = { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
    .each = chaque tour du rempart
    .many = de tours
noun-church = { $count ->
        [one] { $count } tuile Église
       *[other] { $count } tuiles Église
    }
    .each = chaque tuile Église
    .many = de tuiles Église
noun-permit = { $count ->
        [one] { $count } permis posé
       *[other] { $count } permis posés
    }
    .each = chaque permis posé
    .many = de permis posés
noun-windmill = { $count ->
        [one] { $count } moulin
       *[other] { $count } moulins
    }
    .each = chaque moulin
    .many = de moulins
noun-neighbour = { $count ->
        [one] { $count } bâtiment voisin
       *[other] { $count } bâtiments voisins
    }
    .each = chaque bâtiment voisin
    .many = de bâtiments voisins
noun-own-neighbour = { $count ->
        [one] { $count } bâtiment voisin à toi
       *[other] { $count } bâtiments voisins à toi
    }
    .each = chaque bâtiment voisin à toi
    .many = de bâtiments voisins à toi
noun-rival-neighbour = { $count ->
        [one] { $count } bâtiment voisin adverse
       *[other] { $count } bâtiments voisins adverses
    }
    .each = chaque bâtiment voisin adverse
    .many = de bâtiments voisins adverses

moment-build = { $whose ->
        [you] quand tu construis { what-is-built }
        [rival] quand un adversaire construit { what-is-built }
       *[everyone] quand un joueur construit { what-is-built }
    }
what-is-built = { $what ->
        [anything] quoi que ce soit
        [building] un bâtiment
        [wall] un mur
        [tower] une tour
        [church] une tuile Église
       *[named] un bâtiment « { $card } »
    }{ $where ->
        [beside] {" "}à côté de ce bâtiment
        [windmill] {" "}sur un moulin
       *[anywhere] {""}
    }
moment-roll = { $whose ->
        [you] quand tu obtiens { what-is-rolled }
        [rival] quand un adversaire obtient { what-is-rolled }
       *[everyone] quand un joueur obtient { what-is-rolled }
    }
what-is-rolled = { $total ->
        [0] un double aux dés
        [7] les pirates aux dés
       *[other] { $total } aux dés
    }
moment-pull-down = { $whose ->
        [you] quand tu démolis un bâtiment
        [rival] quand un adversaire démolit un bâtiment
       *[everyone] quand un joueur démolit un bâtiment
    }
moment-lose = { $whose ->
        [you] quand tu perds un bâtiment
        [rival] quand un adversaire perd un bâtiment
       *[everyone] quand un joueur perd un bâtiment
    }
moment-permit = { $whose ->
        [you] quand tu poses un permis
        [rival] quand un adversaire pose un permis
       *[everyone] quand un joueur pose un permis
    }
moment-take-gold = { $whose ->
        [you] quand tu prends de l’or
        [rival] quand un adversaire prend de l’or
       *[everyone] quand un joueur prend de l’or
    }
moment-built = quand tu construis ce bâtiment
moment-pulled-down = quand ce bâtiment est démoli
moment-dock = { $here ->
        [yes] quand le navire accoste à l’une de ses rangées
       *[no] quand le navire accoste
    }
moment-raid = { $here ->
        [yes] quand les pirates pillent l’une de ses rangées
       *[no] quand les pirates pillent
    }
moment-turn-end = à la fin de ton tour
if-ship-is-here = le navire est à l’une de ses rangées

effect-shelter = mettre { cards } à l’abri
effect-build-again = construire une fois de plus à ce tour
effect-place = poser un permis sur n’importe quelle case vide
effect-change = déplacer ou augmenter l’un de tes permis
uses = { $you ->
        [yes] Tu utilises « { $card } »
       *[no] { $who } utilise « { $card } »
    }
shelters = { $you ->
        [yes] { $card } : tu mets { cards } à l’abri des pirates
       *[no] { $card } : { $who } met { cards } à l’abri des pirates
    }
may-build-again = { $you ->
        [yes] { $card } : tu peux construire une fois de plus
       *[no] { $card } : { $who } peut construire une fois de plus
    }
may-place = { $you ->
        [yes] { $card } : tu peux poser un permis
       *[no] { $card } : { $who } peut poser un permis
    }
may-change = { $you ->
        [yes] { $card } : tu peux déplacer ou augmenter un permis
       *[no] { $card } : { $who } peut déplacer ou augmenter un permis
    }

as-special-action = Action spéciale : { $sentence }
use = Utiliser « { $card } »
cannot-use = Il te manque ce qu’il faut pour cela.
decline = Renoncer
prompt-use = Utilise un bâtiment ou de l’influence, ou finis ton tour.
prompt-forfeit = Un bâtiment te coûte de l’influence : touche { cards } à défausser.
    .others = { $who } doit défausser { cards }.
source-abilities = Capacités
lesson-abilities = Un bâtiment marqué d’un éclair agit pour son propriétaire tant qu’il est debout. Touche-le pour lire ce qu’il fait.
    .title = Bâtiments à capacité
why-ability = Sa capacité en vaut la peine.
why-use = La capacité de ce bâtiment est rentable maintenant.
why-decline = Rien de ce qu’il propose ne t’aiderait.
