import { MINUTE } from '@newsvane/shared/values/time';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { axisOf, endOfStep } from './axis';
import { amountWithin, changesOf, peaksOf } from './flows';
import { GainFinder } from './gains';
import { curveFrom } from './runs';
import { Steps, StepSums } from './step-sums';

const anyTime = fc.nat(80).map((halves) => (halves * MINUTE) / 2);

const about = (amount?: number) => (amount === undefined ? null : expect.closeTo(amount, 6));

const anyCurve = fc
  .uniqueArray(fc.tuple(anyTime, fc.nat(1000)), { selector: ([time]) => time, minLength: 1 })
  .map((unsorted) => {
    const readings = unsorted.toSorted(([a], [b]) => a - b);
    return curveFrom(
      'views',
      readings.map(([time]) => time),
      readings.map(([, total]) => total),
    );
  });

test("a curve's change and gain within a period are the sums of its spans' shares", () => {
  fc.assert(
    fc.property(anyCurve, anyTime, anyTime, (curve, from, to) => {
      const found: number[] = [];
      new GainFinder({ from, to }, (_, gain, change) => found.push(gain, change)).addCurve(curve);

      const expected = [peaksOf(curve), curve]
        .map((each) => amountWithin(changesOf(each), { from, to }))
        .filter((amount) => amount !== undefined);
      expect(found).toEqual(expected.map(about));
    }),
  );
});

test('so is its change in each step, which is unmeasured only where it has no span', () => {
  const mostSteps = fc.constantFrom(3, 10, 60);
  fc.assert(
    fc.property(anyCurve, anyTime, anyTime, mostSteps, (curve, from, length, most) => {
      const axis = axisOf({ from, to: from + length }, most, 'UTC');
      const steps = new Steps(axis);
      steps.addCurve(curve);

      const expected = Array.from({ length: axis.steps }, (_, step) => {
        const change = amountWithin(changesOf(curve), {
          from: Math.max(endOfStep(axis, step - 1), axis.from),
          to: Math.min(endOfStep(axis, step), axis.to),
        });
        return about(change);
      });
      expect(steps.toSeries()).toEqual(expected);
    }),
  );
});

test('a last step that lacks just a fifth is shown, whatever its sums round to', () => {
  const axis = axisOf({ from: 0, to: 120 * MINUTE }, 2, 'UTC', 110 * MINUTE);
  for (let total = 1; total <= 200; total++) {
    const sums = new StepSums(axis);
    sums.addCurve(curveFrom('views', [0, axis.now], [0, total]));
    expect(sums.finished()).toEqual([about((total * 6) / 11), about((total * 5) / 11)]);
  }
});

test('a step that adds up to zero, or has no weight, is still measured', () => {
  const axis = axisOf({ from: 0, to: 3 * MINUTE }, 3, 'UTC');
  const steps = new Steps(axis);
  steps.add(0, -5);
  steps.add(1, 5);
  steps.add(1, -5);
  const weighed = new Steps(axis);
  weighed.addAll(steps, 0);
  expect(steps.toSeries()).toEqual([-5, 0, null]);
  expect(weighed.toSeries()).toEqual([0, 0, null]);
});
