#pragma once

#include "editor/map/MapCursor.h"

namespace tsumiki {

/// A number being typed into the selection. Each digit takes effect at once, so the viewport follows and nothing is
/// left uncommitted, and the whole number is one undo step.
class HeightTyping : public QObject {
public:
    explicit HeightTyping(MapCursor& cursor);

    bool isActive() const { return !m_digits.isEmpty(); }
    /// A number that the layer cannot have is refused, and the cells get their old values back.
    Result<> type(QChar digit);
    void erase();
    void cancel();
    /// The next digit starts a new number.
    void finish();

private:
    void apply();

    MapCursor& m_cursor;
    QString m_digits;
    core::Heightmap m_before;
    int m_gesture = 0;
    bool m_isWriting = false;
};

} // namespace tsumiki
