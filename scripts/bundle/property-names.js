// Finds the property names that a minifier may shorten. A name is shortened everywhere or nowhere,
// so one use that depends on its spelling keeps it.
import ts from 'typescript';
import { isForeign, TypeFlow } from './type-flow.js';

/** The language looks these up without any type saying so. */
const PROTOCOL = ['toString', 'valueOf', 'toJSON', 'then', 'constructor', 'prototype'];

/**
 * The name that a node gives to a property, if it does.
 * @param {ts.Node} node
 */
function declaredName(node) {
  const isMember = ts.isClassElement(node) || ts.isObjectLiteralElement(node);
  return isMember && node.name && ts.isIdentifier(node.name) ? node.name.text : undefined;
}

/**
 * Keeps the names that a node spells out, or reads from something that is not ours.
 * @type {(node: ts.Node, checker: ts.TypeChecker, flow: TypeFlow) => void}
 */
function keepNamed(node, checker, flow) {
  /** @type {(owner: ts.Node, name: ts.Node) => void} */
  const read = (owner, name) => {
    if (!ts.isIdentifier(name)) return;
    const type = checker.getApparentType(checker.getTypeAtLocation(owner).getNonNullableType());
    const properties = (type.isUnion() ? type.types : [type]).flatMap(
      (each) => checker.getPropertyOfType(each, name.text) ?? [],
    );
    if (!properties.length || properties.some(isForeign)) flow.kept.add(name.text);
  };
  if (ts.isStringLiteralLike(node)) flow.kept.add(node.text);
  if (ts.isPropertyAccessExpression(node)) read(node.expression, node.name);
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent) && !node.dotDotDotToken) {
    read(node.parent, node.propertyName ?? node.name);
  }
}

/**
 * Keeps the keys of objects that a node reads by text, or describes without the compiler's proof.
 * @type {(node: ts.Node, checker: ts.TypeChecker, flow: TypeFlow) => void}
 */
function keepReflected(node, checker, flow) {
  /** @param {ts.Node} each */
  const typeOf = (each) => checker.getTypeAtLocation(each);
  if (ts.isElementAccessExpression(node) || ts.isForInStatement(node)) {
    flow.reflect(typeOf(node.expression));
  }
  if (ts.isComputedPropertyName(node)) flow.reflect(typeOf(node.parent.parent));
  if (ts.isTypeOperatorNode(node) && node.operator === ts.SyntaxKind.KeyOfKeyword) {
    flow.reflect(typeOf(node.type));
  }
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    if (kind === ts.SyntaxKind.InKeyword) flow.reflect(typeOf(node.right));
    // `({ width } = canvas)`
    if (ts.isObjectLiteralExpression(node.left)) flow.publish(typeOf(node.left));
  }
  const isClaim = ts.isAsExpression(node) || ts.isTypePredicateNode(node);
  if (isClaim && node.type && !ts.isConstTypeReference(node.type)) flow.publish(typeOf(node.type));
}

/** @param {ts.Type} type */
const isAny = (type) => !!(type.flags & ts.TypeFlags.Any);

/** @param {ts.Node} node */
const isObjectAssign = (node) =>
  ts.isCallExpression(node) && node.expression.getText() === 'Object.assign';

/** `Object.assign` is declared to take any object, but reads no key as text. @param {ts.Node} node */
const isOnlyCopied = (node) => isObjectAssign(node.parent);

/**
 * Tells the flow where a node's value goes.
 * @type {(node: ts.Node, checker: ts.TypeChecker, flow: TypeFlow) => void}
 */
function followValue(node, checker, flow) {
  /** @param {ts.Node} each */
  const typeOf = (each) => checker.getTypeAtLocation(each);
  if (ts.isExpressionWithTypeArguments(node) && ts.isHeritageClause(node.parent)) {
    flow.assign(typeOf(node.parent.parent), typeOf(node));
  } else if (ts.isExpression(node) && !isOnlyCopied(node)) {
    const expected = checker.getContextualType(node);
    if (expected) {
      const type = typeOf(node);
      flow.assign(type, expected);
      // Such as what `JSON.parse` gives, and what `JSON.stringify` takes.
      if (isAny(type)) flow.publish(expected);
      if (isAny(expected) && ts.isCallOrNewExpression(node.parent)) flow.reflect(type, true);
    }
  }
  if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return;

  const given = node.arguments?.map(typeOf) ?? [];
  const [first, ...others] = given;
  if (first && isObjectAssign(node)) {
    for (const each of others) flow.assign(each, first);
  }
  // A generic function of ours sees its arguments as it declares them.
  const declaration = checker.getResolvedSignature(node)?.declaration;
  if (!declaration || declaration.getSourceFile().isDeclarationFile) return;
  declaration.parameters.forEach((parameter, index) => {
    if (given[index]) flow.assign(given[index], typeOf(parameter));
  });
}

/**
 * Sorts a program's property names into those that are `internal` and those that are `kept`. All
 * that `entry` exports is public, which takes in whatever an add-on and the game hand each other.
 * @param {ts.Program} program
 * @param {string} entry
 */
export function sortPropertyNames(program, entry) {
  const checker = program.getTypeChecker();
  const flow = new TypeFlow(checker);
  /** @type {Set<string>} */
  const declared = new Set();

  /** @param {ts.Node} node */
  const visit = (node) => {
    const name = declaredName(node);
    if (name) declared.add(name);
    keepNamed(node, checker, flow);
    keepReflected(node, checker, flow);
    followValue(node, checker, flow);
    ts.forEachChild(node, visit);
  };
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);

  const entryFile = program.getSourceFile(entry);
  const entryModule = entryFile && checker.getSymbolAtLocation(entryFile);
  if (!entryModule) throw new Error(`${entry} is not a module of the program.`);
  for (const exported of checker.getExportsOfModule(entryModule)) {
    flow.publish(checker.getTypeOfSymbol(exported));
    flow.publish(checker.getDeclaredTypeOfSymbol(exported));
  }

  const kept = new Set([...PROTOCOL, ...flow.kept]);
  return { internal: [...declared].filter((name) => !kept.has(name)), kept: [...kept] };
}
