import { use } from "react";
import { FactsContext } from "../../api/context";
import type { Precision, Value } from "../../api/types";
import { Icon } from "../../ui/Icon";
import { PromptButton } from "../../ui/PromptButton";
import { Correction } from "../../values/Correction";
import { readValue, spell, type Spec } from "../../values/spec";
import { Item } from "../Page";

interface Props {
  name: string;
  value: Value;
  precision?: Precision;
  label?: string;
  note?: string;
  /** Null erases it. Without this, the value is only shown. */
  onChange?: (value: Value | null) => Promise<unknown>;
}

export function KnownValue({ name, value, precision, label = name, note, onChange }: Props) {
  const spec: Spec = { name, label, kind: "text", ...use(FactsContext)[name] };
  const face = (
    <>
      {spec.label} <b>{spell(value, spec, precision)}</b>
    </>
  );
  if (!onChange) return <Item name={face} note={note} />;
  return (
    <Item name={face} note={note}>
      <PromptButton
        className="icon-button"
        face={<Icon name="edit" />}
        name={`${spec.label} 고치기`}
        title="값 고치기"
        submit="저장"
        onSubmit={(typed) => onChange(readValue(spec, typed))}
      >
        <Correction spec={spec} value={value} precision={precision} />
      </PromptButton>
      <PromptButton
        className="icon-button"
        face={<Icon name="trash" />}
        name={`${spec.label} 지우기`}
        title={`‘${spec.label}’ 값을 지울까요?`}
        submit="지우기"
        danger
        onSubmit={() => onChange(null)}
      />
    </Item>
  );
}
