import { useState } from "react";
import { sourcesOf } from "../../answer/sources";
import { SourceList } from "../../answer/SourceView";
import { API, request } from "../../api/http";
import type { Schemas } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { Form, TextInput, type Typed } from "../../ui/Form";
import { Loaded } from "../../ui/Loaded";
import { Field } from "../../values/Field";
import { spellDay, todayInSeoul } from "../../values/spelling";
import { Card, Page } from "../Page";
import { Tabs } from "../Tabs";
import { ToolResult, type Result } from "../tools/ToolResult";

const NAMES_AN_ARTICLE = /\d+\s*조|\d{2,4}[가-힣]{1,2}\d{3,}/;
const STANDINGS: Record<string, string> = {
  future: "아직 시행되지 않은 조문입니다.",
  deleted: "삭제된 조문입니다.",
};

export default function LawPage() {
  const laws = useLoad<Schemas["Law"][]>(`${API}/laws`);
  return (
    <Page title="법령" about="기준일에 시행 중이던 조문을 찾고 읽습니다.">
      <Loaded load={laws}>
        {(all) =>
          all.length === 0 ? (
            <p className="card">
              아직 불러온 법령이 없습니다. <a href="#/data">자료</a>에서 내려받을 수 있습니다.
            </p>
          ) : (
            <Tabs panels={{ "조문 찾기": <Search />, "법령 읽기": <Reader laws={all} /> }} />
          )
        }
      </Loaded>
    </Page>
  );
}

function AsOf() {
  return (
    <TextInput type="date" label="기준일" name="as_of" defaultValue={todayInSeoul()} required />
  );
}

function Search() {
  const [result, setResult] = useState<Result | null>(null);

  async function search(typed: Typed) {
    const [query, as_of] = [typed("query"), typed("as_of")];
    const [tool, body] = NAMES_AN_ARTICLE.test(query)
      ? ["law_article", { reference: query, as_of }]
      : ["law_search", { query, as_of, limit: 10 }];
    setResult(null);
    setResult(await request("POST", `${API}/tools/${tool}`, body));
  }

  return (
    <>
      <div className="card">
        <Form submit="찾기" onSubmit={search}>
          <div className="fields">
            <TextInput
              label="검색어"
              name="query"
              placeholder="예: 임차권등기 비용, 주임법 7조"
              required
            />
            <AsOf />
          </div>
        </Form>
      </div>
      {result && <ToolResult result={result} />}
    </>
  );
}

function Reader({ laws }: { laws: Schemas["Law"][] }) {
  const [law, setLaw] = useState<Schemas["LawText"] | null>(null);
  const choices = Object.fromEntries(laws.map(({ name }) => [name, name]));

  async function open(typed: Typed) {
    setLaw(null);
    const query = new URLSearchParams({ name: typed("name"), as_of: typed("as_of") });
    setLaw(await request("GET", `${API}/laws/text?${query}`));
  }

  return (
    <>
      <div className="card">
        <Form submit="읽기" onSubmit={open}>
          <div className="fields">
            <Field
              spec={{ name: "name", label: "법령 이름", kind: "choice", choices, required: true }}
              value={choices["주택임대차보호법"]}
            />
            <AsOf />
          </div>
        </Form>
      </div>
      {law && <LawText law={law} />}
    </>
  );
}

function LawText({ law }: { law: Schemas["LawText"] }) {
  const chapters = [...new Set(law.articles.map((article) => article.chapter))];
  return (
    <Card title={law.name}>
      <p className="hint">
        {spellDay(law.effective)} 시행{law.is_excerpt && " · 일부 조문만 들어 있습니다"}
      </p>
      {chapters.map((chapter) => {
        const citations = law.articles
          .filter((article) => article.chapter === chapter)
          .map((article) => ({
            ...article,
            law: "",
            text: article.text ?? STANDINGS[article.standing],
            note: article.note ?? STANDINGS[article.standing],
          }));
        return (
          <SourceList
            key={chapter}
            title={chapter || "조문"}
            sources={sourcesOf({ citations, precedents: [] })}
          />
        );
      })}
    </Card>
  );
}
