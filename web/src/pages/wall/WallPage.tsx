import "./wall.css";
import { Activity } from "lucide-react";
import type { WallRunFragment } from "../../api/generated";
import { hasEnded } from "../../parts/frames";
import { EmptyState } from "../../ui/EmptyState";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { Page, Section } from "../../ui/Page";
import { RunCard } from "./RunCard";
import { useRuns } from "./useRuns";

const MOST_ENDED = 12;

function Cards({ title, runs, none }: { title: string; runs: WallRunFragment[]; none: string }) {
  return (
    <Section title={title}>
      {runs.length ? (
        <div className="wall">
          {runs.map((run) => (
            <RunCard key={run.id} run={run} />
          ))}
        </div>
      ) : (
        <p className="muted">{none}</p>
      )}
    </Section>
  );
}

export function WallPage() {
  const runs = useRuns();
  return (
    <Page
      wide
      title="Wall"
      description="The organization’s runs, live. It shows no prompt or output, so a dashboard key is enough."
    >
      {runs.lost && (
        <Notice tone="warn">{`Live updates have stopped, so the wall may lag: ${runs.lost.message}`}</Notice>
      )}
      <Loaded from={runs}>
        {(all) =>
          all.length ? (
            <>
              <Cards
                title="Running now"
                runs={all.filter((run) => !hasEnded(run))}
                none="Nothing is running."
              />
              <Cards
                title="Ended"
                runs={all.filter(hasEnded).slice(0, MOST_ENDED)}
                none="None has ended yet."
              />
            </>
          ) : (
            <EmptyState icon={Activity} title="No run yet">
              Runs appear here as they start, whoever starts them.
            </EmptyState>
          )
        }
      </Loaded>
    </Page>
  );
}
