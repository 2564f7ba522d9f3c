const MAN = 10_000;
const MYRIADS = { 조: MAN ** 3, 억: MAN ** 2, 만: MAN };
const PLACES: Record<string, number> = { 천: 1000, 백: 100, 십: 10 };
const HANGUL_DIGITS = "영일이삼사오육칠팔구";

/** 165000000 becomes "1억 6,500만 원". */
export function spellWon(amount: number): string {
  let rest = Math.abs(Math.round(amount));
  const parts: string[] = [];
  for (const [name, size] of Object.entries(MYRIADS)) {
    const count = Math.floor(rest / size);
    rest -= count * size;
    if (count) parts.push(`${count.toLocaleString("ko")}${name}`);
  }
  parts.push(rest || parts.length === 0 ? `${rest.toLocaleString("ko")}원` : "원");
  return (amount < 0 ? "-" : "") + parts.join(" ");
}

/** Rounded, for an axis: "1.65억". */
export function shortWon(amount: number): string {
  const [name, size] = Object.entries(MYRIADS).find(([, unit]) => amount >= unit) ?? ["", 1];
  return `${(amount / size).toLocaleString("ko", { maximumSignificantDigits: 4 })}${name}`;
}

/**
 * An amount as people say it, or null. Without 원, a small number counts in 만 ("60", "2억 4천"),
 * so the caller must show what was understood.
 */
export function parseWon(typed: string): number | null {
  const text = typed
    .normalize("NFKC")
    .replace(/,(?=\d{3})/g, "")
    .replace(/(?<!\d)\s+|\s+(?!\d)/g, "");
  const match = /^(?:(.*)조)?(?:(.*)억)?(?:(.*)만)?([^원]*)(원)?$/.exec(text);
  if (!match || text === "" || text === "원") return null;
  const [, jo, eok, man, tail = "", won] = match;
  const count = (group: string | undefined) => (group === "" ? 1 : parseGroup(group ?? ""));
  const ones = parseGroup(tail);
  // "2억 5" may mean 5천만 or 5만.
  if (eok !== undefined && man === undefined && ones > 0 && ones < 100) return null;
  const isInMan = !won && man === undefined && ones < MAN;
  const total =
    count(jo) * MYRIADS.조 +
    count(eok) * MYRIADS.억 +
    count(man) * MAN +
    ones * (isInMan ? MAN : 1);
  return Number.isSafeInteger(Math.round(total)) ? Math.round(total) : null;
}

/** "4천5백", "사천오백" or "4500"; NaN for anything else. */
function parseGroup(group: string): number {
  if (/[\d영일이삼사오육칠팔구][영일이삼사오육칠팔구]/.test(group)) return NaN;
  let rest = group.replace(/[영일이삼사오육칠팔구]/g, (digit) => `${HANGUL_DIGITS.indexOf(digit)}`);
  let total = 0;
  for (const [name, size] of Object.entries(PLACES)) {
    const match = new RegExp(`^(\\d+(?:\\.\\d+)?)?${name}`).exec(rest);
    if (!match) continue;
    total += Number(match[1] ?? 1) * size;
    rest = rest.slice(match[0].length);
  }
  return /^(\d+(\.\d+)?)?$/.test(rest) ? total + Number(rest) : NaN;
}
