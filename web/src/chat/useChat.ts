import { useCallback, useEffect, useReducer, useRef } from "react";
import { API, createSession, explain, request, sessionPath } from "../api/http";
import type { Decision, Value } from "../api/types";
import { Link } from "./link";
import { INITIAL, isBusy, reduce } from "./state";
import { useAttaching } from "./useAttaching";

// The server takes this sentence to mean every part of the last answer, on the case as it now is.
const RECOMPUTE = "고친 값으로 다시 계산해 주세요";
const DECISIONS = { approve: "승인", modify: "초안 수정", reject: "취소" };

/** With no id, the conversation is created by its first question, so none is left empty. */
export function useChat(id: string | null, onCreated: (id: string) => void) {
  const [state, dispatch] = useReducer(reduce, INITIAL);
  const { attach, isUploading } = useAttaching(dispatch);
  const link = useRef<Link>(null);

  useEffect(() => {
    if (id === null) return;
    const opened = new Link(id, dispatch);
    link.current = opened;
    return () => opened.close();
  }, [id]);

  const unsent = state.outgoing?.sent === false ? state.outgoing : null;
  useEffect(() => {
    if (!unsent || state.link !== "online") return;
    dispatch({ type: "sent" });
    const files = unsent.files.map((file) => file.id);
    link.current?.send(unsent.decision ?? { type: "query", query: unsent.text, files });
  }, [unsent, state.link]);

  async function ask(text: string) {
    if (isBusy(state) || isUploading || !(text.trim() || state.files.length > 0)) return;
    dispatch({ type: "asked", text });
    if (id !== null && state.link !== "gone") return;
    try {
      onCreated((await createSession()).id);
    } catch (error) {
      dispatch({ type: "withdrawn", error: explain(error) });
    }
  }

  /** Sends a tapped reply, and leaves what is typed or attached for the next question. */
  const say = useCallback((text: string) => dispatch({ type: "acted", text }), []);

  const correct = useCallback(
    async (name: string, value: Value | null) => {
      await request("PATCH", `${sessionPath(id!)}/case`, { [name]: value });
      dispatch({ type: "acted", text: RECOMPUTE });
    },
    [id],
  );

  const draft = state.messages.findLast(({ response }) => response?.draft || response?.user_action);
  const approvalId = draft?.response?.type === "draft" ? draft.response.approval_id : null;
  const decide = useCallback(
    (decision: Decision) =>
      dispatch({
        type: "acted",
        text: decision.feedback ?? DECISIONS[decision.action],
        decision: { type: "interrupt_response", approval_id: approvalId, ...decision },
      }),
    [approvalId],
  );

  function stop() {
    if (unsent) dispatch({ type: "withdrawn", error: null });
    else link.current?.send({ type: "cancel" });
  }

  function detach(fileId: string) {
    request("DELETE", `${API}/uploads/${fileId}`).then(
      () => dispatch({ type: "detached", id: fileId }),
      (error) => dispatch({ type: "detached", id: fileId, error: explain(error) }),
    );
  }

  return {
    state,
    ask,
    say,
    stop,
    correct,
    decide,
    waitingDraft: approvalId ? draft : undefined,
    attach,
    detach,
    isUploading,
    skip: (stepId: string) => link.current?.send({ type: "todo_skip", todo_id: stepId }),
    type: (text: string) => dispatch({ type: "typed", text }),
  };
}
