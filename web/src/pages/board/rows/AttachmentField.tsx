import { Paperclip, X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import type { BoardRowFragment } from "../../../api/generated";
import { MEDIA_TYPES, sourcesOf } from "../../../parts/attachments/sources";
import { Thumbnails } from "../../../parts/attachments/Thumbnails";
import { missingFields } from "../../../text/template";
import { Button } from "../../../ui/Button";
import { type BoardModel, useBoard } from "../state/BoardModel";
import { attach, attachedFields } from "./attaching";

interface PickerProps {
  model: BoardModel;
  row: BoardRowFragment;
  field?: string;
}

export function AttachButton({ model, row, field }: PickerProps) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button small icon={Paperclip} onClick={() => picker.current?.click()}>
        {field ? `Choose files for ${field}` : "Attach an image or a PDF"}
      </Button>
      <input
        ref={picker}
        hidden
        multiple
        type="file"
        accept={MEDIA_TYPES.join()}
        onChange={({ target }) => {
          if (target.files?.length) attach(model, row, [...target.files], field);
          target.value = "";
        }}
      />
    </>
  );
}

interface Props extends Required<PickerProps> {
  value: unknown;
  onChange: (value: unknown) => void;
  /** The field's usual editor. */
  children: ReactNode;
}

/** Files stand in place of the editor. An empty field that a column sends takes a link or files. */
export function AttachmentField({ model, row, field, value, onChange, children }: Props) {
  const sources = sourcesOf(value);
  const isSent = !missingFields([field], attachedFields(useBoard(model))).length;
  return (
    <div className="stack tight">
      {sources.length ? (
        <>
          <span className="message-role">{field}</span>
          <Thumbnails large sources={sources} />
        </>
      ) : (
        children
      )}
      {(isSent || sources.length > 0) && (
        <div className="row">
          <AttachButton {...{ model, row, field }} />
          {sources.length > 0 && (
            <Button small variant="quiet" icon={X} label={`Empty ${field}`} onClick={() => onChange("")} />
          )}
        </div>
      )}
    </div>
  );
}
