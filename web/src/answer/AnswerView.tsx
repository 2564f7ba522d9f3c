import { memo, useRef } from "react";
import type { Step } from "../api/frames";
import type { Answer } from "../api/types";
import { DraftView, type Decide } from "../drafts/DraftView";
import { Exhibits } from "../exhibits/Exhibits";
import { Steps } from "../progress/Steps";
import { Fold } from "../ui/Fold";
import { Icon } from "../ui/Icon";
import { spellDay } from "../values/spelling";
import { Blocks, type Actions } from "./Blocks";
import { Figures } from "./Figures";
import { Inputs } from "./Inputs";
import { arrange, isAnAnswer } from "./layout";
import { Markdown } from "./Markdown";
import { printAlone } from "./printing";
import { sourcesOf, unlisted } from "./sources";
import { SourceList } from "./SourceView";
import "./answer.css";
import "./cards.css";
import "./print.css";

const SURE = 0.8;
// More than this would push the picture off a phone's first screen.
const FEW_FIGURES = 2;

interface Props extends Actions {
  answer: Answer;
  steps?: Step[];
  onDecide?: Decide;
}

// Memoised, or every keystroke would draw every answer again.
export const AnswerView = memo(function AnswerView(props: Props) {
  const { answer, steps = [] } = props;
  const article = useRef<HTMLElement>(null);
  const isReport = answer.type === "answer" && answer.findings.length + answer.exhibits.length > 0;
  return (
    <article ref={article} className="card answer stack" aria-label="답변">
      <p className="print-only">
        복덕 상담 보고서{answer.as_of && ` · ${spellDay(answer.as_of)} 기준`} · 일반 정보이며 법률
        자문이 아닙니다.
      </p>
      {answer.reply.length > 0 ? <Reply {...props} /> : <WholeMarkdown {...props} />}
      <footer>
        {isAnAnswer(answer) && (
          <Certainty isSure={answer.structured_data.metadata.confidence >= SURE} />
        )}
        {isReport && (
          <button type="button" className="print" onClick={() => printAlone(article.current!)}>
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
      </footer>
    </article>
  );
});

function Reply({ answer, onAsk, onCorrect, onDecide }: Props) {
  const { warnings, lead, body, folded } = arrange(answer);
  const shared = { answer, onAsk, onCorrect };
  return (
    <>
      <Blocks blocks={warnings} {...shared} />
      {lead.map(({ heading, blocks }, index) => (
        <div key={index} className="part lead">
          {heading && <h3>{heading}</h3>}
          <Blocks blocks={blocks} {...shared} />
        </div>
      ))}
      <Results answer={answer} />
      {body.map(({ heading, blocks }, index) => (
        <div key={index} className="part">
          {heading && <h3>{heading}</h3>}
          <Blocks blocks={blocks} {...shared} />
        </div>
      ))}
      {answer.draft && <DraftView draft={answer.draft} onDecide={onDecide} />}
      {folded.map(({ heading, blocks }, index) => (
        <div key={index} className="folds">
          {heading && <h3>{heading}</h3>}
          {blocks.map((block, place) => (
            <Fold key={place} title={block.title ?? "자세히"}>
              <Blocks blocks={[{ ...block, title: null }]} {...shared} />
            </Fold>
          ))}
        </div>
      ))}
    </>
  );
}

/** Guidance, errors and answers stored before there were blocks. Their findings are in the text. */
function WholeMarkdown({ answer, onCorrect, onDecide }: Props) {
  const sources = sourcesOf(answer);
  return (
    <>
      <div className="prose lead">
        <Markdown text={answer.answer} sources={sources} />
      </div>
      <Results answer={answer} />
      <Inputs title="답변에 쓴 값" inputs={answer.inputs} onCorrect={onCorrect} />
      {answer.draft && <DraftView draft={answer.draft} onDecide={onDecide} />}
      <SourceList title="함께 볼 자료" sources={unlisted(sources, answer.answer)} />
    </>
  );
}

/** What belongs to the whole answer, and to no block. */
function Results({ answer }: Pick<Props, "answer">) {
  const pictures = <Exhibits exhibits={answer.exhibits} />;
  const picturesLead = answer.figures.length > FEW_FIGURES;
  return (
    <>
      <Downloads downloads={answer.downloads} />
      {picturesLead && pictures}
      <Figures figures={answer.figures} />
      {!picturesLead && pictures}
    </>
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

function Certainty({ isSure }: { isSure: boolean }) {
  return (
    <p className="certainty">
      <Icon name={isSure ? "check" : "alert"} />
      {isSure ? "근거가 있는 답변입니다" : "확실하지 않은 답변입니다"}
    </p>
  );
}
