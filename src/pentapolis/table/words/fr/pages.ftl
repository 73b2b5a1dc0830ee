## access.js

export = Exporter
remove = Retirer
it-closes-for-everyone-you = Elle ferme pour tout le monde. Tu pourras la rétablir depuis l’accueil.
remove-this-table = Retirer cette table ?

## api.js

the-server-cannot-be-reached = Le serveur ne répond pas. Réessaie dans un instant.

## chat.js

name-says = { $name } dit
whisper-to = Chuchoter à { $name }
chat-unread =
    Discussion, { $unread ->
        [one] { $unread } non lu
       *[other] { $unread } non lus
    }
whispers-to =
    { $you ->
        [yes] te chuchote
       *[no] chuchote à { $name }
    }
chat = Discussion
messages = Messages
nobody-has-said-anything-yet = Personne n’a encore rien dit.
who-is-speaking = Qui parle
send-to = Envoyer à
message = Message
send = Envoyer
remove-this-message = Supprimer ce message ?
remove-this-message-question = Supprimer ce message
to-everyone = À tous

## clocks.js

days-a-turn =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    } par tour
days-and-hours = { $days } j { $hours } h
clock-seconds = { $count } s
clock-minutes = { $count } min
hours-and-minutes = { $hours } h { $minutes } min
remove-name = Retirer { $name } ?
none = Aucune

## closed.js

restore-the-table = Rétablir la table

## club.js

last-here = { $standing }, dernière visite : { $date }
remove-table-of = Retirer cette table ({ $title }) ?
you = Toi
member = Membre
guest = Invité
their-profile-is-deleted-and = Son profil sera supprimé et ses places perdues. Pour l’empêcher de revenir, change aussi la clé.
no-name-yet = Pas encore de nom
remove-this-player = Retirer ce joueur ?
it-closes-for-everyone-and = Elle ferme pour tout le monde, et son hôte ne pourra pas la rétablir.
change-the-clubs-key = Changer la clé du club ?
the-old-link-lets-nobody = L’ancien lien ne fera plus entrer personne. Les membres actuels restent.
change-it = La changer

## line.js

connection-lost-reconnecting = Connexion perdue. Reconnexion…

## devices.js

device-link =
    Ouvre ce lien sur ton autre appareil pour y jouer sous ton nom. Il ne sert qu’une fois et expire dans { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }.
are-you = Es-tu { $name } ?
only-your-own-code =
    { $has_profile ->
        [yes] Ne continue que si ce code est le tien. Tes parties actuelles passeront à ce profil, sauf si un autre appareil ou un code de secours les conserve.
       *[no] Ne continue que si ce code est le tien.
    }
add-a-device = Ajouter un appareil
i-have-saved-it = C’est noté
your-recovery-code = Ton code de secours
write-it-down-and-keep = Note-le et garde-le pour toi. Il te rend tes parties et tes classements sur n’importe quel appareil, et ne sera plus affiché.
your-code = Ton code
is-this-your-profile = Est-ce ton profil ?
that-is-me = C’est moi

## dom.js

bot-name =
    { $bot ->
        [easy] Bot facile
        [normal] Bot normal
        [hard] Bot difficile
       *[other] Bot { $name }
    }
bot-level =
    { $bot ->
        [easy] Facile
        [normal] Normal
        [hard] Difficile
       *[other] { $name }
    }
that-did-not-work = Ça n’a pas marché
close = Fermer
cancel = Annuler

## fields.js

seat-by-lot = Places au hasard
draw-the-order-of-play = L’ordre de jeu est tiré au sort au début.
allow-hints = Autoriser les indices
taking-one-makes-the-game = Avec un indice, la partie n’est plus classée.
when-your-time-runs-out = Si ton temps est écoulé, un bot joue jusqu’à ton retour.
clock = Pendule
list-in-the-lobby = Afficher au salon
anyone-in-the-club-can = Tout le club peut la trouver, pour jouer ou regarder.

## footnote.js

what-name-sees = Voici ce que voit { $name }.
you-are-watching-you-have = Tu regardes cette partie sans y jouer.
put-away = Ranger
you-resigned-a-bot-is = Tu as abandonné. Un bot finit ta partie.
a-bot-is-playing-your = Un bot joue à ta place.
take-it-back = Reprendre

## hand_over.js

pass-the-device-to = Passe l’appareil à { $name }
i-am = Je suis { $name }
pass-the-device = Passe l’appareil
everyone-else-look-away = Les autres, ne regardez pas.
look-at-the-board-first = Voir d’abord le plateau

## history.js

rated-games =
    { $count ->
        [one] { $count } partie classée
       *[other] { $count } parties classées
    }{ $provisional ->
        [yes] , provisoire
       *[no] { "" }
    }
rating-course = Ton classement est passé de { $first } à { $last }.
replay-title = Revoir { $title }
scored-against = { $date } : score de { $score } contre { $rivals }
place =
    { $place ->
        [1] 1er
       *[other] { $place }e
    }
replay = Revoir

## home.js

join = Rejoindre
watch = Regarder
restore = Rétablir

## languages.js

language = Langue
model-translated = Ces pages ont été traduites par un modèle de langage. Pour les corriger, voir docs/languages.md dans Pentapolis.

## lobby.js

seat-is-yours = toi
seat-is-here = en ligne
seat-is-away = hors ligne
clock-is = Pendule : { $clock }.
waiting-for-more =
    Il manque { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }. La partie commence dès que la table est complète.
no-seat-is-open =
    { $host ->
        [yes] Aucune place libre. Lance la partie ou ajoute une place.
       *[no] Aucune place libre. L’hôte peut lancer la partie ou ajouter une place.
    }
seat-number = Place { $number }
remove-seat = Retirer la place { $number }
unseat = Faire sortir { $name }
start-with = Commencer à { $count }
options = Options
take-a-seat = Prendre place
your-name = Ton nom
scan-to-join = Scanne pour jouer
read-the-rules = Lire les règles
seats-are-drawn-by-lot = Les places sont tirées au sort.
open-seat = Place libre
start-with-bots = Lancer avec des bots
add-a-seat = Ajouter une place

## membership.js

enter-the-club = Entrer
that-link-did-not-work = Ce lien n’a pas marché
link-or-key = Lien ou clé
this-club-has-a-key = Ce club a une clé
to-start-a-game-scan = Pour lancer une partie, scanne le code QR du club ou colle son lien ici. La personne qui gère le club a les deux.

## menu.js

seat-has-resigned = a abandonné
new-link-for = Créer un nouveau lien pour { $name } ?
seat-of = Place de { $name }
resign-as = Abandonner en tant que { $name } ?
seat-has-stand-in = { $where }, un bot joue
table-menu = Menu de la table
this-table = Cette table
this-game-is-rated = Cette partie est classée.
a-loss-still-counts = Une défaite comptera quand même pour toi.
take-back = Reprendre
stop-the-bot = Arrêter le bot
let-a-bot-play = Laisser jouer un bot
the-seat-leaves-this-device = La place quitte cet appareil, et tout le monde en est informé.
their-old-link-stops-working = Son ancien lien ne marchera plus, et tout le monde en sera informé.
make-a-link = Créer un lien
whoever-opens-this-link-has = Quiconque ouvre ce lien prend la place.
new-link = Nouveau lien
open-this-on-your-other = Ouvre ce lien sur ton autre appareil. Garde-le pour toi : il permet de jouer à ta place.
open-this-on-a-big = Ouvre ce lien sur un grand écran. Il ne montre que ce qui est public.
anyone-with-this-link-can = Ce lien permet de regarder la partie, sans en voir les secrets.
your-private-link = Ton lien privé
move-to-another-device = Changer d’appareil
take-off-the-lobby = Retirer du salon
invite-spectators = Inviter des spectateurs
watch-this-game = Regarder cette partie
show-on-a-television = Afficher sur une télé
the-table-screen = L’écran de la table
you-cannot-come-back-if = Tu ne pourras pas revenir. Si les autres peuvent continuer, un bot finira ta partie.
resign = Abandonner
export-the-game-so-far = Exporter la partie en cours ?
the-file-shows-everything-that = Le fichier révèle tout ce qui est caché : les joueurs en seront informés.
the-game-will-be-unrated = La partie ne sera plus classée.
replay-and-review = Revoir et analyser
download-the-record = Télécharger la partie
export-the-game-so-far-question = Exporter la partie en cours
remove-the-table = Retirer la table

## notify.js

cannot-be-reached-closed = Une fois fermé, ce navigateur ne peut pas être prévenu. { $cause }
stop-notifying-me = Ne plus me prévenir
notify-me-of-my-turn = Me prévenir quand c’est à moi
this-browser-blocks-notifications-from = Ce navigateur bloque les notifications de la table.
only-while-the-page-is = Seulement si la page est ouverte
your-move = À toi de jouer

## profile.js

last-used = Dernière utilisation : { $date }
sign-out-device = Déconnecter { $device } ?
rating-is = Classement : { $rating }
make-a-new-recovery-code = Créer un nouveau code de secours ?
the-old-one-stops-working = L’ancien ne marchera plus.
make-a-code = Créer un code
new-recovery-code = Nouveau code de secours
get-a-recovery-code = Obtenir un code de secours
it-can-no-longer-see = Il ne pourra plus voir ni jouer tes parties.
you-have-no-other-device = Tu n’as ni autre appareil ni code de secours : tes parties et tes classements seront perdus.
this-device = Cet appareil
a-browser = Un navigateur
sign-out = Déconnecter
delete-your-profile = Supprimer ton profil ?
your-ratings-results-and-devices = Tes classements, résultats et appareils seront effacés pour de bon, et tu abandonneras toutes tes parties en cours. Les autres joueurs gardent les parties jouées avec toi.
delete = Supprimer

## rated.js

unrated =
    { $reason ->
        [imported] Non classée : elle vient d’un fichier.
        [variant] Non classée : son contenu est personnalisé.
        [shared] Non classée : un appareil avait plusieurs places au départ.
        [bot] Non classée : l’un de ses bots n’a pas de classement.
        [hint] Non classée : un indice a été demandé.
        [undo] Non classée : un coup a été annulé face à d’autres personnes.
        [practice] Non classée : c’était un entraînement.
        [stand-in] Non classée : un bot a remplacé quelqu’un.
        [export] Non classée : l’hôte l’a exportée, avec ses secrets.
        [unknown] Non classée : certains joueurs n’avaient pas leur propre profil.
        [merged] Non classée : elle a été jouée sous un autre profil.
       *[earlier] Non classée : elle date d’avant les classements.
    }
question = { $verb } ?
the-game-will-no-longer = La partie ne sera plus classée, mais une défaite comptera quand même pour toi. Les autres en seront informés.

## replay.js

this-is-a-replay = Tu revois une partie.
move = Coup
play = Lecture
pause = Pause
going-through-the-game = Analyse de la partie…
winning-chances = Chances de victoire
play-it = Jouer ce coup
a-spectator = Un spectateur
see-the-game-as = Point de vue
back-to-the-table = Retour à la table
this-replay = Cette rediffusion
all-games = Tous les jeux
review = Analyse
replay-menu = Menu de la rediffusion
previous-move = Coup précédent
next-move = Coup suivant

## review.js

chose-better = { $name } a choisi « { $played } » : { $percent } % de chances de plus qu’avec « { $alternative } ».
chose-worse = { $name } a choisi « { $played } » : { $percent } % de chances de moins qu’avec « { $alternative } ».
chose-alike = { $name } a choisi « { $played } » : à peu près aussi bon que « { $alternative } ».
the-moves-that-mattered-most = Les coups décisifs
these-are-a-bots-estimates = Ce sont les estimations d’un bot. Touche la courbe pour aller à ce moment.
start = Début
end = Fin
each-players-winning-chances-from = Les chances de victoire de chacun, du début à la fin de la partie

## seat_actions.js

give-seat-back = Rendre sa place à { $name } ?
you-opened-its-link-you = Tu as ouvert son lien. Tu ne pourras plus voir ni jouer cette place. Si quelqu’un d’autre l’occupe aussi, il la garde.
give-it-back = La rendre
rename = Renommer
not-me = Ce n’est pas moi
leave = Quitter
new-name = Nouveau nom
save = Enregistrer
your-name-at-this-table = Ton nom à cette table

## setup.js

player-number = Joueur { $number }
name-of-player = Nom du joueur { $number }
player-count = { $count } joueurs
player = Joueur
invite-a-friend = Inviter un ami
on-this-device = Sur cet appareil
open-the-table = Ouvrir la table
against-bots = Contre des bots
with-friends = Entre amis
one-device = Un seul appareil
company = Avec qui
players = Joueurs

## share.js

local-link-use-address = Seul cet ordinateur peut ouvrir ce lien. Pour d’autres appareils, ouvre cette page par l’adresse réseau de l’ordinateur, puis partage-la.
local-link-use-option = Seul cet ordinateur peut ouvrir ce lien. Pour d’autres appareils, lance le serveur avec { $option }. La table sera toujours là.
qr-code-of-the-link = Code QR du lien
link = Lien
copy = Copier
copied = Copié
selected = Sélectionné

## table.js

then-reload = { $cause } Recharge ensuite cette page.
notices = Annonces
undo = Défaire
take-a-hint = Demander un indice
your-seat-could-not-be = Impossible de prendre ta place
you-have-no-seat-here = Tu n’as plus de place ici
the-seat-has-a-new = La place a un nouveau lien ou a été libérée, ou bien cet appareil a été déconnecté. Tu peux toujours regarder.
a-rematch-has-begun = Une revanche a commencé.

## table_cards.js

name-to-move = À { $name } de jouer
names-won =
    { $count ->
        [one] { $names } a gagné
       *[other] { $names } ont gagné
    }
open-seats =
    { $count ->
        [one] { $count } place libre
       *[other] { $count } places libres
    }
a-table = Une table
damaged = Endommagée
resigned = Abandon
about-to-start = Début imminent
