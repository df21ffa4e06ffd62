import { dropRepeatedClicks } from "../controls/deliberate";
import { words } from "../words";
import { percent } from "./findings";
import type { Work } from "./work";

/** How far the review has got, with the way to stop it or to go on. */
export function Progress({ work: { latest, problem, isCancelled, cancel, retry } }: { work: Work }) {
  const say = words();
  const { progress = 0, done = false, waiting = false } = latest ?? {};
  const isStopped = isCancelled || !!problem;
  const going = waiting ? say.reviewWaits : say.reviewing(percent(progress));
  const toggle = () => {
    dropRepeatedClicks();
    (isCancelled ? retry : cancel)();
  };
  return (
    <div class="review-progress">
      <p>
        {/* Only the end is announced, since the figure changes all the time. */}
        <span role="status">{done ? say.reviewDone : isStopped && say.reviewStopped(percent(progress))}</span>
        {!done && !isStopped && going}
      </p>
      {!done && !problem && <button onClick={toggle}>{isCancelled ? say.resumeReview : say.cancel}</button>}
      <progress aria-label={say.reviewProgress} value={progress} />
    </div>
  );
}
