import { FileDown } from "lucide-react";
import { downloadFrom } from "../api/files";
import { Button, type ButtonProps } from "../ui/Button";

interface Subject {
  of: "boards" | "runs";
  id: string;
  /** Names the file. */
  name: string;
}

export function downloadReport({ of, id, name }: Subject): Promise<void> {
  return downloadFrom(`/api/v1/${of}/${id}/results.html`, `${name.slice(0, 60)} report.html`);
}

export function ReportButton({ of, id, name, children = "Report", ...button }: ButtonProps & Subject) {
  return (
    <Button
      icon={FileDown}
      title="Download one file that opens without a server or a key, and prints"
      onClick={() => downloadReport({ of, id, name })}
      {...button}
    >
      {children}
    </Button>
  );
}
