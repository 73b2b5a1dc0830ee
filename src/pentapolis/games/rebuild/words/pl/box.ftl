### The printed box.

print-board = Plansza
print-powers = Zdolności i zagrożenia
print-victory = Punkt zwycięstwa
print-leader = Przywódca
print-mat = Planszetka gracza
print-pledge = Znacznik sojuszu
print-dice-board = Tablica kości
print-roll-marker = Znacznik rzutu
