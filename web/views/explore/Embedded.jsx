// Explore embedded in another page, whose keys, focus and scrolling it leaves alone.

import { useEffect } from "preact/hooks";
import { embedsCode } from "../../base/embedding.js";
import { Stage } from "../../canvas/Stage.jsx";
import texts from "../../locales/embed.json";
import { addTexts, t } from "../../locales/index.js";
import { currentLink, siteAddress } from "../../state/address.js";
import { Code } from "./Code.jsx";
import { CopiesIfLocked, Counts, Footer } from "./Explore.jsx";
import { followHeat } from "./heat.js";
import { followSteps } from "./inspection.js";
import { Legend } from "./Legend.jsx";
import { followRun } from "./playback.js";
import { Sentence } from "./Sentence.jsx";
import { exploreScene } from "./scene.js";

addTexts(texts);

/** The wheel and one finger scroll the host. @param {import("../../canvas/surface.js").Surface} surface */
function leaveScrolling(surface) {
  surface.gestures?.zoom.filter((event) => {
    if (event.type === "wheel") return event.ctrlKey; // as a pinch on a trackpad has it
    return event.touches ? event.touches.length > 1 : !event.button;
  });
}

/** A click moves the focus into the frame, and the host's slides would stop getting keys. */
function returnFocusToHost() {
  const giveBack = () => getSelection()?.type !== "Range" && parent.focus(); // unless for copying
  const afterClick = () => setTimeout(giveBack);
  addEventListener("pointerup", afterClick);
  return () => removeEventListener("pointerup", afterClick);
}

function FullPageLink() {
  return (
    <a href={siteAddress() + currentLink.value} target="_blank" rel="noopener">
      {t("embed.open")}
    </a>
  );
}

export default function Embedded() {
  useEffect(followRun, []);
  useEffect(followHeat, []);
  useEffect(followSteps, []);
  useEffect(returnFocusToHost, []);
  return (
    <main class="embedded">
      <div class="middle column">
        <Stage
          scene={exploreScene}
          label={t("embed.canvas")}
          attach={leaveScrolling}
          bar={<FullPageLink />}
        />
        <CopiesIfLocked />
        <Legend />
        <Counts />
      </div>
      {embedsCode && (
        <section class="panel scroll-column listing" aria-label={t("tab.code")}>
          <Code>
            <Sentence />
          </Code>
        </section>
      )}
      <div class="footer band">
        <Footer />
      </div>
    </main>
  );
}
