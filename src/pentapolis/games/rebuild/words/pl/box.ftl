### The printed box.

print-board = Plansza
print-powers = Zdolności i zagrożenia
print-victory = Punkt zwycięstwa
print-leader = Przywódca
print-mat = Planszetka gracza
print-pledge = Znacznik sojuszu
print-dice-board = Tablica kości
print-roll-marker = Znacznik rzutu
print-ability-rules =
    Zdolności strefy i leżącego w niej rodzaju żetonów służą temu, kto w niej stoi: raz, bez
    względu na liczbę tych żetonów, także gdy wydaje się ostatni. Ze zdolności strefy możesz
    zrezygnować tylko wtedy, gdy każda jej dostępna opcja ma cenę. Jednoczesne działają zgodnie z
    ruchem wskazówek zegara od znacznika tury i żadna nie uruchamia innej. W obozie możesz zyskać
    tylko ocalałych i punkty. Zagrożenie, które pojawi się po fazie obrony, czeka do następnej
    rundy. Nowy towar liczy się jako towar, ale nie jako surowiec, a nowe zagrożenie opłaca się
    razem z pozostałymi.
