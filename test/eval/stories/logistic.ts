export interface Example {
  inputs: number[];
  /** From 0 to 1. */
  label: number;
  weight: number;
}

const NEWTON_STEPS = 9;

/** Solves a linear system whose rows end in their right-hand sides. It is positive definite. */
function solve(rows: Float64Array[]): number[] {
  for (const [pivot, pivotRow] of rows.entries()) {
    for (const row of rows) {
      if (row === pivotRow) continue;
      const factor = (row[pivot] ?? 0) / (pivotRow[pivot] ?? 1);
      row.set(row.map((value, column) => value - factor * (pivotRow[column] ?? 0)));
    }
  }
  return rows.map((row, index) => (row.at(-1) ?? 0) / (row[index] ?? 1));
}

/** Logistic regression by Newton's method, with each weight pulled towards its `prior`. */
export function fitLogistic(examples: Example[], prior: number[], pull: number): number[] {
  const size = prior.length;
  let weights = prior;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const rows = weights.map((weight, index) => {
      const row = new Float64Array(size + 1);
      row[index] = pull;
      row[size] = pull * (weight - (prior[index] ?? 0));
      return row;
    });
    for (const { inputs, label, weight } of examples) {
      const sum = inputs.reduce((total, input, index) => total + input * (weights[index] ?? 0), 0);
      const chance = 1 / (1 + Math.exp(-sum));
      // A floor under the curvature keeps a step from overshooting.
      const curvature = weight * Math.max(chance * (1 - chance), 0.01);
      rows.forEach((row, index) => {
        const input = inputs[index] ?? 0;
        if (input === 0) return;
        for (let column = 0; column < size; column++) {
          row[column] = (row[column] ?? 0) + curvature * input * (inputs[column] ?? 0);
        }
        row[size] = (row[size] ?? 0) + weight * (chance - label) * input;
      });
    }
    const changes = solve(rows);
    weights = weights.map((weight, index) => weight - (changes[index] ?? 0));
  }
  return weights;
}
