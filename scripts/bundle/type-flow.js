import ts from 'typescript';

/** @import { Symbol as Property, Type, TypeChecker } from 'typescript' */

/**
 * Whether the browser, the language or a dependency gives a thing its name.
 * @param {ts.Symbol | undefined} symbol
 */
export const isForeign = (symbol) =>
  !!symbol?.declarations?.some(
    (node) =>
      node.getSourceFile().isDeclarationFile ||
      ts.findAncestor(node, (each) => ts.isModuleDeclaration(each)),
  );

/** @type {(type: Type, flag: ts.ObjectFlags) => boolean} */
const isObjectWith = (type, flag) =>
  !!(type.flags & ts.TypeFlags.Object && /** @type {ts.ObjectType} */ (type).objectFlags & flag);

/** @param {Type} type */
const isUnknown = (type) => !!(type.flags & ts.TypeFlags.Unknown);

/** @param {Type} type */
const canHaveProperties = (type) =>
  isUnknown(type) ||
  !!(type.flags & (ts.TypeFlags.StructuredOrInstantiable | ts.TypeFlags.NonPrimitive));

/** @param {Type} type */
const isBuiltIn = (type) =>
  isObjectWith(type, ts.ObjectFlags.Reference | ts.ObjectFlags.ClassOrInterface) &&
  (!type.symbol || isForeign(type.symbol));

/** Follows values from type to type, and gathers the property names that must keep their spelling. */
export class TypeFlow {
  /** @type {Set<string>} */
  kept = new Set();
  /** For each type, the types of the values that are given as one. @type {Map<Type, Set<Type>>} */
  #sources = new Map();
  /** Types whose keys are read as text, and whether those of nested objects are too. @type {Map<Type, boolean>} */
  #reflected = new Map();
  /** @type {Set<Type>} */
  #published = new Set();
  #checker;

  /** @param {TypeChecker} checker */
  constructor(checker) {
    this.#checker = checker;
  }

  /**
   * Keeps every name that other code can reach from a type, through properties and calls.
   * @param {Type} type
   */
  publish(type) {
    if (this.#published.has(type)) return;
    this.#published.add(type);
    for (const { name } of this.#ownProperties(type)) this.kept.add(name);
    const signatures = [...type.getCallSignatures(), ...type.getConstructSignatures()];
    const calls = isBuiltIn(type) ? [] : signatures;
    const reachable = [
      ...this.#alternatives(type),
      ...this.#contents(type),
      ...calls.map((call) => call.getReturnType()),
      ...calls.flatMap((call) => call.parameters.map(this.#typeOf)),
    ];
    for (const each of reachable) this.publish(each);
  }

  /**
   * Keeps the keys of a type that is read by text, and those of every value that is given as one.
   * @param {Type} type
   */
  reflect(type, deep = false) {
    const wasDeep = this.#reflected.get(type);
    if (!canHaveProperties(type) || wasDeep || wasDeep === deep) return;
    this.#reflected.set(type, deep);
    for (const { name } of this.#ownProperties(type)) this.kept.add(name);
    const inner = deep ? this.#contents(type) : [];
    for (const each of [
      ...this.#alternatives(type),
      ...inner,
      ...(this.#sources.get(type) ?? []),
    ]) {
      this.reflect(each, deep);
    }
  }

  /**
   * Notes that a value of one type is given where another is expected.
   * @param {Type} source
   * @param {Type} target
   */
  assign(source, target) {
    if (source === target || !canHaveProperties(source) || !canHaveProperties(target)) return;
    const sources = this.#sources.get(target) ?? new Set();
    if (sources.has(source)) return;
    this.#sources.set(target, sources.add(source));

    if (this.#reflected.has(target)) this.reflect(source, this.#reflected.get(target));
    if (isUnknown(target)) this.reflect(source, true);
    else if (source.isUnion()) for (const each of source.types) this.assign(each, target);
    else if (target.isUnion()) for (const each of target.types) this.assign(source, each);
    else this.#assignObject(source, target);
  }

  /** @type {(source: Type, target: Type) => void} */
  #assignObject = (source, target) => {
    if (this.#takesAnyKey(target)) this.reflect(source);
    if (source.getStringIndexType()) this.reflect(target);
    for (const each of this.#alternatives(target)) this.assign(source, each);

    const entry = target.getStringIndexType();
    if (entry) for (const each of this.#contents(source)) this.assign(each, entry);
    if (isBuiltIn(source) && isBuiltIn(target)) {
      this.#assignItems(source, target);
      return;
    }
    if (isBuiltIn(source) && !this.#typeArguments(source).length) this.publish(target);

    for (const given of this.#checker.getPropertiesOfType(source)) {
      const wanted = this.#checker.getPropertyOfType(target, given.name);
      if (!wanted) continue;
      if (isForeign(given) || isForeign(wanted)) this.kept.add(given.name);
      if (!isForeign(given) || !isForeign(wanted)) {
        this.assign(this.#typeOf(given), this.#typeOf(wanted));
      }
    }
    this.#assignCall(source, target);
  };

  /** Between arrays, maps, promises and the like. @type {(source: Type, target: Type) => void} */
  #assignItems = (source, target) => {
    const given = this.#typeArguments(source);
    const wanted = this.#typeArguments(target);
    given.forEach((item, index) => {
      const match = given.length === wanted.length ? wanted[index] : wanted[0];
      if (match) this.assign(item, match);
    });
  };

  /** @type {(source: Type, target: Type) => void} */
  #assignCall = (source, target) => {
    const [given] = source.getCallSignatures();
    const [wanted] = target.getCallSignatures();
    if (!given || !wanted) return;
    this.assign(given.getReturnType(), wanted.getReturnType());
    given.parameters.forEach((parameter, index) => {
      this.assign(wanted.getTypeParameterAtPosition(index), this.#typeOf(parameter));
    });
  };

  /** `object`, `{}`, `Record<string, T>` or `Record<Key, T>`. @param {Type} type */
  #takesAnyKey(type) {
    if (type.getStringIndexType() || type.flags & ts.TypeFlags.NonPrimitive) return true;
    const isShapeless = !type.getProperties().length && !type.getCallSignatures().length;
    return isShapeless && !!(type.flags & ts.TypeFlags.Object);
  }

  /** @param {Property} property */
  #typeOf = (property) => this.#checker.getTypeOfSymbol(property);

  /** @param {Type} type */
  #ownProperties(type) {
    return this.#checker
      .getPropertiesOfType(type)
      .filter((property) => !isForeign(property) && !property.name.startsWith('#'));
  }

  /** @param {Type} type */
  #typeArguments(type) {
    if (!isObjectWith(type, ts.ObjectFlags.Reference)) return [];
    return this.#checker.getTypeArguments(/** @type {ts.TypeReference} */ (type));
  }

  /** The members of a union or an intersection, or what a type parameter extends. @param {Type} type */
  #alternatives(type) {
    if (type.isUnionOrIntersection()) return type.types;
    const constraint = type.getConstraint();
    return constraint ? [constraint] : [];
  }

  /** The types of the values inside an object or a collection. @param {Type} type */
  #contents(type) {
    return [
      ...this.#ownProperties(type).map(this.#typeOf),
      ...this.#checker.getIndexInfosOfType(type).map((index) => index.type),
      ...this.#typeArguments(type),
    ];
  }
}
