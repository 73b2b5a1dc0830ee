rolls-for-token = { $you ->
        [yes] Rzucasz o znacznik tury: { $pips }
       *[no] { $who } rzuca o znacznik tury: { $pips }
    }
round-begins = { $you ->
        [yes] Runda { $round }: masz znacznik tury
       *[no] Runda { $round }: { $who } ma znacznik tury
    }
goes = { $you ->
        [yes] Idziesz do { NAME($card, case: "gen") }
       *[no] { $who } idzie do { NAME($card, case: "gen") }
    }
stays = { $you ->
        [yes] Zostajesz w { NAME($card, case: "loc") }
       *[no] { $who } zostaje w { NAME($card, case: "loc") }
    }

## Dice and powers

rolls-the-dice = { $you ->
        [yes] Rzucasz kośćmi
       *[no] { $who } rzuca kośćmi
    }
token-turns-up = W { NAME($zone, case: "loc") } pojawia się { WORD("one", $token) }
token-moves = W puli brak { WORD("token", $token, case: "gen") }, więc 1 żeton trafia z { NAME($hoard, case: "gen") } do { NAME($zone, case: "gen") }
token-goes-back = { CAPITAL(WORD("token", $token)) } z { NAME($zone, case: "gen") } wraca do puli
none-is-left = Brakuje { WORD("token", $token, case: "gen") } dla { NAME($zone, case: "gen") }
finds = { $you ->
        [yes] Znajdujesz { WORD("one", $token, case: "acc") } w { NAME($zone, case: "loc") }
       *[no] { $who } znajduje { WORD("one", $token, case: "acc") } w { NAME($zone, case: "loc") }
    }
survivor-joins = { $you ->
        [yes] Zyskujesz ocalałego
       *[no] { $who } zyskuje ocalałego
    }
keeps-the-dice = { $you ->
        [yes] Zostawiasz kości bez zmian
       *[no] { $who } zostawia kości bez zmian
    }
rerolls = { $you ->
        [yes] Przerzucasz kość { $die }{ $blank ->
            [yes] : pusta ścianka
           *[no] {""}
        }
       *[no] { $who } przerzuca kość { $die }{ $blank ->
            [yes] : pusta ścianka
           *[no] {""}
        }
    }
rolls-for-power = { $you ->
        [yes] Wyrzucasz { $pips } w { NAME($zone, case: "loc") }{ $blank ->
            [yes] {" "}i nic nie znajdujesz
           *[no] {""}
        }
       *[no] { $who } wyrzuca { $pips } w { NAME($zone, case: "loc") }{ $blank ->
            [yes] {" "}i nic nie znajduje
           *[no] {""}
        }
    }

## Threats

defends = { $you ->
        [yes] Odpierasz zagrożenie, oddając { EACH($cost, "tokens", case: "acc") }
       *[no] { $who } odpiera zagrożenie, oddając { EACH($cost, "tokens", case: "acc") }
    }
cannot-hold-zone = { $you ->
        [yes] Przegrywasz obronę { NAME($zone, case: "gen") } i wracasz do obozu
       *[no] { $who } przegrywa obronę { NAME($zone, case: "gen") } i wraca do obozu
    }
gives-up-zone = { $you ->
        [yes] Wycofujesz się z { NAME($zone, case: "gen") } do obozu
       *[no] { $who } wycofuje się z { NAME($zone, case: "gen") } do obozu
    }

## Barter

proposes = { $you ->
        [yes] Proponujesz umowę
       *[no] { $who } proponuje umowę
    }
counters = { $you ->
        [yes] Składasz kontrofertę
       *[no] { $who } składa kontrofertę
    }
would-give = { $you ->
        [yes] Oferujesz { $to_you ->
            [yes] ci
           *[no] graczowi { $rival }
        } { goods-acc }
       *[no] { $who } oferuje { $to_you ->
            [yes] ci
           *[no] graczowi { $rival }
        } { goods-acc }
    }
would-pledge = Strony mają zawrzeć sojusz
accepts = { $you ->
        [yes] Przyjmujesz ofertę
       *[no] { $who } przyjmuje ofertę
    }
declines = { $you ->
        [yes] Odmawiasz i umowa upada
       *[no] { $who } odmawia i umowa upada
    }
deal-is-done = Umowa zawarta
gives = { $you ->
        [yes] Dajesz { $to_you ->
            [yes] ci
           *[no] graczowi { $rival }
        } { goods-acc }
       *[no] { $who } daje { $to_you ->
            [yes] ci
           *[no] graczowi { $rival }
        } { goods-acc }
    }
are-allies = { $you ->
        [yes] Zawierasz sojusz z { $to_you ->
            [yes] tobą
           *[no] graczem { $rival }
        }
       *[no] { $who } zawiera sojusz z { $to_you ->
            [yes] tobą
           *[no] graczem { $rival }
        }
    }
renounces = { $you ->
        [yes] Zrywasz sojusz z { $to_you ->
            [yes] tobą
           *[no] graczem { $rival }
        }
       *[no] { $who } zrywa sojusz z { $to_you ->
            [yes] tobą
           *[no] graczem { $rival }
        }
    }

## Rebuild and Resolution

builds = { $you ->
        [yes] Zamieniasz { EACH($cost, "tokens", case: "acc") } na { EACH($product, "tokens", case: "acc") }
       *[no] { $who } zamienia { EACH($cost, "tokens", case: "acc") } na { EACH($product, "tokens", case: "acc") }
    }
scores = { $you ->
        [yes] Wymieniasz { EACH($cost, "tokens", case: "acc") } na { victory-points }
       *[no] { $who } wymienia { EACH($cost, "tokens", case: "acc") } na { victory-points }
    }
