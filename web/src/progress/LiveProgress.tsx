import { Figures } from "../answer/Figures";
import { sourcesOf } from "../answer/sources";
import { SourceList } from "../answer/SourceView";
import type { Phase } from "../api/frames";
import { Steps } from "./Steps";
import type { Turn } from "./turn";
import "./progress.css";

const PHASES: Record<Phase, string> = {
  dispatching: "접수",
  analyzing: "질문 파악",
  executing: "자료 찾기",
  finalizing: "답변 정리",
};

interface Props {
  turn: Turn;
  onSkip: ((stepId: string) => void) | null;
}

export function LiveProgress({ turn, onSkip }: Props) {
  return (
    <section className="card live" aria-label="진행 상황">
      <output>{turn.message}</output>
      <progress aria-label="전체 진행률" max={100} value={turn.percent} />
      <ol className="phases">
        {Object.entries(PHASES).map(([phase, label]) => (
          <li key={phase} aria-current={phase === turn.phase ? "step" : undefined}>
            {label}
          </li>
        ))}
      </ol>
      {turn.evidence ? (
        <div className="stack forming">
          <p>{turn.text}</p>
          <Figures figures={turn.evidence.figures} />
          <SourceList title="근거" sources={sourcesOf(turn.evidence)} />
        </div>
      ) : (
        <Steps steps={turn.steps} onSkip={onSkip} />
      )}
    </section>
  );
}
