import { useRef, type ComponentProps } from "react";

type Props = Pick<
  ComponentProps<"button">,
  "className" | "children" | "aria-label" | "disabled"
> & {
  camera?: boolean;
  onFiles: (files: File[]) => void;
};

export function FilePicker({ camera, onFiles, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        {...(camera ? { accept: "image/*", capture: "environment" } : { multiple: true })}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Or choosing the same file again would do nothing.
          target.value = "";
        }}
      />
    </>
  );
}
