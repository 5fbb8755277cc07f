import { effect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../locales/index.js";
import { theme } from "../state/appearance.js";
import { IconButton } from "../ui/controls.jsx";
import { Surface } from "./surface.js";

/**
 * A canvas that repaints whenever a signal read by `scene` changes.
 * @param {object} props
 * @param {() => import("./scene.js").Scene | null} props.scene
 * @param {string} props.label
 * @param {(surface: Surface) => (() => void) | void} [props.attach] for the view's own input
 * @param {boolean} [props.hasZoomButtons]
 * @param {import("preact").ComponentChildren} [props.bar] shown above the canvas, beside those buttons
 * @param {boolean} [props.takesKeys] so that a screen reader passes the arrow keys on
 */
export function Stage({ scene, label, attach, hasZoomButtons = true, bar, takesKeys }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const surface = useRef(/** @type {Surface | null} */ (null));
  useEffect(() => {
    if (!canvas.current) return;
    const made = new Surface(canvas.current);
    surface.current = made;
    const stops = [
      theme.subscribe(() => made.changeTheme()),
      effect(() => made.show(scene())),
      attach?.(made),
    ];
    return () => {
      for (const stop of stops) stop?.();
      made.close();
    };
  }, [scene, attach]);

  return (
    <div class="stage">
      {hasZoomButtons && (
        <div class="stage-bar">
          {bar}
          <ZoomButtons camera={() => surface.current} />
        </div>
      )}
      <div class="picture">
        <canvas
          ref={canvas}
          role={takesKeys ? "application" : "img"}
          tabIndex={takesKeys ? 0 : undefined}
          aria-label={label}
        />
      </div>
    </div>
  );
}

/** @param {{camera: () => Pick<Surface, "zoomBy" | "fit"> | null}} props */
export function ZoomButtons({ camera }) {
  return (
    <div class="zoom">
      <IconButton icon="plus" label={t("zoomIn")} onClick={() => camera()?.zoomBy(1.6)} />
      <IconButton icon="minus" label={t("zoomOut")} onClick={() => camera()?.zoomBy(1 / 1.6)} />
      <IconButton icon="fit" label={t("fit")} onClick={() => camera()?.fit()} />
    </div>
  );
}
