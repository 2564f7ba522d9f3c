import * as Switch from "@radix-ui/react-switch";
import { useId } from "react";

interface Props {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

export function Toggle({ label, isOn, onChange }: Props) {
  const id = useId();
  return (
    <div className="row">
      <label htmlFor={id}>{label}</label>
      <Switch.Root id={id} className="switch" checked={isOn} onCheckedChange={onChange}>
        <Switch.Thumb />
      </Switch.Root>
    </div>
  );
}
