import { Refusal } from "../api/http";
import type { Precision, Schemas, Value } from "../api/types";
import type { Typed } from "../ui/Form";
import { isDay, spellDay, spellNumber } from "./spelling";
import { parseWon, spellWon } from "./won";

/** One thing to be typed: a fact, a field of a draft or an argument of a tool. */
export interface Spec {
  name: string;
  label: string;
  kind: Schemas["FactType"]["kind"] | Schemas["DraftField"]["kind"] | "number";
  choices?: Record<string, string>;
  hint?: string;
  required?: boolean;
}

export const UNITS: Partial<Record<Spec["kind"], string>> = {
  months: "개월",
  days: "일",
  percent: "%",
  square_metres: "㎡",
  count: "",
  number: "",
};

export function choicesOf(spec: Spec): Record<string, string> | undefined {
  if (spec.kind === "yes_no") return { true: "예", false: "아니요" };
  return spec.kind === "choice" ? spec.choices : undefined;
}

export function spell(
  value: Value,
  spec?: Pick<Spec, "kind" | "choices">,
  precision?: Precision,
): string {
  if (typeof value === "boolean") return value ? "예" : "아니요";
  if (typeof value === "string")
    return isDay(value) ? spellDay(value, precision) : (spec?.choices?.[value] ?? value);
  if (spec?.kind === "won") return spellWon(value);
  if (spec) return `${spellNumber(value)}${UNITS[spec.kind] ?? ""}`;
  // It may be a year.
  return value > 9999 ? spellNumber(value) : String(value);
}

export function toText(spec: Spec, value: Value | null | undefined): string {
  if (value === null || value === undefined) return "";
  return spec.kind === "won" && typeof value === "number" ? spellWon(value) : String(value);
}

/** Null when nothing is typed. */
export function readValue(spec: Spec, typed: Typed): Value | null {
  const text = typed(spec.name).trim();
  if (text === "") return null;
  if (spec.kind === "yes_no") return text === "true";
  if (spec.kind === "won") return parseWon(text) ?? refuse(spec, "‘2억 4천’처럼 금액으로");
  const unit = UNITS[spec.kind];
  if (unit === undefined) return text;
  const digits = text
    .replace(unit, "")
    .replace(/,(?=\d{3})/g, "")
    .trim();
  return /^-?\d+(\.\d+)?$/.test(digits) ? Number(digits) : refuse(spec, "숫자로");
}

function refuse(spec: Spec, how: string): never {
  throw new Refusal(`‘${spec.label}’ 칸을 읽지 못했습니다. ${how} 적어 주세요.`);
}
