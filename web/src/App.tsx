import { Suspense, use, useState } from "react";
import { FactsContext, VisitorContext } from "./api/context";
import { API } from "./api/http";
import type { FactTypes } from "./api/types";
import { useLoad } from "./api/useLoad";
import { Chat } from "./chat/Chat";
import { ConversationList } from "./conversations/ConversationList";
import { useConversations } from "./conversations/useConversations";
import { pagesFor } from "./pages/pages";
import { Boundary } from "./ui/Boundary";
import { Dialog } from "./ui/Dialog";
import { Icon } from "./ui/Icon";
import { Loaded, Loading } from "./ui/Loaded";
import { Logo } from "./ui/Logo";
import { hrefOf, useRoute } from "./useRoute";
import "./app.css";

export function App() {
  const route = useRoute();
  const conversations = useConversations();
  const facts = useLoad<FactTypes>(`${API}/facts`);
  const [drawerOpen, setDrawerOpen] = useState(false);
  const closeDrawer = () => setDrawerOpen(false);
  const pages = pagesFor(use(VisitorContext)!.account);
  const page = pages.find(({ name }) => name === route.page);
  const chatId = route.page === "chat" ? route.id : null;

  const navigation = (
    <>
      <ConversationList conversations={conversations} currentId={chatId} onOpen={closeDrawer} />
      <nav className="pages" aria-label="메뉴">
        {pages.map(({ name, label, icon }) => (
          <a
            key={name}
            href={name === "me" && chatId ? `#/me/${chatId}` : `#/${name}`}
            aria-current={name === route.page ? "page" : undefined}
            onClick={closeDrawer}
          >
            <Icon name={icon} />
            {label}
          </a>
        ))}
      </nav>
    </>
  );

  return (
    <div className="app">
      <header>
        <button
          type="button"
          className="icon-button"
          aria-label="메뉴 열기"
          onClick={() => setDrawerOpen(true)}
        >
          <Icon name="menu" />
        </button>
        <Logo />
        <a className="icon-button" aria-label="새 대화" href={hrefOf(null)}>
          <Icon name="plus" />
        </a>
      </header>
      {/* Before the list, so that the keyboard reaches it without passing every conversation. */}
      <Loaded load={facts}>
        {(types) => (
          <FactsContext value={types}>
            <Boundary key={route.visit}>
              <Suspense fallback={<Loading />}>
                {page ? (
                  <page.View id={route.id} onErased={conversations.reload} />
                ) : (
                  <Chat id={chatId} onCreated={route.adopt} onChanged={conversations.reload} />
                )}
              </Suspense>
            </Boundary>
          </FactsContext>
        )}
      </Loaded>
      <div className="sidebar">{navigation}</div>
      {drawerOpen && (
        <Dialog label="메뉴" className="drawer" onClose={closeDrawer}>
          <div className="drawer-title">
            <h2>메뉴</h2>
            <button type="button" className="icon-button" aria-label="닫기" onClick={closeDrawer}>
              <Icon name="close" />
            </button>
          </div>
          {navigation}
        </Dialog>
      )}
    </div>
  );
}
