import { useState } from "react";
import { API, formOf, postForLines, Refusal } from "../api/http";
import type { Schemas } from "../api/types";
import { useAction } from "../api/useAction";

export type Loading = ReturnType<typeof useLoading>;

const CUT_OFF = "연결이 끊겼습니다. 여기까지는 저장되었으니 다시 시도해 주세요.";

/** An import or a download, followed line by line. */
export function useLoading(onEnded?: () => void) {
  const { run, busy, error } = useAction();
  const [progress, setProgress] = useState<Schemas["LoadProgress"] | null>(null);
  const [results, setResults] = useState<Schemas["LoadResult"][] | null>(null);

  async function follow(route: string, body: object) {
    setProgress(null);
    setResults([]);
    for await (const event of postForLines<Schemas["LoadEvent"]>(`${API}/data/${route}`, body)) {
      if (event.type === "done") return;
      if (event.type === "error") throw new Refusal(event.message);
      if (event.type === "progress") setProgress(event);
      else setResults((earlier) => [...(earlier ?? []), event]);
    }
    throw new Refusal(CUT_OFF);
  }

  const start = (route: string, body: object) => {
    if (!busy) void run(() => follow(route, body)).then(onEnded);
  };

  return {
    busy,
    error,
    progress,
    results,
    sync: (what: Partial<Schemas["SyncRequest"]>) => start("sync", what),
    importFiles: (files: File[]) => start("import", formOf("files", files)),
  };
}
