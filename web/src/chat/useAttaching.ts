import { use, useState } from "react";
import { VisitorContext } from "../api/context";
import { explain, Refusal, upload } from "../api/http";
import type { Action } from "./state";

/** Uploads files one by one, so that photographed pages keep their order. */
export function useAttaching(dispatch: (action: Action) => void) {
  const limit = use(VisitorContext)!.account.limits.upload_bytes;
  const [waiting, setWaiting] = useState(0);

  async function attach(files: File[]) {
    setWaiting((count) => count + files.length);
    dispatch({ type: "refused", error: null });
    for (const file of files) {
      try {
        if (file.size > limit)
          throw new Refusal(`${Math.floor(limit / 2 ** 20)}MB까지 올릴 수 있습니다.`);
        dispatch({ type: "attached", file: await upload(file) });
      } catch (error) {
        dispatch({ type: "refused", error: `${file.name}: ${explain(error)}` });
      }
      setWaiting((count) => count - 1);
    }
  }

  return { attach, isUploading: waiting > 0 };
}
