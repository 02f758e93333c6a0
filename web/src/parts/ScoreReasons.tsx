import { Prose } from "../ui/Prose";
import { ErrorDetails, firstLine } from "./ErrorDetails";
import { LongText } from "./LongText";

interface Props {
  score: { error: { message: string } | null; reasoning: string | null };
}

export function ScoreReasons({ score: { error, reasoning } }: Props) {
  return (
    <>
      {error && (
        <p className="note">
          <Prose text={firstLine(error.message)} />
        </p>
      )}
      {error && <ErrorDetails message={error.message} />}
      {reasoning && <LongText text={reasoning} />}
    </>
  );
}
