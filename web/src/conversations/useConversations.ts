import { useState } from "react";
import { sessionsPath } from "../api/http";
import type { Session } from "../api/types";
import { useLoad } from "../api/useLoad";

export type Conversations = ReturnType<typeof useConversations>;

export function useConversations() {
  const [query, search] = useState("");
  const load = useLoad<Session[]>(sessionsPath(query.trim()));
  const data = load.data?.filter((session) => session.message_count > 0) ?? null;
  return { ...load, data, query, search };
}
