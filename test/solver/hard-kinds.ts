/** Ways to make a problem of four variables hard. */

function changeEntries({ A, columns }, change) {
  A.set(A.map((value, at) => change(value, Math.floor(at / columns), at % columns)));
}

export const HARD_KINDS = {
  "a column of zeros": (p) => changeEntries(p, (a, i, j) => (j === 1 ? 0 : a)),
  "two columns equal to ten digits": (p) =>
    changeEntries(p, (a, i, j) => (j === 1 ? p.A[i * p.columns] * (1 + 1e-10 * (i - 0.7)) : a)),
  "one column 1e13 times the rest": (p) => {
    changeEntries(p, (a, i, j) => (j === 1 ? a * 1e13 : a));
    [p.lo[1], p.hi[1]] = [-1, 1];
  },
  "one column 1e-13 times the rest": (p) => {
    changeEntries(p, (a, i, j) => (j === 1 ? a * 1e-13 : a));
    [p.lo[1], p.hi[1]] = [0, Infinity];
  },
  "a weight of 1e7 beside 1": (p) => {
    changeEntries(p, (a, i) => (i === 1 ? a * 1e7 : a));
    p.b[1] *= 1e7;
  },
  "bounds that exclude zero": (p) => {
    p.lo.set(p.lo.map((_, j) => (j % 2 ? 0.3 : -2)));
    p.hi.set(p.hi.map((_, j) => (j % 2 ? 1.7 : -0.1)));
  },
  "unbounded sides": (p) => {
    p.lo.fill(-Infinity, 0, 2);
    p.hi.fill(Infinity, 1, 3);
  },
};
