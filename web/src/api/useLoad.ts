import { useCallback, useEffect, useState } from "react";
import { explain, request } from "./http";

export interface Load<T> {
  /** Null until first read; while another path loads, what the last one gave. */
  data: T | null;
  error: string | null;
  reload: () => void;
}

export function useLoad<T>(path: string): Load<T> {
  const [state, setState] = useState<Omit<Load<T>, "reload">>({ data: null, error: null });
  const [round, setRound] = useState(0);

  useEffect(() => {
    let isCurrent = true;
    request<T>("GET", path).then(
      (data) => isCurrent && setState({ data, error: null }),
      (failure) => isCurrent && setState(({ data }) => ({ data, error: explain(failure) })),
    );
    return () => {
      isCurrent = false;
    };
  }, [path, round]);

  return { ...state, reload: useCallback(() => setRound((count) => count + 1), []) };
}
