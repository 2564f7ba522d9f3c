import { useEffect, useLayoutEffect } from "react";
import { VisitorContext } from "./api/context";
import { API, setCsrfToken, SIGNED_OUT } from "./api/http";
import type { Account } from "./api/types";
import { useLoad } from "./api/useLoad";
import { App } from "./App";
import { SignIn } from "./pages/account/SignIn";
import { Loaded } from "./ui/Loaded";

/** The app for whoever the server knows, and the sign-in page for anyone else. */
export function Gate() {
  const load = useLoad<Account>(`${API}/account`);
  const { data: account, reload } = load;

  useLayoutEffect(() => setCsrfToken(account?.csrf_token ?? null), [account]);
  useEffect(() => {
    addEventListener(SIGNED_OUT, reload);
    return () => removeEventListener(SIGNED_OUT, reload);
  }, [reload]);

  if (account === null) return <Loaded load={load}>{() => null}</Loaded>;
  return (
    <VisitorContext value={{ account, refresh: reload }}>
      {account.mode === "accounts" && !account.user ? <SignIn /> : <App key={account.user?.id} />}
    </VisitorContext>
  );
}
