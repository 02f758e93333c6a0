import { ArrowDown, ArrowUp, Ellipsis, Image, Plus, Trash2 } from "lucide-react";
import type { BoardColumnFragment } from "../../../api/generated";
import { TemplateEditor } from "../../../parts/Template";
import { asText } from "../../../text/json";
import { Button } from "../../../ui/Button";
import { JsonField, TextField } from "../../../ui/fields";
import { Menu, type MenuItem } from "../../../ui/Menu";
import { moved } from "../state/order";

type Message = NonNullable<BoardColumnFragment["messages"]>[number];

const ROLES = {
  system: "System",
  developer: "Developer",
  user: "User",
  assistant: "Assistant",
  tool: "Tool result",
  placeholder: "Conversation from the row",
};

export function message(role: string, content: unknown): Message {
  return { role, content, name: null, toolCalls: null, toolCallId: null };
}

interface OneProps {
  number: number;
  value: Message;
  menu: MenuItem[];
  onChange: (value: Message) => void;
}

function Content({ number, value, onChange }: Omit<OneProps, "menu">) {
  const write = (content: unknown) => onChange({ ...value, content });
  if (value.role === "placeholder") {
    const hint = "The field of each row that holds a list of messages.";
    return <TextField label="Field" hint={hint} value={asText(value.content)} onChange={write} />;
  }
  if (Array.isArray(value.content)) {
    return <JsonField label="Text and image parts" rows={12} value={value.content} onChange={write} />;
  }
  const placeholder = value.role === "user" ? "Use {{input}} for the row's input" : undefined;
  return (
    <TemplateEditor
      label={`Message ${number}`}
      placeholder={placeholder}
      value={asText(value.content)}
      onChange={write}
    />
  );
}

function OneMessage({ number, value, menu, onChange }: OneProps) {
  return (
    <div className="message-editor">
      <div className="row">
        <select
          aria-label={`Role of message ${number}`}
          value={value.role}
          onChange={({ target }) =>
            onChange(message(target.value, target.value === "placeholder" ? "history" : value.content))
          }
        >
          {Object.entries(ROLES).map(([role, label]) => (
            <option key={role} value={role}>
              {label}
            </option>
          ))}
        </select>
        <span className="grow" />
        <Menu
          align="end"
          button={{ variant: "quiet", small: true, icon: Ellipsis, label: `Options of message ${number}` }}
          items={menu}
        />
      </div>
      <Content {...{ number, value, onChange }} />
      {value.role === "tool" && (
        <TextField
          label="Tool call id"
          value={value.toolCallId ?? ""}
          onChange={(id) => onChange({ ...value, toolCallId: id || null })}
        />
      )}
      {value.toolCalls != null && (
        <JsonField
          label="Tool calls"
          rows={8}
          value={value.toolCalls}
          onChange={(toolCalls) => onChange({ ...value, toolCalls })}
        />
      )}
    </div>
  );
}

export function MessagesEditor({
  value,
  onChange,
}: {
  value: Message[];
  onChange: (value: Message[]) => void;
}) {
  function menuOf({ role, content }: Message, at: number): MenuItem[] {
    const parts: unknown[] = Array.isArray(content) ? content : [{ type: "text", text: asText(content) }];
    const withImage = message(role, [...parts, { type: "image_url", image_url: { url: "{{image}}" } }]);
    return [
      { label: "Move up", icon: ArrowUp, disabled: at === 0, run: () => onChange(moved(value, at, at - 1)) },
      {
        label: "Move down",
        icon: ArrowDown,
        disabled: at === value.length - 1,
        run: () => onChange(moved(value, at, at + 1)),
      },
      {
        label: "Add an image",
        icon: Image,
        disabled: role !== "user",
        run: () => onChange(value.with(at, withImage)),
      },
      {
        label: "Remove",
        icon: Trash2,
        danger: true,
        disabled: value.length === 1,
        run: () => onChange(value.toSpliced(at, 1)),
      },
    ];
  }

  const nextRole = value.at(-1)?.role === "user" ? "assistant" : "user";
  return (
    <>
      {value.map((one, at) => (
        <OneMessage
          key={at}
          number={at + 1}
          value={one}
          menu={menuOf(one, at)}
          onChange={(changed) => onChange(value.with(at, changed))}
        />
      ))}
      <div className="row">
        <Button small icon={Plus} onClick={() => onChange([...value, message(nextRole, "")])}>
          Message
        </Button>
        {value[0]?.role !== "system" && (
          <Button small icon={Plus} onClick={() => onChange([message("system", ""), ...value])}>
            System prompt
          </Button>
        )}
      </div>
    </>
  );
}
