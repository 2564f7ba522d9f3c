import { expect, test } from "vitest";
import { outline } from "./outline";

const ONE = [
  "60만 원입니다.",
  "**민법 제1조**\n\n> 본문",
  "| 가 |\n| --- |\n| 1 |",
  "**계산 과정**\n\n- 2억 × 0.3%",
  "**이렇게 이해했습니다**\n\n- 보증금: 2억",
  "**근거**\n\n- 민법 제1조",
].join("\n\n");

test("only what is drawn elsewhere is left out", () => {
  expect(outline(ONE)).toEqual({
    lead: "60만 원입니다.\n\n**민법 제1조**\n\n> 본문",
    tables: "| 가 |\n| --- |\n| 1 |",
    working: "- 2억 × 0.3%",
    notes: "",
    rest: "**근거**\n\n- 민법 제1조",
  });
});

test("every part's conclusion comes before any detail", () => {
  const { lead, rest } = outline(`### 1. 복비\n\n${ONE}\n\n### 2. 취득세\n\n없습니다.`);
  expect(lead).toMatch(/^### 1\. 복비\n\n60만[^]*### 2\. 취득세\n\n없습니다\.$/);
  expect(rest).toBe("### 1. 복비\n\n**근거**\n\n- 민법 제1조");
});
