import type { Decision, Schemas } from "../api/types";
import { Refusal } from "../api/http";
import { Fold } from "../ui/Fold";
import { Form, type Typed } from "../ui/Form";
import { Field } from "../values/Field";
import { readValue, type Spec } from "../values/spec";
import { useState } from "react";
import "./drafts.css";

type Draft = Schemas["DraftView"];
export type Decide = (decision: Decision) => void;

const FEEDBACK: Spec = {
  name: "feedback",
  label: "말로 고치기",
  kind: "long_text",
  hint: "예: 잔금일은 3월 2일로, 반려동물 특약 넣어 줘",
};

export function DraftView({ draft, onDecide }: { draft: Draft; onDecide?: Decide }) {
  const [isEditing, setEditing] = useState(false);
  const paper = (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- arrow keys scroll it
    <section className="paper" aria-label={`${draft.title} 본문`} tabIndex={0}>
      {draft.text}
    </section>
  );
  if (!onDecide) return <Fold title={`${draft.title} 보기`}>{paper}</Fold>;
  return (
    <div className="stack">
      <h3>{draft.title} 초안</h3>
      {paper}
      {isEditing ? (
        <Editor draft={draft} onDecide={onDecide} onCancel={() => setEditing(false)} />
      ) : (
        <div className="choices">
          <button type="button" className="button" onClick={() => onDecide({ action: "reject" })}>
            그만두기
          </button>
          <button type="button" className="button soft" onClick={() => setEditing(true)}>
            수정
          </button>
          <button
            type="button"
            className="button primary"
            onClick={() => onDecide({ action: "approve" })}
          >
            승인
          </button>
        </div>
      )}
    </div>
  );
}

function Editor({
  draft,
  onDecide,
  onCancel,
}: {
  draft: Draft;
  onDecide: Decide;
  onCancel: () => void;
}) {
  const editable = draft.fields.filter((field) => !field.is_computed);
  const groups = [...new Set(editable.map((field) => field.group))];

  function modify(typed: Typed) {
    const changed = editable
      .map((field) => [field, readValue(field, typed)] as const)
      .filter(([field, value]) => value !== field.value)
      .map(([field, value]) => [field.name, value]);
    const feedback = typed(FEEDBACK.name).trim() || null;
    if (changed.length === 0 && !feedback)
      throw new Refusal("바꾼 곳이 없습니다. 고칠 칸을 바꿔 주세요.");
    onDecide({ action: "modify", feedback, fields: Object.fromEntries(changed) });
  }

  return (
    <Form submit="고친 초안 보기" onSubmit={modify} onCancel={onCancel}>
      <Field spec={FEEDBACK} />
      <div>
        {groups.map((group) => (
          <Fold key={group} title={group || "그 밖의 항목"}>
            <div className="fields">
              {editable
                .filter((field) => field.group === group)
                .map((field) => (
                  <Field key={field.name} spec={field} value={field.value} />
                ))}
            </div>
          </Fold>
        ))}
      </div>
    </Form>
  );
}
