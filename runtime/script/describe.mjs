// Writes src/api.ts into a folder in two forms: as the declarations that a new project carries, and as the table from
// which the studio's script editor completes.
import { readFileSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import ts from 'typescript';

const folder = process.argv[2];
const text = readFileSync('src/api.ts', 'utf8');
writeFileSync(`${folder}/tsumiki.d.ts`, text.replace(/^export |^\/\/ eslint.*\n/gm, ''));

const source = ts.createSourceFile('api.ts', text, ts.ScriptTarget.Latest, true);
const types = new Map(source.statements.filter(ts.isInterfaceDeclaration).map((type) => [type.name.text, type]));
const membersOf = ({ heritageClauses, members }) => [
  ...(heritageClauses?.[0].types ?? []).flatMap((base) => membersOf(types.get(base.getText()))),
  ...members,
];

const rows = [...types].flatMap(([owner, type]) =>
  membersOf(type).map(({ name, parameters, type: result, jsDoc }) => {
    const list = parameters ? `(${parameters.map((each) => each.name.text).join(', ')})` : '';
    const texts = [owner, name.text, list, result.getText().replace(' | null', '')].map((each) => JSON.stringify(each));
    return `{${texts.join(', ')}, QT_TRANSLATE_NOOP("Api", ${JSON.stringify(jsDoc[0].comment)})},\n`;
  }),
);
writeFileSync(`${folder}/ApiMembers.h`, `constexpr ApiMember kApiMembers[] = {\n${rows.join('')}};\n`);
