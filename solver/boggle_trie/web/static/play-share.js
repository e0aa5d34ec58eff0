// The link that gives a friend the same board, rules and clock. It holds no word and no score.

import { byId, onClick } from "./dom.js";

const OWN_VIEWS = ["common", "hints", "order"]; // these say only how the sender likes to see a list
const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/;

const field = byId("play-link");

export function startSharing() {
  onClick({ "play-share": openDialog, "play-share-now": openDialog, "play-copy": copy });
}

function openDialog() {
  const { origin, pathname, search, hostname } = location;
  // URLSearchParams would escape the slashes of the board.
  const isShared = (parameter) => !OWN_VIEWS.includes(parameter.split("=")[0]);
  const parameters = search.slice(1).split("&").filter(isShared);
  field.value = `${origin}${pathname}?${parameters.join("&")}`;
  byId("play-link-is-local").hidden = !THIS_COMPUTER.test(hostname);
  byId("play-copied").textContent = "";
  byId("play-share-dialog").showModal();
  field.select();
}

/** The newer `navigator.clipboard` needs HTTPS, which a server on a home network lacks. */
function copy() {
  field.select();
  byId("play-copied").textContent = document.execCommand("copy") ? "Copied." : "Copy the selected link yourself.";
}
