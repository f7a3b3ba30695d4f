#include "project/model/ScriptStrings.h"

#include <QRegularExpression>

#include <algorithm>

namespace tsumiki {
namespace {

bool matchesPieces(QStringView text, const QStringList& pieces)
{
    const qsizetype ends = pieces.first().size() + pieces.last().size();
    if (text.size() < ends || !text.startsWith(pieces.first()) || !text.endsWith(pieces.last()))
        return false;
    text = text.sliced(pieces.first().size(), text.size() - ends);
    for (qsizetype index = 1; index + 1 < pieces.size(); ++index) {
        const qsizetype at = text.indexOf(pieces[index]);
        if (at < 0)
            return false;
        text = text.sliced(at + pieces[index].size());
    }
    return true;
}

/// An effect plays a sound as `sound:NAME`, and a picture names a sprite's frame as `NAME/3`.
QStringList withoutDecoration(QStringList pieces)
{
    static const QRegularExpression lead(R"(\Asound:)");
    static const QRegularExpression frame(R"(/\d*\z)");
    pieces.first().remove(lead);
    if (pieces.size() > 1 && pieces.last().isEmpty() && pieces[pieces.size() - 2].endsWith('/'))
        pieces.removeLast();
    pieces.last().remove(frame);
    return pieces;
}

} // namespace

void ScriptStrings::addScript(const QString& code)
{
    // A comment, a regular expression or a string. The first two may hold quotes, and are passed over.
    static const QRegularExpression token(R"(//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+\*/|)"
                                          R"([(,=:!&|?]\s*+\K/(?!\*)(?:[^/\\[\n]++|\\.|\[(?:[^\]\\\n]++|\\.)*+\])++/|)"
                                          R"('(?:[^'\\\n]++|\\.)*+'|"(?:[^"\\\n]++|\\.)*+"|`(?:[^`\\]++|\\.)*+`)",
                                          QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression hole(R"(\$\{((?:[^{}]++|\{[^{}]*+\})*+)\})");
    static const QRegularExpression sum(
        R"(\A\s*+\+\s*+(?:(?:[\w$.]++|(\((?:[^()]++|(?1))*+\))|\[[^\]]*+\])++\s*+\+\s*+)*+\z)",
        QRegularExpression::UseUnicodePropertiesOption);

    // Those of the literals that are being added together.
    QStringList pieces;
    qsizetype end = 0;
    const auto finishBefore = [&](QStringView rest) {
        if (!pieces.isEmpty())
            addPattern(rest.trimmed().startsWith('+') ? pieces << QString() : pieces);
        pieces.clear();
    };
    for (const QRegularExpressionMatch& match : token.globalMatch(code)) {
        const QStringView literal = match.capturedView();
        const QString between = code.sliced(end, match.capturedStart() - end).trimmed();
        end = match.capturedEnd();
        if (literal.startsWith('/') || !between.contains(sum))
            finishBefore(between);
        if (literal.startsWith('/'))
            continue;

        const QString text = literal.sliced(1, literal.size() - 2).toString();
        const QStringList own = literal.startsWith('`') ? text.split(hole) : QStringList(text);
        if (own.size() == 1) {
            addPattern(own);
        } else {
            for (const QRegularExpressionMatch& inner : hole.globalMatch(text))
                addScript(inner.captured(1));
        }
        if (pieces.isEmpty() && (between.endsWith('+') || between.endsWith("+=")))
            pieces << QString();
        pieces << own;
    }
    finishBefore(QStringView(code).sliced(end));
}

bool ScriptStrings::mayHave(const QString& text) const
{
    return m_literals.contains(text)
        || std::ranges::any_of(m_patterns, [&](const QStringList& pieces) { return matchesPieces(text, pieces); });
}

void ScriptStrings::addPattern(const QStringList& pieces)
{
    static const QRegularExpression letter(R"(\p{L})");
    const QStringList plain = withoutDecoration(pieces);
    if (pieces.size() == 1)
        m_literals << pieces.first();
    // One such as `x + '-' + y` would stand for half of all names, and hardly ever means one.
    if (plain.size() == 1)
        m_literals << plain.first();
    else if (plain.join(QString()).contains(letter))
        m_patterns.insert(plain);
}

} // namespace tsumiki
