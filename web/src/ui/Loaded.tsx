import type { ReactNode } from "react";
import type { Load } from "../api/useLoad";

export function Loading() {
  return <output className="hint waiting">불러오고 있습니다</output>;
}

export function Alert({ text }: { text: string | null }) {
  return (
    text && (
      <p className="notice danger" role="alert">
        {text}
      </p>
    )
  );
}

export function Loaded<T>({ load, children }: { load: Load<T>; children: (data: T) => ReactNode }) {
  if (load.error) {
    return (
      <p className="notice danger" role="alert">
        {load.error}{" "}
        <button type="button" onClick={load.reload}>
          다시 불러오기
        </button>
      </p>
    );
  }
  return load.data === null ? <Loading /> : children(load.data);
}
