// Your profile: ratings and results, your devices, and taking your data away.

import { say } from "../play/words.js";
import { ROOT, call, download, pageData } from "./api.js";
import { showPairing, showRecoveryCode, signIn } from "./devices.js";
import { button, byId, confirmThen, fill, guarded, h, shortDate } from "./dom.js";
import { showHistory } from "./history.js";
import { forget, remember, remembered } from "./memory.js";
import { notifyButton } from "./notify.js";

/** @typedef {{id: string, label: string, seen_at: number, is_this: boolean}} Device */
/**
 * @typedef {object} Profile
 * @property {string} name
 * @property {boolean} has_recovery_code
 * @property {Device[]} devices
 * @property {import("./history.js").Rating[]} ratings
 * @property {import("./history.js").Result[]} results
 */

const input = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {Profile} profile */
function showSafety({ devices, has_recovery_code }) {
  fill(
    byId("devices"),
    ...devices.map((device) => deviceRow(device, devices.length > 1 || has_recovery_code)),
  );
  const makeCode = () => showRecoveryCode().then(refresh);
  const replaceCode = () =>
    confirmThen(
      say("make-a-new-recovery-code"),
      say("the-old-one-stops-working"),
      say("make-a-code"),
      makeCode,
    );
  byId("no-recovery").hidden = has_recovery_code;
  fill(
    byId("safety"),
    button(say("add-a-device"), () =>
      showPairing().then((dialog) => dialog.addEventListener("close", refresh)),
    ),
    has_recovery_code
      ? button(say("new-recovery-code"), replaceCode)
      : button(say("get-a-recovery-code"), makeCode, "primary"),
    notifyButton(),
  );
}

/** @param {Device} device @param {boolean} canReturn */
function deviceRow({ id, label: known, seen_at, is_this }, canReturn) {
  const label = known || say("a-browser");
  const signOut = async () => {
    await call("DELETE", `/me/devices/${id}`);
    await (is_this ? leave() : refresh());
  };
  const warning = canReturn ? say("it-can-no-longer-see") : say("you-have-no-other-device");
  return h(
    "li",
    {},
    h(
      "span",
      { className: "who" },
      h("b", {}, label),
      h(
        "small",
        { className: "muted" },
        is_this ? say("this-device") : say("last-used", { date: shortDate(seen_at) }),
      ),
    ),
    button(say("sign-out"), () =>
      confirmThen(say("sign-out-device", { device: label }), warning, say("sign-out"), signOut),
    ),
  );
}

async function refresh() {
  showSafety(await call("GET", "/me"));
}

function leave() {
  for (const name of ["name", "notify", "draft:"].flatMap(remembered)) forget(name);
  location.assign(`${ROOT}/`);
}

/** @param {Profile} profile */
function show(profile) {
  showSafety(profile);
  showHistory(profile.ratings, profile.results);
  byId("naming").onsubmit = guarded(async () => {
    const { name } = await call("PUT", "/me", { body: { name: input("name").value } });
    remember("name", name);
    location.reload();
  });
  byId("export").onclick = guarded(async () =>
    download(await call("GET", "/me/export"), "profile"),
  );
  byId("delete").onclick = () =>
    confirmThen(
      say("delete-your-profile"),
      say("your-ratings-results-and-devices"),
      say("delete"),
      () => call("DELETE", "/me").then(leave),
    );
}

if (pageData().profile) show(pageData().profile);
byId("recovering").onsubmit = guarded(() => signIn(input("code").value));

const link = new URLSearchParams(location.hash.slice(1));
const code = link.get("device");
addEventListener("hashchange", () => location.reload());
if (code) {
  history.replaceState(null, "", location.pathname);
  signIn(code, link.get("table")).catch((error) => fill(byId("link-problem"), error.message));
}
