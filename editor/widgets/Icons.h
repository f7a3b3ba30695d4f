#pragma once

#include <QIcon>

namespace tsumiki {

/// One of `resources/icons`, drawn in the text colour of whichever theme is on.
QIcon icon(const QString& name);

} // namespace tsumiki
