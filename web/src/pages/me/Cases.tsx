import { useId, useState } from "react";
import { request, sessionPath, sessionsPath } from "../../api/http";
import type { Schemas, Session } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { Loaded } from "../../ui/Loaded";
import { PromptButton } from "../../ui/PromptButton";
import { hrefOf } from "../../useRoute";
import { CaseList } from "./CaseView";

export function Cases({ id }: { id: string | null }) {
  const load = useLoad<Session[]>(sessionsPath());
  const [chosen, choose] = useState(id);
  const select = useId();
  return (
    <div className="card stack">
      <Loaded load={load}>
        {(all) => {
          const sessions = all.filter((session) => session.message_count > 0);
          const current = sessions.find((session) => session.id === chosen) ?? sessions[0];
          if (!current)
            return <p>대화에서 말씀하신 금액과 날짜가 여기에 모입니다. 새 대화를 시작해 보세요.</p>;
          return (
            <>
              <div className="field">
                <label htmlFor={select}>대화</label>
                <select
                  id={select}
                  value={current.id}
                  onChange={(event) => choose(event.target.value)}
                >
                  {sessions.map((session) => (
                    <option key={session.id} value={session.id}>
                      {session.title}
                    </option>
                  ))}
                </select>
              </div>
              <CaseFile key={current.id} id={current.id} />
            </>
          );
        }}
      </Loaded>
    </div>
  );
}

function CaseFile({ id }: { id: string }) {
  const path = `${sessionPath(id)}/case`;
  const load = useLoad<Schemas["CaseFile"]>(path);
  return (
    <Loaded load={load}>
      {(file) => (
        <>
          {file.cases.length === 0 && (
            <p className="hint">기록된 값이 없습니다. 대화에서 금액이나 날짜를 말씀해 보세요.</p>
          )}
          <CaseList
            file={file}
            onChange={(name, value) => request("PATCH", path, { [name]: value }).then(load.reload)}
          />
          <div className="choices">
            <PromptButton
              face="기록 모두 지우기"
              title="사건 기록을 지울까요?"
              submit="지우기"
              danger
              onSubmit={() => request("DELETE", path).then(load.reload)}
            >
              <p>주고받은 대화는 남습니다.</p>
            </PromptButton>
            <a className="button soft" href={hrefOf(id)}>
              이 대화로 가기
            </a>
          </div>
        </>
      )}
    </Loaded>
  );
}
