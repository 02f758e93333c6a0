import { Tag } from "lucide-react";
import {
  type PromptFactsFragment,
  type PromptVersionFactsFragment,
  PromptVersionInFullDocument,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { LongText } from "../../parts/LongText";
import { messagesText } from "../../parts/Messages";
import { titledSettings } from "../../parts/settingTitles";
import { WordDiff } from "../../parts/WordDiff";
import { moment } from "../../text/format";
import { asText } from "../../text/json";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { Section } from "../../ui/Page";
import { EditAgainst } from "./EditAgainst";
import { Evidence } from "./Evidence";
import { LabelDialog, PRODUCTION } from "./labels";

function wholeText(version: PromptVersionFactsFragment): string {
  const settings = Object.entries({ Model: version.model, ...titledSettings((name) => version[name]) })
    .map(([title, value]) => [title, asText(value)])
    .filter(([, text]) => !["", "{}", "[]", "null"].includes(text ?? ""))
    .map((pair) => pair.join(": "));
  return [messagesText(version.messages), "", ...settings].join("\n").trim();
}

export function VersionShown({ prompt, number }: { prompt: PromptFactsFragment; number: number }) {
  const production = prompt.labels.find(({ name }) => name === PRODUCTION)?.version;
  const other = production && production !== number ? production : number - 1;
  const title = `Put a label on version ${number}`;
  return (
    <Loaded from={useData(PromptVersionInFullDocument, { name: prompt.name, number, other })}>
      {({ namedPrompt }) => {
        if (!namedPrompt?.version) return <Notice tone="warn">The prompt has no such version.</Notice>;
        const { version, other: compared } = namedPrompt;
        const actions = (
          <>
            <EditAgainst reference={`${prompt.name}@${number}`} />
            <Button
              variant="primary"
              icon={Tag}
              needs="prompt.publish"
              onClick={() =>
                openDialog(<LabelDialog {...{ prompt, title }} version={number} submit="Move" />)
              }
            >
              Label…
            </Button>
          </>
        );
        return (
          <>
            <Section title={`Version ${number}`} actions={actions}>
              <p className="muted text">
                Published by {version.authorName}, {moment(version.createdAt)}
                {version.note && `: ${version.note}`}
              </p>
              <Evidence evidence={version.evidence} />
              <LongText text={wholeText(version)} />
            </Section>
            {compared && version.messages && (
              <Section
                title={`Changes from version ${other}${other === production ? ", in production" : ""}`}
              >
                <WordDiff before={wholeText(compared)} after={wholeText(version)} />
              </Section>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
