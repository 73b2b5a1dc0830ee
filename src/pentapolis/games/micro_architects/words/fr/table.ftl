## Standings

action-tokens = Jetons d’action
boats = Bateaux
first-player = Premier joueur
    .short = 1er
source-goals = Objectifs
source-landmarks = Monuments
source-services = Services
source-head-start = Avance
progress = Manche { $round } sur { $rounds }
progress-with-builds = { progress }, encore { $builds } à bâtir

## The boards

your-city = Ta ville
plans-heading = Plans : rangée { $row } sur { $rows }
plans-stack = { WORD("title", $item) } : { $count } dans la rangée ouverte
backup-heading = Plans B
backup-stack = { WORD("title", $item) } : { $count } dans les plans B
next-rows = Les prochaines rangées de plans
    .short = Ensuite
    .none = Décompte
residents = Pétition
    .short = Pétition
then-act = Puis agir
    .short = Puis agir
no-services = Aucun service
built-space = { $space } : { WORD("kind", $building) }
empty-space =
    { $space } : case vide { $ground ->
        [green-river] verte, côté rivière
        [green-mountain] verte, côté montagne
        [grey-river] grise, côté rivière
       *[grey-mountain] grise, côté montagne
    }
building-on = { WORD("title", $building) } en { $space }
ring-of = Bouée du quartier { $block }
boat-of =
    { $spent ->
        [yes] Bateau dépensé du quartier { $block }
       *[no] Bateau du quartier { $block }
    }
is-met =
    { $met ->
        [yes] { $name } : exigence remplie
       *[no] { $name } : exigence non remplie
    }

## The panels

panel-goals = Objectifs
panel-cards =
    { $you ->
        [yes] Tes cartes
       *[no] Cartes
    }
panel-offers = Offre
panel-scores = Scores
goal-was-scored = Manche { $round } : compté
goal-pays-now = Cette manche : { points }
goal-pays = Manche { $round } : { points }
on-its-way = En route
service-pays = { points } par manche
is-used = { $used ->
        [yes] Utilisé
       *[no] Prêt
    }
no-cards = Exigences et services arrivent ici, et rapportent à chaque manche.
extra-would-pay = En plus : { points }
service-would-pay =
    { $you ->
        [yes] Pour toi : { points }
       *[no] Joueur 1 : { points }
    }
services-on-offer = Services, à { price }
    .none = Aucun service dans l’offre.
requirements-on-offer = Pour les monuments
    .none = Aucune exigence dans l’offre.
name-and-points = { $name } { $points }
score-line =
    { $you ->
        [yes] Tu as
       *[no] { $who } a
    } marqué { $points } à la manche { $round } : { JOIN(EACH($cards, "name-and-points"), ", ") }.

## Figures

figure-goals = pour tous, une seule fois
    .title = Objectifs
figure-requirements = viennent des monuments
    .title = Exigences
figure-services = s’achètent en bateaux
    .title = Services
figure-build = un bâtiment de la rangée ouverte
    .title = 1. Construis
figure-act = si tu veux, un jeton par action
    .title = 2. Agis
figure-buy = un service, si tu as les bateaux
    .title = 3. Achète
figure-overhaul = Échange deux bâtiments.
    .title = Permutation
figure-backup = Remplace-en un par un plan B.
    .title = Plan B
figure-relocate = Déplaces-en un sur une case vide.
    .title = Déménagement
figure-demand = Vois d’autres services.
    .title = { residents }

## The terminal. The letters are the same in every language.

text-key = S commerce, H maison, O bureau, C édifice public, I usine, L monument ; vide : , vert  . gris
text-goal = Objectif, manche { $round } : { $card } ({ $rule })
text-service-on-offer = Service proposé : { $card } ({ $rule })
text-requirement-on-offer = Exigence proposée : { $card } ({ $rule })
text-open-row = Rangée { $row } (ouverte) : { plans }
text-seat =
    { $who } : { points }, { $tokens ->
        [one] { $tokens } jeton
       *[other] { $tokens } jetons
    }, { $boats ->
        [one] { $boats } bateau
       *[other] { $boats } bateaux
    }
text-requirement = { $block } : { text-service }
text-service = { $card } ({ $rule }), pour l’instant { $points }
text-ability = { $card } ({ $rule })
