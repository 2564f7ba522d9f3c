import type { Message, Problem, Session, Upload } from "./types";

export const API = "/api/v1";
export const CHAT = `${API}/chat`;
/** A window event: the server no longer knows who is asking. */
export const SIGNED_OUT = "bokdeok:signed-out";

const LARGEST_PAGE = 10_000;
const UNREACHABLE = "서버에 연결할 수 없습니다. 서버가 켜져 있는지 확인하고 다시 시도해 주세요.";

let csrfToken: string | null = null;

export function setCsrfToken(token: string | null): void {
  csrfToken = token;
}

/** An error whose message is for the user. */
export class Refusal extends Error {
  readonly status: number;

  constructor(message: string, status = 400) {
    super(message);
    this.status = status;
  }
}

export const isNotFound = (error: unknown) => error instanceof Refusal && error.status === 404;

export const explain = (error: unknown) => (error instanceof Refusal ? error.message : UNREACHABLE);

async function send(method: string, path: string, body?: object): Promise<Response> {
  const headers = new Headers(csrfToken ? { "X-CSRF-Token": csrfToken } : {});
  const options: RequestInit = { method, headers };
  if (body instanceof FormData) {
    options.body = body;
  } else if (body) {
    headers.set("Content-Type", "application/json");
    options.body = JSON.stringify(body);
  }
  const response = await fetch(path, options);
  if (response.ok) return response;
  if (response.status === 401) dispatchEvent(new Event(SIGNED_OUT));
  const problem: Partial<Problem> = await response.json();
  throw new Refusal(problem.message ?? UNREACHABLE, response.status);
}

export async function request<T>(method: string, path: string, body?: object): Promise<T> {
  return (await send(method, path, body)).json();
}

/** Posts, and yields each line of a JSON Lines reply as it arrives. */
export async function* postForLines<T>(path: string, body: object): AsyncGenerator<T> {
  const response = await send("POST", path, body);
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (unfinished + piece.value).split("\n");
    unfinished = lines.pop()!;
    for (const line of lines) yield JSON.parse(line);
  }
}

export function formOf(field: string, files: File[]): FormData {
  const form = new FormData();
  for (const file of files) form.append(field, file);
  return form;
}

export const upload = (file: File) =>
  request<Upload>("POST", `${API}/uploads`, formOf("file", [file]));

export const sessionPath = (id: string) => `${CHAT}/sessions/${id}`;

export const sessionsPath = (query = "") =>
  `${CHAT}/sessions?limit=${LARGEST_PAGE}${query && `&q=${encodeURIComponent(query)}`}`;

export const createSession = () => request<Session>("POST", `${CHAT}/sessions`);

export const listMessages = (id: string, offset: number) =>
  request<Message[]>("GET", `${sessionPath(id)}/messages?limit=${LARGEST_PAGE}&offset=${offset}`);
