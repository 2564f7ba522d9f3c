import { use } from "react";
import { VisitorContext } from "../../api/context";
import { TextInput } from "../../ui/Form";

export function NewPassword(props: { label: string; name: string }) {
  const shortest = use(VisitorContext)!.account.limits.shortest_password;
  return (
    <TextInput
      {...props}
      type="password"
      autoComplete="new-password"
      minLength={shortest}
      hint={`${shortest}자 이상`}
      required
    />
  );
}
