### Warum ein Zug empfohlen wird.

why-build-least = Dieses Gebäude schadet am wenigsten.
why-build-goal = Dieses Gebäude hilft bei den Zielen dieser Runde.
why-build-later-goal = Dieses Gebäude bereitet ein späteres Ziel vor.
why-build-services = Dieses Gebäude hilft deinen Diensten beim Punkten.
why-build-requirement = Dieses Gebäude hilft bei einer deiner Auflagen.
why-build-boats = Dieses Gebäude bringt dich den Booten für einen Dienst näher.
why-build-landmark = Dieses Gebäude bringt eine Auflage, die du gut erfüllen kannst.
why-token-least = Diese Aktion schadet am wenigsten.
why-token-goal = Diese Aktion hilft bei den Zielen dieser Runde.
why-token-later-goal = Diese Aktion bereitet ein späteres Ziel vor.
why-token-services = Diese Aktion passt zu einem Dienst, den du hast oder kaufen kannst.
why-token-requirement = Diese Aktion hilft bei einer deiner Auflagen.
why-token-boats = Diese Aktion bringt dich den Booten für einen Dienst näher.
why-token-landmark = Diese Aktion bringt eine Auflage, die du gut erfüllen kannst.
why-requirement = Diese Auflage hat in dem Block gute Chancen.
why-spare-requirement = Auf diese Auflage kannst du dort verzichten.
why-any-requirement = Diese Auflage ist dort nicht zu schaffen, aber unerfüllt kostet sie nichts.
why-keep = Marker bringen kurz vor der Wertung am meisten, also heb sie noch auf.
why-done = Gerade ist nichts weiter seinen Preis wert.
why-demand = Ein Blick auf weitere Dienste lohnt sich.
why-service = Dieser Dienst passt zu deiner Stadt.
why-decline = Keiner dieser Dienste ist seine Boote wert.
why-use = Dieser Dienst bringt mehr, als er kostet.
