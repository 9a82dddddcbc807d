CREATE TABLE `credentials` (
	`id` bigint unsigned AUTO_INCREMENT NOT NULL,
	`secretDigest` binary(16) NOT NULL,
	`kind` varchar(20) NOT NULL,
	`name` varchar(100) NOT NULL,
	`role` varchar(20) NOT NULL,
	`userId` bigint unsigned,
	`createdAt` datetime(3) NOT NULL,
	`expiresAt` datetime(3),
	`lastSeenAt` datetime(3),
	CONSTRAINT `credentials_id` PRIMARY KEY(`id`),
	CONSTRAINT `credentials_secretDigest_unique` UNIQUE(`secretDigest`)
);
--> statement-breakpoint
CREATE TABLE `one_time_codes` (
	`codeDigest` binary(16) NOT NULL,
	`purpose` varchar(20) NOT NULL,
	`userId` bigint unsigned,
	`expiresAt` datetime(3) NOT NULL,
	CONSTRAINT `one_time_codes_codeDigest` PRIMARY KEY(`codeDigest`)
);
--> statement-breakpoint
CREATE TABLE `users` (
	`id` bigint unsigned AUTO_INCREMENT NOT NULL,
	`name` varchar(100) NOT NULL,
	`passwordHash` varchar(255) NOT NULL,
	`role` varchar(20) NOT NULL,
	`createdAt` datetime(3) NOT NULL,
	CONSTRAINT `users_id` PRIMARY KEY(`id`),
	CONSTRAINT `users_name_unique` UNIQUE(`name`)
);
--> statement-breakpoint
CREATE TABLE `article_aliases` (
	`alias` binary(16) NOT NULL,
	`articleId` bigint unsigned NOT NULL,
	CONSTRAINT `article_aliases_alias` PRIMARY KEY(`alias`)
);
--> statement-breakpoint
CREATE TABLE `article_revisions` (
	`articleId` bigint unsigned NOT NULL,
	`contentDigest` binary(16) NOT NULL,
	`replacedAt` datetime(3) NOT NULL,
	`title` varchar(1000) NOT NULL,
	`body` mediumtext NOT NULL,
	CONSTRAINT `article_revisions_articleId_contentDigest_pk` PRIMARY KEY(`articleId`,`contentDigest`)
);
--> statement-breakpoint
CREATE TABLE `article_texts` (
	`articleId` bigint unsigned NOT NULL,
	`body` mediumtext NOT NULL,
	`images` json,
	CONSTRAINT `article_texts_articleId` PRIMARY KEY(`articleId`)
);
--> statement-breakpoint
CREATE TABLE `articles` (
	`id` bigint unsigned AUTO_INCREMENT NOT NULL,
	`url` text,
	`title` varchar(1000) NOT NULL,
	`site` varchar(255) NOT NULL,
	`source` varchar(200),
	`author` varchar(200),
	`externalId` varchar(200),
	`publishedAt` datetime(3),
	`firstSeenAt` datetime(3) NOT NULL,
	`newsTime` datetime(3) NOT NULL,
	`takenDownAt` datetime(3),
	`hasBody` boolean NOT NULL,
	`contentDigest` binary(16) NOT NULL,
	`onlyCaptured` boolean NOT NULL,
	`firstAlias` binary(16) NOT NULL,
	CONSTRAINT `articles_id` PRIMARY KEY(`id`),
	CONSTRAINT `articles_firstAlias_unique` UNIQUE(`firstAlias`)
);
--> statement-breakpoint
CREATE TABLE `readings` (
	`articleId` bigint unsigned NOT NULL,
	`observedAt` datetime(3) NOT NULL,
	`list` varchar(255) NOT NULL,
	`views` bigint unsigned,
	`comments` bigint unsigned,
	`participants` bigint unsigned,
	`likes` bigint unsigned,
	`topicViews` bigint unsigned,
	`heat` bigint unsigned,
	`rank` int unsigned,
	CONSTRAINT `readings_articleId_observedAt_list_pk` PRIMARY KEY(`articleId`,`observedAt`,`list`)
);
--> statement-breakpoint
CREATE TABLE `preferences` (
	`name` varchar(64) NOT NULL,
	`value` text NOT NULL,
	CONSTRAINT `preferences_name` PRIMARY KEY(`name`)
);
--> statement-breakpoint
CREATE TABLE `article_terms` (
	`articleId` bigint unsigned NOT NULL,
	`newsTime` datetime(3) NOT NULL,
	`site` varchar(255) NOT NULL,
	`title` varchar(1000) NOT NULL,
	`contentDigest` binary(16) NOT NULL,
	`generation` bigint unsigned NOT NULL,
	`terms` text NOT NULL,
	CONSTRAINT `article_terms_articleId` PRIMARY KEY(`articleId`)
);
--> statement-breakpoint
CREATE TABLE `stories` (
	`id` bigint unsigned AUTO_INCREMENT NOT NULL,
	`title` varchar(1000) NOT NULL,
	`isNamed` boolean NOT NULL DEFAULT false,
	`keywords` json NOT NULL,
	`extract` text NOT NULL,
	`articleCount` bigint unsigned NOT NULL,
	`firstAt` datetime(3) NOT NULL,
	`lastAt` datetime(3) NOT NULL,
	CONSTRAINT `stories_id` PRIMARY KEY(`id`)
);
--> statement-breakpoint
CREATE TABLE `story_articles` (
	`articleId` bigint unsigned NOT NULL,
	`storyId` bigint unsigned NOT NULL,
	`settled` boolean NOT NULL DEFAULT false,
	CONSTRAINT `story_articles_articleId` PRIMARY KEY(`articleId`)
);
--> statement-breakpoint
CREATE TABLE `story_ledger` (
	`id` tinyint NOT NULL,
	`revision` bigint unsigned NOT NULL DEFAULT 0,
	`generation` bigint unsigned NOT NULL DEFAULT 0,
	`lastStoryId` bigint unsigned NOT NULL DEFAULT 0,
	`vocabulary` json,
	CONSTRAINT `story_ledger_id` PRIMARY KEY(`id`)
);
--> statement-breakpoint
CREATE TABLE `story_redirects` (
	`formerId` bigint unsigned NOT NULL,
	`storyId` bigint unsigned NOT NULL,
	CONSTRAINT `story_redirects_formerId` PRIMARY KEY(`formerId`)
);
--> statement-breakpoint
CREATE TABLE `pending_work` (
	`id` bigint unsigned AUTO_INCREMENT NOT NULL,
	`stage` varchar(20) NOT NULL,
	`articleId` bigint unsigned NOT NULL,
	`failure` varchar(500),
	CONSTRAINT `pending_work_id` PRIMARY KEY(`id`)
);
--> statement-breakpoint
CREATE INDEX `by_user` ON `credentials` (`userId`);--> statement-breakpoint
CREATE INDEX `by_article` ON `article_aliases` (`articleId`);--> statement-breakpoint
CREATE INDEX `by_time` ON `articles` (`newsTime`,`site`);--> statement-breakpoint
CREATE INDEX `by_site` ON `articles` (`site`,`newsTime`);--> statement-breakpoint
CREATE INDEX `by_time` ON `article_terms` (`newsTime`);--> statement-breakpoint
CREATE INDEX `by_last` ON `stories` (`lastAt`);--> statement-breakpoint
CREATE INDEX `by_story` ON `story_articles` (`storyId`);--> statement-breakpoint
CREATE INDEX `by_story` ON `story_redirects` (`storyId`);--> statement-breakpoint
CREATE INDEX `by_stage` ON `pending_work` (`stage`,`id`);