// Race embedded in another page.

import { useEffect } from "preact/hooks";
import { FullPageLink, leaveScrolling, returnFocusToHost } from "../../ui/hostPage.jsx";
import { followRace } from "./lanes.js";
import { Lanes, RaceTimeline } from "./RaceLanes.jsx";

export default function EmbeddedRace() {
  useEffect(followRace, []);
  useEffect(returnFocusToHost, []);
  return (
    <main class="embedded">
      <div class="middle column">
        <div class="stage-bar bar">
          <FullPageLink />
        </div>
        <Lanes attach={leaveScrolling} />
      </div>
      <div class="footer band">
        <RaceTimeline />
      </div>
    </main>
  );
}
