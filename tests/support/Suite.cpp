#include "tests/support/Suite.h"

#include "translations/Language.h"

namespace tsumiki {

int runNamedTest()
{
    useLanguage(QLocale::English);
    QStringList arguments = QCoreApplication::arguments();
    const auto make = testClasses().value(arguments.value(1));
    if (!make) {
        qWarning("Name one of: %s", qPrintable(testClasses().keys().join(' ')));
        return 2;
    }
    arguments.removeAt(1);
    const std::unique_ptr<QObject> test(make());
    return QTest::qExec(test.get(), arguments);
}

} // namespace tsumiki
