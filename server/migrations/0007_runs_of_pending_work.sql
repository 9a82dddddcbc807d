ALTER TABLE `pending_work` ADD `span` int unsigned DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE `stage_attempts` ADD `subjectId` bigint unsigned NOT NULL;--> statement-breakpoint
ALTER TABLE `stage_attempts` DROP COLUMN `workId`;--> statement-breakpoint
ALTER TABLE `pending_work` RENAME COLUMN `subjectId` TO `firstId`;
