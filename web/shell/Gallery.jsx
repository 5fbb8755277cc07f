import gallery from "../generated/gallery.json";
import presets from "../locales/gallery.json";
import { addTexts, t } from "../locales/index.js";
import { patched } from "../state/keys.js";
import { replace } from "../state/setup.js";
import { closeDialog, Dialog } from "../ui/Dialog.jsx";

addTexts(presets);

/** @param {typeof gallery[number]} preset */
function choose({ keys }) {
  closeDialog();
  replace(async () => ({ keys: patched({}, keys) }));
}

export default function Gallery() {
  return (
    <Dialog title={t("gallery")} isWide>
      <div class="gallery">
        {gallery.map((preset) => (
          <button key={preset.id} type="button" onClick={() => choose(preset)}>
            <img src={`data:image/svg+xml,${encodeURIComponent(preset.svg)}`} alt="" />
            <strong>{t(`preset.${preset.id}`)}</strong>
            <span class="hint">{t(`preset.${preset.id}.about`)}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
