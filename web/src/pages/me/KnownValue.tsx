import { use } from "react";
import { FactsContext } from "../../api/context";
import type { Value } from "../../api/types";
import { Icon } from "../../ui/Icon";
import { PromptButton } from "../../ui/PromptButton";
import { Field } from "../../values/Field";
import { readValue, spell, type Spec } from "../../values/spec";
import { Item } from "../Page";

interface Props {
  name: string;
  value: Value;
  label?: string;
  note?: string;
  /** Null erases it. */
  onChange: (value: Value | null) => Promise<unknown>;
}

export function KnownValue({ name, value, label = name, note, onChange }: Props) {
  const spec: Spec = { name, label, kind: "text", ...use(FactsContext)[name] };
  return (
    <Item
      name={
        <>
          {spec.label} <b>{spell(value, spec)}</b>
        </>
      }
      note={note}
    >
      <PromptButton
        className="icon-button"
        face={<Icon name="edit" />}
        name={`${spec.label} 고치기`}
        title="값 고치기"
        submit="저장"
        onSubmit={(typed) => onChange(readValue(spec, typed))}
      >
        <Field spec={spec} value={value} />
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
