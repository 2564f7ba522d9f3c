import type { Schemas } from "../api/types";
import { spellDay, todayInSeoul } from "../values/spelling";

const DAY_MS = 86_400_000;

export function Timeline({ deadlines }: Schemas["Timeline"]) {
  const today = Date.parse(todayInSeoul());
  return (
    <ol className="timeline">
      {deadlines.map(({ label, legal_day, safe_day, if_missed, basis }, index) => {
        const days = Math.round((Date.parse(legal_day) - today) / DAY_MS);
        return (
          <li key={index} className={days < 0 ? "past" : undefined}>
            <p>
              <b>{label}</b>{" "}
              <span className={days < 0 ? "tag" : "tag soft"}>
                {days < 0 ? "지남" : days === 0 ? "오늘" : `D-${days}`}
              </span>
            </p>
            {safe_day && safe_day !== legal_day ? (
              <p>
                안전하게는 {spellDay(safe_day)}, 늦어도 {spellDay(legal_day)}
              </p>
            ) : (
              <p>{spellDay(legal_day)}</p>
            )}
            {if_missed && <p className="hint">놓치면: {if_missed}</p>}
            {basis && <p className="hint">{basis}</p>}
          </li>
        );
      })}
    </ol>
  );
}
