/** The server's Markdown, cut into the pieces between which cards and pictures are shown. */
export interface Outline {
  lead: string;
  tables: string;
  working: string;
  rest: string;
}

const WORKING = "**계산 과정**";
// These are drawn from the answer's own fields instead.
const DRAWN = ["**발견한 점**", "**이렇게 이해했습니다**", "**초안**", "**만든 파일**"];
const HEADING = /^\*\*[^\n]+\*\*$/;

export function outline(markdown: string): Outline {
  const parts = markdown.split(/^(?=### \d+\. )/m).map(outlinePart);
  const joined = (piece: keyof Outline) =>
    parts
      .filter((part) => part[piece].length > 0)
      .flatMap((part) => (piece === "working" ? part[piece] : [...part.title, ...part[piece]]))
      .join(piece === "working" ? "\n" : "\n\n");
  return {
    lead: joined("lead"),
    tables: joined("tables"),
    working: joined("working"),
    rest: joined("rest"),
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
    rest: [],
  };
  let prose = part.lead;
  for (let block = blocks.shift(); block !== undefined; block = blocks.shift()) {
    if (block === WORKING) part.working.push(...blocks.splice(0, 1));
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
