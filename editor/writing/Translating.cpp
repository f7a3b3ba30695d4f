#include "editor/writing/Translating.h"

#include "core/events/Braces.h"
#include "editor/writing/RowMatching.h"
#include "project/texts/GameLanguages.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace tsumiki {
namespace {

using TextList = std::vector<const GameText*>;

/// A game's texts as a translator gets them.
class TranslatorsView {
public:
    TranslatorsView(const Project& project, const QString& language)
        : m_project(project), m_files(textsByFile(project)), m_own(languagesOf(project).first())
    {
        const QStringList languages = languagesOf(project);
        const auto listed = std::ranges::find_if(
            languages, [&](const QString& code) { return code.compare(language, Qt::CaseInsensitive) == 0; });
        m_file.language = listed == languages.end() ? language : *listed;
        TextList all = inOrderOfPlay(m_files, project.startMap());
        std::erase_if(all, [this](const GameText* text) { return sourceOf(*text).trimmed().isEmpty(); });
        addRows(all);
    }

    const QString& own() const { return m_own; }
    const TranslationFile& file() const { return m_file; }
    const TextList& textsOfRow(std::size_t row) const { return m_texts[row]; }

private:
    QString sourceOf(const GameText& text) const { return text.wording.in(m_own, m_own); }
    QString translationOf(const GameText& text) const { return text.wording.only(m_file.language, m_own); }

    /// By each name: the translations that it has.
    QHash<QString, QSet<QString>> translationsOfNames(const TextList& all) const
    {
        QHash<QString, QSet<QString>> translations;
        for (const GameText* text : all) {
            if (text->sort == GameText::Sort::Speaker && !translationOf(*text).isEmpty())
                translations[sourceOf(*text)] << translationOf(*text);
        }
        return translations;
    }

    void addRows(const TextList& all)
    {
        const QHash<QString, QSet<QString>> translations = translationsOfNames(all);
        QHash<QString, std::size_t> rowsOfNames;
        for (std::size_t at = 0; at < all.size(); ++at) {
            const GameText& text = *all[at];
            const QString source = sourceOf(text);
            if (text.sort == GameText::Sort::Message)
                m_messages[text.holder + QString::fromStdString(text.part())] = source;
            // A name that has been translated in two ways is two people's.
            if (text.sort != GameText::Sort::Speaker || translations.value(source).size() > 1) {
                addRow({markedId(text.id(), leadOf(all, at), neighbourOf(all, at, 1)), whereFor(text), source,
                        translationOf(text)});
                m_texts.back().push_back(&text);
                continue;
            }
            if (!rowsOfNames.contains(source)) {
                rowsOfNames[source] = m_texts.size();
                addRow({markedId("speaker:" + source.simplified(), {}, {}), Text::tr("A speaker's name"), source,
                        translations.value(source).values().value(0)});
            }
            m_texts[rowsOfNames[source]].push_back(&text);
        }
    }

    void addRow(TranslationRow row)
    {
        m_file.rows.push_back(std::move(row));
        m_texts.emplace_back();
    }

    QString whereFor(const GameText& text) const
    {
        return text.sort == GameText::Sort::Message && !text.speaker.isEmpty()
            ? fill(Text::tr("%1: %2"), text.place, text.speaker.in(m_own, m_own))
            : text.where();
    }

    /// The text before or after it in the same place.
    QString neighbourOf(const TextList& all, std::size_t at, int step) const
    {
        const GameText& text = *all[at];
        // Before the first, the index wraps round.
        for (at += step; at < all.size() && all[at]->holder == text.holder && all[at]->place == text.place;
             at += step) {
            if (all[at]->sort != GameText::Sort::Speaker)
                return sourceOf(*all[at]);
        }
        return {};
    }

    /// All that leads up to it.
    QStringList leadOf(const TextList& all, std::size_t at) const
    {
        const GameText& text = *all[at];
        QStringList lead{neighbourOf(all, at, -1), text.speaker.in(m_own, m_own)};
        if (text.sort == GameText::Sort::Choice)
            lead << m_messages.value(text.holder + QString::fromStdString(text.question()));
        // A thing with no id is named by its number, which another's may become.
        if (text.owner && text.owner->sort == EventOwner::Sort::Thing) {
            if (const Thing& thing = m_project.maps.at(text.owner->name).things().at(text.owner->thing);
                thing.idText().isEmpty())
                lead << QString::number(thing.x) << QString::number(thing.z);
        }
        return lead;
    }

    const Project& m_project;
    TextsByFile m_files;
    QString m_own;
    TranslationFile m_file;
    /// For each row.
    std::vector<TextList> m_texts;
    /// By their holders and their actions' paths.
    QHash<QString, QString> m_messages;
};

QStringList bracesOf(const QString& text)
{
    QStringList braces;
    const std::u16string units = text.toStdU16String();
    for (const core::TextPiece& piece : core::piecesOf(units)) {
        if (piece.isBraced)
            braces << '{' + QString::fromStdU16String(units.substr(piece.at, piece.length)).remove(' ') + '}';
    }
    braces.removeDuplicates();
    braces.sort();
    return braces;
}

/// What is left of a text that was typed into a spreadsheet, and taken for a formula.
bool isFormulaError(const QString& cell)
{
    static const QRegularExpression pattern(R"(\A(#(NAME\?|(VALUE|REF|NUM|NULL|ERROR|SPILL|DIV/0)!|N/A)|Err:\d{3})\z)");
    return pattern.match(cell).hasMatch();
}

/// A file's line breaks are all read as one sort.
bool readsTheSame(QString present, const QString& read)
{
    return present.replace("\r\n", "\n").replace('\r', '\n') == read;
}

/// Empty where there is nothing to say.
QString noteOnMatch(const TranslationRow& row, const RowMatch& match)
{
    switch (match.sort) {
    case RowMatch::Sort::Gone:
        return fill(Text::tr("its source has changed, or the line is gone, so it was left out. It was \"%1\"."),
                    excerpt(row.source));
    case RowMatch::Sort::Ambiguous:
        return row.translation.isEmpty()
            ? QString()
            : fill(
                Text::tr("several rows or lines have \"%1\", and it is not clear which this is, so it was left out."),
                excerpt(row.source));
    case RowMatch::Sort::FoundWithOtherSource:
        return fill(Text::tr("its source has changed. Check that the translation still suits. It was \"%1\"."),
                    excerpt(row.source));
    case RowMatch::Sort::Found:
        break;
    }
    return {};
}

QString noteOnBraces(const QString& source, const QString& translation)
{
    const auto listed
        = [](const QStringList& braces) { return braces.isEmpty() ? Text::tr("none") : excerpt(braces.join(' ')); };
    const QStringList wanted = bracesOf(source);
    const QStringList given = bracesOf(translation);
    return wanted == given ? QString()
                           : fill(Text::tr("its {…} differ: the source has %1, and the translation has %2. Check it."),
                                  listed(wanted), listed(given));
}

} // namespace

TranslationFile translationFileOf(const Project& project, const QString& language)
{
    return TranslatorsView(project, language).file();
}

void ImportedTexts::applyTo(Project& project) const
{
    // First, since the texts may change what an unlisted game's languages seem to be.
    if (taken > 0)
        listLanguage(project, language);
    putTexts(project, changed);
}

QString ImportedTexts::summary() const
{
    return fill(Text::tr("Took %n translation(s) into %1.", nullptr, taken), translatedNameOfLanguage(language));
}

Result<ImportedTexts> importTexts(const Project& project, const TranslationFile& file)
{
    const TranslatorsView view(project, file.language);
    const std::vector<TranslationRow>& lines = view.file().rows;
    const std::vector<RowMatch> matches = matchRows(file.rows, lines);
    ImportedTexts imported{.language = view.file().language};
    for (std::size_t at = 0; at < file.rows.size(); ++at) {
        const TranslationRow& row = file.rows[at];
        const auto note = [&](const QString& text) {
            if (!text.isEmpty())
                imported.notes << fill(Text::tr("row %1 (%2): %3"), row.number, row.id, text).simplified();
        };
        note(noteOnMatch(row, matches[at]));
        const std::optional<std::size_t> line = matches[at].line;
        if (!line || row.translation.isEmpty())
            continue;
        if (isFormulaError(row.translation) && row.translation != lines[*line].source) {
            note(fill(Text::tr("the spreadsheet took it for a formula and saved %1, so it was left out. Type it again "
                               "after an apostrophe."),
                      row.translation));
            continue;
        }
        note(noteOnBraces(lines[*line].source, row.translation));
        ++imported.taken;
        for (const GameText* text : view.textsOfRow(*line)) {
            if (!readsTheSame(text->wording.only(imported.language, view.own()), row.translation))
                imported.changed.emplace_back(*text).wording.set(imported.language, row.translation, view.own());
        }
    }

    const auto holderOf = [](const TranslationRow& row) { return row.id.section(':', 0, 0); };
    QSet<QString> holders;
    for (const TranslationRow& line : lines)
        holders << holderOf(line);
    if (std::ranges::none_of(matches, [](const RowMatch& match) { return match.line.has_value(); })
        && std::ranges::none_of(file.rows, [&](const TranslationRow& row) { return holders.contains(holderOf(row)); }))
        return failure(Text::tr("none of its rows is a text of this game. Export the texts, and translate that file."));
    return imported;
}

} // namespace tsumiki
