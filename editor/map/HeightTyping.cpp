#include "editor/map/HeightTyping.h"

#include "editor/edits/MapEdits.h"
#include "project/model/LayerCheck.h"

#include <QScopedValueRollback>

namespace tsumiki {

HeightTyping::HeightTyping(MapCursor& cursor) : m_cursor(cursor)
{
    connect(&cursor, &MapCursor::selectionChanged, this, &HeightTyping::finish);
    connect(&cursor, &MapCursor::layerChanged, this, &HeightTyping::finish);
    connect(&cursor, &MapCursor::cellsChanged, this, &HeightTyping::finish);
}

Result<> HeightTyping::type(QChar digit)
{
    if (!isActive()) {
        m_before = m_cursor.document().cells(m_cursor.grid(), m_cursor.selection());
        ++m_gesture;
    }
    m_digits += QString::number(digit.digitValue());
    if (LayerValues(m_cursor.document().project(), *m_cursor.map(), m_cursor.layer()).has(m_digits.toInt())) {
        apply();
        return {};
    }
    const QString problem
        = badValue(m_cursor.layer(), m_cursor.current().row + 1, m_cursor.current().column + 1, m_digits);
    cancel();
    return failure(problem);
}

void HeightTyping::erase()
{
    m_digits.chop(1);
    apply();
}

void HeightTyping::cancel()
{
    if (!isActive())
        return;
    m_digits.clear();
    apply();
}

void HeightTyping::finish()
{
    if (!m_isWriting)
        m_digits.clear();
}

void HeightTyping::apply()
{
    const QScopedValueRollback writing(m_isWriting, true);
    const core::CellRect area = m_cursor.selection();
    if (isActive())
        fillCells(m_cursor.document(), m_cursor.grid(), area, m_digits.toInt(), m_gesture);
    else
        m_cursor.document().setCells(m_cursor.grid(), {area.column, area.row}, m_before, Text::tr("Set height"),
                                     m_gesture);
}

} // namespace tsumiki
