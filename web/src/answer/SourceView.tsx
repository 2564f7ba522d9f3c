import { Icon } from "../ui/Icon";
import type { Source } from "./sources";

const NOT_LOADED = {
  article: "이 조문을 아직 불러오지 않아 본문을 보여 드릴 수 없습니다.",
  decision: "이 판례를 아직 불러오지 않아 요지를 보여 드릴 수 없습니다.",
};

export function SourceView({ source }: { source: Source }) {
  return (
    <li className="source">
      <details>
        <summary>
          {source.name}
          <Icon name="expand" />
        </summary>
        <div className="source-body">
          {source.caption && <p className="caption">{source.caption}</p>}
          {source.note && <p className="notice">{source.note}</p>}
          {source.text ? (
            source.text.split(/\n+/).map((line, index) => <p key={index}>{line}</p>)
          ) : (
            <p>
              {NOT_LOADED[source.kind]} 자료 화면에서 법령을 내려받거나, 터미널에서{" "}
              <code>bokdeok sync laws</code>를 실행하세요.
            </p>
          )}
          <a href={source.url} target="_blank" rel="noreferrer">
            공식 원문 보기<span className="visually-hidden"> (새 창)</span>
            <Icon name="external" />
          </a>
        </div>
      </details>
    </li>
  );
}

export function SourceList({ title, sources }: { title: string; sources: Source[] }) {
  if (sources.length === 0) return null;
  return (
    <div className="prose">
      <h3>{title}</h3>
      <ul>
        {sources.map((source, index) => (
          <SourceView key={`${index} ${source.name}`} source={source} />
        ))}
      </ul>
    </div>
  );
}
