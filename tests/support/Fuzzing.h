#pragma once

#include <QString>

namespace tsumiki {

/// Gives one of our readers a generated file that is damaged as `choices` say. Returns the promise that it broke, if
/// any: a refusal gives a reason, and what is accepted is written and read back the same.
QString fuzzReader(QByteArrayView choices);

/// Plays a real host's messages, one of them damaged, to a session. `draws` also shows what it accepts in a window.
/// Returns whether all were accepted.
bool fuzzHostMessages(QByteArrayView choices, bool draws);

} // namespace tsumiki
