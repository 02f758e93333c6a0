import { Prose } from "../ui/Prose";
import { LongText } from "./LongText";

interface Props {
  score: { error: { message: string } | null; reasoning: string | null };
}

export function ScoreReasons({ score: { error, reasoning } }: Props) {
  return (
    <>
      {error && (
        <p className="note">
          <Prose text={error.message} />
        </p>
      )}
      {reasoning && <LongText text={reasoning} />}
    </>
  );
}
