intro-cover = Vous êtes des architectes rivaux, chacun avec son plateau. À tour de rôle, choisissez des bâtiments dans des rangées de plans communes, et trouvez à chacun sa place.
    .title = Une mini-ville au bord de l’eau
intro-cards = À la fin de chaque manche, des cartes récompensent les motifs de ta ville. Tous les objectifs sont visibles dès le départ : anticipe. Le meilleur score l’emporte.
    .title = Les cartes disent ce qui rapporte
intro-turn = Prends un bâtiment et place-le. Tu peux ensuite dépenser des jetons pour réaménager ta ville, et des bateaux, gagnés en complétant des quartiers, pour un service.
    .title = Ton tour

## Lessons

lesson-scoring = Les anciens objectifs s’en vont, mais tes bâtiments restent. Services et exigences remplies rapportent à chaque manche. Le panneau Scores détaille ce que chaque carte a donné.
    .title = Une nouvelle manche
lesson-goals = Touche un bâtiment, puis une case. Chaque objectif rapporte une fois, à la fin de sa manche. Touche une carte pour voir ce qui compte pour elle.
    .title = Construis pour les objectifs
lesson-badges = Quand tu touches un bâtiment, des nombres montrent ce qu’il ajoute à tes cartes, futurs objectifs compris.
    .title = Anticipe
lesson-boats = Remplis les quatre cases d’un quartier pour gagner un bateau. Un service coûte { price }.
    .title = Complète tes quartiers
lesson-landmarks = Un monument (en noir) ne compte pour aucune couleur, mais apporte une exigence du panneau Offre. Elle rapporte à chaque manche où elle est remplie.
    .title = Les monuments
lesson-act = Placer un bâtiment finit ton tour. Pour dépenser aussi un jeton, touche celui-ci après le bâtiment et avant sa case. Ton dernier tour avant le décompte t’attend toujours.
    .title = Agir après avoir construit
lesson-requirements-follow = Un monument qui quitte son quartier emporte l’une des exigences de ce quartier.
    .title = Les exigences suivent les monuments
lesson-demand = Achète l’un de ces services, ou aucun. Les cartes en trop sont ensuite défaussées.
    .title = { residents }
lesson-services = Pour { price }, un service rapporte à cette manche et à toutes les suivantes. Acheter finit ton tour : fais tes actions avant.
    .title = Tu peux acheter un service
lesson-uses = Certains services n’agissent que si tu le veux. Après avoir construit, touches-en un parmi tes cartes. Il sera de nouveau prêt à la manche suivante.
    .title = Utiliser un service
lesson-actions =
    { $last ->
        [yes] C’est ton dernier tour avant le décompte.{ " " }
       *[no] { "" }
    }Un jeton permet d’échanger deux de tes bâtiments, d’en déplacer un ou d’en remplacer un par un plan B. Tu gardes les jetons non dépensés.
    .title = { action-tokens }

## Notes on cards

card-scores = Rapporte { $rule }.
goal-is-done = Cet objectif a été décompté à la manche { $round } et ne rapportera plus.
goal-so-far = Cet objectif compte à la fin de la manche { $round }. Pour l’instant : { JOIN(EACH($seats, "seat-so-far"), ", ") }.
seat-so-far =
    { $you ->
        [yes] toi { $points }
       *[no] { $who } { $points }
    }
service-on-offer = Ce service coûte { price } et rapporte à chaque manche. { service-so-far }
    .ability = Ce service coûte { price }, puis agit jusqu’à la fin de la partie.
service-owned = Ce service rapporte à son propriétaire à chaque manche. { service-so-far }
    .ability = Ce service agit pour son propriétaire jusqu’à la fin de la partie.
service-so-far =
    { $you ->
        [yes] Pour l’instant, tu marquerais { $points }.
       *[no] Pour l’instant, { $who } marquerait { $points }.
    }
requirement-on-offer = Cette exigence vient avec un monument et rapporte à chaque manche où elle est remplie.
requirement-owned =
    { $met ->
        [yes] Cette exigence appartient au quartier { $block }, et elle est remplie.
       *[no] Cette exigence appartient au quartier { $block } et n’est pas remplie, ce qui ne coûte rien.
    }

## Other notes

later-row = { row-is }.
note-next-rows = Une rangée s’ouvre quand la précédente est vide. Après la dernière, on décompte la manche.
    .title = Les prochaines rangées
note-plans = À ton tour, prends un bâtiment de cette rangée.
    .title = Les plans
note-backups = Après avoir construit, un jeton d’action te permet de remplacer un de tes bâtiments par l’un de ceux-ci.
    .title = Les plans B
note-tokens = Après avoir construit, chaque jeton paie une action : échanger deux de tes bâtiments, en déplacer un, en remplacer un par un plan B ou lancer une pétition. Les jetons restants se gardent et départagent les égalités.
    .title = { action-tokens }
note-act = Touche un bâtiment, puis ce jeton, puis une case : ton tour continue, et tu peux dépenser des jetons d’action.
    .title = Construire, puis agir
note-residents =
    Après avoir construit, si tu as { price }, un jeton d’action révèle { $count ->
        [one] { $count } service
       *[other] { $count } services
    } de plus. Tu peux alors acheter n’importe quel service visible, en plus de l’achat habituel du tour.
    .title = { residents }
note-ring = Complète le quartier voisin, et un bateau s’amarre ici.
    .title = Bouée
note-boat = On le gagne en complétant un quartier. Un service coûte { price }.
    .title = Bateau
note-spent-boat = Il reste quille en l’air, car chaque quartier ne paie qu’une fois.
    .title = Bateau dépensé
note-shop = Le bâtiment jaune. { scores-where-asked }
    .title = { title-shop }
note-house = Le bâtiment vert. { scores-where-asked }
    .title = { title-house }
note-office = Le bâtiment bleu. { scores-where-asked }
    .title = { title-office }
note-civic = Le bâtiment violet. { scores-where-asked }
    .title = { title-civic }
note-industry = Le bâtiment rouge. { scores-where-asked }
    .title = { title-industry }
scores-where-asked = Il ne rapporte que si une carte le demande.
note-landmark = Il n’a pas de couleur. Il apporte une exigence, qui rapporte à chaque manche où elle est remplie et le suit s’il se déplace.
    .title = { title-landmark }
note-green-river = Côté rivière, dans un quartier vert. Tout bâtiment peut y aller.
    .title = Case vide
note-green-mountain = Côté montagne, dans un quartier vert. Tout bâtiment peut y aller.
    .title = Case vide
note-grey-river = Côté rivière, dans un quartier gris. Tout bâtiment peut y aller.
    .title = Case vide
note-grey-mountain = Côté montagne, dans un quartier gris. Tout bâtiment peut y aller.
    .title = Case vide
