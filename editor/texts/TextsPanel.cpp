#include "editor/texts/TextsPanel.h"

#include "editor/texts/MessagePreview.h"
#include "editor/texts/TextCommands.h"
#include "editor/texts/TextFilterBar.h"
#include "editor/texts/TextTable.h"
#include "editor/texts/TranslationCommands.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/WhileShown.h"

#include <QToolButton>

namespace tsumiki {
namespace {

constexpr int kPreviewPauseMilliseconds = 60;

player::Speech speechOf(const std::vector<const GameText*>& texts, const GameText& current, const QString& language,
                        const QString& own)
{
    player::Speech speech;
    for (const GameText* text : texts) {
        const std::string words = text->wording.in(language, own).toStdString();
        if (text->sort != GameText::Sort::Choice) {
            speech.text = words;
            speech.name = text->speaker.in(language, own).toStdString();
            speech.face = text->face.toStdString();
            continue;
        }
        if (text == &current)
            speech.chosen = static_cast<int>(speech.choices.size());
        speech.choices.push_back(words);
    }
    return speech;
}

QToolButton* labelledButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    return button;
}

} // namespace

TextsPanel::TextsPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_texts(new TextModel(document, this)),
      m_table(new TextTable(*m_texts)),
      m_translations(new TranslationCommands(*m_texts, *this)),
      m_hint(hintLabel()),
      m_place(headingLabel()),
      m_preview(new MessagePreview(document))
{
    auto* commands = new TextCommands(*m_texts, *m_table);
    auto* filters = new TextFilterBar(*m_texts, *m_table, toolRow(commands->toolActions()));
    m_hint->setObjectName("textHint");
    m_place->setObjectName("textPlace");
    m_place->setMargin(5);
    fillWith(this, column({filters, m_hint, m_table}, m_table));
    setFocusProxy(m_table);
    m_inspector = column({m_place, labelledButton(commands->showSourceAction()), m_preview,
                          hintLabel(tr("Enter edits a text, and Shift+Enter breaks its line. Paste a script of "
                                       "\"Name: line\" to add messages.")),
                          labelledButton(m_translations->actions()[0]), labelledButton(m_translations->actions()[1])},
                         m_preview);

    m_pause.setSingleShot(true);
    m_pause.setInterval(kPreviewPauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &TextsPanel::showCurrent);
    connect(m_table, &TextTable::currentTextChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(m_texts, &TextModel::refreshed, &m_pause, qOverload<>(&QTimer::start));
    connect(m_texts, &TextModel::modelReset, this, &TextsPanel::showHint);
    const auto refresh = whileShown(this, [this] {
        m_texts->refresh();
        showHint();
    });
    connect(&document, &Document::edited, this, refresh);
    connect(&document, &Document::opened, this, refresh);
    connect(commands, &TextCommands::sourceWanted, this, &TextsPanel::sourceWanted);
    connect(commands, &TextCommands::allTextsWanted, filters, &TextFilterBar::clear);
    connect(filters, &TextFilterBar::announced, this, &TextsPanel::announced);
    connect(m_translations, &TranslationCommands::announced, this, &TextsPanel::announced);
    connect(m_translations, &TranslationCommands::imported, filters, &TextFilterBar::showLanguage);
}

void TextsPanel::importTranslation(const QString& path)
{
    m_translations->importFile(path);
}

/// What was edited elsewhere may now pass the filter.
void TextsPanel::showEvent(QShowEvent* event)
{
    if (!event->spontaneous())
        m_texts->filterAgain();
}

void TextsPanel::showHint()
{
    m_hint->setVisible(m_texts->rowCount() == 0);
    if (!m_texts->isUpToDate())
        m_hint->setText(tr("Listing the texts…"));
    else if (m_texts->unfilteredCount() > 0)
        m_hint->setText(tr("No text passes this filter."));
    else
        m_hint->setText(tr("The game has no texts yet. Have an event say something, and it shows here."));
}

void TextsPanel::showCurrent()
{
    const GameText* text = m_table->currentText();
    m_place->setText(text ? text->where() : QString());
    if (!text)
        return m_preview->showSpeech(std::nullopt);
    const QModelIndex cell = m_table->currentIndex();
    m_preview->showSpeech(
        speechOf(m_texts->speechAt(cell.row()), *text, m_texts->languageOf(cell.column()), m_texts->own()));
}

} // namespace tsumiki
