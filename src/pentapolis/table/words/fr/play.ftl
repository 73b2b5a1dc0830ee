## alerts.js

your-turn = À toi de jouer

## asides.js

news = Du nouveau

## autopilot.js

nothing-to-choose = Un seul choix : { $move }.
hint-is = Indice :

## composer.js

dial-was = avant : { $count }
dial-less = { $title } : { $thing } en moins
dial-more = { $title } : { $thing } en plus
reset = Effacer

## draft.js

no-higher-than = Le maximum est de { $count }.
that-much-is-drafted-already = Cette quantité est déjà dans l’offre. « Défaire » la retire.
it-is-at-0-already = C’est déjà à 0.

## ending.js

name-wins = { $name } gagne
share-the-win =
    { $you ->
        [yes] { $names } : victoire partagée
       *[no] { $names } se partagent la victoire
    }
you-resigned = Tu as abandonné
nobody-wins = Personne ne gagne
you-win = Tu as gagné !
a-practice-game-a-move = Partie d’entraînement : un coup a été annulé.
see-the-board = Voir le plateau
rematch = Revanche
points = Points
of-which = Dont
total = Total

## frame.js

explain-something = Expliquer un élément
log = Journal
rules = Règles
help-and-settings = Aide et réglages
practice = Entraînement

## log.js

log-has-more = Encore { $count } dans le journal.
entries = Entrées
since-your-last-move = Depuis ton dernier coup
nothing-has-happened-yet = Il ne s’est encore rien passé.

## player.js

skip = Passer
stop = Arrêter
results = Résultats

## previews.js

gain = Gain
lose = Perte

## stage.js

zoom-in = Zoomer
zoom-out = Dézoomer
show-the-whole-board = Voir tout le plateau

## stakes.js

labels-that-end-a-turn = fin du tour|finir ton tour
ending =
    { $final ->
        [yes] { $ending }, sans retour possible.
       *[no] { $ending }.
    }
dashed = En pointillé : { $stake }
ends-your-turn = Finit ton tour
may-end-your-turn = Peut finir ton tour
ends-the-game = Finit la partie
may-end-the-game = Peut finir la partie
no-undo = Définitif
this-cannot-be-undone = Ce coup est définitif.

## standings.js

badge-bot = bot
level-of-bot =
    { $bot ->
        [easy] facile
        [normal] normal
        [hard] difficile
       *[other] { $bot }
    }
after-a-score =
    { $count ->
        [one] point
       *[other] points
    }
played-by-bot =
    { $person ->
        [yes] Un bot joue à sa place ({ $level })
       *[no] Un bot ({ $level })
    }
players-in-turn-order = Joueurs, dans l’ordre du tour
to-move = Doit jouer
points-in-all = Total des points

## teacher.js

explain-rules-as-they-come = Expliquer les règles au fil du jeu
show-rivals-moves-one-by = Montrer un à un les coups adverses
sound = Son
move-with-one-tap = Jouer d’un seul geste ?
a-move-that-undo-can = Un coup annulable peut se jouer sans « Valider ». Pour l’examiner d’abord, laisse ton doigt dessus. Ce réglage se change dans l’aide.
yes = Oui
no = Non
got-it = Compris
how-to-play = Comment jouer
back = Retour
next = Suivant
tap-what-glows-to-move = Touche ce qui brille pour jouer. Touche le reste pour savoir ce que c’est.
by-keyboard-tab-goes-to = Au clavier : Tab mène à un panneau, les flèches y choisissent, Entrée sélectionne et Échap revient en arrière.
skip-confirm-for-moves-that = Jouer sans valider les coups annulables
teach-me-again = Revoir les explications

## turn.js

tap-anything-to-learn-what = Touche un élément pour savoir ce que c’est.
hint = Indice
confirm = Valider
choose-one = Fais ton choix
at-stake = En jeu

## undoing.js

go-back-to-your-last = Revenir à ton dernier coup ?
every-roll-and-reply-since = Les lancers et les réponses qui ont suivi seront aussi annulés. La partie deviendra un entraînement, non classé.
go-back = Revenir
