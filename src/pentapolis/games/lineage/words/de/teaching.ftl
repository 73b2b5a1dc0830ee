### Einführung, Lektionen und was die Dinge beim Antippen sagen.

intro-cover = Deine Ahnen gründen in der Vergangenheit ein Dorf. Ihre Erben sammeln in der Gegenwart seine Schätze, und daraus entsteht deine Stadt der Zukunft.
    .title = Ein Land, drei Zeitalter
intro-future = Anbauten schützen deine Stadt und bringen dir Drohnen. Plündere die Anbauten deines Gegners, bis keiner mehr steht. Landet dann eine Drohne in seiner Stadt, gewinnst du.
    .title = Überdauere deinen Gegner
intro-present = Die Würfel rollen von selbst, und was du tun kannst, leuchtet auf. Erst ziehst du umher und sammelst. Später baust du, fliegst deine Drohnen und darfst durch die Zeit reisen.
    .title = Würfeln, dann tippen

lesson-village = { $rules ->
        [1] Siedle neben Rohstoffen, aber nicht am Rand: Nur auf den Gebieten rund um dein Dorf kann deine Stadt später bauen.
       *[other] Siedle zwischen Rohstoffen: Jeder nebenan bringt dir zu Beginn der Gegenwart einen Marker, und dein Sammler hat kürzere Wege.
    }
    .title = Gründe dein Dorf
lesson-present = Aus jedem Rohstoff sind vier Marker geworden. Jeder, den du sammelst, ist in der Zukunft { $multiplier } wert.
    .title = Die Gegenwart
lesson-walk = Ein Schritt kostet 1 Aktion. Das Fördern kostet extra: { EACH($costs, "cost-of-kind") }. Was fehlt, zahlst du vom nächsten Wurf.
    .title = Gehen und fördern
cost-of-kind = { NAME($item) } { $count }
lesson-build = { note-stacks } Für je { $expansions_per_drone } Anbauten erhältst du eine Drohne.
    .title = Errichte Anbauten
lesson-chain = Ein Anbau stürzt sofort ein, wenn ihn keine Kette mehr mit deiner Stadt verbindet. Sein Feld bleibt für immer eine Ruine.
    .title = Halte die Verbindung
lesson-attack = Beende einen Flug auf einem gegnerischen Anbau, um ihn anzugreifen. { $odds } Die Beute behältst du.
    .title = Plündere mit Drohnen
lesson-guard = Steht eine eigene Drohne auf oder neben einem Anbau, ist er unangreifbar. Nach einem Zug Wache müssen aber alle deine Drohnen einen Zug lang Abstand halten.
    .title = Bewachen
lesson-recharge = Eine deiner Drohnen hat im letzten Zug Wache gehalten. Jetzt darf keine auf oder neben deinen Anbauten halten. Angreifen dürfen sie trotzdem.
    .title = Aufladen
lesson-landing = Dein Gegner hat keine Anbauten mehr. Lande in seiner Stadt und gewinne.
    .title = Der Weg ist frei
lesson-trip = Leg { $first_trip_stacks } Stapel aus je { $time_stack_tokens } gleichen Markern beiseite (bei späteren Reisen { $later_trip_stacks }), um die Vergangenheit zu ändern. Im nächsten Zug bekommst du sie zurück.
    .title = Zeitreise
lesson-change = Füge einen Rohstoff hinzu und erhalte { $added_tokens } davon, oder entferne einen, und dein Gegner verliert { $removed_tokens }. Jede Sorte kannst du einmal pro Partie ändern.
    .title = Ändere die Vergangenheit

note-age = Die Vergangenheit endet, wenn beide Dörfer stehen, die Gegenwart, wenn alle Marker gesammelt sind, und die Zukunft, wenn eine Drohne in einer Stadt ohne Anbauten landet.
    .title = Die drei Zeitalter
note-land = { $age ->
        [past] Freies Land. Hier darf ein Dorf stehen, wenn ein Rohstoff angrenzt, auch diagonal.
        [present] Jeder Schritt kostet eine Aktion. Du gehst waagerecht oder senkrecht, nie diagonal.
       *[future] Hier kann niemand bauen, aber Drohnen fliegen überallhin.
    }
    .title = Das Land
note-roll = { $roll ->
        [fly] Eine Drohne fliegt je Auge bis zu { cells } weit, waagerecht und senkrecht, über alles hinweg.
        [build] Du darfst so viele Anbauten errichten, wie du gewürfelt hast.
       *[walk] Jedes Auge ist eine Aktion, für Schritte und zum Fördern.
    }
    .title = Der Wurf
note-resource = In der Gegenwart liegen auf jedem solchen Gebiet 4 Marker. Einen zu fördern kostet { moves }, und in der Zukunft werden daraus { $tokens }.
    .title = { resource }
note-home = { $age ->
        [past] Die eingefärbten Gebiete ringsum sind sein Bauland in der Zukunft.
        [present] Ihr Sammler startet hier, der gegnerische darf nicht hinein.
       *[future] Hat sie keine Anbauten mehr, gewinnt eine gegnerische Drohne, die hier landet.
    }
    .title = { home }
note-walker = { $moves ->
        [0] {""}
       *[other] Er braucht noch { moves } für den Marker hier.{" "}
    }Niemand kann durch sein Feld gehen.
    .title = Sammler von { $who }
attack-roll = Der Angriffswurf
note-ruin = Hier stand ein Anbau. Niemand kann hier wieder bauen.
    .title = Eine Ruine
note-stacks = Ein Anbau ist ein Stapel aus { $expansion_tokens ->
        [one] { $expansion_tokens } Marker
       *[other] { $expansion_tokens } Markern
    } von mindestens { $expansion_types ->
        [one] { $expansion_types } Sorte
       *[other] { $expansion_types } Sorten
    }.
    .title = Ein Stapel
note-trips = { lesson-trip } { lesson-change }
    .title = Zeitreise
note-ground-shared = Es gehört dem, der hier zuerst baut.
    .title = Geteiltes Bauland
note-next-drone = Für je { $expansions_per_drone } errichtete Anbauten gibt es eine Drohne, ob sie noch stehen oder nicht.
    .title = Die nächste Drohne
note-ground = Hierher kommen Anbauten, neben die Stadt oder neben andere Anbauten.
    .title = Bauland von { $who }
note-drone = Sie greift den gegnerischen Anbau an, auf dem sie hält, und bewacht eigene auf und neben ihrem Feld.{ $recharges ->
        [yes] {" "}Nach ihrem nächsten Flug darf sie nichts bewachen.
       *[no] {""}
    }
    .title = Drohne von { $who }
note-time-stack = Enthält { pile }. Er ist unangreifbar und geht im nächsten Zug zurück in den Vorrat.
    .title = Zeitstapel von { $who }
note-expansion = Enthält { pile }. { $guarded ->
        [yes] Eine Drohne bewacht ihn.
       *[no] Er ist angreifbar.
    }
    .title = Anbau von { $who }
