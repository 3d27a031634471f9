/** The room's question, in the caption's place on every screen. */
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { predictions, questionOf } from "../lessons/predictions";
import type { Aside } from "../player/aside";
import type { Ballot } from "../store/wire";
import { locale, t } from "../text";
import { Icon, IconButton } from "../ui/Icon";
import { ballot, livePoll, receipt, vote } from "./follower";
import { advancePoll, askAfresh, asked, closePoll, publicPoll, tally } from "./polling";
import { followers } from "./presenter";
import { following, voting } from "./shared";
import { type Block, type Poll, role } from "./state";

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
  close?: () => void;
  children: ComponentChildren;
}

function Card({ poll: { question, choices, tally, answer }, chosen, choose, close, children }: CardProps) {
  const total = tally?.reduce((sum, votes) => sum + votes, 0) || 1;
  return (
    <section class="poll question" aria-label={t("Question to the room")}>
      <div class="poll-question">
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
      <div class="poll-footer">
        {children}
        {close && <IconButton icon="close" label={t("Close the question")} onClick={close} />}
      </div>
    </section>
  );
}

function PresentersPoll() {
  if (!asked.value || !publicPoll.value) return null;
  const { shown, question } = asked.value;
  const answered = tally.value.reduce((sum, votes) => sum + votes, 0);

  return (
    <Card poll={publicPoll.value} close={closePoll}>
      <span class="muted" role="status">
        {t("{answered} of {all} answered", { answered, all: Math.max(answered, followers.value) })}
      </span>
      {shown !== "question" && (
        <button type="button" class="button quiet" onClick={() => askAfresh(question)}>
          {t("Start a new vote")}
        </button>
      )}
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

/** The poll that this follower has put away, once its answer was shown. */
const dismissed = signal<Poll | null>(null);

function dismiss(): void {
  dismissed.value = livePoll.peek();
}

/** A follower's own lesson has the presenter's question in the follower's language, while it shows the same run. */
function inOwnLanguage(poll: Poll): Poll {
  if (poll.locale === locale || !following.value) return poll;
  const own = predictions.value.map(questionOf).find(({ id }) => id === poll.id);
  return own?.choices.length === poll.choices.length ? { ...poll, question: own.question, choices: own.choices } : poll;
}

function FollowersPoll({ now }: { now: Poll }) {
  const choiceOf = (found?: Ballot) => (found?.poll === now.round ? found.choice : undefined);
  const [cast, counted] = [choiceOf(ballot.value), choiceOf(receipt.value)];
  return (
    <Card
      poll={inOwnLanguage(now)}
      chosen={now.tally ? counted : (cast ?? counted)}
      choose={vote}
      close={voting.value ? undefined : dismiss}
    >
      <span class="muted" role="status">
        {standing(now, cast, counted)}
      </span>
    </Card>
  );
}

export function pollAside(): Aside | undefined {
  if (role.value === "presenter" && asked.value) {
    const label = { question: t("Show the tally"), tally: t("Show the answer"), answer: t("Explain") }[
      asked.value.shown
    ];
    return { text: <PresentersPoll />, alone: true, forward: { label, run: advancePoll }, back: closePoll };
  }
  const now = livePoll.value;
  if (!now || now === dismissed.value) return undefined;
  return { text: <FollowersPoll now={now} />, alone: true, forward: { run: dismiss }, back: dismiss };
}
