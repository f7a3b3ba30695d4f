#pragma once

#include <QByteArray>

namespace tsumiki {

/// A generated model, image or sound, damaged as `choices` say. Any bytes will do as choices.
QByteArray damagedAsset(QByteArrayView choices);

} // namespace tsumiki
