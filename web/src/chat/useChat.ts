import { useEffect, useReducer, useRef } from "react";
import { createSession, explain } from "../api/http";
import { Link } from "./link";
import { INITIAL, isBusy, reduce } from "./state";

/** With no id, the conversation is created by its first question, so none is left empty. */
export function useChat(id: string | null, onCreated: (id: string) => void) {
  const [state, dispatch] = useReducer(reduce, INITIAL);
  const link = useRef<Link>(null);

  useEffect(() => {
    if (id === null) return;
    const opened = new Link(id, dispatch);
    link.current = opened;
    return () => opened.close();
  }, [id]);

  const unsent = state.outgoing?.sent === false ? state.outgoing : null;
  useEffect(() => {
    if (unsent && state.link === "online") {
      dispatch({ type: "sent" });
      link.current?.send({ type: "query", query: unsent.text });
    }
  }, [unsent, state.link]);

  async function ask(text: string) {
    if (isBusy(state) || !text.trim()) return;
    dispatch({ type: "asked", text });
    if (id !== null && state.link !== "gone") return;
    try {
      onCreated((await createSession()).id);
    } catch (error) {
      dispatch({ type: "withdrawn", error: explain(error) });
    }
  }

  function stop() {
    if (unsent) dispatch({ type: "withdrawn", error: null });
    else link.current?.send({ type: "cancel" });
  }

  return {
    state,
    ask,
    stop,
    skip: (stepId: string) => link.current?.send({ type: "todo_skip", todo_id: stepId }),
    type: (text: string) => dispatch({ type: "typed", text }),
  };
}
