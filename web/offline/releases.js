// Store the site for offline use and say so, and offer a new release once it has arrived.

import { signal } from "@preact/signals";
import { showToast } from "../state/notices.js";

/** The service worker of a newer release, which waits for the user to accept it. */
export const newRelease = signal(/** @type {ServiceWorker | null} */ (null));

/** Whether a service worker has the page's own files. */
export const worksOffline = signal(false);

/** Whoever installs the app expects all of it to work offline. A failure is tried again next time. */
function storeAllIfInstalled() {
  const storeAll = () => import("./allParts.js").then((all) => all.storeAllParts()).catch(() => {});
  addEventListener("appinstalled", storeAll);
  if (matchMedia("(display-mode: standalone)").matches) storeAll(); // Safari sends no event
}

export async function storeForOffline() {
  // The site works as well without: on plain HTTP, in a private window or with storage blocked.
  try {
    const { serviceWorker } = navigator;
    serviceWorker.onmessage = ({ data }) => showToast(data);
    worksOffline.value = Boolean(serviceWorker.controller);
    serviceWorker.controller?.postMessage("refill");
    serviceWorker.oncontrollerchange = () => {
      if (!worksOffline.value) showToast("offlineReady");
      worksOffline.value = true;
    };
    storeAllIfInstalled();
    const registration = await serviceWorker.register("service-worker.js");
    const checkForUpdate = () => {
      if (serviceWorker.controller) newRelease.value = registration.waiting;
      registration.installing?.addEventListener("statechange", checkForUpdate);
    };
    registration.addEventListener("updatefound", checkForUpdate);
    checkForUpdate();
  } catch {}
}

export function activateNewRelease() {
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  newRelease.value?.postMessage("take over");
}
