// The footer: whether the site works offline, a new version, and installing. service-worker.js keeps the files.

import { VERSION } from "./built.js";
import { waitBeforeStoring } from "./device-cache.js";
import { byId, onClick } from "./dom.js";
import { scriptAddress } from "./script-address.js";

const status = byId("offline-status");

/** Have the site kept on the device. That waits for `pythonIsReady`, so as not to slow the first answer. */
export async function startOffline(pythonIsReady) {
  offerInstalling();
  onClick({ "take-update": () => location.reload() });
  await pythonIsReady.catch(() => {}); // the first request reports the failure
  await waitBeforeStoring();
  if (!navigator.serviceWorker) {
    status.textContent = isSecureContext ? "This browser cannot keep the site offline." : "Offline use needs HTTPS.";
    return;
  }
  navigator.serviceWorker.addEventListener("message", ({ data }) => showVersion(data.version));
  navigator.serviceWorker.addEventListener("controllerchange", askForVersion);
  askForVersion();
  keepUpToDate();
  addEventListener("online", keepUpToDate);
  // An installed app may stay open for weeks, and the browser looks for a new version only when a page loads.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) keepUpToDate();
  });
}

async function keepUpToDate() {
  try {
    const registration = await navigator.serviceWorker.register(scriptAddress("../../service-worker.js"));
    if (!registration.installing) await registration.update();
  } catch {
    // The device is offline, or the browser refuses to store. The footer then makes no promise.
  }
}

async function askForVersion() {
  const { active } = await navigator.serviceWorker.ready;
  active.postMessage({ version: VERSION });
}

/** Say that the device has all the files of this version, or of a newer one. */
function showVersion(keptVersion) {
  const isNewer = keptVersion !== VERSION;
  status.textContent = isNewer ? "A new version is ready." : "Ready for offline use.";
  byId("take-update").hidden = !isNewer;
}

/** Show the Install button, if the browser lets a page offer that. Other browsers have it in their own menu. */
function offerInstalling() {
  const button = byId("install");
  addEventListener("beforeinstallprompt", (offer) => {
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true; // an offer can be used once
      offer.prompt();
    };
  });
  addEventListener("appinstalled", () => (button.hidden = true));
}
