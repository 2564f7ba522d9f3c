import { memo } from "react";
import type { Step } from "../api/frames";
import type { Answer } from "../api/types";
import { Steps } from "../progress/Steps";
import { Icon } from "../ui/Icon";
import { Markdown } from "./Markdown";
import { sourcesOf, unlisted } from "./sources";
import { SourceView } from "./SourceView";
import "./answer.css";

const SURE = 0.8;

interface Props {
  answer: Answer;
  steps: Step[] | undefined;
}

// Memoised, or every keystroke would parse every answer again.
export const AnswerView = memo(function AnswerView({ answer, steps = [] }: Props) {
  const sources = sourcesOf(answer);
  const others = unlisted(sources, answer.answer);
  return (
    <article className="card answer" aria-label="답변">
      {answer.type === "answer" && (
        <Certainty sure={answer.structured_data.metadata.confidence >= SURE} />
      )}
      <div className="prose">
        <Markdown text={answer.answer} sources={sources} />
        {others.length > 0 && (
          <>
            <h3>함께 볼 자료</h3>
            <ul>
              {others.map((source) => (
                <SourceView key={source.name} source={source} />
              ))}
            </ul>
          </>
        )}
      </div>
      {steps.length > 0 && (
        <details className="trail">
          <summary>
            답변 과정 {steps.length}단계
            <Icon name="expand" />
          </summary>
          <Steps steps={steps} />
        </details>
      )}
    </article>
  );
});

function Certainty({ sure }: { sure: boolean }) {
  return (
    <p className={sure ? "badge sure" : "badge"}>
      <Icon name={sure ? "check" : "alert"} />
      {sure ? "근거가 있는 답변입니다" : "확실하지 않은 답변입니다"}
    </p>
  );
}
