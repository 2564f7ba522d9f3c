import { Figures } from "../../answer/Figures";
import { API } from "../../api/http";
import type { Schemas } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { Loaded } from "../../ui/Loaded";
import { spellDay } from "../../values/spelling";
import { Card, Item } from "../Page";

const DAYS = 30;
const COUNTS = [
  ["answers", "답변", "건"],
  ["sure_answers", "근거가 있는 답변", "건"],
  ["active_users", "질문한 사람", "명"],
  ["llm_calls", "모델 호출", "번"],
  ["conversations", "보관 중인 대화", "개"],
  ["running_turns", "지금 답하는 중", "건"],
] as const;

export function Statistics() {
  const load = useLoad<Schemas["Statistics"]>(`${API}/admin/statistics?days=${DAYS}`);
  return (
    <Card title={`최근 ${DAYS}일`}>
      <Loaded load={load}>
        {(numbers) => (
          <>
            <Figures
              figures={COUNTS.map(([name, label, unit]) => ({
                name,
                label,
                unit,
                value: numbers[name],
              }))}
            />
            <ul>
              {numbers.by_day
                .filter(({ answers }) => answers > 0)
                .toReversed()
                .map(({ day, answers, users }) => (
                  <Item key={day} name={spellDay(day)}>
                    {answers}건 · {users}명
                  </Item>
                ))}
            </ul>
          </>
        )}
      </Loaded>
    </Card>
  );
}
