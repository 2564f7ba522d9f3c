import type { Phase, ServerFrame, Step } from "../api/frames";

/** What the frames have told us about the latest turn. */
export interface Turn {
  phase: Phase | null;
  percent: number;
  message: string;
  steps: Step[];
  ended: boolean;
}

export const NO_TURN: Turn = {
  phase: null,
  percent: 0,
  message: "답변을 준비하고 있습니다",
  steps: [],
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
