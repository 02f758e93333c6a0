import { type ReactNode, useEffect } from "react";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Proofboard`;
  }, [title]);
}

interface PageProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  /** Takes the window's whole width. */
  wide?: boolean;
  children: ReactNode;
}

export function Page({ title, description, actions, wide, children }: PageProps) {
  useTitle(title);
  return (
    <div className={wide ? "page wide" : "page"}>
      <div className="page-head">
        <div className="grow">
          <h1>{title}</h1>
          {description && <p className="muted">{description}</p>}
        </div>
        {actions}
      </div>
      {children}
    </div>
  );
}

/** A titled part of a page or of a side panel. */
export function Section({
  title,
  actions,
  children,
}: {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section className="section">
      <div className="row wrap">
        <h3 className="grow">{title}</h3>
        {actions}
      </div>
      {children}
    </section>
  );
}
