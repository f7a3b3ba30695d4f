#pragma once

#include "editor/document/Document.h"
#include "project/model/References.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace tsumiki {

/// The keys of one object of `project.json`, such as its kinds, to add, rename, duplicate, delete and choose from.
class KeyList : public QWidget {
    Q_OBJECT

public:
    /// `fresh` gives a new key's value, or why there can be none. `named` is what the keys are to the rest of the
    /// project, if it refers to them.
    KeyList(Document& document, const QString& title, const char* object, std::function<Result<Json>()> fresh,
            std::optional<Named> named = {});

    QString current() const;
    std::optional<Json::json_pointer> currentPointer() const;
    void select(const QString& key);
    /// A new key is then picked from these, or typed.
    void offerKeys(std::function<QStringList()> keys) { m_offered = std::move(keys); }
    /// For keys that are variables' names: offers the project's, and where each is used.
    void holdVariables();

Q_SIGNALS:
    void currentChanged();

private:
    Json object() const;
    QStringList keys() const;
    void edit(const std::function<void(Json& members)>& change, const QString& undoText);
    Result<> checkKey(const QString& key) const;
    QString askKey(const QString& title, const QString& present);
    void add(const QString& key, const Json& value);
    void rename();
    void remove();
    void list();
    void selectListed(const QString& key);

    Document& m_document;
    Json::json_pointer m_object;
    std::optional<Named> m_named;
    std::function<QStringList()> m_offered;
    QListWidget* m_list;
    QLineEdit* m_filter = nullptr;
    QList<QAction*> m_needCurrent;
    QAction* m_uses = nullptr;
};

} // namespace tsumiki
