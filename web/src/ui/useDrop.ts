import { useEffect, useEffectEvent, useState } from "react";

/** Takes files dropped anywhere on the page, and says whether some are being dragged over it. */
export function useDrop(onFiles: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  const take = useEffectEvent(onFiles);

  useEffect(() => {
    const leaving = new AbortController();
    for (const kind of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(
        kind,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault();
          setOver(kind === "dragover");
          if (kind === "drop") take([...event.dataTransfer.files]);
        },
        { signal: leaving.signal },
      );
    }
    return () => leaving.abort();
  }, []);

  return isOver;
}
