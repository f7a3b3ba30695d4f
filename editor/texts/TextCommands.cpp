#include "editor/texts/TextCommands.h"

#include "core/events/TalkActions.h"
#include "editor/texts/TextTable.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Icons.h"
#include "editor/writing/PastedScript.h"
#include "editor/writing/TextEdits.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tsumiki {

TextCommands::TextCommands(TextModel& texts, TextTable& table) : QObject(&table), m_texts(texts), m_table(table)
{
    const auto offer
        = [this](const char* name, const QString& text, const QKeySequence& keys, const std::function<void()>& act) {
              QAction* action = makeAction(this, name, text, keys);
              action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
              connect(action, &QAction::triggered, this, [this, act] {
                  if (m_table.currentText())
                      act();
              });
              m_table.addAction(action);
              return action;
          };
    m_showSource = offer("show-text-source", tr("Go to where it is"), Qt::CTRL | Qt::Key_G,
                         [this] { Q_EMIT sourceWanted(GameText(*m_table.currentText())); });
    m_add = offer("add-message", tr("Add a message below"), Qt::CTRL | Qt::Key_Return, [this] { addMessage(); });
    m_pasteScript = offer("paste-script", tr("Paste a script below"), Qt::CTRL | Qt::SHIFT | Qt::Key_V,
                          [this] { pasteScript(); });
    m_remove = offer("delete-message", tr("Delete the message"), QKeySequence::Delete, [this] {
        succeeded(removeMessage(m_texts.document(), GameText(*m_table.currentText()), tr("Delete")), &m_table,
                  tr("Nothing was changed."));
    });
    m_copy = offer("copy-text", tr("Copy"), QKeySequence::Copy,
                   [this] { QGuiApplication::clipboard()->setText(m_table.currentIndex().data().toString()); });
    m_paste = offer("paste-text", tr("Paste"), QKeySequence::Paste, [this] { paste(); });
    m_showSource->setIcon(icon("events"));
    m_add->setIcon(icon("add"));
    m_pasteScript->setIcon(icon("paste-lines"));
    m_remove->setIcon(icon("delete"));
    offerOnRightClick(&table, {m_showSource, nullptr, m_add, m_pasteScript, m_remove, nullptr, m_copy, m_paste});
    connect(&table, &TextTable::currentTextChanged, this, &TextCommands::updateActions);
    connect(&texts, &TextModel::refreshed, this, &TextCommands::updateActions);
    updateActions();
}

void TextCommands::updateActions()
{
    const GameText* text = m_table.currentText();
    for (QAction* action : {m_showSource, m_copy, m_paste})
        action->setEnabled(text != nullptr);
    for (QAction* action : {m_add, m_pasteScript})
        action->setEnabled(text && text->owner);
    // Someone who is translating means to delete no line of the game.
    m_remove->setEnabled(text && isPlainMessage(*text) && m_table.currentIndex().column() <= TextModel::Source);
}

bool TextCommands::addAfterCurrent(const Json& messages, const QString& undoText)
{
    const GameText line = *m_table.currentText();
    const Result<std::string> last = addActionsAfter(m_texts.document(), line, messages, undoText);
    if (!succeeded(last, &m_table, tr("Nothing was changed.")))
        return false;
    const std::string path = *last + '/' + core::action::Say::kKey;
    if (m_texts.rowOf(line.holder, path) < 0)
        Q_EMIT allTextsWanted();
    m_table.setFocus();
    m_table.goTo(m_texts.rowOf(line.holder, path), TextModel::Source);
    return m_table.currentText() != nullptr;
}

void TextCommands::addMessage()
{
    const GameText& line = *m_table.currentText();
    Json message{{core::action::Say::kKey, ""}};
    if (!line.speaker.isEmpty())
        message["name"] = line.speaker.toJson();
    if (!line.face.isEmpty())
        message["face"] = line.face;
    if (addAfterCurrent(Json::array({message}), tr("Add")))
        m_table.edit(m_table.currentIndex());
}

void TextCommands::pasteScript()
{
    const Json messages = messagesOfScript(m_texts.document().project(), QGuiApplication::clipboard()->text());
    if (messages.empty())
        showError(&m_table, tr("Nothing was changed."),
                  tr("The clipboard holds no text. Copy a script first, with lines such as \"Elder: Hello.\""));
    else
        addAfterCurrent(messages, tr("Paste a script"));
}

/// A script is added, and any other text takes the cell's place.
void TextCommands::paste()
{
    const QString text = QGuiApplication::clipboard()->text().replace("\r\n", "\n").trimmed();
    const std::vector<ScriptLine> lines = linesOfScript(text);
    const bool isScript = lines.size() > 1 || (lines.size() == 1 && !lines.front().speaker.isEmpty());
    if (isScript && m_pasteScript->isEnabled() && m_table.currentIndex().column() <= TextModel::Source)
        pasteScript();
    else if (!text.isEmpty())
        m_texts.write(m_table.currentIndex(), text);
}

} // namespace tsumiki
