import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import type { Answer, Block, Input } from "../api/types";
import { AnswerView } from "./AnswerView";

const QUESTION = { text: "알렸나요?", choices: [{ label: "네", message: "네, 알렸어요" }] };
const ARTICLE = { law: "민법", article: "제623조", text: "임대인은", url: "https://example.test/" };

function block(kind: Block["kind"], text: string, more: Partial<Block> = {}): Block {
  return { kind, items: [text], rows: [], findings: [], inputs: [], is_folded: false, ...more };
}

function input(label: string, value: Input["value"]): Input {
  return { name: label, label, value, origin: "message", precision: "exact" };
}

function render(parts: Block[][], more: Partial<Answer> = {}, onAsk?: () => void): string {
  const answer: Answer = {
    type: "answer",
    answer: "",
    reply: parts.map((blocks) => ({ heading: parts.length > 1 ? "계산" : null, blocks })),
    intent: "UNCLEAR",
    citations: [],
    precedents: [],
    figures: [],
    inputs: [],
    findings: [],
    exhibits: [],
    downloads: [],
    suggestions: [],
    llm_calls: 0,
    structured_data: { sections: [], metadata: { confidence: 0.6, sources: [], intent_type: "" } },
    teams_used: [],
    data: {},
    ...more,
  };
  return renderToStaticMarkup(<AnswerView answer={answer} onAsk={onAsk} />);
}

test("a warning leads, and every part's conclusion comes before any detail", () => {
  const html = render([
    [block("opening", "첫째"), block("working", "곱셈", { title: "계산 과정", is_folded: true })],
    [block("warning", "위험"), block("opening", "둘째")],
  ]);
  expect(html).toMatch(/위험.*1\. 계산.*첫째.*2\. 계산.*둘째.*<details class="fold">.*곱셈/);
});

test("a block's text stays text, but for a command", () => {
  const html = render([[block("opening", "**굵게** <b>x</b> [a](b) `bokdeok sync` `")]]);
  expect(html).toContain("**굵게** &lt;b&gt;x&lt;/b&gt; [a](b) <code>bokdeok sync</code> `");
});

test("choices are live only while the answer can be acted on", () => {
  const parts = [[block("question", QUESTION.text)]];
  expect(render(parts, { question: QUESTION }, () => {})).not.toContain("disabled");
  expect(render(parts, { question: QUESTION })).toMatch(/disabled.*>네<\/button>/);
});

test("a reply that only asks is not called doubtful", () => {
  const asking = [block("reason", "이유"), block("question", QUESTION.text)];
  expect(render([asking], { question: QUESTION })).not.toContain("확실하지 않은");
  const verdict = [block("opening", "네"), ...asking];
  expect(render([verdict], { question: QUESTION })).toContain("확실하지 않은");
});

test("a listed source opens in place", () => {
  const html = render([[block("sources", "민법 제623조")]], { citations: [ARTICLE] });
  expect(html).toMatch(/<summary>민법 제623조.*임대인은/);
});

test("a table's columns of figures are marked", () => {
  const rows = [
    ["연차", "원금"],
    ["1년차", "500만 원"],
  ];
  expect(render([[block("table", "", { rows })]])).toContain(
    '<td>1년차</td><td class="figure">500만 원</td>',
  );
});

test("an answer with no blocks is its whole Markdown, with its chips and sources", () => {
  const html = render([], {
    answer: "60만 원입니다.\n\n**계산 과정**\n\n- 2억 × 0.3%\n\n**근거**\n\n- 민법 제623조",
    citations: [ARTICLE],
    inputs: [input("층", 3)],
  });
  expect(html).toMatch(/60만 원입니다[^]*2억 × 0\.3%[^]*<summary>민법 제623조[^]*class="chip"/);
});

test.each([
  ["year", "2027년"],
  ["month", "2027년 8월"],
  ["exact", "2027년 8월 1일"],
] as const)("a chip of precision %s says %s and no more", (precision, words) => {
  const inputs = [{ ...input("만기", "2027-08-01"), precision }];
  const html = render([[block("inputs", `만기: ${words}`, { inputs })]]);
  expect(html).toContain(`<b>${words}</b>`);
});
