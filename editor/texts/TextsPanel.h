#pragma once

#include "editor/document/Document.h"
#include "project/texts/GameTexts.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace tsumiki {

class MessagePreview;
class TextModel;
class TextTable;
class TranslationCommands;

/// The Texts tab: every text of the game on one page, and the current one in the Inspector's message box.
class TextsPanel : public QWidget {
    Q_OBJECT

public:
    explicit TextsPanel(Document& document, QWidget* parent = nullptr);

    /// The caller owns it.
    QWidget* inspector() const { return m_inspector; }
    void importTranslation(const QString& path);

Q_SIGNALS:
    /// To its event, or to wherever else it is set.
    void sourceWanted(const tsumiki::GameText& text);
    void announced(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showHint();
    void showCurrent();

    TextModel* m_texts;
    TextTable* m_table;
    TranslationCommands* m_translations;
    QLabel* m_hint;
    QLabel* m_place;
    MessagePreview* m_preview;
    QWidget* m_inspector;
    /// The preview waits for a pause in typing or scrolling.
    QTimer m_pause;
};

} // namespace tsumiki
