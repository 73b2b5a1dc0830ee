// What the host can still do with a table that is damaged or removed.

import { say } from "../play/words.js";
import { Access } from "./access.js";
import { pageData } from "./api.js";
import { button } from "./dom.js";

const { id, status } = pageData();
const access = new Access(id);
await access.open().catch(() => {});
const remedies = /** @type {HTMLElement} */ (document.getElementById("remedies"));

async function restore() {
  await access.asHost("POST", "/restore");
  location.reload();
}

if (access.host && status === 404) remedies.append(button(say("restore-the-table"), restore));
if (status === 500) remedies.append(...access.remedies());
