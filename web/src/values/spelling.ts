import type { Input, Precision } from "../api/types";

export const ORIGINS: Record<Input["origin"], string> = {
  message: "",
  earlier_turn: "앞에서 말씀하신 값",
  file: "서류에서 읽은 값",
  memory: "기억한 값",
  assumption: "가정",
};

const MOMENT = new Intl.DateTimeFormat("ko", { dateStyle: "medium", timeStyle: "short" });

export const isDay = (value: unknown): value is string =>
  typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value);

/** Without `Date`, which would move the day in time zones west of Greenwich. */
export function spellDay(iso: string, precision: Precision = "exact"): string {
  const [year, month, day] = iso.split("-").map(Number);
  if (precision === "year") return `${year}년`;
  return `${year}년 ${month}월${day && precision === "exact" ? ` ${day}일` : ""}`;
}

export const spellMoment = (iso: string) => MOMENT.format(new Date(iso));

export const spellNumber = (value: number) =>
  value.toLocaleString("ko", { maximumFractionDigits: 3 });

export const todayInSeoul = () => new Date().toLocaleDateString("sv", { timeZone: "Asia/Seoul" });
