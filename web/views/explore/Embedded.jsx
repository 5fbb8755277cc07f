// Explore embedded in another page.

import { useEffect } from "preact/hooks";
import { embedsCode } from "../../base/embedding.js";
import { Stage } from "../../canvas/Stage.jsx";
import { t } from "../../locales/index.js";
import { FullPageLink, leaveScrolling, returnFocusToHost } from "../../ui/hostPage.jsx";
import { Code } from "./Code.jsx";
import { CopiesIfLocked, Counts, Footer } from "./Explore.jsx";
import { followHeat } from "./heat.js";
import { followSteps } from "./inspection.js";
import { Legend } from "./Legend.jsx";
import { followRun } from "./playback.js";
import { Sentence } from "./Sentence.jsx";
import { exploreScene } from "./scene.js";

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
