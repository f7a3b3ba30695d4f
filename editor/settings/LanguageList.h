#pragma once

#include "editor/document/Document.h"

#include <QWidget>

class QListWidget;

namespace tsumiki {

/// The game's languages, with the author's own first.
class LanguageList : public QWidget {
    Q_OBJECT

public:
    explicit LanguageList(Document& document);

private:
    QString current() const;
    /// One that the game does not list. Empty if cancelled.
    QString askLanguage(const QString& title);
    /// `change` runs in the background. `code` is selected afterwards.
    void edit(const QString& code, const QString& undoText, const std::function<void(Project&)>& change);
    void list();
    void updateActions();

    Document& m_document;
    QStringList m_languages;
    QListWidget* m_list;
    QAction* m_makeOwn;
    QAction* m_remove;
};

} // namespace tsumiki
