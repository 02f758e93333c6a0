import { LongText } from "./LongText";

export function firstLine(message: string): string {
  return message.split("\n", 1).join("");
}

/** What follows an error's first line, such as a function's traceback and what it printed. */
export function ErrorDetails({ message }: { message: string }) {
  const rest = message.slice(firstLine(message).length + 1);
  if (!rest.trim()) return null;
  return (
    <div className="stack tight mono">
      <LongText text={rest} />
    </div>
  );
}
