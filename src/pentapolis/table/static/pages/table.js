// The table's page.

import { mountPlayer } from "../play/player.js";
import { ROOT, call, pageData } from "./api.js";
import { Connection } from "./connection.js";
import { keysOf, takeKeysFromLink } from "./keyring.js";

const page = pageData();
takeKeysFromLink(page.id);
const tokens = keysOf(page.id).seats;
/** @param {string} route @param {object} body */
const post = (route, body) => call("POST", `/tables/${page.id}/${route}`, { token: tokens[0], body });

const player = mountPlayer(/** @type {HTMLElement} */ (document.getElementById("game")), {
  gameId: page.game.id,
  rulesUrl: `${ROOT}/rules/${page.game.id}`,
  intro: page.intro,
  send: (step, actions) => post("moves", { step, actions }),
  undo: (step) => post("undo", { step }),
  hint: (step) => post("hint", { step }),
  rematch: () => {},
  replay: () => {},
});

new Connection(
  page.id,
  { tokens, looking_as: tokens[0] ?? null },
  {
    changed: ({ room, play }) => play && player.show({ ...play, seat: room.seat, seats: room.seats }),
    status: () => {},
    closed: () => location.reload(),
  },
);
