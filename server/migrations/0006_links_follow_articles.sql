ALTER TABLE `story_redirects` ADD `articleId` bigint unsigned;--> statement-breakpoint
CREATE INDEX `by_article` ON `story_redirects` (`articleId`);