#include "editor/texts/TextFilterBar.h"

#include "editor/texts/TextTable.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Fields.h"
#include "editor/writing/TextEdits.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>
#include <QToolButton>

namespace tsumiki {
namespace {

QLineEdit* searchField(const char* name, const QString& text)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(text);
    field->setAccessibleName(text);
    return field;
}

/// A null value stands for any, and an empty one for none.
void showFilterChoices(QComboBox* box, const QString& any, const QString& none, const QStringList& names,
                       const std::optional<QString>& chosen)
{
    std::vector<Choice> choices{{any, nullptr}, {none, ""}};
    for (const QString& name : names)
        choices.push_back({name, name});
    showChoices(box, choices, chosen ? Json(*chosen) : Json());
}

std::optional<QString> nameChosenIn(const QComboBox* box)
{
    const Json chosen = box->count() == 0 ? Json() : chosenIn(box);
    return chosen.is_string() ? std::optional(chosen.get<QString>()) : std::nullopt;
}

} // namespace

TextFilterBar::TextFilterBar(TextModel& texts, TextTable& table, QWidget* tools)
    : m_texts(texts),
      m_table(table),
      m_map(comboBox("textMap")),
      m_speaker(comboBox("textSpeaker")),
      m_language(comboBox("textLanguage")),
      m_isOnlyUntranslated(new QCheckBox(tr("Not translated"))),
      m_wanted(searchField("textWanted", tr("Find"))),
      m_matchesCase(new QCheckBox(tr("Match case"))),
      m_replacement(searchField("textReplacement", tr("Replace with"))),
      m_replace(makeAction(this, "replace-text", tr("Replace"))),
      m_replaceAll(makeAction(this, "replace-texts", tr("Replace all"))),
      m_count(new QLabel)
{
    m_map->setAccessibleName(tr("Map"));
    m_speaker->setAccessibleName(tr("Speaker"));
    m_language->setAccessibleName(tr("Language"));
    m_isOnlyUntranslated->setObjectName("untranslated");
    m_matchesCase->setObjectName("textCase");
    m_count->setObjectName("textCount");
    m_wanted->setClearButtonEnabled(true);
    m_wanted->findChild<QToolButton*>()->setAccessibleName(tr("Clear"));
    m_replace->setToolTip(tr("Replace it in this line, and go on to the next"));
    m_replaceAll->setToolTip(tr("Replace it in every line that is shown"));
    layOut(tools);

    QAction* find = makeAction(this, "find-text", tr("Find"), QKeySequence::Find);
    find->setShortcuts({find->shortcut(), Qt::CTRL | Qt::Key_H});
    addAction(find);
    connect(find, &QAction::triggered, this, [this] {
        m_wanted->setFocus();
        m_wanted->selectAll();
    });
    for (QComboBox* box : {m_map, m_speaker, m_language})
        connect(box, &QComboBox::currentIndexChanged, this, &TextFilterBar::apply);
    for (QCheckBox* box : {m_isOnlyUntranslated, m_matchesCase})
        connect(box, &QCheckBox::clicked, this, &TextFilterBar::apply);
    connect(m_wanted, &QLineEdit::textEdited, this, &TextFilterBar::apply);
    connect(m_wanted, &QLineEdit::returnPressed, &table, qOverload<>(&QWidget::setFocus));
    connect(m_replacement, &QLineEdit::returnPressed, m_replace, &QAction::trigger);
    connect(m_replace, &QAction::triggered, this, &TextFilterBar::replaceNext);
    connect(m_replaceAll, &QAction::triggered, this, &TextFilterBar::replaceAll);
    connect(&texts, &TextModel::refreshed, this, [this](bool hasOtherLines) {
        if (hasOtherLines)
            showFilter();
    });
    showFilter();
}

void TextFilterBar::layOut(QWidget* tools)
{
    auto* filters = new QHBoxLayout;
    for (QComboBox* box : {m_map, m_speaker, m_language})
        filters->addWidget(box, 1);
    filters->addWidget(m_isOnlyUntranslated);
    filters->addWidget(tools);
    auto* search = new QHBoxLayout;
    search->addWidget(m_wanted, 1);
    search->addWidget(m_matchesCase);
    search->addWidget(m_replacement, 1);
    for (QAction* action : {m_replace, m_replaceAll}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        search->addWidget(button);
    }
    search->addWidget(m_count);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(6, 2, 6, 4);
    rows->setSpacing(4);
    rows->addLayout(filters);
    rows->addLayout(search);
}

void TextFilterBar::clear()
{
    m_texts.setFilter({.language = m_texts.filter().language});
    showFilter();
}

void TextFilterBar::showLanguage(const QString& language)
{
    TextFilter filter = m_texts.filter();
    filter.language = language;
    m_texts.setFilter(filter);
    showFilter();
}

void TextFilterBar::showFilter()
{
    const TextFilter& filter = m_texts.filter();
    showFilterChoices(m_map, tr("All maps"), tr("On no map"), m_texts.maps(), filter.map);
    showFilterChoices(m_speaker, tr("All speakers"), tr("No speaker"), m_texts.speakers(), filter.speaker);
    std::vector<Choice> languages;
    for (const QString& code : m_texts.languages().mid(1))
        languages.push_back({nameOfLanguage(code), code});
    showChoices(m_language, languages, m_texts.secondLanguage());
    m_language->setVisible(languages.size() > 1);
    m_isOnlyUntranslated->setVisible(!languages.empty());
    m_isOnlyUntranslated->setChecked(filter.isOnlyUntranslated);
    m_matchesCase->setChecked(filter.search.sensitivity == Qt::CaseSensitive);
    if (m_wanted->text() != filter.search.wanted)
        m_wanted->setText(filter.search.wanted);
    showCount();
}

void TextFilterBar::showCount()
{
    const int shown = m_texts.rowCount();
    m_count->setText(shown == m_texts.unfilteredCount() ? tr("%Ln text(s)", nullptr, shown)
                                                        : fill(tr("%1 of %2"), QLocale().toString(shown),
                                                               QLocale().toString(m_texts.unfilteredCount())));
    for (QAction* action : {m_replace, m_replaceAll})
        action->setEnabled(shown > 0 && !m_texts.filter().search.wanted.isEmpty());
}

void TextFilterBar::apply()
{
    m_texts.setFilter(
        {.map = nameChosenIn(m_map),
         .speaker = nameChosenIn(m_speaker),
         .language = nameChosenIn(m_language).value_or(QString()),
         .isOnlyUntranslated = m_isOnlyUntranslated->isChecked(),
         .search = {m_wanted->text(), m_matchesCase->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive}});
    showCount();
}

int TextFilterBar::replaceInRow(int row, std::vector<GameText>& changed) const
{
    const GameText& line = m_texts.textAt(row);
    const QString own = m_texts.own();
    int total = 0;
    for (const bool isName : {false, true}) {
        Wording wording = isName ? line.speaker : line.wording;
        int count = 0;
        for (const QString& language : {own, m_texts.secondLanguage()}) {
            QString text = wording.only(language, own);
            if (const int places = m_texts.filter().search.replaceIn(text, m_replacement->text()); places > 0) {
                wording.set(language, text, own);
                count += places;
            }
        }
        if (count > 0)
            changed.emplace_back(isName ? line.speakersName() : line).wording = wording;
        total += count;
    }
    return total;
}

void TextFilterBar::replaceNext()
{
    std::vector<GameText> changed;
    const int rows = m_texts.isUpToDate() ? m_texts.rowCount() : 0;
    for (int step = 0; step < rows; ++step) {
        const int row = (std::max(m_table.currentIndex().row(), 0) + step) % rows;
        if (replaceInRow(row, changed) == 0)
            continue;
        // Only what has been looked at is replaced.
        m_table.goTo(step > 0 ? row : (row + 1) % rows);
        if (step == 0)
            changeTexts(m_texts.document(), changed, tr("Replace"));
        return;
    }
    Q_EMIT announced(tr("There is nothing more to replace. What is in {…} or in a reading is left alone."));
}

void TextFilterBar::replaceAll()
{
    if (!m_texts.isUpToDate())
        return;
    std::vector<GameText> changed;
    int count = 0;
    for (int row = 0; row < m_texts.rowCount(); ++row)
        count += replaceInRow(row, changed);
    changeTexts(m_texts.document(), changed, tr("Replace all"));
    Q_EMIT announced(count > 0 ? tr("Replaced it in %n place(s).", nullptr, count)
                               : tr("There is nothing more to replace. What is in {…} or in a reading is left alone."));
}

} // namespace tsumiki
