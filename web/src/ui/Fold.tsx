import type { ReactNode } from "react";
import { Icon } from "./Icon";

export function Fold({
  title,
  open,
  children,
}: {
  title: string;
  open?: boolean;
  children: ReactNode;
}) {
  return (
    <details className="fold" open={open}>
      <summary>
        {title}
        <Icon name="expand" />
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
