// Renders the shared interface's lines and messages as HTML. Their text is never treated as markup.
import type { ComponentChild, VNode } from "preact";
import { type Message, messageText } from "../../kit/message.ts";
import { printable } from "../../kit/text.ts";
import type { Line, Span } from "../../ui/drawing/styled.ts";

/** How wide a column of a terminal is, for lining up what was padded with spaces. */
const EMS_A_COLUMN = 0.5;

function Part({ text, ink = "text", bold }: Span): VNode {
  const color = `var(--${ink})`;
  if (/^[█▒░]+$/.test(text)) return <span class="block" style={{ color, width: `${text.length * EMS_A_COLUMN}em` }} />;
  if (bold && /^\S $/u.test(text))
    return (
      <span class="glyph" style={{ color }} aria-hidden="true">
        {text[0]}
      </span>
    );
  const minWidth = / {2}$/.test(text) ? `${text.length * EMS_A_COLUMN}em` : undefined;
  const kinds = [
    bold && "bold",
    minWidth && "padded",
    !minWidth && /^ {2}/.test(text) && "apart",
    ink === "dim" && "dim",
  ];
  return (
    <span class={classes(...kinds)} style={{ color, minWidth }}>
      {printable(text)}
    </span>
  );
}

export function classes(...names: unknown[]): string {
  return names.filter((name) => typeof name === "string" && name).join(" ");
}

export function Styled({ line }: { line: Line }): VNode {
  return <>{line.map((part) => part.text && <Part {...part} />)}</>;
}

export function Lines({ lines }: { lines: readonly Line[] }): VNode {
  return (
    <>
      {lines.map((line) => (
        <p class={line.length === 0 ? "gap" : "line"}>
          <Styled line={line} />
        </p>
      ))}
    </>
  );
}

/** A line of key hints, in which the keys are the parts in the accent colour. */
export function Hint({ line }: { line: Line }): VNode {
  return <>{line.map((part) => (part.ink === "accent" ? <kbd>{part.text}</kbd> : <Part {...part} />))}</>;
}

function cellsOf({ text, tone }: Message): string[] | undefined {
  const cells = text.trim().split(/ {2,}/);
  // Two spaces after a sentence are a typist's habit, and do not separate columns.
  const isRow = tone !== "picture" && cells.length > 1 && cells[0]!.length < 24 && !/[.!?:"]$/.test(cells[0]!);
  return isRow && !text.includes("\n") ? cells : undefined;
}

type Shape = "picture" | "table" | "paragraph";

function shapeOf(message: Message): Shape {
  return message.tone === "picture" ? "picture" : cellsOf(message) ? "table" : "paragraph";
}

function paragraph(message: Message, Heading: "h2" | "h3"): ComponentChild {
  const text = printable(messageText(message));
  if (text === "") return <p class="gap" />;
  return message.tone === "heading" ? <Heading>{text}</Heading> : <p class={message.tone}>{text}</p>;
}

/** Rows that a terminal lines up with spaces become a table, and rows of a drawing stay as they are. */
export function Prose({ messages, heading = "h3" }: { messages: readonly Message[]; heading?: "h2" | "h3" }): VNode {
  const groups: [Shape, Message[]][] = [];
  for (const message of messages) {
    const [shape, last] = [shapeOf(message), groups.at(-1)];
    if (last?.[0] === shape) last[1].push(message);
    else groups.push([shape, [message]]);
  }
  const shown = groups.map(([shape, group]) => {
    if (shape === "paragraph") return group.map((message) => paragraph(message, heading));
    if (shape === "picture") return <pre>{printable(group.map(({ text }) => text).join("\n"))}</pre>;
    const rows = group.map((message) => {
      const [name, ...values] = cellsOf(message)!.map(printable);
      return (
        <tr class={message.tone}>
          <th scope="row">{name}</th>
          {values.map((value) => (
            <td>{value}</td>
          ))}
        </tr>
      );
    });
    return (
      <table>
        <tbody>{rows}</tbody>
      </table>
    );
  });
  return <>{shown}</>;
}
