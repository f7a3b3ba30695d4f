#include "platform/ShiftJis.h"

#include <windows.h>

namespace tsumiki {

std::optional<QString> textOfShiftJis(const QByteArray& bytes)
{
    constexpr UINT codePage = 932;
    const auto size = static_cast<int>(bytes.size());
    QString text(size, QChar());
    text.resize(MultiByteToWideChar(codePage, MB_ERR_INVALID_CHARS, bytes.constData(), size,
                                    reinterpret_cast<wchar_t*>(text.data()), size));
    return text.isEmpty() && size > 0 ? std::nullopt : std::optional(text);
}

} // namespace tsumiki
