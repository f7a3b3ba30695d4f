#pragma once

#include "editor/sprites/SpriteCursor.h"

#include <QWidget>

class QComboBox;

namespace tsumiki {

class FormLayout;

/// Which clip and direction are being edited, and how that clip plays.
class ClipForm : public QWidget {
    Q_OBJECT

public:
    explicit ClipForm(SpriteCursor& cursor, QWidget* parent = nullptr);

private:
    void connectActions();
    QString askClipName(const QString& present);
    void editClip(const QString& undoText, const std::function<void(Clip&)>& change);
    void refresh();

    SpriteCursor& m_cursor;
    FormLayout* m_form;
    QAction* m_add;
    QAction* m_rename;
    QAction* m_remove;
    QComboBox* m_clips;
    QComboBox* m_mode;
    QComboBox* m_count;
    QComboBox* m_direction;
    QComboBox* m_mirror;
};

} // namespace tsumiki
