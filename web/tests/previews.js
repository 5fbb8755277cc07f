// Ends each link on standard input with its preview and reads it back, for comparing with Python.

import { json } from "node:stream/consumers";
import { eachWall } from "../canvas/walls.js";
import { packedIn, unpack, withPreview } from "../state/previewKey.js";

async function read([link, packed]) {
  const whole = withPreview(link, packed);
  const scene = await unpack(packedIn(whole) ?? "");
  if (!scene) return { link: whole };
  const { geometry, unit, solid, costs, entrances, exits, fingerprint } = scene;
  const { width, height, size, mask } = geometry;
  const cells = Int32Array.from({ length: size }, (_, cell) => cell).filter((cell) => mask[cell]);
  const walls = [];
  eachWall({ scene, cells }, ({ at }, side) => walls.push([...at.slice(2 * side, 2 * side + 4)]));
  const planes = { cells: [...cells], solid: [...solid], costs: costs && [...costs] };
  return { link: whole, ...planes, walls, width, height, unit, entrances, exits, fingerprint };
}

console.log(JSON.stringify(await Promise.all((await json(process.stdin)).map(read))));
