#pragma once

#include "editor/texts/TextModel.h"

#include <QAction>

namespace tsumiki {

/// Sends the texts out to a translator's spreadsheet, and takes them back.
class TranslationCommands : public QObject {
    Q_OBJECT

public:
    TranslationCommands(TextModel& texts, QWidget& panel);

    QList<QAction*> actions() const { return {m_export, m_import}; }
    void importFile(const QString& path);

Q_SIGNALS:
    void announced(const QString& message);
    void imported(const QString& language);

private:
    std::optional<QString> askLanguage();
    void exportFile();
    void showNotes(const QString& summary, const QStringList& notes);

    TextModel& m_texts;
    QWidget& m_panel;
    QAction* m_export;
    QAction* m_import;
};

} // namespace tsumiki
