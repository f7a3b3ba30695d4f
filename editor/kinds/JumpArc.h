#pragma once

#include "project/model/Kind.h"

#include <QWidget>

namespace tsumiki {

/// A walker's jumps seen from the side, over squares of one block. The rules themselves work them out.
class JumpArc : public QWidget {
    Q_OBJECT

public:
    explicit JumpArc(QWidget* parent = nullptr);

    /// It hides for a kind that cannot jump.
    void showKind(const Kind& kind);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Arc {
        QString label;
        QColor colour;
        /// In blocks, with y up.
        QPolygonF points;
    };

    void paintBlocks(QPainter& painter, const QTransform& toWidget, QSize blocks) const;

    std::vector<Arc> m_arcs;
};

} // namespace tsumiki
