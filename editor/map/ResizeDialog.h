#pragma once

#include "project/model/Map.h"

#include <QDialog>

class QButtonGroup;
class QSpinBox;

namespace tsumiki {

/// Asks for a map's new size, and for the part of it that stays in place.
class ResizeDialog : public QDialog {
    Q_OBJECT

public:
    ResizeDialog(QSize cells, QWidget* parent);

    QSize cells() const;
    Anchor anchor() const;

private:
    QSpinBox* m_columns;
    QSpinBox* m_rows;
    QButtonGroup* m_anchors;
};

} // namespace tsumiki
