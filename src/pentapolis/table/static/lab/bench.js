// One game's page in the lab. The address's fragment says which version is on the bench.

import { fill, h } from "../pages/dom.js";
import { showDraft } from "./draft.js";
import { showReports } from "./reports.js";
import { part, refresh, shelf, whenRead } from "./shelf.js";
import { showVersion } from "./version.js";

const NEW = "new";

let shown = "";

function chosen() {
  const { versions } = shelf;
  const asked = location.hash.slice(1);
  if (asked === NEW || versions.some(({ id }) => id === asked)) return asked;
  return versions.length > 1 ? versions[versions.length - 1].id : NEW;
}

function showBench() {
  const id = chosen();
  const wanted = JSON.stringify([id, shelf.versions]);
  if (wanted === shown || !shelf.versions.length) return;
  shown = wanted;
  const links = [...shelf.versions, { id: NEW, name: "+ New version" }].map((each) => {
    const link = { id: `choose-${each.id}`, href: `#${each.id}`, "aria-current": each.id === id };
    return h("a", { className: "button", ...link }, each.name);
  });
  fill(part("versions"), ...links);
  part("draft").hidden = id !== NEW;
  part("version").hidden = id === NEW;
  if (id === NEW) showDraft();
  else showVersion(id);
}

/** A game may have been finished meanwhile. */
function comeBack() {
  if (document.hidden) return;
  if (chosen() !== NEW) shown = "";
  refresh();
}

whenRead.push(showBench, showReports);
addEventListener("hashchange", showBench);
addEventListener("pageshow", (event) => event.persisted && comeBack());
document.addEventListener("visibilitychange", comeBack);
refresh();
