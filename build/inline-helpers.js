import { walk } from 'estree-walker';
import MagicString from 'magic-string';

// The engine reads as chess thanks to one-line helpers such as `contains` and `fromOf`. V8 inlines them only once it
// has optimised their caller, which takes as long as many a whole search, so the build inlines them beforehand.

const PLAIN = /^((Binary|Unary|Conditional|Logical|Member|Parenthesized)Expression|Identifier|Literal)$/;
/** An argument that is more than a name is written out at most so often. */
const MOST_COPIES = 2;

function nodesOf(root) {
  const nodes = [];
  walk(root, { enter: (node, parent) => nodes.push({ node, parent }) });
  return nodes;
}

const isMathCall = (node) => node.type === 'CallExpression' && node.callee.object?.name === 'Math';
/** It has no effect, so it may be evaluated later, more often, or not at all. */
const isPure = (root) => nodesOf(root).every(({ node }) => PLAIN.test(node.type) || isMathCall(node));
const isVariable = ({ node, parent }) => node.type === 'Identifier' && (parent?.property !== node || parent.computed);

/** A top-level function whose result is a pure expression of its parameters. */
function helperIn(statement) {
  const { id, init = statement } = statement.kind === 'const' ? statement.declarations[0] : statement;
  if (!/^(ArrowFunctionExpression|FunctionDeclaration)$/.test(init.type) || init.async || init.generator) return [];
  const first = init.body.body?.[0];
  const body = init.expression ? init.body : first?.type === 'ReturnStatement' && first.argument;
  if (!body || !isPure(body) || init.params.some(({ type }) => type !== 'Identifier')) return [];
  const names = init.params.map(({ name }) => name);
  const uses = nodesOf(body)
    .filter((entry) => isVariable(entry) && entry.node.name !== 'Math')
    .map(({ node }) => ({ start: node.start, end: node.end, index: names.indexOf(node.name) }));
  return uses.some(({ index }) => index < 0) ? [] : [[id.name, { body, uses, arity: names.length }]];
}

/** Every name that an inner scope declares, and so might hide a helper. */
function innerNames(program) {
  const patterns = nodesOf(program).flatMap(({ node, parent }) => {
    if (node.type === 'VariableDeclaration') return parent === program ? [] : node.declarations.map(({ id }) => id);
    const isInner = node.type.includes('Function') && node.id && parent !== program;
    return [...(node.params ?? []), ...(node.param ? [node.param] : []), ...(isInner ? [node.id] : [])];
  });
  return new Set(patterns.flatMap(nodesOf).map(({ node }) => node.name));
}

function inlineOnce(code, program) {
  const hidden = innerNames(program);
  const helpers = new Map(program.body.flatMap(helperIn).filter(([name]) => !hidden.has(name)));
  const result = new MagicString(code);
  for (const { node } of nodesOf(program)) {
    const { body, uses, arity } = (node.type === 'CallExpression' && helpers.get(node.callee.name)) || {};
    const isCheap = (argument, place) =>
      /Identifier|Literal/.test(argument.type) || uses.filter(({ index }) => index === place).length <= MOST_COPIES;
    if (!body || node.arguments.length !== arity || !node.arguments.every(isPure) || !node.arguments.every(isCheap))
      continue;
    const text = new MagicString(code.slice(body.start, body.end));
    for (const { start, end, index } of uses) {
      const argument = node.arguments[index];
      text.update(start - body.start, end - body.start, `(${code.slice(argument.start, argument.end)})`);
    }
    result.update(node.start, node.end, `(${text})`);
  }
  return result.toString();
}

/** Inlines the pure one-line helpers of a script that ends its statements with semicolons, the innermost calls first. */
export function inlineHelpers(code, parse) {
  const inlined = inlineOnce(code, parse(code));
  return inlined === code ? code : inlineHelpers(inlined, parse);
}
