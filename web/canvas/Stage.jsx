import { useRef } from "preact/hooks";
import { t } from "../locales/index.js";
import { IconButton } from "../ui/controls.jsx";
import { AwaitedLink } from "./AwaitedLink.jsx";
import { Canvas } from "./Canvas.jsx";
import { Gestures } from "./gestures.js";

/** @import {Surface} from "./surface.js" */

/**
 * A canvas that pans and zooms. `bar` is shown above it, beside the zoom buttons.
 * @param {import("./Canvas.jsx").CanvasProps & {hasZoomButtons?: boolean, bar?: import("preact").ComponentChildren}} props
 */
export function Stage({ hasZoomButtons = true, bar, ...picture }) {
  const surface = useRef(/** @type {Surface | null} */ (null));
  return (
    <div class="stage column">
      {hasZoomButtons && (
        <div class="stage-bar bar">
          {bar}
          <ZoomButtons camera={() => surface.current} />
        </div>
      )}
      <Canvas {...picture} gestures={Gestures} surface={surface}>
        <AwaitedLink />
      </Canvas>
    </div>
  );
}

/** @param {{camera: () => Pick<Surface, "zoomBy" | "fit"> | null}} props */
export function ZoomButtons({ camera }) {
  return (
    <div class="zoom bar">
      <IconButton icon="plus" label={t("zoomIn")} onClick={() => camera()?.zoomBy(1.6)} />
      <IconButton icon="minus" label={t("zoomOut")} onClick={() => camera()?.zoomBy(1 / 1.6)} />
      <IconButton icon="fit" label={t("fit")} onClick={() => camera()?.fit()} />
    </div>
  );
}
