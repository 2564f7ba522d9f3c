import type { Session } from "../api/types";
import { Icon } from "../ui/Icon";
import { hrefOf } from "../useRoute";
import type { Conversations } from "./useConversations";
import "./conversations.css";

const DAY = new Intl.DateTimeFormat("ko", { month: "long", day: "numeric" });

interface Props {
  conversations: Conversations;
  currentId: string | null;
  onOpen: () => void;
  onDelete: (session: Session) => void;
}

export function ConversationList({ conversations, currentId, onOpen, onDelete }: Props) {
  const { sessions, error, refresh } = conversations;
  return (
    <nav className="conversations" aria-label="대화 목록">
      <a className="button soft" href={hrefOf(null)} onClick={onOpen}>
        <Icon name="plus" />새 대화
      </a>
      {error && (
        <p className="notice danger">
          {error}{" "}
          <button type="button" onClick={refresh}>
            다시 불러오기
          </button>
        </p>
      )}
      {sessions?.length === 0 && <p className="empty">질문하면 대화가 여기에 남습니다.</p>}
      <ul>
        {sessions?.map((session) => (
          <li key={session.id}>
            <a
              href={hrefOf(session.id)}
              aria-current={session.id === currentId ? "page" : undefined}
              onClick={onOpen}
            >
              <span>{session.title}</span>
              <time dateTime={session.updated_at}>{DAY.format(new Date(session.updated_at))}</time>
            </a>
            <button
              type="button"
              className="icon-button"
              aria-label={`${session.title} 삭제`}
              onClick={() => onDelete(session)}
            >
              <Icon name="trash" />
            </button>
          </li>
        ))}
      </ul>
    </nav>
  );
}
