import { useId, useState } from "react";
import type { Value } from "../api/types";
import { choicesOf, toText, UNITS, type Spec } from "./spec";
import { parseWon, spellWon } from "./won";

export function Field({ spec, value }: { spec: Spec; value?: Value | null }) {
  const id = useId();
  const [text, setText] = useState(() => toText(spec, value));
  const choices = choicesOf(spec);
  const unit = UNITS[spec.kind];
  const control = {
    id,
    name: spec.name,
    required: spec.required,
    value: text,
    "aria-describedby": `${id}-note`,
    onChange: (event: { target: { value: string } }) => setText(event.target.value),
  };
  return (
    <div className="field">
      <label htmlFor={id}>
        {spec.label}
        {unit && ` (${unit})`}
      </label>
      {choices ? (
        <select {...control}>
          <option value="">고르지 않음</option>
          {Object.entries(choices).map(([choice, label]) => (
            <option key={choice} value={choice}>
              {label}
            </option>
          ))}
        </select>
      ) : spec.kind === "long_text" ? (
        <textarea {...control} />
      ) : (
        <input
          {...control}
          type={spec.kind === "date" ? "date" : "text"}
          inputMode={unit === undefined ? undefined : "decimal"}
          placeholder={spec.kind === "won" ? "예: 2억 4천, 60만" : undefined}
          autoComplete="off"
        />
      )}
      <div id={`${id}-note`} aria-live="polite">
        {spec.kind === "won" && text.trim() ? (
          <Echo text={text} />
        ) : (
          spec.hint && <small>{spec.hint}</small>
        )}
      </div>
    </div>
  );
}

function Echo({ text }: { text: string }) {
  const amount = parseWon(text);
  if (amount === null) return <small className="wrong">아직 금액으로 읽히지 않습니다</small>;
  return (
    <small className="echo">
      {spellWon(amount)}
      {amount >= 10_000 && ` (${amount.toLocaleString("ko")}원)`}
    </small>
  );
}
