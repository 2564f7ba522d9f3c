import { useState } from "react";
import { API } from "../../api/http";
import type { Schemas } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { Loaded } from "../../ui/Loaded";
import { SearchBox } from "../../ui/SearchBox";
import { Page } from "../Page";
import type { PageProps } from "../pages";
import { ToolForm } from "./ToolForm";
import { CHAT_ONLY } from "./wording";

type Tool = Schemas["ToolDescription"];

const TEAMS = { analysis: "계산과 분석", document: "서류", search: "찾기" };

const hasForm = ({ name }: Tool) => !CHAT_ONLY.has(name);

export default function ToolsPage({ id }: PageProps) {
  const tools = useLoad<Tool[]>(`${API}/tools`);
  const tool = tools.data?.filter(hasForm).find(({ name }) => name === id);
  if (tool) return <ToolForm tool={tool} />;
  return (
    <Page title="계산기" about="아는 값만 넣으세요. 더 필요한 값이 있으면 알려 드립니다.">
      <Loaded load={tools}>{(all) => <ToolList tools={all.filter(hasForm)} />}</Loaded>
    </Page>
  );
}

function ToolList({ tools }: { tools: Tool[] }) {
  const [query, search] = useState("");
  const found = tools.filter((tool) => `${tool.title} ${tool.description}`.includes(query.trim()));
  return (
    <>
      <SearchBox
        label="계산기 찾기"
        placeholder="예: 취득세, 월세, 대출"
        query={query}
        onSearch={search}
      />
      {found.length === 0 && (
        <p className="hint">맞는 계산기가 없습니다. 새 대화에서 말로 물어보세요.</p>
      )}
      {Object.entries(TEAMS).map(([team, heading]) => {
        const members = found.filter((tool) => tool.team === team);
        return (
          members.length > 0 && (
            <section key={team} className="stack tight">
              <h3>{heading}</h3>
              <ul className="tiles">
                {members.map(({ name, title, description }) => (
                  <li key={name}>
                    <a href={`#/tools/${name}`}>
                      <b>{title}</b>
                      <p className="hint">{description.split(/(?<=다\.) /)[0]}</p>
                    </a>
                  </li>
                ))}
              </ul>
            </section>
          )
        );
      })}
    </>
  );
}
