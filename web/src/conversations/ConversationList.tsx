import { Icon } from "../ui/Icon";
import { Loaded } from "../ui/Loaded";
import { SearchBox } from "../ui/SearchBox";
import { hrefOf } from "../useRoute";
import { ConversationMenu } from "./ConversationMenu";
import type { Conversations } from "./useConversations";
import "./conversations.css";

const DAY = new Intl.DateTimeFormat("ko", { month: "long", day: "numeric" });

interface Props {
  conversations: Conversations;
  currentId: string | null;
  onOpen: () => void;
}

export function ConversationList({ conversations, currentId, onOpen }: Props) {
  const { query, search, reload } = conversations;
  const none = query
    ? "찾는 대화가 없습니다. 다른 말로 찾아보세요."
    : "질문하면 대화가 여기에 남습니다.";
  return (
    <nav className="conversations" aria-label="대화 목록">
      <a className="button soft" href={hrefOf(null)} onClick={onOpen}>
        <Icon name="plus" />새 대화
      </a>
      <SearchBox label="대화 찾기" query={query} onSearch={search} />
      <Loaded load={conversations}>
        {(sessions) =>
          sessions.length === 0 ? (
            <p className="empty">{none}</p>
          ) : (
            <ul>
              {sessions.map((session) => (
                <li key={session.id}>
                  <a
                    href={hrefOf(session.id)}
                    aria-current={session.id === currentId ? "page" : undefined}
                    onClick={onOpen}
                  >
                    <span>{session.title}</span>
                    <time dateTime={session.updated_at}>
                      {DAY.format(new Date(session.updated_at))}
                    </time>
                  </a>
                  <ConversationMenu session={session} onChanged={reload} />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </nav>
  );
}
