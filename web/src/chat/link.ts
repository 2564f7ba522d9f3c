import type { ClientFrame, ServerFrame } from "../api/frames";
import { CHAT, isNotFound, listMessages } from "../api/http";
import type { Action } from "./state";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;

/**
 * Keeps one conversation connected. Messages come only from the server's store, and frames
 * merely say when to read it, so a frame that is lost or replayed changes nothing.
 */
export class Link {
  readonly #id: string;
  readonly #dispatch: (action: Action) => void;
  #socket!: WebSocket;
  #retry?: ReturnType<typeof setTimeout>;
  #failures = 0;
  #messagesHeld = 0;
  #closed = false;

  constructor(id: string, dispatch: (action: Action) => void) {
    this.#id = id;
    this.#dispatch = (action) => this.#closed || dispatch(action);
    this.#connect();
  }

  send(frame: ClientFrame): void {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(frame));
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#retry);
    this.#socket.close();
  }

  #connect(): void {
    const origin = location.origin.replace(/^http/, "ws");
    this.#socket = new WebSocket(`${origin}${CHAT}/ws/${this.#id}`);
    this.#socket.addEventListener("message", (event) => this.#receive(JSON.parse(event.data)));
    this.#socket.addEventListener("close", () => this.#dropped());
  }

  async #receive(frame: ServerFrame): Promise<void> {
    const socket = this.#socket;
    this.#dispatch({ type: "frame", frame });
    if (!announcesMessages(frame)) return;
    if (!(await this.#readMessages())) {
      // Reconnecting reads them again.
      socket.close();
    } else if (frame.type === "connected" && socket.readyState === WebSocket.OPEN) {
      this.#failures = 0;
      this.#dispatch({ type: "online" });
    }
  }

  #dropped(): void {
    if (this.#closed) return;
    this.#dispatch({ type: "offline" });
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#retry = setTimeout(() => this.#connect(), delay);
    // A refused socket does not say why; HTTP tells a deleted conversation from an outage.
    void this.#readMessages();
  }

  async #readMessages(): Promise<boolean> {
    const offset = this.#messagesHeld;
    try {
      const messages = await listMessages(this.#id, offset);
      this.#messagesHeld = Math.max(this.#messagesHeld, offset + messages.length);
      this.#dispatch({ type: "messages", messages });
      return true;
    } catch (error) {
      if (isNotFound(error)) {
        this.#dispatch({ type: "gone" });
        this.close();
      }
      return false;
    }
  }
}

function announcesMessages(frame: ServerFrame): boolean {
  if (frame.type === "supervisor_phase_change") return frame.supervisorPhase === "dispatching";
  return ["connected", "final_response", "workflow_interrupted"].includes(frame.type);
}
