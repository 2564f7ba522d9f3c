import { useCallback, useEffect, useRef, useState } from "react";
import { explain, listSessions } from "../api/http";
import type { Session } from "../api/types";

export interface Conversations {
  /** Null until first read. */
  sessions: Session[] | null;
  error: string | null;
  refresh: () => void;
}

export function useConversations(): Conversations {
  const [sessions, setSessions] = useState<Session[] | null>(null);
  const [error, setError] = useState<string | null>(null);
  const latest = useRef(0);

  const refresh = useCallback(() => {
    const request = ++latest.current;
    listSessions().then(
      (all) => {
        if (request !== latest.current) return;
        setSessions(all.filter((session) => session.message_count > 0));
        setError(null);
      },
      (failure) => request === latest.current && setError(explain(failure)),
    );
  }, []);

  useEffect(refresh, [refresh]);
  return { sessions, error, refresh };
}
