/** The presenter's questions to the class. This page counts the votes, and keeps them until the lesson ends. */
import { computed, signal } from "@preact/signals";
import { randomId } from "../documents/bytes";
import type { Ballot } from "../store/wire";
import { locale } from "../text";
import type { Poll, Question } from "./state";

export interface Round {
  question: Question;
  round: string;
  shown: "question" | "tally" | "answer";
  /** Each voter's choice. */
  votes: Record<string, number>;
}

export interface Polling {
  /** The question that is on every screen. */
  asked?: Round;
  /** The questions that were asked and closed. */
  closed?: Round[];
}

export const polling = signal<Polling>({});
export const asked = computed(() => polling.value.asked);

export const tally = computed(() => {
  const votes = Object.values(asked.value?.votes ?? {});
  return asked.value?.question.choices.map((_, choice) => votes.filter((vote) => vote === choice).length) ?? [];
});

/** The poll without what the presenter still holds back. */
export const publicPoll = computed<Poll | null>(() => {
  if (!asked.value) return null;
  const { question, round, shown } = asked.value;
  return {
    ...question,
    round,
    locale,
    tally: shown === "question" ? undefined : tally.value,
    answer: shown === "answer" ? question.answer : undefined,
  };
});

/** The ballots that are in the tally, by voter. */
export const countedBallots = computed<Record<string, Ballot>>(() => {
  const { round = "", votes = {} } = asked.value ?? {};
  return Object.fromEntries(Object.entries(votes).map(([voter, choice]) => [voter, { poll: round, choice }]));
});

/** Each voter's latest ballot. One that came while its question was closed counts if the voting goes on. */
let received: Record<string, Ballot> = {};

function show(round: Round): void {
  const cast = Object.entries(received).filter(([, { poll }]) => poll === round.round && round.shown === "question");
  const votes = { ...round.votes, ...Object.fromEntries(cast.map(([voter, { choice }]) => [voter, choice])) };
  polling.value = { ...polling.peek(), asked: { ...round, votes } };
}

export function count(ballots: Record<string, Ballot>): void {
  received = ballots;
  const now = asked.peek();
  if (now) show(now);
}

/** Starts the voting from nothing. */
export function askAfresh(question: Question): void {
  show({ question, round: randomId(), shown: "question", votes: {} });
}

export const isAbout = (question: Question, round?: Round) =>
  JSON.stringify(round?.question) === JSON.stringify(question);

/** Whether the class has been shown its answer. */
export function wasAnswered(question: Question): boolean {
  const { asked: now, closed = [] } = polling.value;
  return [...closed, now].findLast((round) => isAbout(question, round))?.shown === "answer";
}

/** A question that was asked before comes back with its votes. */
export function askTheRoom(question: Question): void {
  closePoll();
  const earlier = polling.peek().closed?.find((round) => isAbout(question, round));
  if (earlier) show(earlier);
  else askAfresh(question);
}

export function closePoll(): void {
  const { asked: now, closed = [] } = polling.peek();
  if (now) polling.value = { closed: [...closed.filter(({ question }) => question.id !== now.question.id), now] };
}

/** Goes from the question to its tally, to its answer, and back to the lesson. */
export function advancePoll(): void {
  const now = asked.peek();
  if (now?.shown === "question") show({ ...now, shown: "tally" });
  else if (now?.shown === "tally" && now.question.answer !== undefined) show({ ...now, shown: "answer" });
  else closePoll();
}

/** Drops the questions of every lesson but this one. */
export function keepQuestionsOf(lesson: string | undefined): void {
  const belongs = ({ question }: Round) => lesson !== undefined && question.id.startsWith(`${lesson}/`);
  const { asked: now, closed } = polling.peek();
  polling.value = { asked: now && belongs(now) ? now : undefined, closed: closed?.filter(belongs) };
}
