// C++ for the interfaces of messages. runtime/protocol/HeaderJson.h turns each struct into JSON and back.
import ts from 'typescript';

/** What C++ holds as JSON anyway, and passes on as it is. */
const AS_JSON = new Set([
  'ClipRoles',
  'InputLine',
  'Looks',
  'ReplayHeader',
  'Settings',
  'SpriteFile',
  'Status',
  'VariableValue',
]);
const PLAIN = { Int: 'int', number: 'double', string: 'QString', boolean: 'bool' };

const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
const isWord = (node) => ts.isLiteralTypeNode(node) && ts.isStringLiteral(node.literal);

/** Each of `roots` is an interface, or a union of them. Whatever they use comes along. */
export function headersIn(code, roots) {
  const { statements } = ts.createSourceFile('messages.ts', code, ts.ScriptTarget.Latest, true);
  const declared = new Map(statements.filter(({ name }) => name).map((each) => [each.name.text, each]));
  const written = new Map();

  function membersOf(node) {
    if (ts.isIntersectionTypeNode(node)) return node.types.flatMap(membersOf);
    if (!node.members) return membersOf(declared.get(node.getText()));
    return [...(node.heritageClauses?.[0].types ?? []).flatMap(membersOf), ...node.members];
  }

  function structOf(node, name) {
    if (written.has(name)) return name;
    const lines = [];
    const visits = [];
    for (const { name: key, type, questionToken } of membersOf(node)) {
      if (key.text === 'type') {
        lines.push(`static constexpr auto kType = "${type.literal.text}";`);
        continue;
      }
      const held = typeOf(type, name + capitalised(key.text));
      lines.push(`${questionToken ? `Omissible<${held}>` : held} ${key.text} = {};`);
      visits.push(`visit("${key.text}", self.${key.text});`);
    }
    const parameters = '[[maybe_unused]] auto& self, [[maybe_unused]] auto visit';
    lines.push(`static void visitFields(${parameters}) { ${visits.join(' ')} }`);
    written.set(name, `struct ${name} {\n${lines.map((line) => `    ${line}\n`).join('')}};\n`);
    return name;
  }

  function enumOf(words, name) {
    const names = `constexpr auto namesOf(${name}) { return std::array{${words.map((word) => `"${word}"`)}}; }`;
    written.set(name, `enum class ${name} { ${words.map(capitalised)} };\n${names}\n`);
    return name;
  }

  /** `name` is for a type that has none of its own. */
  function typeOf(node, name) {
    const text = node.getText();
    if (text in PLAIN) return PLAIN[text];
    if (AS_JSON.has(text)) return 'Json';
    if (ts.isArrayTypeNode(node)) return `std::vector<${typeOf(node.elementType, name)}>`;
    if (ts.isTupleTypeNode(node)) return `std::tuple<${node.elements.map((item) => typeOf(item.type ?? item, name))}>`;
    if (ts.isTypeLiteralNode(node) || ts.isIntersectionTypeNode(node)) return structOf(node, name);
    if (ts.isUnionTypeNode(node) && node.types.every(isWord)) {
      const words = node.types.map(({ literal }) => literal.text);
      return enumOf(words, name);
    }
    if (ts.isUnionTypeNode(node) && text.endsWith('| null')) return `std::optional<${typeOf(node.types[0], name)}>`;
    if (text.startsWith('Partial<Record<')) return typeOf(node.typeArguments[0], name);
    if (text.startsWith('Record<')) return `std::map<QString, ${typeOf(node.typeArguments[1], name)}>`;
    const target = declared.get(text);
    if (!target) throw new TypeError(`${name}: there is no C++ for ${text}`);
    return target.members ? structOf(target, text) : typeOf(target.type, text);
  }

  for (const root of roots.map((name) => declared.get(name))) {
    if (root.members) structOf(root, root.name.text);
    else for (const message of root.type.types) typeOf(message, root.name.text);
  }
  const opening = ['#pragma once\n', '#include "protocol/HeaderJson.h"\n', 'namespace tsumiki::wire {\n'];
  return [...opening, ...written.values(), '} // namespace tsumiki::wire\n'].join('\n');
}
