#include "HeightTyping.h"

#include "MapEdits.h"

#include <QScopedValueRollback>

namespace tsumiki {

HeightTyping::HeightTyping(MapCursor& cursor) : m_cursor(cursor)
{
    connect(&cursor, &MapCursor::selectionChanged, this, &HeightTyping::finish);
    connect(&cursor, &MapCursor::cellsChanged, this, &HeightTyping::finish);
}

Result<> HeightTyping::type(QChar digit)
{
    if (!isActive()) {
        m_before = m_cursor.map()->heights().copy(m_cursor.selection());
        ++m_gesture;
    }
    m_digits += QString::number(digit.digitValue());
    if (m_digits.toInt() <= core::kMaxHeight) {
        apply();
        return {};
    }
    const QString problem = badHeight(m_cursor.current().row + 1, m_cursor.current().column + 1, m_digits);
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
        fillCells(m_cursor.document(), m_cursor.mapName(), area, m_digits.toInt(), m_gesture);
    else
        m_cursor.document().setCells(m_cursor.mapName(), {area.column, area.row}, m_before, Text::tr("Set height"),
                                     m_gesture);
}

} // namespace tsumiki
