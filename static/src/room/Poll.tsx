import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Icon, IconButton } from "../ui/Icon";
import { ballot, poll, vote } from "./follower";
import { advancePoll, asked, askTheRoom, closePoll, followers, publicPoll, tally } from "./presenter";
import { type Poll, type Question, role } from "./state";

/** A button that puts a question to the class. It shows only to a room's presenter. */
export function AskTheRoom(question: Question) {
  if (role.value !== "presenter") return null;
  return (
    <button type="button" class="button" onClick={() => askTheRoom(question)}>
      <Icon name="people" /> Ask the room
    </button>
  );
}

interface CardProps {
  poll: Poll;
  chosen?: number;
  choose?: (choice: number) => void;
  close: () => void;
  children: ComponentChildren;
}

function Card({ poll: { question, choices, tally, answer }, chosen, choose, close, children }: CardProps) {
  const total = tally?.reduce((sum, votes) => sum + votes, 0) || 1;
  return (
    <section class="poll" aria-label="Question to the room">
      <h2 aria-live="polite">{question}</h2>
      <ol>
        {choices.map((choice, index) => {
          const content = (
            <>
              <span class="poll-letter">{String.fromCharCode(65 + index)}</span>
              <span class="poll-text">{choice}</span>
              {index === answer && (
                <strong class="poll-right">
                  <Icon name="check" /> Right
                </strong>
              )}
              {tally && <span class="poll-votes">{tally[index]}</span>}
            </>
          );
          const look = {
            class: index === answer ? "poll-choice right" : "poll-choice",
            style: { "--share": `${(100 * (tally?.[index] ?? 0)) / total}%` },
          };
          return (
            <li key={index}>
              {choose ? (
                <button
                  type="button"
                  {...look}
                  aria-pressed={index === chosen}
                  disabled={Boolean(tally)}
                  onClick={() => choose(index)}
                >
                  {content}
                </button>
              ) : (
                <div {...look}>{content}</div>
              )}
            </li>
          );
        })}
      </ol>
      <div class="poll-footer">{children}</div>
      <span class="dialog-close">
        <IconButton icon="close" label="Close the question" onClick={close} />
      </span>
    </section>
  );
}

function PresentersPoll() {
  if (!asked.value || !publicPoll.value) return null;
  const { shown, question } = asked.value;
  const answered = tally.value.reduce((sum, votes) => sum + votes, 0);
  const next = {
    question: "Show the tally",
    tally: question.answer === undefined ? "Go on" : "Show the answer",
    answer: "Go on",
  };
  return (
    <Card poll={publicPoll.value} close={closePoll}>
      <span class="muted" role="status">
        {answered} of {Math.max(answered, followers.value)} answered
      </span>
      <button type="button" class="button primary" onClick={advancePoll}>
        {next[shown]}
      </button>
    </Card>
  );
}

function FollowersPoll() {
  const closed = useSignal<Poll | null>(null);
  const now = poll.value;
  if (!now) return null;
  const show = (shown: boolean) => () => {
    closed.value = shown ? null : now;
  };
  if (closed.value === now) {
    return (
      <button type="button" class="button primary poll-again" onClick={show(true)}>
        Show the question
      </button>
    );
  }
  const chosen = ballot.value?.poll === now.round ? ballot.value.choice : undefined;
  const open =
    chosen === undefined ? "Choose one. Nobody sees who chose what." : "Your answer is in. You can still change it.";
  return (
    <Card poll={now} chosen={chosen} choose={vote} close={show(false)}>
      <span class="muted" role="status">
        {now.tally ? "This is how the class answered." : open}
      </span>
    </Card>
  );
}

export function PollOverlay() {
  return role.value === "presenter" ? <PresentersPoll /> : <FollowersPoll />;
}
