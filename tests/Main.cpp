#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

/// For the programs that need no display.
int main(int argc, char** argv)
{
    const tsumiki::Sandbox sandbox;
    const QCoreApplication application(argc, argv);
    return tsumiki::runNamedTest();
}
