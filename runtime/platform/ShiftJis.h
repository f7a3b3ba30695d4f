#pragma once

#include <QString>

#include <optional>

namespace tsumiki {

/// As Windows writes it, which is code page 932. Nothing for bytes that are not that.
std::optional<QString> textOfShiftJis(const QByteArray& bytes);

} // namespace tsumiki
