/** The server's Markdown, cut into the pieces between which cards and pictures are shown. */
export interface Outline {
  lead: string;
  tables: string;
  working: string;
  notes: string;
  rest: string;
}

const LISTS: Record<string, "working" | "notes"> = {
  "**계산 과정**": "working",
  "**참고**": "notes",
};
// These are drawn from the answer's own fields instead.
const DRAWN = ["**발견한 점**", "**이렇게 이해했습니다**", "**초안**", "**만든 파일**"];
const HEADING = /^\*\*[^\n]+\*\*$/;

export function outline(markdown: string): Outline {
  const parts = markdown.split(/^(?=### \d+\. )/m).map(outlinePart);
  const titled = (piece: keyof Outline) =>
    parts
      .flatMap((part) => (part[piece].length > 0 ? [...part.title, ...part[piece]] : []))
      .join("\n\n");
  const listed = (piece: keyof Outline) =>
    [...new Set(parts.flatMap((part) => part[piece]))].join("\n");
  return {
    lead: titled("lead"),
    tables: titled("tables"),
    working: listed("working"),
    notes: listed("notes"),
    rest: titled("rest"),
  };
}

function outlinePart(markdown: string): Record<keyof Outline | "title", string[]> {
  const blocks = markdown.trim().split("\n\n");
  const title = blocks[0]?.startsWith("### ") ? blocks.splice(0, 1) : [];
  const part: ReturnType<typeof outlinePart> = {
    title,
    lead: [],
    tables: [],
    working: [],
    notes: [],
    rest: [],
  };
  let prose = part.lead;
  for (let block = blocks.shift(); block !== undefined; block = blocks.shift()) {
    const list = Object.hasOwn(LISTS, block) && LISTS[block];
    if (list) part[list].push(...blocks.splice(0, 1));
    else if (DRAWN.includes(block)) blocks.shift();
    else if (block.startsWith("| ")) part.tables.push(block);
    else {
      if (HEADING.test(block) && blocks[0]?.startsWith("- ")) prose = part.rest;
      prose.push(block);
    }
  }
  return part;
}

export const unescaped = (markdown: string) => markdown.replace(/\\(.)/g, "$1");
