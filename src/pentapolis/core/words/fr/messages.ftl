list-and = { $most } et { $last }
list-or = { $most } ou { $last }
who-won =
    { COUNT($winners) ->
        [one] { $winners } gagne.
       *[other] { $winners } se partagent la victoire.
    }
another-move = Autre coup

## The language itself

language-name = Français
model-translated = Ce texte a été traduit par un modèle de langage. Pour le corriger, voir docs/languages.md.

## Seats, and the choices of a switch

stock-red = Rouge
stock-blue = Bleu
stock-green = Vert
stock-yellow = Jaune
stock-yes = Oui
stock-no = Non

## The terminal game. Moves and the commands hint, undo, save, quit and help are typed in English.

terminal-help = Tape un numéro, un coup ou ses premiers mots. Une ligne vide réaffiche tous les coups.
    .more = Et aussi : hint (indice), undo (annuler), save [FICHIER], quit (qui enregistre aussi), help (aide).
terminal-you = { $name } (toi)
terminal-seat = Tu joues { $name }.
terminal-score = score { $score }
terminal-scores = Scores : { JOIN($scores, ", ") }.
terminal-ways =
    { $count ->
        [one] { $count } façon
       *[other] { $count } façons
    }
terminal-hint = Essaie { $move }. { $reason }
terminal-no-move = Tu ne peux pas jouer { $typed } maintenant. Tape help pour obtenir de l’aide.
terminal-near-move = Tu ne peux pas jouer { $typed } maintenant. Voulais-tu dire { $guess } ?
terminal-exists = { $file } existe déjà. Choisis un autre nom.
terminal-saved = Partie enregistrée. Pour la reprendre : { $command }
stock-no-undo = On ne revient pas sur un coup après un lancer, une révélation ou le coup d’un adversaire.
