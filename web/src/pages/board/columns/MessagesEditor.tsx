import { ArrowDown, ArrowUp, Ellipsis, Plus, Trash2 } from "lucide-react";
import { useId } from "react";
import type { BoardColumnFragment } from "../../../api/generated";
import { TemplateEditor } from "../../../parts/Template";
import { asText } from "../../../text/json";
import { Button } from "../../../ui/Button";
import { JsonField, TextField } from "../../../ui/fields";
import { Menu, type MenuItem } from "../../../ui/Menu";
import { useListKeys } from "../../../ui/useListKeys";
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

/** What a message held under the roles that it had before. `text` is its content before it was a placeholder. */
type Earlier = Partial<Record<string, Message>>;

/** By column, for each of its messages. It outlasts the panel. */
const earlierByColumn = new Map<string, (Earlier | undefined)[]>();

function withRole(now: Message, role: string, earlier: Earlier): Message {
  earlier[now.role] = now;
  if (now.role !== "placeholder") earlier.text = now;
  if (role === "placeholder") return earlier.placeholder ?? message(role, "history");
  return { ...(earlier[role] ?? message(role, "")), content: earlier.text?.content ?? "" };
}

interface OneProps {
  number: number;
  value: Message;
  menu: MenuItem[];
  onRole: (role: string) => void;
  onChange: (value: Message) => void;
}

function Content({ number, value, onChange }: Omit<OneProps, "menu" | "onRole">) {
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

function OneMessage({ number, value, menu, onRole, onChange }: OneProps) {
  return (
    <div className="message-editor">
      <div className="row">
        <select
          aria-label={`Role of message ${number}`}
          value={value.role}
          onChange={({ target }) => onRole(target.value)}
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

interface Props {
  /** Of a stored column. */
  columnId?: string;
  value: Message[];
  onChange: (value: Message[]) => void;
}

export function MessagesEditor({ columnId, value, onChange }: Props) {
  const keys = useListKeys(value, (one, other) => one.role === other.role);
  const ownId = useId();
  const id = columnId ?? ownId;
  const earlier = () => value.map((_, at) => earlierByColumn.get(id)?.[at]);

  /** `added` is what a new message is, in each of the two lists. */
  function rearrange(change: <Item>(items: Item[], added: Item) => Item[], added = message("user", "")) {
    earlierByColumn.set(id, change(earlier(), undefined));
    onChange(change(value, added));
  }

  function changeRole(now: Message, at: number, role: string) {
    const own = earlier()[at] ?? {};
    earlierByColumn.set(id, earlier().with(at, own));
    onChange(value.with(at, withRole(now, role, own)));
  }

  function menuOf(at: number): MenuItem[] {
    return [
      {
        label: "Move up",
        icon: ArrowUp,
        disabled: at === 0,
        run: () => rearrange((all) => moved(all, at, at - 1)),
      },
      {
        label: "Move down",
        icon: ArrowDown,
        disabled: at === value.length - 1,
        run: () => rearrange((all) => moved(all, at, at + 1)),
      },
      {
        label: "Remove",
        icon: Trash2,
        danger: true,
        disabled: value.length === 1,
        run: () => rearrange((all) => all.toSpliced(at, 1)),
      },
    ];
  }

  const nextRole = value.at(-1)?.role === "user" ? "assistant" : "user";
  return (
    <>
      {value.map((one, at) => (
        <OneMessage
          key={keys[at]}
          number={at + 1}
          value={one}
          menu={menuOf(at)}
          onRole={(role) => changeRole(one, at, role)}
          onChange={(changed) => onChange(value.with(at, changed))}
        />
      ))}
      <div className="row">
        <Button small icon={Plus} onClick={() => onChange([...value, message(nextRole, "")])}>
          Message
        </Button>
        {value[0]?.role !== "system" && (
          <Button
            small
            icon={Plus}
            onClick={() => rearrange((all, added) => [added, ...all], message("system", ""))}
          >
            System prompt
          </Button>
        )}
      </div>
    </>
  );
}
