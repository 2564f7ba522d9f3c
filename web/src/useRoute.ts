import { useEffect, useState } from "react";

export const hrefOf = (id: string | null) => (id === null ? "#/" : `#/chat/${id}`);

/** `#/tools/stamp_tax` is the page `tools` and the id `stamp_tax`. */
function inAddress() {
  const [, page = "chat", id = null] = /^#\/(\w+)(?:\/([\w-]+))?$/.exec(location.hash) ?? [];
  return { page, id };
}

/** What is open lives in the address, so reload and the back button work. */
export function useRoute() {
  // `visit` changes when a page must start afresh, which a chat getting its id is no reason for.
  const [route, setRoute] = useState(() => ({ ...inAddress(), visit: 0 }));

  useEffect(() => {
    const follow = () => setRoute(({ visit }) => ({ ...inAddress(), visit: visit + 1 }));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  function adopt(id: string) {
    // The user may have gone elsewhere while the conversation was being created.
    const now = inAddress();
    if (now.page !== route.page || now.id !== route.id) return;
    history.pushState(null, "", hrefOf(id));
    setRoute(({ visit }) => ({ page: "chat", id, visit }));
  }

  return { ...route, adopt };
}
