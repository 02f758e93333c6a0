import { asText, isObject } from "../text/json";
import { LongText } from "./LongText";

export interface ShownMessage {
  role: string;
  content?: unknown;
  toolCalls?: unknown;
}

/** An image is named, never loaded: its address is somebody's text. */
export function contentText(content: unknown): string {
  if (!Array.isArray(content)) return asText(content);
  return content
    .map((part) => (isObject(part) && typeof part.text === "string" ? part.text : "[image]"))
    .join("\n");
}

export function messagesText(messages: readonly ShownMessage[] | null): string {
  return (messages ?? []).map(({ role, content }) => `${role}: ${contentText(content)}`).join("\n");
}

export function Messages({ messages }: { messages: readonly ShownMessage[] }) {
  return messages.map(({ role, content, toolCalls }, at) => (
    <div key={at} className="stack tight">
      <span className="message-role">{role}</span>
      <LongText text={[contentText(content), asText(toolCalls, 2)].filter(Boolean).join("\n")} />
    </div>
  ));
}
