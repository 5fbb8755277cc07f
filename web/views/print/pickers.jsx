import { useRef } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Fieldset, Select } from "../../ui/controls.jsx";
import { Icon } from "../../ui/icons.jsx";

/** @import {Choice, FieldProps} from "../../ui/controls.jsx" */

/** One of a few, each with a small picture. @param {FieldProps & {choices: Choice[], pictures: Record<string, string>}} props */
export function PicturePicker({ value, onChange, choices, pictures, ...field }) {
  return (
    <Fieldset {...field}>
      <div class="tiles-to-pick tiles">
        {choices.map((choice) => (
          <button
            key={choice.value}
            type="button"
            aria-pressed={choice.value === value}
            onClick={() => onChange(choice.value)}
          >
            <img src={pictures[choice.value]} alt="" />
            {choice.label}
          </button>
        ))}
      </div>
    </Fieldset>
  );
}

/**
 * Any number of choices, in order.
 * @param {{label: string, blank: string, values: string[], choices: Choice[], onChange: (values: string[]) => void, children?: import("preact").ComponentChildren}} props
 */
export function ListPicker({ label, blank, values, choices, onChange, children }) {
  const field = useRef(/** @type {HTMLDivElement | null} */ (null));
  const unused = choices.filter(({ value }) => !values.includes(value));
  /** @param {number} index */
  const remove = (index) => {
    field.current?.querySelector("select")?.focus();
    onChange(values.filter((_, at) => at !== index));
  };
  return (
    <div class="field stack" ref={field}>
      <Select
        label={label}
        value=""
        choices={[{ value: "", label: values.length > 0 ? t("addAnother") : blank }, ...unused]}
        onChange={(value) => onChange([...values, value])}
      />
      <div class="row wraps chips">
        {values.map((value, index) => {
          const name = choices.find((choice) => choice.value === value)?.label ?? t("ownOutline");
          return (
            <button
              key={index}
              type="button"
              aria-label={t("removeNamed", { name })}
              onClick={() => remove(index)}
            >
              <span>{name}</span>
              <Icon name="close" />
            </button>
          );
        })}
        {children}
      </div>
    </div>
  );
}
