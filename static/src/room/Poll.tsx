import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Ballot } from "../store/wire";
import { t } from "../text";
import { Icon, IconButton } from "../ui/Icon";
import { ballot, livePoll, receipt, vote } from "./follower";
import { advancePoll, askAfresh, asked, askTheRoom, closePoll, publicPoll, tally } from "./polling";
import { followers } from "./presenter";
import { type Block, type Poll, type Question, role } from "./state";

/** A button that puts a question to the class. It shows only to a room's presenter. */
export function AskTheRoom(question: Question) {
  if (role.value !== "presenter") return null;
  return (
    <button type="button" class="button" onClick={() => askTheRoom(question)}>
      <Icon name="people" /> {t("Ask the room")}
    </button>
  );
}

function BlockView({ block }: { block: Block }) {
  if (typeof block === "string") return <p>{block}</p>;
  return (
    <div class="lesson-bars">
      {block.map(({ label, percent, text }) => (
        <>
          <span>{label}</span>
          <svg aria-hidden="true">
            <rect width={`${percent}%`} height="100%" rx="2" />
          </svg>
          <span>{text}</span>
        </>
      ))}
    </div>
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
    <section class="poll" aria-label={t("Question to the room")}>
      <div class="poll-question" aria-live="polite">
        {question.map((block, index) => (
          <BlockView key={index} block={block} />
        ))}
      </div>
      <ol>
        {choices.map((choice, index) => {
          const content = (
            <>
              <span class="poll-letter">{String.fromCharCode(65 + index)}</span>
              <span class="poll-text">{choice}</span>
              {index === answer && (
                <strong class="poll-right">
                  <Icon name="check" /> {t("Right")}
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
        <IconButton icon="close" label={t("Close the question")} onClick={close} />
      </span>
    </section>
  );
}

function PresentersPoll() {
  if (!asked.value || !publicPoll.value) return null;
  const { shown, question } = asked.value;
  const answered = tally.value.reduce((sum, votes) => sum + votes, 0);
  const next = {
    question: t("Show the tally"),
    tally: question.answer === undefined ? t("Go on") : t("Show the answer"),
    answer: t("Go on"),
  };
  return (
    <Card poll={publicPoll.value} close={closePoll}>
      <span class="muted" role="status">
        {t("{answered} of {all} answered", { answered, all: Math.max(answered, followers.value) })}
      </span>
      {shown !== "question" && (
        <button type="button" class="button poll-afresh" onClick={() => askAfresh(question)}>
          {t("Start a new vote")}
        </button>
      )}
      <button type="button" class="button primary" onClick={advancePoll}>
        {next[shown]}
      </button>
    </Card>
  );
}

/** Tells the student what has become of their vote. Only the presenter's count confirms it. */
function standing({ tally }: Poll, cast: number | undefined, counted: number | undefined): string {
  const pending = cast !== undefined && cast !== counted;
  if (tally && !pending) return t("This is how the class answered.");
  if (tally && counted === undefined) return t("The voting ended before your answer arrived, so it is not counted.");
  if (tally) return t("The voting ended before your change arrived, so your earlier answer is counted.");
  if (pending) return t("Sending your answer. It is not counted yet.");
  return counted === undefined
    ? t("Choose one. Nobody sees who chose what.")
    : t("Your answer is in. You can still change it.");
}

function FollowersPoll() {
  const closed = useSignal<Poll | null>(null);
  const now = livePoll.value;
  if (!now) return null;
  const show = (shown: boolean) => () => {
    closed.value = shown ? null : now;
  };
  if (closed.value === now) {
    return (
      <button type="button" class="button primary poll-again" onClick={show(true)}>
        {t("Show the question")}
      </button>
    );
  }
  const choiceOf = (found?: Ballot) => (found?.poll === now.round ? found.choice : undefined);
  const [cast, counted] = [choiceOf(ballot.value), choiceOf(receipt.value)];
  return (
    <Card poll={now} chosen={now.tally ? counted : (cast ?? counted)} choose={vote} close={show(false)}>
      <span class="muted" role="status">
        {standing(now, cast, counted)}
      </span>
    </Card>
  );
}

export function PollOverlay() {
  return role.value === "presenter" ? <PresentersPoll /> : <FollowersPoll />;
}
