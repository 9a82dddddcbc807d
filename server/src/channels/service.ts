import type { SiteRequest, SiteResponse } from '@newsvane/shared/collect/fetcher';
import type { AddressGuard } from '../crawl/web/private-addresses';
import type { Attachment, Message } from './message';

export interface Parcel {
  /** The same at each attempt, so that a receiver can drop a repeat. */
  id: number;
  message: Message;
  attachment?: Attachment;
}

/** The guarded ways out of the server. */
export interface Outlet {
  request: (request: SiteRequest) => Promise<SiteResponse>;
  guard: AddressGuard;
  signal: AbortSignal;
}

/** All that is particular to one kind of channel. */
export interface Service<Settings> {
  /** Tells channels apart, and gives nothing away. */
  target(settings: Settings): string;
  /** The least time between two messages. Alerts that pile up meanwhile go out together. */
  pauseMs: number;
  takesFiles?: boolean;
  /** Left out where there is no limit. */
  fits?(message: Message, settings: Settings): boolean;
  /** Left out where the receiver comes for its messages. */
  send?(settings: Settings, parcel: Parcel, outlet: Outlet): Promise<void>;
}

export interface RefusalTerms {
  /** How many attempts are worth making in all. */
  attempts?: number;
  /** How long the service wants to be left alone. */
  restMs?: number;
}

/** Sending the same again would change nothing. */
export const FOR_GOOD: RefusalTerms = { attempts: 1 };

/** A service did not take a message. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    message: string,
    readonly terms: RefusalTerms = {},
  ) {
    super(message);
  }
}
