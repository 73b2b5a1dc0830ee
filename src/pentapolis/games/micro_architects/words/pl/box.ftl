### The printed box.

print-board = Plansza miasta
print-architects = Plansza architektów
print-buildings = Budynki
print-backup = Plany zapasowe
print-plans = Plany
print-ability-rules =
    Zdolności usługi działają od jej zakupu. Jednoczesne działają zgodnie z ruchem wskazówek zegara
    od gracza, który wykonał ruch, a poza tym od pierwszego gracza, i żadna nie uruchamia innej.
    Dobrowolnych używasz po budowie. Kartę z wyczerpanym limitem obróć bokiem. Łódki z kart trzymaj
    obok miasta i wydawaj je najpierw. Żadna karta nie da ci ponad { $most } żetonów ani
    niewydanych łódek. Wydane żetony wracają do odłożonych.
