import type { Message, Problem, Session } from "./types";

export const CHAT = "/api/v1/chat";

const LARGEST_PAGE = 10_000;
const UNREACHABLE = "서버에 연결할 수 없습니다. 서버가 켜져 있는지 확인하고 다시 시도해 주세요.";

class ApiError extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

export const isNotFound = (error: unknown) => error instanceof ApiError && error.status === 404;

export const explain = (error: unknown) =>
  error instanceof ApiError ? error.message : UNREACHABLE;

async function request<T>(method: string, path: string): Promise<T> {
  const response = await fetch(path, { method });
  if (!response.ok) {
    const problem: Partial<Problem> = await response.json();
    throw new ApiError(problem.message ?? UNREACHABLE, response.status);
  }
  return response.json();
}

export const createSession = () => request<Session>("POST", `${CHAT}/sessions`);

export const listSessions = () =>
  request<Session[]>("GET", `${CHAT}/sessions?limit=${LARGEST_PAGE}`);

export const deleteSession = (id: string) => request<unknown>("DELETE", `${CHAT}/sessions/${id}`);

export const listMessages = (id: string, offset: number) =>
  request<Message[]>(
    "GET",
    `${CHAT}/sessions/${id}/messages?limit=${LARGEST_PAGE}&offset=${offset}`,
  );
