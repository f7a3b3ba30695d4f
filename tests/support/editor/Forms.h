#pragma once

#include <QStringList>

class QWidget;

namespace tsumiki {

/// What is wrong with the forms that show in `window`: rows that are squashed or lie on another, and fields of a kind
/// that are missing or should not be there.
QStringList faultsOfForms(const QWidget& window);

} // namespace tsumiki
