// A canvas the size of its viewport, with a camera that fits, pans, zooms and pinches.

import { paintLocks } from "./locks.js";
import { paintEndNames, paintEnds, paintLinks } from "./overlays.js";
import { readPalette } from "./palette.js";
import { Raster } from "./raster.js";
import { paintPath } from "./route.js";
import { isShown } from "./scene.js";
import { paintSigns } from "./signs.js";
import { paintVector } from "./vector.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {{x: number, y: number, k: number}} Camera */
/** @typedef {{geometry: Scene["geometry"], camera: Camera}} Viewpoint */

const PADDING = 14;
/** The maze stays where it is when a notice of up to this height takes only its margin. */
const NOTICE_HEIGHT = 64;
const ROOM_FOR_LABEL = 1;
const MOST_CSS_PIXELS_A_CELL = 110;
/** Below this size a maze is too fine to play whole, so the camera closes in on its subject. */
const LEAST_PIXELS = 17;
const CLOSE_UP_PIXELS = 32;
const MOST_BOXES = 9000;
const MOST_OTHER_SHAPES = 4500;
const MOST_AT_FULL_RATE = 100_000;

export class Surface {
  /** @type {Scene | null} */
  scene = null;
  /** Pixels a cell and the place of the maze's corner, in CSS pixels. */
  camera = { x: 0, y: 0, k: 1 };
  /** Says whether a press here belongs to the view, and so must not pan. @type {(event: MouseEvent | Touch) => boolean} */
  isClaimed = () => false;
  /** Told what each frame shows, for whatever lies over the canvas. @type {(viewpoint: Viewpoint | null) => void} */
  onPaint = () => {};
  /** How the camera is aimed again at another size. Null once the user has moved it. @type {(() => void) | null} */
  #aim = this.fit;
  /** A point that stays in view. @type {number[] | null} */
  #subject = null;
  #raster = new Raster();
  #inView = new Int32Array(0);
  #frame = 0;
  #timer = 0;
  #restUntil = 0;
  #size = [0, 0];

  /** @param {HTMLCanvasElement} canvas @param {typeof import("./gestures.js").Gestures} [Gestures] */
  constructor(canvas, Gestures) {
    this.canvas = canvas;
    this.palette = readPalette(canvas);
    const isClaimed = (/** @type {MouseEvent | Touch} */ press) => this.isClaimed(press);
    this.gestures = Gestures && new Gestures(canvas, isClaimed, (...move) => this.#moved(...move));
    this.observer = new ResizeObserver(() => this.#resize());
    this.observer.observe(canvas);
  }

  close() {
    this.observer.disconnect();
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
  }

  /** @param {Scene | null} scene */
  show(scene) {
    const before = this.#box;
    this.scene = scene;
    const after = this.#box;
    if (Math.hypot(after.width - before.width, after.height - before.height) > 1e-3) this.fit();
    else if (after.left !== before.left || after.top !== before.top)
      this.gestures?.moveBy(before.left - after.left, before.top - after.top);
    // An animation that is slow to paint must leave time for Python, which is still working on it.
    const wait = this.#restUntil - performance.now();
    clearTimeout(this.#timer);
    if (wait > 0) this.#timer = window.setTimeout(() => this.redraw(), wait);
    else this.redraw();
  }

  changeTheme() {
    this.palette = readPalette(this.canvas);
    this.redraw();
  }

  /** What the camera keeps to: the whole maze, or one floor with its number. */
  get #box() {
    const { width = 1, height = 1, floors = [] } = this.scene?.geometry ?? {};
    const floor = floors[this.scene?.floor ?? -1];
    if (!floor?.label) return { left: 0, top: 0, width, height };
    const top = floor.top - ROOM_FOR_LABEL;
    return { left: floor.left, top, width: floor.right - floor.left, height: floor.bottom - top };
  }

  /** Pixels a cell at which the whole of that is in view. */
  get #fittedScale() {
    const { width, height } = this.#box;
    const [across, down] = this.#size.map((side) => Math.max(1, side - 2 * PADDING));
    return Math.min(across / (width + 0.5), down / (height + 0.5), MOST_CSS_PIXELS_A_CELL);
  }

  fit() {
    const { width = 1, height = 1 } = this.scene?.geometry ?? {};
    const scale = this.#fittedScale;
    const [spareX, spareY] = this.#size.map((side) => side / scale / 3);
    this.gestures?.limit(
      [scale * 0.8, MOST_CSS_PIXELS_A_CELL * 1.5],
      [
        [-spareX - width, -spareY - height],
        [2 * width + spareX, 2 * height + spareY],
      ],
    );
    const box = this.#box;
    this.#lookAt(box.left + box.width / 2, box.top + box.height / 2, scale);
    this.#aim = this.fit;
  }

  /** Show the whole maze if it is coarse enough, or else close in. @param {number[] | null} subject */
  frameOn(subject) {
    this.fit();
    this.#subject = subject;
    const isTooFine = this.#fittedScale < LEAST_PIXELS;
    this.#showSubject(isTooFine ? CLOSE_UP_PIXELS : this.camera.k);
    this.#aim = () => this.frameOn(this.#subject);
  }

  /** @param {number[]} subject where it has moved to */
  follow(subject) {
    this.#subject = subject;
    this.#showSubject(this.camera.k);
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.#aim = null;
    this.gestures?.zoomBy(factor);
    this.#showSubject(this.camera.k);
  }

  /** As near the middle as the maze's edges allow. @param {number} scale */
  #showSubject(scale) {
    const [subject, { left, top, width, height }] = [this.#subject, this.#box];
    if (!subject || !this.scene) return;
    const [x, y] = [
      [left, width],
      [top, height],
    ].map(([start, side], axis) => {
      const half = Math.min(side / 2, (this.#size[axis] / 2 - PADDING) / scale);
      return Math.min(Math.max(subject[axis], start + half), start + side - half);
    });
    this.#lookAt(x, y, scale);
  }

  /** @param {number} x @param {number} y @param {number} scale */
  #lookAt(x, y, scale) {
    const [across, down] = this.#size;
    const camera = { x: across / 2 - x * scale, y: down / 2 - y * scale, k: scale };
    if (this.gestures) this.gestures.moveTo(camera);
    else this.#moved(camera, false);
  }

  /** @param {Camera} camera @param {boolean} isByUser */
  #moved(camera, isByUser) {
    this.camera = camera;
    this.redraw();
    if (!isByUser) return;
    this.#aim = null;
    this.#keepSubjectInView();
  }

  /** However the user zooms or pans, by the least shift that will do. */
  #keepSubjectInView() {
    const { x, y, k } = this.camera;
    const [right = 0, down = 0] = (this.#subject ?? []).map((value, axis) => {
      const [at, side] = [value * k + [x, y][axis], this.#size[axis]];
      const margin = Math.min(side / 2, PADDING + k / 2);
      return Math.min(Math.max(at, margin), side - margin) - at;
    });
    if (Math.hypot(right, down) > 0.5) this.gestures?.moveTo({ x: x + right, y: y + down, k });
  }

  /** Where in the maze a point of the canvas is. @param {number[]} point @returns {[number, number]} */
  #inMaze([across, down]) {
    const { x, y, k } = this.camera;
    return [(across - x) / k, (down - y) / k];
  }

  /** Where in the maze a pointer is. @param {{clientX: number, clientY: number}} event */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return this.#inMaze([clientX - left, clientY - top]);
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#paint());
  }

  #resize() {
    const { width, height } = this.canvas.getBoundingClientRect();
    const [oldWidth, oldHeight] = this.#size;
    const lost = width === oldWidth ? oldHeight - height : 0;
    const mazeBottom = this.camera.y + (this.#box.top + this.#box.height) * this.camera.k;
    const losesOnlyMargin = lost > 0 && lost <= NOTICE_HEIGHT && mazeBottom < height - 1;
    this.#size = [width, height];
    if (!losesOnlyMargin) {
      if (this.#aim) this.#aim();
      else this.#showSubject(this.camera.k);
    }
    cancelAnimationFrame(this.#frame);
    this.#paint(); // at once, or the old picture is seen stretched for a frame
  }

  #paint() {
    this.#frame = 0;
    const startedAt = performance.now();
    const { canvas, scene, camera } = this;
    const density = Math.min(devicePixelRatio, 4096 / Math.max(...this.#size, 1));
    const [width, height] = this.#size.map((side) => Math.round(side * density));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d");
    context?.clearRect(0, 0, width, height);
    this.onPaint(scene && { geometry: scene.geometry, camera });
    if (!context || !scene || width * height === 0) return;

    const { geometry, shown, floor } = scene;
    if (this.#inView.length !== geometry.size) this.#inView = new Int32Array(geometry.size);
    const [left, top] = this.#inMaze([0, 0]);
    const [right, bottom] = this.#inMaze(this.#size);
    const inView = geometry.within({ left, top, right, bottom }, this.#inView, 1 / camera.k, floor);
    const cells = shown ? inView.filter((cell) => isShown(scene, cell)) : inView;
    const frame = {
      context,
      scene,
      palette: this.palette,
      cells,
      density,
      scale: camera.k * density,
      left: camera.x * density,
      top: camera.y * density,
    };
    const isCrowded =
      cells.length > (geometry.isBoxes && !geometry.isWoven ? MOST_BOXES : MOST_OTHER_SHAPES);
    if (isCrowded) this.#raster.paint(frame);
    else paintVector(frame);
    paintLinks(frame);
    if (!isCrowded) paintPath(frame);
    paintSigns(frame);
    paintLocks(frame);
    paintEnds(frame);
    paintEndNames(frame);
    scene.drawOver?.(frame);
    const now = performance.now();
    if (inView.length > MOST_AT_FULL_RATE) this.#restUntil = now + 2 * (now - startedAt);
  }
}
