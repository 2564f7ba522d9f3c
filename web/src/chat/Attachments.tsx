import type { Upload } from "../api/types";
import { Icon } from "../ui/Icon";

const KINDS = { registry: "등기부", contract: "계약서", other: "문서" };

interface Props {
  files: Upload[];
  isUploading: boolean;
  onRemove: (id: string) => void;
}

export function Attachments({ files, isUploading, onRemove }: Props) {
  if (files.length === 0 && !isUploading) return null;
  return (
    <ul className="chips attachments" aria-label="올린 파일" aria-live="polite">
      {files.map((file) => (
        <li key={file.id} className="chip">
          <span className="tag soft">{KINDS[file.kind]}</span>
          {file.name}
          <button
            type="button"
            className="icon-button"
            aria-label={`${file.name} 빼기`}
            onClick={() => onRemove(file.id)}
          >
            <Icon name="close" />
          </button>
        </li>
      ))}
      {isUploading && (
        <li className="chip">
          <Icon name="spinner" />
          파일을 읽고 있습니다
        </li>
      )}
    </ul>
  );
}
