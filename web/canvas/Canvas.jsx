import { effect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { theme } from "../state/appearance.js";
import { Surface } from "./surface.js";

/**
 * @typedef {object} CanvasProps
 * @property {() => import("./scene.js").Scene | null} scene
 * @property {string} label
 * @property {(surface: Surface) => (() => void) | void} [attach] for the view's own input
 * @property {boolean} [takesKeys] so that a screen reader passes the arrow keys on
 */

/**
 * A canvas that repaints whenever a signal read by `scene` changes. Without `gestures` it holds still.
 * @param {CanvasProps & {gestures?: typeof import("./gestures.js").Gestures, surface?: {current: Surface | null}, children?: import("preact").ComponentChildren}} props
 */
export function Canvas({ scene, label, attach, takesKeys, gestures, surface, children }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useEffect(() => {
    if (!canvas.current) return;
    const made = new Surface(canvas.current, gestures);
    if (surface) surface.current = made;
    const stops = [
      theme.subscribe(() => made.changeTheme()),
      effect(() => made.show(scene())),
      attach?.(made),
    ];
    return () => {
      for (const stop of stops) stop?.();
      made.close();
    };
  }, [scene, attach, gestures, surface]);

  return (
    <div class="picture">
      <canvas
        ref={canvas}
        role={takesKeys ? "application" : "img"}
        tabIndex={takesKeys ? 0 : undefined}
        aria-label={label}
      />
      {children}
    </div>
  );
}
