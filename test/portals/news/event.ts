/** Something that never happened, in places and companies that do not exist. */
export interface InventedEvent {
  /** How long before the world's present the first report appears. */
  hoursAgo: number;
  /** The views that one report ends up with. */
  audience: number;
  /** Hours after the first report at which a second wave of readers comes. */
  flaresAfter?: number;
  /** How a hot list words it. */
  topic?: string;
  /** One for each portal that reports it. */
  reports: [title: string, lead: string][];
  /** Paragraphs that the reports draw on, each in its own selection. */
  details: string[];
}
