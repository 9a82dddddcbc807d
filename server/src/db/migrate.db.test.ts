import { afterEach, beforeEach, expect, test } from 'vitest';
import { createTestDatabase, type TestDatabase } from '../../../test/support/database';
import { migrate } from './migrate';
import { connect, type Database } from './pool';

const STATEMENTS = [
  'CREATE TABLE notes (id int AUTO_INCREMENT PRIMARY KEY, word varchar(10));',
  "INSERT INTO notes (word) VALUES ('once');",
  'ALTER TABLE notes ADD seen int;',
  'CREATE INDEX by_word ON notes (word);',
];

let database: TestDatabase;
let db: Database;

const rows = async (statement: string) => (await db.$client.query(statement))[0];

beforeEach(async () => {
  database = await createTestDatabase();
  db = connect({ uri: database.url });
});

afterEach(() => db.$client.end().then(database.drop));

test('runs once when several processes start together', async () => {
  await Promise.all(Array.from({ length: 6 }, () => migrate(db, STATEMENTS)));
  expect(await rows('SELECT word, seen FROM notes')).toEqual([{ word: 'once', seen: null }]);
});

test.each([1, 2, 3])('resumes after %i statements', async (count) => {
  await migrate(db, STATEMENTS.slice(0, count));
  await migrate(db, STATEMENTS);
  expect(await rows('SELECT word, seen FROM notes')).toEqual([{ word: 'once', seen: null }]);
});

test.each([0, 2, 3])('resumes when statement %i took effect unrecorded', async (position) => {
  await migrate(db, STATEMENTS.slice(0, position + 1));
  await rows(`UPDATE migration_steps SET finished = false WHERE position = ${position}`);
  await migrate(db, STATEMENTS);
  expect(await rows('SELECT word FROM notes USE INDEX (by_word)')).toEqual([{ word: 'once' }]);
  expect(await rows('SELECT * FROM migration_steps WHERE NOT finished')).toEqual([]);
});

test("never takes another program's table for its own", async () => {
  await rows('CREATE TABLE notes (id int AUTO_INCREMENT PRIMARY KEY, word text)');
  await expect(migrate(db, STATEMENTS)).rejects.toThrow('CREATE TABLE notes');
  await expect(migrate(db, STATEMENTS)).rejects.toThrow('CREATE TABLE notes');
  expect(await rows('SELECT * FROM notes')).toEqual([]);
});

test('refuses a database that is newer than the program', async () => {
  await migrate(db, STATEMENTS);
  await expect(migrate(db, STATEMENTS.slice(0, 2))).rejects.toThrow('Update Newsvane');
});

test("gives every table utf8mb4_bin, and leaves the database's default alone", async () => {
  await rows('ALTER DATABASE CHARACTER SET latin1');
  await migrate(db);
  expect(
    await rows(`SELECT DISTINCT collation_name AS name FROM information_schema.columns
      WHERE table_schema = DATABASE() AND collation_name IS NOT NULL`),
  ).toEqual([{ name: 'utf8mb4_bin' }]);
  expect(
    await rows(`SELECT default_character_set_name AS name FROM information_schema.schemata
      WHERE schema_name = DATABASE()`),
  ).toEqual([{ name: 'latin1' }]);
});
