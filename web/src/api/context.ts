import { createContext } from "react";
import type { Account, FactTypes } from "./types";

export interface Visitor {
  account: Account;
  refresh: () => void;
}

export const VisitorContext = createContext<Visitor | null>(null);
export const FactsContext = createContext<FactTypes>({});
