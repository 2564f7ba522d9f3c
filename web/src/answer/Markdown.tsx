import { createContext, use, type ComponentProps } from "react";
import ReactMarkdown, { type Components, type ExtraProps, type Options } from "react-markdown";
import remarkGfm from "remark-gfm";
import type { Source } from "./sources";
import { SourceView } from "./SourceView";
import { markFigures, Table } from "./Table";

const Sources = createContext<Source[]>([]);

function Item({ node, children }: ComponentProps<"li"> & ExtraProps) {
  const text = node?.children.map((child) => (child.type === "text" ? child.value : "")).join("");
  const source = use(Sources).find(({ name }) => name === text);
  return source ? <SourceView source={source} /> : <li>{children}</li>;
}

/** The server writes a heading as a paragraph that is all bold. */
function Paragraph({ node, children }: ComponentProps<"p"> & ExtraProps) {
  const [only, ...others] = node?.children ?? [];
  const isHeading = only?.type === "element" && only.tagName === "strong" && others.length === 0;
  return isHeading ? <h3>{children}</h3> : <p>{children}</p>;
}

function OutsideLink({ href, children }: ComponentProps<"a">) {
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

const COMPONENTS: Components = { li: Item, p: Paragraph, a: OutsideLink, table: Table };
// In Korean a single tilde marks a range, not a strike-through.
const PLUGINS: Options["remarkPlugins"] = [[remarkGfm, { singleTilde: false }]];

/** Raw HTML is shown as text, and images are dropped: they would make a request. */
export function Markdown({ text, sources }: { text: string; sources: Source[] }) {
  return (
    <Sources value={sources}>
      <ReactMarkdown
        components={COMPONENTS}
        remarkPlugins={PLUGINS}
        rehypePlugins={[markFigures]}
        disallowedElements={["img"]}
      >
        {text}
      </ReactMarkdown>
    </Sources>
  );
}
