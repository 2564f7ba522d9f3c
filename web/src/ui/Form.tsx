import { useId, type ComponentProps, type ReactNode } from "react";
import { useAction } from "../api/useAction";
import { Alert } from "./Loaded";
import "./forms.css";

/** What is typed in the form's control of that name. */
export type Typed = (name: string) => string;

interface Props {
  submit: string;
  onSubmit: (typed: Typed, form: HTMLFormElement) => unknown;
  onCancel?: () => void;
  danger?: boolean;
  children?: ReactNode;
}

/** Shows why a submission was refused, and keeps what was typed. */
export function Form({ submit, onSubmit, onCancel, danger, children }: Props) {
  const { run, busy, error } = useAction();
  return (
    <form
      className="form"
      aria-busy={busy}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        const data = new FormData(form);
        if (!busy) void run(() => onSubmit((name) => String(data.get(name) ?? ""), form));
      }}
    >
      {children}
      <Alert text={error} />
      <div className="choices">
        {onCancel && (
          <button type="button" className="button" onClick={onCancel}>
            취소
          </button>
        )}
        <button type="submit" className={danger ? "button danger" : "button primary"}>
          {busy ? "잠시만요…" : submit}
        </button>
      </div>
    </form>
  );
}

type InputProps = ComponentProps<"input"> & { label: string; hint?: string };

export function TextInput({ label, hint, ...input }: InputProps) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} aria-describedby={hint && `${id}-hint`} {...input} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
