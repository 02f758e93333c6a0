import { Copy } from "lucide-react";
import { Button, type ButtonProps } from "./Button";
import { toast } from "./toasts";

export async function copy(text: string): Promise<void> {
  if (!isSecureContext)
    throw new Error("The browser allows copying only over HTTPS. Select the text instead.");
  await navigator.clipboard.writeText(text);
  toast("Copied.");
}

export function CopyButton({ text, ...button }: ButtonProps & { text: string }) {
  return <Button icon={Copy} {...button} onClick={() => copy(text)} />;
}
