#include "tests/support/Studio.h"
#include "tests/support/Suite.h"
#include "translations/Language.h"

/// `tsumiki-tests CLASS [Qt Test's own arguments]`
int main(int argc, char** argv)
{
    const tsumiki::Sandbox sandbox;
    const QApplication application(argc, argv);
    tsumiki::useLanguage(QLocale::English);
    QStringList arguments = QApplication::arguments();
    const auto make = tsumiki::testClasses().value(arguments.value(1));
    if (!make) {
        qWarning("Name one of: %s", qPrintable(tsumiki::testClasses().keys().join(' ')));
        return 2;
    }
    arguments.removeAt(1);
    const std::unique_ptr<QObject> test(make());
    return QTest::qExec(test.get(), arguments);
}
