import { API, request } from "../../api/http";
import type { Schemas } from "../../api/types";
import { useAction } from "../../api/useAction";
import { useLoad } from "../../api/useLoad";
import { Icon } from "../../ui/Icon";
import { Alert, Loaded } from "../../ui/Loaded";
import { PromptButton } from "../../ui/PromptButton";
import { Toggle } from "../../ui/Toggle";
import { Field } from "../../values/Field";
import { Card, Item } from "../Page";
import { KnownValue } from "./KnownValue";

const MEMORY = `${API}/memory`;

export function Memory() {
  const load = useLoad<Schemas["MemoryOverview"]>(MEMORY);
  const { run, error } = useAction();
  const change = (body: object) => request("PATCH", MEMORY, body).then(load.reload);
  return (
    <Loaded load={load}>
      {({ is_on, preferences, conversations }) => (
        <>
          <div className="card stack">
            <Toggle
              label="지난 대화를 기억해서 답하기"
              isOn={is_on}
              onChange={(on) => run(() => change({ is_on: on }))}
            />
            <Alert text={error} />
          </div>
          <Card title="기억하는 조건">
            {preferences.length === 0 && (
              <p className="hint">찾는 지역, 예산, 가구 정보를 말씀하시면 여기에 남습니다.</p>
            )}
            <ul>
              {preferences.map(({ name, label, value }) => (
                <KnownValue
                  key={name}
                  name={name}
                  label={label}
                  value={value}
                  onChange={(to) => change({ preferences: { [name]: to } })}
                />
              ))}
            </ul>
          </Card>
          <Card title="기억하는 대화">
            {conversations.length === 0 && (
              <p className="hint">기억을 켜고 대화하면 여기에 남습니다.</p>
            )}
            <ul>
              {conversations.map((each) => (
                <Remembered key={each.session_id} conversation={each} onChanged={load.reload} />
              ))}
            </ul>
          </Card>
          <PromptButton
            className="button danger"
            face="기억 모두 지우기"
            title="기억을 모두 지울까요?"
            submit="지우기"
            danger
            onSubmit={() => request("DELETE", MEMORY).then(load.reload)}
          >
            <p>대화는 남지만, 다른 대화에서 떠올리지 않습니다.</p>
          </PromptButton>
        </>
      )}
    </Loaded>
  );
}

function Remembered({
  conversation,
  onChanged,
}: {
  conversation: Schemas["Remembered"];
  onChanged: () => void;
}) {
  const path = `${MEMORY}/${conversation.session_id}`;
  const title = conversation.title ?? "이름 없는 대화";
  return (
    <Item name={title} note={conversation.text}>
      <PromptButton
        className="icon-button"
        face={<Icon name="edit" />}
        name={`${title} 기억 고치기`}
        title="기억 고치기"
        submit="저장"
        onSubmit={(typed) => request("PUT", path, { summary: typed("summary") }).then(onChanged)}
      >
        <Field
          spec={{ name: "summary", label: "기억할 내용", kind: "long_text", required: true }}
          value={conversation.text}
        />
      </PromptButton>
      <PromptButton
        className="icon-button"
        face={<Icon name="trash" />}
        name={`${title} 기억 지우기`}
        title="이 대화의 기억을 지울까요?"
        submit="지우기"
        danger
        onSubmit={() => request("DELETE", path).then(onChanged)}
      />
    </Item>
  );
}
