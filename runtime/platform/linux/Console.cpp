#include "platform/Console.h"

#include <QFile>

namespace tsumiki {

void joinConsole() {}

bool print(StandardStream stream, const QByteArray& utf8)
{
    QFile file;
    return file.open(stream == StandardStream::Output ? stdout : stderr, QIODevice::WriteOnly)
        && file.write(utf8) == utf8.size() && file.flush();
}

} // namespace tsumiki
