DROP TABLE `article_tracks`;--> statement-breakpoint
DROP TABLE `story_ceilings`;--> statement-breakpoint
ALTER TABLE `track_blocks` ADD `beginsAt` bigint NOT NULL;--> statement-breakpoint
ALTER TABLE `track_blocks` ADD `endsAt` bigint NOT NULL;--> statement-breakpoint
CREATE INDEX `by_end` ON `track_blocks` (`endsAt`,`beginsAt`,`digest`);--> statement-breakpoint
UPDATE `track_blocks` SET `beginsAt` = -9000000000000000, `endsAt` = 9000000000000000;
