#include "editor/edits/TabbedText.h"

#include <QRegularExpression>

#include <optional>
#include <utility>

namespace tsumiki {
namespace {

/// Where the quotes that open at `start` close. Nothing unless they hold a whole cell.
std::optional<qsizetype> closingQuoteOf(const QString& text, qsizetype start)
{
    if (text[start] != '"')
        return std::nullopt;
    qsizetype at = text.indexOf('"', start + 1);
    while (at >= 0 && text[at + 1] == '"')
        at = text.indexOf('"', at + 2);
    return at >= 0 && (text[at + 1] == '\t' || text[at + 1] == '\n') ? std::optional(at) : std::nullopt;
}

} // namespace

QString tabbedText(const TextRows& rows)
{
    QString text;
    for (QStringList row : rows) {
        for (QString& cell : row) {
            if (cell.contains('\t') || cell.contains('\n') || cell.startsWith('"'))
                cell = '"' + QString(cell).replace('"', "\"\"") + '"';
        }
        text += row.join('\t') + '\n';
    }
    return text;
}

TextRows rowsOfTabbedText(QString text)
{
    static const QRegularExpression separator("[\t\n]");
    text.replace("\r\n", "\n").replace('\r', '\n');
    if (!text.isEmpty() && !text.endsWith('\n'))
        text += '\n';
    TextRows rows;
    QStringList row;
    for (qsizetype start = 0; start < text.size();) {
        const std::optional<qsizetype> closing = closingQuoteOf(text, start);
        const qsizetype end = closing ? *closing + 1 : text.indexOf(separator, start);
        row << (closing ? text.mid(start + 1, end - start - 2).replace("\"\"", "\"") : text.mid(start, end - start));
        if (text[end] == '\n')
            rows << std::exchange(row, {});
        start = end + 1;
    }
    return rows;
}

} // namespace tsumiki
