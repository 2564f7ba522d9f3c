import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { Markdown } from "./Markdown";
import { sourcesOf, unlisted } from "./sources";

const url = "https://example.test/";
const sources = sourcesOf({
  citations: [{ law: "민법", article: "제1조", title: "1~2항", effective: "2024-01-05", url }],
  precedents: [{ case_number: "2020다1", court: "대법원", decided: "2021-03-04", url }],
});
const render = (text: string) => renderToStaticMarkup(<Markdown text={text} sources={sources} />);

test("a listed source opens in place, and the rest are left to list", () => {
  const text = "- 민법 제1조(1\\~2항)\n- 민법 제1조의2";
  expect(render(text).match(/<details>/g)).toHaveLength(1);
  expect(render(text)).toContain("2024. 1. 5. 시행");
  expect(unlisted(sources, text).map(({ name }) => name)).toEqual(["대법원 2021. 3. 4. 2020다1"]);
});

test("raw HTML, images and script links come to nothing", () => {
  const html = render(`<b>굵게</b> ![그림](${url}a.png) [링크](javascript:alert(1))`);
  expect(html).not.toMatch(/<b>|<img|javascript:/);
});

test("tables are drawn, and ranges are not struck through", () => {
  expect(render("| 기간 |\n| --- |\n| 2~6개월, 1~2년 |")).toContain("<td>2~6개월, 1~2년</td>");
});

test("a table takes focus, and only its columns of figures are marked", () => {
  const html = render("| 연차 | 원금 |\n| --- | --- |\n| 1년차 | 1억 5,000만 원 |\n| 2년차 | - |");
  expect(html).toContain('tabindex="0"');
  expect(html).toContain('<th>연차</th><th class="figure">원금</th>');
  expect(html).toContain('<td>1년차</td><td class="figure">1억 5,000만 원</td>');
});
