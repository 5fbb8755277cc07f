import { view } from "../state/session.js";
import { dialog, opener } from "../ui/Dialog.jsx";
import { onDemand } from "../ui/onDemand.jsx";
import { useShortcuts } from "../ui/shortcuts.js";
import { Explore } from "../views/explore/Explore.jsx";
import { Header } from "./Header.jsx";
import { Help } from "./Help.jsx";
import { Notices } from "./Notices.jsx";
import { ShareByHand } from "./share.jsx";

/** @type {Record<string, import("preact").FunctionComponent>} */
const VIEWS = {
  explore: Explore,
  race: onDemand(() => import("../views/race/Race.jsx")),
  play: onDemand(() => import("../views/play/Play.jsx")),
  lab: onDemand(() => import("../views/lab/Lab.jsx")),
};

/** @type {Record<string, import("preact").FunctionComponent>} */
const DIALOGS = {
  help: Help,
  share: ShareByHand,
  gallery: onDemand(() => import("./Gallery.jsx")),
};

const SHORTCUTS = { "?": opener("help") };

export function App() {
  useShortcuts(SHORTCUTS);
  const View = VIEWS[view.value] ?? Explore;
  const OpenDialog = dialog.value && DIALOGS[dialog.value];
  return (
    <>
      <Header views={Object.keys(VIEWS)} />
      <View />
      <Notices />
      {OpenDialog && <OpenDialog />}
    </>
  );
}
