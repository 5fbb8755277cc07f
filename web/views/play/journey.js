// The journey's worlds, and the texts and styles that come with them.

import worlds from "../../generated/journey.json";
import { addTexts } from "../../locales/index.js";
import texts from "../../locales/journey.json";
import "../../styles/journey.css";

addTexts(texts);

/** @typedef {typeof worlds[number]} World */

export const WORLDS = worlds;
export const LEVELS = worlds.flatMap((world) => world.levels.map((level) => ({ ...level, world })));
