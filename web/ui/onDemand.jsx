import { signal } from "@preact/signals";
import { t } from "../locales/index.js";
import { Button } from "./controls.jsx";

/**
 * A component whose code is fetched the first time that it is shown.
 * @param {() => Promise<{default: import("preact").FunctionComponent}>} load
 */
export function onDemand(load) {
  const loaded = signal(/** @type {import("preact").FunctionComponent | "failed" | null} */ (null));
  let isAsked = false;
  return function OnDemand() {
    if (!isAsked) {
      isAsked = true;
      load().then(
        (module) => {
          loaded.value = module.default;
        },
        () => {
          loaded.value = "failed";
        },
      );
    }
    const Loaded = loaded.value;
    if (Loaded !== "failed") return Loaded && <Loaded />;
    // A browser remembers a failed import until the page is loaded again.
    return (
      <div class="notice problem" role="alert">
        <p>{t("partMissing")}</p>
        <Button onClick={() => location.reload()}>{t("retry")}</Button>
      </div>
    );
  };
}
