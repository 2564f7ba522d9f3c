import { useState } from "react";
import { deleteSession, explain, isNotFound } from "../api/http";
import type { Session } from "../api/types";
import { Dialog } from "../ui/Dialog";

interface Props {
  session: Session;
  onDeleted: () => void;
  onClose: () => void;
}

export function ConfirmDelete({ session, onDeleted, onClose }: Props) {
  const [error, setError] = useState<string | null>(null);

  function remove() {
    deleteSession(session.id).then(onDeleted, (failure) =>
      isNotFound(failure) ? onDeleted() : setError(explain(failure)),
    );
  }

  return (
    <Dialog label="대화 삭제" className="confirm" onClose={onClose}>
      <h2>대화를 삭제할까요?</h2>
      <p>‘{session.title}’ 대화가 지워지고, 되돌릴 수 없습니다.</p>
      {error && (
        <p className="notice danger" role="alert">
          {error}
        </p>
      )}
      <div className="choices">
        <button type="button" className="button" onClick={onClose}>
          취소
        </button>
        <button type="button" className="button danger" onClick={remove}>
          삭제
        </button>
      </div>
    </Dialog>
  );
}
