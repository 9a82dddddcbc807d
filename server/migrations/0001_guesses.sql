CREATE TABLE `guesses` (
	`guesser` binary(16) NOT NULL,
	`count` int NOT NULL,
	`resetsAt` datetime(3) NOT NULL,
	CONSTRAINT `guesses_guesser` PRIMARY KEY(`guesser`)
);
--> statement-breakpoint
CREATE INDEX `by_reset` ON `guesses` (`resetsAt`);