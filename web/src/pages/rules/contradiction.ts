import { hasCode, messageOf } from "../../api/errors";
import { confirmThen, discardDialogs } from "../../ui/Dialog";

/** Adds a test case from a form. Where another case has its sample and the other verdict, asks first. */
export async function addOrAsk(add: (replace: boolean) => Promise<void>): Promise<void> {
  try {
    await add(false);
  } catch (error) {
    if (hasCode(error, "CASE_CONFLICT"))
      confirmThen({
        title: "Reverse an existing case?",
        description: messageOf(error),
        submit: "Replace its verdict",
        onSubmit: () => add(true).then(discardDialogs),
      });
    // The form stays open behind the question, with what was typed.
    throw error;
  }
}
