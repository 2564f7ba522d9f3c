import { expect, test } from "vitest";
import { parseWon, shortWon, spellWon } from "./won";

test.each([
  ["2억 4천", 240_000_000],
  ["2억4000", 240_000_000],
  ["2.4억", 240_000_000],
  ["1억 6,500만 원", 165_000_000],
  ["이억 사천오백만원", 245_000_000],
  ["5천", 50_000_000],
  ["5천원", 5000],
  ["60", 600_000],
  ["62만 5천", 625_000],
  ["320,000,000", 320_000_000],
  ["３억", 300_000_000],
  ["0", 0],
])("%s is read", (typed, amount) => expect(parseWon(typed)).toBe(amount));

test.each([
  "",
  "원",
  "많이",
  "2억 5",
  "3억 2억",
  "1,5억",
  "-3억",
  "1e9",
  "30 40",
  "이삼억",
  "9999999조",
])("%s is not guessed at", (typed) => expect(parseWon(typed)).toBeNull());

test("what is spelt reads back the same", () => {
  for (let amount = 1; amount < 1e13; amount = amount * 7 + 3) {
    expect(parseWon(spellWon(amount))).toBe(amount);
  }
  expect(parseWon(spellWon(100_005_000))).toBe(100_005_000);
  expect(shortWon(165_000_000)).toBe("1.65억");
});
