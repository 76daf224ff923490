// Gives internal properties their short names. Two properties that are never on one object can
// share a name, so a few single letters serve nearly all of them.
import ts from 'typescript';

/** In the order in which minified code uses them most. */
const LETTERS = [...'etnriaosclufdpmhgvybxwkjqzSCTEDOAMNPFILRBVHUWGKJYXZQ'];
const CANDIDATES = [...LETTERS, ...LETTERS.flatMap((one) => LETTERS.map((other) => one + other))];

/**
 * The names that the program's objects have together, and those that must share with no other:
 * where a property may be absent, or is copied unseen, another of the same name could be taken for it.
 * @typedef {{ groups: string[][], alone: Set<string> }} Neighbours
 */

/** @type {(node: ts.Node) => boolean} */
const copiesProperties = (node) =>
  (ts.isObjectLiteralExpression(node) && node.properties.some(ts.isSpreadAssignment)) ||
  (ts.isCallExpression(node) && node.expression.getText() === 'Object.assign');

/** @type {(program: ts.Program) => Neighbours} */
export function findNeighbours(program) {
  const checker = program.getTypeChecker();
  /** @type {Map<ts.Type, string[]>} */
  const groups = new Map();
  /** @type {Set<string>} */
  const alone = new Set();

  /** @type {(type: ts.Type) => string[]} */
  const namesOf = (type) => {
    if (!groups.has(type)) {
      const members = type.isUnion() ? type.types : [type];
      const properties = members.flatMap((each) => each.getApparentProperties());
      for (const { name, flags } of properties) {
        if (flags & ts.SymbolFlags.Optional) alone.add(name);
      }
      groups.set(type, [...new Set(properties.map(({ name }) => name))]);
    }
    return groups.get(type) ?? [];
  };

  /** @param {ts.Node} node */
  const visit = (node) => {
    if (ts.isExpression(node) || ts.isClassLike(node) || ts.isObjectBindingPattern(node)) {
      const names = namesOf(checker.getTypeAtLocation(node));
      if (copiesProperties(node)) for (const name of names) alone.add(name);
    }
    if (ts.isClassLike(node) && node.name) namesOf(checker.getTypeAtLocation(node.name));
    ts.forEachChild(node, visit);
  };
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
  return { groups: [...groups.values()], alone };
}

/**
 * @param {string[]} names Those to shorten. The first get the likeliest letters.
 * @param {Neighbours} neighbours
 * @param {Set<string>} reserved
 * @returns {Record<string, string>}
 */
export function chooseShortNames(names, { groups, alone }, reserved) {
  /** @type {Map<string, string>} */
  const chosen = new Map();
  for (const name of names.filter((each) => !alone.has(each))) {
    const beside = groups.filter((group) => group.includes(name)).flat();
    const taken = new Set(beside.map((other) => chosen.get(other) ?? other));
    chosen.set(name, CANDIDATES.find((each) => !taken.has(each) && !alone.has(each)) ?? name);
  }
  const shared = new Set(chosen.values());
  const unused = CANDIDATES.filter(
    (candidate) => !shared.has(candidate) && !reserved.has(candidate),
  );
  for (const name of names.filter((each) => alone.has(each))) {
    chosen.set(name, unused.shift() ?? name);
  }
  return Object.fromEntries(chosen);
}
