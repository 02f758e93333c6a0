import { createContext, type ReactNode, use, useEffect } from "react";

/** The title of a panel or a dialog is an h2, and that of a page an h1. */
const SectionHeading = createContext<"h2" | "h3">("h3");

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
      <SectionHeading value="h2">{children}</SectionHeading>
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
  const Heading = use(SectionHeading);
  return (
    <section className="section">
      <div className="row wrap">
        <Heading className="grow section-title">{title}</Heading>
        {actions}
      </div>
      {children}
    </section>
  );
}
