import { type AssignmentExpression, type BinaryExpression, type Pattern, type Program, parse, tokenizer } from 'acorn';
import { simple } from 'acorn-walk';
import { SourceError, notAvailable } from './faults';

/** A module turned into the body of a function. Every line stays where it was. */
export interface Rewritten {
  body: string;
  /** Exported names, and the variables behind them. */
  exports: Map<string, string>;
  /** Variables that `body` needs declared. */
  temporaries: string[];
}

/** What a rewritten body calls for `a ** b`, and to use a value where a bracket could join the line above. */
export const POWER = '$power';
export const SAME = '$same';

const OPTIONS = { ecmaVersion: 'latest', sourceType: 'module', preserveParens: true } as const;

class Rewriter {
  readonly exports = new Map<string, string>();
  readonly temporaries: string[] = [];
  private readonly edits: { start: number; end: number; text: string }[] = [];

  constructor(private readonly source: string) {}

  replace(start: number, end: number, text: string): void {
    this.edits.push({ start, end, text: text + this.source.slice(start, end).replace(/[^\n]/g, '') });
  }

  blank(start: number, end: number): void {
    this.edits.push({ start, end, text: `;${this.source.slice(start + 1, end).replace(/[^\n]/g, ' ')}` });
  }

  /** The walk meets inner nodes first, so an opening that comes later belongs further out. */
  open(at: number, text: string): void {
    this.edits.unshift({ start: at, end: at, text });
  }

  temporary(): string {
    this.temporaries.push(`$temporary${this.temporaries.length}`);
    return this.temporaries[this.temporaries.length - 1];
  }

  /** Replaces the `index`th token from `start`, wherever comments have put it. */
  replaceToken(start: number, index: number, text: string): void {
    const tokens = tokenizer(this.source.slice(start), OPTIONS);
    for (let skipped = 0; skipped < index; skipped++) tokens.getToken();
    const token = tokens.getToken();
    this.replace(start + token.start, start + token.end, text);
  }

  exportPattern(pattern: Pattern | null): void {
    if (pattern?.type === 'Identifier') this.exports.set(pattern.name, pattern.name);
    else if (pattern?.type === 'AssignmentPattern') this.exportPattern(pattern.left);
    else if (pattern?.type === 'RestElement') this.exportPattern(pattern.argument);
    else if (pattern?.type === 'ArrayPattern') pattern.elements.forEach((item) => this.exportPattern(item));
    else if (pattern?.type === 'ObjectPattern')
      pattern.properties.forEach((item) => this.exportPattern(item.type === 'Property' ? item.value : item));
  }

  power(node: BinaryExpression): void {
    this.open(node.start, ` ${POWER}(`);
    this.replaceToken(node.left.end, 0, ',');
    this.replace(node.end, node.end, ')');
  }

  /** `a.b[c] **= d` evaluates `a.b` and `c` once, as the language does. */
  powerAssignment(node: AssignmentExpression): void {
    let target = node.left as AssignmentExpression['right'];
    while (target.type === 'ParenthesizedExpression') target = target.expression;
    let again = this.source.slice(target.start, target.end);
    if (target.type === 'MemberExpression' && target.object.type !== 'Super') {
      const keep = (part: { start: number; end: number }): string => {
        const name = this.temporary();
        this.open(part.start, ` ${SAME}(${name} = (`);
        this.replace(part.end, part.end, '))');
        return name;
      };
      const { object, property, computed } = target;
      again = keep(object) + (computed ? `[${keep(property)}]` : `.${this.source.slice(property.start, property.end)}`);
    }
    this.replaceToken(node.left.end, 0, `= ${POWER}(${again},`);
    this.replace(node.end, node.end, ')');
  }

  result(): string {
    let text = '';
    let done = 0;
    for (const edit of this.edits.sort((a, b) => a.start - b.start || a.end - b.end)) {
      text += this.source.slice(done, edit.start) + edit.text;
      done = edit.end;
    }
    return text + this.source.slice(done);
  }
}

function parseModule(source: string): Program {
  try {
    return parse(source, OPTIONS);
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new SourceError(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`, loc?.line ?? 0);
  }
}

/**
 * The engine's C API has no modules, so `export` is blanked in place, which keeps line numbers, and `import` refused.
 * With `replacesPower`, `**` becomes a call, because engines round it differently.
 */
export function rewriteModule(text: string, replacesPower: boolean): Rewritten {
  const source = text.replace(/^#!/, '//');
  const rewriter = new Rewriter(source);
  const refuse = (node: { start: number }): never => {
    throw new SourceError(notAvailable('import'), source.slice(0, node.start).split('\n').length);
  };
  simple(parseModule(source), {
    ImportDeclaration: refuse,
    ImportExpression: refuse,
    ExportAllDeclaration: refuse,
    MetaProperty: (node) => node.meta.name === 'import' && refuse(node),
    ExportNamedDeclaration(node) {
      if (node.source) refuse(node);
      rewriter.blank(node.start, node.declaration?.start ?? node.end);
      if (node.declaration?.type === 'VariableDeclaration')
        node.declaration.declarations.forEach(({ id }) => rewriter.exportPattern(id));
      else if (node.declaration) rewriter.exportPattern(node.declaration.id);
      for (const { exported, local } of node.specifiers) {
        const name = exported.type === 'Identifier' ? exported.name : String(exported.value);
        rewriter.exports.set(name, source.slice(local.start, local.end));
      }
    },
    ExportDefaultDeclaration({ start, end, declaration }) {
      const declared = declaration.type.endsWith('Declaration') && 'id' in declaration ? declaration.id : null;
      const name = declared?.name ?? rewriter.temporary();
      rewriter.exports.set('default', name);
      rewriter.replace(start, declaration.start, declared ? ';' : `;${name} = `);
      rewriter.replace(end, end, ';');
    },
    BinaryExpression: (node) => replacesPower && node.operator === '**' && rewriter.power(node),
    AssignmentExpression: (node) => replacesPower && node.operator === '**=' && rewriter.powerAssignment(node),
  });
  return { body: rewriter.result(), exports: rewriter.exports, temporaries: rewriter.temporaries };
}
