import { lazy, type ComponentType } from "react";
import type { Account } from "../api/types";
import type { IconName } from "../ui/Icon";

export interface PageProps {
  id: string | null;
  /** Call it after deleting conversations. */
  onErased: () => void;
}

interface Entry {
  name: string;
  label: string;
  icon: IconName;
  View: ComponentType<PageProps>;
}

const PAGES: Entry[] = [
  {
    name: "tools",
    label: "계산기",
    icon: "calculator",
    View: lazy(() => import("./tools/ToolsPage")),
  },
  { name: "law", label: "법령", icon: "law", View: lazy(() => import("./law/LawPage")) },
  { name: "me", label: "내 사건", icon: "case", View: lazy(() => import("./me/MePage")) },
  { name: "data", label: "자료", icon: "data", View: lazy(() => import("./data/DataPage")) },
  {
    name: "account",
    label: "계정",
    icon: "user",
    View: lazy(() => import("./account/AccountPage")),
  },
  { name: "admin", label: "관리", icon: "admin", View: lazy(() => import("./admin/AdminPage")) },
];

export const pagesFor = (account: Account) =>
  PAGES.filter(({ name }) => name !== "admin" || account.is_admin);
