import type { DecisionFrame, ServerFrame, Step } from "../api/frames";
import type { Message, Upload } from "../api/types";
import { advance, NO_TURN, type Turn } from "../progress/turn";

export interface ChatState {
  link: "connecting" | "online" | "offline" | "gone";
  messages: Message[];
  draft: string;
  /** Uploaded, to go with the next question. */
  files: Upload[];
  /** A question or decision that the server is not yet known to have stored. */
  outgoing: { text: string; files: Upload[]; decision?: DecisionFrame; sent: boolean } | null;
  turn: Turn;
  /** The steps behind each answer that this page watched being made, by message id. */
  finishedSteps: Record<number, Step[]>;
  error: string | null;
}

export type Action =
  | { type: "typed"; text: string }
  | { type: "asked"; text: string }
  | { type: "acted"; text: string; decision?: DecisionFrame }
  | { type: "attached"; file: Upload }
  | { type: "detached"; id: string; error?: string }
  | { type: "sent" }
  | { type: "withdrawn" | "refused"; error: string | null }
  | { type: "frame"; frame: ServerFrame }
  | { type: "messages"; messages: Message[] }
  | { type: "online" | "offline" | "gone" };

export const INITIAL: ChatState = {
  link: "connecting",
  messages: [],
  draft: "",
  files: [],
  outgoing: null,
  turn: NO_TURN,
  finishedSteps: {},
  error: null,
};

const NOT_DELIVERED = "연결이 끊겨 질문을 보내지 못했습니다. 다시 보내 주세요.";
const GONE = "삭제되었거나 없는 대화입니다. 질문을 보내면 새 대화로 시작합니다.";

export const isBusy = (state: ChatState) =>
  state.outgoing !== null || state.messages.at(-1)?.role === "user";

export function reduce(state: ChatState, action: Action): ChatState {
  switch (action.type) {
    case "typed":
      return { ...state, draft: action.text };
    case "asked":
      return {
        ...state,
        // Tapping a suggestion leaves a half-written question alone.
        draft: action.text === state.draft ? "" : state.draft,
        files: [],
        outgoing: { text: action.text.trim(), files: state.files, sent: false },
        turn: NO_TURN,
        error: null,
      };
    case "acted": {
      const outgoing = { text: action.text, decision: action.decision, files: [], sent: false };
      return isBusy(state) ? state : { ...state, outgoing, turn: NO_TURN, error: null };
    }
    case "attached":
      return {
        ...state,
        files: [...state.files.filter(({ id }) => id !== action.file.id), action.file],
      };
    case "detached":
      return {
        ...state,
        files: state.files.filter(({ id }) => id !== action.id),
        error: action.error ?? null,
      };
    case "refused":
      return { ...state, error: action.error };
    case "sent":
      return { ...state, outgoing: state.outgoing && { ...state.outgoing, sent: true } };
    case "withdrawn":
      return giveBack(state, action.error);
    case "frame":
      if (action.frame.type === "error") return giveBack(state, action.frame.error);
      return { ...state, turn: advance(state.turn, action.frame) };
    case "messages":
      return keepFinishedSteps(addMessages(state, action.messages));
    case "online":
      // The messages have just been read, so a question still outgoing never arrived.
      return { ...(state.outgoing?.sent ? giveBack(state, NOT_DELIVERED) : state), link: "online" };
    case "offline":
      return { ...state, link: "offline" };
    case "gone":
      return { ...INITIAL, link: "gone", draft: giveBack(state, GONE).draft, error: GONE };
  }
}

function giveBack(state: ChatState, error: string | null): ChatState {
  const { outgoing } = state;
  const typed = outgoing?.decision ? outgoing.decision.feedback : outgoing?.text;
  const draft = [typed, state.draft].filter(Boolean).join("\n");
  return {
    ...state,
    draft,
    files: [...(outgoing?.files ?? []), ...state.files],
    outgoing: null,
    error,
  };
}

function addMessages(state: ChatState, messages: Message[]): ChatState {
  const newest = state.messages.at(-1)?.id ?? -1;
  const added = messages.filter((message) => message.id > newest);
  if (added.length === 0) return state;
  const stored = state.outgoing?.sent && added.some((message) => message.role === "user");
  return {
    ...state,
    messages: [...state.messages, ...added],
    outgoing: stored ? null : state.outgoing,
  };
}

function keepFinishedSteps(state: ChatState): ChatState {
  const last = state.messages.at(-1);
  if (!last || !state.turn.ended || isBusy(state)) return state;
  const finishedSteps = { ...state.finishedSteps, [last.id]: state.turn.steps };
  return { ...state, finishedSteps, turn: NO_TURN };
}
