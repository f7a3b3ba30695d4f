#include "editor/edits/TabbedText.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace tsumiki {
namespace {

QString inQuotes(QString cell)
{
    return '"' + cell.replace('"', "\"\"") + '"';
}

/// The text ends with a line break.
qsizetype afterSpaces(const QString& text, qsizetype at)
{
    while (text[at] == ' ')
        ++at;
    return at;
}

/// Where the quotes that open at `start` close. Nothing unless they hold a whole cell.
std::optional<qsizetype> closingQuoteOf(const QString& text, qsizetype start, QChar separator)
{
    if (text[start] != '"')
        return std::nullopt;
    qsizetype at = text.indexOf('"', start + 1);
    while (at >= 0 && text[at + 1] == '"')
        at = text.indexOf('"', at + 2);
    if (at < 0)
        return std::nullopt;
    const QChar next = text[separator == '\t' ? at + 1 : afterSpaces(text, at + 1)];
    return next == separator || next == '\n' ? std::optional(at) : std::nullopt;
}

} // namespace

QString tabbedText(const TextRows& rows)
{
    QString text;
    for (QStringList row : rows) {
        for (QString& cell : row) {
            if (cell.contains('\t') || cell.contains('\n') || cell.startsWith('"'))
                cell = inQuotes(cell);
        }
        text += row.join('\t') + '\n';
    }
    return text;
}

QString csvText(const TextRows& rows)
{
    const auto needsQuotes = [](QChar letter) { return QStringView(u",;\t\r\n\"").contains(letter); };
    QString text;
    for (QStringList row : rows) {
        for (QString& cell : row) {
            if (std::any_of(cell.cbegin(), cell.cend(), needsQuotes) || cell.startsWith(' ') || cell.endsWith(' '))
                cell = inQuotes(cell);
        }
        text += row.join(',') + "\r\n";
    }
    return text;
}

SplitText splitText(QString text, QChar separator)
{
    text.replace("\r\n", "\n").replace('\r', '\n');
    if (!text.isEmpty() && !text.endsWith('\n'))
        text += '\n';
    const auto endsCell = [separator](QChar letter) { return letter == separator || letter == '\n'; };
    SplitText split;
    QStringList row;
    for (qsizetype start = 0; start < text.size();) {
        // People type a space after a comma.
        const qsizetype opening = separator == '\t' ? start : afterSpaces(text, start);
        const std::optional<qsizetype> closing = closingQuoteOf(text, opening, separator);
        const qsizetype end
            = std::find_if(text.cbegin() + closing.value_or(start), text.cend(), endsCell) - text.cbegin();
        if (!closing && text[opening] == '"' && split.badlyQuotedRow < 0)
            split.badlyQuotedRow = split.rows.size();
        row << (closing ? text.mid(opening + 1, *closing - opening - 1).replace("\"\"", "\"")
                        : text.mid(start, end - start));
        if (text[end] == '\n')
            split.rows << std::exchange(row, {});
        start = end + 1;
    }
    return split;
}

TextRows rowsOfTabbedText(const QString& text)
{
    return splitText(text, '\t').rows;
}

} // namespace tsumiki
