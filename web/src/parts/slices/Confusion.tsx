import type { CSSProperties } from "react";
import type { ClassFactsFragment } from "../../api/generated";
import { count, decimal, percent, plural } from "../../text/format";
import { Letter } from "../Letter";

type Column = ClassFactsFragment["columns"][number];

const MOST_LABELS_ACROSS = 30;
const NO_LABEL = "no known label";

export function Matrix({ labels, of }: { labels: readonly string[]; of: Column }) {
  const { column, matrix, perClass, macroF1, unknown, unknownAnswers } = of;
  const across = labels.length > MOST_LABELS_ACROSS ? [] : [...labels, NO_LABEL];
  const covered = perClass.filter(({ recall, precision }) => recall !== null || precision !== null).length;
  const title = `Confusion matrix of ${column.name}`;
  return (
    <figure className="card stack tight">
      <figcaption className="row wrap">
        <Letter letter={column.letter} />
        <strong className="truncate">{column.name}</strong>
        <span className="number">
          macro-F1 {decimal(macroF1)}
          {covered > 0 &&
            covered < labels.length &&
            ` over ${count(covered)} of ${count(labels.length)} classes`}
        </span>
        <span className="note">
          {across.length ? "expected down, answered across" : "too many classes to draw the matrix"}
        </span>
      </figcaption>
      <div className="confusion small number" role="group" aria-label={title} tabIndex={0}>
        <table aria-label={title}>
          <thead>
            <tr>
              <td />
              {["Recall", "Precision", ...across].map((label, at) => (
                <th key={at} scope="col" title={label}>
                  <span className="truncate">{label}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {perClass.map(({ support, recall, precision }, line) => (
              <tr key={line}>
                <th scope="row" className="truncate" title={labels[line]}>
                  {labels[line]}
                </th>
                <td className="figure">{percent(recall)}</td>
                <td className="figure">{percent(precision)}</td>
                {across.map((label, at) => {
                  const answers = matrix[line]?.[at] ?? 0;
                  return (
                    <td
                      key={at}
                      className={answers ? `heat ${at === line ? "good" : "bad"}` : undefined}
                      style={{ "--share": Math.sqrt(answers / (support || 1)) } as CSSProperties}
                      title={`Expected ${labels[line] ?? ""}, answered ${label}: ${count(answers)} of ${count(support)}`}
                    >
                      {answers ? count(answers) : ""}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {unknown > 0 && (
        <p className="note breakdown-unknown">
          {plural(unknown, "answer is", "answers are")} no known label:{" "}
          {unknownAnswers
            .map(({ text, count: times }) => `“${text.slice(0, 60)}” (${count(times)})`)
            .join(", ")}
        </p>
      )}
    </figure>
  );
}

/** `columns` has the baseline, and then the one that is compared with it. */
export function ChangedMistakes({ columns }: { columns: readonly Column[] }) {
  const changes = columns.at(-1)?.changes ?? [];
  const most = Math.max(...changes.map((one) => Math.abs(one.count - one.baselineCount)));
  return (
    changes.length > 0 && (
      <figure className="card stack tight" aria-label="Mistakes that changed most">
        <figcaption className="row wrap">
          <strong>Mistakes that changed most</strong>
          <span className="note">{columns.map(({ column }) => column.name).join(" → ")}</span>
        </figcaption>
        <div className="confusion-changes small number">
          {changes.map(({ expected, answered, baselineCount, count: times }, at) => (
            <div key={at} className={times > baselineCount ? "bad" : "good"}>
              <span className="truncate">
                {expected} <span className="muted">answered as</span> {answered ?? NO_LABEL}
              </span>
              <span>
                {count(baselineCount)} → {count(times)}
              </span>
              <span className="bar" style={{ width: `${(100 * Math.abs(times - baselineCount)) / most}%` }} />
            </div>
          ))}
        </div>
      </figure>
    )
  );
}
