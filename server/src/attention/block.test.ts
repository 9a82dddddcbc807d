import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anySample, normsFrom, trackFrom } from '../../../test/support/readings';
import { Block, BLOCK_SIZE } from './block';
import { lifeOf } from './flows';
import { lifePointsOf } from './life-points';
import { OUTLET_POINTS, scoreOf } from './score';
import { haveSameReadings } from './track';
import { packNumbers, unpackNumbers } from './varints';
import { weightsOf } from './weights';

test('whole numbers survive packing, from times before 1970 to the largest counts', () => {
  const anyNumber = fc.oneof(
    fc.integer({ min: -200, max: 200 }),
    fc.integer({ min: -1e15, max: 1e15 }),
  );
  fc.assert(
    fc.property(fc.array(anyNumber), (numbers) => {
      const packed = packNumbers(Float64Array.from(numbers));
      expect([...unpackNumbers(packed, numbers.length)]).toEqual(numbers);
    }),
  );
});

test('a block gives back the tracks that went into it, and no others', () => {
  const anyMember = fc.record({
    slot: fc.nat(BLOCK_SIZE - 1),
    storyId: fc.nat(3),
    site: fc.constantFrom('', 'north', '热榜\n"🔥"'),
    sample: anySample,
  });
  const anyMembers = fc.uniqueArray(anyMember, { selector: ({ slot }) => slot });
  fc.assert(
    fc.property(fc.nat(2 ** 30), anyMembers, (id, members) => {
      const tracks = members
        .sort((a, b) => a.slot - b.slot)
        .map(({ slot, storyId, site, sample }) => ({
          ...trackFrom({ ...sample, site }),
          articleId: id * BLOCK_SIZE + slot,
          storyId,
        }));
      const packed = Block.of(id, new Map(tracks.map((track) => [track.articleId, track]))).pack();
      const block = Block.unpack(packed);
      const unpacked = block.tracks();
      expect(unpacked).toHaveLength(tracks.length);
      for (const [index, track] of tracks.entries()) {
        const { articleId, storyId, site, newsTime } = track;
        expect(unpacked[index]).toMatchObject({ articleId, storyId, site, newsTime });
        expect(haveSameReadings(unpacked[index]!, track)).toBe(true);
        expect(block.lifeEnds[articleId % BLOCK_SIZE]).toBe(lifeOf(track).to);
      }
    }),
  );
});

test("an article's points over its life are its score in that period, less publishing", () => {
  fc.assert(
    fc.property(fc.array(anySample), (samples) => {
      const tracks = samples.map((sample, articleId) => ({
        ...trackFrom(sample),
        articleId,
        storyId: 1,
      }));
      const norms = normsFrom(tracks);
      const points = lifePointsOf(Block.of(0, new Map(tracks.entries())), weightsOf(norms));
      for (const track of tracks) {
        const { index } = scoreOf([track], lifeOf(track), norms)!;
        expect(points[track.articleId]).toBeCloseTo(index - OUTLET_POINTS, 6);
      }
    }),
  );
});
