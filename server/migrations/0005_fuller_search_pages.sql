DELETE FROM `search_segments`;--> statement-breakpoint
TRUNCATE TABLE `search_pages`;--> statement-breakpoint
TRUNCATE TABLE `search_articles`;--> statement-breakpoint
INSERT INTO `pending_work` (`stage`, `subjectId`) SELECT 'search', `id` FROM `articles` ORDER BY `id` DESC;
