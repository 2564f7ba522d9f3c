import type { Evidence, Phase, ServerFrame, Step } from "../api/frames";

/** What the frames have told us about the latest turn. */
export interface Turn {
  phase: Phase | null;
  percent: number;
  message: string;
  steps: Step[];
  /** What code has found and a model has written so far. */
  evidence: Evidence | null;
  text: string;
  ended: boolean;
}

export const NO_TURN: Turn = {
  phase: null,
  percent: 0,
  message: "답변을 준비하고 있습니다",
  steps: [],
  evidence: null,
  text: "",
  ended: false,
};

export const isOpen = (step: Step) => step.status === "pending" || step.status === "in_progress";

export function advance(turn: Turn, frame: ServerFrame): Turn {
  switch (frame.type) {
    case "supervisor_phase_change":
      return {
        ...(frame.supervisorPhase === "dispatching" ? NO_TURN : turn),
        phase: frame.supervisorPhase,
        percent: frame.supervisorProgress,
        message: frame.message,
      };
    case "plan_ready":
    case "execution_start":
    case "todo_updated":
      return { ...turn, steps: frame.execution_steps };
    case "answer_evidence":
      return { ...turn, evidence: frame };
    case "answer_delta":
      return { ...turn, text: frame.withdraws ? frame.text : turn.text + frame.text };
    case "workflow_interrupted":
    case "final_response": {
      // A stopped turn sends no last word on the steps that it cut short.
      const steps = turn.steps.map((step): Step =>
        isOpen(step) ? { ...step, status: "skipped" } : step,
      );
      return { ...turn, steps, percent: 100, ended: true };
    }
    default:
      return turn;
  }
}
