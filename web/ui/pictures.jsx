// Pictures of mazes that the site's build drew, and a field to choose by them.

import generated from "../generated/pictures.json";
import { theme } from "../state/appearance.js";
import { Fieldset } from "./controls.jsx";

/** @param {string} file */
export const addressOfPicture = (file) => `${generated.folder}/${file}`;

/** A drawing holds both themes' colours, and `#dark` picks the second. @param {{file: string}} props */
export function Picture({ file }) {
  const shade = theme.value === "dark" ? "#dark" : "";
  return <img loading="lazy" src={addressOfPicture(file) + shade} alt="" />;
}

/** @typedef {{picture: string, label: string, isOn: boolean, onClick: () => void, whyNot?: string | null}} Tile */

/**
 * A finger cannot hover, so the reason that a tile is disabled is written below.
 * @param {{label: string, tiles: Tile[], hidesLabel?: boolean, hint?: string | null, disabled?: boolean}} props
 */
export function Tiles({ tiles, hint, ...field }) {
  const disabledTiles = tiles.filter(({ whyNot, isOn }) => whyNot && !isOn);
  return (
    <Fieldset {...field}>
      <div class="picture-tiles tiles">
        {tiles.map((tile) => (
          <button
            key={tile.picture}
            type="button"
            class="plain"
            aria-pressed={tile.isOn}
            disabled={disabledTiles.includes(tile)}
            onClick={tile.onClick}
          >
            <Picture file={`${tile.picture}.svg`} />
            {tile.label}
          </button>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
      {disabledTiles.map((tile) => (
        <p key={tile.picture} class="hint">
          <b>{tile.label}</b> · {tile.whyNot}
        </p>
      ))}
    </Fieldset>
  );
}
