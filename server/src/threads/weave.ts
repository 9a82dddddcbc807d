import { DAY } from '@newsvane/shared/values/time';
import { combine, cosine, weightiest, weightIn, type Subject } from './subject';

/** The affinity from which a story joins a thread, and from which two threads become one. */
const JOIN_AFFINITY = 0.2;
const MERGE_AFFINITY = 0.27;

/** A week's silence costs .03 of affinity, and a year's .09. */
const SILENCE_TOLL = 0.015;

const CUES_PER_STORY = 8;

/** A story as threads see it. */
export interface Episode {
  storyId: number;
  time: number;
  subject: Subject;
  /** The terms by which it looks for its thread, and by which later stories find that. */
  cues: number[];
}

export interface Member {
  storyId: number;
  subject: Subject;
  threadId: number;
}

export interface Thread {
  id: number;
  size: number;
  /** The sum of its stories' subjects. */
  subject: Subject;
  firstTime: number;
  lastTime: number;
}

/** The threads that a term leads to. Two at most, so that a larger archive offers no more. */
export interface Cue {
  latestId: number;
  strongestId: number;
}

export const leadsOf = ({ latestId, strongestId }: Cue): number[] => [latestId, strongestId];

export function toEpisode(storyId: number, time: number, subject: Subject): Episode {
  return { storyId, time, subject, cues: weightiest(subject, CUES_PER_STORY).keys };
}

/** The cosine of two subjects, less a toll for the silence between them. */
function affinity(a: Thread, b: Thread): number {
  const silence = Math.max(0, a.firstTime - b.lastTime, b.firstTime - a.lastTime) / DAY;
  return cosine(a.subject, b.subject) - SILENCE_TOLL * Math.log1p(silence);
}

/** Sorts stories into threads. It knows only the threads and cues that it was given. */
export class Weave {
  /** The threads that were founded, altered or ended. */
  readonly changed = new Set<number>();
  /** Each thread that was merged, and the one that took its stories. */
  readonly successors = new Map<number, number>();

  constructor(
    readonly threads: Map<number, Thread>,
    readonly cues: Map<number, Cue>,
    private lastThreadId: number,
  ) {}

  /** Where a thread's stories are by now. */
  currentId(threadId: number): number {
    const successor = this.successors.get(threadId);
    return successor ? this.currentId(successor) : threadId;
  }

  /** Takes a story out of its thread. Returns the thread's id if that is the end of it. */
  remove({ threadId, subject }: Member): number | undefined {
    const thread = this.threads.get(this.currentId(threadId));
    if (!thread) return undefined;
    this.changed.add(thread.id);
    thread.subject = combine(thread.subject, subject, -1);
    if (--thread.size > 0) return undefined;
    this.threads.delete(thread.id);
    return thread.id;
  }

  /** Places a story, afresh if it was a member before. Returns the id of its thread. */
  place(episode: Episode, before?: Member): number {
    const id = (before && this.remove(before)) ?? ++this.lastThreadId;
    const { subject, time } = episode;
    let thread: Thread = { id, size: 1, subject, firstTime: time, lastTime: time };
    const candidates = this.candidatesFor(episode, before);
    this.threads.set(id, thread);
    this.changed.add(id);

    // The story joins one thread, and may then show that others are the same one.
    for (let least = JOIN_AFFINITY; ; least = MERGE_AFFINITY) {
      const closest = closestTo(thread, candidates, least);
      if (!closest) break;
      candidates.delete(closest);
      thread = this.merge(closest, thread);
    }
    for (const key of episode.cues) this.point(key, thread);
    return thread.id;
  }

  private candidatesFor(episode: Episode, before?: Member): Set<Thread> {
    const candidates = new Set<Thread>();
    const consider = (id: number): void => {
      const thread = this.threads.get(this.currentId(id));
      if (thread) candidates.add(thread);
    };
    for (const key of episode.cues) {
      const cue = this.cues.get(key);
      if (cue) leadsOf(cue).forEach(consider);
    }
    if (before) consider(before.threadId);
    return candidates;
  }

  /** The larger keeps its id, so that fewer stories have to move. */
  private merge(a: Thread, b: Thread): Thread {
    const [kept, ended] = a.size >= b.size ? [a, b] : [b, a];
    kept.size += ended.size;
    kept.subject = combine(kept.subject, ended.subject, 1);
    kept.firstTime = Math.min(kept.firstTime, ended.firstTime);
    kept.lastTime = Math.max(kept.lastTime, ended.lastTime);
    this.threads.delete(ended.id);
    this.successors.set(ended.id, kept.id);
    this.changed.add(kept.id).add(ended.id);
    return kept;
  }

  private point(key: number, thread: Thread): void {
    const holder = this.threads.get(this.currentId(this.cues.get(key)?.strongestId ?? 0));
    const strengthIn = ({ subject }: Thread): number => weightIn(subject, key);
    const strongest = holder && strengthIn(holder) > strengthIn(thread) ? holder : thread;
    this.cues.set(key, { latestId: thread.id, strongestId: strongest.id });
  }
}

function closestTo(thread: Thread, candidates: Set<Thread>, least: number): Thread | undefined {
  let closest: Thread | undefined;
  let best = least;
  for (const candidate of candidates) {
    const score = affinity(thread, candidate);
    if (score > best) [closest, best] = [candidate, score];
  }
  return closest;
}
