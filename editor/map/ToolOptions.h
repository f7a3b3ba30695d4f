#pragma once

#include "editor/map/MapTools.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace tsumiki {

class FormLayout;

/// What the present tool needs: its brush, the kind to place, or the fields of the chosen things.
class ToolOptions : public QWidget {
    Q_OBJECT

public:
    explicit ToolOptions(MapTools& tools, QWidget* parent = nullptr);

private:
    void refresh();

    MapTools& m_tools;
    MapCursor& m_cursor;
    FormLayout* m_form;
    QLabel* m_title;
    QSpinBox* m_size;
    QComboBox* m_shape;
    QSpinBox* m_height;
    QCheckBox* m_mirrorAcross;
    QCheckBox* m_mirrorDown;
};

} // namespace tsumiki
