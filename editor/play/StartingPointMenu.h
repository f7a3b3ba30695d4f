#pragma once

#include "editor/document/Document.h"

#include <QMenu>

class QActionGroup;

namespace tsumiki {

class PlayControls;

/// Chooses among the project's starting points, and makes new ones of a running match.
class StartingPointMenu : public QMenu {
    Q_OBJECT

public:
    StartingPointMenu(Document& document, PlayControls& controls, QWidget* parent);

    /// Empty for a new game, as it is while an undo has taken the chosen one away.
    QString chosenName() const;
    StartingPoint chosen() const { return m_document.project().settings.startingPoints.value(chosenName()); }
    QAction* keepMomentAction() const { return m_keepMoment; }
    void editPoints();

Q_SIGNALS:
    void changed();

private:
    void choose(const QString& name);
    void listPoints();
    void keepMoment();
    void keep(const QString& name, const Json& inspection);

    Document& m_document;
    PlayControls& m_controls;
    QActionGroup* m_points;
    QAction* m_separator;
    QAction* m_keepMoment;
    QString m_chosen;
};

} // namespace tsumiki
