CREATE TABLE `audit_log` (
	`id` bigint unsigned AUTO_INCREMENT NOT NULL,
	`at` datetime(3) NOT NULL,
	`actor` varchar(255),
	`action` varchar(255) NOT NULL,
	`details` json NOT NULL,
	CONSTRAINT `audit_log_id` PRIMARY KEY(`id`)
);
--> statement-breakpoint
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
	`passwordHash` varchar(255),
	`role` varchar(20) NOT NULL,
	`createdAt` datetime(3) NOT NULL,
	`disabledAt` datetime(3),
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
	`body` mediumblob NOT NULL,
	CONSTRAINT `article_revisions_articleId_contentDigest_pk` PRIMARY KEY(`articleId`,`contentDigest`)
);
--> statement-breakpoint
CREATE TABLE `article_texts` (
	`articleId` bigint unsigned NOT NULL,
	`body` mediumblob NOT NULL,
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
CREATE TABLE `article_tracks` (
	`storyId` bigint unsigned NOT NULL,
	`articleId` bigint unsigned NOT NULL,
	`site` varchar(255) NOT NULL,
	`newsTime` bigint NOT NULL,
	`endsAt` bigint NOT NULL,
	`measurements` longtext,
	CONSTRAINT `article_tracks_storyId_articleId_pk` PRIMARY KEY(`storyId`,`articleId`),
	CONSTRAINT `article_tracks_articleId_unique` UNIQUE(`articleId`)
);
--> statement-breakpoint
CREATE TABLE `site_hours` (
	`measure` varchar(16) NOT NULL,
	`hour` bigint NOT NULL,
	`site` varchar(255) NOT NULL,
	`amount` bigint NOT NULL,
	`amountByPace` bigint NOT NULL,
	`measuredMs` bigint NOT NULL,
	`articleDays` bigint NOT NULL,
	CONSTRAINT `site_hours_measure_hour_site_pk` PRIMARY KEY(`measure`,`hour`,`site`)
);
--> statement-breakpoint
CREATE TABLE `story_ceilings` (
	`storyId` bigint unsigned NOT NULL,
	`measure` varchar(16) NOT NULL,
	`site` varchar(255) NOT NULL,
	`beginsAt` bigint NOT NULL,
	`endsAt` bigint NOT NULL,
	`indexCeiling` double NOT NULL,
	`ownCeiling` double NOT NULL,
	CONSTRAINT `story_ceilings_storyId_measure_site_beginsAt_pk` PRIMARY KEY(`storyId`,`measure`,`site`,`beginsAt`)
);
--> statement-breakpoint
CREATE TABLE `backups` (
	`id` bigint unsigned AUTO_INCREMENT NOT NULL,
	`machine` varchar(255) NOT NULL,
	`file` text NOT NULL,
	`startedAt` datetime(3) NOT NULL,
	`bytes` bigint unsigned,
	`failure` varchar(500),
	CONSTRAINT `backups_id` PRIMARY KEY(`id`)
);
--> statement-breakpoint
CREATE TABLE `attachments` (
	`deliveryId` bigint unsigned NOT NULL,
	`name` varchar(255) NOT NULL,
	`contentType` varchar(255) NOT NULL,
	`content` longblob NOT NULL,
	CONSTRAINT `attachments_deliveryId` PRIMARY KEY(`deliveryId`)
);
--> statement-breakpoint
CREATE TABLE `channels` (
	`id` bigint unsigned AUTO_INCREMENT NOT NULL,
	`owner` varchar(40) NOT NULL,
	`name` varchar(100) NOT NULL,
	`settings` json NOT NULL,
	`destination` binary(16) NOT NULL,
	`sourceNotices` boolean NOT NULL,
	`restsUntil` datetime(3) NOT NULL,
	CONSTRAINT `channels_id` PRIMARY KEY(`id`),
	CONSTRAINT `by_owner` UNIQUE(`owner`,`destination`)
);
--> statement-breakpoint
CREATE TABLE `deliveries` (
	`id` bigint unsigned AUTO_INCREMENT NOT NULL,
	`channelId` bigint unsigned NOT NULL,
	`message` json NOT NULL,
	`state` varchar(20) NOT NULL,
	`attempts` int NOT NULL DEFAULT 0,
	`failure` varchar(500),
	`createdAt` datetime(3) NOT NULL,
	`dueAt` datetime(3) NOT NULL,
	CONSTRAINT `deliveries_id` PRIMARY KEY(`id`)
);
--> statement-breakpoint
CREATE TABLE `archived_pages` (
	`id` bigint unsigned AUTO_INCREMENT NOT NULL,
	`url` text NOT NULL,
	`urlDigest` binary(16) NOT NULL,
	`fetchedAt` datetime(3) NOT NULL,
	`ip` varchar(45),
	`status` smallint NOT NULL,
	`headers` json NOT NULL,
	`length` int NOT NULL,
	`body` longblob NOT NULL,
	`articleId` bigint unsigned,
	`wanted` json,
	CONSTRAINT `archived_pages_id` PRIMARY KEY(`id`)
);
--> statement-breakpoint
CREATE TABLE `captures` (
	`receipt` binary(16) NOT NULL,
	`upload` binary(16),
	`articleId` bigint unsigned,
	CONSTRAINT `captures_receipt` PRIMARY KEY(`receipt`)
);
--> statement-breakpoint
CREATE TABLE `comment_pages` (
	`articleId` bigint unsigned NOT NULL,
	`readAt` datetime(3) NOT NULL,
	`comments` json NOT NULL,
	CONSTRAINT `comment_pages_articleId` PRIMARY KEY(`articleId`)
);
--> statement-breakpoint
CREATE TABLE `crawled_pages` (
	`id` bigint unsigned AUTO_INCREMENT NOT NULL,
	`crawlId` bigint unsigned NOT NULL,
	`taskId` bigint unsigned NOT NULL,
	`url` text NOT NULL,
	`depth` int NOT NULL,
	`fetchedAt` datetime(3) NOT NULL,
	`outcome` varchar(20) NOT NULL,
	`title` varchar(1000),
	`relevance` double,
	`failureCause` varchar(20),
	`failureMessage` varchar(500),
	`contentDigest` binary(16),
	`articleId` bigint unsigned,
	`archiveId` bigint unsigned,
	CONSTRAINT `crawled_pages_id` PRIMARY KEY(`id`),
	CONSTRAINT `crawled_pages_taskId_unique` UNIQUE(`taskId`)
);
--> statement-breakpoint
CREATE TABLE `crawls` (
	`id` bigint unsigned AUTO_INCREMENT NOT NULL,
	`settings` json NOT NULL,
	`state` varchar(10) NOT NULL,
	`schedule` json,
	`nextRunAt` datetime(3),
	`startedAt` datetime(3) NOT NULL,
	`finishedAt` datetime(3),
	`unvisited` int NOT NULL DEFAULT 0,
	CONSTRAINT `crawls_id` PRIMARY KEY(`id`)
);
--> statement-breakpoint
CREATE TABLE `hosts` (
	`host` varchar(270) NOT NULL,
	`freeAt` datetime(3) NOT NULL,
	`leaseId` bigint unsigned,
	`collectorId` bigint unsigned,
	`collectorName` varchar(200),
	`wantedUntil` datetime(3),
	`searchesAt` datetime(3),
	`crawlDelayMs` int NOT NULL DEFAULT 0,
	`strikes` int NOT NULL DEFAULT 0,
	`pausedUntil` datetime(3),
	`pauseCause` varchar(20),
	`pauseMessage` varchar(500),
	`pausesBrowsers` boolean NOT NULL DEFAULT false,
	CONSTRAINT `hosts_host` PRIMARY KEY(`host`)
);
--> statement-breakpoint
CREATE TABLE `lanes` (
	`id` binary(16) NOT NULL,
	`host` varchar(270) NOT NULL,
	`site` varchar(255) NOT NULL,
	`kind` varchar(20) NOT NULL,
	`crawlId` bigint unsigned,
	`browserOnly` boolean NOT NULL,
	`dueAt` datetime(3),
	CONSTRAINT `lanes_id` PRIMARY KEY(`id`)
);
--> statement-breakpoint
CREATE TABLE `site_grants` (
	`site` varchar(255) NOT NULL,
	`askedAt` datetime(3) NOT NULL,
	CONSTRAINT `site_grants_site` PRIMARY KEY(`site`)
);
--> statement-breakpoint
CREATE TABLE `tasks` (
	`id` bigint unsigned AUTO_INCREMENT NOT NULL,
	`key` binary(16),
	`laneId` binary(16) NOT NULL,
	`url` text NOT NULL,
	`details` json NOT NULL,
	`state` varchar(10) NOT NULL,
	`priority` double NOT NULL,
	`depth` int NOT NULL,
	`dueAt` datetime(3) NOT NULL,
	`changedAt` datetime(3) NOT NULL,
	`leaseId` bigint unsigned,
	`failures` int NOT NULL DEFAULT 0,
	`failureCause` varchar(20),
	`failureMessage` varchar(500),
	`sourceId` bigint unsigned,
	`articleId` bigint unsigned,
	CONSTRAINT `tasks_id` PRIMARY KEY(`id`),
	CONSTRAINT `tasks_key_unique` UNIQUE(`key`)
);
--> statement-breakpoint
CREATE TABLE `sources` (
	`id` bigint unsigned AUTO_INCREMENT NOT NULL,
	`key` binary(16) NOT NULL,
	`site` varchar(255) NOT NULL,
	`list` varchar(100),
	`url` text,
	`words` varchar(100),
	`name` varchar(200),
	`selectors` json,
	`loadInTab` boolean NOT NULL DEFAULT false,
	`format` varchar(20),
	`counterKeys` json,
	`enabled` boolean NOT NULL DEFAULT false,
	`schedule` json NOT NULL,
	`lastRunAt` datetime(3),
	`answeredAt` datetime(3),
	`failureCause` varchar(20),
	`failureMessage` varchar(500),
	`itemCount` int,
	`newestItemAt` datetime(3),
	`fingerprint` varchar(40),
	`unchangedSince` datetime(3),
	`fallback` json,
	CONSTRAINT `sources_id` PRIMARY KEY(`id`),
	CONSTRAINT `sources_key_unique` UNIQUE(`key`)
);
--> statement-breakpoint
CREATE TABLE `preferences` (
	`name` varchar(64) NOT NULL,
	`value` text NOT NULL,
	CONSTRAINT `preferences_name` PRIMARY KEY(`name`)
);
--> statement-breakpoint
CREATE TABLE `report_schedules` (
	`id` bigint unsigned AUTO_INCREMENT NOT NULL,
	`owner` varchar(40) NOT NULL,
	`fields` json NOT NULL,
	`coveredTo` datetime(3) NOT NULL,
	`dueAt` datetime(3) NOT NULL,
	`failure` varchar(500),
	CONSTRAINT `report_schedules_id` PRIMARY KEY(`id`)
);
--> statement-breakpoint
CREATE TABLE `reports` (
	`id` bigint unsigned AUTO_INCREMENT NOT NULL,
	`owner` varchar(40) NOT NULL,
	`name` varchar(100) NOT NULL,
	`format` varchar(10) NOT NULL,
	`beginsAt` datetime(3) NOT NULL,
	`endsAt` datetime(3) NOT NULL,
	`createdAt` datetime(3) NOT NULL,
	`fileName` varchar(255) NOT NULL,
	`content` longblob NOT NULL,
	CONSTRAINT `reports_id` PRIMARY KEY(`id`)
);
--> statement-breakpoint
CREATE TABLE `source_hours` (
	`hour` bigint unsigned NOT NULL,
	`sourceId` bigint unsigned NOT NULL,
	`site` varchar(255) NOT NULL,
	`answered` boolean NOT NULL,
	CONSTRAINT `source_hours_hour_sourceId_pk` PRIMARY KEY(`hour`,`sourceId`)
);
--> statement-breakpoint
CREATE TABLE `search_articles` (
	`articleId` bigint unsigned NOT NULL,
	`segmentId` bigint unsigned NOT NULL,
	`size` int unsigned NOT NULL,
	CONSTRAINT `search_articles_articleId` PRIMARY KEY(`articleId`)
);
--> statement-breakpoint
CREATE TABLE `search_pages` (
	`id` bigint unsigned NOT NULL,
	`content` longblob NOT NULL,
	CONSTRAINT `search_pages_id` PRIMARY KEY(`id`)
);
--> statement-breakpoint
CREATE TABLE `search_segments` (
	`id` bigint unsigned AUTO_INCREMENT NOT NULL,
	`size` bigint NOT NULL,
	`struck` longtext NOT NULL,
	`catalogue` longtext NOT NULL,
	CONSTRAINT `search_segments_id` PRIMARY KEY(`id`)
);
--> statement-breakpoint
CREATE TABLE `article_terms` (
	`articleId` bigint unsigned NOT NULL,
	`newsTime` datetime(3) NOT NULL,
	`site` varchar(255) NOT NULL,
	`title` varchar(1000) NOT NULL,
	`contentDigest` binary(16) NOT NULL,
	`generation` bigint unsigned NOT NULL,
	`wording` mediumblob NOT NULL,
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
	`score` double,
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
CREATE TABLE `thread_cues` (
	`term` int unsigned NOT NULL,
	`latestId` bigint unsigned NOT NULL,
	`strongestId` bigint unsigned NOT NULL,
	CONSTRAINT `thread_cues_term` PRIMARY KEY(`term`)
);
--> statement-breakpoint
CREATE TABLE `thread_stories` (
	`storyId` bigint unsigned NOT NULL,
	`threadId` bigint unsigned NOT NULL,
	`subject` longblob NOT NULL,
	CONSTRAINT `thread_stories_storyId` PRIMARY KEY(`storyId`)
);
--> statement-breakpoint
CREATE TABLE `threads` (
	`id` bigint unsigned NOT NULL,
	`size` int unsigned NOT NULL,
	`subject` longblob NOT NULL,
	`firstAt` datetime(3) NOT NULL,
	`lastAt` datetime(3) NOT NULL,
	CONSTRAINT `threads_id` PRIMARY KEY(`id`)
);
--> statement-breakpoint
CREATE TABLE `alerts` (
	`id` bigint unsigned AUTO_INCREMENT NOT NULL,
	`owner` varchar(40) NOT NULL,
	`watchId` bigint unsigned,
	`item` json NOT NULL,
	`createdAt` datetime(3) NOT NULL,
	CONSTRAINT `alerts_id` PRIMARY KEY(`id`)
);
--> statement-breakpoint
CREATE TABLE `broken_sources` (
	`sourceId` bigint unsigned NOT NULL,
	`since` datetime(3) NOT NULL,
	`isTold` boolean NOT NULL,
	CONSTRAINT `broken_sources_sourceId` PRIMARY KEY(`sourceId`)
);
--> statement-breakpoint
CREATE TABLE `muted_articles` (
	`articleId` bigint unsigned NOT NULL,
	`mutedAt` datetime(3) NOT NULL,
	CONSTRAINT `muted_articles_articleId` PRIMARY KEY(`articleId`)
);
--> statement-breakpoint
CREATE TABLE `watch_channels` (
	`watchId` bigint unsigned NOT NULL,
	`channelId` bigint unsigned NOT NULL,
	CONSTRAINT `watch_channels_watchId_channelId_pk` PRIMARY KEY(`watchId`,`channelId`)
);
--> statement-breakpoint
CREATE TABLE `watch_marks` (
	`watchId` bigint unsigned NOT NULL,
	`subject` varchar(10) NOT NULL,
	`subjectId` bigint unsigned NOT NULL,
	`tone` varchar(20),
	`handled` boolean NOT NULL,
	`markedAt` datetime(3) NOT NULL,
	CONSTRAINT `watch_marks_watchId_subject_subjectId_pk` PRIMARY KEY(`watchId`,`subject`,`subjectId`)
);
--> statement-breakpoint
CREATE TABLE `watch_matches` (
	`watchId` bigint unsigned NOT NULL,
	`articleId` bigint unsigned NOT NULL,
	`matchedAt` datetime(3) NOT NULL,
	`isNews` boolean NOT NULL,
	`isUnread` boolean NOT NULL,
	`awaitsDigest` boolean NOT NULL,
	`told` json,
	`dueAt` datetime(3),
	CONSTRAINT `watch_matches_watchId_articleId_pk` PRIMARY KEY(`watchId`,`articleId`)
);
--> statement-breakpoint
CREATE TABLE `watch_sources` (
	`watchId` bigint unsigned NOT NULL,
	`sourceId` bigint unsigned NOT NULL,
	CONSTRAINT `watch_sources_watchId_sourceId_pk` PRIMARY KEY(`watchId`,`sourceId`)
);
--> statement-breakpoint
CREATE TABLE `watches` (
	`id` bigint unsigned AUTO_INCREMENT NOT NULL,
	`owner` varchar(40) NOT NULL,
	`query` text,
	`storyId` bigint unsigned,
	`options` json NOT NULL,
	`revision` bigint unsigned NOT NULL DEFAULT 0,
	`afterArticleId` bigint unsigned NOT NULL,
	`feedDigest` binary(16),
	`nextDigestAt` datetime(3),
	`createdAt` datetime(3) NOT NULL,
	CONSTRAINT `watches_id` PRIMARY KEY(`id`),
	CONSTRAINT `watches_feedDigest_unique` UNIQUE(`feedDigest`)
);
--> statement-breakpoint
CREATE TABLE `pending_work` (
	`id` bigint unsigned AUTO_INCREMENT NOT NULL,
	`stage` varchar(20) NOT NULL,
	`subjectId` bigint unsigned NOT NULL,
	`failure` varchar(500),
	CONSTRAINT `pending_work_id` PRIMARY KEY(`id`)
);
--> statement-breakpoint
CREATE TABLE `stage_attempts` (
	`stage` varchar(20) NOT NULL,
	`workId` bigint unsigned NOT NULL,
	`number` int NOT NULL,
	CONSTRAINT `stage_attempts_stage` PRIMARY KEY(`stage`)
);
--> statement-breakpoint
ALTER TABLE `archived_pages` ADD CONSTRAINT `archived_pages_articleId_articles_id_fk` FOREIGN KEY (`articleId`) REFERENCES `articles`(`id`) ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE `captures` ADD CONSTRAINT `captures_articleId_articles_id_fk` FOREIGN KEY (`articleId`) REFERENCES `articles`(`id`) ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE `comment_pages` ADD CONSTRAINT `comment_pages_articleId_articles_id_fk` FOREIGN KEY (`articleId`) REFERENCES `articles`(`id`) ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE `crawled_pages` ADD CONSTRAINT `crawled_pages_crawlId_crawls_id_fk` FOREIGN KEY (`crawlId`) REFERENCES `crawls`(`id`) ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE `crawled_pages` ADD CONSTRAINT `crawled_pages_articleId_articles_id_fk` FOREIGN KEY (`articleId`) REFERENCES `articles`(`id`) ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE `crawled_pages` ADD CONSTRAINT `crawled_pages_archiveId_archived_pages_id_fk` FOREIGN KEY (`archiveId`) REFERENCES `archived_pages`(`id`) ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE `tasks` ADD CONSTRAINT `tasks_articleId_articles_id_fk` FOREIGN KEY (`articleId`) REFERENCES `articles`(`id`) ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE `watch_channels` ADD CONSTRAINT `watch_channels_channelId_channels_id_fk` FOREIGN KEY (`channelId`) REFERENCES `channels`(`id`) ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX `by_user` ON `credentials` (`userId`);--> statement-breakpoint
CREATE INDEX `by_article` ON `article_aliases` (`articleId`);--> statement-breakpoint
CREATE INDEX `by_time` ON `articles` (`newsTime`,`site`);--> statement-breakpoint
CREATE INDEX `by_site` ON `articles` (`site`,`newsTime`);--> statement-breakpoint
CREATE INDEX `by_end` ON `article_tracks` (`endsAt`,`newsTime`,`site`);--> statement-breakpoint
CREATE INDEX `by_site` ON `site_hours` (`measure`,`site`,`hour`);--> statement-breakpoint
CREATE INDEX `by_index` ON `story_ceilings` (`measure`,`site`,`indexCeiling`,`storyId`,`endsAt`);--> statement-breakpoint
CREATE INDEX `by_own` ON `story_ceilings` (`measure`,`ownCeiling`,`storyId`,`endsAt`);--> statement-breakpoint
CREATE INDEX `by_destination` ON `channels` (`destination`);--> statement-breakpoint
CREATE INDEX `by_due` ON `deliveries` (`state`,`dueAt`,`channelId`);--> statement-breakpoint
CREATE INDEX `by_channel` ON `deliveries` (`channelId`,`state`);--> statement-breakpoint
CREATE INDEX `by_url` ON `archived_pages` (`urlDigest`);--> statement-breakpoint
CREATE INDEX `by_time` ON `archived_pages` (`fetchedAt`);--> statement-breakpoint
CREATE INDEX `by_outcome` ON `crawled_pages` (`crawlId`,`outcome`,`failureCause`);--> statement-breakpoint
CREATE INDEX `in_order` ON `crawled_pages` (`crawlId`,`id`);--> statement-breakpoint
CREATE INDEX `by_content` ON `crawled_pages` (`contentDigest`);--> statement-breakpoint
CREATE INDEX `by_state` ON `crawls` (`state`);--> statement-breakpoint
CREATE INDEX `by_next_run` ON `crawls` (`nextRunAt`);--> statement-breakpoint
CREATE INDEX `by_due` ON `lanes` (`crawlId`,`dueAt`);--> statement-breakpoint
CREATE INDEX `in_turn` ON `tasks` (`laneId`,`state`,`priority`,`dueAt`);--> statement-breakpoint
CREATE INDEX `by_state` ON `tasks` (`state`,`changedAt`);--> statement-breakpoint
CREATE INDEX `by_site` ON `sources` (`site`,`enabled`);--> statement-breakpoint
CREATE INDEX `by_owner` ON `report_schedules` (`owner`);--> statement-breakpoint
CREATE INDEX `by_due` ON `report_schedules` (`dueAt`);--> statement-breakpoint
CREATE INDEX `by_owner` ON `reports` (`owner`);--> statement-breakpoint
CREATE INDEX `by_time` ON `article_terms` (`newsTime`);--> statement-breakpoint
CREATE INDEX `by_last` ON `stories` (`lastAt`);--> statement-breakpoint
CREATE INDEX `by_story` ON `story_articles` (`storyId`);--> statement-breakpoint
CREATE INDEX `by_story` ON `story_redirects` (`storyId`);--> statement-breakpoint
CREATE INDEX `by_thread` ON `thread_stories` (`threadId`);--> statement-breakpoint
CREATE INDEX `by_owner` ON `alerts` (`owner`);--> statement-breakpoint
CREATE INDEX `by_watch` ON `alerts` (`watchId`);--> statement-breakpoint
CREATE INDEX `by_article` ON `watch_matches` (`articleId`);--> statement-breakpoint
CREATE INDEX `by_due` ON `watch_matches` (`dueAt`);--> statement-breakpoint
CREATE INDEX `by_source` ON `watch_sources` (`sourceId`);--> statement-breakpoint
CREATE INDEX `by_owner` ON `watches` (`owner`);--> statement-breakpoint
CREATE INDEX `by_digest` ON `watches` (`nextDigestAt`);--> statement-breakpoint
CREATE INDEX `by_stage` ON `pending_work` (`stage`,`id`);