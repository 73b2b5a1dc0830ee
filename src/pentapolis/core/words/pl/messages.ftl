list-and = { $most } i { $last }
list-or = { $most } lub { $last }
who-won = { COUNT($winners) ->
        [one] Wygrywa { $winners }.
       *[other] { $winners } dzielą zwycięstwo.
    }
another-move = Inny ruch

## The language itself

language-name = Polski
model-translated = Ten tekst przetłumaczył model językowy. Jak go poprawić: docs/languages.md.

## Seats, and the choices of a switch

stock-red = Czerwony
stock-blue = Niebieski
stock-green = Zielony
stock-yellow = Żółty
stock-yes = Tak
stock-no = Nie

## The terminal game

terminal-help = Wpisz numer, ruch lub jego pierwsze słowa. Pusty wiersz znów pokaże wszystkie ruchy.
    .more = Ponadto: hint (podpowiedź), undo (cofnij), save [PLIK] (zapisz), quit (zapisz i wyjdź), help (pomoc).
terminal-you = { $name } (ty)
terminal-seat = Grasz jako { $name }.
terminal-score = wynik { $score }
terminal-scores = Wyniki: { JOIN($scores, ", ") }.
terminal-ways = { $count ->
        [one] { $count } sposób
        [few] { $count } sposoby
       *[other] { $count } sposobów
    }
terminal-hint = Spróbuj: { $move }. { $reason }
terminal-no-move = Ruch { $typed } nie jest teraz możliwy. Wpisz help, by uzyskać pomoc.
terminal-near-move = Ruch { $typed } nie jest teraz możliwy. Czy chodzi o { $guess }?
terminal-exists = Plik { $file } już istnieje. Wybierz inną nazwę.
terminal-saved = Zapisano. Aby wrócić do gry: { $command }
stock-no-undo = Nie można cofnąć ruchu po rzucie, odkryciu karty ani ruchu rywala.
