import { useEffect, useRef, useState, type ComponentProps } from "react";
import type { ExtraProps } from "react-markdown";

type Element = NonNullable<ExtraProps["node"]>;
type Content = Element["children"][number];

const FIGURE = /^(약 |연 |월 )?[-+−]?\d[\d,.\s조억만천]*(원|%p?|점|㎡|평)?$/;
const BLANK = /^[-–—]?$/;

const elementsOf = (node: Element) => node.children.filter((child) => child.type === "element");

function textOf(node: Content): string {
  return node.type === "element"
    ? node.children.map(textOf).join("")
    : "value" in node
      ? node.value
      : "";
}

function areFigures(column: string[]): boolean {
  const filled = column.filter((text) => !BLANK.test(text));
  return filled.length > 0 && filled.every((text) => FIGURE.test(text));
}

/** A rehype plugin: the server aligns no column, so those that hold only figures get a class. */
export const markFigures = () =>
  function visit(node: Element) {
    if (node.tagName !== "table") return elementsOf(node).forEach(visit);
    const rows = elementsOf(node).flatMap(elementsOf).map(elementsOf);
    rows[0]?.forEach((_, index) => {
      const cells = rows.flatMap((row) => row[index] ?? []);
      if (!areFigures(cells.slice(1).map(textOf))) return;
      for (const cell of cells) cell.properties.className = ["figure"];
    });
  };

/** A table that scrolls in its own box, and says so when it does not fit. */
export function Table({ children }: ComponentProps<"table">) {
  const box = useRef<HTMLElement>(null);
  const [ways, setWays] = useState("");
  useEffect(() => {
    const element = box.current!;
    const observer = new ResizeObserver(() => {
      const wide = element.scrollWidth > element.clientWidth;
      const tall = element.scrollHeight > element.clientHeight;
      setWays([wide && "옆으로", tall && "아래로"].filter(Boolean).join(", "));
    });
    for (const target of [element, ...element.children]) observer.observe(target);
    return () => observer.disconnect();
  }, []);
  return (
    <div>
      {ways && <p className="table-hint">표를 {ways} 넘기면 더 있습니다</p>}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- arrow keys scroll it */}
      <section ref={box} className="table" aria-label="표" tabIndex={0}>
        <table>{children}</table>
      </section>
    </div>
  );
}

/** The first row is the header. */
export function Rows({ rows: [header = [], ...body] }: { rows: string[][] }) {
  const classes = header.map((_, index) =>
    areFigures(body.map((row) => row[index] ?? "")) ? "figure" : undefined,
  );
  return (
    <Table>
      <thead>
        <tr>
          {header.map((cell, index) => (
            <th key={index} className={classes[index]}>
              {cell}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {body.map((row, line) => (
          <tr key={line}>
            {row.map((cell, index) => (
              <td key={index} className={classes[index]}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
