import { useEffect, useState } from "react";

export const hrefOf = (id: string | null) => (id === null ? "#/" : `#/chat/${id}`);

const idInAddress = () => /^#\/chat\/([\w-]+)$/.exec(location.hash)?.[1] ?? null;

/** The open conversation lives in the address, so reload and the back button work. */
export function useRoute() {
  // `visit` changes when the chat must start afresh, which getting its id is no reason for.
  const [route, setRoute] = useState(() => ({ id: idInAddress(), visit: 0 }));

  useEffect(() => {
    const follow = () => setRoute(({ visit }) => ({ id: idInAddress(), visit: visit + 1 }));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  function adopt(id: string) {
    // The user may have gone elsewhere while the conversation was being created.
    if (idInAddress() !== route.id) return;
    history.pushState(null, "", hrefOf(id));
    setRoute(({ visit }) => ({ id, visit }));
  }

  return { ...route, adopt };
}
