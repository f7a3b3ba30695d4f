#include "platform/ShiftJis.h"

#include <QStringDecoder>

namespace tsumiki {

std::optional<QString> textOfShiftJis(const QByteArray& bytes)
{
    QStringDecoder decoder("Shift_JIS");
    const QString text = decoder.isValid() ? decoder(bytes) : QString();
    return decoder.isValid() && !decoder.hasError() ? std::optional(text) : std::nullopt;
}

} // namespace tsumiki
