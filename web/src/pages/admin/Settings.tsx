import { use, useState } from "react";
import { VisitorContext } from "../../api/context";
import { API, request } from "../../api/http";
import type { Schemas } from "../../api/types";
import { useAction } from "../../api/useAction";
import { useLoad } from "../../api/useLoad";
import { Fold } from "../../ui/Fold";
import { Form, TextInput } from "../../ui/Form";
import { Alert, Loaded } from "../../ui/Loaded";
import { Toggle } from "../../ui/Toggle";
import { Card, Item } from "../Page";

const SETTINGS = `${API}/admin/settings`;

export function Settings() {
  const load = useLoad<Schemas["SettingsView"]>(SETTINGS);
  const { account, refresh } = use(VisitorContext)!;
  const { run, error } = useAction();
  const [isSaved, setSaved] = useState(false);

  async function change(body: Schemas["PolicyChange"]) {
    setSaved(false);
    await request("PATCH", SETTINGS, body);
    setSaved(true);
    load.reload();
    refresh();
  }

  return (
    <Card title="운영 설정">
      <Loaded load={load}>
        {({ policy, environment }) => (
          <>
            {account.mode === "accounts" && (
              <Toggle
                label="누구나 가입할 수 있게 하기"
                isOn={policy.sign_up}
                onChange={(on) => run(() => change({ sign_up: on }))}
              />
            )}
            <Alert text={error} />
            <Form
              submit="저장"
              onSubmit={(typed) =>
                change({
                  questions_per_minute: Number(typed("questions")),
                  retention_days: Number(typed("retention")),
                })
              }
            >
              <div className="fields">
                <TextInput
                  label="한 사람의 분당 질문 수"
                  name="questions"
                  type="number"
                  min={1}
                  defaultValue={policy.questions_per_minute}
                  required
                />
                <TextInput
                  label="대화 보관 기간 (일)"
                  name="retention"
                  type="number"
                  min={0}
                  defaultValue={policy.retention_days}
                  hint="이보다 오래 쓰지 않은 대화는 모두 지워집니다. 0이면 지우지 않습니다."
                  required
                />
              </div>
            </Form>
            {isSaved && <output className="notice soft">저장했습니다.</output>}
            <Fold title="환경 변수로 정한 설정">
              <ul>
                {Object.entries(environment).map(([name, value]) => (
                  <Item key={name} name={name} note={value ?? "없음"} />
                ))}
              </ul>
            </Fold>
          </>
        )}
      </Loaded>
    </Card>
  );
}
