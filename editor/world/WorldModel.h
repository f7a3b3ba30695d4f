#pragma once

#include "editor/document/Document.h"
#include "editor/world/WorldLayout.h"

#include <variant>

namespace tsumiki {

/// Nothing, a map by its name, a door or a join.
using WorldChoice = std::variant<std::monostate, QString, DoorArrow, Join>;

/// The project as the world view shows it, and what is chosen there. The canvas, the commands and the Inspector share
/// one.
class WorldModel : public QObject {
    Q_OBJECT

public:
    explicit WorldModel(Document& document) : m_document(document) {}

    Document& document() const { return m_document; }
    const Project& project() const { return m_document.project(); }
    /// Catches up with the document. What is chosen stays so, if it is still there.
    void refresh();

    const WorldLayout& layout() const { return m_layout; }
    const std::vector<DoorArrow>& arrows() const { return m_doors.arrows; }
    const QStringList& unreached() const { return m_unreached; }

    /// Null unless one of that type is chosen.
    template<typename Type> const Type* chosen() const { return std::get_if<Type>(&m_choice); }
    /// Empty unless one is.
    QString chosenMap() const { return chosen<QString>() ? *chosen<QString>() : QString(); }
    void choose(const WorldChoice& choice);

Q_SIGNALS:
    /// Anything above.
    void changed();

private:
    /// As it is now, or nothing.
    WorldChoice current(const WorldChoice& choice) const;

    Document& m_document;
    WorldDoors m_doors;
    WorldLayout m_layout;
    QStringList m_unreached;
    WorldChoice m_choice;
};

} // namespace tsumiki
