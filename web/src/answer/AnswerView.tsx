import { memo, useRef } from "react";
import type { Step } from "../api/frames";
import type { Answer } from "../api/types";
import { DraftView, type Decide } from "../drafts/DraftView";
import { Exhibits } from "../exhibits/Exhibits";
import { Steps } from "../progress/Steps";
import { Fold } from "../ui/Fold";
import { Icon } from "../ui/Icon";
import { spellDay } from "../values/spelling";
import { Figures } from "./Figures";
import { Findings } from "./Findings";
import { Inputs, type Correct } from "./Inputs";
import { Markdown } from "./Markdown";
import { outline, unescaped } from "./outline";
import { printAlone } from "./printing";
import { sourcesOf, unlisted, type Source } from "./sources";
import { SourceList } from "./SourceView";
import "./answer.css";
import "./cards.css";
import "./print.css";

const SURE = 0.8;
// More than this would push the picture off a phone's first screen.
const FEW_FIGURES = 2;

interface Props {
  answer: Answer;
  steps: Step[] | undefined;
  /** Each is given only while this answer can still be acted on. */
  onCorrect?: Correct;
  onDecide?: Decide;
}

// Memoised, or every keystroke would parse every answer again.
export const AnswerView = memo(function AnswerView(props: Props) {
  const { answer, steps = [], onCorrect, onDecide } = props;
  const article = useRef<HTMLElement>(null);
  const sources = sourcesOf(answer);
  const { lead, tables, working, notes, rest } = outline(answer.answer);
  const isSure = answer.structured_data.metadata.confidence >= SURE;
  const pictures = <Exhibits exhibits={answer.exhibits} />;
  const picturesLead = answer.figures.length > FEW_FIGURES;
  const findings = answer.findings.filter(({ message }) => !unescaped(lead).includes(message));
  const isReport = answer.type === "answer" && answer.findings.length + answer.exhibits.length > 0;
  return (
    <article ref={article} className="card answer stack" aria-label="답변">
      <p className="print-only">
        복덕 상담 보고서{answer.as_of && ` · ${spellDay(answer.as_of)} 기준`} · 일반 정보이며 법률
        자문이 아닙니다.
      </p>
      {answer.type === "answer" && !answer.user_action && <Certainty sure={isSure} />}
      <Prose className="lead" text={lead} sources={sources} />
      <Downloads downloads={answer.downloads} />
      {picturesLead && pictures}
      <Figures figures={answer.figures} />
      {!isSure && <Prose className="notes notice" text={notes} />}
      {working && (
        <Fold title="계산 과정" open={answer.exhibits.length === 0}>
          <Prose text={working} />
        </Fold>
      )}
      <Inputs inputs={answer.inputs} onCorrect={onCorrect} />
      {!picturesLead && pictures}
      {tables && answer.exhibits.length > 0 ? (
        <Fold title="표로 보기">
          <Prose text={tables} />
        </Fold>
      ) : (
        <Prose text={tables} />
      )}
      <Findings findings={findings} />
      {answer.draft && <DraftView draft={answer.draft} onDecide={onDecide} />}
      <Prose text={rest} sources={sources} />
      <SourceList title="함께 볼 자료" sources={unlisted(sources, answer.answer)} />
      {isSure && <Prose className="notes" text={notes} />}
      {isReport && (
        <button type="button" className="button" onClick={() => printAlone(article.current!)}>
          <Icon name="print" />
          보고서로 인쇄
        </button>
      )}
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

function Prose({
  text,
  sources = [],
  className = "",
}: {
  text: string;
  sources?: Source[];
  className?: string;
}) {
  return (
    text && (
      <div className={`prose ${className}`}>
        <Markdown text={text} sources={sources} />
      </div>
    )
  );
}

function Downloads({ downloads }: Pick<Answer, "downloads">) {
  if (downloads.length === 0) return null;
  return (
    <div className="choices">
      {downloads.map(({ url, name, format }) => (
        <a key={url} className="button soft" href={url} download={name}>
          <Icon name="download" />
          {format === "ics" ? "내 달력에 넣기" : name}
        </a>
      ))}
    </div>
  );
}

function Certainty({ sure }: { sure: boolean }) {
  return (
    <p className={sure ? "badge sure" : "badge"}>
      <Icon name={sure ? "check" : "alert"} />
      {sure ? "근거가 있는 답변입니다" : "확실하지 않은 답변입니다"}
    </p>
  );
}
