import { useState } from "react";
import type { Session } from "./api/types";
import { Chat } from "./chat/Chat";
import { ConfirmDelete } from "./conversations/ConfirmDelete";
import { ConversationList } from "./conversations/ConversationList";
import { useConversations } from "./conversations/useConversations";
import { Dialog } from "./ui/Dialog";
import { Icon } from "./ui/Icon";
import { hrefOf, useRoute } from "./useRoute";
import "./app.css";

export function App() {
  const route = useRoute();
  const conversations = useConversations();
  const [drawerOpen, setDrawerOpen] = useState(false);
  const [deleting, setDeleting] = useState<Session | null>(null);
  const closeDrawer = () => setDrawerOpen(false);

  function forgetDeleted() {
    if (deleting?.id === route.id) location.replace(hrefOf(null));
    setDeleting(null);
    conversations.refresh();
  }

  const list = (
    <ConversationList
      conversations={conversations}
      currentId={route.id}
      onOpen={closeDrawer}
      onDelete={setDeleting}
    />
  );

  return (
    <div className="app">
      <header>
        <button
          type="button"
          className="icon-button"
          aria-label="대화 목록 열기"
          onClick={() => setDrawerOpen(true)}
        >
          <Icon name="menu" />
        </button>
        <h1>
          <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" width={26} height={26} />
          복덕
        </h1>
        <a className="icon-button" aria-label="새 대화" href={hrefOf(null)}>
          <Icon name="plus" />
        </a>
      </header>
      {/* Before the list, so that the keyboard reaches it without passing every conversation. */}
      <Chat
        key={route.visit}
        id={route.id}
        onCreated={route.adopt}
        onChanged={conversations.refresh}
      />
      <div className="sidebar">{list}</div>
      {drawerOpen && (
        <Dialog label="대화 목록" className="drawer" onClose={closeDrawer}>
          <div className="drawer-title">
            <h2>대화 목록</h2>
            <button type="button" className="icon-button" aria-label="닫기" onClick={closeDrawer}>
              <Icon name="close" />
            </button>
          </div>
          {list}
        </Dialog>
      )}
      {deleting && (
        <ConfirmDelete
          session={deleting}
          onDeleted={forgetDeleted}
          onClose={() => setDeleting(null)}
        />
      )}
    </div>
  );
}
