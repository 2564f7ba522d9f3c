import * as Menu from "@radix-ui/react-dropdown-menu";
import { useState } from "react";
import { isNotFound, request, sessionPath } from "../api/http";
import type { Session } from "../api/types";
import { TextInput } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { Prompt } from "../ui/Prompt";
import { hrefOf } from "../useRoute";

export function ConversationMenu({
  session,
  onChanged,
}: {
  session: Session;
  onChanged: () => void;
}) {
  const [asking, ask] = useState<"rename" | "delete" | null>(null);
  const path = sessionPath(session.id);

  async function remove() {
    await request("DELETE", path).catch((error) => isNotFound(error) || Promise.reject(error));
    if (location.hash.endsWith(session.id)) location.replace(hrefOf(null));
    onChanged();
  }

  return (
    <>
      <Menu.Root modal={false}>
        <Menu.Trigger className="icon-button" aria-label={`${session.title} 메뉴`}>
          <Icon name="more" />
        </Menu.Trigger>
        <Menu.Content className="menu" align="end">
          <Menu.Item onSelect={() => ask("rename")}>
            <Icon name="edit" />
            이름 바꾸기
          </Menu.Item>
          <Menu.Item asChild>
            <a href={`${path}/export`} download>
              <Icon name="download" />
              내보내기
            </a>
          </Menu.Item>
          <Menu.Item onSelect={() => ask("delete")}>
            <Icon name="trash" />
            삭제
          </Menu.Item>
        </Menu.Content>
      </Menu.Root>
      {asking === "rename" && (
        <Prompt
          title="대화 이름 바꾸기"
          submit="저장"
          onClose={() => ask(null)}
          onSubmit={(typed) => request("PATCH", path, { title: typed("title") }).then(onChanged)}
        >
          <TextInput label="대화 이름" name="title" defaultValue={session.title} required />
        </Prompt>
      )}
      {asking === "delete" && (
        <Prompt
          title="대화를 삭제할까요?"
          submit="삭제"
          danger
          onClose={() => ask(null)}
          onSubmit={remove}
        >
          <p>‘{session.title}’ 대화와 올린 파일이 지워지고, 되돌릴 수 없습니다.</p>
        </Prompt>
      )}
    </>
  );
}
