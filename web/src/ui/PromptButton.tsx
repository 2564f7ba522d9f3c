import { useState, type ComponentProps, type ReactNode } from "react";
import { Prompt } from "./Prompt";

type Props = Omit<ComponentProps<typeof Prompt>, "onClose"> & {
  face: ReactNode;
  /** For a screen reader, where the face alone does not say what is changed. */
  name?: string;
  className?: string;
};

export function PromptButton({ face, name, className = "button", ...prompt }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={className} aria-label={name} onClick={() => setOpen(true)}>
        {face}
      </button>
      {isOpen && <Prompt {...prompt} onClose={() => setOpen(false)} />}
    </>
  );
}
