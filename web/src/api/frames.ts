/** The WebSocket frames that this client uses. OpenAPI does not describe them. */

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
  | { type: "final_response" }
  | { type: "error"; error: string };

export type ClientFrame =
  { type: "query"; query: string } | { type: "todo_skip"; todo_id: string } | { type: "cancel" };
