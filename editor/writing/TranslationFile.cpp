#include "editor/writing/TranslationFile.h"

#include "common/SizeLimits.h"
#include "editor/edits/TabbedText.h"
#include "project/model/Languages.h"
#include "project/storage/Files.h"
#include "project/storage/TextFiles.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace tsumiki {
namespace {

constexpr qint64 kTranslationFileBytes = 64 * limits::kMiB;
constexpr qsizetype kMostTranslationCells = 8'000'000;
/// In characters.
constexpr qsizetype kRoomForHeadings = 20'000;

/// Whether a spreadsheet would take it for a formula, a number, a date, a time or a truth value.
bool isNoPlainText(QStringView cell)
{
    static const QRegularExpression pattern(
        R"(\A(?:[\t\r]|\s*[-+=@－＋＝＠]|\s*(?:true|false)\s*\z|(?=\P{Nd}*+\p{Nd})(?:\P{L}|[年月日時分秒]|[ap]m?\b|[etz](?!\p{L})|)"
        R"((?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*+)++\z))",
        QRegularExpression::CaseInsensitiveOption);
    // Those that the text has of its own then come back too.
    while (cell.startsWith('\''))
        cell = cell.sliced(1);
    return pattern.match(cell.toString()).hasMatch();
}

QString guardedCell(const QString& text)
{
    return isNoPlainText(text) ? '\'' + text : text;
}

QString unguardedCell(const QString& cell)
{
    return cell.startsWith('\'') && isNoPlainText(cell) ? cell.mid(1) : cell;
}

QString headingIn(const QString& cell)
{
    return cell.normalized(QString::NormalizationForm_KC).remove(QChar::ByteOrderMark).trimmed().toLower();
}

QList<qsizetype> columnsHeaded(const QStringList& row, QStringView heading)
{
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < row.size(); ++column) {
        if (headingIn(row[column]) == heading)
            columns << column;
    }
    return columns;
}

bool areHeadings(const QStringList& row)
{
    return !columnsHeaded(row, u"id").isEmpty() && !columnsHeaded(row, u"source").isEmpty();
}

/// The first that makes headings of a row near the start, or else a comma.
QChar separatorOfHeadings(const QString& text)
{
    for (const QChar separator : {u',', u';', u'\t', u'|'}) {
        if (std::ranges::any_of(splitText(text.left(kRoomForHeadings), separator).rows, areHeadings))
            return separator;
    }
    return ',';
}

struct TranslationColumns {
    qsizetype id = 0;
    qsizetype source = 0;
    qsizetype translation = 0;
    QString language = {};
};

template<typename Test> qsizetype countInColumn(const TextRows& rows, qsizetype column, Test test)
{
    return std::count_if(rows.begin(), rows.end(), [&](const QStringList& row) { return test(row.value(column)); });
}

Result<TranslationColumns> translationColumnsOf(const QStringList& headings, const TextRows& rows)
{
    // `id` is also the code of Indonesian.
    const QList<qsizetype> ids = columnsHeaded(headings, u"id");
    const auto countIds = [&](qsizetype column) {
        return countInColumn(rows, column, [](const QString& cell) { return cell.contains('~'); });
    };
    TranslationColumns columns{.id = *std::ranges::max_element(ids, {}, countIds),
                               .source = columnsHeaded(headings, u"source").first()};

    // A translator's own columns may have headings such as "No" or "QA".
    const auto hasWords = [](const QString& cell) {
        return std::any_of(cell.begin(), cell.end(), [](QChar letter) { return letter.isLetter(); });
    };
    std::vector<TranslationColumns> found;
    for (qsizetype column = 0; column < headings.size(); ++column) {
        const Result<QString> code = languageCodeFrom(headings[column]);
        if (code && column != columns.id)
            found.push_back({columns.id, columns.source, column, *code});
    }
    const auto keepOnly = [&](const auto& test) {
        if (found.size() > 1 && std::ranges::any_of(found, test))
            std::erase_if(found, std::not_fn(test));
    };
    keepOnly([](const TranslationColumns& each) {
        return QLocale::codeToLanguage(each.language.section('-', 0, 0)) != QLocale::AnyLanguage;
    });
    keepOnly([&](const TranslationColumns& each) { return countInColumn(rows, each.translation, hasWords) > 0; });
    if (found.empty())
        return failure(Text::tr("no column has a language's code, such as fr, for its heading. Put the code above the "
                                "translations."));
    if (found.size() > 1)
        return failure(Text::tr("both \"%1\" and \"%2\" could be the column of translations. Keep one, and remove the "
                                "other or give it another heading."),
                       headings[found[0].translation].trimmed(), headings[found[1].translation].trimmed());
    return found.front();
}

Result<TranslationFile> translationsIn(const QString& text)
{
    const QChar separator = separatorOfHeadings(text);
    if (text.count(separator) + text.count('\n') + text.count('\r') > kMostTranslationCells)
        return failure(Text::tr("it has more than %1 cells. Remove the empty rows and columns."),
                       kMostTranslationCells);
    const SplitText split = splitText(text, separator);
    const qsizetype headingRow = std::ranges::find_if(split.rows, areHeadings) - split.rows.begin();
    if (headingRow == split.rows.size())
        return failure(Text::tr("it has no row with the headings id and source, each in a column of its own. Keep the "
                                "headings and the columns that it was exported with."));
    // Some programs put no quotes around the cells between tabs.
    if (split.badlyQuotedRow > headingRow && separator != '\t')
        return failure(Text::tr("row %1 has a cell whose quotes do not close at its end. The file may be cut short. "
                                "Save it again from a spreadsheet."),
                       split.badlyQuotedRow + 1);
    const QStringList& headings = split.rows[headingRow];
    const TextRows rows = split.rows.mid(headingRow + 1);
    const Result<TranslationColumns> columns = translationColumnsOf(headings, rows);
    if (!columns)
        return failure(columns.error());

    const bool hasPaddedHeading = headings[columns->translation] != headings[columns->translation].trimmed();
    TranslationFile file{.language = columns->language};
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const QStringList& cells = rows[index];
        const qsizetype number = headingRow + index + 2;
        const QString id = cells.value(columns->id).trimmed();
        const QString translation = cells.value(columns->translation);
        // Such as an empty row, a line of totals, or the headings again.
        if (!id.contains(':') && (id.compare(u"id", Qt::CaseInsensitive) == 0 || translation.trimmed().isEmpty()))
            continue;
        if (!cells.mid(headings.size()).join(QString()).trimmed().isEmpty())
            return failure(Text::tr("row %1 has more cells than there are headings. Put quotes around a text that has "
                                    "\"%2\" in it, or give every column a heading."),
                           number, separator);
        const bool isPadded = hasPaddedHeading || id != cells.value(columns->id) || translation.trimmed().isEmpty();
        file.rows.push_back({.id = id,
                             .source = unguardedCell(cells.value(columns->source).trimmed()),
                             .translation = unguardedCell(isPadded ? translation.trimmed() : translation),
                             .number = number});
    }
    return file;
}

Result<QString> textOfTranslationFile(const QByteArray& bytes)
{
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xd0\xcf\x11\xe0"))
        return failure(Text::tr("it is a workbook, and no CSV file. In the spreadsheet, save it as CSV UTF-8."));
    return decodeUnicode(bytes).map_error([](const QString&) {
        return Text::tr("its encoding is not UTF-8, but an older one, which cannot hold every letter. In the "
                        "spreadsheet, save it as CSV UTF-8.");
    });
}

} // namespace

QByteArray writeTranslationFile(const TranslationFile& file)
{
    TextRows rows{{"id", "where", "source", file.language}};
    for (const TranslationRow& row : file.rows)
        rows.push_back({row.id, guardedCell(row.where), guardedCell(row.source), guardedCell(row.translation)});
    return "\xef\xbb\xbf" + csvText(rows).toUtf8();
}

Result<TranslationFile> readTranslationFile(const QByteArray& bytes)
{
    return textOfTranslationFile(bytes).and_then(translationsIn);
}

Result<TranslationFile> loadTranslationFile(const QString& path)
{
    return readFile(path, kTranslationFileBytes).and_then([&](const QByteArray& bytes) {
        return readTranslationFile(bytes).map_error(inFile(path));
    });
}

Result<QString> languageCodeFrom(const QString& typed)
{
    QStringList parts = headingIn(typed).replace('_', '-').split('-');
    for (qsizetype at = 1; at < parts.size(); ++at) {
        // A country is in capitals, and a script begins with one.
        const qsizetype capitals = parts[at].size() == 2 ? 2 : parts[at].size() == 4 ? 1 : 0;
        parts[at] = parts[at].left(capitals).toUpper() + parts[at].mid(capitals);
    }
    if (!isLanguageCode(parts.join('-')))
        return failure(Text::tr("\"%1\" is no language's code. Give one such as fr, ja or pt-BR."), excerpt(typed));
    return parts.join('-');
}

} // namespace tsumiki
