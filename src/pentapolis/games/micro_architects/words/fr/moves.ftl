## Prompts

prompt-chance = On prépare la table.
prompt-take = Prends un bâtiment parmi les plans.
    .others = { $who } doit prendre un bâtiment parmi les plans.
prompt-place = Place { WORD("the", $building) }.
    .others = { $who } doit placer { WORD("the", $building) }.
prompt-relocate = Choisis une case vide où le déplacer.
    .others = { $who } choisit une case vide où le déplacer.
prompt-overhaul = Choisis le bâtiment avec lequel l’échanger.
    .others = { $who } choisit le bâtiment avec lequel l’échanger.
prompt-backup = Choisis le bâtiment à remplacer.
    .others = { $who } choisit le bâtiment à remplacer.
prompt-take-requirement = Choisis une exigence pour le monument.
    .others = { $who } choisit une exigence pour le monument.
prompt-move-requirement = Choisis l’exigence qui suit le monument.
    .others = { $who } choisit l’exigence qui suit le monument.
prompt-return-requirement = Choisis une exigence à rendre.
    .others = { $who } choisit une exigence à rendre.
prompt-act = Touche un bâtiment à déplacer ou échanger, ou finis ton tour.
    .others = { $who } peut faire une action ou finir son tour.
prompt-end = Tu peux finir ton tour.
    .others = { $who } peut utiliser un service ou finir son tour.
may-use = Ou utiliser un service.
prompt-buy = Achète un service ou finis ton tour.
    .others = { $who } peut acheter un service ou finir son tour.
prompt-act-or-buy = Touche un bâtiment à déplacer ou échanger, achète un service ou finis ton tour.
    .others = { $who } peut faire une action, acheter un service ou finir son tour.
prompt-demand = Tu peux acheter l’un des services visibles.
    .others = { $who } peut acheter l’un des services visibles.
prompt-must-buy = Achète l’un des services visibles.
    .others = { $who } doit acheter l’un des services visibles.
after-plan = Choisis une case pour { WORD("the", $building) }.
after-backup = Choisis le bâtiment que { WORD("the", $building) } remplace.
after-building = Touche un bâtiment pour l’échanger, ou une case vide.
space-after-token = Choisis une case. Ton tour continuera.
requirement-after-token = Choisis une exigence. Ton tour continuera.
unmarked =
    { $alike ->
        [yes] Ailleurs : { $change }.
       *[no] Ailleurs : { $change } au mieux.
    }

## Buttons. `.then-act` is the same move, for a player who wants to spend a token afterwards.
## `.next` ends the preview of a move after which one of the $cards must be chosen.

end-turn = Fin du tour
    .warning = C’est ton dernier tour avant le décompte, et « { $card } » rapporterait { points }.
buy-none = Ne rien acheter
demand = Lancer une pétition
    .preview =
        Dépense un jeton pour voir { $count ->
            [one] { $count } service
           *[other] { $count } services
        } de plus. Tu pourras alors en acheter un, au choix.
    .free = Révèles-en { $count } de plus, sans jeton. Tu peux ensuite en acheter un.
move-place = Construire
    .then-act = Construire, puis agir
move-relocate = Déménager
move-overhaul = Permuter
move-backup = Jouer le plan B
take-requirement = La prendre
    .then-act = La prendre, puis agir
    .next = Choisis ensuite son exigence : { OR($cards) }.
move-requirement = La transférer
    .next = Choisis ensuite l’exigence qui le suit : { OR($cards) }.
return-requirement = La rendre
    .next = Choisis ensuite l’exigence que tu perds : { OR($cards) }.
buy = Acheter : { $card }
    .preview = { $rule } : { $points } par manche pour l’instant. Coûte { price }.
    .ability = { $rule }. Coûte { price }.
use = Utiliser : { $card }

## Previews

costs-a-token = Coûte un jeton.
is-free = Gratuit grâce à un service.
points-for-card =
    { $round ->
        [0] { $points } pour { $card }
       *[other] { $points } pour { $card } (manche { $round })
    }
a-requirement =
    { $points ->
        [0] { $card }, non remplie
       *[other] { $card }, qui vaut { $points }
    }
no-card-changes = Aucune carte ne change de valeur pour l’instant.
would-bring = Apporte « { $card } » : { $rule }.
would-return = { $rule }. Elle retourne dans l’offre.
would-be-met = Elle est déjà remplie.
lacks-buildings = Il lui manque { EACH($parts, "part") }.
lacks-colours =
    Il lui manque { $count ->
        [one] { $count } couleur
       *[other] { $count } couleurs
    }.
has-forbidden = Elle est gâchée par { EACH($parts, "part") }.

## Refusals

build-before-acting = Construis d’abord : les actions viennent après
build-before-buying = Construis d’abord : on achète en fin de tour
one-building-a-turn = Un seul bâtiment par tour
needs-boats = Il faut { price } : tu en as { $boats }
needs-token = Tu n’as plus de jeton d’action
cannot-use = { $used ->
        [yes] Tu l’as déjà utilisé dans cette manche
       *[no] Tu ne peux pas le payer, ou il serait sans effet
    }
no-service-left = Il ne reste aucun service
changes-nothing = Ils sont identiques : l’échange ne changerait rien
nothing-to-swap = Ta ville n’a rien d’autre à échanger

## The end

verdict = La dernière manche a été décomptée.
verdict-tokens = À égalité de points, { $winners } l’emporte aux jetons restants.
verdict-boats = À égalité de points et de jetons, { $winners } l’emporte aux bateaux restants.
verdict-shared = À égalité de points, de jetons et de bateaux, { $winners } se partagent la victoire.
