import { scoreText } from "./inspectorMarks.js";
import { pointed } from "./pointer.js";
import { current } from "./running.js";
import { stepCaption } from "./stepCaption.js";

/** What happens at the step on show. */
export function Sentence() {
  const score = current.value?.scores[pointed.value];
  return (
    <p class="sentence">
      {stepCaption()}
      {score && <span class="unseen score">{scoreText(score)}</span>}
    </p>
  );
}
