#include "tests/support/Waiting.h"

#include <QTest>

namespace tsumiki {

bool eventually(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, 60'000);
}

} // namespace tsumiki
