/** The WebSocket frames that this client uses. OpenAPI does not describe them. */

import type { Answer, Decision } from "./types";

export type Evidence = Pick<Answer, "figures" | "citations" | "precedents">;
export type DecisionFrame = { type: "interrupt_response"; approval_id?: string | null } & Decision;
export type Phase = "dispatching" | "analyzing" | "executing" | "finalizing";
export type StepStatus = "pending" | "in_progress" | "completed" | "failed" | "skipped";

export interface Step {
  step_id: string;
  team: string;
  task: string;
  status: StepStatus;
  error: string | null;
}

export type ServerFrame =
  | { type: "connected" }
  | {
      type: "supervisor_phase_change";
      supervisorPhase: Phase;
      supervisorProgress: number;
      message: string;
    }
  | { type: "plan_ready" | "execution_start" | "todo_updated"; execution_steps: Step[] }
  | ({ type: "answer_evidence" } & Evidence)
  | { type: "answer_delta"; text: string; withdraws: boolean }
  | { type: "final_response" | "workflow_interrupted" }
  | { type: "error"; error: string };

export type ClientFrame =
  | DecisionFrame
  | { type: "query"; query: string; files: string[] }
  | { type: "todo_skip"; todo_id: string }
  | { type: "cancel" };
