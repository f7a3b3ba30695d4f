#pragma once

#include "editor/sprites/SpriteCursor.h"

#include <QWidget>

class QComboBox;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace tsumiki {

class FormLayout;

/// How the sheet is cut: the readings of its pixels, the numbers of its grid, its preset, colour key and pivot.
class SliceInspector : public QWidget {
    Q_OBJECT

public:
    explicit SliceInspector(SpriteCursor& cursor, QWidget* parent = nullptr);

private:
    void addGridRows();
    void connectChoices();
    void refresh();
    void listReadings(const Sprite& sprite);

    SpriteCursor& m_cursor;
    FormLayout* m_form;
    QListWidget* m_readings;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_columns;
    QSpinBox* m_rows;
    QSpinBox* m_margin;
    QSpinBox* m_spacing;
    QComboBox* m_preset;
    QSpinBox* m_character;
    QPushButton* m_key;
    QComboBox* m_pivot;
};

} // namespace tsumiki
