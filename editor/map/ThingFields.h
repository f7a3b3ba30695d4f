#pragma once

#include "editor/map/MapTools.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace tsumiki {

class EventsButton;
class FormLayout;

/// The fields of the chosen things, or the kind to place.
class ThingFields : public QWidget {
    Q_OBJECT

public:
    explicit ThingFields(MapTools& tools, QWidget* parent = nullptr);

private:
    /// Changes from one `field` in a row undo as one.
    void changeChosen(const QWidget& field, const std::function<void(Thing&)>& change);
    void moveChosen(const QWidget& field);
    void takeId();
    QWidget* createUsesButton();
    void showPlace(const Thing& thing);
    void refresh();

    MapTools& m_tools;
    MapCursor& m_cursor;
    FormLayout* m_form;
    QComboBox* m_kind;
    QSpinBox* m_row;
    QSpinBox* m_column;
    QSpinBox* m_facing;
    QDoubleSpinBox* m_level;
    QSpinBox* m_scale;
    QComboBox* m_role;
    QDoubleSpinBox* m_endLevel;
    QLabel* m_route;
    QPushButton* m_rest;
    QLineEdit* m_id;
    QCheckBox* m_hidden;
    EventsButton* m_events;
    QWidget* m_uses;
    /// Whose id is being typed, which may no longer be the chosen one by the time that it is finished.
    EventOwner m_named;
};

} // namespace tsumiki
