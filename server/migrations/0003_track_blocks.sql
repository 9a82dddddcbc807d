CREATE TABLE `track_blocks` (
	`id` bigint unsigned NOT NULL,
	`part` smallint NOT NULL,
	`digest` bigint unsigned NOT NULL,
	`content` longblob NOT NULL,
	CONSTRAINT `track_blocks_id_part_pk` PRIMARY KEY(`id`,`part`)
);
--> statement-breakpoint
ALTER TABLE `article_tracks` DROP COLUMN `measurements`;--> statement-breakpoint
TRUNCATE TABLE `article_tracks`;--> statement-breakpoint
TRUNCATE TABLE `site_hours`;--> statement-breakpoint
TRUNCATE TABLE `story_ceilings`;--> statement-breakpoint
INSERT INTO `pending_work` (`stage`, `subjectId`) SELECT 'attention', `id` FROM `articles` ORDER BY `id` DESC;
