#include "importers/heights/HeightText.h"

#include "common/SizeLimits.h"
#include "importers/heights/TextGrid.h"
#include "project/storage/Files.h"
#include "project/storage/TextFiles.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace tsumiki {
namespace {

constexpr double kTiledEmptyCell = -1;

bool isNumber(QStringView cell)
{
    return numberIn(cell).has_value();
}

bool hasNumber(const TextRow& row)
{
    return std::any_of(row.begin(), row.end(), isNumber);
}

/// Whether `cells` count up from 0 or 1.
bool isCounting(const TextRow& cells)
{
    const double first = cells.empty() ? -1 : numberIn(cells[0]).value_or(-1);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (numberIn(cells[index]) != first + static_cast<double>(index))
            return false;
    }
    return first == 0 || first == 1;
}

TextRow firstColumn(const TextGrid& grid, std::size_t fromRow = 0)
{
    TextRow cells;
    for (std::size_t row = fromRow; row < grid.size(); ++row)
        cells.push_back(grid[row].empty() ? QStringView() : grid[row][0]);
    return cells;
}

void dropFirstColumn(TextGrid& grid)
{
    for (TextRow& row : grid)
        row.erase(row.begin(), row.begin() + (row.empty() ? 0 : 1));
}

/// A title such as "Stage 1" has one number in it, but starts with a word and is not as long as the rows.
bool isTitle(const TextRow& row, const TextRow& dataRow)
{
    const auto first = std::find_if(row.begin(), row.end(), [](QStringView cell) { return !cell.isEmpty(); });
    return !hasNumber(row)
        || (!isNumber(*first) && std::count_if(row.begin(), row.end(), isNumber) == 1 && row.size() != dataRow.size()
            && isNumber(dataRow[0]));
}

QString quotationOf(const TextRow& cells)
{
    constexpr std::size_t mostCells = 20;
    QStringList texts;
    for (std::size_t index = 0; index < std::min(cells.size(), mostCells); ++index)
        texts << excerpt(cells[index].toString());
    return excerpt(texts.join(", "));
}

/// Takes off what spreadsheets put around the data: titles, a header row, row numbers, and empty columns at the left.
/// Returns a note of each, with its place among the rows and columns that are not empty.
QStringList dropTrimmings(TextGrid& grid)
{
    static const QRegularExpression rowsHeading(R"(\A(|#|no\.?|id|index|rows?|[yz]|[yz]\s*[/\\]\s*x|行|行番号|番号)\z)",
                                                QRegularExpression::CaseInsensitiveOption);
    QStringList notes;
    TextRow header;
    const auto dropFirstRow = [&] {
        header = std::move(grid.front());
        grid.erase(grid.begin());
        notes << fill(Text::tr("Row %1 was passed over, as a title or a header: %2"), notes.size() + 1,
                      quotationOf(header));
    };
    while (grid.size() > 1 && isTitle(grid.front(), grid.back()))
        dropFirstRow();
    const auto isBlank = [](QStringView cell) { return cell.isEmpty(); };
    int emptyColumns = 0;
    for (TextRow column; column = firstColumn(grid), std::all_of(column.begin(), column.end(), isBlank);
         ++emptyColumns) {
        dropFirstColumn(grid);
        header.erase(header.begin(), header.begin() + (header.empty() ? 0 : 1));
    }
    // Column numbers are a header only with a corner that is not a height, and row numbers under it.
    if (const TextRow& top = grid.front(); grid.size() > 1 && rowsHeading.match(top[0].toString()).hasMatch()
        && isCounting({top.begin() + 1, top.end()}) && isCounting(firstColumn(grid, 1)))
        dropFirstRow();

    if (emptyColumns > 0)
        notes << fill(Text::tr("Empty columns passed over at the left: %1"), emptyColumns);
    const TextRow column = firstColumn(grid);
    const bool isNumbered
        = header.size() > 1 && rowsHeading.match(header[0].toString()).hasMatch() && isCounting(column);
    const bool isLabelled = grid.size() > 1 && !hasNumber(column) && grid.front().size() > 1;
    if (isNumbered || isLabelled) {
        notes << fill(Text::tr("Column 1 was passed over, as the rows' numbers or names: %1"), quotationOf(column));
        dropFirstColumn(grid);
    }
    return notes;
}

/// Text in an old encoding could be full-width digits, or a heading that makes a column row numbers. Only a title as a
/// spreadsheet saves it, one cell and then empty ones above the data, cannot change the result.
bool dependsOnLostText(const QString& plain)
{
    static const QRegularExpression titles(R"(\A(?:\s*+[^,;\t\n]*+[,;\t]++ *+\n)*+)");
    return plain.indexOf(QChar::ReplacementCharacter, titles.match(plain).capturedEnd()) >= 0;
}

/// The length that most rows have, so that the odd one out gets the blame.
std::size_t commonestLength(const TextGrid& grid)
{
    std::map<std::size_t, int> counts;
    std::size_t commonest = grid.front().size();
    for (const TextRow& row : grid) {
        if (++counts[row.size()] > counts[commonest])
            commonest = row.size();
    }
    return commonest;
}

Result<Elevations> elevationsOfCells(const TextGrid& grid, QStringList notes)
{
    const auto width = static_cast<int>(commonestLength(grid));
    const auto depth = static_cast<int>(grid.size());
    if (const Result<> size = checkMapSize(width, depth); !size)
        return failure(size.error());

    std::vector<double> values;
    bool hasEmptyCells = false;
    for (int row = 0; row < depth; ++row) {
        for (std::size_t column = 0; column < grid[row].size(); ++column) {
            const std::optional<double> value = numberIn(grid[row][column]);
            if (!value || (*value < 0 && *value != kTiledEmptyCell))
                return failure(badHeight(row + 1, static_cast<qint64>(column) + 1, grid[row][column].toString()));
            hasEmptyCells |= *value == kTiledEmptyCell;
            values.push_back(std::max(*value, 0.0));
        }
        if (std::ssize(grid[row]) != width)
            return failure(raggedRow(row + 1, std::ssize(grid[row]), width));
    }

    if (hasEmptyCells)
        notes << Text::tr("−1, which is Tiled's empty cell, was read as the ground.");
    return Elevations{width, depth, std::move(values), false, std::move(notes)};
}

} // namespace

Result<Elevations> readElevationText(const QString& text)
{
    if (text.size() > limits::kMapBytes)
        return failure(tooLarge(text.size(), limits::kMapBytes));
    const QString plain = plainText(text);
    if (dependsOnLostText(plain))
        return failure(Text::tr("%1 In Excel, choose \"CSV UTF-8\"."), notUnicode());
    Result<TextGrid> grid = splitIntoCells(plain);
    if (!grid)
        return failure(grid.error());
    if (std::none_of(grid->begin(), grid->end(), hasNumber))
        return failure(Text::tr("there are no heights in it. Give rows of numbers, such as 0,1,2."));
    QStringList notes = dropTrimmings(*grid);
    static const QRegularExpression emptyRow(R"(^ *+[,;\t][,;\t ]*+$)", QRegularExpression::MultilineOption);
    if (const qsizetype emptyRows = plain.count(emptyRow); emptyRows > 0)
        notes << fill(Text::tr("Empty rows passed over: %1"), emptyRows);
    return elevationsOfCells(*grid, std::move(notes));
}

Result<core::Heightmap> readHeightText(const QString& text, std::optional<int> maxHeight)
{
    return readElevationText(text).and_then(
        [&](const Elevations& elevations) { return elevations.toHeights(maxHeight); });
}

QByteArray writeHeightText(const core::Heightmap& heights, char separator)
{
    QByteArray text;
    for (int row = 0; row < heights.depth(); ++row)
        text += rowText(heights, row, separator) + '\n';
    return text;
}

} // namespace tsumiki
