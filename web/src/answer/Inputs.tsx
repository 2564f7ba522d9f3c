import { use } from "react";
import { FactsContext } from "../api/context";
import type { Input, Value } from "../api/types";
import { Icon } from "../ui/Icon";
import { PromptButton } from "../ui/PromptButton";
import { Correction } from "../values/Correction";
import { readValue, spell } from "../values/spec";
import { ORIGINS } from "../values/spelling";

export type Correct = (name: string, value: Value | null) => Promise<void>;

interface Props {
  title: string | null | undefined;
  inputs: Input[];
  onCorrect?: Correct;
}

export function Inputs({ title, inputs, onCorrect }: Props) {
  if (inputs.length === 0) return null;
  return (
    <div className="stack tight">
      {title && <h3>{title}</h3>}
      <ul className="chips">
        {inputs.map((input, index) => (
          <li key={index}>
            <Chip input={input} onCorrect={onCorrect} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Chip({ input, onCorrect }: { input: Input; onCorrect?: Correct }) {
  const fact = use(FactsContext)[input.name];
  const origin = ORIGINS[input.origin];
  const face = (
    <span>
      {input.label} <b>{spell(input.value, fact, input.precision)}</b>{" "}
      {origin && (
        <span className={input.origin === "assumption" ? "tag caution" : "tag"}>{origin}</span>
      )}
    </span>
  );
  if (!fact || !onCorrect) return <span className="chip">{face}</span>;
  const spec = { ...fact, name: input.name };
  return (
    <PromptButton
      className="chip"
      face={
        <>
          {face}
          <Icon name="edit" />
          <span className="visually-hidden">고치기</span>
        </>
      }
      title="값 고치기"
      submit="다시 계산"
      onSubmit={(typed) => onCorrect(input.name, readValue(spec, typed))}
    >
      <Correction spec={spec} value={input.value} precision={input.precision} />
    </PromptButton>
  );
}
