### The printed box.

print-title = { $title } pour { $count } joueurs
print-part = { $name }, ligne { $row } sur { $rows }, colonne { $column } sur { $columns }
print-done =
    { $file } est prêt : { $title }, { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }. Imprime-le à 100 %.
print-two-sided = Les pages 1 à { $last } s’impriment en recto verso, les autres en recto seul.
print-tabletop-done = { $file } est prêt : { $title }. Copie ce fichier dans le dossier Saves de Tabletop Simulator, et laisse les autres où ils sont.
print-making = Fabriquer le jeu
print-pages = Pages
print-both-sides = imprime en recto verso, retourné sur le bord long. Sinon, imprime les pages impaires, retourne la pile et imprime les pages paires, ou colle les feuilles dos à dos.
print-single-sided = imprime en recto seul. Un papier épais convient mieux à tout ce qui se découpe.
print-scale = Imprime à 100 %, sans ajuster à la page. Cette ligne mesure alors 5 cm :
print-cutting = Découpe côté recto, le long des traits fins que montrent les repères. La couleur qui dépasse est une chute.
print-joining = Si un plateau est en plusieurs parties, garde ses languettes grises. Coupe chaque bord numéroté le long de son trait, et colle-le sur la languette du même numéro.
print-glue = Coller le bord { $number } ici
print-front = recto
print-back = verso
print-one-side = recto seul
print-parts = Le matériel
print-each = ({ $count } par joueur)
print-options = Les options de cette boîte
print-variant = Ce que change cette variante
print-variant-note = Les valeurs standard sont barrées. Ces changements priment sur les règles, où les valeurs de la variante sont surlignées.
print-reference = Aide de jeu
print-dice = Prenez de vrais dés si vous avez les bons. Sinon, chaque dé est une série de jetons, avec son nom au dos. Pour le lancer, mélangez ses jetons face cachée, retournez-en un, puis remettez-le.
    .title = Les dés
print-die = Jetons pour un D{ $sides }
print-die-numbered = { print-die } ({ $number })
print-die-short = D{ $sides }
print-score-track = Piste de score
print-score-marker = Marqueur de score
print-on-paper = Sur papier
print-abilities =
    Une capacité ne fait rien si la condition de sa première étape n’est pas remplie ou si son prix
    ne peut être payé en entier. Une étape suivante qui échoue est ignorée. Celle qui dit quand
    elle agit est obligatoire, sauf mention contraire. Personne ne perd plus qu’il n’a, tu ne
    prends que ce qu’un adversaire a perdu, et aucun prix ne descend sous 0. Une égalité n’est ni «
    le plus » ni « le moins », mais tout adversaire qui a le meilleur score de la table est en
    tête.
    .title = Les capacités
