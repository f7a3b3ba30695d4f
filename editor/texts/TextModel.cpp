#include "editor/texts/TextModel.h"

#include "editor/writing/TextEdits.h"
#include "project/texts/GameLanguages.h"

#include <QGuiApplication>
#include <QPalette>
#include <QTextDocument>
#include <QtConcurrentRun>

#include <span>

namespace tsumiki {
namespace {

constexpr qsizetype kMostMapsListedAtOnce = 8;

bool areSameLines(const FileTexts& one, const FileTexts& other)
{
    return one.doors == other.doors
        && std::ranges::equal(one.texts, other.texts, [](const GameText& first, const GameText& second) {
               return first.path == second.path && first.holder == second.holder;
           });
}

/// Points each of `texts` from `before` into `now`, which has the same lines, and tells of each that reads differently.
void followTexts(std::vector<const GameText*>& texts, const TextsByFile& before, const TextsByFile& now,
                 const std::function<void(int index, bool isSpeakerOther)>& noteChange)
{
    std::span<const GameText> from;
    const GameText* to = nullptr;
    for (int index = 0; index < std::ssize(texts); ++index) {
        const GameText* old = texts[index];
        if (std::less()(old, from.data()) || !std::less()(old, from.data() + from.size())) {
            from = before.at(old->file)->texts;
            to = now.at(old->file)->texts.data();
        }
        const GameText* text = texts[index] = to + (old - from.data());
        if (text != old && (text->wording != old->wording || text->speaker != old->speaker || text->face != old->face))
            noteChange(index, text->speaker != old->speaker);
    }
}

bool hasLetters(const QString& text)
{
    return std::any_of(text.begin(), text.end(), [](QChar letter) { return letter.isLetter(); });
}

} // namespace

TextModel::TextModel(Document& document, QObject* parent) : QAbstractTableModel(parent), m_document(document)
{
    const auto noteMaps = [this](const QStringList& names) { m_changedMaps += QSet(names.begin(), names.end()); };
    connect(&document, &Document::mapsChanged, this, noteMaps);
    connect(&document, &Document::thingsChanged, this, [this](const QString& map) { m_changedMaps << map; });
    connect(&document, &Document::otherFilesChanged, this, [this] { m_faces.reset(); });
    connect(&document, &Document::edited, this, [this] { m_isUpToDate = m_isJobCurrent = false; });
    connect(&document, &Document::opened, this, [this] {
        m_faces.reset();
        m_filter = {};
        m_needsFiltering = true;
        adopt({});
        m_isUpToDate = m_isJobCurrent = false;
        for (const auto& [name, map] : m_document.project().maps)
            m_changedMaps << name;
    });
    connect(&m_job, &QFutureWatcherBase::finished, this, [this] {
        if (std::exchange(m_isJobCurrent, false))
            adopt(m_job.future().takeResult());
    });
}

void TextModel::refresh()
{
    if (m_isUpToDate || m_isJobCurrent)
        return;
    if (m_changedMaps.size() <= kMostMapsListedAtOnce)
        return adopt(listingOf(m_document.project(), m_document.languages()));
    m_isJobCurrent = true;
    m_job.setFuture(QtConcurrent::run(&TextModel::listingOf, m_document.project(), m_document.languages()));
}

TextModel::Listing TextModel::listingOf(const Project& project, const QStringList& languages)
{
    return {textsByFile(project), languages, project.startMap()};
}

bool TextModel::hasSameLinesAs(const Listing& listing) const
{
    return listing.languages == m_listing.languages && listing.startMap == m_listing.startMap
        && std::ranges::equal(listing.files, m_listing.files, [](const auto& one, const auto& other) {
               return one.first == other.first
                   && (one.second == other.second || areSameLines(*one.second, *other.second));
           });
}

void TextModel::adopt(Listing listing)
{
    m_changedMaps.clear();
    m_isUpToDate = true;
    if (!std::exchange(m_needsFiltering, false) && hasSameLinesAs(listing))
        return adoptWords(std::move(listing));
    beginResetModel();
    m_listing = std::move(listing);
    m_all = inOrderOfPlay(m_listing.files, m_listing.startMap);
    std::erase_if(m_all, [](const GameText* text) { return text->sort == GameText::Sort::Speaker; });
    listRows();
    endResetModel();
    Q_EMIT refreshed(true);
}

void TextModel::adoptWords(Listing listing)
{
    bool hasOtherSpeakers = false;
    followTexts(m_all, m_listing.files, listing.files,
                [&](int, bool isSpeakerOther) { hasOtherSpeakers = hasOtherSpeakers || isSpeakerOther; });
    int first = rowCount();
    int last = -1;
    followTexts(m_rows, m_listing.files, listing.files, [&](int row, bool) {
        first = std::min(first, row);
        last = row;
    });
    m_listing = std::move(listing);
    if (last >= 0)
        Q_EMIT dataChanged(index(first, 0), index(last, columnCount() - 1));
    Q_EMIT refreshed(hasOtherSpeakers);
}

void TextModel::filterAgain()
{
    m_needsFiltering = true;
    if (m_isUpToDate)
        adopt(m_listing);
}

void TextModel::setFilter(TextFilter filter)
{
    beginResetModel();
    m_filter = std::move(filter);
    listRows();
    endResetModel();
}

void TextModel::listRows()
{
    const QString first = own();
    const QString second = secondLanguage();
    const QString file = m_filter.map.value_or(QString()).isEmpty() ? kSettingsFile : mapPath(*m_filter.map);
    const QStringMatcher words(m_filter.search.wanted, m_filter.search.sensitivity);
    const auto hasWords = [&](const Wording& wording) {
        return words.indexIn(wording.only(first, first)) >= 0 || words.indexIn(wording.only(second, first)) >= 0;
    };
    const auto isUntranslated = [&](const Wording& wording) {
        return (wording.only(second, first).isEmpty() || wording.only(first, first).isEmpty())
            && hasLetters(wording.in(first, first));
    };
    m_rows.clear();
    for (const GameText* text : m_all) {
        if ((!m_filter.map || text->file == file)
            && (!m_filter.speaker || text->speaker.in(first, first) == *m_filter.speaker)
            && (!m_filter.isOnlyUntranslated || second.isEmpty() || isUntranslated(text->wording))
            && (m_filter.search.wanted.isEmpty() || hasWords(text->wording) || hasWords(text->speaker)))
            m_rows.push_back(text);
    }
}

QString TextModel::secondLanguage() const
{
    return languages().indexOf(m_filter.language) > 0 ? m_filter.language : languages().value(1);
}

QStringList TextModel::maps() const
{
    QStringList names;
    QString lastFile;
    for (const GameText* text : m_all) {
        if (text->file != lastFile && text->file != kSettingsFile)
            names << text->map();
        lastFile = text->file;
    }
    return names;
}

QStringList TextModel::speakers() const
{
    const QString first = own();
    QSet<QString> seen;
    for (const GameText* text : m_all)
        seen << text->speaker.in(first, first);
    seen.remove(QString());
    QStringList names = seen.values();
    names.sort(Qt::CaseInsensitive);
    return names;
}

int TextModel::rowOf(const QString& holder, const std::string& path) const
{
    const auto found = std::ranges::find_if(
        m_rows, [&](const GameText* text) { return text->holder == holder && text->path == path; });
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

std::vector<const GameText*> TextModel::speechAt(int row) const
{
    const GameText& chosen = textAt(row);
    if (chosen.sort == GameText::Sort::Other)
        return {&chosen};
    const auto actionOf
        = [](const GameText& text) { return text.sort == GameText::Sort::Choice ? text.question() : text.part(); };
    std::vector<const GameText*> speech;
    for (const GameText& text : m_listing.files.at(chosen.file)->texts) {
        if (text.owner == chosen.owner && text.sort != GameText::Sort::Speaker && actionOf(text) == actionOf(chosen))
            speech.push_back(&text);
    }
    return speech;
}

std::vector<GameText> TextModel::translatedNames(const QString& name, const QString& translation) const
{
    const QString first = own();
    std::vector<GameText> names;
    for (const GameText* text : m_all) {
        if (text->speaker.in(first, first) == name)
            names.emplace_back(text->speakersName()).wording.set(secondLanguage(), translation, first);
    }
    return names;
}

void TextModel::write(const QModelIndex& cell, const QString& text, int gesture)
{
    if (!flags(cell).testFlag(Qt::ItemIsEditable) || text == textIn(cell))
        return;
    const GameText& line = textAt(cell.row());
    if (cell.column() == TranslatedSpeaker)
        return changeTexts(m_document, translatedNames(line.speaker.in(own(), own()), text), tr("Translate a name"));
    GameText changed = cell.column() == Speaker ? line.speakersName() : line;
    if (cell.column() == Speaker) {
        // Another speaker has their own translations, if any.
        const auto known = std::ranges::find_if(
            m_all, [&, first = own()](const GameText* each) { return each->speaker.only(first, first) == text; });
        changed.wording = known == m_all.end() || text.isEmpty() ? Wording(text) : (*known)->speaker;
    } else {
        changed.wording = withTypedText(changed.wording, languageOf(cell.column()), text, languages());
    }
    changeText(m_document, changed, tr("Edit a text"), gesture);
}

int TextModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int TextModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : secondLanguage().isEmpty() ? TranslatedSpeaker : ColumnCount;
}

QString TextModel::textIn(const QModelIndex& cell) const
{
    const GameText& text = textAt(cell.row());
    if (cell.column() == Place)
        return text.where();
    const bool isName = cell.column() == Speaker || cell.column() == TranslatedSpeaker;
    return (isName ? text.speaker : text.wording).only(languageOf(cell.column()), own());
}

QVariant TextModel::data(const QModelIndex& cell, int role) const
{
    if (!cell.isValid())
        return {};
    const GameText& text = textAt(cell.row());
    // A name that is not translated is shown as it is.
    const bool showsOtherName
        = (cell.column() == Speaker || cell.column() == TranslatedSpeaker) && textIn(cell).isEmpty();
    switch (role) {
    case Qt::DisplayRole:
        return showsOtherName ? text.speaker.in(own(), own()) : textIn(cell);
    case Qt::EditRole:
        return textIn(cell);
    case Qt::ToolTipRole:
        return cell.column() == Place ? Qt::convertFromPlainText(text.where(), Qt::WhiteSpaceNormal) : QVariant();
    case Qt::ForegroundRole:
        return cell.column() == Place || showsOtherName ? QGuiApplication::palette().placeholderText() : QVariant();
    case Qt::DecorationRole:
        if (cell.column() != Speaker || text.face.isEmpty())
            return {};
        if (!m_faces)
            m_faces.emplace(m_document.project(), kFaceSide);
        return (*m_faces)[text.face];
    default:
        return {};
    }
}

QVariant TextModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    if (section == Place)
        return tr("Where");
    if (section == Speaker || section == TranslatedSpeaker)
        return tr("Speaker");
    return secondLanguage().isEmpty() ? tr("Text") : nameOfLanguage(languageOf(section));
}

Qt::ItemFlags TextModel::flags(const QModelIndex& cell) const
{
    if (!cell.isValid())
        return {};
    const GameText& text = textAt(cell.row());
    const bool hasText = cell.column() == Speaker ? text.sort == GameText::Sort::Message
        : cell.column() == TranslatedSpeaker      ? !text.speaker.isEmpty()
                                                  : cell.column() != Place;
    return QAbstractTableModel::flags(cell).setFlag(Qt::ItemIsEditable, hasText && m_isUpToDate);
}

} // namespace tsumiki
