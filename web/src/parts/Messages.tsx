import { asText, isObject } from "../text/json";
import { sourcesOf, urlOfPart } from "./attachments/sources";
import { Thumbnails } from "./attachments/Thumbnails";
import { LongText } from "./LongText";

export interface ShownMessage {
  role: string;
  content?: unknown;
  toolCalls?: unknown;
}

/** An image or a PDF is only named. */
export function contentText(content: unknown): string {
  if (!Array.isArray(content)) return asText(content);
  return content
    .map((part) =>
      isObject(part) && typeof part.text === "string"
        ? part.text
        : isObject(part) && part.file
          ? "[PDF]"
          : "[image]",
    )
    .join("\n");
}

export function messagesText(messages: readonly ShownMessage[] | null): string {
  return (messages ?? []).map(({ role, content }) => `${role}: ${contentText(content)}`).join("\n");
}

export function Messages({ messages }: { messages: readonly ShownMessage[] }) {
  return messages.map(({ role, content, toolCalls }, at) => (
    <div key={at} className="stack tight">
      <span className="message-role">{role}</span>
      {Array.isArray(content) && <Thumbnails large sources={content.map(urlOfPart).flatMap(sourcesOf)} />}
      <LongText text={[contentText(content), asText(toolCalls, 2)].filter(Boolean).join("\n")} />
    </div>
  ));
}
