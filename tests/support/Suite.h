#pragma once

#include "common/Json.h"
#include "common/Result.h"
#include "tests/support/Waiting.h"

#include <QtTest>

#include <functional>

namespace tsumiki {

/// Every test class, by name.
inline QMap<QString, std::function<QObject*()>>& testClasses()
{
    static QMap<QString, std::function<QObject*()>> classes;
    return classes;
}

/// Runs the class that the command line names: `tsumiki-LAYER-tests CLASS [Qt Test's own arguments]`.
int runNamedTest();

/// Under `scripts/test --quick`, which has a minute for every class that needs no display.
inline bool isQuickRun()
{
    return qEnvironmentVariableIsSet("TSUMIKI_QUICK");
}

template<typename Value> QString errorOf(const Result<Value>& result)
{
    return result ? QString() : result.error();
}

} // namespace tsumiki

template<> inline char* QTest::toString(const tsumiki::Json& t)
{
    return qstrdup(tsumiki::toBytes(t).constData());
}

#define TSUMIKI_TEST_AS(Name, object)                                                                                  \
    static const auto registered##Name                                                                                 \
        = tsumiki::testClasses().insert(#Name, [] { return new object; }); /* NOLINT(bugprone-macro-parentheses) */
#define TSUMIKI_TEST(Class) TSUMIKI_TEST_AS(Class, Class)

/// For a function that takes several seconds.
#define SKIP_IN_QUICK_RUN()                                                                                            \
    do {                                                                                                               \
        if (tsumiki::isQuickRun())                                                                                     \
            QSKIP("It is left to the whole suite.");                                                                   \
    } while (false)

/// For a function that needs `what` of Linux. A whole class of those lies in a folder named `linux`.
#define SKIP_ON_WINDOWS(what)                                                                                          \
    do {                                                                                                               \
        if (QSysInfo::kernelType() == "winnt")                                                                         \
            QSKIP("It needs " what ".");                                                                               \
    } while (false)

/// Fails with the error of a `Result`.
#define VERIFY_OK(result) QCOMPARE(tsumiki::errorOf(result), QString())

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString actualText = (text); /* NOLINT(performance-*): it may be part of a temporary */                  \
        QVERIFY2(actualText.contains(part), qPrintable("not in: " + actualText));                                      \
    } while (false)

#define COMPARE_JSON(value, text) QCOMPARE(tsumiki::Json(value), tsumiki::Json::parse(text))
