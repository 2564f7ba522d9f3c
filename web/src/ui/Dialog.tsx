import { useLayoutEffect, useRef, type ReactNode } from "react";

interface Props {
  label: string;
  className: string;
  onClose: () => void;
  children: ReactNode;
}

/** Open while it is mounted. The browser traps the focus, and gives it back on closing. */
export function Dialog({ label, className, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={className}
      aria-label={label}
      closedby="any"
      // React passes on the cancelling of a dialog inside this one.
      onCancel={(event) => event.target === event.currentTarget && onClose()}
    >
      {children}
    </dialog>
  );
}
