#pragma once

#include "MapTools.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QPushButton;
class QSpinBox;

namespace tsumiki {

class Form;

/// The fields of the chosen things, or the kind to place.
class ThingFields : public QWidget {
    Q_OBJECT

public:
    explicit ThingFields(MapTools& tools, QWidget* parent = nullptr);

private:
    /// Changes from one `field` in a row undo as one.
    void changeChosen(const QWidget& field, const std::function<void(Thing&)>& change);
    void refresh();

    MapTools& m_tools;
    MapCursor& m_cursor;
    Form* m_form;
    QComboBox* m_kind;
    QSpinBox* m_facing;
    QDoubleSpinBox* m_level;
    QSpinBox* m_scale;
    QComboBox* m_role;
    QDoubleSpinBox* m_endLevel;
    QPushButton* m_rest;
};

} // namespace tsumiki
