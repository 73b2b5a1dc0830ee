who-resigned = Abandon : { $names }.

## Refusals. $cause, $what and $limit are English: a translation may leave them out.

stock-the-game-is-over = La partie est terminée.
stock-the-game-has-not-begun = La partie n’a pas commencé.
stock-the-game-has-already-begun = La partie a déjà commencé.
stock-the-game-is-not-in = La partie n’est pas en cours.
stock-this-game-is-not-over = Cette partie n’est pas encore terminée.
stock-the-game-is-not-over = La partie n’est pas terminée, et son fichier révélerait des secrets.
stock-there-is-no-such-table = Cette table n’existe pas. Son lien est peut-être incomplet, ou elle a été retirée.
stock-the-server-is-busy-try = Le serveur est occupé. Réessaie.
stock-the-server-is-busy-tables =
    Le serveur est occupé : { $count ->
        [one] { $count } table
       *[other] { $count } tables
    } en cours.
stock-the-server-is-busy-pages =
    Le serveur est occupé : { $count ->
        [one] { $count } page connectée
       *[other] { $count } pages connectées
    }.
stock-the-server-met-a-fault = Le serveur a rencontré une erreur. Les détails sont dans son journal.
stock-this-address-has-pages-open =
    Cette adresse a déjà { $count ->
        [one] { $count } page ouverte
       *[other] { $count } pages ouvertes
    }.
stock-this-table-is-full-pages =
    Cette table est pleine : { $count ->
        [one] { $count } page la suit
       *[other] { $count } pages la suivent
    }.
stock-this-table-cannot-be-drawn = Impossible d’afficher cette table. Son hôte peut l’exporter ou la retirer.
stock-this-table-cannot-be-opened = Impossible d’ouvrir cette table : sa sauvegarde est endommagée. Son hôte peut l’exporter ou la retirer.
stock-this-table-cannot-be-opened-its = Impossible d’ouvrir cette table. { $cause } Son hôte peut l’exporter ou la retirer.
stock-this-game-failed-the-servers = Cette partie a rencontré une erreur. Les détails sont dans le journal du serveur.
stock-the-bots-are-waiting = Les bots attendent. { $cause }
stock-the-bots-cannot-go-on = Les bots ne peuvent pas continuer. L’hôte peut exporter ou retirer la table.
stock-too-many-the-limit-is = Trop de demandes. Patiente un instant.
stock-whispers-begin-when-the-game = On ne peut chuchoter qu’une fois la partie commencée.
stock-a-whisper-goes-to-another = On ne chuchote qu’à une autre personne de la table.
stock-only-a-player-at-this = Seuls les joueurs de cette table peuvent le faire.
stock-only-the-tables-host-can = Seul l’hôte de la table peut le faire.
stock-only-the-clubs-owner-can = Seul le propriétaire du club peut le faire. `pentapolis club` affiche son lien.
stock-only-a-persons-seat-has = Seule la place d’une personne a un lien.
stock-that-step-is-stale-the = Trop tard : la partie a avancé entre-temps.
stock-it-is-not-your-move = Ce n’est pas à toi : un bot joue à ta place.
stock-it-is-not-your-move-is = Ce n’est pas à toi : { $name } doit jouer.
stock-every-seat-is-taken-you = Toutes les places sont prises. Tu peux toujours regarder.
stock-the-game-has-begun-you = La partie a commencé. Tu peux abandonner ou laisser jouer un bot.
stock-the-lobby-has-just-changed = Le salon vient de changer. Regarde à nouveau.
stock-nobody-can-sit-in-two = Personne ne peut occuper deux places.
stock-has-resigned = { $name } a abandonné.
stock-that-is-a-bot = C’est un bot.
stock-this-device-has-no-profile = Cet appareil n’a pas de profil. Il a peut-être été déconnecté.
stock-this-devices-seats-may-have = Les places de cet appareil ont peut-être changé. Reconnecte-toi.
stock-this-needs-a-cookie-allow = Un cookie est nécessaire. Autorise les cookies pour ce site, puis recharge la page.
stock-this-table-does-not-know = Cette table ne reconnaît pas ce lien. Son hôte peut en créer un nouveau.
stock-that-is-not-this-clubs = Ce n’est pas la clé de ce club. Elle a peut-être changé.
stock-hints-are-off-at-this = Les indices sont désactivés à cette table.
stock-no-hint-could-be-worked = Impossible de trouver un indice.
stock-no-review-could-be-worked = Impossible d’analyser la partie.
stock-your-profile-has-no-such = Cet appareil n’est pas dans ton profil.
stock-not-found = Introuvable.
stock-the-table-has-just-changed = La table vient de changer. Regarde à nouveau.
stock-that-seat-is-your-own = Cette place est la tienne. Tu peux y abandonner la partie.
stock-that-code-opens-no-profile = Ce code n’ouvre aucun profil. Il est mal saisi, déjà utilisé ou périmé.
stock-this-server-is-full-tables = Ce serveur est plein. Tables conservées : { $count }.
stock-this-server-is-full-profiles = Ce serveur est plein. Profils conservés : { $count }.
stock-the-request-never-arrived = La requête n’est pas arrivée en entier.
stock-not-a-known-push-service = Le service de notifications de ce navigateur est inconnu.
stock-the-database-went-away = La base de données s’est déconnectée pendant l’enregistrement. Vérifie s’il a abouti.
stock-the-database-cannot-be-reached = Le serveur n’arrive pas à joindre sa base de données. Réessaie dans un instant.
stock-the-database-is-damaged = La base de données du serveur est endommagée. `pentapolis backup` indique ce qui est perdu et sauvegarde le reste.
stock-the-disk-is-full = Échec : le disque du serveur est plein.
stock-the-disk-is-failing = Échec : le disque du serveur est plein ou défaillant.
stock-the-data-was-replaced = Rien n’a changé, car le serveur ne peut pas enregistrer : ses données ont été supprimées ou remplacées pendant qu’il tournait. Son journal indique ce qui a été sauvé.
stock-making-a-table-here-needs = Il faut la clé du club pour créer une table. Ouvre le lien affiché par le serveur, ou envoie la clé sous la forme Authorization: Bearer KEY.

## Announcements in the chat

stock-is-now-called = { $name } s’appelle maintenant { $new }.
stock-a-bot-now-plays-for = Un bot joue maintenant pour { $name }.
stock-is-back = { $name } est de retour.
stock-resigned = { $name } a abandonné.
stock-has-left-the-club = { $name } a quitté le club.
stock-has-a-new-link = { $name } a un nouveau lien.
stock-the-host-made-a-new = L’hôte a créé un nouveau lien pour { $name }.
stock-took-a-hint-so-this = { $name } a demandé un indice : la partie n’est plus classée.
stock-undid-a-move-so-this = { $name } a annulé un coup : la partie n’est plus classée.
stock-ran-out-of-time-a = { $name } n’a plus de temps. Un bot joue jusqu’à son retour.
stock-the-bot-playing-keeps-failing = Le bot qui joue { $name } échoue sans cesse : un bot plus simple le remplace.
stock-the-bot-playing-failed-so = Le bot qui joue { $name } a échoué : un bot plus simple a joué ce coup. Les détails sont dans le journal du serveur.
stock-the-host-exported-the-game = L’hôte a exporté la partie en cours, avec tout ce qui y est caché.
