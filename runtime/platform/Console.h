#pragma once

#include <QByteArray>

namespace tsumiki {

enum class StandardStream { Output, Error };

/// Lets a program that has windows print in the console that it was started from, if it was. Call it first of all.
void joinConsole();

/// A console shows `utf8` as text, whatever its code page. A file or a pipe gets exactly these bytes.
bool print(StandardStream stream, const QByteArray& utf8);

} // namespace tsumiki
