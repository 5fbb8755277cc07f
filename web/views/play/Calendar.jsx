// A month of daily mazes.

import { useState } from "preact/hooks";
import { t } from "../../locales/index.js";
import { IconButton } from "../../ui/controls.jsx";
import { dateOf, monthFrom } from "./dates.js";
import { dayText, today } from "./days.js";
import { won } from "./progress.js";
import { playDay } from "./rounds.js";

/** This month began on a Monday. */
const WEEK = monthFrom("2024-01-01", 0).slice(0, 7);

/** @param {{day: string}} props */
function Day({ day }) {
  const [win, date] = [won.value.days[day], dateOf(day)];
  const kind = win && (win.onTheDay ? "onTheDay" : "later");
  const result = win && [t(`calendar.${kind}`), t("stars", { count: win.stars })];
  return (
    <button
      type="button"
      class={kind}
      style={{ gridColumn: date.getDay() || 7 }}
      aria-label={[dayText(day), ...(result ?? [])].join(t("comma"))}
      aria-current={day === today.value ? "date" : undefined}
      disabled={day > today.value}
      onClick={() => playDay(day)}
    >
      {date.getDate()}
      {win && <small>{"★".repeat(win.stars)}</small>}
    </button>
  );
}

export function Calendar() {
  const [months, setMonths] = useState(0);
  const days = monthFrom(today.value, months);
  return (
    <div class="calendar">
      <div class="heading bar spread">
        <IconButton
          icon="back"
          label={t("calendar.before")}
          onClick={() => setMonths(months - 1)}
        />
        <h3 aria-live="polite">{dayText(days[0], { year: "numeric", month: "long" })}</h3>
        <IconButton
          icon="forward"
          label={t("calendar.after")}
          disabled={months === 0}
          onClick={() => setMonths(months + 1)}
        />
      </div>
      <div class="month">
        {WEEK.map((day) => (
          <span key={day} class="hint" aria-hidden="true">
            {dayText(day, { weekday: "narrow" })}
          </span>
        ))}
        {days.map((day) => (
          <Day key={day} day={day} />
        ))}
      </div>
      <p class="hint">{t("calendar.about")}</p>
    </div>
  );
}
