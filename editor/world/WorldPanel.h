#pragma once

#include "editor/world/WorldCommands.h"

#include <QWidget>

namespace tsumiki {

/// The World tab: every map as its picture, with the doors and the joined edges between them.
class WorldPanel : public QWidget {
    Q_OBJECT

public:
    explicit WorldPanel(Document& document);

    /// The caller owns it.
    QWidget* createInspector();
    const WorldCommands& commands() const { return m_commands; }
    /// Another than the last is chosen when the tab is next shown.
    void noteEditedMap(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* createToolBar();
    QWidget* createHintRow();
    void refresh();

    WorldModel m_world;
    WorldCanvas* m_canvas;
    WorldCommands m_commands;
    /// It has yet to be shown as a whole.
    bool m_isNewProject = true;
    QString m_editedMap;
    bool m_hasEditedMapChanged = false;
};

} // namespace tsumiki
