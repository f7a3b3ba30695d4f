#pragma once

#include "common/Result.h"

/// Users' text files. No encoding is guessed: on files as short as theirs, detectors are mostly wrong.
namespace tsumiki {

/// UTF-8, or UTF-16 with a byte order mark. Anything else fails with `notUnicode`.
Result<QString> decodeUnicode(const QByteArray& bytes);
Result<QString> decodeShiftJis(const QByteArray& bytes);
QString notUnicode();

/// What a script runs as. One in an old encoding is not refused, since exported games hold such scripts.
QString scriptText(const QByteArray& bytes);

} // namespace tsumiki
