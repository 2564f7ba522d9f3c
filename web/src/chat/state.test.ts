import { describe, expect, test } from "vitest";
import type { ServerFrame, StepStatus } from "../api/frames";
import type { Message } from "../api/types";
import { INITIAL, isBusy, reduce, type Action } from "./state";

const QUESTION = "전세금 5% 인상이 가능한가요?";

const play = (...actions: Action[]) => actions.reduce(reduce, INITIAL);
const frame = (received: ServerFrame): Action => ({ type: "frame", frame: received });

/** Odd ids are questions and even ids answers. */
const stored = (...ids: number[]): Action => ({
  type: "messages",
  messages: ids.map((id) => ({ id, role: id % 2 ? "user" : "assistant" }) as Message),
});

const step = (status: StepStatus) =>
  frame({
    type: "todo_updated",
    execution_steps: [{ step_id: "step_0", team: "search", task: "찾기", status, error: null }],
  });

const ASK: Action[] = [
  { type: "typed", text: QUESTION },
  { type: "asked", text: QUESTION },
  { type: "sent" },
];
const END = frame({ type: "final_response" });

describe("a turn", () => {
  test("is busy from the question until the stored answer", () => {
    expect(isBusy(play(...ASK))).toBe(true);
    expect(isBusy(play(...ASK, stored(1), END))).toBe(true);
    expect(play(...ASK, stored(1), END, stored(2))).toMatchObject({ outgoing: null, draft: "" });
    expect(isBusy(play(...ASK, stored(1), END, stored(2)))).toBe(false);
  });

  test("keeps its steps even when the answer is read before its last frames", () => {
    const state = play(...ASK, stored(1, 2), step("completed"), END, stored());
    expect(state.finishedSteps[2]).toMatchObject([{ status: "completed" }]);
  });

  test("does not give its steps to the answer before it", () => {
    const state = play(stored(1, 2), ...ASK, step("completed"), END, stored(), stored(3, 4));
    expect(Object.keys(state.finishedSteps)).toEqual(["4"]);
  });

  test("leaves no step spinning once stopped", () => {
    const state = play(...ASK, step("in_progress"), END, stored(1, 2));
    expect(state.finishedSteps[2]).toMatchObject([{ status: "skipped" }]);
  });

  test("ignores frames that it does not know", () => {
    expect(play(frame({ type: "new_kind" } as never))).toEqual(INITIAL);
  });
});

describe("the typed question", () => {
  test("comes back on an error, ahead of what was typed since", () => {
    const refusal = frame({ type: "error", error: "너무 깁니다" });
    const state = play(...ASK, { type: "typed", text: "그리고" }, refusal);
    expect(state).toMatchObject({ draft: `${QUESTION}\n그리고`, error: "너무 깁니다" });
    expect(isBusy(state)).toBe(false);
  });

  test("survives a tapped suggestion", () => {
    const state = play({ type: "typed", text: "쓰던 글" }, { type: "asked", text: QUESTION });
    expect(state.draft).toBe("쓰던 글");
  });

  test("survives the conversation being deleted elsewhere", () => {
    const state = play(stored(1, 2), ...ASK, { type: "gone" });
    expect(state).toMatchObject({ draft: QUESTION, messages: [], outgoing: null });
  });
});

describe("reconnecting", () => {
  test("doubles no message that is read twice", () => {
    const state = play(...ASK, stored(1), END, END, stored(1, 2), stored(2), stored(1));
    expect(state.messages.map(({ id }) => id)).toEqual([1, 2]);
  });

  test("gives back a question that never arrived", () => {
    const state = play(...ASK, { type: "offline" }, stored(), { type: "online" });
    expect(state).toMatchObject({ draft: QUESTION, outgoing: null, error: expect.any(String) });
  });

  test("does not give back a question that did arrive", () => {
    const state = play(...ASK, { type: "offline" }, stored(1), { type: "online" });
    expect(state).toMatchObject({ draft: "", outgoing: null, error: null });
  });

  test("holds a question asked while offline, whatever older messages arrive", () => {
    const state = play({ type: "asked", text: QUESTION }, stored(1, 2), { type: "online" });
    expect(state.outgoing).toEqual({ text: QUESTION, files: [], sent: false });
  });
});
