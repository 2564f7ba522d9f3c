import type { Step, StepStatus } from "../api/frames";
import { Icon, type IconName } from "../ui/Icon";
import { isOpen } from "./turn";
import "./progress.css";

const TEAMS: Record<string, string> = { search: "검색팀", analysis: "분석팀", document: "문서팀" };

const STATUSES: Record<StepStatus, { label: string; icon: IconName }> = {
  pending: { label: "대기", icon: "circle" },
  in_progress: { label: "진행 중", icon: "spinner" },
  completed: { label: "완료", icon: "check" },
  failed: { label: "실패", icon: "alert" },
  skipped: { label: "건너뜀", icon: "minus" },
};

interface Props {
  steps: Step[];
  onSkip?: ((stepId: string) => void) | null;
}

export function Steps({ steps, onSkip }: Props) {
  return [...new Set(steps.map((step) => step.team))].map((team) => (
    <div className="team" key={team}>
      <h3>{TEAMS[team] ?? team}</h3>
      <ul>
        {steps
          .filter((step) => step.team === team)
          .map((step) => (
            <li key={step.step_id} className={`step ${step.status}`}>
              <Icon name={STATUSES[step.status].icon} />
              <span className="task">
                {step.task}
                {step.error && <small>{step.error}</small>}
              </span>
              <small>{STATUSES[step.status].label}</small>
              {onSkip && isOpen(step) && (
                <button
                  type="button"
                  aria-label={`${step.task} 건너뛰기`}
                  onClick={() => onSkip(step.step_id)}
                >
                  건너뛰기
                </button>
              )}
            </li>
          ))}
      </ul>
    </div>
  ));
}
