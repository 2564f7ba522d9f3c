import { useEffect, useRef } from "react";
import { Figures } from "../../answer/Figures";
import { Findings } from "../../answer/Findings";
import { Inputs } from "../../answer/Inputs";
import { sourcesOf } from "../../answer/sources";
import { SourceList } from "../../answer/SourceView";
import { Rows } from "../../answer/Table";
import type { Answer, Citation, Precedent, Schemas } from "../../api/types";
import { Exhibits } from "../../exhibits/Exhibits";

/** Every field that some tool's result has and that a reader needs. */
export type Result = Partial<
  Pick<Answer, "figures" | "findings" | "exhibits" | "inputs" | "citations" | "precedents"> &
    Record<"working" | "notes" | "steps" | "caveats" | "choices", string[]> &
    Record<"message" | "question" | "text", string | null> & {
      missing: string | string[] | null;
      is_estimate: boolean;
      tables: string[][][];
      lists: Record<string, string[]>;
      articles: (Citation | Schemas["NamedArticle"])[];
      delegated: Citation[];
      decisions: Precedent[];
      leading_decision: Precedent | null;
      term: Schemas["Entry"] | null;
      cards: Schemas["Entry"][];
    }
>;

export function ToolResult({ result }: { result: Result }) {
  const section = useRef<HTMLElement>(null);
  useEffect(() => section.current?.focus(), [result]);
  const entries = [result.term ?? [], result.cards ?? []].flat();
  const articles = result.articles ?? [];
  const problems = articles.map((each) => ("citation" in each ? each.problem : null));
  const sources = sourcesOf({
    citations: [result.citations, articles.flatMap(citationOf), result.delegated].flatMap(
      (each) => each ?? [],
    ),
    precedents: [result.precedents, result.decisions, result.leading_decision].flatMap(
      (each) => each ?? [],
    ),
  });
  const lead = [...new Set([result.message, ...problems, result.question])].filter(Boolean);
  const lists = {
    "이 가운데 골라 적어 주세요": result.choices,
    ...result.lists,
    "계산 과정": result.working,
    "알아둘 점": result.notes,
    "이렇게 하세요": result.steps,
    참고: result.caveats,
  };
  return (
    <section ref={section} className="card stack result" aria-label="결과" tabIndex={-1}>
      {result.is_estimate && <p className="badge">추정치입니다</p>}
      <div className="prose lead">
        {lead.map((text) => (
          <p key={text}>{text}</p>
        ))}
        {lead.length + sources.length + entries.length === 0 && (
          <p>찾은 것이 없습니다. 조건을 바꿔 보세요.</p>
        )}
      </div>
      <Figures figures={result.figures ?? []} />
      <Inputs title="이렇게 이해했습니다" inputs={result.inputs ?? []} />
      <Exhibits exhibits={result.exhibits ?? []} />
      {result.tables?.map((rows, index) => (
        <Rows key={index} rows={rows} />
      ))}
      <Findings findings={result.findings ?? []} />
      {result.text && (
        <>
          <p className="notice">
            미리 보기입니다. 파일로 받으려면 새 대화에서 이 문서를 써 달라고 하세요.
          </p>
          <p className="paper whole">{result.text}</p>
        </>
      )}
      {entries.map((entry) => (
        <div key={entry.id} className="stack tight">
          <List title={entry.question} items={[entry.answer, ...entry.details, ...entry.caveats]} />
          <SourceList title="근거" sources={sourcesOf(entry)} />
        </div>
      ))}
      {Object.entries(lists).map(([title, items]) => (
        <List key={title} title={title} items={items ?? []} />
      ))}
      <SourceList title="조문과 판례" sources={sources} />
    </section>
  );
}

/** A search gives citations. A look-up wraps each, and also reports those that do not exist. */
function citationOf(article: Citation | Schemas["NamedArticle"]): Citation[] {
  if (!("citation" in article)) return [article];
  const { citation, passage, standing } = article;
  return passage || standing === "not_loaded" ? [{ ...citation, text: passage }] : [];
}

function List({ title, items }: { title: string; items: string[] }) {
  if (items.length === 0) return null;
  return (
    <div className="prose">
      <h3>{title}</h3>
      <ul>
        {items.map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </ul>
    </div>
  );
}
