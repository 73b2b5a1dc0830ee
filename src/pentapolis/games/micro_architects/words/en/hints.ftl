### Why the advisor suggests a move.

why-build-least = This building spoils the least.
why-build-goal = This building works towards this round's goals.
why-build-later-goal = This building prepares for a later round's goal.
why-build-services = This building works towards what your services score for.
why-build-requirement = This building works towards one of your requirements.
why-build-boats = This building brings the boats for a service nearer.
why-build-landmark = This building brings a requirement that you may well meet.

why-token-least = This use of a token spoils the least.
why-token-goal = This use of a token works towards this round's goals.
why-token-later-goal = This use of a token prepares for a later round's goal.
why-token-services = This use of a token suits a service that you have or can buy.
why-token-requirement = This use of a token works towards one of your requirements.
why-token-boats = This use of a token brings the boats for a service nearer.
why-token-landmark = This use of a token brings a requirement that you may well meet.

why-requirement = This requirement stands a good chance in that block.
why-spare-requirement = This requirement can be spared where it is.
why-any-requirement = This requirement is out of reach there, but an unmet one costs nothing.
why-keep = Tokens do most just before scoring, so keep them for now.
why-done = Nothing more is worth its price just now.
why-demand = More services are worth a look.
why-service = This service suits your city.
why-decline = None of these services is worth its boats.
why-use = This service gives more than it costs.
