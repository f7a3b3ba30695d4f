#include "importers/heights/TextGrid.h"

#include "core/terrain/Grid.h"

#include <QRegularExpression>
#include <QStringTokenizer>

#include <algorithm>
#include <cmath>

namespace tsumiki {
namespace {

/// Room for titles, headers and row numbers around the largest map.
constexpr std::size_t kMostCells = core::kMaxMapSide + 64;

tl::unexpected<QString> tooManyCells()
{
    return failure(Text::tr("it has more than %1 rows or columns, which is the most that a map can have."),
                   core::kMaxMapSide);
}

QStringView unquoted(QStringView cell)
{
    cell = cell.trimmed();
    const bool isQuoted
        = cell.size() >= 2 && cell.front() == cell.back() && (cell.front() == '"' || cell.front() == '\'');
    return isQuoted ? cell.sliced(1, cell.size() - 2).trimmed() : cell;
}

/// A space stands for any run of white space. Empty cells at the end are left out.
TextRow splitRow(QStringView line, QChar separator)
{
    TextRow cells;
    bool isInQuotes = false;
    qsizetype start = 0;
    for (qsizetype at = 0; at <= line.size() && cells.size() <= kMostCells; ++at) {
        const bool isEnd = at == line.size();
        isInQuotes ^= !isEnd && line[at] == '"';
        if (!isEnd && (isInQuotes || (separator == ' ' ? !line[at].isSpace() : line[at] != separator)))
            continue;
        if (separator != ' ' || at > start)
            cells.push_back(unquoted(line.sliced(start, at - start)));
        start = at + 1;
    }
    while (!cells.empty() && cells.back().isEmpty())
        cells.pop_back();
    return cells;
}

Result<> addRow(TextGrid& grid, TextRow row)
{
    if (row.size() > kMostCells || grid.size() == kMostCells)
        return tooManyCells();
    if (!row.empty())
        grid.push_back(std::move(row));
    return {};
}

/// The separator that makes the most numbers of some lines from the end, away from any title.
QChar separatorOf(QStringView text)
{
    constexpr qsizetype sampleSize = 100'000;
    const QStringView sample = text.trimmed().right(sampleSize);
    QChar best;
    qsizetype mostNumbers = -1;
    // Among equals the earlier wins, so "1,0;2,0" has decimal commas. Spaces count only where nothing else does.
    for (const QChar separator : {u'\t', u';', u',', u'|', u' '}) {
        qsizetype numbers = 0;
        for (const QStringView line : qTokenize(sample, u'\n')) {
            const TextRow cells = splitRow(line, separator);
            if (cells.size() > 1)
                numbers += std::count_if(cells.begin(), cells.end(),
                                         [](QStringView cell) { return numberIn(cell).has_value(); });
        }
        if (numbers > mostNumbers && sample.contains(separator) && (separator != ' ' || mostNumbers <= 0)) {
            best = separator;
            mostNumbers = numbers;
        }
    }
    return best.isNull() || (best == ' ' && mostNumbers == 0) ? QChar(',') : best;
}

Result<TextGrid> splitLines(QStringView text)
{
    const QChar separator = separatorOf(text);
    TextGrid grid;
    for (const QStringView line : qTokenize(text, u'\n')) {
        if (const Result<> added = addRow(grid, splitRow(line, separator)); !added)
            return failure(added.error());
    }
    return grid;
}

/// Every innermost `[…]` is a row. What stands outside all brackets, such as `const map =`, is passed over.
Result<TextGrid> splitBrackets(QStringView text)
{
    TextGrid grid;
    const auto stray = [&](QStringView what) {
        return failure(Text::tr("row %1, column 1: \"%2\" is not inside a row. Put each row in [ ]."), grid.size() + 1,
                       excerpt(what.trimmed().toString()));
    };
    const auto unclosed = [&] {
        return failure(Text::tr("row %1 has no closing ]. Add it, or copy the whole array."), grid.size() + 1);
    };
    const auto isPunctuation = [](QChar letter) { return letter.isSpace() || letter == ',' || letter == ';'; };
    int depth = 0;
    int arrays = 0;
    qsizetype last = -1;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] != '[' && text[at] != ']')
            continue;
        const QStringView between = text.sliced(last + 1, at - last - 1);
        const bool followsOpening = last >= 0 && text[last] == '[';
        const bool isBlank = std::all_of(between.begin(), between.end(), isPunctuation);
        if (text[at] == ']' && followsOpening) {
            if (const Result<> added = addRow(grid, splitRow(between, between.contains(',') ? ',' : ' ')); !added)
                return failure(added.error());
        } else if (!isBlank && followsOpening) {
            return unclosed();
        } else if (!isBlank && (depth > 0 || (arrays == 0 && !grid.empty()))) {
            return stray(between);
        } else if (followsOpening && ++arrays > 1) {
            return failure(Text::tr("it holds more than one array of rows. Copy just the map's."));
        }
        depth = std::max(depth + (text[at] == '[' ? 1 : -1), 0);
        last = at;
    }
    if (text[last] == '[')
        return unclosed();
    return grid;
}

} // namespace

QString plainText(const QString& text)
{
    static const QRegularExpression lineEnd("\\r\\n?|[\\x{2028}\\x{2029}]");
    static const QRegularExpression comment(
        R"(//[^\n]*|/\*[\s\S]*?(?:\*/|\z)|^```[^\n]*|^[ \t]*#(?![A-Z/]+[!?0]|N/A|[,;\t])[^\n]*)",
        QRegularExpression::MultilineOption);
    // A Japanese input method types these for a comma and square brackets.
    return text.normalized(QString::NormalizationForm_KC)
        .replace(u'、', u',')
        .replace(u'「', u'[')
        .replace(u'」', u']')
        .remove(QChar::ByteOrderMark)
        .replace(lineEnd, "\n")
        .replace(comment, " ");
}

Result<TextGrid> splitIntoCells(QStringView text)
{
    // A title such as "Heights [m]" or "Stage [1]" does not make an array.
    static const QRegularExpression array(R"((?:^|[\[=:(])\h*\[\s*["']?[-+\d\[])", QRegularExpression::MultilineOption);
    return array.match(QString::fromRawData(text.data(), text.size())).hasMatch() ? splitBrackets(text)
                                                                                  : splitLines(text);
}

std::optional<double> numberIn(QStringView cell)
{
    bool isNumber = false;
    double value = cell.toDouble(&isNumber);
    // Three digits after a comma could as well be thousands.
    if (const qsizetype comma = isNumber ? -1 : cell.indexOf(','); comma > 0 && cell.size() - comma != 4)
        value = cell.toString().replace(comma, 1, '.').toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace tsumiki
