import * as Radix from "@radix-ui/react-tabs";
import type { ReactNode } from "react";

export function Tabs({ panels }: { panels: Record<string, ReactNode> }) {
  const entries = Object.entries(panels);
  return (
    <Radix.Root className="stack" defaultValue="0">
      <Radix.List className="tabs">
        {entries.map(([label], index) => (
          <Radix.Trigger key={label} value={`${index}`}>
            {label}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {entries.map(([label, panel], index) => (
        <Radix.Content key={label} value={`${index}`}>
          <div className="stack">{panel}</div>
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
