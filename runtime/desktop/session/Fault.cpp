#include "desktop/session/Fault.h"

#include "common/Result.h"

namespace tsumiki {

QString Fault::text() const
{
    if (file.isEmpty())
        return message;
    return line > 0 ? fill("%1:%2: %3", file, line, message) : fill("%1: %2", file, message);
}

} // namespace tsumiki
