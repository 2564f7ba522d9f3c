import type { Answer, Block, ReplyPart } from "../api/types";

/** A reply's blocks, in the groups between which figures, exhibits and a draft are shown. */
export interface Layout {
  warnings: Block[];
  /** Every part's conclusion comes before any part's detail. */
  lead: ReplyPart[];
  body: ReplyPart[];
  folded: ReplyPart[];
}

const LEAD: Block["kind"][] = ["opening", "quote", "reason", "step", "notice"];
const ANSWERING: Block["kind"][] = ["warning", "opening", "quote", "table", "findings", "list"];

export function arrange(answer: Answer): Layout {
  const isCompound = answer.reply.length > 1;
  const layout: Layout = { warnings: [], lead: [], body: [], folded: [] };
  for (const [index, part] of answer.reply.entries()) {
    const groups: Record<keyof Layout, Block[]> = { warnings: [], lead: [], body: [], folded: [] };
    for (const block of part.blocks) {
      if (isDrawnElsewhere(block, answer)) continue;
      // A lone part's question waits for its figures. Among several, it stays under its heading.
      const leads = LEAD.includes(block.kind) || (block.kind === "question" && isCompound);
      if (block.kind === "warning") groups.warnings.push(block);
      else if (block.is_folded) groups.folded.push(block);
      else if (block.kind === "table" && answer.exhibits.length > 0)
        groups.folded.push({ ...block, title: "표로 보기" });
      else groups[leads ? "lead" : "body"].push(block);
    }
    const heading = part.heading && `${index + 1}. ${part.heading}`;
    layout.warnings.push(...groups.warnings);
    for (const name of ["lead", "body", "folded"] as const) {
      if (groups[name].length > 0) layout[name].push({ heading, blocks: groups[name] });
    }
  }
  return layout;
}

/** False for a reply that only asks, guides, fails or deals with a draft. */
export function isAnAnswer({ type, user_action, question, reply, figures }: Answer): boolean {
  if (type !== "answer" || user_action) return false;
  if (!question || figures.length > 0) return true;
  return reply.some(({ blocks }) =>
    blocks.some((block) => !block.is_folded && ANSWERING.includes(block.kind)),
  );
}

function isDrawnElsewhere({ kind, items }: Block, { draft, downloads }: Answer): boolean {
  if (kind === "document") return Boolean(draft);
  return kind === "list" && items.every((item) => downloads.some(({ name }) => name === item));
}
