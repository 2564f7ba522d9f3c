import type { ComponentProps } from "react";
import { Dialog } from "./Dialog";
import { Form } from "./Form";

type Props = Omit<ComponentProps<typeof Form>, "onCancel"> & { title: string; onClose: () => void };

/** A form in a dialog, which closes once the form's work has succeeded. */
export function Prompt({ title, onClose, onSubmit, ...form }: Props) {
  return (
    <Dialog label={title} className="prompt" onClose={onClose}>
      <h2>{title}</h2>
      <Form
        {...form}
        onCancel={onClose}
        onSubmit={async (...typed) => {
          await onSubmit(...typed);
          onClose();
        }}
      />
    </Dialog>
  );
}
